//! Clues outside the board.

use std::num::NonZeroU32;

use validoku::ConstraintKind::{LittleKiller, Sandwich, Skyscraper, XSum};
use validoku::{Cell, Constraint};

use super::blocks::Reader;
use super::syntax::Item;
use crate::Error;

/// The items that have a line, and then a clue for each of its ends.
pub(super) const TWO_ENDED: [&str; 4] = ["XSum", "Skyscraper", "HiddenSkyscraper", "NumberedRoom"];

impl Reader<'_> {
    /// `None` if the item is no such clue, or is being replicated.
    pub(super) fn outside(self, item: &Item) -> Result<Option<Vec<Constraint>>, Error> {
        let (kind, cells) = match item.name {
            _ if self.shift.is_some() => return Ok(None),
            name if TWO_ENDED.contains(&name) => return self.both_ends(item).map(Some),
            "Sandwich" => (Sandwich, self.row_or_column(item, item.argument(1))?),
            "LittleKiller" => (LittleKiller, self.diagonal(item)?),
            _ => return Ok(None),
        };
        item.has_at_most(2)?;
        Ok(Some(vec![Constraint::new(kind, cells).with_value(item.number(item.argument(0))?)]))
    }

    fn both_ends(self, item: &Item) -> Result<Vec<Constraint>, Error> {
        item.has_at_most(3)?;
        let (mut cells, mut rules) = (self.row_or_column(item, item.argument(0))?, Vec::new());
        for clue in [item.argument(1), item.argument(2)] {
            if !clue.is_empty() {
                let value = item.number::<NonZeroU32>(clue)?.get();
                rules.push(match item.name {
                    "XSum" => Constraint::new(XSum, cells.clone()).with_value(value),
                    "Skyscraper" => Constraint::new(Skyscraper, cells.clone()).with_value(value),
                    "NumberedRoom" => self.build.numbered_room(&cells, value)?,
                    _ => self.hidden_skyscraper(&cells, value)?,
                });
            }
            cells.reverse();
        }
        Ok(rules)
    }

    /// The first digit that is lower than one before it is `value`.
    fn hidden_skyscraper(self, cells: &[Cell], value: u32) -> Result<Constraint, Error> {
        // The state is the highest digit so far, until that one has come.
        let next = |highest: Option<u8>, digit: u8| match (highest, u32::from(digit) == value) {
            (None, is_value) => (!is_value).then_some(None),
            (Some(highest), true) => (digit < highest).then_some(None),
            (Some(highest), false) => (digit > highest).then_some(Some(digit)),
        };
        let machine = self.build.machine([Some(0)], next, |highest| highest.is_none())?;
        Ok(self.build.own(&machine, cells)?.with_name("hidden skyscraper clue"))
    }

    fn row_or_column(self, item: &Item, name: &str) -> Result<Vec<Cell>, Error> {
        let (letter, number) = name.split_at_checked(1).unwrap_or_default();
        match (letter, number.parse().ok().filter(|line| (1..=self.build.side).contains(line))) {
            ("R", Some(row)) => Ok(self.build.ray(Cell::new(row - 1, 0), (0, 1))),
            ("C", Some(column)) => Ok(self.build.ray(Cell::new(0, column - 1), (1, 0))),
            _ => Err(item.wrong("names no row or column")),
        }
    }

    /// Each diagonal is named by one of its ends.
    fn diagonal(self, item: &Item) -> Result<Vec<Cell>, Error> {
        let (start, last) = (self.spot(item, item.argument(1))?.cell(), self.build.side - 1);
        let step = match (start.row, start.column) {
            (row, 0) if row < last => (1, 1),
            (0, _) => (1, -1),
            (row, column) if column == last && row < last => (-1, -1),
            (row, column) if row == last && (1..last).contains(&column) => (-1, 1),
            _ => return Err(item.wrong("starts no diagonal")),
        };
        Ok(self.build.ray(start, step))
    }
}
