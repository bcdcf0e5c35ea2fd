//! The items in which the order of the cells matters.

use validoku::ConstraintKind::*;
use validoku::{Boxes, Cell, Constraint};

use super::blocks::Reader;
use super::syntax::Item;
use crate::Error;
use crate::build::{all, equal_sums};
use crate::fpuzzles::box_height;

const HIGHEST_SUM_LINE: u8 = 30;

type Rule = Result<Constraint, Error>;

impl Reader<'_> {
    /// `None` if the item is no line.
    pub(super) fn line(self, item: &Item) -> Result<Option<Vec<Constraint>>, Error> {
        let named = |kind| Ok::<_, Error>(Constraint::new(kind, self.cells_from(item, 0)?));
        let first = item.argument(0);
        let rule = match item.name {
            "Thermo" => named(Thermometer)?,
            "Palindrome" => named(Palindrome)?,
            "Between" => named(Between)?,
            "Zipper" => named(Zipper)?,
            "DoubleArrow" => named(DoubleArrow)?,
            "Entropic" if self.build.side != 9 => return Err(item.wrong("needs the digits 1 to 9")),
            "Entropic" => named(Entropic)?,
            "Renban" => Constraint::new(Renban, self.different_cells(item, 0)?),
            "Whisper" if self.layout.spot(first).is_some() => named(Whispers)?.with_value(5),
            "Whisper" => {
                Constraint::new(Whispers, self.cells_from(item, 1)?).with_value(item.number(first)?)
            }
            "Arrow" => self.arrow(item, 1, self.cells_from(item, 0)?)?,
            "PillArrow" => self.arrow(item, item.number(first)?, self.cells_from(item, 1)?)?,
            "Modular" => self.modular(item)?.with_name("modular line"),
            "Lockout" => self.lockout(item)?,
            "RegionSumLine" => self.region_sum(item)?,
            "SumLine" => self.sum_line(item)?.with_name("sum line"),
            "ValueIndexing" => self.value_indexing(item)?.with_name("value indexing line"),
            "Lunchbox" => self.lunchbox(item)?.with_name("lunchbox"),
            _ => return Ok(None),
        };
        Ok(Some(vec![rule]))
    }

    fn arrow(self, item: &Item, bulb: usize, mut cells: Vec<Cell>) -> Rule {
        if !(1..=3).contains(&bulb) || cells.len() <= bulb {
            return Err(item.wrong("needs a bulb of up to 3 cells, and a line"));
        }
        let line = cells.split_off(bulb);
        cells.sort_unstable();
        let arrow = Constraint::new(Arrow, cells.clone()).with_equals(line);
        if bulb == 1 || self.build.side <= 9 {
            return Ok(arrow);
        }
        let places = Constraint::new(Allowed, cells.split_off(1)).with_digits(1..=9);
        Ok(all(vec![arrow, places]).with_name("arrow"))
    }

    fn modular(self, item: &Item) -> Rule {
        let modulus = usize::from(item.number::<std::num::NonZeroU8>(item.argument(0))?.get());
        let remainder = |digit| Some(usize::from(digit) % modulus);
        self.build.diverse_line(&self.cells_from(item, 1)?, modulus, remainder)
    }

    fn lockout(self, item: &Item) -> Rule {
        let gap = item.number::<std::num::NonZeroU8>(item.argument(0))?.get();
        let mut cells = self.cells_from(item, 1)?;
        if usize::from(gap) == self.build.side / 2 || cells.len() < 2 {
            return Ok(Constraint::new(Lockout, cells));
        }
        // The machine reads both ends first, and keeps the lower and the higher.
        cells.rotate_right(1);
        cells.swap(0, 1);
        let next = |ends, digit: u8| match ends {
            (0, _) => Some((digit, 0)),
            (one, 0) => (digit.abs_diff(one) >= gap).then_some((digit.min(one), digit.max(one))),
            (low, high) => (digit < low || digit > high).then_some(ends),
        };
        let machine = self.build.machine([(0, 0)], next, |_| true)?;
        Ok(self.build.own(&machine, &cells)?.with_name("lockout line"))
    }

    fn region_sum(self, item: &Item) -> Rule {
        if self.layout.has_rival_regions {
            return Err(Error::unsupported("a RegionSumLine over two jigsaws is not supported"));
        }
        let (cells, side) = (self.cells_from(item, 0)?, self.build.side);
        let region = |cell: &Cell| {
            let (index, height) = (cell.index(side)?, box_height(side));
            match &self.layout.boxes {
                Boxes::Regions(labels) => labels[index].map(usize::from),
                Boxes::None => None,
                _ => Some(cell.row / height * height + cell.column / (side / height)),
            }
        };
        if cells.iter().all(|cell| region(cell).is_some()) {
            return Ok(Constraint::new(RegionSum, cells));
        }
        // Here the cells in no region are runs too, which our own kind passes over.
        let runs = cells.chunk_by(|one, next| region(one) == region(next));
        Ok(equal_sums(runs.map(<[Cell]>::to_vec).collect()).with_name("region sum line"))
    }

    fn sum_line(self, item: &Item) -> Rule {
        let total: u8 = item.number(item.argument(0))?;
        if !(1..=HIGHEST_SUM_LINE).contains(&total) {
            return Err(item.wrong(&format!("needs a sum from 1 to {HIGHEST_SUM_LINE}")));
        }
        let names = item.arguments_from(1);
        let looped = names.strip_suffix(&["LOOP"]);
        // A loop may start inside a run, and must then end with the rest of that run.
        let starts = (0..if looped.is_some() { total } else { 1 }).map(|run| (run, run));
        let next = |(first, run): (u8, u8), digit: u8| {
            (run + digit <= total).then_some((first, (run + digit) % total))
        };
        let machine = self.build.machine(starts, next, |(first, run)| first == run)?;
        self.build.own(&machine, &self.cells(item, looped.unwrap_or(names))?)
    }

    fn value_indexing(self, item: &Item) -> Rule {
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        enum State {
            Start,
            Value(u8),
            Seeking { value: u8, ahead: u8 },
            Found,
        }
        let next = |state, digit| match state {
            State::Start => Some(State::Value(digit)),
            State::Value(value) => Some(State::Seeking { value, ahead: digit }),
            State::Seeking { value, ahead: 1 } => (digit == value).then_some(State::Found),
            State::Seeking { value, ahead } => Some(State::Seeking { value, ahead: ahead - 1 }),
            State::Found => Some(State::Found),
        };
        let machine = self.build.machine([State::Start], next, |state| state == State::Found)?;
        self.build.own(&machine, &self.cells_from(item, 0)?)
    }

    fn lunchbox(self, item: &Item) -> Rule {
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        enum Stage {
            Before,
            Inside { awaited: u8, filling: u16 },
            After,
        }
        let (total, cells) =
            (item.number::<u16>(item.argument(0))?, self.different_cells(item, 1)?);
        if cells.len() < 2 {
            return Err(item.wrong("has too few cells"));
        }
        // The machine guesses the least and the greatest digit.
        let mut starts = Vec::new();
        for high in self.build.digits() {
            for low in (1..high).filter(|low| usize::from(high - low) + 1 >= cells.len()) {
                if (low + 1..high).map(u16::from).sum::<u16>() >= total {
                    starts.push((low, high, Stage::Before));
                }
            }
        }
        let next = |(low, high, stage), digit: u8| {
            let stage = match stage {
                Stage::Before if digit == low || digit == high => {
                    Stage::Inside { awaited: low + high - digit, filling: 0 }
                }
                Stage::Inside { awaited, filling } if (digit, filling) == (awaited, total) => {
                    Stage::After
                }
                _ if digit <= low || digit >= high => return None,
                Stage::Inside { awaited, filling } => {
                    let filling = Some(filling + u16::from(digit)).filter(|&sum| sum <= total)?;
                    Stage::Inside { awaited, filling }
                }
                outside => outside,
            };
            Some((low, high, stage))
        };
        let machine = self.build.machine(starts, next, |(.., stage)| stage == Stage::After)?;
        Ok(all(vec![self.build.own(&machine, &cells)?, Constraint::new(Cage, cells)]))
    }
}
