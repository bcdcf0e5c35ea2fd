//! Inputs that other checkers get wrong, beyond those in `testdata/`.

use validoku::{Puzzle, Require, Solutions, Verdict};

use crate::boards::P;
use crate::testdata::cells;

fn puzzle(text: &str) -> Puzzle {
    format!("{text:.<81}").parse().unwrap()
}

#[test]
fn clashing_givens_are_a_conflict_at_once_under_every_requirement() {
    let puzzle = puzzle("7......7").with_budget(0);
    assert!(Require::ALL.iter().all(|&require| puzzle.judge(require).verdict == Verdict::Conflict));
    assert_eq!(puzzle.solve(), Ok(Solutions::None));
}

#[test]
fn valid_is_not_solvable() {
    let puzzle =
        puzzle("..............................................................9.........12345678");
    assert_eq!(puzzle.judge(Require::Valid).verdict, Verdict::Valid);
    assert_eq!(puzzle.judge(Require::Solved).verdict, Verdict::Incomplete);
    assert_eq!(puzzle.judge(Require::Solvable).verdict, Verdict::Unsolvable);
    let contradiction = puzzle.contradiction().unwrap().unwrap();
    assert_eq!(contradiction.to_string(), "r9c9 has no digit left, and row 9 has no place for a 9");
    assert_eq!(cells(&contradiction.clues), "r7c9 r9c1 r9c2 r9c3 r9c4 r9c5 r9c6");
}

#[test]
fn many_clues_are_not_unique() {
    let q =
        puzzle("..4915872125678349789234156241583967876129435593467281412356798..7892514958741623");
    assert_eq!(cells(&q.judge(Require::Unique).differences()), "r1c1 r1c2 r8c1 r8c2");
}

#[test]
fn a_lost_digit_is_among_the_repairs() {
    let repairs = puzzle(&P.replacen('6', ".", 1)).repairs();
    assert!(
        repairs.complete
            && repairs.edits.iter().any(|repair| repair.to_string() == "add 6 at r1c1")
    );
}

#[test]
fn a_transposed_6x6_gets_a_hint() {
    let puzzle: Puzzle = "314265623541451623536412245136162354".parse().unwrap();
    assert!(!puzzle.is_valid());
    assert_eq!(puzzle.other_fitting_boxes(), ["3x2".parse().unwrap()]);
}

#[test]
fn a_long_count_is_not_cut_off_by_the_budget() {
    assert_eq!(puzzle("").with_budget(100).count_solutions(20_000), Ok(20_000));
    assert_eq!(puzzle("").count_solutions(0), Ok(0));
}

#[test]
fn empty_boards_of_every_size_have_several_solutions() {
    for side in [6, 12, 16, 25] {
        let puzzle: Puzzle = ".".repeat(side * side).parse().unwrap();
        let Ok(Solutions::Multiple(first, second)) = puzzle.solve() else { panic!("{side}") };
        assert!(
            first != second
                && [first, second].iter().all(|one| puzzle.verify(one).unwrap().is_correct())
        );
    }
}
