//! How a runner and the grader talk: through files in a scratch folder, which leaves standard input
//! and output to the code under test.
//!
//! The grader writes `source`, the file as UTF-8, and `calls`, with a JSON array a line:
//!
//! ```text
//! [function, holder or null, board, arguments, whether to report fields, whether to use NumPy]
//! ```
//!
//! Among the arguments, `"board"` stands for the board. C gets numbers instead: its wrapper, the
//! count of the arguments, those, and the 81 cells.
//!
//! The runner appends one [`Event`] a line to `log`, as it happens: first `loaded` or `refused`, and
//! then an `outcome` for each call. It cuts each text to 2,000 characters. If the environment
//! has `VALIDOKU_NEXT_CALL`, it prints that before each call, to show what is printed for which.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::call::Function;
use crate::reply::{Outcome, Thrown};
use crate::trouble::{Trouble, cannot_run};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Event {
    Loaded(Loaded),
    Refused(String),
    Outcome(Outcome),
}

#[derive(Deserialize)]
pub(super) struct Loaded {
    #[serde(default)]
    pub functions: Vec<Function>,
    pub stumble: Option<Thrown>,
}

#[derive(Default)]
pub(super) struct Log {
    pub loaded: Option<Loaded>,
    pub outcomes: Vec<Outcome>,
}

impl Log {
    pub(super) fn path(folder: &Path) -> PathBuf {
        folder.join("log")
    }

    pub(super) fn read(folder: &Path) -> Result<Self, Trouble> {
        let bytes = fs::read(Self::path(folder))?;
        let mut log = Self::default();
        for event in serde_json::Deserializer::from_slice(&bytes).into_iter() {
            match event {
                Ok(Event::Loaded(loaded)) => log.loaded = Some(loaded),
                Ok(Event::Outcome(outcome)) => log.outcomes.push(outcome),
                Ok(Event::Refused(why)) => return cannot_run(format!("it does not load\n{why}")),
                // The runner was ended in the middle of a line.
                Err(error) if error.is_eof() => break,
                Err(error) => return cannot_run(format!("its replies cannot be read: {error}")),
            }
        }
        Ok(log)
    }
}
