//! Sums and houses that no rule states, but that follow from the rules and shorten the search.

mod areas;
mod differences;
mod extremes;

use super::lowering::{Lowering, Sum, Total};
use super::premises::Premises;
use crate::Rules;

/// A sum over more cells seldom prunes, unless it is far from their average.
const SHORT: usize = 6;

/// The digits of some cells, each times a weight that is not 0, sum to `total`.
#[derive(Clone)]
struct Equation {
    /// Each cell once, ascending.
    terms: Vec<(usize, i64)>,
    total: i64,
    premises: Premises,
}

impl Equation {
    /// In one form, from whichever side it was found.
    fn new(terms: impl Iterator<Item = (usize, i64)>, mut total: i64, premises: Premises) -> Self {
        let mut terms = Sum::weighted(terms).terms;
        terms.retain(|&(_, weight)| weight != 0);
        if terms.first().is_some_and(|&(_, weight)| weight < 0) {
            total = -total;
            for (_, weight) in &mut terms {
                *weight = -*weight;
            }
        }
        Self { terms, total, premises }
    }

    fn of_total(Total { cells, total }: &Total, premises: Premises) -> Self {
        Self { terms: cells.iter().map(|&cell| (cell, 1)).collect(), total: *total, premises }
    }
}

impl Lowering {
    /// Adds the telling sums that the sums so far imply.
    pub(crate) fn add_implied_sums(&mut self, rules: &Rules) {
        let mut implied = self.balances(rules);
        let extremes = self.extremes();
        implied.extend(self.differences(&extremes));
        implied.extend(extremes);
        implied.sort_by(|one, other| (&one.terms, one.total).cmp(&(&other.terms, other.total)));
        implied.dedup_by(|one, other| (&one.terms, one.total) == (&other.terms, other.total));
        for Equation { terms, total, premises } in implied {
            self.premises = premises;
            if terms.iter().all(|&(_, weight)| weight == 1) {
                let total = Total { cells: terms.iter().map(|&(cell, _)| cell).collect(), total };
                if self.totals.iter().all(|(known, _)| *known != total) {
                    self.totals.push((total, premises));
                }
            } else {
                self.linear(terms.into_iter(), total..=total);
            }
        }
    }

    /// The sum of every digit.
    fn house_total(&self) -> i64 {
        (self.side * (self.side + 1) / 2) as i64
    }
}

/// The rows of a line of windows hold each digit once more than those windows do. So the cells
/// between the windows are a house too, and likewise for the columns and for what is then left.
pub(super) fn hidden_windows(side: usize) -> impl Iterator<Item = Vec<usize>> {
    let width = side.isqrt();
    let group =
        move |line: usize| if line.is_multiple_of(width + 1) { 0 } else { 1 + line / (width + 1) };
    let between = (0..side).filter(move |nth| nth / width == 0 || nth % width == 0);
    between.map(move |nth| {
        let is_in = |cell: &usize| group(cell / side) * width + group(cell % side) == nth;
        (0..side * side).filter(is_in).collect()
    })
}
