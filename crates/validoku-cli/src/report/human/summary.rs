//! The counts that end a human report.

use validoku::{Require, Verdict};

use super::frame::{BAD, GOOD, STRONG, paint, style_of};
use crate::input::{Account, Reading};
use crate::report::groups::Census;
use crate::report::wording;
use crate::tally::{Reason, Tally};
use crate::text::{count, escape, number};

const REASONS: [(Reason, &str); 6] = [
    (Reason::Changed, "with a given changed"),
    (Reason::Empty, "with an empty cell"),
    (Reason::Conflict, "with a conflict"),
    (Reason::Violation, "with a constraint broken"),
    (Reason::Differs, "with a digit that differs from the stored solution"),
    (Reason::NoBoard, "with no board of the puzzle's size"),
];

/// What was judged.
#[derive(Clone, Copy)]
pub(crate) enum Subject {
    Boards(Require),
    Answers { scored: bool },
}

impl Subject {
    pub(crate) fn is_scored(self) -> bool {
        matches!(self, Self::Answers { scored: true })
    }
}

pub(crate) fn unshown(unshown: u64, noun: &str) -> String {
    match unshown {
        0 => String::new(),
        _ => format!(
            "{} not shown; `--format brief` lists them all\n\n",
            count(unshown, &format!("more {noun}"))
        ),
    }
}

pub(crate) fn summary(tally: &Tally, subject: Subject, account: &Account) -> String {
    let tell = |(verdict, n): (Verdict, u64)| {
        paint(style_of(verdict), format_args!("{} {verdict}", number(n)))
    };
    let counts = tally.counts().map(tell).collect::<Vec<_>>().join(", ");
    let mut lines = match subject {
        Subject::Boards(require) => boards(tally, require, &counts),
        Subject::Answers { .. } => answers(tally, &counts),
    };
    lines.extend(subject.is_scored().then(|| wording::scores(tally)));
    lines.extend(how_read(account));
    lines.join("\n") + "\n"
}

fn boards(tally: &Tally, require: Require, counts: &str) -> Vec<String> {
    let noun = if tally.count(Verdict::Malformed) > 0 { "record" } else { "board" };
    let mut lines = vec![format!("{}: {counts}", paint(STRONG, count(tally.records(), noun)))];
    if tally.stored > 0 {
        lines.push(note(&format!("checked {} too", count(tally.stored, "stored solution"))));
    }
    if require == Require::Valid && tally.count(Verdict::Valid) > 0 {
        lines.push(note(
            "valid means that no rule is broken, not that the board is solvable; \
             to ask that, add\n      `--require solvable` or `--require unique`",
        ));
    }
    lines
}

fn answers(tally: &Tally, counts: &str) -> Vec<String> {
    let (correct, all) = (tally.count(Verdict::Correct), tally.records());
    let total = paint(STRONG, count(all, "answer"));
    let mut lines = vec![format!("{total}: {counts}; {} correct", share(correct, all))];
    let width = number(tally.count(Verdict::Wrong)).len();
    for (reason, words) in REASONS.into_iter().filter(|&(reason, _)| tally.reason(reason) > 0) {
        lines.push(format!("  {:>width$} {words}", number(tally.reason(reason))));
    }
    lines
}

/// A percentage that rounds to neither 0 nor 100 unless it is that.
fn share(part: u64, whole: u64) -> String {
    let tenths = (2000 * part + whole) / (2 * whole).max(1);
    let tenths = if part == 0 || part == whole { tenths } else { tenths.clamp(1, 999) };
    format!("{}.{}%", tenths / 10, tenths % 10)
}

pub(crate) fn census(census: &Census, tally: &Tally, account: &Account) -> String {
    let [undecided, malformed] = [Verdict::Undecided, Verdict::Malformed].map(|v| tally.count(v));
    let boards = census.compared.total() + undecided;
    let across = if census.across { " across files" } else { "" };
    let found = match census.groups {
        0 => paint(GOOD, format_args!("no duplicates{across}")),
        groups => {
            let (duplicates, groups) =
                (count(census.duplicates, "duplicate"), count(groups, "group"));
            paint(BAD, format_args!("{duplicates} in {groups}{across}"))
        }
    };
    let mut lines = vec![format!("{}: {found}", paint(STRONG, count(boards, "board")))];
    if undecided > 0 {
        lines[0] += &format!("; {}", paint(BAD, format_args!("{} undecided", number(undecided))));
    }
    if malformed > 0 {
        lines[0] += &format!("; {}", paint(BAD, count(malformed, "malformed record")));
    }
    for sentence in census.compared.sentences() {
        lines.push(note(&sentence));
    }
    lines.extend(how_read(account));
    lines.join("\n") + "\n"
}

/// The formats and columns that were used, and the files that were not.
fn how_read(account: &Account) -> impl Iterator<Item = String> {
    readings(account).chain(wording::skipped(account.skipped)).map(|sentence| note(&sentence))
}

pub(crate) fn readings(account: &Account) -> impl Iterator<Item = String> {
    let tell = |Reading { roles, first, others }: &Reading| match others {
        0 => format!("read {first} as {}", escape(roles)),
        _ => format!("read {first} and {} as {}", count(*others, "more file"), escape(roles)),
    };
    let unlisted = (account.unlisted > 0)
        .then(|| format!("read {} in other ways", count(account.unlisted, "more file")));
    account.readings.iter().map(tell).chain(unlisted)
}

fn note(note: &str) -> String {
    format!("{}: {note}", paint(STRONG, "note"))
}

#[cfg(test)]
mod tests {
    use super::share;

    #[test]
    fn a_share_never_rounds_to_all_or_none() {
        let shares = [0, 1, 33_349, 66_667, 99_999, 100_000].map(|part| share(part, 100_000));
        assert_eq!(shares, ["0.0%", "0.1%", "33.3%", "66.7%", "99.9%", "100.0%"]);
    }
}
