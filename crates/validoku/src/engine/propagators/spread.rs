use super::{Domains, Outcome, Propagator, Swept};
use crate::digit_set::DigitSet;

/// There is room for a digit in each cell, no two of them equal or consecutive. Tables over the
/// pairs keep the rule, but cannot count.
pub(crate) struct Spread {
    pub(crate) cells: Vec<usize>,
}

impl Propagator for Spread {
    fn swept(&self) -> Swept<'_> {
        Swept::Spare
    }

    fn variables(&self) -> &[usize] {
        &self.cells
    }

    fn propagate(&self, domains: &mut Domains) -> Outcome {
        domains.work += 24 + 3 * self.cells.len() as u64;
        let mut free =
            self.cells.iter().fold(DigitSet::EMPTY, |all, &cell| all | domains.sets[cell]);
        // Taking the lowest digit always leaves the most room.
        for _ in &self.cells {
            if free.is_empty() {
                return domains.infer(self.cells[0], DigitSet::EMPTY, 0);
            }
            let taken = free.only_lowest();
            free &= !(taken | taken.raised(1));
        }
        Ok(())
    }
}
