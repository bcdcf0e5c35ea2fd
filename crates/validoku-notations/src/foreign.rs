//! Notations that are only known by sight, so that they can be refused by name.

use std::ops::Range;

use crate::Notation;
use crate::find::ends_word;

/// What gives a notation away, wherever in a word it stands.
const SIGNS: [(&str, &str); 5] = [
    ("sclN4Ig", "a SudokuPad link"),
    ("N4IgzglgXgpi", "an f-puzzles link inside another link"),
    ("penpa-edit/", "a Penpa link"),
    (".Jigsaw~", "a piece of a jigsaw's string"),
    ("~R1C", "a piece of an Interactive Sudoku Solver string"),
];

/// sudokuwiki's pages for variants, whose links hold only the clues.
const VARIANT_PAGES: [&str; 4] = ["sudokux.", "windoku.", "jigsaw.", "coloursudoku."];

pub(crate) struct Foreign {
    pub(crate) range: Range<usize>,
    pub(crate) notation: Notation,
    pub(crate) name: &'static str,
}

pub(crate) fn find(line: &str) -> Option<Foreign> {
    let with_clues = |range, name| Some(Foreign { range, notation: Notation::CluesOnly, name });
    let whole = line.len() - line.trim_start().len()..line.trim_end().len();
    if let Some(at) = line.find("bd=") {
        let word = word_at(line, at);
        let page = line[word.start..at].to_ascii_lowercase();
        if VARIANT_PAGES.iter().any(|name| page.contains(name)) {
            return with_clues(word, "a link to sudokuwiki's solver of a variant");
        }
    }
    if line.contains("“rules”") || line.contains("“constraints”") {
        return with_clues(whole, "JSON with curly quotes");
    } else if let Some(name) = solo_id(line.trim()) {
        return with_clues(whole, name);
    }
    SIGNS.into_iter().find_map(|(sign, name)| {
        let range = word_at(line, line.find(sign)?);
        Some(Foreign { range, notation: Notation::Unreadable, name })
    })
}

fn word_at(line: &str, at: usize) -> Range<usize> {
    let start = line[..at].trim_end_matches(|c| !ends_word(c)).len();
    start..line[at..].find(ends_word).map_or(line.len(), |len| at + len)
}

/// A game of Simon Tatham's Solo, such as `3x3k:zzzc,_aa__...`, which counts its gaps in letters.
fn solo_id(text: &str) -> Option<&'static str> {
    /// A 4x4 game takes about as many, and `2x:faster` is no game.
    const SHORTEST: usize = 20;
    let (size, game) = text.split_once(':')?;
    let is_size =
        size.len() < 12 && size.starts_with(char::is_numeric) && size.contains(['x', 'j']);
    let is_game = game.starts_with(char::is_alphanumeric)
        && game.contains(|c: char| c.is_ascii_lowercase() && c != 'x')
        && game.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b','));
    if !is_size || !is_game || text.len() < SHORTEST {
        return None;
    }
    Some(match size.chars().rfind(|c| "kj".contains(*c)) {
        Some('k') => "Solo's id of a killer",
        Some(_) => "Solo's id of a jigsaw",
        None => "Solo's game id",
    })
}
