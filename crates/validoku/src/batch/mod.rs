//! Many boards at once, from one flat slice.

mod judgements;
mod lanes;
mod scores;

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};

use fearless_simd::Level;
pub use judgements::Judgements;

use crate::check::{in_range, keeps_rules, keeps_units};
use crate::nine::{self, BROKEN, FULL, PARTIAL};
use crate::solve::{Budget, Task, count};
use crate::verify::keeps_givens;
use crate::{Criteria, DEFAULT_BUDGET, Error, Progress, Require, Rules, Stop, Undecided, Verdict};

/// Boards of one side, laid end to end and each row by row, with 0 for empty.
///
/// Classic 9x9 boards are judged side by side in SIMD, with no allocation for each. A value out of
/// range fails its own board and no other. Results come in the boards' order, and depend neither on
/// the other boards nor on the number of threads.
///
/// ```
/// use validoku::{Batch, Require, Rules, Verdict};
///
/// let mut cells = vec![0; 3 * 81];
/// cells[81..83].fill(5);
/// cells[162] = 10;
/// let rules = Rules::classic();
/// let batch = Batch::new(&rules, &cells)?;
/// assert_eq!(batch.check(), [true, false, false]);
/// assert_eq!(
///     batch.verdicts(Require::Unique),
///     [Verdict::Multiple, Verdict::Conflict, Verdict::Malformed]
/// );
/// # Ok::<(), validoku::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Batch<'a> {
    rules: &'a Rules,
    cells: &'a [u8],
    stored: Option<&'a [u8]>,
    budget: u64,
    stop: Option<&'a Stop>,
    threads: usize,
}

impl<'a> Batch<'a> {
    /// Takes `cells` as a whole number of boards, to be judged on the calling thread.
    pub fn new(rules: &'a Rules, cells: &'a [u8]) -> Result<Self, Error> {
        if !cells.len().is_multiple_of(rules.cell_count()) {
            return Err(Error::BatchLength { cells: cells.len(), side: rules.side() });
        }
        Ok(Self { rules, cells, stored: None, budget: DEFAULT_BUDGET, stop: None, threads: 1 })
    }

    /// Gives each board its stored solution, laid out like the boards. A board that passes the
    /// ladder must then be solved by it, and [`scores`](Self::scores) compares wrong answers with
    /// it.
    pub fn with_solutions(self, solutions: &'a [u8]) -> Result<Self, Error> {
        self.alike(solutions)?;
        Ok(Self { stored: Some(solutions), ..self })
    }

    /// Limits each board to `steps` of search, in place of [`DEFAULT_BUDGET`].
    #[must_use]
    pub fn with_budget(self, steps: u64) -> Self {
        Self { budget: steps, ..self }
    }

    /// Lets `stop` end the searches early. The boards that are left then are `undecided`.
    #[must_use]
    pub fn with_stop(self, stop: &'a Stop) -> Self {
        Self { stop: Some(stop), ..self }
    }

    /// Spreads searches over `threads`; 0 means one for each core. The check of the units is about
    /// as fast as memory, and stays on the calling thread.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Self { threads: if threads == 0 { cores() } else { threads }, ..self }
    }

    /// The number of boards.
    pub fn len(&self) -> usize {
        self.cells.len() / self.rules.cell_count()
    }

    /// Whether there are no boards.
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// Whether each board is shown to keep the rules.
    pub fn check(&self) -> Vec<bool> {
        if !self.rules.constraints().is_empty() {
            return self
                .verdicts_by(Require::Valid.into())
                .into_iter()
                .map(Verdict::passes)
                .collect();
        }
        self.states().into_iter().map(|state| state != BROKEN).collect()
    }

    /// Each board's verdict, without the evidence.
    pub fn verdicts(&self, criteria: impl Into<Criteria>) -> Vec<Verdict> {
        self.verdicts_by(criteria.into())
    }

    // The generic methods only convert, so that the work is compiled in this crate.
    fn verdicts_by(&self, criteria: Criteria) -> Vec<Verdict> {
        let require = criteria.require;
        let mut verdicts = if self.may_search(require) {
            self.in_parts(|part| Judgements::of_part(part, require, false).verdicts).concat()
        } else {
            self.rule_verdicts(require)
        };
        self.overturn(&criteria, &mut verdicts);
        verdicts
    }

    /// Each board's verdict, with the evidence.
    pub fn judge(&self, criteria: impl Into<Criteria>) -> Judgements<'a> {
        self.judge_by(criteria.into())
    }

    fn judge_by(&self, criteria: Criteria) -> Judgements<'a> {
        let require = criteria.require;
        let mut judgements = if self.may_search(require) {
            Judgements::join(*self, self.in_parts(|part| Judgements::of_part(part, require, true)))
        } else {
            Judgements::new(*self, self.rule_verdicts(require), 0)
        };
        let stopped = self.overturn(&criteria, &mut judgements.verdicts);
        judgements.stopped.extend(stopped);
        judgements.criteria = criteria;
        judgements
    }

    /// Even to check a constraint can take a search.
    fn may_search(&self, require: Require) -> bool {
        require.solutions_needed() > 0 || !self.rules.constraints().is_empty()
    }

    /// Each board's number of solutions, up to `limit`. One with a value out of range has none.
    pub fn count_solutions(&self, limit: u64) -> Vec<Result<u64, Undecided>> {
        let count_one = |board| count(self.rules, Task::new(board), limit, &mut self.begin());
        self.in_parts(|part| part.boards().map(count_one).collect::<Vec<_>>()).concat()
    }

    /// Whether each of `answers`, laid out like the boards, is shown to be full, to keep the rules
    /// and to keep the givens of its board.
    pub fn verify(&self, answers: &[u8]) -> Result<Vec<bool>, Error> {
        Ok(self.try_verify(answers)?.into_iter().map(|solves| solves == Ok(true)).collect())
    }

    /// As [`verify`](Self::verify), but tells a wrong answer from one whose check was cut short.
    /// Only rules with helper cells take a search to check.
    pub fn try_verify(&self, answers: &[u8]) -> Result<Vec<Result<bool, Undecided>>, Error> {
        Ok(self.are_solved_by(self.alike(answers)?))
    }

    /// The batch of `cells`, if they have a board for each of these.
    fn alike(&self, cells: &'a [u8]) -> Result<Self, Error> {
        let other = Self::new(self.rules, cells)?;
        if other.len() != self.len() {
            return Err(Error::AnswerCount { puzzles: self.len(), answers: other.len() });
        }
        Ok(other)
    }

    fn of(&self, cells: &'a [u8]) -> Self {
        Self { cells, stored: None, ..*self }
    }

    fn are_solved_by(&self, answers: Self) -> Vec<Result<bool, Undecided>> {
        if self.rules.is_classic() {
            let (boards, answers) = (self.cells.as_chunks().0, answers.cells.as_chunks().0);
            return nine::verify_many(Level::new(), boards, answers).into_iter().map(Ok).collect();
        }
        let solves = |(givens, answer): (&[u8], &[u8])| {
            Ok(!answer.contains(&0)
                && keeps_givens(givens, answer)
                && keeps_rules(self.rules, answer, &mut self.begin())?)
        };
        self.boards().zip(answers.boards()).map(solves).collect()
    }

    /// Overturns the passes of boards whose stored solution or clues fail, in that order. Gives the
    /// boards whose solution's check was stopped.
    fn overturn(&self, criteria: &Criteria, verdicts: &mut [Verdict]) -> Vec<usize> {
        let mut stopped = Vec::new();
        let solved = self.stored.map_or(Vec::new(), |stored| self.are_solved_by(self.of(stored)));
        // With no early exit this runs in SIMD, and nearly always spares the loop.
        if !solved.iter().fold(true, |all, &one| all & (one == Ok(true))) {
            for (index, (verdict, solves)) in verdicts.iter_mut().zip(solved).enumerate() {
                match solves {
                    Ok(false) if verdict.passes() => *verdict = Verdict::WrongSolution,
                    Err(undecided) if verdict.passes() => {
                        *verdict = Verdict::Undecided;
                        stopped.extend(undecided.was_stopped().then_some(index));
                    }
                    _ => {}
                }
            }
        }
        if criteria.limits_clues() {
            for (verdict, board) in verdicts.iter_mut().zip(self.boards()) {
                if verdict.passes() {
                    *verdict = criteria.against_clues(board).unwrap_or(*verdict);
                }
            }
        }
        stopped
    }

    /// The budget of one board, whose time starts now.
    fn begin(&self) -> Budget<'a> {
        Budget::new(self.budget, self.stop.map(Stop::watch))
    }

    /// For work that boards share, and that takes none of them long.
    fn may_go_on(&self) -> bool {
        !self.stop.is_some_and(|stop| stop.watch_all().says_stop(Progress::default()))
    }

    fn boards(&self) -> impl Iterator<Item = &'a [u8]> + use<'a> {
        self.cells.chunks_exact(self.rules.cell_count())
    }

    fn board(&self, index: usize) -> &'a [u8] {
        &self.cells[index * self.rules.cell_count()..][..self.rules.cell_count()]
    }

    /// Under the units alone.
    fn states(&self) -> Vec<u8> {
        if self.rules.is_classic() {
            return nine::check_many(Level::new(), self.cells.as_chunks().0);
        }
        let state = |board: &[u8]| match keeps_units(self.rules, board) {
            false => BROKEN,
            true if board.contains(&0) => PARTIAL,
            true => FULL,
        };
        self.boards().map(state).collect()
    }

    fn rule_verdicts(&self, require: Require) -> Vec<Verdict> {
        let (partial, full) = (require.verdict_on_valid(false), require.verdict_on_valid(true));
        let states = self.states();
        let any_broken = states.contains(&BROKEN);
        let verdict = |state| match state {
            PARTIAL => partial,
            FULL => full,
            _ => Verdict::Conflict,
        };
        let mut verdicts: Vec<Verdict> = states.into_iter().map(verdict).collect();
        for (verdict, board) in verdicts.iter_mut().zip(self.boards()).take_while(|_| any_broken) {
            if *verdict == Verdict::Conflict && !in_range(self.rules, board) {
                *verdict = Verdict::Malformed;
            }
        }
        verdicts
    }

    /// Runs `work` on consecutive parts of the batch, on all its threads.
    fn in_parts<T: Send>(&self, work: impl Fn(Self) -> T + Sync) -> Vec<T> {
        // Lanes idle at the end of each part, so classic parts are long; other boards go one by
        // one.
        let (fewest, most) = if self.rules.is_classic() { (64, 4096) } else { (1, 256) };
        let share =
            if self.threads == 1 { most } else { self.len() / self.threads.saturating_mul(16) };
        let parts = self.cells.chunks(share.clamp(fewest, most) * self.rules.cell_count());
        let parts: Vec<Self> = parts.map(|cells| self.of(cells)).collect();
        let helpers = self.threads.min(parts.len()).saturating_sub(1);
        if helpers == 0 || cfg!(target_family = "wasm") {
            return parts.into_iter().map(work).collect();
        }
        let next = AtomicUsize::new(0);
        let take_parts = || {
            let claims = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            claims.map_while(|nth| Some((nth, work(*parts.get(nth)?)))).collect::<Vec<_>>()
        };
        let mut results = std::thread::scope(|scope| {
            // If the system refuses a thread, the others take its share.
            let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, take_parts).ok();
            let helpers: Vec<_> = (0..helpers).map_while(spawn).collect();
            let mut results = take_parts();
            for helper in helpers {
                results
                    .extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            results
        });
        results.sort_unstable_by_key(|&(nth, _)| nth);
        results.into_iter().map(|(_, result)| result).collect()
    }
}
