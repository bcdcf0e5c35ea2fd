use super::Batch;
use crate::check::in_range;
use crate::verify::credit;
use crate::{Error, Require, Undecided, Verdict};

impl Batch<'_> {
    /// The [score](crate::Puzzle::score) of each of `answers`, laid out like the boards. Where a
    /// board or its answer has a value out of range, it is 0.
    ///
    /// ```
    /// use validoku::{Batch, Grid, Rules};
    ///
    /// let puzzle: Grid = "....341221434321".parse()?;
    /// let half: Grid = "12.1341221434321".parse()?;
    /// let rules = Rules::standard(4)?;
    /// assert_eq!(Batch::new(&rules, puzzle.cells())?.scores(half.cells())?, [Ok(0.5)]);
    /// # Ok::<(), validoku::Error>(())
    /// ```
    pub fn scores(&self, answers: &[u8]) -> Result<Vec<Result<f64, Undecided>>, Error> {
        let answers = self.alike(answers)?;
        let stored = self.stored.map(|cells| (self.of(cells), self.are_solved_by(self.of(cells))));
        let mut scores = vec![Ok(0.0); self.len()];
        let (mut unknown, mut cells) = (Vec::new(), Vec::new());
        for (index, is_correct) in self.are_solved_by(answers).into_iter().enumerate() {
            let (givens, answer) = (self.board(index), answers.board(index));
            if is_correct != Ok(false) {
                scores[index] = is_correct.map(|_| 1.0);
            } else if !in_range(self.rules, answer) {
                continue;
            } else if let Some((stored, is_right)) = &stored
                && is_right[index] == Ok(true)
            {
                scores[index] = Ok(credit(givens, answer, stored.board(index)));
            } else {
                unknown.push(index);
                cells.extend_from_slice(givens);
            }
        }
        let found = self.of(&cells).judge(Require::Unique);
        for (nth, index) in unknown.into_iter().enumerate() {
            match (found.verdicts[nth], found.solutions(nth).next()) {
                (Verdict::Unique, Some(only)) => {
                    scores[index] = Ok(credit(self.board(index), answers.board(index), only));
                }
                (Verdict::Undecided, _) if found.stopped.contains(&nth) => {
                    scores[index] = Err(Undecided::STOPPED);
                }
                (Verdict::Undecided, _) => scores[index] = Err(Undecided::SPENT),
                _ => {}
            }
        }
        Ok(scores)
    }
}
