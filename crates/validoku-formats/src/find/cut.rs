//! Cuts a stack of rows into boards. Nothing is padded or dropped to make one, but labels and rules.

use std::collections::VecDeque;

use super::claim::Claim;
use super::context::Context;
use super::figure::Figure;
use super::finding::{Find, Item, Standing};
use super::label::Label;
use super::line::{self, LONGEST_ID};
use super::margins::{drop_joining_commas, drop_rules, may_be_a_rule, without_labels};
use super::row::Row;
use super::{sheet, spaces, unread};
use crate::cell::chars::{self, DIGIT, LETTER};
use crate::cell::{MAX_SIDE, MIN_SIDE, Token, most_common, side_of};
use crate::malformed::{Flaw, Kind};
use crate::options::Format;

const MAY_BE_ONE: &str =
    "these lines were read as a board each; if they are the rows of one, choose the format `grid`";

pub(super) struct Cutter<'a> {
    pub context: Context<'a>,
    pub is_open_ended: bool,
    pub has_lines: bool,
    pub has_titles: bool,
    pub items: &'a mut VecDeque<Item>,
}

/// The board that a row is, or the puzzle and its solution.
pub(super) fn whole_boards(row: &Row, context: Context<'_>) -> Vec<Find> {
    let all = row.cells_for(|width| width > MAX_SIDE && side_of(width).is_some());
    let size = if side_of(all.len()).is_some() { all.len() } else { all.len().div_ceil(2) };
    let mut boards = Vec::new();
    for cells in all.chunks(size.max(1)) {
        let span = cells[0].span().start..cells[cells.len() - 1].span().end;
        let figure = Figure::new(cells.to_vec(), span.clone(), context.text);
        let is_square = figure.side().is_some() && !figure.has_marks && !may_be_a_rule(row);
        if !is_square || !figure.counts(context) {
            return Vec::new();
        }
        let board = row.flaw.clone().map_or_else(|| figure.read(context), |flaw| Err(*flaw));
        boards.push(Find::new(span, board, Standing::Grid));
    }
    let has_gaps = |second: &Find| second.board.as_ref().is_ok_and(|own| !own.is_full());
    // Nothing but its being a solution shows where in a word a second board starts.
    if row.first_word.len() > size && boards.get(1).is_some_and(has_gaps) {
        Vec::new()
    } else {
        boards
    }
}

impl Cutter<'_> {
    /// Blank lines part the bands or the rows of boards, or else the boards.
    pub(super) fn cut(&mut self, rows: &mut Vec<Row>) {
        drop_rules(rows);
        let width = most_common(rows.iter().map(Row::width));
        let is_a_band = |chunk: &[Row]| chunk.len() <= width / 2 + 1;
        let are_bands = rows.chunk_by(|_, next| !next.follows_blank).all(is_a_band);
        let is_square = rows.len() == width
            && rows.iter().all(|row| row.width() == width)
            && rows.iter().any(|row| row.cells.last().is_some_and(Token::is_written));
        let are_one = width >= MIN_SIDE && (are_bands || is_square);
        for chunk in rows.chunk_by_mut(|_, next| are_one || !next.follows_blank) {
            self.chunk(chunk);
        }
    }

    fn chunk(&mut self, rows: &mut [Row]) {
        drop_joining_commas(rows);
        let (text, width) = (self.context.text, most_common(rows.iter().map(Row::width)));
        let has_empty_field = |row: &Row| row.is_fields && !row.cells.iter().all(Token::is_written);
        if let Some(flaw) = unread::layout(rows, self.context) {
            self.refuse(flaw);
        } else if self.are_small_lines(rows, width) {
            let first = self.items.len();
            for row in &*rows {
                self.board(Figure::new(row.cells.clone(), row.line.clone(), text));
            }
            if rows.len() == width
                && let Some(Item::Find(find)) = self.items.get_mut(first)
            {
                find.notes.push(MAY_BE_ONE);
            }
        } else if let Some(grid) = spaces::read(rows, text) {
            match grid {
                Ok(figure) => self.board(figure),
                Err(flaw) => self.refuse(flaw),
            }
        } else if rows.iter().any(has_empty_field) && width <= 2 * MAX_SIDE {
            let first = rows.iter().position(|row| row.is_fields).unwrap_or(0);
            self.rows(&rows[..first]);
            sheet::cut(&mut rows[first..], self);
        } else {
            self.rows(without_labels(rows, text));
        }
    }

    /// Cuts rows that have every cell written. One of another width may stand between two boards.
    fn rows(&mut self, rows: &[Row]) {
        let (side, context) = (most_common(rows.iter().map(Row::width)), self.context);
        if let Some(flaw) = unread::side_by_side(rows, context) {
            return self.refuse(flaw);
        }
        let is_no_grid = (rows.len() <= 2
            && rows.iter().filter(|row| row.width() == side).count() == 1)
            || (side > MAX_SIDE && rows.len() != side);
        let has_rules = rows.iter().any(|row| row.follows_rule);
        let is_ruled = |row: &Row| has_rules && row.has_bars(context);
        let mut start = 0;
        for (at, row) in rows.iter().enumerate() {
            let below = &rows[at + 1..rows.len().min(at + 1 + side)];
            let is_between_boards = (at - start).is_multiple_of(side)
                && (below.len() == side || (below.is_empty() && at > 0))
                && below.iter().all(|row| row.width() == side);
            if is_no_grid || (row.width() != side && is_between_boards && !is_ruled(row)) {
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
            self.board(Figure::of_rows(board, self.context.text));
        }
    }

    /// A row on its own is a title such as `1000` or `L201`, a whole board, or a piece of a grid.
    fn lone(&mut self, row: &Row) {
        let (content, text) = (self.context.at(&row.line), self.context.text);
        // Only above the first line of boards may it count them all.
        let longest = if self.has_lines { 5 } else { 8 };
        let is_a_count = content.len() <= longest && content.parse::<f32>().is_ok();
        let letters =
            content.matches(|c| chars::is(c, LETTER) && !chars::is(c, chars::SPARE)).count();
        let is_a_title = (is_a_count && !row.follows_rule && row.line.end < text.len())
            || content.trim().len() < 3
            || letters > 0
            || !content.contains(|c: char| c.is_numeric() || c == '.')
            || self.context.claim != Claim::Data;
        let is_a_name = letters > chars::count(content, DIGIT) && row.width() <= LONGEST_ID;
        if let Some(board) = line::with_spaces(row.line.clone(), self.context) {
            self.items.push_back(Item::Find(board));
        } else if (is_a_title && row.width() <= MAX_SIDE) || is_a_name {
            self.items.push_back(Item::Title(row.line.clone()));
        } else {
            self.board(Figure::new(row.cells.clone(), row.line.clone(), text));
        }
    }

    /// Takes a figure. One that does not count is a stray in data, and elsewhere at most a label.
    pub(super) fn board(&mut self, figure: Figure) {
        let (span, context) = (figure.span.clone(), self.context);
        let first = figure.cells.first().map_or(0, |cell| cell.span().start).max(span.start);
        let label = Label::of_lead(&context.text[span.start..first]);
        let standing = match figure.counts(context) {
            true => Standing::Grid,
            false if context.claim == Claim::Data => Standing::Stray,
            false if label.is_solution => return self.items.push_back(Item::Title(span)),
            false => return,
        };
        let board = if context.format() == Format::Line && !figure.rows.is_empty() {
            let cause = "the format is set to line, but these lines are a grid";
            Err(Flaw::new(Kind::Syntax, cause, span.clone()))
        } else {
            figure.read(context)
        };
        self.items.push_back(Item::Find(Find { label, ..Find::new(span, board, standing) }));
    }

    /// Takes a layout that is known, and not read.
    pub(super) fn refuse(&mut self, flaw: Flaw) {
        match self.context.claim {
            Claim::None => {}
            Claim::Likely | Claim::Named => self.items.push_back(Item::Unread(flaw)),
            _ => self.items.push_back(Item::Find(Find::of_flaw(flaw, Standing::Grid))),
        }
    }

    /// Whether rows of 16 or 25 cells are each a small board.
    fn are_small_lines(&self, rows: &[Row], width: usize) -> bool {
        let is_ruled =
            rows[0].first_word.len() < width || rows[1..].iter().any(|row| row.follows_rule);
        let is_large = |row: &Row| row.cells.iter().any(Token::is_large);
        let is_a_board = |row: &Row| whole_boards(row, self.context.under(Claim::Data)).len() == 1;
        matches!(width, 16 | 25)
            && self.context.format() != Format::Grid
            && !(rows.len().abs_diff(width) <= 1 && (is_ruled || rows.iter().any(is_large)))
            && rows.iter().all(|row| !row.is_vacant() && is_a_board(row))
    }
}
