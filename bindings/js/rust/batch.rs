//! Many boards at once. Verdicts cross as their places in [`verdict_names`].

use validoku::{Batch, Grid, Puzzle, Verdict};
use wasm_bindgen::prelude::*;

use crate::fault::Result;
use crate::results::to_js;
use crate::settings::Settings;

#[wasm_bindgen]
pub fn verdict_names() -> JsValue {
    to_js(&Verdict::ALL.iter().map(|verdict| verdict.name()).collect::<Vec<_>>())
}

fn flags(answers: Vec<bool>) -> Vec<u8> {
    answers.into_iter().map(u8::from).collect()
}

#[wasm_bindgen]
pub fn check_batch(cells: &[u8], side: usize, settings: &Settings) -> Result<Vec<u8>> {
    Ok(flags(Batch::new(&settings.rules(side)?, cells)?.check()))
}

#[wasm_bindgen]
pub fn verify_batch(
    cells: &[u8],
    answers: &[u8],
    side: usize,
    settings: &Settings,
) -> Result<Vec<u8>> {
    Ok(flags(Batch::new(&settings.rules(side)?, cells)?.verify(answers)?))
}

/// Returns the verdicts. If `solutions` has room, a board with just one leaves it there.
///
/// The boards go one by one, since the second solver behind [`Batch`] would pass the size limit.
#[wasm_bindgen]
pub fn judge_batch(
    cells: &[u8],
    side: usize,
    require: &str,
    solutions: &mut [u8],
    settings: &Settings,
) -> Result<Vec<u8>> {
    let (rules, budget, require) = (settings.rules(side)?, settings.steps(), require.parse()?);
    let (mut slots, mut verdicts) = (solutions.chunks_exact_mut(side * side), Vec::new());
    for board in cells.chunks_exact(side * side) {
        let slot = slots.next();
        let Ok(grid) = Grid::from_cells(board) else {
            verdicts.push(Verdict::Malformed as u8);
            continue;
        };
        let judgement = Puzzle::new(grid, rules.clone())?.with_budget(budget).judge(require);
        if let (Some(slot), [solution]) = (slot, &judgement.solutions[..]) {
            slot.copy_from_slice(solution.cells());
        }
        verdicts.push(judgement.verdict as u8);
    }
    Ok(verdicts)
}
