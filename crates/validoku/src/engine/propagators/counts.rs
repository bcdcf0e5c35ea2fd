//! How many cells hold some digits, and how many different digits they hold. A cell that is listed
//! twice counts twice.

use fearless_simd::prelude::*;

use super::{Domains, Inference, Literal, Outcome, Propagator, Swept};
use crate::digit_set::DigitSet;
use crate::engine::lanes::block::{Block, provided, unless};

/// No more than `most` of the cells hold one of the `digits`.
pub(crate) struct AtMost {
    pub(crate) cells: Vec<usize>,
    pub(crate) digits: DigitSet,
    pub(crate) most: usize,
}

impl AtMost {
    fn holders(&self, sets: &[DigitSet]) -> impl Iterator<Item = usize> {
        self.cells.iter().copied().filter(|&cell| sets[cell].is_within(self.digits))
    }

    #[inline(always)]
    pub(super) fn sweep<S: Simd>(&self, block: &mut Block<S>) {
        let (others, most, mut holders) =
            (block.all(!self.digits), block.number(self.most as u16), block.none());
        for &cell in &self.cells {
            holders += unless(block.get(cell) & others, block.number(1));
        }
        block.refuse(holders.saturating_sub(most));
        let barred = unless(holders ^ most, !others);
        for &cell in &self.cells {
            block.keep(cell, !provided(block.get(cell) & others, barred));
        }
    }
}

impl Propagator for AtMost {
    fn variables(&self) -> &[usize] {
        &self.cells
    }

    fn swept(&self) -> Swept<'_> {
        Swept::AtMost(self)
    }

    fn propagate(&self, domains: &mut Domains) -> Outcome {
        domains.work += 16 + 3 * self.cells.len() as u64;
        if self.holders(&domains.sets).count() < self.most {
            return Ok(());
        }
        let mut room = self.most;
        for &cell in &self.cells {
            if room > 0 && domains.sets[cell].is_within(self.digits) {
                room -= 1;
            } else {
                domains.infer(cell, !self.digits, 0)?;
            }
        }
        Ok(())
    }

    fn explain(&self, _: Inference, sets: &[DigitSet], causes: &mut Vec<Literal>) {
        causes.extend(
            self.holders(sets).take(self.most).map(|cell| Literal::new(cell, !self.digits)),
        );
    }
}

/// The cells hold from `least` to `most` different digits. Neither is above the number of cells.
pub(crate) struct Variety {
    pub(crate) cells: Vec<usize>,
    pub(crate) least: usize,
    pub(crate) most: usize,
}

/// The digits that are kept stand in other cells, and no more may.
const ENOUGH: u16 = 0;
/// No more cells may repeat a digit.
const REPEATED: u16 = 1;
/// The cells have too few digits between them.
const TOO_FEW: u16 = 2;

impl Variety {
    /// The digits of the settled cells, the first `most` of those, and the places that repeat one.
    fn placed(&self, sets: &[DigitSet]) -> (DigitSet, DigitSet, usize) {
        let (mut placed, mut first, mut repeats) = (DigitSet::EMPTY, DigitSet::EMPTY, 0);
        for set in self.cells.iter().map(|&cell| sets[cell]).filter(|set| set.is_single()) {
            repeats += usize::from(placed.meets(set));
            placed |= set;
            first |= set.when(first.len() < self.most);
        }
        (placed, first, repeats)
    }

    fn union(&self, sets: &[DigitSet]) -> DigitSet {
        self.cells.iter().fold(DigitSet::EMPTY, |all, &cell| all | sets[cell])
    }
}

impl Propagator for Variety {
    fn variables(&self) -> &[usize] {
        &self.cells
    }

    fn propagate(&self, domains: &mut Domains) -> Outcome {
        domains.work += 24 + 8 * self.cells.len() as u64;
        let ((placed, first, repeats), spare) =
            (self.placed(&domains.sets), self.cells.len() - self.least);
        if self.union(&domains.sets).len() < self.least {
            return domains.infer(self.cells[0], DigitSet::EMPTY, TOO_FEW);
        } else if repeats > spare {
            return domains.infer(self.cells[0], DigitSet::EMPTY, REPEATED);
        }
        for &cell in &self.cells {
            if first.len() == self.most {
                domains.infer(cell, first, ENOUGH)?;
            } else if repeats == spare && !domains.sets[cell].is_single() {
                domains.infer(cell, !placed, REPEATED)?;
            }
        }
        Ok(())
    }

    fn explain(
        &self,
        Inference { kept, lost, hint, .. }: Inference,
        sets: &[DigitSet],
        causes: &mut Vec<Literal>,
    ) {
        if hint == TOO_FEW {
            let lacking = !self.union(sets);
            return causes.extend(self.cells.iter().map(|&cell| Literal::new(cell, lacking)));
        }
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for set in self.cells.iter().map(|&cell| sets[cell]).filter(|set| set.is_single()) {
            twice |= once & set;
            once |= set;
        }
        let mut wanted = if hint == ENOUGH { kept } else { twice | lost.when(!kept.is_empty()) };
        for &cell in &self.cells {
            if sets[cell].is_single() && sets[cell].meets(wanted) {
                causes.push(Literal::new(cell, !sets[cell]));
                // One holder of each digit is enough, unless the repeats count.
                wanted &= !sets[cell].when(hint == ENOUGH);
            }
        }
    }
}
