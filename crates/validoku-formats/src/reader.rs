use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::block::Block;
use crate::excerpt::Medium;
use crate::input::{Input, Stop};
use crate::malformed::{Kind, Malformed};
use crate::options::Options;
use crate::record::{Board, Record};
use crate::text::Scanner;

/// Streams the records of one input, in bounded memory.
///
/// Nothing fails outright: an input that cannot be opened or read, or holds no board, ends with a
/// record that says so. Every input thus has at least one record.
///
/// ```
/// use validoku_formats::{Block, Options, Reader, Run};
///
/// let text = format!("{}\n", ".".repeat(81)).repeat(1000);
/// let mut reader = Reader::new(text.as_bytes(), &Options::default());
/// let (mut block, mut boards) = (Block::new(), 0);
/// while reader.read(&mut block, 256) {
///     for run in block.runs() {
///         boards += match run {
///             Run::Packed(packed) => packed.cells.len() / 81,
///             Run::Single(_, record) => usize::from(record.board.is_ok()),
///         };
///     }
/// }
/// assert_eq!(boards, 1000);
/// ```
pub struct Reader<'a> {
    input: Input<'a>,
    scanner: Scanner,
    records: u64,
    finished: bool,
    /// The iterator's own block.
    block: Block,
}

impl<'a> Reader<'a> {
    /// Reads the file at `path`.
    pub fn open(path: impl AsRef<Path>, options: &Options) -> Self {
        match File::open(path) {
            Ok(file) => Self::new(file, options),
            Err(error) => {
                let mut reader = Self::of_text("", options);
                reader.input.failure = Some(Malformed::io(&error));
                reader
            }
        }
    }

    /// Reads a stream, such as standard input. It needs no buffer of its own.
    pub fn new(stream: impl Read + Send + 'a, options: &Options) -> Self {
        Self::of_input(Input::new(Box::new(stream), Medium::Text, true), options)
    }

    fn of_text(text: &str, options: &Options) -> Self {
        Self::of_input(Input::of_text(text), options)
    }

    fn of_input(input: Input<'a>, options: &Options) -> Self {
        Self {
            input,
            scanner: Scanner::new(options),
            records: 0,
            finished: false,
            block: Block::new(),
        }
    }

    /// Refills `block` with the next records: at least one, at most `limit`, and no more than come
    /// from about 256 KiB of input. Returns false, and leaves the block empty, at the end.
    ///
    /// It never waits for input while it has a record to give.
    pub fn read(&mut self, block: &mut Block, limit: usize) -> bool {
        let limit = limit.max(1);
        self.input.recycle(block.restart(self.records + 1));
        while block.len() < limit {
            if let Some(record) = self.scanner.found.pop_front() {
                block.push(record);
                continue;
            } else if self.finished {
                break;
            }
            self.input.may_wait = block.is_empty();
            if let Some(layout) = self.scanner.layout()
                && self.input.line().is_ok()
                && block.pack(layout, &mut self.input, limit)
            {
                continue;
            }
            match self.scanner.step(&mut self.input) {
                Ok(()) => {}
                Err(Stop::Pause) => break,
                Err(_) => self.finish(self.records == 0 && block.is_empty()),
            }
        }
        self.records += block.len() as u64;
        !block.is_empty()
    }

    fn finish(&mut self, nothing_yet: bool) {
        self.finished = true;
        let fault = self.input.failure.take().or_else(|| {
            (nothing_yet && self.scanner.found.is_empty())
                .then(|| Malformed::new(Kind::NoBoard, "no board found"))
        });
        self.scanner.found.extend(fault.map(Record::from));
    }
}

impl Iterator for Reader<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        let mut block = std::mem::take(&mut self.block);
        let record = self.read(&mut block, 1).then(|| block.record(0));
        self.block = block;
        record
    }
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("records", &self.records).finish_non_exhaustive()
    }
}

/// Every record of a text. One with no board gives a single record of [`Kind::NoBoard`].
pub fn read_all(text: &str, options: &Options) -> Vec<Record> {
    Reader::of_text(text, options).collect()
}

/// The one board of a text. A stored solution beside it is ignored.
///
/// # Errors
///
/// If the text holds no board, several, or anything malformed.
pub fn read_one(text: &str, options: &Options) -> Result<Board, Malformed> {
    let mut boards = Reader::of_text(text, options).map(|record| record.board);
    let first =
        boards.next().unwrap_or_else(|| Err(Malformed::new(Kind::NoBoard, "no board found")))?;
    match boards.next().transpose()? {
        None => Ok(first),
        Some(second) => {
            let line = second.excerpt().first_line();
            Err(Malformed::new(
                Kind::Ambiguous,
                format!("expected one board, but a second starts on line {line}"),
            ))
        }
    }
}
