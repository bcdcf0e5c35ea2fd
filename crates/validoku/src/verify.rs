use crate::check::conflicts;
use crate::constraint::violations;
use crate::{Cell, Conflict, Error, Grid, Puzzle, Solutions, Undecided, Violation};

/// Everything that is wrong with an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verification {
    /// The cells whose given was changed or dropped.
    pub changed: Vec<Cell>,
    /// The cells left empty.
    pub empty: Vec<Cell>,
    /// The digits that it repeats in a unit.
    pub conflicts: Vec<Conflict>,
    /// The constraints that it breaks.
    pub violations: Vec<Violation>,
    /// Why its constraints could not all be checked, if they could not. It is then not called
    /// correct.
    pub undecided: Option<Undecided>,
}

impl Verification {
    /// Whether the answer is full, keeps the rules and keeps every given.
    pub fn is_correct(&self) -> bool {
        self.has_no_fault() && self.undecided.is_none()
    }

    pub(crate) fn has_no_fault(&self) -> bool {
        self.changed.is_empty()
            && self.empty.is_empty()
            && self.conflicts.is_empty()
            && self.violations.is_empty()
    }
}

impl Puzzle {
    /// Judges an answer of the same side. If the puzzle has several solutions, each is correct.
    ///
    /// ```
    /// let puzzle: validoku::Puzzle = ".2.4.4.221434321".parse()?;
    /// assert!(puzzle.verify(&"1234341221434321".parse()?)?.is_correct());
    /// assert!(puzzle.verify(&"3214143221434321".parse()?)?.is_correct());
    /// # Ok::<(), validoku::Error>(())
    /// ```
    pub fn verify(&self, answer: &Grid) -> Result<Verification, Error> {
        self.check_side_of(answer)?;
        let (givens, entries) = (self.grid().cells(), answer.cells());
        let (violations, outcome) = violations(self.rules(), entries, &mut self.begin());
        Ok(Verification {
            changed: answer.cells_where(|index| !keeps_given(givens[index], entries[index])),
            empty: answer.cells_where(|index| entries[index] == 0),
            conflicts: conflicts(self.rules(), entries),
            violations,
            undecided: outcome.err(),
        })
    }

    /// Partial credit: the share of the puzzle's empty cells that `answer` has right. Each given
    /// that it changes or drops counts as one more wrong cell, so only a correct answer scores 1.
    ///
    /// A wrong answer is compared with `stored`, if that solves the puzzle, and else with the only
    /// solution, which takes a search. With neither it scores 0, as does no answer or one of
    /// another side.
    ///
    /// ```
    /// let puzzle: validoku::Puzzle = "....341221434321".parse()?;
    /// let (solution, half) = ("1234341221434321".parse()?, "12.1341221434321".parse()?);
    /// assert_eq!(puzzle.score(Some(&solution), None), Ok(1.0));
    /// assert_eq!(puzzle.score(Some(&half), None), Ok(0.5));
    /// assert_eq!(puzzle.score(Some(&"1234341221434322".parse()?), None), Ok(0.8));
    /// assert_eq!(puzzle.score(None, None), Ok(0.0));
    ///
    /// let open: validoku::Puzzle = "................".parse()?;
    /// assert_eq!(open.score(Some(&half), Some(&solution)), Ok(0.875));
    /// assert_eq!(open.score(Some(&half), None), Ok(0.0));
    /// assert_eq!(open.score(Some(&half), Some(&half)), Ok(0.0));
    /// # Ok::<(), validoku::Error>(())
    /// ```
    pub fn score(&self, answer: Option<&Grid>, stored: Option<&Grid>) -> Result<f64, Undecided> {
        let Some(answer) = answer else { return Ok(0.0) };
        let Ok(verification) = self.verify(answer) else { return Ok(0.0) };
        if verification.has_no_fault() {
            return verification.undecided.map_or(Ok(1.0), Err);
        }
        let solution = match stored {
            Some(stored) if self.verify(stored).is_ok_and(|it| it.is_correct()) => stored.clone(),
            _ => match self.solve()? {
                Solutions::Unique(solution) => solution,
                _ => return Ok(0.0),
            },
        };
        Ok(credit(self.grid().cells(), answer.cells(), solution.cells()))
    }
}

/// The score of a wrong answer.
pub(crate) fn credit(givens: &[u8], answer: &[u8], solution: &[u8]) -> f64 {
    let (mut right, mut wrong) = (0_u16, 0_u16);
    for ((&given, &entry), &truth) in givens.iter().zip(answer).zip(solution) {
        right += u16::from(given == 0 && entry == truth);
        wrong += u16::from(entry != truth);
    }
    f64::from(right) / f64::from(right + wrong)
}

fn keeps_given(given: u8, entry: u8) -> bool {
    given == 0 || given == entry
}

/// Whether `answer` holds every digit that `givens` does.
pub(crate) fn keeps_givens(givens: &[u8], answer: &[u8]) -> bool {
    givens.iter().zip(answer).all(|(&given, &entry)| keeps_given(given, entry))
}
