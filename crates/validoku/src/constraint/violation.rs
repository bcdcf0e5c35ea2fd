use std::fmt;

use super::{ConstraintKind, Part};
use crate::solve::Budget;
use crate::{Cell, Puzzle, Rules, Undecided};

/// The steps that the check of a board's constraints gets besides the budget, so that it needs
/// none. Only thousands of lines, or lines that cross themselves again and again, can take more.
pub(crate) const FREE_STEPS: u64 = 20_000;

/// A constraint that a board breaks: no filling of its own empty cells could keep it, whatever the
/// other rules say.
///
/// A rule for the whole board, such as anti-knight, has one for each pair or group that breaks it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Violation {
    /// The constraint's position in [`Variant::constraints`](crate::Variant::constraints).
    pub constraint: usize,
    /// Its kind.
    pub rule: ConstraintKind,
    /// The cells that it spans, filled or not, row by row.
    pub cells: Vec<Cell>,
    /// Such as `the cage at r1c1 sums to 17, not 15`.
    pub message: String,
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl Puzzle {
    /// Every broken constraint, in the variant's order. If the budget runs out, it has those found
    /// by then; [`Self::judge`] tells.
    pub fn violations(&self) -> Vec<Violation> {
        violations(self.rules(), self.grid().cells(), &mut self.begin()).0
    }
}

/// The first broken part of a board whose values are in range, with the position of its constraint.
pub(crate) fn first_broken<'a>(
    rules: &'a Rules,
    board: &[u8],
    budget: &mut Budget,
) -> Result<Option<(usize, &'a Part)>, Undecided> {
    let mut first = None;
    let outcome = check_parts(rules, board, budget, |broken| first.replace(broken).is_some());
    if first.is_some() { Ok(first) } else { outcome.map(|()| None) }
}

/// Hands each broken part to `go_on`, until that says no. A part that cannot be decided fails the
/// check, but the others are still looked at, as most need no steps.
fn check_parts<'a>(
    rules: &'a Rules,
    board: &[u8],
    budget: &mut Budget,
    mut go_on: impl FnMut((usize, &'a Part)) -> bool,
) -> Result<(), Undecided> {
    budget.top_up(FREE_STEPS, |budget| {
        let (mut outcome, mut is_sound) = (Ok(()), true);
        let parts = rules.constraints().parts().map(|part| (part, false));
        let ties = rules.constraints().full_ties(board).map(|tie| (tie, true));
        for ((position, part), is_tie) in parts.chain(ties) {
            // A tie would only repeat what a part has shown.
            if (is_tie && !is_sound) || (outcome.is_err() && part.takes_a_search(board)) {
                continue;
            }
            match part.is_broken(rules.side(), board, budget) {
                Ok(true) if !go_on((position, part)) => break,
                Ok(is_broken) => is_sound &= !is_broken,
                Err(undecided) => outcome = Err(undecided),
            }
        }
        outcome
    })
}

/// The violations of a board whose values are in range, and whether the budget was enough to find
/// all.
pub(crate) fn violations(
    rules: &Rules,
    board: &[u8],
    budget: &mut Budget,
) -> (Vec<Violation>, Result<(), Undecided>) {
    let describe = |(position, part): (usize, &Part)| {
        let constraint = &rules.variant().constraints[position];
        let entries = part.entries(rules.side(), board);
        let mut cells = entries.cells.clone();
        cells.retain(|cell| cell.helper_number().is_none());
        let has_place = !constraint.cells.is_empty() || constraint.kind.is_mechanism();
        let subject = constraint.subject(cells.first().copied().filter(|_| has_place));
        let message = format!("{subject} {}", part.meaning.complaint(&entries));
        cells.sort_unstable();
        cells.dedup();
        Violation { constraint: position, rule: constraint.kind, cells, message }
    };
    let mut violations = Vec::new();
    let outcome = check_parts(rules, board, budget, |broken| {
        violations.push(describe(broken));
        true
    });
    (violations, outcome)
}
