//! What a puzzle brings with it besides its cells.

use validoku::{Boxes, ConstraintKind, Grid, Rules, Variant};
use validoku_notations::{Error, ErrorKind, Presentation, Unread};

use crate::excerpt::Span;
use crate::malformed::{Flaw, Kind};
use crate::options::Options;

pub(crate) const DRAWINGS_IGNORED: &str = "the puzzle has drawings, which were ignored";
pub(crate) const RULES_TEXT: &str =
    "the puzzle has a rules text, which was not read; only its declared rules were applied";

#[derive(Clone, Debug, Default)]
pub(crate) struct Declared {
    /// They are known to fit the board.
    pub variant: Variant,
    /// A solution inside the notation. A setter may have left some of its cells empty.
    pub solution: Option<Grid>,
    pub notes: Vec<&'static str>,
    pub rules_text: Option<Unread>,
    pub presentation: Option<Box<Presentation>>,
    /// For rules that are not read. It holds unless a stored solution stands in for them.
    pub refusal: Option<Flaw>,
}

impl Declared {
    /// Whether it has more than pencil marks, so that words about a variant are explained by it.
    pub(super) fn is_a_variant(&self) -> bool {
        let Variant { boxes, diagonal, windoku, constraints, .. } = &self.variant;
        *boxes != Boxes::Standard
            || *diagonal
            || *windoku
            || constraints.iter().any(|one| one.kind != ConstraintKind::Allowed)
    }

    pub(super) fn note(&mut self, note: &'static str) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    pub(super) fn refuse(&mut self, flaw: Flaw, options: &Options) -> Result<(), Flaw> {
        if !options.trust_solution {
            return Err(flaw);
        }
        self.refusal.get_or_insert(flaw);
        Ok(())
    }

    /// Takes words that may state more rules than those declared.
    pub(crate) fn add_text(&mut self, text: Unread, is_ignored: bool) {
        if text.is_explained_by(&self.variant) {
            return;
        }
        self.note(RULES_TEXT);
        if !is_ignored {
            self.rules_text.get_or_insert(text);
        }
    }

    /// Adds rules, if all of them together fit a board of this side.
    pub(super) fn add(&mut self, more: Variant, side: usize, span: Span) -> Result<(), Flaw> {
        match self.variant.add(&more, side).and_then(|()| Rules::new(side, &self.variant)) {
            Ok(_) => Ok(()),
            Err(validoku::Error::OtherBoxes) => {
                Err(Flaw::new(Kind::Ambiguous, "the puzzle has two sets of regions", span))
            }
            Err(error) => Err(flaw(&error.into(), span)),
        }
    }
}

pub(super) fn flaw(error: &Error, span: Span) -> Flaw {
    let kind = match error.kind {
        ErrorKind::Syntax => Kind::Syntax,
        ErrorKind::Value => Kind::Value,
        ErrorKind::Limit => Kind::Limit,
        _ => Kind::Unsupported,
    };
    // The message may quote a key of the input.
    Flaw::new(kind, error.message.replace(char::is_control, " "), span)
}
