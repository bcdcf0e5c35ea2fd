//! Reads the inputs in order, and cuts them into slices for the threads.

mod account;
mod folder;
mod hidden;
mod pairs;
mod slice;
mod walk;

use std::sync::Arc;

pub(crate) use account::{Account, Reading};
pub(crate) use folder::Skipped;
pub(crate) use pairs::{Pair, Pairs};
pub(crate) use slice::{Entry, File, Origin, Slice, trouble_in};
use validoku_formats::{Block, Content, Kind, Options, Reader, Run};
use walk::Walk;
pub(crate) use walk::{Named, files_at};

use crate::args::{Boards, Folders, Settings};

use crate::pipeline::Source;

/// The lanes of the 9x9 solver idle at the end of each batch, so it is not given fewer boards.
const FEWEST_FOR_LANES: usize = 128;
const MOST_ONE_BY_ONE: usize = 256;
/// A search on a board with a longer side can take seconds.
const LONGEST_QUICK_SIDE: usize = 9;

/// How much work a command does on each board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effort {
    /// About as much as reading it.
    Scan,
    /// A search, which runs in SIMD lanes for 9x9 boards.
    Lanes,
    /// A search of its own.
    OneByOne,
}

/// How the records are shared out.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    pub effort: Effort,
    pub threads: usize,
    /// The most records in a block.
    pub limit: usize,
}

impl Plan {
    /// The length of the slices of a block of `length`, when `before` records have been read.
    /// Short slices keep all threads busy to the end; long ones cost less.
    fn share(&self, length: usize, before: usize) -> usize {
        match self.effort {
            Effort::Scan => length,
            Effort::Lanes => {
                // On a long input, an uneven end no longer matters.
                let fewest = FEWEST_FOR_LANES.max(before / (8 * self.threads));
                length.div_ceil((length / fewest).clamp(1, self.threads))
            }
            Effort::OneByOne => (length / (8 * self.threads)).clamp(1, MOST_ONE_BY_ONE),
        }
    }

    /// How many records of `rest` may go to one thread: up to the first that could be slow.
    fn quick_length(&self, rest: &Slice) -> usize {
        let is_slow = |side| side > LONGEST_QUICK_SIDE && self.effort != Effort::Scan;
        let slow = |run| match run {
            Run::Packed(packed) => is_slow(packed.side).then_some(packed.records.start),
            Run::Single(index, record) => {
                let board = record.board.as_ref().ok()?;
                // Under constraints, even the rule check is a search.
                (is_slow(board.clues().side()) || board.variant().is_some()).then_some(index)
            }
        };
        rest.runs().find_map(slow).map_or(rest.len(), |index| index + 1)
    }
}

/// The records of all the inputs.
pub(crate) struct Inputs {
    plan: Plan,
    walk: Walk,
    current: Option<(Arc<File>, Reader<'static>)>,
    files: usize,
    records: usize,
    /// What is left of the last block.
    rest: Option<Slice>,
    /// The block after it, if that was read early.
    ahead: Option<Slice>,
    share: usize,
    spare: Vec<Arc<Block>>,
    account: Account,
}

impl Inputs {
    pub(crate) fn new(named: Vec<Named>, options: Options, folders: &Folders, plan: Plan) -> Self {
        Self {
            plan,
            walk: Walk::new(named, options, folders.clone()),
            current: None,
            files: 0,
            records: 0,
            rest: None,
            ahead: None,
            share: 0,
            spare: Vec::new(),
            account: Account::default(),
        }
    }

    pub(crate) fn of(boards: &Boards, settings: &Settings, plan: Plan) -> Self {
        Self::new(Named::all(boards), settings.reading(Content::Puzzles), &settings.folders, plan)
    }

    pub(crate) fn into_account(mut self) -> Account {
        self.close();
        Account { skipped: self.walk.skipped(), ..self.account }
    }

    /// Looks ahead, before any record is taken. On a pipe it waits for a second record or the end.
    pub(crate) fn holds_one_record(&mut self) -> bool {
        self.ready();
        if self.rest.as_ref().is_none_or(|rest| rest.len() != 1) {
            return false;
        }
        self.ahead = self.read_block();
        self.ahead.is_none()
    }

    /// How many records can be taken without reading. It reads first if there are none, so 0 is
    /// the end.
    fn ready(&mut self) -> usize {
        if self.rest.is_none() {
            self.rest = self.ahead.take().or_else(|| self.read_block());
        }
        self.rest.as_ref().map_or(0, |rest| self.plan.quick_length(rest).min(self.share))
    }

    /// Takes `length` of the records that are [`ready`](Self::ready).
    fn take(&mut self, length: usize) -> Option<Slice> {
        let rest = self.rest.as_mut()?;
        if length == rest.len() {
            return self.rest.take();
        }
        let range = rest.range.start..rest.range.start + length;
        rest.range.start = range.end;
        let (file, block) = (Arc::clone(&rest.file), Arc::clone(&rest.block));
        Some(Slice { file, block, range, earlier_notes: std::mem::take(&mut rest.earlier_notes) })
    }

    fn recycle(&mut self, done: Slice) {
        if Arc::strong_count(&done.block) == 1 {
            self.spare.push(done.block);
        }
    }

    fn read_block(&mut self) -> Option<Slice> {
        let mut shared = self.spare.pop().unwrap_or_default();
        let block = Arc::get_mut(&mut shared).expect("no slice holds a spare block");
        let file = self.fill(block)?;
        self.share = self.plan.share(block.len(), self.records);
        self.records = self.records.saturating_add(block.len());
        let earlier_notes = std::mem::take(&mut self.account.notes);
        Some(Slice { file, range: 0..block.len(), block: shared, earlier_notes })
    }

    /// Ends the current input. Only now has its reader said all that it has to say.
    fn close(&mut self) {
        let Some((file, reader)) = self.current.take() else { return };
        let mut readings = reader.roles().to_vec();
        // Whoever typed a board knows its form.
        if readings.is_empty() && file.name != walk::INLINE_NAME {
            readings.extend(reader.dialect().map(|dialect| dialect.to_string()));
        }
        self.account.add_roles(&file, &readings);
        self.account.notes.extend(reader.notes().iter().map(|note| file.note(note)));
    }

    fn fill(&mut self, block: &mut Block) -> Option<Arc<File>> {
        if let Some((file, reader)) = &mut self.current {
            if reader.read(block, self.plan.limit) {
                return Some(Arc::clone(file));
            } else if let Some(rest) = block.passage() {
                file.rest.get_or_init(|| rest.clone());
            }
        }
        self.close();
        loop {
            let mut opened = self.walk.next()?;
            opened.reader.read(block, self.plan.limit);
            if opened.is_optional && holds_no_board(block) {
                self.walk.skip_last();
                continue;
            }
            let file = File::new(self.files, opened.name, opened.path);
            self.files += 1;
            self.current = Some((Arc::clone(&file), opened.reader));
            return Some(file);
        }
    }
}

fn holds_no_board(first: &Block) -> bool {
    matches!(first.runs().next(), Some(Run::Single(_, record))
        if trouble_in(record).is_some_and(|fault| fault.kind() == Kind::NoBoard))
}

impl Source for Inputs {
    type Item = Slice;

    fn next(&mut self, done: Option<Slice>) -> Option<Slice> {
        if let Some(done) = done {
            self.recycle(done);
        }
        let length = self.ready();
        self.take(length)
    }

    fn may_be_slow(&self) -> bool {
        self.plan.effort != Effort::Scan
    }
}
