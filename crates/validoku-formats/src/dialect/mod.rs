//! The dialects. [`sniff`] chooses one for a text, once, and its parser then reads all of it.

mod csv;
mod desk;
mod head;
mod json;
mod json_lines;
mod lines;
#[cfg(feature = "parquet")]
pub(crate) mod parquet;
mod searched;
mod sniff;
mod table;
mod table_row;
mod whole;
#[cfg(feature = "xlsx")]
pub(crate) mod workbook;

use std::fmt;

pub(crate) use self::desk::Desk;
use crate::block::Block;
use crate::source::Stop;

/// How an input is read. It prints as a few words, such as `JSON Lines`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dialect {
    /// One board a line, between titles and comments.
    Lines,
    /// One row a line, between titles and comments.
    Grids,
    /// Rows of fields, which this character parts: a data set or a sheet.
    Table(char),
    /// One value of JSON a line.
    JsonLines,
    /// Values of JSON, of any number of lines.
    Json,
    /// XML.
    Xml,
    /// Source code, which is searched.
    Code,
    /// Any other text, which is searched.
    Prose,
    /// One answer in free text.
    Reply,
    /// One puzzle of Interactive Sudoku Solver, of any number of lines.
    Iss,
    /// Parquet.
    Parquet,
    /// An Excel workbook.
    Xlsx,
}

impl fmt::Display for Dialect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Lines => "one board a line",
            Self::Grids => "grids",
            Self::Table('\t') => "TSV",
            Self::Table('|') => "a table with bars",
            Self::Table(_) => "CSV",
            Self::JsonLines => "JSON Lines",
            Self::Json => "JSON",
            Self::Xml => "XML",
            Self::Code => "source code",
            Self::Prose => "prose",
            Self::Reply => "a reply",
            Self::Iss => "one ISS puzzle",
            Self::Parquet => "Parquet",
            Self::Xlsx => "xlsx",
        })
    }
}

/// The parser of one dialect. It puts the input on the desk, and starts the desk's walk or feeds
/// its stack.
pub(crate) trait Parse: Send {
    /// Reads a little further.
    fn step(&mut self, desk: &mut Desk<'_>) -> Result<(), Stop>;

    /// Takes what fits the desk's stencil into `block`, up to `limit` records. Says if anything did.
    fn pack(&mut self, desk: &mut Desk<'_>, block: &mut Block, limit: usize) -> Result<bool, Stop> {
        match (desk.window.line(0), &desk.stencil) {
            (Err(Stop::Pause), _) => Err(Stop::Pause),
            (_, stencil) => {
                Ok(stencil.as_ref().is_some_and(|own| block.pack(own, &mut desk.window, limit)))
            }
        }
    }
}

/// The dialect of the text in the desk's window, and its parser.
pub(crate) fn of_text(desk: &mut Desk<'_>, extension: &str) -> (Dialect, Box<dyn Parse>) {
    let dialect = sniff::dialect(&mut desk.window, extension, &desk.view.options);
    desk.stack.has_small_lines = dialect == Dialect::Lines;
    desk.sequence.scope = sniff::scope(dialect, extension);
    let parser: Box<dyn Parse> = match dialect {
        Dialect::Lines | Dialect::Grids => Box::<lines::Lines>::default(),
        Dialect::Table(separator) => Box::new(table::Table::new(csv::Csv(separator as u8))),
        Dialect::JsonLines => Box::<json_lines::JsonLines>::default(),
        Dialect::Json => Box::<json::Json>::default(),
        Dialect::Code | Dialect::Prose => Box::new(searched::Searched::Unread(dialect)),
        _ => Box::new(whole::Whole(Some(dialect))),
    };
    (dialect, parser)
}

/// The text of a line of data that is a comment.
fn comment(line: &str) -> Option<&str> {
    let line = line.trim_start();
    // Dashes may be empty cells.
    let is_sql = line.starts_with("-- ")
        && (line.contains("  ") || line.len() > 80 || line.contains(char::is_lowercase));
    let is_one =
        line.starts_with('#') || line.starts_with("//") || line.starts_with("% ") || is_sql;
    is_one.then(|| if is_sql { &line[2..] } else { line.trim_start_matches(['#', '/', '%']) })
}
