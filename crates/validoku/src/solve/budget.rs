//! What one question may spend, and when it must look whether it has been stopped.

use std::fmt;

use crate::Progress;
use crate::stop::Watch;

/// The search steps that a question may take unless told otherwise: some seconds at the most.
///
/// A step is a guess of plain backtracking, or a fixed amount of other work. It is never a span of
/// time, so results repeat on every machine.
pub const DEFAULT_BUDGET: u64 = 500_000;

/// The work that costs one step. A unit of work is about one set of digits that is looked at.
pub(crate) const STEP: u64 = 8_192;

/// The work between two looks at a stop.
const BETWEEN_LOOKS: u64 = 64 * STEP;

/// The steps given back for each solution after the second, so that a count goes on for as long as
/// it makes headway.
pub(super) const STEPS_PER_SOLUTION: u64 = 32;

/// The budget ran out, or the search was [stopped](crate::Stop), before the question was settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Undecided {
    stopped: bool,
}

impl Undecided {
    pub(crate) const SPENT: Self = Self { stopped: false };
    pub(crate) const STOPPED: Self = Self { stopped: true };

    /// Whether a [`Stop`](crate::Stop) ended the search, and not its budget.
    pub fn was_stopped(self) -> bool {
        self.stopped
    }
}

impl fmt::Display for Undecided {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.stopped {
            "the search was stopped"
        } else {
            "the search budget ran out"
        })
    }
}

impl std::error::Error for Undecided {}

/// It counts in work, so that many small searches cost what they take and no more.
pub(crate) struct Budget<'a> {
    granted: u64,
    /// Work that is done counts even where it may not fail, so this can pass `granted`.
    spent: u64,
    until_look: u64,
    watch: Option<Watch<'a>>,
    solutions: u64,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(steps: u64, watch: Option<Watch<'a>>) -> Self {
        Self { granted: steps.saturating_mul(STEP), spent: 0, until_look: 0, watch, solutions: 0 }
    }

    pub(crate) fn steps_left(&self) -> u64 {
        self.granted.saturating_sub(self.spent) / STEP
    }

    /// The work that can be done before the next [`Self::charge`] is due.
    pub(crate) fn leeway(&self) -> u64 {
        self.granted.saturating_sub(self.spent).min(BETWEEN_LOOKS)
    }

    pub(crate) fn spend(&mut self, steps: u64) -> Result<(), Undecided> {
        self.charge(steps.saturating_mul(STEP))
    }

    /// Charging nothing never runs a budget out.
    pub(crate) fn charge(&mut self, work: u64) -> Result<(), Undecided> {
        self.note(work)?;
        if work > 0 && self.spent > self.granted { Err(Undecided::SPENT) } else { Ok(()) }
    }

    /// Counts work that even a budget of 0 allows. Only a stop makes this fail.
    pub(crate) fn note(&mut self, work: u64) -> Result<(), Undecided> {
        self.spent = self.spent.saturating_add(work);
        self.until_look = self.until_look.saturating_sub(work);
        if self.until_look == 0 { self.look() } else { Ok(()) }
    }

    /// For set-up over so many `cells`. It costs no steps, since what is built may be kept for
    /// later questions, and results must not depend on that. But a stop must reach it.
    pub(crate) fn pass(&mut self, cells: usize) -> Result<(), Undecided> {
        self.until_look = self.until_look.saturating_sub(STEP / 8 * (1 + cells as u64));
        self.note(0)
    }

    /// Lets `work` have `steps` besides what is left, which it uses first. A stop does not reach it
    /// at once, so short work is always done.
    pub(crate) fn top_up<T>(&mut self, steps: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let Self { granted, spent, until_look, .. } = *self;
        (self.granted, self.until_look) =
            (granted.max(spent).saturating_add(steps * STEP), 4 * BETWEEN_LOOKS);
        let result = work(self);
        self.spent = self.spent.saturating_sub(steps * STEP).max(spent);
        (self.granted, self.until_look) = (granted, until_look.min(self.until_look));
        result
    }

    /// Fails if the question has been stopped.
    pub(crate) fn look(&mut self) -> Result<(), Undecided> {
        let Some(watch) = self.watch else { return Ok(()) };
        let steps = self.spent.min(self.granted) / STEP;
        if watch.says_stop(Progress { steps, solutions: self.solutions }) {
            return Err(Undecided::STOPPED);
        }
        self.until_look = BETWEEN_LOOKS;
        Ok(())
    }

    /// The present search has now found so many `solutions`. Nothing is saved up beyond the whole
    /// budget, so that bounds the time from one solution to the next.
    pub(crate) fn note_solutions(&mut self, solutions: u64) {
        let new = solutions.saturating_sub(self.solutions.max(2));
        self.spent = self.spent.saturating_sub(new.saturating_mul(STEPS_PER_SOLUTION * STEP));
        self.solutions = solutions;
    }

    /// Lets `work` have at most `steps` of what is left. `None` if those were not enough.
    pub(crate) fn lend<T>(
        &mut self,
        steps: u64,
        work: impl FnOnce(&mut Self) -> Result<T, Undecided>,
    ) -> Result<Option<T>, Undecided> {
        let whole = self.granted;
        self.granted = whole.min(self.spent.saturating_add(steps.saturating_mul(STEP)));
        let result = work(self);
        match (result, std::mem::replace(&mut self.granted, whole) < whole) {
            (Err(Undecided::SPENT), true) => Ok(None),
            (result, _) => result.map(Some),
        }
    }
}
