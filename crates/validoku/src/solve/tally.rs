use super::budget::STEPS_PER_SOLUTION;
use crate::Grid;

/// The guesses that backtracking gets before the learning search takes over. The hardest published
/// 9x9 puzzles need fewer, and a search that has lost its way can need millions.
pub(crate) const GUESS_ALLOWANCE: u64 = 1_000;

/// A count earns guesses with its solutions, and can save up this many.
const MOST_GUESSES_SAVED: u64 = 100_000;

/// How far one backtracking search has come, and when it must stop.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    limit: u64,
    allowance: u64,
    guesses_left: u64,
    pub(crate) solutions: u64,
    /// The guesses ran out, so `solutions` proves nothing.
    pub(crate) gave_up: bool,
}

impl Tally {
    /// For a search that stops at `limit` solutions, and may take `steps`.
    pub(crate) fn new(limit: u64, steps: u64) -> Self {
        let allowance = steps.min(GUESS_ALLOWANCE);
        Self { limit, allowance, guesses_left: allowance, ..Self::default() }
    }

    /// For a count that is known to have many solutions.
    pub(crate) fn of_many(limit: u64) -> Self {
        Self { limit, guesses_left: MOST_GUESSES_SAVED, ..Self::default() }
    }

    /// Counts some guesses, or gives up and returns false.
    #[inline(always)]
    pub(crate) fn try_guesses(&mut self, guesses: u64) -> bool {
        self.gave_up = guesses > self.guesses_left;
        self.guesses_left = self.guesses_left.saturating_sub(guesses);
        !self.gave_up
    }

    #[inline(always)]
    pub(crate) fn add_solutions(&mut self, solutions: u64) {
        let before = self.solutions.max(2);
        self.solutions += solutions;
        let earned = self.solutions.saturating_sub(before) * STEPS_PER_SOLUTION;
        self.guesses_left = (self.guesses_left + earned).min(MOST_GUESSES_SAVED);
    }

    #[inline(always)]
    pub(crate) fn wants_more(&self) -> bool {
        self.solutions < self.limit
    }

    /// What the search has cost.
    pub(crate) fn steps(&self) -> u64 {
        self.allowance.saturating_sub(self.guesses_left)
    }
}

/// The first few solutions of a search.
#[derive(Clone)]
pub(crate) struct Found {
    wanted: usize,
    pub(crate) grids: Vec<Grid>,
}

impl Found {
    pub(crate) fn first(wanted: usize) -> Self {
        Self { wanted, grids: Vec::new() }
    }

    #[inline(always)]
    pub(crate) fn is_full(&self) -> bool {
        self.grids.len() == self.wanted
    }

    /// Keeps a solution if it is wanted, and only then writes it out.
    #[inline(always)]
    pub(crate) fn offer(&mut self, solution: impl FnOnce() -> Vec<u8>) {
        if !self.is_full() {
            self.grids.push(Grid::trusted(solution()));
        }
    }
}
