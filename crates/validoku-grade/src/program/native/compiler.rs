//! Runs the compiler of C or C++.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use super::{HARNESS, SOURCE_NAME, neighbours};
use crate::program::process::{Limits, Watched, watch};
use crate::trouble::Trouble;

/// What LeetCode includes by itself.
const C_HEADERS: &str =
    "assert.h stdbool.h stdint.h stdio.h stdlib.h string.h ctype.h limits.h math.h";
const CPP_HEADERS: &str = "algorithm array bitset deque functional iostream list map numeric queue \
                           set sstream stack string tuple unordered_map unordered_set vector";
const STAND_INS: &str = "stand-ins";
const CONIO: &str = "#define getch getchar\n#define _getch getchar\n#define clrscr()\n";
const MOST_STAND_INS: usize = 64;
const LENIENCE: [&str; 4] = ["-g1", "-w", "-fpermissive", "-fmax-errors=5"];
const SANITIZERS: [&str; 2] = ["-fsanitize=address,bounds", "-fno-sanitize-recover=all"];
/// These drop what only the file's own `main` needs, which may be defined in another file.
const DROP_UNUSED: [&str; 2] = [
    "-ffunction-sections",
    if cfg!(target_os = "macos") { "-Wl,-dead_strip" } else { "-Wl,--gc-sections" },
];
const CPP_OPTIONS: [&str; 2] = ["-fno-access-control", "-D_GLIBCXX_ASSERTIONS"];
/// How the linkers of GNU, LLVM and Apple say that a definition is missing.
const UNDEFINED: [&str; 3] = ["undefined reference", "undefined symbol", "Undefined symbols"];

/// For C and for C++.
static HAS_SANITIZERS: [OnceLock<bool>; 2] = [OnceLock::new(), OnceLock::new()];

pub(in crate::program) struct Compiler {
    program: PathBuf,
    is_cpp: bool,
    pub(super) file: PathBuf,
    folder: PathBuf,
    limits: Limits,
    /// Whether the file is given LeetCode's headers.
    pub(super) has_prelude: bool,
}

impl Compiler {
    pub(in crate::program) fn new(
        program: PathBuf,
        is_cpp: bool,
        file: &Path,
        folder: &Path,
        limits: Limits,
    ) -> Self {
        let (file, folder) = (file.into(), folder.into());
        Self { program, is_cpp, file, folder, limits, has_prelude: false }
    }

    pub(super) fn prepare(&self, source: &str) -> String {
        let mut text = String::new();
        if self.has_prelude {
            for header in C_HEADERS.split(' ').chain(CPP_HEADERS.split(' ').filter(|_| self.is_cpp))
            {
                text += &format!("#include <{header}>\n");
            }
            text += if self.is_cpp { "using namespace std;\n" } else { "" };
        }
        text + &format!("#line 1 \"{SOURCE_NAME}\"\n{source}\n")
    }

    /// Makes the program `name` in the scratch folder.
    pub(super) fn compile(&self, text: &str, name: &str) -> Result<Watched, Trouble> {
        write_stand_ins(text, &self.folder.join(STAND_INS))?;
        let has_sanitizers = self.has_sanitizers()?;
        let attempt = |siblings: &[PathBuf]| {
            let mut command = self.command_for(text, name)?;
            command.args(LENIENCE).args(DROP_UNUSED).args(["-idirafter", STAND_INS]);
            for folder in neighbours::header_folders(&self.file) {
                command.arg("-iquote").arg(folder);
            }
            command.args(siblings);
            if name == HARNESS {
                command.arg(self.source_name("runner"));
            }
            if has_sanitizers {
                command.args(SANITIZERS);
            }
            if self.is_cpp {
                // LeetCode has C++20, which takes longer to compile.
                command.arg(if self.has_prelude { "-std=gnu++2a" } else { "-std=gnu++17" });
                command.args(CPP_OPTIONS);
            }
            command.arg("-lm");
            self.run(command)
        };
        // Alone first, since a sibling may be broken.
        let alone = attempt(&[])?;
        let is_undefined = |line: &String| UNDEFINED.iter().any(|words| line.contains(words));
        if alone.printed.first.iter().any(is_undefined) {
            let needs_main = name != HARNESS && !neighbours::has_main(text);
            let siblings = neighbours::siblings(&self.file, text, self.is_cpp, needs_main);
            for sibling in &siblings {
                write_stand_ins(&neighbours::read(sibling), &self.folder.join(STAND_INS))?;
            }
            if !siblings.is_empty() {
                return attempt(&siblings);
            }
        }
        Ok(alone)
    }

    /// Not every system has them, or lets them run.
    fn has_sanitizers(&self) -> Result<bool, Trouble> {
        let known = &HAS_SANITIZERS[usize::from(self.is_cpp)];
        if let Some(&answer) = known.get() {
            return Ok(answer);
        }
        let mut build = self.command_for("int main(void) { return 0; }", "empty")?;
        build.args(SANITIZERS);
        let works =
            self.run(build)?.succeeded() && self.run(command(&self.folder, "empty"))?.succeeded();
        Ok(*known.get_or_init(|| works))
    }

    fn command_for(&self, text: &str, name: &str) -> Result<Command, Trouble> {
        fs::write(self.folder.join(self.source_name(name)), text)?;
        let mut command = Command::new(&self.program);
        command.current_dir(&self.folder).env("LC_ALL", "C");
        command.args(["-o", name]).arg(self.source_name(name));
        Ok(command)
    }

    fn source_name(&self, stem: &str) -> String {
        format!("{stem}.{}", if self.is_cpp { "cpp" } else { "c" })
    }

    fn run(&self, command: Command) -> Result<Watched, Trouble> {
        watch(command, Stdio::null(), &self.folder, self.limits, |_| false)
    }
}

/// Starts a program that has been compiled.
pub(in crate::program) fn command(folder: &Path, name: &str) -> Command {
    let mut command = Command::new(folder.join(name));
    // An abort is how a failed assertion or an uncaught exception ends.
    command.env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:hard_rss_limit_mb=2048");
    command
}

/// A file for each system header, which serves only where this system has none. Such a header as
/// `windows.h` is seldom used, so an empty one does.
fn write_stand_ins(source: &str, folder: &Path) -> std::io::Result<()> {
    fs::create_dir_all(folder)?;
    let includes = source.lines().filter(|line| line.trim_start().starts_with("#include"));
    for name in includes.filter_map(|line| line.split(['<', '>']).nth(1)).take(MOST_STAND_INS) {
        if name.strip_suffix(".h").is_some_and(|stem| stem.chars().all(char::is_alphanumeric)) {
            fs::write(folder.join(name), if name == "conio.h" { CONIO } else { "" })?;
        }
    }
    Ok(())
}
