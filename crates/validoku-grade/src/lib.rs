#![doc = include_str!("../README.md")]

mod args;
mod boards;
mod call;
mod choice;
mod doubt;
mod evidence;
mod grading;
mod mistake;
mod program;
mod reply;
mod report;
mod task;
mod trouble;
mod words;

use std::io::{self, Write};
use std::path::Path;

pub use args::Grade;

use crate::grading::{Grading, grade};
use crate::program::Program;
use crate::report::Entry;
use crate::trouble::Trouble;

/// What a shell reports for a program that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

/// Grades each file, writes the report to `out`, and returns the exit status: 0 if all are
/// right, 2 if any could not be run, and otherwise 1. With `json`, each gets one line of JSON.
///
/// It takes over the process's handling of Ctrl-C, so as to end the programs that it has started,
/// and then returns 130.
///
/// # Errors
///
/// Only if `out` cannot be written. Trouble with a file is part of the report.
pub fn run(arguments: &Grade, json: bool, out: &mut impl Write) -> io::Result<u8> {
    trouble::catch_interrupts();
    let mut files: Vec<Option<&Path>> = arguments.files.iter().map(|file| Some(&**file)).collect();
    if files.is_empty() {
        files.push(None);
    }
    let mut entries = Vec::new();
    for &file in &files {
        let outcome = match grade_one(file, arguments) {
            Ok(grading) => Ok(grading),
            Err(Trouble::CannotRun(why)) => Err(why),
            Err(Trouble::Interrupted) => return Ok(INTERRUPTED),
        };
        let name = file.map_or_else(|| arguments.command_line(), |file| file.display().to_string());
        let entry = Entry { name, outcome };
        match (json, files.len()) {
            (true, _) => writeln!(out, "{}", report::json(&entry))?,
            (false, 1) => write!(out, "{}", report::page(&entry))?,
            (false, _) => writeln!(out, "{}", report::line(&entry))?,
        }
        out.flush()?;
        entries.push(entry);
    }
    if !json && entries.len() > 1 {
        writeln!(out, "\n{}", report::summary(&entries))?;
    }
    Ok(entries.iter().map(|entry| entry.verdict() as u8).max().unwrap_or_default())
}

fn grade_one(file: Option<&Path>, arguments: &Grade) -> Result<Grading, Trouble> {
    let program = match file {
        Some(file) => Program::of_file(file, arguments)?,
        None => Program::of_command(arguments)?,
    };
    grade(&program, arguments)
}
