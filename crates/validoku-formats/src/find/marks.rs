//! Pencil marks: the digits that a cell may still hold.

use validoku::{Cell, Constraint, ConstraintKind, Variant};

use super::context::Context;
use super::finding::{Found, Matrix};
use crate::cell::chars::words;
use crate::cell::{CLASSIC_CELLS, CLASSIC_SIDE, Mark, Token};
use crate::excerpt::Span;
use crate::malformed::{Flaw, Kind, quote};

const AS_LIMITS: &str = "read as pencil marks: a cell with several digits must hold one of them, and one with a single digit is filled";
const AS_GAPS: &str = "read as pencil marks: a cell with several digits is empty, and one with a single digit is filled";
const REMOVALS_APPLIED: &str = "the removed candidates after the board limit their cells";
const REMOVALS_IGNORED: &str = "the removed candidates after the board were not read";

/// Whether `word` is an ascending run of two or more distinct digits.
pub(crate) fn is_pencil_marks(word: &str) -> bool {
    let digits = word.as_bytes();
    digits.len() > 1
        && digits.iter().all(|digit| matches!(digit, b'1'..=b'9'))
        && digits.is_sorted_by(|a, b| a < b)
}

/// Empties the cells that list candidates, if the grid as a whole looks like pencil marks.
pub(super) fn erase(cells: &mut [Token], text: &str) -> bool {
    let lists_candidates =
        |cell: &Token| cell.end - cell.start > 1 && is_pencil_marks(&text[cell.span()]);
    let lists = cells.iter().filter(|cell| lists_candidates(cell)).count();
    // Among empty marks, a few such cells are more likely slips of the hand.
    let are_marks = cells.len() <= CLASSIC_CELLS
        && (lists >= 6 || (lists >= 2 && !cells.iter().any(Token::is_gap)));
    if are_marks {
        for cell in cells.iter_mut().filter(|cell| lists_candidates(cell)) {
            cell.mark = Mark::NOTHING;
        }
    }
    are_marks
}

/// Limits the cells that [`erase`] has emptied to their candidates.
pub(super) fn limit(mut matrix: Matrix, context: Context<'_>) -> Found {
    if !context.reads_marks() {
        matrix.declare().note(AS_GAPS);
        return Ok(matrix);
    }
    matrix.declare().note(AS_LIMITS);
    let (side, mut limits) = (matrix.side(), Vec::new());
    for (index, cell) in matrix.cells.iter().enumerate() {
        let marks = context.at(&cell.span());
        if is_pencil_marks(marks) && marks.bytes().all(|digit| usize::from(digit - b'0') <= side) {
            limits.push((index, marks.bytes().map(|digit| digit - b'0').collect()));
        } else if marks.len() > 1 && marks.contains(char::is_numeric) {
            let cause = format!(
                "{} is not plain pencil marks, which are digits up to {side} in order",
                quote(marks)
            );
            return Err(Flaw::new(Kind::Value, cause, cell.span()));
        }
    }
    Ok(allow(matrix, limits))
}

/// Applies the candidates that a line of HoDoKu's library removes, in the field after `board`:
/// `:technique:digits:board:436 257:...` takes 4 from r3c6 and 2 from r5c7.
pub(super) fn remove(mut matrix: Matrix, board: &Span, context: Context<'_>) -> Found {
    let text = context.text;
    let (Some(before), Some(after)) =
        (text[..board.start].strip_suffix(':'), text[board.end..].strip_prefix(':'))
    else {
        return Ok(matrix);
    };
    let technique = before.rsplit([':', '\n']).nth(1).unwrap_or_default();
    let field = after.split([':', '\n', '\r']).next().unwrap_or_default();
    let is_library = technique.bytes().take_while(u8::is_ascii_digit).count() == 4;
    if !is_library || matrix.cells.len() != CLASSIC_CELLS || field.trim().is_empty() {
        return Ok(matrix);
    }
    if !context.reads_marks() {
        matrix.declare().note(REMOVALS_IGNORED);
        return Ok(matrix);
    }
    matrix.declare().note(REMOVALS_APPLIED);
    let mut candidates = vec![Vec::from_iter(1..=CLASSIC_SIDE as u8); CLASSIC_CELLS];
    for span in words(text, board.end + 1..board.end + 1 + field.len(), |c| c == ' ') {
        let entry = &text[span.clone()];
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = entry.as_bytes()
        else {
            let cause =
                format!("a removed candidate is a digit, a row and a column, not {}", quote(entry));
            return Err(Flaw::new(Kind::Value, cause, span));
        };
        let index = usize::from(row - b'1') * CLASSIC_SIDE + usize::from(column - b'1');
        candidates[index].retain(|&candidate| candidate != digit - b'0');
    }
    Ok(allow(matrix, candidates.into_iter().enumerate()))
}

fn allow(mut matrix: Matrix, limits: impl IntoIterator<Item = (usize, Vec<u8>)>) -> Matrix {
    let (side, mut variant) = (matrix.side(), Variant::default());
    for (index, digits) in limits.into_iter().filter(|(_, digits)| digits.len() < side) {
        let allowed = Constraint::new(ConstraintKind::Allowed, [Cell::from_index(index, side)]);
        variant.constraints.push(allowed.with_digits(digits));
    }
    matrix.declare().variant = variant;
    matrix
}
