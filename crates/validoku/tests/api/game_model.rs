//! Plays a game beside a plain list of its boards. The fuzzer uses it too.

use validoku::{Cell, Error, Game, Grid, Puzzle, Require, Review};

/// Takes each four bytes as an operation, and compares the game with a fresh computation after it.
pub(crate) fn play(puzzle: Puzzle, operations: &[u8]) {
    let side = puzzle.grid().side();
    let mut game = Game::new(puzzle);
    let (mut positions, mut now) = (vec![game.grid().clone()], 0);
    for &[kind, row, column, choice] in operations.as_chunks().0 {
        let cell = Cell::new(usize::from(row) % side, usize::from(column) % side);
        let candidates = game.candidates(cell).unwrap();
        let legal =
            candidates.get(usize::from(choice) % candidates.len().max(1)).filter(|_| choice < 192);
        let digit = legal.copied().unwrap_or(choice % (side as u8 + 1));
        match kind % 8 {
            0 | 1 => now -= usize::from(game.undo().is_some()),
            2 => now += usize::from(game.redo().is_some()),
            _ if game.is_given(cell) => assert_eq!(game.set(cell, digit), Err(Error::Given(cell))),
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
        if kind < 32 {
            assert_review_matches_its_definition(&game, &positions[..=now]);
        }
    }
}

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
