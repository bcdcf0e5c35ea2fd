//! A solver that is a whole program: it reads a puzzle, and prints its solution.

use std::fs::{self, File};
use std::time::Duration;

use super::language::{Runtime, WORKING_FOLDER};
use super::log::Log;
use super::printed::Printed;
use super::process::{Ending, Limits, Watched, watch};
use super::{Program, Run};
use crate::call::{Call, Function, Typing, flatten};
use crate::reply::Reply;
use crate::trouble::Trouble;

/// A program has one of these if it reads anything.
const READING_WORDS: &str = "input stdin System.in scanf cin getc gets argv open ifstream File";
const PUZZLE_FILE: &str = "puzzle.txt";
const PUZZLE_EXTENSIONS: [&str; 4] = [".txt", ".csv", ".in", ".dat"];
const MOST_FILES: usize = 16;

pub(super) struct Whole {
    pub main: Function,
    /// The files that it may read a puzzle from.
    files: Vec<String>,
}

impl Whole {
    pub(super) fn of(runtime: &Runtime, source: &str, functions: &[Function]) -> Option<Self> {
        let has_siblings = runtime.is_native() && source.contains("#include \"");
        if !has_siblings && !READING_WORDS.split(' ').any(|word| source.contains(word)) {
            return None;
        }
        let mut files = vec![PUZZLE_FILE.to_string()];
        for quoted in source.split(['"', '\'']) {
            // With no folder in it, a name stays inside the working folder.
            let is_bare =
                quoted.chars().all(|each| each.is_ascii_alphanumeric() || "._-".contains(each));
            let is_text = PUZZLE_EXTENSIONS.iter().any(|extension| quoted.ends_with(extension));
            if is_bare && is_text && quoted.len() < 100 && files.len() < MOST_FILES {
                files.push(quoted.into());
            }
        }
        Some(Self { main: runtime.main(functions)?, files })
    }
}

impl Program {
    /// Gives the puzzle in every usual way at once: as standard input, in the file that is the
    /// argument, and in those that the source names.
    pub(super) fn run_whole(
        &self,
        runtime: &Runtime,
        Whole { main, files }: &Whole,
        typing: &Typing,
        Call { convention, case, input }: &Call,
    ) -> Result<Run, Trouble> {
        let folder = self.scratch.path();
        let text = typing.text(&convention.spelling.text(&flatten(input)));
        for name in files {
            fs::write(folder.join(WORKING_FOLDER).join(name), &text)?;
        }
        fs::write(folder.join("calls"), &text)?;
        let mut command = runtime.whole_command(main, folder);
        command.arg(PUZZLE_FILE);

        // The log grows once the solution is out, and that ends a program which asks for more.
        let (solution, log, mut seen) = (case.simplest, Log::path(folder), Printed::default());
        let mut is_solved = false;
        let claim = move |line: &str| {
            if !is_solved {
                seen.add(line);
                is_solved = seen.has(&solution) && fs::write(&log, "solved").is_ok();
            }
            false
        };
        let limits = Limits { start: self.limits.answer * 2, whole: Duration::ZERO, ..self.limits };
        let Watched { ending, printed } =
            watch(command, File::open(folder.join("calls"))?.into(), folder, limits, claim)?;
        let reply = match (ending, &printed.crash) {
            _ if fs::metadata(Log::path(folder))?.len() > 0 => Reply::Left(solution, None),
            (Ending::Silent(time), _) => Reply::Hung(time.as_secs()),
            (_, Some(crash)) => Reply::Crashed(crash.clone()),
            (_, None) => Reply::Unprinted,
        };
        // Its printing is its answer, and so earns no note.
        Ok(Run { replies: vec![reply], printed: Printed::default() })
    }
}
