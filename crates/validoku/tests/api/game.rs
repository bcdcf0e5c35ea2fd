use fastrand::Rng;
use validoku::{Cell, Error, Game, Grid, Puzzle, Require, Review};

use crate::boards::{self, P};

fn position(game: &Game, grid: &Grid) -> Puzzle {
    Puzzle::new(grid.clone(), game.puzzle().rules().clone()).unwrap()
}

fn is_solvable(game: &Game, grid: &Grid) -> bool {
    position(game, grid).count_solutions(1) == Ok(1)
}

fn assert_queries_match_a_fresh_computation(game: &Game, cell: Cell) {
    let fresh = position(game, game.grid());
    assert_eq!(game.conflicts(), fresh.conflicts());
    assert_eq!(game.has_conflicts(), !fresh.is_valid());
    assert_eq!(game.is_solved(), fresh.judge(Require::Solved).verdict.passes());
    let mut candidates = Vec::new();
    for digit in 1..=game.grid().side() as u8 {
        let mut grid = game.grid().clone();
        grid.set(cell, digit).unwrap();
        let conflicts =
            position(game, &grid).conflicts().into_iter().filter(|one| one.cells.contains(&cell));
        let mut clashes: Vec<Cell> =
            conflicts.flat_map(|one| one.cells).filter(|&other| other != cell).collect();
        clashes.sort();
        clashes.dedup();
        let legal = clashes.is_empty() && !game.is_given(cell);
        assert_eq!(
            (game.is_legal(cell, digit), game.clashes(cell, digit)),
            (Ok(legal), Ok(clashes))
        );
        candidates.extend(legal.then_some(digit));
    }
    assert_eq!(game.candidates(cell), Ok(candidates));
}

/// `positions` are the boards from the start up to now.
fn assert_review_matches_its_definition(game: &Game, positions: &[Grid]) {
    let last_sound = positions.iter().rposition(|grid| is_solvable(game, grid));
    assert_eq!(game.can_finish(), Ok(last_sound == Some(positions.len() - 1)));
    match game.review().unwrap() {
        Review::OnTrack => assert_eq!(last_sound, Some(positions.len() - 1)),
        Review::BrokenPuzzle => assert_eq!(last_sound, None),
        Review::Mistaken { wrong, first_mistake } => {
            assert!(last_sound == Some(first_mistake) && first_mistake < positions.len() - 1);
            let mut mended = game.clone();
            wrong.iter().for_each(|&cell| mended.erase(cell).unwrap());
            assert_eq!(mended.can_finish(), Ok(true));
            for &cell in &wrong {
                let mut grid = mended.grid().clone();
                grid.set(cell, game.grid().get(cell).unwrap()).unwrap();
                assert!(!is_solvable(game, &grid));
            }
            let mut rewound = game.clone();
            assert_eq!(rewound.rewind_to_first_mistake(), Ok(positions.len() - 1 - first_mistake));
            assert_eq!(rewound.grid(), &positions[first_mistake]);
        }
    }
}

#[test]
fn after_any_operations_the_state_equals_a_fresh_computation() {
    let rng = &mut Rng::with_seed(17);
    for rules in boards::assorted_rules().iter().cycle().take(48) {
        let mut game = Game::new(boards::puzzle(&boards::any(rules, rng), rules));
        let (mut positions, mut now) = (vec![game.grid().clone()], 0);
        for step in 0..80 {
            let cell = Cell::new(rng.usize(..rules.side()), rng.usize(..rules.side()));
            let legal = rng.choice(game.candidates(cell).unwrap()).filter(|_| rng.u8(..4) != 0);
            let digit = legal.unwrap_or(rng.u8(..=rules.side() as u8));
            match rng.u8(..8) {
                0 | 1 => now -= usize::from(game.undo().is_some()),
                2 => now += usize::from(game.redo().is_some()),
                _ if game.is_given(cell) => {
                    assert_eq!(game.set(cell, digit), Err(Error::Given(cell)))
                }
                _ => {
                    game.set(cell, digit).unwrap();
                    let mut next = positions[now].clone();
                    next.set(cell, digit).unwrap();
                    if next != positions[now] {
                        now += 1;
                        positions.splice(now.., [next]);
                    }
                }
            }
            assert_eq!((game.grid(), game.history().len()), (&positions[now], now));
            assert_eq!(game.undone().len(), positions.len() - 1 - now);
            assert_queries_match_a_fresh_computation(&game, cell);
            if step % 8 == 0 {
                assert_review_matches_its_definition(&game, &positions[..=now]);
            }
        }
    }
}

#[test]
fn erasing_one_of_three_equal_digits_leaves_the_conflict() {
    let mut game = Game::new(".".repeat(81).parse().unwrap());
    let cells = [0, 4, 8].map(|column| Cell::new(0, column));
    cells.iter().for_each(|&cell| game.set(cell, 5).unwrap());
    game.erase(cells[1]).unwrap();
    assert_eq!(game.conflicts()[0].cells, [cells[0], cells[2]]);
    game.erase(cells[0]).unwrap();
    assert!(!game.has_conflicts());
    game.undo();
    assert!(game.has_conflicts());
}

#[test]
fn a_legal_mistake_is_the_players_and_not_the_puzzles() {
    let (mut game, cell) = (Game::new(P.parse().unwrap()), Cell::new(0, 2));
    game.set(cell, 1).unwrap();
    assert!(!game.has_conflicts());
    assert_eq!(game.review(), Ok(Review::Mistaken { wrong: vec![cell], first_mistake: 0 }));
    assert_eq!(Game::new(position(&game, game.grid())).review(), Ok(Review::BrokenPuzzle));
}

#[test]
fn with_two_solutions_the_move_that_mixes_them_is_the_mistake() {
    let mut game = Game::new(".2.4 .4.2 2143 4321".parse().unwrap());
    game.set(Cell::new(1, 2), 3).unwrap();
    assert_eq!(game.review(), Ok(Review::OnTrack));
    game.set(Cell::new(0, 0), 1).unwrap();
    assert_eq!(
        game.review(),
        Ok(Review::Mistaken { wrong: vec![Cell::new(0, 0)], first_mistake: 1 })
    );
    for (row, column, digit) in [(0, 0, 3), (0, 2, 1), (1, 0, 1)] {
        assert!(!game.is_solved());
        game.set(Cell::new(row, column), digit).unwrap();
    }
    assert!(game.is_solved());
}

#[test]
fn a_bad_move_is_refused_and_changes_nothing() {
    let mut game = Game::new(P.parse().unwrap());
    let before = game.clone();
    assert!(game.set(Cell::new(0, 2), 10).is_err() && game.set(Cell::new(0, 9), 1).is_err());
    assert!(game.erase(Cell::new(0, 0)).is_err() && game.candidates(Cell::new(9, 0)).is_err());
    assert_eq!((game.undo(), game.redo()), (None, None));
    assert_eq!(game, before);
}
