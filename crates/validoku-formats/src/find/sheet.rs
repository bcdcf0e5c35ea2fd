//! Boards in a sheet, where an empty cell looks like the padding around it.
//!
//! A board is as large as the longer dimension of the cells that are used. If the shorter leaves it
//! more than one place to be, it is ambiguous.

use std::ops::Range;

use super::claim::Claim;
use super::cut::Cutter;
use super::figure::Figure;
use super::margins::count_up;
use super::row::{Row, span_of};
use super::unread;
use crate::cell::{CLASSIC_SIDE, MIN_SIDE, Mark, Token, box_height};
use crate::malformed::{Flaw, Kind};

/// Only a board of one of these sides may have an empty edge.
const USUAL_SIDES: [usize; 6] = [4, 6, 9, 12, 16, 25];

pub(super) fn cut(rows: &mut [Row], cutter: &mut Cutter<'_>) {
    let (context, text) = (cutter.context, cutter.context.text);
    let rows = without_labels(rows, text);
    let Some((used, columns)) = used_cells(rows) else { return };
    if !cutter.is_open_ended && rows.iter().any(|row| row.width() != rows[0].width()) {
        return cutter.board(Figure::of_rows(&rows[used], text));
    }
    // Words above a board that lacks a row may be that row, or the empty one may come after them.
    let lacks_rows = cutter.is_open_ended && cutter.has_titles && used.len() < columns.len();
    if !lacks_rows && let Some(places) = places(rows, &used, &columns, cutter.is_open_ended) {
        for (top, left, side) in places {
            cutter.board(Figure::of_rows(&crop(rows, top..top + side, left..left + side), text));
        }
        return;
    }
    let (height, width, rows) = (used.len(), columns.len(), crop(rows, used, columns));
    let figure = Figure::of_rows(&rows, text);
    if let Some(flaw) = unread::side_by_side(&rows, context) {
        cutter.refuse(flaw);
    } else if figure.counts(context.under(Claim::Data)) {
        let cause = format!(
            "the cells span {height} rows and {width} columns, which leaves it open where the board is; \
             remove the empty rows and columns that are no part of it, or write 0 in its corners"
        );
        cutter.refuse(Flaw::new(Kind::Ambiguous, cause, span_of(&rows)));
    } else if !cutter.is_open_ended {
        // A workbook cannot be cut short, so a few numbers in it are no piece of a board.
        cutter.board(figure);
    }
}

/// The top, the left and the side of each board, if all are certain.
fn places(
    rows: &[Row],
    used: &Range<usize>,
    columns: &Range<usize>,
    is_open_ended: bool,
) -> Option<Vec<(usize, usize, usize)>> {
    let width = rows.iter().map(Row::width).max()?;
    // Boards below each other are as wide as the used columns.
    let is_one = used.len() < 2 * columns.len();
    let side = if is_one { used.len().max(columns.len()) } else { columns.len() };
    if rows.len() == width
        && (width == side || width == CLASSIC_SIDE || !matches!(side, 4 | 6))
        && USUAL_SIDES.contains(&width)
    {
        return Some(vec![(0, 0, width)]);
    }
    // An 11x11 with no value above 9 is a 9x9 with empty rows between its bands.
    let needs_its_side = (MIN_SIDE..=CLASSIC_SIDE).contains(&side)
        || rows.iter().any(|row| row.cells.iter().any(Token::is_large));
    let is_filled_out = used.len().is_multiple_of(side)
        && columns.len() == side
        && needs_its_side
        && (width == side || box_height(side).is_some());
    // Four rows of six fields may as well be what is left of a 6x6.
    let may_be_larger =
        !is_open_ended && matches!((side, width), (4, 6) | (4 | 6, 9)) && rows.len() < width;
    if may_be_larger || (!USUAL_SIDES.contains(&side) && !is_filled_out) {
        return None;
    }
    let (bottom, right) =
        if is_open_ended { (usize::MAX, usize::MAX) } else { (rows.len(), width) };
    let next_used = |from: usize| (from..rows.len()).find(|&at| !rows[at].is_vacant());
    let (mut places, mut top) = (Vec::new(), 0);
    while let Some(first) = next_used(top) {
        let end = first + used_cells(&rows[first..rows.len().min(first + side)])?.0.end;
        top = only_place(first..end, top..next_used(end).unwrap_or(bottom), side)?;
        places.push((top, only_place(columns.clone(), 0..right, side)?, side));
        top += side;
    }
    Some(places)
}

/// Where `side` rows or columns start that lie within `room` and take in those that are `used`.
fn only_place(used: Range<usize>, room: Range<usize>, side: usize) -> Option<usize> {
    let earliest = used.end.saturating_sub(side).max(room.start);
    (earliest == used.start.min(room.end.checked_sub(side)?)).then_some(earliest)
}

/// The rows and the columns from the first that has anything to the last.
fn used_cells(rows: &[Row]) -> Option<(Range<usize>, Range<usize>)> {
    let top = rows.iter().position(|row| !row.is_vacant())?;
    let bottom = rows.iter().rposition(|row| !row.is_vacant())?;
    let left = rows.iter().filter_map(|row| row.cells.iter().position(Token::is_written)).min()?;
    let right =
        rows.iter().filter_map(|row| row.cells.iter().rposition(Token::is_written)).max()?;
    Some((top..bottom + 1, left..right + 1))
}

/// A part of the sheet. Any cells that it does not reach are empty.
fn crop(rows: &[Row], wanted: Range<usize>, columns: Range<usize>) -> Vec<Row> {
    let end = span_of(rows).end;
    let cropped = |at: usize| {
        let (line, cells) =
            rows.get(at).map_or((end..end, &[][..]), |row| (row.line.clone(), &row.cells));
        let unwritten = Token::new(Mark::NOTHING, line.end..line.end);
        let cells = columns.clone().map(|column| *cells.get(column).unwrap_or(&unwritten));
        Row { cells: cells.collect(), line, ..Row::default() }
    };
    wanted.map(cropped).collect()
}

/// Whether a column has the labels of the rows.
fn count_down(rows: &[Row], column: usize, text: &str) -> bool {
    count_up(rows.iter().map(|row| row.cells.get(column).map_or("", |cell| &text[cell.span()])))
}

/// Drops a row of column labels with all above it, and a column of row labels with all to its left.
fn without_labels<'a>(mut rows: &'a mut [Row], text: &str) -> &'a mut [Row] {
    let Some((used, columns)) = used_cells(rows) else { return rows };
    let written = rows[used.start].cells.iter().filter(|cell| cell.is_written());
    let labels: Vec<&str> = written.map(|cell| &text[cell.span()]).collect();
    // `1 2 3 4` is a row of the board, unless there is a square without it.
    let below = &rows[used.start + 1..used.end];
    let is_square = below.len() == labels.len()
        && (columns.len() == labels.len() || count_down(below, columns.start, text));
    let is_spare = is_square || (labels[0] == "0" && labels.len() <= CLASSIC_SIDE);
    if labels.len() >= MIN_SIDE && is_spare && count_up(labels.iter().copied()) {
        rows = &mut rows[used.start + 1..];
    } else if rows[0].is_vacant() && rows[1].follows_rule {
        // Markdown needs a header, if only an empty one.
        rows = &mut rows[1..];
    }
    let Some((used, columns)) = used_cells(rows) else { return rows };
    if used.len() >= MIN_SIDE
        && rows[used.start].width() > columns.start + used.len()
        && columns.len() != used.len()
        && count_down(&rows[used.clone()], columns.start, text)
    {
        rows = &mut rows[used];
        for row in &mut *rows {
            row.cells.drain(..=columns.start);
        }
    }
    rows
}
