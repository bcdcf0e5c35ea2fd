//! The command line. The doc comments here are the text of `--help`.

mod exclusion;
pub(crate) mod grade;
mod help;
mod invocation;
mod rules;
mod settings;
mod wildcards;

use std::path::{Path, PathBuf};
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use clap_complete::Shell;
pub(crate) use invocation::Invocation;
pub(crate) use settings::{Folders, ReportFormat, Settings};
use validoku::{ClueRange, Require, Symmetry};
use validoku_formats::Output;

/// Checks Sudoku boards: do they keep the rules, and are they solvable, unique and minimal?
#[derive(Parser)]
#[command(name = "validoku", bin_name = "validoku", version, propagate_version = true)]
#[command(max_term_width = 100, args_override_self = true, after_help = help::OVERVIEW)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub settings: Settings,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Judge each board, and the solution stored with it
    #[command(after_help = help::CHECK)]
    Check(Check),
    /// Print one line a board: its solution if it is unique, or else the verdict
    #[command(after_help = help::SOLVE)]
    Solve(Solve),
    /// Draw the digits that each cell has in some solution
    #[command(after_help = help::CANDIDATES)]
    Candidates(Boards),
    /// Judge answers against their puzzles
    #[command(after_help = help::VERIFY)]
    Verify(Verify),
    /// Group boards that are the same up to symmetry
    #[command(after_help = help::DUPLICATES)]
    Duplicates(Duplicates),
    /// Copy the records that pass, as they were written
    #[command(after_help = help::FILTER)]
    Filter(Filter),
    /// Rewrite boards in another format
    #[command(after_help = help::CONVERT)]
    Convert(Convert),
    /// Print a completion script for a shell
    #[command(after_help = help::COMPLETIONS)]
    Completions {
        /// The shell to complete in
        shell: Shell,
    },
}

impl Command {
    pub(crate) fn reads_standard_input(&self) -> bool {
        match self {
            Self::Check(Check { boards, .. })
            | Self::Solve(Solve { boards, .. })
            | Self::Candidates(boards)
            | Self::Duplicates(Duplicates { boards, .. })
            | Self::Convert(Convert { boards, .. }) => boards.reads_standard_input(),
            Self::Filter(Filter { check, without, .. }) => {
                check.boards.reads_standard_input() || without.iter().any(is_dash)
            }
            Self::Verify(Verify { puzzles, answers, .. }) => {
                is_dash(puzzles) || answers.iter().any(is_dash)
            }
            Self::Completions { .. } => false,
        }
    }
}

#[derive(Args)]
pub(crate) struct Boards {
    /// A file, a folder, or - for standard input, which is the default
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// A board given inline; may be repeated
    #[arg(long = "board", value_name = "TEXT", allow_hyphen_values = true)]
    pub inline: Vec<String>,
}

impl Boards {
    pub(crate) fn reads_standard_input(&self) -> bool {
        (self.paths.is_empty() && self.inline.is_empty()) || self.paths.iter().any(is_dash)
    }
}

pub(crate) fn is_dash(path: impl AsRef<Path>) -> bool {
    path.as_ref().as_os_str() == "-"
}

#[derive(Args)]
pub(crate) struct Check {
    #[command(flatten)]
    pub boards: Boards,
    /// What a board must be to pass
    #[arg(long, short, value_name = "LEVEL", default_value = "valid")]
    #[arg(value_parser = one_of::<Require>(Require::ALL.iter().map(|level| level.name())))]
    pub require: Require,
    /// Also require the pattern of clues to have this symmetry
    #[arg(long, value_name = "KIND")]
    #[arg(value_parser = one_of::<Symmetry>(Symmetry::ALL.iter().map(|kind| kind.name())))]
    pub symmetry: Option<Symmetry>,
    /// Also require this many clues: 22..30, 22.., ..30 or 25. Both ends count
    #[arg(long, value_name = "MIN..MAX")]
    pub clues: Option<ClueRange>,
    /// Search each failing board for a contradiction and for repairs, with the whole budget
    #[arg(long)]
    pub explain: bool,
}

#[derive(Args)]
pub(crate) struct Solve {
    #[command(flatten)]
    pub boards: Boards,
    /// Print the number of solutions instead, counting no further than this
    #[arg(long, value_name = "LIMIT", value_parser = clap::value_parser!(u64).range(1..))]
    pub count: Option<u64>,
    /// Print up to this many solutions of each board instead, with an empty line between boards
    #[arg(long, value_name = "N", conflicts_with = "count")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub list: Option<u32>,
    /// With --format json, add the contradiction and the repairs of each failing board
    #[arg(long)]
    pub explain: bool,
}

#[derive(Args)]
pub(crate) struct Verify {
    /// The puzzles; without ANSWERS, a file whose records hold both
    pub puzzles: PathBuf,
    /// The answers, in the order of the puzzles
    pub answers: Option<PathBuf>,
    /// Also give each answer the share of its puzzle's empty cells that it has right
    #[arg(long)]
    pub score: bool,
}

#[derive(Args)]
pub(crate) struct Duplicates {
    #[command(flatten)]
    pub boards: Boards,
    /// Keep only the groups that span more than one file
    #[arg(long)]
    pub across: bool,
}

#[derive(Args)]
pub(crate) struct Filter {
    #[command(flatten)]
    pub check: Check,
    /// Of the boards that pass and are the same up to symmetry, keep only the first
    #[arg(long)]
    pub distinct: bool,
    /// Drop the boards that this file or folder has too, up to symmetry; may be repeated
    #[arg(long, value_name = "PATH")]
    pub without: Vec<PathBuf>,
    /// Write the records that would be dropped, and no others
    #[arg(long)]
    pub failing: bool,
    /// Write to this file, as Parquet needs; a name that ends in .gz is compressed
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct Convert {
    #[command(flatten)]
    pub boards: Boards,
    /// The format to write
    #[arg(long, value_name = "FORMAT")]
    #[arg(value_parser = one_of::<Output>(Output::NAMES.iter().copied()))]
    pub to: Output,
    /// Write each board's canonical form, without its stored solution (classic 9x9 only)
    #[arg(long)]
    pub canonical: bool,
}

/// Parses a library's word for a `T`, and lists the words in help and completions.
fn one_of<T>(names: impl Iterator<Item = &'static str>) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err: std::error::Error + Send + Sync + 'static> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| name.parse::<T>())
}
