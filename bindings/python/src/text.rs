//! Boards and answers from text.

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};
use validoku::Grid;
use validoku_calls::{read_options, records};
use validoku_formats::{Board, Malformed, Options, find_answer_to, read_one};

use crate::convert::{raise, value_error};
use crate::grid::PyGrid;
use crate::lines::decode;
use crate::strings::Text;

fn bare_classic_line(text: Text<'_, '_>) -> Option<Grid> {
    let mut cells = [0; 81];
    decode(text.short()?.as_bytes(), &mut cells).then(|| Grid::from_cells(&cells).ok())?
}

pub(crate) fn read_board(text: Text<'_, '_>, symbols: Option<&str>) -> PyResult<Grid> {
    if let Some(grid) = bare_classic_line(text).filter(|_| symbols.is_none()) {
        return Ok(grid);
    }
    let mut options = Options::default();
    options.symbols = symbols.map(str::parse).transpose().map_err(value_error)?;
    text.read(move |text| read_one(text, &options))?.map(Board::into_grid).map_err(value_error)
}

pub(crate) fn read_answer(text: Text<'_, '_>, puzzle: &Grid) -> PyResult<Result<Grid, Malformed>> {
    if let Some(grid) = bare_classic_line(text).filter(|_| puzzle.side() == 9) {
        return Ok(Ok(grid));
    }
    let puzzle = puzzle.clone();
    let find = move |text: &str| find_answer_to(text, &puzzle, &Options::default());
    Ok(text.read(find)?.map(Board::into_grid))
}

/// JSON Lines.
#[pyfunction]
pub(crate) fn read_records<'py>(
    text: &Bound<'py, PyString>,
    options: &str,
) -> PyResult<Bound<'py, PyBytes>> {
    let (py, options) = (text.py(), read_options(options).map_err(raise)?);
    let lines = Text::Str(text).read(move |text| records(text, &options))?;
    Ok(PyBytes::new(py, lines.as_bytes()))
}

/// A board as a reply writes it.
#[pyfunction]
pub(crate) fn written_grid(line: &Bound<'_, PyString>) -> PyResult<PyGrid> {
    match bare_classic_line(Text::Str(line)) {
        Some(grid) => Ok(PyGrid(grid)),
        None => line.to_str()?.parse().map(PyGrid).map_err(value_error),
    }
}
