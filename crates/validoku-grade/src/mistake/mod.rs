//! Names a mistake, but only one that accounts for the answer to every board.
//!
//! A wrong diagnosis is worse than none. So each mistake is made on purpose here, and is named only
//! if that copy and the function agree on all boards, the right answers as well as the wrong.

mod clashes;
mod full;
mod habits;
mod solvers;

use crate::boards::Board;
use crate::reply::Reply;
use crate::task::{Case, Task};

#[derive(Debug)]
pub(crate) struct Mistake {
    /// A word for programs, which never changes.
    pub kind: &'static str,
    /// What the function does.
    pub summary: String,
    /// Where to look.
    pub advice: &'static str,
}

impl Mistake {
    fn new(kind: &'static str, summary: impl Into<String>, advice: &'static str) -> Self {
        Self { kind, summary: summary.into(), advice }
    }

    fn unchecked(units: &str) -> Self {
        Self::new(
            "unchecked-unit",
            format!("it misses repeats in {units}"),
            "All 9 rows, 9 columns and 9 boxes count. See the loops' bounds and indices.",
        )
    }
}

/// A function's answer to each case.
struct Answers<'a>(Vec<(&'a Case, bool)>);

impl Answers<'_> {
    fn follow(&self, copy: impl Fn(&Board) -> bool) -> bool {
        self.0.iter().all(|&(case, answer)| copy(&case.board) == answer)
    }
}

/// The mistake in the replies to all the cases of a task, of which some are wrong.
pub(crate) fn shown_by(cases: &[Case], replies: &[Reply]) -> Option<Mistake> {
    if cases[0].task == Task::Solver {
        return solvers::find(cases, replies);
    }
    if replies.len() < cases.len() {
        return None;
    }
    let mut answers = Answers(Vec::new());
    for (case, reply) in cases.iter().zip(replies) {
        let Reply::Answered(answer) = reply else { return None };
        answers.0.push((case, *answer));
    }
    if cases[0].task == Task::Finished {
        return full::find(&answers);
    }
    habits::find(&answers).or_else(|| clashes::find(&answers))
}

pub(crate) fn leaked_state() -> Mistake {
    Mistake::new(
        "leaked-state",
        "it remembers earlier boards",
        "Make the tables inside the function: a static, global or default value outlives a call.",
    )
}

#[cfg(test)]
mod tests;
