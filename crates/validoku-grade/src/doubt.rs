//! Why a verdict may be false, so that it is `not-run`.

use crate::call::Answer;
use crate::choice::Grounds;
use crate::evidence::{Evidence, History};
use crate::grading::{Grading, Subject};
use crate::reply::{Failure, Reply};
use crate::task::Task;

pub(crate) fn doubt(subject: &Subject, grading: &Grading, grounds: Grounds) -> Option<String> {
    let name = grading.function.as_deref().unwrap_or("it");
    let Some(evidence) = &grading.evidence else {
        // It may read the variable by mistake, or its program may pass that very variable.
        let is_unsure = subject.convention.is_given_twice() && grading.task <= Task::Finished;
        return (is_unsure && grounds != Grounds::Stated).then(|| {
            format!(
                "{name} is right only if a variable outside it has the board too\n\
                 If that is meant, pass --task {}",
                grading.task.name()
            )
        });
    };
    if let Some(why) = about_the_call(subject, evidence, name) {
        return Some(why);
    }
    if grounds == Grounds::Stated {
        return None;
    }
    about_the_task(grading, &evidence.failure, grounds, name)
}

/// These hold whatever the function is meant to do.
fn about_the_call(subject: &Subject, evidence: &Evidence, name: &str) -> Option<String> {
    let Subject { program, convention } = subject;
    let reply = &evidence.failure.reply;
    if let (Some(stumble), Some(thrown)) = (&program.stumble, reply.thrown())
        && ["NameError", "ReferenceError"].iter().any(|kind| thrown.error.starts_with(kind))
    {
        return Some(format!("as it loads, it throws {stumble}\nThat may be why {name} {reply}"));
    }
    match reply {
        Reply::Unfit(_) => Some(format!("on some boards {name} {reply}")),
        Reply::Returned(_) if convention.answer == Answer::InWords => Some(format!(
            "on some boards the words of {name} are no clear answer\nHave it return a boolean."
        )),
        Reply::Hung(seconds) if convention.task == Task::Solver && program.may_dawdle => Some(
            format!("{name} takes over {seconds} s for a puzzle\nA higher --timeout allows more."),
        ),
        _ if convention.holder.is_some() && matches!(evidence.history, History::After(_)) => {
            Some(format!(
                "{name} keeps more than the board between calls\nGive it the board as an argument."
            ))
        }
        _ => None,
    }
}

/// These end when the user states the task.
fn about_the_task(
    grading: &Grading,
    Failure { case, reply }: &Failure,
    grounds: Grounds,
    name: &str,
) -> Option<String> {
    let insist = format!("pass --task {} --function {name}", case.task.name());
    // A move has hundreds of conventions, so one may fit a few easy boards by chance.
    let is_haphazard = grading.mistake.is_none() && 3 * grading.failed > grading.tried;
    match case.task {
        Task::Finished if !case.board.is_full() => Some(format!(
            "{name} is right on every full board, but fits no task on boards with gaps\n\
             If it may be given one, say what it should answer: --task valid or --task finished."
        )),
        Task::Solver if !case.expected() && reply.is_last() => Some(format!(
            "{name} solves every puzzle, but where there is no solution it {reply}\n\
             If it may be given such a puzzle, {insist}"
        )),
        Task::Move if is_haphazard => Some(format!(
            "{name} fails too many moves to be sure how it is called\n\
             If it is {}, {insist}",
            grading.call
        )),
        _ if grounds == Grounds::Behaviour => Some(format!(
            "{name} does part of the task {}, and may be a helper\n\
             If it should do all of it, {insist}",
            case.task.name()
        )),
        _ => None,
    }
}
