//! The ways to write a rule of one's own.

use super::{Constraint, ConstraintKind};
use crate::Cell;

/// What a rule of one's own asks of its cells. [`Constraint::own`] joins the two.
///
/// ```
/// use validoku::{Cell, Constraint, Mechanism, Puzzle, Rules, Target, Variant};
///
/// let sum = Mechanism::Sum { weights: vec![2, -1], target: Target::at_least(3) };
/// let mut variant = Variant::default();
/// variant.constraints.push(Constraint::own(sum, [Cell::new(0, 0), Cell::new(0, 1)]).with_name("lever"));
///
/// let puzzle = Puzzle::new("23.. .... .... ....".parse()?, Rules::new(4, &variant)?)?;
/// assert_eq!(puzzle.violations()[0].message, "the lever at r1c1 sums to 1, not 3 or more");
/// # Ok::<(), validoku::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Mechanism {
    /// Two cells hold one of the `pairs`, the earlier cell its first digit.
    Table {
        /// The pairs that are allowed.
        pairs: Vec<[u8; 2]>,
        /// Whether that holds for any two of the cells, and not only for neighbours in the list.
        all_pairs: bool,
    },
    /// The digits, in order, match a regular expression as a whole. Digits above 9 are letters,
    /// from `A`.
    ///
    /// It has `.`, `[1-3]`, `[^5]`, `( )`, `|`, `*`, `+`, `?`, `{n}`, `{n,}` and `{n,m}`, and
    /// ignores spaces.
    Pattern(String),
    /// The digits, in order, can lead from one of the `starts` to one of the `accepts`.
    Machine {
        /// States are numbers from 0.
        starts: Vec<u16>,
        /// The states that it may end in.
        accepts: Vec<u16>,
        /// Each is a state, some digits, and a state that any of them may lead to from there.
        moves: Vec<(u16, Vec<u8>, u16)>,
    },
    /// The digits, each times its weight, sum to the `target`.
    Sum {
        /// One for each cell, or none if all are 1.
        weights: Vec<i32>,
        /// What the sum must be.
        target: Target,
    },
    /// The number of cells that hold one of the `digits` is the `target`.
    Count {
        /// The digits that count.
        digits: Vec<u8>,
        /// How many of the cells hold one.
        target: Target,
    },
    /// The number of different digits is this.
    Different(Target),
    /// At least one of these holds. It has no cells of its own.
    Any(Vec<Constraint>),
    /// Each of these holds. It has no cells of its own.
    All(Vec<Constraint>),
}

/// What a sum or a count must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Target {
    /// From the first number to the second. `None` leaves that end open.
    Between(Option<i64>, Option<i64>),
    /// The digit in this cell.
    Digit(Cell),
}

impl Target {
    /// This number alone.
    pub const fn exactly(number: i64) -> Self {
        Self::Between(Some(number), Some(number))
    }

    /// This number or a higher one.
    pub const fn at_least(number: i64) -> Self {
        Self::Between(Some(number), None)
    }

    /// This number or a lower one.
    pub const fn at_most(number: i64) -> Self {
        Self::Between(None, Some(number))
    }
}

impl Mechanism {
    pub(super) fn kind(&self) -> ConstraintKind {
        match self {
            Self::Table { .. } => ConstraintKind::Table,
            Self::Pattern(_) => ConstraintKind::Pattern,
            Self::Machine { .. } => ConstraintKind::Machine,
            Self::Sum { .. } => ConstraintKind::Sum,
            Self::Count { .. } => ConstraintKind::Count,
            Self::Different(_) => ConstraintKind::Different,
            Self::Any(_) => ConstraintKind::Any,
            Self::All(_) => ConstraintKind::All,
        }
    }

    pub(crate) fn target(&self) -> Option<Target> {
        match *self {
            Self::Sum { target, .. } | Self::Count { target, .. } | Self::Different(target) => {
                Some(target)
            }
            _ => None,
        }
    }

    pub(crate) fn nested(&self) -> &[Constraint] {
        match self {
            Self::Any(nested) | Self::All(nested) => nested,
            _ => &[],
        }
    }
}
