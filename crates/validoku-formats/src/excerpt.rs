//! Where things stand in the input.

use std::cell::RefCell;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

/// A range of bytes in a [`Page`] or an [`Excerpt`].
pub(crate) type Span = Range<usize>;

/// The most bytes that an excerpt shows before its first cell, and after its last.
const CONTEXT: usize = 200;
/// A page remembers the position of every so many bytes, so that finding a place is quick.
const MILESTONE: usize = 1 << 10;

/// A place in the input. It prints as `line 3, column 7`, `row 3` or `Sheet1!G3`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line, from 1. In Parquet and xlsx it is the row.
    pub line: u64,
    /// The column in characters, from 1. In xlsx it is the sheet's column, and in Parquet 1.
    pub column: u64,
    medium: Medium,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, column, medium } = self;
        match medium {
            Medium::Text => write!(f, "line {line}, column {column}"),
            Medium::Rows => write!(f, "row {line}"),
            Medium::Sheet(name) => write!(f, "{}!{}{line}", name, letters(*column)),
        }
    }
}

/// A spreadsheet's name for a column: A to Z, then AA.
fn letters(column: u64) -> String {
    let Some(index) = column.checked_sub(1) else { return String::new() };
    format!("{}{}", letters(index / 26), char::from(b'A' + (index % 26) as u8))
}

/// What the input is made of, and so how places in it are told.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Medium {
    #[default]
    Text,
    /// Rows with no places inside them.
    Rows,
    /// The sheet of this name. It is shown with tabs between its cells.
    #[cfg_attr(not(feature = "xlsx"), expect(dead_code))]
    Sheet(Arc<str>),
}

/// A point in a stream of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub line: u64,
    pub column: u64,
}

impl Default for Position {
    fn default() -> Self {
        Self::of_row(1)
    }
}

impl Position {
    pub(crate) fn of_row(line: u64) -> Self {
        Self { line, column: 1 }
    }

    /// The point that lies `bytes` further on.
    pub(crate) fn after(self, bytes: &[u8]) -> Self {
        match memchr::memrchr2(b'\n', b'\r', bytes) {
            Some(last) => {
                let line = self.line + count_line_ends(&bytes[..=last]);
                Self { line, column: 1 + count_chars(&bytes[last + 1..]) }
            }
            None => Self { column: self.column + count_chars(bytes), ..self },
        }
    }
}

fn count_chars(bytes: &[u8]) -> u64 {
    let starts = || bytes.iter().filter(|&&byte| byte & 0xC0 != 0x80).count();
    (if bytes.is_ascii() { bytes.len() } else { starts() }) as u64
}

fn count_line_ends(bytes: &[u8]) -> u64 {
    let ends_a_line = |&at: &usize| bytes[at] == b'\n' || bytes.get(at + 1) != Some(&b'\n');
    memchr::memchr2_iter(b'\n', b'\r', bytes).filter(ends_a_line).count() as u64
}

/// The lines of the input that hold a board or a fault, for showing to a person.
///
/// A very long line is cut short. Parquet rows show much like JSON, and xlsx rows like TSV. The text
/// is the file's own, so escape its control characters before printing it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    text: String,
    start: Position,
    medium: Medium,
}

impl Excerpt {
    /// The lines, with `\n` or `\r\n` between them and none at the end.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The number of the first line, from 1.
    pub fn first_line(&self) -> u64 {
        self.start.line
    }

    /// Where the byte at `offset` of [`text`](Self::text) stands in the input.
    pub fn place(&self, offset: usize) -> Place {
        let before = &self.text.as_bytes()[..offset.min(self.text.len())];
        let Position { line, column } = self.start.after(before);
        let (line, column) = match self.medium {
            Medium::Text => (line, column),
            Medium::Rows => (self.start.line, 1),
            Medium::Sheet(_) => {
                let row = before.iter().rev().take_while(|&&byte| byte != b'\n');
                (line, 1 + row.filter(|&&byte| byte == b'\t').count() as u64)
            }
        };
        Place { line, column, medium: self.medium.clone() }
    }
}

/// A stretch of the input that a parser is working on.
#[derive(Debug, Default)]
pub(crate) struct Page {
    pub text: String,
    pub medium: Medium,
    start: Position,
    /// Where it starts among the bytes of the input.
    offset: u64,
    /// With [`Medium::Rows`], where each row but the first starts.
    row_starts: Vec<usize>,
    milestones: RefCell<Vec<Position>>,
}

impl Page {
    /// Empties the page, for the text that starts at this place and byte.
    pub(crate) fn restart(&mut self, (start, offset): (Position, u64)) {
        (self.start, self.offset) = (start, offset);
        self.text.clear();
        self.row_starts.clear();
        self.milestones.get_mut().clear();
    }

    /// Appends bytes of the input, and returns their span. Each that is no UTF-8 becomes ASCII's
    /// substitute, so that offsets stay those of the input.
    pub(crate) fn push(&mut self, bytes: &[u8]) -> Span {
        if let Ok(text) = str::from_utf8(bytes) {
            self.text.push_str(text);
        } else {
            for chunk in bytes.utf8_chunks() {
                self.text.push_str(chunk.valid());
                self.text.extend(chunk.invalid().iter().map(|_| '\x1A'));
            }
        }
        self.text.len() - bytes.len()..self.text.len()
    }

    /// Marks the end of the text as the start of a row of [`Medium::Rows`].
    #[cfg(feature = "parquet")]
    pub(crate) fn start_row(&mut self) {
        if !self.text.is_empty() {
            self.row_starts.push(self.text.len());
        }
    }

    /// The bytes of the input that `span` shows. In Parquet and xlsx it is their rows.
    pub(crate) fn range_in_input(&self, span: Span) -> Range<u64> {
        if self.medium != Medium::Text {
            return self.line(span.start)..self.line(span.end) + 1;
        }
        self.offset + span.start as u64..self.offset + span.end as u64
    }

    /// The number of the line, or of the row, that `offset` is in.
    pub(crate) fn line(&self, offset: usize) -> u64 {
        self.locate(offset).line
    }

    fn locate(&self, offset: usize) -> Position {
        if self.medium == Medium::Rows {
            let rows_above = self.row_starts.partition_point(|&start| start <= offset);
            return Position { line: self.start.line + rows_above as u64, column: 1 };
        }
        let bytes = self.text.as_bytes();
        if offset <= MILESTONE {
            return self.start.after(&bytes[..offset]);
        }
        // No milestone may stand inside a line end.
        let offset_of = |nth: usize| {
            let at = nth * MILESTONE;
            at + usize::from(at > 0 && bytes[at - 1..].starts_with(b"\r\n"))
        };
        let (mut milestones, last) = (self.milestones.borrow_mut(), (offset - 1) / MILESTONE);
        while milestones.len() <= last {
            let next = match milestones.len() {
                0 => self.start,
                nth => milestones[nth - 1].after(&bytes[offset_of(nth - 1)..offset_of(nth)]),
            };
            milestones.push(next);
        }
        milestones[last].after(&bytes[offset_of(last)..offset])
    }

    /// The lines around `span`, and the offset on the page at which they start.
    pub(crate) fn excerpt(&self, span: &Span) -> (Excerpt, usize) {
        let bytes = self.text.as_bytes();
        // A sheet's columns are counted from the start of the row.
        let context = if matches!(self.medium, Medium::Sheet(_)) { bytes.len() } else { CONTEXT };
        let earliest = self.text.floor_char_boundary(span.start.saturating_sub(context));
        let latest = self.text.floor_char_boundary(span.end + CONTEXT);
        let start = memchr::memrchr2(b'\n', b'\r', &bytes[earliest..span.start])
            .map_or(earliest, |end| earliest + end + 1);
        let end = memchr::memchr2(b'\n', b'\r', &bytes[span.end..latest])
            .map_or(latest, |end| span.end + end);
        let text = &self.text[start..end];
        let has_bare_returns = text.contains('\r') && !text.contains('\n');
        let text = if has_bare_returns { text.replace('\r', "\n") } else { text.to_owned() };
        (Excerpt { text, start: self.locate(start), medium: self.medium.clone() }, start)
    }
}
