//! The law of leftovers, for jigsaws. Some rows hold the same digits as the same number of regions,
//! so the cells that lie only in the rows hold the same digits as those that lie only in the
//! regions.

use fearless_simd::prelude::*;

use super::{Domains, Inference, Literal, Outcome, Propagator, Swept};
use crate::digit_set::DigitSet;
use crate::engine::lanes::block::{Block, if_any};
use crate::{Rules, UnitKind};

pub(crate) struct Leftovers {
    /// Those of the lines, and then as many of the regions.
    cells: Vec<usize>,
}

/// The hint for digits that the other side lacks. Any other is the place of a cell that holds one.
const LACKING: u16 = u16::MAX;

impl Leftovers {
    /// For each run of rows or of columns, with the regions that lie most in it, if few cells are
    /// left.
    pub(in crate::engine) fn all_of(rules: &Rules) -> Vec<Self> {
        let (side, mut all) = (rules.side(), Vec::new());
        let is_region = |&unit: &usize| rules.unit(unit).kind == UnitKind::Region;
        let mut regions: Vec<usize> = (0..rules.unit_count()).filter(is_region).collect();
        if regions.is_empty() {
            return all;
        }
        // The rows are the first units, and the columns the next.
        for first in 0..2 * side {
            let (mut held, mut in_lines) = (vec![0; rules.unit_count()], vec![false; side * side]);
            // A longer run to the edge has the same leftovers as the run before it.
            let longest = (side - first % side - 1).max(1).min(regions.len());
            for count in 1..=longest {
                for cell in rules.members(first + count - 1) {
                    in_lines[cell] = true;
                    rules.units_of(cell).for_each(|unit| held[unit] += 1);
                }
                regions.sort_by_key(|&region| side - held[region]);
                let taken = &regions[..count];
                if (1..side).contains(&taken.iter().map(|&region| side - held[region]).sum()) {
                    let in_regions = |cell| rules.units_of(cell).any(|unit| taken.contains(&unit));
                    let mut cells: Vec<usize> = (0..side * side)
                        .filter(|&cell| in_lines[cell] != in_regions(cell))
                        .collect();
                    cells.sort_by_key(|&cell| !in_lines[cell]);
                    all.push(Self { cells });
                }
            }
        }
        all
    }

    /// The two sides, both ways round.
    fn sides(&self) -> [(&[usize], &[usize]); 2] {
        let (one, other) = self.cells.split_at(self.cells.len() / 2);
        [(one, other), (other, one)]
    }

    #[inline(always)]
    pub(super) fn sweep<S: Simd>(&self, block: &mut Block<S>) {
        let (one, other) = self.cells.split_at(self.cells.len() / 2);
        let (of_one, of_other) = (block.census(one), block.census(other));
        for (cells, own, opposite) in [(one, of_one, of_other), (other, of_other, of_one)] {
            for &cell in cells {
                let kept = if_any(block.get(cell), opposite.placed & !own.twice);
                block.keep(cell, kept & opposite.once);
            }
        }
    }
}

impl Propagator for Leftovers {
    fn variables(&self) -> &[usize] {
        &self.cells
    }

    fn swept(&self) -> Swept<'_> {
        Swept::Leftovers(self)
    }

    fn propagate(&self, domains: &mut Domains) -> Outcome {
        domains.work += 16 + 6 * self.cells.len() as u64;
        for (own, opposite) in self.sides() {
            let [mut once, mut twice, mut there, mut placed] = [DigitSet::EMPTY; 4];
            for (&cell, &other) in own.iter().zip(opposite) {
                let (set, other) = (domains.sets[cell], domains.sets[other]);
                twice |= once & set | set.when(set.is_single());
                once |= set;
                there |= other;
                placed |= other.when(other.is_single());
            }
            if once.is_within(there) && placed.is_within(twice) {
                continue;
            }
            for &cell in own {
                domains.infer(cell, there, LACKING)?;
                let needed = (domains.sets[cell] & placed & !twice).only_lowest();
                if let Some(holder) = opposite.iter().position(|&one| domains.sets[one] == needed) {
                    domains.infer(cell, needed, holder as u16)?;
                }
            }
        }
        Ok(())
    }

    fn explain(&self, inference: Inference, _: &[DigitSet], causes: &mut Vec<Literal>) {
        let Inference { variable, kept, lost, hint } = inference;
        let [first, second] = self.sides();
        let (own, opposite) = if first.0.contains(&variable) { first } else { second };
        if hint == LACKING {
            return causes.extend(opposite.iter().map(|&cell| Literal::new(cell, lost)));
        }
        causes.push(Literal::new(opposite[usize::from(hint)], !kept));
        let others = own.iter().filter(|&&cell| cell != variable);
        causes.extend(others.map(|&cell| Literal::new(cell, kept)));
    }

    fn explains_later(&self, _: u16) -> bool {
        true
    }
}
