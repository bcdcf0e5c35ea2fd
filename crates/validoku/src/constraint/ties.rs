//! Constraints that share a helper cell must agree on its digit, so a board keeps them only
//! together.

use super::Part;
use super::own::tie;

/// One part for each group of two or more that helper cells connect, with the position of its first
/// constraint. Indices from `cell_count` on are helpers.
pub(super) fn ties<'a>(
    parts: impl Iterator<Item = (usize, &'a Part)> + Clone,
    cell_count: usize,
    helper_count: usize,
) -> Vec<(usize, Part)> {
    let helpers =
        |part: &'a Part| part.cells.iter().filter_map(move |cell| cell.checked_sub(cell_count));
    // For each helper, the lowest one that it is connected to.
    let mut leaders: Vec<usize> = (0..helper_count).collect();
    for (_, part) in parts.clone() {
        let Some(lowest) = helpers(part).map(|helper| leaders[helper]).min() else { continue };
        for helper in helpers(part) {
            let former = leaders[helper];
            if former != lowest {
                for leader in leaders.iter_mut().filter(|leader| **leader == former) {
                    *leader = lowest;
                }
            }
        }
    }
    let mut groups: Vec<Vec<(usize, Part)>> = vec![Vec::new(); helper_count];
    for (position, part) in parts {
        if let Some(helper) = helpers(part).next() {
            groups[leaders[helper]].push((position, part.clone()));
        }
    }
    groups.retain(|group| group.len() > 1);
    let whole = |group: Vec<(usize, Part)>| {
        (group[0].0, tie(group.into_iter().map(|(_, part)| part).collect()))
    };
    groups.into_iter().map(whole).collect()
}
