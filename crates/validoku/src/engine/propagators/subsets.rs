//! Naked and hidden subsets of every size: where some cells of a house have only as many digits
//! between them, its other cells lose those digits.
//!
//! Nogoods cannot count, so without this a search needs exponential time to see that ten cells do
//! not fit nine digits.

use super::{Domains, Inference, Literal, Outcome, Propagator, Swept};
use crate::digit_set::DigitSet;
use crate::matching::Matching;

pub(in crate::engine) struct Subsets {
    pub(in crate::engine) house: Vec<usize>,
}

impl Propagator for Subsets {
    fn swept(&self) -> Swept<'_> {
        Swept::Spare
    }

    fn variables(&self) -> &[usize] {
        &self.house
    }

    fn propagate(&self, domains: &mut Domains) -> Outcome {
        let mut matching = Matching::default();
        for &cell in &self.house {
            let set = domains.sets[cell];
            if !set.is_single()
                && let Err(crowded) = matching.add(set)
            {
                return domains.infer(cell, !crowded, 0);
            }
        }
        // For each digit: those that the cell which has it could turn to, and so on from there.
        let Matching { choices: mut reach, taken: open } = matching;
        domains.work += (32 + 4 * self.house.len() + 2 * open.len().pow(2)) as u64;
        for via in open.indices() {
            let further = reach[via];
            for set in &mut reach {
                *set |= further.when(set.has_index(via));
            }
        }
        for digit in open.indices().filter(|&digit| reach[digit] != open) {
            let subset = reach[digit];
            for &cell in &self.house {
                if !domains.sets[cell].is_within(subset) {
                    domains.infer(cell, !subset, 0)?;
                }
            }
        }
        Ok(())
    }

    fn explain(&self, inference: Inference, sets: &[DigitSet], causes: &mut Vec<Literal>) {
        let Inference { variable, kept, .. } = inference;
        let confined =
            self.house.iter().filter(|&&cell| cell != variable && !sets[cell].meets(kept));
        causes.extend(confined.map(|&cell| Literal::new(cell, kept)));
    }
}
