//! One module for each command: what it does with a slice, and how it starts the pipeline.

mod candidates;
mod check;
mod convert;
mod duplicates;
mod filter;
mod grade;
mod judge;
mod key;
mod solve;
mod unread;
mod verify;

pub(crate) use candidates::candidates;
pub(crate) use check::check;
pub(crate) use convert::convert;
pub(crate) use duplicates::duplicates;
pub(crate) use filter::filter;
pub(crate) use grade::grade;
pub(crate) use solve::solve;
use validoku::Verdict;
use validoku_formats::{Board, Kind};
pub(crate) use verify::verify;

use crate::finding::{Fault, Finding};
use crate::input::{Slice, trouble_in};
use crate::report::{Part, Style};
use crate::rulebook::Rulebook;

/// The finding on a record that cannot be judged. If its board and its stored solution were both
/// read, `objection` says what else is wrong.
fn malformed(slice: &Slice, index: usize, objection: impl FnOnce(&Board) -> Fault) -> Finding {
    let record = slice.record(index);
    let fault = match (&record.board, &record.solution) {
        (Err(fault), _) => Fault { is_trouble: trouble_in(&record).is_some(), ..fault.into() },
        (Ok(_), Some(Err(fault))) if !record.free_text => fault.into(),
        (Ok(board), _) => objection(board).at(board),
    };
    let grid = record.board.ok().map(|board| board.clues().clone());
    Finding { notes: record.notes, ..Finding::malformed(slice.origin(index), fault, grid) }
}

/// The objection to a board that the rules do not fit, or that may have more than are known.
fn misfit(rulebook: &Rulebook, board: &Board) -> Fault {
    match (rulebook.rules(board.into()), board.rules_text()) {
        (Ok(_), Some(text)) => unread::refusal(text),
        (rules, _) => Fault::new(Kind::Shape, rules.err().unwrap_or_default()),
    }
}

/// Counts a malformed record, and reports it if there is room.
fn refuse(style: &Style, part: &mut Part, finding: impl FnOnce() -> Finding) {
    if part.tally.count(Verdict::Malformed) < style.room() as u64 {
        style.add(part, finding());
    }
    part.tally.add(Verdict::Malformed, 1);
}
