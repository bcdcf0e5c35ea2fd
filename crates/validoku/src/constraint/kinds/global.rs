//! Rules for the whole board. Each pair or group of cells that one relates is a part.

use std::collections::BTreeSet;

use super::groups::Cage;
use super::pairs::{DEFAULT_RATIO, in_ratio};
use super::{Pairwise, Part, Parts, Spec, listed};
use crate::ConstraintKind::{self, Difference, Ratio, Xv};

pub(crate) fn rising_diagonal(spec: &mut Spec) -> Parts {
    Ok(Part::only((1..=spec.side).map(|nth| nth * (spec.side - 1)).collect(), Cage { total: None }))
}

pub(crate) fn falling_diagonal(spec: &mut Spec) -> Parts {
    Ok(Part::only((0..spec.side).map(|nth| nth * (spec.side + 1)).collect(), Cage { total: None }))
}

pub(crate) fn disjoint(spec: &mut Spec) -> Parts {
    let (units, regions) = (spec.setting.units, spec.setting.regions()?);
    let group =
        |place| regions.iter().filter_map(|&region| units.members(region).nth(place)).collect();
    Ok(Part::each((0..spec.side).map(group), Cage { total: None }))
}

/// Each pair of cells that is one of `steps` apart.
fn pairs(spec: &Spec, steps: &[(isize, isize)]) -> impl Iterator<Item = Vec<usize>> {
    (0..spec.side * spec.side).flat_map(move |cell| {
        steps.iter().filter_map(move |&step| Some(vec![cell, spec.setting.step(cell, step)?]))
    })
}

fn chess(spec: &Spec, steps: &[(isize, isize)]) -> Parts {
    let meaning = Pairwise::of_two(spec.side, "different digits", |one, other| one != other);
    Ok(Part::each(pairs(spec, steps), meaning))
}

pub(crate) fn anti_knight(spec: &mut Spec) -> Parts {
    chess(spec, &[(1, -2), (1, 2), (2, -1), (2, 1)])
}

pub(crate) fn anti_king(spec: &mut Spec) -> Parts {
    chess(spec, &[(0, 1), (1, -1), (1, 0), (1, 1)])
}

/// Cells side by side are never `banned`, unless one of `marks` joins them.
fn negative(
    spec: &Spec,
    marks: &[ConstraintKind],
    demand: &str,
    banned: impl Fn(u8, u8) -> bool,
) -> Parts {
    let marked = marks.iter().flat_map(|&kind| spec.setting.all_of(kind));
    let exempt: BTreeSet<[usize; 2]> = marked
        .filter_map(|mark| match mark.cells[..] {
            [one, other] => {
                Some([one.min(other).index(spec.side)?, one.max(other).index(spec.side)?])
            }
            _ => None,
        })
        .collect();
    let unmarked = pairs(spec, &[(0, 1), (1, 0)]).filter(|pair| !exempt.contains(&pair[..]));
    Ok(Part::each(unmarked, Pairwise::of_two(spec.side, demand, |one, other| !banned(one, other))))
}

pub(crate) fn non_consecutive(spec: &mut Spec) -> Parts {
    let demand = "neighbours that are not consecutive";
    negative(spec, &[Difference, Ratio], demand, |one, other| one.abs_diff(other) == 1)
}

pub(crate) fn negative_ratio(spec: &mut Spec) -> Parts {
    let dots = spec.setting.all_of(Ratio);
    let mut ratios: BTreeSet<u32> = dots.map(|dot| dot.value.unwrap_or(DEFAULT_RATIO)).collect();
    if ratios.is_empty() {
        ratios.insert(DEFAULT_RATIO);
    }
    let demand = format!(
        "no ratio of {} without a dot",
        listed(ratios.iter().map(|ratio| format!("1:{ratio}")), "or")
    );
    let reachable = ratios.range(..=spec.side as u32);
    negative(spec, &[Difference, Ratio], &demand, |one, other| {
        reachable.clone().any(|&ratio| in_ratio(one, other, ratio))
    })
}

pub(crate) fn negative_xv(spec: &mut Spec) -> Parts {
    negative(spec, &[Xv], "no sum of 5 or 10 without a mark", |one, other| {
        matches!(one + other, 5 | 10)
    })
}
