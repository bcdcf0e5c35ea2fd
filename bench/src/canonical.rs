use std::hint::black_box;
use std::path::PathBuf;

use sudoku::Sudoku;

use crate::boards::{self, Board};
use crate::timing::{print_against_peer, race};

/// The peer defines another canonical form, so ours is checked against that of a random twin.
pub fn run(files: &[PathBuf]) {
    let canonical =
        |board: &Board| boards::puzzle(board).canonical().expect("the board is classic");
    let peer =
        |board: &Board| Sudoku::from_bytes(*board).ok().and_then(|sudoku| sudoku.canonicalized());
    for file in files {
        let (boards, rng) = (boards::sample(&boards::read(file), 3000), &mut boards::rng());
        let expected: Vec<_> =
            boards.iter().map(|board| canonical(&boards::twin(board, rng))).collect();
        let [peer, ours] = race(
            boards.len(),
            [
                &mut || assert!(boards.iter().all(|board| black_box(peer(board)).is_some())),
                &mut || {
                    assert!(
                        boards.iter().zip(&expected).all(|(board, form)| canonical(board) == *form)
                    )
                },
            ],
        );
        print_against_peer(&boards::name(file), ours, peer);
    }
}
