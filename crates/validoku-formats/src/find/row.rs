//! A line as a row of cells.
//!
//! ```text
//! Row 3:  . 9 8 | . . . | . 6 .   <- start here
//! label   cells                   remark
//! ```

use super::context::Context;
use super::marks::is_pencil_marks;
use super::split::{fields, is_hex_or_octal, words};
use crate::cell::chars::{self, BAR, EMPTY, PLAIN_CELL, QUOTE, SPACE, STRAY, STROKE, is};
use crate::cell::{CLASSIC_SIDE, LONGEST_ROW, MIN_SIDE, Mark, Token, characters};
use crate::excerpt::Span;
use crate::malformed::Flaw;

/// Enough for two boards of the largest side, cell by cell.
const LONGEST_LINE: usize = 16 << 10;

#[derive(Clone, Debug, Default)]
pub(crate) struct Row {
    pub line: Span,
    pub cells: Vec<Token>,
    /// The first word or field, which may turn out to be the row's number.
    pub first_word: Span,
    /// Whether the cells are fields, of which some may be empty.
    pub is_fields: bool,
    /// Whether words stand before it, so that it can only be a first row.
    pub has_lead: bool,
    pub follows_blank: bool,
    pub follows_rule: bool,
    /// Why a cell of a workbook cannot be read.
    pub flaw: Option<Box<Flaw>>,
}

pub(super) fn span_of(rows: &[Row]) -> Span {
    rows[0].line.start..rows[rows.len() - 1].line.end
}

impl Row {
    pub(crate) fn width(&self) -> usize {
        self.cells.len()
    }

    /// Its cells, less the field after a last separator if it has the right width without that.
    pub(super) fn cells_for(&self, is_right_width: impl Fn(usize) -> bool) -> &[Token] {
        match self.cells.iter().position(|cell| !cell.is_written()) {
            Some(empty) if empty + 1 == self.width() && is_right_width(empty) => {
                &self.cells[..empty]
            }
            _ => &self.cells,
        }
    }

    /// Whether nothing is written in it.
    pub(crate) fn is_vacant(&self) -> bool {
        !self.cells.iter().any(Token::is_written)
    }

    pub(super) fn has_bars(&self, context: Context<'_>) -> bool {
        context.at(&self.line).contains(|c| is(c, BAR))
    }

    /// A shortcut for the commonest lines: up to nine digits and dots, which either stand together,
    /// or stand apart with any bars between their boxes.
    #[inline(always)]
    pub(super) fn of_plain_line(line: Span, context: Context<'_>) -> Option<Self> {
        let bytes = context.at(&line).as_bytes();
        if bytes.len() > 4 * CLASSIC_SIDE
            || (context.is_reply && bytes.trim_ascii().ends_with(b"."))
        {
            return None;
        }
        let (mut cells, mut joined, mut end) = (Vec::with_capacity(CLASSIC_SIDE), 0, usize::MAX);
        for (at, &byte) in line.clone().zip(bytes) {
            // With no branch on which cell it is, as that cannot be foreseen.
            if (b'.'..=b'9').contains(&byte) & (byte != b'/') {
                joined += usize::from(end == at);
                end = at + 1;
                cells.push(Token::new(Mark::of_char(byte.into()), at..end));
            } else if byte != b' ' && byte != b'|' {
                return None;
            }
        }
        let first_word = match cells[..] {
            _ if !(MIN_SIDE..=CLASSIC_SIDE).contains(&cells.len()) => return None,
            _ if cells.len() == bytes.len() => line.clone(),
            [first, second, ..]
                if joined == 0
                    && second.start == first.end + 1
                    && bytes[first.span().end - line.start] == b' ' =>
            {
                first.span()
            }
            _ => return None,
        };
        Some(Self { line, cells, first_word, ..Self::default() })
    }

    pub(crate) fn of_line(line: Span, context: Context<'_>) -> Option<Self> {
        let content = context.at(&line);
        if content.len() > LONGEST_LINE || is_a_date(content) {
            return None;
        }
        // The full stop after an answer is no empty cell.
        let end = match content.trim_end().split_once('.') {
            Some((cells, "")) if context.is_reply => cells.len(),
            _ => content.trim_end_matches(' ').len(),
        };
        let body = line.start + label_length(content)..line.start + end;
        let row = if chars::are_all(content, PLAIN_CELL) && !is_hex_or_octal(content) {
            Self {
                cells: characters(context.text, body.clone()),
                first_word: body,
                ..Self::default()
            }
        } else if let Some(cells) = fields(body.start..line.end, context.text) {
            Self::of_fields(cells, context)?
        } else {
            let row = words(body.start..body.end.max(body.start), context)?;
            Self { line: line.clone(), ..row }.with_letters_that_fit(context)?
        };
        Some(Self { line, ..row })
    }

    /// One field may be no cell, but a word at the start makes the row a title.
    pub(crate) fn of_fields(mut cells: Vec<Token>, context: Context<'_>) -> Option<Self> {
        let first = cells.iter().position(Token::is_written).unwrap_or(0);
        let written = cells.iter().filter(|cell| cell.is_written()).count();
        let name = cells.get(first).map_or("", |cell| context.at(&cell.span()));
        if !name.is_empty() && label_length(name) == name.len() {
            cells.drain(..=first);
        } else if name.starts_with(char::is_alphabetic)
            && cells[first].mark == Mark::OTHER
            && (first == 0 || written <= 2)
        {
            return None;
        }
        let is_foreign = |cell: &&Token| {
            !cell.mark.is_cell(LONGEST_ROW) && !is_pencil_marks(context.at(&cell.span()))
        };
        match cells.iter().filter(is_foreign).take(2).collect::<Vec<_>>()[..] {
            [] => {}
            [slip] if slip.span().len() < 10 && written > 1 && cells.len() >= MIN_SIDE => {}
            _ => return None,
        }
        let first_word = cells.first().map_or(0..0, Token::span);
        let line = first_word.start..cells.last().map_or(0, |last| last.span().end);
        Self { line, cells, first_word, is_fields: true, ..Self::default() }
            .with_letters_that_fit(context)
    }

    /// Letters are cells in a row that is long enough to need them, or has nothing else. In any
    /// other, one may be a slip.
    fn with_letters_that_fit(self, context: Context<'_>) -> Option<Self> {
        let (mut letters, mut highest, mut has_digits) = (0, 0, false);
        let is_label = |cell: &&Token| cell.span() == self.first_word && self.width() > MIN_SIDE;
        for cell in self.cells.iter().skip_while(is_label) {
            let Some(c) = cell.mark.symbol() else { continue };
            has_digits |= matches!(c, '1'..='9');
            if !is(c, PLAIN_CELL | STRAY) && !context.is_own_symbol(c) {
                letters += 1;
                highest = highest.max(c.to_digit(36).map_or(usize::MAX, |rank| rank as usize - 9));
            }
        }
        let is_spaced = self.first_word.len() <= 1 && self.width() >= MIN_SIDE;
        let is_a_slip = letters == 1 && (self.width() >= CLASSIC_SIDE || is_spaced);
        let are_values = highest <= self.width() && (self.width() > CLASSIC_SIDE || !has_digits);
        // With spaces for gaps, a row is as long as its bars say.
        let line = context.at(&self.line);
        let is_barred =
            self.has_bars(context) || (line.trim().contains("  ") && self.first_word.len() == 1);
        (letters == 0 || is_a_slip || are_values || is_barred || (self.width() > 15 && has_digits))
            .then_some(self)
    }
}

/// Whether a line is drawn between rows, such as `+---+---+`. Text may stand to the right of it.
/// A line of one sign that can mean an empty cell is not, since it may be an empty row.
pub(crate) fn is_rule(line: &str) -> bool {
    let is_stroke = |c: char| matches!(c, '-' | '=' | '~' | '_' | '—' | '–') || is(c, STROKE);
    let is_joint = |c: char| matches!(c, '+' | '*' | '#' | ':' | '.');
    let line = line.trim();
    let rest =
        line.trim_start_matches(|c| is_stroke(c) || is_joint(c) || is(c, BAR | SPACE | QUOTE));
    let drawing = match rest.chars().next() {
        None => line,
        Some(c) if c.is_alphabetic() => {
            line[..line.len() - rest.len()].split_once("   ").unwrap_or_default().0
        }
        Some(_) => return false,
    };
    let mut signs = drawing.chars().filter(|&c| !is(c, BAR | SPACE | QUOTE));
    drawing.matches(is_stroke).nth(2).is_some()
        && signs
            .next()
            .is_some_and(|first| !is(first, EMPTY) || !rest.is_empty() || signs.any(|c| c != first))
}

/// A shortcut for the commonest rules, of dashes and pluses.
#[inline]
pub(super) fn is_plain_rule(line: &str) -> bool {
    (line.starts_with("---") || line.starts_with("+---"))
        && line.bytes().all(|byte| matches!(byte, b'-' | b'+'))
        && line.bytes().any(|byte| byte == b'+')
}

/// Whether a line has a date such as `2024-03-11`, and no other dash.
fn is_a_date(line: &str) -> bool {
    let Some((before, after)) = line.split_once('-') else { return false };
    let year = before.get(before.len().saturating_sub(4)..).and_then(|year| year.parse().ok());
    matches!(
        (year, after.as_bytes()),
        (Some(1900..2100), [b'0' | b'1', _, b'-', b'0'..=b'3', _, ..])
    )
}

/// The length of `Row 3:`, `r3`, `第3行：` or `3:` at the start of a line, with any bullet before it.
/// No other word will do, since `Column 3:` would have the board transposed.
pub(super) fn label_length(line: &str) -> usize {
    const ROW: [&str; 9] = ["r", "row", "line", "zeile", "ligne", "fila", "riga", "linha", "第"];
    let start = line.trim_start_matches([' ', '\t', '-', '*', '#']);
    let number = start.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '第');
    let (name, number) = (&start[..start.len() - number.len()], number.trim_start());
    let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
    if !(1..=2).contains(&(number.len() - rest.len())) {
        return 0;
    }
    let is_named = ROW.iter().any(|known| name.eq_ignore_ascii_case(known));
    let rest = rest.strip_prefix('行').unwrap_or(rest);
    let sign = if is_named { rest.trim_start() } else { rest };
    match sign.strip_prefix([':', '：', ')', '=', '→']) {
        Some(cells) if (is_named || name.is_empty()) && !cells.contains(':') => {
            line.len() - cells.len()
        }
        _ if is_named && !rest.starts_with(char::is_alphanumeric) => line.len() - rest.len(),
        _ => 0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::options::Options;

    #[test]
    fn every_plain_rule_is_a_rule() {
        let line = |bits: u32| format!("{bits:b}")[1..].replace('0', "-").replace('1', "+");
        let plain: Vec<String> = (1..512).map(line).filter(|line| is_plain_rule(line)).collect();
        assert!(plain.len() > 50 && plain.iter().all(|line| is_rule(line)));
    }

    #[test]
    fn the_shortcut_gives_the_same_row() {
        let (mut rng, options, mut shortcuts) =
            (fastrand::Rng::with_seed(1), Options::default(), 0);
        for _ in 0..5000 {
            let parts = &["1", "9", "0", ".", "2 ", "0 ", ". ", " ", "| ", "|"]
                [rng.usize(..5)..rng.usize(6..=10)];
            let text: String =
                (0..rng.usize(3..14)).map(|_| parts[rng.usize(..parts.len())]).collect();
            let context = Context { is_reply: rng.bool(), ..Context::new(&text, &options) };
            if let Some(row) = Row::of_plain_line(0..text.len(), context) {
                let plain = Row::of_line(0..text.len(), context);
                assert_eq!(format!("{:?}", Some(row)), format!("{plain:?}"), "{text}");
                shortcuts += 1;
            }
        }
        assert!(shortcuts > 500);
    }
}
