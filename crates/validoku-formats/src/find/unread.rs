//! Layouts that are not read. Those that could pass for other boards are refused by name.

use super::claim::Claim;
use super::context::Context;
use super::figure::Figure;
use super::line;
use super::row::{Row, span_of};
use crate::cell::chars::{self, DIGIT, LETTER};
use crate::cell::{CLASSIC_SIDE, FEWEST_CLUES, MIN_SIDE, most_common, side_of};
use crate::excerpt::Span;
use crate::malformed::{Flaw, Kind};
use crate::syntax::Value;

const CELLS: &str = "the text has what may be cells, but in no layout that is read";
const TRIPLES: &str = "triples of row, column and value are not read; write the grid";

/// Where `span` has a board on one line, or as many cells as three rows with no long word between.
pub(crate) fn cells(span: Span, context: Context<'_>) -> Option<Flaw> {
    const FEWEST: usize = 3 * CLASSIC_SIDE;
    let ends_word = |c| !chars::is(c, DIGIT | LETTER) && c != '.';
    let (mut start, mut cells) = (0, 0);
    for word in chars::words(context.text, span, ends_word) {
        // Other lengths are those of ordinary numbers.
        let are_cells = matches!(word.len(), 1 | CLASSIC_SIDE | FEWEST..)
            && !context.at(&word).contains(char::is_alphabetic)
            && (word.len() == 1 || context.at(&word).contains(char::is_numeric));
        if cells == 0 || (word.len() > 3 && !are_cells) {
            (start, cells) = (word.start, 0);
        }
        cells += if are_cells { word.len() } else { 0 };
        if cells >= FEWEST || line::word(word, context.under(Claim::Likely)).is_some() {
            return Some(Flaw::new(Kind::Unsupported, CELLS, start..start));
        }
    }
    None
}

pub(super) fn layout(rows: &[Row], context: Context<'_>) -> Option<Flaw> {
    let is_triple = |row: &Row| {
        row.width() == 3
            && row.cells.iter().all(|cell| cell.mark.number().is_some_and(|number| number < 10))
    };
    // Each cell is a little square, with the digits 1 to 3 on its first line and 7 to 9 on its last.
    let has = |row: &Row, digits: &str| context.at(&row.line).contains(|c| digits.contains(c));
    let are_marks = |lines: &[Row]| !has(&lines[0], "456789") && !has(&lines[2], "123456");
    let is_tall = rows.len() == 3 * CLASSIC_SIDE && rows.iter().any(|row| has(row, "9"));
    let cause = if is_tall && rows.chunks(3).all(are_marks) {
        "pencil marks with three lines for each row are not read; write each row on one line"
    } else if context.claim == Claim::Data
        && rows.len() >= FEWEST_CLUES
        && rows.iter().all(is_triple)
    {
        TRIPLES
    } else {
        return rows.iter().find_map(|row| row.flaw.as_deref().cloned());
    };
    Some(Flaw::new(Kind::Unsupported, cause, span_of(rows)))
}

pub(super) fn side_by_side(rows: &[Row], context: Context<'_>) -> Option<Flaw> {
    let (side, width) = (rows.len(), most_common(rows.iter().map(Row::width)));
    if side < MIN_SIDE || width < 2 * side || side_of(width).is_some() {
        return None;
    }
    let mut left = rows.to_vec();
    for row in &mut left {
        row.cells.truncate(side);
    }
    let cause = "boards side by side are not read; put one below the other";
    let left = Figure::of_rows(&left, context.text);
    let is_a_board = left.side().is_some() && left.counts(context.under(Claim::Likely));
    is_a_board.then(|| Flaw::new(Kind::Unsupported, cause, span_of(rows)))
}

/// The refusal of a list that starts with as many triples of digits as a puzzle has clues at least.
pub(crate) fn triples(list: Value<'_>) -> Option<Flaw> {
    let is_a_triple = |item: &Value<'_>| item.members().map(|part| part.span().len()).eq([1; 3]);
    list.items().take_while(is_a_triple).nth(FEWEST_CLUES - 1)?;
    Some(Flaw::new(Kind::Unsupported, TRIPLES, list.span()))
}

/// The refusal of an object with a key for each cell, such as `{"A1": 5, "B3": 7}`.
pub(crate) fn keyed_cells(object: Value<'_>) -> Option<Flaw> {
    let names_a_cell = |key: &str| {
        matches!(key.as_bytes(), [b'A'..=b'I' | b'a'..=b'i', b'1'..=b'9'] | [b'0'..=b'9', b',', b'0'..=b'9'])
            || key.parse::<validoku::Cell>().is_ok()
    };
    let is_keyed =
        object.entries().all(|(key, value)| value.span().len() <= 1 && names_a_cell(key));
    let cause = "an object with a key for each cell is not read; write a list";
    (is_keyed && object.entries().count() >= MIN_SIDE * MIN_SIDE)
        .then(|| Flaw::new(Kind::Unsupported, cause, object.span()))
}
