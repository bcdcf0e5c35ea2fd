//! From text to items and their blocks.

use std::collections::HashSet;
use std::fmt::Write;
use std::str::FromStr;

use super::outside;
use crate::Error;
use crate::error::quoted;

const DEEPEST_BLOCK: usize = 16;
/// Of items and arguments together.
const MOST_WORDS: usize = 200_000;

/// Items that no mechanism of ours can state.
const BEYOND_US: [(&str, &str); 7] = [
    ("ChaosConstruction", "unknown regions"),
    ("ChaosArrow", "unknown regions"),
    ("ChaosCount", "unknown regions"),
    ("ConnectedValues", "connected areas"),
    ("FullRank", "ranks"),
    ("FullRankTies", "ranks"),
    ("Doppelganger", "other digit ranges"),
];

pub(super) struct Item<'a> {
    pub(super) text: &'a str,
    pub(super) name: &'a str,
    pub(super) arguments: Vec<&'a str>,
    pub(super) children: Vec<Self>,
}

impl<'a> Item<'a> {
    /// The error for an item that `flaw` is true of.
    pub(super) fn wrong(&self, flaw: &str) -> Error {
        Error::value(format!("the item {} {flaw}", quoted(self.text)))
    }

    /// An argument that is left out is empty.
    pub(super) fn argument(&self, nth: usize) -> &'a str {
        self.arguments.get(nth).copied().unwrap_or_default()
    }

    pub(super) fn arguments_from(&self, nth: usize) -> &[&'a str] {
        self.arguments.get(nth..).unwrap_or_default()
    }

    pub(super) fn has_at_most(&self, arguments: usize) -> Result<(), Error> {
        if self.arguments_from(arguments).iter().any(|more| !more.is_empty()) {
            return Err(self.wrong("has too many arguments"));
        }
        Ok(())
    }

    pub(super) fn number<T: FromStr>(&self, text: &str) -> Result<T, Error> {
        text.parse().map_err(|_| self.wrong(&format!("cannot take {} as a number", quoted(text))))
    }
}

pub(super) fn without_comment(line: &str) -> &str {
    let starts_word = |&at: &usize| at == 0 || line[..at].ends_with(char::is_whitespace);
    &line[..line.match_indices('#').map(|(at, _)| at).find(starts_word).unwrap_or(line.len())]
}

/// The text as one string, with no comments or white space. Blank lines part its sections.
pub(super) fn compact(text: &str) -> Result<String, Error> {
    let (mut whole, mut section) = (String::new(), String::new());
    let text = text.replace("\r\n", "\n");
    for line in text.split(['\n', '\r']).chain([""]) {
        if line.trim().is_empty() {
            add_section(&std::mem::take(&mut section), &mut whole)?;
        } else {
            section.extend(without_comment(line).split_whitespace());
        }
    }
    Ok(whole)
}

fn add_section(section: &str, whole: &mut String) -> Result<(), Error> {
    if section.len() == 81 && section.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.')) {
        whole.push_str(".Shape~9x9.");
        for (index, digit) in section.char_indices().filter(|(_, digit)| *digit > '0') {
            let _ = write!(whole, "~R{}C{}_{digit}", index / 9 + 1, index % 9 + 1);
        }
    } else if section.is_empty() || section.starts_with('.') {
        whole.push_str(section);
    } else {
        let section = quoted(section);
        return Err(Error::unsupported(format!("the section {section} is no string or 9x9 board")));
    }
    Ok(())
}

pub(super) fn items(compact: &str) -> Result<Vec<Item<'_>>, Error> {
    if compact.matches(['.', '~']).nth(MOST_WORDS).is_some() {
        return Err(Error::limit(format!("a string may have {MOST_WORDS} items and arguments")));
    }
    // Each open block, with the items that came before it.
    let (mut open, mut items) = (Vec::<(Item, Vec<Item>)>::new(), Vec::new());
    for text in compact.split('.').filter(|text| !text.is_empty()) {
        let mut words = text.split('~');
        let name = words.next().filter(|name| !name.is_empty()).unwrap_or("Given");
        let item = Item { text, name, arguments: words.collect(), children: Vec::new() };
        if let Some((_, what)) = BEYOND_US.iter().find(|(known, _)| *known == name) {
            return Err(Error::unsupported(format!("{what} are not supported: {name}")));
        } else if ["Or", "And", "Replicate"].contains(&name) {
            if open.len() == DEEPEST_BLOCK {
                return Err(Error::limit(format!("blocks may nest {DEEPEST_BLOCK} deep")));
            }
            open.push((item, std::mem::take(&mut items)));
        } else if name == "End" {
            item.has_at_most(0)?;
            let (mut block, before) = open.pop().ok_or(Error::syntax("an End closes no block"))?;
            block.children = std::mem::replace(&mut items, before);
            if block.name != "Or" {
                drop_replaced(&mut block.children);
            }
            items.push(block);
        } else {
            items.push(item);
        }
    }
    if let Some((block, _)) = open.last() {
        return Err(Error::syntax(format!("the block {} has no End", block.name)));
    }
    drop_replaced(&mut items);
    Ok(items)
}

/// A quadruple or an outer clue replaces any earlier one of its kind at its place.
fn drop_replaced(items: &mut Vec<Item>) {
    let mut taken = HashSet::new();
    items.reverse();
    items.retain_mut(|item| match item.name {
        "Quad" => taken.insert((item.name, item.argument(0), 0)),
        "Sandwich" | "LittleKiller" => taken.insert((item.name, item.argument(1), 0)),
        name if outside::TWO_ENDED.contains(&name) => {
            for end in [1, 2] {
                if !item.argument(end).is_empty() && !taken.insert((name, item.argument(0), end)) {
                    item.arguments[end] = "";
                }
            }
            true
        }
        _ => true,
    });
    items.reverse();
}
