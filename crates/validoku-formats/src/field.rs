//! A field of a table or a string of a literal, which may hold a board in any text format.

use crate::answer;
use crate::columns::Look;
use crate::context::Context;
use crate::excerpt::{Page, Span};
use crate::layout::CELLS;
use crate::malformed::{Kind, Malformed, quote};
use crate::options::Content;
use crate::record::{Board, Record};
use crate::scanner::scan;
use crate::token::{is_empty_mark, trim};
use crate::word::{self, Word};

/// How a field writes quotes and line ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Escapes {
    Csv,
    Backslash,
}

/// The text of a field, inside its quotes.
#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub span: Span,
    pub escapes: Escapes,
}

/// A value in a data set, which may hold a board.
pub(crate) trait Source {
    /// Where the value's one word stands, if that is all it holds.
    fn word(&self, text: &str) -> Option<Span>;
    fn look(&self, text: &str, context: &Context) -> Look;
    /// The board that the value should hold.
    fn read(&self, page: &Page<'_>, context: &Context) -> Result<Board, Malformed>;
    /// The answer in the value, as free text.
    fn read_answer(&self, page: &Page<'_>, context: &Context) -> Result<Board, Malformed>;
}

/// The record of a board's value and its solution's. `is_stored` says that no person or model wrote
/// the one that is an answer.
pub(crate) fn read_record<S: Source>(
    page: &Page<'_>,
    board: S,
    solution: Option<S>,
    is_stored: bool,
    context: &Context,
) -> Record {
    let content = context.options.content;
    let answer = if content == Content::Answers { Some(&board) } else { solution.as_ref() };
    let free_text = content != Content::Puzzles
        && answer.is_some_and(|value| !is_stored || value.word(page.text).is_none());
    let read_answer = |value: &S| {
        if free_text { value.read_answer(page, context) } else { value.read(page, context) }
    };
    let board =
        if content == Content::Answers { read_answer(&board) } else { board.read(page, context) };
    let record = Record { free_text, ..Record::new(board) };
    // This is how we write in CSV that there is no solution to check.
    let is_none = |value: &S| value.word(page.text).is_some_and(|word| &page.text[word] == "none");
    match solution.filter(|value| content != Content::Puzzles || !is_none(value)) {
        Some(value) => record.with_solution(read_answer(&value)),
        None => record,
    }
}

impl Source for Field {
    fn word(&self, text: &str) -> Option<Span> {
        let span = trim(text, self.span.clone());
        let is_cell = |c: char| c.is_alphanumeric() || is_empty_mark(c);
        (text[span.clone()].chars().all(is_cell)
            || word::rounded_number(&text[span.clone()]).is_some())
        .then_some(span)
    }

    fn look(&self, text: &str, context: &Context) -> Look {
        let value = text[trim(text, self.span.clone())].trim();
        if ["", "null", "None", "NaN", "nan"].contains(&value) {
            return Look::Blank;
        }
        let is_flag =
            ["true", "false", "yes", "no"].iter().any(|flag| value.eq_ignore_ascii_case(flag));
        if is_flag || (value.len() < 10 && value.bytes().all(|byte| byte.is_ascii_digit())) {
            return Look::Count;
        }
        if let Some(span) = self.word(text) {
            let word = Word::find(text, span, context);
            return word.map_or(Look::Other, |word| Look::Board {
                cells: word.cells,
                is_full: word.gaps == 0,
            });
        }
        match self.scan(text, context).first() {
            Some(Ok(board)) => {
                Look::Board { cells: board.grid().cells().len(), is_full: board.grid().is_full() }
            }
            Some(Err(fault)) if matches!(fault.kind(), Kind::Shape | Kind::Value) => Look::Damaged,
            _ => Look::Other,
        }
    }

    fn read(&self, page: &Page<'_>, context: &Context) -> Result<Board, Malformed> {
        let span = trim(page.text, self.span.clone());
        let fault = |kind, cause: &str| Err(Malformed::new(kind, cause).at(page, span.clone()));
        let is_word = self.word(page.text).is_some();
        if span.is_empty() {
            return fault(Kind::Shape, "the field is empty");
        } else if is_word
            && (span.len() >= 16 || !page.text[span.clone()].starts_with(char::is_alphabetic))
        {
            return word::read(page, span, context);
        }
        let mut boards = self.scan(page.text, context);
        match boards.pop() {
            None if span.len() == CELLS => word::read(page, span, context),
            None => fault(
                Kind::Shape,
                &format!("expected a board, found {}", quote(&page.text[span.clone()])),
            ),
            Some(_) if !boards.is_empty() => {
                fault(Kind::Ambiguous, "the field holds more than one board")
            }
            Some(board) => relocate(board, page, &self.span),
        }
    }

    fn read_answer(&self, page: &Page<'_>, context: &Context) -> Result<Board, Malformed> {
        relocate(answer::last_board(&self.unescape(page.text), context), page, &self.span)
    }
}

impl Field {
    fn scan(&self, text: &str, context: &Context) -> Vec<Result<Board, Malformed>> {
        let inner = context.inner(false).filter(|_| self.span.len() >= 15);
        let records = inner.map(|inner| scan(&self.unescape(text), inner)).unwrap_or_default();
        records.into_iter().map(|record| record.board).collect()
    }

    /// The field's text. What an escape saves is padded, so that every cell keeps its offset.
    fn unescape(&self, text: &str) -> String {
        let mut rest = &text[self.span.clone()];
        if self.escapes == Escapes::Csv {
            // A line end inside a cell of a workbook is written as a vertical tab.
            return rest.replace("\"\"", "\" ").replace('\u{B}', "\n");
        }
        let mut plain = String::with_capacity(rest.len());
        while let Some((before, escape)) = rest.split_once('\\') {
            plain.push_str(before);
            let (c, length) = escaped(escape);
            // A line end must not indent the next line, nor a backslash part from its command.
            let padding = " ".repeat(1 + length - c.len_utf8());
            plain += &if matches!(c, '\n' | '\\') {
                format!("{padding}{c}")
            } else {
                format!("{c}{padding}")
            };
            rest = &escape[length..];
        }
        plain + rest
    }
}

/// The character that a backslash and the start of `escape` stand for, and that start's length.
fn escaped(escape: &str) -> (char, usize) {
    let code = escape.strip_prefix('u').and_then(|hex| u32::from_str_radix(hex.get(..4)?, 16).ok());
    match (code, escape.chars().next()) {
        (Some(code), _) => (char::from_u32(code).unwrap_or(' '), 5),
        (_, Some('n')) => ('\n', 1),
        (_, Some('t')) => ('\t', 1),
        (_, Some('r')) => (' ', 1),
        (_, Some(c @ ('"' | '\'' | '/'))) => (c, 1),
        // LaTeX ends a row with two backslashes.
        (_, Some('\\')) if escape.starts_with("\\\\\\") => ('\n', 3),
        (_, Some('\\')) => ('\\', 1),
        _ => ('\\', 0),
    }
}

/// Moves what was read from a copy of the text at `span` onto the page itself.
pub(crate) fn relocate(
    board: Result<Board, Malformed>,
    page: &Page<'_>,
    span: &Span,
) -> Result<Board, Malformed> {
    let place = |offset: usize| page.text.floor_char_boundary((span.start + offset).min(span.end));
    match board {
        Ok(board) => {
            let spans = board.offsets().map(|cell| place(cell.start)..place(cell.end));
            Ok(Board::new(board.grid().clone(), board.alphabet().clone(), page, spans))
        }
        Err(fault) => {
            let mark = fault.excerpt().map(|(excerpt, mark)| {
                place(excerpt.offset() + mark.start)..place(excerpt.offset() + mark.end)
            });
            Err(fault.at(page, mark.unwrap_or(span.start..span.start)))
        }
    }
}
