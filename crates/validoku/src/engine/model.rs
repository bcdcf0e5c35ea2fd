//! Primitives laid out for the search.

use std::collections::HashMap;

use super::lowering::{Group, Partners};
use super::premises::Premises;
use super::propagators::Propagator;
use crate::digit_set::DigitSet;

/// One direction of a table over two cells.
pub(super) struct Link {
    pub(super) from: usize,
    pub(super) to: usize,
    /// A position in [`Model::partners`].
    pub(super) partners: usize,
}

/// A list for each variable, in one allocation.
pub(super) struct Lists<T> {
    starts: Vec<usize>,
    items: Vec<T>,
}

impl<T: Copy + Default> Lists<T> {
    pub(super) fn new(variables: usize, entries: &[(usize, T)]) -> Self {
        let mut starts = vec![0; variables + 1];
        for &(variable, _) in entries {
            starts[variable] += 1;
        }
        for variable in 0..variables {
            starts[variable + 1] += starts[variable];
        }
        let mut items = vec![T::default(); entries.len()];
        for &(variable, item) in entries.iter().rev() {
            starts[variable] -= 1;
            items[starts[variable]] = item;
        }
        Self { starts, items }
    }

    #[inline(always)]
    pub(super) fn of(&self, variable: usize) -> &[T] {
        &self.items[self.starts[variable]..self.starts[variable + 1]]
    }
}

/// What each part of a model rests on.
#[derive(Default)]
pub(super) struct Grounds {
    /// For each cell: why it starts without some digits, and why it differs from cells of other
    /// units.
    pub(super) sets: Vec<Premises>,
    pub(super) peers: Vec<Premises>,
    pub(super) houses: Vec<Premises>,
    pub(super) links: Vec<Premises>,
    pub(super) propagators: Vec<Premises>,
}

pub(crate) struct Model {
    pub(super) side: usize,
    /// The cells that make a solution, and those with the helper cells.
    pub(super) board_size: usize,
    pub(super) cell_count: usize,
    /// The values that each variable starts with.
    pub(super) sets: Vec<DigitSet>,
    pub(super) peers: Lists<u16>,
    /// `side` cells for each house.
    pub(super) houses: Vec<u16>,
    pub(super) houses_of: Vec<u128>,
    pub(super) links: Vec<Link>,
    pub(super) partners: Vec<Partners>,
    pub(super) links_from: Lists<u32>,
    /// The cheap and strong ones first.
    pub(super) propagators: Vec<Box<dyn Propagator>>,
    /// For each variable, a bit for each propagator that any change wakes. Then the same for a
    /// change of its bounds.
    pub(super) wakes: Vec<u64>,
    /// For each choice, its cells and their sets.
    pub(super) choices: Vec<Group>,
    pub(super) grounds: Grounds,
}

impl Model {
    #[inline(always)]
    pub(super) fn house(&self, nth: usize) -> &[u16] {
        &self.houses[nth * self.side..][..self.side]
    }

    #[inline(always)]
    pub(super) fn wakes(&self, variable: usize, has_new_bounds: bool) -> &[u64] {
        let words = self.propagators.len().div_ceil(64);
        &self.wakes[(2 * variable + usize::from(has_new_bounds)) * words..][..words]
    }

    /// Whether one solution may have several ways to fill the variables.
    pub(super) fn has_helpers(&self) -> bool {
        self.cell_count > self.board_size
    }

    /// Why two peers differ.
    pub(super) fn keeping_apart(&self, cell: usize, peer: usize) -> Premises {
        let shared = self.houses_of[cell] & self.houses_of[peer];
        if shared == 0 {
            return self.grounds.peers[cell].shared_with(self.grounds.peers[peer]);
        }
        self.grounds.houses[shared.trailing_zeros() as usize]
    }

    /// For each variable, the one that means the same in another model of the board, if any does.
    pub(super) fn variables_in(&self, other: &Self) -> Vec<Option<usize>> {
        let there: HashMap<&Group, usize> = other.choices.iter().zip(other.cell_count..).collect();
        let choices = self.choices.iter().map(|group| there.get(group).copied());
        (0..self.cell_count).map(Some).chain(choices).collect()
    }

    /// About what it took to build, in the units of a search's work.
    pub(crate) fn size(&self) -> u64 {
        let entries = 8 * self.links.len()
            + self.side * self.partners.len()
            + self.propagators.len() * self.cell_count
            + self.wakes.len();
        let own: u64 = self.propagators.iter().map(|propagator| propagator.size()).sum();
        (8 * self.cell_count.pow(2) + 16 * entries) as u64 + own
    }
}
