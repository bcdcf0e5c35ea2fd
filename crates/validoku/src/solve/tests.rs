//! The engines against each other, under every kind of rules.

use fastrand::Rng;

use super::*;
use crate::{boards, reference};

fn sorted(mut grids: Vec<Grid>) -> Vec<Grid> {
    grids.sort();
    grids
}

fn by_search(rules: &Rules, task: Task, limit: usize) -> Vec<Grid> {
    let (budget, mut found) = (&mut Budget::new(DEFAULT_BUDGET, None), Found::first(limit));
    let count =
        search::search(rules, task, limit as u64, tally::GUESS_ALLOWANCE, budget, &mut found);
    assert_eq!(count, Ok(Some(found.grids.len() as u64)));
    sorted(found.grids)
}

fn by_learning(rules: &Rules, task: Task, limit: usize) -> Vec<Grid> {
    sorted(learn(rules, task, limit, &mut Budget::new(DEFAULT_BUDGET, None)).unwrap())
}

#[test]
fn backtracking_and_learning_agree() {
    const LIMIT: usize = 4;
    let rng = &mut Rng::with_seed(7);
    for rules in boards::assorted_rules() {
        let mut counts_seen = [false; LIMIT + 1];
        for _ in 0..80 {
            let cells = boards::any(&rules, rng);
            let clue = cells.iter().position(|&digit| digit != 0).filter(|_| rng.u8(..4) == 0);
            let task = Task { cells: &cells, negated: clue };
            let (searched, learnt) =
                (by_search(&rules, task, LIMIT), by_learning(&rules, task, LIMIT));
            assert_eq!(searched.len(), learnt.len(), "{cells:?}");
            assert!(searched.len() == LIMIT || searched == learnt, "{cells:?}");
            counts_seen[searched.len()] = true;

            let mut givens = cells.clone();
            let negated = clue.map(|clue| (clue, std::mem::take(&mut givens[clue])));
            for solution in searched.iter().chain(&learnt).map(Grid::cells) {
                assert!(boards::solves(solution, &givens, &rules));
                assert!(negated.is_none_or(|(clue, digit)| solution[clue] != digit));
            }
            if rules.is_classic() && clue.is_none() {
                assert_eq!(
                    reference::solve_by_backtracking(boards::rows(&cells), LIMIT).len(),
                    searched.len()
                );
            }
        }
        assert!(counts_seen[0] && counts_seen[1] && counts_seen[2..].contains(&true), "{rules:?}");
    }
}

#[test]
fn both_engines_list_the_288_grids_of_4x4() {
    let (rules, task) = (Rules::standard(4).unwrap(), Task::new(&[0; 16]));
    let mut grids = by_search(&rules, task, 1000);
    assert_eq!(by_learning(&rules, task, 1000), grids);
    grids.dedup();
    assert_eq!(grids.len(), 288);
}

#[test]
fn the_learning_search_counts_up_to_its_limit() {
    let (rules, task) = (Rules::standard(4).unwrap(), Task::new(&[0; 16]));
    for (limit, expected) in [(3, 3), (64, 64), (287, 287), (1000, 288)] {
        let budget = &mut Budget::new(DEFAULT_BUDGET, None);
        let count = enumerate_by_engine(&rules, task, limit, budget, &mut Found::first(0));
        assert_eq!(count, Ok(expected));
    }
}
