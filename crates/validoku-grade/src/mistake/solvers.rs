//! Mistakes of solvers, which show in the boards that they leave.

use super::Mistake;
use crate::boards::Board;
use crate::boards::units::{UNITS, broken, in_words};
use crate::reply::Reply;
use crate::task::Case;

/// Names a pattern only if every failure has it.
pub(super) fn find(cases: &[Case], replies: &[Reply]) -> Option<Mistake> {
    let mut failures = Vec::new();
    for (case, reply) in cases.iter().zip(replies).filter(|(c, reply)| !reply.is_right_for(c)) {
        match reply {
            Reply::Left(left, _) => failures.push((case, left)),
            // A mistake that has shown already can also make a search long.
            Reply::Hung(_) if !failures.is_empty() => {}
            _ => return None,
        }
    }
    let always = |holds: fn(&Case, &Board) -> bool| failures.iter().all(|(c, left)| holds(c, left));
    if always(|case, _| !case.expected()) {
        let help = "Answer false when no digit fits a cell, and pass that answer up.";
        return Some(Mistake::new(
            "claims-solution",
            "it answers true where there is no solution",
            help,
        ));
    }
    failures.retain(|(case, _)| case.expected());
    let always = |holds: fn(&Case, &Board) -> bool| failures.iter().all(|(c, left)| holds(c, left));
    let (kind, summary, advice) = if always(|case, left| !left.keeps(&case.board)) {
        (
            "changed-givens",
            "it changes the givens",
            "Skip a cell that is filled, also on the way back.",
        )
    } else if always(|_, left| left.is_full()) {
        return unchecked_kinds(&failures);
    } else if always(|case, left| *left == case.board) && failures.len() == solvable(cases) {
        (
            "undone-solution",
            "it leaves every puzzle as it was",
            "Once the board is full, return at once: empty a cell again only after a dead end.",
        )
    } else if always(|case, left| case.simplest.keeps(left) && *left != case.board) {
        (
            "no-guessing",
            "it stops when no cell is certain",
            "Then try each digit of a cell in turn, and undo it if it leads nowhere.",
        )
    } else if always(|case, left| left.is_valid() && !case.simplest.keeps(left)) {
        (
            "no-backtracking",
            "it leaves a wrong guess on the board",
            "After a dead end, empty the cell again, and try its next digit.",
        )
    } else {
        return None;
    };
    Some(Mistake::new(kind, summary, advice))
}

fn solvable(cases: &[Case]) -> usize {
    cases.iter().filter(|case| case.expected()).count()
}

/// A few puzzles cannot show which single units are left out, but do show which kinds.
fn unchecked_kinds(failures: &[(&Case, &Board)]) -> Option<Mistake> {
    let broken: Vec<_> = failures.iter().flat_map(|(_, left)| broken(left)).collect();
    let mut units: Vec<_> = UNITS.iter().map(|&(unit, _)| unit).collect();
    units.retain(|unit| broken.iter().any(|other| other.kind == unit.kind));
    (units.len() < UNITS.len()).then(|| Mistake::unchecked(&in_words(&units)))
}
