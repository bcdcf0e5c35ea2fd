//! One of some branches holds. Each is a small model of its own, and is tried on a copy of its
//! cells. A digit goes if no branch that is left can use it: this is constructive disjunction.

use super::{Domains, Inference, Literal, Outcome, Propagator};
use crate::digit_set::DigitSet;
use crate::engine::domains::{Change, Clash};
use crate::engine::model::Model;
use crate::engine::nogoods::Nogoods;
use crate::engine::propagation::settle_plainly;

pub(crate) struct Branch {
    /// Each once, ascending. They are the first variables of the model.
    pub(in crate::engine) cells: Vec<usize>,
    /// The digits that it allows in each.
    pub(in crate::engine) sets: Vec<DigitSet>,
    /// `None` if it asks no more than that.
    pub(in crate::engine) model: Option<Model>,
}

pub(crate) struct Any {
    cells: Vec<usize>,
    branches: Vec<Branch>,
}

impl Any {
    pub(in crate::engine) fn new(branches: Vec<Branch>) -> Self {
        let mut cells: Vec<usize> =
            branches.iter().flat_map(|branch| &branch.cells).copied().collect();
        cells.sort_unstable();
        cells.dedup();
        Self { cells, branches }
    }

    /// Leaves in `kept`, for each variable, the digits that the live branches use and the number of
    /// those that have it. Returns how many are live.
    fn try_branches(
        &self,
        domains: &mut Domains,
        copy: &mut Domains,
        kept: &mut [(DigitSet, usize)],
    ) -> usize {
        let mut live = 0;
        for branch in &self.branches {
            domains.work += 4 + branch.cells.len() as u64;
            if branch.barred(|cell| domains.sets[cell]).is_none()
                && branch.settle(|cell| domains.sets[cell], copy).is_ok()
            {
                live += 1;
                for (&cell, &set) in branch.cells.iter().zip(&copy.sets) {
                    kept[cell] = (kept[cell].0 | set, kept[cell].1 + 1);
                }
            }
        }
        domains.work += std::mem::take(&mut copy.work);
        live
    }
}

impl Branch {
    /// The place of a cell that has none of the digits that it allows.
    fn barred(&self, set_of: impl Fn(usize) -> DigitSet) -> Option<usize> {
        self.cells.iter().zip(&self.sets).position(|(&cell, &allowed)| !set_of(cell).meets(allowed))
    }

    /// No cell is [barred](Self::barred).
    fn settle(&self, set_of: impl Fn(usize) -> DigitSet, copy: &mut Domains) -> Outcome {
        copy.sets.clear();
        copy.sets.extend(
            self.cells.iter().zip(&self.sets).map(|(&cell, &allowed)| set_of(cell) & allowed),
        );
        copy.work += 8 + 4 * self.cells.len() as u64;
        let Some(model) = &self.model else { return Ok(()) };
        copy.sets.extend_from_slice(&model.sets[self.cells.len()..]);
        if copy.sets.contains(&DigitSet::EMPTY) {
            return Err(Clash);
        }
        copy.trail.clear();
        // Its tables are seldom in the cache.
        copy.work += 256;
        settle_plainly(model, copy)
    }

    /// For each cell, losses that are enough to rule it out.
    fn refutation(&self, set_of: impl Fn(usize) -> DigitSet) -> Vec<DigitSet> {
        let (mut copy, mut blamed) =
            (Domains::new(Vec::new()), vec![DigitSet::EMPTY; self.cells.len()]);
        if let Some(place) = self.barred(&set_of) {
            blamed[place] = self.sets[place];
            return blamed;
        }
        let outcome = self.settle(&set_of, &mut copy);
        let (Some(model), Err(Clash)) = (&self.model, outcome) else {
            // It took several rounds, with other sets between them, to show.
            return self.cells.iter().map(|&cell| !set_of(cell)).collect();
        };
        if copy.sets.contains(&DigitSet::EMPTY) {
            return blamed;
        }
        blamed.resize(copy.sets.len(), DigitSet::EMPTY);
        let (mut causes, nogoods) = (Vec::new(), Nogoods::new(0));
        let mut resolve = |change: Change, lost, sets: &[DigitSet], blamed: &mut [DigitSet]| {
            change.explain(lost, model, &nogoods, sets, &mut causes);
            for cause in &causes {
                blamed[cause.variable as usize] |= cause.values;
            }
        };
        let clash = copy.clash;
        blamed[clash.variable as usize] = !clash.before;
        resolve(clash, clash.before, &copy.sets, &mut blamed);
        while let Some(change) = copy.trail.pop() {
            let variable = change.variable as usize;
            let lost = blamed[variable] & change.before & !change.kept;
            copy.sets[variable] = change.before;
            if !lost.is_empty() {
                blamed[variable] ^= lost;
                resolve(change, lost, &copy.sets, &mut blamed);
            }
        }
        blamed.iter().zip(&self.sets).map(|(&blamed, &allowed)| blamed & allowed).collect()
    }
}

impl Propagator for Any {
    fn variables(&self) -> &[usize] {
        &self.cells
    }

    fn size(&self) -> u64 {
        self.branches
            .iter()
            .map(|branch| 512 + branch.model.as_ref().map_or(0, |model| 4_096 + model.size()))
            .sum()
    }

    fn explanation_work(&self) -> u64 {
        self.size() / 4
    }

    fn propagate(&self, domains: &mut Domains) -> Outcome {
        let mut copy =
            domains.scratch.copy.take().unwrap_or_else(|| Box::new(Domains::new(Vec::new())));
        let mut kept = std::mem::take(&mut domains.scratch.tallies);
        kept.resize(domains.sets.len(), (DigitSet::EMPTY, 0));
        for &cell in &self.cells {
            kept[cell] = (DigitSet::EMPTY, 0);
        }
        let live = self.try_branches(domains, &mut copy, &mut kept);
        domains.work += 24 + 4 * self.cells.len() as u64;
        let mut outcome = Ok(());
        for &cell in &self.cells {
            // A branch without the cell allows any digit there. And it vouches only for the digits
            // that it had.
            if kept[cell].1 == live && outcome.is_ok() {
                outcome = domains.infer(cell, kept[cell].0 | !domains.sets[cell], 0);
            }
        }
        (domains.scratch.copy, domains.scratch.tallies) = (Some(copy), kept);
        outcome
    }

    /// With the lost digits in the cell, every branch fails.
    fn explain(
        &self,
        Inference { variable, lost, .. }: Inference,
        sets: &[DigitSet],
        causes: &mut Vec<Literal>,
    ) {
        let set_of = |cell: usize| if cell == variable { lost } else { sets[cell] };
        for branch in &self.branches {
            for (&cell, blamed) in branch.cells.iter().zip(branch.refutation(set_of)) {
                if cell != variable && !blamed.is_empty() {
                    causes.push(Literal::new(cell, blamed));
                }
            }
        }
    }
}
