//! Finds solutions: by backtracking first, and by the [`engine`](crate::engine) when that
//! runs away. Rules with constraints go there at once.

mod budget;
mod inquiry;
mod search;
mod singles;
mod tally;
#[cfg(test)]
mod tests;

use fearless_simd::Level;

pub(crate) use budget::{Budget, STEP};
pub use budget::{DEFAULT_BUDGET, Undecided};
pub(crate) use inquiry::{Inquiry, Premise};
pub(crate) use tally::{Found, Tally};

use crate::check::has_no_conflict;
use crate::digit_set::DigitSet;
use crate::{Grid, Puzzle, Rules, nine};

/// A classic board with so many solutions is counted afresh in lanes, which take long to fill.
const COUNTED_ALONE: u64 = 32;

/// The guesses for another small board, where the engine is soon set up and is then far quicker.
const SMALL_ALLOWANCE: u64 = 50;

/// How many solutions a puzzle has, with the proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// It has none.
    None,
    /// It has this one alone.
    Unique(Grid),
    /// It has these two, and maybe more.
    Multiple(Grid, Grid),
}

impl Solutions {
    /// From a search for two.
    pub(crate) fn of(grids: Vec<Grid>) -> Self {
        let mut grids = grids.into_iter();
        match (grids.next(), grids.next()) {
            (Some(first), Some(second)) => Self::Multiple(first, second),
            (Some(only), None) => Self::Unique(only),
            (None, _) => Self::None,
        }
    }
}

/// Some of a puzzle's solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolutionList {
    /// All different, in no set order.
    pub solutions: Vec<Grid>,
    /// False if the budget ran out or the search was stopped, so that there may be more within the
    /// limit.
    pub complete: bool,
}

impl Puzzle {
    /// Looks for a solution, and for a second. A board with a conflict has none.
    pub fn solve(&self) -> Result<Solutions, Undecided> {
        solve(self.rules(), self.grid().cells(), &mut self.begin())
    }

    /// The number of solutions, or `limit` if there are more.
    ///
    /// Each solution pays some of the budget back, so a count goes on for as long as it finds them.
    /// A [`Stop`](crate::Stop) can end it, and can watch how far it has come.
    ///
    /// ```
    /// let empty: validoku::Puzzle = "................".parse()?;
    /// assert_eq!(empty.count_solutions(1000), Ok(288));
    /// # Ok::<(), validoku::Error>(())
    /// ```
    pub fn count_solutions(&self, limit: u64) -> Result<u64, Undecided> {
        count(self.rules(), Task::new(self.grid().cells()), limit, &mut self.begin())
    }

    /// Its solutions, or `limit` of them if there are more.
    ///
    /// ```
    /// let puzzle: validoku::Puzzle = ".2.4 .4.2 2143 4321".parse()?;
    /// assert_eq!(puzzle.list_solutions(10).solutions.len(), 2);
    /// # Ok::<(), validoku::Error>(())
    /// ```
    pub fn list_solutions(&self, limit: usize) -> SolutionList {
        let (task, mut found) = (Task::new(self.grid().cells()), Found::first(limit));
        let count = enumerate(self.rules(), task, limit as u64, &mut self.begin(), &mut found);
        SolutionList { solutions: found.grids, complete: count.is_ok() }
    }
}

/// A board to complete. Its values are in range.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub(crate) cells: &'a [u8],
    /// A clue that is turned round: its cell may hold any digit but that one. A unique puzzle needs
    /// a clue exactly if this has a solution.
    pub(crate) negated: Option<usize>,
}

impl<'a> Task<'a> {
    pub(crate) fn new(cells: &'a [u8]) -> Self {
        Self { cells, negated: None }
    }

    pub(crate) fn negating(cells: &'a [u8], clue: usize) -> Self {
        Self { cells, negated: Some(clue) }
    }

    /// The digits that each cell starts with, on a board of any side.
    pub(crate) fn sets(&self) -> Vec<DigitSet> {
        (0..self.cells.len()).map(|index| self.candidates(index, DigitSet::ALL)).collect()
    }

    /// The digits that the cell at `index` starts with, out of `all`.
    pub(crate) fn candidates(&self, index: usize, all: DigitSet) -> DigitSet {
        let given = DigitSet::of(self.cells[index]);
        if given.is_empty() || self.negated == Some(index) { all ^ given } else { given }
    }
}

pub(crate) fn solve(
    rules: &Rules,
    cells: &[u8],
    budget: &mut Budget,
) -> Result<Solutions, Undecided> {
    solutions(rules, Task::new(cells), 2, budget).map(Solutions::of)
}

/// Up to `limit` solutions.
pub(crate) fn solutions(
    rules: &Rules,
    task: Task,
    limit: usize,
    budget: &mut Budget,
) -> Result<Vec<Grid>, Undecided> {
    let mut found = Found::first(limit);
    enumerate(rules, task, limit as u64, budget, &mut found)?;
    Ok(found.grids)
}

pub(crate) fn has_solution(
    rules: &Rules,
    task: Task,
    budget: &mut Budget,
) -> Result<bool, Undecided> {
    Ok(count(rules, task, 1, budget)? > 0)
}

/// The number of solutions, up to `limit`.
pub(crate) fn count(
    rules: &Rules,
    task: Task,
    limit: u64,
    budget: &mut Budget,
) -> Result<u64, Undecided> {
    enumerate(rules, task, limit, budget, &mut Found::first(0))
}

/// Counts up to `limit`, and offers each solution to `found`.
fn enumerate(
    rules: &Rules,
    task: Task,
    limit: u64,
    budget: &mut Budget,
    found: &mut Found,
) -> Result<u64, Undecided> {
    if rules.constraints().is_empty() {
        if let Some(count) = backtrack(rules, task, limit, budget, found)? {
            return Ok(count);
        }
        found.grids.clear();
    } else if is_hopeless(rules, task, limit) {
        return Ok(0);
    }
    enumerate_by_engine(rules, task, limit, budget, found)
}

fn enumerate_by_engine(
    rules: &Rules,
    task: Task,
    limit: u64,
    budget: &mut Budget,
    found: &mut Found,
) -> Result<u64, Undecided> {
    budget.note_solutions(0);
    budget.note(0)?;
    let Some(clue) = task.negated else {
        return Inquiry::new(rules, task.cells).new_solver(budget)?.count(limit, budget, found);
    };
    let mut others = task.cells.to_vec();
    others[clue] = 0;
    let assumed = [(clue, task.candidates(clue, DigitSet::ALL))];
    Inquiry::new(rules, &others).new_solver(budget)?.find(&assumed, limit, budget, found)
}

fn is_hopeless(rules: &Rules, task: Task, limit: u64) -> bool {
    limit == 0 || (task.negated.is_none() && !has_no_conflict(rules, task.cells))
}

/// Up to `limit` solutions, which is not 0, by the engine alone.
pub(crate) fn learn(
    rules: &Rules,
    task: Task,
    limit: usize,
    budget: &mut Budget,
) -> Result<Vec<Grid>, Undecided> {
    let mut found = Found::first(limit);
    enumerate_by_engine(rules, task, limit as u64, budget, &mut found)?;
    Ok(found.grids)
}

/// The number of solutions under the units alone, up to `limit`. `None` if it takes the engine.
fn backtrack(
    rules: &Rules,
    task: Task,
    limit: u64,
    budget: &mut Budget,
    found: &mut Found,
) -> Result<Option<u64>, Undecided> {
    budget.note_solutions(0);
    budget.note(0)?;
    if is_hopeless(rules, task, limit) {
        return Ok(Some(0));
    }
    if !rules.is_classic() {
        let allowance = if rules.side() <= 9 { SMALL_ALLOWANCE } else { tally::GUESS_ALLOWANCE };
        return search::search(rules, task, limit, allowance, budget, found);
    }
    let is_long = limit > 2 * COUNTED_ALONE;
    let mut tally = Tally::new(if is_long { COUNTED_ALONE } else { limit }, budget.steps_left());
    nine::solve_one(Level::new(), task, &mut tally, found);
    budget.spend(tally.steps())?;
    if is_long && !tally.wants_more() {
        // These lanes only count, so a long list is left to the engine.
        if !found.is_full() {
            return Ok(None);
        }
        tally = Tally::of_many(limit);
        nine::count(Level::new(), task, &mut tally, &mut |solutions| {
            budget.note_solutions(solutions);
            budget.look()
        })?;
    }
    Ok((!tally.gave_up).then_some(tally.solutions.min(limit)))
}
