//! The rule check of one board: compare it with itself, shifted by each distance between peers.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x32};

use super::{Board, are_peers};

/// `PEERS[distance][cell]` is all ones if the cell that far ahead is a peer.
static PEERS: [[u8; 96]; 73] = {
    let mut peers = [[0; 96]; 73];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (cell, later) = (pair / 81, pair % 81);
        if cell < later && are_peers(cell, later) {
            peers[later - cell][cell] = u8::MAX;
        }
        pair += 1;
    }
    peers
};

pub(crate) fn check_one(level: Level, board: &Board) -> bool {
    dispatch!(level, simd => keeps_rules(simd, board))
}

#[inline(always)]
fn keeps_rules<S: Simd>(simd: S, board: &Board) -> bool {
    let mut padded = [0; 128];
    padded[..81].copy_from_slice(board);
    let mut faults = u8x32::splat(simd, 0);
    unroll!(third in [0, 1, 2] {
        let start = 32 * third;
        let cells = u8x32::from_slice(simd, &padded[start..][..32]);
        let mut clashes = u8x32::splat(simd, 0);
        unroll!(distance in [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 16, 17, 18, 19, 20, 27, 36, 45, 54, 63, 72] {
            if start + distance < 81 {
                let ahead = u8x32::from_slice(simd, &padded[start + distance..][..32]);
                let peers = u8x32::from_slice(simd, &PEERS[distance][start..][..32]);
                clashes |= cells.simd_eq(ahead).to_vector().cast_unsigned() & peers;
            }
        });
        // Equal empty cells drop out, since they are 0.
        faults |= (clashes & cells) | cells.saturating_sub(9);
    });
    faults.simd_eq(0).all_true()
}
