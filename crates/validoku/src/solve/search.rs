//! Propagation and backtracking, for any size and units.

use std::mem::take;

use super::singles::Singles;
use super::{Budget, Found, STEP, Tally, Task, Undecided};
use crate::Rules;
use crate::digit_set::DigitSet;

/// The number of solutions up to `limit`, or `None` if the search ran past its `allowance` of
/// guesses.
pub(super) fn search(
    rules: &Rules,
    task: Task,
    limit: u64,
    allowance: u64,
    budget: &mut Budget,
    found: &mut Found,
) -> Result<Option<u64>, Undecided> {
    let (mut board, mut tally) = (Singles::new(rules, task), Tally::new(limit, allowance));
    let mut is_open = board.propagate();
    budget.note(take(&mut board.work))?;
    // For each open guess: the board before it, and the cell with its untried digits.
    let mut boards: Vec<DigitSet> = Vec::new();
    let mut untried: Vec<(usize, DigitSet)> = Vec::new();
    loop {
        if is_open && let Some(cell) = board.tightest_cell() {
            if !tally.try_guesses(1) {
                return Ok(None);
            }
            budget.charge(take(&mut board.work).max(STEP))?;
            let set = board.sets[cell];
            boards.extend_from_slice(&board.sets);
            untried.push((cell, set ^ set.only_lowest()));
            board.narrow(cell, set.only_lowest());
        } else {
            if is_open {
                tally.add_solutions(1);
                budget.note_solutions(tally.solutions);
                found.offer(|| board.sets.iter().map(|&set| set.lowest()).collect());
            }
            let Some((cell, rest)) = untried.pop().filter(|_| tally.wants_more()) else {
                return budget.note(board.work).map(|()| Some(tally.solutions));
            };
            let top = boards.len() - rules.cell_count();
            board.restore(&boards[top..]);
            boards.truncate(top);
            board.narrow(cell, rest);
        }
        is_open = board.propagate();
    }
}
