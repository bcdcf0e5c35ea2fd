//! The cases of `move`. Each board keeps the rules before its move, and the cell is empty.

use fastrand::Rng;

use super::{Board, CLASHES, STRANGERS, Suite, pick, solution, thin};
use crate::task::{Case, Task};

const SOLUTIONS: usize = 100;

pub(super) fn suite() -> Suite {
    let mut rng = Rng::with_seed(45);
    let mut cases = Vec::new();
    for cell in 0..81 {
        cases.extend((1..=9).map(|digit| case(Board::EMPTY, cell, digit)));
        for other in (0..81).filter(|&other| other != cell) {
            let digit = rng.u8(1..=9);
            cases.push(case(Board::EMPTY.with(&[other], digit), cell, digit));
        }
    }
    for _ in 0..SOLUTIONS {
        let solution = solution(&mut rng);
        for clues in [rng.usize(2..12), rng.usize(12..40), rng.usize(40..80), 81] {
            let (board, cell) = (thin(solution, clues, &mut rng), pick(81, &mut rng));
            cases.extend([solution.0[cell], rng.u8(1..=9)].map(|digit| case(board, cell, digit)));
        }
    }
    cases.sort_by_cached_key(|case| case.board.clues().len());

    let mut probes = Vec::new();
    for (&[cell, other], digit) in STRANGERS.iter().chain(&CLASHES).zip((3..8).cycle()) {
        probes.push(case(Board::EMPTY.with(&[other], digit), cell, digit));
    }
    // A function that mistakes the digit for another sees a clash here.
    probes.push(case(Board::EMPTY.with(&[12], 3).with(&[13], 5), 11, 4));
    Suite { cases, probes }
}

fn case(board: Board, cell: usize, digit: u8) -> Case {
    let (board, simplest) = (board.with(&[cell], digit), Board::EMPTY.with(&[cell], digit));
    Case { task: Task::Move, board, cell: Some(cell), simplest }
}
