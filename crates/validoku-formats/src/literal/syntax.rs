//! One lenient parser for JSON and for the array literals of Java, C, Python, numpy and their kin.
//!
//! No JSON library would do: a finding needs the place of every value, and most literals that
//! people paste are not JSON.

use crate::excerpt::Span;
use crate::field::{Escapes, Field};
use crate::input::{Input, RECORD_LIMIT, Stop};

pub(super) const NESTING_LIMIT: usize = 64;

#[derive(Debug)]
pub(super) struct Node {
    /// For a string, without its quotes.
    pub span: Span,
    pub value: Value,
}

#[derive(Debug)]
pub(super) enum Value {
    /// A string, a number or a name.
    Word,
    List(Vec<Node>),
    /// Each value, after the place of its key.
    Object(Vec<(Span, Node)>),
}

impl Node {
    pub(super) fn field(&self) -> Field {
        Field { span: self.span.clone(), escapes: Escapes::Backslash }
    }

    pub(super) fn items(&self) -> &[Self] {
        if let Value::List(items) = &self.value { items } else { &[] }
    }

    pub(super) fn entries(&self) -> &[(Span, Self)] {
        if let Value::Object(entries) = &self.value { entries } else { &[] }
    }

    /// The items of a list, or the values of an object.
    pub(super) fn children(&self) -> impl Iterator<Item = &Self> {
        self.items().iter().chain(self.entries().iter().map(|(_, value)| value))
    }

    pub(super) fn get(&self, key: &str, text: &str) -> Option<&Self> {
        let has_key = |(name, _): &&(Span, Self)| text[name.clone()].eq_ignore_ascii_case(key);
        self.entries().iter().find(has_key).map(|(_, value)| value)
    }

    pub(super) fn is_word(&self) -> bool {
        matches!(self.value, Value::Word)
    }

    /// Whether this is more than a row or a cell, so that a list of such is a list of records.
    fn is_record(&self) -> bool {
        match &self.value {
            Value::Word => self.span.len() > 64,
            Value::List(items) => {
                items.len() > 64
                    || 2 * items.iter().filter(|item| !item.items().is_empty()).count()
                        > items.len()
            }
            Value::Object(entries) => entries.iter().any(|(_, value)| value.span.len() >= 16),
        }
    }
}

#[derive(Debug)]
pub(super) enum Failure {
    Stop(Stop),
    TooDeep,
    /// What was expected at the parser's position.
    Syntax(&'static str),
    /// The outermost list holds records, which should be read one at a time.
    Records,
}

impl From<Stop> for Failure {
    fn from(stop: Stop) -> Self {
        Self::Stop(stop)
    }
}

pub(super) struct Parser<'a, 'b> {
    input: &'a mut Input<'b>,
    /// The offset in the unread input.
    pub at: usize,
    /// How many bytes of digits have been seen in words.
    pub digits: usize,
    /// Whether to give up with [`Failure::Records`].
    streams: bool,
}

impl<'a, 'b> Parser<'a, 'b> {
    pub(super) fn new(input: &'a mut Input<'b>, at: usize, streams: bool) -> Self {
        Self { input, at, digits: 0, streams }
    }

    /// The byte this far ahead.
    fn peek(&mut self, ahead: usize) -> Result<u8, Stop> {
        if self.at > RECORD_LIMIT { Err(Stop::TooLong) } else { self.input.peek(self.at + ahead) }
    }

    /// Skips white space and comments, and returns the byte after them.
    pub(super) fn next_byte(&mut self) -> Result<u8, Stop> {
        let ends_line = |text: &[u8]| matches!(text.last(), Some(b'\n' | b'\r'));
        loop {
            match self.peek(0)? {
                b' ' | b'\t' | b'\r' | b'\n' | b'|' | b'\\' | 0xA0 => self.at += 1,
                0xC2 if self.peek(1)? == 0xA0 => self.at += 2,
                b'#' if !b",]}".contains(&self.peek(1)?) => self.skip_comment(ends_line)?,
                b'/' if self.peek(1)? == b'/' => self.skip_comment(ends_line)?,
                b'/' if self.peek(1)? == b'*' => self.skip_comment(|text| text.ends_with(b"*/"))?,
                byte => return Ok(byte),
            }
        }
    }

    fn skip_comment(&mut self, is_over: impl Fn(&[u8]) -> bool) -> Result<(), Stop> {
        loop {
            self.peek(0)?;
            self.at += 1;
            if is_over(&self.input.bytes()[..self.at]) {
                return Ok(());
            }
        }
    }

    /// The value that starts here, inside `depth` brackets.
    pub(super) fn value(&mut self, depth: usize) -> Result<Node, Failure> {
        // Names before a bracket are a type or a call, as in `new int[] {` or `np.array(`.
        for _ in 0..4 {
            let word = match self.next_byte()? {
                b'[' | b'{' | b'(' => return self.brackets(depth),
                quote @ (b'"' | b'\'') => return self.string(quote),
                _ => self.bare_word()?,
            };
            let text = &self.input.bytes()[word.span.clone()];
            let is_new = text == b"new";
            let is_name = text.len() > 1 && text[0].is_ascii_alphabetic();
            let is_call = is_name && matches!(self.peek(0)?, b'[' | b'{' | b'(');
            if !is_new && !is_call {
                return Ok(word);
            }
            while self.next_byte()? == b'[' && self.peek(1)? == b']' {
                self.at += 2;
            }
        }
        Err(Failure::Syntax("a value"))
    }

    fn string(&mut self, quote: u8) -> Result<Node, Failure> {
        self.at += 1;
        let start = self.at;
        loop {
            match self.peek(0)? {
                b'\n' | b'\r' => return Err(Failure::Syntax("a closing quote")),
                b'\\' if !matches!(self.peek(1)?, b'\n' | b'\r') => self.at += 1,
                byte if byte == quote => break,
                byte => self.digits += usize::from(byte.is_ascii_digit()),
            }
            self.at += 1;
        }
        self.at += 1;
        Ok(Node { span: start..self.at - 1, value: Value::Word })
    }

    fn bare_word(&mut self) -> Result<Node, Failure> {
        let start = self.at;
        loop {
            let byte = self.peek(0)?;
            if b" \t\r\n,;:=|\"'[]{}()".contains(&byte) || (byte == 0xC2 && self.peek(1)? == 0xA0) {
                break;
            }
            self.digits += usize::from(byte.is_ascii_digit());
            self.at += 1;
        }
        if self.at == start {
            Err(Failure::Syntax("a value"))
        } else {
            Ok(Node { span: start..self.at, value: Value::Word })
        }
    }

    fn brackets(&mut self, depth: usize) -> Result<Node, Failure> {
        if depth >= NESTING_LIMIT {
            return Err(Failure::TooDeep);
        }
        let (start, opener) = (self.at, self.peek(0)?);
        let (closer, expected) = match opener {
            b'[' => (b']', "`,` or `]`"),
            b'{' => (b'}', "`,` or `}`"),
            _ => (b')', "`,` or `)`"),
        };
        self.at += 1;
        let (mut items, mut entries) = (Vec::new(), Vec::new());
        let (mut names_in_a_row, mut is_parted) = (0, true);
        while self.next_byte()? != closer {
            if !is_parted
                && (self.starts_a_record()?
                    || !entries.is_empty()
                    || matches!((opener, self.peek(0)?), (_, b']' | b'}' | b')') | (b'{', b'"')))
            {
                return Err(Failure::Syntax(expected));
            }
            let item = self.value(depth + 1)?;
            if item.is_word() && matches!((opener, self.next_byte()?), (b'{', b':') | (b'(', b'='))
            {
                self.at += 1;
                entries.push((item.span, self.value(depth + 1)?));
            } else if self.streams
                && depth == 0
                && opener != b'('
                && (item.is_record() || items.len() > 1300)
            {
                return Err(Failure::Records);
            } else {
                // Several names with only spaces between them are prose.
                let is_name = item.is_word()
                    && item.span.len() > 1
                    && self.input.bytes()[item.span.start].is_ascii_lowercase();
                names_in_a_row = if is_name
                    && !is_parted
                    && !self.input.bytes()[item.span.clone()].starts_with(b"n")
                {
                    names_in_a_row + 1
                } else {
                    0
                };
                items.push(item);
            }
            if names_in_a_row > 1 || (opener == b'{' && !items.is_empty() && !entries.is_empty()) {
                return Err(Failure::Syntax(if entries.is_empty() { expected } else { "`:`" }));
            }
            is_parted = matches!(self.next_byte()?, b',' | b';');
            self.at += usize::from(is_parted);
        }
        self.at += 1;
        Ok(match items.len() {
            // The argument of a call, as in `np.int64(5)` or `array([5, 3], dtype=int)`.
            1 if opener == b'(' => items.remove(0),
            0 if opener == b'{' || !entries.is_empty() => {
                Node { span: start..self.at, value: Value::Object(entries) }
            }
            _ => Node { span: start..self.at, value: Value::List(items) },
        })
    }

    /// Whether the next record of a JSON Lines file starts here.
    fn starts_a_record(&mut self) -> Result<bool, Stop> {
        let starts_line = matches!(self.input.bytes()[self.at - 1], b'\n' | b'\r');
        Ok(starts_line && matches!((self.peek(0)?, self.peek(1)?), (b'{', b'"') | (b'[', b'[')))
    }
}
