//! Rules beyond units: cages, lines, dots and the like.
//!
//! A [`Constraint`] is plain data. Its kind's function in [`kinds`] checks it against a board and
//! splits it into [`Part`]s, each with a meaning: a definition, a lowering and a message.

mod bound;
mod kind;
mod kinds;
mod mechanism;
mod own;
mod pairwise;
mod part;
mod spec;
mod ties;
mod violation;

use std::fmt;
use std::sync::Arc;

pub(crate) use bound::Constraints;
pub use kind::ConstraintKind;
pub use mechanism::{Mechanism, Target};
pub(crate) use part::Part;
pub use violation::Violation;
pub(crate) use violation::{FREE_STEPS, first_broken, violations};

use crate::Cell;

/// A rule of a [`Variant`](crate::Variant) that is no unit, such as a killer cage.
///
/// Each [`ConstraintKind`] says which fields it uses. [`Rules::new`](crate::Rules::new) refuses a
/// constraint that lacks one of those, or fills another. A rule of [one's own](Self::own) has only
/// its cells and a [`Mechanism`], which may nest others.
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
    /// What messages call it, in place of its kind.
    pub name: Option<String>,
    pub(crate) mechanism: Option<Arc<Mechanism>>,
}

impl Constraint {
    /// A constraint with nothing but cells.
    pub fn new(kind: ConstraintKind, cells: impl IntoIterator<Item = Cell>) -> Self {
        let cells = cells.into_iter().collect();
        Self {
            kind,
            cells,
            equals: Vec::new(),
            value: None,
            digits: Vec::new(),
            name: None,
            mechanism: None,
        }
    }

    /// A rule of one's own. [`Mechanism::Any`] and [`Mechanism::All`] take no cells.
    pub fn own(mechanism: Mechanism, cells: impl IntoIterator<Item = Cell>) -> Self {
        let kind = mechanism.kind();
        Self { mechanism: Some(Arc::new(mechanism)), ..Self::new(kind, cells) }
    }

    /// What a rule of one's own asks.
    pub fn mechanism(&self) -> Option<&Mechanism> {
        self.mechanism.as_deref()
    }

    /// The cells of the board that it lists, also in the rules that it nests, in that order.
    pub fn listed_cells(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        self.visit(&mut |one| {
            cells.extend(one.own_cells().filter(|cell| cell.helper_number().is_none()))
        });
        cells
    }

    fn own_cells(&self) -> impl Iterator<Item = Cell> {
        let target = match self.mechanism().and_then(Mechanism::target) {
            Some(Target::Digit(cell)) => Some(cell),
            _ => None,
        };
        self.cells.iter().chain(&self.equals).copied().chain(target)
    }

    /// Shows `visitor` this and each rule that it nests, at any depth.
    pub(crate) fn visit<'a>(&'a self, visitor: &mut impl FnMut(&'a Self)) {
        let mut waiting = vec![self];
        while let Some(next) = waiting.pop() {
            visitor(next);
            waiting.extend(next.mechanism().map_or(&[][..], Mechanism::nested).iter().rev());
        }
    }

    /// Such as `the cage at r1c1`.
    fn subject(&self, place: Option<Cell>) -> String {
        let noun = self.name.as_deref().unwrap_or(self.kind.noun());
        match place {
            Some(cell) => format!("the {noun} at {cell}"),
            None => format!("the {noun}"),
        }
    }

    /// Sets [`Self::name`].
    #[must_use]
    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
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
        f.write_str(&self.subject(self.listed_cells().first().copied()))
    }
}
