//! The SIMD rule checks against the textbook method.
#![no_main]

use validoku::{Batch, Rules, is_valid, reference};

#[path = "../../crates/validoku/tests/api/boards.rs"]
mod boards;

// Random bytes are never a valid board, so each board is the one before it with one cell rewritten.
libfuzzer_sys::fuzz_target!(|edits: &[u8]| {
    let solved: [u8; 81] = std::array::from_fn(|at| ((at / 9 * 3 + at / 27 + at) % 9 + 1) as u8);
    let mut board = if edits.len().is_multiple_of(2) { solved } else { [0; 81] };
    let mut all = Vec::new();
    for &[place, value] in edits.as_chunks().0 {
        let before = board;
        board[usize::from(place % 81)] = if place < 162 { value % 10 } else { value };
        all.push(board);
        if place % 4 != 0 && !reference::is_valid_by_tables(boards::rows(&board)) {
            board = before;
        }
    }
    let expected: Vec<bool> =
        all.iter().map(|board| reference::is_valid_by_tables(boards::rows(board))).collect();
    assert!(all.iter().map(|board| is_valid(boards::rows(board))).eq(expected.iter().copied()));

    let rules = Rules::classic();
    let batch = Batch::new(&rules, all.as_flattened()).unwrap();
    assert_eq!(batch.check(), expected);
    let fits = |board: &[u8; 81]| {
        board.iter().zip(solved).all(|(&given, digit)| given == 0 || given == digit)
    };
    assert!(all.iter().map(fits).eq(batch.verify(&solved.repeat(all.len())).unwrap()));
});
