use std::fmt;

use crate::bits::{digit_bit, digits};
use crate::{Cell, Puzzle, Rules, Unit};

/// A reason for having no solution that can be seen straight from the clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// This empty cell sees every digit.
    NoDigit(Cell),
    /// Each cell of the unit is filled, or sees the digit.
    NoPlace {
        /// The unit that lacks the digit.
        unit: Unit,
        /// The digit.
        digit: u8,
    },
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoDigit(cell) => write!(f, "{cell} has no digit left"),
            Self::NoPlace { unit, digit } => {
                let article = if matches!(digit, 8 | 11 | 18) { "an" } else { "a" };
                write!(f, "{unit} has no place for {article} {digit}")
            }
        }
    }
}

impl Puzzle {
    /// The first reason for having no solution that needs no search. A puzzle with none may still
    /// be unsolvable; [`Puzzle::contradiction`] tells.
    ///
    /// ```
    /// let puzzle: validoku::Puzzle = "123. ...4 .... ....".parse()?;
    /// assert_eq!(puzzle.plain_cause().unwrap().to_string(), "r1c4 has no digit left");
    /// # Ok::<(), validoku::Error>(())
    /// ```
    pub fn plain_cause(&self) -> Option<Cause> {
        plain_cause(self.rules(), self.grid().cells()).map(|(cause, _)| cause)
    }
}

/// The first plain cause, with clues that are enough to show it.
pub(super) fn plain_cause(rules: &Rules, cells: &[u8]) -> Option<(Cause, Vec<usize>)> {
    let seen_from = |index: usize, digit: u8| rules.peers(index).find(|&peer| cells[peer] == digit);
    let no_digit = |index: usize| {
        let clues = digits(rules.all_digits())
            .map(|digit| seen_from(index, digit))
            .collect::<Option<_>>()?;
        Some((Cause::NoDigit(rules.cell(index)), clues))
    };
    let no_place = |unit: usize, digit: u8| {
        let bar = |index: usize| seen_from(index, digit).or((cells[index] != 0).then_some(index));
        let clues = rules.members(unit).map(bar).collect::<Option<_>>()?;
        Some((Cause::NoPlace { unit: rules.unit(unit), digit }, clues))
    };
    // Sets of digits find the cause, so that clues are looked for only where there is one.
    let held_in = |unit| rules.members(unit).fold(0, |held, index| held | digit_bit(cells[index]));
    let held: Vec<u32> = (0..rules.unit_count()).map(held_in).collect();
    let allowed_at = |index: usize| match cells[index] {
        0 => rules.units_of(index).fold(rules.all_digits(), |left, unit| left & !held[unit]),
        digit => digit_bit(digit),
    };
    let allowed: Vec<u32> = (0..cells.len()).map(allowed_at).collect();
    let homeless =
        |unit| rules.members(unit).fold(rules.all_digits(), |left, at| left & !allowed[at]);
    (0..cells.len()).filter(|&index| allowed[index] == 0).find_map(no_digit).or_else(|| {
        (0..rules.unit_count())
            .find_map(|unit| digits(homeless(unit)).find_map(|digit| no_place(unit, digit)))
    })
}
