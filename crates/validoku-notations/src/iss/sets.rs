//! Dots, cages, sums and counts.

use std::collections::BTreeSet;

use validoku::ConstraintKind::{self, *};
use validoku::{Cell, Constraint, Mechanism, Target};

use super::blocks::{Read, Reader};
use super::layout::Spot;
use super::syntax::Item;
use crate::Error;
use crate::build::{SIDEWAYS, all, contains, count, equal_sums, look_and_say};
use crate::build::{all_equal, quadruple, set_of, sum};

type Rule = Result<Constraint, Error>;

impl Reader<'_> {
    /// `None` if the item is none of these.
    pub(super) fn set(self, item: &Item) -> Result<Option<Vec<Constraint>>, Error> {
        let first = item.argument(0);
        let listed = |target| {
            let digits = self.digits(item, first.split('_'))?;
            Ok::<_, Error>(contains(&self.different_cells(item, 1)?, &digits, target))
        };
        let rule = match item.name {
            "WhiteDot" | "BlackDot" | "X" | "V" | "GreaterThan" => {
                return self.marks(item).map(Some);
            }
            "Quad" => return self.quad(item).map(Some),
            "Indexing" => self.indexing(item)?,
            "AllDifferent" => Constraint::new(ExtraRegion, set_of(&self.cells_from(item, 0)?))
                .with_name("all-different set"),
            "Cage" => self.cage(item)?,
            "Sum" => self.sum(item)?,
            "EqualSum" => {
                let parts = item.arguments.split(|&name| name == "-");
                let parts = parts.map(|names| self.cells(item, names));
                equal_sums(parts.collect::<Result<_, _>>()?).with_name("equal sum")
            }
            "RellikCage" => self.rellik(item)?.with_name("rellik cage"),
            "EqualityCage" => self.equality(item)?.with_name("equality cage"),
            "ContainAtLeast" => listed(Target::at_least)?.with_name("contain-at-least set"),
            "ContainExact" => listed(Target::exactly)?.with_name("contain-exact set"),
            "LookAndSay" => look_and_say(&self.different_cells(item, 1)?, first)?,
            "SameValues" => self.same_values(item)?.with_name("same-values rule"),
            "CountingCircles" => self.build.counting_circles(&self.different_cells(item, 0)?)?,
            "CountDistinct" => {
                let target = Target::Digit(self.spot(item, first)?.cell());
                Constraint::own(Mechanism::Different(target), self.cells_from(item, 1)?)
                    .with_name("count of different digits")
            }
            _ => return Ok(None),
        };
        Ok(Some(vec![rule]))
    }

    /// A mark stands between each two of the cells that are side by side.
    fn marks(self, item: &Item) -> Read {
        self.build.admit(item.arguments.len())?;
        let spots = item.arguments.iter().map(|name| self.spot(item, name));
        let spots = spots.collect::<Result<Vec<_>, _>>()?;
        let (mut later, mut rules) = (BTreeSet::from_iter(spots.clone()), Vec::new());
        for spot in spots {
            if !later.remove(&spot) {
                continue;
            }
            let beside = SIDEWAYS.into_iter().filter_map(|step| spot.step(step));
            for other in beside.filter(|other| later.contains(other)) {
                let mark =
                    |kind: ConstraintKind| Constraint::new(kind, [spot.cell(), other.cell()]);
                rules.push(match item.name {
                    "WhiteDot" => mark(Difference).with_name("white dot"),
                    "BlackDot" => mark(Ratio).with_name("black dot"),
                    "X" => mark(Xv).with_value(10),
                    "V" => mark(Xv).with_value(5),
                    _ => Constraint::new(Thermometer, [other.cell(), spot.cell()])
                        .with_name("greater-than sign"),
                });
            }
        }
        if rules.is_empty() { Err(item.wrong("has no two cells side by side")) } else { Ok(rules) }
    }

    fn quad(self, item: &Item) -> Read {
        let first = self.spot(item, item.argument(0))?;
        let square = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|step| first.step(step).map(Spot::cell));
        let square: Option<Vec<Cell>> = square.into_iter().collect();
        let square = square.ok_or_else(|| item.wrong("is no square on the board"))?;
        let digits = self.digits(item, item.arguments_from(1).iter().copied())?;
        Ok(Vec::from_iter(quadruple(&square, &digits)))
    }

    fn indexing(self, item: &Item) -> Rule {
        let kind = match item.argument(0) {
            "R" => RowIndexer,
            "C" => ColumnIndexer,
            _ => return Err(item.wrong("needs R or C")),
        };
        Ok(Constraint::new(kind, set_of(&self.cells_from(item, 1)?)))
    }

    fn cage(self, item: &Item) -> Rule {
        let cells = self.cells_from(item, 1)?;
        let cage = Constraint::new(Cage, set_of(&cells));
        let total = if item.argument(0).is_empty() { 0 } else { item.number(item.argument(0))? };
        Ok(match total {
            0 => cage,
            _ if cage.cells.len() == cells.len() => cage.with_value(total),
            // A cell that is listed twice counts twice.
            _ => all(vec![cage, sum(&cells, Vec::new(), total.into())]).with_name("cage"),
        })
    }

    fn sum(self, item: &Item) -> Rule {
        let first = item.argument(0);
        let (total, weights) = match first.split_once("_=_") {
            Some((total, weights)) => {
                let weights = weights.split('_').map(|text| item.number::<i8>(text).map(i32::from));
                (total, weights.collect::<Result<_, _>>()?)
            }
            None => (first, Vec::new()),
        };
        Ok(sum(&self.cells_from(item, 1)?, weights, item.number::<i32>(total)?.into()))
    }

    /// No digit repeats, and each set of digits with the sum lacks one of them.
    fn rellik(self, item: &Item) -> Rule {
        let total = item.number::<std::num::NonZeroU8>(item.argument(0))?.get();
        let cells = self.different_cells(item, 1)?;
        let mut rules = vec![Constraint::new(Cage, cells.clone())];
        for digits in self.build.sets_with_sum(total.into())? {
            if digits.len() <= cells.len() {
                self.build.admit(cells.len())?;
                let most = Target::at_most(digits.len() as i64 - 1);
                rules.push(count(&cells, digits, most));
            }
        }
        Ok(all(rules))
    }

    fn equality(self, item: &Item) -> Rule {
        let (cells, side) = (self.different_cells(item, 0)?, self.build.side as u8);
        if cells.len() % 2 == 1 {
            return Err(item.wrong("needs an even number of cells"));
        }
        let half = |digits| count(&cells, digits, Target::exactly(cells.len() as i64 / 2));
        Ok(all(vec![
            Constraint::new(Cage, cells.clone()),
            half((2..=side).step_by(2).collect()),
            half((1..=side / 2).collect()),
            half((side - side / 2 + 1..=side).collect()),
        ]))
    }

    fn same_values(self, item: &Item) -> Rule {
        let (parts, cells) = (item.number::<usize>(item.argument(0))?, self.cells_from(item, 1)?);
        if parts < 2 || !cells.len().is_multiple_of(parts) {
            return Err(item.wrong("cannot be cut into that many equal parts"));
        }
        let size = cells.len() / parts;
        if size == 1 {
            return Ok(all_equal(&cells));
        }
        let mut rules = Vec::new();
        for counted in self.build.digits() {
            // It counts the digit up through one part, and down through the other.
            let next = |(place, copies): (usize, usize), digit| {
                let copy = usize::from(digit == counted);
                let copies = if place < size { copies + copy } else { copies.checked_sub(copy)? };
                (place + copies < 2 * size).then_some((place + 1, copies))
            };
            let machine = self.build.machine([(0, 0)], next, |(_, copies)| copies == 0)?;
            for part in cells.chunks(size).skip(1) {
                rules.push(self.build.own(&machine, &[&cells[..size], part].concat())?);
            }
        }
        Ok(all(rules))
    }
}
