//! The command line. The doc comments here are the text of `--help`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::Args;

use crate::call::Cells;
use crate::task::Task;

const HELP: &str = "\
The code runs as you, with no sandbox. Grade only what you would run yourself.

A COMMAND reads one board a line, as 81 characters, and prints true or false for each.

Examples:
  validoku grade Solution.java
  validoku grade --robust --function is_valid sudoku.py
  validoku grade --task move sudoku.cpp
  validoku grade --format json class/*.js
  validoku grade -- ruby valid.rb

Exit status, the first that applies:
  2  a file could not be run
  1  a file is wrong
  0  all are right";

/// Test someone's own Sudoku checker or solver, and show the smallest board that it gets wrong
#[derive(Args, Debug)]
#[command(after_help = HELP)]
pub struct Grade {
    /// A Java, Python, JavaScript, C or C++ file with a function that checks or solves a board
    #[arg(value_name = "FILE", required_unless_present = "command")]
    pub files: Vec<PathBuf>,
    /// What the function is meant to do [default: told by its signature, name and behaviour]
    #[arg(long)]
    pub(crate) task: Option<Task>,
    /// The function to grade, as NAME or CLASS.NAME
    #[arg(long, value_name = "NAME")]
    pub(crate) function: Option<String>,
    /// What the function expects in a cell [default: found by trying both]
    #[arg(long, value_name = "KIND")]
    pub(crate) cells: Option<Cells>,
    /// Also require false for null, wrong sizes and values out of range
    #[arg(long)]
    pub(crate) robust: bool,
    /// How long one answer may take
    #[arg(long, value_name = "SECONDS", default_value_t = 3)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    pub(crate) timeout: u16,
    /// A program to grade instead, in any language
    #[arg(last = true, conflicts_with_all = ["files", "function"])]
    pub(crate) command: Vec<OsString>,
}

impl Grade {
    pub(crate) fn command_line(&self) -> String {
        self.command.join(" ".as_ref()).to_string_lossy().into_owned()
    }
}
