//! Cuts a stack of rows into boards. Nothing is padded or dropped to make one, but labels and rules.

use std::collections::VecDeque;

use super::claim::Claim;
use super::context::Context;
use super::figure::Figure;
use super::finding::{Find, Item, Standing};
use super::label::Label;
use super::margins::{drop_joining_commas, drop_rules, may_be_a_rule, without_labels};
use super::row::Row;
use super::{sheet, spaces};
use crate::cell::chars::{self, DIGIT, LETTER, SPACE, SPARE};
use crate::cell::{
    CLASSIC_CELLS, CLASSIC_SIDE, FEWEST_CLUES, MAX_SIDE, MIN_SIDE, Token, most_common, side_of,
};
use crate::excerpt::Span;
use crate::malformed::{Flaw, Kind};
use crate::options::Format;

const NOT_READ: &str = "grids in a layout that is not read, such as side by side";
const MAY_BE_ONE: &str =
    "these lines were read as a board each; if they are the rows of one, choose the format `grid`";

pub(super) struct Cutter<'a> {
    pub context: Context<'a>,
    pub claim: Claim,
    pub is_open_ended: bool,
    pub has_lines: bool,
    pub has_titles: bool,
    pub items: &'a mut VecDeque<Item>,
}

pub(super) fn span_of(rows: &[Row]) -> Span {
    rows[0].line.start..rows[rows.len() - 1].line.end
}

/// The board that a row is, or the puzzle and its solution.
pub(super) fn whole_boards(row: &Row, claim: Claim, context: Context<'_>) -> Vec<Find> {
    let is_pair = side_of(row.width()).is_none() && row.width().is_multiple_of(2);
    let mut boards = Vec::new();
    for cells in row.cells.chunks((row.width() >> usize::from(is_pair)).max(1)) {
        let span = cells[0].span().start..cells[cells.len() - 1].span().end;
        let figure = Figure::new(cells.to_vec(), span.clone(), context.text);
        let is_square = figure.side().is_some() && !figure.has_marks && !may_be_a_rule(row);
        if !is_square || !figure.counts(claim.at(context.text, span.start), context) {
            return Vec::new();
        }
        let board = row.flaw.clone().map_or_else(|| figure.read(context), |flaw| Err(*flaw));
        boards.push(Find::new(span, board, Standing::Grid));
    }
    boards
}

impl Cutter<'_> {
    pub(super) fn cut(&mut self, rows: &mut Vec<Row>) {
        drop_rules(rows);
        let width = most_common(rows.iter().map(Row::width)).unwrap_or(0);
        let is_a_band = |chunk: &[Row]| chunk.len() <= width / 2 + 1;
        // Blank lines part the bands or the rows of boards, or else the boards.
        let are_bands = rows.chunk_by(|_, next| !next.follows_blank).all(is_a_band);
        let is_square = rows.len() == width
            && rows.iter().all(|row| row.width() == width)
            && rows.iter().any(|row| row.cells.last().is_some_and(Token::is_written));
        if width >= MIN_SIDE && (are_bands || is_square) {
            return self.chunk(rows, width);
        }
        for chunk in rows.chunk_by_mut(|_, next| !next.follows_blank) {
            self.chunk(chunk, most_common(chunk.iter().map(Row::width)).unwrap_or(0));
        }
    }

    fn chunk(&mut self, rows: &mut [Row], width: usize) {
        drop_joining_commas(rows);
        let has_empty_field = |row: &Row| {
            row.is_fields && (row.is_vacant() || !row.cells.iter().all(Token::is_written))
        };
        if let Some(flaw) = self.refusal(rows) {
            self.refuse(flaw);
        } else if self.are_small_lines(rows, width) {
            for (nth, row) in rows.iter().enumerate() {
                let figure = Figure::new(row.cells.clone(), row.line.clone(), self.context.text);
                let Some(mut find) = self.judge(figure) else { continue };
                if nth == 0 && rows.len() == width {
                    find.notes.push(MAY_BE_ONE);
                }
                self.items.push_back(Item::Find(find));
            }
        } else if let Some(grid) = spaces::read(rows, self.context.text) {
            match grid {
                Ok(figure) => self.board(figure),
                Err(flaw) => self.refuse(flaw),
            }
        } else if rows.iter().any(has_empty_field) && width <= 2 * MAX_SIDE {
            let first = rows.iter().position(|row| row.is_fields).unwrap_or(0);
            self.rows(&rows[..first]);
            sheet::cut(&mut rows[first..], self);
        } else {
            self.rows(without_labels(rows, self.context.text));
        }
    }

    /// Cuts rows that have every cell written. One of another width may stand between two boards.
    fn rows(&mut self, rows: &[Row]) {
        let Some(side) = most_common(rows.iter().map(Row::width)) else { return };
        if let Some(flaw) = self.side_by_side(rows, side) {
            return self.refuse(flaw);
        }
        let is_no_grid = match rows {
            [_] => true,
            [first, second] if first.width() != second.width() => true,
            _ => side > MAX_SIDE && rows.len() != side,
        };
        let mut start = 0;
        for (at, row) in rows.iter().enumerate() {
            let below = &rows[at + 1..rows.len().min(at + 1 + side)];
            let is_between_boards = (at - start).is_multiple_of(side)
                && (below.len() == side || (below.is_empty() && at > 0))
                && below.iter().all(|row| row.width() == side);
            if is_no_grid || (is_between_boards && row.width() != side) {
                self.boards(&rows[start..at], side);
                self.lone(row);
                start = at + 1;
            }
        }
        self.boards(&rows[start..], side);
    }

    /// With a row too few or too many, nothing shows which board that is in, so all are one fault.
    fn boards(&mut self, rows: &[Row], side: usize) {
        let height = if rows.len().is_multiple_of(side) { side } else { rows.len() };
        for board in rows.chunks(height.max(1)) {
            self.board(self.figure(board));
        }
    }

    /// A row on its own is a title such as `1000`, a whole board, or a piece of a grid.
    fn lone(&mut self, row: &Row) {
        let (content, text) = (self.context.at(&row.line), self.context.text);
        // Only above the first line of boards may it count them all.
        let longest = if self.has_lines { 5 } else { 8 };
        let is_a_number =
            content.parse::<f32>().is_ok() && content.len() <= longest && row.line.end < text.len();
        let letters =
            content.chars().filter(|&c| chars::is(c, LETTER) && !chars::is(c, SPARE)).count();
        let is_words =
            letters > row.width() || !content.contains(|c: char| c.is_numeric() || c == '.');
        let is_a_title = is_a_number || is_words || row.has_lead || self.claim != Claim::Data;
        // Among lines, `line` has already claimed any long word that is the piece of a board.
        let is_a_name = self.has_lines && letters > chars::count(content, DIGIT);
        let is_passed_over = if row.width() <= MAX_SIDE { is_a_title } else { is_a_name };
        if is_passed_over || content.trim().len() < 3 {
            self.items.push_back(Item::Title(row.line.clone()));
        } else if content.len() == CLASSIC_CELLS
            && chars::are_all(content, DIGIT | SPACE)
            && content.contains("  ")
        {
            self.board(Figure::of_word(row.line.clone(), text));
        } else {
            self.board(Figure::new(row.cells.clone(), row.line.clone(), text));
        }
    }

    pub(super) fn figure(&self, rows: &[Row]) -> Figure {
        let mut cells = Vec::with_capacity(rows.iter().map(Row::width).sum());
        for row in rows {
            cells.extend_from_slice(&row.cells);
        }
        let widths = rows.iter().map(|row| (row.line.clone(), row.width())).collect();
        Figure::new(cells, span_of(rows), self.context.text).in_rows(widths)
    }

    pub(super) fn board(&mut self, figure: Figure) {
        let find = self.judge(figure);
        self.items.extend(find.map(Item::Find));
    }

    /// The record of a figure. One that does not count is a stray in data, and nothing elsewhere.
    fn judge(&self, figure: Figure) -> Option<Find> {
        let (span, context) = (figure.span.clone(), self.context);
        let counts = figure.counts(self.claim.at(context.text, span.start), context);
        if !counts && self.claim != Claim::Data {
            return None;
        }
        let first =
            figure.cells.first().map_or(span.start, |cell| cell.span().start.max(span.start));
        let board = if context.format() == Format::Line && !figure.rows.is_empty() {
            Err(Flaw::new(
                Kind::Syntax,
                "the format is set to line, but these lines are a grid",
                span.clone(),
            ))
        } else {
            figure.read(context)
        };
        let label = Label::of_lead(&context.text[span.start..first]);
        Some(Find {
            label,
            ..Find::new(span, board, if counts { Standing::Grid } else { Standing::Stray })
        })
    }

    /// Takes a layout that is known, and not read.
    pub(super) fn refuse(&mut self, flaw: Flaw) {
        match self.claim {
            Claim::None => {}
            Claim::Likely | Claim::Named => self.items.push_back(Item::Note(NOT_READ)),
            _ => self.items.push_back(Item::Find(Find::of_flaw(flaw, Standing::Grid))),
        }
    }

    /// Whether rows of 16 or 25 cells are each a small board.
    fn are_small_lines(&self, rows: &[Row], width: usize) -> bool {
        let is_ruled =
            rows[0].first_word.len() < width || rows[1..].iter().any(|row| row.follows_rule);
        let is_large = |row: &Row| row.cells.iter().any(Token::is_large);
        matches!(width, 16 | 25)
            && self.context.format() != Format::Grid
            && !(rows.len() + 1 >= width
                && rows.len() <= width + 1
                && (is_ruled || rows.iter().any(is_large)))
            && rows.iter().all(|row| {
                !row.is_vacant() && whole_boards(row, Claim::Data, self.context).len() == 1
            })
    }

    pub(super) fn side_by_side(&self, rows: &[Row], width: usize) -> Option<Flaw> {
        if rows.len() < MIN_SIDE || width < 2 * rows.len() || side_of(width).is_some() {
            return None;
        }
        let mut left = rows.to_vec();
        for row in &mut left {
            row.cells.truncate(rows.len());
        }
        let (left, cause) =
            (self.figure(&left), "boards side by side are not read; put one below the other");
        let is_a_board = left.side().is_some() && left.counts(Claim::Likely, self.context);
        is_a_board.then(|| Flaw::new(Kind::Unsupported, cause, span_of(rows)))
    }

    /// The refusal of a layout that could pass for other boards.
    fn refusal(&self, rows: &[Row]) -> Option<Flaw> {
        let is_triple = |row: &Row| {
            row.width() == 3
                && row.cells.iter().all(|cell| cell.mark.number().is_some_and(|number| number < 10))
        };
        // Each cell is a little square, with the digits 1 to 3 on its first line and 7 to 9 on its last.
        let lacks =
            |row: &Row, digits: &str| !self.context.at(&row.line).contains(|c| digits.contains(c));
        let are_marks = |lines: &[Row]| lacks(&lines[0], "456789") && lacks(&lines[2], "123456");
        let cause = if self.claim == Claim::Data
            && rows.len() >= FEWEST_CLUES
            && rows.iter().all(is_triple)
        {
            "triples of row, column and value are not read; write the grid"
        } else if rows.len() == 3 * CLASSIC_SIDE
            && rows.chunks(3).all(are_marks)
            && !rows.iter().all(|row| lacks(row, "9"))
        {
            "pencil marks with three lines for each row are not read; write each row on one line"
        } else {
            return rows.iter().find_map(|row| row.flaw.clone()).map(|flaw| *flaw);
        };
        Some(Flaw::new(Kind::Unsupported, cause, span_of(rows)))
    }
}
