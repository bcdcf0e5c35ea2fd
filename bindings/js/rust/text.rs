//! Boards from text, and back.

use serde::Serialize;
use validoku::Grid;
use validoku_formats::{Board, Malformed, Output};
use wasm_bindgen::prelude::*;

use crate::fault::{Fault, Result};
use crate::results::{Ready, rows, to_js};
use crate::settings::Settings;

#[wasm_bindgen]
pub fn read_one(text: &str, settings: &Settings) -> Result<Vec<u8>> {
    Ok(validoku_formats::read_one(text, &settings.reading()?)?.grid().cells().to_vec())
}

/// A grid, or the error that says why there is none.
fn reading(read: std::result::Result<Board, Malformed>) -> Ready {
    Ready(read.map_or_else(|fault| Fault::from(fault).into(), |board| rows(board.grid())))
}

#[derive(Serialize)]
struct Record {
    line: u64,
    board: Ready,
    solution: Option<Ready>,
    notes: Vec<&'static str>,
}

#[wasm_bindgen]
pub fn read_all(text: &str, settings: &Settings) -> Result<JsValue> {
    let records = validoku_formats::read_all(text, &settings.reading()?).into_iter();
    let records = records.map(|record| Record {
        line: record.line,
        board: reading(record.board),
        solution: record.solution.map(reading),
        notes: record.notes,
    });
    Ok(to_js(&records.collect::<Vec<_>>()))
}

#[wasm_bindgen]
pub fn write(cells: &[u8], ruled: bool) -> Result<String> {
    let (grid, mut text) = (Grid::from_cells(cells)?, Vec::new());
    if ruled { Output::Grid } else { Output::Line }.write(&mut text, grid.cells(), None);
    Ok(String::from_utf8_lossy(text.trim_ascii_end()).into_owned())
}
