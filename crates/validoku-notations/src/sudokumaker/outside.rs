//! Clues outside the board.

use validoku::ConstraintKind::{LittleKiller, Sandwich, Skyscraper, XSum};
use validoku::{Cell, Constraint};

use crate::Error;
use crate::build::Builder;
use crate::fpuzzles::Item;

pub(super) fn read(
    clue: &mut Item,
    kind: u32,
    zero_is_blank: bool,
    build: &Builder,
) -> Result<Option<Constraint>, Error> {
    let (cells, is_straight) = ray(clue, build)?;
    let value = clue.number("value")?.filter(|&value| value > 0 || !zero_is_blank || kind == 501);
    let Some(value) = value else { return Ok(None) };
    let named = |kind| Constraint::new(kind, cells.iter().copied()).with_value(value);
    Ok(Some(match kind {
        500 => named(LittleKiller),
        501 if is_straight => named(Sandwich),
        502 if is_straight => named(XSum),
        502 => x_sum(&cells, value, build)?,
        503 if is_straight => named(Skyscraper),
        504 if is_straight => build.numbered_room(&cells, value)?,
        _ => {
            return Err(Error::unsupported(format!(
                "{} is not supported on a diagonal",
                clue.name
            )));
        }
    }))
}

/// The cells that the clue looks at, and whether they are a row or a column.
fn ray(clue: &mut Item, build: &Builder) -> Result<(Vec<Cell>, bool), Error> {
    let (id, side) = (clue.needed("outerCell")?, build.side);
    let slope =
        clue.take_as("diagonal", "1 or -1", |json| json.as_i64().filter(|n| [1, -1].contains(n)))?;
    // The clues stand in a ring, so the board starts at row and column 1.
    let place = Cell::from_index(id as usize, side + 2);
    let inward = |line| isize::from(line == 0) - isize::from(line == side + 1);
    let (down, right) = match (inward(place.row), inward(place.column), slope) {
        (down, right, None) => (down, right),
        (0, right, Some(slope)) => (-right * slope as isize, right),
        (down, _, Some(slope)) => (down, -down * slope as isize),
    };
    let start = build.step(place, (down - 1, right - 1)).filter(|_| (down, right) != (0, 0));
    let start = start.ok_or_else(|| clue.wrong("outerCell", &id.into(), "facing the board"))?;
    Ok((build.ray(start, (down, right)), down == 0 || right == 0))
}

/// The first X cells sum to `total`, where X is the first. Our own kind takes no diagonal.
fn x_sum(cells: &[Cell], total: u32, build: &Builder) -> Result<Constraint, Error> {
    let next = |(ahead, lack): (Option<u8>, u32), digit: u8| match ahead.unwrap_or(digit) {
        0 => Some((ahead, lack)),
        ahead => Some((Some(ahead - 1), lack.checked_sub(digit.into())?)),
    };
    let machine = build.machine([(None, total)], next, |state| state == (Some(0), 0))?;
    Ok(build.own(&machine, cells)?.with_name("X-sum"))
}
