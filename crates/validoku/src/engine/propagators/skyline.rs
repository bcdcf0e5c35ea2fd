use fearless_simd::prelude::*;

use super::{Domains, Outcome, Propagator, Swept};
use crate::digit_set::DigitSet;
use crate::engine::lanes::block::{Block, HIGHEST_DIGIT, provided};
use crate::grid::MAX_SIDE;

/// Along a whole row or column, `count` digits are higher than all before them.
pub(crate) struct Skyline {
    pub(crate) cells: Vec<usize>,
    pub(crate) count: u32,
    /// Whether other rules make the digits differ.
    pub(crate) distinct: bool,
}

/// For each highest digit so far, from 0: a bit for each number of digits seen.
type Sightings = [u32; MAX_SIDE + 1];

impl Skyline {
    /// The digits that the cell at `place` can hide behind `highest`.
    fn hidden(&self, place: usize, highest: usize) -> DigitSet {
        match self.distinct {
            true if highest <= place => DigitSet::EMPTY,
            true => DigitSet::up_to(highest as i64 - 1),
            false => DigitSet::up_to(highest as i64),
        }
    }

    /// The same steps as [`Self::propagate`].
    #[inline(always)]
    pub(super) fn sweep<S: Simd>(&self, block: &mut Block<S>) {
        let side = self.cells.len();
        let mut reached = [[block.none(); HIGHEST_DIGIT + 1]; HIGHEST_DIGIT + 1];
        reached[0][0] = block.number(1);
        for (place, &cell) in self.cells.iter().enumerate() {
            let (sets, mut below) = (block.get(cell), block.none());
            for (highest, same) in reached[place].into_iter().enumerate().take(side + 1) {
                reached[place + 1][highest] =
                    provided(sets & block.all(self.hidden(place, highest)), same)
                        | provided(sets & block.all(DigitSet::of(highest as u8)), below << 1);
                below |= same;
            }
        }
        let mut wanted =
            [block.number(1_u16.checked_shl(self.count).unwrap_or(0)); HIGHEST_DIGIT + 1];
        for (place, &cell) in self.cells.iter().enumerate().rev() {
            let (sets, mut above, mut kept) = (block.get(cell), block.none(), block.none());
            let mut below = block.none();
            for (highest, &same) in reached[place][..=side].iter().enumerate() {
                kept |= provided(same & wanted[highest], block.all(self.hidden(place, highest)))
                    | provided(
                        below << 1 & wanted[highest],
                        block.all(DigitSet::of(highest as u8)),
                    );
                below |= same;
            }
            block.keep(cell, kept);
            for highest in (0..=side).rev() {
                let same = wanted[highest];
                wanted[highest] =
                    provided(sets & block.all(self.hidden(place, highest)), same) | above >> 1;
                above |= provided(sets & block.all(DigitSet::of(highest as u8)), same);
            }
        }
    }
}

impl Propagator for Skyline {
    fn swept(&self) -> Swept<'_> {
        Swept::Skyline(self)
    }

    fn variables(&self) -> &[usize] {
        &self.cells
    }

    fn propagate(&self, domains: &mut Domains) -> Outcome {
        let side = self.cells.len();
        domains.work += (8 * side * side) as u64;
        // What the cells before each place can reach, and then what can still end on the count.
        let mut reached: [Sightings; MAX_SIDE + 1] = Default::default();
        reached[0][0] = 1;
        for (place, &cell) in self.cells.iter().enumerate() {
            let (set, mut below) = (domains.sets[cell], 0);
            for (highest, same) in reached[place].into_iter().enumerate().take(side + 1) {
                let hides = if set.meets(self.hidden(place, highest)) { same } else { 0 };
                let rises = if set.contains(highest as u8) { below << 1 } else { 0 };
                reached[place + 1][highest] = hides | rises;
                below |= same;
            }
        }
        let mut wanted: Sightings = [1_u32.checked_shl(self.count).unwrap_or(0); MAX_SIDE + 1];
        for (place, &cell) in self.cells.iter().enumerate().rev() {
            let (set, mut below, mut kept) = (domains.sets[cell], 0, DigitSet::EMPTY);
            for (highest, (&same, &wanted)) in
                reached[place].iter().zip(&wanted).enumerate().take(side + 1)
            {
                kept |= self.hidden(place, highest).when(same & wanted != 0);
                kept |= DigitSet::of(highest as u8).when(below << 1 & wanted != 0);
                below |= same;
            }
            domains.infer(cell, kept, 0)?;
            let mut above = 0;
            for highest in (0..=side).rev() {
                let same = wanted[highest];
                let hides = if set.meets(self.hidden(place, highest)) { same } else { 0 };
                wanted[highest] = hides | above >> 1;
                above |= if set.contains(highest as u8) { same } else { 0 };
            }
        }
        Ok(())
    }
}
