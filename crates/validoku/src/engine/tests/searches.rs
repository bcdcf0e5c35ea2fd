//! Each search finds the solutions of the definitions, and no others.

use fastrand::Rng;
use fearless_simd::Level;

use super::*;
use crate::engine::lanes::Lanes;
use crate::engine::solver::Step;
use crate::engine::vsids::Vsids;
use crate::{Cell, Constraint, ConstraintKind, boards, definitions};

fn by_lanes(level: Level, rules: &Rules, clues: &[u8]) -> Vec<Vec<u8>> {
    let (model, mut solutions) = (model(rules), Vec::new());
    let (mut lanes, mut start) = (Lanes::new(&model), model.sets.clone());
    for (set, clue) in start.iter_mut().zip(sets(clues)) {
        *set &= clue;
    }
    lanes.level = level;
    lanes.start(&start, &Vsids::new(&model));
    while let Step::Solution(solution) = lanes.search(&model, u64::MAX, &mut budget()).unwrap() {
        solutions.push(solution);
    }
    solutions.sort();
    solutions
}

fn assert_all_find(expected: &[Vec<u8>], rules: &Rules, clues: &[u8]) {
    for way in [LEARNER, FORGETFUL, BOTH] {
        assert!(all_solutions(solver(way, rules, clues, false)) == expected, "{rules:?} {clues:?}");
    }
    for level in crate::nine::tests::levels() {
        assert!(by_lanes(level, rules, clues) == expected, "{level:?} {rules:?} {clues:?}");
    }
}

/// Of the boards that keep the `units` and the `clues`, those that also keep the `constraints`.
fn assert_all_keep(constraints: Vec<Constraint>, units: &Rules, clues: &[u8]) -> usize {
    let Some(mut expected) = definitions::enumerate(units, clues, 5_000) else { return 0 };
    expected.retain(|board| constraints.iter().all(|one| definitions::keeps(one, units, board)));
    assert_all_find(&expected, &definitions::with_constraints(units, constraints), clues);
    expected.len()
}

#[test]
fn each_kind_has_the_solutions_of_its_definition() {
    let (rng, all_units) = (&mut Rng::with_seed(11), definitions::assorted_units());
    for &kind in ConstraintKind::ALL {
        let mut solvable = 0;
        for units in all_units.iter().cycle().take(30) {
            let case = definitions::case(kind, units, rng);
            assert_all_find(&case.solutions, &case.rules, &case.clues);
            solvable += usize::from(!case.solutions.is_empty());
        }
        assert!(solvable > 0, "{kind}");
    }
}

#[test]
fn innies_and_outies_lose_no_solution() {
    let (rng, mut compared) = (&mut Rng::with_seed(12), 0);
    for units in definitions::assorted_units().iter().cycle().take(100) {
        let planted = boards::full(units, rng);
        let mut cages = definitions::killer(units, &planted, rng.usize(3..=6), rng);
        cages.retain(|_| rng.u8(..6) > 0);
        let clues = boards::thinned(&planted, if units.side() == 9 { 40 } else { 20 }, rng);
        compared += assert_all_keep(cages, units, &clues);
    }
    assert!(compared > 50);
}

/// Long sums that overlap have differences, and those over low or high digits are joined.
#[test]
fn sums_of_long_sums_lose_no_solution() {
    let (rng, mut compared) = (&mut Rng::with_seed(15), 0);
    for units in definitions::assorted_units().iter().cycle().take(150) {
        let (side, planted) = (units.side(), boards::full(units, rng));
        let mut order: Vec<usize> = (0..side * side).collect();
        match rng.u8(..3) {
            0 => order.sort_by_cached_key(|&cell| planted[cell] + rng.u8(..3)),
            1 => order.sort_by_cached_key(|&cell| u8::MAX - planted[cell] - rng.u8(..3)),
            _ => {}
        }
        let (mut sums, mut start) = (Vec::new(), 0);
        for _ in 0..rng.usize(2..6) {
            let cells = &order[start..order.len().min(start + rng.usize(3..2 * side))];
            let total = cells.iter().map(|&cell| u32::from(planted[cell])).sum();
            let listed = cells.iter().map(|cell| Cell::new(cell / side, cell % side));
            sums.push(Constraint::new(ConstraintKind::LittleKiller, listed).with_value(total));
            start = (start + if rng.bool() { cells.len() } else { 1 }) % order.len();
        }
        let clues = boards::thinned(&planted, if side == 9 { 36 } else { 20 }, rng);
        compared += assert_all_keep(sums, units, &clues);
    }
    assert!(compared > 300);
}

#[test]
fn leftovers_lose_no_solution() {
    let (rng, mut compared) = (&mut Rng::with_seed(16), [0; 2]);
    for _ in 0..150 {
        let units = definitions::jigsaw(rng.usize(4..=6), rng);
        let mut clues = vec![0; units.cell_count()];
        for (digit, clue) in (1..).zip(&mut clues[..units.side()]) {
            *clue = digit;
        }
        let count = assert_all_keep(Vec::new(), &units, &clues);
        compared[usize::from(count > 0)] += 1;
    }
    assert!(compared.iter().all(|&count| count > 10), "{compared:?}");
}

/// Boards that are too open to enumerate take many dead ends. There, the search that learns is held
/// to the one that does not.
#[test]
fn learning_loses_no_solution_of_a_long_search() {
    let (rng, units) = (&mut Rng::with_seed(13), boards::rules(6, "2x3", ""));
    let mut compared = 0;
    for kind in definitions::local_kinds().repeat(4) {
        let planted = boards::full(&units, rng);
        let others = [kind, kind, ConstraintKind::Cage, ConstraintKind::LittleKiller];
        let mut constraints: Vec<Constraint> = Vec::new();
        let rules = loop {
            let next = definitions::fitting(others[rng.usize(..4)], &units, &planted, rng);
            constraints.extend(definitions::keeps(&next, &units, &planted).then_some(next));
            let rules = definitions::with_constraints(&units, constraints.clone());
            if boards::puzzle(&[0; 36], &rules).count_solutions(200).unwrap() < 200 {
                break rules;
            }
        };
        let expected = by_lanes(Level::new(), &rules, &[0; 36]);
        assert!(expected.contains(&planted), "{rules:?}");
        assert_all_find(&expected, &rules, &[0; 36]);
        compared += expected.len();
    }
    assert!(compared > 1_000);
}
