//! Each single explanation is enough for what it explains.
//!
//! A wrong one may spoil only a rare nogood. So this takes the changes that random guesses lead to,
//! and for each starts from an open board with nothing but its causes. No solution may then have a
//! value that it took.

use fastrand::Rng;

use super::*;
use crate::engine::domains::{Change, Domains, Reason};
use crate::engine::meter::Meter;
use crate::engine::nogoods::{Literal, Nogoods};
use crate::engine::propagation::{Agenda, clear_peers};
use crate::{ConstraintKind, boards, definitions};

/// Draws all conclusions, and tells whether they meet no dead end.
fn settles(model: &Model, domains: &mut Domains) -> bool {
    let (budget, nogoods) = (&mut budget(), &mut Nogoods::new(model.sets.len()));
    for (variable, set) in domains.sets.clone().into_iter().enumerate() {
        if set.is_empty()
            || (set.is_single() && clear_peers(model, domains, variable, set).is_err())
        {
            return false;
        }
    }
    Agenda::of_everything(model)
        .propagate(model, nogoods, domains, &mut Meter::new(budget, 0))
        .is_ok()
}

/// By plain backtracking, which asks for no explanation. It tries the `first` variables first.
fn is_solvable(model: &Model, sets: Vec<DigitSet>, first: &[usize]) -> bool {
    let mut domains = Domains::new(sets);
    if !settles(model, &mut domains) {
        return false;
    }
    let sets = domains.sets;
    let mut variables = first.iter().copied().chain(0..sets.len());
    let Some(open) = variables.find(|&variable| !sets[variable].is_single()) else { return true };
    sets[open].indices().any(|index| {
        let mut guessed = sets.clone();
        guessed[open] = DigitSet::of_index(index);
        is_solvable(model, guessed, first)
    })
}

fn check(model: &Model, change: Change, lost: DigitSet, before: &[DigitSet], after: &[DigitSet]) {
    let variable = change.variable as usize;
    let (mut causes, mut first) = (Vec::new(), vec![variable]);
    let mut sets = before;
    if let Reason::Propagator(nth, hint) = change.reason {
        let propagator = &model.propagators[nth as usize];
        first.extend(propagator.variables());
        if propagator.explains_later(hint) {
            sets = after;
        }
    }
    change.explain(lost, model, &Nogoods::new(0), sets, &mut causes);
    let mut open = model.sets.clone();
    open[variable] &= lost;
    for Literal { variable, values } in causes {
        assert!(!values.meets(before[variable as usize]), "a cause must have happened");
        open[variable as usize] &= !values;
    }
    assert!(!is_solvable(model, open, &first), "{variable} lost {lost:?} at {before:?}");
}

/// Checks what follows from some guesses, and returns how many changes a table or a propagator
/// made.
fn check_a_descent(rules: &Rules, rng: &mut Rng) -> usize {
    let (model, mut checked) = (&model(rules), 0);
    let mut sets = model.sets.clone();
    while !sets.contains(&DigitSet::EMPTY) {
        let mut domains = Domains::new(sets.clone());
        let is_open = settles(model, &mut domains);
        for &change in domains.trail.iter().chain((!is_open).then_some(&domains.clash)) {
            let is_own = matches!(change.reason, Reason::Link(_) | Reason::Propagator(..));
            // The analysis asks about some or all of the values, and not only those that were left.
            let lost = model.sets[change.variable as usize] & !change.kept;
            let some = lost & DigitSet::from_bits(rng.u32(..) | rng.u32(..));
            if is_own || rng.u8(..16) == 0 {
                check(
                    model,
                    change,
                    if some.is_empty() { lost } else { some },
                    &sets,
                    &domains.sets,
                );
            }
            sets[change.variable as usize] &= change.kept;
            checked += usize::from(is_own);
        }
        let open: Vec<usize> = (0..sets.len()).filter(|&at| !sets[at].is_single()).collect();
        let Some(variable) = rng.choice(open).filter(|_| is_open) else { break };
        let some = sets[variable] & DigitSet::from_bits(rng.u32(..) & rng.u32(..));
        sets[variable] = if some.is_empty() { sets[variable].only_lowest() } else { some };
    }
    checked
}

#[test]
fn for_every_kind() {
    let (rng, all_units) = (&mut Rng::with_seed(21), definitions::assorted_units());
    for &kind in ConstraintKind::ALL {
        let mut checked = 0;
        for units in all_units.iter().cycle().take(10) {
            checked += check_a_descent(&definitions::case(kind, units, rng).rules, rng);
        }
        assert!(checked > 20, "{kind}");
    }
}

#[test]
fn for_implied_sums_and_leftovers() {
    let (rng, mut checked) = (&mut Rng::with_seed(22), 0);
    for units in definitions::assorted_units().iter().cycle().take(15) {
        let mut cages =
            definitions::killer(units, &boards::full(units, rng), rng.usize(3..=6), rng);
        cages.retain(|_| rng.u8(..3) == 0);
        checked += check_a_descent(&definitions::with_constraints(units, cages), rng);
    }
    // Houses find most of what leftovers do, so it takes many jigsaws to see each of their reasons.
    for _ in 0..400 {
        let jigsaw = definitions::jigsaw(6, rng);
        if boards::puzzle(&[0; 36], &jigsaw).count_solutions(1) == Ok(1) {
            checked += check_a_descent(&jigsaw, rng);
        }
    }
    assert!(checked > 500);
}

/// These have subsets, cages with too many sets to list, and pills with wide digits.
#[test]
fn on_a_large_board() {
    let (rng, units, mut checked) = (&mut Rng::with_seed(23), boards::rules(10, "2x5", ""), 0);
    for kind in [ConstraintKind::Cage, ConstraintKind::Arrow, ConstraintKind::Sandwich].repeat(3) {
        let planted = boards::full(&units, rng);
        let constraints =
            (0..4).map(|_| definitions::fitting(kind, &units, &planted, rng)).collect();
        checked += check_a_descent(&definitions::with_constraints(&units, constraints), rng);
    }
    assert!(checked > 200);
}
