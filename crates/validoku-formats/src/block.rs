use std::ops::Range;
use std::sync::Arc;

use crate::cell::characters;
use crate::excerpt::{Medium, Page, Position, Span};
use crate::extent::Passage;
use crate::find::{Find, Matrix, Standing};
use crate::options::Options;
use crate::records::{Record, given_id};
use crate::source::{Buffer, Window};
use crate::stencil::{Slots, Stencil};

/// Some consecutive records of an input. [`Reader::read`](crate::Reader::read) fills it.
///
/// A block stands alone, so one thread can judge it while another reads the next. Reusing it saves
/// allocation. Most lines with a board of 7x7 or more are kept packed, and become a [`Record`] only
/// on request.
#[derive(Debug, Default)]
pub struct Block {
    first_ordinal: u64,
    len: usize,
    /// Each part, after the index of its first record.
    parts: Vec<(usize, Part)>,
    /// These three only grow. `starts` has a place for every record, packed or not.
    cells: Vec<u8>,
    solutions: Vec<u8>,
    starts: Vec<[u32; 2]>,
    used_cells: usize,
    pub(crate) passage: Option<Passage>,
}

#[derive(Debug)]
enum Part {
    Lines(Lines),
    Single(Record),
}

/// Consecutive lines that the fast path decoded.
#[derive(Debug)]
struct Lines {
    records: Range<usize>,
    cells: Range<usize>,
    stencil: Arc<Stencil>,
    buffer: Buffer,
    bytes: Range<usize>,
    start: (Position, u64),
    medium: Medium,
}

/// A stretch of a [`Block`].
#[derive(Clone, Debug)]
pub enum Run<'a> {
    /// Boards that are ready for a batch call.
    Packed(Packed<'a>),
    /// Any other record, after its index in the block.
    Single(usize, &'a Record),
}

/// Well-formed boards of one side, in the symbols `1` to `9` and `A` to `P`, with no notes.
///
/// Each takes up one line, in the [`Layout`](crate::Layout) of the record before them, so they are
/// given no [`Record::extent`]. [`Block::range`] says where they are.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Packed<'a> {
    /// The indices of the records in the block.
    pub records: Range<usize>,
    /// The side of every board.
    pub side: usize,
    /// The boards, one after another. Each cell is 0 for empty, or in range.
    pub cells: &'a [u8],
    /// The stored solutions or answers, laid out like `cells`.
    pub solutions: Option<&'a [u8]>,
}

impl Block {
    /// An empty block.
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of records.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no records.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// All the records, in order.
    pub fn runs(&self) -> impl Iterator<Item = Run<'_>> {
        self.parts.iter().map(|(first, part)| match part {
            Part::Single(record) => Run::Single(*first, record),
            Part::Lines(Lines { records, cells, stencil, .. }) => Run::Packed(Packed {
                records: records.clone(),
                side: stencil.side,
                cells: &self.cells[cells.clone()],
                solutions: stencil.has_solution().then(|| &self.solutions[cells.clone()]),
            }),
        })
    }

    /// The [`Record::ordinal`] of the record at `index`.
    pub fn ordinal(&self, index: usize) -> u64 {
        self.first_ordinal + index as u64
    }

    /// The [`Record::line`] of the record at `index`.
    ///
    /// # Panics
    ///
    /// If there is no such record.
    pub fn line(&self, index: usize) -> u64 {
        match self.find(index) {
            (Part::Single(record), _) => record.line,
            (Part::Lines(lines), nth) => lines.start.0.line + nth as u64,
        }
    }

    /// The [`Extent::range`](crate::Extent::range) of the record at `index`, be it packed or not.
    ///
    /// # Panics
    ///
    /// If there is no such record.
    pub fn range(&self, index: usize) -> Option<Range<u64>> {
        match self.find(index) {
            (Part::Single(record), _) => record.extent.as_ref().map(|extent| extent.range.clone()),
            (Part::Lines(Lines { medium: Medium::Rows, .. }), _) => {
                Some(self.line(index)..self.line(index) + 1)
            }
            (Part::Lines(lines), nth) => {
                let bytes = self.line_bytes(lines, nth);
                Some(lines.start.1 + bytes.start as u64..lines.start.1 + bytes.end as u64)
            }
        }
    }

    /// With [`Options::extents`], the text that the reader passed while it filled the block.
    pub fn passage(&self) -> Option<&Passage> {
        self.passage.as_ref()
    }

    /// The [`Record::id`] of the record at `index`.
    ///
    /// # Panics
    ///
    /// If there is no such record.
    pub fn id(&self, index: usize) -> Option<&str> {
        match self.find(index) {
            (Part::Single(record), _) => record.id.as_deref(),
            (Part::Lines(lines), nth) => {
                let (place, bytes) = (lines.stencil.id?, &lines.buffer[lines.bytes.clone()]);
                let from = line_start(bytes, self.starts[lines.records.start + nth][0] as usize);
                place.read(&bytes[from..]).and_then(given_id)
            }
        }
    }

    /// Builds the record at `index`.
    ///
    /// # Panics
    ///
    /// If there is no such record.
    pub fn record(&self, index: usize) -> Record {
        match self.find(index) {
            (Part::Single(record), _) => record.clone(),
            (Part::Lines(lines), nth) => {
                let id = self.id(index).map(String::from);
                Record { ordinal: self.ordinal(index), id, ..self.unpack(lines, nth) }
            }
        }
    }

    /// The only record, which the block is then without.
    pub(crate) fn take_record(&mut self) -> Record {
        match self.parts.pop_if(|(_, part)| matches!(part, Part::Single(_))) {
            Some((_, Part::Single(record))) => record,
            _ => self.record(0),
        }
    }

    fn find(&self, index: usize) -> (&Part, usize) {
        assert!(index < self.len, "the block has no record {index}");
        let (first, part) =
            &self.parts[self.parts.partition_point(|(first, _)| *first <= index) - 1];
        (part, index - first)
    }

    /// Where a line stands in the bytes of `lines`, with its end.
    fn line_bytes(&self, lines: &Lines, nth: usize) -> Range<usize> {
        let bytes = &lines.buffer[lines.bytes.clone()];
        let [board, last] = self.starts[lines.records.start + nth].map(|start| start as usize);
        line_start(bytes, board)
            ..memchr::memchr(b'\n', &bytes[last..]).map_or(bytes.len(), |end| last + end + 1)
    }

    fn unpack(&self, lines: &Lines, nth: usize) -> Record {
        let line = self.line_bytes(lines, nth);
        let mut page = Page::default();
        page.medium = lines.medium.clone();
        page.restart((Position::of_row(lines.start.0.line + nth as u64), 0));
        let span = page.push(&lines.buffer[lines.bytes.clone()][line.clone()]);
        let [board, solution] =
            self.starts[lines.records.start + nth].map(|start| start as usize - line.start);
        let size = lines.stencil.side.pow(2);
        let read = |start: usize| Ok(Matrix::new(characters(&page.text, start..start + size)));
        let mut find = Find::new(span, read(board), Standing::Row);
        (find.solution, find.free_text) =
            (lines.stencil.has_solution().then(|| read(solution)), lines.stencil.free_text);
        Record::new(find, &page, &Options::default())
    }

    /// Empties the block, and returns a buffer that it held.
    pub(crate) fn restart(&mut self, first_ordinal: u64) -> Option<Buffer> {
        (self.first_ordinal, self.len, self.used_cells) = (first_ordinal, 0, 0);
        self.passage = None;
        self.parts.drain(..).find_map(|(_, part)| match part {
            Part::Lines(lines) => Some(lines.buffer),
            Part::Single(_) => None,
        })
    }

    pub(crate) fn push(&mut self, mut record: Record) {
        record.ordinal = self.ordinal(self.len);
        self.parts.push((self.len, Part::Single(record)));
        self.len += 1;
    }

    /// Takes the lines that fit `stencil` from `window`, up to `limit` records in all. Says if any did.
    pub(crate) fn pack(
        &mut self,
        stencil: &Arc<Stencil>,
        window: &mut Window<'_>,
        limit: usize,
    ) -> bool {
        let (records, cells, length) = self.decode(stencil, window.bytes(), limit - self.len);
        if records.is_empty() {
            return false;
        }
        let (stencil, start, medium) = (Arc::clone(stencil), window.place(), Medium::Text);
        let (buffer, bytes) = window.share_lines(records.len(), length);
        let lines = Lines { records, cells, stencil, buffer, bytes, start, medium };
        self.parts.push((lines.records.start, Part::Lines(lines)));
        true
    }

    /// Takes the row of Parquet that `line` shows, if it fits `stencil`.
    #[cfg(feature = "parquet")]
    pub(crate) fn pack_row(&mut self, stencil: &Arc<Stencil>, line: &[u8], row: u64) -> bool {
        let (records, cells, length) = self.decode(stencil, line, 1);
        if length < line.len() {
            (self.len, self.used_cells) = (records.start, cells.start);
            return false;
        }
        // A stencil changes only after a record of its own, so these are rows of the same.
        if let Some((_, Part::Lines(above))) = self.parts.last_mut() {
            let starts = &mut self.starts[records.start];
            *starts = starts.map(|start| start + above.bytes.end as u32);
            Buffer::make_mut(&mut above.buffer).extend_from_slice(line);
            (above.records.end, above.cells.end) = (records.end, cells.end);
            above.bytes.end += length;
        } else {
            let (stencil, buffer) = (Arc::clone(stencil), Buffer::new(line.into()));
            let (bytes, start, medium) = (0..length, (Position::of_row(row), 0), Medium::Rows);
            let lines = Lines { records, cells, stencil, buffer, bytes, start, medium };
            self.parts.push((lines.records.start, Part::Lines(lines)));
        }
        true
    }

    /// Adds the cells of up to `most` lines. Returns their records, their cells and their length.
    fn decode(&mut self, stencil: &Stencil, lines: &[u8], most: usize) -> (Span, Span, usize) {
        let (size, first, used) = (stencil.side.pow(2), self.len, self.used_cells);
        let most = most.min(lines.len() / size);
        self.starts.resize(self.starts.len().max(first + most), [0; 2]);
        self.cells.resize(self.cells.len().max(used + most * size), 0);
        self.solutions.resize(self.cells.len(), 0);
        let (cells, solutions) = (&mut self.cells[used..], &mut self.solutions[used..]);
        let starts = &mut self.starts[first..first + most];
        let (count, length) = stencil.decode(lines, Slots { cells, solutions, starts });
        (self.len, self.used_cells) = (first + count, used + count * size);
        (first..self.len, used..self.used_cells, length)
    }
}

fn line_start(bytes: &[u8], inside: usize) -> usize {
    memchr::memrchr2(b'\n', b'\r', &bytes[..inside]).map_or(0, |end| end + 1)
}
