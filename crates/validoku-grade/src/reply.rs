//! What a function does with one case, and whether that is right.

use std::fmt;
use std::mem::discriminant;

use serde::Deserialize;
use serde_json::Value;

use crate::boards::Board;
use crate::call::{Answer, Call, read_board};
use crate::task::{Case, Task};
use crate::words::{Said, answer_in_sentence, answer_in_word};

/// What a runner saw.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Outcome {
    Ran {
        #[serde(default)]
        returned: Value,
        /// The board, if it is no longer as it was given.
        #[serde(default)]
        changed: Value,
        /// What the function's object holds.
        #[serde(default)]
        fields: Vec<Value>,
    },
    Threw(Thrown),
    /// It could not be called, as when its constructor throws.
    Unfit(Thrown),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Answered(bool),
    /// The answer, and a board that it should have left alone.
    Changed(bool),
    /// The board that a solver left, and whether it said that it had solved it.
    Left(Board, Option<bool>),
    /// A whole program ended without printing the solution.
    Unprinted,
    /// Something other than a boolean.
    Returned(String),
    Threw(Thrown),
    Unfit(Thrown),
    /// A sanitizer ended the program.
    Crashed(Thrown),
    /// The program ended, with this status.
    Ended(String),
    /// It gave no answer in this many seconds.
    Hung(u64),
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct Thrown {
    pub error: String,
    pub line: Option<u32>,
}

#[derive(Clone, Debug)]
pub(crate) struct Failure {
    pub case: Case,
    pub reply: Reply,
}

impl Reply {
    pub(crate) fn new(outcome: Outcome, said: Said, Call { case, convention, .. }: &Call) -> Self {
        let (returned, changed, fields) = match outcome {
            Outcome::Ran { returned, changed, fields } => (returned, changed, fields),
            Outcome::Threw(thrown) => return Self::Threw(thrown),
            Outcome::Unfit(thrown) => return Self::Unfit(thrown),
        };
        // A pair of an answer and its reason.
        let value = match returned.as_array().map(Vec::as_slice) {
            Some([answer @ Value::Bool(_), _]) => answer,
            _ => &returned,
        };
        let text = value.as_str().map_or_else(|| value.to_string(), String::from);
        let answer = answer_in_word(&text);
        if case.task == Task::Solver {
            let mut boards: Vec<_> = [returned, changed].iter().filter_map(read_board).collect();
            boards.extend(fields.iter().filter_map(read_board).filter(|b| b.keeps(&case.board)));
            boards.sort_by_key(|&board| (board != case.simplest, board == case.board));
            return Self::Left(boards.first().copied().unwrap_or(case.board), answer);
        }
        // Only LeetCode's task insists on a boolean, and on a board that is left alone.
        let is_strict = case.task == Task::Valid;
        let answer = answer.or((returned.is_null() && !is_strict).then_some(false));
        let answer = match convention.answer {
            Answer::Returned => answer,
            Answer::Negated => answer.map(|has_fault| !has_fault),
            Answer::InWords if returned.is_null() => said.answer(),
            Answer::InWords => value.as_str().and_then(answer_in_sentence),
        };
        match answer {
            Some(answer) if is_strict && !changed.is_null() => Self::Changed(answer),
            Some(answer) => Self::Answered(answer),
            None => Self::Returned(text),
        }
    }

    pub(crate) fn is_right_for(&self, case: &Case) -> bool {
        match (self, case.expected()) {
            (Self::Answered(answer), expected) => *answer == expected,
            (Self::Left(board, _), true) => *board == case.simplest,
            (Self::Left(_, claim), false) => *claim != Some(true),
            // A constructor may refuse a bad board, and a solver a puzzle with no solution.
            (Self::Unfit(_), expected) => !expected,
            (Self::Threw(_), expected) => !expected && case.task == Task::Solver,
            _ => false,
        }
    }

    /// Whether no reply can follow this one.
    pub(crate) fn is_last(&self) -> bool {
        matches!(self, Self::Crashed(_) | Self::Ended(_) | Self::Hung(_))
    }

    pub(crate) fn thrown(&self) -> Option<&Thrown> {
        match self {
            Self::Threw(thrown) | Self::Unfit(thrown) | Self::Crashed(thrown) => Some(thrown),
            _ => None,
        }
    }
}

impl Failure {
    /// Whether `reply` to `case` fails in the same way.
    pub(crate) fn recurs(&self, case: &Case, reply: &Reply) -> bool {
        let line = |reply: &Reply| reply.thrown().map(|thrown| thrown.line);
        let is_alike = match (&self.reply, reply) {
            (Reply::Answered(one), Reply::Answered(other)) => one == other,
            (one, other) => discriminant(one) == discriminant(other) && line(one) == line(other),
        };
        is_alike && !reply.is_right_for(case)
    }
}

/// What follows a verb: "at line 3: IndexError", or just the error.
impl fmt::Display for Thrown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let error = self.error.replace('\n', " ");
        match self.line {
            Some(line) => write!(f, "at line {line}: {error}"),
            None => write!(f, "with {error}"),
        }
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Answered(answer) => write!(f, "answers {answer}"),
            Self::Changed(_) => write!(f, "changes the board that it is given"),
            Self::Left(board, claim) => {
                match 81 - board.clues().len() {
                    0 => write!(f, "fills the board wrongly"),
                    1 => write!(f, "leaves a cell empty"),
                    gaps => write!(f, "leaves {gaps} cells empty"),
                }?;
                claim.map_or(Ok(()), |claim| write!(f, ", and answers {claim}"))
            }
            Self::Unprinted => write!(f, "does not print the solution"),
            Self::Returned(value) => write!(f, "returns no boolean, but {value}"),
            Self::Threw(thrown) => write!(f, "throws {thrown}"),
            Self::Unfit(thrown) => write!(f, "cannot be called, and fails {thrown}"),
            Self::Crashed(thrown) => write!(f, "crashes {thrown}"),
            Self::Ended(how) => write!(f, "ends without an answer ({how})"),
            Self::Hung(seconds) => write!(f, "gives no answer in {seconds} s: an endless loop?"),
        }
    }
}
