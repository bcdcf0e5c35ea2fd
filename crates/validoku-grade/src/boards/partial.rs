//! The cases of `valid`.

use fastrand::Rng;
use validoku::Grid;

use super::{
    Board, CLASHES, STRANGERS, Suite, pick, solution, swapped, thin, with_lines_swapped,
    with_sums_kept,
};
use crate::task::{Case, Task};

const SOLUTIONS: usize = 200;

pub(super) fn suite() -> Suite {
    let mut boards = [test_data(), made()].concat();
    boards.sort_by_cached_key(|board| board.clues().len());
    let pairs = STRANGERS.iter().chain(&CLASHES).zip((1..8).cycle());
    let pairs = pairs.map(|(cells, digit)| Board::EMPTY.with(cells, digit));
    let full = solution(&mut Rng::with_seed(45));
    let case = |board| Case { task: Task::Valid, board, cell: None, simplest: Board::EMPTY };
    Suite {
        cases: boards.into_iter().map(case).collect(),
        probes: pairs.chain([full]).map(case).collect(),
    }
}

/// The classic boards of the test data. A package cannot reach outside its folder, so the file is
/// a copy, which `tests/testdata.rs` holds to the original.
fn test_data() -> Vec<Board> {
    let rows = include_str!("../../testdata/rules.tsv").lines();
    rows.filter_map(|row| match row.split('\t').collect::<Vec<_>>()[..] {
        [_, board, "-", "-", "-", ..] => board.parse::<Grid>().ok()?.cells().try_into().ok(),
        _ => None,
    })
    .map(Board)
    .collect()
}

fn made() -> Vec<Board> {
    let mut rng = Rng::with_seed(45);
    let mut boards = Vec::new();
    for cell in 0..81 {
        boards.extend((1..=9).map(|digit| Board::EMPTY.with(&[cell], digit)));
        // Every two cells with one digit: these show which cells a validator takes to share a unit.
        boards.extend((cell + 1..81).map(|other| Board::EMPTY.with(&[cell, other], rng.u8(1..=9))));
    }
    for _ in 0..SOLUTIONS {
        let solution = solution(&mut rng);
        let (few, many) = (rng.usize(2..12), rng.usize(12..79));
        let valid =
            [few, many, rng.usize(79..=80), 81].map(|clues| thin(solution, clues, &mut rng));
        boards.extend(valid);
        boards.extend(valid.map(|board| with_one_repeat(board, &mut rng)));
        boards.extend([scattered(few, &mut rng), scattered(many, &mut rng)]);
        let corner = pick(3, &mut rng) * 27 + pick(3, &mut rng) * 3;
        boards.push(swapped(solution, if rng.bool() { 1 } else { 9 }, corner));
        boards.push(with_sums_kept(solution, &mut rng));
        boards.push(with_lines_swapped(solution, pick(6, &mut rng)));
    }
    boards
}

/// Valid, and often without a solution.
fn scattered(tries: usize, rng: &mut Rng) -> Board {
    (0..tries).fold(Board::EMPTY, |board, _| {
        let next = board.with(&[pick(81, rng)], rng.u8(1..=9));
        if next.is_valid() { next } else { board }
    })
}

fn with_one_repeat(board: Board, rng: &mut Rng) -> Board {
    loop {
        let next = board.with(&[pick(81, rng)], rng.u8(1..=9));
        if !next.is_valid() {
            return next;
        }
    }
}
