//! The questions about one board.

use serde::Deserialize;
use validoku::{
    ClueRange, Criteria, Error, Grid, Judgement, Puzzle, Require, Stored, Symmetry, Verdict,
};
use validoku_formats::{Malformed, Options, find_answer_to};

use crate::fault::request;
use crate::replies::{Cause, Contradiction, UnitCells, Verification};
use crate::{Fault, to_json};

/// A list is held in memory, and no budget ends a search that keeps finding solutions.
const MOST_LISTED: u64 = 1_000_000;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Question {
    Conflicts,
    Violations,
    Judge(Judge),
    CountSolutions(u64),
    ListSolutions(u64),
    Candidates,
    Contradiction,
    PlainCause,
    Repairs,
    Canonical,
    Relabelled,
    DuplicateKey,
    AsymmetricClues(Symmetry),
    OtherFittingBoxes,
    Units,
    Verify(Answer),
    Score { answer: Answer, solution: Option<Grid> },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Judge {
    require: Require,
    symmetry: Option<Symmetry>,
    /// The fewest and the most.
    clues: Option<[u64; 2]>,
    solution: Option<Grid>,
    #[serde(default)]
    partial: bool,
}

impl Judge {
    fn of(self, puzzle: &Puzzle) -> Result<Judgement, Error> {
        let mut criteria = Criteria::from(self.require);
        criteria.symmetry = self.symmetry;
        if let Some(ends) = self.clues {
            let [fewest, most] = ends.map(|end| usize::try_from(end).unwrap_or(usize::MAX));
            criteria.clues = Some(ClueRange::new(fewest, most)?);
        }
        match self.solution {
            None => Ok(puzzle.judge(criteria)),
            Some(grid) if self.partial => {
                puzzle.judge_with_solution(criteria, &Stored::Partial(grid))
            }
            Some(grid) => puzzle.judge_with_solution(criteria, &Stored::Whole(grid)),
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Answer {
    Board(Grid),
    /// Free text, which is searched for its answer.
    Text(String),
}

impl Answer {
    fn to(self, puzzle: &Puzzle) -> Result<Grid, Malformed> {
        match self {
            Self::Board(grid) => Ok(grid),
            Self::Text(text) => {
                Ok(find_answer_to(&text, puzzle.grid(), &Options::default())?.clues().clone())
            }
        }
    }
}

/// Answers a question such as `"conflicts"` or `{"judge": {"require": "unique"}}`.
pub fn ask(puzzle: &Puzzle, question: &str) -> Result<String, Fault> {
    let (grid, rules) = (puzzle.grid(), puzzle.rules());
    Ok(match request(question)? {
        Question::Conflicts => to_json(&puzzle.conflicts()),
        Question::Violations => to_json(&puzzle.violations()),
        Question::Judge(judge) => to_json(&judge.of(puzzle)?),
        Question::CountSolutions(limit) => to_json(&puzzle.count_solutions(limit)?),
        Question::ListSolutions(limit) if limit > MOST_LISTED => {
            return Err(Fault::new(
                "option",
                format!("the limit of a list is at most {MOST_LISTED}"),
            ));
        }
        Question::ListSolutions(limit) => to_json(&puzzle.list_solutions(limit as usize)),
        Question::Candidates => to_json(&puzzle.candidates()),
        Question::Contradiction => {
            to_json(&puzzle.contradiction()?.map(|found| Contradiction::of(found, rules)))
        }
        Question::PlainCause => to_json(&puzzle.plain_cause().map(|cause| Cause::of(cause, rules))),
        Question::Repairs => to_json(&puzzle.repairs()),
        Question::Canonical => to_json(&puzzle.canonical()?),
        Question::Relabelled => to_json(&grid.relabelled()),
        Question::DuplicateKey => {
            let (grid, variant) = puzzle.duplicate_key()?;
            to_json(&format!("{grid} {}", to_json(&variant)))
        }
        Question::AsymmetricClues(symmetry) => to_json(&grid.asymmetric_clues(symmetry)),
        Question::OtherFittingBoxes => {
            let shapes = puzzle.other_fitting_boxes();
            to_json(&shapes.iter().map(ToString::to_string).collect::<Vec<_>>())
        }
        Question::Units => {
            let with_cells = |unit| UnitCells { unit, cells: rules.cells(unit) };
            to_json(&rules.units().map(with_cells).collect::<Vec<_>>())
        }
        Question::Verify(answer) => verify(puzzle, answer.to(puzzle))?,
        Question::Score { answer, solution } => {
            to_json(&score(puzzle, answer.to(puzzle).ok().as_ref(), solution.as_ref())?)
        }
    })
}

/// Whether the puzzle meets `require`. A search that does not end is neither yes nor no.
pub fn passes(puzzle: &Puzzle, require: Require) -> Result<bool, Fault> {
    let judgement = puzzle.judge(require);
    match judgement.verdict {
        Verdict::Undecided => Err(Fault::undecided(judgement.stopped)),
        verdict => Ok(verdict.passes()),
    }
}

/// An answer with no fault, whose check did not end, is neither correct nor wrong.
fn decide(puzzle: &Puzzle, answer: &Grid) -> Result<Judgement, Fault> {
    let judgement = Judgement::from(puzzle.verify(answer)?);
    match judgement.verdict {
        Verdict::Undecided => Err(Fault::undecided(judgement.stopped)),
        _ => Ok(judgement),
    }
}

/// Judges an answer, or says why a text gave none.
pub fn verify(puzzle: &Puzzle, answer: Result<Grid, Malformed>) -> Result<String, Fault> {
    Ok(to_json(&match answer {
        Ok(answer) => {
            let found = decide(puzzle, &answer)?;
            Verification {
                correct: found.verdict.passes(),
                changed: found.changed,
                empty: found.empty,
                conflicts: found.conflicts,
                violations: found.violations,
                answer: Some(answer),
                unreadable: None,
            }
        }
        // Whoever wrote the answer chose no options, so no remedy is named.
        Err(why) => {
            let place = why.place().map(|place| format!(" ({place})")).unwrap_or_default();
            Verification { unreadable: Some(why.cause().to_owned() + &place), ..Default::default() }
        }
    }))
}

/// The score of an answer, or of a text that gave none. A board of another side is a fault.
pub fn score(
    puzzle: &Puzzle,
    answer: Option<&Grid>,
    solution: Option<&Grid>,
) -> Result<f64, Fault> {
    let expected = puzzle.grid().side();
    for found in answer.into_iter().chain(solution).map(Grid::side) {
        if found != expected {
            return Err(Error::SideMismatch { expected, found }.into());
        }
    }
    let score = puzzle.score(answer, solution);
    // A wrong answer with no score would drop out of a mean, and raise it. So it scores 0.
    if let (Err(_), Some(answer)) = (score, answer) {
        return Ok(f64::from(decide(puzzle, answer)?.verdict.passes()));
    }
    Ok(score?)
}
