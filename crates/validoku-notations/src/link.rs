//! Links, and the other notations that are known by how they start.

use std::ops::Range;

use crate::find::ends_word;
use crate::{Error, Notation, foreign, iss};

/// How `{"` starts once it is packed.
const PAYLOAD_START: &str = "N4Ig";
/// How `{"form` does.
const SUDOKUMAKER_START: &str = "N4IgZg9g";
/// Shorter words that start so are no puzzles.
const SHORTEST_PAYLOAD: usize = 24;

const SUDOKUPAD_HOSTS: [&str; 5] = [
    "sudokupad.app",
    "app.crackingthecryptic.com",
    "test.crackingthecryptic.com",
    "sudokupad.svencodes.com",
    "cracking-the-cryptic.web.app",
];

const SHORT_LINK: &str = "a short link is only a key to a server; the long f-puzzles or SudokuPad link, which holds the puzzle, is needed";

/// What a word leads to.
pub(crate) enum Target {
    /// An f-puzzles payload that starts at this byte. In a path, it may have lost slashes.
    Payload {
        start: usize,
        in_path: bool,
    },
    /// The same for SudokuPad's own format.
    Scl {
        start: usize,
        in_path: bool,
    },
    /// A SudokuMaker payload that starts at this byte.
    SudokuMaker(usize),
    /// A sudokuwiki killer that starts at this byte.
    SudokuWiki(usize),
    /// A string of Interactive Sudoku Solver that starts at this byte.
    Iss(usize),
    Refused(&'static str),
}

/// The notation that `text` starts with, and its length.
pub(crate) fn recognise(text: &str) -> Option<(Notation, usize)> {
    let word = &text[..text.find(ends_word).unwrap_or(text.len())];
    Some(match target(word)? {
        Target::Payload { start, .. } => {
            let len = start + payload_len(&text[start..], '/');
            (len >= SHORTEST_PAYLOAD).then_some((Notation::FPuzzles, len))?
        }
        Target::Scl { start, .. } => (Notation::Scl, start + payload_len(&text[start..], '/')),
        Target::SudokuMaker(start) => {
            (Notation::SudokuMaker, start + payload_len(&text[start..], '-'))
        }
        Target::SudokuWiki(_) => {
            (Notation::SudokuWiki, text.find(|c| c != ',' && ends_word(c)).unwrap_or(text.len()))
        }
        Target::Iss(_) => (Notation::Iss, iss::word_len(text)),
        Target::Refused(_) => (Notation::Unreadable, word.len()),
    })
}

/// With any query after it, but not a full stop.
fn payload_len(text: &str, last_symbol: char) -> usize {
    let word = &text[..text.find(ends_word).unwrap_or(text.len())];
    // Form decoding turns every plus into a space. A payload that still has one was spared.
    let is_whole = word.contains(['+', '%', '=', '&', '?', '#']);
    let spaced = || {
        let end = text
            .find(|c: char| !(c.is_ascii_alphanumeric() || c == last_symbol || c == ' '))
            .unwrap_or(text.len());
        let tail = if text[..end].ends_with(' ') && !text[end..].starts_with('=') {
            0
        } else {
            text[end..].find(ends_word).unwrap_or(text.len() - end)
        };
        text[..end + tail].trim_end()
    };
    if is_whole { word } else { spaced() }.trim_end_matches('.').len()
}

pub(crate) fn target(word: &str) -> Option<Target> {
    let start_of = |rest: &str| word.len() - rest.len();
    if word.starts_with(SUDOKUMAKER_START) {
        return Some(Target::SudokuMaker(0));
    } else if word.starts_with(PAYLOAD_START) {
        return Some(Target::Payload { start: 0, in_path: false });
    } else if is_scl(word) || (word.starts_with("fpuz") && word.contains(PAYLOAD_START)) {
        return Some(sudokupad(word, 0, true));
    } else if word.starts_with("SumoCueV1") {
        return Some(Target::Refused(
            "SumoCueV1 strings are not read; export the killer as 3x3::k:",
        ));
    } else if let Some(id) = word.strip_prefix("sudokupad://puzzle/") {
        return Some(sudokupad(id, start_of(id), true));
    }
    let address = ["https://", "http://"].into_iter().find_map(|scheme| word.strip_prefix(scheme));
    let address = address.unwrap_or(word);
    let (host, rest) = address.split_at(address.find(['/', '?']).unwrap_or(address.len()));
    let is_on = |domain: &str| {
        let (subdomain, own) =
            host.split_at_checked(host.len().wrapping_sub(domain.len())).unwrap_or_default();
        own.eq_ignore_ascii_case(domain) && (subdomain.is_empty() || subdomain.ends_with('.'))
    };
    let parameter = |name: &str| {
        let mut values =
            rest.match_indices(['?', '&']).map(|(at, _)| rest[at + 1..].strip_prefix(name));
        values.find_map(|value| value?.strip_prefix('='))
    };
    if is_on("f-puzzles.com") {
        let payload =
            parameter("load").map(|load| Target::Payload { start: start_of(load), in_path: false });
        payload.or_else(|| parameter("id").map(|_| Target::Refused(SHORT_LINK)))
    } else if SUDOKUPAD_HOSTS.into_iter().any(is_on) {
        let path = rest
            .strip_prefix("/sudoku/")
            .or(rest.strip_prefix('/'))
            .filter(|path| !path.is_empty());
        // The payload of a path may itself be followed by a query.
        match parameter("puzzleid") {
            Some(id) => Some(sudokupad(id, start_of(id), false)),
            None => path.map(|id| sudokupad(id, start_of(id), true)),
        }
    } else if is_on("tinyurl.com") && rest.len() > 1 {
        Some(Target::Refused(SHORT_LINK))
    } else if is_on("sudokumaker.app") {
        parameter("puzzle").map(|payload| Target::SudokuMaker(start_of(payload)))
    } else if is_on_page(word, "Interactive-Sudoku-Solver") && parameter("code").is_some() {
        Some(Target::Refused("custom JavaScript is never run: the link has a script"))
    } else if let Some(string) = parameter("q")
        && iss::is_text(&iss::in_link(word, start_of(string)))
    {
        Some(Target::Iss(start_of(string)))
    } else {
        parameter("bd")
            .filter(|_| is_on_page(word, "killersudoku."))
            .map(|board| Target::SudokuWiki(start_of(board)))
    }
}

fn is_on_page(link: &str, page: &str) -> bool {
    link.as_bytes().windows(page.len()).any(|name| name.eq_ignore_ascii_case(page.as_bytes()))
}

/// `N4` is how `{` starts once it is packed.
fn is_scl(id: &str) -> bool {
    id.starts_with("sclN4") && id.len() > SHORTEST_PAYLOAD
}

/// `id` stands at `start` of its word.
fn sudokupad(id: &str, start: usize, in_path: bool) -> Target {
    if let Some(prefix) = ["fpuzzles", "fpuz"].into_iter().find(|prefix| id.starts_with(prefix)) {
        Target::Payload { start: start + prefix.len(), in_path }
    } else if is_scl(id) {
        Target::Scl { start: start + "scl".len(), in_path }
    } else if ["scl", "ctc", "scf"].iter().any(|prefix| id.starts_with(prefix))
        && id.len() > SHORTEST_PAYLOAD
    {
        Target::Refused(
            "this form of SudokuPad link is not read; an f-puzzles or scl link is needed",
        )
    } else {
        Target::Refused(SHORT_LINK)
    }
}

/// The value of a path or a parameter that starts at `start`.
pub(crate) fn value_at(link: &str, start: usize) -> Range<usize> {
    start..link[start..].find(['&', '?', '#']).map_or(link.len(), |len| start + len)
}

/// Why a text in [`Notation::Unreadable`] or [`Notation::CluesOnly`] is not read.
pub(crate) fn refusal(text: &str) -> Error {
    if let Some(Target::Refused(why)) = target(text) {
        return Error::unsupported(why);
    }
    let name = foreign::find(text).map_or("this notation", |found| found.name);
    Error::unsupported(format!("{name} is not supported, as it can state variant rules"))
}
