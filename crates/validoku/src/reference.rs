//! The textbook methods for classic 9x9, written to be read.
//!
//! They are the oracle that the fast paths are tested against, and the benchmark's baseline. In all
//! of them 0 is an empty cell, and a value above 9 makes the board invalid.

use std::collections::HashSet;

/// Nine rows of nine cells.
pub type Board = [[u8; 9]; 9];

/// One pass over the cells, ticking off each digit in its row, its column and its box.
pub fn is_valid_by_tables(board: &Board) -> bool {
    let mut in_row = [[false; 9]; 9];
    let mut in_column = [[false; 9]; 9];
    let mut in_box = [[false; 9]; 9];
    for (r, row) in board.iter().enumerate() {
        for (c, &value) in row.iter().enumerate() {
            if value == 0 {
                continue;
            }
            if value > 9 {
                return false;
            }
            let digit = usize::from(value) - 1;
            let b = (r / 3) * 3 + c / 3;
            if in_row[r][digit] || in_column[c][digit] || in_box[b][digit] {
                return false;
            }
            in_row[r][digit] = true;
            in_column[c][digit] = true;
            in_box[b][digit] = true;
        }
    }
    true
}

/// The same pass, with a hash set for each unit. `insert` returns false for a digit seen before.
pub fn is_valid_by_sets(board: &Board) -> bool {
    let mut rows: [HashSet<u8>; 9] = Default::default();
    let mut columns: [HashSet<u8>; 9] = Default::default();
    let mut boxes: [HashSet<u8>; 9] = Default::default();
    for (r, row) in board.iter().enumerate() {
        for (c, &value) in row.iter().enumerate() {
            if value == 0 {
                continue;
            }
            let b = (r / 3) * 3 + c / 3;
            let is_new =
                rows[r].insert(value) && columns[c].insert(value) && boxes[b].insert(value);
            if value > 9 || !is_new {
                return false;
            }
        }
    }
    true
}

/// With no tables: for each filled cell, scans its row, its column and its box for the same digit.
pub fn is_valid_by_rescanning(board: &Board) -> bool {
    for (r, row) in board.iter().enumerate() {
        for (c, &value) in row.iter().enumerate() {
            if value > 9 || (value != 0 && !fits(board, r, c, value)) {
                return false;
            }
        }
    }
    true
}

/// Whether no other cell in the row, the column or the box of (`r`, `c`) holds `digit`.
fn fits(board: &Board, r: usize, c: usize, digit: u8) -> bool {
    let clashes =
        |row: usize, column: usize| board[row][column] == digit && (row, column) != (r, c);
    let (top, left) = (r / 3 * 3, c / 3 * 3);
    !(0..9).any(|i| clashes(r, i) || clashes(i, c) || clashes(top + i / 3, left + i % 3))
}

/// Up to `limit` solutions, by plain backtracking: try each digit that fits in the first empty cell.
///
/// It has no budget, and on some boards it runs for hours.
pub fn solve_by_backtracking(board: &Board, limit: usize) -> Vec<Board> {
    let mut solutions = Vec::new();
    // The search only checks the digits that it places, so the givens must be checked first.
    if is_valid_by_tables(board) {
        fill(&mut { *board }, limit, &mut solutions);
    }
    solutions
}

fn fill(board: &mut Board, limit: usize, solutions: &mut Vec<Board>) {
    if solutions.len() == limit {
        return;
    }
    let Some(index) = board.as_flattened().iter().position(|&value| value == 0) else {
        solutions.push(*board);
        return;
    };
    let (r, c) = (index / 9, index % 9);
    for digit in 1..=9 {
        if fits(board, r, c, digit) {
            board[r][c] = digit;
            fill(board, limit, solutions);
            board[r][c] = 0;
        }
    }
}
