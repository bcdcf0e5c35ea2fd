//! The cases of `finished`.
//!
//! A full board cannot break just one unit: if the rows of a band and two of its boxes are right,
//! so is the third. Take the bands, the stacks and one hub for points, and the units for edges: a
//! box joins its band and its stack, and a line joins its band or stack to the hub. Then the least
//! sets that can be broken are the cycles. There is a board for each, so a checker that leaves out
//! units either fails one, or has left out only what follows from the rest.

use fastrand::Rng;

use super::units::places;
use super::{Board, Suite, solution, swapped, thin, with_lines_swapped, with_sums_kept};
use crate::task::{Case, Task};

const SOLUTIONS: usize = 100;
const HUB: usize = 6;

/// A bit for each of the 9 rows, the 9 columns and the 9 boxes.
type UnitSet = u32;

pub(super) fn suite() -> Suite {
    let mut rng = Rng::with_seed(45);
    let solutions: Vec<_> = (0..SOLUTIONS).map(|_| solution(&mut rng)).collect();
    let case = |board, simplest| Case { task: Task::Finished, board, cell: None, simplest };
    let mut cases: Vec<_> = solutions.iter().map(|&solved| case(solved, solved)).collect();
    for cycle in cycles() {
        cases.push(loop {
            let solved = solutions[usize::from(rng.u8(..)) % SOLUTIONS];
            if let Some(board) = breaking(cycle, solved, [rng.u8(1..=9), rng.u8(1..=9)]) {
                break case(board, solved);
            }
        });
    }
    let first = solutions[0];
    for (cell, &solved) in solutions.iter().enumerate().take(81) {
        cases.push(case(solved.with(&[cell], solved.0[cell] % 9 + 1), solved));
        cases.push(case(with_sums_kept(solved, &mut rng), solved));
    }
    cases.push(case(Board([5; 81]), first));
    // Gaps come last, so that a function that they bring down has still been tried on the rest.
    for (cell, &solved) in solutions.iter().enumerate().take(81) {
        cases.push(case(solved.with(&[cell], 0), solved));
    }
    for digit in 1..=9 {
        cases.push(case(Board(first.0.map(|each| if each == digit { 0 } else { each })), first));
    }
    cases.extend((0..80).rev().map(|clues| case(thin(first, clues, &mut rng), first)));

    // Each kind of unit is broken alone, so that a helper that checks one kind passes too few.
    let mut probes = solutions[..3].to_vec();
    for corner in [0, 30] {
        probes.extend([swapped(first, 1, corner), swapped(first, 9, corner)]);
        probes.push(with_lines_swapped(first, corner / 9));
    }
    probes.push(first.with(&[40], 0));
    Suite { cases, probes: probes.into_iter().map(|board| case(board, first)).collect() }
}

/// The smallest first.
fn cycles() -> Vec<UnitSet> {
    let mut cycles = Vec::new();
    for start in 0..=HUB {
        extend_path(&mut vec![start], 0, &mut cycles);
    }
    cycles.sort_by_key(|&cycle| (cycle.count_ones(), cycle));
    cycles.dedup();
    cycles
}

fn extend_path(path: &mut Vec<usize>, taken: UnitSet, cycles: &mut Vec<UnitSet>) {
    let here = path[path.len() - 1];
    for unit in (0..27).filter(|unit| taken >> unit & 1 == 0) {
        let ends = if unit < 18 { [unit / 3, HUB] } else { [(unit - 18) / 3, 3 + unit % 3] };
        let next = match ends {
            [one, other] | [other, one] if one == here => other,
            _ => continue,
        };
        if next == path[0] {
            cycles.push(taken | 1 << unit);
        } else if next > path[0] && !path.contains(&next) {
            path.push(next);
            extend_path(path, taken | 1 << unit, cycles);
            path.pop();
        }
    }
}

/// Exchanges two digits in some of their cells, so as to break just the `wanted` units. A unit
/// breaks if one of its two cells changes, so this is a linear system modulo 2.
fn breaking(wanted: UnitSet, mut solved: Board, [one, other]: [u8; 2]) -> Option<Board> {
    // Sets of cells, each with the units that it breaks.
    let mut basis: Vec<(UnitSet, u128)> = Vec::new();
    let reduce = |mut sum: (UnitSet, u128), basis: &[(UnitSet, u128)]| {
        for &(units, cells) in basis {
            if sum.0 ^ units < sum.0 {
                sum = (sum.0 ^ units, sum.1 ^ cells);
            }
        }
        sum
    };
    for cell in (0..81).filter(|&cell| solved.0[cell] == one || solved.0[cell] == other) {
        let [row, column, square] = places(cell);
        basis.push(reduce((1 << row | 1 << (9 + column) | 1 << (18 + square), 1 << cell), &basis));
    }
    let (missed, cells) = reduce((wanted, 0), &basis);
    for cell in (0..81).filter(|cell| cells >> cell & 1 == 1) {
        solved.0[cell] = one + other - solved.0[cell];
    }
    (missed == 0 && one != other).then_some(solved)
}

#[cfg(test)]
mod tests {
    use super::super::units::{UNITS, broken};
    use super::*;

    #[test]
    fn each_cycle_has_a_board_that_breaks_it_and_nothing_else() {
        let cycles = cycles();
        // Two lines of a band or stack; a row, a path of boxes and a line; a ring of boxes.
        assert_eq!(cycles.len(), 18 + 9 * (9 + 18 + 36 + 36 + 36) + 9 + 6);
        for (cycle, case) in cycles.iter().zip(&Task::Finished.suite().cases[SOLUTIONS..]) {
            let units = (0..27).filter(|unit| cycle >> unit & 1 == 1).map(|unit| UNITS[unit].0);
            assert_eq!(broken(&case.board), units.collect::<Vec<_>>());
        }
    }
}
