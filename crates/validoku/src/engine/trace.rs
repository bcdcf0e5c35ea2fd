//! Follows the losses that needed no guess back to their premises. Nogoods leave such losses out,
//! and take over their premises.

use super::domains::{Change, Domains};
use super::model::Model;
use super::nogoods::{Literal, Nogoods};
use super::premises::Premises;
use crate::digit_set::DigitSet;

pub(super) struct Trace {
    /// The sets after the first `traced` changes of the trail.
    sets: Vec<DigitSet>,
    traced: usize,
    /// For each variable, its losses so far that have premises.
    losses: Vec<Vec<(DigitSet, Premises)>>,
    causes: Vec<Literal>,
}

impl Trace {
    /// `sets` are those of the model, narrowed by the clues.
    pub(super) fn new(model: &Model, sets: &[DigitSet]) -> Self {
        let mut losses = vec![Vec::new(); sets.len()];
        for (cell, losses) in losses[..model.cell_count].iter_mut().enumerate() {
            losses.push((!model.sets[cell], model.grounds.sets[cell]));
            losses.push((model.sets[cell] & !sets[cell], Premises::of_clue(cell)));
        }
        Self { sets: sets.to_vec(), traced: 0, losses, causes: Vec::new() }
    }

    /// Takes in the changes before the first guess.
    pub(super) fn catch_up(&mut self, model: &Model, nogoods: &Nogoods, domains: &mut Domains) {
        let end = if domains.level() == 0 { domains.trail.len() } else { domains.trail_at(0) };
        for &change in &domains.trail[self.traced..end] {
            let (variable, lost) = (change.variable as usize, change.before & !change.kept);
            let premises = self.of_change(model, nogoods, change, lost);
            self.losses[variable].push((lost, premises));
            self.sets[variable] &= change.kept;
            domains.work += 32 + 16 * self.causes.len() as u64;
        }
        self.traced = end;
    }

    /// What it rests on that a variable has lost these values, as far as that needed no guess.
    pub(super) fn of_loss(&self, loss: Literal) -> Premises {
        let mut all = Premises::NONE;
        for &(lost, premises) in &self.losses[loss.variable as usize] {
            if lost.meets(loss.values) {
                all |= premises;
            }
        }
        all
    }

    /// What a dead end before the first guess rests on.
    pub(super) fn of_clash(
        &mut self,
        model: &Model,
        nogoods: &Nogoods,
        domains: &mut Domains,
    ) -> Premises {
        self.catch_up(model, nogoods, domains);
        let clash = domains.clash;
        self.of_change(model, nogoods, clash, clash.before)
            | self.of_loss(Literal::new(clash.variable as usize, !clash.before))
    }

    fn of_change(
        &mut self,
        model: &Model,
        nogoods: &Nogoods,
        change: Change,
        lost: DigitSet,
    ) -> Premises {
        change.explain(lost, model, nogoods, &self.sets, &mut self.causes);
        let mut premises = change.premises(model, nogoods);
        for &cause in &self.causes {
            premises |= self.of_loss(cause);
        }
        premises
    }
}
