//! A `Stop` ends every kind of search. Watchers stand in for the clock, so nothing here is timed.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use fastrand::Rng;
use validoku::{Batch, Game, Puzzle, Require, Rules, Stop, Verdict};

use crate::boards::{self, P};

/// It objects from its `nth` look on, and keeps the most solutions that it was told of.
fn at_look(nth: u64) -> (Stop, Arc<AtomicU64>) {
    let (looks, solutions) = (AtomicU64::new(0), Arc::new(AtomicU64::new(0)));
    let told = Arc::clone(&solutions);
    let stop = Stop::new().with_watcher(move |progress| {
        told.fetch_max(progress.solutions, Relaxed);
        looks.fetch_add(1, Relaxed) + 1 < nth
    });
    (stop, solutions)
}

fn empty(rules: &Rules) -> Puzzle {
    boards::puzzle(&vec![0; rules.side().pow(2)], rules)
}

/// One for each engine.
fn engines() -> [Rules; 3] {
    let mut knight = validoku::Variant::default();
    knight.constraints.push(validoku::Constraint::new(validoku::ConstraintKind::AntiKnight, []));
    [Rules::classic(), Rules::standard(12).unwrap(), Rules::new(9, &knight).unwrap()]
}

#[test]
fn a_stop_that_is_due_leaves_every_question_undecided() {
    let cancelled = Stop::new();
    cancelled.clone().cancel();
    let late = Stop::new().with_deadline(Instant::now());
    for stop in [cancelled, late, Stop::new().with_timeout(Duration::ZERO)] {
        let classic: Puzzle = P.parse().unwrap();
        assert!(!classic.with_stop(stop.clone()).repairs().complete);
        for puzzle in engines().map(|rules| empty(&rules).with_stop(stop.clone())) {
            let (judgement, game) = (puzzle.judge(Require::Minimal), Game::new(puzzle.clone()));
            assert!(judgement.verdict == Verdict::Undecided && judgement.stopped);
            let errors = [
                puzzle.solve().err(),
                puzzle.count_solutions(5).err(),
                puzzle.contradiction().err(),
                game.can_finish().err(),
                game.review().err(),
                game.misleading_notes().err(),
            ];
            assert!(errors.iter().all(|error| error.is_some_and(|why| why.was_stopped())));
            assert_eq!(puzzle.judge(Require::Valid).verdict, Verdict::Valid);
        }
    }
}

#[test]
fn a_stop_that_never_comes_changes_nothing() {
    let rng = &mut Rng::with_seed(41);
    let stop = Stop::new().with_timeout(Duration::MAX).with_watcher(|_| true);
    for rules in boards::assorted_rules() {
        let puzzle = boards::puzzle(&boards::any(&rules, rng), &rules);
        let watched = puzzle.clone().with_stop(stop.clone());
        assert_eq!(watched.judge(Require::Minimal), puzzle.judge(Require::Minimal));
        assert_eq!(watched.repairs(), puzzle.repairs());
    }
}

#[test]
fn an_endless_count_reports_its_progress_and_can_be_stopped() {
    for rules in engines() {
        let (stop, solutions) = at_look(20);
        let count = empty(&rules).with_stop(stop).count_solutions(u64::MAX);
        assert!(count.is_err_and(|why| why.was_stopped()));
        assert!(solutions.load(Relaxed) > 2, "{rules:?}");
    }
}

#[test]
fn a_spent_budget_is_not_a_stop() {
    for rules in engines() {
        let puzzle = empty(&rules).with_budget(1).with_stop(Stop::new());
        assert!(puzzle.solve().is_err_and(|why| !why.was_stopped()));
        let batch = Batch::new(&rules, puzzle.grid().cells()).unwrap().with_budget(1);
        let judgement = batch.judge(Require::Unique).get(0).unwrap();
        assert!(judgement.verdict == Verdict::Undecided && !judgement.stopped);
    }
}

#[test]
fn a_batch_that_is_stopped_midway_has_right_verdicts_or_none() {
    let rng = &mut Rng::with_seed(42);
    for (rules, count) in [(Rules::classic(), 6_000), (Rules::standard(6).unwrap(), 40)] {
        let some: Vec<u8> = (0..40).flat_map(|_| boards::any(&rules, rng)).collect();
        let cells = some.repeat(count / 40);
        let batch = Batch::new(&rules, &cells).unwrap();
        for require in [Require::Unique, Require::Minimal] {
            let (stop, whole) = (at_look(2).0, batch.judge(require));
            let cut = batch.with_stop(&stop).judge(require);
            let (stopped, judged): (Vec<_>, Vec<_>) =
                (0..count).partition(|&nth| cut.get(nth).unwrap().stopped);
            assert!(!stopped.is_empty() && !judged.is_empty());
            assert!(stopped.iter().all(|&nth| cut.verdicts()[nth] == Verdict::Undecided));
            assert!(judged.iter().all(|&nth| cut.get(nth) == whole.get(nth)));
        }
    }
}

/// Each arrow lists its cells twice over, so only a long search shows that its odd bulb is out of
/// reach.
fn tangle(arrows: usize) -> Rules {
    let cell = |index: usize| validoku::Cell::from_index(index % 600 + 25, 25);
    let mut variant = validoku::Variant::default();
    for nth in 0..arrows {
        let line = (nth..nth + 8).chain(nth..nth + 8).map(|index| cell(26 * index));
        let bulb = [validoku::Cell::new(0, 0), validoku::Cell::new(0, 1)];
        let arrow = validoku::Constraint::new(validoku::ConstraintKind::Arrow, bulb);
        variant.constraints.push(arrow.with_equals(line));
    }
    Rules::new(25, &variant).unwrap()
}

#[test]
fn a_rule_check_that_is_cut_short_is_undecided() {
    let (rules, mut cells) = (tangle(1), vec![0; 625]);
    cells[..2].copy_from_slice(&[20, 1]);
    let puzzle = boards::puzzle(&cells, &rules).with_budget(0);
    assert_eq!(puzzle.judge(Require::Valid).verdict, Verdict::Undecided);
    assert!(!puzzle.is_valid() && puzzle.contradiction().is_err());
    let batch = Batch::new(&rules, &cells).unwrap().with_budget(0);
    assert_eq!(
        (batch.verdicts(Require::Valid), batch.check()),
        (vec![Verdict::Undecided], vec![false])
    );

    let (stop, _) = at_look(1);
    assert!(boards::puzzle(&cells, &rules).with_stop(stop).judge(Require::Valid).stopped);
}

#[test]
fn a_stop_reaches_the_set_up() {
    let (stop, _) = at_look(2);
    let puzzle = empty(&tangle(2_000)).with_budget(0).with_stop(stop);
    assert!(puzzle.count_solutions(1).is_err_and(|undecided| undecided.was_stopped()));
}

#[test]
fn a_long_list_is_stopped_with_what_it_has() {
    for rules in engines() {
        let list = empty(&rules).with_stop(at_look(200).0).list_solutions(usize::MAX);
        assert!(!list.complete && !list.solutions.is_empty(), "{rules:?}");
    }
}
