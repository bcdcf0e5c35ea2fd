//! The engine against plain enumeration, filtered by the definitions.

mod explanations;
mod lasting;
mod searches;

use std::sync::Arc;

use super::schedule::Schedule;
use super::{Model, Solver};
use crate::digit_set::DigitSet;
use crate::solve::{Budget, Found, Task};
use crate::{DEFAULT_BUDGET, Rules};

/// The length of the learner's first turn, and when it forgets.
#[derive(Clone, Copy)]
struct Way(u64, Schedule);

const LEARNER: Way = Way(u64::MAX, Schedule::USUAL);
const FORGETFUL: Way = Way(u64::MAX, Schedule::new(1, 2));
/// The turns are so short that both searches find solutions.
const BOTH: Way = Way(0, Schedule::new(1, 2));

fn budget() -> Budget<'static> {
    Budget::new(DEFAULT_BUDGET, None)
}

fn model(rules: &Rules) -> Arc<Model> {
    rules.model(&mut budget()).unwrap()
}

fn sets(clues: &[u8]) -> Vec<DigitSet> {
    Task::new(clues).sets()
}

fn solver(Way(first_turn, schedule): Way, rules: &Rules, clues: &[u8], is_traced: bool) -> Solver {
    let mut solver = Solver::new(model(rules), &sets(clues), is_traced);
    solver.first_turn = if rules.side() > 9 { u64::MAX } else { first_turn };
    solver.learner.schedule = schedule;
    solver
}

fn sorted(found: Found) -> Vec<Vec<u8>> {
    let mut solutions: Vec<Vec<u8>> =
        found.grids.iter().map(|grid| grid.cells().to_vec()).collect();
    solutions.sort();
    solutions
}

fn all_solutions(solver: Solver) -> Vec<Vec<u8>> {
    let mut found = Found::first(usize::MAX);
    assert_eq!(solver.count(u64::MAX, &mut budget(), &mut found), Ok(found.grids.len() as u64));
    sorted(found)
}
