use std::fmt;

use serde::Serialize;
use validoku::{Cell, Error, Undecided};
use validoku_formats::{Malformed, OptionError};

const SPENT: &str = "undecided";
const STOPPED: &str = "stopped";

/// Why a call has no reply. Each package turns it into an exception.
#[derive(Clone, Debug, Serialize)]
pub struct Fault {
    kind: &'static str,
    message: String,
    cell: Option<Cell>,
    line: Option<u64>,
    column: Option<u64>,
}

impl Fault {
    pub(crate) fn new(kind: &'static str, message: impl ToString) -> Self {
        Self { kind, message: message.to_string(), cell: None, line: None, column: None }
    }

    pub(crate) fn undecided(stopped: bool) -> Self {
        match stopped {
            true => Self::new(STOPPED, "the search was stopped"),
            false => Self::new(SPENT, "the search budget ran out"),
        }
    }

    /// Whether the input was sound, and the search did not end.
    pub fn is_undecided(&self) -> bool {
        matches!(self.kind, SPENT | STOPPED)
    }

    /// Whether a deadline or an interrupt ended the search, and not its budget.
    pub fn was_stopped(&self) -> bool {
        self.kind == STOPPED
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        let (kind, cell) = match error {
            Error::Value { cell, .. } => ("value", Some(cell)),
            Error::OffBoard { cell, .. } | Error::Given(cell) => ("move", Some(cell)),
            Error::RegionSize { cell, .. } => ("option", Some(cell)),
            Error::Name { .. }
            | Error::PrimeSide(_)
            | Error::BoxShape { .. }
            | Error::WindokuSide(_)
            | Error::Constraint { .. }
            | Error::TooManyConstraints { .. } => ("option", None),
            Error::NotClassic => ("unsupported", None),
            _ => ("shape", None),
        };
        Self { cell, ..Self::new(kind, error) }
    }
}

impl From<Malformed> for Fault {
    fn from(fault: Malformed) -> Self {
        let (line, column) = fault.place().map(|place| (place.line, place.column)).unzip();
        Self { line, column, ..Self::new(fault.kind().name(), fault) }
    }
}

impl From<OptionError> for Fault {
    fn from(error: OptionError) -> Self {
        Self::new("option", error)
    }
}

impl From<Undecided> for Fault {
    fn from(undecided: Undecided) -> Self {
        Self::undecided(undecided.was_stopped())
    }
}

/// Reads JSON that a package wrote. The user never saw that text, so a fault names no place in it.
pub(crate) fn request<'a, T: serde::Deserialize<'a>>(json: &'a str) -> Result<T, Fault> {
    serde_json::from_str(json).map_err(|error| {
        let (message, place) =
            (error.to_string(), format!(" at line {} column {}", error.line(), error.column()));
        match message.strip_suffix(&place).unwrap_or(&message) {
            "unexpected end of hex escape" | "lone leading surrogate in hex escape" => {
                Fault::new("option", "a text holds half of a character (a lone surrogate)")
            }
            cause => Fault::new("option", cause),
        }
    })
}
