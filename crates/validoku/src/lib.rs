//! Checks Sudoku boards.

mod cell;
mod error;
mod grid;

pub use cell::Cell;
pub use error::Error;
pub use grid::Grid;
