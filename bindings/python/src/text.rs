//! Boards and answers from text.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};
use validoku::{Grid, Variant};
use validoku_calls::{Reading, Remedy};
use validoku_formats::Malformed;

use crate::convert::{raise, value_error};
use crate::grid::PyGrid;
use crate::lines::decode;
use crate::strings::Text;

pub(crate) fn bare_classic_line(text: Text<'_, '_>) -> Option<Grid> {
    let mut cells = [0; 81];
    decode(text.short()?.as_bytes(), &mut cells).then(|| Grid::from_cells(&cells).ok())?
}

fn reading(options: &str) -> PyResult<Reading> {
    let spell = |remedy| match remedy {
        Remedy::Regions => "Rules(regions=...)".into(),
        _ => format!("read_records({}=...)", remedy.option()),
    };
    Reading::new(options, spell).map_err(raise)
}

/// A text with rules of its own is refused.
pub(crate) fn read_board(text: Text<'_, '_>, symbols: Option<&str>) -> PyResult<Grid> {
    if symbols.is_none()
        && let Some(grid) = bare_classic_line(text)
    {
        return Ok(grid);
    }
    let mut reading = reading("{}")?;
    reading.options.symbols = symbols.map(str::parse).transpose().map_err(value_error)?;
    text.read(move |text| reading.grid(text))?.map_err(raise)
}

pub(crate) fn read_puzzle(text: Text<'_, '_>) -> PyResult<(Grid, Option<Variant>)> {
    let reading = reading("{}")?;
    text.read(move |text| reading.puzzle(text))?.map_err(raise)
}

pub(crate) fn read_answer(text: Text<'_, '_>, puzzle: &Grid) -> PyResult<Result<Grid, Malformed>> {
    if puzzle.side() == 9
        && let Some(grid) = bare_classic_line(text)
    {
        return Ok(Ok(grid));
    }
    let (reading, puzzle) = (reading("{}")?, puzzle.clone());
    text.read(move |text| reading.answer(text, &puzzle))
}

/// JSON Lines.
#[pyfunction]
pub(crate) fn read_records<'py>(
    text: &Bound<'py, PyString>,
    options: &str,
) -> PyResult<Bound<'py, PyBytes>> {
    let (py, reading) = (text.py(), reading(options)?);
    let lines = Text::Str(text).read(move |text| reading.records(text))?;
    Ok(PyBytes::new(py, lines.as_bytes()))
}

/// The text of a chat message in JSON, if it is the model's.
#[pyfunction]
pub(crate) fn read_reply(message: &Bound<'_, PyString>) -> PyResult<Option<String>> {
    let reply = Text::Str(message).read(validoku_formats::read_reply)?;
    reply.map_err(|fault| PyTypeError::new_err(fault.to_string()))
}

/// A board as a reply writes it.
#[pyfunction]
pub(crate) fn written_grid(line: &Bound<'_, PyString>) -> PyResult<PyGrid> {
    match bare_classic_line(Text::Str(line)) {
        Some(grid) => Ok(PyGrid(grid)),
        None => line.to_str()?.parse().map(PyGrid).map_err(value_error),
    }
}
