use std::fmt;

use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use validoku::{Cell, Error, Undecided};
use validoku_formats::{Malformed, OptionError, Remedy};

const SPENT: &str = "undecided";
const STOPPED: &str = "stopped";

/// Why a call has no reply. Each package turns it into an exception.
#[derive(Clone, Debug, Serialize)]
pub struct Fault(Box<Facts>);

/// Boxed, so that a result stays small.
#[derive(Clone, Debug, Default, Serialize)]
struct Facts {
    kind: &'static str,
    message: String,
    cell: Option<Cell>,
    line: Option<u64>,
    column: Option<u64>,
    /// The option that would let the text be read.
    option: Option<&'static str>,
    /// In a batch, the input and the index of the board at fault.
    #[serde(skip)]
    board: Option<(&'static str, usize)>,
}

impl Fault {
    /// A fault with no place. The schema lists the kinds.
    pub fn new(kind: &'static str, message: impl ToString) -> Self {
        let message = message.to_string();
        Self(Box::new(Facts { kind, message, ..Facts::default() }))
    }

    /// `spell` gives an option of the reader its name in the package.
    pub(crate) fn unread(fault: &Malformed, spell: fn(Remedy) -> String) -> Self {
        let mut own = Self::new(fault.kind().name(), fault.cause());
        // A package is handed texts that have been decoded.
        if let Some(remedy) = fault.remedy().filter(|&remedy| remedy != Remedy::Encoding) {
            (own.0.message, own.0.option) = (fault.advised(spell), Some(remedy.option()));
        }
        if let Some(place) = fault.place() {
            own.0.message += &format!(" ({place})");
            (own.0.line, own.0.column) = (Some(place.line), Some(place.column));
        }
        own
    }

    pub(crate) fn in_board(mut self, input: &'static str, index: usize) -> Self {
        self.0.message = format!("{input}[{index}]: {}", self.0.message);
        self.0.board = Some((input, index));
        self
    }

    /// For a value out of range in a batch: `boards`, `answers` or `solutions`, and the index there.
    pub fn board(&self) -> Option<(&'static str, usize)> {
        self.0.board
    }

    pub(crate) fn undecided(stopped: bool) -> Self {
        match stopped {
            true => Self::new(STOPPED, "the search was stopped"),
            false => Self::new(SPENT, "the search budget ran out"),
        }
    }

    /// Whether the input was sound, and the search did not end.
    pub fn is_undecided(&self) -> bool {
        matches!(self.0.kind, SPENT | STOPPED)
    }

    /// Whether a deadline or an interrupt ended the search, and not its budget.
    pub fn was_stopped(&self) -> bool {
        self.0.kind == STOPPED
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message)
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
            | Error::OtherBoxes
            | Error::EmptyClueRange
            | Error::TooManyConstraints { .. } => ("option", None),
            Error::NotClassic => ("unsupported", None),
            _ => ("shape", None),
        };
        let mut fault = Self::new(kind, error);
        fault.0.cell = cell;
        fault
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

/// Reads JSON that a package wrote. The user never saw that text, so a fault in what it says names
/// no place in it.
pub(crate) fn request<T: DeserializeOwned>(json: &str) -> Result<T, Fault> {
    serde_json::from_str(json).map_err(|error| {
        // Skipping a text does not pair its surrogates, as reading it does.
        let is_json = serde_json::from_str::<IgnoredAny>(json).is_ok();
        if is_json && error.is_syntax() && json.to_ascii_lowercase().contains("\\ud") {
            return Fault::new("option", "a text holds half of a character (a lone surrogate)");
        }
        let mut message = error.to_string();
        if is_json && error.line() > 0 {
            let place = format!(" at line {} column {}", error.line(), error.column());
            message.truncate(message.len().saturating_sub(place.len()));
        }
        Fault::new("option", message)
    })
}
