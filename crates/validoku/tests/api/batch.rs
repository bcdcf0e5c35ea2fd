use std::collections::BTreeSet;

use fastrand::Rng;
use validoku::{Batch, Error, Require, Rules, Verdict};

use crate::boards;

fn mixed(rules: &Rules, count: usize, seed: u64) -> Vec<Vec<u8>> {
    let rng = &mut Rng::with_seed(seed);
    let full = boards::full(rules, rng);
    (1..count).map(|_| boards::any(rules, rng)).chain([full]).collect()
}

#[test]
fn a_batch_agrees_with_its_boards_alone() {
    let mut seen = BTreeSet::new();
    for rules in boards::assorted_rules() {
        let boards = mixed(&rules, if rules.is_classic() { 200 } else { 30 }, 8);
        let cells = boards.concat();
        let batch = Batch::new(&rules, &cells).unwrap();
        for &require in Require::ALL {
            let (judgements, threaded) =
                (batch.judge(require), batch.with_threads(3).judge(require));
            assert_eq!(batch.with_threads(0).verdicts(require), judgements.verdicts());
            assert_eq!(judgements.get(boards.len()), None);
            for (nth, board) in boards.iter().enumerate() {
                let (mut alone, together) =
                    (boards::puzzle(board, &rules).judge(require), judgements.get(nth).unwrap());
                assert_eq!(threaded.get(nth).as_ref(), Some(&together));
                for judgement in [&alone, &together] {
                    assert!(judgement.solutions.iter().all(|one| boards::solves(
                        one.cells(),
                        board,
                        &rules
                    )));
                    assert_eq!(
                        judgement.differences().is_empty(),
                        judgement.verdict != Verdict::Multiple
                    );
                }
                // Where there are several solutions, each engine may show its own.
                assert_eq!(alone.solutions.len(), together.solutions.len());
                alone.solutions.clone_from(&together.solutions);
                assert_eq!(alone, together);
                seen.insert(alone.verdict);
            }
        }
        let puzzles = || boards.iter().map(|board| boards::puzzle(board, &rules));
        assert!(puzzles().map(|puzzle| puzzle.is_valid()).eq(batch.check()));
        assert!(
            puzzles()
                .map(|puzzle| puzzle.count_solutions(9))
                .eq(batch.with_threads(2).count_solutions(9))
        );
    }
    assert_eq!(seen.len(), 10, "{seen:?}");
}

#[test]
fn a_small_budget_gives_the_right_verdict_or_none() {
    for rules in boards::assorted_rules() {
        let boards = mixed(&rules, 40, 9);
        let cells = boards.concat();
        let batch = Batch::new(&rules, &cells).unwrap();
        let right = batch.verdicts(Require::Minimal);
        assert!(batch.with_budget(0).verdicts(Require::Minimal).contains(&Verdict::Undecided));
        for budget in [0, 1, 2, 5, 30] {
            let together = batch.with_budget(budget).verdicts(Require::Minimal);
            for (nth, board) in boards.iter().enumerate() {
                let alone = boards::puzzle(board, &rules)
                    .with_budget(budget)
                    .judge(Require::Minimal)
                    .verdict;
                assert!(
                    [alone, together[nth]]
                        .iter()
                        .all(|verdict| [right[nth], Verdict::Undecided].contains(verdict))
                );
            }
        }
    }
}

#[test]
fn a_value_out_of_range_fails_its_own_board_alone() {
    for rules in boards::assorted_rules() {
        let full = boards::full(&rules, &mut Rng::with_seed(10));
        for value in [rules.side() as u8 + 1, 33, 255] {
            let mut cells = full.repeat(3);
            cells[full.len() + 5] = value;
            let batch = Batch::new(&rules, &cells).unwrap();
            assert_eq!(batch.check(), [true, false, true]);
            assert_eq!(batch.verify(&cells), Ok(vec![true, false, true]));
            assert_eq!(batch.verify(&full.repeat(3)), Ok(vec![true, false, true]));
            assert_eq!(batch.count_solutions(2), [Ok(1), Ok(0), Ok(1)]);
            for &require in Require::ALL {
                assert_eq!(batch.judge(require).get(1).unwrap().verdict, Verdict::Malformed);
            }
        }
    }
}

#[test]
fn an_empty_batch_has_no_results_and_needs_no_answers() {
    let rules = Rules::classic();
    let batch = Batch::new(&rules, &[]).unwrap().with_threads(usize::MAX);
    assert!(Require::ALL.iter().all(|&require| batch.judge(require).verdicts().is_empty()));
    assert_eq!(batch.verify(&[0; 81]), Err(Error::AnswerCount { puzzles: 0, answers: 1 }));
}
