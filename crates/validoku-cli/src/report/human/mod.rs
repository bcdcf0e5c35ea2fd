//! The report for people, in the manner of a compiler's errors.

mod advice;
mod candidates;
mod drawing;
mod frame;
mod marks;
mod outline;
mod snippet;
mod summary;

pub(crate) use candidates::draw_candidates;
use frame::Frame;
pub(crate) use summary::Subject;
pub(super) use summary::{census, readings, summary, unshown};
use validoku_formats::Place;

use super::groups::Group;
use super::{pointing, wording};
use crate::finding::{Detail, Fault, Finding, Flawed};
use crate::limits::Limits;
use crate::text::{count, decimal};

const MOST_REASONS: usize = 5;
const MOST_MEMBERS: usize = 8;

pub(super) fn finding(mut finding: Finding, explain: bool, limits: &Limits) -> String {
    if let Detail::Flawed(flawed) = &mut finding.detail
        && flawed.calls_for_repairs()
    {
        flawed.explain(&limits.at_most(if explain { u64::MAX } else { glance(flawed) }));
    }
    let further = match (explain, limits.time) {
        (false, _) => "`--explain`",
        (true, None) => "a larger `--budget`",
        (true, Some(_)) => "a larger `--budget` or `--timeout`",
    };
    match &finding.detail {
        Detail::Unread(fault, _) => unread(&finding, fault),
        Detail::Flawed(details) => flawed(&finding, details, further),
    }
}

/// The steps for evidence that nobody asked for. On a classic board most are guesses, which take far
/// less than a full step's time. On a large one, few searches end soon at all.
fn glance(flawed: &Flawed) -> u64 {
    match flawed.board.clues().side() {
        _ if flawed.puzzle.rules().is_classic() => 200_000,
        ..=16 => 20_000,
        _ => 2_000,
    }
}

fn unread(finding: &Finding, fault: &Fault) -> String {
    let (location, snippet) = match &fault.mark {
        Some((excerpt, span)) => (
            location(finding, &excerpt.place(span.start)),
            snippet::of_fault(excerpt, span.clone()),
        ),
        None => (format!("{}:{}", finding.file.shown, finding.line), String::new()),
    };
    let mut frame = Frame::new(finding.verdict, &fault.cause, &location, &snippet);
    add_answer_notes(&mut frame, finding);
    frame.finish()
}

/// `further` is what would search further for evidence.
fn flawed(finding: &Finding, flawed: &Flawed, further: &str) -> String {
    let board = &flawed.board;
    let mut reasons = wording::reasons(flawed, MOST_REASONS).into_iter();
    let headline = reasons.next().unwrap_or_default();
    let (marks, focus) = (marks::of(flawed), pointing::focus(flawed));
    let location = location(finding, &board.place(focus));
    let snippet = snippet::of_board(board, &marks, focus).unwrap_or_default();
    let mut frame = Frame::new(finding.verdict, &headline, &location, &snippet);
    if let solutions @ [_, _] = &flawed.judgement.solutions[..] {
        let captioned: Vec<_> = ["one solution", "another"].into_iter().zip(solutions).collect();
        drawing::show(&mut frame, flawed, &captioned, &marks);
    } else if snippet.is_empty() || (!marks.is_empty() && !snippet::is_written_as_grid(board)) {
        drawing::show(&mut frame, flawed, &[("", board.clues())], &marks);
    }
    reasons.for_each(|reason| frame.note(&reason));
    add_answer_notes(&mut frame, finding);
    advice::add(&mut frame, finding.verdict, flawed, further);
    frame.finish()
}

fn location(finding: &Finding, place: &Place) -> String {
    let (file, words) = (&finding.file.shown, place.to_string());
    if words.starts_with("line ") {
        format!("{file}:{}:{}", place.line, place.column)
    } else {
        format!("{file}, {words}")
    }
}

fn add_answer_notes(frame: &mut Frame, Finding { origin, file, score, .. }: &Finding) {
    if let Some(score) = score {
        frame.note(&format!("it scores {}", decimal(*score)));
    }
    if origin.file.name != file.name {
        frame.note(&format!("its puzzle is at {}:{}", origin.file.shown, origin.line));
    }
}

pub(super) fn group(group: &Group<'_>) -> String {
    let boards = count(group.members.len(), "board");
    let headline = format!("{boards} are the same {}", group.up_to.phrase());
    let mut frame = Frame::titled("duplicate", frame::BAD, &headline);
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
