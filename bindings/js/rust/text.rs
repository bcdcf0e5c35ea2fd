//! Boards and rules from text, and boards back to it.

use validoku::Grid;
use validoku_calls::{Reading, Remedy, read_rules};
use validoku_formats::Output;
use wasm_bindgen::prelude::*;

use crate::fault::Result;
use crate::search::Search;

pub(crate) fn reading(options: &str) -> Result<Reading> {
    Ok(Reading::new(options, in_camel_case)?)
}

fn in_camel_case(remedy: Remedy) -> String {
    let (mut name, mut starts_word) = (String::from("the option "), false);
    for letter in remedy.option().chars() {
        if letter != '_' {
            name.push(if starts_word { letter.to_ascii_uppercase() } else { letter });
        }
        starts_word = letter == '_';
    }
    name
}

/// A text with rules of its own is refused.
#[wasm_bindgen]
pub fn read_one(text: &str, options: &str) -> Result<Vec<u8>> {
    Ok(reading(options)?.grid(text)?.cells().to_vec())
}

/// Puts any rules that the text has before those of `search`.
#[wasm_bindgen]
pub fn read_puzzle(text: &str, options: &str, search: &Search) -> Result<Vec<u8>> {
    let (grid, own) = reading(options)?.puzzle(text)?;
    if let Some(own) = own {
        search.put_first(own, grid.side())?;
    }
    Ok(grid.cells().to_vec())
}

#[wasm_bindgen]
pub fn put_rules_first(rules: &str, cells: &[u8], search: &Search) -> Result<()> {
    search.put_first(read_rules(rules)?, cells.len().isqrt())
}

/// JSON Lines.
#[wasm_bindgen]
pub fn read_all(text: &str, options: &str) -> Result<String> {
    Ok(reading(options)?.records(text))
}

#[wasm_bindgen]
pub fn region_map(map: &str) -> Result<String> {
    Ok(validoku_calls::region_map(map)?)
}

#[wasm_bindgen]
pub fn write(cells: &[u8], ruled: bool) -> Result<String> {
    let (grid, mut text) = (Grid::from_cells(cells)?, Vec::new());
    if ruled { Output::Grid } else { Output::Line }.write(&mut text, grid.cells(), None);
    Ok(String::from_utf8_lossy(text.trim_ascii_end()).into_owned())
}
