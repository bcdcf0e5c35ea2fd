//! The three languages: how each is found on the PATH, and how its runner is started.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::log::{Loaded, Log};
use super::process::{Ending, Limits, Watched, watch};
use crate::boards::Cells;
use crate::trouble::{Trouble, cannot_run};

const LARGEST_SOURCE: u64 = 1 << 22;

/// These start the JVM sooner, bound its memory, and keep the lines of repeated exceptions.
const JVM_OPTIONS: [&str; 4] =
    ["-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-XX:-OmitStackTraceInFastThrow", "-Xmx512m"];
/// What is printed is read as UTF-8. Java 17 goes by the first, and later ones by the others.
const JVM_ENCODINGS: [&str; 3] =
    ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"];

#[derive(Clone, Copy, PartialEq)]
enum Language {
    Java,
    Python,
    JavaScript,
}

impl Language {
    fn of(file: &Path) -> Option<Self> {
        match file.extension()?.to_ascii_lowercase().to_str()? {
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            "js" | "mjs" | "cjs" => Some(Self::JavaScript),
            _ => None,
        }
    }

    /// The names of its program, and what to say if none of them works.
    fn programs(self) -> (&'static [&'static str], &'static str) {
        match self {
            Self::Java => (&["java"], "a JDK, 11 or later"),
            Self::Python => (&["python3", "python", "py"], "Python 3.8 or later"),
            Self::JavaScript => (&["node", "nodejs"], "Node.js 18.6 or later"),
        }
    }

    /// The files for the scratch folder. The first is the one to start.
    fn runner(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Java => &[
                ("Compiler.java", include_str!("../../runners/Compiler.java")),
                ("Runner.java", include_str!("../../runners/Runner.java")),
            ],
            Self::Python => &[("runner.py", include_str!("../../runners/runner.py"))],
            Self::JavaScript => &[("runner.mjs", include_str!("../../runners/runner.mjs"))],
        }
    }
}

/// A file, and the program that runs it.
pub(super) struct Runtime {
    language: Language,
    program: &'static str,
    file: PathBuf,
}

impl Runtime {
    /// Fills the scratch folder. It also returns the file's text.
    pub(super) fn prepare(
        file: &Path,
        folder: &Path,
        limits: Limits,
    ) -> Result<(Self, String), Trouble> {
        let unreadable = |error| Trouble::CannotRun(format!("it cannot be read: {error}"));
        let metadata = fs::metadata(file).map_err(unreadable)?;
        let (Some(language), true) = (Language::of(file), metadata.is_file()) else {
            return cannot_run(
                "it is not a .java, .py or .js file\nFor any other language, use -- COMMAND.",
            );
        };
        if metadata.len() > LARGEST_SOURCE {
            return cannot_run(format!("it is larger than {} MiB", LARGEST_SOURCE >> 20));
        }
        // This follows a byte order mark, also to UTF-16.
        let bytes = fs::read(file).map_err(unreadable)?;
        let source = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
        fs::write(folder.join("source"), &source)?;
        for (name, text) in language.runner() {
            fs::write(folder.join(name), text)?;
        }
        let program = find_program(language, folder, limits)?;
        Ok((Self { language, program, file: file.into() }, source))
    }

    /// Compiles or loads the file.
    pub(super) fn list_functions(&self, folder: &Path, limits: Limits) -> Result<Loaded, Trouble> {
        let is_compiled = self.language == Language::Java;
        let limits = if is_compiled { Limits { start: limits.whole, ..limits } } else { limits };
        let watched = self.start(folder, limits, &self.on_file(folder))?;
        Log::read(folder)?.loaded.ok_or_else(|| match watched.ending {
            Ending::Exited(_) if is_compiled => {
                Trouble::CannotRun(watched.printed.under("it does not compile"))
            }
            _ => watched.failed_start(),
        })
    }

    /// Calls a function on each of the folder's boards.
    pub(super) fn call(
        &self,
        function: &str,
        cells: Cells,
        folder: &Path,
        limits: Limits,
    ) -> Result<Watched, Trouble> {
        let arguments = match self.language {
            Language::Java => [
                "validoku.grade.Runner".into(),
                folder.into(),
                function.into(),
                cells.name().into(),
            ],
            Language::Python | Language::JavaScript => {
                let [runner, folder, file] = self.on_file(folder);
                [runner, folder, file, function.into()]
            }
        };
        self.start(folder, limits, &arguments)
    }

    fn on_file(&self, folder: &Path) -> [PathBuf; 3] {
        [folder.join(self.language.runner()[0].0), folder.into(), self.file.clone()]
    }

    fn start(
        &self,
        folder: &Path,
        limits: Limits,
        arguments: &[impl AsRef<OsStr>],
    ) -> Result<Watched, Trouble> {
        let mut command = Command::new(self.program);
        match self.language {
            Language::Java => command.args(JVM_OPTIONS).args(JVM_ENCODINGS).arg("-cp").arg(folder),
            Language::Python => command.args(["-B", "-X", "utf8"]),
            Language::JavaScript => command.args(["--no-warnings", "--experimental-vm-modules"]),
        };
        command.args(arguments);
        watch(command, Stdio::null(), folder, limits, |_| false)
    }
}

/// Being on the PATH is not enough: Windows has a `python3`, and macOS a `java`, that only say
/// where to get one.
fn find_program(
    language: Language,
    folder: &Path,
    limits: Limits,
) -> Result<&'static str, Trouble> {
    let (programs, needed) = language.programs();
    for program in programs {
        let mut command = Command::new(program);
        command.arg("--version");
        match watch(command, Stdio::null(), folder, limits, |_| false) {
            Ok(Watched { ending: Ending::Exited(status), .. }) if status.success() => {
                return Ok(program);
            }
            Err(Trouble::Interrupted) => return Err(Trouble::Interrupted),
            _ => {}
        }
    }
    cannot_run(format!("it needs {needed}, and the PATH has no {} that works", programs[0]))
}
