//! Which task one function is meant for, and on what grounds.

use super::fit::{Fit, Standing, best_fit};
use super::{Choice, Grounds};
use crate::Grade;
use crate::call::{Cells, Convention, Element, Function, Hint, Role};
use crate::program::Program;
use crate::reply::Reply;
use crate::task::Task;
use crate::trouble::Trouble;

/// What came of calling a function.
pub(super) enum Examined<'a> {
    Fits(Choice<'a>),
    Unclear(Fit<'a>),
    TakesNoBoard,
}

pub(super) fn examine<'a>(
    program: &Program,
    function: &'a Function,
    arguments: &Grade,
) -> Result<Examined<'a>, Trouble> {
    let all = &program.functions;
    let is_pointed_to = function.hint() <= Hint::Some
        || arguments.function.is_some()
        || all.iter().all(|other| other.name == function.name || other.is_chore());
    let mut first = None;
    for task in arguments.task.map_or_else(|| function.likely_tasks(), |task| vec![task]) {
        let is_plausible = arguments.function.is_some() || function.may_be_meant_for(task);
        // A solver can search for ever on another task's boards.
        if !is_plausible && task != Task::Solver {
            continue;
        }
        let Some(fit) = best_fit(program, function, task, arguments.cells)? else { continue };
        let is_stated = arguments.task.is_some() || is_exercise(&fit.convention);
        let standing = fit.standing();
        let grounds = match (standing >= Standing::ActsThePart, is_stated, is_pointed_to) {
            (true, true, _) => Grounds::Stated,
            (true, false, true) => Grounds::BehaviourAndName,
            (true, false, false) => Grounds::Behaviour,
            (false, true, true) if is_plausible && takes_a_board(&fit) => Grounds::Stated,
            (false, ..) => {
                let is_hung = matches!(fit.replies.last(), Some(Reply::Hung(_)));
                let says_more = |first: &Fit| first.only_throws() && !fit.only_throws();
                if first.as_ref().is_none_or(says_more) {
                    first = Some(fit);
                }
                if is_hung {
                    break;
                }
                continue;
            }
        };
        return Ok(Examined::Fits(Choice { convention: fit.convention, grounds, standing }));
    }
    Ok(match first {
        // A command has agreed to a protocol, whose first task is `valid`.
        Some(Fit { convention, .. }) if program.is_command() => Examined::Fits(Choice {
            convention,
            grounds: Grounds::Stated,
            standing: Standing::Poor,
        }),
        Some(fit) => Examined::Unclear(fit),
        None => Examined::TakesNoBoard,
    })
}

/// Many have a `solveSudoku` besides LeetCode, each with its own conventions.
fn is_exercise(convention: &Convention) -> bool {
    let Convention { function, task, spelling, holder, .. } = convention;
    let is_usual = *task != Task::Solver
        || (spelling.cells == Cells::Characters && function.is_in_leetcodes_class());
    function.exercise() == Some(*task)
        && is_usual
        && holder.is_none()
        && has_no_guessed_arguments(convention)
}

/// A move also fits a checker's conventions, if its numbers are taken for sizes.
fn has_no_guessed_arguments(Convention { function, roles, .. }: &Convention) -> bool {
    function.parameters.iter().zip(roles).all(|(slot, role)| match role {
        Role::Size => slot.is_named_as_a_size(),
        Role::Index | Role::RowAndColumn | Role::ColumnAndRow => false,
        _ => true,
    })
}

/// Whether a function that gets little right is even so given what it expects.
fn takes_a_board(fit: &Fit) -> bool {
    let Convention { function, holder, roles, spelling, .. } = &fit.convention;
    let Some(nth) = roles.iter().position(|&role| role == Role::Board) else { return false };
    let parameter = &function.parameters[nth];
    let is_never_called = fit.replies.iter().all(|reply| matches!(reply, Reply::Unfit(_)));
    if holder.is_some() || is_never_called || !has_no_guessed_arguments(&fit.convention) {
        return false;
    }
    if let Some(shape) = parameter.shape() {
        return shape.depth == 2
            && (shape.element == Element::Number) == (spelling.cells == Cells::Numbers);
    }
    let discerns = [true, false].iter().all(|&each| fit.replies.contains(&Reply::Answered(each)));
    !fit.only_throws() && (discerns || parameter.is_named_as_a_board())
}
