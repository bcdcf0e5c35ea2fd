use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::block::Block;
use crate::dialect::{self, Desk, Dialect, Parse};
use crate::extent::Passage;
use crate::malformed::Malformed;
use crate::options::Options;
use crate::records::{Note, Record};
use crate::source::{self, Container, Stop, Window};

const MOST_RECORDS: usize = 4096;
/// Few enough that they are still in the cache when they are judged.
const MOST_UNPACKED: usize = 128;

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
    /// The first read calls it. A program that reads only strings then links no decoders.
    opener: Option<Opener<'a>>,
    extension: String,
    parser: Option<Box<dyn Parse>>,
    dialect: Option<Dialect>,
    /// An empty passage of the input, if it is a text.
    passage: Option<Passage>,
    desk: Desk<'a>,
    records: u64,
    /// The iterator's own block.
    block: Block,
}

type Opener<'a> = Box<dyn FnOnce(&Options) -> Result<Container<'a>, Malformed> + Send + 'a>;

impl<'a> Reader<'a> {
    /// Reads the file at `path`. Its extension may say that it is code, prose or CSV.
    pub fn open(path: impl AsRef<Path>, options: &Options) -> Self {
        let name = path.as_ref().file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let extension = name.trim_end_matches(".gz").rsplit_once('.').map_or("", |(_, last)| last);
        let file = File::open(&path).map_err(|error| Malformed::io(&error));
        let reader = Self::of(Box::new(|options| source::open_file(file?, options)), options);
        Self { extension: extension.into(), ..reader }
    }

    /// Reads a stream, such as standard input. It needs no buffer of its own.
    pub fn new(stream: impl Read + Send + 'a, options: &Options) -> Self {
        Self::of(Box::new(|options| source::open(Box::new(stream), None, 0, options)), options)
    }

    pub(crate) fn of_text(text: &'a str, options: &Options) -> Self {
        let text = text.trim_start_matches('\u{FEFF}');
        Self::of(Box::new(|_| Ok(Container::Text(Window::of_text(text), None))), options)
    }

    fn of(opener: Opener<'a>, options: &Options) -> Self {
        Self {
            opener: Some(opener),
            extension: String::new(),
            parser: None,
            dialect: None,
            passage: None,
            desk: Desk::new(options),
            records: 0,
            block: Block::new(),
        }
    }

    /// Refills `block` with the next records: at least one, at most `limit`, and no more than come
    /// from about 256 KiB of input. Returns false, and leaves the block empty, at the end.
    ///
    /// It never waits for input while it has a record to give.
    pub fn read(&mut self, block: &mut Block, limit: usize) -> bool {
        if let Some(opener) = self.opener.take() {
            self.begin(opener);
        }
        let desk = &mut self.desk;
        if let Some(spare) = block.restart(self.records + 1) {
            desk.window.recycle(spare);
        }
        let (limit, mut unpacked, mut is_settled) = (limit.clamp(1, MOST_RECORDS), 0, false);
        while block.len() < limit && unpacked < MOST_UNPACKED {
            if let Some(record) = desk.sequence.ready.pop_front() {
                block.push(record.holding(desk.view.options.content));
                unpacked += 1;
                continue;
            }
            let Some(parser) = &mut self.parser else { break };
            desk.window.must_not_wait = !block.is_empty();
            match desk.step(&mut **parser, block, limit) {
                Ok(()) => {}
                Err(Stop::Pause) => {
                    is_settled = !desk.sequence.is_waiting();
                    break;
                }
                Err(_) => self.parser = None,
            }
        }
        if let (Some(passed), Some(empty)) = (&mut desk.window.passed, &self.passage) {
            block.passage =
                Some(Passage { bytes: std::mem::take(passed), is_settled, ..empty.clone() });
        }
        self.records += block.len() as u64;
        !block.is_empty()
    }

    /// How the input is read. It is known from the first [`read`](Self::read) on, unless that fails.
    pub fn dialect(&self) -> Option<Dialect> {
        self.dialect
    }

    /// The dialect and the columns of each data set that has been read so far, in words: ``CSV, with
    /// the puzzle in `quizzes` and the solution in `solutions` ``.
    pub fn roles(&self) -> &[String] {
        &self.desk.sequence.roles
    }

    /// Remarks on what was passed over, such as boards in comments. They are complete at the end.
    pub fn notes(&self) -> Vec<String> {
        let in_words = |&Note { text, count, line }| match line {
            Some(line) => format!("{text}: {count}, the first on line {line}"),
            None => format!("{text}: {count}"),
        };
        self.counted_notes().iter().map(in_words).collect()
    }

    pub(crate) fn counted_notes(&self) -> &[Note] {
        &self.desk.sequence.notes
    }

    fn begin(&mut self, opener: Opener<'a>) {
        let desk = &mut self.desk;
        let (dialect, parser) = match opener(&desk.view.options) {
            Ok(Container::Text(window, passage)) => {
                (desk.window, self.passage) = (window, passage);
                desk.window.passed = desk.sequence.extents.is_some().then(Vec::new);
                dialect::of_text(desk, &self.extension)
            }
            #[cfg(feature = "parquet")]
            Ok(Container::Parquet(file)) => {
                (Dialect::Parquet, dialect::parquet::parser(file, desk))
            }
            #[cfg(feature = "xlsx")]
            Ok(Container::Workbook(sheets)) => {
                (Dialect::Xlsx, dialect::workbook::parser(sheets, desk))
            }
            Err(fault) => return desk.sequence.push(Record::of(Err(fault))),
        };
        desk.sequence.dialect = dialect.to_string();
        (self.dialect, self.parser) = (Some(dialect), Some(parser));
    }
}

impl Iterator for Reader<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        let mut block = std::mem::take(&mut self.block);
        let record = self.read(&mut block, 1).then(|| block.take_record());
        self.block = block;
        record
    }
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("records", &self.records).finish_non_exhaustive()
    }
}
