//! Titles and lead-ins that call the next board a puzzle or a solution.

use crate::cell::chars::{is_listed, name_words};

pub(crate) const UNPAIRED: &str =
    "boards labelled as solutions, which were judged on their own as no puzzle is tied to them";
const LONGEST: usize = 120;
const MOST_TITLE_WORDS: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Label {
    pub is_puzzle: bool,
    pub is_solution: bool,
    /// The last number in it, which a solution's label has to share with its puzzle's.
    pub number: Option<u32>,
}

impl Label {
    /// The label of a short text, or of one that ends as a lead-in does.
    pub(crate) fn of(text: &str) -> Self {
        let text = text.trim_matches([' ', '\t', '*', '"', '[', '{', '(']);
        if text.len() > LONGEST {
            return Self::default();
        }
        let words = name_words(text);
        let has = |list: &[&str]| words.iter().any(|word| list.contains(&word.as_str()));
        let is_label = words.len() <= MOST_TITLE_WORDS || text.ends_with([':', '=']);
        // `Solutions` heads those of many puzzles.
        let is_solution = has(&["solution", "solved", "answer", "output", "expected"])
            && !has(&["no", "not", "count", "class"]);
        let is_puzzle =
            has(&["puzzle", "problem", "question", "input", "given", "givens", "quiz", "unsolved"]);
        Self {
            is_puzzle: is_label && is_puzzle && !is_solution,
            is_solution: is_label && is_solution,
            number: words.iter().rev().find_map(|word| word.parse().ok()),
        }
    }

    /// The label in what stands before a board on its line: the last key, or the name assigned to.
    pub(crate) fn of_lead(lead: &str) -> Self {
        let lead = &lead[lead.ceil_char_boundary(lead.len().saturating_sub(LONGEST))..];
        let Some(end) = lead.rfind('=').or(lead.rfind(':')) else { return Self::default() };
        let start = lead[..end].rfind([',', ';']).map_or(0, |sign| sign + 1);
        // The numbers of a type, as in `int[9][9]`, count no boards.
        let has_type = lead[start..end].contains(['[', '<']);
        let label = Self::of(&lead[start..=end]);
        Self { number: if has_type { None } else { label.number }, ..label }
    }

    /// This label, or else the title above it.
    pub(crate) fn or(self, title: Self) -> Self {
        if self.is_given() { Self { number: self.number.or(title.number), ..self } } else { title }
    }

    pub(crate) fn is_given(self) -> bool {
        self.is_puzzle || self.is_solution
    }
}

/// Whether a line is `Solution:`, with nothing after it but `null` or what is left of a board.
pub(crate) fn announces_a_solution(line: &str) -> bool {
    let Some((key, value)) = line.split_once([':', '=']) else { return false };
    let value = value.trim_matches([' ', '"', '\'']);
    // A short number counts the solutions.
    let is_a_piece = value.len() > 4 && value.bytes().all(|byte| byte.is_ascii_digit());
    (is_a_piece || value.is_empty() || value == "null") && name_words(key) == ["solution"]
}

/// Whether the words before `at` call what stands there a board. They are on its line or, if that
/// has none, on the last line that is not blank.
pub(super) fn names_a_board(text: &str, at: usize) -> bool {
    let before = &text[text.ceil_char_boundary(at.saturating_sub(LONGEST))..at];
    let mut lines = before.rsplit(['\n', '\r']);
    let own = lines.next().filter(|line| line.contains(char::is_alphabetic));
    let lead = own.or_else(|| lines.find(|line| !line.trim().is_empty())).unwrap_or_default();
    name_words(lead).iter().any(|word| is_listed(word, "sudoku puzzle board grid clue given"))
}
