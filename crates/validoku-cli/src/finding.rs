//! A record that did not pass, with its evidence. Every report style is written from this.

use std::ops::Range;
use std::sync::Arc;

use validoku::{
    Boxes, Cell, Constraint, Contradiction, Criteria, Grid, Judgement, Puzzle, Repairs, Require,
    Undecided, UnitKind, Verdict,
};
use validoku_formats::{Board, Excerpt, Kind, Malformed, Place, Remedy};

use crate::input::{File, Origin};
use crate::limits::{Limits, Reached};

pub(crate) struct Finding {
    pub origin: Origin,
    pub notes: Vec<&'static str>,
    pub verdict: Verdict,
    /// The file and the line that the detail is about. An answer's may not be the record's own.
    pub file: Arc<File>,
    pub line: u64,
    pub detail: Detail,
    /// With `verify --score`.
    pub score: Option<f64>,
}

pub(crate) enum Detail {
    /// Something could not be read. The record's board may have been.
    Unread(Fault, Option<Grid>),
    Flawed(Box<Flawed>),
}

/// Why there is no board to judge.
pub(crate) struct Fault {
    pub kind: Kind,
    pub cause: String,
    /// The input around the fault, and the fault's bytes in it.
    pub mark: Option<(Excerpt, Range<usize>)>,
    /// Whether it lies with a whole input, and so belongs on standard error.
    pub is_trouble: bool,
}

/// A board that was judged, and found wanting.
pub(crate) struct Flawed {
    pub puzzle: Puzzle,
    /// The board at fault as it was written: the puzzle, or else its answer.
    pub board: Board,
    pub judgement: Judgement,
    /// What it was held to.
    pub criteria: Criteria,
    /// For `undecided`.
    pub reached: Reached,
    /// Whether `board` is a stored solution whose gaps are no fault.
    pub is_partial: bool,
    pub explanation: Option<Explanation>,
}

/// The evidence that takes searches of its own.
pub(crate) struct Explanation {
    /// Present for an unsolvable board.
    pub contradiction: Option<Result<Contradiction, Undecided>>,
    pub repairs: Repairs,
}

impl Finding {
    pub(crate) fn new(origin: Origin, verdict: Verdict, detail: Detail) -> Self {
        let (file, line) = (Arc::clone(&origin.file), origin.line);
        Self { file, line, origin, notes: Vec::new(), verdict, detail, score: None }
    }

    pub(crate) fn malformed(origin: Origin, fault: Fault, board: Option<Grid>) -> Self {
        Self::new(origin, Verdict::Malformed, Detail::Unread(fault, board))
    }

    pub(crate) fn is_trouble(&self) -> bool {
        matches!(&self.detail, Detail::Unread(fault, _) if fault.is_trouble)
    }
}

impl Fault {
    pub(crate) fn new(kind: Kind, cause: impl Into<String>) -> Self {
        Self { kind, cause: cause.into(), mark: None, is_trouble: false }
    }

    /// Points the fault at the first cell of `board`.
    pub(crate) fn at(self, board: &Board) -> Self {
        Self { mark: Some((board.excerpt().clone(), board.span(Cell::new(0, 0)))), ..self }
    }

    pub(crate) fn place(&self) -> Option<Place> {
        self.mark.as_ref().map(|(excerpt, span)| excerpt.place(span.start))
    }

    /// The cause and its place, with `file` if that has to be said.
    pub(crate) fn sentence(&self, file: Option<&str>) -> String {
        match (file, self.place()) {
            (Some(file), Some(place)) => format!("{} ({file}, {place})", self.cause),
            (Some(file), None) => format!("{} ({file})", self.cause),
            (None, Some(place)) => format!("{} ({place})", self.cause),
            (None, None) => self.cause.clone(),
        }
    }
}

impl From<&Malformed> for Fault {
    fn from(malformed: &Malformed) -> Self {
        let flag = |remedy| match remedy {
            Remedy::Format => "--input-format".into(),
            _ => format!("--{}", remedy.option().replace('_', "-")),
        };
        let mark = malformed.excerpt().map(|(excerpt, span)| (excerpt.clone(), span));
        Self { mark, ..Self::new(malformed.kind(), malformed.advised(flag)) }
    }
}

impl From<Flawed> for Detail {
    fn from(flawed: Flawed) -> Self {
        Self::Flawed(Box::new(flawed))
    }
}

impl Flawed {
    pub(crate) fn new(puzzle: Puzzle, board: Board, judgement: Judgement, limits: &Limits) -> Self {
        let (criteria, reached) = (Require::Valid.into(), limits.reached(Some(judgement.stopped)));
        Self { puzzle, board, judgement, criteria, reached, is_partial: false, explanation: None }
    }

    /// Looks for the contradiction and the repairs, each within the steps and both within the time.
    pub(crate) fn explain(&mut self, limits: &Limits) {
        // The search for repairs would begin with the one that has just been given up.
        let steps = if self.judgement.verdict == Verdict::Undecided { 0 } else { limits.steps };
        let puzzle = limits.at_most(steps).shared().on_puzzle(self.puzzle.clone());
        let is_unsolvable = self.judgement.verdict == Verdict::Unsolvable;
        let contradiction = is_unsolvable.then(|| puzzle.contradiction().transpose()).flatten();
        self.explanation = Some(Explanation { contradiction, repairs: puzzle.repairs() });
    }

    /// Whether an edit that makes the puzzle unique is the way to mend it.
    pub(crate) fn calls_for_repairs(&self) -> bool {
        matches!(
            self.judgement.verdict,
            Verdict::Conflict | Verdict::Unsolvable | Verdict::Multiple
        )
    }

    pub(crate) fn contradiction(&self) -> Option<&Contradiction> {
        self.explanation.as_ref()?.contradiction.as_ref()?.as_ref().ok()
    }

    pub(crate) fn constraints(&self) -> &[Constraint] {
        &self.puzzle.rules().variant().constraints
    }

    /// The constraints that can go, or else those that are part of the contradiction.
    pub(crate) fn cited_rules(&self) -> Vec<&Constraint> {
        let positions = match self.contradiction() {
            Some(core) => &core.rules,
            None => &self.judgement.redundant_rules,
        };
        positions.iter().map(|&position| &self.constraints()[position]).collect()
    }

    /// The other box shapes under which there would be no conflict. A puzzle that came with rules
    /// leaves no doubt about its boxes.
    pub(crate) fn fitting_boxes(&self) -> Vec<Boxes> {
        let Judgement { verdict, conflicts, .. } = &self.judgement;
        let only_boxes = conflicts.iter().all(|one| one.unit.kind == UnitKind::Box);
        if *verdict == Verdict::Conflict && only_boxes && self.board.variant().is_none() {
            return self.puzzle.other_fitting_boxes();
        }
        Vec::new()
    }
}
