//! The search that learns: it guesses, and turns each dead end into a nogood.

use super::analysis::Analysis;
use super::domains::{Domains, Outcome, Reason};
use super::meter::Meter;
use super::model::Model;
use super::nogoods::{Literal, Nogoods};
use super::premises::Premises;
use super::propagation::{Agenda, clear_peers};
use super::schedule::Schedule;
use super::solver::Step;
use super::trace::Trace;
use super::vsids::Vsids;
use crate::Undecided;
use crate::digit_set::DigitSet;
use crate::solve::Budget;

pub(super) struct Learner {
    domains: Domains,
    agenda: Agenda,
    nogoods: Nogoods,
    analysis: Analysis,
    pub(super) vsids: Vsids,
    pub(super) schedule: Schedule,
    /// The work that a budget has been charged for.
    charged: u64,
    /// Once it only counts: the guesses up to this level record which solutions have been counted.
    /// They are taken back one by one, and never jumped over.
    floor: Option<usize>,
    /// Once no solution is left, whatever is assumed: what that rests on.
    pub(super) refutation: Option<Premises>,
}

impl Learner {
    /// `clues` has the digits that each cell starts with. Without `is_traced`, everything that it
    /// learns is taken to rest on all premises, which is quicker.
    pub(super) fn new(model: &Model, clues: &[DigitSet], is_traced: bool) -> Self {
        let (mut sets, mut refutation) = (model.sets.clone(), None);
        for (variable, set) in sets.iter_mut().enumerate() {
            *set &= clues.get(variable).copied().unwrap_or(DigitSet::ALL);
            if set.is_empty() {
                refutation = Some(Premises::ALL);
            }
        }
        let mut learner = Self {
            agenda: Agenda::of_everything(model),
            nogoods: Nogoods::new(sets.len()),
            analysis: Analysis::new(is_traced.then(|| Trace::new(model, &sets))),
            vsids: Vsids::new(model),
            schedule: Schedule::USUAL,
            domains: Domains::new(sets),
            charged: 0,
            floor: None,
            refutation,
        };
        if refutation.is_none() && learner.clear_peers_of_clues(model).is_err() {
            learner.refute(model);
        }
        learner
    }

    fn clear_peers_of_clues(&mut self, model: &Model) -> Outcome {
        self.domains.work += 16 * self.domains.sets.len() as u64;
        for (cell, set) in self.domains.sets.clone().into_iter().enumerate() {
            if set.is_single() {
                clear_peers(model, &mut self.domains, cell, set)?;
            }
        }
        Ok(())
    }

    /// Takes over what `other` has learnt without the premises that are `off`. `renumbered` has the
    /// variable here for each one there.
    pub(super) fn inherit(
        &mut self,
        model: &Model,
        other: &Self,
        off: Premises,
        renumbered: &[Option<usize>],
    ) {
        self.vsids.inherit(&other.vsids, model.cell_count);
        for (literals, lbd, premises) in other.nogoods.all() {
            self.domains.work += 8;
            if premises.meets(off) {
                continue;
            }
            let here = |literal: &Literal| {
                Some(Literal::new(renumbered[literal.variable as usize]?, literal.values))
            };
            if let Some(literals) = literals.iter().map(here).collect() {
                self.require(model, literals, lbd, premises);
            }
        }
    }

    pub(super) fn is_traced(&self) -> bool {
        self.analysis.trace.is_some()
    }

    pub(super) fn work(&self) -> u64 {
        self.domains.work
    }

    /// The values that are left without any guess.
    pub(super) fn root(&self) -> &[DigitSet] {
        if self.domains.level() == 0 { &self.domains.sets } else { self.domains.sets_at(0) }
    }

    /// From now on, not all of `literals` may hold. Each has a variable of its own.
    pub(super) fn forbid(&mut self, model: &Model, literals: &[Literal]) {
        self.require(model, literals.iter().map(|one| one.negated()).collect(), 0, Premises::ALL);
    }

    /// From now on, one of `literals` must hold.
    fn require(&mut self, model: &Model, mut literals: Vec<Literal>, lbd: u32, premises: Premises) {
        if self.refutation.is_some() {
            return;
        }
        self.back_to(0);
        let sets = &self.domains.sets;
        literals.sort_by_key(|literal| !literal.is_possible(sets));
        self.domains.work += 64 + 16 * literals.len() as u64;
        let Some(first) = literals.first() else {
            self.refutation = Some(premises);
            return;
        };
        let reason = self.nogoods.add(&literals, lbd, premises);
        let is_unit = literals.get(1).is_none_or(|second| !second.is_possible(sets));
        if is_unit && self.domains.keep(first.variable as usize, first.values, reason).is_err() {
            self.refute(model);
        }
    }

    /// Takes back every guess, as new assumptions need.
    pub(super) fn start_over(&mut self) {
        self.back_to(0);
    }

    /// From now on it steps past each solution, where a nogood for each would slow a long count
    /// down. It can then be asked nothing else.
    pub(super) fn only_count(&mut self) {
        self.back_to(0);
        (self.floor, self.analysis.trace) = (Some(0), None);
    }

    /// Goes on to a solution that keeps the `assumptions` and that it has not given before, or
    /// until it has done so much work in all.
    pub(super) fn search(
        &mut self,
        model: &Model,
        assumptions: &[Literal],
        until: u64,
        budget: &mut Budget,
    ) -> Result<Step, Undecided> {
        let meter = &mut Meter::new(budget, self.charged);
        let step = self.run(model, assumptions, until, meter);
        self.charged = self.domains.work;
        match (meter.settle(self.charged), step) {
            // It has been ruled out, so it must not be lost.
            (_, Step::Solution(solution)) => Ok(Step::Solution(solution)),
            (standing, step) => standing.map(|()| step),
        }
    }

    fn run(
        &mut self,
        model: &Model,
        assumptions: &[Literal],
        until: u64,
        meter: &mut Meter,
    ) -> Step {
        while self.refutation.is_none() {
            if self.agenda.propagate(model, &mut self.nogoods, &mut self.domains, meter).is_err() {
                self.leave_dead_end(model);
                continue;
            }
            if meter.standing.is_err() || self.domains.work > until {
                return Step::Paused;
            }
            if self.schedule.is_due() {
                self.restart(model);
            }
            let sets = &self.domains.sets;
            self.domains.work += 4 * sets.len() as u64;
            let guess = match assumptions.iter().find(|assumed| !assumed.is_certain(sets)) {
                Some(assumed) if !assumed.is_possible(sets) => return Step::Exhausted,
                Some(assumed) => Some((assumed.variable as usize, assumed.values)),
                // A count steps past a solution by its guesses, so those on the board must come
                // first.
                None if self.floor.is_some() && model.has_helpers() => {
                    self.vsids.choose(&sets[..model.board_size]).or_else(|| self.vsids.choose(sets))
                }
                None => self.vsids.choose(sets),
            };
            let Some((variable, values)) = guess else {
                let solution = sets[..model.board_size].iter().map(|set| set.lowest()).collect();
                self.leave_solution(model);
                return Step::Solution(solution);
            };
            self.domains.guess(variable, values);
        }
        Step::Exhausted
    }

    fn restart(&mut self, model: &Model) {
        self.back_to(self.floor.unwrap_or(0));
        if let Some(keep) = self.schedule.restart(self.nogoods.len()) {
            if let Some(trace) = &mut self.analysis.trace {
                trace.catch_up(model, &self.nogoods, &mut self.domains);
            }
            self.nogoods.thin_out(keep, &mut self.domains);
        }
    }

    fn leave_dead_end(&mut self, model: &Model) {
        let floor = self.floor.unwrap_or(0);
        if self.domains.level() == 0 {
            return self.refute(model);
        } else if self.domains.level() <= floor {
            return self.reverse_last_guess();
        }
        let Self { nogoods, domains, vsids, .. } = self;
        let Some(lesson) = self.analysis.learn(model, nogoods, domains, vsids, floor) else {
            return self.reverse_last_guess();
        };
        self.schedule.note_nogood();
        let (first, level) = (lesson.literals[0], lesson.level.max(floor));
        let reason = self.nogoods.add(lesson.literals, lesson.lbd, lesson.premises);
        self.back_to(level);
        self.domains.narrow(first, reason);
    }

    /// After a dead end that needed no guess.
    fn refute(&mut self, model: &Model) {
        self.refutation = Some(match &mut self.analysis.trace {
            Some(trace) => trace.of_clash(model, &self.nogoods, &mut self.domains),
            None => Premises::ALL,
        });
    }

    /// The guesses leave this solution alone, so a nogood of them rules it out and no other.
    fn leave_solution(&mut self, model: &Model) {
        // But other digits in the helper cells would give it again.
        if model.has_helpers() && self.floor.is_none() {
            let cells = self.domains.sets[..model.board_size].iter().enumerate();
            return self.forbid(
                model,
                &cells.map(|(cell, &set)| Literal::new(cell, set)).collect::<Vec<_>>(),
            );
        }
        while model.has_helpers()
            && self
                .domains
                .guesses()
                .next()
                .is_some_and(|guess| guess.variable as usize >= model.board_size)
        {
            self.back_to(self.domains.level() - 1);
        }
        if self.floor.is_some() || self.domains.level() == 0 {
            return self.reverse_last_guess();
        }
        let mut literals: Vec<Literal> = Vec::new();
        for guess in self.domains.guesses() {
            // An assumption may come before a guess in the same cell, which says more.
            if literals.iter().all(|later| later.variable != guess.variable) {
                literals.push(guess.negated());
            }
        }
        let reason = self.nogoods.add(&literals, 0, Premises::ALL);
        let level = literals.get(1).map_or(0, |second| {
            self.domains.level_of_loss(second.variable as usize, second.values)
        });
        self.back_to(level);
        self.domains.narrow(literals[0], reason);
    }

    /// Nothing is left under the last guess.
    fn reverse_last_guess(&mut self) {
        let Some(guess) = self.domains.guesses().next() else {
            self.refutation = Some(Premises::ALL);
            return;
        };
        self.back_to(self.domains.level() - 1);
        self.floor = Some(self.domains.level());
        self.domains.narrow(guess.negated(), Reason::Guess);
    }

    fn back_to(&mut self, level: usize) {
        if level < self.domains.level() {
            self.domains.back_to(level);
            self.agenda.reset(&self.domains);
        }
    }
}
