//! Answers one question after another about a model, by two searches that take turns.
//!
//! Neither is always the better one. The [`Learner`] cannot lose its way, and needs few guesses
//! where a corner of the board is tight. [`Lanes`] guess some thirty times as fast, and learn
//! nothing.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::lanes::Lanes;
use super::learner::Learner;
use super::model::Model;
use super::nogoods::Literal;
use super::premises::Premises;
use super::turns::{FIRST_TURN, Turns};
use crate::Undecided;
use crate::digit_set::DigitSet;
use crate::solve::{Budget, Found};

/// So many solutions are ruled out one by one, which is too slow for a long count.
pub(crate) const FEW_SOLUTIONS: u64 = 32;

/// Where a search has come to.
pub(super) enum Step {
    Solution(Vec<u8>),
    Exhausted,
    /// Its turn is over.
    Paused,
}

pub(crate) struct Solver {
    model: Arc<Model>,
    pub(super) learner: Learner,
    /// Made when a question first takes long.
    pub(super) lanes: Option<Lanes>,
    /// Every solution so far. The learner has ruled them out.
    known: BTreeSet<Vec<u8>>,
    /// The length of the learner's first turn, which has no end where lanes do not suit.
    pub(super) first_turn: u64,
}

/// One question, as far as it has come.
struct Question {
    assumptions: Vec<Literal>,
    turns: Turns,
    has_started_lanes: bool,
}

#[derive(Clone, Copy)]
enum Finder {
    Learner,
    Lanes,
}

impl Solver {
    /// `clues` has the digits that each cell starts with. If it `is_traced`, it knows the premises
    /// of all that it learns.
    pub(crate) fn new(model: Arc<Model>, clues: &[DigitSet], is_traced: bool) -> Self {
        let learner = Learner::new(&model, clues, is_traced);
        let first_turn = if Lanes::suit(&model) { FIRST_TURN } else { u64::MAX };
        Self { model, learner, lanes: None, known: BTreeSet::new(), first_turn }
    }

    /// A solver for the same puzzle with some premises switched `off`, which leaves `model` and
    /// `clues`. It has the solutions so far, and the nogoods that do not rest on those premises.
    ///
    /// The model is made anew, and not switched in place, since other sums are implied without a
    /// cage.
    pub(crate) fn without(&self, off: Premises, model: Arc<Model>, clues: &[DigitSet]) -> Self {
        let mut looser = Self::new(model, clues, self.learner.is_traced());
        let renumbered = self.model.variables_in(&looser.model);
        looser.learner.inherit(&looser.model, &self.learner, off, &renumbered);
        for solution in &self.known {
            looser.note(solution);
        }
        looser
    }

    pub(crate) fn model(&self) -> &Arc<Model> {
        &self.model
    }

    /// Every solution so far.
    pub(crate) fn known(&self) -> &BTreeSet<Vec<u8>> {
        &self.known
    }

    /// Once it has shown that there is no other solution: premises that are enough for that.
    pub(crate) fn refutation(&self) -> Option<Premises> {
        self.learner.refutation
    }

    /// The digits that a cell may have in a solution that is not yet known.
    pub(crate) fn possible(&self, cell: usize) -> DigitSet {
        self.learner.root()[cell].when(self.learner.refutation.is_none())
    }

    /// How much a cell has had to do with dead ends.
    pub(crate) fn activity(&self, cell: usize) -> f32 {
        self.learner.vsids.activity(cell)
    }

    /// Makes the learner try these digits of a cell first.
    pub(crate) fn prefer(&mut self, cell: usize, digits: DigitSet) {
        self.learner.vsids.preferred[cell] = digits;
    }

    /// Takes note of a solution that the learner did not find, and tells whether it is new.
    pub(super) fn note(&mut self, solution: &[u8]) -> bool {
        let is_new = self.known.insert(solution.to_vec());
        if is_new {
            let digit = |(cell, &digit)| Literal::new(cell, DigitSet::of(digit));
            self.rule_out(&solution.iter().enumerate().map(digit).collect::<Vec<_>>());
        }
        is_new
    }

    /// Takes note that no solution but those that are known has all of `literals`.
    pub(super) fn rule_out(&mut self, literals: &[Literal]) {
        self.learner.forbid(&self.model, literals);
    }

    /// The number of solutions in which each of the `assumed` cells has one of its digits, up to
    /// `limit`. It remembers them all, so the limit should be small. No cell is listed twice.
    pub(crate) fn find(
        &mut self,
        assumed: &[(usize, DigitSet)],
        limit: u64,
        budget: &mut Budget,
        found: &mut Found,
    ) -> Result<u64, Undecided> {
        budget.note_solutions(0);
        budget.note(16 * self.known.len() as u64)?;
        let mut count = 0;
        for solution in &self.known {
            if count < limit && assumed.iter().all(|&(cell, set)| set.contains(solution[cell])) {
                count += 1;
                found.offer(|| solution.clone());
            }
        }
        self.learner.start_over();
        let mut question = self.question(assumed);
        while count < limit {
            let Some((solution, finder)) = self.next(&mut question, budget)? else {
                self.rule_out(&question.assumptions);
                break;
            };
            let is_new = match finder {
                Finder::Learner => self.known.insert(solution.clone()),
                Finder::Lanes => self.note(&solution),
            };
            if is_new {
                count += 1;
                budget.note_solutions(count);
                found.offer(|| solution);
            }
        }
        Ok(count)
    }

    /// The number of all solutions, up to `limit`.
    pub(crate) fn count(
        mut self,
        limit: u64,
        budget: &mut Budget,
        found: &mut Found,
    ) -> Result<u64, Undecided> {
        let few = FEW_SOLUTIONS.max(self.known.len() as u64);
        let count = self.find(&[], limit.min(few), budget, found)?;
        if count < few || count == limit {
            return Ok(count);
        }
        // From here on each search counts by itself, and the first to finish has the answer.
        self.learner.only_count();
        if self.model.has_helpers() {
            // Lanes would count a solution once for each way to fill them.
            self.first_turn = u64::MAX;
        }
        let mut question = self.question(&[]);
        if self.first_turn != u64::MAX {
            // Before the learner steps past any solution.
            self.start_lanes(&mut question);
        }
        let mut tallies = [(count, found.clone()), (count, found.clone())];
        let outcome = loop {
            let (solution, finder) = match self.next(&mut question, budget) {
                Ok(Some(next)) => next,
                Ok(None) => break Ok(()),
                Err(undecided) => break Err(undecided),
            };
            if !self.known.contains(&solution) {
                let (count, own) = &mut tallies[finder as usize];
                *count += 1;
                own.offer(|| solution);
                if *count == limit {
                    break Ok(());
                }
                budget.note_solutions(tallies[0].0.max(tallies[1].0));
            }
        };
        let [learner, lanes] = tallies;
        let count;
        (count, *found) = if learner.0 >= lanes.0 { learner } else { lanes };
        outcome.map(|()| count)
    }

    fn question(&self, assumed: &[(usize, DigitSet)]) -> Question {
        let lanes = self.lanes.as_ref().map_or(0, Lanes::work);
        Question {
            assumptions: assumed.iter().map(|&(cell, digits)| Literal::new(cell, digits)).collect(),
            turns: Turns::new(self.first_turn, self.learner.work(), lanes),
            has_started_lanes: false,
        }
    }

    /// The next solution of either search. `None` once one of them has given all of its own.
    fn next(
        &mut self,
        question: &mut Question,
        budget: &mut Budget,
    ) -> Result<Option<(Vec<u8>, Finder)>, Undecided> {
        loop {
            let Question { assumptions, turns, .. } = question;
            match self.learner.search(&self.model, assumptions, turns.learner_until, budget)? {
                Step::Solution(solution) => return Ok(Some((solution, Finder::Learner))),
                Step::Exhausted => return Ok(None),
                Step::Paused => self.start_lanes(question),
            }
            let Some(lanes) = &mut self.lanes else { continue };
            match lanes.search(&self.model, question.turns.lanes_until, budget)? {
                Step::Solution(solution) => return Ok(Some((solution, Finder::Lanes))),
                Step::Exhausted => return Ok(None),
                Step::Paused => question.turns.next(lanes.work_left()),
            }
        }
    }

    fn start_lanes(&mut self, question: &mut Question) {
        if std::mem::replace(&mut question.has_started_lanes, true) {
            return;
        }
        let mut sets = self.learner.root().to_vec();
        for assumed in &question.assumptions {
            sets[assumed.variable as usize] &= assumed.values;
        }
        let lanes = self.lanes.get_or_insert_with(|| Lanes::new(&self.model));
        lanes.start(&sets, &self.learner.vsids);
    }
}
