use fastrand::Rng;

use super::*;
use crate::boards::units::places;

fn named_at(task: Task, checker: impl Fn(&Case) -> bool) -> Option<Mistake> {
    let cases = &task.suite().cases;
    let replies: Vec<_> = cases.iter().map(|case| Reply::Answered(checker(case))).collect();
    assert!(cases.iter().zip(&replies).any(|(case, reply)| !reply.is_right_for(case)));
    shown_by(cases, &replies)
}

fn named(validator: impl Fn(&Board) -> bool) -> Option<Mistake> {
    named_at(Task::Valid, |case| validator(&case.board))
}

/// A validator that looks for equal digits in the cells that `clash`.
fn comparing(clash: impl Fn(usize, usize) -> bool) -> impl Fn(&Board) -> bool {
    let pairs = (0..81).flat_map(|a| (0..a).map(move |b| (a, b)));
    let pairs: Vec<_> = pairs.filter(|&(a, b)| clash(a, b)).collect();
    move |board| pairs.iter().all(|&(a, b)| board.0[a] == 0 || board.0[a] != board.0[b])
}

fn peers(a: usize, b: usize) -> bool {
    places(a).iter().zip(places(b)).any(|(&one, other)| one == other)
}

#[test]
fn each_unit_that_is_left_out_is_named() {
    for (kind, word) in ["row", "column", "box"].iter().enumerate() {
        for index in [0, 4, 8] {
            let counts =
                |a, b, k| places(a)[k] == places(b)[k] && (k, places(a)[k]) != (kind, index);
            let mistake = named(comparing(|a, b| (0..3).any(|k| counts(a, b, k)))).unwrap();
            assert_eq!(mistake.summary, format!("it misses repeats in {word} {}", index + 1));
        }
    }
}

#[test]
fn one_odd_answer_withdraws_a_diagnosis() {
    let without_boxes = comparing(|a, b| a / 9 == b / 9 || a % 9 == b % 9);
    assert_eq!(named(&without_boxes).unwrap().kind, "unchecked-unit");
    let mut rng = Rng::with_seed(1);
    for _ in 0..5 {
        let odd = Task::Valid.suite().cases[rng.usize(4600..6600)].board;
        assert!(named(|board| without_boxes(board) != (*board == odd)).is_none());
    }
}

#[test]
fn other_rules_are_not_taken_for_wrong_boxes() {
    let steps = |a: usize, b: usize| ((a / 9).abs_diff(b / 9), (a % 9).abs_diff(b % 9));
    let knight = |a, b| matches!(steps(a, b), (1, 2) | (2, 1));
    let king = |a, b| steps(a, b) == (1, 1);
    let bishop = |a, b| steps(a, b).0 == steps(a, b).1;
    for extra in [&knight as &dyn Fn(usize, usize) -> bool, &king, &bishop] {
        assert!(named(comparing(|a, b| peers(a, b) || extra(a, b))).is_none());
    }
}

#[test]
fn a_run_that_was_cut_short_shows_no_mistake() {
    let cases = &Task::Valid.suite().cases;
    let replies = vec![Reply::Answered(true); cases.len()];
    assert_eq!(shown_by(cases, &replies).unwrap().kind, "always-true");
    assert!(shown_by(cases, &replies[1..]).is_none());
}

#[test]
fn full_boards_show_which_boxes_are_left_out() {
    let on_the_diagonal = comparing(|a, b| {
        a / 9 == b / 9 || a % 9 == b % 9 || (peers(a, b) && places(a)[2].is_multiple_of(4))
    });
    let mistake =
        named_at(Task::Finished, |case| case.board.is_full() && on_the_diagonal(&case.board));
    assert_eq!(mistake.unwrap().summary, "it misses repeats in boxes 2, 3, 4, 6, 7, 8");
}
