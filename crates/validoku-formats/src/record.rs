use std::ops::Range;

use validoku::{Cell, Grid};

use crate::alphabet::Alphabet;
use crate::excerpt::{Excerpt, Page, Place, Span};
use crate::malformed::{Kind, Malformed};
use crate::token::Mark;

/// One board of an input, or one thing that should have been a board.
///
/// Trouble with the input as a whole is a record too, and is its last.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The record's number in its input, from 1.
    pub ordinal: u64,
    /// The line on which it starts, from 1. In Parquet and xlsx it is the row.
    pub line: u64,
    /// The board, or why there is none.
    pub board: Result<Board, Malformed>,
    /// The stored solution or answer, if the record has a place for one. It has the board's side,
    /// but may have gaps. An error says that it is missing or damaged, and must not pass.
    pub solution: Option<Result<Board, Malformed>>,
    /// Whether the answer was looked for in free text. If so, one that is missing, damaged or of
    /// another size is a wrong answer, and not a malformed record.
    pub free_text: bool,
    /// Remarks on how the record was read, for a person.
    pub notes: Vec<&'static str>,
}

impl Record {
    /// A record that starts on the line of its first cell, or of its fault.
    pub(crate) fn new(board: Result<Board, Malformed>) -> Self {
        let line = match &board {
            Ok(board) => board.0.excerpt.first_line(),
            Err(fault) => fault.excerpt().map_or(1, |(excerpt, _)| excerpt.first_line()),
        };
        Self { ordinal: 0, line, board, solution: None, free_text: false, notes: Vec::new() }
    }

    pub(crate) fn on_line(self, line: u64) -> Self {
        Self { line, ..self }
    }

    /// Adds a solution, which must have the board's side and symbols.
    pub(crate) fn with_solution(mut self, solution: Result<Board, Malformed>) -> Self {
        let Ok(board) = &mut self.board else { return self };
        let solution = solution.and_then(|solution| solution.of_side(board.0.grid.side()));
        // A puzzle can lack the very symbol that tells its alphabet, which a full board cannot.
        if let Ok(solution) = &solution
            && solution.0.alphabet != board.0.alphabet
            && solution.0.grid.is_full()
        {
            board.adopt(&solution.0.alphabet);
        }
        Self { solution: Some(solution), ..self }
    }

    /// Whether the board, and its solution if it has one, could be read.
    pub(crate) fn is_sound(&self) -> bool {
        self.board.is_ok() && !matches!(self.solution, Some(Err(_)))
    }
}

impl From<Malformed> for Record {
    fn from(fault: Malformed) -> Self {
        Self::new(Err(fault))
    }
}

/// A grid, and how the input wrote it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board(Box<Written>);

/// Boxed, since records are moved at every step of reading.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Written {
    grid: Grid,
    alphabet: Alphabet,
    excerpt: Excerpt,
    spans: Vec<Range<u32>>,
}

impl Board {
    /// A board whose cells, row by row, stand at `spans` of the page.
    pub(crate) fn new(
        grid: Grid,
        alphabet: Alphabet,
        page: &Page<'_>,
        spans: impl Iterator<Item = Span> + Clone,
    ) -> Self {
        let all = spans.clone().reduce(|a, b| a.start.min(b.start)..a.end.max(b.end));
        let (excerpt, start) = page.excerpt(&all.unwrap_or_default());
        let spans = spans.map(|span| (span.start - start) as u32..(span.end - start) as u32);
        Self(Box::new(Written { grid, alphabet, excerpt, spans: spans.collect() }))
    }

    /// The values.
    pub fn grid(&self) -> &Grid {
        &self.0.grid
    }

    /// The values, without the rest.
    pub fn into_grid(self) -> Grid {
        self.0.grid
    }

    /// The lines that hold the board.
    pub fn excerpt(&self) -> &Excerpt {
        &self.0.excerpt
    }

    /// The bytes of `cell` in the excerpt's text. The range is empty for an empty field, and for a
    /// cell that is not written at all or is off the board.
    pub fn span(&self, cell: Cell) -> Range<usize> {
        let span = cell.index(self.0.grid.side()).map_or(0..0, |index| self.0.spans[index].clone());
        span.start as usize..span.end as usize
    }

    /// Where `cell` stands in the input.
    pub fn place(&self, cell: Cell) -> Place {
        self.0.excerpt.place(self.span(cell).start)
    }

    /// How the input writes `digit`: 16 may be `16`, `G`, `F` or `p`. An empty cell is `.`.
    pub fn symbol(&self, digit: u8) -> String {
        self.0.alphabet.symbol(digit)
    }

    /// The board, if it has the side of its puzzle.
    pub(crate) fn of_side(self, side: usize) -> Result<Self, Malformed> {
        let found = self.0.grid.side();
        if found == side {
            return Ok(self);
        }
        let span = self.span(Cell::new(0, 0)).start..self.span(Cell::new(found - 1, found - 1)).end;
        let cause = format!("the board is {found}x{found}, but the puzzle is {side}x{side}");
        Err(Malformed::new(Kind::Shape, cause).in_excerpt(self.0.excerpt, span))
    }

    /// Reads the cells again in `alphabet`, if they fit it.
    fn adopt(&mut self, alphabet: &Alphabet) {
        let side = self.0.grid.side();
        let text = |index| &self.0.excerpt.text()[self.span(Cell::from_index(index, side))];
        let cells: Option<Vec<u8>> =
            (0..side * side).map(|index| alphabet.value(Mark::of(text(index)), side)).collect();
        if let Some(Ok(grid)) = cells.as_deref().map(Grid::from_cells) {
            (self.0.grid, self.0.alphabet) = (grid, alphabet.clone());
        }
    }

    pub(crate) fn alphabet(&self) -> &Alphabet {
        &self.0.alphabet
    }

    /// Where the cells stand in the stream that the board was read from.
    pub(crate) fn offsets(&self) -> impl Iterator<Item = Span> + Clone {
        let base = self.0.excerpt.offset();
        self.0.spans.iter().map(move |span| base + span.start as usize..base + span.end as usize)
    }
}
