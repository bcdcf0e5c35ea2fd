//! Makes a failure as small as it can be.
//!
//! A function may keep state from one call to the next. So a failure is believed only once a new
//! process has shown it, on just the cases that the report gives.

use crate::grading::Subject;
use crate::reply::{Failure, Reply};
use crate::task::Case;
use crate::trouble::Trouble;

/// Enough cases for answers by chance to differ between two runs.
const REPLAYED: usize = 200;
/// How many smaller cases may fail among others and pass alone, before shrinking stops.
const FALSE_LEADS: usize = 3;

pub(crate) struct Evidence {
    pub failure: Failure,
    pub history: History,
}

/// What must come before the failing case.
pub(crate) enum History {
    None,
    /// The case is judged rightly alone, and wrongly after these.
    After(Vec<Case>),
    /// The same cases got other replies in another run.
    Unsteady,
}

/// The evidence for the `first` wrong one of the `replies` to all `cases`.
pub(crate) fn find(
    subject: &Subject,
    cases: &[Case],
    replies: &[Reply],
    first: usize,
) -> Result<Evidence, Trouble> {
    let mut failure = Failure { case: cases[first], reply: replies[first].clone() };
    let mut history = &cases[..first];
    let mut alone = reply_after(subject, &[], failure.case)?;
    if failure.reply.is_last() && subject.program.is_command() && alone.is_right_for(&failure.case)
    {
        let fatal = first_fatal(subject, cases, first)?;
        (failure.case, history) = (cases[fatal], &cases[..fatal]);
        alone = reply_after(subject, &[], failure.case)?;
    }
    if !alone.is_right_for(&failure.case) {
        let failure = shrink(subject, Failure { reply: alone, ..failure })?;
        return Ok(Evidence { failure, history: History::None });
    }
    let replayed =
        subject.judge(&cases[..REPLAYED.max(history.len() + 1).min(cases.len())])?.replies;
    let history = if replayed.iter().zip(replies).all(|(again, once)| again == once) {
        History::After(shorten(subject, history, &failure)?.to_vec())
    } else {
        History::Unsteady
    };
    Ok(Evidence { failure, history })
}

/// The last reply of a new process to `history` and then `case`.
fn reply_after(subject: &Subject, history: &[Case], case: Case) -> Result<Reply, Trouble> {
    let last = subject.judge(&[history, &[case]].concat())?.replies.pop();
    last.ok_or_else(|| Trouble::CannotRun("it is too slow to answer".into()))
}

/// A command that dies takes its buffered answers with it, so the board that it died on may come
/// long after the last answer. This finds it by bisection.
fn first_fatal(subject: &Subject, cases: &[Case], answered: usize) -> Result<usize, Trouble> {
    let (mut low, mut high) = (answered, cases.len() - 1);
    while low < high {
        let middle = low.midpoint(high);
        if reply_after(subject, &cases[..middle], cases[middle])?.is_last() {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    Ok(low)
}

/// Halves the history for as long as one half brings the failure about.
fn shorten<'a>(
    subject: &Subject,
    mut history: &'a [Case],
    failure: &Failure,
) -> Result<&'a [Case], Trouble> {
    let suffices =
        |part| reply_after(subject, part, failure.case).map(|r| failure.recurs(&failure.case, &r));
    while history.len() > 1 {
        history = match history.split_at(history.len() / 2) {
            (_, later) if suffices(later)? => later,
            (earlier, _) if suffices(earlier)? => earlier,
            _ => break,
        };
    }
    Ok(history)
}

/// Simplifies until no one cell can go. A start costs far more than a call, so each round tries all
/// its candidates in one process, and then confirms the smallest that failed.
fn shrink(subject: &Subject, mut failure: Failure) -> Result<Failure, Trouble> {
    'smaller: loop {
        let candidates = failure.case.simpler();
        // Each step would cost a whole timeout, or a process for each candidate.
        let is_costly = matches!(failure.reply, Reply::Hung(_)) || subject.convention.is_alone;
        if candidates.is_empty() || is_costly {
            return Ok(failure);
        }
        let replies = subject.judge(&candidates)?.replies;
        let leads = candidates.into_iter().zip(replies);
        let leads: Vec<_> = leads.filter(|(case, reply)| failure.recurs(case, reply)).collect();
        for (case, _) in leads.into_iter().take(FALSE_LEADS) {
            let reply = reply_after(subject, &[], case)?;
            if failure.recurs(&case, &reply) {
                failure = Failure { case, reply };
                continue 'smaller;
            }
        }
        return Ok(failure);
    }
}
