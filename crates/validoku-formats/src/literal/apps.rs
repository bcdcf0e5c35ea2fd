//! The JSON formats of particular programs: ipuz and gnome-sudoku.

use super::list;
use super::syntax::Node;
use crate::alphabet::read_board;
use crate::context::Context;
use crate::excerpt::Page;
use crate::layout::{CELLS, SIDE};
use crate::malformed::{Kind, Malformed, quote};
use crate::record::Record;
use crate::token::{Mark, Token};
use crate::variant;

/// The record of an object in one of these formats.
pub(super) fn read(object: &Node, page: &Page<'_>, context: &Context) -> Option<Record> {
    let get = |key| object.get(key, page.text);
    let is_ipuz = |node: &&Node| page.text[node.span.clone()].contains("ipuz.org");
    if let Some(kind) = get("kind").filter(is_ipuz) {
        return Some(ipuz(object, kind, page, context).unwrap_or_else(Record::from));
    }
    let cells = get("cells")?;
    let is_save =
        cells.items().first().is_some_and(|cell| cell.get("position", page.text).is_some());
    is_save.then(|| {
        Record::new(gnome_cells(cells, page).and_then(|cells| read_board(page, &cells, None)))
    })
}

fn ipuz(
    object: &Node,
    kind: &Node,
    page: &Page<'_>,
    context: &Context,
) -> Result<Record, Malformed> {
    let get = |key| object.get(key, page.text);
    let text = |node: &Node| &page.text[node.span.clone()];
    if !text(kind).contains("ipuz.org/sudoku") && !text(kind).contains("ipuz.org\\/sudoku") {
        let name = quote(text(kind.items().first().unwrap_or(kind)));
        return Err(Malformed::new(
            Kind::Unsupported,
            format!("the ipuz kind is {name}, not a sudoku"),
        )
        .at(page, kind.span.clone()));
    }
    if let Some(boxes) = get("boxes").filter(|&boxes| text(boxes) == "false") {
        return Err(variant::refuse("no boxes").at(page, boxes.span.clone()));
    }
    let mut options = context.options.clone();
    options.symbols = options.symbols.or_else(|| text(get("charset")?).parse().ok());
    let context = Context::new(&options);
    let missing =
        || Malformed::new(Kind::Shape, "the ipuz has no `puzzle`").at(page, kind.span.clone());
    let record = Record::new(list::read(get("puzzle").ok_or_else(missing)?, page, &context));
    Ok(match get("solution").filter(|solution| !solution.is_word()) {
        Some(solution) => record.with_solution(list::read(solution, page, &context)),
        None => record,
    })
}

/// The givens of a saved game, which lists only the cells that hold something.
fn gnome_cells(list: &Node, page: &Page<'_>) -> Result<Vec<Token>, Malformed> {
    let unlisted = Token { mark: Mark::Nothing, span: list.span.start..list.span.start };
    let mut cells = vec![unlisted.clone(); CELLS];
    for item in list.items() {
        let number = |node: &Node| {
            page.text[node.span.clone()].parse::<usize>().ok().filter(|&number| number < SIDE)
        };
        let index = match item.get("position", page.text).map(Node::items) {
            Some([row, column]) => {
                number(row).zip(number(column)).map(|(row, column)| row * SIDE + column)
            }
            _ => None,
        };
        let Some(index) = index.filter(|&index| cells[index] == unlisted) else {
            let cause = "a cell's position is missing, off the board, or the same as another's";
            return Err(Malformed::new(Kind::Shape, cause).at(page, item.span.clone()));
        };
        cells[index] = list::cell(item, page.text);
    }
    Ok(cells)
}
