//! A list as a board: of cells, or of rows, which are lists of cells or strings.

use super::claim::Claim;
use super::context::Context;
use super::figure::Figure;
use super::finding::Found;
use super::margins::count_up;
use super::row::{Row, label_length};
use crate::cell::{
    CLASSIC_CELLS, CLASSIC_SIDE, LONGEST_ROW, MAX_SIDE, Mark, Token, characters, side_of,
};
use crate::options::Format;
use crate::syntax::{NodeKind, Value};

/// No longer list is made into cells.
pub(super) const MOST_CELLS: usize = 2 * MAX_SIDE * MAX_SIDE;
/// Where an object has the value of its cell. The last is the text of an element.
const VALUE_KEYS: &[&str] = &["value", "val", "digit", "number", "num", "given", "cell", ""];
/// Keys that are false for a player's entry.
const GIVEN_KEYS: &[&str] = &["fixed", "given", "isGiven", "is_given", "isFixed"];
/// Keys that say where a cell is.
const PLACE_KEYS: &[&str] =
    &["row", "r", "col", "column", "c", "x", "y", "index", "position", "cell"];

/// The board that `list` is, if it counts as one under this claim.
pub(crate) fn read(list: Value<'_>, context: Context<'_>) -> Option<Found> {
    let figure = figure(list, context)?;
    let lacks_values = first_cell(list).is_some_and(Value::is_object)
        && figure.cells.iter().all(|cell| cell.mark == Mark::OTHER || !cell.is_written())
        && figure.cells.iter().any(Token::is_written);
    let is_classic = figure.cells.len() == CLASSIC_CELLS && context.claim > Claim::None;
    ((lacks_values && is_classic) || figure.counts(context)).then(|| figure.read(context))
}

fn first_cell(rows: Value<'_>) -> Option<Value<'_>> {
    rows.items().next()?.items().next()
}

/// The cells of a list, unless its items are neither cells nor rows.
pub(super) fn figure(list: Value<'_>, context: Context<'_>) -> Option<Figure> {
    if !list.is_list() && !has_rows_as_keys(list) {
        return None;
    }
    let (mut height, mut flat) = (0, 0);
    for item in list.members().take(MOST_CELLS + 1) {
        height += 1;
        flat += usize::from(!item.is_list() && is_a_cell(item));
    }
    if !(3..=MOST_CELLS).contains(&height) {
        return None;
    } else if 2 * flat > height && list.is_list() {
        let cells = list.items().map(cell).collect();
        return are_in_order(list.items(), height, true)
            .then(|| Figure::new(cells, list.span(), list.text));
    }
    let (mut cells, mut rows) =
        (Vec::with_capacity(height.min(MAX_SIDE).pow(2)), Vec::with_capacity(height));
    for item in list.members() {
        let start = cells.len();
        add_row(item, height, &mut cells, context)?;
        rows.push((item.span(), cells.len() - start));
    }
    let figure = Figure { rows, ..Figure::new(cells, list.span(), list.text) };
    // Rows of 16, 25 or 81 cells may each be a board.
    let width = figure.width();
    let is_a_board = |cells: &[Token]| {
        Figure::new(cells.to_vec(), list.span(), list.text).counts(context.under(Claim::Data))
    };
    let others = || figure.cells.chunks(width).filter(|cells| !is_a_board(cells)).take(2).count();
    let are_boards = match side_of(width) {
        None => width > MAX_SIDE && width != height,
        Some(_) if context.format() == Format::Grid => false,
        Some(_) if width != height => width > MAX_SIDE || others() <= 1,
        Some(_) => (width > MAX_SIDE || list.items().any(Value::is_word)) && others() == 0,
    };
    let is_out_of_order = first_cell(list).is_some_and(Value::is_object)
        && !are_in_order(list.items().flat_map(Value::items), figure.cells.len(), false);
    if are_boards || is_out_of_order { None } else { Some(figure) }
}

/// Whether it is an object with the keys `row1`, `row2` and so on.
pub(crate) fn has_rows_as_keys(object: Value<'_>) -> bool {
    let keys = || object.entries().map(|(key, _)| key);
    keys().all(|key| label_length(key) == key.len())
        && count_up(keys().map(|key| key.trim_start_matches(|c: char| !c.is_numeric())))
}

/// Adds the cells of a row. `None` if it is something else, such as a board.
fn add_row(
    mut row: Value<'_>,
    height: usize,
    cells: &mut Vec<Token>,
    context: Context<'_>,
) -> Option<()> {
    if row.is_object() && row.raw().starts_with('<') {
        // An element of XML has its content after its attributes.
        row = row.members().last()?;
    } else if row.is_object() {
        return None;
    }
    if row.is_list() && row.inside().len() <= MAX_SIDE {
        // Most rows are lone digits, which need no closer look.
        let (start, bytes, mut are_lone) = (cells.len(), row.text.as_bytes(), true);
        cells.extend(row.inner_spans().map(|span| {
            let byte = bytes.get(span.start).copied().unwrap_or(0);
            are_lone &= (span.end == span.start + 1) & matches!(byte, b'-'..=b'9');
            Token::new(Mark::of_char(byte.into()), span)
        }));
        if are_lone {
            return Some(());
        }
        cells.truncate(start);
    }
    for (nth, item) in row.items().enumerate() {
        // An array of 9x9x1 has each cell in a list of its own.
        let item =
            if item.is_list() && item.inside().len() == 1 { item.items().next()? } else { item };
        if item.is_list() || nth >= LONGEST_ROW || !row.is_list() {
            return None;
        }
        cells.push(cell(item));
    }
    if row.is_word() && Mark::of(row.raw()) != Mark::NOTHING {
        let decoded = row.decoded();
        let text = decoded.text.trim_matches(['\r', '\n']);
        let own = match text.len() {
            // Its spaces are empty cells.
            length
                if (length == height || (length == CLASSIC_SIDE && text.contains("  ")))
                    && decoded.text.bytes().all(|byte| b" 123456789".contains(&byte)) =>
            {
                characters(&decoded.text, 0..length)
            }
            0..=80 => {
                Row::of_line(0..decoded.text.len(), Context { text: &decoded.text, ..context })
                    .filter(|row| !row.has_lead)?
                    .cells_for(|width| width == height)
                    .to_vec()
            }
            _ => return None,
        };
        cells.extend(own.iter().map(|cell| Token::new(cell.mark, decoded.origin(cell.span()))));
    }
    Some(())
}

#[inline]
fn is_a_cell(item: Value<'_>) -> bool {
    if item.is_object() {
        return item
            .get_any(VALUE_KEYS)
            .is_some_and(|value| value.span().len() <= "null".len() && is_a_cell(value));
    }
    item.is_word()
        && (item.span().len() <= 2 || cell(item).mark.is_short() || item.raw().ends_with(".0"))
}

/// The cell that a word or an object is. A player's entry is an empty one.
#[inline]
pub(crate) fn cell(item: Value<'_>) -> Token {
    let span = item.span();
    match (item.kind(), &item.text.as_bytes()[span.clone()]) {
        (NodeKind::Word(_), [b'\\' | b'&', ..]) => {
            Token::new(Mark::of(item.decoded().text.trim()), span)
        }
        (NodeKind::Word(_), _) => Token::at(item.text, span),
        (NodeKind::Object, _) => {
            let is_entry = item
                .get_any(GIVEN_KEYS)
                .is_some_and(|flag| flag.raw().eq_ignore_ascii_case("false"));
            match item.get_any(VALUE_KEYS) {
                Some(value) if !is_entry => cell(value),
                None if !is_entry && item.entries().any(|(key, _)| key != "style") => {
                    Token::new(Mark::OTHER, span)
                }
                _ => Token::new(Mark::NOTHING, span.start..span.start),
            }
        }
        _ => Token::new(Mark::OTHER, span),
    }
}

/// Whether cells that say where they are stand in reading order. Others are moves or triples.
/// Only nested lists show that `x` is the row.
fn are_in_order<'a>(
    cells: impl Iterator<Item = Value<'a>> + Clone,
    count: usize,
    is_flat: bool,
) -> bool {
    let Some(first) = cells.clone().next().filter(|first| first.get_any(&["value", ""]).is_some())
    else {
        return true;
    };
    let side = count.isqrt();
    PLACE_KEYS.iter().filter(|key| first.get(key).is_some()).all(|key| {
        let numbers = || cells.clone().map(|cell| cell.get(key)?.raw().parse::<usize>().ok());
        let Some(Some(base)) = numbers().next() else { return false };
        let follow = |place: &dyn Fn(usize) -> usize| {
            numbers().enumerate().all(|(at, own)| own == base.checked_add(place(at)))
        };
        follow(&|at| at)
            || (follow(&|at| at / side) && !key.starts_with('c') && !(is_flat && *key == "x"))
            || (follow(&|at| at % side) && !key.starts_with('r'))
    })
}
