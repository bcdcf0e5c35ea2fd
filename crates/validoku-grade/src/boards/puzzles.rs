//! The cases of `solver`. Each has one solution or none, and plain backtracking soon finds out.

use fastrand::Rng;

use super::units::places;
use super::{Board, Suite, solution};
use crate::task::{Case, Task};

/// The last four give puzzles that singles do not solve, which few do with so short a search.
const SEEDS: [u64; 8] = [0, 1, 2, 3, 88, 124, 253, 322];
/// How many digits a whole search may place, whichever digit it tries first.
const LONGEST_SEARCH: usize = 1000;

pub(super) fn suite() -> Suite {
    let (mut cases, mut unsolvable) = (Vec::new(), Vec::new());
    for seed in SEEDS {
        let puzzles = puzzles(seed);
        let last @ Case { board, simplest, .. } = puzzles[puzzles.len() - 1];
        let mut moves = (0..81 * 9).map(|nth| board.with(&[nth / 9], (nth % 9) as u8 + 1));
        let dead_end =
            moves.find(|next| next.keeps(&board) && next.is_valid() && !simplest.keeps(next));
        unsolvable.extend(dead_end.map(|board| Case { board, ..last }));
        cases.extend(puzzles);
    }
    let probes = cases[..2].to_vec();
    cases.sort_by_key(|case| 81 - case.board.clues().len());
    Suite { cases: [cases, unsolvable].concat(), probes }
}

/// One solution with 2, 10 and 30 gaps, and with as many as leave it easy.
fn puzzles(seed: u64) -> Vec<Case> {
    let mut rng = Rng::with_seed(seed);
    let simplest = solution(&mut rng);
    let case = |board| Case { task: Task::Solver, board, cell: None, simplest };
    let mut cells: Vec<usize> = (0..81).collect();
    // The probes' first gaps show whether a search starts and ends in the right place.
    cells.swap(1, 80);
    rng.shuffle(&mut cells[if seed == SEEDS[0] { 2 } else { 0 }..]);
    let (mut board, mut puzzles) = (simplest, Vec::new());
    for cell in cells {
        if is_easy(board.with(&[cell], 0)) {
            board.0[cell] = 0;
            if [2, 10, 30].contains(&(81 - board.clues().len())) {
                puzzles.push(case(board));
            }
        }
    }
    puzzles.push(case(board));
    puzzles
}

/// Whether it has one solution, and a short search by rows, by columns and backwards.
fn is_easy(board: Board) -> bool {
    let orders: [fn(usize) -> usize; 3] = [|nth| nth, |nth| nth % 9 * 9 + nth / 9, |nth| 80 - nth];
    orders.into_iter().all(|order| {
        let gaps: Vec<_> = (0..81).map(order).filter(|&cell| board.0[cell] == 0).collect();
        let mut search = Search::default();
        for cell in board.clues() {
            search.toggle(cell, 1 << board.0[cell]);
        }
        search.fill(&gaps);
        search.solutions == 1 && search.placed <= LONGEST_SEARCH
    })
}

#[derive(Default)]
struct Search {
    /// The digits of each row, column and box, as bits.
    taken: [[u16; 9]; 3],
    placed: usize,
    solutions: usize,
}

impl Search {
    fn toggle(&mut self, cell: usize, digit: u16) {
        let [row, column, square] = places(cell);
        self.taken[0][row] ^= digit;
        self.taken[1][column] ^= digit;
        self.taken[2][square] ^= digit;
    }

    fn fill(&mut self, gaps: &[usize]) {
        let Some((&cell, later)) = gaps.split_first() else {
            self.solutions += 1;
            return;
        };
        let [row, column, square] = places(cell);
        let mut free =
            0x3fe & !(self.taken[0][row] | self.taken[1][column] | self.taken[2][square]);
        while free != 0 && self.placed <= LONGEST_SEARCH {
            let digit = 1 << free.trailing_zeros();
            free ^= digit;
            self.placed += 1;
            self.toggle(cell, digit);
            self.fill(later);
            self.toggle(cell, digit);
        }
    }
}

#[cfg(test)]
mod tests {
    use validoku::reference::solve_by_backtracking;

    use super::super::units::UNITS;
    use super::*;

    #[test]
    fn each_puzzle_has_just_the_solution_that_is_expected() {
        let cases = &Task::Solver.suite().cases;
        for case in cases {
            let expected = if case.expected() { vec![case.simplest.rows()] } else { vec![] };
            assert!(case.board.is_valid() && !case.board.is_full());
            assert_eq!(solve_by_backtracking(&case.board.rows(), 2), expected);
        }
        assert_eq!(cases.iter().filter(|case| !case.expected()).count(), SEEDS.len());
    }

    /// Fills each cell that has one digit left, and each digit that has one cell left in a unit.
    fn singles_solve(mut board: Board) -> bool {
        loop {
            let fits =
                |cell: usize, digit| board.0[cell] == 0 && board.with(&[cell], digit).is_valid();
            let is_single = |cell, digit| {
                let is_naked = (1..=9).all(|other| other == digit || !fits(cell, other));
                let mut units = UNITS.iter().filter(|(_, cells)| cells.contains(&cell));
                is_naked
                    || units.any(|(_, cells)| cells.iter().all(|&c| c == cell || !fits(c, digit)))
            };
            let mut moves = (0..81).flat_map(|cell| (1..=9).map(move |digit| (cell, digit)));
            match moves.find(|&(cell, digit)| fits(cell, digit) && is_single(cell, digit)) {
                Some((cell, digit)) => board.0[cell] = digit,
                None => return board.is_full(),
            }
        }
    }

    #[test]
    fn some_puzzles_need_more_than_singles() {
        assert!(SEEDS[4..].iter().all(|&seed| !singles_solve(puzzles(seed)[3].board)));
    }
}
