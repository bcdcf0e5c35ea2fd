//! The search of one board, with its digits and bands across the lanes of a few vectors.
//!
//! A 32-bit lane holds the places that one digit has left in one band. Each row takes ten bits; the
//! spare one catches carries, so that sums and differences work on all three rows at once.
//!
//! ```text
//! bit    29 28 ...... 20   19 18 ...... 10   9 8 ....... 0
//!         - third row       - second row     - first row
//! lane    band 1, band 2, band 3, unused | the same for the next digit
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16, u8x32, u32x4, u32x8};

use super::are_peers;
use crate::bits::ones;
use crate::solve::{Found, Tally, Task};

const FIRST_COLUMN: u32 = 1 | 1 << 10 | 1 << 20;
const BAND: u32 = 0o777 * FIRST_COLUMN;
const CARRIES: u32 = FIRST_COLUMN << 9;
/// The first cell of each triad: the three cells where a row crosses a box.
const TRIADS: u32 = 0o111 * FIRST_COLUMN;
const BOARD: [u32; 4] = [BAND, BAND, BAND, 0];

/// For each cell, its peers in each band.
static PEERS: [[u32; 4]; 81] = {
    let mut peers = [[0; 4]; 81];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (cell, other) = (pair / 81, pair % 81);
        peers[cell][other / 27] |= (are_peers(cell, other) as u32) << bit_of(other);
        pair += 1;
    }
    peers
};

const fn bit_of(cell: usize) -> usize {
    cell % 27 + cell % 27 / 9
}

const fn cell_of(band: usize, bit: usize) -> usize {
    band * 27 + bit - bit / 10
}

pub(crate) fn solve_one(level: Level, task: Task, tally: &mut Tally, found: &mut Found) {
    dispatch!(level, simd => search(simd, task, tally, found));
}

#[inline(always)]
fn search<S: Simd>(simd: S, task: Task, tally: &mut Tally, found: &mut Found) {
    let mut places = Places::new(simd, task);
    let mut untried: Vec<Places<S>> = Vec::new();
    loop {
        if let Some(open) = places.propagate() {
            if !open.simd_eq(0).all_true() {
                if !tally.try_guess() {
                    return;
                }
                if untried.capacity() == 0 {
                    untried.reserve(32);
                }
                untried.push(places.guess(open));
                continue;
            }
            tally.solutions += 1;
            found.offer(
                #[inline(always)]
                || places.solution(),
            );
        }
        let Some(next) = untried.pop().filter(|_| tally.wants_more()) else { return };
        places = next;
    }
}

/// Two digits a vector. The tenth has no places.
#[derive(Clone, Copy)]
struct Places<S: Simd>([u32x8<S>; 5]);

impl<S: Simd> Places<S> {
    #[inline(always)]
    fn new(simd: S, task: Task) -> Self {
        let mut givens = [[0; 4]; 10];
        for (band, givens_in) in [(0, 0), (1, 27), (2, 49)] {
            let cells = u8x32::from_slice(simd, &task.cells[givens_in..][..32]);
            for (digit, givens) in givens.iter_mut().enumerate().take(9) {
                givens[band] =
                    (cells.simd_eq(digit as u8 + 1).to_bitmask() >> (27 * band - givens_in)) as u32;
            }
        }
        let mut places = [u32x8::splat(simd, 0); 5];
        let mut filled = places[0];
        for (pair, packed) in places.iter_mut().zip(givens.as_flattened().as_chunks().0) {
            let packed = u32x8::load_array_ref(simd, packed);
            *pair = (packed & 0o777) | (packed & 0o777_000) << 1 | (packed & 0o777_000_000) << 2;
            filled |= *pair;
        }
        let mut negated = u32x8::splat(simd, 0);
        if let Some(cell) = task.negated {
            negated = only_cell(simd, cell / 27, bit_of(cell));
        }
        let empty =
            u32x8::block_splat(u32x4::load_array(simd, BOARD)) & !(filled | swap_digits(filled));
        for pair in &mut places {
            *pair = (*pair ^ negated) | empty;
        }
        places[4] &= u32x4::splat(simd, !0).combine(u32x4::splat(simd, 0));
        Self(places)
    }

    /// Draws conclusions until there are no more. Returns the open cells, or `None` if it fails.
    #[inline(always)]
    fn propagate(&mut self) -> Option<u32x8<S>> {
        let simd = self.0[0].token();
        let board = u32x8::block_splat(u32x4::load_array(simd, BOARD));
        let (_, mut open) = count_to_two(self.0);
        loop {
            let before = self.0;
            let mut hidden = before;
            unroll!(nth in [0, 1, 2, 3, 4] {
                let mut pair = before[nth];
                let placed = pair & !open;
                pair &= placed | !rows_holding(placed);
                pair &= usable_triads(pair);
                pair &= usable_columns(pair);
                hidden[nth] = pair & !rows_holding(pair & (pair - FIRST_COLUMN) & BAND);
                self.0[nth] = pair;
            });
            let (claimed, contested) = count_to_two(hidden);
            let mut changed = u32x8::splat(simd, 0);
            let mut fewest = board;
            unroll!(nth in [0, 1, 2, 3, 4] {
                self.0[nth] &= hidden[nth] | !claimed;
                changed |= self.0[nth] ^ before[nth];
                fewest = fewest.min(if nth < 4 { self.0[nth] } else { self.0[nth] | swap_digits(self.0[nth]) });
            });
            let possible;
            (possible, open) = count_to_two(self.0);
            let homeless = fewest.simd_eq(0).to_vector().cast_unsigned();
            if !((board & (homeless | !possible)) | contested).simd_eq(0).all_true() {
                return None;
            }
            if changed.simd_eq(0).all_true() {
                return Some(open);
            }
        }
    }

    /// Places a digit in one of the `open` cells, and returns the board where it is ruled out there.
    #[inline(always)]
    fn guess(&mut self, open: u32x8<S>) -> Self {
        let (band, bit) = self.best_cell(open);
        let simd = open.token();
        let cell = only_cell(simd, band, bit);
        let mut other = *self;
        // All ones once a lower digit has been found in the cell.
        let mut taken = u32x8::splat(simd, 0);
        unroll!(nth in [0, 1, 2, 3, 4] {
            let here = self.0[nth] & cell;
            let lower = taken | u32x4::splat(simd, 0).combine(here.split().0);
            self.0[nth] ^= here & lower;
            other.0[nth] ^= here & !lower;
            taken |= here | swap_digits(here);
        });
        other
    }

    /// A cell with two digits if there is one, and of those the one with the most open peers.
    #[inline(always)]
    fn best_cell(&self, open: u32x8<S>) -> (usize, usize) {
        let zero = u32x8::splat(open.token(), 0);
        let (mut once, mut twice, mut thrice) = (zero, zero, zero);
        for pair in self.0 {
            thrice |= twice & pair;
            twice |= once & pair;
            once |= pair;
        }
        thrice |= swap_digits(thrice) | (twice & swap_digits(once)) | (once & swap_digits(twice));
        let two_digits = open & !thrice;
        let choices = if two_digits.simd_eq(0).all_true() { open } else { two_digits }.to_array();
        let open = open.to_array();
        let mut best = 0;
        for (band, &choices) in choices.iter().enumerate().take(3) {
            for bit in ones(choices) {
                let peers = &PEERS[cell_of(band, bit)];
                let open_peers: u32 =
                    (0..3).map(|band| (peers[band] & open[band]).count_ones()).sum();
                best = best.max((open_peers as usize) << 7 | band << 5 | bit);
            }
        }
        (best >> 5 & 3, best & 31)
    }

    #[inline(always)]
    fn solution(&self) -> Vec<u8> {
        let mut cells = vec![0; 81];
        for (nth, pair) in self.0.iter().enumerate() {
            for (lane, &places) in pair.as_array().iter().enumerate() {
                for bit in ones(places) {
                    cells[cell_of(lane % 4, bit)] = (2 * nth + lane / 4) as u8 + 1;
                }
            }
        }
        cells
    }
}

/// One cell, for both digits of a vector.
#[inline(always)]
fn only_cell<S: Simd>(simd: S, band: usize, bit: usize) -> u32x8<S> {
    let bands = u32x8::load_array(simd, [0, 1, 2, 3, 0, 1, 2, 3]);
    bands.simd_eq(band as u32).to_vector().cast_unsigned() & (1 << bit)
}

#[inline(always)]
fn swap_digits<S: Simd>(pair: u32x8<S>) -> u32x8<S> {
    let (first, second) = pair.split();
    second.combine(first)
}

/// The cells that at least one digit has, and those that at least two have.
#[inline(always)]
fn count_to_two<S: Simd>([a, b, c, d, e]: [u32x8<S>; 5]) -> (u32x8<S>, u32x8<S>) {
    let once = (a | b) | (c | d) | e;
    let twice = (a & b) | (c & d) | ((a | b) & (c | d)) | (((a | b) | (c | d)) & e);
    (once | swap_digits(once), twice | swap_digits(twice) | (once & swap_digits(once)))
}

/// The whole of each row that holds one of `cells`.
#[inline(always)]
fn rows_holding<S: Simd>(cells: u32x8<S>) -> u32x8<S> {
    let carries = (cells + BAND) & CARRIES;
    carries - (carries >> 9)
}

/// A digit takes one triad in each row and each box of a band. So a triad is of use only if the
/// other two rows can share out the other two boxes.
#[inline(always)]
fn usable_triads<S: Simd>(places: u32x8<S>) -> u32x8<S> {
    let triads = (places | places >> 1 | places >> 2) & TRIADS;
    // The bits that these shifts spill land between triads, and are masked at the end.
    let (next_box, last_box) = (triads >> 3 | triads << 6, triads >> 6 | triads << 3);
    let usable =
        next_row((next_box & next_row(last_box)) | (last_box & next_row(next_box))) & TRIADS;
    (usable << 3) - usable
}

#[inline(always)]
fn next_row<S: Simd>(band: u32x8<S>) -> u32x8<S> {
    band >> 10 | band << 20
}

/// The same for the columns and boxes of each stack.
#[inline(always)]
fn usable_columns<S: Simd>(places: u32x8<S>) -> u32x8<S> {
    let columns = places | places >> 10 | places >> 20;
    let next_column = (columns >> 1 & 0o333) | (columns << 2 & 0o444);
    let last_column = (columns >> 2 & 0o111) | (columns << 1 & 0o666);
    let usable =
        next_band((next_column & next_band(last_column)) | (last_column & next_band(next_column)));
    usable | usable << 10 | usable << 20
}

#[inline(always)]
fn next_band<S: Simd>(pair: u32x8<S>) -> u32x8<S> {
    let order =
        u8x16::load_array(pair.token(), [4, 5, 6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 12, 13, 14, 15]);
    pair.swizzle_dyn_within_blocks(u8x32::block_splat(order))
}
