//! One lexer for the comments, strings and brackets of any language. It never fails: brackets
//! around anything but plain items are a [`NodeKind::Flow`], and so are those that are never closed.
//!
//! A string ends on its line. One that does not is left as text, which is searched line by line.

use super::escapes::Escapes;
use super::json::string_length;
use super::tree::{NESTING_LIMIT, NodeKind, Tree};
use crate::excerpt::Span;

const BARE: NodeKind = NodeKind::Word(Escapes::None);
const QUOTED: NodeKind = NodeKind::Word(Escapes::Backslashes);
/// Nothing shorter is a board.
pub(crate) const SHORTEST_LITERAL: usize = 16;
/// More nodes than any board has.
const LONG_LIST: usize = 1 << 16;
const SUFFIXES: [&str; 14] =
    ["u8", "u16", "u32", "u64", "usize", "i8", "i16", "i32", "i64", "isize", "f32", "u", "f", "L"];

/// The literals of a text, and where its comments are. Prose has none, and no strings outside brackets.
pub(crate) fn lex(text: &str, is_code: bool) -> (Tree, Vec<Span>) {
    let mut lexer = Lexer { text, is_code, ..Lexer::default() };
    while lexer.at < text.len() {
        if !is_code && lexer.groups.is_empty() {
            let opener = memchr::memchr3(b'[', b'{', b'(', &text.as_bytes()[lexer.at..]);
            let Some(length) = opener else { break };
            lexer.at += length;
        }
        lexer.token();
    }
    lexer.abandon(0);
    (lexer.tree, lexer.comments)
}

/// Brackets that are open.
struct Group {
    index: usize,
    closer: u8,
    /// Whether it has anything but items and keys.
    is_flow: bool,
}

#[derive(Default)]
struct Lexer<'a> {
    text: &'a str,
    at: usize,
    is_code: bool,
    tree: Tree,
    groups: Vec<Group>,
    comments: Vec<Span>,
    /// The last value, if nothing that counts has come since.
    last: Option<usize>,
    /// Whether some `/*` has been seen to have no end, as any later one then has none.
    has_open_comment: bool,
}

fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'-' | b'?' | b'*' | 0x80..)
}

impl Lexer<'_> {
    fn token(&mut self) {
        let rest = &self.text.as_bytes()[self.at..];
        if let Some(length) = self.comment_length(rest) {
            if length > "//".len() {
                self.comments.push(self.at..self.at + length);
            }
            self.at += length;
            return;
        }
        match rest {
            [b' ' | b'\t' | b'\r' | b'\n', ..] | [b'\\', b'\r' | b'\n', ..] => {}
            // MATLAB goes on in the next line.
            [b'.', b'.', b'.', b'\r' | b'\n', ..] if self.is_code && self.last.is_none() => {
                self.at += 2
            }
            [0xC2, 0xA0, ..] => self.at += 1,
            [b'"' | b'\'', ..] => return self.string(),
            [b'[', ..] => self.open(NodeKind::List, b']'),
            [b'{', ..] => self.open(NodeKind::List, b'}'),
            [b'(', ..] => self.open(NodeKind::Tuple, b')'),
            [closer @ (b']' | b'}' | b')'), ..] => self.close(*closer),
            // A notebook has each line of a text as a string of its own.
            [b',', ..] if self.is_after_line() => {}
            [b',', ..] => self.comma(),
            [b';', ..] if self.open_list().is_some() => {
                self.last = None;
            }
            [b'+' | b'.' | b'&' | b'~', ..] if self.is_after_string() => {}
            // References, macros, verbatim strings and paths, as in `&[`, `.{`, `vec![` and `Grid::new(`.
            [b'&', b'[' | b'{', ..] | [b'.', b'{', ..] => {}
            [b'!', b'[' | b'(', ..] | [b'@', b'"' | b'[' | b'(', ..] => {}
            [b':', b':', ..] => {
                self.drop_names();
                self.at += 1;
            }
            [b':' | b'=', next, ..] if *next != b'=' => {
                self.key();
                self.at += usize::from(*next == b'>');
            }
            [byte, ..] if is_in_word(*byte) => return self.word(),
            [b'\\', b'"' | b'\'' | b'\\', ..] => {
                self.spoil();
                self.at += 1;
            }
            _ => self.spoil(),
        }
        self.at += 1;
    }

    fn comment_length(&mut self, rest: &[u8]) -> Option<usize> {
        if !self.is_code || !matches!(rest[0], b'/' | b'#' | b'-' | b'%') {
            return None;
        }
        let before = &self.text.as_bytes()[..self.at];
        let last = || before.iter().copied().rfind(|byte| !matches!(byte, b' ' | b'\t'));
        let is_comment = match rest {
            [b'/', b'*', inside @ ..] if !self.has_open_comment => {
                let end = memchr::memmem::find(inside, b"*/");
                self.has_open_comment = end.is_none();
                return end.map(|end| end + 4);
            }
            // Python divides with it, and a link has it.
            [b'/', b'/', b'0'..=b'9', ..] | [b'/', b'/', b' ', b'0'..=b'9', ..] => {
                !last().is_some_and(|byte| is_in_word(byte) || b"):".contains(&byte))
            }
            [b'/', b'/', ..] => !before.ends_with(b":"),
            [b'#', b'[' | b'(' | b'{', ..] | [b'#', b'2', b'A' | b'a', b'(', ..] => false,
            [b'#', ..] => {
                before.last().is_none_or(|byte| byte.is_ascii_whitespace() || *byte == b',')
                    && !rest.starts_with(b"#define")
            }
            [b'-', b'-', b' ', ..] | [b'%', b' ' | b'%', ..] => {
                matches!(last(), None | Some(b'\n' | b'\r' | b','))
            }
            _ => false,
        };
        is_comment.then(|| memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len()))
    }

    /// Takes something that no literal has.
    fn spoil(&mut self) {
        if let Some(group) = self.groups.last_mut() {
            group.is_flow = true;
        }
        self.last = None;
    }

    /// The innermost brackets, if they are square.
    fn open_list(&self) -> Option<&Group> {
        self.groups.last().filter(|group| group.closer == b']')
    }

    /// JavaScript may leave an item of a list out, as in `[4,,3]`.
    fn comma(&mut self) {
        if self.last.is_none() && self.open_list().is_some() {
            self.push_word(self.at..self.at);
        }
        self.last = None;
    }

    /// A list that is too long for a board is only searched, so its words need not be kept.
    fn push_word(&mut self, span: Span) {
        let is_long = self.open_list().is_some_and(|list| self.tree.len() - list.index > LONG_LIST);
        self.last = if is_long { None } else { Some(self.tree.push(BARE, span)) };
    }

    fn word(&mut self) {
        let (start, rest) = (self.at, &self.text.as_bytes()[self.at..]);
        let mut length = rest.iter().take_while(|&&byte| is_in_word(byte)).count();
        length = self.text[start..start + length].find('\u{A0}').unwrap_or(length);
        self.at += length;
        if self.groups.is_empty() {
            self.last = None;
            return;
        }
        // A number may say its type, as in `5u8`.
        let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        if digits > 0
            && SUFFIXES.contains(&self.text[start + digits..start + length].trim_matches('_'))
        {
            length = digits;
        }
        // Of several names in a row, as in `new int`, only the last could be a value.
        if rest[0].is_ascii_alphabetic()
            && length > 1
            && !rest[..length].eq_ignore_ascii_case(b"nan")
        {
            self.drop_names();
        }
        self.push_word(start..start + length);
    }

    /// Drops the name or the type before a value, as in `np.array(`, `b"` and `new int[9][] {`.
    fn drop_names(&mut self) {
        let Some(last) = self.last else { return };
        let value = self.tree.value(last, self.text);
        let is_name = value.kind() == BARE && value.raw().starts_with(char::is_alphabetic);
        let is_dimension = value.kind() == NodeKind::List && value.raw().len() <= "[25]".len();
        if is_name || is_dimension {
            self.tree.truncate(last);
            self.last = None;
        }
    }

    fn is_after_string(&self) -> bool {
        self.last.is_some_and(|last| {
            let value = self.tree.value(last, self.text);
            // numpy prints cells with nothing between their quotes.
            value.kind() == NodeKind::Joined
                || (value.kind() == QUOTED && (value.raw().len() > 2 || value.raw() == "\\n"))
        })
    }

    fn is_after_line(&self) -> bool {
        self.open_list().is_some() && self.last.is_some() && self.text[..self.at].ends_with("\\n\"")
    }

    fn string(&mut self) {
        let (length, is_closed) = string_length(&self.text.as_bytes()[self.at..]);
        if !is_closed {
            self.at += 1;
            return self.spoil();
        }
        let span = self.at + 1..self.at + length - 1;
        self.at += length;
        match self.last {
            Some(last) if self.is_after_string() => {
                let first = self.tree.value(last, self.text);
                if first.kind() == QUOTED {
                    self.tree.push(QUOTED, first.span());
                    self.tree.set_kind(last, NodeKind::Joined);
                }
                self.tree.push(QUOTED, span.clone());
                self.tree.close(last, span.end);
            }
            _ => {
                self.drop_names();
                self.last = Some(self.tree.push(QUOTED, span));
            }
        }
    }

    fn key(&mut self) {
        match self.last.take() {
            Some(last) if matches!(self.tree.value(last, self.text).kind(), NodeKind::Word(_)) => {
                self.tree.set_kind(last, NodeKind::Key);
            }
            _ => self.spoil(),
        }
    }

    fn open(&mut self, kind: NodeKind, closer: u8) {
        self.drop_names();
        if self.groups.len() >= NESTING_LIMIT {
            self.abandon(0);
        }
        let index = self.tree.push(kind, self.at..self.at);
        self.groups.push(Group { index, closer, is_flow: false });
        self.last = None;
    }

    /// Ends the groups from `depth` on, which have no closer. Those with only small values are dropped.
    fn abandon(&mut self, depth: usize) {
        for group in self.groups.drain(depth..).rev() {
            self.last = None;
            self.tree.set_kind(group.index, NodeKind::Flow);
            self.tree.close(group.index, self.at);
            let inside = self.tree.values(group.index + 1..self.tree.len(), self.text);
            if inside.map(|value| value.span().len()).max() < Some(SHORTEST_LITERAL) {
                self.tree.truncate(group.index);
            }
        }
    }

    fn close(&mut self, closer: u8) {
        let Some(depth) = self.groups.iter().rposition(|group| group.closer == closer) else {
            return self.spoil();
        };
        self.abandon(depth + 1);
        let Some(Group { index, is_flow, .. }) = self.groups.pop() else { return };
        self.tree.close(index, self.at + 1);
        let (mut children, mut keys, mut alternates) = (0, 0, true);
        for child in self.tree.values(index + 1..self.tree.len(), self.text) {
            let is_key = child.kind() == NodeKind::Key;
            alternates &= is_key == (children % 2 == 0);
            (children, keys) = (children + 1, keys + usize::from(is_key));
        }
        if is_flow || (keys > 0 && closer != b')' && !alternates) {
            self.tree.set_kind(index, NodeKind::Flow);
        } else if keys > 0 && alternates && children == 2 * keys {
            self.tree.set_kind(index, NodeKind::Object);
        } else if closer == b')' && children == 1 && keys == 0 {
            self.tree.unwrap(index);
        }
        self.last = Some(index);
    }
}
