//! The questions about a game that need the solver.

use super::{Game, Move};
use crate::solve::{Budget, Inquiry, Task, has_solution, solve};
use crate::verify::keeps_givens;
use crate::{Cell, Grid, Solutions, Undecided};

/// Whether a game can still be finished, and if not, whose fault that is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Review {
    /// Some solution agrees with every entry.
    OnTrack,
    /// The givens alone have no solution, so the player is not to blame.
    BrokenPuzzle,
    /// The puzzle can be solved, but not with these entries.
    Mistaken {
        /// The entries to erase, row by row. Taken oldest first, each is one that no solution
        /// shares with the right entries before it. Without them, the game can be finished.
        wrong: Vec<Cell>,
        /// The place in [`Game::history`] of the move since which the game has been lost. A mistake
        /// that was mended in time does not count.
        first_mistake: usize,
    },
}

impl Game {
    /// Whether some solution agrees with every entry.
    pub fn can_finish(&self) -> Result<bool, Undecided> {
        has_solution(self.puzzle.rules(), Task::new(self.grid.cells()), &mut self.puzzle.begin())
    }

    /// Finds the player's mistakes. If the puzzle has several solutions, heading for any is right.
    pub fn review(&self) -> Result<Review, Undecided> {
        self.review_within(&mut self.puzzle.begin())
    }

    pub(super) fn review_within(&self, budget: &mut Budget) -> Result<Review, Undecided> {
        let rules = self.puzzle.rules();
        if has_solution(rules, Task::new(self.grid.cells()), budget)? {
            return Ok(Review::OnTrack);
        }
        let (mut known, unique) = match solve(rules, self.puzzle.grid().cells(), budget)? {
            Solutions::None => return Ok(Review::BrokenPuzzle),
            Solutions::Unique(only) => (only, true),
            Solutions::Multiple(first, _) => (first, false),
        };
        let mut inquiry = Inquiry::new(rules, self.puzzle.grid().cells());
        let mut can_finish = |cells: &[u8]| {
            let agrees = keeps_givens(cells, known.cells());
            if agrees || unique {
                return Ok(agrees);
            }
            let other: Option<Grid> = inquiry.solutions(Task::new(cells), 1, budget)?.pop();
            Ok(other.map(|solution| known = solution).is_some())
        };
        let wrong = self.wrong_entries(&mut can_finish)?;
        Ok(Review::Mistaken { wrong, first_mistake: self.first_mistake(&mut can_finish)? })
    }

    /// Undoes the first mistake and every move after it, and returns how many that was. They can
    /// be redone.
    pub fn rewind_to_first_mistake(&mut self) -> Result<usize, Undecided> {
        let Review::Mistaken { first_mistake, .. } = self.review()? else { return Ok(0) };
        Ok((first_mistake..self.played).filter_map(|_| self.undo()).count())
    }

    /// The moves that stand and that changed an entry, with their places in the history.
    fn entries(&self) -> impl DoubleEndedIterator<Item = (usize, &Move)> {
        self.history().iter().enumerate().filter(|(_, played)| played.from != played.to)
    }

    fn wrong_entries(
        &self,
        can_finish: &mut impl FnMut(&[u8]) -> Result<bool, Undecided>,
    ) -> Result<Vec<Cell>, Undecided> {
        let mut last_move = vec![0; self.grid.cells().len()];
        for (nth, played) in self.entries() {
            last_move[self.index(played.cell)] = nth;
        }
        let mut right = self.puzzle.grid().cells().to_vec();
        for (nth, played) in self.entries() {
            let index = self.index(played.cell);
            if last_move[index] == nth && played.to != 0 {
                right[index] = played.to;
                if !can_finish(&right)? {
                    right[index] = 0;
                }
            }
        }
        Ok(self.grid.cells_where(|index| self.grid.cells()[index] != right[index]))
    }

    fn first_mistake(
        &self,
        can_finish: &mut impl FnMut(&[u8]) -> Result<bool, Undecided>,
    ) -> Result<usize, Undecided> {
        let mut cells = self.grid.cells().to_vec();
        for (nth, played) in self.entries().rev() {
            cells[self.index(played.cell)] = played.from;
            // Putting an erased digit back cannot save a lost game.
            if played.to != 0 && can_finish(&cells)? {
                return Ok(nth);
            }
        }
        Ok(0)
    }
}
