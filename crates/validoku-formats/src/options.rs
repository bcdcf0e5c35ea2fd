use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

/// How to read. The default lets the content decide everything.
///
/// ```
/// let mut options = validoku_formats::Options::default();
/// options.symbols = Some("0123456789ABCDEF".parse()?);
/// # Ok::<(), validoku_formats::OptionError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The parser, where the name and the content of the input should not choose it.
    pub format: Format,
    /// The encoding of a text that has no byte-order mark, if it is not UTF-8.
    pub encoding: Option<Encoding>,
    /// The values in order, where the content should not decide them.
    pub symbols: Option<Symbols>,
    /// The column or key that holds the puzzle: a name in any case, a number from 1, or a path such
    /// as `metadata.grid`.
    pub puzzle_column: Option<String>,
    /// The column or key that holds the solution or answer, named in the same ways. With a path such
    /// as `completions[].text`, each item of the list is a record.
    pub answer_column: Option<String>,
    /// What the records are expected to hold.
    pub content: Content,
    /// With [`Content::Answers`], that there is only one puzzle. A text with prose in it is then
    /// one free-text answer, also if it has no `<answer>` tag.
    pub one_answer: bool,
    /// To read the declared rules of a puzzle whose drawings may carry others.
    /// The rules text of a link is then ignored too.
    pub ignore_drawings: bool,
    /// To ignore rules that a link, a row or a heading states in words. Otherwise a classic board
    /// under them is refused, and a link or a variant has them in
    /// [`Board::rules_text`](crate::Board::rules_text).
    pub ignore_rules_text: bool,
    /// To [pin](validoku_notations::pin_to_solution) a link or a row whose rules are not read to its
    /// stored solution, if it has a sound one. That serves to judge answers and moves, and nothing else.
    pub trust_solution: bool,
    /// To read pencil marks as empty cells. Otherwise they limit their cells, as rules of the board.
    pub ignore_marks: bool,
    /// Whether to read the column that identifies each row, into [`Record::id`](crate::Record::id).
    pub ids: bool,
    /// Whether to read a stored solution beside each answer, into [`Record::reference`](crate::Record::reference).
    pub references: bool,
    /// Whether to keep what it takes to copy records as they were written: the
    /// [`Record::extent`](crate::Record::extent) of each, and the
    /// [`Block::passage`](crate::Block::passage) of each block of a text, even the empty last one.
    pub extents: bool,
}

impl Options {
    pub(crate) fn names_a_column(&self) -> bool {
        self.puzzle_column.is_some() || self.answer_column.is_some()
    }
}

/// What the records of an input hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Content {
    /// A board, and perhaps its stored solution.
    #[default]
    Puzzles,
    /// A puzzle, and in [`Record::solution`](crate::Record::solution) an answer to judge, which may
    /// have gaps or be free text.
    PuzzlesWithAnswers,
    /// An answer, in [`Record::board`](crate::Record::board). Where a record holds both a puzzle
    /// and an answer, the answer is taken. A row with no answer still gives a record.
    Answers,
}

/// A family of input formats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Whatever the content shows.
    #[default]
    Auto,
    /// One board a line.
    Line,
    /// One row a line: text grids, Markdown tables and sheets.
    Grid,
    /// CSV or TSV: a data set, or a sheet with one cell a field.
    Csv,
    /// JSON and JSON Lines, or else array literals as in [`Code`](Self::Code).
    Json,
    /// XML, such as OpenSudoku's, and HTML.
    Xml,
    /// A Parquet data set. Needs the `parquet` feature.
    Parquet,
    /// An Excel workbook. Needs the `xlsx` feature.
    Xlsx,
    /// Source code in any language: its literals, strings and comments are searched.
    Code,
    /// Any other text, which is searched for whole boards.
    Prose,
}

impl Format {
    /// The names that [`FromStr`] takes, besides extensions such as `tsv` and `jsonl`.
    pub const NAMES: &[&str] =
        &["auto", "line", "grid", "csv", "json", "xml", "parquet", "xlsx", "code", "prose"];
}

impl FromStr for Format {
    type Err = OptionError;

    fn from_str(name: &str) -> Result<Self, OptionError> {
        Ok(match name.to_ascii_lowercase().as_str() {
            "auto" => Self::Auto,
            "line" | "sdm" => Self::Line,
            "grid" | "markdown" | "md" | "sdk" | "ss" => Self::Grid,
            "csv" | "tsv" => Self::Csv,
            "json" | "jsonl" | "ipuz" => Self::Json,
            "xml" | "opensudoku" => Self::Xml,
            "parquet" => Self::Parquet,
            "xlsx" => Self::Xlsx,
            "code" => Self::Code,
            "prose" | "html" => Self::Prose,
            _ => return Err(OptionError::choice(name, Self::NAMES)),
        })
    }
}

/// An encoding of text, by any of its labels in the WHATWG Encoding Standard: `latin1`, `utf-16le`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = OptionError;

    fn from_str(label: &str) -> Result<Self, OptionError> {
        match encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()) {
            Some(encoding) => Ok(Self(encoding)),
            None => Err(OptionError(format!(
                "`{label}` is no encoding; some are utf-8, utf-16le, windows-1252 and shift_jis"
            ))),
        }
    }
}

impl Encoding {
    /// Turns a part of a [`Passage`](crate::Passage) back into the bytes that the input had.
    pub fn encode(self, decoded: &[u8]) -> Cow<'_, [u8]> {
        if self.0 == encoding_rs::UTF_8 {
            return decoded.into();
        }
        let text = String::from_utf8_lossy(decoded);
        // The library only decodes UTF-16.
        Cow::Owned(if self.0 == encoding_rs::UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.0 == encoding_rs::UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            self.0.encode(&text).0.into_owned()
        })
    }
}

/// The 4 to 25 characters that stand for a board's values, in order.
///
/// Letters match in either case, unless both cases are listed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbols(pub(crate) Vec<char>);

impl Symbols {
    pub(crate) fn contains(&self, c: char) -> bool {
        self.0.iter().any(|symbol| symbol.eq_ignore_ascii_case(&c))
    }
}

impl FromStr for Symbols {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        let symbols: Vec<char> = text.chars().filter(|&c| c != ',' && !c.is_whitespace()).collect();
        if !(4..=25).contains(&symbols.len()) {
            return Err(OptionError(format!("a board has 4 to 25 symbols, not {}", symbols.len())));
        }
        match (1..symbols.len()).find(|&index| symbols[..index].contains(&symbols[index])) {
            Some(index) => Err(OptionError(format!("`{}` is listed twice", symbols[index]))),
            None => Ok(Self(symbols)),
        }
    }
}

/// Why a text is not a [`Format`], an [`Encoding`], an [`Output`](crate::Output) or a list of [`Symbols`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OptionError(String);

impl OptionError {
    pub(crate) fn choice(found: &str, names: &[&str]) -> Self {
        Self(format!("`{found}` is not one of: {}", names.join(", ")))
    }
}

impl fmt::Display for OptionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for OptionError {}
