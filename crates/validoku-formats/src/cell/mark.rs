//! Cells as they are written, before an alphabet gives them values.

use super::chars::{Classes, EMPTY, SPARE, is, narrow, trim};
use crate::excerpt::Span;

/// What a cell's text is, whatever the board around it: one character, a whole number of several
/// digits, nothing, or something else. It is one integer, so that the marks of a board are small.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mark(u32);

/// Past every character.
const NUMBERS: u32 = char::MAX as u32 + 1;

impl Mark {
    /// Nothing, or a word for nothing such as `null` or `-1`.
    pub(crate) const NOTHING: Self = Self(u32::MAX);
    pub(crate) const OTHER: Self = Self(u32::MAX - 1);

    #[inline]
    pub(crate) fn of(text: &str) -> Self {
        match *text.as_bytes() {
            [] => Self::NOTHING,
            [byte] => Self(byte.into()),
            _ => Self::of_word(text),
        }
    }

    #[inline]
    pub(crate) const fn of_char(c: char) -> Self {
        Self(c as u32)
    }

    /// The number may have up to nine digits.
    pub(crate) fn of_number(number: u32) -> Self {
        char::from_digit(number, 10).map_or(Self(NUMBERS + number), Self::of_char)
    }

    fn of_word(word: &str) -> Self {
        const NOTHING: &str = "null none nil nan na <na> undefined np.nan -1 .. -- __";
        let mut chars = word.chars();
        match (chars.next(), chars.next()) {
            (Some(c), None) => return Self::of_char(narrow(c)),
            (Some(c), _) if c.is_ascii_alphabetic() && !"nNuU".contains(c) => return Self::OTHER,
            _ => {}
        }
        if let Some(mark) = Self::of_scientific(word) {
            return mark;
        }
        // numpy and spreadsheets write 8 as `8.` or `8.0`.
        let whole = match word.split_once('.') {
            Some((whole, zeros)) if zeros.bytes().all(|byte| byte == b'0') => whole,
            _ => word,
        };
        let number = whole.chars().try_fold(0_u32, |number, c| {
            number.checked_mul(10)?.checked_add(narrow(c).to_digit(10)?)
        });
        let is_written_plainly = match whole.len() {
            1 | 2 => true,
            3..=9 => !whole.starts_with('0'),
            _ => false,
        };
        match number {
            Some(number) if is_written_plainly => Self::of_number(number),
            _ if NOTHING.split(' ').any(|known| whole.eq_ignore_ascii_case(known)) => Self::NOTHING,
            _ => Self::OTHER,
        }
    }

    /// `numpy.savetxt` writes 8 as `8.000e+00`, and 12 as `1.200e+01`.
    fn of_scientific(word: &str) -> Option<Self> {
        let (mantissa, exponent) = word.split_at_checked(word.len().checked_sub(4)?)?;
        let tens =
            ["e+00", "e+01"].iter().position(|known| exponent.eq_ignore_ascii_case(known))?;
        let (units, fraction) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
        let (moved, rest) = fraction.split_at_checked(tens)?;
        let is_whole = rest.bytes().all(|byte| byte == b'0');
        let value: i8 = [units, moved].concat().parse().ok()?;
        is_whole.then(|| Self::of(&value.to_string()))
    }

    /// The character, if it is one.
    #[inline]
    pub(crate) fn symbol(self) -> Option<char> {
        char::from_u32(self.0)
    }

    /// Its code in ASCII, or else 127.
    #[inline]
    pub(crate) fn ascii(self) -> u8 {
        self.0.min(127) as u8
    }

    /// The number that the mark spells in decimal.
    pub(crate) fn number(self) -> Option<u32> {
        match self.symbol() {
            Some(c) => c.to_digit(10),
            None if self == Self::NOTHING || self == Self::OTHER => None,
            None => Some(self.0 - NUMBERS),
        }
    }

    /// Whether it is a character of one of these classes.
    #[inline]
    pub(crate) fn is(self, classes: Classes) -> bool {
        self.symbol().is_some_and(|c| is(c, classes))
    }

    /// Whether it is one character, or nothing.
    pub(crate) fn is_short(self) -> bool {
        self == Self::NOTHING || self.symbol().is_some()
    }

    /// Whether the mark is empty in every alphabet, which `0` and `x` are not.
    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self == Self::NOTHING || self.is(EMPTY)
    }

    /// Whether the mark is empty in most alphabets.
    #[inline]
    pub(crate) fn is_gap(self) -> bool {
        self == Self::NOTHING || self.is(EMPTY | SPARE)
    }

    /// Whether the mark could be a cell of a board of up to this side.
    #[inline]
    pub(crate) fn is_cell(self, side: usize) -> bool {
        self.is_short() || self.number().is_some_and(|number| number as usize <= side)
    }
}

/// One cell, and where it stands on its page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Token {
    pub mark: Mark,
    pub start: u32,
    pub end: u32,
}

impl Token {
    #[inline]
    pub(crate) fn new(mark: Mark, span: Span) -> Self {
        Self { mark, start: span.start as u32, end: span.end as u32 }
    }

    /// The cell at `span`, less any spaces and quotes around it.
    pub(crate) fn at(text: &str, span: Span) -> Self {
        let span = trim(text, span);
        Self::new(Mark::of(&text[span.clone()]), span)
    }

    #[inline]
    pub(crate) fn span(&self) -> Span {
        self.start as usize..self.end as usize
    }

    /// Whether it is a value that a 9x9 board does not have.
    pub(crate) fn is_large(&self) -> bool {
        !self.is_gap() && self.mark.number().is_none_or(|value| value > 9)
    }

    pub(crate) fn is_written(&self) -> bool {
        self.start < self.end
    }

    #[inline]
    pub(crate) fn is_gap(&self) -> bool {
        self.mark.is_gap()
    }
}

/// How many of `cells` are this character.
pub(crate) fn occurrences(cells: &[Token], c: char) -> usize {
    cells.iter().filter(|cell| cell.mark == Mark::of_char(c)).count()
}

/// Each character of `span` as a cell, where a space is an empty one.
pub(crate) fn characters(text: &str, span: Span) -> Vec<Token> {
    let (word, start) = (&text[span.clone()], span.start);
    let token = |at: usize, c: char| {
        let mark = if c == ' ' { Mark::NOTHING } else { Mark::of_char(narrow(c)) };
        Token::new(mark, start + at..start + at + c.len_utf8())
    };
    if word.bytes().fold(true, |all, byte| all & byte.is_ascii_graphic()) {
        let plain = |(at, byte): (usize, u8)| {
            Token::new(Mark::of_char(byte.into()), start + at..start + at + 1)
        };
        return word.bytes().enumerate().map(plain).collect();
    }
    word.char_indices().map(|(at, c)| token(at, c)).collect()
}
