//! Boards that are Python objects, packed into one array with a board a row.

use numpy::{PyArray1, PyArray2, PyArrayMethods};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use validoku::{Error, Grid};

use crate::convert::value_error;
use crate::grid::to_grid;
use crate::text::{as_free_text, read_answer};

/// Fills a board that could not be read. No side has this digit, so the core calls it malformed.
const MALFORMED: u8 = u8::MAX;

#[pyfunction]
pub(crate) fn pack_boards<'py>(
    boards: &Bound<'py, PyAny>,
    name: &str,
    offset: i64,
    strict: bool,
) -> PyResult<Bound<'py, PyArray2<u8>>> {
    let grids = read_each(boards, name, strict, |board| to_grid(board, offset))?;
    let side = commonest_side(&grids);
    pack(boards.py(), &grids, side, name, strict)
}

/// A text with no answer in it becomes an empty board, which is wrong and never an error.
#[pyfunction]
pub(crate) fn pack_answers<'py>(
    answers: &Bound<'py, PyAny>,
    side: usize,
    offset: i64,
    strict: bool,
) -> PyResult<Bound<'py, PyArray2<u8>>> {
    let grids = read_each(answers, "answers", strict, |answer| match as_free_text(answer) {
        Some(text) => read_answer(&text, side).or_else(|_| Grid::empty(side)).map_err(value_error),
        None => to_grid(answer, offset),
    })?;
    pack(answers.py(), &grids, side, "answers", strict)
}

fn read_each(
    boards: &Bound<'_, PyAny>,
    name: &str,
    strict: bool,
    read: impl Fn(&Bound<'_, PyAny>) -> PyResult<Grid>,
) -> PyResult<Vec<Option<Grid>>> {
    let py = boards.py();
    let mut grids = Vec::new();
    for (index, board) in boards.try_iter()?.enumerate() {
        py.check_signals()?;
        grids.push(match read(&board?) {
            Ok(grid) => Some(grid),
            Err(error) if !is_bad_input(py, &error) => return Err(error),
            Err(error) if strict => {
                let message = format!("{name}[{index}]: {}", error.value(py));
                return Err(PyErr::from_type(error.get_type(py), message));
            }
            Err(_) => None,
        });
    }
    Ok(grids)
}

fn is_bad_input(py: Python<'_>, error: &PyErr) -> bool {
    error.is_instance_of::<PyValueError>(py) || error.is_instance_of::<PyTypeError>(py)
}

/// A line cut short can read as a smaller board, and must not make misfits of all the others.
fn commonest_side(grids: &[Option<Grid>]) -> usize {
    let mut counts = [0_usize; 26];
    grids.iter().flatten().for_each(|grid| counts[grid.side()] += 1);
    (0..counts.len()).filter(|&side| counts[side] > 0).max_by_key(|&side| counts[side]).unwrap_or(9)
}

fn pack<'py>(
    py: Python<'py>,
    grids: &[Option<Grid>],
    side: usize,
    name: &str,
    strict: bool,
) -> PyResult<Bound<'py, PyArray2<u8>>> {
    let mut cells = vec![MALFORMED; grids.len() * side * side];
    for (index, (row, grid)) in cells.chunks_exact_mut(side * side).zip(grids).enumerate() {
        match grid {
            Some(grid) if grid.side() == side => row.copy_from_slice(grid.cells()),
            Some(grid) if strict => {
                let mismatch = Error::SideMismatch { expected: side, found: grid.side() };
                return Err(value_error(format!("{name}[{index}]: {mismatch}")));
            }
            _ => {}
        }
    }
    PyArray1::from_vec(py, cells).reshape([grids.len(), side * side])
}
