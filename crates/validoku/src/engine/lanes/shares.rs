//! Chooses guesses for lanes, by what each has done before.
//!
//! A guess that removes much leaves a small *share* of the search. The best cell is the one whose
//! digits' shares have the least sum. This is impact-based search, with a bias to the cells where
//! the search that learns met its dead ends.

use fearless_simd::prelude::*;

use super::block::{Block, HIGHEST_DIGIT, Sets, provided, unless};
use crate::bits::ones;
use crate::engine::vsids::Vsids;

/// The share of a guess that has not been tried.
const UNTRIED: f32 = 0.3;
/// How far a guess moves its share towards the one that it turned out to leave.
const WEIGHT_OF_NEWS: f32 = 0.1;
/// Added to each activity, as a part of the highest.
const IDLE: f32 = 0.05;
/// The cost of a whole share in the most active cell. It is five times that in an idle one, and
/// nine of those fit a lane.
const UNIT: f32 = 1_400.0;

#[derive(Clone)]
struct Cell {
    shares: [f32; HIGHEST_DIGIT],
    unit: f32,
    /// The shares times the unit.
    costs: [u16; HIGHEST_DIGIT],
}

pub(super) struct Shares(Vec<Cell>);

impl Shares {
    pub(super) fn new(cell_count: usize) -> Self {
        Self(vec![Cell { shares: [UNTRIED; _], unit: UNIT, costs: [0; _] }; cell_count])
    }

    pub(super) fn heed(&mut self, vsids: &Vsids) {
        let mut highest = f32::MIN_POSITIVE;
        for cell in 0..self.0.len() {
            highest = highest.max(vsids.activity(cell));
        }
        for (nth, cell) in self.0.iter_mut().enumerate() {
            cell.unit = UNIT / (vsids.activity(nth) / highest + IDLE).sqrt();
            cell.costs = cell.shares.map(|share| (share * cell.unit) as u16 + 1);
        }
    }

    /// Notes how many digits a guess `removed` from the board; `None` if it met a dead end.
    pub(super) fn note(&mut self, cell: usize, index: usize, removed: Option<u16>) {
        // About `exp(-removed / 33)`, but by steps that round alike on every machine.
        let root = removed.map_or(0.0, |removed| 132.0 / (132.0 + f32::from(removed)));
        let Cell { shares, unit, costs } = &mut self.0[cell];
        shares[index] += WEIGHT_OF_NEWS * ((root * root) * (root * root) - shares[index]);
        costs[index] = (shares[index] * *unit) as u16 + 1;
    }

    /// In each lane that has an open cell, the best one.
    #[inline(always)]
    pub(super) fn best_cells<S: Simd>(&self, block: &Block<S>) -> Sets<S> {
        let (mut best, mut least) = (block.none(), block.number(u16::MAX));
        for (nth, cell) in self.0.iter().enumerate() {
            let sets = block.get(nth);
            let mut total = block.none();
            for (index, &cost) in cell.costs.iter().enumerate() {
                total += provided(sets & (1 << index), block.number(cost));
            }
            total |= unless(sets & (sets - 1), block.number(u16::MAX));
            best = total.simd_lt(least).select(block.number(nth as u16), best);
            least = least.min(total);
        }
        best
    }

    /// The index of the digit of `set` that is likeliest to be right, with its part of their
    /// shares.
    pub(super) fn best_digit(&self, cell: usize, set: u16) -> (usize, f32) {
        let (mut best, mut total) = ((0, 0), 0);
        for index in ones(set) {
            best = best.max((self.0[cell].costs[index], index));
            total += self.0[cell].costs[index];
        }
        (best.1, f32::from(best.0) / f32::from(total))
    }
}
