//! What is found in a text, before its cells have values and its offsets are places.

use validoku::Grid;

use super::declared::Declared;
use super::label::Label;
use crate::cell::{CLASSIC_SIDE, Mark, Token};
use crate::excerpt::Span;
use crate::malformed::Flaw;
use crate::options::Symbols;

pub(crate) type Found = Result<Matrix, Flaw>;

/// A square number of cells, row by row.
#[derive(Clone, Debug, Default)]
pub(crate) struct Matrix {
    pub cells: Vec<Token>,
    /// The symbols, where the file itself lists them.
    pub symbols: Option<Box<Symbols>>,
    /// In a reply, the other board before this one, which counts if this only repeats the puzzle.
    pub earlier: Option<Box<Found>>,
    pub declared: Option<Box<Declared>>,
}

impl Matrix {
    pub(crate) fn new(cells: Vec<Token>) -> Self {
        Self { cells, ..Self::default() }
    }

    /// A board whose cells are not written one by one, as in the link that starts at `at`.
    pub(crate) fn unwritten(grid: &Grid, at: usize) -> Self {
        let mark =
            |value: u8| if value == 0 { Mark::NOTHING } else { Mark::of_number(value.into()) };
        Self::new(grid.cells().iter().map(|&value| Token::new(mark(value), at..at)).collect())
    }

    pub(crate) fn is_a_variant(&self) -> bool {
        self.declared.as_ref().is_some_and(|declared| declared.is_a_variant())
    }

    pub(crate) fn declare(&mut self) -> &mut Declared {
        self.declared.get_or_insert_default()
    }

    pub(crate) fn side(&self) -> usize {
        self.cells.len().isqrt()
    }

    /// Whether it has no gaps. Above 9x9 one `0` or `x` a row may be a value.
    pub(crate) fn is_full(&self) -> bool {
        let may_be_values = if self.side() > CLASSIC_SIDE { self.side() } else { 0 };
        let mut gaps = self.cells.iter().filter(|cell| cell.is_gap()).enumerate();
        !gaps.any(|(earlier, gap)| gap.mark.is_empty() || earlier == may_be_values)
    }

    /// Whether the two have the same givens, however they write their gaps.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        let is_same = |(a, b): (&Token, &Token)| a.mark == b.mark || (a.is_gap() && b.is_gap());
        self.cells.len() == other.cells.len() && self.cells.iter().zip(&other.cells).all(is_same)
    }

    /// From the first cell to the last.
    pub(crate) fn span(&self) -> Span {
        let (mut start, mut end) = (u32::MAX, 0);
        for cell in &self.cells {
            (start, end) = (start.min(cell.start), end.max(cell.end));
        }
        start.min(end) as usize..end as usize
    }
}

/// Moves what was found in one text onto another that holds it.
pub(super) fn relocate(mut found: Found, origin: &impl Fn(Span) -> Span) -> Found {
    match &mut found {
        Ok(matrix) => {
            for cell in &mut matrix.cells {
                *cell = Token::new(cell.mark, origin(cell.span()));
            }
            matrix.earlier = matrix.earlier.take().map(|other| Box::new(relocate(*other, origin)));
            if let Some(flaw) = matrix.declared.as_mut().and_then(|own| own.refusal.as_mut()) {
                flaw.span = origin(flaw.span.clone());
            }
        }
        Err(flaw) => flaw.span = origin(flaw.span.clone()),
    }
    found
}

/// How a record stands among its neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Standing {
    /// A row of a data set, to which nothing around it adds.
    Row,
    /// A board on a line of data, which waits for a solution only if it is labelled as a puzzle.
    Line,
    /// Any other board, whose solution may follow.
    #[default]
    Grid,
    /// Something that is no board. It is a damaged record only in an input that has boards.
    Stray,
}

/// A record. Most of its fields are those of [`Record`](crate::Record).
#[derive(Clone, Debug)]
pub(crate) struct Find {
    /// All of its text.
    pub span: Span,
    pub board: Found,
    pub solution: Option<Found>,
    pub reference: Option<Box<Matrix>>,
    pub standing: Standing,
    /// What the text before it on its line calls it.
    pub label: Label,
    /// Whether it is a part of a larger value, and so cannot be cut out of its input.
    pub is_within: bool,
    /// Whether no other word on its line could have changed it, which the fast path relies on.
    pub is_steady: bool,
    pub free_text: bool,
    pub notes: Vec<&'static str>,
    /// The text of the field that identifies its row, and where that is written.
    pub id: Option<(String, Span)>,
}

impl Find {
    pub(crate) fn new(span: Span, board: Found, standing: Standing) -> Self {
        Self {
            span,
            board,
            solution: None,
            reference: None,
            standing,
            label: Label::default(),
            is_within: false,
            is_steady: false,
            free_text: false,
            notes: Vec::new(),
            id: None,
        }
    }

    /// Whether it is a puzzle that came with its rules.
    pub(super) fn is_a_link(&self) -> bool {
        self.board.as_ref().is_ok_and(|matrix| matrix.span().is_empty())
    }

    pub(crate) fn of_flaw(flaw: Flaw, standing: Standing) -> Self {
        Self::new(flaw.span.clone(), Err(flaw), standing)
    }
}

/// A part of a text that counts.
#[derive(Debug)]
pub(crate) enum Item {
    Find(Find),
    /// A line of words, which may label the next board or state rules. A blank line is one too.
    Title(Span),
    /// Something that is passed over, and that a person may want to know of.
    Note(&'static str),
    /// What may be a board in a layout that is not read. It is a fault only if nothing else is read.
    Unread(Flaw),
    /// The roles of a data set's columns, in words.
    Roles(String),
}
