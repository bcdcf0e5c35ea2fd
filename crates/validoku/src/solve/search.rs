//! Propagation and backtracking, for any size and rules.

use super::candidates::Candidates;
use super::{Found, Tally, Task};
use crate::Rules;
use crate::bits::lowest_digit;

pub(super) fn search(rules: &Rules, task: Task, tally: &mut Tally, found: &mut Found) {
    let mut board = Candidates::new(rules, task);
    // For each open guess: the board before it, and the cell with its untried digits.
    let mut boards: Vec<u32> = Vec::new();
    let mut untried: Vec<(usize, u32)> = Vec::new();
    loop {
        if board.propagate() {
            if let Some(cell) = board.tightest_cell() {
                if !tally.try_guess() {
                    return;
                }
                let set = board.sets[cell];
                let lowest = set & set.wrapping_neg();
                boards.extend_from_slice(&board.sets);
                untried.push((cell, set ^ lowest));
                board.narrow(cell, lowest);
                continue;
            }
            tally.solutions += 1;
            found.offer(|| board.sets.iter().map(|&set| lowest_digit(set)).collect());
        }
        let Some((cell, rest)) = untried.pop().filter(|_| tally.wants_more()) else { return };
        let top = boards.len() - rules.cell_count();
        board.restore(&boards[top..]);
        boards.truncate(top);
        board.narrow(cell, rest);
    }
}
