//! The cases of each task. They are made from fixed seeds, so that a grade repeats.

mod finished;
mod malformed;
mod moves;
mod partial;
mod puzzles;
pub(crate) mod units;

use std::fmt;
use std::sync::LazyLock;

use fastrand::Rng;
pub(crate) use malformed::malformed;
use validoku::reference::solve_by_backtracking;
use validoku::{Cell, Conflict, Grid, Puzzle};

use crate::task::Case;

pub(crate) static PARTIAL: LazyLock<Suite> = LazyLock::new(partial::suite);
pub(crate) static FINISHED: LazyLock<Suite> = LazyLock::new(finished::suite);
pub(crate) static MOVES: LazyLock<Suite> = LazyLock::new(moves::suite);
pub(crate) static PUZZLES: LazyLock<Suite> = LazyLock::new(puzzles::suite);

pub(crate) struct Suite {
    /// The simplest first, so that the first failure is already small.
    pub cases: Vec<Case>,
    /// A few easy cases, which show whether a function is meant for this task, and how to call it.
    pub probes: Vec<Case>,
}

/// A well-formed 9x9 board, row by row, with 0 for empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Board(pub [u8; 81]);

/// What a function is given. Unlike a [`Board`], it can be null or ragged.
pub(crate) type Input = Option<Vec<Option<Vec<i8>>>>;

impl Board {
    pub(crate) const EMPTY: Self = Self([0; 81]);

    pub(crate) fn with(mut self, cells: &[usize], digit: u8) -> Self {
        for &cell in cells {
            self.0[cell] = digit;
        }
        self
    }

    pub(crate) fn clues(&self) -> Vec<usize> {
        (0..81).filter(|&cell| self.0[cell] != 0).collect()
    }

    pub(crate) fn rows(&self) -> [[u8; 9]; 9] {
        std::array::from_fn(|row| self.0.as_chunks().0[row])
    }

    pub(crate) fn is_valid(&self) -> bool {
        validoku::is_valid(&self.rows())
    }

    pub(crate) fn is_full(&self) -> bool {
        !self.0.contains(&0)
    }

    /// Whether it has each digit of `givens` in its place.
    pub(crate) fn keeps(&self, givens: &Self) -> bool {
        self.0.iter().zip(givens.0).all(|(&digit, given)| given == 0 || given == digit)
    }

    pub(crate) fn conflicts(&self) -> Vec<Conflict> {
        let puzzle = Grid::from_cells(&self.0).and_then(Puzzle::standard);
        puzzle.expect("a board is a sound 9x9").conflicts()
    }

    pub(crate) fn input(&self) -> Input {
        Some(self.rows().map(|row| Some(row.map(u8::cast_signed).to_vec())).to_vec())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = self.0.map(|digit| if digit == 0 { '.' } else { char::from(b'0' + digit) });
        f.write_str(&String::from_iter(symbols))
    }
}

pub(crate) fn cell(index: usize) -> Cell {
    Cell::from_index(index, 9)
}

/// The boxes on the diagonal share no unit, so any filling of them is a start.
fn solution(rng: &mut Rng) -> Board {
    let mut rows = [[0; 9]; 9];
    for corner in [0, 3, 6] {
        let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        rng.shuffle(&mut digits);
        for (nth, digit) in digits.into_iter().enumerate() {
            rows[corner + nth / 3][corner + nth % 3] = digit;
        }
    }
    let rows = solve_by_backtracking(&rows, 1)[0];
    Board(std::array::from_fn(|cell| rows[cell / 9][cell % 9]))
}

fn pick(below: u8, rng: &mut Rng) -> usize {
    rng.u8(..below).into()
}

fn thin(solution: Board, clues: usize, rng: &mut Rng) -> Board {
    solution.with(&rng.choose_multiple(0..81, 81 - clues), 0)
}

/// Moves 1 around a square inside a box, so that every unit still sums to 45.
fn with_sums_kept(mut solution: Board, rng: &mut Rng) -> Board {
    let corner = pick(3, rng) * 27 + pick(3, rng) * 3;
    for (offset, step) in [(0, 1), (1, -1), (9, -1), (10, 1)] {
        let digit = &mut solution.0[corner + offset];
        // At the ends of the range a sum changes after all, which is one more invalid board.
        *digit = digit.saturating_add_signed(step).clamp(1, 9);
    }
    solution
}

/// Swaps two neighbours in a box, which breaks only their rows or only their columns.
fn swapped(mut solution: Board, step: usize, corner: usize) -> Board {
    solution.0.swap(corner, corner + step);
    solution
}

/// Swaps two rows of different bands, which can break only boxes.
fn with_lines_swapped(mut solution: Board, first: usize) -> Board {
    solution.0.as_chunks_mut::<9>().0.swap(first, first + 3);
    solution
}

/// Two clues that repeat a digit: in a row, a column and a box, twice each and in nothing else.
/// No number here is 0 or above 7, so that it is in range in whichever parameter it lands.
const CLASHES: [[usize; 2]; 6] = [[11, 15], [29, 56], [42, 50], [69, 64], [52, 16], [19, 11]];
/// Two clues that share no unit.
const STRANGERS: [[usize; 2]; 4] = [[11, 42], [29, 60], [69, 22], [20, 30]];
