//! Draws the conclusions of each change, the cheap ones first.

use super::domains::{Domains, Outcome, Reason};
use super::meter::Meter;
use super::model::Model;
use super::nogoods::Nogoods;
use crate::bits::ones;
use crate::digit_set::DigitSet;

/// A set of numbers that is emptied in rounds, so that each has had time to gather changes.
struct Waiting {
    words: Vec<u64>,
    next: usize,
}

impl Waiting {
    fn of_all(count: usize) -> Self {
        let words =
            (0..count).step_by(64).map(|start| u64::MAX >> 64_usize.saturating_sub(count - start));
        Self { words: words.collect(), next: 0 }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<usize> {
        let start = self.next / 64;
        let ahead = self.words.get(start)? & u64::MAX << (self.next % 64);
        let number = if ahead != 0 {
            64 * start + ahead.trailing_zeros() as usize
        } else {
            let word = (start + 1..self.words.len())
                .chain(0..=start)
                .find(|&word| self.words[word] != 0)?;
            64 * word + self.words[word].trailing_zeros() as usize
        };
        self.words[number / 64] &= !(1 << (number % 64));
        self.next = number;
        Some(number)
    }
}

/// What has yet to be looked at.
pub(super) struct Agenda {
    /// How much of the trail has been looked at.
    seen: usize,
    variables: Waiting,
    houses: u128,
    propagators: Waiting,
}

impl Agenda {
    pub(super) fn of_everything(model: &Model) -> Self {
        Self {
            seen: 0,
            variables: Waiting::of_all(model.sets.len()),
            houses: model.houses_of.iter().fold(0, |all, houses| all | houses),
            propagators: Waiting::of_all(model.propagators.len()),
        }
    }

    /// After the domains went back to a state whose conclusions had all been drawn.
    pub(super) fn reset(&mut self, domains: &Domains) {
        (self.seen, self.houses) = (domains.trail.len(), 0);
        self.variables.words.fill(0);
        self.propagators.words.fill(0);
    }

    pub(super) fn propagate(
        &mut self,
        model: &Model,
        nogoods: &mut Nogoods,
        domains: &mut Domains,
        meter: &mut Meter,
    ) -> Outcome {
        while meter.allows(domains.work) {
            while let Some(change) = domains.trail.get(self.seen) {
                let (variable, set) = (change.variable as usize, change.before & change.kept);
                self.seen += 1;
                self.variables.words[variable / 64] |= 1 << (variable % 64);
                let lost = change.before ^ set;
                // The set with the greater bits has the highest digit.
                let has_new_bounds =
                    (lost.bits() > set.bits()) | change.before.only_lowest().meets(lost);
                let woken = model.wakes(variable, has_new_bounds);
                for (word, woken) in self.propagators.words.iter_mut().zip(woken) {
                    *word |= woken;
                }
                self.houses |= model.houses_of[variable];
                domains.work += 16 + woken.len() as u64;
                if set.is_single() {
                    clear_peers(model, domains, variable, set)?;
                }
            }
            if self.houses != 0 {
                let house = self.houses.trailing_zeros() as usize;
                self.houses &= self.houses - 1;
                place_hidden_singles(model, domains, house)?;
            } else if let Some(nth) = self.propagators.pop() {
                domains.running = nth as u32;
                model.propagators[nth].propagate(domains)?;
            } else if let Some(variable) = self.variables.pop() {
                follow_links(model, domains, variable)?;
                nogoods.visit(domains, variable)?;
            } else {
                break;
            }
        }
        Ok(())
    }
}

/// Runs everything until nothing changes, which for a small model is quicker than to keep an
/// agenda.
pub(super) fn settle_plainly(model: &Model, domains: &mut Domains) -> Outcome {
    loop {
        let before = domains.trail.len();
        for cell in 0..model.cell_count {
            domains.work += 6;
            if domains.sets[cell].is_single() {
                clear_peers(model, domains, cell, domains.sets[cell])?;
            }
            follow_links(model, domains, cell)?;
        }
        for (nth, propagator) in model.propagators.iter().enumerate() {
            domains.running = nth as u32;
            propagator.propagate(domains)?;
        }
        if domains.trail.len() == before {
            return Ok(());
        }
    }
}

pub(super) fn clear_peers(
    model: &Model,
    domains: &mut Domains,
    cell: usize,
    digit: DigitSet,
) -> Outcome {
    let peers = model.peers.of(cell);
    domains.work += peers.len() as u64;
    for peers in peers.chunks(64) {
        // Whether a peer has the digit is hard to predict, so they are found without a branch.
        let has_digit = |&peer: &u16| u64::from(domains.sets[usize::from(peer)].meets(digit));
        for nth in ones(peers.iter().rfold(0, |found, peer| found << 1 | has_digit(peer))) {
            domains.keep(peers[nth].into(), !digit, Reason::Peer(cell as u16))?;
        }
    }
    Ok(())
}

fn place_hidden_singles(model: &Model, domains: &mut Domains, house: usize) -> Outcome {
    let (cells, reason) = (model.house(house), Reason::House(house as u8));
    domains.work += 2 * cells.len() as u64;
    let (mut once, mut twice, mut placed) = (DigitSet::EMPTY, DigitSet::EMPTY, DigitSet::EMPTY);
    for &cell in cells {
        let set = domains.sets[usize::from(cell)];
        twice |= once & set;
        once |= set;
        placed |= set.when(set.is_single());
    }
    let homeless = DigitSet::up_to(model.side as i64) & !once;
    if !homeless.is_empty() {
        return domains.keep(cells[0].into(), homeless.only_lowest(), reason);
    }
    let hidden = once & !twice & !placed;
    if hidden.is_empty() {
        return Ok(());
    }
    for &cell in cells {
        let only_here = domains.sets[usize::from(cell)] & hidden;
        if !only_here.is_empty() {
            domains.keep(cell.into(), only_here.only_lowest(), reason)?;
        }
    }
    Ok(())
}

fn follow_links(model: &Model, domains: &mut Domains, cell: usize) -> Outcome {
    let set = domains.sets[cell];
    for &nth in model.links_from.of(cell) {
        let link = &model.links[nth as usize];
        domains.work += 4 + model.side as u64 / 2;
        let table = &model.partners[link.partners];
        let partners = set.indices().fold(DigitSet::EMPTY, |all, digit| all | table[digit]);
        domains.keep(link.to, partners, Reason::Link(nth))?;
    }
    Ok(())
}
