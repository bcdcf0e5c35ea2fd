//! True candidates and lists of solutions, against plain enumeration.

use fastrand::Rng;
use validoku::{ConstraintKind, Puzzle, Rules, Stop};

use crate::{boards, definitions};

fn digits_of(solutions: &[Vec<u8>], cell_count: usize) -> Vec<Vec<u8>> {
    let has = |cell: usize, digit: u8| solutions.iter().any(|solution| solution[cell] == digit);
    (0..cell_count).map(|cell| (1..=9).filter(|&digit| has(cell, digit)).collect()).collect()
}

/// Returns whether some budget was enough for a part of the answer.
fn assert_agrees(puzzle: &Puzzle, solutions: &[Vec<u8>]) -> bool {
    let (expected, whole) =
        (digits_of(solutions, puzzle.grid().cells().len()), puzzle.candidates());
    assert!(whole.is_complete() && whole.digits == expected, "{puzzle:?}");

    for limit in [0, 1, 40, usize::MAX] {
        let list = puzzle.list_solutions(limit);
        let mut listed: Vec<&[u8]> = list.solutions.iter().map(|one| one.cells()).collect();
        listed.sort();
        listed.dedup();
        assert!(list.complete && listed.len() == list.solutions.len(), "{puzzle:?}");
        assert_eq!(listed.len(), solutions.len().min(limit), "{puzzle:?}");
        assert!(listed.iter().all(|&one| solutions.iter().any(|other| other == one)));
    }

    let mut is_partial = false;
    for steps in [0, 1, 4, 16] {
        let part = puzzle.clone().with_budget(steps).candidates();
        for ((found, unsettled), all) in part.digits.iter().zip(&part.unsettled).zip(&expected) {
            assert!(found.iter().all(|digit| all.contains(digit) && !unsettled.contains(digit)));
            assert!(all.iter().all(|digit| found.contains(digit) || unsettled.contains(digit)));
        }
        is_partial |= !part.is_complete() && !part.digits[0].is_empty();
    }
    is_partial
}

#[test]
fn under_every_kind_and_any_budget() {
    let (rng, all_units, mut partial) = (&mut Rng::with_seed(41), definitions::assorted_units(), 0);
    for &kind in ConstraintKind::ALL {
        for units in all_units.iter().cycle().take(10) {
            let case = definitions::case(kind, units, rng);
            partial += usize::from(assert_agrees(
                &boards::puzzle(&case.clues, &case.rules),
                &case.solutions,
            ));
        }
    }
    assert!(partial > 10, "{partial}");
}

/// With few clues, the digits that none has are taken to be alike.
#[test]
fn on_jigsaws_with_few_clues() {
    let (rng, mut seen) = (&mut Rng::with_seed(42), [0; 2]);
    for _ in 0..200 {
        let rules = definitions::jigsaw(rng.usize(4..=5), rng);
        let mut clues = vec![0; rules.side().pow(2)];
        for digit in 1..=rng.u8(..4) {
            clues[rng.usize(..rules.side().pow(2))] = digit;
        }
        if let Some(solutions) = definitions::enumerate(&rules, &clues, 1_000) {
            assert_agrees(&boards::puzzle(&clues, &rules), &solutions);
            seen[usize::from(solutions.is_empty())] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 20), "{seen:?}");
}

#[test]
fn a_board_with_a_conflict_has_none() {
    let candidates = "1..1 .... .... ....".parse::<Puzzle>().unwrap().candidates();
    assert!(candidates.is_complete() && candidates.digits.iter().all(Vec::is_empty));
}

#[test]
fn an_empty_board_has_every_digit_everywhere() {
    for side in [9, 16, 25] {
        let puzzle = boards::puzzle(&vec![0; side * side], &Rules::standard(side).unwrap());
        assert!(puzzle.candidates().digits.iter().all(|digits| digits.len() == side));
    }
}

#[test]
fn a_stop_leaves_them_unsettled() {
    let stop = Stop::new();
    stop.cancel();
    let puzzle = "1... .... .... ....".parse::<Puzzle>().unwrap().with_stop(stop);
    let candidates = puzzle.candidates();
    assert!(candidates.stopped && candidates.digits.iter().all(Vec::is_empty));
    assert_eq!(candidates.unsettled[0], [1]);
    assert!(!puzzle.list_solutions(5).complete);
}
