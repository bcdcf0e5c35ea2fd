//! What to tell the user when no function can be graded.

use super::MOST_EXAMINED;
use super::fit::Fit;
use crate::Grade;
use crate::call::{Function, Hint};
use crate::program::Program;
use crate::task::Task;

/// The function that a file seems to be about, going by the names.
pub(super) fn most_prominent<'a>(functions: &[&'a Function]) -> Option<&'a Function> {
    let first = functions.iter().copied().min_by_key(|function| rank(function))?;
    (first.hint() <= Hint::Some || functions.len() == 1).then_some(first)
}

pub(super) fn rank(function: &Function) -> (Hint, bool) {
    (function.hint(), !function.is_named_as_a_solver())
}

pub(super) fn why_none(
    program: &Program,
    main: Option<&Function>,
    unclear: &[Fit],
    arguments: &Grade,
) -> String {
    let name = main.map_or("", |main| &main.name);
    let fit = unclear.iter().find(|fit| fit.convention.function.name == name);
    let mut lines = vec![match (main, fit) {
        (None, _) => "it has no function that checks or solves a whole board".into(),
        (_, Some(fit)) if !fit.only_throws() => {
            format!("it cannot tell what {name} is meant to do")
        }
        _ => format!("it cannot tell how to give {name} a board"),
    }];
    match fit {
        Some(Fit { convention, replies }) => {
            lines.push(format!("Tried as task {}: {convention}.", convention.task.name()));
            let mut tried = convention.task.suite().probes.iter().zip(replies);
            if let Some((_, reply)) = tried.find(|(case, reply)| !reply.is_right_for(case)) {
                lines.push(format!("On an easy board it {reply}"));
            }
            if arguments.task.is_none() {
                lines.push("Say what it does with --task: valid, finished, move or solver.".into());
            }
        }
        None if main.is_none() => {
            lines.push(
                "Put a checker in a function that takes the board and returns a boolean.".into(),
            );
        }
        None => lines.push("A board is arrays, lists or strings of numbers or characters.".into()),
    }
    let takes_one = |function: &&Function| {
        Task::ALL.iter().any(|&task| !program.conventions(function, task, None).is_empty())
    };
    let offered: Vec<_> = program.functions.iter().filter(|each| !each.is_chore()).collect();
    let offered: Vec<_> = offered.into_iter().take(MOST_EXAMINED).filter(takes_one).collect();
    if arguments.function.is_none() && offered.iter().any(|other| other.name != name) {
        lines.push(format!("--function chooses among: {}", names(&offered)));
    }
    lines.extend(program.stumble.iter().map(|thrown| format!("As it loads, it throws {thrown}")));
    lines.join("\n")
}

pub(super) fn names(functions: &[&Function]) -> String {
    let mut names: Vec<_> = functions.iter().map(|function| &*function.name).collect();
    names.dedup();
    names.join(", ")
}
