use std::sync::{Arc, OnceLock};

use super::spec::{Setting, Spec};
use super::ties::ties;
use super::{Constraint, Part};
use crate::digit_set::DigitSet;
use crate::engine::{Lowering, Model, Premises};
use crate::solve::Budget;
use crate::{Error, Rules, Undecided};

/// These bound the time and memory of whatever no budget covers. A 25x25 board with a dot on every
/// edge, pencil marks in every cell and every rule for the whole board stays within them.
const MOST_CONSTRAINTS: usize = 4_096;
const MOST_CELLS: usize = 65_536;

/// The constraints of a variant, tied to a board.
#[derive(Default)]
pub(crate) struct Constraints {
    /// The parts of each constraint, in the variant's order.
    parts: Vec<Vec<Part>>,
    /// What a full board must keep besides, because of helper cells.
    ties: Vec<(usize, Part)>,
    /// For each helper cell up to the last, whether a constraint lists it.
    helpers: Vec<bool>,
    /// One list for all the ways to write the same constraints.
    pub(crate) normal: Vec<Constraint>,
    /// A bit for each kind that a constraint looked for when it was split into parts.
    consulted: u64,
    model: OnceLock<Arc<Model>>,
}

impl Constraints {
    /// `units` are the rules without any constraint.
    pub(crate) fn new(units: &Rules, constraints: &[Constraint]) -> Result<Self, Error> {
        let too_many =
            Error::TooManyConstraints { constraints: MOST_CONSTRAINTS, cells: MOST_CELLS };
        let mut listed = 0;
        for constraint in constraints {
            constraint.visit(&mut |one| listed += one.cells.len() + one.equals.len());
        }
        if constraints.len() > MOST_CONSTRAINTS || listed > MOST_CELLS {
            return Err(too_many);
        }
        let (setting, mut bound, mut cells) =
            (Setting::new(units, constraints), Self::default(), 0);
        for (position, constraint) in constraints.iter().enumerate() {
            let malformed =
                |flaw| Error::Constraint { position, name: constraint.to_string(), flaw };
            let (parts, normal) = Spec::define(&setting, constraint, 0).map_err(malformed)?;
            bound.normal.push(normal);
            cells += parts.iter().map(|part| part.cells.len()).sum::<usize>();
            if cells > MOST_CELLS {
                return Err(too_many);
            }
            bound.parts.push(parts);
        }
        for part in bound.parts.iter().flatten() {
            for helper in part.cells.iter().filter_map(|cell| cell.checked_sub(units.cell_count()))
            {
                bound.helpers.resize(bound.helpers.len().max(helper + 1), false);
                bound.helpers[helper] = true;
            }
        }
        if !bound.helpers.is_empty() {
            bound.ties = ties(bound.parts(), units.cell_count(), bound.helpers.len());
        }
        bound.consulted = setting.consulted.get();
        bound.normal.sort_unstable();
        bound.normal.dedup();
        Ok(bound)
    }

    pub(crate) fn len(&self) -> usize {
        self.parts.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    /// The ties whose cells on the board are all filled. With gaps, one would take a whole search.
    pub(crate) fn full_ties(&self, board: &[u8]) -> impl Iterator<Item = (usize, &Part)> {
        let is_full = |tie: &Part| tie.cells.iter().all(|&index| board.get(index) != Some(&0));
        self.ties
            .iter()
            .filter(move |(_, tie)| is_full(tie))
            .map(|(position, tie)| (*position, tie))
    }

    /// Every part, with the position of its constraint.
    pub(crate) fn parts(&self) -> impl Iterator<Item = (usize, &Part)> + Clone {
        let each = self.parts.iter().enumerate();
        each.flat_map(|(position, parts)| parts.iter().map(move |part| (position, part)))
    }
}

impl Rules {
    /// The units with every constraint, built on first use.
    pub(crate) fn model(&self, budget: &mut Budget) -> Result<Arc<Model>, Undecided> {
        let kept = &self.constraints().model;
        if let Some(model) = kept.get() {
            return Ok(model.clone());
        }
        let model = self.lowered_without(&[], budget)?.compile(budget)?;
        Ok(kept.get_or_init(|| Arc::new(model)).clone())
    }

    /// The units with all constraints but those at the positions `off`. A mark that is left out
    /// still exempts its cells from the rules that it did, so that fewer constraints never forbid
    /// more.
    pub(crate) fn lowered_without(
        &self,
        off: &[usize],
        budget: &mut Budget,
    ) -> Result<Lowering, Undecided> {
        let helpers = &self.constraints().helpers;
        let mut lowering = Lowering::of_units(self, helpers.len());
        for (helper, _) in helpers.iter().enumerate().filter(|&(_, &is_listed)| !is_listed) {
            lowering.allow(self.cell_count() + helper, DigitSet::of(1));
        }
        for position in (0..self.constraints().len()).filter(|position| !off.contains(position)) {
            self.lower(position, &mut lowering, budget)?;
        }
        lowering.add_implied_sums(self);
        Ok(lowering)
    }

    fn lower(
        &self,
        position: usize,
        out: &mut Lowering,
        budget: &mut Budget,
    ) -> Result<(), Undecided> {
        out.premises = Premises::of_constraint(position);
        for part in &self.constraints().parts[position] {
            budget.pass(part.cells.len())?;
            part.meaning.lower(&part.cells, out);
        }
        Ok(())
    }

    /// Whether the other rules say all that the constraint at `position` does, as far as shows with
    /// no search. In a killer they give each cage its sum.
    pub(crate) fn plainly_imply(
        &self,
        position: usize,
        budget: &mut Budget,
    ) -> Result<bool, Undecided> {
        let mut own =
            Lowering::of_cells(self.side(), self.cell_count() + self.constraints().helpers.len());
        self.lower(position, &mut own, budget)?;
        if !own.is_plain() {
            return Ok(false);
        }
        budget.charge((8 * self.cell_count().pow(2) + 1_024 * self.constraints().len()) as u64)?;
        Ok(self.lowered_without(&[position], budget)?.covers(&own))
    }

    /// Whether other constraints would have other parts without the one at `position`.
    pub(crate) fn shapes_others(&self, position: usize) -> bool {
        self.constraints().consulted >> self.variant().constraints[position].kind as u32 & 1 != 0
    }
}
