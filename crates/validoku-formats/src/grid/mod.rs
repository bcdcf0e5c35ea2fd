//! The reader of grids: one row a line.
//!
//! Lines are held until something ends them, as only a whole grid shows what its lines are. Then:
//!
//! 1. `rows` turns them into rows of cells, by separators, by fields (`sheet`) or by position (`spaces`);
//! 2. `labels` drops the numbers and letters around a grid;
//! 3. `cut` finds where each board starts and ends;
//! 4. `board` reads each, or says what is wrong with it.

mod board;
pub(crate) mod cells;
mod cut;
mod labels;
mod rows;
mod sheet;
mod spaces;

pub(crate) use self::board::check_shape;
use self::cells::Shape;
use crate::context::Context;
use crate::excerpt::{Medium, Page, Position, Span};
use crate::malformed::Malformed;
use crate::record::Record;
use crate::token::Token;

/// How many lines are held before the boards among them are handed over.
const PATIENCE: usize = 1024;
const MOST_BYTES: usize = 1 << 20;

/// What parts a row from the one above: the stronger, the more likely a new board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Gap {
    title: bool,
    blanks: u8,
    rules: u8,
}

impl Gap {
    const NONE: Self = Self { title: false, blanks: 0, rules: 0 };
    const BLANK: Self = Self { blanks: 1, ..Self::NONE };

    fn add_blank(&mut self) {
        self.blanks = (self.blanks + 1).min(4);
    }

    fn add_rule(&mut self) {
        self.rules = (self.rules + 1).min(4);
    }
}

#[derive(Debug)]
struct Line {
    span: Span,
    shape: Shape,
}

#[derive(Clone, Debug)]
struct Row {
    line: Span,
    gap: Gap,
    cells: Vec<Token>,
    /// Why the board that this row is in cannot be read, where an earlier step has found that.
    fault: Option<Malformed>,
}

/// The lines that may yet become boards.
#[derive(Default)]
pub(crate) struct Grids {
    start: Option<Position>,
    /// The lines as they are written, and without their decoration.
    text: String,
    plain: String,
    lines: Vec<Line>,
    /// How many lines there were when they last proved to be unfinished.
    unfinished: usize,
    looks: usize,
    memory: Memory,
}

/// What earlier lines have shown.
#[derive(Clone, Copy, Default)]
struct Memory {
    /// The side of the last board.
    side: usize,
    /// Whether these lines go straight on from ones that were handed over.
    continues: bool,
}

impl Grids {
    /// Holds a line, unless it is prose. `plain` is the line without its decoration.
    pub(crate) fn push(&mut self, page: &Page<'_>, plain: &str, context: &Context) -> bool {
        let span = self.plain.len()..self.plain.len() + plain.len();
        if plain.len() > MOST_BYTES {
            return false;
        }
        self.plain.push_str(plain);
        let shape = match plain.trim() {
            // Only spaces that were typed can be a row of empty cells.
            "" if plain != page.text => Shape::Comment,
            "" if context.free_text => Shape::Blank,
            _ => Shape::of(&self.plain, span.clone(), context),
        };
        let is_prose = matches!(shape, Shape::Prose);
        if is_prose
            || (self.lines.is_empty()
                && matches!(shape, Shape::Blank | Shape::Comment | Shape::Rule))
        {
            self.plain.truncate(span.start);
            return !is_prose;
        }
        self.start.get_or_insert_with(|| page.locate(0));
        self.text.push_str(page.text);
        self.lines.push(Line { span, shape });
        true
    }

    /// Holds the end of the line that was just pushed.
    pub(crate) fn end_line(&mut self, end: &str) {
        if !self.lines.is_empty() {
            self.text.push_str(end);
            self.plain.push_str(end);
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Notes the side of a board that another reader found.
    pub(crate) fn remember(&mut self, side: usize) {
        self.memory.side = side;
    }

    /// Whether so much is held that any finished boards should be handed over.
    pub(crate) fn is_crowded(&self) -> bool {
        let ends_in_a_gap = matches!(self.lines.last(), Some(Line { shape: Shape::Blank, .. }));
        (self.lines.len() > PATIENCE && ends_in_a_gap)
            || self.lines.len() > 2 * PATIENCE
            || self.text.len() > MOST_BYTES
    }

    /// The records, if the lines end with a whole board, or cannot be held any longer.
    pub(crate) fn take_if_whole(&mut self, medium: &Medium, context: &Context) -> Vec<Record> {
        // Each look costs as much as all the lines, so only the first few come after every one.
        let patience = if self.looks < 64 { 1 } else { 256 };
        if self.lines.len() < self.unfinished + patience && self.text.len() <= MOST_BYTES {
            return Vec::new();
        }
        (self.unfinished, self.looks) = (self.lines.len(), self.looks + 1);

        let (records, memory, is_whole) = self.read(medium, context);
        let is_blank = |line: &Line| matches!(line.shape, Shape::Blank | Shape::Comment);
        let has_ended = self.lines.iter().rev().take_while(|line| is_blank(line)).nth(4).is_some();
        // Among many boards, the next few lines may finish the last. Among none, there is no last.
        let slack = if records.is_empty() { 0 } else { 64 };
        if is_whole
            || has_ended
            || self.lines.len() > 2 * PATIENCE + slack
            || self.text.len() > MOST_BYTES
        {
            self.clear(Memory { continues: true, ..memory });
            records
        } else {
            Vec::new()
        }
    }

    /// The records of all the lines, which something else now follows.
    pub(crate) fn take(&mut self, medium: &Medium, context: &Context) -> Vec<Record> {
        let (records, memory, _) = self.read(medium, context);
        self.clear(Memory { continues: false, ..memory });
        records
    }

    fn read(&self, medium: &Medium, context: &Context) -> (Vec<Record>, Memory, bool) {
        let Some(start) = self.start else { return (Vec::new(), self.memory, false) };
        let page = Page::new(&self.text, start, medium);
        let mut rows = rows::of(&self.lines, &self.plain, &page);
        labels::strip(&mut rows);
        let (mut records, mut memory, mut is_whole) = (Vec::new(), self.memory, false);
        for part in cut::parts(&mut rows, &self.plain, context) {
            let found = board::read(&part, &page, memory, context);
            let last = found.last().and_then(|record| record.board.as_ref().ok());
            is_whole = last.is_some() || (!found.is_empty() && part.is_square());
            memory.side = last.map_or(memory.side, |board| board.grid().side());
            records.extend(found);
        }
        (records, memory, is_whole)
    }

    fn clear(&mut self, memory: Memory) {
        (self.start, self.unfinished, self.looks, self.memory) = (None, 0, 0, memory);
        self.text.clear();
        self.plain.clear();
        self.lines.clear();
    }
}

/// The number of cells that most of `rows` have.
fn usual_width(rows: &[Row]) -> usize {
    cells::most_common(rows.iter().map(|row| row.cells.len())).unwrap_or(0)
}
