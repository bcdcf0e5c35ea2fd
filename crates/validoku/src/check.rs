use std::fmt;

use fearless_simd::Level;

use crate::constraint::first_broken;
use crate::digit_set::DigitSet;
use crate::solve::Budget;
use crate::{Cell, Puzzle, Rules, Undecided, Unit, nine};

/// Whether a classic 9x9 board keeps the rules: no digit twice in a row, a column or a box.
///
/// 0 is an empty cell, and a value above 9 makes the board invalid. A valid board may still have no
/// solution; [`Puzzle::solve`] tells.
///
/// ```
/// let mut board = [[0; 9]; 9];
/// board[6][6] = 4;
/// assert!(validoku::is_valid(&board));
/// board[8][8] = 4;
/// assert!(!validoku::is_valid(&board));
/// ```
pub fn is_valid(board: &[[u8; 9]; 9]) -> bool {
    keeps_classic_rules(board.as_flattened())
}

fn keeps_classic_rules(cells: &[u8]) -> bool {
    cells.as_array().is_some_and(|board| nine::check_one(Level::new(), board))
}

/// A digit that stands more than once in a unit.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Conflict {
    /// The row, column, box or other unit.
    pub unit: Unit,
    /// The repeated digit.
    pub digit: u8,
    /// Every cell of the unit that holds it, row by row.
    pub cells: Vec<Cell>,
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} repeats in {}", self.digit, self.unit)?;
        for (nth, cell) in self.cells.iter().enumerate() {
            write!(f, "{} {cell}", if nth == 0 { ":" } else { "," })?;
        }
        Ok(())
    }
}

impl Puzzle {
    /// Whether no digit stands twice in a unit, and no constraint has a
    /// [`Violation`](crate::Violation). It is false if the budget runs out before that is shown;
    /// [`Self::judge`] tells the two apart.
    pub fn is_valid(&self) -> bool {
        self.keeps(self.rules())
    }

    #[inline]
    pub(crate) fn keeps(&self, rules: &Rules) -> bool {
        let cells = self.grid().cells();
        has_no_conflict(rules, cells)
            && (rules.constraints().is_empty()
                || matches!(first_broken(rules, cells, &mut self.begin()), Ok(None)))
    }

    /// Every conflict, ordered by unit and then by digit. [`Self::violations`] has the constraints.
    ///
    /// ```
    /// let puzzle: validoku::Puzzle = "1..1 .... .... ....".parse()?;
    /// assert_eq!(puzzle.conflicts()[0].to_string(), "1 repeats in row 1: r1c1, r1c4");
    /// # Ok::<(), validoku::Error>(())
    /// ```
    pub fn conflicts(&self) -> Vec<Conflict> {
        conflicts(self.rules(), self.grid().cells())
    }
}

/// Whether every value is in range, and no rule is broken.
pub(crate) fn keeps_rules(
    rules: &Rules,
    cells: &[u8],
    budget: &mut Budget,
) -> Result<bool, Undecided> {
    Ok(has_no_conflict(rules, cells) && first_broken(rules, cells, budget)?.is_none())
}

/// The same without the constraints.
pub(crate) fn has_no_conflict(rules: &Rules, cells: &[u8]) -> bool {
    if rules.is_classic() { keeps_classic_rules(cells) } else { keeps_units(rules, cells) }
}

/// The bit of each digit. It has a place for every byte, which spares a check of the index.
static DIGIT_BITS: [u32; 256] = {
    let (mut bits, mut digit) = ([0; 256], 1);
    while digit <= crate::grid::MAX_SIDE {
        bits[digit] = DigitSet::of(digit as u8).bits();
        digit += 1;
    }
    bits
};

/// Whether every value is in range, and no digit stands twice in a unit.
pub(crate) fn keeps_units(rules: &Rules, cells: &[u8]) -> bool {
    // The bits of different digits never carry, so their sum is their union.
    let has_no_repeat = |unit| {
        let bits = rules.members(unit).map(|index| DIGIT_BITS[usize::from(cells[index])]);
        let (sum, union) = bits.fold((0, 0), |(sum, union), bit| (sum + bit, union | bit));
        sum == union
    };
    in_range(rules, cells) && (0..rules.unit_count()).all(has_no_repeat)
}

pub(crate) fn in_range(rules: &Rules, cells: &[u8]) -> bool {
    usize::from(cells.iter().copied().fold(0, u8::max)) <= rules.side()
}

fn repeated(rules: &Rules, cells: &[u8], unit: usize) -> DigitSet {
    let (mut seen, mut again) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for index in rules.members(unit) {
        again |= seen & DigitSet::of(cells[index]);
        seen |= DigitSet::of(cells[index]);
    }
    again
}

/// The conflicts of a board whose values are in range.
pub(crate) fn conflicts(rules: &Rules, cells: &[u8]) -> Vec<Conflict> {
    if rules.is_classic() && keeps_classic_rules(cells) {
        return Vec::new();
    }
    locate_conflicts(rules, cells, |unit| repeated(rules, cells, unit))
}

/// Finds the cells of the digits that are known to be `repeated` in each unit.
pub(crate) fn locate_conflicts(
    rules: &Rules,
    cells: &[u8],
    repeated: impl Fn(usize) -> DigitSet,
) -> Vec<Conflict> {
    let mut conflicts = Vec::new();
    for unit in 0..rules.unit_count() {
        for digit in repeated(unit).digits() {
            let holders = rules.members(unit).filter(|&index| cells[index] == digit);
            let cells = holders.map(|index| rules.cell(index)).collect();
            conflicts.push(Conflict { unit: rules.unit(unit), digit, cells });
        }
    }
    conflicts
}
