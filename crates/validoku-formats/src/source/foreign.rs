//! What Parquet and xlsx, which other crates parse, have in common.

use std::cell::Cell;
use std::fmt::Display;
use std::io::Read;
use std::panic::{self, AssertUnwindSafe};

use crate::malformed::{Kind, Malformed};

/// The most bytes of a format that is read whole.
pub(super) const WHOLE_LIMIT: usize = 256 << 20;

thread_local! {
    static IS_GUARDED: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn too_large(what: &str) -> Malformed {
    Malformed::new(Kind::Limit, format!("{what} is larger than the limit of 256 MiB"))
}

pub(super) fn read_whole(stream: impl Read, what: &str) -> Result<Vec<u8>, Malformed> {
    let mut bytes = Vec::new();
    let read = stream.take(WHOLE_LIMIT as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| Malformed::io(&error))?;
    if bytes.len() > WHOLE_LIMIT { Err(too_large(what)) } else { Ok(bytes) }
}

pub(super) fn damaged(what: &str, error: impl Display) -> Malformed {
    let reason: String = error.to_string().chars().filter(|c| !c.is_control()).take(200).collect();
    Malformed::new(Kind::Syntax, format!("{what} is cut off or damaged: {reason}"))
}

/// Whether this thread is in a parser of Parquet or xlsx, whose panic becomes a [`Malformed`] record.
/// A panic is printed before it is caught, so a program's panic hook can ask this, and keep quiet.
pub fn catches_panics() -> bool {
    IS_GUARDED.get()
}

/// Runs a parser that may panic on a damaged file, and is never used again after that.
pub(crate) fn guarded<T>(
    what: &str,
    parse: impl FnOnce() -> Result<T, Malformed>,
) -> Result<T, Malformed> {
    IS_GUARDED.set(true);
    let result = panic::catch_unwind(AssertUnwindSafe(parse));
    IS_GUARDED.set(false);
    result.unwrap_or_else(|_| Err(damaged(what, "its parser gave up")))
}

/// A number as a spreadsheet shows it. One too long to be exact cannot pass for a board.
pub(super) fn number(value: f64) -> String {
    if value.fract() == 0.0 && value.abs() < 1e15 {
        (value as i64).to_string()
    } else if value.abs() < 1e15 {
        value.to_string()
    } else {
        format!("{value:E}").replace('E', "E+")
    }
}
