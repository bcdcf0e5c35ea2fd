//! Parses the whole command line.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches};

use super::grade::{self, Grade};
use super::{Arguments, Check, Command, Convert, Duplicates, Filter, Solve, wildcards};

pub(crate) enum Invocation {
    OnBoards(Box<Arguments>),
    Grade(Grade),
}

impl Invocation {
    pub(crate) fn command() -> clap::Command {
        let mut command = Arguments::command();
        // Building hands the shared options down, so a command that is added later has none.
        command.build();
        command.subcommand(Grade::command().bin_name("validoku grade").display_order(6))
    }

    pub(crate) fn parse() -> Result<Self, clap::Error> {
        let mut invocation = Self::as_typed()?;
        if cfg!(windows) {
            invocation.lists_of_paths().into_iter().for_each(wildcards::expand);
        }
        Ok(invocation)
    }

    fn lists_of_paths(&mut self) -> Vec<&mut Vec<PathBuf>> {
        match self {
            Self::Grade(grade) => vec![&mut grade.options.files],
            Self::OnBoards(arguments) => match &mut arguments.command {
                Command::Check(Check { boards, .. })
                | Command::Solve(Solve { boards, .. })
                | Command::Candidates(boards)
                | Command::Duplicates(Duplicates { boards, .. })
                | Command::Convert(Convert { boards, .. }) => vec![&mut boards.paths],
                Command::Filter(Filter { check, without, .. }) => {
                    vec![&mut check.boards.paths, without]
                }
                Command::Verify(_) | Command::Completions { .. } => Vec::new(),
            },
        }
    }

    fn as_typed() -> Result<Self, clap::Error> {
        let (mut command, words): (_, Vec<OsString>) =
            (Self::command(), std::env::args_os().collect());
        let matches = command.try_get_matches_from_mut(&words)?;
        match matches.subcommand_matches(grade::NAME) {
            None => Ok(Self::OnBoards(Arguments::from_arg_matches(&matches)?.into())),
            Some(own) if words[1] == grade::NAME => Grade::from_arg_matches(own).map(Self::Grade),
            Some(_) => Err(command.error(ErrorKind::UnknownArgument, "put options after `grade`")),
        }
    }
}
