use crate::options::{Content, Options, Symbols};

/// How deep a text may lie inside the fields of other texts.
const DEEPEST: u8 = 3;

/// The options, and what kind of text they are applied to.
#[derive(Debug)]
pub(crate) struct Context {
    pub options: Options,
    /// Whether the text is an answer in prose, and not a file of boards.
    pub free_text: bool,
    depth: u8,
}

impl Context {
    pub(crate) fn new(options: &Options) -> Self {
        Self { options: options.clone(), free_text: false, depth: 0 }
    }

    /// The context of a text that stands in one field of this one.
    pub(crate) fn inner(&self, free_text: bool) -> Option<Self> {
        let content = if free_text { Content::Answers } else { Content::Puzzles };
        let options =
            Options { symbols: self.options.symbols.clone(), content, ..Options::default() };
        (self.depth < DEEPEST).then_some(Self { options, free_text, depth: self.depth + 1 })
    }

    pub(crate) fn is_outermost(&self) -> bool {
        self.depth == 0
    }

    pub(crate) fn symbols(&self) -> Option<&Symbols> {
        self.options.symbols.as_ref()
    }

    /// Whether `c` is one of the user's symbols.
    pub(crate) fn is_symbol(&self, c: char) -> bool {
        self.symbols()
            .is_some_and(|Symbols(all)| all.iter().any(|one| one.eq_ignore_ascii_case(&c)))
    }
}
