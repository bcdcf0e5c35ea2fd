//! `Grid`, and everything that can stand for one.

use pyo3::exceptions::{PyIndexError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFloat, PyList, PySequence, PyTuple};
use validoku::{Cell, Error, Grid, MAX_SIDE};

use crate::convert::{NumberFault, argument, describe, integer, value_error};
use crate::puzzle::PyPuzzle;
use crate::strings::Text;
use crate::text::read_board;

const MOST_CELLS: usize = MAX_SIDE * MAX_SIDE;

/// An immutable square board with a side of 4 to 25, and 0 for empty. It may break the rules.
///
/// `board` is a text that holds one board, a sequence of rows or of cells, or an array. `offset` is
/// taken off every number, and `symbols` lists a text's values in order. A text that has rules or
/// pencil marks of its own is refused, since a grid has no place for them.
#[pyclass(name = "Grid", module = "validoku", frozen, eq, ord, hash)]
#[derive(PartialEq, PartialOrd, Hash)]
pub(crate) struct PyGrid(pub(crate) Grid);

#[pymethods]
impl PyGrid {
    #[new]
    #[pyo3(signature = (board, *, offset = None, symbols = None))]
    fn new(
        board: &Bound<'_, PyAny>,
        offset: Option<&Bound<'_, PyAny>>,
        symbols: Option<&str>,
    ) -> PyResult<Self> {
        let offset = offset.map_or(Ok(0), |offset| argument("offset", offset))?;
        match Text::of(board) {
            Some(text) => read_board(text, symbols),
            None => to_grid(board, offset),
        }
        .map(Self)
    }

    /// The number of rows, columns and digits.
    #[getter]
    fn side(&self) -> usize {
        self.0.side()
    }

    /// The rows, as new lists.
    fn tolist(&self) -> Vec<Vec<u32>> {
        let rows = self.0.cells().chunks(self.0.side());
        rows.map(|row| row.iter().copied().map(u32::from).collect()).collect()
    }

    /// The board with its digits renamed 1, 2, 3 and so on, in the order they first appear.
    fn relabelled(&self) -> Self {
        Self(self.0.relabelled())
    }

    fn __getitem__(&self, cell: &Bound<'_, PyAny>) -> PyResult<u8> {
        let (cell, side) = (to_cell(cell)?, self.0.side());
        let off_board = || PyIndexError::new_err(Error::OffBoard { cell, side }.to_string());
        self.0.get(cell).ok_or_else(off_board)
    }

    #[pyo3(signature = (dtype = None, copy = None))]
    fn __array__<'py>(
        &self,
        py: Python<'py>,
        dtype: Option<Bound<'py, PyAny>>,
        copy: Option<bool>,
    ) -> PyResult<Bound<'py, PyAny>> {
        if copy == Some(false) {
            return Err(value_error("a Grid cannot share its cells with an array"));
        }
        let dtype = dtype.unwrap_or_else(|| numpy::dtype::<u8>(py).into_any());
        py.import("numpy")?.call_method1("array", (self.tolist(), dtype))
    }

    fn __getnewargs__(&self) -> (Vec<Vec<u32>>,) {
        (self.tolist(),)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Grid('{}')", self.0)
    }
}

/// A pair of a row and a column.
pub(crate) fn to_cell(cell: &Bound<'_, PyAny>) -> PyResult<Cell> {
    match items(cell, 2)?.as_deref() {
        Some([row, column]) => Ok(Cell::new(argument("row", row)?, argument("column", column)?)),
        _ => Err(PyTypeError::new_err(format!("a cell is (row, column), not {}", describe(cell)))),
    }
}

/// Any board. `offset` applies to numbers alone.
pub(crate) fn to_grid(board: &Bound<'_, PyAny>, offset: i64) -> PyResult<Grid> {
    if let Ok(grid) = board.cast::<PyGrid>() {
        return Ok(grid.get().0.clone());
    }
    if let Some(text) = Text::of(board) {
        return read_board(text, None);
    }
    if board.is_exact_instance_of::<PyPuzzle>() {
        let message =
            "the puzzle has rules or pencil marks of its own, which a bare board would lose";
        return Err(PyTypeError::new_err(message));
    }
    let values = flatten(board)?;
    let side = values.len().isqrt();
    if side * side != values.len() || side < 4 {
        return Err(value_error(Error::CellCount(values.len())));
    }
    if let Some(line) = values.iter().map(as_symbol).collect::<Option<String>>() {
        return line.parse().map_err(value_error);
    }
    let digit = |index| to_digit(&values[index], Cell::from_index(index, side), side, offset);
    let digits: PyResult<Vec<u8>> = (0..values.len()).map(digit).collect();
    let digits = digits.map_err(|first| {
        // One 1.5 turns a whole array into floats, so it is the cell to name.
        values.iter().position(is_fraction).and_then(|index| digit(index).err()).unwrap_or(first)
    })?;
    Grid::from_cells(&digits).map_err(value_error)
}

pub(crate) fn as_character(value: &Bound<'_, PyAny>) -> Option<char> {
    Text::of(value)?.short()?.parse().ok()
}

/// A cell that is a text of one character, as in `[["5", "3", ".", ...], ...]`.
fn as_symbol(value: &Bound<'_, PyAny>) -> Option<char> {
    as_character(value).filter(|symbol| !symbol.is_whitespace())
}

fn is_fraction(value: &Bound<'_, PyAny>) -> bool {
    value.cast::<PyFloat>().is_ok_and(|float| float.value().fract() != 0.0)
}

/// The digit for `cell`, from 0 to `side`.
pub(crate) fn to_digit(
    value: &Bound<'_, PyAny>,
    cell: Cell,
    side: usize,
    offset: i64,
) -> PyResult<u8> {
    let digit = match integer::<i64>(value) {
        Ok(number) => number.checked_sub(offset).and_then(|digit| u8::try_from(digit).ok()),
        Err(NumberFault::OutOfRange) => None,
        Err(NumberFault::NotAnInteger) => {
            let message = format!("{cell} holds {}, which is not an integer", describe(value));
            return Err(PyTypeError::new_err(message));
        }
    };
    digit.filter(|&digit| usize::from(digit) <= side).ok_or_else(|| {
        let less = if offset == 0 { String::new() } else { format!(" less an offset of {offset}") };
        value_error(Error::Value { cell, value: describe(value) + &less, side })
    })
}

/// The values of a sequence of rows, or of a flat one, row by row.
pub(crate) fn flatten<'py>(board: &Bound<'py, PyAny>) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let Some(rows) = items(board, MOST_CELLS)? else {
        let message = format!("a board is a text, a sequence or an array, not {}", describe(board));
        return Err(PyTypeError::new_err(message));
    };
    let side = rows.len();
    let nested = rows.iter().take(2).any(|row| Text::of(row).is_none() && row.len().is_ok());
    if !nested {
        return Ok(rows);
    }
    if !(4..=MAX_SIDE).contains(&side) {
        return Err(value_error(Error::Side(side)));
    }
    let mut values = Vec::with_capacity(side * side);
    for (index, row) in rows.iter().enumerate() {
        match items(row, MOST_CELLS)? {
            Some(row) if row.len() == side => values.extend(row),
            Some(row) => {
                return Err(value_error(Error::RowLength { row: index, found: row.len(), side }));
            }
            None => {
                let message = format!("row {} is {}, not a sequence", index + 1, describe(row));
                return Err(PyTypeError::new_err(message));
            }
        }
    }
    Ok(values)
}

/// The items of a sequence or an array, if it is one. Sets and dicts have no order, and are not.
pub(crate) fn items<'py>(
    value: &Bound<'py, PyAny>,
    most: usize,
) -> PyResult<Option<Vec<Bound<'py, PyAny>>>> {
    let Ok(length) = value.len() else { return Ok(None) };
    if value.is_instance_of::<PyDict>() || Text::of(value).is_some() {
        return Ok(None);
    }
    if length > most {
        return Err(value_error(format!("expected at most {most} items, not {length}")));
    }
    let plain = value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>();
    let sequence = if !plain && value.hasattr("__array__")? {
        let array = as_array(value)?;
        // `tolist` keeps each value's kind and gives None for what is masked, but makes ints of times.
        if matches!(array.getattr("dtype")?.getattr("kind")?.extract()?, 'm' | 'M') {
            return Ok(None);
        }
        array.call_method0("tolist")?
    } else {
        value.clone()
    };
    if sequence.cast::<PySequence>().is_err() {
        return Ok(None);
    }
    sequence.try_iter()?.take(length).collect::<PyResult<_>>().map(Some)
}

/// A `ValueError` would pass for a malformed board, which a lenient batch does not report.
fn as_array<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let py = value.py();
    py.import("numpy")?.call_method1("asanyarray", (value,)).map_err(|error| {
        if !error.is_instance_of::<PyValueError>(py) {
            return error;
        }
        PyTypeError::new_err(format!("{} gives no array: {}", describe(value), error.value(py)))
    })
}
