//! Reads rows as a board, or says why they are only nearly one.

use super::cells::{is_gap, is_pencil_marks};
use super::cut::Part;
use super::{Memory, Row, usual_width};
use crate::alphabet::{Alphabet, MAX_SIDE, MIN_SIDE, read_board};
use crate::context::Context;
use crate::excerpt::{Page, Span};
use crate::malformed::{Kind, Malformed, count};
use crate::record::Record;
use crate::token::{Mark, Token};
use crate::word::wrong_count;

const PENCIL_MARKS: &str = "read as pencil marks: a cell with several digits is empty, and one with a single digit is filled";
const COULD_BE_A_GRID: &str = "each of these lines was read as a small board; if they are the rows of one large board, use --input-format grid";

pub(super) fn read(
    part: &Part<'_>,
    page: &Page<'_>,
    memory: Memory,
    context: &Context,
) -> Vec<Record> {
    match *part {
        Part::Grid(rows) => read_grid(rows, page, memory, context).into_iter().collect(),
        Part::Lines(rows, cells) => {
            let read = |row: &Row| match row.cells.len() {
                found if found == cells => read_board(page, &row.cells, context.symbols()),
                found => {
                    Err(Malformed::new(Kind::Shape, wrong_count(found)).at(page, span_of(row)))
                }
            };
            let mut records: Vec<Record> = rows.iter().map(|row| Record::new(read(row))).collect();
            if rows.len() == cells && !memory.continues && records.iter().all(Record::is_sound) {
                records[0].notes.push(COULD_BE_A_GRID);
            }
            records
        }
    }
}

fn read_grid(rows: &[Row], page: &Page<'_>, memory: Memory, context: &Context) -> Option<Record> {
    let line = page.locate(rows[0].line.start).line;
    if let Some(fault) = rows.iter().find_map(|row| row.fault.clone()) {
        return Some(Record::from(fault).on_line(line));
    }
    let side = usual_width(rows);
    let mut cells: Vec<Token> = rows.iter().flat_map(|row| row.cells.iter().cloned()).collect();
    let has_pencil_marks = side <= 9 && erase_pencil_marks(&mut cells, page.text);
    if !is_nearly_a_board(rows, &cells, memory, context) {
        return None;
    }
    let widths = rows.iter().map(|row| (row.cells.len(), span_of(row)));
    let whole = rows[0].line.start..rows[rows.len() - 1].line.end;
    let board =
        check_shape(page, widths, whole).and_then(|()| read_board(page, &cells, context.symbols()));
    let mut record = Record::new(board).on_line(line);
    record.notes.extend(has_pencil_marks.then_some(PENCIL_MARKS));
    Some(record)
}

fn span_of(row: &Row) -> Span {
    row.cells[0].span.start..row.cells[row.cells.len() - 1].span.end
}

/// Checks that rows of these lengths, which stand at these places, make a square.
pub(crate) fn check_shape(
    page: &Page<'_>,
    rows: impl ExactSizeIterator<Item = (usize, Span)> + Clone,
    whole: Span,
) -> Result<(), Malformed> {
    let height = rows.len();
    let usual = super::cells::most_common(rows.clone().map(|(width, _)| width)).unwrap_or(0);
    let side = if 2 * rows.clone().filter(|(width, _)| *width == height).count() >= height {
        height
    } else {
        usual
    };
    let (cause, span) = match rows.enumerate().find(|(_, (width, _))| *width != side) {
        _ if height == 1 && side > 9 => (wrong_count(side), whole),
        _ if side > MAX_SIDE || (side < MIN_SIDE && side == height) => {
            (format!("a board has {MIN_SIDE} to {MAX_SIDE} cells in a row, not {side}"), whole)
        }
        Some((row, (width, span))) => (
            format!("row {} has {}, but the others have {side}", row + 1, count(width, "cell")),
            span,
        ),
        None if height == side => return Ok(()),
        None => (
            format!(
                "found {} of {}, but a board is square",
                count(height, "row"),
                count(side, "cell")
            ),
            whole,
        ),
    };
    Err(Malformed::new(Kind::Shape, cause).at(page, span))
}

/// Empties the cells that list candidates, if the grid as a whole looks like pencil marks.
fn erase_pencil_marks(cells: &mut [Token], text: &str) -> bool {
    let lists_candidates = |cell: &Token| is_pencil_marks(&text[cell.span.clone()]);
    let lists = cells.iter().filter(|cell| lists_candidates(cell)).count();
    // Among empty marks, a few such cells are more likely slips of the hand.
    let several = if cells.iter().any(is_gap) { 6 } else { 2 };
    if lists >= several {
        cells
            .iter_mut()
            .filter(|cell| lists_candidates(cell))
            .for_each(|cell| cell.mark = Mark::Nothing);
    }
    lists >= several
}

/// Whether a row on its own is what is left of a board, and not a number in a title.
fn is_cut_line(cells: &[Token], memory: Memory) -> bool {
    let marks = cells.iter().filter(|cell| cell.mark.is_empty()).count();
    let is_small_board = cells.len() >= 12 && Alphabet::STANDARD.misfits(cells, 5) == 0;
    let is_like_the_last = memory.side >= 6 && cells.len() >= memory.side;
    let is_compact = cells.windows(2).all(|pair| pair[0].span.end == pair[1].span.start);
    let has_values = cells.iter().any(|cell| !is_gap(cell));
    (is_compact && has_values && (marks >= 3 || is_small_board))
        || (is_like_the_last && (is_compact || cells.len() == memory.side))
}

/// Whether the rows are close enough to a board that to skip them would hide a fault.
fn is_nearly_a_board(rows: &[Row], cells: &[Token], memory: Memory, context: &Context) -> bool {
    let side = usual_width(rows);
    let even = rows.iter().filter(|row| row.cells.len().abs_diff(side) <= 1).count();
    let misfits = Alphabet::choose(cells, side, context.symbols())
        .misfits(cells, side.max(rows.len().min(9)).min(MAX_SIDE));
    let has_digits = cells.iter().any(|cell| is_gap(cell) || cell.mark.number().is_some());
    let is_written = cells.iter().any(|cell| !cell.span.is_empty());
    let is_about_square = rows.len().abs_diff(side) <= 1;
    let is_expected = side == 9 || side == memory.side;
    let has_enough_rows = match rows.len() {
        _ if !has_digits || !is_written => is_about_square,
        1 => !context.free_text && is_cut_line(cells, memory),
        2 => !context.free_text && is_expected,
        height => is_expected || 2 * height > side,
    };
    let has_the_values =
        5 * misfits <= cells.len() || (rows.len() == side && side >= 6 && has_digits);
    (MIN_SIDE..=2 * MAX_SIDE).contains(&side)
        && 2 * even > rows.len()
        && has_enough_rows
        && has_the_values
}
