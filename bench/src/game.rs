use std::hint::black_box;

use validoku::{Cell, Game, reference};

use crate::boards::{self, Board, rows};
use crate::timing::race;

const GAMES: usize = 2000;
const MOVES: usize = 50;

/// Random moves, many of which clash, against checking a whole valid board.
pub fn run() {
    let rng = &mut boards::rng();
    let boards: Vec<Board> = boards::made().take(GAMES * MOVES).map(|(board, _)| board).collect();
    let (mut games, mut expected) = (Vec::new(), 0);
    for start in boards.iter().filter(|board| board.contains(&0)).take(GAMES) {
        let gaps: Vec<usize> = (0..81).filter(|&cell| start[cell] == 0).collect();
        let (mut board, mut moves) = (*start, Vec::new());
        for _ in 0..MOVES {
            let (gap, digit) = (gaps[rng.usize(..gaps.len())], rng.u8(0..=9));
            board[gap] = digit;
            expected += usize::from(!reference::is_valid_by_tables(rows(&board)));
            moves.push((Cell::from_index(gap, 9), digit));
        }
        games.push((boards::puzzle(start), moves));
    }
    let fresh_games =
        || games.iter().map(|(puzzle, _)| Game::new(puzzle.clone())).collect::<Vec<_>>();
    let mut rounds: Vec<Vec<Game>> = (0..crate::timing::ROUNDS).map(|_| fresh_games()).collect();
    let mut rounds = rounds.iter_mut();
    let [whole, one_move] = race(
        GAMES * MOVES,
        [
            &mut || {
                assert!(
                    boards
                        .iter()
                        .all(|board| reference::is_valid_by_tables(black_box(rows(board))))
                )
            },
            &mut || {
                let mut clashing = 0;
                for (game, (_, moves)) in rounds.next().into_iter().flatten().zip(&games) {
                    for &(cell, digit) in moves {
                        game.set(cell, digit).expect("the cell is open");
                        clashing += usize::from(game.has_conflicts());
                    }
                }
                assert_eq!(clashing, expected);
            },
        ],
    );
    println!(
        "a move: {one_move:.1} ns, {:.1} times the boolean tables ({whole:.1} ns)",
        whole / one_move
    );
}
