//! How the two searches share the work on one question.

use crate::solve::STEP;

/// The work of the learner's first turn. Most questions end in it.
pub(super) const FIRST_TURN: u64 = 50 * STEP;

/// Lanes that expect to be done within so many turns leave the learner only a small share.
const NEARLY_DONE: u64 = 8;

/// Each search may go on until it has done so much work in all.
pub(super) struct Turns {
    length: u64,
    pub(super) learner_until: u64,
    pub(super) lanes_until: u64,
}

impl Turns {
    /// `first` is the length of the learner's first turn, and the others are the work so far.
    pub(super) fn new(first: u64, learner: u64, lanes: u64) -> Self {
        let length = first.saturating_mul(4).max(1);
        Self {
            length,
            learner_until: learner.saturating_add(first),
            lanes_until: lanes.saturating_add(length),
        }
    }

    /// After both have had a turn. The lanes expect to need `left`.
    pub(super) fn next(&mut self, left: u64) {
        self.length = self.length.saturating_add(self.length.div_ceil(2));
        let share = if left / NEARLY_DONE < self.length { 12 } else { 3 };
        self.learner_until = self.learner_until.saturating_add(self.length / share);
        self.lanes_until = self.lanes_until.saturating_add(self.length);
    }
}
