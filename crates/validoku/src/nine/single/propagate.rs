//! The deductions: naked and hidden singles, and the triads that a digit can still use.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32, u32x4, u32x8};

use super::{BAND, BOARD, FIRST_COLUMN, Places, swap_digits};

const CARRIES: u32 = FIRST_COLUMN << 9;
/// The first cell of each triad: the three cells where a row crosses a box.
const TRIADS: u32 = 0o111 * FIRST_COLUMN;

impl<S: Simd> Places<S> {
    /// Draws conclusions until there are no more. Returns the open cells, or `None` if it fails.
    #[inline(always)]
    pub(super) fn propagate(&mut self) -> Option<u32x8<S>> {
        let simd = self.0[0].token();
        let board = u32x8::block_splat(u32x4::load_array(simd, BOARD));
        let (_, mut open) = count_to_two(self.0);
        loop {
            let before = self.0;
            let mut hidden = before;
            for nth in 0..5 {
                let mut pair = before[nth];
                let placed = pair & !open;
                pair &= placed | !rows_holding(placed);
                pair &= usable_triads(pair);
                pair &= usable_columns(pair);
                hidden[nth] = pair & !rows_holding(pair & (pair - FIRST_COLUMN) & BAND);
                self.0[nth] = pair;
            }
            let (claimed, contested) = count_to_two(hidden);
            let mut changed = u32x8::splat(simd, 0);
            let mut fewest = board;
            for nth in 0..5 {
                self.0[nth] &= hidden[nth] | !claimed;
                changed |= self.0[nth] ^ before[nth];
                fewest = fewest.min(if nth < 4 {
                    self.0[nth]
                } else {
                    self.0[nth] | swap_digits(self.0[nth])
                });
            }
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
