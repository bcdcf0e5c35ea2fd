use std::{fmt, io};

use crate::excerpt::{Excerpt, Page, Place, Span};

/// The most bytes of a faulty stretch that an excerpt keeps.
const LONGEST_MARK: usize = 4096;

pub(crate) const NOT_UTF_8: &str = "a byte that is not UTF-8";

/// The kind of a [`Malformed`] record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Too many or too few cells or rows.
    Shape,
    /// A cell is neither a value of the board nor an empty mark.
    Value,
    /// The file's own syntax is broken.
    Syntax,
    /// Two readings fit.
    Ambiguous,
    /// The input states rules, or uses a notation, that are not supported.
    Unsupported,
    /// The input is past a limit on size or nesting.
    Limit,
    /// There is no board at all. For a whole input, this is its only record.
    NoBoard,
    /// The input could not be read to its end.
    Io,
}

impl Kind {
    /// The kind's name in reports, such as `shape` or `no-board`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Shape => "shape",
            Self::Value => "value",
            Self::Syntax => "syntax",
            Self::Ambiguous => "ambiguous",
            Self::Unsupported => "unsupported",
            Self::Limit => "limit",
            Self::NoBoard => "no-board",
            Self::Io => "io",
        }
    }
}

/// An option that would let a record be read. Each front end spells it in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Remedy {
    /// [`Options::puzzle_column`](crate::Options::puzzle_column)
    PuzzleColumn,
    /// [`Options::answer_column`](crate::Options::answer_column)
    AnswerColumn,
    /// [`Options::ignore_drawings`](crate::Options::ignore_drawings)
    IgnoreDrawings,
    /// [`Options::ignore_rules_text`](crate::Options::ignore_rules_text)
    IgnoreRulesText,
    /// [`Options::encoding`](crate::Options::encoding)
    Encoding,
    /// [`Options::format`](crate::Options::format)
    Format,
    /// [`Options::symbols`](crate::Options::symbols)
    Symbols,
    /// No option of the reader, but the regions of the rules that the board is judged under.
    Regions,
}

impl Remedy {
    /// Its name in [`Options`](crate::Options), or else `regions`.
    pub fn option(self) -> &'static str {
        match self {
            Self::PuzzleColumn => "puzzle_column",
            Self::AnswerColumn => "answer_column",
            Self::IgnoreDrawings => "ignore_drawings",
            Self::IgnoreRulesText => "ignore_rules_text",
            Self::Encoding => "encoding",
            Self::Format => "format",
            Self::Symbols => "symbols",
            Self::Regions => "regions",
        }
    }

    fn advice(self, option: &str) -> String {
        match self {
            Self::PuzzleColumn | Self::AnswerColumn => format!("choose one with {option}"),
            Self::IgnoreDrawings => format!("{option} judges its declared rules alone"),
            Self::IgnoreRulesText => format!("{option} judges it without them"),
            Self::Encoding => {
                format!("name the encoding with {option}, such as windows-1252 or utf-16le")
            }
            Self::Format => format!("name another format with {option}"),
            Self::Symbols => format!("list the values with {option}"),
            Self::Regions => format!("give it with {option}"),
        }
    }
}

/// Why a record, or a whole input, cannot be read as a board.
///
/// It prints as one line with the cause and the place. Control characters in it are escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Malformed(Box<Fault>);

/// Boxed, so that a result is no larger than a pointer or two.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Fault {
    kind: Kind,
    cause: String,
    remedy: Option<Remedy>,
    mark: Option<(Excerpt, Span)>,
}

impl Malformed {
    /// The kind of fault.
    pub fn kind(&self) -> Kind {
        self.0.kind
    }

    /// The message without the remedy and the place.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    /// The option that would let the record be read, if there is one.
    pub fn remedy(&self) -> Option<Remedy> {
        self.0.remedy
    }

    /// The cause with its remedy, whose option `spell` names for the caller's users.
    pub fn advised(&self, spell: impl FnOnce(Remedy) -> String) -> String {
        match self.0.remedy {
            Some(remedy) => format!("{}; {}", self.0.cause, remedy.advice(&spell(remedy))),
            None => self.0.cause.clone(),
        }
    }

    /// Where the fault is, unless it lies with the input as a whole.
    pub fn place(&self) -> Option<Place> {
        self.excerpt().map(|(excerpt, span)| excerpt.place(span.start))
    }

    /// The input around the fault, and the fault's bytes in it, which may be none.
    pub fn excerpt(&self) -> Option<(&Excerpt, std::ops::Range<usize>)> {
        self.0.mark.as_ref().map(|(excerpt, span)| (excerpt, span.clone()))
    }

    pub(crate) fn new(kind: Kind, cause: impl Into<String>) -> Self {
        Self(Box::new(Fault { kind, cause: cause.into(), remedy: None, mark: None }))
    }

    pub(crate) fn io(error: &io::Error) -> Self {
        Self::new(Kind::Io, format!("cannot read: {error}"))
    }

    pub(crate) fn with(mut self, remedy: Remedy) -> Self {
        self.0.remedy = Some(remedy);
        self
    }

    pub(crate) fn in_excerpt(mut self, excerpt: Excerpt, span: Span) -> Self {
        self.0.mark = Some((excerpt, span));
        self
    }
}

/// A fault in some text, before the place of that text in the input is known.
#[derive(Clone, Debug)]
pub(crate) struct Flaw {
    pub kind: Kind,
    pub cause: String,
    pub span: Span,
    pub remedy: Option<Remedy>,
}

impl Flaw {
    pub(crate) fn new(kind: Kind, cause: impl Into<String>, span: Span) -> Self {
        Self { kind, cause: cause.into(), span, remedy: None }
    }

    pub(crate) fn with(self, remedy: Remedy) -> Self {
        Self { remedy: Some(remedy), ..self }
    }

    /// The fault, given that the text is that of `page`.
    pub(crate) fn on(self, page: &Page) -> Malformed {
        let start = page.text.floor_char_boundary(self.span.start);
        let end = page.text.floor_char_boundary(self.span.end.clamp(start, start + LONGEST_MARK));
        let (excerpt, offset) = page.excerpt(&(start..end));
        let has_strays = self.kind == Kind::Shape && page.text[start..end].contains('\x1A');
        let (cause, remedy) = if has_strays {
            (format!("{}; it has {NOT_UTF_8}", self.cause), Some(Remedy::Encoding))
        } else {
            (self.cause, self.remedy)
        };
        let mark = Some((excerpt, start - offset..end - offset));
        Malformed(Box::new(Fault { kind: self.kind, cause, remedy, mark }))
    }
}

impl fmt::Display for Malformed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.advised(|remedy| match remedy {
            Remedy::Regions => "Boxes::parse_regions".into(),
            _ => format!("Options::{}", remedy.option()),
        }))?;
        self.place().map_or(Ok(()), |place| write!(f, " ({place})"))
    }
}

impl std::error::Error for Malformed {}

/// A piece of the input as it stands in a message: short, and harmless to a terminal.
pub(crate) fn quote(text: &str) -> String {
    const LONGEST: usize = 32;
    let mut quoted = String::from('`');
    for c in text.chars().take(LONGEST) {
        if c.is_control()
            || matches!(c, '\u{200B}'..='\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2060}'..='\u{2069}')
        {
            quoted.extend(c.escape_default());
        } else {
            quoted.push(c);
        }
    }
    quoted + if text.chars().nth(LONGEST).is_some() { "...`" } else { "`" }
}

/// "1 cell", or "2 cells".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
