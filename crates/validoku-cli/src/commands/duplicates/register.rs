//! Every board's key and place, packed tight: a 9x9 board takes 65 bytes.

use std::collections::HashMap;
use std::sync::Arc;

use crate::commands::key::{Keyed, Label, Place, unpack};
use crate::input::File;
use crate::report::groups::{Compared, Group, Member};

#[derive(Default)]
pub(super) struct Register {
    /// By their number.
    files: Vec<Arc<File>>,
    /// Boards are compared only with those on the same shelf.
    shelves: HashMap<Label, Shelf>,
}

/// Boards under the same rules, in input order.
#[derive(Default)]
struct Shelf {
    keys: Vec<u8>,
    places: Vec<Place>,
}

impl Register {
    /// Takes the next boards in input order. Every file comes at least once.
    pub(super) fn add(&mut self, keyed: &mut Keyed) {
        if let Some(file) = keyed.file.take()
            && file.number == self.files.len()
        {
            self.files.push(file);
        }
        for (key, place) in keyed.keys.drain(..) {
            let shelf = self.shelves.entry(key.label).or_default();
            shelf.keys.extend(key.cells);
            shelf.places.push(place);
        }
    }

    pub(super) fn compared(&self) -> Compared {
        let mut compared = Compared::default();
        for (label, shelf) in &self.shelves {
            compared.add(label.up_to, shelf.places.len() as u64);
        }
        compared
    }

    /// The groups, in the order of their first members.
    pub(super) fn groups(&self, across: bool) -> impl Iterator<Item = Group<'_>> {
        let mut groups = Vec::new();
        for (label, shelf) in &self.shelves {
            let spans_files =
                |boards: &[usize]| boards.iter().any(|&at| shelf.file(at) != shelf.file(boards[0]));
            let wanted = shelf.equal_boards().into_iter().filter(|all| !across || spans_files(all));
            groups.extend(wanted.map(|boards| (label, shelf, boards)));
        }
        groups.sort_unstable_by_key(|(_, shelf, boards)| shelf.places[boards[0]]);
        groups.into_iter().map(move |(label, shelf, boards)| {
            let Label { side, up_to, .. } = *label;
            let member = |&at: &usize| {
                let Place { file, record, line } = shelf.places[at];
                Member { file: &self.files[file], record, line }
            };
            let canonical = label.has_canonical_form().then(|| unpack(shelf.key(boards[0]), side));
            Group { side, up_to, canonical, members: boards.iter().map(member).collect() }
        })
    }
}

impl Shelf {
    fn key(&self, board: usize) -> &[u8] {
        let size = self.keys.len() / self.places.len();
        &self.keys[board * size..][..size]
    }

    fn file(&self, board: usize) -> usize {
        self.places[board].file
    }

    /// The sets of two or more boards with one key, each in input order.
    fn equal_boards(&self) -> Vec<Vec<usize>> {
        let keys = self.keys.chunks_exact(self.keys.len() / self.places.len());
        let mut sorted: Vec<(&[u8], usize)> = keys.zip(0..).collect();
        sorted.sort_unstable();
        let sets = sorted.chunk_by(|a, b| a.0 == b.0).filter(|set| set.len() > 1);
        sets.map(|set| set.iter().map(|&(_, board)| board).collect()).collect()
    }
}
