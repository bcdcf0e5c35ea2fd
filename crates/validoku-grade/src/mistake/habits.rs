//! Mistakes in what a validator asks of a unit or of the whole board.

use validoku::UnitKind;

use super::{Answers, Mistake};
use crate::boards::Board;
use crate::boards::units::{choices_of_kinds, each, places};

const EVERY_KIND: [UnitKind; 3] = [UnitKind::Row, UnitKind::Column, UnitKind::Box];

pub(super) fn find(answers: &Answers) -> Option<Mistake> {
    let finders = [ignores_the_rules, misreads_empty_cells, sums, shares_a_table, skips_a_digit];
    finders.iter().find_map(|find| find(answers))
}

fn gaps(unit: [u8; 9]) -> usize {
    unit.iter().filter(|&&value| value == 0).count()
}

fn all_differ(unit: [u8; 9]) -> bool {
    (1..9).all(|nth| !unit[..nth].contains(&unit[nth]))
}

pub(super) fn ignores_the_rules(answers: &Answers) -> Option<Mistake> {
    let (kind, summary, advice) = if answers.follow(|_| true) {
        ("always-true", "it accepts every board", "See whether a `false` can ever be returned.")
    } else if answers.follow(|_| false) {
        ("always-false", "it rejects every board", "See whether a `true` can ever be returned.")
    } else if answers.0.iter().all(|&(case, answer)| answer != case.expected()) {
        ("inverted", "every answer is the opposite", "True means that no digit repeats.")
    } else if answers.follow(|board| *board == Board::EMPTY) {
        (
            "rejects-any-clue",
            "any clue at all counts as a repeat",
            "See whether a cell meets itself, or a digit is ticked off before it is looked up.",
        )
    } else if answers.follow(Board::is_full) {
        (
            "full-is-valid",
            "it asks only whether the board is full",
            "A full board can break the rules, and one with empty cells can keep them.",
        )
    } else {
        return None;
    };
    Some(Mistake::new(kind, summary, advice))
}

fn misreads_empty_cells(answers: &Answers) -> Option<Mistake> {
    let gaps_clash = |kinds: Vec<_>| {
        answers.follow(|board| board.is_valid() && each(board, &kinds, |unit| gaps(unit) < 2))
    };
    let (kind, summary, advice) = if choices_of_kinds().any(gaps_clash) {
        (
            "empty-as-digit",
            "an empty cell counts as a digit, so two of them clash",
            "Skip the empty cells before you look for a repeat.",
        )
    } else if answers.follow(|board| board.is_full() && board.is_valid()) {
        (
            "full-only",
            "it accepts only full boards",
            "A board with empty cells is valid too, if no digit repeats.",
        )
    } else if answers.follow(|board| !board.is_full() || board.is_valid())
        || answers.follow(|board| each(board, &EVERY_KIND, |u| gaps(u) > 0 || all_differ(u)))
    {
        (
            "full-only",
            "it looks for repeats only where no cell is empty",
            "Skip just the empty cell, and go on with the others.",
        )
    } else {
        return None;
    };
    Some(Mistake::new(kind, summary, advice))
}

pub(super) fn sums(answers: &Answers) -> Option<Mistake> {
    let tests: [fn(u8, usize) -> bool; 3] =
        [|sum, _| sum == 45, |sum, _| sum <= 45, |sum, gaps| sum == 45 || gaps > 0];
    let is_made = choices_of_kinds().any(|kinds| {
        tests.iter().any(|test| {
            answers.follow(|board| each(board, &kinds, |unit| test(unit.iter().sum(), gaps(unit))))
        })
    });
    is_made.then(|| {
        Mistake::new(
            "sum-45",
            "it compares sums with 45",
            "Nine fives sum to 45 too. Look for a digit that stands twice.",
        )
    })
}

/// With one table for two kinds, row 5 is taken for column 5 or box 5.
fn shares_a_table(answers: &Answers) -> Option<Mistake> {
    let sharings = [
        ([0, 0, 1], "rows and columns"),
        ([0, 1, 0], "rows and boxes"),
        ([0, 1, 1], "columns and boxes"),
        ([0, 0, 0], "rows, columns and boxes"),
    ];
    let (_, kinds) = sharings.iter().find(|(tables, _)| {
        [false, true].iter().any(|&at_once| answers.follow(|board| ticks(board, tables, at_once)))
    })?;
    Some(Mistake::new(
        "shared-table",
        format!("{kinds} share one table"),
        "Units of different kinds with the same number get mixed up. Give each kind its own.",
    ))
}

/// The textbook check, with the table of each kind given. A cell meets itself if each digit is
/// ticked off `at_once`, before the next table is asked.
fn ticks(board: &Board, tables: &[usize; 3], at_once: bool) -> bool {
    let mut seen = [[[false; 10]; 9]; 2];
    board.clues().into_iter().all(|cell| {
        let (before, digit) = (seen, usize::from(board.0[cell]));
        tables.iter().zip(places(cell)).all(|(&table, place)| {
            let was_seen = std::mem::replace(&mut seen[table][place][digit], true);
            !if at_once { was_seen } else { before[table][place][digit] }
        })
    })
}

fn skips_a_digit(answers: &Answers) -> Option<Mistake> {
    let without = |board: &Board, digit| Board(board.0.map(|v| if v == digit { 0 } else { v }));
    let digit = (1..=9).find(|&digit| answers.follow(|board| without(board, digit).is_valid()))?;
    Some(Mistake::new(
        "unchecked-digit",
        format!("it never sees that {digit} repeats"),
        "See where the range of digits starts and ends.",
    ))
}
