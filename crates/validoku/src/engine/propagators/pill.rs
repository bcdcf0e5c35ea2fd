use super::expression::Expression;
use super::{Domains, Outcome, Propagator};
use crate::digit_set::DigitSet;
use crate::engine::{Lowering, Sum};

/// An arrow whose bulb has several cells, on a board with digits above 9. They are written side by
/// side, so the weight of each depends on those after it, and no fixed sum can say so.
pub(crate) struct Pill {
    /// The bulb, and then the line.
    cells: Vec<usize>,
    bulb: usize,
    line: Expression,
}

impl Pill {
    pub(crate) fn new(cells: &[usize], bulb: usize, lowering: &Lowering) -> Self {
        let line = Expression::new(Sum::of(&cells[bulb..]), lowering);
        Self { cells: cells.to_vec(), bulb, line }
    }

    /// `number` with `digit` written after it.
    pub(crate) fn append(number: i64, digit: u8) -> i64 {
        number * if digit > 9 { 100 } else { 10 } + i64::from(digit)
    }
}

/// The ways to fill a bulb that its line can reach.
struct Readings {
    least: i64,
    most: i64,
    /// For each cell of the bulb, the digits that some way uses.
    used: Vec<DigitSet>,
    lowest: i64,
    highest: i64,
}

impl Readings {
    /// Whether the cells from `place` on can follow `number`. `most` keeps the ways few.
    fn extend(&mut self, bulb: &[usize], place: usize, number: i64, domains: &mut Domains) -> bool {
        let Some(&cell) = bulb.get(place) else {
            if number >= self.least {
                (self.lowest, self.highest) = (self.lowest.min(number), self.highest.max(number));
            }
            return number >= self.least;
        };
        let mut is_possible = false;
        for digit in domains.sets[cell].digits() {
            let longer = Pill::append(number, digit);
            domains.work += 4;
            if longer > self.most {
                break;
            } else if self.extend(bulb, place + 1, longer, domains) {
                self.used[place] |= DigitSet::of(digit);
                is_possible = true;
            }
        }
        is_possible
    }
}

impl Propagator for Pill {
    fn variables(&self) -> &[usize] {
        &self.cells
    }

    fn propagate(&self, domains: &mut Domains) -> Outcome {
        let (bulb, reach) = (&self.cells[..self.bulb], self.line.reach(&domains.sets));
        let (least, most) = (reach.least, reach.most);
        domains.work += 24 + 10 * self.cells.len() as u64;
        let used = vec![DigitSet::EMPTY; bulb.len()];
        let mut readings = Readings { least, most, used, lowest: most, highest: least };
        // The line goes first, since a change to a cell that it shares would make `reach` stale.
        if readings.extend(bulb, 0, 0, domains) {
            self.line.narrow(domains, reach, readings.lowest..=readings.highest, 0)?;
        }
        for (&cell, &used) in bulb.iter().zip(&readings.used) {
            domains.infer(cell, used, 0)?;
        }
        Ok(())
    }
}
