//! A stored solution that stands in for rules which are not read.

use validoku::{Cell, Constraint, ConstraintKind, Grid, Mechanism, Puzzle, Rules, Variant};

/// `variant` with a last rule, named `stored solution`, that allows each cell only its digit there.
/// `None` unless `solution` is full, and keeps the clues and `variant`.
///
/// Answers and moves can be judged under it. That it has one solution says nothing of the real rules.
pub fn pin_to_solution(clues: &Grid, variant: &Variant, solution: &Grid) -> Option<Variant> {
    let side = clues.side();
    let declared = Puzzle::new(clues.clone(), Rules::new(side, variant).ok()?).ok()?;
    if !declared.verify(solution).ok()?.is_correct() {
        return None;
    }
    let pin = |(index, &digit): (usize, &u8)| {
        Constraint::new(ConstraintKind::Allowed, [Cell::from_index(index, side)])
            .with_digits([digit])
    };
    let pins = Mechanism::All(solution.cells().iter().enumerate().map(pin).collect());
    let mut pinned = variant.clone();
    pinned.constraints.push(Constraint::own(pins, []).with_name("stored solution"));
    Some(pinned)
}
