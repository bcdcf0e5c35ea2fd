use crate::{Criteria, Error, Grid, Judgement, Puzzle, Solutions, Undecided, Verdict};

/// A solution that was stored with a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stored {
    /// It must solve the puzzle, so a gap in it is a fault.
    Whole(Grid),
    /// Its setter left cells empty. Some solution must have every digit that it has.
    Partial(Grid),
}

impl Stored {
    /// Its digits.
    pub fn grid(&self) -> &Grid {
        let (Self::Whole(grid) | Self::Partial(grid)) = self;
        grid
    }
}

impl Puzzle {
    /// As [`judge`](Self::judge), and a puzzle that passes the ladder must fit its stored solution.
    ///
    /// ```
    /// use validoku::{Puzzle, Require, Stored, Verdict};
    ///
    /// let puzzle: Puzzle = "12.4 .4.2 2143 4321".parse()?;
    /// let verdict = |stored| puzzle.judge_with_solution(Require::Unique, &stored).unwrap().verdict;
    /// assert_eq!(verdict(Stored::Partial("..3. .... .... ....".parse()?)), Verdict::Unique);
    /// assert_eq!(verdict(Stored::Whole("..3. .... .... ....".parse()?)), Verdict::WrongSolution);
    /// # Ok::<(), validoku::Error>(())
    /// ```
    pub fn judge_with_solution(
        &self,
        criteria: impl Into<Criteria>,
        stored: &Stored,
    ) -> Result<Judgement, Error> {
        self.check_side_of(stored.grid())?;
        let criteria = criteria.into();
        let judgement = self.climb(criteria.require);
        if judgement.verdict.passes() {
            let on_stored = self.judge_solution(stored)?;
            if !on_stored.verdict.passes() {
                return Ok(on_stored);
            }
        }
        Ok(self.judge_clues(&criteria, judgement))
    }

    /// Judges a stored solution alone: it is `correct` or a `wrong-solution`. A partial one takes a
    /// search, and so may be `undecided`.
    pub fn judge_solution(&self, stored: &Stored) -> Result<Judgement, Error> {
        let mut judgement = Judgement::from(self.verify(stored.grid())?);
        if let Stored::Partial(digits) = stored {
            match self.has_solution_with(digits) {
                Ok(true) => return Ok(Verdict::Correct.into()),
                Ok(false) => self.blame_digits(digits, &mut judgement),
                Err(undecided) => return Ok(undecided.into()),
            }
        }
        if judgement.verdict == Verdict::Wrong {
            judgement.verdict = Verdict::WrongSolution;
        }
        Ok(judgement)
    }

    fn has_solution_with(&self, digits: &Grid) -> Result<bool, Undecided> {
        let mut both = self.grid().clone();
        for (index, &digit) in digits.cells().iter().enumerate() {
            if digit != 0 && ![0, digit].contains(&both.replace(index, digit)) {
                return Ok(false);
            }
        }
        Ok(self.with_grid(both).count_solutions(1)? > 0)
    }

    /// Leaves only the evidence in which the gaps of a partial solution play no part.
    fn blame_digits(&self, digits: &Grid, judgement: &mut Judgement) {
        judgement.empty.clear();
        judgement.changed.retain(|&cell| digits.get(cell) != Some(0));
        if let Ok(Solutions::Unique(only)) = self.solve() {
            let is_wrong =
                |index: usize| ![0, only.cells()[index]].contains(&digits.cells()[index]);
            judgement.wrong = digits.cells_where(is_wrong);
        }
    }
}
