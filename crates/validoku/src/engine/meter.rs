//! Charges a search's work to the budget, seldom enough to cost nothing.

use crate::Undecided;
use crate::solve::Budget;

pub(super) struct Meter<'a, 'b> {
    pub(super) budget: &'a mut Budget<'b>,
    charged: u64,
    /// The work past which the next charge is due.
    due: u64,
    /// An error stays, and from then on conclusions are left undrawn.
    pub(super) standing: Result<(), Undecided>,
}

impl<'a, 'b> Meter<'a, 'b> {
    /// For a search that has already been `charged` for some work.
    pub(super) fn new(budget: &'a mut Budget<'b>, charged: u64) -> Self {
        Self { budget, charged, due: 0, standing: Ok(()) }
    }

    /// Whether a search that has done this much `work` may go on.
    #[inline(always)]
    pub(super) fn allows(&mut self, work: u64) -> bool {
        work < self.due || self.settle(work).is_ok()
    }

    #[cold]
    pub(super) fn settle(&mut self, work: u64) -> Result<(), Undecided> {
        self.standing = self.standing.and_then(|()| self.budget.charge(work - self.charged));
        self.charged = work;
        self.due = if self.standing.is_ok() { work + self.budget.leeway() } else { 0 };
        self.standing
    }
}
