//! One side of an equation: what it can sum to, and why.

use std::ops::RangeInclusive;

use super::{Domains, Literal, Outcome};
use crate::digit_set::DigitSet;
use crate::engine::{Lowering, Sum};

/// Cells of one weight that all differ, so that they cannot all be low, or all high.
pub(super) struct Clique {
    pub(super) weight: i64,
    pub(super) cells: Vec<usize>,
}

pub(super) struct Expression {
    pub(super) constant: i64,
    pub(super) spread: i64,
    pub(super) cliques: Vec<Clique>,
    /// The board's highest digit.
    highest: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Least,
    Most,
}

/// What an expression can sum to.
#[derive(Clone, Copy, Default)]
pub(super) struct Reach {
    pub(super) least: i64,
    pub(super) most: i64,
    /// The same if digits could repeat.
    loose_least: i64,
    loose_most: i64,
    /// The most that one cell can move the sum.
    widest: i64,
}

/// A cell that is supposed to hold a digit.
pub(super) type Fixed = Option<(usize, u8)>;

/// The digits of a clique when each cell goes as near to a bound as the others let it.
/// A *rank* counts digits from that bound, from 0.
#[derive(Clone, Copy, Default)]
struct Packing {
    ranks: u64,
    sum: i64,
}

impl Packing {
    #[inline(always)]
    fn add(&mut self, rank: u32) {
        // The carry finds the first rank from there that is free.
        let free = (self.ranks + (1 << rank)) & !self.ranks;
        self.ranks |= free;
        self.sum += i64::from(free.trailing_zeros());
    }

    /// How many ranks are taken straight after `rank`, and straight before it.
    fn run_after(self, rank: u32) -> u32 {
        (self.ranks >> (rank + 1)).trailing_ones()
    }

    fn run_before(self, rank: u32) -> u32 {
        (self.ranks << 1 << (63 - rank)).leading_ones()
    }
}

impl Expression {
    pub(super) fn new(Sum { mut terms, constant, spread }: Sum, lowering: &Lowering) -> Self {
        let mut cliques = Vec::new();
        terms.sort_by_key(|&(_, weight)| weight);
        for alike in terms.chunk_by(|one, next| one.1 == next.1) {
            let (cells, weight): (Vec<usize>, _) =
                (alike.iter().map(|term| term.0).collect(), alike[0].1);
            for clique in lowering.peers.cliques(&cells, &lowering.houses) {
                // More cells cannot all differ, but that is for other rules to find.
                let parts = clique.chunks(lowering.side);
                cliques.extend(parts.map(|cells| Clique { weight, cells: cells.to_vec() }));
            }
        }
        Self { constant, spread, cliques, highest: lowering.side as u32 }
    }

    #[inline(always)]
    fn rank(&self, bound: Bound, set: DigitSet) -> u32 {
        match bound {
            Bound::Least => set.lowest_index() as u32,
            Bound::Most => self.highest - u32::from(set.highest()),
        }
    }

    /// The sum of `count` digits whose ranks sum to `ranks`.
    #[inline(always)]
    fn sum_of(&self, bound: Bound, count: usize, ranks: i64) -> i64 {
        match bound {
            Bound::Least => count as i64 + ranks,
            Bound::Most => count as i64 * i64::from(self.highest) - ranks,
        }
    }

    #[inline(always)]
    fn pack(&self, clique: &Clique, bound: Bound, fixed: Fixed, sets: &[DigitSet]) -> Packing {
        let mut packing = Packing::default();
        for &cell in &clique.cells {
            if fixed.is_none_or(|(other, _)| other != cell) {
                packing.add(self.rank(bound, sets[cell]));
            }
        }
        packing
    }

    #[inline(always)]
    pub(super) fn reach(&self, sets: &[DigitSet]) -> Reach {
        let constant = self.constant;
        let mut reach = Reach {
            least: constant,
            most: constant + self.spread,
            loose_least: constant,
            loose_most: constant + self.spread,
            widest: 0,
        };
        for Clique { weight, cells } in &self.cliques {
            let (mut low, mut high) = (Packing::default(), Packing::default());
            let (mut loose_low, mut loose_high, mut narrowest) = (0, 0, u32::MAX);
            for set in cells.iter().map(|&cell| sets[cell]) {
                let (from_low, from_high) =
                    (self.rank(Bound::Least, set), self.rank(Bound::Most, set));
                low.add(from_low);
                high.add(from_high);
                (loose_low, loose_high) = (loose_low + from_low, loose_high + from_high);
                narrowest = narrowest.min(from_low + from_high);
            }
            let sum = |bound, ranks| weight * self.sum_of(bound, cells.len(), ranks);
            reach.least += sum(Bound::Least, low.sum);
            reach.most += sum(Bound::Most, high.sum);
            reach.loose_least += sum(Bound::Least, loose_low.into());
            reach.loose_most += sum(Bound::Most, loose_high.into());
            reach.widest = reach.widest.max(weight * i64::from(self.highest - 1 - narrowest));
        }
        reach
    }

    /// Narrows the cells to what the `sums` allow. A digit that is too low adds 1 to the hint.
    #[inline(always)]
    pub(super) fn narrow(
        &self,
        domains: &mut Domains,
        reach: Reach,
        sums: RangeInclusive<i64>,
        hint: u16,
    ) -> Outcome {
        let (least, most) = sums.into_inner();
        if reach.widest <= (most - reach.least).min(reach.most - least) {
            return Ok(());
        }
        for clique in &self.cliques {
            domains.work += 12 * clique.cells.len() as u64;
            let [low, high] = [Bound::Least, Bound::Most]
                .map(|bound| self.pack(clique, bound, None, &domains.sets));
            let [rise, loose_rise, fall, loose_fall] = [
                most - reach.least,
                most - reach.loose_least,
                reach.most - least,
                reach.loose_most - least,
            ]
            .map(|slack| if clique.weight == 1 { slack } else { slack / clique.weight });
            for &cell in &clique.cells {
                let set = domains.sets[cell];
                if set.is_single() {
                    continue;
                }
                // A cell that moves lets the others in its run of ranks close up behind it.
                let rise =
                    loose_rise.min(rise + i64::from(low.run_after(self.rank(Bound::Least, set))));
                let fall =
                    loose_fall.min(fall + i64::from(high.run_after(self.rank(Bound::Most, set))));
                domains.infer(cell, DigitSet::up_to(i64::from(set.lowest()) + rise), hint)?;
                domains.infer(
                    cell,
                    !DigitSet::up_to(i64::from(set.highest()) - fall - 1),
                    hint + 1,
                )?;
            }
        }
        Ok(())
    }

    pub(super) fn bound(&self, bound: Bound, fixed: Fixed, sets: &[DigitSet]) -> i64 {
        let sum = |clique: &Clique| {
            let digit = fixed
                .filter(|(cell, _)| clique.cells.contains(cell))
                .map(|(_, digit)| i64::from(digit));
            let free = clique.cells.len() - usize::from(digit.is_some());
            clique.weight
                * (self.sum_of(bound, free, self.pack(clique, bound, fixed, sets).sum)
                    + digit.unwrap_or(0))
        };
        let spread = if bound == Bound::Most { self.spread } else { 0 };
        self.constant + spread + self.cliques.iter().map(sum).sum::<i64>()
    }

    /// Blames losses that keep it within `slack` of its [`Self::bound`], and uses that up.
    pub(super) fn blame(
        &self,
        bound: Bound,
        fixed: Fixed,
        slack: &mut i64,
        sets: &[DigitSet],
        causes: &mut Vec<Literal>,
    ) {
        for clique in &self.cliques {
            let packing = self.pack(clique, bound, fixed, sets);
            for &cell in
                clique.cells.iter().filter(|&&cell| fixed.is_none_or(|(other, _)| other != cell))
            {
                // The cells of a run push each other as far if all only reach its start.
                let rank = self.rank(bound, sets[cell]);
                let start = rank - packing.run_before(rank);
                let cost = clique.weight * i64::from(1 + packing.run_after(start));
                let spared = i64::from(start).min(*slack / cost);
                *slack -= spared * cost;
                let lost = i64::from(start) - spared;
                causes.push(Literal::new(
                    cell,
                    match bound {
                        Bound::Least => DigitSet::up_to(lost),
                        Bound::Most => !DigitSet::up_to(i64::from(self.highest) - lost),
                    },
                ));
            }
        }
    }
}
