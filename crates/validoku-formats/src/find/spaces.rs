//! A grid whose empty cells are spaces, so that only its column tells which cell a digit is in.

use super::figure::Figure;
use super::row::{Row, span_of};
use crate::cell::chars::{BAR, is};
use crate::cell::{CLASSIC_SIDE, MAX_SIDE, MIN_SIDE, Mark, Token, box_height};
use crate::malformed::{Flaw, Kind};

/// `None` unless the rows are such a grid.
pub(super) fn read(rows: &[Row], text: &str) -> Option<Result<Figure, Flaw>> {
    let (side, all) = (rows.len(), &text[span_of(rows)]);
    let cells = || rows.iter().flat_map(|row| &row.cells).filter(|cell| cell.is_written());
    let is_a_gap = |cell: &Token| cell.mark.is_empty() || (cell.is_gap() && side <= CLASSIC_SIDE);
    if !(MIN_SIDE..=MAX_SIDE).contains(&side)
        || rows.iter().all(|row| row.width() == side)
        || cells().any(is_a_gap)
        || (side > CLASSIC_SIDE && !cells().any(Token::is_large))
        || all.contains(['\t', ',', ';', '&'])
    {
        return None;
    }
    let has_numbers = side > CLASSIC_SIDE && !all.contains(char::is_alphabetic);
    let mut lines: Vec<Vec<Token>> =
        rows.iter().map(|row| columns(row, has_numbers, text)).collect();
    if rows.iter().all(|row| text[row.line.clone()].trim_start().starts_with(|c| is(c, BAR))) {
        // What stands beside a frame is no cell.
        for line in &mut lines {
            line.truncate(line.iter().rposition(|cell| cell.mark.is(BAR))? + 1);
        }
    }
    let is_bar = |line: &[Token], at: usize| line.get(at).is_some_and(|cell| cell.mark.is(BAR));
    let (mut bars, mut used) = (Vec::new(), Vec::new());
    for at in 0..lines.iter().map(Vec::len).max()? {
        match lines.iter().filter(|line| is_bar(line, at)).count() {
            0 if lines.iter().any(|line| line.get(at).is_some_and(Token::is_written)) => {
                used.push(at)
            }
            0 => {}
            count if count == side => bars.push(at),
            _ => return None,
        }
    }
    // Rows that only end early have lost cells, unless bars keep the places of those.
    let has_a_hole = |line: &Vec<Token>| {
        used.iter().any(|&at| line.get(at).is_some_and(|cell| !cell.is_written()))
    };
    if !lines.iter().any(has_a_hole) {
        return None;
    }
    if !bars.is_empty() {
        box_height(side)?;
    }
    let places = with_empty_columns(&used, &bars, side)?;
    if places.len() + 1 == side && bars.is_empty() {
        let cause = "spaces stand for empty cells, and it is open which column is empty; write `.` for them";
        return Some(Err(Flaw::new(Kind::Ambiguous, cause, span_of(rows))));
    }
    let mut placed = rows.to_vec();
    for (row, line) in placed.iter_mut().zip(&lines) {
        let beyond = Token::new(Mark::NOTHING, row.line.end..row.line.end);
        row.cells = places.iter().map(|&at| *line.get(at).unwrap_or(&beyond)).collect();
    }
    (places.len() == side).then(|| Ok(Figure::of_rows(&placed, text)))
}

/// A token for each column of a row. A number of two digits stands in the column of its last.
fn columns(row: &Row, has_numbers: bool, text: &str) -> Vec<Token> {
    let mut columns: Vec<Token> = Vec::new();
    for (at, c) in text[row.line.clone()].char_indices() {
        let mut span = row.line.start + at..row.line.start + at + c.len_utf8();
        if let Some(tens) = columns.last_mut()
            && has_numbers
            && c.is_numeric()
            && tens.mark.number().is_some()
        {
            span.start = tens.span().start;
            *tens = Token::new(Mark::NOTHING, span.start..span.start);
        }
        columns.push(Token::at(text, span));
    }
    columns
}

/// The columns that are used, and those that lie evenly between them or at their place in another box.
fn with_empty_columns(used: &[usize], bars: &[usize], side: usize) -> Option<Vec<usize>> {
    let (first, last) = (*used.first()?, *used.last()?);
    let (all, period) = match *bars {
        _ if used.len() >= side => return Some(used.to_vec()),
        [] => (first..last + 1, used.windows(2).map(|two| two[1] - two[0]).min()?),
        [only] => (
            0..2 * only + 1,
            only + 1
                + usize::from(!used.contains(&(only + 1)) && !used.contains(&only.wrapping_sub(1))),
        ),
        [left, next, ..] => {
            let (right, width) = (bars[bars.len() - 1], next - left);
            (if left < first { left..right } else { 0..right + width }, width)
        }
    };
    Some(all.filter(|at| used.iter().any(|own| own % period == at % period)).collect())
}
