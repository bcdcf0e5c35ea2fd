//! Seeded boards for the tests.
#![allow(dead_code, reason = "each test target uses a part")]

use fastrand::Rng;
use validoku::{Boxes, Grid, Puzzle, Require, Rules, Variant, reference};

pub(crate) type Board = [u8; 81];

pub(crate) const P: &str =
    "63........2.....4....2..15.....839...7.1.94..5..4...8...2.5.......8..........16.3";

pub(crate) fn rows(board: &[u8]) -> &reference::Board {
    board.as_chunks().0.as_array().unwrap()
}

pub(crate) fn puzzle(cells: &[u8], rules: &Rules) -> Puzzle {
    Puzzle::new(Grid::from_cells(cells).unwrap(), rules.clone()).unwrap()
}

#[allow(clippy::field_reassign_with_default, reason = "outside the crate there is no other way")]
pub(crate) fn rules(side: usize, boxes: &str, extras: &str) -> Rules {
    let mut variant = Variant::default();
    variant.boxes = boxes.parse().or_else(|_| Boxes::parse_regions(boxes)).unwrap();
    (variant.diagonal, variant.windoku) = (extras.contains("diagonal"), extras.contains("windoku"));
    Rules::new(side, &variant).unwrap()
}

/// Small rule sets of every kind, classic first.
pub(crate) fn assorted_rules() -> Vec<Rules> {
    vec![
        Rules::classic(),
        rules(4, "2x2", ""),
        rules(4, "aabb acbb acdd ccdd", ""),
        rules(5, "none", ""),
        rules(6, "3x2", "diagonal"),
        rules(9, "3x3", "windoku"),
    ]
}

pub(crate) fn full(rules: &Rules, rng: &mut Rng) -> Vec<u8> {
    loop {
        let mut cells = vec![0; rules.side().pow(2)];
        for digit in 1..rules.side() as u8 {
            cells[rng.usize(..rules.side().pow(2))] = digit;
        }
        if let Some(solution) = puzzle(&cells, rules).judge(Require::Solvable).solutions.first() {
            return solution.cells().to_vec();
        }
    }
}

pub(crate) fn thinned(cells: &[u8], percent_kept: u8, rng: &mut Rng) -> Vec<u8> {
    cells.iter().map(|&digit| if rng.u8(..100) < percent_kept { digit } else { 0 }).collect()
}

pub(crate) fn minimal(rules: &Rules, rng: &mut Rng) -> Vec<u8> {
    let mut cells = full(rules, rng);
    let mut order: Vec<usize> = (0..cells.len()).collect();
    rng.shuffle(&mut order);
    for index in order {
        let digit = std::mem::take(&mut cells[index]);
        if puzzle(&cells, rules).count_solutions(2) != Ok(1) {
            cells[index] = digit;
        }
    }
    cells
}

/// A board that may have any verdict.
pub(crate) fn any(rules: &Rules, rng: &mut Rng) -> Vec<u8> {
    let mut cells = if rng.u8(..3) == 0 {
        minimal(rules, rng)
    } else {
        thinned(&full(rules, rng), rng.u8(35..=70), rng)
    };
    for _ in 0..rng.u8(..4).saturating_sub(1) {
        // Most changes clash, so look a while for one that does not.
        let before = cells.clone();
        for _ in 0..3 {
            cells.clone_from(&before);
            cells[rng.usize(..before.len())] = rng.u8(1..=rules.side() as u8);
            if puzzle(&cells, rules).is_valid() {
                break;
            }
        }
    }
    cells
}

/// The same classic board under a random symmetry and relabelling.
pub(crate) fn twin(board: &[u8], rng: &mut Rng) -> Board {
    let [rows, columns] = [(); 2].map(|()| {
        let mut thirds = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        thirds.iter_mut().for_each(|third| rng.shuffle(third));
        rng.shuffle(&mut thirds);
        thirds.concat()
    });
    let mut labels: Vec<u8> = (0..=9).collect();
    rng.shuffle(&mut labels[1..]);
    let transpose = rng.bool();
    std::array::from_fn(|at| {
        let (r, c) = (rows[at / 9], columns[at % 9]);
        labels[usize::from(board[if transpose { c * 9 + r } else { r * 9 + c }])]
    })
}

/// Whether `answer` is a solution, by a check that shares only the list of units with the crate.
pub(crate) fn solves(answer: &[u8], givens: &[u8], rules: &Rules) -> bool {
    let side = rules.side();
    let holds_every_digit = |unit| {
        let mut digits: Vec<u8> =
            rules.cells(unit).iter().map(|cell| answer[cell.row * side + cell.column]).collect();
        digits.sort_unstable();
        digits.into_iter().eq(1..=side as u8)
    };
    rules.units().all(holds_every_digit)
        && givens.iter().zip(answer).all(|(&g, &a)| g == 0 || g == a)
}
