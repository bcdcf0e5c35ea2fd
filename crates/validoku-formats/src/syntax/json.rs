//! JSON, with what people and Python add to it: comments, single quotes, bare words, tuples and
//! trailing commas. No JSON library would do, since a finding needs the place of every value.

use super::escapes::Escapes;
use super::tree::{NESTING_LIMIT, NodeKind, Tree};
use crate::malformed::{Flaw, Kind};

const BARE: NodeKind = NodeKind::Word(Escapes::None);
const QUOTED: NodeKind = NodeKind::Word(Escapes::Backslashes);

/// A fault whose place is the end of the bytes only says that more are needed.
pub(crate) struct Parser<'a> {
    pub bytes: &'a [u8],
    pub at: usize,
    pub tree: &'a mut Tree,
    /// Whether to keep no container, as it is only to be found out where a value ends.
    pub is_dry: bool,
}

impl Parser<'_> {
    /// Adds the next value to the tree, or else leaves that as it was.
    pub(crate) fn parse(&mut self) -> Result<(), Flaw> {
        let length = self.tree.len();
        self.value(0).inspect_err(|_| self.tree.truncate(length))
    }

    /// Passes any space and comments, and returns the byte after them.
    #[inline]
    pub(crate) fn next_byte(&mut self) -> Option<u8> {
        loop {
            let rest = &self.bytes[self.at..];
            let length = match *rest {
                [b' ' | b'\t' | b'\r' | b'\n' | 0x1A, ..] => Some(1),
                [b'#', ..] | [b'/', b'/', ..] | [b'/'] | [b'`', b'`', ..] => {
                    memchr::memchr2(b'\n', b'\r', rest)
                }
                [b'/', b'*', ..] => memchr::memmem::find(&rest[2..], b"*/").map(|end| end + 4),
                _ => return rest.first().copied(),
            };
            self.at += length.unwrap_or(rest.len());
        }
    }

    /// Passes `sign`, if it is next.
    #[inline]
    pub(crate) fn take(&mut self, sign: u8) -> bool {
        let is_next = self.bytes.get(self.at) == Some(&sign) || self.next_byte() == Some(sign);
        self.at += usize::from(is_next);
        is_next
    }

    pub(crate) fn expected(&self, what: &str) -> Flaw {
        let state = if self.at < self.bytes.len() { "broken" } else { "cut off" };
        Flaw::new(Kind::Syntax, format!("the JSON is {state}: expected {what}"), self.at..self.at)
    }

    #[inline]
    fn value(&mut self, depth: usize) -> Result<(), Flaw> {
        match self.next_byte() {
            Some(b'[') => self.container(NodeKind::List, b']', depth),
            Some(b'(') => self.container(NodeKind::Tuple, b')', depth),
            Some(b'{') => self.container(NodeKind::Object, b'}', depth),
            _ => self.word(false),
        }
    }

    /// Adds a key, and passes the colon after it.
    pub(crate) fn key(&mut self) -> Result<(), Flaw> {
        self.next_byte();
        self.word(true)?;
        if self.take(b':') { Ok(()) } else { Err(self.expected("`:`")) }
    }

    #[inline]
    fn word(&mut self, is_key: bool) -> Result<(), Flaw> {
        let (start, rest) = (self.at, &self.bytes[self.at..]);
        let (kind, span) = if let [b'"' | b'\'', ..] = rest {
            let (length, is_closed) = string_length(rest);
            self.at += length;
            if !is_closed {
                return Err(self.expected("a closing quote"));
            }
            (QUOTED, start + 1..self.at - 1)
        } else {
            let is_in_word = |byte: &&u8| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' | b'.' | b'-' | b'+' | b'_');
            self.at += rest.iter().take_while(is_in_word).count();
            if self.at == start {
                return Err(self.expected(if is_key { "a key" } else { "a value" }));
            }
            (BARE, start..self.at)
        };
        self.tree.push(if is_key { NodeKind::Key } else { kind }, span);
        Ok(())
    }

    /// Adds the items of a list while they are lone digits, as most of a board is.
    #[inline]
    fn lone_digits(&mut self) {
        let (start, rest) = (self.at, &self.bytes[self.at..]);
        let step = if rest.get(2) == Some(&b' ') { 3 } else { 2 };
        let mut count = match step {
            3 => rest
                .as_chunks()
                .0
                .iter()
                .take_while(|it| matches!(it, [b'0'..=b'9', b',', b' ']))
                .count(),
            _ => {
                rest.as_chunks().0.iter().take_while(|it| matches!(it, [b'0'..=b'9', b','])).count()
            }
        };
        self.at += count * step;
        if let [b'0'..=b'9', b']', ..] = rest[count * step..] {
            (count, self.at) = (count + 1, self.at + 1);
        }
        let count = if self.is_dry { 0 } else { count };
        self.tree.extend(BARE, (0..count).map(|nth| start + nth * step..start + nth * step + 1));
    }

    fn container(&mut self, kind: NodeKind, closer: u8, depth: usize) -> Result<(), Flaw> {
        if depth >= NESTING_LIMIT {
            return Err(too_deep(self.at));
        }
        let index = self.tree.push(kind, self.at..self.at);
        self.at += 1;
        loop {
            if kind == NodeKind::List && self.bytes.get(self.at).is_some_and(u8::is_ascii_digit) {
                self.lone_digits();
            }
            if self.take(closer) {
                break;
            } else if kind == NodeKind::Object {
                self.key()?;
            }
            self.value(depth + 1)?;
            if !self.take(b',') && self.next_byte() != Some(closer) {
                return Err(self.expected(&format!("`,` or `{}`", char::from(closer))));
            }
        }
        self.tree.close(index, self.at);
        if self.is_dry {
            self.tree.truncate(index);
        }
        Ok(())
    }
}

pub(super) fn too_deep(at: usize) -> Flaw {
    Flaw::new(Kind::Limit, format!("values are nested more than {NESTING_LIMIT} deep"), at..at)
}

/// The length of the string that `bytes` start with, and whether it is closed on its line.
#[inline]
pub(crate) fn string_length(bytes: &[u8]) -> (usize, bool) {
    if let [b'"', b'.' | b'0'..=b'9', b'"', ..] = bytes {
        return (3, true);
    }
    for end in memchr::memchr3_iter(bytes[0], b'\n', b'\r', &bytes[1..]) {
        if bytes[1 + end] != bytes[0] {
            return (1 + end, false);
        } else if bytes[..=end].iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 0 {
            return (end + 2, true);
        }
    }
    (bytes.len(), false)
}
