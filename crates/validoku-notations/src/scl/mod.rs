//! SudokuPad's `scl` links. They describe a picture: only the givens, the regions and a few notes
//! have a meaning. Even a cage means what the prose says, so it counts as a drawing.

mod cosmetics;
mod shortened;

use serde_json::{Map, Value};
use validoku::{Boxes, Cell, Constraint, ConstraintKind, Grid, Variant};

use crate::error::quoted;
use crate::fpuzzles::{is_blank, named_by_title, number, solution, unpack_link};
use crate::link::{Target, target};
use crate::presentation::items;
use crate::{Error, Parsed, Presentation, are_standard_boxes, stated};

/// Keys that are read apart, or say nothing of the rules. Nor do messages, which start with `msg`.
const INERT: [&str; 8] =
    ["id", "cellSize", "settings", "cells", "regions", "source", "date", "publishedAt"];

/// What a link has besides its givens and its regions.
#[derive(Default)]
struct Picture {
    variant: Variant,
    rules: String,
    title: String,
    author: Value,
    solution: Option<Value>,
    drawings: Vec<&'static str>,
}

pub(crate) fn parse_link(link: &str) -> Result<Parsed, Error> {
    let Some(Target::Scl { start, in_path }) = target(link) else {
        return Err(Error::syntax("this is no scl link"));
    };
    let json = unpack_link(link, start, in_path, shortened::parse)?;
    let Value::Object(keys) = &json else {
        return Err(Error::syntax("the link holds no puzzle"));
    };
    let mut picture = Picture::default();
    let grid = picture.take_cells(&json["cells"])?;
    let side = grid.side();
    let boxes = boxes(&json["regions"], side);
    if boxes.is_none() {
        picture.add_drawing("region");
    }
    picture.variant.boxes = boxes.unwrap_or(Boxes::None);
    picture.take_all(keys);

    // With no words, or with others, not even a board that its givens solve is taken for classic.
    let rules_text = stated::unread_in(&picture.rules, Some(side));
    let rules_text = rules_text.or_else(|| named_by_title(&picture.title));
    if rules_text.is_some() || picture.rules.trim().is_empty() {
        picture.add_drawing("text");
    }
    let Picture { variant, solution: stored, drawings, title, author, rules } = picture;
    let mut presentation = Presentation::new(&title.into(), &author, &rules);
    cosmetics::draw(&json, side, &mut presentation);
    let solution = stored.map(|stored| solution(&stored, side)).transpose()?.flatten();
    Ok(Parsed { solution, rules_text, drawings, presentation, ..Parsed::new(grid, variant)? })
}

impl Picture {
    fn add_drawing(&mut self, kind: &'static str) {
        if !self.drawings.contains(&kind) {
            self.drawings.push(kind);
        }
    }

    fn take_cells(&mut self, json: &Value) -> Result<Grid, Error> {
        let rows = json.as_array().ok_or_else(|| Error::syntax("the puzzle has no \"cells\""))?;
        let side = rows.len();
        if rows.iter().any(|row| items(row).len() != side) {
            return Err(Error::unsupported("only square boards are supported"));
        }
        let mut grid = Grid::empty(side)?;
        for (index, json) in rows.iter().flat_map(items).enumerate() {
            let cell = Cell::from_index(index, side);
            for (key, value) in json.as_object().into_iter().flatten() {
                match number(value) {
                    _ if is_blank(value) => {}
                    _ if key != "value" => self.add_drawing("mark"),
                    Some(digit @ 1..) if digit as usize <= side => {
                        grid.set(cell, digit as u8)?;
                    }
                    _ => {
                        return Err(Error::unsupported(format!(
                            "{cell} has a given {}, but only the digits 1 to {side} are supported",
                            quoted(&text(value))
                        )));
                    }
                }
            }
        }
        Ok(grid)
    }

    fn take_all(&mut self, keys: &Map<String, Value>) {
        for (key, value) in keys {
            match (key.as_str(), value) {
                ("metadata", Value::Object(notes)) => self.take_all(notes),
                ("cages", Value::Array(cages)) => {
                    cages.iter().for_each(|cage| self.take_cage(cage))
                }
                _ => self.take(key, value),
            }
        }
    }

    /// A cage with no cells holds a note, such as `solution: 1234...`.
    fn take_cage(&mut self, cage: &Value) {
        if !is_blank(&cage["cells"]) {
            self.add_drawing("cage");
        } else if let Some((key, note)) = text(&cage["value"]).split_once(':') {
            self.take(key.trim(), &note.trim().into());
        }
    }

    fn take(&mut self, key: &str, value: &Value) {
        let mut switch_on = |kind| self.variant.constraints.push(Constraint::new(kind, []));
        match (key, text(value).as_str()) {
            _ if is_blank(value) || INERT.contains(&key) || key.starts_with("msg") => {}
            ("rules", words) => self.rules += &format!("{words}\n"),
            ("title", words) => self.title = words.into(),
            ("author", _) => self.author = value.clone(),
            ("solution", _) => self.solution = Some(value.clone()),
            ("antiknight", "true") => switch_on(ConstraintKind::AntiKnight),
            ("antiking", "true") => switch_on(ConstraintKind::AntiKing),
            ("lines", _) => self.add_drawing("line"),
            ("arrows", _) => self.add_drawing("arrow"),
            ("overlays" | "underlays", _) => self.add_drawing("shape"),
            _ => self.add_drawing("other"),
        }
    }
}

/// `None` unless the regions part the board into sets of `side` cells.
fn boxes(regions: &Value, side: usize) -> Option<Boxes> {
    let mut labels = vec![None; side * side];
    for (label, region) in items(regions).iter().enumerate() {
        for position in items(region) {
            let cell = Cell::new(number(&position[0])? as usize, number(&position[1])? as usize);
            if labels[cell.index(side)?].replace(label).is_some() {
                return None;
            }
        }
    }
    let labels: Vec<usize> = labels.into_iter().collect::<Option<_>>()?;
    if are_standard_boxes(&labels) {
        Some(Boxes::Standard)
    } else {
        Boxes::from_labels(&labels).ok()
    }
}

fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
