//! Boards that `bench climb` found to be the hardest for our own solvers, held to a count of steps.

use fastrand::Rng;
use validoku::{Batch, Puzzle, Require, Verdict};

use crate::boards;

/// The guess allowance, and what clause learning needs after it.
const MOST_STEPS: u64 = 6_000;

pub(crate) fn boards() -> Vec<(Puzzle, Verdict)> {
    let lines = include_str!("worst_cases.txt").lines().map(|line| line.split_once(' ').unwrap());
    lines.map(|(board, verdict)| (board.parse().unwrap(), verdict.parse().unwrap())).collect()
}

#[test]
fn they_are_decided_within_a_few_steps_in_any_form() {
    let rng = &mut Rng::with_seed(14);
    for (puzzle, verdict) in boards() {
        let (rules, cells) = (puzzle.rules(), puzzle.grid().cells());
        let forms: Vec<u8> =
            (0..8).flat_map(|_| boards::twin(cells, rng)).chain(cells.iter().copied()).collect();
        let batch =
            Batch::new(rules, &forms).unwrap().with_budget(MOST_STEPS).judge(Require::Unique);
        for (nth, form) in forms.chunks(81).enumerate() {
            let alone = boards::puzzle(form, rules).with_budget(MOST_STEPS).judge(Require::Unique);
            for judgement in [alone, batch.get(nth).unwrap()] {
                assert_eq!(judgement.verdict, verdict);
                assert!(judgement.solutions.iter().all(|solution| boards::solves(
                    solution.cells(),
                    form,
                    rules
                )));
            }
        }
    }
}

#[test]
fn some_do_outlast_the_guess_allowance() {
    let outlasts = |(puzzle, _): (Puzzle, _)| puzzle.with_budget(1_000).solve().is_err();
    assert!(boards().into_iter().any(outlasts));
}
