//! One object on a line of its own, whose fields are added one by one. serde writes their values.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};
use validoku_formats::Output;

use crate::text::is_unsafe;

pub(crate) struct Line<'a>(&'a mut Vec<u8>);

impl<'a> Line<'a> {
    pub(crate) fn new(out: &'a mut Vec<u8>) -> Self {
        out.push(b'{');
        Self(out)
    }

    /// Goes on with the line that `out` ends with.
    pub(crate) fn reopen(out: &'a mut Vec<u8>) -> Self {
        out.truncate(out.len() - "}\n".len());
        Self(out)
    }

    #[inline]
    pub(crate) fn field(&mut self, key: &'static str, value: impl Serialize) -> &mut Self {
        self.key(key);
        write(self.0, value);
        self
    }

    #[inline]
    pub(crate) fn optional(
        &mut self,
        key: &'static str,
        value: Option<impl Serialize>,
    ) -> &mut Self {
        if let Some(value) = value { self.field(key, value) } else { self }
    }

    /// Adds a list, unless it is empty.
    pub(crate) fn any(&mut self, key: &'static str, items: &[impl Serialize]) -> &mut Self {
        if items.is_empty() { self } else { self.field(key, items) }
    }

    /// Adds a board. It is most of a report's bytes, and need not be searched for escapes.
    pub(crate) fn board(&mut self, key: &'static str, cells: &[u8]) -> &mut Self {
        self.key(key);
        self.0.push(b'"');
        Output::Line.write(self.0, cells, None);
        self.0.pop();
        self.0.push(b'"');
        self
    }

    pub(crate) fn end(&mut self) {
        self.0.extend_from_slice(b"}\n");
    }

    #[inline]
    fn key(&mut self, key: &'static str) {
        if !self.0.ends_with(b"{") {
            self.0.push(b',');
        }
        self.0.push(b'"');
        self.0.extend_from_slice(key.as_bytes());
        self.0.extend_from_slice(b"\":");
    }
}

#[inline]
pub(crate) fn write(out: &mut Vec<u8>, value: impl Serialize) {
    let written = value.serialize(&mut Serializer::with_formatter(out, Harmless));
    written.expect("no report has a map with odd keys");
}

/// Escapes more than JSON asks for, since the report may reach a terminal.
struct Harmless;

impl Formatter for Harmless {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.bytes().all(|byte| byte <= b'~') {
            return out.write_all(text.as_bytes());
        }
        for c in text.chars() {
            if is_unsafe(c) {
                write!(out, "\\u{:04x}", u32::from(c))?;
            } else {
                write!(out, "{c}")?;
            }
        }
        Ok(())
    }
}
