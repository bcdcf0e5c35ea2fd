//! Which function of a file to grade, at which task. Where that cannot be told, it asks.

mod examine;
mod fit;
mod refusal;
mod whole;

use self::examine::{Examined, examine};
use self::fit::{Fit, Standing};
use self::refusal::{most_prominent, names, rank, why_none};
use self::whole::whole_solver;
use crate::Grade;
use crate::call::{Convention, Function, Hint};
use crate::program::Program;
use crate::task::Task;
use crate::trouble::{Trouble, cannot_run};

/// How many functions with each kind of name are called to see what they do.
const MOST_EXAMINED: usize = 12;

pub(crate) struct Choice<'a> {
    pub convention: Convention<'a>,
    pub grounds: Grounds,
    standing: Standing,
}

/// Why a function is taken to be meant for a task.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grounds {
    /// It acts the part. It may still be a helper that does some of the work.
    Behaviour,
    /// It acts the part, and its name, the user, or the lack of any other points to it.
    BehaviourAndName,
    /// The user says so, or it has the name and the signature of an exercise.
    Stated,
}

/// A function comes first, since its failures can be shrunk and named.
pub(crate) fn choose<'a>(program: &'a Program, arguments: &Grade) -> Result<Choice<'a>, Trouble> {
    let chosen = choose_function(program, arguments);
    let allows_main = arguments.task.is_none_or(|task| task == Task::Solver)
        && arguments.function.as_ref().is_none_or(|name| name.rsplit('.').next() == Some("main"));
    // A move may be no more than the helper of a search in `main`.
    let is_open = match &chosen {
        Ok(choice) => choice.convention.task == Task::Move,
        Err(trouble) => matches!(trouble, Trouble::CannotRun(_)),
    };
    if allows_main
        && is_open
        && let Some(choice) = whole_solver(program, arguments)?
    {
        return Ok(choice);
    }
    chosen
}

/// Calls the functions with the most telling names first. It returns those that fit a task, and
/// those that take a board but fit none.
fn survey<'a>(
    program: &'a Program,
    eligible: &[&'a Function],
    arguments: &Grade,
) -> Result<(Vec<Choice<'a>>, Vec<Fit<'a>>), Trouble> {
    let (mut choices, mut unclear) = (Vec::<Choice>::new(), Vec::new());
    for hint in [Hint::Exercise, Hint::Some, Hint::None, Hint::Against] {
        // A move is seldom all that a file does, and what was found may be another's helper.
        let is_open = choices.iter().all(|choice| choice.convention.task == Task::Move);
        let mut callers = Vec::new();
        for choice in &choices {
            callers.extend(choice.convention.function.callers(&program.functions));
        }
        for function in eligible.iter().filter(|each| each.hint() == hint).take(MOST_EXAMINED) {
            if !is_open && callers.iter().all(|caller| caller.name != function.name) {
                continue;
            }
            match examine(program, function, arguments)? {
                // Only a faultless caller displaces a function with a better name.
                Examined::Fits(choice) if is_open || choice.standing == Standing::Perfect => {
                    choices.push(choice);
                }
                Examined::Unclear(fit) => unclear.push(fit),
                Examined::Fits(_) | Examined::TakesNoBoard => {}
            }
        }
        if hint == Hint::Exercise && choices.iter().any(|each| each.convention.task != Task::Move) {
            break;
        }
    }
    Ok((choices, unclear))
}

fn choose_function<'a>(program: &'a Program, arguments: &Grade) -> Result<Choice<'a>, Trouble> {
    let eligible = eligible(program, arguments)?;
    let (mut choices, unclear) = survey(program, &eligible, arguments)?;
    if arguments.task.is_some() {
        prefer(&mut choices, |choice| choice.standing >= Standing::ActsThePart);
    }
    narrow(&mut choices, program);
    if choices.len() > 1 {
        let functions: Vec<_> = choices.iter().map(|choice| choice.convention.function).collect();
        return cannot_run(match names(&functions) {
            name if name == functions[0].name => {
                format!("{name} takes both numbers and characters: choose with --cells")
            }
            names => format!("choose a function with --function: {names}"),
        });
    }
    let Some(mut choice) = choices.pop() else {
        return cannot_run(why_none(program, most_prominent(&eligible), &unclear, arguments));
    };
    if arguments.function.is_some() || arguments.task.is_some() {
        return Ok(choice);
    }
    let helper = choice.convention.function;
    let mut callers = helper.callers(&program.functions);
    callers.sort_by_key(|caller| rank(caller));
    for main in callers {
        if outranks(main, &choice.convention) {
            let why = why_none(program, Some(main), &unclear, arguments);
            return cannot_run(format!(
                "{why}\nTo grade its helper, pass --function {}",
                helper.name
            ));
        }
        // Its caller may repeat it until the board is solved.
        if main.is_named_as_a_solver() && choice.grounds == Grounds::BehaviourAndName {
            choice.grounds = Grounds::Behaviour;
        }
    }
    Ok(choice)
}

/// Whether a file is more about `main` than about a helper, whose verdict would then mislead.
fn outranks(main: &Function, Convention { function: helper, task, .. }: &Convention) -> bool {
    let is_its_factory = helper.name.starts_with(&format!("{}.", main.name));
    if is_its_factory || helper.hint() == Hint::Exercise {
        return false;
    }
    match (main.hint(), task) {
        (Hint::None, Task::Move) => true,
        _ if main.is_named_as_a_solver() => *task != Task::Solver,
        (hint, _) => hint == Hint::Exercise,
    }
}

fn eligible<'a>(program: &'a Program, arguments: &Grade) -> Result<Vec<&'a Function>, Trouble> {
    let all: Vec<_> = program.functions.iter().collect();
    let Some(name) = &arguments.function else {
        let is_eligible = |function: &&Function| match function.hint() {
            Hint::Against => false,
            // Nothing says that such a function has to do with a board.
            Hint::None => !function.parameters.is_empty() || program.is_command(),
            Hint::Exercise | Hint::Some => true,
        };
        return Ok(all.into_iter().filter(is_eligible).collect());
    };
    let mut named: Vec<_> = all.iter().copied().filter(|each| each.is_called(name)).collect();
    prefer(&mut named, |each| each.name == *name);
    if named.is_empty() {
        return cannot_run(format!("it has no function {name}\nIt has: {}", names(&all)));
    }
    Ok(named)
}

/// Prefers what LeetCode would call, then what is no other's helper, then the first task.
fn narrow(choices: &mut Vec<Choice>, program: &Program) {
    prefer(choices, |choice| choice.convention.function.exercise() == Some(Task::Valid));
    prefer(choices, |choice| choice.convention.function.is_in_leetcodes_class());
    let functions: Vec<_> = choices.iter().map(|choice| choice.convention.function).collect();
    prefer(choices, |choice| {
        let callers = choice.convention.function.callers(&program.functions);
        !callers.iter().any(|caller| functions.iter().any(|other| other.name == caller.name))
    });
    let first_task = choices.iter().map(|choice| choice.convention.task).min();
    prefer(choices, |choice| Some(choice.convention.task) == first_task);
    // Among overloads, the one with the fewest parameters is the way in.
    choices.sort_by_key(|choice| {
        (choice.convention.function.name.clone(), choice.convention.roles.len())
    });
    choices.dedup_by(|Choice { convention: one, .. }, Choice { convention: other, .. }| {
        one.function.name == other.function.name && one.spelling.cells == other.spelling.cells
    });
}

/// Keeps those that pass, unless none does.
fn prefer<T>(all: &mut Vec<T>, passes: impl Fn(&T) -> bool) {
    if all.iter().any(&passes) {
        all.retain(passes);
    }
}
