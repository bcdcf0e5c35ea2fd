//! A long sum that shares most cells with another sum, or with a house, leaves a short one when
//! that is taken away.

use super::{Equation, SHORT};
use crate::engine::lowering::{Lowering, Total};

/// No more long sums than this are compared, which bounds the work.
const MOST_SUMS: usize = 32;

impl Lowering {
    /// `derived` are sums to shorten besides those of the rules.
    pub(super) fn differences(&self, derived: &[Equation]) -> Vec<Equation> {
        let mut long = self.long_equations();
        long.extend_from_slice(derived);
        let count = long.len();
        if count == 0 {
            return long;
        }
        for (house, &premises) in self.houses.iter().zip(&self.house_premises) {
            let total = Total { cells: house.clone(), total: self.house_total() };
            long.push(Equation::of_total(&total, premises));
        }
        let mut shorter = Vec::new();
        for nth in 0..count {
            let mut equation = long[nth].clone();
            while let Some(difference) = self.shorten(&equation, &long, nth) {
                equation = difference;
            }
            // One that is barely shorter only doubles the work.
            if 5 * equation.terms.len() <= 4 * long[nth].terms.len() {
                // What is left says the same, and is of more use to the sums after it.
                long[nth] = equation.clone();
                shorter.push(equation);
            }
        }
        shorter
    }

    /// The longest first.
    fn long_equations(&self) -> Vec<Equation> {
        let mut equations = Vec::new();
        for (total, premises) in &self.totals {
            if total.cells.len() > SHORT && !self.all_differ(&total.cells) {
                equations.push(Equation::of_total(total, *premises));
            }
        }
        for (sums, premises) in &self.equal_sums {
            if let [one, other] = &sums[..]
                && (one.spread, other.spread) == (0, 0)
                && one.terms.len() + other.terms.len() > SHORT
            {
                let negated = other.terms.iter().map(|&(cell, weight)| (cell, -weight));
                let terms = one.terms.iter().copied().chain(negated);
                equations.push(Equation::new(terms, other.constant - one.constant, *premises));
            }
        }
        equations.sort_by_key(|equation| std::cmp::Reverse(equation.terms.len()));
        equations.truncate(MOST_SUMS);
        equations
    }

    /// The shortest that it becomes by adding or taking away one of the `others`, but for its
    /// `own`.
    fn shorten(&self, equation: &Equation, others: &[Equation], own: usize) -> Option<Equation> {
        let mut weights = vec![0; self.allowed.len()];
        for &(cell, weight) in &equation.terms {
            weights[cell] = weight;
        }
        let (mut best, mut most_saved) = (None, 0);
        for (nth, other) in others.iter().enumerate() {
            for sign in [1, -1] {
                let mut saved = 0;
                for &(cell, weight) in &other.terms {
                    saved +=
                        i32::from(weights[cell] == -sign * weight) - i32::from(weights[cell] == 0);
                }
                if saved > most_saved && nth != own {
                    (best, most_saved) = (Some((other, sign)), saved);
                }
            }
        }
        let (other, sign) = best?;
        let added = other.terms.iter().map(|&(cell, weight)| (cell, sign * weight));
        let (terms, total) =
            (equation.terms.iter().copied().chain(added), equation.total + sign * other.total);
        Some(Equation::new(terms, total, equation.premises | other.premises))
    }
}
