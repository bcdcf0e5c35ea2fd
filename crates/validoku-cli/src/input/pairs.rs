//! Reads puzzles and answers side by side.

use super::{Account, Inputs, Slice};
use crate::pipeline::Source;

/// The records of two streams, paired by their order alone.
pub(crate) struct Pairs {
    puzzles: Inputs,
    answers: Inputs,
    paired: u64,
    /// Whether the last record of the puzzles, and of the answers, said that its input had failed.
    broke_off: [bool; 2],
}

/// A stretch of [`Pairs`]. Where one stream has ended, it comes with the number of pairs.
pub(crate) enum Pair {
    /// Slices of one length.
    Both {
        puzzles: Slice,
        answers: Slice,
    },
    OnlyPuzzles(Slice, u64),
    OnlyAnswers(Slice, u64),
}

impl Pairs {
    pub(crate) fn new(puzzles: Inputs, answers: Inputs) -> Self {
        Self { puzzles, answers, paired: 0, broke_off: [false; 2] }
    }

    pub(crate) fn into_account(self) -> Account {
        self.puzzles.into_account().and(self.answers.into_account())
    }

    fn recycle(&mut self, done: Pair) {
        match done {
            Pair::Both { puzzles, answers } => {
                self.puzzles.recycle(puzzles);
                self.answers.recycle(answers);
            }
            Pair::OnlyPuzzles(puzzles, _) => self.puzzles.recycle(puzzles),
            Pair::OnlyAnswers(answers, _) => self.answers.recycle(answers),
        }
    }
}

impl Source for Pairs {
    type Item = Pair;

    fn may_be_slow(&self) -> bool {
        self.puzzles.may_be_slow()
    }

    fn next(&mut self, done: Option<Pair>) -> Option<Pair> {
        if let Some(done) = done {
            self.recycle(done);
        }
        match (self.puzzles.ready(), self.answers.ready(), self.broke_off) {
            // After an input has failed, naming each record that it lacks would bury the cause.
            (0, 0, _) | (0, _, [true, _]) | (_, 0, [_, true]) => None,
            (length, 0, _) => Some(Pair::OnlyPuzzles(self.puzzles.take(length)?, self.paired)),
            (0, length, _) => Some(Pair::OnlyAnswers(self.answers.take(length)?, self.paired)),
            (puzzles, answers, _) => {
                let length = puzzles.min(answers);
                let (puzzles, answers) = (self.puzzles.take(length)?, self.answers.take(length)?);
                self.paired += length as u64;
                self.broke_off = [&puzzles, &answers].map(|slice| slice.trouble().is_some());
                Some(Pair::Both { puzzles, answers })
            }
        }
    }
}
