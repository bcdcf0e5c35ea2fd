//! Writes the rules that other programs have and we have no kind for, with our mechanisms.

mod machine;
mod rules;

use std::ops::RangeInclusive;

pub(crate) use rules::{all_equal, contains, equal_sums, join_diagonals, look_and_say, quadruple};
use validoku::{Cell, Constraint, Mechanism, Target};

use crate::Error;

/// A short text can ask for very large rules. This bounds the time and the memory that they take
/// before `Rules::new` sees them, in steps of about one move of a machine.
const MOST_WORK: usize = 8_000_000;
const WORK_PER_CELL: usize = 64;
const LONGEST_LIST: usize = 4_096;
const LONGEST_NAME: usize = 80;

/// Rows down, and columns to the right.
pub(crate) type Step = (isize, isize);
pub(crate) const SIDEWAYS: [Step; 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

/// Builds rules for a board of one side.
pub(crate) struct Builder {
    pub(crate) side: usize,
    work: std::cell::Cell<usize>,
}

impl Builder {
    pub(crate) fn new(side: usize) -> Self {
        Self { side, work: 0.into() }
    }

    pub(crate) fn spend(&self, work: usize) -> Result<(), Error> {
        self.work.update(|spent| spent.saturating_add(work));
        if self.work.get() > MOST_WORK {
            return Err(Error::limit("the rules are too large"));
        }
        Ok(())
    }

    /// Pays for a list of so many cells.
    pub(crate) fn admit(&self, cells: usize) -> Result<(), Error> {
        if cells > LONGEST_LIST {
            return Err(Error::limit(format!("a rule may list at most {LONGEST_LIST} cells")));
        }
        self.spend(WORK_PER_CELL * cells.max(1))
    }

    /// Pays for a copy of `mechanism`, and puts that on `cells`.
    pub(crate) fn own(&self, mechanism: &Mechanism, cells: &[Cell]) -> Result<Constraint, Error> {
        let size = match mechanism {
            Mechanism::Table { pairs, .. } => pairs.len(),
            Mechanism::Machine { moves, accepts, starts } => {
                2 * moves.len() + accepts.len() + starts.len()
            }
            Mechanism::Pattern(pattern) => pattern.len(),
            _ => 0,
        };
        self.spend(size + cells.len())?;
        Ok(Constraint::own(mechanism.clone(), cells.iter().copied()))
    }

    pub(crate) fn digits(&self) -> RangeInclusive<u8> {
        1..=self.side as u8
    }

    /// The pairs that pass `test`: for neighbours in a list, or for `all_pairs` of it.
    pub(crate) fn table(&self, all_pairs: bool, test: impl Fn(u8, u8) -> bool) -> Mechanism {
        let mut pairs = Vec::new();
        for one in self.digits() {
            pairs.extend(self.digits().filter(|&other| test(one, other)).map(|other| [one, other]));
        }
        Mechanism::Table { pairs, all_pairs }
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.side * self.side).map(|index| Cell::from_index(index, self.side))
    }

    pub(crate) fn step(&self, from: Cell, (rows, columns): Step) -> Option<Cell> {
        let row = from.row.checked_add_signed(rows)?;
        let cell = Cell::new(row, from.column.checked_add_signed(columns)?);
        cell.index(self.side).map(|_| cell)
    }

    /// The cells from `start`, which is on the board, to its border.
    pub(crate) fn ray(&self, start: Cell, step: Step) -> Vec<Cell> {
        std::iter::successors(Some(start), |&cell| self.step(cell, step)).collect()
    }

    /// Each two cells that are side by side, in reading order.
    pub(crate) fn edges(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.cells().flat_map(move |cell| {
            [(0, 1), (1, 0)].into_iter().filter_map(move |to| Some([cell, self.step(cell, to)?]))
        })
    }
}

pub(crate) fn all(rules: Vec<Constraint>) -> Constraint {
    match <[Constraint; 1]>::try_from(rules) {
        Ok([only]) => only,
        Err(rules) => Constraint::own(Mechanism::All(rules), []),
    }
}

pub(crate) fn any(rules: Vec<Constraint>) -> Constraint {
    Constraint::own(Mechanism::Any(rules), [])
}

pub(crate) fn count(cells: &[Cell], digits: Vec<u8>, target: Target) -> Constraint {
    Constraint::own(Mechanism::Count { digits, target }, cells.iter().copied())
}

/// Without `weights`, each is 1.
pub(crate) fn sum(cells: &[Cell], weights: Vec<i32>, total: i64) -> Constraint {
    let target = Target::exactly(total);
    Constraint::own(Mechanism::Sum { weights, target }, cells.iter().copied())
}

/// In reading order, each once.
pub(crate) fn set_of(cells: &[Cell]) -> Vec<Cell> {
    let mut set = cells.to_vec();
    set.sort_unstable();
    set.dedup();
    set
}

/// A setter's name for a rule, made fit for a message.
pub(crate) fn fit_name(name: &str) -> Option<String> {
    let name: String = name.trim().chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect();
    (!name.is_empty()).then_some(name)
}
