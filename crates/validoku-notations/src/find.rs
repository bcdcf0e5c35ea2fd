//! Tells where a line has a puzzle with rules, without reading it.

use std::ops::Range;

use crate::{foreign, fpuzzles, iss, killer, link, pencil_marks, sudokumaker};

const MOST_KEYS: usize = 8;

/// A way to write a puzzle together with its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// An f-puzzles link on any of its hosts, its bare payload, or its JSON.
    FPuzzles,
    /// A killer as `3x3::k:` and 81 numbers.
    SumoCue,
    /// A killer as 81 sums and arrows.
    ShortKiller,
    /// A killer as 81 colours and 81 sums, with or without its sudokuwiki link.
    SudokuWiki,
    /// Nine characters for each cell: its digits, with a dot for each that it may not hold.
    PencilMarks,
    /// An object with `puzzle` and `rules`.
    Json,
    /// A short link, or a notation whose rules cannot be read. [`parse`](crate::parse) says which.
    /// Beside a board, it is only that board's source.
    Unreadable,
    /// A form that shows a variant's clues but not its rules, such as a link to a solver of jigsaws.
    /// [`parse`](crate::parse) refuses it by name, and no board in or beside it is classic.
    CluesOnly,
    /// A SudokuMaker link, its bare payload, or a save file.
    SudokuMaker,
    /// A string of Interactive Sudoku Solver, such as `.Cage~10~R1C1~R1C2`, or a link that has one.
    Iss,
    /// A SudokuPad `scl` link or its bare payload: a picture, whose rules are prose.
    Scl,
}

impl Notation {
    /// The name that reports use.
    pub const fn name(self) -> &'static str {
        match self {
            Self::FPuzzles => "f-puzzles",
            Self::SudokuMaker => "SudokuMaker",
            Self::Iss => "Interactive Sudoku Solver",
            Self::SumoCue => "SumoCue killer",
            Self::ShortKiller => "short killer",
            Self::SudokuWiki => "sudokuwiki killer",
            Self::PencilMarks => "pencil marks",
            Self::Json => "JSON rules",
            Self::Scl => "SudokuPad",
            Self::Unreadable => "unreadable variant",
            Self::CluesOnly => "clues of a variant",
        }
    }
}

/// A stretch of a line that looks like a puzzle with rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// The bytes to hand to [`parse`](crate::parse).
    pub range: Range<usize>,
    /// What they look like.
    pub notation: Notation,
}

/// The first stretch of `line` that looks like a puzzle with rules, be it sound or damaged.
///
/// It takes time in proportion to the line. JSON must be the whole of `line`, which
/// may then have line breaks.
pub fn find(line: &str) -> Option<Found> {
    if let Some(notation) = json_notation(line.trim()) {
        let range = line.len() - line.trim_start().len()..line.trim_end().len();
        return Some(Found { range, notation });
    }
    let after_gaps = line.match_indices(ends_word).map(|(start, gap)| start + gap.len());
    let at = |start: usize| {
        let (notation, len) = starting_at(&line[start..])?;
        Some(Found { range: start..start + len, notation })
    };
    // As in `[url=...]`. Each try may read to the end of the word, so there are few.
    let mut after_keys = line.match_indices('=').take(MOST_KEYS).map(|(sign, _)| sign + 1);
    let (word, value) = ([0].into_iter().chain(after_gaps).find_map(at), after_keys.find_map(at));
    let first = word.into_iter().chain(value).min_by_key(|found| found.range.start);
    first.or_else(|| {
        foreign::find(line).map(|found| Found { range: found.range, notation: found.notation })
    })
}

/// What may stand round a puzzle in prose, a table or a string.
pub(crate) fn ends_word(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            '"' | '\'' | ',' | ';' | '|' | '(' | ')' | '[' | ']' | '<' | '>' | '`' | '\u{feff}'
        )
}

/// The notation that `text` starts with, and its length.
fn starting_at(text: &str) -> Option<(Notation, usize)> {
    let sized = |notation, len: Option<usize>| Some((notation, len?));
    sized(Notation::SumoCue, killer::sumocue_len(text))
        .or_else(|| sized(Notation::Iss, iss::len(text)))
        .or_else(|| link::recognise(text))
        .or_else(|| sized(Notation::SudokuWiki, killer::bare_sudokuwiki_len(text)))
        .or_else(|| sized(Notation::PencilMarks, pencil_marks::len(text)))
        .or_else(|| sized(Notation::ShortKiller, killer::short_len(text)))
}

fn json_notation(text: &str) -> Option<Notation> {
    if !text.starts_with('{') {
        None
    } else if fpuzzles::is_json(text) {
        Some(Notation::FPuzzles)
    } else if sudokumaker::is_json(text) {
        Some(Notation::SudokuMaker)
    } else {
        has_key(text, "\"rules\"", "{").then_some(Notation::Json)
    }
}

/// Whether JSON or a literal has this key, with a value that opens so, white space apart.
pub(crate) fn has_key(text: &str, key: &str, opening: &str) -> bool {
    text.match_indices(key).any(|(start, _)| {
        let rest = &text[start + key.len()..];
        let rest = rest.strip_prefix(['"', '\'']).unwrap_or(rest);
        let mut value = rest.chars().filter(|c| !c.is_whitespace());
        !text[..start].ends_with(char::is_alphanumeric)
            && value.next() == Some(':')
            && value.take(opening.len()).eq(opening.chars())
    })
}
