//! Measures validoku against the textbook methods and the `sudoku` crate, as ratios in one run.
//! Every benchmark checks its answers.

mod boards;
mod canonical;
mod climb;
mod game;
mod reading;
mod rules;
mod solving;
mod timing;
mod variants;
mod worst;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::Parser;

/// A file holds one board a line, among any other fields.
#[derive(Parser)]
enum Benchmark {
    /// The rule check and `verify`, on made boards or on those of a file
    Rules { file: Option<PathBuf> },
    /// Uniqueness, in a batch and one board at a time
    Unique { files: Vec<PathBuf> },
    /// Uniqueness through a built `validoku` program, on one thread and on two
    Command { program: PathBuf, files: Vec<PathBuf> },
    /// Reading each form of input through a built program, beside the program of a release
    Reading(reading::Reading),
    /// Runs a program for `reading`, and prints what it cost
    #[command(hide = true)]
    Usage { program: PathBuf, arguments: Vec<OsString> },
    /// Counting all solutions of some boards, each less its fourth clue
    Count { files: Vec<PathBuf> },
    /// Minimality
    Minimal { files: Vec<PathBuf> },
    /// The canonical form
    Canonical { files: Vec<PathBuf> },
    /// A move in a game
    Game,
    /// A question about puzzles with constraints, set-up included
    Variants {
        files: Vec<PathBuf>,
        #[arg(long, value_enum, default_value = "unique")]
        question: variants::Question,
        /// Only so many puzzles of each file
        #[arg(long)]
        first: Option<usize>,
        /// Also print each puzzle's milliseconds
        #[arg(long)]
        each: bool,
    },
    /// The slowest board of each file: any side, and 9x9 in many symmetric forms
    Slowest { files: Vec<PathBuf> },
    /// The slowest board of each file for minimality, for a contradiction and for repairs
    Evidence { files: Vec<PathBuf> },
    /// Climbs from the boards of a file towards ones that take more steps
    Climb(climb::Climb),
    /// Prints made boards, one a line, for timing the command
    Lines {
        count: usize,
        /// As a CSV of puzzles and solutions
        #[arg(long)]
        csv: bool,
    },
}

fn main() {
    match Benchmark::parse() {
        Benchmark::Rules { file } => rules::run(file.as_deref()),
        Benchmark::Unique { files } => solving::unique(&files),
        Benchmark::Command { program, files } => solving::command(&program, &files),
        Benchmark::Reading(reading) => reading::run(&reading),
        Benchmark::Usage { program, arguments } => reading::usage::print(&program, &arguments),
        Benchmark::Count { files } => solving::count(&files),
        Benchmark::Minimal { files } => solving::minimal(&files),
        Benchmark::Canonical { files } => canonical::run(&files),
        Benchmark::Game => game::run(),
        Benchmark::Variants { files, question, first, each } => {
            variants::run(&files, question, first, each)
        }
        Benchmark::Slowest { files } => worst::slowest(&files),
        Benchmark::Evidence { files } => worst::evidence(&files),
        Benchmark::Climb(climb) => climb.run(),
        Benchmark::Lines { count, csv } => boards::print(count, csv),
    }
}
