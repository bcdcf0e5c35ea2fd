//! Draws boards as grids, for the many that are written as one line.
//!
//! ```text
//!      1  2   3  4
//!    ┌──────┬──────┐
//!  1 │[1] . │ . [1]│
//!  2 │ .  . │ .  . │
//!    ├──────┼──────┤
//! ```

use unicode_width::UnicodeWidthStr;
use validoku::{Boxes, Cell, Grid};

use super::frame::{FAINT, Frame, paint};
use super::{Marks, Role};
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
            frame.line(None, &parts.join("  "));
        }
    }
}

struct Pen<'a> {
    side: usize,
    box_height: usize,
    box_width: usize,
    /// Each value's symbol, padded to `width`.
    symbols: Vec<String>,
    width: usize,
    marks: &'a Marks,
}

impl<'a> Pen<'a> {
    fn new(flawed: &Flawed, marks: &'a Marks) -> Self {
        let side = flawed.board.grid().side();
        let (box_height, box_width) = match flawed.puzzle.rules().variant().boxes {
            Boxes::Shape { rows, columns } => (rows, columns),
            _ => (side, side),
        };
        let symbol = |digit| escape(&flawed.board.symbol(digit)).into_owned();
        let mut symbols: Vec<String> = (0..=side as u8).map(symbol).collect();
        let width = symbols.iter().map(|symbol| symbol.width()).max().unwrap_or(1);
        for symbol in &mut symbols {
            symbol.insert_str(0, &" ".repeat(width - symbol.width()));
        }
        Self { side, box_height, box_width, symbols, width, marks }
    }

    /// Lines of one width.
    fn draw(&self, caption: &str, grid: &Grid) -> Vec<String> {
        let heading = self.across(" ", |column| format!("{:>1$} ", column + 1, self.width + 1));
        let mut lines = vec![self.margin("") + &paint(FAINT, heading.trim_end()) + "  "];
        if !caption.is_empty() {
            lines.insert(0, format!("{}{caption:1$}", self.margin(""), heading.len()));
        }
        for row in 0..self.side {
            match row {
                0 => lines.push(self.rule(['┌', '┬', '┐'])),
                _ if row.is_multiple_of(self.box_height) => lines.push(self.rule(['├', '┼', '┤'])),
                _ => {}
            }
            let cells = self.across(&paint(FAINT, '│'), |at| self.cell(grid, Cell::new(row, at)));
            lines.push(paint(FAINT, self.margin(&(row + 1).to_string())) + &cells);
        }
        lines.push(self.rule(['└', '┴', '┘']));
        lines
    }

    fn margin(&self, label: &str) -> String {
        format!("{label:>0$} ", self.side.to_string().len())
    }

    /// One piece for each column, with `bar` around the boxes.
    fn across(&self, bar: &str, piece: impl Fn(usize) -> String) -> String {
        let starts_box = |column: usize| column.is_multiple_of(self.box_width);
        let barred =
            |column| format!("{}{}", if starts_box(column) { bar } else { "" }, piece(column));
        (0..self.side).map(barred).collect::<String>() + bar
    }

    fn rule(&self, [left, middle, right]: [char; 3]) -> String {
        let stretch = "─".repeat(self.box_width * (self.width + 2));
        let inner = vec![stretch; self.side / self.box_width].join(&middle.to_string());
        paint(FAINT, format_args!("{}{left}{inner}{right}", self.margin("")))
    }

    fn cell(&self, grid: &Grid, cell: Cell) -> String {
        let symbol = &self.symbols[usize::from(grid.get(cell).unwrap_or_default())];
        match self.marks.get(&cell) {
            Some(role @ Role::Culprit) => paint(role.style(), format_args!("[{symbol}]")),
            Some(role @ Role::Stuck) => {
                paint(role.style(), format_args!(" {:>1$} ", '?', self.width))
            }
            None => format!(" {symbol} "),
        }
    }
}
