//! What the code prints, of which little is kept.

use std::io::{BufRead, BufReader, Read};

use super::native::read_crash;
use crate::boards::Board;
use crate::reply::Thrown;
use crate::words::Said;

/// What a runner prints before each call.
pub(super) const NEXT_CALL: &str = "[validoku calls]";
const KEPT_LINES: usize = 20;
const KEPT_DIGITS: usize = 4096;
/// A longer line counts as several.
const LONGEST_LINE: u64 = 4096;
/// How the JVM itself says that the environment has options for it.
const JVM_NOTICES: [&str; 2] = ["Picked up ", "NOTE: Picked up "];

#[derive(Clone, Default)]
pub(crate) struct Printed {
    pub lines: usize,
    pub first: Vec<String>,
    /// The last digits from 1 to 9, among which a solver's solution may be.
    digits: String,
    /// One for each call.
    pub said: Vec<Said>,
    /// What a sanitizer reported.
    pub crash: Option<Thrown>,
}

impl Printed {
    pub(super) fn add(&mut self, line: &str) {
        if let Some(unfinished) = line.strip_suffix(NEXT_CALL) {
            self.add_own(unfinished);
            self.said.push(Said::default());
        } else {
            self.add_own(line);
        }
    }

    fn add_own(&mut self, line: &str) {
        read_crash(line, &mut self.crash);
        if line.is_empty()
            || self.crash.is_some()
            || JVM_NOTICES.iter().any(|notice| line.starts_with(notice))
        {
            return;
        }
        self.lines += 1;
        if let Some(said) = self.said.last_mut() {
            said.add(line);
        }
        if self.first.len() < KEPT_LINES {
            self.first.push(line.into());
        }
        self.digits.extend(line.chars().filter(|symbol| ('1'..='9').contains(symbol)));
        if self.digits.len() > 2 * KEPT_DIGITS {
            self.digits.drain(..self.digits.len() - KEPT_DIGITS);
        }
    }

    pub(super) fn has(&self, solution: &Board) -> bool {
        self.digits.contains(&solution.to_string())
    }

    /// Adds the lines of another stream or run.
    pub(super) fn append(&mut self, other: Self) {
        self.lines += other.lines;
        self.first.extend(other.first);
        self.first.truncate(KEPT_LINES);
        self.crash = other.crash;
    }

    /// A reason, and under it the program's own words.
    pub(super) fn under(&self, reason: &str) -> String {
        let more = if self.lines > self.first.len() { "\n..." } else { "" };
        [&[reason.into()], &self.first[..]].concat().join("\n") + more
    }
}

/// Reads to the end in bounded memory, whatever the bytes are.
pub(super) fn for_each_line(stream: impl Read, mut take: impl FnMut(&str)) {
    let (mut stream, mut line) = (BufReader::new(stream), Vec::new());
    while (&mut stream).take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok_and(|read| read > 0) {
        take(String::from_utf8_lossy(&line).trim_end());
        line.clear();
    }
}
