//! The rules and limits of a call, which `src/options.ts` has checked for type.

use validoku::{DEFAULT_BUDGET, Grid, Puzzle, Rules, Stop, Variant};
use validoku_calls::{Driver, fit_rules, read_rules, to_json};
use wasm_bindgen::prelude::*;

use crate::fault::Result;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "import('../options.js').Settings")]
    pub type Search;

    #[wasm_bindgen(method, getter, js_name = rules)]
    fn written_rules(this: &Search) -> Option<String>;
    #[wasm_bindgen(method, setter, js_name = rules)]
    fn set_written_rules(this: &Search, json: &str);
    #[wasm_bindgen(method, getter)]
    fn budget(this: &Search) -> Option<f64>;
    /// On the clock of [`now`].
    #[wasm_bindgen(method, getter)]
    fn deadline(this: &Search) -> Option<f64>;

    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

impl Search {
    fn rules(&self, side: usize) -> Result<Rules> {
        Ok(fit_rules(self.written_rules().as_deref().unwrap_or("{}"), side)?)
    }

    /// Puts a puzzle's own rules before those of the options.
    pub(crate) fn put_first(&self, mut own: Variant, side: usize) -> Result<()> {
        own.add(&read_rules(self.written_rules().as_deref().unwrap_or("{}"))?, side)?;
        self.set_written_rules(&to_json(&own));
        Ok(())
    }

    pub(crate) fn puzzle(&self, cells: &[u8]) -> Result<Puzzle> {
        let grid = Grid::from_cells(cells)?;
        let rules = self.rules(grid.side())?;
        let puzzle = Puzzle::new(grid, rules)?.with_budget(self.steps());
        Ok(match self.stop() {
            Some(stop) => puzzle.with_stop(stop),
            None => puzzle,
        })
    }

    pub(crate) fn driver(&self, side: usize) -> Result<Driver> {
        Ok(Driver { budget: self.steps(), stop: self.stop(), ..Driver::new(self.rules(side)?) })
    }

    fn steps(&self) -> u64 {
        self.budget().map_or(DEFAULT_BUDGET, |steps| steps as u64)
    }

    /// Rust has no clock here, so the host's is watched.
    pub(crate) fn stop(&self) -> Option<Stop> {
        self.deadline().map(|deadline| Stop::new().with_watcher(move |_| now() < deadline))
    }
}
