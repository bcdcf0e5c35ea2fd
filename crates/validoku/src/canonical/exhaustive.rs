//! The least twin of any board, by trying every order of the columns.

use super::{Labels, ORDERS, Rows, next_rows};
use crate::bits::ones;

pub(super) fn least_twin(views: &[Rows; 2]) -> Rows {
    let mut least = [[u8::MAX; 9]; 9];
    for view in views {
        for choice in 0..6usize.pow(4) {
            let [stacks, within @ ..] = [1, 6, 36, 216].map(|place| ORDERS[choice / place % 6]);
            let columns: [usize; 9] =
                std::array::from_fn(|c| stacks[c / 3] * 3 + within[c / 3][c % 3]);
            place_rows(view, &columns, 0, Labels::new(), &mut least);
        }
    }
    least
}

/// Lowers `least`, the rows still to fill, wherever an order of the unused rows beats it.
fn place_rows(
    view: &Rows,
    columns: &[usize; 9],
    used: u16,
    labels: Labels<10>,
    least: &mut [[u8; 9]],
) {
    let Some((best, later)) = least.split_first_mut() else { return };
    let choices = next_rows(used);
    for r in ones(choices) {
        // Most rows lose on their first clue, before anything need be named.
        let first_clue = best.iter().position(|&name| name != 0).unwrap_or(9);
        if columns[..first_clue].iter().any(|&c| view[r][c] != 0) {
            continue;
        }
        // Equal rows of one band lead to the same boards.
        if ones(choices)
            .any(|earlier| earlier < r && earlier / 3 == r / 3 && view[earlier] == view[r])
        {
            continue;
        }
        let mut labels = labels;
        let row = columns.map(|c| labels.name(view[r][c]));
        if row < *best {
            *best = row;
            later.fill([u8::MAX; 9]);
        }
        if row == *best {
            place_rows(view, columns, used | 1 << r, labels, later);
        }
    }
}
