//! JSON Lines: one object for every record.

mod line;

pub(crate) use line::{Line, write};
use serde::Serialize;
use validoku::{Cause, Verdict};

use super::brief::Brief;
use super::wording;
use crate::finding::{Detail, Explanation, Fault, Finding, Flawed};
use crate::input::{Entry, Slice};
use crate::tally::Scores;
use crate::text::clue_total;

/// Starts the object of a record that passed. The caller adds its evidence, and ends the line.
pub(crate) fn passed<'a>(
    out: &'a mut Vec<u8>,
    slice: &Slice,
    entry: &Entry<'_>,
    verdict: Verdict,
) -> Line<'a> {
    let place = (slice.ordinal(entry.index), slice.line(entry.index), slice.id(entry.index));
    start(out, &slice.file.name, place, entry.cells.ok(), verdict, entry.notes)
}

pub(super) fn finding(out: &mut Vec<u8>, finding: &Finding) {
    let Finding { origin, notes, verdict, file, detail, score, .. } = finding;
    let grid = match detail {
        Detail::Unread(_, grid) => grid.as_ref(),
        Detail::Flawed(flawed) => Some(flawed.puzzle.grid()),
    };
    let (place, cells) =
        ((origin.record, origin.line, origin.id.as_deref()), grid.map(|grid| grid.cells()));
    let mut object = start(out, &origin.file.name, place, cells, *verdict, notes);
    let Brief { line, column, message, .. } = Brief::of(finding);
    let elsewhere = (file.name != origin.file.name).then_some(file.name.as_str());
    object.field("message", message).optional("fault_file", elsewhere);
    object.optional("fault_line", (line != origin.line || elsewhere.is_some()).then_some(line));
    object.field("column", column);
    match detail {
        Detail::Unread(fault, _) => {
            let key = if *verdict == Verdict::Malformed { "error" } else { "reason" };
            object.field(key, Error::of(fault, elsewhere));
        }
        Detail::Flawed(flawed) => add_evidence(&mut object, flawed),
    }
    object.optional("score", *score).end();
}

pub(super) fn counts(
    out: &mut Vec<u8>,
    counts: impl Iterator<Item = (&'static str, u64)>,
    scores: Option<Scores>,
) {
    let mut object = Line::new(out);
    for (name, count) in counts {
        object.field(name, count);
    }
    if let Some(scores) = scores {
        object.field("scored", scores.count).optional("mean_score", scores.mean());
        if scores.undecided > 0 {
            object.field("undecided_scores", scores.undecided);
        }
    }
    object.end();
}

fn start<'a>(
    out: &'a mut Vec<u8>,
    file: &str,
    (record, line, id): (u64, u64, Option<&str>),
    cells: Option<&[u8]>,
    verdict: Verdict,
    notes: &[&str],
) -> Line<'a> {
    let mut object = Line::new(out);
    object.field("file", file).field("record", record).field("line", line).optional("id", id);
    if let Some(cells) = cells {
        object.field("side", cells.len().isqrt()).board("board", cells);
        object.field("clues", clue_total(cells));
    }
    object.field("verdict", verdict.name()).field("pass", verdict.passes()).any("notes", notes);
    object
}

fn add_evidence(object: &mut Line<'_>, flawed: &Flawed) {
    let found = &flawed.judgement;
    match found.verdict {
        Verdict::Conflict => {
            add_broken_rules(object, flawed).any("hints", &wording::box_hints(flawed))
        }
        Verdict::Incomplete => object.field("empty", &found.empty),
        Verdict::Multiple => {
            object.field("solutions", &found.solutions).field("differ", found.differences())
        }
        Verdict::Redundant => {
            object.field("solution", &found.solutions[0]).field("redundant", &found.redundant);
            add_on_constraints(object, flawed, "redundant_rules", &flawed.cited_rules())
        }
        Verdict::Asymmetric => object.field("unpaired", &found.unpaired),
        Verdict::Wrong | Verdict::WrongSolution => {
            object.field("answer", flawed.board.clues());
            object.field("changed", &found.changed).field("empty", &found.empty);
            add_broken_rules(object, flawed).any("differ", &found.wrong)
        }
        _ => object,
    };
    let Some(Explanation { contradiction, repairs }) = &flawed.explanation else { return };
    if let Some(contradiction) = contradiction {
        if let Ok(contradiction) = contradiction {
            object.field("core", &contradiction.clues);
            add_on_constraints(object, flawed, "core_rules", &flawed.cited_rules());
        }
        let causes: Vec<String> = wording::causes(flawed).iter().map(Cause::to_string).collect();
        object.field("core_complete", contradiction.is_ok()).field("causes", causes);
    }
    object.field("repairs", &repairs.edits).field("repairs_complete", repairs.complete);
}

fn add_broken_rules<'a, 'b>(object: &'a mut Line<'b>, flawed: &Flawed) -> &'a mut Line<'b> {
    object.field("conflicts", &flawed.judgement.conflicts);
    add_on_constraints(object, flawed, "violations", &flawed.judgement.violations)
}

/// Adds a list that only a puzzle with constraints has.
fn add_on_constraints<'a, 'b>(
    object: &'a mut Line<'b>,
    flawed: &Flawed,
    key: &'static str,
    items: &[impl Serialize],
) -> &'a mut Line<'b> {
    if flawed.constraints().is_empty() { object } else { object.field(key, items) }
}

/// Why something could not be read.
#[derive(Serialize)]
struct Error {
    kind: &'static str,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<u64>,
}

impl Error {
    /// `elsewhere` is the file of the fault, where it is not the record's own.
    fn of(fault: &Fault, elsewhere: Option<&str>) -> Self {
        let (line, column) = fault.place().map(|place| (place.line, place.column)).unzip();
        Self { kind: fault.kind.name(), message: fault.sentence(elsewhere), line, column }
    }
}
