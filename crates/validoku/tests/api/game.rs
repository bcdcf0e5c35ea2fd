use fastrand::Rng;
use validoku::{Cell, Game, Puzzle, Review};

use crate::boards::{self, P};
use crate::game_model;

#[test]
fn after_any_operations_the_state_equals_a_fresh_computation() {
    let (rng, mut operations) = (&mut Rng::with_seed(17), [0; 4 * 80]);
    for rules in boards::assorted_rules().iter().cycle().take(48) {
        rng.fill(&mut operations);
        game_model::play(boards::puzzle(&boards::any(rules, rng), rules), &operations);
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
    assert_eq!(
        Game::new(Puzzle::standard(game.grid().clone()).unwrap()).review(),
        Ok(Review::BrokenPuzzle)
    );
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
