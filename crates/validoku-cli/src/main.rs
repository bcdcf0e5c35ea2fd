//! The `validoku` command.
//!
//! Data flows one way: `input` cuts the files into slices of records, `pipeline` hands them to
//! threads, a module of `commands` judges each slice, and `report` writes the results in order.

mod args;
mod commands;
mod console;
mod finding;
mod gather;
mod input;
mod limits;
mod pipeline;
mod report;
mod rulebook;
mod tally;
mod text;

use std::io::{self, IsTerminal};
use std::panic;
use std::process::ExitCode;

use crate::args::{Arguments, Command, Invocation};
use crate::console::Console;
use crate::tally::Status;

fn main() -> ExitCode {
    hide_caught_panics();
    let status = match Invocation::parse() {
        Ok(Invocation::OnBoards(arguments)) => run(&arguments),
        Ok(Invocation::Grade(grade)) => return commands::grade(&grade).into(),
        Err(reply) => {
            let status = if reply.use_stderr() { Status::Trouble } else { Status::Passed };
            match reply.print() {
                Err(error) if !reply.use_stderr() => console::give_up(&error),
                _ => status,
            }
        }
    };
    ExitCode::from(status as u8)
}

/// The parser of a damaged Parquet file or workbook may panic, and the reader reports that itself.
fn hide_caught_panics() {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if !validoku_formats::catches_panics() {
            print(info);
        }
    }));
}

fn run(Arguments { command, settings }: &Arguments) -> Status {
    let mut console = Console::new(settings);
    if command.reads_standard_input() && io::stdin().is_terminal() {
        console.warn("validoku: reading boards from the keyboard; end with Ctrl-D\n");
    } else {
        console.start_progress();
    }
    match command {
        Command::Check(check) => commands::check(check, settings, console),
        Command::Solve(solve) => commands::solve(solve, settings, console),
        Command::Candidates(boards) => commands::candidates(boards, settings, console),
        Command::Verify(verify) => commands::verify(verify, settings, console),
        Command::Duplicates(duplicates) => commands::duplicates(duplicates, settings, console),
        Command::Filter(filter) => commands::filter(filter, settings, console),
        Command::Convert(convert) => commands::convert(convert, settings, console),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Invocation::command(), "validoku", &mut script);
            console.write(&script);
            Status::Passed
        }
    }
}
