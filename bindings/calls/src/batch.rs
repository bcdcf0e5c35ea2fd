//! Drives the batches of every package, a stretch of boards at a time. So memory stays bounded, a
//! garbage collector is never held up, and an interrupt is heard.

use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, Instant};

use validoku::{Batch, DEFAULT_BUDGET, Error, Grid, Puzzle, Require, Rules, Stop};

use crate::Fault;

/// Asking can mean waiting for Python's GIL, so between stretches it is done no more often.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);
/// The cells of a search on one thread: enough to fill the lanes.
const SEARCH_STRETCH: usize = 4096 * 81;
/// Enough cells to keep many threads busy, and few enough that a stopped search soon ends.
const THREADED_STRETCH: usize = (1 << 17) * 81;

/// Boards of one side laid end to end, wherever a runtime keeps them.
pub trait Cells {
    /// Few enough cells that a second look at a failing board finds it in cache.
    const CHECK_STRETCH: usize = 2048 * 81;

    /// The number of cells.
    fn count(&self) -> usize;

    /// Some of the cells, which may have to be copied into `copy`.
    fn load<'a>(&'a self, cells: Range<usize>, copy: &'a mut Vec<u8>) -> Result<&'a [u8], Fault>;

    /// One board, or an error that quotes a value as the runtime does.
    fn grid(cells: &[u8]) -> Result<Grid, Error> {
        Grid::from_cells(cells)
    }
}

impl Cells for [u8] {
    fn count(&self) -> usize {
        self.len()
    }

    fn load<'a>(&'a self, cells: Range<usize>, _: &'a mut Vec<u8>) -> Result<&'a [u8], Fault> {
        Ok(&self[cells])
    }
}

/// How a runtime interrupts a batch.
pub struct Interrupt {
    /// Runs on the calling thread. Once it has said no, it must say so again.
    pub go_on: Arc<dyn Fn() -> bool + Send + Sync>,
    /// Whether a no ends the call with a fault. Otherwise the boards that are left are `undecided`.
    pub abandons: bool,
}

/// The rules and limits of a call on many boards.
pub struct Driver {
    /// They also give the side.
    pub rules: Rules,
    /// Whether a value out of range is a fault. Otherwise it fails only its own board.
    pub strict: bool,
    /// The search steps of each board.
    pub budget: u64,
    /// The threads that search, where 0 is every core.
    pub threads: usize,
    /// What ends all the searches.
    pub stop: Option<Stop>,
    /// For a runtime that has interrupts.
    pub interrupt: Option<Interrupt>,
}

/// What a call does with its boards.
#[derive(Clone, Copy, PartialEq)]
enum Effort {
    Check,
    Search,
    /// Work that no stop can end, and that may take a board milliseconds.
    Steady,
}

/// The names of a call's inputs in a fault, in the order that every call takes them.
const INPUTS: [&str; 3] = ["boards", "answers", "solutions"];

impl Driver {
    /// With the default budget, on the calling thread, and not strict.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            strict: false,
            budget: DEFAULT_BUDGET,
            threads: 1,
            stop: None,
            interrupt: None,
        }
    }

    /// Whether each board keeps the rules.
    pub fn check<C: Cells + ?Sized>(&self, boards: &C) -> Result<Vec<bool>, Fault> {
        self.drive(&[boards], Effort::Check, |first, cells, _| {
            let valid = Batch::new(&self.rules, cells[0])?.check();
            if valid.contains(&false) {
                self.refuse_malformed::<C>(first, cells)?;
            }
            Ok(valid)
        })
    }

    /// Whether each answer solves its board. A check that does not end is neither yes nor no.
    pub fn verify<C: Cells + ?Sized>(&self, boards: &C, answers: &C) -> Result<Vec<bool>, Fault> {
        self.drive(&[boards, answers], Effort::Check, |first, cells, stop| {
            let correct = self.verify_stretch(cells, stop)?;
            if correct.contains(&false) {
                self.refuse_malformed::<C>(first, cells)?;
            }
            Ok(correct)
        })
    }

    fn verify_stretch(&self, cells: &[&[u8]], stop: Option<&Stop>) -> Result<Vec<bool>, Fault> {
        if self.rules.variant().constraints.is_empty() {
            return Ok(Batch::new(&self.rules, cells[0])?.verify(cells[1])?);
        }
        let correct = self.search(cells[0], stop, |batch| batch.try_verify(cells[1]))??;
        Ok(correct.into_iter().collect::<Result<_, _>>()?)
    }

    /// Each board's verdict, as its place in [`validoku::Verdict::ALL`].
    pub fn verdicts<C: Cells + ?Sized>(
        &self,
        boards: &C,
        require: Require,
    ) -> Result<Vec<u8>, Fault> {
        self.drive(&[boards], Effort::Search, |_, cells, stop| {
            let verdicts = self.search(cells[0], stop, |batch| batch.verdicts(require))?;
            Ok(verdicts.into_iter().map(|verdict| verdict as u8).collect())
        })
    }

    /// As [`verdicts`](Self::verdicts). In order, `keep` is given the place of each stretch's first
    /// cell, and a solution for each of its boards, or zeros where none was found.
    pub fn solve<C: Cells + ?Sized>(
        &self,
        boards: &C,
        require: Require,
        mut keep: impl FnMut(usize, &[u8]) -> Result<(), Fault>,
    ) -> Result<Vec<u8>, Fault> {
        let size = self.size();
        self.drive(&[boards], Effort::Search, |first, cells, stop| {
            let (codes, solutions) = self.search(cells[0], stop, |batch| {
                let (found, mut solutions) = (batch.judge(require), vec![0; batch.len() * size]);
                for (index, slot) in solutions.chunks_exact_mut(size).enumerate() {
                    if let Some(solution) = found.solutions(index).next() {
                        slot.copy_from_slice(solution);
                    }
                }
                (found.verdicts().iter().map(|&verdict| verdict as u8).collect(), solutions)
            })?;
            keep(first * size, &solutions)?;
            Ok(codes)
        })
    }

    /// Each board's number of solutions up to `limit`, or -1 where the search did not end.
    pub fn counts<C: Cells + ?Sized>(&self, boards: &C, limit: u64) -> Result<Vec<i64>, Fault> {
        let limit = limit.min(i64::MAX.cast_unsigned());
        self.drive(&[boards], Effort::Search, |_, cells, stop| {
            let counts = self.search(cells[0], stop, |batch| batch.count_solutions(limit))?;
            Ok(counts.into_iter().map(|count| count.map_or(-1, u64::cast_signed)).collect())
        })
    }

    /// Each answer's score, as [`score`](crate::score) gives it.
    pub fn scores<C: Cells + ?Sized>(
        &self,
        boards: &C,
        answers: &C,
        solutions: Option<&C>,
    ) -> Result<Vec<f64>, Fault> {
        let inputs: Vec<&C> = [boards, answers].into_iter().chain(solutions).collect();
        self.drive(&inputs, Effort::Search, |_, cells, stop| {
            let scores = self.search(cells[0], stop, |batch| match cells.get(2) {
                Some(solutions) => batch.with_solutions(solutions)?.scores(cells[1]),
                None => batch.scores(cells[1]),
            })??;
            // Only an answer that is known to be wrong may score 0.
            if scores.iter().any(Result::is_err) {
                self.verify_stretch(cells, stop)?;
            }
            Ok(scores.into_iter().map(|score| score.unwrap_or(0.0)).collect())
        })
    }

    /// The characters of each board's canonical form, and zeros for one with a value out of range.
    pub fn canonical<C: Cells + ?Sized>(&self, boards: &C) -> Result<Vec<u32>, Fault> {
        if !self.rules.is_classic() {
            return Err(Error::NotClassic.into());
        }
        self.drive(&[boards], Effort::Steady, |_, cells, _| {
            let Ok(grid) = Grid::from_cells(cells[0]) else { return Ok(vec![0; self.size()]) };
            Ok(Puzzle::standard(grid)?.canonical()?.to_string().chars().map(u32::from).collect())
        })
    }

    fn size(&self) -> usize {
        self.rules.side().pow(2)
    }

    /// Joins the results of `work`, which is given the index of a stretch's first board, its cells
    /// in each input, and the stop for its searches.
    fn drive<C: Cells + ?Sized, T>(
        &self,
        inputs: &[&C],
        effort: Effort,
        mut work: impl FnMut(usize, &[&[u8]], Option<&Stop>) -> Result<Vec<T>, Fault>,
    ) -> Result<Vec<T>, Fault> {
        let (size, count) = (self.size(), self.count_boards(inputs)?);
        let stretch = match (effort, self.threads) {
            (Effort::Check, _) => C::CHECK_STRETCH,
            (Effort::Steady, _) => size,
            (Effort::Search, 1) => SEARCH_STRETCH,
            (Effort::Search, _) => THREADED_STRETCH,
        } / size;
        let (mut results, mut copies) = (Vec::with_capacity(count), <[Vec<u8>; 3]>::default());
        // WebAssembly has no clock, and no interrupts either.
        let mut listener = self.interrupt.as_ref().map(|interrupt| (interrupt, Instant::now()));
        let mut stop = self.stop.clone();
        for first in (0..count).step_by(stretch) {
            if let Some((interrupt, last_look)) = &mut listener
                && last_look.elapsed() > BETWEEN_LOOKS
            {
                if !(interrupt.go_on)() {
                    if interrupt.abandons {
                        return Err(Fault::undecided(true));
                    }
                    stop.get_or_insert_default().cancel();
                }
                *last_look = Instant::now();
            }
            let mut cells: [&[u8]; 3] = Default::default();
            for ((input, copy), loaded) in inputs.iter().zip(&mut copies).zip(&mut cells) {
                *loaded = input.load(first * size..count.min(first + stretch) * size, copy)?;
            }
            let cells = &cells[..inputs.len()];
            // A check is as fast as this look, so it takes one only where a board has failed.
            if effort != Effort::Check {
                self.refuse_malformed::<C>(first, cells)?;
            }
            results.append(&mut work(first, cells, stop.as_ref())?);
        }
        Ok(results)
    }

    fn count_boards<C: Cells + ?Sized>(&self, inputs: &[&C]) -> Result<usize, Error> {
        let (size, puzzles) = (self.size(), inputs[0].count() / self.size());
        for cells in inputs.iter().map(|input| input.count()) {
            if !cells.is_multiple_of(size) {
                return Err(Error::BatchLength { cells, side: self.rules.side() });
            }
            if cells / size != puzzles {
                return Err(Error::AnswerCount { puzzles, answers: cells / size });
            }
        }
        Ok(puzzles)
    }

    fn search<T: Send>(
        &self,
        cells: &[u8],
        stop: Option<&Stop>,
        work: impl Fn(Batch<'_>) -> T + Sync,
    ) -> Result<T, Fault> {
        let batch = Batch::new(&self.rules, cells)?.with_budget(self.budget);
        Ok(match (&self.interrupt, stop) {
            #[cfg(not(target_family = "wasm"))]
            (Some(interrupt), _) => {
                let (go_on, stop) = (interrupt.go_on.clone(), stop.cloned().unwrap_or_default());
                let work = |stop, threads| work(batch.with_stop(&stop).with_threads(threads));
                crate::interruptible(stop, self.threads, move || go_on(), work)
            }
            (_, Some(stop)) => work(batch.with_stop(stop).with_threads(self.threads)),
            (_, None) => work(batch.with_threads(self.threads)),
        })
    }

    /// If it is strict, fails at the first value out of range.
    fn refuse_malformed<C: Cells + ?Sized>(
        &self,
        first: usize,
        inputs: &[&[u8]],
    ) -> Result<(), Fault> {
        if !self.strict {
            return Ok(());
        }
        for (name, cells) in INPUTS.into_iter().zip(inputs) {
            if usize::from(cells.iter().copied().fold(0, u8::max)) <= self.rules.side() {
                continue;
            }
            for (index, board) in (first..).zip(cells.chunks(self.size())) {
                C::grid(board).map_err(|error| Fault::from(error).in_board(name, index))?;
            }
        }
        Ok(())
    }
}
