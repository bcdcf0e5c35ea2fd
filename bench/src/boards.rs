//! Makes, reads and shuffles boards. Everything is seeded.

use std::io::{BufWriter, Write};
use std::path::Path;

use fastrand::Rng;
use validoku::{Grid, Puzzle, Require};

pub type Board = [u8; 81];

pub fn rng() -> Rng {
    Rng::with_seed(81)
}

pub fn grid(board: &Board) -> Grid {
    Grid::from_cells(board).expect("the values are in range")
}

pub fn puzzle(board: &Board) -> Puzzle {
    Puzzle::standard(grid(board)).expect("9x9 has boxes")
}

pub fn rows(board: &Board) -> &[[u8; 9]; 9] {
    board.as_chunks().0.as_array().expect("81 cells are nine rows")
}

pub fn name(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The first field of each line that is a board.
pub fn read_grids(path: &Path) -> Vec<Grid> {
    let text =
        std::fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    text.lines()
        .filter_map(|line| line.split([' ', ',']).find_map(|field| field.parse().ok()))
        .collect()
}

pub fn read(path: &Path) -> Vec<Board> {
    let boards: Vec<Board> =
        read_grids(path).iter().filter_map(|grid| grid.cells().try_into().ok()).collect();
    assert!(!boards.is_empty(), "{} holds no 9x9 board", path.display());
    boards
}

/// Random twins of boards drawn evenly from `boards`, in random order, so that nothing is learnt.
pub fn sample(boards: &[Board], count: usize) -> Vec<Board> {
    let rng = &mut rng();
    let mut twins: Vec<Board> =
        (0..count).map(|nth| twin(&boards[nth * boards.len() / count], rng)).collect();
    rng.shuffle(&mut twins);
    twins
}

pub fn twin(board: &Board, rng: &mut Rng) -> Board {
    let mut order = || {
        let mut thirds = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        rng.shuffle(&mut thirds);
        thirds.iter_mut().for_each(|third| rng.shuffle(third));
        thirds
    };
    let (rows, columns) = (order(), order());
    let mut labels = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    rng.shuffle(&mut labels[1..]);
    let (row_step, column_step) = if rng.bool() { (9, 1) } else { (1, 9) };
    std::array::from_fn(|at| {
        let source =
            rows.as_flattened()[at / 9] * row_step + columns.as_flattened()[at % 9] * column_step;
        labels[usize::from(board[source])]
    })
}

/// Valid boards filled 30% to 100%, each with a solution. No method can stop early on them.
pub fn made() -> impl Iterator<Item = (Board, Board)> {
    let mut rng = rng();
    let full: Vec<Board> = (0..256).map(|_| full_board(&mut rng)).collect();
    std::iter::repeat_with(move || {
        let solution = twin(&full[rng.usize(..full.len())], &mut rng);
        let filled = rng.u8(30..=100);
        (solution.map(|digit| if rng.u8(..100) < filled { digit } else { 0 }), solution)
    })
}

fn full_board(rng: &mut Rng) -> Board {
    loop {
        let mut board = [0; 81];
        for digit in 1..=9 {
            board[rng.usize(..81)] = digit;
        }
        if let Some(solution) = puzzle(&board).judge(Require::Solvable).solutions.first() {
            return solution.cells().try_into().expect("a solution has 81 cells");
        }
    }
}

pub fn print(count: usize, csv: bool) {
    let mut out = BufWriter::new(std::io::stdout().lock());
    let header = if csv { writeln!(out, "puzzle,solution") } else { Ok(()) };
    let rows = made().take(count).try_for_each(|(board, solution)| match csv {
        true => writeln!(out, "{},{}", grid(&board), grid(&solution)),
        false => writeln!(out, "{}", grid(&board)),
    });
    header.and(rows).and(out.flush()).expect("standard output takes the boards");
}
