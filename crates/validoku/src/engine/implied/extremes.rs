//! Sums that are all high, or all low, compete for the digits of the houses that they share.
//! Together they can be nearer to their bound than any of them is alone.

use super::Equation;
use crate::engine::lowering::{Lowering, Total};
use crate::engine::premises::Premises;

/// No more sums than this are tried together, which bounds the work.
const MOST_SUMS: usize = 16;

/// Joint sums are long and slow, so only the tightest are kept.
const MOST_KEPT: usize = 3;

impl Lowering {
    pub(super) fn extremes(&self) -> Vec<Equation> {
        let mut joint = Vec::new();
        for is_high in [false, true] {
            let mut sums = Vec::new();
            for sum @ (Total { cells, total }, _) in &self.totals {
                let leans = (2 * total > (cells.len() * (self.side + 1)) as i64) == is_high;
                if leans && cells.len() > 2 && sums.len() < MOST_SUMS && !self.all_differ(cells) {
                    sums.push(sum);
                }
            }
            for first in 0..sums.len() {
                joint.extend(self.tightest(&sums, first, is_high));
            }
        }
        joint.sort_by_key(|(slack, _)| *slack);
        joint.dedup_by(|one, other| one.1.terms == other.1.terms);
        joint.into_iter().take(MOST_KEPT).map(|(_, equation)| equation).collect()
    }

    /// Adds sums to the `first`, each time the one that leaves the least slack. Returns the step
    /// with the least slack of all, if that is under one for every two cells.
    fn tightest(
        &self,
        sums: &[&(Total, Premises)],
        first: usize,
        is_high: bool,
    ) -> Option<(i64, Equation)> {
        let (mut joint, mut premises) = sums[first].clone();
        let (mut best, mut least) = (None, i64::MAX);
        loop {
            let mut next: Option<(i64, Total, Premises)> = None;
            for (Total { cells, total }, own) in sums {
                if cells.iter().any(|cell| joint.cells.contains(cell)) {
                    continue;
                }
                let both =
                    Total { cells: [&joint.cells[..], cells].concat(), total: joint.total + total };
                let slack = self.slack(&both, is_high);
                if next.as_ref().is_none_or(|next| slack < next.0) {
                    next = Some((slack, both, *own));
                }
            }
            let Some((slack, both, own)) = next else { return best };
            (joint, premises) = (both, premises | own);
            if slack < least && 2 * slack < joint.cells.len() as i64 {
                let terms = joint.cells.iter().map(|&cell| (cell, 1));
                (best, least) = (Some((slack, Equation::new(terms, joint.total, premises))), slack);
            }
        }
    }

    /// How far a total lies from the least or the most that its cells can sum to, as far as the
    /// rows, or the columns, or the boxes show.
    fn slack(&self, Total { cells, total }: &Total, is_high: bool) -> i64 {
        let mut is_in = vec![false; self.allowed.len()];
        for &cell in cells {
            is_in[cell] = true;
        }
        let mut least = 0;
        for kind in self.houses.chunks(self.side).take(3) {
            let held = kind.iter().map(|house| house.iter().filter(|&&cell| is_in[cell]).count());
            least = least.max(held.map(|held| held * (held + 1) / 2).sum());
        }
        let mirrored = (cells.len() * (self.side + 1)) as i64 - total;
        (if is_high { mirrored } else { *total }) - least as i64
    }
}
