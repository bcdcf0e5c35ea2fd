//! A list as a board: of cells, of rows of cells, or of rows as strings.

use super::syntax::{Node, Value};
use crate::alphabet::{Alphabet, read_board, side_of};
use crate::columns::Look;
use crate::context::Context;
use crate::excerpt::Page;
use crate::grid::cells::{Shape, is_gap, most_common};
use crate::grid::check_shape;
use crate::malformed::{Kind, Malformed, quote};
use crate::options::Format;
use crate::record::Board;
use crate::token::{Mark, Token, characters};
use crate::word::wrong_count;

/// The most rows, or cells in a row, that are still nearly a board.
const LONGEST: usize = 40;

/// The given in a cell, which may be an object such as `{"value": 5, "fixed": false}`.
pub(super) fn cell(node: &Node, text: &str) -> Token {
    let with = |mark| Token { mark, span: node.span.clone() };
    let get = |keys: &[&str]| {
        keys.iter().find_map(|key| node.get(key, text)).filter(|value| value.is_word())
    };
    let is = |value: &Node, word: &str| text[value.span.clone()].eq_ignore_ascii_case(word);
    match &node.value {
        Value::Word => Token::new(text, node.span.clone()),
        Value::List(_) => with(Mark::Other),
        Value::Object(entries) => {
            match (get(&["given", "fixed", "isGiven", "isFixed"]), get(&["value", "digit"])) {
                (Some(flag), _) if is(flag, "false") => with(Mark::Nothing),
                (Some(given), _) if !is(given, "true") => cell(given, text),
                (_, Some(value)) => cell(value, text),
                _ if entries.is_empty() || node.get("style", text).is_some() => with(Mark::Nothing),
                _ => with(Mark::Other),
            }
        }
    }
}

fn cells(items: &[Node], text: &str) -> Vec<Token> {
    items.iter().map(|item| cell(item, text)).collect()
}

/// Whether at least three in four tokens could be cells of some board.
fn are_cells(tokens: &[Token]) -> bool {
    let is_cell = |token: &&Token| {
        matches!(token.mark, Mark::Nothing | Mark::Symbol(_) | Mark::Number(..=36))
    };
    4 * tokens.iter().filter(is_cell).count() >= 3 * tokens.len()
}

/// The cells of `node`, if it is a row of a board of about this side.
fn row(node: &Node, side: usize, text: &str, context: &Context) -> Option<Vec<Token>> {
    if !node.is_word() {
        return (1..=LONGEST).contains(&node.items().len()).then(|| cells(node.items(), text));
    }
    let word = &text[node.span.clone()];
    if word.len() == side && word.contains(' ') && !word.contains(['.', '0']) {
        let as_gap = |token: Token| {
            if token.mark == Mark::Symbol(' ') {
                Token { mark: Mark::Nothing, ..token }
            } else {
                token
            }
        };
        return Some(characters(text, node.span.clone()).map(as_gap).collect());
    }
    match (3..200).contains(&word.len()).then(|| Shape::of(text, node.span.clone(), context))? {
        Shape::Cells(cells) | Shape::Marks(cells) if (3..=LONGEST).contains(&cells.len()) => {
            Some(cells)
        }
        _ => None,
    }
}

/// The rows of a list, if most of its items are rows.
fn rows(items: &[Node], text: &str, context: &Context) -> Option<Vec<Option<Vec<Token>>>> {
    let rows: Vec<_> =
        items.iter().take(LONGEST + 1).map(|item| row(item, items.len(), text, context)).collect();
    (items.len() <= LONGEST && 2 * rows.iter().flatten().count() > items.len()).then_some(rows)
}

/// Whether the list is a board, or nearly one.
pub(super) fn look(items: &[Node], text: &str, context: &Context) -> Look {
    let board =
        |cells: &[Token]| Look::Board { cells: cells.len(), is_full: !cells.iter().any(is_gap) };
    let Some(rows) = rows(items, text, context) else {
        let off_square = items.len().abs_diff((items.len() + 2).isqrt().pow(2));
        let is_near = (items.len() >= 15 && off_square <= 1) || (60..=650).contains(&items.len());
        let cells = is_near.then(|| cells(&items[..items.len().min(700)], text));
        return cells.filter(|cells| are_cells(cells)).map_or(Look::Other, |cells| board(&cells));
    };
    let width = most_common(rows.iter().flatten().map(Vec::len)).unwrap_or(0);
    let is_about_square = items.len().abs_diff(width) <= 1;
    let are_boards = side_of(width).is_some_and(|side| {
        let fits = |row: &&Vec<Token>| {
            Alphabet::choose(row, side, context.symbols()).misfits(row, side) == 0
        };
        let fitting = rows.iter().flatten().filter(fits).count();
        let are_rows =
            context.options.format == Format::Grid || !items[0].is_word() || fitting < items.len();
        if is_about_square && width <= 25 { !are_rows } else { 2 * fitting >= items.len() }
    });
    let cells: Vec<Token> = rows.into_iter().flatten().flatten().collect();
    let is_near = items.len() > 2 && (is_about_square || [9, 16, 25].contains(&width));
    if width >= 4 && is_near && !are_boards && are_cells(&cells) {
        board(&cells)
    } else {
        Look::Other
    }
}

/// Reads a list that should be a board.
pub(super) fn read(node: &Node, page: &Page<'_>, context: &Context) -> Result<Board, Malformed> {
    let (items, text) = (node.items(), page.text);
    let Some(rows) = rows(items, text, context) else {
        return match side_of(items.len()) {
            Some(_) => read_board(page, &cells(items, text), context.symbols()),
            None => {
                Err(Malformed::new(Kind::Shape, wrong_count(items.len()))
                    .at(page, node.span.clone()))
            }
        };
    };
    if let Some(index) = rows.iter().position(Option::is_none) {
        let span = items[index].span.clone();
        let cause =
            format!("row {} is {}, and not a list of cells", index + 1, quote(&text[span.clone()]));
        return Err(Malformed::new(Kind::Shape, cause).at(page, span));
    }
    let widths = rows
        .iter()
        .zip(items)
        .map(|(row, item)| (row.as_ref().map_or(0, Vec::len), item.span.clone()));
    check_shape(page, widths, node.span.clone())?;
    read_board(page, &rows.into_iter().flatten().flatten().collect::<Vec<_>>(), context.symbols())
}
