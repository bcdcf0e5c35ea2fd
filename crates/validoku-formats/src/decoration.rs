//! Takes markup, labels and comments off a line.
//!
//! They are overwritten with spaces, so every cell keeps its place.

use std::borrow::Cow;

use crate::excerpt::Span;

/// Words that may introduce a board whose first row is on the same line.
const HEADINGS: [&str; 6] = ["answer", "solution", "puzzle", "board", "grid", "sudoku"];

pub(crate) fn is_comment(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '\t', '"', '\u{FEFF}']);
    let is_rule = || line.contains(['=', '-']) && line.chars().all(|c| "#=-+| ".contains(c));
    (line.starts_with('#') && !is_rule()) || line.starts_with("//")
}

/// `line` without its decoration.
pub(crate) fn strip(line: &str) -> Cow<'_, str> {
    let mut line = Cow::Borrowed(line);
    if let Some(comment) = trailing_comment(&line) {
        blank(&mut line, comment);
    }
    for span in bold_marks(&line) {
        blank(&mut line, span);
    }
    if line.starts_with("> ") {
        blank(&mut line, 0..1);
    }
    // The bullet of a row in a YAML or Markdown list is no empty cell.
    if line.trim_start().starts_with("- [") {
        let bullet = line.len() - line.trim_start().len();
        blank(&mut line, bullet..bullet + 1);
    }
    if let Some(label) = row_label(&line) {
        blank(&mut line, 0..label);
        if let Some(remark) = remark(&line) {
            blank(&mut line, remark);
        }
    }
    line
}

pub(crate) fn blank(text: &mut Cow<'_, str>, span: Span) {
    let spaces = " ".repeat(span.len());
    text.to_mut().replace_range(span, &spaces);
}

/// The words after the cells of a labelled row, as in `Row 1: 5 3 4 6 (valid)`.
fn remark(line: &str) -> Option<Span> {
    let is_word = |three: &[u8]| three.iter().all(u8::is_ascii_alphabetic);
    let start = line.as_bytes().windows(3).position(is_word)?;
    let follows_cells =
        line.len() < 200 && line[..start].bytes().filter(u8::is_ascii_digit).count() >= 4;
    let is_cell = line[start..].starts_with("null") || line[start..].starts_with("None");
    (follows_cells && !is_cell && line[..start].ends_with([' ', '(']))
        .then(|| line[..start].trim_end_matches([' ', '(', '-', '>']).len()..line.len())
}

/// What follows `1. `, if that numbers a row and is neither two cells nor a decimal number.
fn after_number(text: &str) -> Option<&str> {
    let rest = text.strip_prefix(". ")?;
    let first = rest.split([' ', ',']).next()?;
    (first.len() >= 6 || first.starts_with('[') || (first.len() == 1 && rest.len() > 6))
        .then_some(rest)
}

fn trailing_comment(line: &str) -> Option<Span> {
    let bytes = line.as_bytes();
    let starts_comment = |&at: &usize| {
        // A `#` among cells is a stray one.
        let rest = &line[at..];
        let has_words = || rest.bytes().take(80).any(|byte| byte.is_ascii_alphabetic());
        at > 0
            && bytes[at - 1].is_ascii_whitespace()
            && (rest.starts_with("//") || (bytes[at] == b'#' && has_words()))
    };
    memchr::memchr2_iter(b'#', b'/', bytes).find(starts_comment).map(|start| start..line.len())
}

/// The pairs of `**` around bold text. They are told from `*` as the empty mark by standing only in
/// pairs, at the two ends of words.
fn bold_marks(line: &str) -> Vec<Span> {
    if !line.contains("**") {
        return Vec::new();
    }
    let parts: Vec<&str> = line.split("**").collect();
    let is_edge = |c: char| !c.is_alphanumeric() && c != '*';
    let is_bold = |index: usize| {
        let (before, text, after) = (parts[index - 1], parts[index], parts[index + 1]);
        let opens = before.ends_with(is_edge) || (index == 1 && before.is_empty());
        let closes = after.starts_with(is_edge) || (index + 2 == parts.len() && after.is_empty());
        // `**5**` and `**53467**` alone could be rows of five and nine cells.
        let could_be_a_row = line.len() <= 25 && !line.contains([' ', '|']);
        let is_one_cell = !text.is_empty() && !text.contains('|');
        opens && closes && is_one_cell && text.trim() == text && !could_be_a_row
    };
    let all_bold = parts.len() % 2 == 1
        && parts.iter().all(|part| !part.trim_start_matches("* ").contains('*'))
        && (1..parts.len()).step_by(2).all(is_bold);
    let marks = line.match_indices("**").filter(|_| all_bold);
    marks.map(|(at, _)| at..at + 2).collect()
}

/// The length of a label such as `Row 3:`, `- R3 =`, `| Row 3`, `3:` or `Solution:`.
fn row_label(line: &str) -> Option<usize> {
    let text = line.trim_start_matches([' ', '\t', '-', '*', '•', '>', '|', '"']);
    let (word, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic())?);
    let rest = rest.trim_start_matches([' ', '_']);
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = rest.len() - after.len();
    let is_row = ["row", "line"].iter().any(|name| word.eq_ignore_ascii_case(name));
    let after_mark = after.trim_start_matches(' ').strip_prefix([':', '=', ')', '：']);
    let cells = match (word, digits) {
        ("", 1..=2) if text.len() == line.trim_start().len() => {
            after.strip_prefix(": ").or(after.strip_prefix(") ")).or_else(|| after_number(after))
        }
        ("r" | "R", 1..=2) => after_mark.or(after.trim_start().starts_with('|').then_some(after)),
        (_, 1..=2) if is_row => after_mark.or(Some(after)),
        (_, 0) if HEADINGS.iter().any(|name| word.eq_ignore_ascii_case(name)) => after_mark,
        _ => None,
    }?;
    Some(line.len() - cells.len())
}
