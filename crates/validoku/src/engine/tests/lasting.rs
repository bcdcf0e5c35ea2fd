//! No answer depends on what the same solver was asked before.

use fastrand::Rng;

use super::*;
use crate::engine::Premises;
use crate::{ConstraintKind, boards, definitions};

/// A small puzzle with so few clues that it takes dead ends, and every board that keeps its units.
fn puzzle(rng: &mut Rng) -> (Rules, Vec<u8>, Vec<Vec<u8>>) {
    let units = if rng.bool() { boards::rules(4, "2x2", "") } else { boards::rules(4, "none", "") };
    let (planted, other) = (boards::full(&units, rng), boards::full(&units, rng));
    let mut constraints = definitions::killer(&units, &planted, 4, rng);
    constraints.retain(|_| rng.u8(..3) > 0);
    for _ in 0..rng.usize(1..6) {
        let kind = ConstraintKind::ALL[rng.usize(..ConstraintKind::ALL.len())];
        if kind != ConstraintKind::Disjoint
            && kind != ConstraintKind::RegionSum
            && kind != ConstraintKind::BoxIndexer
        {
            let board = if rng.u8(..4) == 0 { &other } else { &planted };
            constraints.push(definitions::fitting(kind, &units, board, rng));
        }
    }
    let all = definitions::enumerate(&units, &[0; 16], 1_000).unwrap();
    (definitions::with_constraints(&units, constraints), boards::thinned(&planted, 12, rng), all)
}

fn expected(all: &[Vec<u8>], rules: &Rules, clues: &[u8], off: &[usize]) -> Vec<Vec<u8>> {
    let constraints = rules.variant().constraints.iter().enumerate();
    let keeps = |board: &&Vec<u8>| {
        crate::verify::keeps_givens(clues, board)
            && constraints
                .clone()
                .all(|(at, one)| off.contains(&at) || definitions::keeps(one, rules, board))
    };
    all.iter().filter(keeps).cloned().collect()
}

fn ask_at_random(solver: &mut Solver, solutions: &[Vec<u8>], rng: &mut Rng) {
    let mut assumed = Vec::new();
    for cell in 0..16 {
        if rng.u8(..10) == 0 {
            assumed.push((cell, DigitSet::from_bits(rng.u32(..))));
        }
    }
    let fits = |board: &Vec<u8>| assumed.iter().all(|&(cell, set)| set.contains(board[cell]));
    let (limit, mut found) = (rng.usize(1..5), Found::first(usize::MAX));
    if rng.u8(..5) == 0 {
        // A question that is cut short must leave nothing amiss.
        let _ =
            solver.find(&assumed, 9, &mut Budget::new(rng.u64(..2), None), &mut Found::first(0));
    }
    let count = solver.find(&assumed, limit as u64, &mut budget(), &mut found).unwrap();
    let mut found = sorted(found);
    found.dedup();
    assert_eq!(found.len(), solutions.iter().filter(|one| fits(one)).count().min(limit));
    assert!(
        count == found.len() as u64 && found.iter().all(|one| fits(one) && solutions.contains(one))
    );
}

#[test]
fn assumptions_and_switches_leave_nothing_behind() {
    let (rng, mut refined) = (&mut Rng::with_seed(31), 0);
    for way in [LEARNER, FORGETFUL, BOTH].repeat(400) {
        let (rules, mut clues, all) = puzzle(rng);
        let (mut solver, mut off) = (solver(way, &rules, &clues, rng.u8(..4) > 0), Vec::new());
        for _ in 0..rng.usize(1..5) {
            let solutions = expected(&all, &rules, &clues, &off);
            for _ in 0..rng.usize(..4) {
                ask_at_random(&mut solver, &solutions, rng);
            }
            if let Some(used) = solver.refutation().filter(|_| solutions.is_empty()) {
                let is_idle =
                    |&at: &usize| off.contains(&at) || !used.meets(Premises::of_constraint(at));
                let idle: Vec<usize> = (0..rules.constraints().len()).filter(is_idle).collect();
                let kept = |at: usize| clues[at] * u8::from(used.meets(Premises::of_clue(at)));
                let kept: Vec<u8> = (0..16).map(kept).collect();
                assert!(expected(&all, &rules, &kept, &idle).is_empty(), "{rules:?} {clues:?}");
                refined += usize::from(idle.len() > off.len());
            }
            let (cell, position) = (rng.usize(..16), rng.usize(..=rules.constraints().len()));
            clues[cell] = 0;
            off.push(position);
            let model =
                rules.lowered_without(&off, &mut budget()).unwrap().compile(&mut budget()).unwrap();
            let switched = Premises::of_clue(cell) | Premises::of_constraint(position);
            let first_turn = solver.first_turn;
            solver = solver.without(switched, Arc::new(model), &sets(&clues));
            solver.first_turn = first_turn;
        }
        assert!(
            all_solutions(solver) == expected(&all, &rules, &clues, &off),
            "{rules:?} {clues:?} {off:?}"
        );
    }
    assert!(refined > 100, "{refined}");
}

/// A 6x6 killer learns far more than a 4x4, and the solver with no past is its oracle.
#[test]
fn inherited_nogoods_lose_no_solution() {
    let (rng, units) = (&mut Rng::with_seed(32), boards::rules(6, "2x3", ""));
    for way in [LEARNER, FORGETFUL].repeat(40) {
        let planted = boards::full(&units, rng);
        let mut constraints = definitions::killer(&units, &planted, 6, rng);
        for kind in [ConstraintKind::AntiKing, ConstraintKind::Thermometer, ConstraintKind::Arrow] {
            constraints.push(definitions::any(kind, &units, rng));
        }
        let rules = definitions::with_constraints(&units, constraints);
        let (mut solver, mut off) = (solver(way, &rules, &[0; 36], true), Vec::new());
        for _ in 0..3 {
            solver.find(&[], 3, &mut budget(), &mut Found::first(0)).unwrap();
            off.push(rng.usize(..rules.constraints().len()));
            let model =
                rules.lowered_without(&off, &mut budget()).unwrap().compile(&mut budget()).unwrap();
            let (model, switched) = (Arc::new(model), Premises::of_constraint(off[off.len() - 1]));
            let count = |solver: Solver| solver.count(2_000, &mut budget(), &mut Found::first(0));
            let fresh = count(Solver::new(model.clone(), &sets(&[0; 36]), false));
            assert_eq!(
                count(solver.without(switched, model.clone(), &sets(&[0; 36]))),
                fresh,
                "{rules:?} {off:?}"
            );
            solver = solver.without(switched, model, &sets(&[0; 36]));
            solver.first_turn = u64::MAX;
        }
    }
}
