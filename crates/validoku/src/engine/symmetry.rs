//! Where the rules treat all digits alike, those that no clue has can swap places in any solution.
//! So one order of them will do to learn whether there is a solution at all.

use super::solver::Solver;
use crate::Undecided;
use crate::digit_set::DigitSet;
use crate::solve::{Budget, Found};

impl Solver {
    /// Finds two solutions, or that there is none, without trying each way to name the `unused`
    /// digits. They are two or more, and the rules allow relabelling. `clues` are the solver's own.
    pub(crate) fn solve_up_to_relabelling(
        &mut self,
        clues: &[DigitSet],
        unused: DigitSet,
        budget: &mut Budget,
    ) -> Result<(), Undecided> {
        // In this house, the unused digits are made to come in rising order.
        let (mut sets, mut barred) = (clues.to_vec(), unused);
        for &cell in self.tightest_house(clues) {
            if !clues[usize::from(cell)].is_single() {
                barred ^= barred.only_lowest();
                sets[usize::from(cell)] &= !barred;
            }
        }
        let mut found = Found::first(1);
        Self::new(self.model().clone(), &sets, false).find(&[], 1, budget, &mut found)?;
        let Some(solution) = found.grids.pop() else {
            self.rule_out(&[]);
            return Ok(());
        };
        let (low, high) = (unused.lowest(), unused.highest());
        let swap =
            |&digit: &u8| if digit == low || digit == high { low + high - digit } else { digit };
        self.note(solution.cells());
        self.note(&solution.cells().iter().map(swap).collect::<Vec<u8>>());
        Ok(())
    }

    /// The one with the most clues, and then with the most active cells.
    fn tightest_house(&self, clues: &[DigitSet]) -> &[u16] {
        let (mut best, mut most): (&[u16], _) = (&[], (0, 0.0));
        let is_on_board =
            |house: &&[u16]| house.iter().all(|&cell| usize::from(cell) < clues.len());
        for house in self.model().houses.chunks(self.model().side).filter(is_on_board) {
            let mut worth = (0, 0.0);
            for &cell in house {
                worth.0 += usize::from(clues[usize::from(cell)].is_single());
                worth.1 += self.activity(cell.into());
            }
            if worth > most {
                (best, most) = (house, worth);
            }
        }
        best
    }
}
