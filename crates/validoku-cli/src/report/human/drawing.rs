//! Draws boards as grids, for the many that are written as one line or as a link.
//!
//! ```text
//!      1  2   3  4
//!    ┌──────┬──────┐
//!  1 │[1] . │ . [1]│
//!  2 │ .  . │ .  . │
//!    ├──────┼──────┤
//! ```

use unicode_width::UnicodeWidthStr;
use validoku::{Cell, Grid, Rules};
use validoku_formats::Board;

use super::frame::{FAINT, Frame, paint};
use super::marks::{Marks, Role};
use super::outline::Outline;
use crate::finding::Flawed;
use crate::text::escape;

/// Boards up to this side fit beside each other.
const SIDE_BY_SIDE: usize = 9;

/// Draws `grids`, each under its caption, with the rules and the symbols of `flawed`.
pub(super) fn show(frame: &mut Frame, flawed: &Flawed, grids: &[(&str, &Grid)], marks: &Marks) {
    let (rules, symbols) = (flawed.puzzle.rules(), symbols(&flawed.board));
    let width = symbols.iter().map(|symbol| symbol.width()).max().unwrap_or(1);
    let pen = Pen::new(rules, vec![width; rules.side()]);
    let marked = |grid: &Grid, row: usize, column: usize| {
        let cell = Cell::new(row, column);
        let symbol = pen.fit(&symbols[usize::from(grid.get(cell).unwrap_or_default())], column);
        match marks.get(&cell) {
            Some(role @ Role::Culprit) => paint(role.style(), format_args!("[{symbol}]")),
            Some(role @ Role::Stuck) => paint(role.style(), format_args!(" {:>width$} ", '?')),
            Some(role @ Role::Cited) => paint(role.style(), format_args!("({symbol})")),
            None => format!(" {symbol} "),
        }
    };
    for row in grids.chunks(if pen.side <= SIDE_BY_SIDE { 2 } else { 1 }) {
        let mut drawings = Vec::new();
        for (caption, grid) in row {
            drawings.push(pen.draw(caption, |row, column| marked(grid, row, column)));
        }
        frame.gap();
        for line in 0..drawings[0].len() {
            let parts: Vec<&str> = drawings.iter().map(|lines| &lines[line][..]).collect();
            frame.line(&parts.join("  "));
        }
    }
}

/// The symbol of each value, from 0, as it is safe to show.
pub(super) fn symbols(board: &Board) -> Vec<String> {
    (0..=board.clues().side() as u8)
        .map(|digit| escape(&board.symbol(digit)).into_owned())
        .collect()
}

pub(super) struct Pen {
    side: usize,
    outline: Outline,
    /// Of each column, without the mark or the space on either side of a cell.
    widths: Vec<usize>,
}

impl Pen {
    pub(super) fn new(rules: &Rules, widths: Vec<usize>) -> Self {
        Self { side: rules.side(), outline: Outline::of(rules), widths }
    }

    /// Pads `text` to the width of `column`.
    pub(super) fn fit(&self, text: &str, column: usize) -> String {
        " ".repeat(self.widths[column] - text.width()) + text
    }

    /// Lines of one width. `cell` gives the text at a row and a column.
    pub(super) fn draw(&self, caption: &str, cell: impl Fn(usize, usize) -> String) -> Vec<String> {
        let number = |column: usize| format!("{:>1$} ", column + 1, self.widths[column] + 1);
        let heading = self.across(|_| " ".into(), number);
        let mut lines = vec![self.margin("") + &paint(FAINT, heading.trim_end()) + "  "];
        if !caption.is_empty() {
            lines.insert(0, format!("{}{caption:1$}", self.margin(""), heading.len()));
        }
        for row in 0..self.side {
            if self.outline.parts_rows_at(row) {
                lines.push(self.rule_above(row));
            }
            let wall = |column| match self.outline.has_wall_left_of(row, column) {
                true => paint(FAINT, '│'),
                false => " ".into(),
            };
            let cells = self.across(wall, |column| cell(row, column));
            lines.push(paint(FAINT, self.margin(&(row + 1).to_string())) + &cells);
        }
        lines.push(self.rule_above(self.side));
        lines
    }

    fn margin(&self, label: &str) -> String {
        format!("{label:>0$} ", self.side.to_string().len())
    }

    /// One `piece` for each column, with a `bar` wherever a wall may stand.
    fn across(&self, bar: impl Fn(usize) -> String, piece: impl Fn(usize) -> String) -> String {
        let barred = |column| match self.outline.parts_columns_at(column) {
            true => bar(column) + &piece(column),
            false => piece(column),
        };
        (0..self.side).map(barred).collect::<String>() + &bar(self.side)
    }

    fn rule_above(&self, row: usize) -> String {
        let stretch = |column| {
            let line = if self.outline.has_wall_above(row, column) { "─" } else { " " };
            line.repeat(self.widths[column] + 2)
        };
        let walls = self.across(|column| self.outline.joint(row, column).into(), stretch);
        paint(FAINT, self.margin("") + &walls)
    }
}
