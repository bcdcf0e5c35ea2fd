//! Conflict analysis: follows a dead end back to the nogood at its first UIP.

use super::domains::{Change, Domains, Reason};
use super::model::Model;
use super::nogoods::{Literal, Nogoods};
use super::premises::Premises;
use super::trace::Trace;
use super::vsids::Vsids;
use crate::digit_set::DigitSet;

/// A nogood of which only the first literal is possible at `level`.
pub(super) struct Lesson<'a> {
    pub(super) literals: &'a [Literal],
    pub(super) level: usize,
    /// Its literal block distance (LBD): the number of levels at which its literals were lost, so
    /// at least 1.
    pub(super) lbd: u32,
    pub(super) premises: Premises,
}

/// Room to work in, kept from one dead end to the next.
#[derive(Default)]
pub(super) struct Analysis {
    /// For each variable, lost values. All these losses together make a dead end.
    blamed: Vec<DigitSet>,
    /// For each variable, the losses that were blamed at any time.
    suspected: Vec<DigitSet>,
    involved: Vec<usize>,
    /// How many variables are blamed for a loss at the present level.
    recent: usize,
    causes: Vec<Literal>,
    literals: Vec<Literal>,
    levels: Vec<usize>,
    implied: Vec<DigitSet>,
    /// With a trace: what the steps so far rest on.
    premises: Premises,
    pub(super) trace: Option<Trace>,
}

impl Analysis {
    pub(super) fn new(trace: Option<Trace>) -> Self {
        Self { trace, ..Self::default() }
    }

    /// Replaces the latest blamed loss by its causes until one variable alone is blamed at the
    /// present level: the first unique implication point (UIP). `None` if the dead end needs no
    /// guess above `floor`, which the domains are then back at.
    pub(super) fn learn(
        &mut self,
        model: &Model,
        nogoods: &mut Nogoods,
        domains: &mut Domains,
        vsids: &mut Vsids,
        floor: usize,
    ) -> Option<Lesson<'_>> {
        self.clear(domains.sets.len());
        if let Some(trace) = &mut self.trace {
            trace.catch_up(model, nogoods, domains);
        }
        let clash = domains.clash;
        let variable = clash.variable as usize;
        let lost = !clash.kept & domains.sets_at(0)[variable];
        self.explain(model, nogoods, domains, clash, lost);
        self.causes.push(Literal::new(variable, !lost));
        self.blame_causes(domains);
        let uip = loop {
            while self.recent == 0 {
                domains.back_to(domains.level() - 1);
                if domains.level() <= floor {
                    return None;
                }
                let start = domains.sets_at(domains.level() - 1);
                self.recent =
                    self.involved.iter().filter(|&&at| self.blamed[at].meets(start[at])).count();
            }
            let change = domains.trail.pop()?;
            let variable = change.variable as usize;
            domains.sets[variable] = change.before;
            if !self.blamed[variable].meets(change.before) {
                continue;
            }
            if self.recent == 1 {
                break variable;
            }
            let lost = self.blamed[variable] & !change.kept;
            self.blamed[variable] &= change.kept;
            let start = domains.sets_at(domains.level() - 1)[variable];
            self.recent -= usize::from(!self.blamed[variable].meets(start));
            if let Reason::Nogood(nth) = change.reason {
                nogoods.mark_used(nth);
            }
            self.explain(model, nogoods, domains, change, lost);
            self.blame_causes(domains);
        };
        // Tracing the steps that shorten a nogood would give it the premises of nearly everything.
        if self.trace.is_none() {
            self.premises = Premises::ALL;
            self.drop_implied(model, nogoods, domains, floor, uip);
        }
        let (level, lbd) = self.gather_literals(domains, uip);
        for &variable in &self.involved {
            let lost = self.suspected[variable];
            vsids.bump(variable, lost, domains.sets_at(0)[variable] & !lost, lbd);
        }
        vsids.fade();
        domains.work += 32 * self.involved.len() as u64;
        Some(Lesson { literals: &self.literals, level, lbd, premises: self.premises })
    }

    fn clear(&mut self, variables: usize) {
        self.blamed.clear();
        self.blamed.resize(variables, DigitSet::EMPTY);
        self.suspected.clone_from(&self.blamed);
        self.premises = Premises::NONE;
        self.involved.clear();
        self.recent = 0;
    }

    /// Finds earlier losses that made `change` take the values `lost`.
    fn explain(
        &mut self,
        model: &Model,
        nogoods: &Nogoods,
        domains: &mut Domains,
        change: Change,
        lost: DigitSet,
    ) {
        change.explain(lost, model, nogoods, &domains.sets, &mut self.causes);
        if let Reason::Propagator(nth, _) = change.reason {
            domains.work += model.propagators[nth as usize].explanation_work();
        }
        if self.trace.is_some() {
            self.premises |= change.premises(model, nogoods);
        }
    }

    fn blame_causes(&mut self, domains: &mut Domains) {
        domains.work += 32 + 8 * self.causes.len() as u64;
        if let Some(trace) = &self.trace {
            domains.work += 8 * self.causes.len() as u64;
            for &cause in &self.causes {
                self.premises |= trace.of_loss(cause);
            }
        }
        let (root, start) = (domains.sets_at(0), domains.sets_at(domains.level() - 1));
        for cause in &self.causes {
            let variable = cause.variable as usize;
            // What is lost without any guess needs no blame.
            let (old, new) = (self.blamed[variable], cause.values & root[variable]);
            debug_assert!(!new.meets(domains.sets[variable]), "a cause must have happened");
            if !new.is_within(old) {
                self.blamed[variable] = old | new;
                self.recent +=
                    usize::from(!old.meets(start[variable]) & new.meets(start[variable]));
                if self.suspected[variable].is_empty() {
                    self.involved.push(variable);
                }
                self.suspected[variable] |= new;
            }
        }
    }

    /// Drops the blame for losses that follow from the other blamed ones.
    fn drop_implied(
        &mut self,
        model: &Model,
        nogoods: &Nogoods,
        domains: &mut Domains,
        floor: usize,
        uip: usize,
    ) {
        // For each variable: the losses that are blamed, follow from those, or needed no guess.
        let mut implied = std::mem::take(&mut self.implied);
        implied.clear();
        implied.extend(
            self.blamed.iter().zip(domains.sets_at(0)).map(|(&blamed, &root)| blamed | !root),
        );
        let changes = domains.trail_at(floor)..domains.trail_at(domains.level() - 1);
        domains.work += 8 * changes.len() as u64;
        for &change in &domains.trail[changes] {
            let (variable, lost) = (change.variable as usize, change.before & !change.kept);
            let holds = |cause: &Literal| cause.values.is_within(implied[cause.variable as usize]);
            let follows = match change.reason {
                Reason::Guess => false,
                Reason::Peer(peer) => holds(&Literal::new(peer.into(), change.kept)),
                Reason::Nogood(nth) => nogoods
                    .literals(nth)
                    .iter()
                    .all(|other| other.variable == change.variable || holds(other)),
                Reason::Propagator(nth, hint)
                    if !model.propagators[nth as usize].explains_later(hint) =>
                {
                    false
                }
                _ => {
                    change.explain(lost, model, nogoods, &domains.sets, &mut self.causes);
                    self.causes.iter().all(holds)
                }
            };
            if follows {
                implied[variable] |= lost;
                self.blamed[variable] &= !lost.when(variable != uip);
            }
        }
        self.implied = implied;
    }

    /// Returns the level and the LBD of the lesson.
    fn gather_literals(&mut self, domains: &mut Domains, uip: usize) -> (usize, u32) {
        self.literals.clear();
        self.levels.clear();
        self.literals.push(Literal::new(uip, self.blamed[uip]));
        let mut highest = 0;
        for &variable in &self.involved {
            if variable == uip || self.blamed[variable].is_empty() {
                continue;
            }
            let level = domains.level_of_loss(variable, self.blamed[variable]);
            self.literals.push(Literal::new(variable, self.blamed[variable]));
            self.levels.push(level);
            if level > highest {
                highest = level;
                let newest = self.literals.len() - 1;
                self.literals.swap(1, newest);
            }
        }
        domains.work += (self.levels.len() * (8 + domains.level() / 2)) as u64;
        self.levels.sort_unstable();
        self.levels.dedup();
        (highest, self.levels.len() as u32 + 1)
    }
}
