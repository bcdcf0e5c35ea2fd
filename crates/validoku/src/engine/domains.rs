//! The values that each variable may still take, and how that came about.

use super::nogoods::Literal;
use crate::digit_set::DigitSet;

/// A variable was left with no value. [`Domains::clash`] says how.
pub(crate) struct Clash;

pub(crate) type Outcome = Result<(), Clash>;

/// What narrowed a variable.
#[derive(Clone, Copy)]
pub(super) enum Reason {
    /// The search chose it.
    Guess,
    /// This cell, which must differ, holds the digit.
    Peer(u16),
    /// The digit has no other place in this house.
    House(u8),
    Link(u32),
    Nogood(u32),
    /// A propagator, with a hint that only it reads.
    Propagator(u32, u16),
}

/// By `reason`, the variable takes one of the values `kept`.
#[derive(Clone, Copy)]
pub(super) struct Change {
    pub(super) variable: u32,
    pub(super) kept: DigitSet,
    pub(super) before: DigitSet,
    pub(super) reason: Reason,
}

/// Room that propagators borrow, so as not to allocate.
#[derive(Default)]
pub(super) struct Scratch {
    pub(super) flags: Vec<bool>,
    pub(super) tallies: Vec<(DigitSet, usize)>,
    pub(super) copy: Option<Box<Domains>>,
}

pub(crate) struct Domains {
    pub(super) scratch: Scratch,
    pub(super) sets: Vec<DigitSet>,
    pub(super) trail: Vec<Change>,
    /// The change that would have emptied a variable.
    pub(super) clash: Change,
    /// The propagator that [`Self::infer`] speaks for.
    pub(super) running: u32,
    /// Roughly, the sets that have been looked at. The budget is charged by it.
    pub(super) work: u64,
    /// For each open guess: its place in the trail, and the sets before it.
    guesses: Vec<usize>,
    snapshots: Vec<DigitSet>,
}

impl Domains {
    pub(super) fn new(sets: Vec<DigitSet>) -> Self {
        Self {
            trail: Vec::with_capacity(4 * sets.len()),
            clash: Change {
                variable: 0,
                kept: DigitSet::EMPTY,
                before: DigitSet::EMPTY,
                reason: Reason::Guess,
            },
            running: 0,
            scratch: Scratch::default(),
            work: 0,
            guesses: Vec::new(),
            snapshots: Vec::new(),
            sets,
        }
    }

    #[inline(always)]
    pub(super) fn keep(&mut self, variable: usize, kept: DigitSet, reason: Reason) -> Outcome {
        let before = self.sets[variable];
        if before.is_within(kept) {
            return Ok(());
        }
        let change = Change { variable: variable as u32, kept, before, reason };
        if !before.meets(kept) {
            self.clash = change;
            return Err(Clash);
        }
        self.sets[variable] = before & kept;
        self.trail.push(change);
        Ok(())
    }

    /// [`Self::keep`], on the word of the running propagator.
    #[inline(always)]
    pub(super) fn infer(&mut self, variable: usize, kept: DigitSet, hint: u16) -> Outcome {
        self.keep(variable, kept, Reason::Propagator(self.running, hint))
    }

    /// [`Self::keep`], where some of the values are known to be left.
    pub(super) fn narrow(&mut self, kept: Literal, reason: Reason) {
        let outcome = self.keep(kept.variable as usize, kept.values, reason);
        debug_assert!(outcome.is_ok());
    }

    /// The number of open guesses.
    pub(super) fn level(&self) -> usize {
        self.guesses.len()
    }

    /// Opens a level. `kept` is some of the variable's values, and not all.
    pub(super) fn guess(&mut self, variable: usize, kept: DigitSet) {
        self.guesses.push(self.trail.len());
        self.snapshots.extend_from_slice(&self.sets);
        self.narrow(Literal::new(variable, kept), Reason::Guess);
    }

    /// The open guesses, the last one first.
    pub(super) fn guesses(&self) -> impl Iterator<Item = Literal> {
        let guess = |Change { variable, kept, .. }| Literal { variable, values: kept };
        self.guesses.iter().rev().map(move |&place| guess(self.trail[place]))
    }

    /// The sets at the end of a `level` below the present one.
    #[inline(always)]
    pub(super) fn sets_at(&self, level: usize) -> &[DigitSet] {
        &self.snapshots[level * self.sets.len()..][..self.sets.len()]
    }

    /// The length of the trail at the end of a `level` below the present one.
    pub(super) fn trail_at(&self, level: usize) -> usize {
        self.guesses[level]
    }

    /// The level at which the variable lost the last of `values`.
    pub(super) fn level_of_loss(&self, variable: usize, values: DigitSet) -> usize {
        let had_one = |&level: &usize| self.sets_at(level)[variable].meets(values);
        (0..self.level()).rfind(had_one).map_or(0, |level| level + 1)
    }

    /// Takes back every guess above `level`, and what followed from it.
    pub(super) fn back_to(&mut self, level: usize) {
        let Some(&place) = self.guesses.get(level) else { return };
        let (start, count) = (level * self.sets.len(), self.sets.len());
        self.sets.copy_from_slice(&self.snapshots[start..][..count]);
        self.snapshots.truncate(start);
        self.guesses.truncate(level);
        self.trail.truncate(place);
    }
}
