//! What boards that are the same up to symmetry have in common, packed tight.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use validoku::{Grid, Puzzle, Rules, Undecided, Variant, Verdict};

use super::{malformed, misfit, refuse, unread};
use crate::finding::{Finding, Flawed};
use crate::input::{Entry, File, Slice};
use crate::pipeline::Product;
use crate::report::groups::UpTo;
use crate::report::{Part, Style};
use crate::rulebook::Rulebook;

/// Boards are compared only with those of the same label.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Label {
    pub side: usize,
    pub rules: Variant,
    pub up_to: UpTo,
}

pub(super) struct Key {
    pub label: Label,
    pub cells: Vec<u8>,
}

/// A set of keys, which holds each label once.
#[derive(Default)]
pub(super) struct Keys(HashMap<Label, HashSet<Box<[u8]>>>);

impl Label {
    /// Only that key is the same in every release, so no other is shown.
    pub(super) fn has_canonical_form(&self) -> bool {
        self.rules == *Rules::classic().variant()
    }
}

impl Key {
    pub(super) fn of(puzzle: &Puzzle) -> Result<Self, Undecided> {
        let (grid, rules) = puzzle.duplicate_key()?;
        let label = Label { side: grid.side(), rules, up_to: UpTo::under(puzzle.rules()) };
        Ok(Self { label, cells: pack(&grid) })
    }
}

/// What one slice gives: its malformed and undecided records, and the keys of the rest.
#[derive(Default)]
pub(super) struct Keyed {
    pub part: Part,
    pub file: Option<Arc<File>>,
    pub keys: Vec<(Key, Place)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    /// The number of the input.
    pub file: usize,
    pub record: u64,
    pub line: u64,
}

impl Keyed {
    pub(super) fn fill(&mut self, slice: &Slice, rulebook: &Rulebook, style: &Style) {
        self.part.relay_remarks(slice);
        self.file = Some(Arc::clone(&slice.file));
        for entry in slice.entries() {
            if let Some(key) = key_or_report((slice, &entry), rulebook, style, &mut self.part) {
                let (record, line) = (slice.ordinal(entry.index), slice.line(entry.index));
                self.keys.push((key, Place { file: slice.file.number, record, line }));
                self.part.tally.unjudged += 1;
            }
        }
    }
}

impl Product for Keyed {
    fn weight(&self) -> usize {
        let mut weight = self.part.weight() + size_of_val(&self.keys[..]);
        for (key, _) in &self.keys {
            weight += key.cells.len() + size_of_val(&key.label.rules.constraints[..]);
        }
        weight
    }

    fn clear(&mut self) {
        self.part.clear();
        self.keys.clear();
    }
}

/// The key of a record. One that has none is counted in `part`, and reported if there is room.
fn key_or_report(
    (slice, entry): (&Slice, &Entry<'_>),
    rulebook: &Rulebook,
    style: &Style,
    part: &mut Part,
) -> Option<Key> {
    let puzzle = match entry.given().map(|board| rulebook.puzzle(board)) {
        Some(Ok(puzzle)) if !unread::may_matter(rulebook, entry) => puzzle,
        _ => {
            refuse(style, part, || malformed(slice, entry.index, |board| misfit(rulebook, board)));
            return None;
        }
    };
    match Key::of(&puzzle) {
        Ok(key) => Some(key),
        Err(undecided) => {
            part.tally.add(Verdict::Undecided, 1);
            report_undecided((slice, entry.index), puzzle, undecided, rulebook, style, part);
            None
        }
    }
}

/// Reports a record whose key was not found in time.
pub(super) fn report_undecided(
    (slice, index): (&Slice, usize),
    puzzle: Puzzle,
    undecided: Undecided,
    rulebook: &Rulebook,
    style: &Style,
    part: &mut Part,
) {
    if let Ok(board) = slice.record(index).board {
        let detail = Flawed::new(puzzle, board, undecided.into(), &rulebook.limits).into();
        style.add(part, Finding::new(slice.origin(index), Verdict::Undecided, detail));
    }
}

impl Keys {
    /// Says whether `key` is new.
    pub(super) fn insert(&mut self, key: &Key) -> bool {
        self.0.entry(key.label.clone()).or_default().insert(key.cells[..].into())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.values().all(HashSet::is_empty)
    }

    pub(super) fn contains(&self, key: &Key) -> bool {
        self.0.get(&key.label).is_some_and(|all| all.contains(&key.cells[..]))
    }

    pub(super) fn remove(&mut self, key: &Key) {
        if let Some(all) = self.0.get_mut(&key.label) {
            all.remove(&key.cells[..]);
        }
    }
}

fn bits_a_cell(side: usize) -> usize {
    side.ilog2() as usize + 1
}

fn pack(grid: &Grid) -> Vec<u8> {
    let bits = bits_a_cell(grid.side());
    let mut key = Vec::with_capacity((grid.cells().len() * bits).div_ceil(8));
    // Eight cells fill a whole number of bytes.
    for cells in grid.cells().chunks(8) {
        let word = cells.iter().rev().fold(0, |word, &cell| word << bits | u64::from(cell));
        key.extend(&word.to_le_bytes()[..(cells.len() * bits).div_ceil(8)]);
    }
    key
}

pub(super) fn unpack(key: &[u8], side: usize) -> Grid {
    let bits = bits_a_cell(side);
    let cells = key.chunks(bits).flat_map(|bytes| {
        let word = bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
        (0..8).map(move |nth| word >> (nth * bits) & ((1 << bits) - 1))
    });
    Grid::from_cells(&cells.take(side * side).collect::<Vec<_>>()).expect("a key holds a board")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_keeps_every_cell_of_every_side() {
        let mut random = fastrand::Rng::with_seed(1);
        for side in 4..=validoku::MAX_SIDE {
            let cells: Vec<usize> = (0..side * side).map(|_| random.usize(0..=side)).collect();
            let grid = Grid::from_cells(&cells).unwrap();
            assert_eq!(unpack(&pack(&grid), side), grid);
        }
    }
}
