//! The core's game behind a lock, so that threads can share one.

use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::prelude::*;
use pyo3::sync::MutexExt;
use validoku::{Cell, Game, Move, Review};

use crate::convert::{
    RawCell, RawConflict, raw_cell, raw_cells, raw_conflicts, undecided, value_error,
};
use crate::grid::{PyGrid, to_cell, to_digit};
use crate::questions::to_budgeted_puzzle;
use crate::rules::PyRules;

/// The cell, what it held before, and what it holds after.
type RawMove = (RawCell, u8, u8);

fn raw_move(played: Move) -> RawMove {
    (raw_cell(played.cell), played.from, played.to)
}

#[pyclass(name = "Game", module = "validoku._native", frozen)]
pub(crate) struct PyGame {
    game: Mutex<Game>,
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
    fn restore(saved: &str) -> PyResult<Self> {
        let refuse = |fault| value_error(format!("cannot restore the game: {fault}"));
        serde_json::from_str(saved).map(Self::of).map_err(refuse)
    }

    fn save(&self, py: Python<'_>) -> PyResult<String> {
        serde_json::to_string(&*self.lock(py)).map_err(value_error)
    }

    fn givens(&self, py: Python<'_>) -> PyGrid {
        PyGrid(self.lock(py).puzzle().grid().clone())
    }

    fn grid(&self, py: Python<'_>) -> PyGrid {
        PyGrid(self.lock(py).grid().clone())
    }

    fn rules(&self, py: Python<'_>) -> PyRules {
        PyRules::of(self.lock(py).puzzle().rules().variant().clone())
    }

    fn set(&self, cell: &Bound<'_, PyAny>, digit: &Bound<'_, PyAny>) -> PyResult<()> {
        let (place, digit) = self.entry(cell, digit)?;
        self.lock(cell.py()).set(place, digit).map_err(value_error)
    }

    fn undo(&self, py: Python<'_>) -> Option<RawMove> {
        self.lock(py).undo().map(raw_move)
    }

    fn redo(&self, py: Python<'_>) -> Option<RawMove> {
        self.lock(py).redo().map(raw_move)
    }

    fn history(&self, py: Python<'_>) -> Vec<RawMove> {
        self.lock(py).history().iter().copied().map(raw_move).collect()
    }

    fn undone(&self, py: Python<'_>) -> Vec<RawMove> {
        self.lock(py).undone().iter().copied().map(raw_move).collect()
    }

    fn is_legal(&self, cell: &Bound<'_, PyAny>, digit: &Bound<'_, PyAny>) -> PyResult<bool> {
        let (place, digit) = self.entry(cell, digit)?;
        self.lock(cell.py()).is_legal(place, digit).map_err(value_error)
    }

    fn clashes(&self, cell: &Bound<'_, PyAny>, digit: &Bound<'_, PyAny>) -> PyResult<Vec<RawCell>> {
        let (place, digit) = self.entry(cell, digit)?;
        Ok(raw_cells(&self.lock(cell.py()).clashes(place, digit).map_err(value_error)?))
    }

    fn candidates(&self, cell: &Bound<'_, PyAny>) -> PyResult<Vec<u8>> {
        let place = to_cell(cell)?;
        self.lock(cell.py()).candidates(place).map_err(value_error)
    }

    fn conflicts(&self, py: Python<'_>) -> Vec<RawConflict> {
        raw_conflicts(&self.lock(py).conflicts())
    }

    fn is_solved(&self, py: Python<'_>) -> bool {
        self.lock(py).is_solved()
    }

    fn can_finish(&self, py: Python<'_>) -> PyResult<bool> {
        self.search(py, |game| game.can_finish()).map_err(undecided)
    }

    /// The status, the wrong entries, and the place in the history of the first mistake.
    fn review(&self, py: Python<'_>) -> PyResult<(&'static str, Vec<RawCell>, Option<usize>)> {
        Ok(match self.search(py, |game| game.review()).map_err(undecided)? {
            Review::OnTrack => ("on-track", Vec::new(), None),
            Review::BrokenPuzzle => ("broken-puzzle", Vec::new(), None),
            Review::Mistaken { wrong, first_mistake } => {
                ("mistaken", raw_cells(&wrong), Some(first_mistake))
            }
        })
    }

    fn rewind_to_first_mistake(&self, py: Python<'_>) -> PyResult<usize> {
        self.search(py, Game::rewind_to_first_mistake).map_err(undecided)
    }
}

impl PyGame {
    fn of(game: Game) -> Self {
        Self { side: game.grid().side(), game: Mutex::new(game) }
    }

    /// Converting may run Python code, so it comes before taking the lock.
    fn entry(&self, cell: &Bound<'_, PyAny>, digit: &Bound<'_, PyAny>) -> PyResult<(Cell, u8)> {
        let cell = to_cell(cell)?;
        Ok((cell, to_digit(digit, cell, self.side, 0)?))
    }

    fn lock(&self, py: Python<'_>) -> MutexGuard<'_, Game> {
        self.game.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner)
    }

    fn search<T: Send>(&self, py: Python<'_>, ask: impl FnOnce(&mut Game) -> T + Send) -> T {
        py.detach(|| ask(&mut self.game.lock().unwrap_or_else(PoisonError::into_inner)))
    }
}
