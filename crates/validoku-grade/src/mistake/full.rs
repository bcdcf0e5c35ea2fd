//! Mistakes of functions that judge finished boards.

use super::{Answers, Mistake, habits};
use crate::boards::units::{UNITS, broken, in_words};

pub(super) fn find(answers: &Answers) -> Option<Mistake> {
    let full = Answers(answers.0.iter().copied().filter(|(c, _)| c.board.is_full()).collect());
    if full.follow(|board| board.is_valid()) {
        return Some(Mistake::new(
            "gaps-pass",
            "it accepts a board with an empty cell",
            "Require each digit from 1 to 9 in a unit, and not just that none repeats.",
        ));
    }
    habits::ignores_the_rules(answers).or_else(|| habits::sums(&full)).or_else(|| unchecked(&full))
}

/// What is broken on a board that it accepts is a unit that it does not check.
fn unchecked(full: &Answers) -> Option<Mistake> {
    let accepted = full.0.iter().filter(|&&(_, answer)| answer);
    let missed: Vec<_> = accepted.flat_map(|(case, _)| broken(&case.board)).collect();
    let units: Vec<_> =
        UNITS.iter().map(|&(unit, _)| unit).filter(|u| missed.contains(u)).collect();
    full.follow(|board| broken(board).iter().all(|unit| units.contains(unit)))
        .then(|| Mistake::unchecked(&in_words(&units)))
}
