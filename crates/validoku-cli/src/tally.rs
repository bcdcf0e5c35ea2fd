//! The counts of a run, and the exit status that follows from them.

use validoku::Verdict;

/// The exit statuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Passed = 0,
    Failed = 1,
    Trouble = 2,
    Undecided = 3,
    /// What a shell reports for a program that `SIGPIPE` ended.
    ClosedPipe = 141,
}

/// Why an answer is wrong. One answer can have several reasons.
#[derive(Clone, Copy)]
pub(crate) enum Reason {
    Changed,
    Empty,
    Conflict,
    Violation,
    Differs,
    NoBoard,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    verdicts: [u64; Verdict::ALL.len()],
    reasons: [u64; 6],
    /// The malformed records that stand for trouble with a whole input.
    pub troubles: u64,
    /// The stored solutions that were verified.
    pub stored: u64,
    /// The boards of a command that gives no verdicts.
    pub unjudged: u64,
    pub scores: Scores,
}

/// A sum in fixed point, which is the same however the threads share out its terms.
#[derive(Clone, Copy, Default)]
pub(crate) struct Scores {
    sum: u128,
    pub count: u64,
    /// How many are 0 since the search for a solution was cut short.
    pub undecided: u64,
}

impl Scores {
    const ONE: f64 = (1_u64 << 63) as f64;

    pub(crate) fn add(&mut self, score: f64) {
        self.sum += (score * Self::ONE) as u128;
        self.count += 1;
    }

    pub(crate) fn mean(self) -> Option<f64> {
        self.sum.checked_div(self.count.into()).map(|mean| mean as f64 / Self::ONE)
    }
}

impl Tally {
    pub(crate) fn add(&mut self, verdict: Verdict, count: usize) {
        self.verdicts[verdict as usize] += count as u64;
    }

    /// Counts a verdict at a time, which vectorises, and most slices have only one or two.
    pub(crate) fn add_all(&mut self, verdicts: &[Verdict]) {
        let mut left = verdicts.len();
        for &verdict in Verdict::ALL {
            if left == 0 {
                break;
            }
            let in_chunk = |chunk: &[Verdict]| {
                usize::from(chunk.iter().map(|&one| u8::from(one == verdict)).sum::<u8>())
            };
            let count = verdicts.chunks(128).map(in_chunk).sum();
            self.add(verdict, count);
            left -= count;
        }
    }

    pub(crate) fn add_reason(&mut self, reason: Reason, applies: bool) {
        self.reasons[reason as usize] += u64::from(applies);
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        let own = self.verdicts.iter_mut().chain(&mut self.reasons);
        own.zip(other.verdicts.iter().chain(&other.reasons)).for_each(|(sum, more)| *sum += more);
        self.troubles += other.troubles;
        self.stored += other.stored;
        self.unjudged += other.unjudged;
        self.scores.sum += other.scores.sum;
        self.scores.count += other.scores.count;
        self.scores.undecided += other.scores.undecided;
    }

    pub(crate) fn count(&self, verdict: Verdict) -> u64 {
        self.verdicts[verdict as usize]
    }

    pub(crate) fn reason(&self, reason: Reason) -> u64 {
        self.reasons[reason as usize]
    }

    /// The verdicts that were given, each with its count.
    pub(crate) fn counts(&self) -> impl Iterator<Item = (Verdict, u64)> {
        Verdict::ALL.iter().copied().zip(self.verdicts).filter(|&(_, count)| count > 0)
    }

    pub(crate) fn records(&self) -> u64 {
        self.verdicts.iter().sum::<u64>() + self.unjudged
    }

    pub(crate) fn not_passed(&self) -> u64 {
        self.counts().filter(|(verdict, _)| !verdict.passes()).map(|(_, count)| count).sum()
    }

    pub(crate) fn status(&self) -> Status {
        let undecided = self.count(Verdict::Undecided);
        if self.count(Verdict::Malformed) > 0 {
            Status::Trouble
        } else if self.not_passed() > undecided {
            Status::Failed
        } else if undecided > 0 {
            Status::Undecided
        } else {
            Status::Passed
        }
    }
}
