//! Writes the results. Threads fill a [`Part`] for each slice, and the [`Report`] joins them.

mod brief;
mod duplicates;
pub(crate) mod fates;
mod github;
pub(crate) mod groups;
mod human;
pub(crate) mod json;
mod junit;
mod part;
mod pointing;
mod wording;

use std::collections::HashSet;
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use brief::Brief;
pub(crate) use human::{Subject, draw_candidates};
use junit::Suites;
pub(crate) use part::Part;

use crate::args::{ReportFormat, Settings};
use crate::console::{self, Console};
use crate::finding::{Detail, Finding};
use crate::input::{Account, Effort, Plan};
use crate::limits::Limits;
use crate::tally::{Status, Tally};
use crate::text::decimal;

/// How many findings the human report shows in full.
const SHOWN: usize = 20;

/// What goes to standard output.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Human,
    Brief,
    Json,
    Github,
    Junit,
    Counts {
        json: bool,
    },
    /// The command's own text. Findings go to standard error.
    Data,
}

impl Form {
    pub(crate) fn of(settings: &Settings) -> Self {
        match settings.format {
            format if settings.quiet => Self::Counts { json: format == ReportFormat::Json },
            ReportFormat::Human => Self::Human,
            ReportFormat::Brief => Self::Brief,
            ReportFormat::Json => Self::Json,
            ReportFormat::Github => Self::Github,
            ReportFormat::Junit => Self::Junit,
        }
    }
}

/// The part of a report that all threads share.
pub(crate) struct Style {
    pub form: Form,
    explain: bool,
    limits: Limits,
    /// How many findings the human report has shown.
    shown: AtomicUsize,
}

impl Style {
    pub(crate) fn new(form: Form, explain: bool, settings: &Settings) -> Self {
        Self { form, explain, limits: Limits::of(settings), shown: AtomicUsize::new(0) }
    }

    /// Shares out work of this `effort`, given what the report adds to it.
    pub(crate) fn plan(&self, effort: Effort, settings: &Settings) -> Plan {
        let explains_all = self.explain
            && matches!(self.form, Form::Brief | Form::Json | Form::Github | Form::Junit);
        Plan {
            effort: if explains_all { Effort::OneByOne } else { effort },
            threads: settings.threads(),
            // A board full of conflicts takes kilobytes of JSON.
            limit: if self.form == Form::Json { 1100 } else { 4096 },
        }
    }

    /// How many of a slice's findings may still be wanted. No more need be built.
    pub(crate) fn room(&self) -> usize {
        match self.form {
            Form::Human => SHOWN - self.shown.load(Relaxed),
            Form::Counts { .. } => 0,
            _ => usize::MAX,
        }
    }

    pub(crate) fn add(&self, part: &mut Part, mut finding: Finding) {
        if let Detail::Flawed(flawed) = &mut finding.detail
            && self.explain
            && self.form != Form::Human
        {
            flawed.explain(&self.limits);
        }
        match self.form {
            Form::Json => json::finding(&mut part.text, &finding),
            Form::Github => part.text.extend(github::annotation(&Brief::of(&finding)).bytes()),
            Form::Junit => part.add_case(&finding.origin, Some(&Brief::of(&finding))),
            // Standard error has it already.
            _ if finding.is_trouble() => {}
            Form::Human => part.findings.push(finding),
            Form::Brief => part.text.extend(Brief::of(&finding).to_line().bytes()),
            Form::Data => part.warnings += &Brief::of(&finding).to_line(),
            Form::Counts { .. } => {}
        }
    }
}

/// Takes the parts in order, and writes them.
pub(crate) struct Report<'a> {
    style: &'a Style,
    console: Console,
    tally: Tally,
    suites: Suites,
    /// The notes given so far on one input, after its number.
    noted: (usize, HashSet<&'static str>),
}

impl<'a> Report<'a> {
    pub(crate) fn new(style: &'a Style, console: Console) -> Self {
        Self {
            style,
            console,
            tally: Tally::default(),
            suites: Suites::default(),
            noted: Default::default(),
        }
    }

    pub(crate) fn deliver(&mut self, part: &mut Part) {
        self.console.warn(&part.earlier_notes);
        for (file, note) in part.notes.drain(..) {
            if self.noted.0 != file.number {
                self.noted = (file.number, HashSet::new());
            }
            if self.noted.1.insert(note) {
                self.console.warn(&file.note(note));
            }
        }
        self.console.write(&part.text);
        for finding in part.findings.drain(..).take(self.style.room()) {
            self.style.shown.fetch_add(1, Relaxed);
            self.console.write_styled(&human::finding(
                finding,
                self.style.explain,
                &self.style.limits,
            ));
        }
        self.console.warn(&part.warnings);
        self.suites.append(&mut part.suites);
        self.tally.merge(&part.tally);
        self.console.show_progress(&self.tally);
    }

    /// Ends a report on verdicts.
    pub(crate) fn finish(self, subject: Subject, account: &Account) -> Status {
        self.end_findings(account);
        match self.style.form {
            Form::Human => {
                self.console.write_styled(&human::summary(&self.tally, subject, account))
            }
            _ => {
                let counts = self.tally.counts().map(|(verdict, n)| (verdict.name(), n));
                self.write_ending(counts, subject.is_scored());
            }
        }
        self.tally.status()
    }

    /// Ends a run whose output was the command's own text.
    pub(crate) fn finish_data(self, account: &Account) -> Status {
        self.end_findings(account);
        self.tally.status()
    }

    /// Whether a whole input has failed so far.
    pub(crate) fn has_met_trouble(&self) -> bool {
        self.tally.troubles > 0
    }

    /// Ends the program after a failed write.
    pub(crate) fn give_up(&self, error: &io::Error) -> ! {
        self.console.end_progress();
        console::give_up(error)
    }

    /// Says what was left out.
    fn end_findings(&self, account: &Account) {
        self.console.end_progress();
        self.tell_of_reading(account);
        if self.style.form == Form::Human {
            let findings = self.tally.not_passed().saturating_sub(self.tally.troubles);
            let unshown = findings.saturating_sub(self.style.shown.load(Relaxed) as u64);
            self.console.write_styled(&human::unshown(unshown, "finding"));
        }
    }

    /// Passes on the readers' last notes. The human summary has its own line on skipped files.
    pub(crate) fn tell_of_reading(&self, account: &Account) {
        self.console.warn(&account.notes);
        if self.style.form != Form::Human
            && let Some(sentence) = wording::skipped(account.skipped)
        {
            self.console.warn(&format!("validoku: {sentence}\n"));
        }
    }

    /// Writes what a style for machines leaves to the end.
    fn write_ending(&self, counts: impl Iterator<Item = (&'static str, u64)>, is_scored: bool) {
        let (mut text, scores) = (Vec::new(), self.tally.scores);
        match self.style.form {
            Form::Counts { json: true } => {
                json::counts(&mut text, counts, is_scored.then_some(scores))
            }
            Form::Counts { json: false } => {
                let counts = counts.map(|(name, count)| format!("{count} {name}\n"));
                let mean = scores.mean().map(|mean| format!("{} mean-score\n", decimal(mean)));
                text.extend(counts.chain(mean).flat_map(String::into_bytes));
            }
            _ if is_scored => {
                self.console.warn(&format!("validoku: {}\n", wording::scores(&self.tally)))
            }
            _ => {}
        }
        self.console.write(&text);
        if self.style.form == Form::Junit {
            self.suites.write(|xml| self.console.write(xml.as_bytes()));
        }
    }
}
