//! Standard output, standard error, and the progress line.

use std::io::{self, IsTerminal, Write};
use std::thread;
use std::time::Duration;

use anstream::AutoStream;
use clap::ColorChoice;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::args::{ReportFormat, Settings};
use crate::tally::{Status, Tally};
use crate::text::{count, number};

/// A run that is over sooner shows no progress.
const PATIENCE: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);
const PROGRESS: &str = "{spinner} {human_pos} records in {elapsed}, {msg} not passed{prefix}";

pub(crate) struct Console {
    color: anstream::ColorChoice,
    /// Whether GitHub's runner looks for commands in all that is written.
    is_for_runner: bool,
    progress: Option<ProgressBar>,
}

impl Console {
    pub(crate) fn new(settings: &Settings) -> Self {
        let color = match settings.color {
            ColorChoice::Auto => anstream::ColorChoice::Auto,
            ColorChoice::Always => anstream::ColorChoice::Always,
            ColorChoice::Never => anstream::ColorChoice::Never,
        };
        Self { color, is_for_runner: settings.format == ReportFormat::Github, progress: None }
    }

    /// Writes to standard output at once. A failure ends the program.
    pub(crate) fn write(&self, bytes: &[u8]) {
        self.write_to(io::stdout(), bytes);
    }

    /// The same for text with colours, which are dropped where they are not wanted.
    pub(crate) fn write_styled(&self, text: &str) {
        if AutoStream::new(io::stdout(), self.color).current_choice()
            == anstream::ColorChoice::Never
        {
            // Stripping on the way would make a system call for each line.
            self.write(anstream::adapter::strip_str(text).to_string().as_bytes());
        } else {
            self.write_to(AutoStream::new(io::stdout(), self.color), text.as_bytes());
        }
    }

    fn write_to(&self, mut stream: impl Write, bytes: &[u8]) {
        if bytes.is_empty() {
            return;
        }
        let mut write = || stream.write_all(bytes).and_then(|()| stream.flush());
        let written = match &self.progress {
            Some(progress) if io::stdout().is_terminal() => progress.suspend(write),
            _ => write(),
        };
        if let Err(error) = written {
            self.end_progress();
            give_up(&error);
        }
    }

    /// Writes whole lines to standard error.
    pub(crate) fn warn(&self, lines: &str) {
        // The runner takes this for the start of a command anywhere in a line.
        let lines = if self.is_for_runner { &lines.replace("##[", "## [") } else { lines };
        // The exit status tells of any trouble, also when nobody can be told what it was.
        let write = || drop(io::stderr().write_all(lines.as_bytes()));
        match &self.progress {
            _ if lines.is_empty() => {}
            Some(progress) => progress.suspend(write),
            None => write(),
        }
    }

    /// Shows progress on a terminal, once the run has lasted a while.
    pub(crate) fn start_progress(&mut self) {
        if !io::stderr().is_terminal() {
            return;
        }
        let style = ProgressStyle::with_template(PROGRESS).expect("the template is sound");
        let progress = ProgressBar::with_draw_target(None, ProgressDrawTarget::hidden());
        self.progress = Some(progress.clone().with_style(style).with_message("0"));
        // A thread of its own, since one slow board may hold up every report.
        drop(thread::Builder::new().spawn(move || {
            thread::sleep(PATIENCE);
            progress.set_draw_target(ProgressDrawTarget::stderr());
            while !progress.is_finished() {
                progress.tick();
                thread::sleep(TICK);
            }
        }));
    }

    pub(crate) fn show_progress(&self, tally: &Tally) {
        if let Some(progress) = &self.progress {
            progress.set_prefix("");
            progress.set_position(tally.records());
            progress.set_message(number(tally.not_passed()));
        }
    }

    /// Shows the solutions of a count that is under way, if there is a progress line.
    pub(crate) fn solution_counter(&self) -> Option<impl Fn(u64) + Send + Sync + use<>> {
        let progress = self.progress.clone()?;
        Some(move |solutions| {
            if solutions > 0 {
                progress.set_prefix(format!("; counting: {} so far", count(solutions, "solution")));
            }
        })
    }

    pub(crate) fn end_progress(&self) {
        if let Some(progress) = &self.progress {
            progress.finish_and_clear();
        }
    }
}

/// Ends the program after a failed write. Other threads may be waiting for input that never comes,
/// so there is no unwinding to `main`.
pub(crate) fn give_up(error: &io::Error) -> ! {
    if error.kind() == io::ErrorKind::BrokenPipe {
        std::process::exit(Status::ClosedPipe as i32);
    }
    drop(writeln!(io::stderr(), "validoku: cannot write the output: {error}"));
    std::process::exit(Status::Trouble as i32)
}
