//! Hands a kind the fields of its constraint, checked against the board.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::{Bound, RangeBounds};
use std::sync::Arc;

use super::part::Meaning;
use super::{Constraint, ConstraintKind, Mechanism, Part};
use crate::digit_set::DigitSet;
use crate::{Cell, Rules, UnitKind};

/// Enough for a line to pass through every cell of the largest board several times.
const LONGEST_LIST: usize = 4_096;

const MOST_HELPERS: usize = 1_024;
const DEEPEST_NESTING: usize = 16;
const LONGEST_NAME: usize = 200;
/// What all rules of one's own may come to, counted in the moves of a machine at each of its cells.
/// It bounds the time and the memory of their set-up.
const MOST_MOVES: usize = 4_000_000;

/// Why a constraint is malformed.
pub(super) type Flaw = String;

type Machines<'a> = BTreeMap<(usize, &'a Mechanism), (Arc<dyn Meaning>, usize)>;

/// What all the constraints of a variant share.
pub(super) struct Setting<'a> {
    pub(super) units: &'a Rules,
    constraints: &'a [Constraint],
    /// For each cell, a bit for each kind that lists it.
    marks: Vec<u64>,
    /// A bit for each kind that has been asked about.
    pub(super) consulted: std::cell::Cell<u64>,
    moves: std::cell::Cell<usize>,
    /// One machine often runs along many lines. For each length it is unrolled once, and its moves
    /// are noted.
    pub(super) machines: RefCell<Machines<'a>>,
}

const _: () = assert!(ConstraintKind::ALL.len() <= u64::BITS as usize);

impl<'a> Setting<'a> {
    pub(super) fn new(units: &'a Rules, constraints: &'a [Constraint]) -> Self {
        let mut marks = vec![0; units.cell_count()];
        for Constraint { kind, cells, .. } in constraints {
            let indices = cells.iter().filter_map(|cell| cell.index(units.side()));
            indices.for_each(|index| marks[index] |= 1 << *kind as u32);
        }
        Self {
            units,
            constraints,
            marks,
            consulted: 0.into(),
            moves: 0.into(),
            machines: RefCell::default(),
        }
    }

    pub(super) fn spent(&self) -> usize {
        self.moves.get()
    }

    pub(super) fn spend(&self, moves: usize) -> Result<(), Flaw> {
        self.moves.update(|spent| spent.saturating_add(moves));
        if self.moves.get() > MOST_MOVES {
            return Err(format!(
                "the rules of one's own are too large: they come to more than {MOST_MOVES} moves"
            ));
        }
        Ok(())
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
    /// How many rules it is nested in.
    depth: usize,
}

impl<'a> Spec<'a> {
    /// The parts of a constraint, and its normal form.
    pub(super) fn define(
        setting: &'a Setting<'a>,
        given: &'a Constraint,
        depth: usize,
    ) -> Result<(Vec<Part>, Constraint), Flaw> {
        let is_fit = |name: &String| {
            (1..=LONGEST_NAME).contains(&name.chars().count()) && !name.contains(char::is_control)
        };
        if !given.name.iter().all(is_fit) {
            return Err(format!("its name must be one line of 1 to {LONGEST_NAME} characters"));
        }
        let mut spec = Self {
            setting,
            side: setting.units.side(),
            given,
            normal: Constraint::new(given.kind, []),
            depth,
        };
        let parts = given.kind.define(&mut spec)?;
        Ok((parts, spec.finish()?))
    }

    /// The constraint's normal form, if it has no field that its kind did not read.
    fn finish(self) -> Result<Constraint, Flaw> {
        let (given, normal) = (self.given, self.normal);
        let unread = [
            ("cells", normal.cells.is_empty() && !given.cells.is_empty()),
            ("equals", normal.equals.is_empty() && !given.equals.is_empty()),
            ("value", normal.value.is_none() && given.value.is_some()),
            ("digits", normal.digits.is_empty() && !given.digits.is_empty()),
            ("mechanism", normal.mechanism.is_none() && given.mechanism.is_some()),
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
        cells.iter().map(|&cell| self.index(cell)).collect()
    }

    /// Those of helper cells come after the board's.
    pub(super) fn index(&self, cell: Cell) -> Result<usize, Flaw> {
        let side = self.side;
        match cell.helper_number() {
            Some(_) if self.given.kind.needs_places() => {
                Err(format!("this kind takes no helper cell, such as {cell}"))
            }
            Some(number) if number < MOST_HELPERS => Ok(side * side + number),
            Some(_) => Err(format!("it lists {cell}, but helper cells are h1 to h{MOST_HELPERS}")),
            None => {
                cell.index(side).ok_or_else(|| crate::Error::OffBoard { cell, side }.to_string())
            }
        }
    }

    pub(super) fn mechanism(&mut self) -> Result<&'a Mechanism, Flaw> {
        let mechanism =
            self.given.mechanism().filter(|mechanism| mechanism.kind() == self.given.kind);
        let mechanism = mechanism.ok_or("this kind is made by `Constraint::own`")?;
        if mechanism.nested().is_empty() {
            self.normal.mechanism.clone_from(&self.given.mechanism);
        }
        Ok(mechanism)
    }

    /// The parts of each rule that it nests.
    pub(super) fn nested(&mut self, nested: &'a [Constraint]) -> Result<Vec<Vec<Part>>, Flaw> {
        if self.depth == DEEPEST_NESTING {
            return Err(format!("rules may nest {DEEPEST_NESTING} deep"));
        }
        let (mut parts, mut normal) = (Vec::new(), Vec::new());
        for one in nested {
            if one.kind.heeds_other_marks() {
                return Err(format!("{one} cannot be nested"));
            }
            let defined = Self::define(self.setting, one, self.depth + 1);
            let (own, form) = defined.map_err(|flaw| format!("in {one}, {flaw}"))?;
            self.setting.spend(own.iter().map(|part| 8 * part.cells.len()).sum::<usize>() + 64)?;
            parts.push(own);
            normal.push(form);
        }
        normal.sort_unstable();
        let is_any = self.given.kind == ConstraintKind::Any;
        self.normal.mechanism =
            Some(Arc::new(if is_any { Mechanism::Any(normal) } else { Mechanism::All(normal) }));
        Ok(parts)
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
        let mut seen = vec![false; self.side * self.side + MOST_HELPERS];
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

    pub(super) fn digit_set(&self, digits: &[u8]) -> Result<DigitSet, Flaw> {
        let side = self.side;
        match digits.iter().find(|&&digit| !(1..=side).contains(&digit.into())) {
            Some(digit) => Err(format!(
                "it lists {digit}, but the digits of a {side}x{side} board are 1 to {side}"
            )),
            None => Ok(digits.iter().copied().collect()),
        }
    }

    /// In ascending order.
    pub(super) fn digits(&mut self, count: impl RangeBounds<usize>) -> Result<Vec<u8>, Flaw> {
        check_count("digits", self.given.digits.len(), count)?;
        self.digit_set(&self.given.digits)?;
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
