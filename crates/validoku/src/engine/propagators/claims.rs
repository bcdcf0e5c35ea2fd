//! A digit that a house can only place inside one cage is in that cage, and nowhere else in it.

use fearless_simd::prelude::*;

use super::{Domains, Inference, Literal, Outcome, Propagator, Swept};
use crate::digit_set::DigitSet;
use crate::engine::lanes::block::{Block, HIGHEST_DIGIT, is_empty_in_all, provided, settled};
use crate::engine::lowering::Group;
use crate::engine::premises::Premises;
use crate::grid::MAX_SIDE;

/// Where a group of different digits overlaps the house in two cells or more.
struct Overlap {
    within: Vec<usize>,
    beyond: Vec<usize>,
    /// The variable for the group's set of digits, and for each digit the sets that have it.
    choice: usize,
    holding: [DigitSet; MAX_SIDE],
}

pub(crate) struct Claims {
    house: Vec<usize>,
    overlaps: Vec<Overlap>,
    /// The cells of the house that are in no overlap.
    rest: Vec<usize>,
}

impl Claims {
    /// `groups` are cells with their sets of digits, and their choices are numbered from
    /// `first_choice`. `None` if none of them overlaps the house.
    pub(in crate::engine) fn new(
        house: &[usize],
        groups: &[(Group, Premises)],
        first_choice: usize,
    ) -> Option<(Self, Premises)> {
        let (mut rest, mut overlaps, mut premises) = (house.to_vec(), Vec::new(), Premises::NONE);
        for ((Group { cells, sets }, own), choice) in groups.iter().zip(first_choice..) {
            let shared = cells.iter().filter(|cell| rest.contains(cell)).count();
            if shared < 2 || shared == house.len() {
                continue;
            }
            let (within, beyond): (Vec<usize>, _) =
                cells.iter().partition(|cell| rest.contains(cell));
            rest.retain(|cell| !within.contains(cell));
            let mut holding = [DigitSet::EMPTY; MAX_SIDE];
            for (nth, &set) in sets.iter().enumerate() {
                for digit in set.indices() {
                    holding[digit] |= DigitSet::of_index(nth);
                }
            }
            premises |= *own;
            overlaps.push(Overlap { within, beyond, choice, holding });
        }
        if overlaps.is_empty() {
            None
        } else {
            Some((Self { house: house.to_vec(), overlaps, rest }, premises))
        }
    }
}

impl Claims {
    #[inline(always)]
    pub(super) fn sweep<S: Simd>(&self, block: &mut Block<S>) {
        let mut twice = block.union(&self.rest);
        let mut once = twice;
        for overlap in &self.overlaps {
            let mut all = block.none();
            for &cell in &overlap.within {
                all |= block.get(cell);
                twice |= settled(block.get(cell));
            }
            twice |= once & all;
            once |= all;
        }
        if is_empty_in_all(once & !twice) {
            return;
        }
        for overlap in &self.overlaps {
            let (claimed, mut lacking) = (block.union(&overlap.within) & !twice, block.none());
            for (index, &holding) in overlap.holding[..HIGHEST_DIGIT].iter().enumerate() {
                lacking |= provided(claimed & (1 << index), block.all(!holding));
            }
            block.keep(overlap.choice, !lacking);
            block.keep_in_all(&overlap.beyond, !claimed);
        }
    }
}

impl Propagator for Claims {
    fn swept(&self) -> Swept<'_> {
        Swept::Claims(self)
    }

    fn variables(&self) -> &[usize] {
        &self.house
    }

    fn propagate(&self, domains: &mut Domains) -> Outcome {
        domains.work += 24 + 4 * self.house.len() as u64;
        let elsewhere =
            self.rest.iter().fold(DigitSet::EMPTY, |all, &cell| all | domains.sets[cell]);
        let (mut once, mut twice, mut sets) =
            (DigitSet::EMPTY, elsewhere, [DigitSet::EMPTY; MAX_SIDE / 2]);
        for (overlap, all) in self.overlaps.iter().zip(&mut sets) {
            for set in overlap.within.iter().map(|&cell| domains.sets[cell]) {
                *all |= set;
                twice |= set.when(set.is_single());
            }
            twice |= once & *all;
            once |= *all;
        }
        if once.is_within(twice) {
            return Ok(());
        }
        for (nth, (overlap, set)) in self.overlaps.iter().zip(sets).enumerate() {
            for digit in (set & !twice).indices() {
                let hint = (nth * MAX_SIDE + digit) as u16;
                domains.infer(overlap.choice, overlap.holding[digit], hint)?;
                for &cell in &overlap.beyond {
                    domains.infer(cell, !DigitSet::of_index(digit), hint)?;
                }
            }
        }
        Ok(())
    }

    fn explain(
        &self,
        Inference { hint, .. }: Inference,
        _: &[DigitSet],
        causes: &mut Vec<Literal>,
    ) {
        let (overlap, digit) =
            (&self.overlaps[usize::from(hint) / MAX_SIDE], usize::from(hint) % MAX_SIDE);
        let others = self.house.iter().filter(|cell| !overlap.within.contains(cell));
        causes.extend(others.map(|&cell| Literal::new(cell, DigitSet::of_index(digit))));
    }

    fn explains_later(&self, _: u16) -> bool {
        true
    }
}
