//! One question after another about the same puzzle, with nothing learnt twice.

use std::sync::Arc;

use super::{Budget, Found, Task, backtrack};
use crate::digit_set::DigitSet;
use crate::engine::{Model, Premises, Solver};
use crate::{Grid, Rules, Undecided};

/// What has a switch: the constraint at a position, or the clue in the cell at an index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Premise {
    Constraint(usize),
    Clue(usize),
}

impl From<Premise> for Premises {
    fn from(premise: Premise) -> Self {
        match premise {
            Premise::Constraint(position) => Self::of_constraint(position),
            Premise::Clue(index) => Self::of_clue(index),
        }
    }
}

pub(crate) struct Inquiry<'a> {
    rules: &'a Rules,
    /// The clues that are on, and the constraints that are off.
    clues: Vec<u8>,
    off: Vec<usize>,
    is_traced: bool,
    /// Made when backtracking first will not do.
    solver: Option<Solver>,
}

impl<'a> Inquiry<'a> {
    pub(crate) fn new(rules: &'a Rules, clues: &[u8]) -> Self {
        Self { rules, clues: clues.to_vec(), off: Vec::new(), is_traced: false, solver: None }
    }

    /// One that knows what each conclusion rests on, at some cost.
    pub(crate) fn traced(rules: &'a Rules, clues: &[u8]) -> Self {
        Self { is_traced: true, ..Self::new(rules, clues) }
    }

    /// The same puzzle with some `premises` switched off. What was learnt without them still
    /// serves.
    pub(crate) fn without(
        &self,
        premises: &[Premise],
        budget: &mut Budget,
    ) -> Result<Self, Undecided> {
        let mut looser =
            Self { clues: self.clues.clone(), off: self.off.clone(), solver: None, ..*self };
        let mut off = Premises::NONE;
        for &premise in premises {
            off |= premise.into();
            match premise {
                Premise::Constraint(position) => looser.off.push(position),
                Premise::Clue(index) => looser.clues[index] = 0,
            }
        }
        if let Some(solver) = &self.solver
            && looser.has_constraints()
        {
            let is_same = looser.off.len() == self.off.len();
            let model = if is_same { solver.model().clone() } else { looser.model(budget)? };
            let solver = solver.without(off, model, &looser.sets());
            looser.solver = Some(looser.seeded(solver, budget)?);
        }
        Ok(looser)
    }

    /// After a search that found no solution: whether that may rest on `premise`.
    pub(crate) fn blames(&self, premise: Premise) -> bool {
        self.solver
            .as_ref()
            .and_then(Solver::refutation)
            .is_none_or(|used| used.meets(premise.into()))
    }

    pub(crate) fn is_solvable(&mut self, budget: &mut Budget) -> Result<bool, Undecided> {
        let clues = self.clues.clone();
        Ok(!self.solutions(Task::new(&clues), 1, budget)?.is_empty())
    }

    /// Up to a small `limit` of solutions. The task has every clue that is on, and may have more.
    pub(crate) fn solutions(
        &mut self,
        task: Task,
        limit: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Grid>, Undecided> {
        let mut found = Found::first(limit);
        let is_plain =
            self.rules.is_classic() || (self.solver.is_none() && !self.has_constraints());
        if is_plain && backtrack(self.rules, task, limit as u64, budget, &mut found)?.is_some() {
            return Ok(found.grids);
        }
        let mut assumed = Vec::new();
        for cell in (0..self.clues.len()).filter(|&cell| task.cells[cell] != self.clues[cell]) {
            assumed.push((cell, task.candidates(cell, DigitSet::ALL)));
        }
        found.grids.clear();
        self.solver(budget)?.find(&assumed, limit as u64, budget, &mut found)?;
        Ok(found.grids)
    }

    pub(crate) fn solver(&mut self, budget: &mut Budget) -> Result<&mut Solver, Undecided> {
        let solver = match self.solver.take() {
            Some(solver) => solver,
            None => self.new_solver(budget)?,
        };
        Ok(self.solver.insert(solver))
    }

    pub(super) fn new_solver(&self, budget: &mut Budget) -> Result<Solver, Undecided> {
        self.seeded(Solver::new(self.model(budget)?, &self.sets(), self.is_traced), budget)
    }

    /// The digits that can swap places in any solution.
    pub(crate) fn interchangeable(&self) -> DigitSet {
        let mut parts = self.rules.constraints().parts();
        let is_even =
            parts.all(|(position, part)| part.allows_relabelling() || self.off.contains(&position));
        (self.rules.all_digits() & !DigitSet::from_iter(self.clues.iter().copied())).when(is_even)
    }

    /// Spares a solver the refutation of each way to name the digits that no clue has.
    fn seeded(&self, mut solver: Solver, budget: &mut Budget) -> Result<Solver, Undecided> {
        let unused = self.interchangeable();
        if unused.len() > 1 && solver.known().is_empty() && solver.refutation().is_none() {
            solver.solve_up_to_relabelling(&self.sets(), unused, budget)?;
        }
        Ok(solver)
    }

    fn has_constraints(&self) -> bool {
        self.off.len() < self.rules.constraints().len()
    }

    fn sets(&self) -> Vec<DigitSet> {
        Task::new(&self.clues).sets()
    }

    fn model(&self, budget: &mut Budget) -> Result<Arc<Model>, Undecided> {
        if self.off.is_empty() {
            return self.rules.model(budget);
        }
        let model = self.rules.lowered_without(&self.off, budget)?.compile(budget)?;
        budget.charge(model.size())?;
        Ok(Arc::new(model))
    }
}
