//! The first lines of a text, which stay in its window while its dialect is chosen.

use super::table_row::named;
use super::{comment, csv};
use crate::cell::MAX_SIDE;
use crate::cell::chars::{self, PLAIN_CELL};
use crate::dataset::names::Named;
use crate::excerpt::{Page, Span};
use crate::find::{Context, count_up, is_rule};
use crate::options::Options;
use crate::source::Window;
use crate::syntax::{self, Tree, Value};

pub(super) const SEPARATORS: [char; 4] = ['|', '\t', ';', ','];
const LONGEST: usize = 1 << 20;

pub(super) struct Head<'a, 'b> {
    pub window: &'a mut Window<'b>,
    pub options: &'a Options,
    /// The lines that have been looked at, at the offsets that they have in the window.
    pub page: Page,
    pub lines: Vec<Span>,
}

impl Head<'_, '_> {
    pub(super) fn context(&self) -> Context<'_> {
        Context::new(&self.page.text, self.options)
    }

    pub(super) fn line(&mut self, nth: usize) -> Option<&str> {
        while self.lines.len() <= nth && self.page.text.len() < LONGEST {
            let line = self.window.line(self.page.text.len()).ok()?;
            self.page.push(&self.window.bytes()[line.start..line.next]);
            self.lines.push(line.start..line.end);
        }
        Some(&self.page.text[self.lines.get(nth)?.clone()])
    }

    /// The first line that is no comment, no fence, no rule and not blank.
    pub(super) fn first_content(&mut self) -> Option<usize> {
        for nth in 0.. {
            let line = self.line(nth)?;
            let is_drawn = line.starts_with("```") || line.starts_with("|--") || is_rule(line);
            if !is_drawn && !line.trim().is_empty() && comment(line).is_none() {
                return Some(nth);
            }
        }
        None
    }

    /// Whether the text starts with a list whose first line goes on past the head.
    pub(super) fn starts_with_long_list(&mut self) -> bool {
        let mut searched = 0;
        while searched < LONGEST && self.window.fill(searched + 1).is_ok() {
            let bytes = &self.window.bytes()[..self.window.bytes().len().min(LONGEST)];
            let has_ended = memchr::memchr2(b'\n', b'\r', &bytes[searched..]).is_some();
            if has_ended || bytes.len() == searched || bytes[0] != b'[' {
                return false;
            }
            searched = bytes.len();
        }
        true
    }

    /// The line that the byte at `offset` is in.
    pub(super) fn line_of(&self, offset: usize) -> usize {
        self.lines.partition_point(|line| line.start <= offset) - 1
    }

    /// Whether the lines of `span` have a letter that is no empty cell.
    pub(super) fn has_words(&self, span: &Span) -> bool {
        let (first, last) = (self.line_of(span.start), self.line_of(span.end));
        let lines = &self.page.text[self.lines[first].start..self.lines[last].end];
        lines.contains(|c: char| c.is_alphabetic() && !chars::is(c, PLAIN_CELL))
    }

    /// The separator of the table whose header starts on this line. A header of one name has to be
    /// the first line, and in lower case.
    pub(super) fn header_at(&mut self, nth: usize) -> Option<char> {
        let line = self.line(nth)?.to_owned();
        let is_a_word =
            |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase());
        let is_one_name = nth == 0 && line.split('_').all(is_a_word);
        if let Some(separator) = line.trim_matches('"').strip_prefix("sep=") {
            return SEPARATORS.into_iter().find(|&known| separator.starts_with(known));
        } else if is_one_name && Named::of(&line) > Named::Unknown {
            return Some(',');
        }
        for separator in SEPARATORS.into_iter().filter(|&own| line.contains([own, '"'])) {
            let Some((header, mut next)) = self.row(nth, separator) else { continue };
            let header = header.value(0, &self.page.text);
            let width = header.items().count();
            if width < 2 || !is_a_header(header, self.options) {
                continue;
            }
            while self.line(next).is_some_and(|line| !line.contains(char::is_alphanumeric)) {
                next += 1;
            }
            // A sentence has commas too, but the line below it is unlikely to have as many.
            let Some((below, _)) = self.row(next, separator) else { continue };
            if below.value(0, &self.page.text).items().count() == width || !line.contains(' ') {
                return Some(separator);
            }
        }
        None
    }

    /// The tree of the row that starts on a line, and the line after it.
    fn row(&mut self, mut nth: usize, separator: char) -> Option<(Tree, usize)> {
        let (lines, _) =
            csv::row_at(self.window, self.lines.get(nth)?.start, separator as u8).ok()?;
        while self.line(nth).is_some() && self.lines[nth].end < lines.end {
            nth += 1;
        }
        let (text, mut tree) = (&self.page.text, Tree::default());
        syntax::csv::parse(
            text,
            lines.start..lines.end.min(text.len()),
            separator as u8,
            &mut tree,
        );
        Some((tree, nth + 1))
    }
}

/// Whether a row has names, one of them that of a role, or else numbers for the cells of a board.
fn is_a_header(row: Value<'_>, options: &Options) -> bool {
    let (width, names) = (row.items().count(), || row.items().map(Value::raw));
    let is_a_name =
        |name: &str| name.split_whitespace().count() <= 4 && !name.contains(['=', '{', '[', '<']);
    let is_asked_for = |name: &str| {
        options
            .puzzle_column
            .iter()
            .chain(&options.answer_column)
            .any(|own| own.eq_ignore_ascii_case(name))
    };
    let has_a_role =
        row.items().any(|name| named(name) > Named::Unknown) || names().any(is_asked_for);
    // The boxes of a large grid may spell anything.
    let are_boxes = [width, width + 1].iter().any(|&cells| names().all(|name| name.len() == cells));
    (has_a_role && names().all(is_a_name) && !are_boxes)
        || (width > MAX_SIDE + 1 && count_up(names()))
}
