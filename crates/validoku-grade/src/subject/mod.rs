//! The validator under test: a function in a file, or a command.

mod choice;
mod command;
mod group;
mod language;
mod log;
mod printed;
mod process;

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::time::Duration;

pub(crate) use printed::Printed;
use tempfile::TempDir;

use self::language::Runtime;
use self::log::Log;
use self::process::{Ending, Limits, Watched};
use crate::Grade;
use crate::boards::{Board, Cells, Input};
use crate::failure::{Reply, Thrown};
use crate::trouble::{Trouble, cannot_run};

pub(crate) struct Subject {
    program: Program,
    pub cells: Cells,
    /// What the file's top level threw as it loaded.
    pub stumble: Option<Thrown>,
    limits: Limits,
    scratch: TempDir,
}

enum Program {
    Function { runtime: Runtime, name: String },
    Command(Vec<OsString>),
}

/// What one process made of some boards.
pub(crate) struct Run {
    /// In the order of the boards. They stop early after a last reply, or if the time ran out.
    pub replies: Vec<Reply>,
    pub printed: Printed,
}

impl Subject {
    pub(crate) fn of_file(file: &Path, arguments: &Grade) -> Result<Self, Trouble> {
        let (scratch, limits) = (new_scratch()?, limits(arguments));
        let (runtime, source) = Runtime::prepare(file, scratch.path(), limits)?;
        let loaded = runtime.list_functions(scratch.path(), limits)?;
        let mut subject = Self {
            program: Program::Function { runtime, name: String::new() },
            // A dot in quotes tells, unless the answers say otherwise.
            cells: if source.contains("'.'") || source.contains("\".\"") {
                Cells::Characters
            } else {
                Cells::Numbers
            },
            stumble: loaded.stumble,
            limits,
            scratch,
        };
        subject.choose_function(loaded.functions, arguments)?;
        Ok(subject)
    }

    pub(crate) fn of_command(arguments: &Grade) -> Result<Self, Trouble> {
        let mut subject = Self {
            program: Program::Command(arguments.command.clone()),
            cells: Cells::Characters,
            stumble: None,
            limits: limits(arguments),
            scratch: new_scratch()?,
        };
        subject.greet_command(arguments.cells)?;
        Ok(subject)
    }

    pub(crate) fn function(&self) -> Option<&str> {
        match &self.program {
            Program::Function { name, .. } => Some(name),
            Program::Command(_) => None,
        }
    }

    /// Whether answers can be lost when the program dies. The runners write each at once.
    pub(crate) fn may_buffer(&self) -> bool {
        matches!(self.program, Program::Command(_))
    }

    pub(crate) fn judge(&self, boards: &[Board]) -> Result<Run, Trouble> {
        self.ask(&boards.iter().map(Board::input).collect::<Vec<_>>())
    }

    /// Starts the validator anew, and gives it each input in turn.
    pub(crate) fn ask(&self, inputs: &[Input]) -> Result<Run, Trouble> {
        let folder = self.scratch.path();
        let write_boards = |write: fn(&Input, Cells) -> String| {
            let lines = inputs.iter().map(|input| write(input, self.cells) + "\n");
            fs::write(folder.join("boards"), lines.collect::<String>())
        };
        let (Watched { ending, printed }, mut replies) = match &self.program {
            Program::Function { runtime, name } => {
                write_boards(Input::json)?;
                let watched = runtime.call(name, self.cells, folder, self.limits)?;
                let log = Log::read(folder)?;
                log.loaded.ok_or_else(|| watched.failed_start())?;
                (watched, log.replies)
            }
            Program::Command(words) => {
                write_boards(Input::line)?;
                let watched = command::run(words, inputs.len(), folder, self.limits)?;
                (watched, Log::read(folder)?.replies)
            }
        };
        if replies.len() > inputs.len() {
            return cannot_run("it prints more answers than it is given boards");
        }
        if replies.len() < inputs.len() {
            replies.extend(match ending {
                Ending::Exited(status) => Some(Reply::Ended(status.to_string())),
                Ending::Silent(time) => Some(Reply::Hung(time.as_secs())),
                Ending::OutOfTime => None,
            });
        }
        Ok(Run { replies, printed })
    }
}

fn new_scratch() -> std::io::Result<TempDir> {
    TempDir::with_prefix("validoku-grade-")
}

fn limits(arguments: &Grade) -> Limits {
    let answer = Duration::from_secs(arguments.timeout.into());
    Limits { start: answer * 5, answer, whole: answer * 20 }
}
