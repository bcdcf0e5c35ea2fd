//! Headings, titles and other lines that state rules.

use super::key::{RulesKey, Topic};
use super::names::Name;
use super::words::{is_among, words};
use super::{Statement, Unread, names, unread_in};

const LONGEST_KEY: usize = 24;
const LONGEST_TITLE: usize = 60;

/// What a title may have besides names and numbers.
const TITLE_WORDS: [&str; 10] =
    ["sudoku", "puzzle", "variant", "rule", "with", "and", "german", "easy", "medium", "hard"];

/// Where a line stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// In a data file. What it gives as rules must be the ordinary ones.
    Data,
    /// In a prompt, code or prose, which may say anything. Only the name of a variant counts.
    Anything,
}

impl Setting {
    /// What a text that is given as rules states, such as the lines below `Rules:`.
    pub fn read(self, text: &str) -> Option<Statement> {
        if self == Self::Data {
            return RulesKey::RULES.read(text, None).map(|statement| match statement {
                Statement::Json => Statement::Text(Unread::new(text, names::named_in(text))),
                other => other,
            });
        }
        let whole = || names::of_key(&words(text)).map(|name| name.variant).filter(is_a_variant);
        match names::named_in(text).or_else(whole) {
            Some(name) => Some(Statement::Text(Unread::new(text, Some(name)))),
            None if unread_in(text, None).is_none() && !text.trim().is_empty() => {
                Some(Statement::Classic)
            }
            None => None,
        }
    }
}

/// "Minimum Sudoku" are classic ones with 17 clues, and pencil marks are no variant.
fn is_a_variant(name: &&str) -> bool {
    !["minimum", "allowed"].contains(name)
}

/// What a line states, if anything: `Variant: XV`, `Killer Sudoku`, `Normal sudoku rules apply.`
///
/// ```
/// use validoku_notations::{Setting, Statement, stated_in_line};
///
/// assert!(matches!(stated_in_line("Anti-King #3", Setting::Data), Some(Statement::Text(_))));
/// assert_eq!(stated_in_line("**Rules:**", Setting::Data), Some(Statement::Below));
/// assert_eq!(stated_in_line("Killer moves for beginners", Setting::Data), None);
/// ```
pub fn stated_in_line(line: &str, setting: Setting) -> Option<Statement> {
    if let Some(end) = line.bytes().take(LONGEST_KEY).position(|byte| b":=".contains(&byte))
        && let Some(key) = RulesKey::of(&line[..end])
    {
        let value = line[end + 1..].trim_matches(|c: char| c == '*' || c.is_whitespace());
        let is_on = ["true", "yes", "on", "1"].iter().any(|on| on.eq_ignore_ascii_case(value));
        match key.0 {
            Topic::Rules if value.is_empty() => return Some(Statement::Below),
            Topic::Rules if !is_code(value) => return setting.read(value),
            Topic::Rules | Topic::Category => return Setting::Anything.read(value),
            Topic::Variant(_) if is_on => return key.read(value, None),
            // The cages are listed below.
            Topic::Variant(name) if value.is_empty() && Some(key) == RulesKey::of("cages") => {
                return Some(Statement::Data(Unread::new("", Some(name))));
            }
            _ => {}
        }
    }
    let text = |name| Some(Statement::Text(Unread::new(line, Some(name))));
    if let Some(name) = named_by_title(line, setting) {
        return text(name);
    } else if !line.contains("udoku") && !line.contains("UDOKU") {
        return None;
    } else if let Some(name) = names::clauses(line).find_map(|clause| kind_of_sudoku(&clause)) {
        return text(name);
    }
    let lower_case = line.to_ascii_lowercase();
    match lower_case.split_once("sudoku rules apply") {
        Some((_, more)) => {
            let more = &line[line.len() - more.len()..];
            setting.read(more.trim_start_matches(['.', ',', ';', ':', '!', ' ']))
        }
        None => lower_case.contains("classic sudoku").then_some(Statement::Classic),
    }
}

/// The kind of Sudoku that a title or a prompt names, unless it also speaks of the ordinary one.
pub(super) fn kind_in_title(text: &str) -> Option<Statement> {
    let lower_case = text.to_ascii_lowercase();
    let ordinary = ["classic sudoku", "standard sudoku", "normal sudoku"];
    if !lower_case.contains("sudoku") || ordinary.iter().any(|name| lower_case.contains(name)) {
        return None;
    }
    let name = names::clauses(text).find_map(|clause| kind_of_sudoku(&clause))?;
    Some(Statement::Text(Unread::new(text, Some(name))))
}

fn is_code(value: &str) -> bool {
    value.contains(['{', '[', '_', '=']) || value.contains("()") || value.ends_with([';', ','])
}

/// The variant that a title such as `Windoku #3` or `Sudoku (anti-king)` is only the name of.
fn named_by_title(line: &str, setting: Setting) -> Option<&'static str> {
    if line.len() > LONGEST_TITLE {
        return None;
    }
    let mut words = words(line);
    words.retain(|word| !["=", "+", "&", "%"].contains(&word.as_str()));
    let has_sudoku = words.iter().any(|word| word == "sudoku");
    let is_capital = line.chars().find(|c| c.is_alphabetic()).is_some_and(char::is_uppercase);
    let may_be_code = line.contains([':', '(', '.', ';', ',', '"', '\'']) && !has_sudoku
        || is_code(line.trim_matches(['[', ']', '=', ' ']));
    if may_be_code || (setting == Setting::Anything && !is_capital) {
        return None;
    }
    for (at, name) in only_names(&words)? {
        // `Clone Sudoku` is a variant, and a `Sudoku clone` is a program.
        let is_before_sudoku = words[at..].iter().any(|word| word == "sudoku");
        if !name.is_everyday || (is_before_sudoku && is_a_variant(&name.variant)) {
            return Some(name.variant);
        }
    }
    None
}

/// The names among the words, with their places, if the rest are numbers and words of titles.
pub(super) fn only_names(words: &[String]) -> Option<Vec<(usize, Name)>> {
    let (mut names, mut at) = (Vec::new(), 0);
    while at < words.len() {
        if let Some(name) = names::starting(&words[at..]) {
            names.push((at, name));
            at += name.len;
        } else if is_among(&words[at], &TITLE_WORDS) || words[at].starts_with(char::is_numeric) {
            at += 1;
        } else {
            return None;
        }
    }
    Some(names)
}

/// The variant in `a hard killer sudoku`: a name that has the word, or ends just before it.
fn kind_of_sudoku(clause: &[String]) -> Option<&'static str> {
    for (at, name) in names::affirmed(clause) {
        let near = &clause[at..clause.len().min(at + name.len + 2)];
        if near.iter().any(|word| word.ends_with("sudoku") || word == "sudokus") {
            return Some(name.variant);
        }
    }
    None
}
