//! A text, and what is known of it.

use super::claim::Claim;
use crate::excerpt::Span;
use crate::options::{Content, Format, Options, Symbols};

#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub text: &'a str,
    pub options: &'a Options,
    pub claim: Claim,
    /// Whether the text is somebody's answer, in which links and pencil marks mean nothing.
    pub is_reply: bool,
    /// How many strings of other texts it lies in.
    pub(super) depth: u8,
}

impl<'a> Context<'a> {
    /// The context of a data file.
    pub(crate) fn new(text: &'a str, options: &'a Options) -> Self {
        Self { text, options, claim: Claim::Data, is_reply: false, depth: 0 }
    }

    pub(crate) fn under(self, claim: Claim) -> Self {
        Self { claim, ..self }
    }

    #[inline]
    pub(crate) fn at(self, span: &Span) -> &'a str {
        &self.text[span.clone()]
    }

    pub(crate) fn content(self) -> Content {
        if self.depth == 0 { self.options.content } else { Content::Puzzles }
    }

    pub(crate) fn format(self) -> Format {
        if self.depth == 0 { self.options.format } else { Format::Auto }
    }

    pub(crate) fn symbols(self) -> Option<&'a Symbols> {
        self.options.symbols.as_ref()
    }

    pub(super) fn is_own_symbol(self, c: char) -> bool {
        self.symbols().is_some_and(|symbols| symbols.contains(c))
    }

    /// Whether pencil marks limit their cells.
    pub(super) fn reads_marks(self) -> bool {
        !self.options.ignore_marks && !self.is_reply
    }
}
