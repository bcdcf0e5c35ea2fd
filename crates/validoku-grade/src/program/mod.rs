//! The code under test: the functions of a file, or a command.

mod command;
mod group;
mod language;
mod log;
mod native;
mod printed;
mod process;
mod whole;

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;
use std::{fs, slice};

pub(crate) use printed::Printed;
use tempfile::TempDir;

use self::language::Runtime;
use self::log::Log;
use self::process::{Ending, Limits, Watched};
use self::whole::Whole;
use crate::Grade;
use crate::call::{
    Call, Cells, Convention, Function, Layout, Mark, Spelling, conventions, typed_conventions,
};
use crate::reply::{Reply, Thrown};
use crate::task::{Case, Task};
use crate::trouble::{Trouble, cannot_run};

const MOST_FUNCTIONS: usize = 1000;

pub(crate) struct Program {
    kind: Kind,
    pub functions: Vec<Function>,
    /// What the file's top level threw as it loaded.
    pub stumble: Option<Thrown>,
    /// Whether it pauses, draws or goes by chance, so that a slow solver may yet be right.
    pub may_dawdle: bool,
    whole: Option<Whole>,
    marks: Vec<(Cells, Mark)>,
    layouts: Vec<Layout>,
    limits: Limits,
    scratch: TempDir,
}

enum Kind {
    File(Box<Runtime>),
    Command(Vec<OsString>),
}

/// What came of some calls.
#[derive(Default)]
pub(crate) struct Run {
    /// In the order of the calls. They stop early after a last reply, or if the time ran out.
    pub replies: Vec<Reply>,
    pub printed: Printed,
}

impl Program {
    pub(crate) fn of_file(file: &Path, arguments: &Grade) -> Result<Self, Trouble> {
        let (scratch, limits) = (new_scratch()?, limits(arguments));
        let (runtime, source, loaded) = Runtime::load(file, scratch.path(), limits)?;
        if loaded.functions.len() > MOST_FUNCTIONS {
            return cannot_run(format!("it has more than {MOST_FUNCTIONS} functions"));
        }
        let mut layouts = vec![Layout::Rows, Layout::Flat, Layout::Text, Layout::Lines];
        if runtime.is_python() && source.contains("numpy") {
            layouts.insert(1, Layout::Numpy);
        }
        Ok(Self {
            whole: Whole::of(&runtime, &source, &loaded.functions),
            kind: Kind::File(Box::new(runtime)),
            functions: loaded.functions,
            stumble: loaded.stumble,
            may_dawdle: ["sleep", "Sleep", "delay", "Timeout", "document", "rand", "Rand"]
                .iter()
                .any(|word| source.contains(word)),
            marks: Spelling::marks_in(&source),
            layouts,
            limits,
            scratch,
        })
    }

    pub(crate) fn is_command(&self) -> bool {
        matches!(self.kind, Kind::Command(_))
    }

    /// Builds the file as a whole program, if it is one that reads its input.
    pub(crate) fn whole_conventions(
        &self,
        cells: Option<Cells>,
    ) -> Result<Vec<Convention<'_>>, Trouble> {
        match (&self.kind, &self.whole) {
            (Kind::File(runtime), Some(whole)) if runtime.build_whole()? => {
                Ok(typed_conventions(&whole.main, &self.marks_for(cells)))
            }
            _ => Ok(Vec::new()),
        }
    }

    fn marks_for(&self, cells: Option<Cells>) -> Vec<(Cells, Mark)> {
        let mut marks = self.marks.clone();
        marks.retain(|&(kind, _)| cells.is_none_or(|asked| asked == kind));
        marks
    }

    /// An array of C has no size of its own, so it cannot be malformed.
    pub(crate) fn takes_malformed_boards(&self) -> bool {
        !matches!(&self.kind, Kind::File(runtime) if runtime.is_native())
    }

    pub(crate) fn conventions<'a>(
        &self,
        function: &'a Function,
        task: Task,
        cells: Option<Cells>,
    ) -> Vec<Convention<'a>> {
        if self.is_command() && task > Task::Finished {
            return Vec::new();
        }
        let mut all = conventions(function, task, &self.marks_for(cells), &self.layouts);
        if let Kind::File(runtime) = &self.kind {
            all.retain(|convention| runtime.can_call(convention));
        }
        all
    }

    /// Starts the program anew, and puts each case to it in turn.
    pub(crate) fn judge(&self, convention: &Convention, cases: &[Case]) -> Result<Run, Trouble> {
        if !convention.is_alone {
            return self.run(&cases.iter().map(|&case| convention.call(case)).collect::<Vec<_>>());
        }
        let mut all = Run::default();
        for &case in cases {
            let Run { replies, printed } = self.run_alone(&convention.call(case))?;
            let is_hung = matches!(replies[..], [] | [Reply::Hung(_)]);
            all.replies.extend(replies);
            all.printed.append(printed);
            if is_hung {
                break;
            }
        }
        Ok(all)
    }

    /// A solution that is printed counts too.
    fn run_alone(&self, call: &Call) -> Result<Run, Trouble> {
        if let (Kind::File(runtime), Some(whole), Layout::Typed(typing)) =
            (&self.kind, &self.whole, call.convention.spelling.layout)
        {
            return self.run_whole(runtime, whole, typing, call);
        }
        let (mut run, case) = (self.run(slice::from_ref(call))?, &call.case);
        let is_right = run.replies.first().is_some_and(|reply| reply.is_right_for(case));
        if !is_right && case.expected() && run.printed.has(&case.simplest) {
            run.replies = vec![Reply::Left(case.simplest, None)];
        }
        Ok(run)
    }

    /// Makes the calls in one new process.
    pub(crate) fn run(&self, calls: &[Call]) -> Result<Run, Trouble> {
        let folder = self.scratch.path();
        let Watched { ending, printed } = match &self.kind {
            Kind::File(runtime) => runtime.call(calls, folder, self.limits)?,
            Kind::Command(words) => command::run(words, calls, folder, self.limits)?,
        };
        let log = Log::read(folder)?;
        if log.loaded.is_none() && !self.is_command() {
            return Err(Watched { ending, printed }.failed_start());
        }
        if log.outcomes.len() > calls.len() {
            return cannot_run("it prints more answers than it is given boards");
        }
        let mut replies = Vec::new();
        for (nth, outcome) in log.outcomes.into_iter().enumerate() {
            let said = printed.said.get(nth).copied().unwrap_or_default();
            replies.push(Reply::new(outcome, said, &calls[nth]));
        }
        if replies.len() < calls.len() {
            replies.extend(match (ending, printed.crash.clone()) {
                (Ending::Exited(_), Some(crash)) => Some(Reply::Crashed(crash)),
                (Ending::Exited(status), None) => Some(Reply::Ended(status.to_string())),
                (Ending::Silent(time), _) => Some(Reply::Hung(time.as_secs())),
                (Ending::OutOfTime, _) => None,
            });
        }
        Ok(Run { replies, printed })
    }
}

fn new_scratch() -> std::io::Result<TempDir> {
    let scratch = TempDir::with_prefix("validoku-grade-")?;
    fs::create_dir(scratch.path().join(language::WORKING_FOLDER))?;
    Ok(scratch)
}

fn limits(arguments: &Grade) -> Limits {
    let answer = Duration::from_secs(arguments.timeout.into());
    Limits { start: answer * 5, answer, whole: answer * 20 }
}
