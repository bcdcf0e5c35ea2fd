//! The state behind `src/game.ts`.

use validoku::Move;
use wasm_bindgen::prelude::*;

use crate::fault::Result;
use crate::results::{Cell, Conflict, Edit, Review, each, rows, to_js};
use crate::settings::Settings;

#[wasm_bindgen]
pub struct GameState(validoku::Game);

fn at(row: usize, column: usize) -> validoku::Cell {
    validoku::Cell::new(row, column)
}

fn move_or_null(made: Option<Move>) -> JsValue {
    made.map_or(JsValue::NULL, |made| to_js(&Edit::from(made)))
}

#[wasm_bindgen]
impl GameState {
    #[wasm_bindgen(constructor)]
    pub fn new(cells: &[u8], settings: &Settings) -> Result<Self> {
        Ok(Self(validoku::Game::new(settings.puzzle(cells)?)))
    }

    pub fn save(&self) -> JsValue {
        to_js(&self.0)
    }

    pub fn side(&self) -> usize {
        self.0.grid().side()
    }

    pub fn givens(&self) -> JsValue {
        rows(self.0.puzzle().grid())
    }

    pub fn grid(&self) -> JsValue {
        rows(self.0.grid())
    }

    pub fn get(&self, row: usize, column: usize) -> u8 {
        self.0.grid().get(at(row, column)).unwrap_or_default()
    }

    pub fn is_given(&self, row: usize, column: usize) -> bool {
        self.0.is_given(at(row, column))
    }

    pub fn set(&mut self, row: usize, column: usize, digit: u8) -> Result<()> {
        Ok(self.0.set(at(row, column), digit)?)
    }

    pub fn undo(&mut self) -> JsValue {
        move_or_null(self.0.undo())
    }

    pub fn redo(&mut self) -> JsValue {
        move_or_null(self.0.redo())
    }

    pub fn history(&self) -> JsValue {
        to_js(&each::<_, Edit>(self.0.history()))
    }

    pub fn undone(&self) -> JsValue {
        to_js(&each::<_, Edit>(self.0.undone()))
    }

    pub fn is_legal(&self, row: usize, column: usize, digit: u8) -> Result<bool> {
        Ok(self.0.is_legal(at(row, column), digit)?)
    }

    pub fn clashes(&self, row: usize, column: usize, digit: u8) -> Result<JsValue> {
        Ok(to_js(&each::<_, Cell>(&self.0.clashes(at(row, column), digit)?)))
    }

    pub fn candidates(&self, row: usize, column: usize) -> Result<JsValue> {
        Ok(to_js(&self.0.candidates(at(row, column))?[..]))
    }

    pub fn conflicts(&self) -> JsValue {
        to_js(&each::<_, Conflict>(&self.0.conflicts()))
    }

    pub fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    pub fn can_finish(&self) -> Result<bool> {
        Ok(self.0.can_finish()?)
    }

    pub fn review(&self) -> Result<JsValue> {
        Ok(to_js(&Review::from(self.0.review()?)))
    }

    pub fn rewind_to_first_mistake(&mut self) -> Result<usize> {
        Ok(self.0.rewind_to_first_mistake()?)
    }
}
