//! The smallest piece of a constraint that can be broken: a cage, or one knight's move.

use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use crate::engine::{Lowering, Solver, renumbered};
use crate::solve::{Budget, Found, Task};
use crate::{Cell, Undecided};

/// What a kind asks of some cells. Each method gets them in the part's order.
pub(super) trait Meaning: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// The definition, on cells that are all filled.
    fn holds(&self, digits: &[u8]) -> bool;

    /// The same in primitives. They must say exactly as much, with no help from other rules.
    fn lower(&self, cells: &[usize], out: &mut Lowering);

    /// What follows "the cage at r1c1" when it is broken.
    fn complaint(&self, entries: &Entries) -> String;

    /// Whether it holds or fails alike however the digits are renamed.
    fn allows_relabelling(&self) -> bool {
        false
    }
}

/// The cells of a part with their digits; 0 is empty.
pub(super) struct Entries {
    pub(super) cells: Vec<Cell>,
    pub(super) digits: Vec<u8>,
}

impl Entries {
    /// The digits, if no cell is empty.
    pub(super) fn full(&self) -> Option<&[u8]> {
        (!self.digits.contains(&0)).then_some(&self.digits)
    }

    /// Such as `5 at r1c1`.
    pub(super) fn shown(&self, place: usize) -> String {
        format!("{} at {}", self.digits[place], self.cells[place])
    }

    /// The first two filled places whose digits `clash`.
    pub(super) fn first_clash(&self, clash: impl Fn(u8, u8) -> bool) -> Option<(usize, usize)> {
        let filled = |end: usize| (0..end).filter(|&place| self.digits[place] != 0);
        let pairs = filled(self.digits.len()).flat_map(|b| filled(b).map(move |a| (a, b)));
        pairs.into_iter().find(|&(a, b)| clash(self.digits[a], self.digits[b]))
    }

    /// The complaint about a repeated digit, if there is one.
    pub(super) fn repeat(&self) -> Option<String> {
        let (a, b) = self.first_clash(|one, other| one == other)?;
        Some(format!("repeats {} at {} and {}", self.digits[a], self.cells[a], self.cells[b]))
    }
}

#[derive(Clone)]
pub(crate) struct Part {
    /// Their indices, which for helper cells lie past the board. A cell may be listed more than
    /// once.
    pub(crate) cells: Vec<usize>,
    pub(super) meaning: Arc<dyn Meaning>,
}

impl Part {
    pub(super) fn new(cells: Vec<usize>, meaning: impl Meaning + 'static) -> Self {
        Self { cells, meaning: Arc::new(meaning) }
    }

    /// The parts of a constraint that has only one.
    pub(super) fn only(cells: Vec<usize>, meaning: impl Meaning + 'static) -> Vec<Self> {
        vec![Self::new(cells, meaning)]
    }

    pub(super) fn each(
        groups: impl IntoIterator<Item = Vec<usize>>,
        meaning: impl Meaning + 'static,
    ) -> Vec<Self> {
        let meaning: Arc<dyn Meaning> = Arc::new(meaning);
        groups.into_iter().map(|cells| Self { cells, meaning: meaning.clone() }).collect()
    }

    pub(crate) fn allows_relabelling(&self) -> bool {
        self.meaning.allows_relabelling()
    }

    pub(super) fn entries(&self, side: usize, board: &[u8]) -> Entries {
        let cell = |&index: &usize| match index.checked_sub(board.len()) {
            Some(number) => Cell::helper(number),
            None => Cell::from_index(index, side),
        };
        Entries { cells: self.cells.iter().map(cell).collect(), digits: self.digits(board) }
    }

    fn digits(&self, board: &[u8]) -> Vec<u8> {
        self.cells.iter().map(|&index| digit_at(board, index)).collect()
    }

    pub(super) fn takes_a_search(&self, board: &[u8]) -> bool {
        self.cells.len() > 2 && self.cells.iter().any(|&index| digit_at(board, index) == 0)
    }

    /// Whether no filling of its own empty cells could keep it. The values are in range.
    pub(crate) fn is_broken(
        &self,
        side: usize,
        board: &[u8],
        budget: &mut Budget,
    ) -> Result<bool, Undecided> {
        let fillings = |index: usize| match digit_at(board, index) {
            0 => 1..=side as u8,
            digit => digit..=digit,
        };
        Ok(match self.cells[..] {
            [only] => !fillings(only).any(|digit| self.meaning.holds(&[digit])),
            [first, second] if first != second => !fillings(first)
                .any(|one| fillings(second).any(|other| self.meaning.holds(&[one, other]))),
            _ => {
                let digits = self.digits(board);
                if digits.contains(&0) {
                    !self.can_complete(side, board, budget)?
                } else {
                    !self.meaning.holds(&digits)
                }
            }
        })
    }

    /// Searches a board that has nothing but this part.
    fn can_complete(
        &self,
        side: usize,
        board: &[u8],
        budget: &mut Budget,
    ) -> Result<bool, Undecided> {
        let (own, renumbered) = renumbered(&self.cells);
        let mut lowering = Lowering::of_cells(side, own.len());
        self.meaning.lower(&renumbered, &mut lowering);
        let digits: Vec<u8> = own.iter().map(|&index| digit_at(board, index)).collect();
        let clues = Task::new(&digits).sets();
        let model = lowering.compile(budget)?;
        budget.charge(model.size())?;
        let mut solver = Solver::new(Arc::new(model), &clues, false);
        Ok(solver.find(&[], 1, budget, &mut Found::first(0))? > 0)
    }
}

/// A helper cell is always empty.
fn digit_at(board: &[u8], index: usize) -> u8 {
    board.get(index).copied().unwrap_or(0)
}
