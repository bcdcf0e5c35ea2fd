//! The formats of particular programs, which say for themselves where their board is.

use super::context::Context;
use super::finding::{Find, Found, Matrix, Standing, relocate};
use super::stated::{self, refuse};
use super::{list, notation, value};
use crate::cell::chars::pieces;
use crate::cell::{CLASSIC_CELLS, Mark, Token};
use crate::malformed::{Flaw, Kind, quote};
use crate::syntax::Value;

/// The styles of an ipuz cell that are rules, or draw something that may be one.
const RULING_STYLES: &[&str] =
    &["lessthan", "greaterthan", "equal", "barred", "dotted", "dashed", "shapebg", "divided"];

/// The record of an object in one of these formats.
pub(crate) fn read(object: Value<'_>, context: Context<'_>) -> Option<Find> {
    let record = |board| Find::new(object.span(), board, Standing::Row);
    for (key, value) in object.entries() {
        let is_placed = |cell: Value<'_>| cell.get("position").and(cell.get("fixed")).is_some();
        let board = match key {
            "kind" if value.raw().contains("ipuz.org") => {
                let boards = ipuz(object, value, context);
                let (board, solution) = boards.unwrap_or_else(|flaw| (Err(flaw), None));
                return Some(Find { solution, ..record(board) });
            }
            "grid" | "formatVersion" if notation::is_a_file(object) => {
                notation::file(object, context)
            }
            "cells" if value.items().next().is_some_and(is_placed) => gnome_sudoku(value),
            "data" | "cells_data" if value.is_word() && value.raw().matches('|').count() > 162 => {
                let decoded = value.decoded();
                relocate(opensudoku(&decoded.text), &|span| decoded.origin(span))
            }
            _ => continue,
        };
        return Some(record(board));
    }
    None
}

fn ipuz(
    object: Value<'_>,
    kind: Value<'_>,
    context: Context<'_>,
) -> Result<(Found, Option<Found>), Flaw> {
    for kind in kind.items().chain(kind.is_word().then_some(kind)) {
        let address = kind.decoded().text;
        let address = address.split('#').next().unwrap_or_default();
        if address.contains("ipuz.org") && !address.ends_with("ipuz.org/sudoku") {
            let name = quote(kind.raw().rsplit('/').next().unwrap_or_default());
            let cause = format!("the ipuz kind is {name}, not a plain sudoku");
            return Err(Flaw::new(Kind::Unsupported, cause, kind.span()));
        }
    }
    if let Some(boxes) = object.get("boxes").filter(|boxes| boxes.raw() == "false") {
        return Err(refuse("no boxes", boxes.span()));
    } else if let Some(refusal) = stated::of_object(object, context) {
        return Err(refusal);
    }
    let missing = || Flaw::new(Kind::Shape, "the ipuz has no `puzzle`", kind.span());
    let puzzle = object.get("puzzle").ok_or_else(missing)?;
    let styles = object.get("styles");
    for style in puzzle
        .items()
        .flat_map(Value::items)
        .take(list::MOST_CELLS)
        .filter_map(|cell| cell.get("style"))
    {
        let style = styles.and_then(|styles| styles.get(style.raw())).unwrap_or(style);
        if let Some((key, value)) = style.entries().find(|(key, _)| RULING_STYLES.contains(key)) {
            return Err(refuse(&format!("a cell with the style {}", quote(key)), value.span()));
        }
    }
    let empty = object.get("empty").map(Value::raw);
    let read = |list| {
        let mut matrix = value::board(list, context)?;
        for cell in &mut matrix.cells {
            if Some(&object.text[cell.span()]) == empty {
                cell.mark = Mark::NOTHING;
            }
        }
        let symbols = object
            .get("charset")
            .and_then(|charset| charset.decoded().text.parse().ok().map(Box::new));
        Ok(Matrix { symbols, ..matrix })
    };
    Ok((read(puzzle), object.get("solution").filter(|solution| !solution.is_word()).map(read)))
}

/// A saved game of OpenSudoku: a line with the version, and then for each cell its value, its one
/// or two sets of notes and whether it is editable, with bars after each. Givens are not editable.
fn opensudoku(text: &str) -> Found {
    let start = text
        .strip_prefix("version: ")
        .map_or(0, |rest| text.len() - rest.trim_start_matches(char::is_numeric).len());
    // The program's own reader passes over empty fields.
    let fields = pieces(text, start..text.len(), |c| c == '|').map(|span| Token::at(text, span));
    let fields: Vec<Token> = fields.filter(Token::is_written).take(5 * CLASSIC_CELLS).collect();
    let given = |cell: &[Token]| match cell[cell.len() - 1].mark.number() {
        Some(0) => Some(cell[0]),
        Some(1) => Some(Token { mark: Mark::NOTHING, ..cell[0] }),
        _ => None,
    };
    let per_cell = [3, 4].into_iter().find(|per_cell| per_cell * CLASSIC_CELLS == fields.len());
    let cells = per_cell.and_then(|per_cell| fields.chunks(per_cell).map(given).collect());
    let flaw = || Flaw::new(Kind::Shape, "the saved game does not have 81 cells", 0..text.len());
    cells.map(Matrix::new).ok_or_else(flaw)
}

/// A saved game of gnome-sudoku, which is always 9x9, and lists the cells that have anything.
fn gnome_sudoku(list: Value<'_>) -> Found {
    let mut cells = vec![None; CLASSIC_CELLS];
    for cell in list.items() {
        let position = cell.get("position").into_iter().flat_map(Value::items);
        match position.map(|number| number.raw().parse().ok()).collect::<Vec<Option<usize>>>()[..] {
            [Some(row @ 0..9), Some(column @ 0..9)] if cells[row * 9 + column].is_none() => {
                cells[row * 9 + column] = Some(list::cell(cell));
            }
            _ => {
                return Err(Flaw::new(
                    Kind::Value,
                    "the position is off the board, or is taken",
                    cell.span(),
                ));
            }
        }
    }
    let empty = Token::new(Mark::NOTHING, list.span().start..list.span().start);
    Ok(Matrix::new(cells.into_iter().map(|cell| cell.unwrap_or(empty)).collect()))
}
