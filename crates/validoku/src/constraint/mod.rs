//! Rules beyond units: cages, lines, dots and the like.
//!
//! A [`Constraint`] is plain data. Its kind's function in [`kinds`] checks it against a board and
//! splits it into [`Part`]s, each with a meaning: a definition, a lowering and a message.

mod bound;
mod kind;
mod kinds;
mod pairwise;
mod part;
mod spec;
mod violation;

use std::fmt;

pub(crate) use bound::Constraints;
pub use kind::ConstraintKind;
pub(crate) use part::Part;
pub use violation::Violation;
pub(crate) use violation::{FREE_STEPS, first_broken, violations};

use crate::Cell;

/// A rule of a [`Variant`](crate::Variant) that is no unit, such as a killer cage.
///
/// Each [`ConstraintKind`] says which fields it uses. [`Rules::new`](crate::Rules::new) refuses a
/// constraint that lacks one of those, or fills another.
///
/// ```
/// use validoku::{Cell, Constraint, ConstraintKind, Puzzle, Rules, Variant};
///
/// let cage = Constraint::new(ConstraintKind::Cage, [Cell::new(0, 0), Cell::new(0, 1)]);
/// let mut variant = Variant::default();
/// variant.constraints.push(cage.with_value(5));
///
/// let puzzle = Puzzle::new("34.. .... .... ....".parse()?, Rules::new(4, &variant)?)?;
/// assert_eq!(puzzle.violations()[0].message, "the cage at r1c1 sums to 7, not 5");
/// # Ok::<(), validoku::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Constraint {
    /// What it asks.
    pub kind: ConstraintKind,
    /// Its cells; those of a line in their order. A rule for the whole board has none.
    pub cells: Vec<Cell>,
    /// What the cells must equal: an arrow's line, or a clone's copy.
    pub equals: Vec<Cell>,
    /// Its number, such as a sum.
    pub value: Option<u32>,
    /// The digits that it allows or requires.
    pub digits: Vec<u8>,
}

impl Constraint {
    /// A constraint with nothing but cells.
    pub fn new(kind: ConstraintKind, cells: impl IntoIterator<Item = Cell>) -> Self {
        let cells = cells.into_iter().collect();
        Self { kind, cells, equals: Vec::new(), value: None, digits: Vec::new() }
    }

    /// Sets [`Self::equals`].
    #[must_use]
    pub fn with_equals(self, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { equals: cells.into_iter().collect(), ..self }
    }

    /// Sets [`Self::value`].
    #[must_use]
    pub fn with_value(self, value: u32) -> Self {
        Self { value: Some(value), ..self }
    }

    /// Sets [`Self::digits`].
    #[must_use]
    pub fn with_digits(self, digits: impl IntoIterator<Item = u8>) -> Self {
        Self { digits: digits.into_iter().collect(), ..self }
    }
}

/// Prints as `the cage at r1c1`, or `the anti-knight rule`.
impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.kind.subject(self.cells.first().copied()))
    }
}
