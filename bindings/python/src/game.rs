//! The state behind `validoku.Game`.

use pyo3::prelude::*;
use pyo3::types::PyString;
use validoku::{Game, Stop};
use validoku_calls::{SharedGame, restore};

use crate::convert::raise;
use crate::grid::{to_cell, to_digit};
use crate::questions::to_budgeted_puzzle;
use crate::rules::PyRules;
use crate::stopping::search;
use crate::strings::Text;

#[pyclass(name = "Game", module = "validoku._native", frozen)]
pub(crate) struct PyGame {
    game: SharedGame,
    side: usize,
}

#[pymethods]
impl PyGame {
    #[new]
    fn new(
        board: &Bound<'_, PyAny>,
        rules: Option<&PyRules>,
        budget: &Bound<'_, PyAny>,
    ) -> PyResult<Self> {
        Ok(Self::of(Game::new(to_budgeted_puzzle(board, rules, budget)?)))
    }

    #[staticmethod]
    fn restore(saved: &Bound<'_, PyString>) -> PyResult<Self> {
        Text::Str(saved).read(restore)?.map(Self::of).map_err(raise)
    }

    /// The cell's name and the digit, as an action takes them.
    fn entry(&self, cell: &Bound<'_, PyAny>, digit: &Bound<'_, PyAny>) -> PyResult<(String, u8)> {
        let cell = to_cell(cell)?;
        Ok((cell.to_string(), to_digit(digit, cell, self.side, 0)?))
    }

    /// For an action that does not search.
    fn play(&self, action: &str) -> PyResult<String> {
        self.game.play(action, Stop::new).map_err(raise)
    }

    fn search(&self, action: &str, timeout: &Bound<'_, PyAny>) -> PyResult<String> {
        search(timeout, |stop| self.game.play(action, || stop))?.map_err(raise)
    }
}

impl PyGame {
    fn of(game: Game) -> Self {
        Self { side: game.grid().side(), game: SharedGame::new(game) }
    }
}
