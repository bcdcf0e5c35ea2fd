//! Many boards at once. Verdicts cross as their places in [`verdict_names`].

use std::ops::Range;

use js_sys::Uint8Array;
use validoku::{Require, Verdict};
use validoku_calls::{Cells, Fault, to_json};
use wasm_bindgen::prelude::*;

use crate::fault::Result;
use crate::search::Search;

/// WebAssembly never gives memory back, so they stay outside it until the driver wants a stretch.
struct Boards(Uint8Array);

impl Cells for Boards {
    fn count(&self) -> usize {
        self.0.length() as usize
    }

    fn load<'a>(&'a self, cells: Range<usize>, copy: &'a mut Vec<u8>) -> Result<&'a [u8], Fault> {
        copy.resize(cells.len(), 0);
        self.0.subarray(cells.start as u32, cells.end as u32).copy_to(copy);
        Ok(copy)
    }
}

#[wasm_bindgen]
pub fn verdict_names() -> String {
    to_json(Verdict::ALL)
}

fn flags(answers: Vec<bool>) -> Vec<u8> {
    answers.into_iter().map(u8::from).collect()
}

#[wasm_bindgen]
pub fn check_batch(cells: Uint8Array, side: usize, search: &Search) -> Result<Vec<u8>> {
    Ok(flags(search.driver(side)?.check(&Boards(cells))?))
}

#[wasm_bindgen]
pub fn verify_batch(
    cells: Uint8Array,
    answers: Uint8Array,
    side: usize,
    search: &Search,
) -> Result<Vec<u8>> {
    Ok(flags(search.driver(side)?.verify(&Boards(cells), &Boards(answers))?))
}

#[wasm_bindgen]
pub fn judge_batch(
    cells: Uint8Array,
    side: usize,
    require: &str,
    search: &Search,
) -> Result<Vec<u8>> {
    Ok(search.driver(side)?.verdicts(&Boards(cells), require.parse()?)?)
}

/// Returns the verdicts. `solutions` is laid out like the boards.
#[wasm_bindgen]
pub fn solve_batch(
    cells: Uint8Array,
    side: usize,
    solutions: &Uint8Array,
    search: &Search,
) -> Result<Vec<u8>> {
    Ok(search.driver(side)?.solve(&Boards(cells), Require::Unique, |start, found| {
        solutions.subarray(start as u32, (start + found.len()) as u32).copy_from(found);
        Ok(())
    })?)
}

#[wasm_bindgen]
pub fn count_batch(
    cells: Uint8Array,
    side: usize,
    limit: f64,
    search: &Search,
) -> Result<Vec<f64>> {
    let counts = search.driver(side)?.counts(&Boards(cells), limit as u64)?;
    Ok(counts.into_iter().map(|count| count as f64).collect())
}
