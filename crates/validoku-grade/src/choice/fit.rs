//! Finds how to call a function, by trying each way on a few easy cases.

use crate::call::{Cells, Convention, Function, Hint};
use crate::program::{Program, Run};
use crate::reply::Reply;
use crate::task::{Case, Task};
use crate::trouble::Trouble;

/// How many crashes the search may cost. A hang counts as half of them.
const MOST_SETBACKS: usize = 16;
/// How many of the likeliest conventions a solver is tried in with a process for each puzzle.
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
    let mut best = None;
    // A solver that prints may throw afterwards, or take a board of a rarer kind.
    let mut may_print: Vec<_> = conventions.iter().take(MOST_ALONE).collect();
    let (mut tried, mut setbacks, mut prints) = (0, 0, false);
    while tried < conventions.len() && setbacks < MOST_SETBACKS {
        // A start costs far more than a call, but the first convention is usually the right one.
        let batch = &conventions[tried..conventions.len().min(1 + tried * 20)];
        let calls = batch.iter().flat_map(|each| probes.iter().map(|&case| each.call(case)));
        let Run { replies, printed } = program.run(&calls.collect::<Vec<_>>())?;
        prints |= printed.lines > 0;
        for (convention, replies) in batch.iter().zip(replies.chunks(probes.len())) {
            let fit = Fit { convention: convention.clone(), replies: replies.to_vec() };
            if tried >= MOST_ALONE && !fit.only_throws() {
                may_print.push(convention);
            }
            tried += 1;
            if settles(fit, &mut best) {
                return Ok(best);
            }
        }
        setbacks += match replies.last() {
            Some(Reply::Hung(_)) | None => MOST_SETBACKS / 2,
            Some(reply) if reply.is_last() => 1,
            // The time for a whole run is up.
            Some(_) if replies.len() < batch.len() * probes.len() => MOST_SETBACKS,
            Some(_) => 0,
        };
    }
    // Such a solver may print its solution and search on, or end the program.
    let is_a_solver = task == Task::Solver && function.is_named_as_a_solver();
    if is_a_solver && prints && setbacks < MOST_SETBACKS {
        for convention in may_print.into_iter().take(2 * MOST_ALONE) {
            let convention = Convention { is_alone: true, ..convention.clone() };
            let replies = program.judge(&convention, probes)?.replies;
            if settles(Fit { convention, replies }, &mut best) {
                break;
            }
        }
    }
    Ok(best)
}

/// Keeps the better fit, and says whether the search can end.
fn settles<'a>(fit: Fit<'a>, best: &mut Option<Fit<'a>>) -> bool {
    let Convention { function, task, .. } = fit.convention;
    // Among many conventions, one would let such a function pass half the probes by chance.
    if fit.is_opposite() && !function.is_named_for_faults() {
        *best = Some(fit);
        return true;
    }
    // A rarer kind of cell could hide a bug that LeetCode's own shows.
    let is_leetcode = best.is_none() && task == Task::Valid && function.exercise() == Some(task);
    let enough = if is_leetcode { Standing::ActsThePart } else { Standing::Perfect };
    let is_settled = fit.standing() >= enough;
    if best.as_ref().is_none_or(|best| fit.merit() > best.merit()) {
        *best = Some(fit);
    }
    is_settled
}
