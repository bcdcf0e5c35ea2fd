//! The core's batch calls on a contiguous `uint8` array with a board a row. They run without the
//! GIL, a stretch of boards at a time, so that Ctrl-C is heard.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::time::{Duration, Instant};

use numpy::{PyArray1, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;
use validoku::{Batch, Error, Require, Rules, Verdict};

use crate::convert::{argument, value_error};
use crate::rules::PyRules;

/// Taking the GIL can mean waiting for another thread, so it is done no more often than this.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);
/// Few enough cells that a second look at a failing board finds it in cache.
const CHECK_STRETCH: usize = 2048 * 81;

type Array<'py, T> = Bound<'py, PyArray1<T>>;

struct Boards<'a> {
    cells: &'a [u8],
    /// The cells of one board.
    size: usize,
    rules: Rules,
}

impl<'a> Boards<'a> {
    fn new(array: &'a PyReadonlyArray2<'_, u8>, rules: Option<&PyRules>) -> PyResult<Self> {
        let size = array.shape()[1];
        let side = size.isqrt();
        if side * side != size || !array.is_c_contiguous() {
            return Err(value_error(Error::CellCount(size)));
        }
        // With no boards there is no side for the rules to disagree with.
        let rules = if array.is_empty() { Rules::classic() } else { PyRules::fit(rules, side)? };
        Ok(Self { cells: array.as_slice()?, size: size.max(1), rules })
    }

    fn len(&self) -> usize {
        self.cells.len() / self.size
    }

    fn cells(&self, boards: Range<usize>) -> &'a [u8] {
        &self.cells[boards.start * self.size..boards.end * self.size]
    }

    fn batch(&self, boards: Range<usize>) -> PyResult<Batch<'_>> {
        Batch::new(&self.rules, self.cells(boards)).map_err(value_error)
    }

    /// The first of `boards` that has a value out of range. Only those that failed can.
    fn first_malformed(&self, mut boards: Range<usize>, passed: &[bool]) -> Option<usize> {
        let is_malformed =
            |cells: &[u8]| usize::from(cells.iter().copied().fold(0, u8::max)) > self.rules.side();
        if !passed.contains(&false) || !is_malformed(self.cells(boards.clone())) {
            return None;
        }
        boards.find(|&board| is_malformed(self.cells(board..board + 1)))
    }

    fn in_stretches(
        &self,
        py: Python<'_>,
        stretch: usize,
        mut work: impl FnMut(Range<usize>) -> PyResult<()> + Send,
    ) -> PyResult<()> {
        py.detach(|| {
            let mut heard = Instant::now();
            for start in (0..self.len()).step_by(stretch) {
                work(start..self.len().min(start.saturating_add(stretch)))?;
                if heard.elapsed() > SIGNAL_INTERVAL {
                    Python::attach(|py| py.check_signals())?;
                    heard = Instant::now();
                }
            }
            Ok(())
        })
    }

    /// As many boards as one thread searches in a fraction of a second, even if they are hard.
    fn search_stretch(&self, require: Require) -> usize {
        match (self.rules.is_classic(), require) {
            (_, Require::Valid | Require::Solved) => CHECK_STRETCH / self.size,
            (true, Require::Minimal) => 256,
            (true, _) => 4096,
            (false, _) if self.rules.side() <= 9 => 64,
            (false, _) => 1,
        }
    }
}

/// Whether each board keeps the rules, and the first that is malformed.
#[pyfunction]
pub(crate) fn check_many<'py>(
    boards: PyReadonlyArray2<'py, u8>,
    rules: Option<&PyRules>,
) -> PyResult<(Array<'py, bool>, Option<usize>)> {
    let (py, boards) = (boards.py(), Boards::new(&boards, rules)?);
    let (mut valid, mut malformed) = (Vec::with_capacity(boards.len()), None);
    boards.in_stretches(py, CHECK_STRETCH / boards.size, |stretch| {
        let passed = boards.batch(stretch.clone())?.check();
        malformed = malformed.or_else(|| boards.first_malformed(stretch, &passed));
        valid.extend(passed);
        Ok(())
    })?;
    Ok((PyArray1::from_vec(py, valid), malformed))
}

/// Whether each answer is correct, and the first puzzle and the first answer that are malformed.
#[pyfunction]
pub(crate) fn verify_many<'py>(
    puzzles: PyReadonlyArray2<'py, u8>,
    answers: PyReadonlyArray2<'py, u8>,
    rules: Option<&PyRules>,
) -> PyResult<(Array<'py, bool>, Option<usize>, Option<usize>)> {
    let py = puzzles.py();
    if puzzles.shape() != answers.shape() {
        return Err(value_error(misfit(puzzles.shape(), answers.shape())));
    }
    let (puzzles, answers) = (Boards::new(&puzzles, rules)?, Boards::new(&answers, rules)?);
    let (mut correct, mut bad_puzzle, mut bad_answer) = (Vec::new(), None, None);
    puzzles.in_stretches(py, CHECK_STRETCH / puzzles.size, |stretch| {
        let batch = puzzles.batch(stretch.clone())?;
        let passed = batch.verify(answers.cells(stretch.clone())).map_err(value_error)?;
        bad_puzzle = bad_puzzle.or_else(|| puzzles.first_malformed(stretch.clone(), &passed));
        bad_answer = bad_answer.or_else(|| answers.first_malformed(stretch, &passed));
        correct.extend(passed);
        Ok(())
    })?;
    Ok((PyArray1::from_vec(py, correct), bad_puzzle, bad_answer))
}

fn misfit(puzzles: &[usize], answers: &[usize]) -> Error {
    if puzzles[0] == answers[0] {
        Error::SideMismatch { expected: puzzles[1].isqrt(), found: answers[1].isqrt() }
    } else {
        Error::AnswerCount { puzzles: puzzles[0], answers: answers[0] }
    }
}

/// The word for each code that [`judge_many`] gives.
#[pyfunction]
pub(crate) fn verdict_words() -> Vec<&'static str> {
    Verdict::ALL.iter().map(|verdict| verdict.name()).collect()
}

/// Each board's verdict as a code, the cells of one solution a board (0 for none) if `solve`, and
/// the first board that is malformed.
#[pyfunction]
pub(crate) fn judge_many<'py>(
    boards: PyReadonlyArray2<'py, u8>,
    require: &str,
    rules: Option<&PyRules>,
    budget: &Bound<'py, PyAny>,
    threads: &Bound<'py, PyAny>,
    solve: bool,
) -> PyResult<(Array<'py, u8>, Array<'py, u8>, Option<usize>)> {
    let (py, boards) = (boards.py(), Boards::new(&boards, rules)?);
    let require: Require = require.parse().map_err(value_error)?;
    let (budget, threads) = (argument("budget", budget)?, thread_count(threads)?);
    let (mut verdicts, mut solutions) = (Vec::with_capacity(boards.len()), Vec::new());
    boards.in_stretches(py, boards.search_stretch(require).saturating_mul(threads), |stretch| {
        let batch = boards.batch(stretch)?.with_budget(budget).with_threads(threads);
        if !solve {
            verdicts.extend(batch.verdicts(require));
            return Ok(());
        }
        let judgements = batch.judge(require);
        for (index, &verdict) in judgements.verdicts().iter().enumerate() {
            verdicts.push(verdict);
            solutions.extend(judgements.solutions(index).next().unwrap_or_default());
            solutions.resize(verdicts.len() * boards.size, 0);
        }
        Ok(())
    })?;
    let malformed = verdicts.iter().position(|&verdict| verdict == Verdict::Malformed);
    let codes = verdicts.into_iter().map(|verdict| verdict as u8).collect();
    Ok((PyArray1::from_vec(py, codes), PyArray1::from_vec(py, solutions), malformed))
}

fn thread_count(threads: &Bound<'_, PyAny>) -> PyResult<usize> {
    let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    Ok(NonZeroUsize::new(argument("threads", threads)?).map_or_else(cores, NonZeroUsize::get))
}
