//! Tells a string from boards, words and code, which may start with a dot too.

use super::global;
use super::syntax::without_comment;
use crate::find::ends_word;

/// Items that take no argument, besides the [`global::NAMES`].
const MORE_SWITCHES: [&str; 3] = ["NoBoxes", "ChaosConstruction", "Doppelganger"];
const BLOCK_WORDS: [&str; 3] = ["Or", "And", "End"];
/// One item of these can state a whole puzzle.
const KEYED: [&str; 6] = ["Pair", "PairX", "Binary", "BinaryX", "Regex", "NFA"];

/// Whether this could be nothing but an item, be it known or not.
fn is_item(item: &str) -> bool {
    let Some((name, arguments)) = item.split_once('~') else {
        return global::NAMES.contains(&item) || MORE_SWITCHES.contains(&item);
    };
    let has_cell = matches!(arguments.as_bytes(), [b'R' | b'r', _, b'C' | b'c', ..] | [b'V', ..]);
    is_word(name) || name == "NFA" || (["", "X", "V"].contains(&name) && has_cell)
}

/// Such as `Cage` or `XSum`. A row of a large board has no two cases.
fn is_word(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_uppercase())
        && name.contains(|c: char| c.is_ascii_lowercase() && c != 'x')
        && name.bytes().all(|byte| byte.is_ascii_alphabetic())
}

/// The items of the word that `text` starts with.
fn first_items(text: &str) -> impl Iterator<Item = &str> {
    let word = text.strip_prefix('.').unwrap_or_default().trim_start_matches('.');
    word[..word.find(ends_word).unwrap_or(word.len())].split('.')
}

fn starts_like_item(text: &str) -> bool {
    first_items(text).next().is_some_and(|first| is_item(first) || is_word(first))
}

/// Brackets and apostrophes stand unescaped in the names of rules, so only the last are left out.
pub(crate) fn word_len(text: &str) -> usize {
    let end = text.find(|c| ends_word(c) && !"()'".contains(c)).unwrap_or(text.len());
    let bare = text[..end].trim_end_matches([')', '\'', '.']).len();
    text[bare..end].find([')', '\'']).map_or(end, |dots| bare + dots)
}

/// The length of the string that `text` starts with. It may have spaces inside, and one that has
/// line breaks is all of `text`.
pub(crate) fn len(text: &str) -> Option<usize> {
    let opened = text.strip_prefix(".Or").or_else(|| text.strip_prefix(".And"));
    let is_block = opened.is_some_and(|rest| rest.trim_start().starts_with(['.', '#']));
    let has_item = starts_like_item(text) && first_items(text).any(is_item);
    if !is_block && !has_item {
        return None;
    } else if text.trim_end().contains(['\n', '\r']) {
        return Some(text.trim_end().len());
    }
    let mut end = word_len(text);
    loop {
        let rest = text[end..].trim_start_matches([')', '\'']).trim_start();
        let is_cut = text[..end].ends_with(['~', '_']) || rest.starts_with(['~', '_']);
        if !(is_cut || starts_like_item(rest)) || word_len(rest) == 0 {
            return Some(if has_stray_cell(rest) { text.trim_end().len() } else { end });
        }
        end = text.len() - rest.len() + word_len(rest);
    }
}

/// Whether the next cell in `text` is of no new string, and so was cut off from the last.
fn has_stray_cell(text: &str) -> bool {
    let cell = text.match_indices('~').find(|&(at, _)| text[at + 1..].starts_with(['R', 'V']));
    let word = cell.and_then(|(at, _)| text[..at].rsplit(ends_word).next());
    word.is_some_and(|word| !word.contains('.'))
}

/// Whether a string follows any comments and plain boards, as in an `.iss` file.
pub(crate) fn is_text(text: &str) -> bool {
    let mut rest = text.trim_start();
    while len(rest).is_none() {
        let Some((line, after)) = rest.split_once(['\n', '\r']) else { return false };
        if without_comment(line).contains(|c: char| !matches!(c, '0'..='9' | '.' | ' ' | '\t')) {
            return false;
        }
        rest = after.trim_start();
    }
    true
}

/// How much of a puzzle a line may be. A list has a puzzle on each line, and a string that was
/// written out has an item on each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Portion {
    SeveralItems,
    Givens,
    OneKeyedItem,
    /// Any other single item, which is never a puzzle by itself.
    Piece,
}

impl Portion {
    /// Whether the next line is of the same puzzle.
    pub(crate) fn joins(self, next: Self) -> bool {
        let has = |portion| self == portion || next == portion;
        has(Self::Piece) || (has(Self::OneKeyedItem) && !has(Self::SeveralItems))
    }
}

pub(crate) fn portion(line: &str) -> Option<Portion> {
    let line = without_comment(line).trim();
    let items = line.strip_prefix('.')?;
    if !first_items(line).any(|item| is_item(item) || BLOCK_WORDS.contains(&item)) {
        return None;
    }
    let (name, arguments) = items.split_once('~').unwrap_or((items, ""));
    Some(match name {
        _ if items.contains('.') => Portion::SeveralItems,
        "" if arguments.contains('~') => Portion::Givens,
        _ if KEYED.contains(&name) => Portion::OneKeyedItem,
        _ => Portion::Piece,
    })
}
