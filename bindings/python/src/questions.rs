//! The questions about one board.

use pyo3::prelude::*;
use validoku::{Grid, Puzzle};
use validoku_formats::Malformed;

use crate::convert::{argument, raise, value_error};
use crate::grid::{PyGrid, to_grid};
use crate::lines::decode_object;
use crate::puzzle::to_puzzle;
use crate::rules::PyRules;
use crate::stopping::search;
use crate::strings::Text;
use crate::text::read_answer;

/// A board, or the answer in a free text if it has one.
fn to_answer(answer: &Bound<'_, PyAny>, puzzle: &Puzzle) -> PyResult<Result<Grid, Malformed>> {
    match Text::of(answer) {
        Some(text) => read_answer(text, puzzle.grid()),
        None => Ok(Ok(to_grid(answer, 0)?)),
    }
}

pub(crate) fn to_budgeted_puzzle(
    board: &Bound<'_, PyAny>,
    rules: Option<&PyRules>,
    budget: &Bound<'_, PyAny>,
) -> PyResult<Puzzle> {
    Ok(to_puzzle(board, rules)?.with_budget(argument("budget", budget)?))
}

#[pyfunction]
pub(crate) fn is_valid(board: &Bound<'_, PyAny>, rules: Option<&PyRules>) -> PyResult<bool> {
    // Making a puzzle of a bare line would take longer than checking it.
    let mut cells = [0; 81];
    if rules.is_none() && decode_object(board, &mut cells) {
        return Ok(validoku::is_valid(
            cells.as_chunks().0.try_into().expect("81 cells are 9 rows"),
        ));
    }
    Ok(to_puzzle(board, rules)?.is_valid())
}

#[pyfunction]
pub(crate) fn passes(
    board: &Bound<'_, PyAny>,
    require: &str,
    rules: Option<&PyRules>,
    budget: &Bound<'_, PyAny>,
    timeout: &Bound<'_, PyAny>,
) -> PyResult<bool> {
    let require = require.parse().map_err(value_error)?;
    let puzzle = to_budgeted_puzzle(board, rules, budget)?;
    let passes = |stop| validoku_calls::passes(&puzzle.clone().with_stop(stop), require);
    search(timeout, passes)?.map_err(raise)
}

#[pyfunction]
pub(crate) fn ask(
    board: &Bound<'_, PyAny>,
    question: &str,
    rules: Option<&PyRules>,
    budget: &Bound<'_, PyAny>,
    timeout: &Bound<'_, PyAny>,
) -> PyResult<String> {
    let puzzle = to_budgeted_puzzle(board, rules, budget)?;
    let ask = |stop| validoku_calls::ask(&puzzle.clone().with_stop(stop), question);
    search(timeout, ask)?.map_err(raise)
}

#[pyfunction]
pub(crate) fn verify(
    board: &Bound<'_, PyAny>,
    answer: &Bound<'_, PyAny>,
    rules: Option<&PyRules>,
) -> PyResult<String> {
    let puzzle = to_puzzle(board, rules)?;
    validoku_calls::verify(&puzzle, to_answer(answer, &puzzle)?).map_err(raise)
}

#[pyfunction]
pub(crate) fn score(
    board: &Bound<'_, PyAny>,
    answer: &Bound<'_, PyAny>,
    solution: Option<&PyGrid>,
    rules: Option<&PyRules>,
    budget: &Bound<'_, PyAny>,
    timeout: &Bound<'_, PyAny>,
) -> PyResult<f64> {
    let puzzle = to_budgeted_puzzle(board, rules, budget)?;
    let (answer, solution) = (to_answer(answer, &puzzle)?.ok(), solution.map(|grid| &grid.0));
    let score =
        |stop| validoku_calls::score(&puzzle.clone().with_stop(stop), answer.as_ref(), solution);
    search(timeout, score)?.map_err(raise)
}

/// A number that the JSON of a question may hold, which errors call `name`.
#[pyfunction]
pub(crate) fn natural(name: &str, value: &Bound<'_, PyAny>) -> PyResult<u64> {
    argument(name, value)
}
