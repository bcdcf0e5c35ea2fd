use std::fmt;
use std::str::FromStr;

use crate::Error;

/// A place on a board. The fields count from 0, and the printed name from 1.
///
/// ```
/// assert_eq!(validoku::Cell::new(3, 6).to_string(), "r4c7");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub column: usize,
}

impl Cell {
    /// The cell at `row` and `column`, both counted from 0.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// A helper cell, counted from 0: one off the board, which only constraints speak of. It holds
    /// one of the board's digits, and is no part of a solution. It prints as `h1`.
    pub const fn helper(number: usize) -> Self {
        Self { row: usize::MAX, column: number }
    }

    pub(crate) fn helper_number(self) -> Option<usize> {
        (self.row == usize::MAX).then_some(self.column)
    }

    #[cfg(feature = "serde")]
    pub(crate) fn helper_named(name: &str) -> Option<Self> {
        name.strip_prefix(['h', 'H']).and_then(from_one).map(Self::helper)
    }

    /// The cell at `index` of a board that is laid out row by row.
    ///
    /// # Panics
    ///
    /// If `side` is 0.
    pub const fn from_index(index: usize, side: usize) -> Self {
        Self::new(index / side, index % side)
    }

    /// Where the cell stands when a board is laid out row by row, or `None` if it is off the board.
    pub const fn index(self, side: usize) -> Option<usize> {
        if self.row < side && self.column < side {
            Some(self.row * side + self.column)
        } else {
            None
        }
    }
}

/// A number that counts from 1, as one that counts from 0.
fn from_one(number: &str) -> Option<usize> {
    if !number.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    number.parse::<usize>().ok()?.checked_sub(1)
}

/// Reads the printed name of a cell on a board, in either case.
impl FromStr for Cell {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let cell = || {
            let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
            Some(Self::new(from_one(row)?, from_one(column)?))
        };
        cell().ok_or_else(|| Error::CellName(name.into()))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(number) = self.helper_number() {
            return write!(f, "h{}", number.saturating_add(1));
        }
        write!(f, "r{}c{}", self.row.saturating_add(1), self.column.saturating_add(1))
    }
}
