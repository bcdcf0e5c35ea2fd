//! Cells in some shape, which may or may not be that of a board.

use super::context::Context;
use super::finding::{Found, Matrix};
use super::marks;
use super::row::{Row, span_of};
use crate::cell::{CLASSIC_CELLS, CLASSIC_SIDE, MAX_SIDE, MIN_SIDE, Mark, Token};
use crate::cell::{characters, most_common, nearest_side, occurrences, side_of};
use crate::excerpt::Span;
use crate::malformed::{Flaw, Kind, Remedy, count};

#[derive(Clone, Debug)]
pub(crate) struct Figure {
    pub cells: Vec<Token>,
    /// The text of each row, and its width. A flat figure has none.
    pub rows: Vec<(Span, usize)>,
    pub span: Span,
    /// Whether some cells were pencil marks, and have been emptied.
    pub has_marks: bool,
    /// Whether it has only digits and dots, which spares most figures a closer look.
    pub is_plain: bool,
}

impl Figure {
    /// Cells that are written one by one, in no rows.
    pub(super) fn new(mut cells: Vec<Token>, span: Span, text: &str) -> Self {
        let is_plain = are_plain(&cells);
        if !is_plain {
            erase_named_gaps(&mut cells, text);
        }
        let has_marks = !is_plain && marks::erase(&mut cells, text);
        Self { cells, rows: Vec::new(), span, has_marks, is_plain }
    }

    pub(super) fn of_rows(rows: &[Row], text: &str) -> Self {
        let mut cells = Vec::with_capacity(rows.iter().map(Row::width).sum());
        for row in rows {
            cells.extend_from_slice(&row.cells);
        }
        let widths = rows.iter().map(|row| (row.line.clone(), row.width())).collect();
        Self { rows: widths, ..Self::new(cells, span_of(rows), text) }
    }

    /// A word with a character for each cell. In HoDoKu's, `+5` is a player's entry, and so a gap.
    /// A sign that could be a gap may part the rows of a 9x9 instead.
    pub(super) fn of_word(span: Span, text: &str) -> Self {
        let mut cells = characters(text, span.clone());
        if cells.len() > CLASSIC_CELLS && text[..span.start].ends_with(':') {
            let is_plus = |cell: &Token| cell.mark == Mark::of_char('+');
            if cells.iter().filter(|cell| !is_plus(cell)).count() == CLASSIC_CELLS {
                cells.dedup_by(|entry, before| is_plus(before) && entry.start == before.end);
            }
        }
        if let Some(sign) = cells.get(CLASSIC_SIDE).map(|cell| cell.mark)
            && cells.len() - cells.len() / (CLASSIC_SIDE + 1) == CLASSIC_CELLS
            && sign.is_gap()
            && sign.number().is_none()
            && cells.iter().zip(1..).all(|(cell, nth)| (cell.mark == sign) == (nth % 10 == 0))
        {
            cells.retain(|cell| cell.mark != sign);
        }
        Self { is_plain: are_plain(&cells), cells, rows: Vec::new(), span, has_marks: false }
    }

    /// The width that most of its rows have.
    pub(super) fn width(&self) -> usize {
        most_common(self.rows.iter().map(|(_, width)| *width))
    }

    /// Its side, if it has the shape of a board.
    pub(super) fn side(&self) -> Option<usize> {
        side_of(self.cells.len()).filter(|side| self.rows.iter().all(|(_, width)| width == side))
    }

    pub(crate) fn read(self, context: Context<'_>) -> Found {
        let Some(side) = self.side() else { return Err(self.wrong_shape(context.at(&self.span))) };
        let filled = || self.cells.iter().filter(|cell| !cell.is_gap()).count();
        let has_zeros = || self.cells.iter().any(|cell| cell.mark.number() == Some(0));
        if side > CLASSIC_SIDE && self.is_plain && has_zeros() && filled() > CLASSIC_SIDE * side {
            let cause = format!(
                "these digits are too many for a {side}x{side} board with no value above 9, and are not read as several to a cell"
            );
            return Err(Flaw::new(Kind::Unsupported, cause, self.span));
        }
        if !self.rows.is_empty() && context.symbols().is_none() && self.may_count_from_zero(side) {
            let cause = "`0` may be a value here, as another sign stands for the empty cells";
            return Err(Flaw::new(Kind::Ambiguous, cause, self.span).with(Remedy::Symbols));
        }
        let matrix = Matrix::new(self.cells);
        if self.has_marks { marks::limit(matrix, context) } else { Ok(matrix) }
    }

    /// Whether a small board has each of the digits from 0 in place of its own, and other gaps too.
    fn may_count_from_zero(&self, side: usize) -> bool {
        let count = |digit: usize| occurrences(&self.cells, char::from(b'0' + digit as u8));
        side <= CLASSIC_SIDE
            && count(side) == 0
            && (0..side).all(|digit| (1..=side).contains(&count(digit)))
            && self.cells.iter().any(|cell| cell.mark.is_empty() && cell.is_written())
    }

    fn wrong_shape(&self, text: &str) -> Flaw {
        let (height, width) = (self.rows.len(), self.width());
        let cause = if let Some(odd) = self.rows.iter().position(|(_, own)| *own != width) {
            let (span, own) = self.rows[odd].clone();
            let own = count(own, "cell");
            let cause = format!("row {} has {own}, but the others have {width}", odd + 1);
            return Flaw::new(Kind::Shape, cause, span);
        } else if height == 0 || height == width {
            wrong_count(self.cells.len()) + hint(text)
        } else {
            let (rows, cells) = (count(height, "row"), count(width, "cell"));
            format!("found {rows} of {cells}, but a board is square")
        };
        Flaw::new(Kind::Shape, cause, self.span.clone())
    }
}

impl Matrix {
    /// Whether it would count as a board in a text about Sudoku.
    pub(crate) fn is_likely(&self, context: Context<'_>) -> bool {
        let figure = Figure::new(self.cells.clone(), 0..0, context.text);
        self.declared.is_some() || figure.counts(context.under(super::Claim::Likely))
    }
}

fn are_plain(cells: &[Token]) -> bool {
    cells.iter().fold(true, |all, cell| all & matches!(cell.mark.ascii(), b'.'..=b'9'))
}

/// Among digits, one name that stands more often than a value can is a constant for the gaps.
fn erase_named_gaps(cells: &mut [Token], text: &str) {
    let is_other = |cell: &Token| !cell.is_gap() && cell.mark.number().is_none();
    let mut others = cells.iter().filter(|cell| is_other(cell)).map(|cell| &text[cell.span()]);
    let Some(name) = others.next() else { return };
    let uses = 1 + others.clone().count();
    if cells.len() <= CLASSIC_CELLS
        && (cells.len().isqrt() + 1..cells.len()).contains(&uses)
        && name.starts_with(char::is_alphabetic)
        && others.all(|other| other == name)
        && !cells.iter().any(Token::is_gap)
    {
        for cell in cells.iter_mut().filter(|cell| is_other(cell)) {
            cell.mark = Mark::NOTHING;
        }
    }
}

/// What a spreadsheet may have done to a word that is no board.
fn hint(word: &str) -> &'static str {
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let is_short = (1..=12).any(|lost| [16, 36, CLASSIC_CELLS].contains(&(word.len() + lost)));
    if is_digits(word) && is_short && word.find('0').is_some_and(|first| first > 0) {
        "; a spreadsheet may have turned it into a number and dropped its leading zeros"
    } else if word.strip_suffix(".0").is_some_and(is_digits) {
        "; it seems to be formatted as a number, so keep the column as text"
    } else {
        ""
    }
}

pub(super) fn wrong_count(cells: usize) -> String {
    let side = cells.isqrt();
    if side > MAX_SIDE && side * side == cells {
        return format!("a board has {MIN_SIDE} to {MAX_SIDE} cells in a row, not {side}");
    }
    let side = nearest_side(cells);
    format!("found {}, but a {side}x{side} board has {}", count(cells, "cell"), side * side)
}
