//! What a reading must come to, where the kind and wording of a fault are free.

use validoku_formats::{Board, Malformed, Options, Record};

use crate::support::{P, Q, S, T, boards, by_name, faults, is_sound, read_bytes};

/// Records are written as `board` or `board=solution`, with `!` for a malformed one, and `?` for a
/// reply that has no answer.
#[derive(Clone, Copy, Debug)]
pub(super) enum Want<'a> {
    Reads(&'a str),
    /// Something is malformed, and exactly these records are not.
    Survivors(&'a str),
    /// Nothing is judged, and each message has one of these words.
    Refused(&'a [&'a str]),
    /// Nothing is judged.
    Unread,
    ReadsOrRefused(&'a str, &'a [&'a str]),
}

fn outline<'a>(records: impl IntoIterator<Item = &'a Record>) -> String {
    let record = |record: &Record| {
        let board = |(index, board): (usize, &Result<Board, Malformed>)| match board {
            Ok(board) => board.clues().to_string(),
            Err(_) if record.free_text && index > 0 => "?".into(),
            Err(_) => "!".into(),
        };
        boards(record).enumerate().map(board).collect::<Vec<_>>().join("=")
    };
    by_name(&records.into_iter().map(record).collect::<Vec<_>>().join(" "))
}

impl Want<'_> {
    fn holds(self, records: &[Record]) -> bool {
        match self {
            Self::Reads(wanted) => outline(records) == wanted,
            Self::Survivors(wanted) => {
                let sound = records.iter().filter(|record| is_sound(record));
                !records.iter().all(is_sound) && outline(sound) == wanted
            }
            Self::Refused(words) => {
                let is_named = |record| {
                    let fault = boards(record).find_map(|board| board.as_ref().err());
                    // Without the place, whose numbers could pass for a side.
                    let cause = fault
                        .map(|fault| fault.advised(|remedy| remedy.option().into()).to_lowercase())
                        .unwrap_or_default();
                    words.iter().any(|word| cause.contains(word))
                };
                Self::Unread.holds(records) && records.iter().all(is_named)
            }
            Self::Unread => {
                let is_judged =
                    |record: &Record| is_sound(record) || outline([record]).ends_with('?');
                !records.is_empty() && !records.iter().any(is_judged)
            }
            Self::ReadsOrRefused(wanted, words) => {
                Self::Reads(wanted).holds(records) || Self::Refused(words).holds(records)
            }
        }
    }

    pub(super) fn failure(self, input: &str, records: &[Record]) -> Option<String> {
        let found = outline(records);
        (!self.holds(records))
            .then(|| format!("{input}\n{} found {found:?}\nwanted {self:?}", faults(records)))
    }
}

pub(super) fn assert_none(failures: impl Iterator<Item = String>) {
    let failures: Vec<String> = failures.collect();
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

/// Puts the boards in for `<P>`, `<S>`, `<Q>` and `<T>`, which spares JSON its doubled braces.
pub(super) fn fill(template: &str) -> String {
    template.replace("<P>", P).replace("<S>", S).replace("<Q>", Q).replace("<T>", T)
}

/// Checks each text after [`fill`], and shows all that fail.
pub(super) fn check(cases: &[(&str, Want<'_>)]) {
    check_with(&Options::default(), cases);
}

pub(super) fn check_with(options: &Options, cases: &[(&str, Want<'_>)]) {
    assert_none(cases.iter().filter_map(|(text, want)| {
        want.failure(&by_name(text), &read_bytes(fill(text).as_bytes(), options))
    }));
}

pub(super) fn check_bytes(cases: &[(Vec<u8>, Want<'_>)]) {
    assert_none(cases.iter().filter_map(|(bytes, want)| {
        want.failure(&bytes.escape_ascii().to_string(), &read_bytes(bytes, &Options::default()))
    }));
}
