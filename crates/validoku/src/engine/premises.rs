//! Which clues and constraints a conclusion rests on.
//!
//! Each has a switch. What was learnt from some of them lasts for as long as those are on, and a
//! refutation names the ones that it used.

use std::ops::{BitOr, BitOrAssign};

/// A set of switches. Where there are more than 128, some share a bit. A set then names too many,
/// which is safe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Premises(u128);

impl Premises {
    /// For what follows from the units alone.
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(u128::MAX);

    pub(crate) fn of_clue(index: usize) -> Self {
        Self(1 << (127 - index % 128))
    }

    pub(crate) fn of_constraint(position: usize) -> Self {
        Self(1 << (position % 128))
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(super) fn shared_with(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Premises {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Premises {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
