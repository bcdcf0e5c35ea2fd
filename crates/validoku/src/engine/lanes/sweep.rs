//! One round of deductions in every lane.

use fearless_simd::prelude::*;

use super::block::{Block, HIGHEST_DIGIT, LANES, Row, if_any, provided, settled};
use crate::digit_set::DigitSet;
use crate::engine::domains::{Clash, Domains};
use crate::engine::model::Model;
use crate::engine::propagators::Swept;

/// What a round looks at, besides the houses and the propagators.
pub(super) struct Sweep {
    /// Cells, each with those that differ from it although no house has both.
    peers: Vec<(usize, Vec<usize>)>,
    fans: Vec<Fan>,
    /// The propagators that have no form for lanes, and room for them to work in.
    others: Vec<usize>,
    domains: Domains,
    /// For each lane, sets that those propagators leave as they are.
    accepted: Vec<Vec<DigitSet>>,
    /// The work of a round.
    pub(super) work: u64,
}

/// Links that start in one cell, and have one table.
struct Fan {
    from: usize,
    partners: [DigitSet; HIGHEST_DIGIT],
    to: Vec<usize>,
}

impl Sweep {
    pub(super) fn new(model: &Model) -> Self {
        let mut sweep = Self {
            peers: Vec::new(),
            fans: Vec::new(),
            others: Vec::new(),
            domains: Domains::new(model.sets.clone()),
            accepted: vec![Vec::new(); LANES],
            work: (8 * model.houses.len() + 12 * model.cell_count) as u64,
        };
        for cell in 0..model.cell_count {
            sweep.add_peers(model, cell);
            sweep.add_fans(model, cell);
        }
        for (nth, propagator) in model.propagators.iter().enumerate() {
            match propagator.swept() {
                Swept::Not => sweep.others.push(nth),
                swept => sweep.work += swept.work(),
            }
        }
        sweep
    }

    fn add_peers(&mut self, model: &Model, cell: usize) {
        let mut apart = Vec::new();
        for &peer in model.peers.of(cell) {
            if model.houses_of[cell] & model.houses_of[usize::from(peer)] == 0 {
                apart.push(peer.into());
            }
        }
        if !apart.is_empty() {
            self.work += 4 + 2 * apart.len() as u64;
            self.peers.push((cell, apart));
        }
    }

    fn add_fans(&mut self, model: &Model, cell: usize) {
        let first = self.fans.len();
        for &nth in model.links_from.of(cell) {
            let link = &model.links[nth as usize];
            let partners = std::array::from_fn(|index| model.partners[link.partners][index]);
            match self.fans[first..].iter_mut().find(|fan| fan.partners == partners) {
                Some(fan) => fan.to.push(link.to),
                None => self.fans.push(Fan { from: cell, partners, to: vec![link.to] }),
            }
        }
        self.work += (16 * (self.fans.len() - first) + 2 * model.links_from.of(cell).len()) as u64;
    }

    #[inline(always)]
    pub(super) fn run<S: Simd>(&self, model: &Model, block: &mut Block<S>) {
        for (cell, peers) in &self.peers {
            block.keep_in_all(peers, !settled(block.get(*cell)));
        }
        for house in model.houses.chunks_exact(model.side) {
            // With the length known, the loops of a 9x9 board unroll.
            match house.as_array::<9>() {
                Some(house) => sweep_house(house, block),
                None => sweep_house(house, block),
            }
        }
        for fan in &self.fans {
            let (sets, mut kept) = (block.get(fan.from), block.none());
            for (index, &partners) in fan.partners.iter().enumerate() {
                kept |= provided(sets & (1 << index), block.all(partners));
            }
            block.keep_in_all(&fan.to, kept);
        }
        for propagator in &model.propagators {
            propagator.swept().run(block);
        }
    }

    /// Runs the propagators that [`Self::run`] cannot on one lane, and tells whether they changed
    /// it.
    pub(super) fn run_others(
        &mut self,
        model: &Model,
        rows: &mut [Row],
        lane: usize,
        work: &mut u64,
    ) -> Result<bool, Clash> {
        if self.others.is_empty() {
            return Ok(false);
        }
        let (domains, accepted) = (&mut self.domains, &mut self.accepted[lane]);
        for (set, row) in domains.sets.iter_mut().zip(rows.iter()) {
            *set = DigitSet::from_bits(row.0[lane].into());
        }
        *work += 2 * rows.len() as u64;
        if domains.sets.contains(&DigitSet::EMPTY) {
            return Err(Clash);
        }
        domains.trail.clear();
        for &nth in &self.others {
            let propagator = &model.propagators[nth];
            let is_new =
                |&variable: &usize| accepted.get(variable) != Some(&domains.sets[variable]);
            *work += propagator.variables().len() as u64;
            if propagator.variables().iter().any(is_new) {
                let outcome = propagator.propagate(domains);
                *work += std::mem::take(&mut domains.work);
                outcome?;
            }
        }
        for change in &domains.trail {
            rows[change.variable as usize].0[lane] &= change.kept.bits() as u16;
        }
        if domains.trail.is_empty() {
            accepted.clone_from(&domains.sets);
        }
        Ok(!domains.trail.is_empty())
    }
}

/// Naked and hidden singles.
#[inline(always)]
fn sweep_house<S: Simd>(house: &[u16], block: &mut Block<S>) {
    let [mut once, mut twice, mut placed, mut total] = [block.none(); 4];
    for &cell in house {
        let sets = block.get(cell.into());
        twice |= once & sets;
        once |= sets;
        placed |= settled(sets);
        total += settled(sets);
    }
    // The bits of different digits never carry, so their sum is their union.
    block.refuse((total ^ placed) | (once ^ block.all(DigitSet::up_to(house.len() as i64))));
    let hidden = once & !twice;
    for &cell in house {
        let sets = block.get(cell.into());
        block.keep(cell.into(), if_any(sets, hidden) & (!placed | settled(sets)));
    }
}
