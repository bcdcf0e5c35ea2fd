//! C and C++, which cannot list or call their functions as they run. So the grader reads the
//! declarations, and compiles a wrapper for each function together with the file.

mod compiler;
mod crash;
mod harness;
mod neighbours;
mod outline;
mod tokens;

pub(super) use self::compiler::{Compiler, command};
pub(super) use self::crash::read_crash;
use self::harness::{WRAPPER_NAME, Wrapper};
use crate::call::{Call, Convention, Function, Role, flatten};
use crate::trouble::{Trouble, cannot_run};

/// What a sanitizer's report calls the file. Its real name could hold anything.
const SOURCE_NAME: &str = "validoku-source";
/// The file with a wrapper for each function.
pub(super) const HARNESS: &str = "harness";
/// The file with its own `main`.
pub(super) const WHOLE: &str = "whole";

pub(super) struct Native {
    compiler: Compiler,
    /// With LeetCode's headers, if it needs them.
    source: String,
    wrappers: Vec<Wrapper>,
}

impl Native {
    pub(super) fn build(
        mut compiler: Compiler,
        source: &str,
    ) -> Result<(Self, Vec<Function>), Trouble> {
        let mut declarations = neighbours::tokens_of_headers(&compiler.file, source);
        declarations.extend(tokens::tokens(source));
        let functions = outline::functions(&declarations);
        let mut wrappers = harness::wrappers(&functions);
        // As it is first, since more headers can make a name ambiguous.
        compiler.has_prelude = !source.contains("#include");
        loop {
            let source = compiler.prepare(source);
            let watched = compiler.compile(&harness::text(&source, &wrappers), HARNESS)?;
            if watched.succeeded() {
                return Ok((Self { compiler, source, wrappers }, functions));
            }
            // The outline is no compiler, so a wrapper can be at fault.
            let (count, mut printed) = (wrappers.len(), watched.printed);
            let is_own_error =
                |line: &String| line.starts_with(SOURCE_NAME) && line.contains("error");
            if !printed.first.iter().any(is_own_error) {
                wrappers
                    .retain(|wrapper| !printed.first.iter().any(|line| wrapper.is_blamed(line)));
            }
            if wrappers.len() < count {
                continue;
            }
            if compiler.has_prelude {
                printed.first.retain(|line| !line.starts_with(WRAPPER_NAME));
                let name = compiler.file.file_name().unwrap_or_default().to_string_lossy();
                return cannot_run(
                    printed.under("it does not compile").replace(SOURCE_NAME, &name),
                );
            }
            compiler.has_prelude = true;
        }
    }

    /// Whether the file builds with its own `main`.
    pub(super) fn build_whole(&self) -> Result<bool, Trouble> {
        Ok(self.compiler.compile(&self.source, WHOLE)?.succeeded())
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
