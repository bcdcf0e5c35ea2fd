//! Finds how to call a function, by trying each way on a few easy cases.

use crate::call::{Cells, Convention, Function, Hint};
use crate::program::Program;
use crate::reply::Reply;
use crate::task::{Case, Task};
use crate::trouble::Trouble;

/// How many crashes the search may cost. A hang counts as half of them.
const MOST_SETBACKS: usize = 16;
/// How many conventions a solver is tried in with a process for each puzzle.
const MOST_ALONE: usize = 4;

/// A convention, and the replies to the probes in it. They stop early after a last reply.
pub(super) struct Fit<'a> {
    pub convention: Convention<'a>,
    pub replies: Vec<Reply>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Standing {
    Poor,
    /// It passes half of the probes with each answer, which no function does by accident.
    ActsThePart,
    Perfect,
}

impl Fit<'_> {
    /// How many probes with this right answer it passes, and how many there are.
    fn passes(&self, expected: bool) -> (usize, usize) {
        let task = self.convention.task;
        // A full board has no empty mark, and so only shows that `valid` takes a board at all.
        let counts = |case: &Case| {
            case.expected() == expected && !(task == Task::Valid && case.board.is_full())
        };
        // Without a name for it, one that writes to the board is rather a move than a checker.
        let is_named = self.convention.function.hint() <= Hint::Some;
        let is_right = |case: &Case, reply: &Reply| {
            reply.is_right_for(case) || (is_named && *reply == Reply::Changed(expected))
        };
        let probes = &task.suite().probes;
        let replied = probes.iter().zip(&self.replies);
        let passed = replied.filter(|&(case, reply)| counts(case) && is_right(case, reply));
        (passed.count(), probes.iter().filter(|case| counts(case)).count())
    }

    pub(super) fn standing(&self) -> Standing {
        let kinds = [true, false].map(|kind| self.passes(kind));
        // A solver may have more fields than its board, left from another puzzle, and be lucky.
        let may_be_lucky = self.convention.task == Task::Solver && self.convention.holder.is_some();
        if kinds.iter().all(|&(passed, all)| passed == all) {
            Standing::Perfect
        } else if kinds.iter().all(|&(passed, all)| 2 * passed >= all) && !may_be_lucky {
            Standing::ActsThePart
        } else {
            Standing::Poor
        }
    }

    pub(super) fn only_throws(&self) -> bool {
        self.replies.iter().all(|reply| matches!(reply, Reply::Threw(_) | Reply::Unfit(_)))
    }

    /// Whether it gives the other answer to every probe.
    fn is_opposite(&self) -> bool {
        let probes = self.convention.task.suite().probes.iter();
        probes.map(|case| Reply::Answered(!case.expected())).eq(self.replies.iter().cloned())
    }

    /// A bug can make a function do a little better in the wrong convention, so that is no merit.
    fn merit(&self) -> (usize, bool) {
        let passed = self.passes(true).0 + self.passes(false).0;
        (if self.standing() == Standing::Poor { 0 } else { passed }, !self.only_throws())
    }
}

/// The likeliest convention among those that do best, if the signature allows any.
pub(super) fn best_fit<'a>(
    program: &Program,
    function: &'a Function,
    task: Task,
    cells: Option<Cells>,
) -> Result<Option<Fit<'a>>, Trouble> {
    let conventions = program.conventions(function, task, cells);
    let probes = &task.suite().probes;
    let mut best: Option<Fit> = None;
    let mut keep_if_better = |fit: Fit<'a>| {
        // A rarer kind of cell could hide a bug that LeetCode's own shows.
        let is_leetcode =
            best.is_none() && task == Task::Valid && function.exercise() == Some(task);
        // Among many conventions, one would let such a function pass half the probes by chance.
        if fit.is_opposite() && !function.is_named_for_faults() {
            best = Some(fit);
            return true;
        }
        let is_settled =
            fit.standing() >= if is_leetcode { Standing::ActsThePart } else { Standing::Perfect };
        if best.as_ref().is_none_or(|best| fit.merit() > best.merit()) {
            best = Some(fit);
        }
        is_settled
    };
    let (mut tried, mut setbacks) = (0, 0);
    while tried < conventions.len() && setbacks < MOST_SETBACKS {
        // A start costs far more than a call, but the first convention is usually the right one.
        let batch = &conventions[tried..conventions.len().min(1 + tried * 20)];
        let calls = batch.iter().flat_map(|each| probes.iter().map(|&case| each.call(case)));
        let replies = program.run(&calls.collect::<Vec<_>>())?.replies;
        for (convention, replies) in batch.iter().zip(replies.chunks(probes.len())) {
            tried += 1;
            if keep_if_better(Fit { convention: convention.clone(), replies: replies.to_vec() }) {
                return Ok(best);
            }
        }
        setbacks += match replies.last() {
            Some(Reply::Hung(_)) | None => MOST_SETBACKS / 2,
            Some(reply) => usize::from(reply.is_last()),
        };
    }
    // Such a solver may print its solution and search on, or end the program.
    if task == Task::Solver && function.is_named_as_a_solver() && setbacks < MOST_SETBACKS {
        for convention in conventions.into_iter().take(MOST_ALONE) {
            let convention = Convention { is_alone: true, ..convention };
            let run = program.judge(&convention, probes)?;
            if run.printed.lines == 0 || keep_if_better(Fit { convention, replies: run.replies }) {
                break;
            }
        }
    }
    Ok(best)
}
