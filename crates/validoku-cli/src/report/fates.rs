//! What became of the records that `filter` read, and the report on that.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use validoku::Verdict;

use super::groups::Compared;
use super::json::Line;
use super::{Form, Report, human};
use crate::input::Account;
use crate::tally::Status;
use crate::text::{count, number};

/// Why a record passes or does not.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fate {
    Passed,
    Failed(Verdict),
    /// An earlier record of its group has passed.
    Duplicate,
    /// It is the same as a board of `--without`.
    Twin,
    /// It shares a line with a record that does not pass.
    Beside,
    /// It would be written, but its input cannot be copied.
    Uncopied,
}

pub(crate) struct Fates {
    /// Whether the records that do not pass are written, instead of those that do.
    failing: bool,
    written: u64,
    dropped: BTreeMap<Fate, u64>,
    pub has_refusals: bool,
    pub compared: Compared,
}

impl Fate {
    /// Its key in JSON, and its words after a count.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Passed => ("passed", "passed"),
            Self::Failed(verdict) => (verdict.name(), verdict.name()),
            Self::Duplicate => ("duplicate", "duplicate"),
            Self::Twin => ("without", "with a twin in --without"),
            Self::Beside => ("shared-line", "on a line with another that was dropped"),
            Self::Uncopied => ("uncopied", "that could not be copied"),
        }
    }
}

impl Fates {
    pub(crate) fn new(failing: bool) -> Self {
        Self {
            failing,
            written: 0,
            dropped: BTreeMap::new(),
            has_refusals: false,
            compared: Compared::default(),
        }
    }

    pub(crate) fn is_written(&self, fate: Fate) -> bool {
        (fate == Fate::Passed) != self.failing
    }

    pub(crate) fn add(&mut self, fate: Fate, count: u64) {
        *(if self.is_written(fate) {
            &mut self.written
        } else {
            self.dropped.entry(fate).or_default()
        }) += count;
    }

    pub(crate) fn add_uncopied(&mut self, fate: Fate, count: u64) {
        let fate = if self.is_written(fate) { Fate::Uncopied } else { fate };
        *self.dropped.entry(fate).or_default() += count;
    }

    /// Counts the written records as uncopied, since their output has been thrown away.
    pub(crate) fn take_back(&mut self) {
        self.has_refusals = true;
        if self.written > 0 {
            *self.dropped.entry(Fate::Uncopied).or_default() += std::mem::take(&mut self.written);
        }
    }

    fn sentence(&self) -> String {
        let dropped: u64 = self.dropped.values().sum();
        let kept =
            format!("kept {} of {}", number(self.written), count(self.written + dropped, "record"));
        let tell = |(fate, &n): (&Fate, &u64)| format!("{} {}", number(n), fate.words().1);
        match self.dropped.iter().map(tell).collect::<Vec<_>>().join(", ") {
            _ if dropped == 0 => kept,
            reasons => format!("{kept}; dropped {}: {reasons}", number(dropped)),
        }
    }
}

impl Serialize for Fate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.words().0)
    }
}

impl Report<'_> {
    pub(crate) fn tell_of_unwritten(&self, output: &str, why: &str) {
        self.console.warn(&format!("validoku: {output}: not written, since {why}\n"));
    }

    /// Ends a run of `filter`. Standard output has the records, so `form` is for standard error.
    pub(crate) fn finish_fates(self, fates: &Fates, form: Form, account: &Account) -> Status {
        self.end_findings(account);
        self.tell_of_comparisons(fates.compared);
        if matches!(form, Form::Json | Form::Counts { json: true }) {
            let mut text = Vec::new();
            Line::new(&mut text)
                .field("kept", fates.written)
                .field("dropped", &fates.dropped)
                .end();
            self.console.warn(&String::from_utf8_lossy(&text));
        } else {
            if form == Form::Human {
                for reading in human::readings(account) {
                    self.console.warn(&format!("validoku: {reading}\n"));
                }
            }
            self.console.warn(&format!("validoku: {}\n", fates.sentence()));
        }
        let has_trouble = fates.has_refusals || self.tally.count(Verdict::Malformed) > 0;
        if has_trouble { Status::Trouble } else { Status::Passed }
    }
}
