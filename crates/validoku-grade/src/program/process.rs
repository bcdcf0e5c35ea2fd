//! Runs a program for as long as its log grows.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use super::group::Group;
use super::log::Log;
use super::printed::{Printed, for_each_line};
use crate::trouble::{Trouble, stop_if_interrupted};

const SHORTEST_POLL: Duration = Duration::from_millis(3);
const LONGEST_POLL: Duration = Duration::from_millis(50);
/// How long to wait for the end of the output. Only a process that left the group can hold it up.
const LAST_OUTPUT: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub(super) struct Limits {
    /// Until the first line of the log.
    pub start: Duration,
    /// From one line to the next.
    pub answer: Duration,
    pub whole: Duration,
}

pub(super) enum Ending {
    Exited(ExitStatus),
    Silent(Duration),
    OutOfTime,
}

pub(super) struct Watched {
    pub ending: Ending,
    pub printed: Printed,
}

impl Watched {
    pub(super) fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }

    /// The trouble with a program that never got as far as its first answer.
    pub(super) fn failed_start(&self) -> Trouble {
        Trouble::CannotRun(self.printed.under(&match &self.ending {
            Ending::Exited(status) => format!("it ends as it loads ({status})"),
            Ending::Silent(_) | Ending::OutOfTime => {
                "it does not finish loading: an endless loop outside the function?".into()
            }
        }))
    }
}

/// Runs `command` with a new log in `folder`. A line of its standard output counts as printing
/// unless `claim` takes it.
pub(super) fn watch(
    mut command: Command,
    input: Stdio,
    folder: &Path,
    limits: Limits,
    claim: impl FnMut(&str) -> bool + Send + 'static,
) -> Result<Watched, Trouble> {
    let log = Log::path(folder);
    File::create(&log)?;
    command.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut group = Group::spawn(command)?;

    let (done, all_done) = mpsc::channel::<()>();
    let output = drain(group.leader.stdout().take(), claim, done.clone())?;
    let errors = drain(group.leader.stderr().take(), |_| false, done)?;
    let ending = wait(&mut group, &log, limits)?;
    drop(group);
    _ = all_done.recv_timeout(LAST_OUTPUT);

    let [mut printed, errors] =
        [output, errors].map(|shared| shared.lock().map(|each| each.clone()).unwrap_or_default());
    printed.append(errors);
    Ok(Watched { ending, printed })
}

/// Reads a stream on a thread of its own, so that a full pipe never stops the program.
fn drain(
    stream: Option<impl Read + Send + 'static>,
    mut claim: impl FnMut(&str) -> bool + Send + 'static,
    done: mpsc::Sender<()>,
) -> Result<Arc<Mutex<Printed>>, Trouble> {
    let stream = stream.expect("the stream is piped");
    let printed = Arc::new(Mutex::new(Printed::default()));
    let shared = Arc::clone(&printed);
    thread::Builder::new().spawn(move || {
        for_each_line(stream, |line| {
            if let (false, Ok(mut printed)) = (claim(line), shared.lock()) {
                printed.add(line);
            }
        });
        drop(done);
    })?;
    Ok(printed)
}

fn wait(group: &mut Group, log: &Path, limits: Limits) -> Result<Ending, Trouble> {
    let started = Instant::now();
    let (mut length, mut grown) = (0, started);
    loop {
        stop_if_interrupted()?;
        if let Some(status) = group.leader_status()? {
            return Ok(Ending::Exited(status));
        }
        let now = fs::metadata(log)?.len();
        if now != length {
            (length, grown) = (now, Instant::now());
        }
        let patience = if length == 0 { limits.start } else { limits.answer };
        if grown.elapsed() > patience {
            return Ok(Ending::Silent(patience));
        }
        if length > 0 && started.elapsed() > limits.whole {
            return Ok(Ending::OutOfTime);
        }
        thread::sleep((started.elapsed() / 8).clamp(SHORTEST_POLL, LONGEST_POLL));
    }
}
