//! The languages: how each is found on the PATH, and how its runner is started.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::log::{Loaded, Log};
use super::native::{self, Compiler, Native};
use super::printed::NEXT_CALL;
use super::process::{Ending, Limits, Watched, watch};
use crate::call::{Answer, Call, Convention, Function};
use crate::trouble::{Trouble, cannot_run};

/// Where the code runs, inside the scratch folder, so that what it saves is removed.
pub(super) const WORKING_FOLDER: &str = "work";
const LARGEST_SOURCE: u64 = 1 << 22;

/// These start the JVM sooner, bound its memory, keep the lines of repeated exceptions, and open no
/// window.
const JVM_OPTIONS: [&str; 6] = [
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-XX:-OmitStackTraceInFastThrow",
    "-Xmx512m",
    "-Djava.awt.headless=true",
];
/// What is printed is read as UTF-8. Java 17 goes by the first, and later ones by the others.
const JVM_ENCODINGS: [&str; 3] =
    ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"];

/// The shim of a version manager can take longer to start than Python itself.
const WHERE_PYTHON_IS: &[&str] = &["-I", "-c", "import sys; print(sys.executable)"];

#[derive(Clone, Copy, PartialEq)]
enum Language {
    Java,
    Python,
    JavaScript,
    C,
    Cpp,
}

impl Language {
    fn of(file: &Path) -> Option<Self> {
        match file.extension()?.to_ascii_lowercase().to_str()? {
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            "js" | "mjs" | "cjs" => Some(Self::JavaScript),
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "h" | "hpp" => Some(Self::Cpp),
            _ => None,
        }
    }

    /// The names of its program, and what to say if none of them works.
    fn programs(self) -> (&'static [&'static str], &'static str) {
        match self {
            Self::Java => (&["java"], "a JDK, 11 or later"),
            Self::Python => (&["python3", "python", "py"], "Python 3.8 or later"),
            Self::JavaScript => (&["node", "nodejs"], "Node.js 18.6 or later"),
            Self::C => (&["cc", "gcc", "clang"], "GCC or Clang"),
            Self::Cpp => (&["c++", "g++", "clang++"], "GCC or Clang, with C++"),
        }
    }

    /// The files for the scratch folder.
    fn runner(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Java => &[
                ("Compiler.java", include_str!("../../runners/Compiler.java")),
                ("Runner.java", include_str!("../../runners/Runner.java")),
            ],
            Self::Python => &[("runner.py", include_str!("../../runners/runner.py"))],
            Self::JavaScript => &[("runner.mjs", include_str!("../../runners/runner.mjs"))],
            Self::C => &[("runner.c", include_str!("../../runners/runner.c"))],
            Self::Cpp => &[("runner.cpp", include_str!("../../runners/runner.c"))],
        }
    }
}

/// A file, and the program that runs it.
pub(super) struct Runtime {
    language: Language,
    program: PathBuf,
    file: PathBuf,
    native: Option<Native>,
}

impl Runtime {
    /// Fills the scratch folder, and compiles or loads the file. It also returns the file's text.
    pub(super) fn load(
        file: &Path,
        folder: &Path,
        limits: Limits,
    ) -> Result<(Self, String, Loaded), Trouble> {
        let unreadable = |error| Trouble::CannotRun(format!("it cannot be read: {error}"));
        let metadata = fs::metadata(file).map_err(unreadable)?;
        let (Some(language), true) = (Language::of(file), metadata.is_file()) else {
            return cannot_run(
                "it is not a .java, .py, .js, .c or .cpp file\nFor any other language, use -- COMMAND.",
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
        let mut runtime = Self {
            language,
            program: program.clone(),
            file: std::path::absolute(file)?,
            native: None,
        };
        let compiling = Limits { start: limits.whole, ..limits };
        let watched = match language {
            Language::C | Language::Cpp => {
                let is_cpp = language == Language::Cpp;
                let compiler = Compiler::new(program, is_cpp, &runtime.file, folder, compiling);
                let (native, functions) = Native::build(compiler, &source)?;
                runtime.native = Some(native);
                return Ok((runtime, source, Loaded { functions, stumble: None }));
            }
            Language::Java => {
                let compiler = runtime.script_command(Some("Compiler.java"), folder);
                watch(compiler, Stdio::null(), folder, compiling, |_| false)?
            }
            Language::Python | Language::JavaScript => runtime.call(&[], folder, limits)?,
        };
        match (Log::read(folder)?.loaded, &watched.ending) {
            (Some(loaded), _) => Ok((runtime, source, loaded)),
            (None, Ending::Exited(_)) if language == Language::Java => {
                cannot_run(watched.printed.under("it does not compile"))
            }
            (None, _) => Err(watched.failed_start()),
        }
    }

    pub(super) fn is_python(&self) -> bool {
        self.language == Language::Python
    }

    pub(super) fn is_native(&self) -> bool {
        self.native.is_some()
    }

    pub(super) fn can_call(&self, convention: &Convention) -> bool {
        self.native.as_ref().is_none_or(|native| native.wrapper_for(convention).is_some())
    }

    pub(super) fn call(
        &self,
        calls: &[Call],
        folder: &Path,
        limits: Limits,
    ) -> Result<Watched, Trouble> {
        let line = |call: &Call| match &self.native {
            Some(native) => native.line(call) + "\n",
            None => call.json() + "\n",
        };
        fs::write(folder.join("calls"), calls.iter().map(line).collect::<String>())?;
        let script = (self.language != Language::Java).then(|| self.language.runner()[0].0);
        let mut command = self.script_command(script, folder);
        if calls.iter().any(|call| call.convention.answer == Answer::InWords) {
            command.env("VALIDOKU_NEXT_CALL", NEXT_CALL);
        }
        watch(command, Stdio::null(), folder, limits, |_| false)
    }

    /// Starts a `script` of the scratch folder, or else Java's compiled runner.
    fn script_command(&self, script: Option<&str>, folder: &Path) -> Command {
        let mut command = self.command(folder, native::HARNESS);
        command.arg(script.map_or("validoku.grade.Runner".into(), |script| folder.join(script)));
        command.args([folder, &self.file]);
        command
    }

    /// The function that starts the file as a program. A script's top level serves as one, and that
    /// of C may be in a sibling.
    pub(super) fn main(&self, functions: &[Function]) -> Option<Function> {
        if self.language != Language::Java {
            return Some(Function { name: "main".into(), ..Function::default() });
        }
        functions.iter().find(|function| function.short_name() == "main").cloned()
    }

    pub(super) fn build_whole(&self) -> Result<bool, Trouble> {
        self.native.as_ref().map_or(Ok(true), Native::build_whole)
    }

    /// Starts the file as its author would.
    pub(super) fn whole_command(&self, main: &Function, folder: &Path) -> Command {
        let mut command = self.command(folder, native::WHOLE);
        match self.language {
            Language::Java => _ = command.arg(main.name.trim_end_matches(".main")),
            Language::Python | Language::JavaScript => _ = command.arg(&self.file),
            Language::C | Language::Cpp => {}
        }
        command
    }

    /// The interpreter, or else the program that was `compiled`.
    fn command(&self, folder: &Path, compiled: &str) -> Command {
        let mut command = Command::new(&self.program);
        match self.language {
            Language::Java => _ = command.args(JVM_OPTIONS).args(JVM_ENCODINGS).args(["-cp", ".."]),
            Language::Python => _ = command.args(["-B", "-X", "utf8"]),
            Language::JavaScript => {
                _ = command.args(["--no-warnings", "--experimental-vm-modules"])
            }
            Language::C | Language::Cpp => command = native::command(folder, compiled),
        }
        command.current_dir(folder.join(WORKING_FOLDER));
        command
    }
}

/// Being on the PATH is not enough: Windows has a `python3`, and macOS a `java`, that only say
/// where to get one.
fn find_program(language: Language, folder: &Path, limits: Limits) -> Result<PathBuf, Trouble> {
    let (programs, needed) = language.programs();
    for program in programs {
        let mut command = Command::new(program);
        command.args(if language == Language::Python { WHERE_PYTHON_IS } else { &["--version"] });
        match watch(command, Stdio::null(), folder, limits, |_| false) {
            Ok(watched) if watched.succeeded() => {
                let told = watched.printed.first.first().map(PathBuf::from);
                return Ok(told
                    .filter(|path| path.is_absolute() && path.is_file())
                    .unwrap_or(program.into()));
            }
            Err(Trouble::Interrupted) => return Err(Trouble::Interrupted),
            _ => {}
        }
    }
    cannot_run(format!("it needs {needed}, and the PATH has no {} that works", programs[0]))
}
