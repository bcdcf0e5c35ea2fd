#![doc = include_str!("../README.md")]

mod batch;
mod bits;
mod candidates;
mod canonical;
mod cell;
mod check;
mod constraint;
mod criteria;
mod digit_set;
mod engine;
mod error;
mod explain;
mod game;
mod grid;
#[cfg(feature = "serde")]
mod json;
mod judge;
mod matching;
mod minimal;
mod nine;
mod puzzle;
pub mod reference;
mod rules;
mod solve;
mod stop;
mod stored;
mod sum;
mod symmetry;
mod unread;
mod variant;
mod verdict;
mod verify;
mod words;

pub use batch::{Batch, Judgements};
pub use candidates::Candidates;
pub use cell::Cell;
pub use check::{Conflict, is_valid};
pub use constraint::{Constraint, ConstraintKind, Mechanism, Target, Violation};
pub use criteria::{ClueRange, Criteria};
pub use error::Error;
pub use explain::{Cause, Contradiction, Repair, Repairs};
pub use game::{Game, Move, Review};
pub use grid::{Grid, MAX_SIDE};
pub use judge::Judgement;
pub use puzzle::Puzzle;
pub use rules::{Rules, Unit, UnitKind};
pub use solve::{DEFAULT_BUDGET, SolutionList, Solutions, Undecided};
pub use stop::{Progress, Stop};
pub use stored::Stored;
pub use symmetry::Symmetry;
pub use variant::{Boxes, Variant};
pub use verdict::{Require, Verdict};
pub use verify::Verification;

/// Up to `limit` solutions by the learning search alone, which the fuzzer holds the other engines
/// to.
#[cfg(fuzzing)]
pub fn solve_by_learning(puzzle: &Puzzle, limit: usize) -> Result<Vec<Grid>, Undecided> {
    let task = solve::Task::new(puzzle.grid().cells());
    solve::learn(puzzle.rules(), task, limit, &mut puzzle.begin())
}

#[cfg(all(doctest, feature = "serde"))]
#[doc = include_str!("../../../docs/building-a-game.md")]
struct GuideExamples;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/variants.md")]
struct VariantExamples;

// The tests inside the crate make their boards as those outside do.
#[cfg(test)]
extern crate self as validoku;
#[cfg(test)]
#[path = "../tests/api/boards.rs"]
mod boards;
#[cfg(test)]
#[path = "../tests/api/definitions.rs"]
mod definitions;
