use std::sync::Arc;

use super::brief::Brief;
use super::junit::{Cases, Suites};
use crate::finding::{Fault, Finding};
use crate::input::{File, Origin, Slice, trouble_in};
use crate::pipeline::Product;
use crate::tally::Tally;
use crate::text::escape;

/// About what a finding takes, with its excerpt and the place of each cell.
const FINDING_WEIGHT: usize = 4096;

/// The stretch of a report that one slice gives.
#[derive(Default)]
pub(crate) struct Part {
    /// For standard output, as it is.
    pub text: Vec<u8>,
    pub tally: Tally,
    /// For standard error, as it is.
    pub(super) warnings: String,
    /// For the human report, which alone knows whether they are among the first.
    pub(super) findings: Vec<Finding>,
    pub(super) suites: Suites,
    /// For standard error, before anything else.
    pub(super) earlier_notes: String,
    pub(super) notes: Vec<(Arc<File>, &'static str)>,
}

impl Part {
    /// Adds a record that passed to a JUnit report.
    pub(crate) fn add_passing_case(&mut self, origin: &Origin) {
        self.add_case(origin, None);
    }

    pub(super) fn add_case(&mut self, origin: &Origin, problem: Option<&Brief<'_>>) {
        self.suites.add(origin.file.number, &origin.file.name, Cases::of_record(origin, problem));
    }

    /// Tells of trouble with a whole input.
    pub(crate) fn warn(&mut self, file: &File, trouble: &str) {
        self.warnings += &format!("validoku: {}: {}\n", file.shown, escape(trouble));
    }

    /// Passes on what the reader said of the input, whatever the verdicts and the style.
    pub(crate) fn relay_remarks(&mut self, slice: &Slice) {
        self.earlier_notes += &slice.earlier_notes;
        let first = self.notes.len();
        for record in slice.singles() {
            for &note in &record.notes {
                if self.notes[first..].iter().all(|&(_, known)| known != note) {
                    self.notes.push((Arc::clone(&slice.file), note));
                }
            }
            if let Some(trouble) = trouble_in(record) {
                self.warn(&slice.file, &Fault::from(trouble).sentence(None));
                self.tally.troubles += 1;
            }
        }
    }
}

impl Product for Part {
    fn weight(&self) -> usize {
        let held = self.text.capacity() + self.warnings.capacity() + self.suites.weight();
        size_of::<Self>() + held + self.findings.len() * FINDING_WEIGHT
    }

    fn clear(&mut self) {
        self.text.clear();
        *self = Self { text: std::mem::take(&mut self.text), ..Self::default() };
    }
}
