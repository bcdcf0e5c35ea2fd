//! What each [`Mechanism`] means.

mod logic;
mod machine;
mod numbers;
mod pattern;

pub(super) use logic::tie;

use super::kinds::Parts;
use super::pairwise::Pairwise;
use super::spec::Spec;
use super::{Mechanism, Part};
use crate::digit_set::DigitSet;

/// A table between all pairs of more cells would take long to set up.
const MOST_PAIRED: usize = 128;

pub(crate) fn define(spec: &mut Spec) -> Parts {
    match spec.mechanism()? {
        Mechanism::Table { pairs, all_pairs } => table(spec, pairs, *all_pairs),
        Mechanism::Pattern(pattern) => {
            let demand = format!("the pattern {pattern}");
            machine::along(spec, demand, |spec| pattern::compile(pattern, spec))
        }
        Mechanism::Machine { starts, accepts, moves } => {
            let demand = "digits that its machine accepts".into();
            machine::along(spec, demand, |spec| machine::listed(starts, accepts, moves, spec))
        }
        Mechanism::Sum { weights, target } => numbers::sum(spec, weights, *target),
        Mechanism::Count { digits, target } => numbers::count(spec, digits, *target),
        Mechanism::Different(target) => numbers::different(spec, *target),
        Mechanism::Any(nested) => logic::any(spec, nested),
        Mechanism::All(nested) => logic::all(spec, nested),
    }
}

fn table(spec: &mut Spec, pairs: &[[u8; 2]], all_pairs: bool) -> Parts {
    let cells = if all_pairs { spec.path(2..=MOST_PAIRED)? } else { spec.path(2..)? };
    spec.digit_set(pairs.as_flattened())?;
    let mut partners = vec![DigitSet::EMPTY; spec.side + 1];
    for &[first, second] in pairs {
        partners[usize::from(first)] |= DigitSet::of(second);
    }
    let mut places = Vec::new();
    for later in 1..cells.len() {
        let earliest = if all_pairs { 0 } else { later - 1 };
        places.extend((earliest..later).map(|earlier| (earlier, later)));
    }
    spec.setting.spend(16 * places.len())?;
    let allows = |one: u8, other: u8| partners[usize::from(one)].contains(other);
    Ok(Part::only(cells, Pairwise::new(spec.side, places, "a pair of its table", allows)))
}
