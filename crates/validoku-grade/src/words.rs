//! The answer that a word or a sentence gives.

const AFFIRMING: &str = "true yes valid correct legal solved finished right ok";
const DENYING: &str = "false no not isn't invalid incorrect illegal unsolved wrong again";

/// All that a command may answer. "Finished!" and "Try again!" are those of Codewars.
pub(crate) fn answer_in_word(text: &str) -> Option<bool> {
    match text.trim().to_ascii_lowercase().as_str() {
        "true" | "valid" | "yes" | "1" | "finished!" => Some(true),
        "false" | "invalid" | "no" | "0" | "try again!" => Some(false),
        _ => None,
    }
}

pub(crate) fn answer_in_sentence(text: &str) -> Option<bool> {
    let text = text.to_lowercase();
    let mut answer = None;
    for word in text.split(|symbol: char| !symbol.is_alphabetic() && symbol != '\'') {
        if DENYING.split(' ').any(|denial| denial == word) {
            return Some(false);
        }
        if AFFIRMING.split(' ').any(|assent| assent == word) {
            answer = Some(true);
        }
    }
    answer
}

/// What the lines that one call prints add up to.
#[derive(Clone, Copy, Default)]
pub(crate) struct Said {
    last: Option<bool>,
    has_denied: bool,
}

impl Said {
    pub(crate) fn add(&mut self, line: &str) {
        let answer = answer_in_sentence(line);
        // Other words after an assent may take it back.
        if answer.is_some() || (self.last == Some(true) && line.contains(char::is_alphabetic)) {
            self.last = answer;
        }
        self.has_denied |= answer == Some(false);
    }

    /// An assent after a denial may be about one more unit, or be a wrong conclusion.
    pub(crate) fn answer(self) -> Option<bool> {
        self.last.filter(|&last| !(last && self.has_denied))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn printed_lines_answer_only_where_they_are_clear() {
        for (text, answer) in [
            ("The sudoku is VALID.\n1 2 3", Some(true)),
            ("Is it valid?\nIt isn't valid.\nBye", Some(false)),
            ("Rows are valid\nA digit repeats in box 2", None),
            ("Row 1 is invalid\nRow 2 is valid", None),
            ("Validating", None),
        ] {
            let mut said = Said::default();
            text.lines().for_each(|line| said.add(line));
            assert_eq!(said.answer(), answer, "{text}");
        }
    }
}
