//! How a function is called.

mod conventions;
mod function;
mod shape;
mod spelling;
mod typing;

use std::fmt;

pub(crate) use conventions::conventions;
pub(crate) use function::{Function, Hint, Slot};
pub(crate) use shape::{Element, Shape};
pub(crate) use spelling::{Cells, Layout, Mark, Spelling, flatten, read_board};
pub(crate) use typing::{Typing, typed_conventions};

use crate::boards::Input;
use crate::task::{Case, Task};

/// One way to put the cases of a task to a function.
#[derive(Clone)]
pub(crate) struct Convention<'a> {
    pub function: &'a Function,
    pub task: Task,
    pub spelling: Spelling,
    /// What gets the board before the call.
    pub holder: Option<Slot>,
    /// One for each parameter.
    pub roles: Vec<Role>,
    /// The number of the first row and column.
    pub origin: usize,
    /// Whether a move's digit is on the board already.
    pub is_placed: bool,
    /// Whether each case gets a process of its own, as in a program that solves one puzzle.
    pub is_alone: bool,
    pub answer: Answer,
}

/// How a function says that the rules are kept.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Answer {
    Returned,
    /// It returns whether they are broken.
    Negated,
    /// It prints a sentence, or returns one.
    InWords,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Board,
    Row,
    Column,
    /// As it would stand in a cell.
    Digit,
    /// The digit as a number, although the cells are characters.
    DigitNumber,
    RowAndColumn,
    ColumnAndRow,
    /// The cell's place among the 81.
    Index,
    /// Where a recursive solver starts.
    Zero,
    /// 9, or the length of each row.
    Size,
}

/// A case on its way to a function.
pub(crate) struct Call<'a> {
    pub convention: &'a Convention<'a>,
    pub case: Case,
    pub input: Input,
}

impl<'a> Convention<'a> {
    /// The usual way to call a function with these `roles`.
    fn new(function: &'a Function, task: Task, spelling: Spelling, roles: Vec<Role>) -> Self {
        Self {
            function,
            task,
            spelling,
            holder: None,
            roles,
            origin: 0,
            is_placed: false,
            is_alone: false,
            answer: Answer::Returned,
        }
    }

    /// Whether the board is an argument, and is in a field or a global too.
    pub(crate) fn is_given_twice(&self) -> bool {
        let is_held = self.holder.as_ref().is_some_and(|holder| !holder.is_constructor());
        is_held && self.roles.contains(&Role::Board)
    }

    pub(crate) fn call(&self, case: Case) -> Call<'_> {
        let board = if self.is_placed { case.board } else { case.before_the_move() };
        Call { convention: self, case, input: board.input() }
    }
}

impl Call<'_> {
    /// The value for a parameter, which is two for a pair, and none for the board.
    pub(crate) fn argument(&self, role: Role) -> Vec<Mark> {
        let Convention { origin, spelling, .. } = self.convention;
        let cell = self.case.cell.unwrap_or_default();
        let number = |value: usize| Mark::Number((value + origin) as i8);
        let digit = self.case.board.0[cell].cast_signed();
        match role {
            Role::Board => vec![],
            Role::Row => vec![number(cell / 9)],
            Role::Column => vec![number(cell % 9)],
            Role::Digit => vec![spelling.mark(digit)],
            Role::DigitNumber => vec![Mark::Number(digit)],
            Role::RowAndColumn => vec![number(cell / 9), number(cell % 9)],
            Role::ColumnAndRow => vec![number(cell % 9), number(cell / 9)],
            Role::Index => vec![number(cell)],
            Role::Zero => vec![Mark::Number(0)],
            Role::Size => vec![Mark::Number(9)],
        }
    }

    /// The line for a runner.
    pub(crate) fn json(&self) -> String {
        let Convention { function, task, spelling, holder, roles, .. } = self.convention;
        let arguments = roles.iter().map(|&role| match self.argument(role)[..] {
            [] => "\"board\"".into(),
            [only] => only.to_string(),
            ref pair => spelling::list(pair.iter().map(Mark::to_string)),
        });
        format!(
            "[{},{},{},{},{},{}]",
            serde_json::json!(format!("{}{}", function.name, function.overload)),
            serde_json::json!(holder.as_ref().map(|holder| &holder.name)),
            spelling.json(&self.input),
            spelling::list(arguments),
            *task == Task::Solver,
            spelling.layout == Layout::Numpy,
        )
    }
}

/// Such as "isSafe(board, row, column, digit) on numbers, with 0 for empty".
impl fmt::Display for Convention<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let roles = self.roles.iter().map(|role| match role {
            Role::Board => "board",
            Role::Row => "row",
            Role::Column => "column",
            Role::Digit | Role::DigitNumber => "digit",
            Role::RowAndColumn => "(row, column)",
            Role::ColumnAndRow => "(column, row)",
            Role::Index => "cell",
            Role::Zero => "0",
            Role::Size => "9",
        });
        if self.function.name.is_empty() {
            let empty = self.spelling.empty.to_string().replace('"', "'");
            return write!(f, "a line of 81 characters, with {empty} for empty");
        }
        write!(f, "{}({}) on ", self.function.name, roles.collect::<Vec<_>>().join(", "))?;
        self.spelling.fmt(f)?;
        match &self.holder {
            Some(holder) if holder.is_constructor() => write!(f, ", given to the constructor")?,
            Some(holder) => write!(f, ", held in {}", holder.name)?,
            None => {}
        }
        for (applies, words) in [
            (self.origin == 1, ", counting from 1"),
            (self.is_placed, ", after the move"),
            (self.is_alone, ", one puzzle a run"),
            (self.answer == Answer::Negated, ", with true for a fault"),
            (self.answer == Answer::InWords, ", answering in words"),
        ] {
            if applies {
                f.write_str(words)?;
            }
        }
        Ok(())
    }
}
