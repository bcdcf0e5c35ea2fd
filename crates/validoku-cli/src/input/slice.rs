use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use validoku::{Grid, Stored, Variant};
use validoku_formats::{Block, Board, Kind, Malformed, Passage, Record, Run};

use crate::rulebook::Given;
use crate::text::escape;

/// One input of the run.
pub(crate) struct File {
    /// Its place among the inputs.
    pub number: usize,
    pub name: String,
    /// The name, safe to show on a terminal.
    pub shown: String,
    /// Standard input and inline boards have none.
    pub path: Option<PathBuf>,
    /// The text after its last block, if the reader keeps extents.
    pub rest: OnceLock<Passage>,
}

impl File {
    pub(super) fn new(number: usize, name: String, path: Option<PathBuf>) -> Arc<Self> {
        Arc::new(Self {
            number,
            shown: escape(&name).into_owned(),
            name,
            path,
            rest: OnceLock::new(),
        })
    }

    /// A note on this input, as a line for standard error.
    pub(crate) fn note(&self, note: &str) -> String {
        format!("validoku: {}: note: {note}\n", self.shown)
    }
}

/// Where a record is.
#[derive(Clone)]
pub(crate) struct Origin {
    pub file: Arc<File>,
    pub record: u64,
    pub line: u64,
    pub id: Option<String>,
}

/// Consecutive records of one input: a thread's share of a block. Indices count from its start.
pub(crate) struct Slice {
    pub file: Arc<File>,
    pub(super) block: Arc<Block>,
    pub(super) range: Range<usize>,
    /// The notes on the input that ended just before this slice, as lines for standard error.
    pub earlier_notes: String,
}

/// The values of one record, which cost nothing to look at.
#[derive(Clone, Copy)]
pub(crate) struct Entry<'a> {
    pub index: usize,
    pub cells: Result<&'a [u8], &'a Malformed>,
    /// The board of `cells`, unless it is packed.
    board: Option<&'a Board>,
    pub solution: Option<Result<&'a [u8], &'a Malformed>>,
    has_partial_solution: bool,
    /// The solution that its row stores beside an answer.
    pub reference: Option<&'a [u8]>,
    pub free_text: bool,
    pub notes: &'a [&'static str],
}

impl<'a> Entry<'a> {
    pub(crate) fn of(index: usize, record: &'a Record) -> Self {
        let cells = |board: &'a Result<Board, Malformed>| board.as_ref().map(|b| b.clues().cells());
        let solution = record.solution.as_ref().map(cells);
        let (free_text, notes) = (record.free_text, &record.notes);
        let board = record.board.as_ref().ok();
        Self {
            index,
            cells: cells(&record.board),
            board,
            solution,
            has_partial_solution: record.partial_solution,
            reference: record.reference.as_ref().map(Grid::cells),
            free_text,
            notes,
        }
    }

    /// The rules that the board came with.
    pub(crate) fn variant(&self) -> Option<&'a Variant> {
        self.board?.variant()
    }

    /// Whether it came with words that may state more rules than those.
    pub(crate) fn has_rules_text(&self) -> bool {
        self.board.is_some_and(|board| board.rules_text().is_some())
    }

    /// The board with its declared rules, if it could be read.
    pub(crate) fn given(&self) -> Option<Given<'a>> {
        Some(Given { cells: self.cells.ok()?, variant: self.variant() })
    }

    /// The stored solution, if only its filled cells are to be checked.
    pub(crate) fn partial_solution(&self) -> Option<Stored> {
        if !self.has_partial_solution {
            return None;
        }
        Grid::from_cells(self.solution?.ok()?).ok().map(Stored::Partial)
    }

    /// The record as an answer to `puzzle`, which a reply may end by repeating.
    pub(crate) fn answer_to(&self, puzzle: &Entry<'_>) -> Result<&'a [u8], &'a Malformed> {
        let earlier = || self.board?.before_repeat_of(puzzle.cells.ok()?);
        earlier().map_or(self.cells, |earlier| Ok(earlier?.clues().cells()))
    }
}

impl Slice {
    pub(crate) fn len(&self) -> usize {
        self.range.len()
    }

    /// The block's runs, cut to this slice.
    pub(crate) fn runs(&self) -> impl Iterator<Item = Run<'_>> {
        let Range { start, end } = self.range;
        let from_start = self.block.runs().skip_while(move |run| match run {
            Run::Single(index, _) => *index < start,
            Run::Packed(packed) => packed.records.end <= start,
        });
        from_start.map_while(move |run| match run {
            Run::Single(index, record) => (index < end).then(|| Run::Single(index - start, record)),
            Run::Packed(packed) if packed.records.start >= end => None,
            Run::Packed(mut packed) => {
                let (first, size) = (packed.records.start, packed.side * packed.side);
                let (from, to) = (first.max(start), packed.records.end.min(end));
                let cells = (from - first) * size..(to - first) * size;
                packed.records = from - start..to - start;
                packed.cells = &packed.cells[cells.clone()];
                packed.solutions = packed.solutions.map(|solutions| &solutions[cells]);
                Some(Run::Packed(packed))
            }
        })
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        self.runs().flat_map(|run| {
            let indices = match &run {
                Run::Single(index, _) => *index..index + 1,
                Run::Packed(packed) => packed.records.clone(),
            };
            indices.enumerate().map(move |(nth, index)| match &run {
                Run::Single(_, record) => Entry::of(index, record),
                Run::Packed(packed) => {
                    let size = packed.side * packed.side;
                    let solution = packed.solutions.map(|all| Ok(&all[nth * size..][..size]));
                    let cells = Ok(&packed.cells[nth * size..][..size]);
                    Entry {
                        index,
                        cells,
                        board: None,
                        solution,
                        has_partial_solution: false,
                        reference: None,
                        free_text: false,
                        notes: &[],
                    }
                }
            })
        })
    }

    /// The records that are not packed. Only these can be malformed or have notes.
    pub(crate) fn singles(&self) -> impl Iterator<Item = &Record> {
        self.runs().filter_map(|run| match run {
            Run::Single(_, record) => Some(record),
            Run::Packed(_) => None,
        })
    }

    /// The whole record, with the place of each cell. It is built on request.
    pub(crate) fn record(&self, index: usize) -> Record {
        self.block.record(self.range.start + index)
    }

    pub(crate) fn ordinal(&self, index: usize) -> u64 {
        self.block.ordinal(self.range.start + index)
    }

    pub(crate) fn line(&self, index: usize) -> u64 {
        self.block.line(self.range.start + index)
    }

    /// The bytes or rows of the input that these records take up.
    pub(crate) fn range_in_input(&self, records: Range<usize>) -> Option<Range<u64>> {
        let range = |index| self.block.range(self.range.start + index);
        Some(range(records.start)?.start..range(records.end - 1)?.end)
    }

    /// The text of the block, if this is its first slice.
    pub(crate) fn passage(&self) -> Option<&Passage> {
        if self.range.start == 0 { self.block.passage() } else { None }
    }

    /// Whether no later record shares a line with its last.
    pub(crate) fn is_settled(&self) -> bool {
        self.range.end == self.block.len() && self.block.passage().is_some_and(|own| own.is_settled)
    }

    pub(crate) fn id(&self, index: usize) -> Option<&str> {
        self.block.id(self.range.start + index)
    }

    pub(crate) fn origin(&self, index: usize) -> Origin {
        let id = self.id(index).map(String::from);
        Origin {
            file: Arc::clone(&self.file),
            record: self.ordinal(index),
            line: self.line(index),
            id,
        }
    }

    /// What is wrong with the input as a whole, if this slice holds the record that says so.
    pub(crate) fn trouble(&self) -> Option<&Malformed> {
        self.singles().find_map(trouble_in)
    }
}

/// The record's fault, if it lies with the whole input and not with a board in it.
pub(crate) fn trouble_in(record: &Record) -> Option<&Malformed> {
    record.board.as_ref().err().filter(|fault| match fault.kind() {
        Kind::Io => true,
        Kind::NoBoard => fault.place().is_none() && !record.free_text,
        _ => false,
    })
}
