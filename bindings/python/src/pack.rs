//! Boards that are Python objects, packed into one array with a board a row. Each comes with its
//! index in the batch.

use numpy::{PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use validoku::{Error, Grid, MAX_SIDE};

use crate::convert::{NumberFault, describe, integer, value_error};
use crate::grid::{as_character, items, to_grid};
use crate::strings::Text;
use crate::text::read_answer;

/// Fills a board that could not be read. No side has this digit, so the core calls it malformed.
pub(crate) const MALFORMED: u8 = u8::MAX;

/// How many levels of lists are looked into. One may hold itself.
const DEEPEST: usize = 3;

type Read = (usize, Option<Grid>);

/// Without a `side`, the commonest is taken.
#[pyfunction]
pub(crate) fn pack_boards<'py>(
    boards: &Bound<'py, PyAny>,
    side: Option<usize>,
    name: &str,
    offset: i64,
    strict: bool,
) -> PyResult<Bound<'py, PyArray2<u8>>> {
    let grids = read_each(boards, name, strict, |_, board| to_grid(board, offset))?;
    let side = side.unwrap_or_else(|| commonest_side(&grids));
    pack(boards.py(), grids, side, name, strict)
}

/// A text with no answer in it becomes an empty board, which is wrong and never an error.
#[pyfunction]
pub(crate) fn pack_answers<'py>(
    answers: &Bound<'py, PyAny>,
    puzzles: PyReadonlyArray2<'py, u8>,
    offset: i64,
    strict: bool,
) -> PyResult<Bound<'py, PyArray2<u8>>> {
    let (py, size, puzzles) = (answers.py(), puzzles.shape()[1], puzzles.as_slice()?);
    let side = size.isqrt();
    let empty = Grid::empty(side).map_err(value_error)?;
    let grids = read_each(answers, "answers", strict, |index, answer| {
        let Some(text) = Text::of(answer) else { return to_grid(answer, offset) };
        // A puzzle that is missing or malformed is reported when the pairs are judged.
        let cells = puzzles.get(index * size..(index + 1) * size);
        let puzzle = cells.and_then(|cells| Grid::from_cells(cells).ok());
        let found = read_answer(text, puzzle.as_ref().unwrap_or(&empty))?;
        Ok(found.unwrap_or_else(|_| empty.clone()))
    })?;
    pack(py, grids, side, "answers", strict)
}

fn read_each(
    boards: &Bound<'_, PyAny>,
    name: &str,
    strict: bool,
    read: impl Fn(usize, &Bound<'_, PyAny>) -> PyResult<Grid>,
) -> PyResult<Vec<Read>> {
    let py = boards.py();
    let mut grids = Vec::new();
    for item in boards.try_iter()? {
        py.check_signals()?;
        let (index, board): (usize, Bound<'_, PyAny>) = item?.extract()?;
        let grid = match read(index, &board) {
            Ok(grid) => Some(grid),
            Err(error) => {
                let is_wrong_type = error.is_instance_of::<PyTypeError>(py);
                if !is_wrong_type && !error.is_instance_of::<PyValueError>(py) {
                    return Err(error);
                }
                if strict {
                    let message = format!("{name}[{index}]: {}", error.value(py));
                    return Err(PyErr::from_type(error.get_type(py), message));
                } else if let Some(value) = misfit(&board, 0) {
                    let cause = match is_wrong_type {
                        true => error.value(py).to_string(),
                        false => format!("{} is no integer", describe(&value)),
                    };
                    return Err(PyTypeError::new_err(format!("{name}[{index}]: {cause}")));
                }
                None
            }
        };
        grids.push((index, grid));
    }
    Ok(grids)
}

/// A part of a board that has the wrong type, which is the caller's mistake. A wrong shape, a wrong
/// number or a missing part is only bad data.
fn misfit<'py>(value: &Bound<'py, PyAny>, depth: usize) -> Option<Bound<'py, PyAny>> {
    let is_pandas_na = value.get_type().name().is_ok_and(|name| name == "NAType");
    let is_text = Text::of(value).is_some();
    if value.is_none() || is_pandas_na || (is_text && depth == 0) {
        return None;
    }
    match items(value, usize::MAX) {
        Ok(Some(parts)) if depth < DEEPEST => {
            // A board may be of characters, but not partly so.
            let is_symbol = |part| as_character(part).is_some();
            if parts.iter().all(|part| is_symbol(part) || part.is_none()) {
                return None;
            }
            parts.iter().find_map(|part| misfit(part, depth + 1))
        }
        _ if depth > 0 && !matches!(integer::<i64>(value), Err(NumberFault::NotAnInteger)) => None,
        _ => Some(value.clone()),
    }
}

/// A line cut short can read as a smaller board, and must not make misfits of all the others.
fn commonest_side(grids: &[Read]) -> usize {
    let mut counts = [0_usize; MAX_SIDE + 1];
    grids.iter().flat_map(|(_, grid)| grid).for_each(|grid| counts[grid.side()] += 1);
    (0..counts.len()).filter(|&side| counts[side] > 0).max_by_key(|&side| counts[side]).unwrap_or(9)
}

fn pack<'py>(
    py: Python<'py>,
    grids: Vec<Read>,
    side: usize,
    name: &str,
    strict: bool,
) -> PyResult<Bound<'py, PyArray2<u8>>> {
    let (count, size) = (grids.len(), side * side);
    let mut cells = Vec::with_capacity(count * size);
    for (index, grid) in grids {
        py.check_signals()?;
        match grid {
            Some(grid) if grid.side() == side => cells.extend(grid.cells()),
            Some(grid) if strict => {
                let mismatch = Error::SideMismatch { expected: side, found: grid.side() };
                return Err(value_error(format!("{name}[{index}]: {mismatch}")));
            }
            _ => cells.resize(cells.len() + size, MALFORMED),
        }
    }
    PyArray1::from_vec(py, cells).reshape([count, size])
}
