//! Hands a kind the fields of its constraint, checked against the board.

use std::ops::{Bound, RangeBounds};

use super::{Constraint, ConstraintKind};
use crate::{Cell, Rules, UnitKind};

/// Enough for a line to pass through every cell of the largest board several times.
const LONGEST_LIST: usize = 4_096;

/// Why a constraint is malformed.
pub(super) type Flaw = String;

/// What all the constraints of a variant share.
pub(super) struct Setting<'a> {
    pub(super) units: &'a Rules,
    constraints: &'a [Constraint],
    /// For each cell, a bit for each kind that lists it.
    marks: Vec<u64>,
    /// A bit for each kind that has been asked about.
    pub(super) consulted: std::cell::Cell<u64>,
}

const _: () = assert!(ConstraintKind::ALL.len() <= u64::BITS as usize);

impl<'a> Setting<'a> {
    pub(super) fn new(units: &'a Rules, constraints: &'a [Constraint]) -> Self {
        let mut marks = vec![0; units.cell_count()];
        for Constraint { kind, cells, .. } in constraints {
            let indices = cells.iter().filter_map(|cell| cell.index(units.side()));
            indices.for_each(|index| marks[index] |= 1 << *kind as u32);
        }
        Self { units, constraints, marks, consulted: 0.into() }
    }

    pub(super) fn is_marked(&self, index: usize, kind: ConstraintKind) -> bool {
        self.consulted.update(|kinds| kinds | 1 << kind as u32);
        self.marks[index] >> kind as u32 & 1 != 0
    }

    pub(super) fn all_of(&self, kind: ConstraintKind) -> impl Iterator<Item = &Constraint> {
        self.consulted.update(|kinds| kinds | 1 << kind as u32);
        self.constraints.iter().filter(move |constraint| constraint.kind == kind)
    }

    /// The cell that lies `rows` down and `columns` to the right, if that is on the board.
    pub(super) fn step(&self, index: usize, (rows, columns): (isize, isize)) -> Option<usize> {
        let Cell { row, column } = self.units.cell(index);
        Cell::new(row.checked_add_signed(rows)?, column.checked_add_signed(columns)?)
            .index(self.units.side())
    }

    /// The positions of the units that are boxes or regions. There is at least one.
    pub(super) fn regions(&self) -> Result<Vec<usize>, Flaw> {
        let is_region =
            |&unit: &usize| matches!(self.units.unit(unit).kind, UnitKind::Box | UnitKind::Region);
        let regions: Vec<usize> = (0..self.units.unit_count()).filter(is_region).collect();
        if regions.is_empty() {
            Err("the board has no boxes or regions".into())
        } else {
            Ok(regions)
        }
    }
}

pub(crate) struct Spec<'a> {
    pub(super) setting: &'a Setting<'a>,
    pub(super) side: usize,
    given: &'a Constraint,
    /// The fields that have been read, in one form for all the ways to write the same rule.
    normal: Constraint,
}

impl<'a> Spec<'a> {
    pub(super) fn new(setting: &'a Setting<'a>, given: &'a Constraint) -> Self {
        Self { setting, side: setting.units.side(), given, normal: Constraint::new(given.kind, []) }
    }

    /// The constraint's normal form, if it has no field that its kind did not read.
    pub(super) fn finish(self) -> Result<Constraint, Flaw> {
        let (given, normal) = (self.given, self.normal);
        let unread = [
            ("cells", normal.cells.is_empty() && !given.cells.is_empty()),
            ("equals", normal.equals.is_empty() && !given.equals.is_empty()),
            ("value", normal.value.is_none() && given.value.is_some()),
            ("digits", normal.digits.is_empty() && !given.digits.is_empty()),
        ];
        match unread.into_iter().find(|&(_, is_unread)| is_unread) {
            Some((field, _)) => Err(format!("this kind takes no `{field}`")),
            None => Ok(normal),
        }
    }

    fn indices(
        &self,
        field: &str,
        cells: &[Cell],
        count: impl RangeBounds<usize>,
    ) -> Result<Vec<usize>, Flaw> {
        check_count(field, cells.len(), count)?;
        check_count(field, cells.len(), ..=LONGEST_LIST)?;
        let side = self.side;
        let index = |&cell: &Cell| {
            cell.index(side).ok_or_else(|| crate::Error::OffBoard { cell, side }.to_string())
        };
        cells.iter().map(index).collect()
    }

    /// Cells whose order and direction matter. One may come twice.
    pub(super) fn path(&mut self, count: impl RangeBounds<usize>) -> Result<Vec<usize>, Flaw> {
        self.normal.cells.clone_from(&self.given.cells);
        self.indices("cells", &self.given.cells, count)
    }

    /// A path that means the same from either end.
    pub(super) fn line(&mut self, count: impl RangeBounds<usize>) -> Result<Vec<usize>, Flaw> {
        let path = self.path(count)?;
        if path.iter().rev().lt(&path) {
            self.normal.cells.reverse();
        }
        Ok(path)
    }

    /// Cells in no order. One that comes twice, as in a loop, counts once.
    pub(super) fn visited(&mut self, count: impl RangeBounds<usize>) -> Result<Vec<usize>, Flaw> {
        let mut path = self.path(count)?;
        let mut seen = vec![false; self.side * self.side];
        path.retain(|&index| !std::mem::replace(&mut seen[index], true));
        self.normal.cells.sort_unstable();
        self.normal.cells.dedup();
        Ok(path)
    }

    /// Cells in no order, each listed once.
    pub(super) fn set(&mut self, count: impl RangeBounds<usize>) -> Result<Vec<usize>, Flaw> {
        let path = self.path(count)?;
        self.normal.cells.sort_unstable();
        match self.normal.cells.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(pair) => Err(format!("it lists {} twice", pair[0])),
            None => Ok(path),
        }
    }

    /// A whole row or column, from one end to the other.
    pub(super) fn row_or_column(&mut self, either_way: bool) -> Result<Vec<usize>, Flaw> {
        let side = self.side;
        let path = if either_way { self.line(side..=side) } else { self.path(side..=side) }?;
        let runs_along =
            |step| path.windows(2).all(|pair| self.setting.step(pair[0], step) == Some(pair[1]));
        if [(0, 1), (0, -1), (1, 0), (-1, 0)].into_iter().any(runs_along) {
            Ok(path)
        } else {
            Err("its cells must be a whole row or column, in order".into())
        }
    }

    pub(super) fn equals(&mut self, count: impl RangeBounds<usize>) -> Result<Vec<usize>, Flaw> {
        self.normal.equals.clone_from(&self.given.equals);
        self.indices("equals", &self.given.equals, count)
    }

    pub(super) fn optional_value(&mut self) -> Option<u32> {
        self.normal.value = self.given.value;
        self.normal.value
    }

    pub(super) fn value(&mut self) -> Result<u32, Flaw> {
        self.optional_value().ok_or_else(|| "it needs a `value`".into())
    }

    pub(super) fn value_or(&mut self, default: u32) -> u32 {
        *self.normal.value.insert(self.given.value.unwrap_or(default))
    }

    /// In ascending order.
    pub(super) fn digits(&mut self, count: impl RangeBounds<usize>) -> Result<Vec<u8>, Flaw> {
        let side = self.side;
        check_count("digits", self.given.digits.len(), count)?;
        if let Some(digit) =
            self.given.digits.iter().find(|&&digit| !(1..=side).contains(&digit.into()))
        {
            return Err(format!(
                "it lists {digit}, but the digits of a {side}x{side} board are 1 to {side}"
            ));
        }
        self.normal.digits.clone_from(&self.given.digits);
        self.normal.digits.sort_unstable();
        Ok(self.normal.digits.clone())
    }
}

fn check_count(field: &str, found: usize, count: impl RangeBounds<usize>) -> Result<(), Flaw> {
    let expected = match (count.start_bound(), count.end_bound()) {
        _ if count.contains(&found) => return Ok(()),
        (Bound::Included(least), Bound::Included(most)) if least == most => least.to_string(),
        (Bound::Included(least), _) if found < *least => format!("at least {least}"),
        (_, Bound::Included(most)) => format!("at most {most}"),
        _ => "another number".into(),
    };
    Err(format!("`{field}` must list {expected}, not {found}"))
}
