//! What the search has learnt, with two watched literals for each nogood.

use super::domains::{Domains, Outcome, Reason};
use super::premises::Premises;
use crate::digit_set::DigitSet;

/// Lying unused through this many dead ends counts against a nogood as 1 more in its LBD.
const PATIENCE: u32 = 1_000;

/// A variable with some of its values. In a nogood: "it takes one of these". As blame: "it has
/// lost all of these".
#[derive(Clone, Copy)]
pub(crate) struct Literal {
    pub(super) variable: u32,
    pub(super) values: DigitSet,
}

impl Literal {
    #[inline(always)]
    pub(super) fn new(variable: usize, values: DigitSet) -> Self {
        Self { variable: variable as u32, values }
    }

    pub(super) fn negated(self) -> Self {
        Self { values: !self.values, ..self }
    }

    #[inline(always)]
    pub(super) fn is_possible(self, sets: &[DigitSet]) -> bool {
        sets[self.variable as usize].meets(self.values)
    }

    #[inline(always)]
    pub(super) fn is_certain(self, sets: &[DigitSet]) -> bool {
        sets[self.variable as usize].is_within(self.values)
    }
}

/// At least one of its literals holds. The first two are watched.
#[derive(Clone, Copy)]
struct Nogood {
    start: u32,
    len: u32,
    /// Its LBD: how many guesses its literals go back to. Low is good, and 0 stays for ever.
    lbd: u32,
    /// When it last took part in a dead end.
    used: u32,
}

/// Wakes a nogood when its variable loses the last of `values`, unless `excuse` is certain.
#[derive(Clone, Copy)]
struct Watcher {
    values: DigitSet,
    nogood: u32,
    excuse: Literal,
}

pub(super) struct Nogoods {
    nogoods: Vec<Nogood>,
    literals: Vec<Literal>,
    /// For each nogood.
    premises: Vec<Premises>,
    watches: Vec<Vec<Watcher>>,
    clock: u32,
}

impl Nogoods {
    pub(super) fn new(variables: usize) -> Self {
        let watches = vec![Vec::new(); variables];
        Self { nogoods: Vec::new(), literals: Vec::new(), premises: Vec::new(), watches, clock: 0 }
    }

    pub(super) fn len(&self) -> usize {
        self.nogoods.len()
    }

    pub(super) fn literals(&self, nth: u32) -> &[Literal] {
        let Nogood { start, len, .. } = self.nogoods[nth as usize];
        &self.literals[start as usize..][..len as usize]
    }

    pub(super) fn premises(&self, nth: u32) -> Premises {
        self.premises[nth as usize]
    }

    /// The literals, the LBD and the premises of each.
    pub(super) fn all(&self) -> impl Iterator<Item = (&[Literal], u32, Premises)> {
        let whole =
            |(nogood, nth): (&Nogood, _)| (self.literals(nth), nogood.lbd, self.premises(nth));
        self.nogoods.iter().zip(0..).map(whole)
    }

    pub(super) fn mark_used(&mut self, nth: u32) {
        self.nogoods[nth as usize].used = self.clock;
    }

    /// The first literal is the one that is still possible, and the second the last to be lost.
    pub(super) fn add(&mut self, literals: &[Literal], lbd: u32, premises: Premises) -> Reason {
        self.clock = self.clock.saturating_add(1);
        self.store(literals, lbd, self.clock, premises);
        Reason::Nogood(self.len() as u32 - 1)
    }

    fn store(&mut self, literals: &[Literal], lbd: u32, used: u32, premises: Premises) {
        let (nogood, start) = (self.len() as u32, self.literals.len() as u32);
        self.nogoods.push(Nogood { start, len: literals.len() as u32, lbd, used });
        self.premises.push(premises);
        self.literals.extend_from_slice(literals);
        if let [first, second, ..] = *literals {
            for (Literal { variable, values }, excuse) in [(first, second), (second, first)] {
                self.watches[variable as usize].push(Watcher { values, nogood, excuse });
            }
        }
    }

    /// Keeps the `count` most promising. Every [`Reason::Nogood`] so far loses its meaning.
    pub(super) fn thin_out(&mut self, count: usize, domains: &mut Domains) {
        let mut nogoods: Vec<(Nogood, Premises)> =
            self.nogoods.drain(..).zip(self.premises.drain(..)).collect();
        let literals = std::mem::take(&mut self.literals);
        domains.work += literals.len() as u64 + 32 * nogoods.len() as u64;
        for watches in &mut self.watches {
            watches.clear();
        }
        let clock = self.clock;
        let count = count.max(nogoods.iter().filter(|(nogood, _)| nogood.lbd == 0).count());
        let staleness = |nogood: &Nogood| (clock - nogood.used) / PATIENCE;
        nogoods.sort_by_key(|(nogood, _)| (nogood.lbd != 0, nogood.lbd + staleness(nogood)));
        for (Nogood { start, len, lbd, used }, premises) in nogoods.into_iter().take(count) {
            self.store(&literals[start as usize..][..len as usize], lbd, used, premises);
        }
    }

    /// Draws the conclusions of the nogoods that watch a variable which has changed.
    #[inline]
    pub(super) fn visit(&mut self, domains: &mut Domains, variable: usize) -> Outcome {
        if self.watches[variable].is_empty() {
            return Ok(());
        }
        let (mut watches, set) =
            (std::mem::take(&mut self.watches[variable]), domains.sets[variable]);
        domains.work += watches.len() as u64;
        let mut outcome = Ok(());
        // From the back, so that a watch that moves is replaced by one that has been seen.
        let mut end = watches.len();
        while end > 0 && outcome.is_ok() {
            let start = end.saturating_sub(64);
            let mut woken = watches[start..end].iter().fold(0_u64, |woken, watch| {
                woken << 1
                    | u64::from(!watch.values.meets(set) & !watch.excuse.is_certain(&domains.sets))
            });
            while woken != 0 && outcome.is_ok() {
                let nth = end - 1 - woken.trailing_zeros() as usize;
                woken &= woken - 1;
                let watch = &mut watches[nth];
                if self.move_watch(domains, variable, watch) {
                    watches.swap_remove(nth);
                } else {
                    let Literal { variable, values } = watch.excuse;
                    outcome = domains.keep(variable as usize, values, Reason::Nogood(watch.nogood));
                }
            }
            end = start;
        }
        self.watches[variable] = watches;
        outcome
    }

    /// Moves the watch to a literal that is still possible. If it stays, its excuse must hold.
    #[inline(always)]
    fn move_watch(&mut self, domains: &mut Domains, variable: usize, watch: &mut Watcher) -> bool {
        let Nogood { start, len, .. } = self.nogoods[watch.nogood as usize];
        let literals = &mut self.literals[start as usize..][..len as usize];
        literals.swap(0, usize::from(literals[0].variable as usize == variable));
        watch.excuse = literals[0];
        domains.work += 24;
        if watch.excuse.is_certain(&domains.sets) {
            return false;
        }
        let spare = literals[2..].iter().position(|literal| literal.is_possible(&domains.sets));
        domains.work += spare.unwrap_or(literals.len()) as u64;
        let Some(spare) = spare else { return false };
        literals.swap(1, spare + 2);
        let Literal { variable, values } = literals[1];
        self.watches[variable as usize].push(Watcher { values, ..*watch });
        true
    }
}
