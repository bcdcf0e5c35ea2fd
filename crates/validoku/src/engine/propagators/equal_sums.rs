//! Sums that must be equal, narrowed by the least and the most that each can be.

use super::expression::{Bound, Expression, Reach};
use super::{Domains, Inference, Literal, Outcome, Propagator, Swept};
use crate::digit_set::DigitSet;
use crate::engine::{Lowering, Sum};

pub(crate) struct EqualSums {
    pub(super) expressions: Vec<Expression>,
    /// Whether no cell is in two of them.
    pub(super) is_disjoint: bool,
    fits_lanes: bool,
    pub(in crate::engine) cells: Vec<usize>,
}

/// The hint for sums that cannot meet. Any other is twice the number of an expression, plus one if
/// the digits that its cell lost were too low.
const OUT_OF_REACH: u16 = u16::MAX;

impl EqualSums {
    pub(in crate::engine) fn new(mut sums: Vec<Sum>, lowering: &Lowering) -> Self {
        let cells: Vec<usize> =
            sums.iter().flat_map(|sum| &sum.terms).map(|&(cell, _)| cell).collect();
        // Lanes have no numbers below 0.
        let least = sums.iter().map(|sum| sum.constant).min().unwrap_or(0);
        let mut highest = 0;
        for Sum { terms, constant, spread } in &mut sums {
            *constant -= least;
            let weights: i64 = terms.iter().map(|&(_, weight)| weight).sum();
            highest = highest.max(*constant + *spread + 10 * weights);
        }
        let expressions = sums.into_iter().map(|sum| Expression::new(sum, lowering)).collect();
        let is_disjoint = Sum::of(&cells).terms.len() == cells.len();
        Self { expressions, is_disjoint, fits_lanes: highest <= u16::MAX.into(), cells }
    }
}

impl Propagator for EqualSums {
    fn swept(&self) -> Swept<'_> {
        if self.fits_lanes { Swept::EqualSums(self) } else { Swept::Not }
    }

    fn variables(&self) -> &[usize] {
        &self.cells
    }

    fn reads_only_bounds(&self) -> bool {
        true
    }

    fn propagate(&self, domains: &mut Domains) -> Outcome {
        domains.work += 24 + 10 * self.cells.len() as u64;
        let (mut least, mut most, mut known) = (i64::MIN, i64::MAX, [Reach::default(); 2]);
        for (nth, expression) in self.expressions.iter().enumerate() {
            let reach = expression.reach(&domains.sets);
            (least, most) = (least.max(reach.least), most.min(reach.most));
            if let Some(known) = known.get_mut(nth) {
                *known = reach;
            }
        }
        if least > most {
            return domains.infer(self.cells[0], DigitSet::EMPTY, OUT_OF_REACH);
        }
        // They may share cells, so a change makes the reaches stale. It also wakes this again.
        let unchanged = domains.trail.len();
        for (nth, expression) in self.expressions.iter().enumerate() {
            let reach = known.get(nth).copied().unwrap_or_else(|| expression.reach(&domains.sets));
            expression.narrow(domains, reach, least..=most, 2 * nth as u16)?;
            if domains.trail.len() > unchanged {
                break;
            }
        }
        Ok(())
    }

    /// One expression would have been above another.
    fn explain(
        &self,
        Inference { variable, lost, hint, .. }: Inference,
        sets: &[DigitSet],
        causes: &mut Vec<Literal>,
    ) {
        let own = self.expressions.get(usize::from(hint / 2));
        let others = || {
            self.expressions
                .iter()
                .filter(|&expression| !own.is_some_and(|own| std::ptr::eq(own, expression)))
        };
        let highest =
            || others().max_by_key(|expression| expression.bound(Bound::Least, None, sets));
        let lowest = || others().min_by_key(|expression| expression.bound(Bound::Most, None, sets));
        let ((high, high_fixed), (low, low_fixed)) = match hint {
            OUT_OF_REACH => ((highest(), None), (lowest(), None)),
            _ if hint % 2 == 0 => ((own, Some((variable, lost.lowest()))), (lowest(), None)),
            _ => ((highest(), None), (own, Some((variable, lost.highest())))),
        };
        let (Some(high), Some(low)) = (high, low) else { return };
        let mut slack = high.bound(Bound::Least, high_fixed, sets)
            - low.bound(Bound::Most, low_fixed, sets)
            - 1;
        if slack < 0 {
            // The expression was narrowed by its own other bound.
            return causes.extend(self.cells.iter().map(|&cell| Literal::new(cell, !sets[cell])));
        }
        high.blame(Bound::Least, high_fixed, &mut slack, sets, causes);
        low.blame(Bound::Most, low_fixed, &mut slack, sets, causes);
    }
}
