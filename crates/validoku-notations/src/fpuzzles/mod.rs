//! The format of f-puzzles, which SudokuPad and most setters' tools share.

mod cells;
mod constraints;
mod cosmetics;
mod drawings;
mod item;
mod payload;
mod recognise;
mod unpack;

pub(crate) use cells::{box_height, solution};
pub(crate) use item::{Item, is_blank, number};
pub(crate) use payload::{parse_link, unpack_link};
pub(crate) use recognise::is_json;
use serde_json::Value;
use validoku::{Boxes, Constraint, ConstraintKind, Grid, Variant};

use crate::{Error, Parsed, Presentation, Setting, Statement, Unread, stated, stated_in_line};

/// Keys that have no effect on the rules.
const INERT: [&str; 8] = [
    "title",
    "author",
    "disabledlogic",
    "highlightConflicts",
    "truecandidatesoptions",
    "successMessage",
    "fogofwar",
    "foglight",
];

pub(crate) fn parse_json(text: &str) -> Result<Parsed, Error> {
    read(&serde_json::from_str(text).map_err(|error| Error::of_json(&error, text))?)
}

fn read(json: &Value) -> Result<Parsed, Error> {
    let mut puzzle = Item::new("the puzzle", json)?;
    let side = match puzzle.number("size")? {
        Some(size) => size as usize,
        None if puzzle.has("grid") => puzzle.list("grid")?.len(),
        None => return Err(puzzle.lacks("size")),
    };
    let (mut variant, mut grid) = (Variant::default(), Grid::empty(side)?);
    let is_coloured = cells::read(&mut puzzle, &mut grid, &mut variant)?;
    constraints::read(&mut puzzle, side, &mut variant)?;
    let drawn = drawings::read(&mut puzzle)?;
    for kind in drawn.switched_on {
        if !variant.constraints.iter().any(|one| one.kind == kind) {
            variant.constraints.push(Constraint::new(kind, []));
        }
    }
    let mut texts = drawn.rules_texts;
    if let Some(ruleset) = puzzle.take("ruleset") {
        texts.insert(0, ruleset.as_str().map_or_else(|| ruleset.to_string(), str::to_owned));
    }
    let solution = puzzle.take("solution").cloned().or(drawn.solution);
    puzzle.finish(&INERT)?;

    settle_boxes(&mut variant, side);
    let text = texts.join("\n");
    let title = drawn.title.as_ref().unwrap_or(&json["title"]);
    let author = drawn.author.as_ref().unwrap_or(&json["author"]);
    let mut presentation = Presentation::new(title, author, &text);
    cosmetics::colour_cells(&json["grid"], side, &mut presentation);
    let mut drawings = Vec::new();
    for (kind, item) in drawn.undeclared {
        cosmetics::draw(kind, item, &mut presentation);
        drawings.push(kind);
    }
    drawings.dedup();
    drawings.extend(is_coloured.then_some("colour"));
    let rules_text = stated::unread_in(&text, Some(side))
        .or_else(|| named_by_title(title.as_str()?))
        .filter(|unread| !unread.is_explained_by(&variant));
    Ok(Parsed {
        solution: solution.map(|solution| cells::solution(&solution, side)).transpose()?.flatten(),
        rules_text,
        drawings,
        presentation,
        ..Parsed::new(grid, variant)?
    })
}

pub(crate) fn named_by_title(title: &str) -> Option<Unread> {
    match stated_in_line(title, Setting::Anything)? {
        Statement::Text(unread) => Some(unread),
        _ => None,
    }
}

/// Some rules speak of regions where validoku has none, and f-puzzles has empty ones or rows.
fn settle_boxes(variant: &mut Variant, side: usize) {
    use ConstraintKind::{BoxIndexer, Disjoint, RegionSum};
    let constraints = &mut variant.constraints;
    match variant.boxes {
        Boxes::None => constraints.retain(|one| ![Disjoint, RegionSum].contains(&one.kind)),
        Boxes::Standard if cells::box_height(side) == 1 => {
            let needs_regions =
                constraints.iter().any(|one| [BoxIndexer, Disjoint, RegionSum].contains(&one.kind));
            let rows = || {
                Boxes::Regions((0..side * side).map(|index| Some((index / side) as u8)).collect())
            };
            variant.boxes = if needs_regions { rows() } else { Boxes::None };
        }
        _ => {}
    }
}
