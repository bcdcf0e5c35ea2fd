//! Cells as they are written, before an alphabet gives them values.

use crate::excerpt::Span;

/// What a cell's text is, whatever the board around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// Nothing, or a word for nothing such as `null` or `-1`.
    Nothing,
    /// One character: a digit, a letter or an empty mark.
    Symbol(char),
    /// A whole number of several digits.
    Number(u32),
    /// Anything else.
    Other,
}

impl Mark {
    pub(crate) fn of(text: &str) -> Self {
        let mut chars = text.chars();
        match (chars.next(), chars.next()) {
            (None, _) => Self::Nothing,
            (Some(c), None) => Self::Symbol(narrow(c)),
            _ => Self::of_word(text),
        }
    }

    fn of_word(word: &str) -> Self {
        const NOTHING: [&str; 9] =
            ["null", "none", "nil", "nan", "na", "<na>", "undefined", "np.nan", "-1"];
        if let Some(mark) = Self::of_scientific(word) {
            return mark;
        }
        // numpy and spreadsheets write 8 as `8.` or `8.0`.
        let whole = match word.split_once('.') {
            Some((whole, zeros)) if zeros.bytes().all(|byte| byte == b'0') => whole,
            _ => word,
        };
        if NOTHING.iter().any(|nothing| whole.eq_ignore_ascii_case(nothing))
            || ["..", "--", "__"].contains(&word)
        {
            return Self::Nothing;
        }
        let number = whole.chars().try_fold(0_u32, |number, c| {
            number.checked_mul(10)?.checked_add(narrow(c).to_digit(10)?)
        });
        match number.filter(|_| (1..=9).contains(&whole.len())) {
            Some(digit @ 0..=9) if whole.len() <= 2 => Self::Symbol(char::from(b'0' + digit as u8)),
            Some(number @ 10..) if !whole.starts_with('0') => Self::Number(number),
            _ => Self::Other,
        }
    }

    /// `numpy.savetxt` writes 8 as `8.000e+00`, and 12 as `1.200e+01`.
    pub(crate) fn of_scientific(word: &str) -> Option<Self> {
        let (mantissa, exponent) = word.split_at_checked(word.len().checked_sub(4)?)?;
        let tens =
            ["e+00", "e+01"].iter().position(|known| exponent.eq_ignore_ascii_case(known))?;
        let (units, fraction) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
        let (moved, rest) = fraction.split_at_checked(tens)?;
        let is_whole = rest.bytes().all(|byte| byte == b'0');
        let value: i8 = [units, moved].concat().parse().ok().filter(|_| is_whole)?;
        Some(Self::of(&value.to_string()))
    }

    /// The number that the mark spells in decimal.
    pub(crate) fn number(self) -> Option<u32> {
        match self {
            Self::Symbol(c) => c.to_digit(10),
            Self::Number(number) => Some(number),
            Self::Nothing | Self::Other => None,
        }
    }

    /// Whether the mark is empty in every alphabet, which `0` and `x` are not.
    pub(crate) fn is_empty(self) -> bool {
        match self {
            Self::Nothing => true,
            Self::Symbol(c) => is_empty_mark(c),
            Self::Number(_) | Self::Other => false,
        }
    }
}

/// One cell, and where it stands on its page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Token {
    pub mark: Mark,
    pub span: Span,
}

impl Token {
    /// The cell at `span`, less any spaces and quotes around it.
    pub(crate) fn new(text: &str, span: Span) -> Self {
        let span = trim(text, span);
        Self { mark: Mark::of(&text[span.clone()]), span }
    }
}

/// Shrinks `span` past spaces and quotes. Padding alone shrinks to its middle.
pub(crate) fn trim(text: &str, span: Span) -> Span {
    let is_padding = |c: char| is_space(c) || is_quote(c);
    let whole = &text[span.clone()];
    let rest = whole.trim_start_matches(is_padding);
    if rest.is_empty() {
        let middle = span.start + whole.floor_char_boundary(whole.len() / 2);
        return middle..middle;
    }
    let start = span.end - rest.len();
    start..start + rest.trim_end_matches(is_padding).len()
}

/// Each character of `span` as a cell.
pub(crate) fn characters(text: &str, span: Span) -> impl Iterator<Item = Token> + Clone {
    let start = span.start;
    text[span].char_indices().map(move |(at, c)| Token {
        mark: Mark::Symbol(narrow(c)),
        span: start + at..start + at + c.len_utf8(),
    })
}

/// The pieces of `span` between separators, empty ones included.
pub(crate) fn pieces(
    text: &str,
    span: Span,
    is_separator: impl Fn(char) -> bool + Clone,
) -> impl Iterator<Item = Span> + Clone {
    let mut next = Some(span.start);
    std::iter::from_fn(move || {
        let start = next?;
        let found = text[start..span.end].char_indices().find(|&(_, c)| is_separator(c));
        next = found.map(|(at, c)| start + at + c.len_utf8());
        Some(start..found.map_or(span.end, |(at, _)| start + at))
    })
}

/// The pieces of `span` between separators that are not empty.
pub(crate) fn words(
    text: &str,
    span: Span,
    is_separator: impl Fn(char) -> bool + Clone,
) -> impl Iterator<Item = Span> + Clone {
    pieces(text, span, is_separator).filter(|piece| !piece.is_empty())
}

/// Turns a full-width character into its ASCII twin.
pub(crate) fn narrow(c: char) -> char {
    match c {
        '\u{FF01}'..='\u{FF5E}' => char::from((u32::from(c) - 0xFEE0) as u8),
        _ => c,
    }
}

pub(crate) fn is_empty_mark(c: char) -> bool {
    matches!(c, '.' | '_' | '-' | '*' | '?' | '+' | '·' | '•' | '∙' | '⋅' | '・' | '□' | '–' | '—')
}

pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}')
}

pub(crate) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '“' | '”' | '‘' | '’')
}

/// Whether `c` is an upright stroke that parts cells or boxes.
pub(crate) fn is_bar(c: char) -> bool {
    matches!(c, '|' | '!' | '¦' | '‖' | '｜' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏')
}
