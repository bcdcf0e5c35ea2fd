//! Decodes escapes, and keeps where each character was written.

use std::borrow::Cow;

use crate::excerpt::Span;

/// How a word writes the characters that its container has a use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Escapes {
    None,
    DoubledQuotes,
    /// Those of a string, which stands in quotes.
    Backslashes,
    /// The same, for the line ends and tabs in a cell of a workbook.
    #[cfg_attr(not(feature = "xlsx"), expect(dead_code))]
    Controls,
    Entities,
}

pub(crate) struct Decoded<'a> {
    pub text: Cow<'a, str>,
    /// Where the written text starts on its page.
    start: usize,
    /// Where each escape ends, as decoded and as written.
    anchors: Vec<(u32, u32)>,
    /// Where in the decoded text one string is joined to another.
    seams: Vec<u32>,
}

impl<'a> Decoded<'a> {
    pub(crate) fn new(written: &'a str, start: usize, escapes: Escapes) -> Self {
        type Decoder = fn(&str) -> Option<(char, usize)>;
        let mut decoded =
            Self { text: written.into(), start, anchors: Vec::new(), seams: Vec::new() };
        let (sign, decode): (u8, Decoder) = match escapes {
            Escapes::None => return decoded,
            Escapes::DoubledQuotes => (b'"', |rest| rest.starts_with("\"\"").then_some(('"', 2))),
            Escapes::Backslashes | Escapes::Controls => (b'\\', backslash),
            Escapes::Entities => (b'&', entity),
        };
        let (mut text, mut copied) = (String::new(), 0);
        for at in memchr::memchr_iter(sign, written.as_bytes()) {
            if at < copied {
                continue;
            }
            let Some((c, length)) = decode(&written[at..]) else { continue };
            text.reserve(written.len() - copied);
            text.push_str(&written[copied..at]);
            text.push(c);
            copied = at + length;
            decoded.anchors.push((text.len() as u32, copied as u32));
        }
        if copied > 0 {
            decoded.text = (text + &written[copied..]).into();
        }
        decoded
    }

    /// Appends a text that is written further on, as when code joins two strings.
    pub(crate) fn append(&mut self, more: &Self) {
        let length = self.text.len();
        let shift = more.start - self.start;
        self.seams.push(length as u32);
        self.anchors.pop_if(|(decoded, _)| *decoded as usize == length);
        self.anchors.push((length as u32, shift as u32));
        for &(decoded, written) in &more.anchors {
            self.anchors.push((length as u32 + decoded, shift as u32 + written));
        }
        self.text.to_mut().push_str(&more.text);
    }

    /// Where `span` of the decoded text stands on the page.
    pub(crate) fn origin(&self, span: Span) -> Span {
        if self.anchors.is_empty() {
            return self.start + span.start..self.start + span.end;
        }
        let origin = |offset: usize| {
            let passed = self.anchors.partition_point(|&(decoded, _)| decoded as usize <= offset);
            let (decoded, written) = if passed > 0 { self.anchors[passed - 1] } else { (0, 0) };
            self.start + written as usize + offset - decoded as usize
        };
        let start = origin(span.start);
        // The last character of a joined string ends where it is written, not where the next starts.
        if !span.is_empty() && self.seams.binary_search(&(span.end as u32)).is_ok() {
            return start..origin(span.end - 1) + 1;
        }
        start..origin(span.end)
    }
}

/// The character that `text` starts with an escape of, and the escape's length. Any other
/// backslash stands for itself, as in Python.
fn backslash(text: &str) -> Option<(char, usize)> {
    let hex = |digits: Span| u32::from_str_radix(text.get(digits)?, 16).ok();
    Some(match *text.as_bytes().get(1)? {
        b'n' => ('\n', 2),
        b'r' => ('\r', 2),
        b't' => ('\t', 2),
        sign @ (b'"' | b'\'' | b'/' | b'\\') => (sign.into(), 2),
        b'x' => (char::from_u32(hex(2..4)?)?, 4),
        b'u' => {
            let low = text[2..].get(4..6).filter(|&next| next == "\\u").and_then(|_| hex(8..12));
            let units = [hex(2..6)?, low.unwrap_or(0)].map(|unit| unit as u16);
            let c = char::decode_utf16(units).next()?.unwrap_or(char::REPLACEMENT_CHARACTER);
            (c, 6 * c.len_utf16())
        }
        _ => return None,
    })
}

pub(super) fn entity(text: &str) -> Option<(char, usize)> {
    const LONGEST: usize = 12;
    let length = 1 + text.bytes().take(LONGEST).position(|byte| byte == b';')?;
    let of_html = |name: &str| match name {
        "nbsp" | "ensp" | "emsp" => Some("\u{A0}"),
        "middot" => Some("·"),
        _ => quick_xml::escape::resolve_xml_entity(name),
    };
    let c = quick_xml::escape::unescape_with(&text[..length], of_html).ok()?.chars().next()?;
    Some((c, length))
}
