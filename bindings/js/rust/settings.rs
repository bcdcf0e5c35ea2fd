//! The options of a call, which `src/options.ts` has checked for type.

use validoku::{Boxes, Grid, Puzzle, Rules, Variant};
use validoku_formats::Options;
use wasm_bindgen::prelude::*;

use crate::fault::Result;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "import('../options.js').Settings")]
    pub type Settings;

    #[wasm_bindgen(method, getter)]
    fn boxes(this: &Settings) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn regions(this: &Settings) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn diagonal(this: &Settings) -> Option<bool>;
    #[wasm_bindgen(method, getter)]
    fn windoku(this: &Settings) -> Option<bool>;
    #[wasm_bindgen(method, getter)]
    fn budget(this: &Settings) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    fn symbols(this: &Settings) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn format(this: &Settings) -> Option<String>;
    #[wasm_bindgen(method, getter, js_name = puzzleColumn)]
    fn puzzle_column(this: &Settings) -> Option<String>;
    #[wasm_bindgen(method, getter, js_name = answerColumn)]
    fn answer_column(this: &Settings) -> Option<String>;
}

impl Settings {
    pub(crate) fn rules(&self, side: usize) -> Result<Rules> {
        let mut variant = Variant::default();
        if let Some(map) = self.regions() {
            variant.boxes = Boxes::parse_regions(&map)?;
        } else if let Some(shape) = self.boxes() {
            variant.boxes = shape.parse()?;
        }
        variant.diagonal = self.diagonal().unwrap_or_default();
        variant.windoku = self.windoku().unwrap_or_default();
        Ok(Rules::new(side, &variant)?)
    }

    pub(crate) fn puzzle(&self, cells: &[u8]) -> Result<Puzzle> {
        let grid = Grid::from_cells(cells)?;
        let rules = self.rules(grid.side())?;
        Ok(Puzzle::new(grid, rules)?.with_budget(self.steps()))
    }

    pub(crate) fn reading(&self) -> Result<Options> {
        let mut options = Options::default();
        options.symbols = self.symbols().map(|symbols| symbols.parse()).transpose()?;
        options.format = self.format().map(|name| name.parse()).transpose()?.unwrap_or_default();
        options.puzzle_column = self.puzzle_column();
        options.answer_column = self.answer_column();
        Ok(options)
    }

    pub(crate) fn steps(&self) -> u64 {
        self.budget().map_or(validoku::DEFAULT_BUDGET, |steps| steps as u64)
    }
}
