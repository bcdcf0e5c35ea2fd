//! What the `grid` says of each cell, and the stored solution.

use serde_json::Value;
use validoku::{Boxes, Cell, Constraint, ConstraintKind, Grid, Variant};

use super::item::{Item, is_blank, number};
use crate::Error;

const SOLVERS_NOTES: [&str; 5] =
    ["centerPencilMarks", "cornerPencilMarks", "highlight", "highlightArray", "candidates"];

/// 1 for a prime side, whose boxes are its rows.
pub(crate) fn box_height(side: usize) -> usize {
    (1..=side.isqrt()).rfind(|&height| side.is_multiple_of(height)).unwrap_or(1)
}

/// Fills in the clues, the regions and the marks. Returns whether the setter coloured any cell.
pub(super) fn read(
    puzzle: &mut Item,
    grid: &mut Grid,
    variant: &mut Variant,
) -> Result<bool, Error> {
    let (side, height) = (grid.side(), box_height(grid.side()));
    let rows: Vec<&Vec<Value>> = puzzle.list("grid")?.iter().map_while(Value::as_array).collect();
    if puzzle.list("grid")?.len() != side
        || rows.len() != side
        || rows.iter().any(|row| row.len() != side)
    {
        return Err(Error::syntax(format!(
            "the \"grid\" of the puzzle is not {side} rows of {side} cells"
        )));
    }
    let (mut defaults, mut regions, mut is_coloured) = (Vec::new(), Vec::new(), false);
    for (index, json) in rows.into_iter().flatten().enumerate() {
        let cell = Cell::from_index(index, side);
        let mut item = Item::new(cell.to_string(), json)?;
        if item.flag("given")? {
            let digit = item.number("value")?;
            if digit == Some(0) {
                return Err(Error::unsupported(format!(
                    "{cell} has a given 0, but only the digits 1 to {side} are supported"
                )));
            }
            let digit = digit.unwrap_or(0);
            let refusal = || validoku::Error::Value { cell, value: digit.to_string(), side };
            grid.set(cell, digit.try_into().map_err(|_| refusal())?)?;
        }
        // Without `given`, it is a solver's entry.
        item.take("value");
        let allowed = item.digits("givenPencilMarks")?;
        if !allowed.is_empty() {
            variant
                .constraints
                .push(Constraint::new(ConstraintKind::Allowed, [cell]).with_digits(allowed));
        }
        let parity =
            item.word("parity", &[("Odd", ConstraintKind::Odd), ("Even", ConstraintKind::Even)])?;
        variant.constraints.extend(parity.map(|kind| Constraint::new(kind, [cell])));
        is_coloured |= [item.take("c"), item.take("cArray")].into_iter().flatten().any(is_colour);

        let default = Some((cell.row / height * height + cell.column / (side / height)) as u8);
        defaults.push(default);
        regions.push(match item.take_raw("region") {
            None => default,
            Some(Value::Null) => None,
            Some(label) => {
                let region = number(label).and_then(|region| u8::try_from(region).ok());
                Some(region.ok_or_else(|| item.wrong("region", label, "a region's number"))?)
            }
        });
        item.finish(&SOLVERS_NOTES)?;
    }
    variant.boxes = boxes(regions, &defaults)?;
    Ok(is_coloured)
}

pub(super) fn is_colour(value: &Value) -> bool {
    match value {
        Value::Array(colours) => colours.iter().any(is_colour),
        Value::String(colour) if colour.eq_ignore_ascii_case("#ffffff") => false,
        _ => !is_blank(value) && number(value) != Some(0),
    }
}

fn boxes(regions: Vec<Option<u8>>, defaults: &[Option<u8>]) -> Result<Boxes, Error> {
    if regions.iter().all(Option::is_none) {
        return Ok(Boxes::None);
    } else if regions.contains(&None) {
        return Ok(Boxes::Regions(regions));
    }
    let boxes = Boxes::from_labels(&regions)?;
    Ok(if boxes == Boxes::from_labels(defaults)? { Boxes::Standard } else { boxes })
}

/// `None` if it is all blank.
pub(crate) fn solution(json: &Value, side: usize) -> Result<Option<Grid>, Error> {
    let of_text = |text: &str| match text.trim() {
        "" | "." | "?" => Some(0),
        text => text.parse().ok().or_else(|| text.parse::<char>().ok()?.to_digit(36)),
    };
    let digits: Option<Vec<u32>> = match json {
        Value::Array(cells) => {
            let digit = |cell: &Value| {
                cell.as_str().map_or_else(|| number(cell).or(cell.is_null().then_some(0)), of_text)
            };
            cells.iter().map(digit).collect()
        }
        Value::String(text) if text.contains(',') => text.split(',').map(of_text).collect(),
        Value::String(text) => text.trim().matches(|_| true).map(of_text).collect(),
        _ => None,
    };
    match digits {
        Some(digits) if digits.iter().all(|&digit| digit == 0) => Ok(None),
        Some(digits) if digits.len() == side * side => Grid::from_cells(&digits)
            .map(Some)
            .map_err(|error| Error::value(format!("in the stored solution, {error}"))),
        _ => Err(Error::value(format!("the stored solution is not {} digits", side * side))),
    }
}
