//! A function as its runner lists it, and what its names suggest.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::shape::Shape;
use crate::task::Task;

const FINISHED_WORDS: &str = "solved finish complet done won win";
const CHECKER_WORDS: &str = "valid check verif correct legal safe possib allow fits place consist";
const FAULT_WORDS: &str = "conflict clash collis dupl repeat violat invalid illegal error wrong";
const SOLVER_WORDS: &str = "solv backtrack";
const VAGUE_WORDS: &str = "sudoku solution";
const UNIT_WORDS: &str =
    "row col box square block subgrid region quadrant horizontal vertical line group unit 3x3";
/// A call to one of these would at best waste time.
const CHORE_WORDS: &str = "main print show display draw read load save write input generat creat remove play menu test get";
const BOARD_WORDS: &str = "board grid sudoku puzzle matrix";

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Function {
    /// With its class and package, if it has them.
    pub name: String,
    /// What tells it from others of that name.
    pub overload: String,
    /// Only those that need an argument, or else the first.
    pub parameters: Vec<Slot>,
    /// Known only where the language has types.
    pub returns: Option<String>,
    /// Where else it may find a board: a field, a global, or a constructor, whose name is `new`.
    pub holders: Vec<Slot>,
    /// The names that its body mentions.
    pub uses: BTreeSet<String>,
}

/// A parameter or a variable.
#[derive(Clone, Default, PartialEq, Deserialize)]
pub(crate) struct Slot {
    pub name: String,
    /// Known only where the language has types.
    #[serde(rename = "type")]
    pub written: Option<String>,
}

/// How much a function's name says of its task.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Hint {
    /// It is the name that a well-known exercise sets.
    Exercise,
    Some,
    None,
    /// It names a chore or a part of the rules, so only `--function` chooses it.
    Against,
}

impl Function {
    pub(crate) fn short_name(&self) -> &str {
        self.name.rsplit('.').next().unwrap_or(&self.name)
    }

    /// By the end of its full name. Java joins a nested class to its owner with `$`.
    pub(crate) fn is_called(&self, name: &str) -> bool {
        let dotted = |name: &str| format!(".{}", name.replace('$', "."));
        dotted(&self.name).ends_with(&dotted(name))
    }

    pub(crate) fn is_in_leetcodes_class(&self) -> bool {
        self.exercise().is_some() && self.is_called(&format!("Solution.{}", self.short_name()))
    }

    pub(crate) fn exercise(&self) -> Option<Task> {
        match plain(self.short_name()).as_str() {
            "isvalidsudoku" => Some(Task::Valid),
            "validsolution" | "doneornot" => Some(Task::Finished),
            "solvesudoku" => Some(Task::Solver),
            _ => None,
        }
    }

    pub(crate) fn hint(&self) -> Hint {
        let says = |words| mentions(self.short_name(), words);
        if self.exercise().is_some() {
            Hint::Exercise
        } else if says(UNIT_WORDS) || self.is_chore() {
            Hint::Against
        } else if [FINISHED_WORDS, CHECKER_WORDS, SOLVER_WORDS, VAGUE_WORDS].into_iter().any(says) {
            Hint::Some
        } else {
            Hint::None
        }
    }

    pub(crate) fn is_chore(&self) -> bool {
        mentions(self.short_name(), CHORE_WORDS) && !mentions(self.short_name(), CHECKER_WORDS)
    }

    /// The tasks that it may be meant for, in the order to try them.
    pub(crate) fn likely_tasks(&self) -> Vec<Task> {
        let says = |words| mentions(self.short_name(), words);
        if self.exercise() == Some(Task::Solver) {
            vec![Task::Solver]
        } else if let Some(task) = self.exercise() {
            vec![task, Task::Move]
        } else if says(FINISHED_WORDS) {
            vec![Task::Finished]
        } else if says(CHECKER_WORDS) {
            vec![Task::Valid, Task::Finished, Task::Move]
        } else if says(SOLVER_WORDS) {
            vec![Task::Solver]
        } else {
            // A solver can search for ever on a checker's boards, so it must be found first.
            vec![Task::Solver, Task::Valid, Task::Finished, Task::Move]
        }
    }

    /// A name can mislead as to which kind of checker it is, but hardly as to whether it is one.
    pub(crate) fn may_be_meant_for(&self, task: Task) -> bool {
        self.likely_tasks().iter().any(|&likely| (likely == Task::Solver) == (task == Task::Solver))
    }

    pub(crate) fn is_named_as_a_solver(&self) -> bool {
        self.hint() <= Hint::Some && self.likely_tasks()[0] == Task::Solver
    }

    pub(crate) fn is_named_for_faults(&self) -> bool {
        mentions(self.short_name(), FAULT_WORDS)
    }

    pub(crate) fn is_void(&self) -> bool {
        self.returns.as_ref().is_some_and(|kind| kind.to_lowercase().ends_with("void"))
    }

    /// Those among `all` that call it, also by way of others.
    pub(crate) fn callers<'a>(&'a self, all: &'a [Self]) -> Vec<&'a Self> {
        let mut left: Vec<_> = all.iter().filter(|other| other.name != self.name).collect();
        let (mut reached, mut next) = (vec![self], 0);
        while let Some(name) = reached.get(next).map(|function| function.short_name()) {
            reached.extend(left.extract_if(.., |other| other.uses.contains(name)));
            next += 1;
        }
        reached.split_off(1)
    }
}

impl Slot {
    pub(crate) fn shape(&self) -> Option<Shape> {
        Shape::of(self.written.as_ref()?)
    }

    pub(crate) fn is_constructor(&self) -> bool {
        self.name.split(' ').next() == Some("new")
    }

    pub(crate) fn is_named_as_a_size(&self) -> bool {
        mentions(&self.name, "size") || plain(&self.name) == "n"
    }

    pub(crate) fn is_named_as_a_board(&self) -> bool {
        mentions(&self.name, BOARD_WORDS)
    }
}

pub(super) fn plain(name: &str) -> String {
    name.replace('_', "").to_lowercase()
}

fn mentions(name: &str, words: &str) -> bool {
    let name = plain(name);
    words.split(' ').any(|word| name.contains(word))
}
