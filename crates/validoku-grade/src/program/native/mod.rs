//! C and C++, which cannot list or call their functions as they run. So the grader reads the
//! declarations, and compiles a wrapper for each function together with the file.

mod harness;
mod outline;
mod tokens;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use self::harness::Wrapper;
use super::process::{Limits, watch};
use crate::call::{Call, Convention, Function, Role, flatten};
use crate::reply::Thrown;
use crate::trouble::{Trouble, cannot_run};

/// What a sanitizer's report calls the file. Its real name could hold anything.
const SOURCE_NAME: &str = "validoku-source";
const STAND_INS: &str = "stand-ins";
const MOST_STAND_INS: usize = 64;
const SANITIZERS: [&str; 2] = ["-fsanitize=address,bounds", "-fno-sanitize-recover=all"];
/// These drop what only the file's own `main` needs, which may be defined in another file.
const DROP_UNUSED: [&str; 2] = [
    "-ffunction-sections",
    if cfg!(target_os = "macos") { "-Wl,-dead_strip" } else { "-Wl,--gc-sections" },
];
const CPP_OPTIONS: [&str; 2] = ["-fno-access-control", "-D_GLIBCXX_ASSERTIONS"];

pub(super) struct Native {
    wrappers: Vec<Wrapper>,
}

impl Native {
    pub(super) fn build(
        compiler: &str,
        is_cpp: bool,
        file: &Path,
        source: &str,
        folder: &Path,
        limits: Limits,
    ) -> Result<(Self, Vec<Function>), Trouble> {
        let home = file.parent().unwrap_or(file);
        let functions = outline::functions(&tokens::with_headers(source, home));
        let mut wrappers = harness::wrappers(&functions);
        let extension = if is_cpp { "cpp" } else { "c" };
        let run = |command| watch(command, Stdio::null(), folder, limits, |_| false);
        let compile = |text: &str, options: &[&str]| {
            fs::write(folder.join(format!("harness.{extension}")), text)?;
            let mut command = Command::new(compiler);
            command.current_dir(folder).env("LC_ALL", "C").args([
                "-g1",
                "-w",
                "-fpermissive",
                "-fmax-errors=5",
            ]);
            command.args(options).arg("-iquote").arg(home).args(["-o", "program"]);
            command.arg(format!("harness.{extension}")).arg("-lm");
            run(command)
        };
        // Not every system has the sanitizers, or lets them run.
        let has_sanitizers = compile("int main(void) { return 0; }", &SANITIZERS)?.succeeded()
            && run(Self::command(folder))?.succeeded();
        let runner = format!("runner.{extension}");
        let mut options = [&DROP_UNUSED[..], &[&runner]].concat();
        options.extend(SANITIZERS.iter().filter(|_| has_sanitizers));
        options.extend(CPP_OPTIONS.iter().filter(|_| is_cpp));
        options.extend(["-idirafter", STAND_INS]);
        write_stand_ins(source, &folder.join(STAND_INS))?;

        // As it is first, since more headers can make a name ambiguous.
        let mut has_prelude = !source.contains("#include");
        loop {
            if is_cpp {
                // The last one counts. LeetCode has C++20, which takes longer to compile.
                options.push(if has_prelude { "-std=gnu++2a" } else { "-std=gnu++17" });
            }
            let watched =
                compile(&harness::text(source, &wrappers, is_cpp, has_prelude), &options)?;
            if watched.succeeded() {
                return Ok((Self { wrappers }, functions));
            }
            // The outline is no compiler, so a wrapper can be at fault.
            let (count, lines) = (wrappers.len(), &watched.printed.first);
            let is_blamed = |name: &str| lines.iter().any(|line| line.starts_with(name));
            if !lines.iter().any(|line| line.starts_with(SOURCE_NAME) && line.contains("error")) {
                wrappers.retain(|wrapper| !is_blamed(&format!("{}:", wrapper.name)));
            }
            if wrappers.len() == count && has_prelude {
                let name = file.file_name().unwrap_or_default().to_string_lossy();
                let why = watched.printed.under("it does not compile");
                return cannot_run(why.replace(SOURCE_NAME, &name));
            }
            has_prelude |= wrappers.len() == count;
        }
    }

    pub(super) fn command(folder: &Path) -> Command {
        let mut command = Command::new(folder.join("program"));
        // An abort is how a failed assertion or an uncaught exception ends.
        command.env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:hard_rss_limit_mb=2048");
        command
    }

    pub(super) fn wrapper_for(&self, convention: &Convention) -> Option<usize> {
        let board = convention.roles.iter().position(|&role| role == Role::Board);
        self.wrappers.iter().position(|wrapper| {
            wrapper.overload == convention.function.overload
                && wrapper.holder == convention.holder
                && wrapper.board == board
        })
    }

    /// The line for the runner.
    pub(super) fn line(&self, call: &Call) -> String {
        let Convention { roles, spelling, .. } = call.convention;
        let mut words = vec![self.wrapper_for(call.convention).unwrap_or_default() as i32];
        words.push(roles.len() as i32);
        words.extend(roles.iter().map(|&role| call.argument(role).first().map_or(0, |m| m.code())));
        words.extend(flatten(&call.input).into_iter().map(|value| spelling.mark(value).code()));
        words.iter().map(i32::to_string).collect::<Vec<_>>().join(" ")
    }
}

/// An empty file for each system header, which serves only where this system has none. As a rule only
/// `main` needs such a header as `conio.h`.
fn write_stand_ins(source: &str, folder: &Path) -> std::io::Result<()> {
    fs::create_dir(folder)?;
    let includes = source.lines().filter(|line| line.trim_start().starts_with("#include"));
    for name in includes.filter_map(|line| line.split(['<', '>']).nth(1)).take(MOST_STAND_INS) {
        if name.strip_suffix(".h").is_some_and(|stem| stem.chars().all(char::is_alphanumeric)) {
            fs::write(folder.join(name), "")?;
        }
    }
    Ok(())
}

/// Adds what a line of a sanitizer's report says: first the fault, and then where it is.
pub(super) fn read_crash(line: &str, crash: &mut Option<Thrown>) {
    let after = |marker: &str| line.split_once(marker).map(|(_, rest)| rest);
    if crash.is_none() {
        let fault = if let Some(kind) = after("ERROR: AddressSanitizer: ") {
            match kind.split(' ').next().unwrap_or(kind) {
                "SEGV" => "a bad pointer".into(),
                "ABRT" => "an abort".into(),
                "FPE" => "a division by zero".into(),
                "stack-overflow" => "a stack overflow".into(),
                kind if kind.ends_with("flow") => "an access out of bounds".into(),
                kind => kind.replace('-', " "),
            }
        } else if line.contains("Assertion '__n < this->size()") {
            "an index out of bounds".into()
        } else if let Some(name) = after("terminate called after throwing an instance of ") {
            format!("an uncaught {}", name.trim_matches('\''))
        } else if let (Some(fault), true) = (after(" runtime error: "), line.contains(SOURCE_NAME))
        {
            fault.into()
        } else {
            return;
        };
        *crash = Some(Thrown { error: fault, line: None });
    }
    if let Some(Thrown { line: number @ None, .. }) = crash {
        let place = after(&format!("{SOURCE_NAME}:"));
        *number = place.and_then(|place| place.split(':').next()?.parse().ok());
    }
}
