//! Rules over several variables, each with its way to narrow them.

mod any;
mod band;
mod claims;
mod counts;
mod diagram;
mod distinct_total;
mod ends;
mod equal_sums;
mod expression;
mod leftovers;
mod one_of;
mod pill;
mod required;
mod skyline;
mod spans;
mod spread;
mod subsets;
mod sums_in_lanes;
mod swept;

use std::panic::{RefUnwindSafe, UnwindSafe};

pub(crate) use any::{Any, Branch};
pub(super) use band::Band;
pub(super) use claims::Claims;
pub(crate) use counts::{AtMost, Variety};
pub(crate) use diagram::{Diagram, Machine, Walk};
pub(super) use distinct_total::DistinctTotal;
pub(crate) use ends::Ends;
pub(super) use equal_sums::EqualSums;
pub(super) use leftovers::Leftovers;
pub(super) use one_of::{OneOf, combinations};
pub(crate) use pill::Pill;
pub(crate) use required::Required;
pub(crate) use skyline::Skyline;
pub(crate) use spans::{Span, Spans};
pub(crate) use spread::Spread;
pub(super) use subsets::Subsets;
pub(super) use swept::Swept;

use super::domains::{Domains, Outcome};
use super::nogoods::Literal;
use crate::digit_set::DigitSet;

/// A propagator narrowed a variable to `kept`, and left `hint` to say how. Of the values that this
/// took, those `lost` are to be explained.
#[derive(Clone, Copy)]
pub(crate) struct Inference {
    pub(super) variable: usize,
    pub(super) kept: DigitSet,
    pub(super) lost: DigitSet,
    pub(super) hint: u16,
}

pub(crate) trait Propagator: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// A change to any of these wakes it.
    fn variables(&self) -> &[usize];

    /// Removes values that no solution has, and charges the domains for the work. If every variable
    /// is settled and the rule is broken, it must clash.
    fn propagate(&self, domains: &mut Domains) -> Outcome;

    /// Lists losses that are enough for an inference, given the `sets` just before it. The fewer
    /// they are, the more the search learns.
    fn explain(&self, _: Inference, sets: &[DigitSet], causes: &mut Vec<Literal>) {
        causes.extend(
            self.variables().iter().map(|&variable| Literal::new(variable, !sets[variable])),
        );
    }

    /// The work of an explanation, if that is much more than to look at its variables.
    fn explanation_work(&self) -> u64 {
        0
    }

    /// Whether [`Self::explain`] ignores the sets for this hint, and so can be asked at any time.
    fn explains_later(&self, _hint: u16) -> bool {
        false
    }

    /// Its form for lanes. That may remove less, but must also refuse a full board that breaks the
    /// rule.
    fn swept(&self) -> Swept<'_> {
        Swept::Not
    }

    /// About what it took to build, if that is much more than for its variables.
    fn size(&self) -> u64 {
        0
    }

    /// Whether only a new lowest or highest value need wake it.
    fn reads_only_bounds(&self) -> bool {
        false
    }
}
