//! `Puzzle`, and everything that can stand for one.

use pyo3::prelude::*;
use validoku::{Grid, Puzzle, Variant};

use crate::convert::value_error;
use crate::grid::{PyGrid, to_grid};
use crate::rules::PyRules;
use crate::strings::Text;
use crate::text::{bare_classic_line, read_puzzle};

/// Clues with rules of their own, as a link, a killer string or pencil marks have.
///
/// A question or a game applies those rules, and then any `rules=`. What takes a bare board refuses it.
#[pyclass(name = "Puzzle", module = "validoku", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct PyPuzzle {
    clues: Grid,
    variant: Variant,
}

#[pymethods]
impl PyPuzzle {
    #[new]
    fn new(clues: &Bound<'_, PyAny>, rules: &PyRules) -> PyResult<Self> {
        Ok(Self { clues: to_grid(clues, 0)?, variant: rules.variant.clone() })
    }

    /// The values, without the rules that they must be judged under.
    #[getter]
    fn clues(&self) -> PyGrid {
        PyGrid(self.clues.clone())
    }

    #[getter]
    fn rules(&self) -> PyRules {
        PyRules::of(self.variant.clone())
    }

    fn __getnewargs__(&self) -> (PyGrid, PyRules) {
        (self.clues(), self.rules())
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("Puzzle('{}', {})", self.clues, Bound::new(py, self.rules())?.repr()?))
    }
}

/// Any board, under its own rules and then the chosen ones.
pub(crate) fn to_puzzle(board: &Bound<'_, PyAny>, rules: Option<&PyRules>) -> PyResult<Puzzle> {
    if let Ok(grid) = board.cast_exact::<PyGrid>() {
        return under(grid.get().0.clone(), rules);
    } else if let Ok(puzzle) = board.cast_exact::<PyPuzzle>() {
        let PyPuzzle { clues, variant } = puzzle.get();
        return under_own(clues.clone(), variant.clone(), rules);
    }
    let Some(text) = Text::of(board) else { return under(to_grid(board, 0)?, rules) };
    if let Some(grid) = bare_classic_line(text) {
        return under(grid, rules);
    }
    match read_puzzle(text)? {
        (grid, Some(own)) => under_own(grid, own, rules),
        (grid, None) => under(grid, rules),
    }
}

fn under(grid: Grid, chosen: Option<&PyRules>) -> PyResult<Puzzle> {
    let rules = PyRules::fit(chosen, grid.side())?;
    Puzzle::new(grid, rules).map_err(value_error)
}

fn under_own(grid: Grid, mut own: Variant, chosen: Option<&PyRules>) -> PyResult<Puzzle> {
    if let Some(chosen) = chosen {
        own.add(&chosen.variant, grid.side()).map_err(value_error)?;
    }
    under(grid, Some(&PyRules::of(own)))
}
