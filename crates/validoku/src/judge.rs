use crate::check::has_no_conflict;
use crate::constraint::violations;
use crate::solve::{Budget, Inquiry, Task};
use crate::{
    Cell, Conflict, Criteria, Grid, Puzzle, Require, Undecided, Verdict, Verification, Violation,
};

/// A verdict with its evidence: the one result that every report and package renders.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judgement {
    /// The answer.
    pub verdict: Verdict,
    /// For `conflict`: every repeated digit. For `wrong` and `wrong-solution`, those of the answer.
    pub conflicts: Vec<Conflict>,
    /// The same for broken constraints.
    pub violations: Vec<Violation>,
    /// One for `solvable`, `unique`, `minimal` and `redundant`, and two for `multiple`.
    pub solutions: Vec<Grid>,
    /// For `redundant`: the cells whose clue can go, each on its own.
    pub redundant: Vec<Cell>,
    /// For `redundant`: the constraints that can go, each on its own, as positions in
    /// [`Variant::constraints`](crate::Variant::constraints).
    pub redundant_rules: Vec<usize>,
    /// For `incomplete`: the empty cells. For `wrong` and `wrong-solution`, those of the answer.
    pub empty: Vec<Cell>,
    /// For `wrong` and `wrong-solution`: the cells whose given was changed or dropped.
    pub changed: Vec<Cell>,
    /// For a partial `wrong-solution`: its digits that the only solution lacks, if there is just
    /// one.
    pub wrong: Vec<Cell>,
    /// For `asymmetric`: the clues that have no partner.
    pub unpaired: Vec<Cell>,
    /// For `undecided`: whether a [`Stop`](crate::Stop) ended the search, and not its budget.
    pub stopped: bool,
}

/// A verdict with no evidence.
impl From<Verdict> for Judgement {
    fn from(verdict: Verdict) -> Self {
        Self {
            verdict,
            conflicts: Vec::new(),
            violations: Vec::new(),
            solutions: Vec::new(),
            redundant: Vec::new(),
            redundant_rules: Vec::new(),
            empty: Vec::new(),
            changed: Vec::new(),
            wrong: Vec::new(),
            unpaired: Vec::new(),
            stopped: false,
        }
    }
}

impl From<Undecided> for Judgement {
    fn from(undecided: Undecided) -> Self {
        Self { stopped: undecided.was_stopped(), ..Verdict::Undecided.into() }
    }
}

/// The verdict on an answer: `correct`, `wrong` or `undecided`.
impl From<Verification> for Judgement {
    fn from(verification: Verification) -> Self {
        if let Some(undecided) = verification.undecided.filter(|_| verification.has_no_fault()) {
            return undecided.into();
        }
        let verdict = if verification.is_correct() { Verdict::Correct } else { Verdict::Wrong };
        let Verification { changed, empty, conflicts, violations, .. } = verification;
        Self { changed, empty, conflicts, violations, ..verdict.into() }
    }
}

impl Judgement {
    /// For `multiple`: the cells where the two solutions differ.
    pub fn differences(&self) -> Vec<Cell> {
        let [first, second] = &self.solutions[..] else { return Vec::new() };
        first.cells_where(|index| first.cells().get(index) != second.cells().get(index))
    }
}

impl Puzzle {
    /// Climbs the ladder of questions as far as a [`Require`], and stops at the first no. With
    /// [`Criteria`], a board that passes is then held to their symmetry and number of clues.
    ///
    /// ```
    /// use validoku::{Puzzle, Require, Verdict};
    ///
    /// let puzzle: Puzzle = ".2.4 .4.2 2143 4321".parse()?;
    /// assert_eq!(puzzle.judge(Require::Solvable).verdict, Verdict::Solvable);
    ///
    /// let judgement = puzzle.judge(Require::Unique);
    /// assert_eq!(judgement.verdict, Verdict::Multiple);
    /// assert_eq!(judgement.differences().len(), 4);
    /// # Ok::<(), validoku::Error>(())
    /// ```
    pub fn judge(&self, criteria: impl Into<Criteria>) -> Judgement {
        let criteria = criteria.into();
        self.judge_clues(&criteria, self.climb(criteria.require))
    }

    pub(crate) fn climb(&self, require: Require) -> Judgement {
        self.climb_within(require, &mut self.begin())
    }

    pub(crate) fn climb_within(&self, require: Require, budget: &mut Budget) -> Judgement {
        let (rules, cells) = (self.rules(), self.grid().cells());
        if !has_no_conflict(rules, cells) {
            let (conflicts, violations) = (self.conflicts(), violations(rules, cells, budget).0);
            return Judgement { conflicts, violations, ..Verdict::Conflict.into() };
        }
        // A solution shows that no constraint is broken, which spares a search for each.
        let judged = self.judge_valid(require, budget).unwrap_or_else(Judgement::from);
        if !judged.solutions.is_empty() {
            return judged;
        }
        match violations(rules, cells, budget) {
            (violations, _) if !violations.is_empty() => {
                Judgement { violations, ..Verdict::Conflict.into() }
            }
            (_, Err(undecided)) => undecided.into(),
            (_, Ok(())) => judged,
        }
    }

    /// Overturns a pass if the clues fail the criteria.
    pub(crate) fn judge_clues(&self, criteria: &Criteria, so_far: Judgement) -> Judgement {
        if so_far.verdict.passes()
            && let Some(verdict) = criteria.against_clues(self.grid().cells())
        {
            return self.with_plain_evidence(verdict, criteria);
        }
        so_far
    }

    /// A verdict with the evidence that takes no search.
    pub(crate) fn with_plain_evidence(&self, verdict: Verdict, criteria: &Criteria) -> Judgement {
        let (grid, mut judgement) = (self.grid(), Judgement::from(verdict));
        match (verdict, criteria.symmetry) {
            (Verdict::Conflict, _) => {
                judgement.conflicts = self.conflicts();
                judgement.violations = self.violations();
            }
            (Verdict::Incomplete, _) => {
                judgement.empty = grid.cells_where(|index| grid.cells()[index] == 0);
            }
            (Verdict::Asymmetric, Some(symmetry)) => {
                judgement.unpaired = grid.asymmetric_clues(symmetry);
            }
            _ => {}
        }
        judgement
    }

    /// The verdict if the board keeps the rules.
    fn judge_valid(&self, require: Require, budget: &mut Budget) -> Result<Judgement, Undecided> {
        let (rules, cells) = (self.rules(), self.grid().cells());
        if require.solutions_needed() == 0 {
            let verdict = require.verdict_on_valid(self.grid().is_full());
            return Ok(self.with_plain_evidence(verdict, &require.into()));
        }
        let mut inquiry = match require {
            Require::Minimal => Inquiry::traced(rules, cells),
            _ => Inquiry::new(rules, cells),
        };
        let solutions = inquiry.solutions(Task::new(cells), require.solutions_needed(), budget)?;
        let verdict = require.verdict_on_count(solutions.len() as u64);
        let mut judgement = Judgement { solutions, ..verdict.into() };
        if let (Require::Minimal, [only]) = (require, &judgement.solutions[..]) {
            judgement.redundant = self.spare_clues(&inquiry, only, budget)?;
            judgement.redundant_rules = self.spare_constraints(&inquiry, only, budget)?;
            let spare = !(judgement.redundant.is_empty() && judgement.redundant_rules.is_empty());
            judgement.verdict = if spare { Verdict::Redundant } else { Verdict::Minimal };
        }
        Ok(judgement)
    }
}
