//! Every kernel, at every SIMD level of this machine and with none, against the plain methods.

use fastrand::Rng;
use fearless_simd::Level;

use super::*;
use crate::boards::{self, rows};
use crate::check::{conflicts, keeps_units};
use crate::solve::{Found, Tally, Task};
use crate::{Rules, reference};

pub(crate) fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let lower = [
        best.as_avx2().map(Level::Avx2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_sse2().map(Level::Sse2),
    ];
    #[cfg(not(target_arch = "x86_64"))]
    let lower = [None];
    let mut levels: Vec<Level> = [best].into_iter().chain(lower.into_iter().flatten()).collect();
    levels.push(Level::fallback());
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    levels
}

fn state(board: &Cells) -> u8 {
    match (reference::is_valid_by_tables(rows(board)), board.contains(&0)) {
        (false, _) => BROKEN,
        (true, true) => PARTIAL,
        (true, false) => FULL,
    }
}

/// Returns how many of the boards are valid.
fn assert_checks_agree(boards: &[Cells]) -> usize {
    let rules = Rules::classic();
    let expected: Vec<u8> = boards.iter().map(state).collect();
    for level in levels() {
        assert_eq!(check_many(level, boards), expected, "{level:?}");
        for (board, &state) in boards.iter().zip(&expected) {
            assert_eq!(check_one(level, board), state != BROKEN, "{level:?} {board:?}");
        }
    }
    for (board, &state) in boards.iter().zip(&expected) {
        let valid = state != BROKEN;
        assert_eq!(reference::is_valid_by_sets(rows(board)), valid, "{board:?}");
        assert_eq!(reference::is_valid_by_rescanning(rows(board)), valid, "{board:?}");
        assert_eq!(keeps_units(&rules, board), valid, "{board:?}");
        if board.iter().all(|&value| value <= 9) {
            assert_eq!(conflicts(&rules, board).is_empty(), valid, "{board:?}");
        }
    }
    expected.iter().filter(|&&state| state != BROKEN).count()
}

fn with(mut board: Cells, cell: usize, value: u8) -> Cells {
    board[cell] = value;
    board
}

fn full_board(rng: &mut Rng) -> Cells {
    boards::full(&Rules::classic(), rng).try_into().unwrap()
}

/// Full, partial and broken boards.
fn random_boards(count: usize, rng: &mut Rng) -> Vec<Cells> {
    let full = full_board(rng);
    let mut make = |_| {
        let board =
            boards::thinned(&boards::twin(&full, rng), rng.u8(..130), rng).try_into().unwrap();
        if rng.bool() { board } else { with(board, rng.usize(..81), rng.u8(..=9)) }
    };
    (0..count).map(&mut make).collect()
}

#[test]
fn checks_agree_on_all_two_clue_boards() {
    let pairs = (0..81).flat_map(|first| (0..first).map(move |second| (first, second)));
    let boards: Vec<Cells> = pairs
        .flat_map(|(a, b)| {
            (0..81).map(move |digits| with(with([0; 81], a, digits / 9 + 1), b, digits % 9 + 1))
        })
        .collect();
    let clashing = 81 * 20 / 2 * 9;
    assert_eq!(assert_checks_agree(&boards), 81 * 80 / 2 * 81 - clashing);
}

#[test]
fn checks_agree_on_three_to_nine_copies_in_a_unit() {
    let rules = Rules::classic();
    let mut boards = Vec::new();
    for unit in 0..27 {
        for chosen in (0..512u32).filter(|chosen| chosen.count_ones() >= 3) {
            let cells =
                || rules.members(unit).enumerate().filter(|(nth, _)| chosen >> nth & 1 != 0);
            boards.extend(
                (1..=9).map(|digit| {
                    cells().fold([0; 81], |board, (_, cell)| with(board, cell, digit))
                }),
            );
        }
    }
    assert_eq!(assert_checks_agree(&boards), 0);
}

#[test]
fn checks_agree_on_every_byte_in_every_cell() {
    for (start, valid_values) in [([0; 81], 10), (full_board(&mut Rng::with_seed(1)), 2)] {
        let boards: Vec<Cells> =
            (0..81).flat_map(|cell| (0..=255).map(move |value| with(start, cell, value))).collect();
        assert_eq!(assert_checks_agree(&boards), 81 * valid_values);
    }
}

#[test]
fn checks_agree_on_random_boards_and_their_twins() {
    let rng = &mut Rng::with_seed(2);
    let boards = random_boards(10_000, rng);
    let twins: Vec<Cells> = boards.iter().map(|board| boards::twin(board, rng)).collect();
    assert!((3000..9000).contains(&assert_checks_agree(&boards)));
    assert_eq!(check_many(Level::new(), &twins), check_many(Level::new(), &boards));
}

#[test]
fn the_batch_check_agrees_at_every_length_and_offset() {
    let boards = random_boards(100, &mut Rng::with_seed(3));
    let expected: Vec<u8> = boards.iter().map(state).collect();
    for offset in 0..=64 {
        let memory = [&[0xff; 64][..offset], boards.as_flattened()].concat();
        let shifted = memory[offset..].as_chunks().0;
        for (level, length) in
            levels().into_iter().flat_map(|level| (0..=98).map(move |length| (level, length)))
        {
            let span = offset % 3..offset % 3 + length;
            assert_eq!(
                check_many(level, &shifted[span.clone()]),
                expected[span],
                "{level:?} {offset} {length}"
            );
        }
    }
}

#[test]
fn verify_agrees_with_the_plain_check() {
    let (rules, rng) = (Rules::classic(), &mut Rng::with_seed(4));
    let (mut puzzles, mut answers) = (Vec::new(), Vec::new());
    let solution = full_board(rng);
    for cell in (0..81).cycle().take(81 * 13) {
        let (answer, value) = (boards::twin(&solution, rng), rng.u8(..=11));
        let puzzle: Cells = boards::thinned(&answer, 40, rng).try_into().unwrap();
        let pair = [
            (puzzle, answer),
            (with(puzzle, cell, value), answer),
            (puzzle, with(answer, cell, value)),
        ];
        let (puzzle, answer) = pair[rng.usize(..3)];
        puzzles.push(puzzle);
        answers.push(answer);
    }
    let expected: Vec<bool> =
        puzzles.iter().zip(&answers).map(|(p, a)| boards::solves(a, p, &rules)).collect();
    assert!(expected.contains(&true) && expected.contains(&false));
    for level in levels() {
        for length in [0, 1, 31, 33, 511, 512, 513, puzzles.len()] {
            assert_eq!(
                verify_many(level, &puzzles[..length], &answers[..length]),
                expected[..length]
            );
        }
    }
}

const LIMIT: usize = 3;

/// The solutions that a search found, and the steps it took.
type Searched = (Vec<Vec<u8>>, u64);

fn in_lanes(level: Level, tasks: &[Task]) -> Vec<Searched> {
    let mut tallies = vec![Tally::new(LIMIT as u64, u64::MAX); tasks.len()];
    let mut solutions = vec![Vec::new(); tasks.len()];
    let mut keep = |task: usize, nth: usize, solution: &Cells| {
        assert_eq!(solutions[task].len(), nth);
        solutions[task].push(solution.to_vec());
    };
    solve_many(level, tasks, &mut tallies, Some(&mut keep), &|| true);
    assert!(
        tallies.iter().zip(&solutions).all(|(tally, kept)| tally.solutions == kept.len() as u64)
    );
    solutions.into_iter().zip(tallies.iter().map(Tally::steps)).collect()
}

fn alone(level: Level, tasks: &[Task]) -> Vec<Searched> {
    let search = |&task| {
        let (mut tally, mut found) = (Tally::new(LIMIT as u64, u64::MAX), Found::first(LIMIT));
        solve_one(level, task, &mut tally, &mut found);
        (found.grids.iter().map(|grid| grid.cells().to_vec()).collect(), tally.steps())
    };
    tasks.iter().map(search).collect()
}

/// The boards whose solutions together are those of the task.
fn plain_boards(task: Task) -> Vec<Cells> {
    let board: Cells = task.cells.try_into().unwrap();
    match task.negated {
        None => vec![board],
        Some(clue) => (1..=9)
            .filter(|&digit| digit != board[clue])
            .map(|digit| with(board, clue, digit))
            .collect(),
    }
}

#[test]
fn solvers_agree_with_plain_backtracking() {
    let (rules, rng) = (Rules::classic(), &mut Rng::with_seed(5));
    let boards: Vec<Vec<u8>> = (0..150).map(|_| boards::any(&rules, rng)).collect();
    let mut tasks: Vec<Task> = boards.iter().map(|board| Task::new(board)).collect();
    for board in &boards[..30] {
        tasks.push(Task::negating(
            board,
            rng.choice((0..81).filter(|&cell| board[cell] != 0).collect::<Vec<_>>()).unwrap(),
        ));
    }
    let count = |task| {
        let each = plain_boards(task)
            .into_iter()
            .map(|board| reference::solve_by_backtracking(rows(&board), LIMIT).len());
        each.sum::<usize>().min(LIMIT)
    };
    let expected: Vec<usize> = tasks.iter().copied().map(count).collect();
    assert!((0..=LIMIT).all(|count| expected.contains(&count)));

    for engine in [in_lanes, alone] {
        let results = engine(Level::new(), &tasks);
        for ((task, (solutions, _)), &count) in tasks.iter().zip(&results).zip(&expected) {
            assert_eq!(solutions.len(), count, "{:?}", task.cells);
            for (nth, solution) in solutions.iter().enumerate() {
                assert!(
                    plain_boards(*task).iter().any(|board| boards::solves(solution, board, &rules))
                );
                assert!(!solutions[..nth].contains(solution));
            }
        }
        for level in levels() {
            assert_eq!(engine(level, &tasks), results, "{level:?}");
        }
    }
}

#[test]
fn a_lane_does_not_depend_on_the_rest_of_its_batch() {
    let (rules, rng) = (Rules::classic(), &mut Rng::with_seed(6));
    let boards: Vec<Vec<u8>> = (0..70).map(|_| boards::any(&rules, rng)).collect();
    let tasks: Vec<Task> = boards.iter().map(|board| Task::new(board)).collect();
    let expected = in_lanes(Level::new(), &tasks);
    for level in levels() {
        for start in 0..=tasks.len() {
            assert_eq!(in_lanes(level, &tasks[start..]), expected[start..], "{level:?} {start}");
        }
    }
}

#[test]
fn counting_in_lanes_agrees_with_plain_backtracking() {
    let rng = &mut Rng::with_seed(7);
    let mut most = 0;
    for percent in 36..60 {
        let board = boards::thinned(&full_board(rng), percent, rng);
        let expected = reference::solve_by_backtracking(rows(&board), usize::MAX).len() as u64;
        most = most.max(expected);
        let counted = |level, limit| {
            let mut tally = Tally::of_many(limit);
            count::<()>(level, Task::new(&board), &mut tally, &mut |_| Ok(())).unwrap();
            tally.solutions
        };
        // How far it passes a limit shows the order of the search.
        let past_half = counted(Level::new(), expected / 2);
        assert!((expected / 2..=expected).contains(&past_half));
        for level in levels() {
            assert_eq!(counted(level, u64::MAX), expected, "{level:?} {board:?}");
            assert_eq!(counted(level, expected / 2), past_half, "{level:?} {board:?}");
        }
    }
    assert!(most > 1_000, "{most}");
}
