use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::block::Block;
use crate::context::Context;
use crate::input::{Input, Origin, Stop};
use crate::malformed::{Kind, Malformed};
use crate::options::Options;
use crate::record::{Board, Record};
use crate::scanner::Scanner;

/// These bound a block where the input is all in memory, as a workbook is.
const MOST_RECORDS: usize = 4096;
const MOST_UNPACKED: usize = 512;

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
    options: Options,
    /// The file or stream, until the first read looks at it.
    origin: Option<Origin<'a>>,
    /// The texts that are left: one, or a workbook's sheets, with the current one last.
    inputs: Vec<Input<'a>>,
    scanner: Scanner,
    records: u64,
    /// The iterator's own block.
    block: Block,
}

impl<'a> Reader<'a> {
    /// Reads the file at `path`.
    pub fn open(path: impl AsRef<Path>, options: &Options) -> Self {
        Self::of(Origin::File(File::open(path)), options)
    }

    /// Reads a stream, such as standard input. It needs no buffer of its own.
    pub fn new(stream: impl Read + Send + 'a, options: &Options) -> Self {
        Self::of(Origin::Stream(Box::new(stream)), options)
    }

    fn of(origin: Origin<'a>, options: &Options) -> Self {
        let scanner = Scanner::new(Context::new(options));
        Self {
            options: options.clone(),
            origin: Some(origin),
            inputs: Vec::new(),
            scanner,
            records: 0,
            block: Block::new(),
        }
    }

    /// Refills `block` with the next records: at least one, at most `limit`, and no more than come
    /// from about 256 KiB of input. Returns false, and leaves the block empty, at the end.
    ///
    /// It never waits for input while it has a record to give.
    pub fn read(&mut self, block: &mut Block, limit: usize) -> bool {
        let spare = block.restart(self.records + 1);
        match self.origin.take().map(|origin| origin.open(self.options.format)) {
            Some(Ok(inputs)) => self.inputs = inputs.into_iter().rev().collect(),
            Some(Err(fault)) => block.push(fault.into()),
            None => self
                .inputs
                .last_mut()
                .into_iter()
                .zip(spare)
                .for_each(|(input, spare)| input.recycle(spare)),
        }
        self.fill(block, limit.clamp(1, MOST_RECORDS));
        if self.records == 0 && block.is_empty() {
            block.push(no_board().into());
        }
        self.records += block.len() as u64;
        !block.is_empty()
    }

    fn fill(&mut self, block: &mut Block, limit: usize) {
        let mut unpacked = 0;
        while block.len() < limit && unpacked < MOST_UNPACKED {
            if let Some(record) = self.scanner.found.pop_front() {
                block.push(record);
                unpacked += 1;
                continue;
            }
            let Some(input) = self.inputs.last_mut() else { return };
            input.may_wait = block.is_empty();
            if let Some(layout) = &self.scanner.layout
                && input.line().is_ok()
                && block.pack(layout, input, limit)
            {
                continue;
            }
            match self.scanner.step(input) {
                Ok(()) => {}
                Err(Stop::Pause) => return,
                Err(_) => {
                    let found = std::mem::take(&mut self.scanner.found);
                    self.scanner = Scanner::new(Context::new(&self.options));
                    self.scanner.found = found;
                    self.inputs.pop();
                }
            }
        }
    }
}

fn no_board() -> Malformed {
    Malformed::new(Kind::NoBoard, "no board found")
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

/// The records of a text, without the streams and blocks of a [`Reader`], which a program that
/// reads only strings then need not link.
fn records_of(text: &str, options: &Options) -> impl Iterator<Item = Record> {
    let mut input = Input::of_text(text.trim_start_matches('\u{FEFF}'));
    let mut scanner = Scanner::new(Context::new(options));
    let mut goes_on = true;
    (1..).map_while(move |ordinal| {
        while goes_on && scanner.found.is_empty() {
            goes_on = scanner.step(&mut input).is_ok();
        }
        let next = scanner.found.pop_front();
        let record = next.or_else(|| (ordinal == 1).then(|| no_board().into()))?;
        Some(Record { ordinal, ..record })
    })
}

/// Every record of a text. One with no board gives a single record of [`Kind::NoBoard`].
pub fn read_all(text: &str, options: &Options) -> Vec<Record> {
    records_of(text, options).collect()
}

/// The one board of a text. A stored solution beside it is ignored.
///
/// # Errors
///
/// If the text holds no board, several, or anything malformed.
pub fn read_one(text: &str, options: &Options) -> Result<Board, Malformed> {
    let mut boards = records_of(text, options).map(|record| record.board);
    let first = boards.next().unwrap_or_else(|| Err(no_board()))?;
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
