//! A grid whose empty cells are spaces, so that only its column tells which cell a digit is in.

use super::figure::Figure;
use super::row::{Row, span_of};
use crate::cell::chars::{BAR, is};
use crate::cell::{CLASSIC_SIDE, MAX_SIDE, MIN_SIDE, Mark, Token};
use crate::malformed::{Flaw, Kind};

/// No cells stand further apart.
const WIDEST_PITCH: usize = 5;

/// `None` unless the rows are such a grid.
pub(super) fn read(rows: &[Row], text: &str) -> Option<Result<Figure, Flaw>> {
    let side = rows.len();
    let cells = || rows.iter().flat_map(|row| &row.cells).filter(|cell| cell.is_written());
    let is_a_gap = |cell: &Token| cell.mark.is_empty() || (cell.is_gap() && side <= CLASSIC_SIDE);
    if !(MIN_SIDE..=MAX_SIDE).contains(&side)
        || rows.iter().all(|row| row.width() == side)
        || !text[span_of(rows)].contains(' ')
        || cells().any(is_a_gap)
        || (side > CLASSIC_SIDE && !cells().any(Token::is_large))
        || text[span_of(rows)].contains(['\t', ',', ';', '&'])
    {
        return None;
    }
    // Each line as its characters, where a number of two digits stands in the column of its last.
    let has_numbers = side > CLASSIC_SIDE && !text[span_of(rows)].contains(char::is_alphabetic);
    let is_framed =
        rows.iter().all(|row| text[row.line.clone()].trim_start().starts_with(|c| is(c, BAR)));
    let lines: Vec<Vec<Token>> =
        rows.iter().map(|row| columns_of(row, is_framed, has_numbers, text)).collect();
    let is_bar = |cell: &Token| cell.mark.is(BAR);
    let bars_of =
        |line: &[Token]| (0..line.len()).filter(|&at| is_bar(&line[at])).collect::<Vec<_>>();
    let (bars, length) = (bars_of(&lines[0]), lines.iter().map(Vec::len).max()?);
    let is_used = |at: &usize| {
        lines
            .iter()
            .any(|line| line.get(*at).is_some_and(|cell| cell.is_written() && !is_bar(cell)))
    };
    let used: Vec<usize> = (0..length).filter(is_used).collect();
    if lines.iter().any(|line| bars_of(line) != bars) {
        return None;
    }
    let (columns, is_certain) =
        (1..=WIDEST_PITCH).rev().find_map(|pitch| columns(&bars, &used, side, pitch))?;
    let mut placed = rows.to_vec();
    for (row, line) in placed.iter_mut().zip(&lines) {
        let beyond = Token::new(Mark::NOTHING, row.line.end..row.line.end);
        row.cells = columns.iter().map(|&column| *line.get(column).unwrap_or(&beyond)).collect();
    }
    // Rows that only end early have lost cells, unless bars and spaces keep the places of those.
    let has_a_hole =
        |row: &Row| row.cells.windows(2).any(|two| !two[0].is_written() && two[1].is_written());
    let are_padded = !bars.is_empty() && lines.iter().all(|line| line.len() > columns[side - 1]);
    if !(are_padded || placed.iter().any(has_a_hole)) || (!is_certain && !bars.is_empty()) {
        return None;
    } else if !is_certain {
        let cause = "spaces stand for empty cells, and it is open which column is empty; write `.` for them";
        return Some(Err(Flaw::new(Kind::Ambiguous, cause, span_of(rows))));
    }
    Some(Ok(Figure::of_rows(&placed, text)))
}

/// A token for each column of a row, up to the end of any frame.
fn columns_of(row: &Row, is_framed: bool, has_numbers: bool, text: &str) -> Vec<Token> {
    let line = &text[row.line.clone()];
    let end = if is_framed { line.rfind(|c| is(c, BAR)).unwrap_or(0) } else { line.len() };
    let mut columns: Vec<Token> = Vec::new();
    for (at, c) in line.char_indices().take_while(|(at, _)| *at <= end) {
        let mut span = row.line.start + at..row.line.start + at + c.len_utf8();
        if let Some(tens) = columns
            .last_mut()
            .filter(|tens| has_numbers && c.is_numeric() && tens.mark.number().is_some())
        {
            span.start = tens.span().start;
            *tens = Token::new(Mark::NOTHING, span.start..span.start);
        }
        columns.push(Token::at(text, span));
    }
    columns
}

/// The column of each cell if they can stand `pitch` apart, and whether they can in no other way.
fn columns(
    bars: &[usize],
    used: &[usize],
    side: usize,
    pitch: usize,
) -> Option<(Vec<usize>, bool)> {
    let starts = [0].into_iter().chain(bars.iter().map(|bar| bar + 1));
    let mut boxes: Vec<_> = starts.zip(bars.iter().copied().chain([usize::MAX])).collect();
    let is_framed =
        bars.len() > 2 && used.first()? > &bars[0] && used.last()? < &bars[bars.len() - 1];
    if is_framed {
        boxes = boxes[1..bars.len()].to_vec();
    }
    let (cells, mut columns, mut is_certain) = (side / boxes.len(), Vec::new(), true);
    for (start, end) in boxes {
        let own = |first: usize| (0..cells).map(move |cell| first + cell * pitch);
        let inside = || used.iter().filter(|column| (start..end).contains(column));
        let holds = |&first: &usize| {
            own(first).all(|column| column < end)
                && inside().all(|used| own(first).any(|column| column == *used))
        };
        let places: Vec<usize> = (start..end.min(start + 64)).filter(holds).collect();
        // A box at an open edge stands against its bar.
        let is_open = !bars.is_empty() && !is_framed && (start == 0 || end == usize::MAX);
        let first = *if is_open && start == 0 { places.last() } else { places.first() }?;
        is_certain &= is_open
            || inside().next().is_none()
            || places.len() == 1
                && (!bars.is_empty() || own(first).next_back() == used.last().copied());
        columns.extend(own(first));
    }
    (columns.len() == side).then_some((columns, is_certain))
}
