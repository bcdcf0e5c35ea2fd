//! The search of many boards.
use crate::solve::{Found, Tally, Task};
use fearless_simd::Level;
pub(crate) fn solve_many(
    level: Level,
    tasks: &[Task],
    tallies: &mut [Tally],
    mut keep: Option<&mut dyn FnMut(usize, usize, &[u8; 81])>,
) {
    for (nth, (task, tally)) in tasks.iter().zip(tallies).enumerate() {
        let mut found = Found::first(if keep.is_some() { 2 } else { 0 });
        super::solve_one(level, *task, tally, &mut found);
        for (k, grid) in found.grids.iter().enumerate() {
            if let (Some(keep), Some(cells)) = (&mut keep, grid.cells().as_array()) {
                keep(nth, k, cells)
            }
        }
    }
}
