//! The size of the board, its cells and its regions.

use std::collections::BTreeMap;

use serde_json::Value;
use validoku::{Boxes, Cell, Constraint, ConstraintKind, Grid, Variant};

use super::entries::{Entry, ROWS_AND_COLUMNS};
use crate::fpuzzles::Item;
use crate::{Error, are_standard_boxes};

/// The side, if the board is a square with the digits from 1 to that in each row and column.
pub(super) fn side(puzzle: &mut Item, entries: &[Entry]) -> Result<usize, Error> {
    let is_custom = puzzle.word("type", &[("sudoku", false), ("custom", true)])? == Some(true);
    let [size, width, height, lowest, highest] =
        ["size", "width", "height", "minDigit", "maxDigit"].map(|key| puzzle.number(key));
    let usual = if is_custom { 9 } else { size?.or(width.clone()?).unwrap_or(9) };
    let (width, height) = (width?.unwrap_or(usual), height?.unwrap_or(usual));
    let (lowest, highest) = (lowest?.unwrap_or(1), highest?.unwrap_or(usual));
    let refusal = if width != height || (!is_custom && width != usual) {
        format!("other shapes are not supported: the board is {width} by {height}")
    } else if (lowest, highest) != (1, width) {
        format!("other digit ranges are not supported: {lowest} to {highest} on a side of {width}")
    } else if is_custom && !entries.iter().any(|entry| entry.kind == ROWS_AND_COLUMNS) {
        "other shapes are not supported: digits may repeat in rows and columns".into()
    } else {
        return Ok(Grid::empty(width as usize)?.side());
    };
    Err(Error::unsupported(refusal))
}

pub(super) struct Cells {
    pub(super) clues: Grid,
    /// The setter's entries, if they fill the board. Fewer may be a trial.
    pub(super) solution: Option<Grid>,
    pub(super) is_coloured: bool,
}

pub(super) fn cells(puzzle: &mut Item, side: usize) -> Result<Cells, Error> {
    let list = puzzle.list("cells")?;
    if list.len() != side * side {
        let (found, wanted) = (list.len(), side * side);
        return Err(Error::syntax(format!("the puzzle has {found} cells, not {wanted}")));
    }
    let (mut clues, mut values, mut is_coloured) =
        (vec![0; list.len()], vec![0; list.len()], false);
    for (index, json) in list.iter().enumerate().filter(|(_, json)| !json.is_null()) {
        let mut cell = Item::new(Cell::from_index(index, side).to_string(), json)?;
        values[index] = cell.number("value")?.unwrap_or(0);
        if cell.flag("given")? {
            clues[index] = values[index];
        }
        is_coloured |= cell.number("colors")?.is_some_and(|mask| mask != 0);
        cell.finish(&["candidates", "cornerPencilMarks"])?;
    }
    let solution = Grid::from_cells(&values).ok().filter(|grid| grid.is_full() && values != clues);
    Ok(Cells { clues: Grid::from_cells(&clues)?, solution, is_coloured })
}

/// The region of each cell, row by row.
pub(super) struct Regions {
    labels: Vec<Option<u8>>,
    side: usize,
}

impl Regions {
    pub(super) fn none(side: usize) -> Self {
        Self { labels: vec![None; side * side], side }
    }

    pub(super) fn read(item: &mut Item, side: usize) -> Result<Self, Error> {
        let label = |json: &Value| match json.as_i64()? {
            -1 => Some(None),
            label => u8::try_from(label).ok().map(Some),
        };
        let labels = item.take_as("regions", "a region for each cell", |json| {
            json.as_array().filter(|list| list.len() == side * side)?.iter().map(label).collect()
        });
        Ok(Self { labels: labels?.ok_or_else(|| item.lacks("regions"))?, side })
    }

    pub(super) fn of(&self, cell: Cell) -> Option<u8> {
        self.labels[cell.index(self.side)?]
    }

    pub(super) fn are_none(&self) -> bool {
        self.labels.iter().all(Option::is_none)
    }

    fn members(&self) -> impl Iterator<Item = Vec<Cell>> {
        let mut members = BTreeMap::<u8, Vec<Cell>>::new();
        for (index, label) in self.labels.iter().enumerate() {
            if let Some(label) = *label {
                members.entry(label).or_default().push(Cell::from_index(index, self.side));
            }
        }
        members.into_values()
    }

    /// Whether each holds every digit.
    pub(super) fn are_units(&self) -> bool {
        self.members().all(|cells| cells.len() == self.side)
    }

    pub(super) fn add_to(&self, variant: &mut Variant) {
        if self.are_none() || !self.are_units() {
            let region =
                |cells| Constraint::new(ConstraintKind::ExtraRegion, cells).with_name("region");
            variant.constraints.extend(self.members().map(region));
            variant.boxes = Boxes::None;
        } else if self.labels.contains(&None) || !are_standard_boxes(&self.labels) {
            variant.boxes = Boxes::Regions(self.labels.clone());
        }
    }
}
