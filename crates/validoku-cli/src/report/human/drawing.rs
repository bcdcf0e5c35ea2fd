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
use validoku::{Cell, Grid};

use super::frame::{FAINT, Frame, paint};
use super::marks::{Marks, Role};
use super::outline::Outline;
use crate::finding::Flawed;
use crate::text::escape;

/// Boards up to this side fit beside each other.
const SIDE_BY_SIDE: usize = 9;

/// Draws `grids`, each under its caption, with the rules and the symbols of `flawed`.
pub(super) fn show(frame: &mut Frame, flawed: &Flawed, grids: &[(&str, &Grid)], marks: &Marks) {
    let pen = Pen::new(flawed, marks);
    for row in grids.chunks(if pen.side <= SIDE_BY_SIDE { 2 } else { 1 }) {
        let drawings: Vec<Vec<String>> =
            row.iter().map(|(caption, grid)| pen.draw(caption, grid)).collect();
        frame.gap();
        for line in 0..drawings[0].len() {
            let parts: Vec<&str> = drawings.iter().map(|lines| &lines[line][..]).collect();
            frame.line(&parts.join("  "));
        }
    }
}

struct Pen<'a> {
    side: usize,
    outline: Outline,
    /// Each value's symbol, padded to `width`.
    symbols: Vec<String>,
    width: usize,
    marks: &'a Marks,
}

impl<'a> Pen<'a> {
    fn new(flawed: &Flawed, marks: &'a Marks) -> Self {
        let side = flawed.board.clues().side();
        let symbol = |digit| escape(&flawed.board.symbol(digit)).into_owned();
        let mut symbols: Vec<String> = (0..=side as u8).map(symbol).collect();
        let width = symbols.iter().map(|symbol| symbol.width()).max().unwrap_or(1);
        for symbol in &mut symbols {
            symbol.insert_str(0, &" ".repeat(width - symbol.width()));
        }
        Self { side, outline: Outline::of(flawed.puzzle.rules()), symbols, width, marks }
    }

    /// Lines of one width.
    fn draw(&self, caption: &str, grid: &Grid) -> Vec<String> {
        let heading =
            self.across(|_| " ".into(), |column| format!("{:>1$} ", column + 1, self.width + 1));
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
            let cells = self.across(wall, |column| self.cell(grid, Cell::new(row, column)));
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
            if self.outline.has_wall_above(row, column) { "─" } else { " " }.repeat(self.width + 2)
        };
        let walls = self.across(|column| self.outline.joint(row, column).into(), stretch);
        paint(FAINT, self.margin("") + &walls)
    }

    fn cell(&self, grid: &Grid, cell: Cell) -> String {
        let symbol = &self.symbols[usize::from(grid.get(cell).unwrap_or_default())];
        match self.marks.get(&cell) {
            Some(role @ Role::Culprit) => paint(role.style(), format_args!("[{symbol}]")),
            Some(role @ Role::Stuck) => {
                paint(role.style(), format_args!(" {:>1$} ", '?', self.width))
            }
            Some(role @ Role::Cited) => paint(role.style(), format_args!("({symbol})")),
            None => format!(" {symbol} "),
        }
    }
}
