//! The links and save files of SudokuMaker.

mod board;
mod cosmetics;
mod dots;
mod entries;
mod ids;
mod lines;
mod outside;

use entries::Entry;
use serde_json::Value;
use validoku::Variant;

use crate::build::{Builder, join_diagonals};
use crate::error::quoted;
use crate::find::has_key;
use crate::fpuzzles::{Item, named_by_title, unpack_link};
use crate::link::{Target, target};
use crate::{Error, Parsed, Presentation, stated};

/// 1.6.0 is read as 1.5.0, so a key or a type that it adds is refused. What a later one changes is not known.
const VERSIONS: [&str; 7] = ["1.0.0", "1.1.0", "1.2.0", "1.3.0", "1.4.0", "1.5.0", "1.6.0"];

/// Whether `text` is a save file, be it sound or damaged.
pub(crate) fn is_json(text: &str) -> bool {
    has_key(text, "formatVersion", "\"")
        && (has_key(text, "puzzle", "{") || has_key(text, "sudoku", "{"))
        && has_key(text, "constraints", "[")
        && has_key(text, "cells", "[")
}

pub(crate) fn parse_json(text: &str) -> Result<Parsed, Error> {
    read(&serde_json::from_str(text).map_err(|error| Error::of_json(&error, text))?)
}

pub(crate) fn parse_link(link: &str) -> Result<Parsed, Error> {
    let Some(Target::SudokuMaker(start)) = target(link) else {
        return Err(Error::syntax("this is no SudokuMaker link"));
    };
    // It is packed as for f-puzzles, but with another last symbol.
    let link = link.replace('-', "/");
    read(&unpack_link(&link, start, false, |text| serde_json::from_str(text).ok())?)
}

fn read(json: &Value) -> Result<Parsed, Error> {
    let mut file = Item::new("the file", json)?;
    let version = file.text("formatVersion")?.ok_or_else(|| file.lacks("formatVersion"))?;
    if !VERSIONS.contains(&version) {
        let version = quoted(version);
        return Err(Error::unsupported(format!("SudokuMaker's format {version} is not supported")));
    }
    let puzzle = file.take("puzzle").or_else(|| file.take("sudoku"));
    let json = puzzle.ok_or_else(|| file.lacks("puzzle"))?;
    let mut puzzle = Item::new("the puzzle", json)?;
    file.finish(&[])?;

    let (entries, mut drawings) = Entry::enabled(puzzle.list("constraints")?)?;
    let build = Builder::new(board::side(&mut puzzle, &entries)?);
    let cells = board::cells(&mut puzzle, build.side)?;
    let mut variant = Variant::default();
    entries::read(entries, &build, version == VERSIONS[0], &mut variant)?;
    join_diagonals(&mut variant);
    drawings.extend(cells.is_coloured.then_some("colour"));

    let (text, title) = (puzzle.text("comment")?, puzzle.text("name")?);
    puzzle.finish(&["author", "messages", "export"])?;
    let text = text.unwrap_or_default();
    let mut presentation = Presentation::new(&json["name"], &json["author"], text);
    cosmetics::draw(json, build.side, &mut presentation);
    let rules_text = stated::unread_in(text, Some(build.side))
        .or_else(|| named_by_title(title?))
        .filter(|unread| !unread.is_explained_by(&variant));
    Ok(Parsed {
        solution: cells.solution,
        rules_text,
        drawings,
        presentation,
        ..Parsed::new(cells.clues, variant)?
    })
}
