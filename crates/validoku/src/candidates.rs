//! True candidates: the digits that each cell has in some solution.

use crate::digit_set::DigitSet;
use crate::engine::{FEW_SOLUTIONS, Solver};
use crate::solve::{Budget, Found, Inquiry, Task};
use crate::{Puzzle, Undecided};

/// The steps that the question about one cell gets in the first round, and how they grow with each
/// further one. So a hard cell does not leave the easy ones unsettled.
const FIRST_ALLOWANCE: u64 = 20_000;
const GROWTH: u64 = 8;

/// The digits that each cell has in some solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Candidates {
    /// For each cell, row by row: the digits that a solution was found with, ascending. A clue has
    /// its own. If there is no solution, no cell has any.
    pub digits: Vec<Vec<u8>>,
    /// For each cell: the digits that were neither found nor ruled out when the budget ran out, or
    /// the search was stopped.
    pub unsettled: Vec<Vec<u8>>,
    /// Whether a [`Stop`](crate::Stop) left them so, and not the budget.
    pub stopped: bool,
}

impl Candidates {
    /// Whether every digit of every cell is settled.
    pub fn is_complete(&self) -> bool {
        self.unsettled.iter().all(Vec::is_empty)
    }
}

impl Puzzle {
    /// The true candidates: the digits that each cell has in some solution.
    ///
    /// ```
    /// let puzzle: validoku::Puzzle = ".2.4 .4.2 2143 4321".parse()?;
    /// let candidates = puzzle.candidates();
    /// assert!(candidates.is_complete());
    /// assert_eq!(candidates.digits[..4], [vec![1, 3], vec![2], vec![1, 3], vec![4]]);
    /// # Ok::<(), validoku::Error>(())
    /// ```
    pub fn candidates(&self) -> Candidates {
        let (rules, cells) = (self.rules(), self.grid().cells());
        let mut inquiry = Inquiry::new(rules, cells);
        let start = |index| Task::new(cells).candidates(index, rules.all_digits());
        let mut survey = Survey {
            found: vec![DigitSet::EMPTY; cells.len()],
            unsettled: (0..cells.len()).map(start).collect(),
            interchangeable: inquiry.interchangeable(),
        };
        let budget = &mut self.begin();
        let outcome = inquiry.solver(budget).and_then(|solver| survey.settle(solver, budget));
        let listed = |sets: &[DigitSet]| sets.iter().map(|set| set.digits().collect()).collect();
        Candidates {
            digits: listed(&survey.found),
            unsettled: listed(&survey.unsettled),
            stopped: outcome.is_err_and(Undecided::was_stopped),
        }
    }
}

/// What is known of each cell's digits.
struct Survey {
    found: Vec<DigitSet>,
    unsettled: Vec<DigitSet>,
    interchangeable: DigitSet,
}

impl Survey {
    fn settle(&mut self, solver: &mut Solver, budget: &mut Budget) -> Result<(), Undecided> {
        for solution in solver.known() {
            self.note(solution);
        }
        // One search is the quickest way to all of a few solutions.
        self.ask(solver, None, budget)?;
        let (mut allowance, mut put_off) = (FIRST_ALLOWANCE, Vec::new());
        loop {
            // What is ruled out in the cells with the most dead ends settles the most elsewhere.
            let open = (0..self.found.len())
                .filter(|cell| !self.unsettled[*cell].is_empty() && !put_off.contains(cell));
            match open
                .max_by(|&one, &other| solver.activity(one).total_cmp(&solver.activity(other)))
            {
                Some(cell) => {
                    let answer =
                        budget.lend(allowance, |share| self.ask(solver, Some(cell), share))?;
                    if answer.is_none() {
                        put_off.push(cell);
                    }
                }
                None if put_off.is_empty() => return Ok(()),
                None => (allowance, put_off) = (allowance.saturating_mul(GROWTH), Vec::new()),
            }
        }
    }

    /// Looks for a solution with an unsettled digit in `cell`, or with no cell for a few of any
    /// kind.
    fn ask(
        &mut self,
        solver: &mut Solver,
        cell: Option<usize>,
        budget: &mut Budget,
    ) -> Result<(), Undecided> {
        let assumed = cell.map(|cell| (cell, self.unsettled[cell]));
        let limit = if cell.is_some() { 1 } else { FEW_SOLUTIONS };
        let mut found = Found::first(limit as usize);
        let outcome = solver.find(assumed.as_slice(), limit, budget, &mut found);
        for solution in &found.grids {
            self.note(solution.cells());
        }
        // If it found too few, the solver now knows that the rest are not possible.
        for (cell, unsettled) in self.unsettled.iter_mut().enumerate() {
            *unsettled &= solver.possible(cell) & !self.found[cell];
            solver.prefer(cell, *unsettled);
        }
        outcome.map(|_| ())
    }

    fn note(&mut self, solution: &[u8]) {
        for (found, &digit) in self.found.iter_mut().zip(solution) {
            *found |= DigitSet::of(digit)
                | self.interchangeable.when(self.interchangeable.contains(digit));
        }
    }
}
