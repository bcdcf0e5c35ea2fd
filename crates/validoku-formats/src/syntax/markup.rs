//! Overwrites the markup of HTML, LaTeX and Markdown, so that a text reads like a plain one and
//! every cell keeps its offset.

use super::escapes::entity;
use crate::excerpt::Span;

const LONGEST_TAG: usize = 1 << 10;
const LONGEST_ARGUMENT: usize = 200;
/// HTML that does not end a line.
const INLINE: [&str; 12] =
    ["a", "b", "code", "em", "font", "i", "input", "mark", "small", "span", "strong", "u"];

/// Puts spaces in for all but line ends. The span has to be of whole characters.
fn blank(bytes: &mut [u8], span: Span) {
    for byte in bytes[span].iter_mut().filter(|byte| !matches!(byte, b'\n' | b'\r')) {
        *byte = b' ';
    }
}

fn text_of(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).expect("only whole characters are overwritten")
}

/// Code without its comments, and those alone, without the signs that open and close them.
pub(crate) fn part(text: &str, comments: &[Span]) -> (String, String) {
    let (mut code, mut rest, mut end) = (Vec::from(text), Vec::from(text), 0);
    for comment in comments {
        blank(&mut code, comment.clone());
        blank(&mut rest, end..comment.start);
        let mut start = comment.start;
        for line in text[comment.clone()].split_inclusive('\n') {
            let content = match line.trim_start() {
                first if start == comment.start => first
                    .strip_prefix("--")
                    .unwrap_or(first.trim_start_matches(['/', '#', '%', '*', '!'])),
                later => later
                    .strip_prefix('*')
                    .filter(|rest| rest.starts_with(char::is_whitespace))
                    .unwrap_or(later),
            };
            blank(&mut rest, start..start + line.len() - content.len());
            start += line.len();
        }
        end = comment.end - if text[comment.clone()].ends_with("*/") { 2 } else { 0 };
    }
    blank(&mut rest, end..text.len());
    (text_of(code), text_of(rest))
}

/// `text` without its markup.
pub(crate) fn plain(text: &str) -> String {
    // Among nothing but cells, a star with no partner shows that stars are empty ones.
    if text.chars().all(|c| c == '*' || c.is_alphanumeric() || c.is_whitespace())
        && !(text.contains(' ') && text.contains(char::is_alphabetic))
        && text.replace("**", "").contains('*')
    {
        return text.into();
    }
    let mut eraser = Eraser { text, plain: text.into(), table_row: None };
    let mut at = 0;
    // The last byte starts every tick and cross.
    let starts_markup =
        |byte: &u8| matches!(byte, b'\\' | b'<' | b'>' | b'{' | b'$' | b'&' | b'*' | 0x1B | 0xE2);
    while let Some(length) = text.as_bytes()[at..].iter().position(starts_markup) {
        at += length;
        at += eraser.erase(at).max(1);
    }
    text_of(eraser.plain)
}

struct Eraser<'a> {
    text: &'a str,
    plain: Vec<u8>,
    /// Where the row of an HTML table starts, while it is open.
    table_row: Option<usize>,
}

impl Eraser<'_> {
    /// Erases the markup at `at`, and returns how much has been dealt with.
    fn erase(&mut self, at: usize) -> usize {
        let rest = &self.text[at..];
        let up_to = |last: u8, most: usize| rest.bytes().take(most).position(|byte| byte == last);
        let (length, ends_line) = match rest.as_bytes()[0] {
            b'<' => return self.tag(at),
            b'*' => return self.bold(at),
            b'\\' => latex(rest),
            // The argument of a command such as `\textbf{5}`.
            b'{' if self.plain[..at].ends_with(b" ") && !self.text[..at].ends_with(' ') => {
                if let Some(end) = up_to(b'}', "{25}".len()) {
                    (self.plain[at], self.plain[at + end]) = (b' ', b' ');
                }
                return 1;
            }
            b'$' => return self.formula(at),
            b'&' if rest[1..].starts_with(|c: char| c.is_ascii_lowercase()) => {
                (up_to(b';', "&nbsp;".len()).map_or(0, |end| end + 1), false)
            }
            b'&' => match entity(rest) {
                Some((c, length)) if c.is_whitespace() => (length, false),
                _ => (0, false),
            },
            // A quotation.
            b'>' if matches!(
                self.plain[..at].iter().rev().take(8).find(|&&byte| byte != b' '),
                None | Some(b'\n' | b'\r')
            ) =>
            {
                (1, false)
            }
            // A terminal's colours.
            0x1B => (up_to(b'm', 20).map_or(0, |end| end + 1), false),
            _ if rest.starts_with(['✓', '✔', '✅']) => ('✓'.len_utf8(), false),
            _ => (0, false),
        };
        blank(&mut self.plain, at..at + length);
        if ends_line {
            self.end_line(at + length);
        }
        length
    }

    /// Ends a line with the byte before `end`, unless one ends there anyway.
    fn end_line(&mut self, end: usize) {
        if !self.text[end..].trim_start_matches([' ', '\t']).starts_with(['\r', '\n']) {
            self.plain[end - 1] = b'\n';
        }
    }

    /// The dollar signs around a formula on one line. Any that have no partner may be damage.
    fn formula(&mut self, at: usize) -> usize {
        let bytes = &self.text.as_bytes()[at..];
        let signs = bytes.iter().take_while(|&&byte| byte == b'$').count();
        if let Some(length) = memchr::memchr3(b'$', b'\n', b'\r', &bytes[signs..])
            && self.plain[at] == b'$'
            && bytes[signs + length..].starts_with(&bytes[..signs])
        {
            blank(&mut self.plain, at..at + signs);
            blank(&mut self.plain, at + signs + length..at + 2 * signs + length);
        }
        signs
    }

    /// Markdown's bold. Stars that do not set off a word may be empty cells.
    fn bold(&mut self, at: usize) -> usize {
        let stars = self.text[at..].bytes().take_while(|&byte| byte == b'*').count();
        let inside = &self.text[at + stars..];
        let length = inside.find(['*', '\n']).unwrap_or(inside.len());
        let is_edge = |c: char| !c.is_alphanumeric() && c != '*';
        let is_bold = stars == 2
            && self.text[..at].chars().next_back().is_none_or(is_edge)
            && !inside.starts_with(char::is_whitespace)
            && inside[length..]
                .strip_prefix("**")
                .is_some_and(|rest| rest.chars().next().is_none_or(is_edge));
        if is_bold {
            blank(&mut self.plain, at..at + 2);
            blank(&mut self.plain, at + 2 + length..at + 4 + length);
        }
        stars
    }

    /// A tag of HTML, or a token such as `<|im_end|>`. A table becomes one of Markdown.
    fn tag(&mut self, at: usize) -> usize {
        let rest = &self.text[at + 1..];
        let name = rest.trim_start_matches(['/', '|', '｜']);
        let head = &rest.as_bytes()[..rest.len().min(LONGEST_TAG)];
        let Some(length) = memchr::memchr2(b'<', b'>', head) else { return 0 };
        if head[length] == b'<' || !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
            return 0;
        }
        let end = at + length + 2;
        let name = name.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
        let (name, is_end) = (name.to_ascii_lowercase(), rest.starts_with('/'));
        self.plain[at..end].fill(b' ');
        for value in attribute_values(self.text, at..end) {
            self.plain[value.clone()].copy_from_slice(self.text[value].as_bytes());
        }
        if matches!(&name[..], "tr" | "table" | "tbody" | "thead") {
            if let Some(start) = self.table_row.take() {
                for byte in &mut self.plain[start..at] {
                    *byte = if byte.is_ascii_whitespace() { b' ' } else { *byte };
                }
                self.plain[at] = b'|';
                self.end_line(end);
            }
            self.table_row = (name == "tr" && !is_end).then_some(end);
        } else if matches!(&name[..], "td" | "th") {
            self.plain[at] = if is_end { b' ' } else { b'|' };
        } else if !INLINE.contains(&&name[..]) {
            self.end_line(end);
        }
        end - at
    }
}

/// The values of a tag's attributes that may hold cells: `value`, and those that start with `data`.
fn attribute_values(text: &str, tag: Span) -> Vec<Span> {
    let mut values = Vec::new();
    let mut at = tag.start;
    while let Some(sign) = text[at..tag.end].find('=') {
        let name =
            text[at..at + sign].trim_end().rsplit(char::is_whitespace).next().unwrap_or_default();
        let rest = text[at + sign + 1..tag.end].trim_start();
        let quote = rest.chars().next().filter(|c| matches!(c, '"' | '\''));
        let start = tag.end - rest.len() + usize::from(quote.is_some());
        let ends_value = |c: char| quote.map_or(c.is_whitespace() || c == '>', |quote| c == quote);
        at = text[start..tag.end].find(ends_value).map_or(tag.end, |length| start + length);
        let is_data = name.starts_with("data") && at - start >= 16;
        if is_data || name.eq_ignore_ascii_case("value") {
            values.push(start..at);
        }
    }
    values
}

/// The length of the LaTeX command or the escape that `text` starts with, and whether it ends a line.
fn latex(text: &str) -> (usize, bool) {
    let name_length = text[1..].bytes().take_while(u8::is_ascii_alphabetic).count();
    let (name, mut rest) = text[1..].split_at(name_length);
    let arguments = match name {
        "" if rest.starts_with('\\') => {
            // A row's end may say how much space follows, as in `\\[4pt]`.
            let space = rest.get(..8.min(rest.len())).and_then(|head| head.find("pt]"));
            return (space.map_or(2, |at| at + 4), true);
        }
        "" => return (1 + usize::from(rest.starts_with(['[', ']', '(', ')', ',', ';'])), false),
        "begin" if rest.starts_with("{array}") || rest.starts_with("{tabular}") => 2,
        "begin" | "end" | "color" | "textcolor" | "cline" => 1,
        _ => 0,
    };
    for _ in 0..arguments {
        let end = rest.bytes().take(LONGEST_ARGUMENT).position(|byte| byte == b'}');
        if let Some(end) = end
            && rest.starts_with('{')
        {
            rest = &rest[end + 1..];
        }
    }
    (text.len() - rest.len(), matches!(name, "n" | "begin" | "end"))
}
