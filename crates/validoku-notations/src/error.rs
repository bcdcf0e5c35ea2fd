use crate::LIMIT;

/// What sort of trouble a text is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// It is damaged, or does not follow its notation.
    Syntax,
    /// It is well formed, but a cell, a number or a region is impossible.
    Value,
    /// It may be sound, but has rules that cannot be read.
    Unsupported,
    /// It is too large.
    Limit,
}

/// Why a text was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Error {
    /// The sort of trouble.
    pub kind: ErrorKind,
    /// The trouble, in words.
    pub message: String,
    /// Where it starts, if that is known: a byte of the text, on a character boundary.
    pub offset: Option<usize>,
}

impl Error {
    fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), offset: None }
    }

    pub(crate) fn syntax(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Syntax, message)
    }

    pub(crate) fn value(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Value, message)
    }

    pub(crate) fn unsupported(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Unsupported, message)
    }

    pub(crate) fn limit(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, message)
    }

    pub(crate) fn too_large(what: &str) -> Self {
        Self::limit(format!("{what} is larger than {} MiB", LIMIT >> 20))
    }

    /// For a fault in the JSON `text`.
    pub(crate) fn of_json(error: &serde_json::Error, text: &str) -> Self {
        let (line, column) = (error.line(), error.column());
        let told = error.to_string();
        let message =
            told.strip_suffix(&format!(" at line {line} column {column}")).unwrap_or(&told);
        let line_start: usize =
            text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
        let error = if error.is_data() {
            Self::value(message)
        } else {
            Self::syntax(format!("the JSON is damaged: {message}"))
        };
        error.at(text.floor_char_boundary(line_start + column.saturating_sub(1)))
    }

    pub(crate) fn at(self, offset: usize) -> Self {
        Self { offset: Some(offset), ..self }
    }

    /// For a text that stood `start` bytes into a longer one.
    pub(crate) fn shifted(self, start: usize) -> Self {
        Self { offset: self.offset.map(|offset| offset + start), ..self }
    }
}

impl From<validoku::Error> for Error {
    fn from(error: validoku::Error) -> Self {
        let kind = match error {
            validoku::Error::TooManyConstraints { .. } => ErrorKind::Limit,
            validoku::Error::Side(_) => ErrorKind::Unsupported,
            _ => ErrorKind::Value,
        };
        Self::new(kind, error.to_string())
    }
}

/// A piece of the input, made safe and short enough for a message.
pub(crate) fn quoted(text: &str) -> String {
    let shown = &text[..text.floor_char_boundary(40)];
    format!("\"{}{}\"", shown.escape_debug(), if shown.len() < text.len() { "..." } else { "" })
}
