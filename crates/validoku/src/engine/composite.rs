//! Primitives that are made of others.

use std::ops::RangeInclusive;

use super::lowering::{Lowering, Sum};
use super::propagators::{Any, Branch, Propagator};
use crate::digit_set::DigitSet;
use crate::solve::Budget;

/// The different ones of `cells`, ascending, and for each of `cells` its place among those.
pub(crate) fn renumbered(cells: &[usize]) -> (Vec<usize>, Vec<usize>) {
    let mut own = cells.to_vec();
    own.sort_unstable();
    own.dedup();
    let places = cells.iter().map(|cell| own.partition_point(|other| other < cell)).collect();
    (own, places)
}

impl Lowering {
    /// The digits of some cells, each times a weight of either sign, sum to a number in `range`.
    pub(crate) fn linear(
        &mut self,
        terms: impl Iterator<Item = (usize, i64)>,
        range: RangeInclusive<i64>,
    ) {
        let terms = Sum::weighted(terms).terms;
        let part = |sign: i64| {
            let own = terms.iter().filter(|&&(_, weight)| weight.signum() == sign);
            Sum::weighted(own.map(|&(cell, weight)| (cell, weight.abs())))
        };
        let (added, taken, side) = (part(1), part(-1), self.side as i64);
        let [plus, minus] =
            [&added, &taken].map(|sum| sum.terms.iter().map(|term| term.1).sum::<i64>());
        let (least, most) =
            (*range.start().max(&(plus - side * minus)), *range.end().min(&(side * plus - minus)));
        if least > most {
            self.impossible();
        } else if least == most && minus == 0 && added.terms.iter().all(|&(_, weight)| weight == 1)
        {
            self.total(&added.terms.iter().map(|&(cell, _)| cell).collect::<Vec<_>>(), least);
        } else if plus + minus > 0 {
            self.equal(vec![added, Sum { constant: least, spread: most - least, ..taken }]);
        }
    }

    /// A branch for [`Self::any`]. `lower` gets `cells` under other numbers, and a lowering of
    /// those alone.
    pub(crate) fn branch(
        &self,
        cells: &[usize],
        lower: impl FnOnce(&[usize], &mut Self),
    ) -> Branch {
        let (mut own, renumbered) = renumbered(cells);
        // One that has no cell still needs a place to be impossible in.
        if own.is_empty() {
            own.push(0);
        }
        let mut lowering = Self::of_cells(self.side, own.len());
        lower(&renumbered, &mut lowering);
        let is_plain =
            lowering.is_plain() && lowering.totals.is_empty() && lowering.peers.is_empty();
        if is_plain {
            let sets = lowering.allowed.iter().map(|&(set, _)| set).collect();
            return Branch { cells: own, sets, model: None };
        }
        for later in 0..own.len() {
            for earlier in (0..later).filter(|&earlier| self.peers.differ(own[earlier], own[later]))
            {
                lowering.peers.join(&[earlier, later], self.premises);
            }
        }
        // With no stop it cannot fail.
        let model = lowering.compile(&mut Budget::new(0, None)).ok();
        let sets =
            model.as_ref().map_or(vec![DigitSet::EMPTY], |model| model.sets[..own.len()].to_vec());
        Branch { cells: own, sets, model }
    }

    /// At least one of the `branches` holds.
    pub(crate) fn any(&mut self, branches: Vec<Branch>) {
        let any = Any::new(branches);
        match any.variables().to_vec() {
            cells if cells.is_empty() => self.impossible(),
            cells => self.custom_among(&cells, any),
        }
    }
}
