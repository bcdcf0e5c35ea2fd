//! The report for people, in the manner of a compiler's errors.

mod drawing;
mod frame;
mod snippet;
mod summary;

use std::collections::BTreeMap;

use frame::Frame;
use snippet::Mark;
pub(crate) use summary::Subject;
pub(super) use summary::{census, summary, unshown};
use validoku::{Cell, Verdict};
use validoku_formats::{Board, Place};

use super::groups::Group;
use super::wording;
use crate::finding::{Detail, Fault, Finding, Flaw, Flawed};
use crate::text::count;

const MOST_REASONS: usize = 5;
const MOST_REPAIRS: usize = 3;
const MOST_MEMBERS: usize = 8;

/// Why a cell is marked.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Culprit,
    /// An empty cell with no digit left.
    Stuck,
}

type Marks = BTreeMap<Cell, Role>;

pub(super) fn finding(mut finding: Finding, explain: bool) -> String {
    if let Detail::Flawed(flawed) = &mut finding.detail
        && flawed.calls_for_repairs()
    {
        let budget = flawed.puzzle.budget();
        flawed.explain(if explain { budget } else { budget.min(glance(&flawed.board)) });
    }
    match &finding.detail {
        Detail::Unread(fault, _) => unread(&finding, fault),
        Detail::Flawed(details) => flawed(&finding, details, explain),
    }
}

/// The steps for evidence that nobody asked for. A step on a larger board takes longer.
fn glance(board: &Board) -> u64 {
    match board.grid().side() {
        ..=9 => 200_000,
        10..=16 => 50_000,
        _ => 5_000,
    }
}

fn unread(finding: &Finding, fault: &Fault) -> String {
    let Some((excerpt, span)) = &fault.mark else {
        let mut frame = Frame::new(finding.verdict, &fault.cause, finding.line);
        frame.location(&format!("{}:{}", finding.file.shown, finding.line));
        add_puzzle_note(&mut frame, finding);
        return frame.finish();
    };
    let mut frame = Frame::new(finding.verdict, &fault.cause, snippet::last_line(excerpt));
    frame.location(&location(finding, &excerpt.place(span.start)));
    let mark = Mark { span: span.clone(), role: Role::Culprit, label: String::new() };
    snippet::show(&mut frame, excerpt, span.clone(), &[mark]);
    add_puzzle_note(&mut frame, finding);
    frame.finish()
}

fn flawed(finding: &Finding, flawed: &Flawed, explain: bool) -> String {
    let board = &flawed.board;
    let mut reasons = wording::reasons(flawed, MOST_REASONS).into_iter();
    let headline = reasons.next().unwrap_or_default();
    let mut frame = Frame::new(finding.verdict, &headline, snippet::last_line(board.excerpt()));
    frame.location(&location(finding, &board.place(wording::focus(flawed))));

    let marks = marks(flawed);
    snippet::show_board(&mut frame, board, &marks);
    if let Flaw::Multiple { solutions, .. } = &flawed.flaw {
        let captioned: Vec<_> = ["one solution", "another"].into_iter().zip(solutions).collect();
        drawing::show(&mut frame, flawed, &captioned, &marks);
    } else if !marks.is_empty() && !snippet::is_written_as_grid(board) {
        drawing::show(&mut frame, flawed, &[("", board.grid())], &marks);
    }
    reasons.for_each(|reason| frame.note(&reason));
    add_puzzle_note(&mut frame, finding);
    add_advice(&mut frame, finding.verdict, flawed, explain);
    frame.finish()
}

fn marks(flawed: &Flawed) -> Marks {
    let culprits = wording::culprits(flawed).into_iter().map(|cell| (cell, Role::Culprit));
    let causes = wording::causes(flawed);
    let stuck = causes.iter().filter_map(wording::stuck_cell).map(|cell| (cell, Role::Stuck));
    stuck.chain(culprits).collect()
}

fn location(finding: &Finding, place: &Place) -> String {
    let (file, words) = (&finding.file.shown, place.to_string());
    if words.starts_with("line ") {
        format!("{file}:{}:{}", place.line, place.column)
    } else {
        format!("{file}, {words}")
    }
}

fn add_puzzle_note(frame: &mut Frame, Finding { origin, file, .. }: &Finding) {
    if origin.file.name != file.name {
        frame.note(&format!("its puzzle is at {}:{}", origin.file.shown, origin.line));
    }
}

fn add_advice(frame: &mut Frame, verdict: Verdict, flawed: &Flawed, explain: bool) {
    match flawed.contradiction().map(|contradiction| contradiction.clues.len()) {
        Some(0) => {}
        Some(clues) => frame.note(&format!(
            "the {} marked cannot all hold; without any one of them, the rest can",
            count(clues, "clue")
        )),
        None => wording::core(flawed).iter().for_each(|cut_short| frame.note(cut_short)),
    }
    let hints = wording::box_hints(flawed);
    hints.iter().for_each(|hint| frame.help(hint, &[]));
    let has_repair = flawed.explanation.as_ref().is_some_and(|all| !all.repairs.edits.is_empty());
    match wording::repairs(flawed, MOST_REPAIRS) {
        Some((lead, edits)) if has_repair => frame.help(&lead, &edits),
        Some((none, _)) if hints.is_empty() => frame.note(&none),
        _ => {}
    }
    if let Some(remedy) = remedy(verdict).filter(|_| !has_repair && hints.is_empty()) {
        frame.help(remedy, &[]);
    }
    let was_cut_short = flawed.explanation.as_ref().is_some_and(|explanation| {
        !explanation.repairs.complete || matches!(explanation.contradiction, Some(Err(_)))
    });
    if was_cut_short {
        let more = if explain { "a larger `--budget`" } else { "`--explain`" };
        frame.help(&format!("{more} searches further"), &[]);
    }
}

/// What would mend a board, where there is no repair to name.
fn remedy(verdict: Verdict) -> Option<&'static str> {
    Some(match verdict {
        Verdict::Conflict => "change or clear the marked cells until each digit stands once",
        Verdict::Incomplete => "fill them in; `validoku solve` prints the solution",
        Verdict::Multiple => "add a clue at a marked cell, and check again",
        Verdict::Redundant => "remove one marked clue, and check again: others may then be needed",
        Verdict::Asymmetric => "remove each marked clue, or add its partner",
        Verdict::WrongSolution => {
            "this is the stored solution; `validoku solve` works out the puzzle's own"
        }
        Verdict::Undecided => "a larger `--budget` may decide it",
        _ => return None,
    })
}

pub(super) fn group(group: &Group<'_>) -> String {
    let boards = count(group.members.len(), "board");
    let headline = format!("{boards} are the same up to {}", group.up_to());
    let mut frame = Frame::titled("duplicate", frame::BAD, &headline, 1);
    for member in group.members.iter().take(MOST_MEMBERS) {
        frame.location(&format!("{}:{}", member.file.shown, member.line));
    }
    if let Some(unshown @ 1..) = group.members.len().checked_sub(MOST_MEMBERS) {
        frame.note(&format!("and {unshown} more; `--format brief` lists them all"));
    }
    if let Some(canonical) = &group.canonical {
        frame.note(&format!("canonical form {canonical}"));
    }
    frame.finish()
}
