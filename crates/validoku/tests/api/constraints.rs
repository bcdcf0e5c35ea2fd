//! The rule check under constraints, and what is refused.

use fastrand::Rng;
use validoku::ConstraintKind::*;
use validoku::{
    Batch, Boxes, Cell, Constraint, ConstraintKind, Error, Puzzle, Require, Rules, Variant, Verdict,
};

use crate::boards;
use crate::definitions::{self, keeps, with_constraints};

pub(crate) fn on(kind: ConstraintKind, names: &str) -> Constraint {
    Constraint::new(kind, names.split_whitespace().map(|name| name.parse().unwrap()))
}

/// A board of `side` whose first cells are `start`.
pub(crate) fn puzzle(side: usize, start: &[u8], constraints: &[Constraint]) -> Puzzle {
    let mut cells = start.to_vec();
    cells.resize(side * side, 0);
    boards::puzzle(&cells, &with_constraints(&Rules::standard(side).unwrap(), constraints.to_vec()))
}

#[test]
fn the_digits_of_a_pill_are_written_side_by_side() {
    // 1 and 12 make 112, and not 22.
    let line = on(Arrow, "r2c1 r2c2 r2c3 r2c4 r2c5 r2c6 r2c7 r2c8 r2c9 r2c10").cells;
    let long = [on(Arrow, "r1c1 r1c2").with_equals(line)];
    let found = puzzle(16, &[1, 12], &long).judge(Require::Solvable);
    assert_eq!(found.solutions[0].cells()[16..26].iter().sum::<u8>(), 112);
    let short = [on(Arrow, "r1c1 r1c2").with_equals(on(Arrow, "r2c1 r2c2").cells)];
    assert_eq!(puzzle(16, &[1, 12], &short).judge(Require::Solvable).verdict, Verdict::Conflict);
    assert_eq!(puzzle(16, &[2, 3], &short).judge(Require::Solvable).verdict, Verdict::Solvable);
}

#[test]
fn a_wide_pill_allows_just_what_its_definition_does() {
    let whole = puzzle(16, &[], &[]).judge(Require::Solvable).solutions.remove(0);
    // With its first two rows open, their digits can only change places within columns.
    let mut start = whole.cells().to_vec();
    start[..32].fill(0);
    let mut fillings = Vec::new();
    for swaps in 0..1_usize << 16 {
        let mut board = whole.cells().to_vec();
        for column in (0..16).filter(|column| swaps >> column & 1 == 1) {
            board.swap(column, column + 16);
        }
        if (1..=16).all(|digit| board[..16].contains(&digit)) {
            fillings.push(board);
        }
    }
    let (rules, mut random) = (Rules::standard(16).unwrap(), fastrand::Rng::with_seed(1));
    let mut kept = 0;
    for _ in 0..500 {
        let cell = |at| validoku::Cell::from_index(at, 16);
        let (first, length) = (random.usize(..47), random.usize(2..14));
        let line: Vec<_> = (0..length).map(|_| cell(random.usize(..48))).collect();
        let arrow = Constraint::new(Arrow, [cell(first), cell(first + 1)]).with_equals(line);
        let expected = fillings.iter().filter(|board| keeps(&arrow, &rules, board)).count() as u64;
        assert_eq!(puzzle(16, &start, &[arrow]).count_solutions(1 << 16), Ok(expected));
        kept += expected;
    }
    assert!(kept > 0);
}

fn can_be_kept(constraint: &Constraint, rules: &Rules, board: &mut [u8], empty: &[usize]) -> bool {
    let [index, rest @ ..] = empty else { return keeps(constraint, rules, board) };
    let found = (1..=rules.side() as u8).any(|digit| {
        board[*index] = digit;
        can_be_kept(constraint, rules, board, rest)
    });
    board[*index] = 0;
    found
}

#[test]
fn a_constraint_is_broken_exactly_if_no_filling_keeps_it() {
    let (rng, all_units) = (&mut Rng::with_seed(21), definitions::assorted_units());
    // Each rule of an `all` is checked by itself.
    for &kind in ConstraintKind::ALL.iter().filter(|&&kind| kind != ConstraintKind::All) {
        let mut outcomes = [0; 2];
        for units in all_units.iter().cycle().take(250) {
            let (side, constraint) = (units.side(), definitions::any(kind, units, rng));
            let rules = with_constraints(units, vec![constraint.clone()]);
            let digits: Vec<u8> = (0..side * side).map(|_| rng.u8(1..=side as u8)).collect();
            let (mut board, mut empty) =
                (boards::thinned(&digits, rng.u8(10..90), rng), Vec::new());
            if !constraint.listed_cells().is_empty() {
                let scope = definitions::scope(&constraint, &rules)
                    .into_iter()
                    .filter_map(|cell| cell.index(side));
                empty.extend(scope.filter(|&index| board[index] == 0));
                rng.shuffle(&mut empty);
                let spare = empty.len().saturating_sub(if side < 6 { 5 } else { 3 });
                empty.drain(..spare).for_each(|index| board[index] = digits[index]);
            }
            let (violations, is_kept) = (
                boards::puzzle(&board, &rules).violations(),
                can_be_kept(&constraint, &rules, &mut board, &empty),
            );
            assert_eq!(violations.is_empty(), is_kept, "{constraint:?} {board:?}");
            assert!(violations.iter().all(|one| one.rule == kind && one.message.starts_with(&constraint.to_string())));
            outcomes[usize::from(is_kept)] += 1;
        }
        assert!(outcomes[0] > 0 && outcomes[1] > 0, "{kind}");
    }
}

#[test]
fn violations_say_what_is_wrong() {
    let row = "r1c1 r1c2 r1c3 r1c4";
    for (start, constraint, message) in [
        (&[3, 4][..], on(Cage, "r1c1 r1c2").with_value(5), "the cage at r1c1 sums to 7, not 5"),
        (&[1], on(Cage, "r1c1 r1c2").with_value(7), "the cage at r1c1 cannot sum to 7"),
        (
            &[2, 0, 0, 0, 0, 0, 2],
            on(Cage, "r1c1 r2c3"),
            "the cage at r1c1 repeats 2 at r1c1 and r2c3",
        ),
        (
            &[2, 0, 0, 0, 0, 0, 2],
            on(AntiKnight, ""),
            "the anti-knight rule needs different digits, but has 2 at r1c1 and 2 at r2c3",
        ),
        (
            &[3],
            on(Thermometer, "r1c1 r1c2 r1c3"),
            "the thermometer at r1c1 needs rising digits, and its empty cells cannot give that",
        ),
        (
            &[4, 1, 2],
            on(Arrow, "r1c1").with_equals(on(Arrow, "r1c2 r1c3").cells),
            "the arrow at r1c1 sums to 3, not 4",
        ),
        (&[2], on(Odd, "r1c1"), "the odd cell at r1c1 allows 1 or 3, not 2"),
        (&[1, 3, 4], on(Sandwich, row).with_value(2), "the sandwich at r1c1 sums to 3, not 2"),
        (
            &[2, 3],
            on(ColumnIndexer, "r1c1"),
            "the column indexer at r1c1 points to 3 at r1c2, which must be 1",
        ),
        (
            &[1, 4, 3],
            on(Between, "r1c1 r1c2 r1c3"),
            "the between line at r1c1 has 4 at r1c2, which is not between 1 and 3",
        ),
    ] {
        let judgement = puzzle(4, start, &[constraint]).judge(Require::Unique);
        assert_eq!(
            (judgement.verdict, &*judgement.violations[0].message),
            (Verdict::Conflict, message)
        );
    }
    let found =
        &puzzle(4, &[1], &[on(Odd, "r2c2"), on(Cage, "r1c2 r1c1").with_value(7)]).violations()[0];
    assert_eq!((found.constraint, &found.cells[..]), (1, &[Cell::new(0, 0), Cell::new(0, 1)][..]));
}

#[test]
fn a_malformed_constraint_is_an_error() {
    for (constraint, flaw) in [
        (on(Cage, "r1c1 r5c1"), "r5c1 is not on a 4x4 board"),
        (on(Cage, "r1c1 r1c1"), "it lists r1c1 twice"),
        (on(Cage, ""), "`cells` must list at least 1, not 0"),
        (on(Ratio, "r1c1 r1c2 r1c3"), "`cells` must list 2, not 3"),
        (on(Thermometer, "r1c1 r1c2").with_value(3), "this kind takes no `value`"),
        (on(AntiKing, "r1c1"), "this kind takes no `cells`"),
        (on(LittleKiller, "r1c1"), "it needs a `value`"),
        (on(Clone, "r1c1"), "`equals` must list 1, not 0"),
        (
            on(Allowed, "r1c1").with_digits([5]),
            "it lists 5, but the digits of a 4x4 board are 1 to 4",
        ),
        (
            on(XSum, "r1c1 r1c3 r1c2 r1c4").with_value(3),
            "its cells must be a whole row or column, in order",
        ),
        (on(Disjoint, ""), "the board has no boxes or regions"),
    ] {
        let mut variant = Variant::default();
        (variant.boxes, variant.constraints) =
            (Boxes::None, vec![on(Odd, "r1c1"), constraint.clone()]);
        let expected =
            Error::Constraint { position: 1, name: constraint.to_string(), flaw: flaw.into() };
        assert_eq!(Rules::new(4, &variant), Err(expected));
    }
    for count in [100, 5_000] {
        let mut variant = Variant::default();
        variant.constraints = vec![on(AntiKnight, ""); count];
        assert!(matches!(Rules::new(25, &variant), Err(Error::TooManyConstraints { .. })));
    }
}

#[test]
fn a_sum_out_of_reach_gets_a_verdict() {
    let row = "r1c1 r1c2 r1c3 r1c4";
    for kind in [Cage, LittleKiller, Sandwich, XSum, Skyscraper] {
        for value in [17, u32::MAX] {
            let puzzle = puzzle(4, &[], &[on(kind, row).with_value(value)]);
            assert_eq!(puzzle.judge(Require::Unique).verdict, Verdict::Conflict);
            assert_eq!(puzzle.count_solutions(1), Ok(0));
            assert_eq!(puzzle.contradiction().unwrap().unwrap().rules, [0]);
        }
    }
}

/// Back and forth along the rows of a 25x25 board.
fn snake(kind: ConstraintKind, len: usize) -> Constraint {
    let cell =
        |nth: usize| Cell::new(nth / 25, if nth / 25 % 2 == 1 { 24 - nth % 25 } else { nth % 25 });
    Constraint::new(kind, (0..len).map(cell))
}

#[test]
fn the_rule_check_is_exact_on_long_lines_and_big_cages() {
    // The odd digits sum to 169, and leave only even ones.
    let odd: Vec<u8> = (1..=25).step_by(2).collect();
    let spaced = [2, 6, 10, 14, 18, 22];
    let ends = |first: u8, last: u8| [&[first][..], &[0; 623], &[last]].concat();
    for (start, constraint, is_broken) in [
        (&odd[..], snake(Cage, 19).with_value(169 + 77), true),
        (&odd, snake(Cage, 19).with_value(169 + 78), false),
        (&[], snake(Cage, 26), true),
        (&spaced, snake(Nabner, 13), true),
        (&spaced, snake(Nabner, 12), false),
        (&[1, 25], snake(Renban, 24), true),
        (&[], snake(Thermometer, 26), true),
        (&ends(3, 2), snake(SlowThermometer, 625), true),
        (&ends(1, 25), snake(Entropic, 625), true),
        (&ends(1, 2), snake(Entropic, 625), false),
        (&ends(1, 25), snake(Whispers, 625), true),
        (&ends(1, 2), snake(Modular, 625), true),
        (&ends(20, 6), snake(Zipper, 625), true),
        (&ends(20, 5), snake(Zipper, 625), false),
        (&[], snake(DoubleArrow, 53), true),
        (&[], snake(RegionSum, 625), false),
        (&[], snake(LittleKiller, 625).with_value(7_000), false),
        (&[], snake(Sandwich, 25).with_value(23 * 24 + 1), true),
        (&[], snake(Sandwich, 25).with_value(1), true),
        (&[0, 25], snake(Skyscraper, 25).with_value(3), true),
        (&[], snake(XSum, 25).with_value(2), true),
    ] {
        assert_eq!(
            !puzzle(25, start, std::slice::from_ref(&constraint)).violations().is_empty(),
            is_broken,
            "{constraint}"
        );
    }
}

#[test]
fn the_budget_bounds_every_question() {
    let constraints = [
        on(AntiKnight, ""),
        on(NonConsecutive, ""),
        snake(RegionSum, 625),
        snake(Cage, 20).with_value(250),
    ];
    let puzzle = puzzle(25, &[], &constraints).with_budget(200);
    assert_eq!(puzzle.judge(Require::Minimal).verdict, Verdict::Undecided);
    assert!(puzzle.count_solutions(5).is_err() && puzzle.contradiction().is_err());
    assert!(!puzzle.repairs().complete);
}

#[test]
fn a_batch_agrees_with_single_puzzles_and_the_definitions() {
    let (rng, all_units) = (&mut Rng::with_seed(22), definitions::assorted_units());
    for (&kind, units) in ConstraintKind::ALL.iter().cycle().zip(all_units.iter().cycle()).take(120)
    {
        let definitions::Case { rules, clues, solutions } = definitions::case(kind, units, rng);
        let answer = solutions.first().cloned().unwrap_or_else(|| boards::full(units, rng));
        let all = [clues.clone(), answer.clone(), boards::thinned(&answer, 60, rng)];
        let cells = [all.concat(), vec![26; clues.len()]].concat();
        let batch = Batch::new(&rules, &cells).unwrap().with_threads(2);
        let judgements = batch.judge(Require::Minimal);
        for (nth, board) in all.iter().enumerate() {
            assert_eq!(
                judgements.get(nth),
                Some(boards::puzzle(board, &rules).judge(Require::Minimal))
            );
        }
        assert_eq!(judgements.verdicts()[3], Verdict::Malformed);
        let counts = batch.count_solutions(1_000);
        assert_eq!((counts[0], counts[3]), (Ok(solutions.len() as u64), Ok(0)));

        let is_right = solutions.contains(&answer);
        assert_eq!(batch.verify(&answer.repeat(4)).unwrap()[0], is_right);
        let verification =
            boards::puzzle(&clues, &rules).verify(boards::puzzle(&answer, &rules).grid());
        assert_eq!(verification.unwrap().is_correct(), is_right);
    }
}

#[test]
fn duplicates_need_the_same_rules() {
    let key = |start: &[u8], constraints: &[Constraint]| {
        puzzle(9, start, constraints).duplicate_key().unwrap()
    };
    let (cage, king) = (on(Cage, "r2c1 r2c2").with_value(5), on(AntiKing, ""));
    assert_eq!(key(&[1], &[]), key(&[0, 2], &[]));
    assert_ne!(key(&[1], &[]), key(&[1], &[on(AntiKing, "")]));
    assert_eq!(key(&[1], &[on(AntiKing, "")]), key(&[2], &[on(AntiKing, "")]));
    assert_ne!(key(&[1], &[on(AntiKing, "")]), key(&[0, 1], &[on(AntiKing, "")]));
    assert_ne!(key(&[1], &[on(NonConsecutive, "")]), key(&[2], &[on(NonConsecutive, "")]));
    let both = [cage.clone(), king.clone()];
    assert_ne!(key(&[1], &both), key(&[2], &both));
    assert_ne!(key(&[1], &both), key(&[1], &[cage.with_value(6), king.clone()]));
    assert_eq!(key(&[1], &both), key(&[1], &[king, on(Cage, "r2c2 r2c1").with_value(5)]));
    assert_ne!(
        key(&[], &[on(Thermometer, "r1c1 r1c2")]),
        key(&[], &[on(Thermometer, "r1c2 r1c1")])
    );
    assert_eq!(puzzle(9, &[], &both).canonical(), Err(Error::NotClassic));
}

#[test]
fn rules_stay_safe_to_share_and_to_unwind_through() {
    use std::panic::{RefUnwindSafe, UnwindSafe};
    fn share<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>(value: T) -> T {
        value
    }
    let puzzle = share(puzzle(4, &[], &[on(Odd, "r1c1")]));
    assert_eq!(std::thread::spawn(move || puzzle.count_solutions(1_000)).join().unwrap(), Ok(144));
}
