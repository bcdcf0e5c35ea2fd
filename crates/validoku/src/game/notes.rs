//! The player's pencil marks.

use super::{Game, Move, Review};
use crate::digit_set::DigitSet;
use crate::solve::{Inquiry, Task};
use crate::{Cell, Error, Grid, Undecided};

impl Move {
    /// The notes that it added or removed, ascending. A move that has some changes no entry.
    pub fn notes(&self) -> Vec<u8> {
        self.toggled.digits().collect()
    }
}

impl Game {
    /// The digits noted in `cell`, ascending. An entry leaves them there, so that erasing it brings
    /// them back.
    pub fn notes(&self, cell: Cell) -> Result<Vec<u8>, Error> {
        Ok(self.notes[self.grid.check_entry(cell, 0)?].digits().collect())
    }

    /// Makes `digits` the notes of `cell`, in one move. Like an entry, a note may clash. 0 stands
    /// for no digit, and writing the notes that are there already is no move.
    pub fn set_notes(&mut self, cell: Cell, digits: &[u8]) -> Result<(), Error> {
        let before = self.notes[self.grid.check_entry(cell, 0)?];
        self.toggle_notes(cell, before ^ self.digit_set(cell, digits)?)
    }

    /// Notes `digit` in `cell`, or removes that note.
    pub fn toggle_note(&mut self, cell: Cell, digit: u8) -> Result<(), Error> {
        self.toggle_notes(cell, self.digit_set(cell, &[digit])?)
    }

    /// Each note in an empty cell that would not be [legal](Self::is_legal) as an entry, row by
    /// row.
    pub fn clashing_notes(&self) -> Vec<(Cell, u8)> {
        let mut clashing = Vec::new();
        for index in self.noted_gaps() {
            let seen = self.seen_from(index);
            for digit in self.notes[index].digits() {
                if seen.contains(digit) || !self.broken_by(index, digit).is_empty() {
                    clashing.push((self.puzzle.rules().cell(index), digit));
                }
            }
        }
        clashing
    }

    /// The empty cells whose notes leave out the right digit, row by row. With several solutions,
    /// the digit of any that agrees with the right entries will do. A broken puzzle has none.
    pub fn misleading_notes(&self) -> Result<Vec<Cell>, Undecided> {
        let (rules, budget) = (self.puzzle.rules(), &mut self.puzzle.begin());
        let mut board = self.grid.cells().to_vec();
        match self.review_within(budget)? {
            Review::OnTrack => {}
            Review::BrokenPuzzle => return Ok(Vec::new()),
            Review::Mistaken { wrong, .. } => {
                for cell in wrong {
                    board[self.index(cell)] = 0;
                }
            }
        }
        let mut inquiry = Inquiry::new(rules, &board);
        let mut known: Vec<Grid> = inquiry.solutions(Task::new(&board), 2, budget)?;
        let is_unique = known.len() == 1;
        let mut misleading = Vec::new();
        for index in self.noted_gaps() {
            let is_noted = |one: &Grid| self.notes[index].contains(one.cells()[index]);
            let mut untried = if is_unique { DigitSet::EMPTY } else { self.notes[index] }.digits();
            while !known.iter().any(is_noted) {
                let Some(digit) = untried.next() else {
                    misleading.push(rules.cell(index));
                    break;
                };
                board[index] = digit;
                known.extend(inquiry.solutions(Task::new(&board), 1, budget)?);
                board[index] = 0;
            }
        }
        Ok(misleading)
    }

    fn noted_gaps(&self) -> impl Iterator<Item = usize> {
        (0..self.notes.len()).filter(|&at| !self.notes[at].is_empty() && self.grid.cells()[at] == 0)
    }

    pub(super) fn digit_set(&self, cell: Cell, digits: &[u8]) -> Result<DigitSet, Error> {
        for &digit in digits {
            self.grid.check_entry(cell, digit)?;
        }
        Ok(digits.iter().copied().collect())
    }

    pub(super) fn toggle_notes(&mut self, cell: Cell, toggled: DigitSet) -> Result<(), Error> {
        let index = self.check_move(cell, 0)?;
        if !toggled.is_empty() {
            let entry = self.grid.cells()[index];
            self.notes[index] ^= toggled;
            self.record(Move { cell, from: entry, to: entry, toggled });
        }
        Ok(())
    }
}
