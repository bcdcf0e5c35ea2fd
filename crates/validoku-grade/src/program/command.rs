//! A checker that is a program: one board a line in, and one answer a line out.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use super::log::Log;
use super::process::{Limits, Watched, watch};
use super::{Kind, Program, limits, new_scratch};
use crate::Grade;
use crate::boards::Board;
use crate::call::{Call, Cells, Function, Layout, Mark, Slot, flatten};
use crate::reply::Reply;
use crate::task::{Case, Task};
use crate::trouble::{Trouble, cannot_run};
use crate::words::answer_in_word;

/// Gives the program all the boards at once, so that it may hold its answers until their end.
/// Its answers are copied into the log, as a runner would have written them.
pub(super) fn run(
    words: &[OsString],
    calls: &[Call],
    folder: &Path,
    limits: Limits,
) -> Result<Watched, Trouble> {
    let Some((program, arguments)) = words.split_first() else {
        return cannot_run("there is no file or command to grade");
    };
    let line = |call: &Call| call.convention.spelling.text(&flatten(&call.input)) + "\n";
    fs::write(folder.join("calls"), calls.iter().map(line).collect::<String>())?;
    let mut command = Command::new(program);
    command.args(arguments);
    let mut log = File::options().create(true).append(true).open(Log::path(folder))?;
    // One too many shows that there are too many, and keeps a flood from filling the disk.
    let mut room = 0..=calls.len();
    let claim = move |line: &str| {
        answer_in_word(line).is_some_and(|answer| {
            let event = format!("{{\"outcome\": {{\"ran\": {{\"returned\": {answer}}}}}}}\n");
            room.next().is_some() && log.write_all(event.as_bytes()).is_ok()
        })
    };
    watch(command, File::open(folder.join("calls"))?.into(), folder, limits, claim)
}

impl Program {
    /// Makes sure that the command answers at all, and learns how long it takes to start.
    pub(crate) fn of_command(arguments: &Grade) -> Result<Self, Trouble> {
        if arguments.task > Some(Task::Finished) {
            return cannot_run("a command can be graded only as valid or finished");
        }
        let board = Slot { name: "board".into(), written: None };
        let mut program = Self {
            kind: Kind::Command(arguments.command.clone()),
            functions: vec![Function { parameters: vec![board], ..Function::default() }],
            whole: None,
            stumble: None,
            may_dawdle: false,
            marks: vec![(Cells::Characters, Mark::Symbol('.')), (Cells::Numbers, Mark::Number(0))],
            layouts: vec![Layout::Flat],
            limits: limits(arguments),
            scratch: new_scratch()?,
        };
        let convention =
            &program.conventions(&program.functions[0], Task::Valid, arguments.cells)[0];
        let started = Instant::now();
        // A full board is written alike for both kinds of cell. The empty one is a second chance.
        let full = Task::Finished.suite().probes[0];
        let mut run = program.judge(convention, &[full])?;
        if let [Reply::Ended(_)] = run.replies[..] {
            run = program.judge(convention, &[Case { board: Board::EMPTY, ..full }])?;
        }
        if let [reply @ (Reply::Ended(_) | Reply::Hung(_))] = &run.replies[..] {
            let protocol =
                "It must print true or false on a line of its own for each line it reads.";
            return cannot_run(run.printed.under(&format!("it {reply}\n{protocol}")));
        }
        // A command that buffers is silent until it ends, so each of its hangs costs this long.
        let Limits { start, answer, .. } = program.limits;
        program.limits.start = start.min(answer + started.elapsed() * 3);
        Ok(program)
    }
}
