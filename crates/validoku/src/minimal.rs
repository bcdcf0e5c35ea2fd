//! Which clues and constraints a unique puzzle can spare.

use crate::digit_set::DigitSet;
use crate::solve::{Budget, Inquiry, Premise, Task, has_solution};
use crate::{Cell, Grid, Puzzle, Rules, Undecided};

/// The work of tying one constraint to a board.
const BINDING: u64 = 1_024;

impl Puzzle {
    /// The clues that can go, each on its own. `inquiry` has found the only `solution`.
    pub(crate) fn spare_clues(
        &self,
        inquiry: &Inquiry,
        solution: &Grid,
        budget: &mut Budget,
    ) -> Result<Vec<Cell>, Undecided> {
        let (rules, cells, mut spare) = (self.rules(), self.grid().cells(), Vec::new());
        for clue in (0..cells.len()).filter(|&index| cells[index] != 0) {
            let task = Task::negating(cells, clue);
            let is_needed = if rules.constraints().is_empty() {
                has_solution(rules, task, budget)?
            } else {
                let mut looser =
                    near(solution, inquiry.without(&[Premise::Clue(clue)], budget)?, budget)?;
                !looser.solutions(task, 1, budget)?.is_empty()
            };
            if !is_needed {
                spare.push(rules.cell(clue));
            }
        }
        Ok(spare)
    }

    /// The same for the positions of constraints.
    pub(crate) fn spare_constraints(
        &self,
        inquiry: &Inquiry,
        solution: &Grid,
        budget: &mut Budget,
    ) -> Result<Vec<usize>, Undecided> {
        let (rules, task, mut spare) = (self.rules(), Task::new(self.grid().cells()), Vec::new());
        for position in 0..rules.constraints().len() {
            let is_spare = if rules.shapes_others(position) {
                // A negative rule takes over the cells of a dot that goes, so no switch will do.
                let mut variant = rules.variant().clone();
                variant.constraints.remove(position);
                let fewer = Rules::new(rules.side(), &variant).or(Err(Undecided::SPENT))?;
                let size = fewer.model(budget)?.size();
                budget.charge(size + BINDING * variant.constraints.len() as u64)?;
                let mut other = near(solution, Inquiry::new(&fewer, task.cells), budget)?;
                other.solutions(task, 2, budget)? == std::slice::from_ref(solution)
            } else if rules.plainly_imply(position, budget)? {
                true
            } else {
                let looser = inquiry.without(&[Premise::Constraint(position)], budget)?;
                near(solution, looser, budget)?.solutions(task, 2, budget)?.len() == 1
            };
            if is_spare {
                spare.push(position);
            }
        }
        Ok(spare)
    }
}

/// A second solution tends to differ from the first in few cells.
fn near<'a>(
    solution: &Grid,
    mut inquiry: Inquiry<'a>,
    budget: &mut Budget,
) -> Result<Inquiry<'a>, Undecided> {
    let solver = inquiry.solver(budget)?;
    for (cell, &digit) in solution.cells().iter().enumerate() {
        solver.prefer(cell, DigitSet::of(digit));
    }
    Ok(inquiry)
}
