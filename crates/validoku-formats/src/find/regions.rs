//! Maps of regions, which have the shape of a board and are none.

use validoku_notations::are_standard_boxes;

use crate::cell::{FEWEST_CLUES, Mark, Token, occurrences};
use crate::excerpt::Span;
use crate::malformed::{Flaw, Kind, Remedy};

/// Whether the cells draw the regions of a jigsaw: not the boxes, and not the rows or the columns.
pub(crate) fn is_a_jigsaw(cells: &[Token]) -> bool {
    if !are_regions(cells) {
        return false;
    }
    let side = cells.len().isqrt();
    let are_rows = cells.chunks(side).all(|row| row.iter().all(|cell| cell.mark == row[0].mark));
    let are_columns = cells.iter().zip(&cells[side..]).all(|(cell, below)| cell.mark == below.mark);
    !are_rows && !are_columns && !are_the_boxes(cells)
}

/// Whether the cells draw the standard boxes.
pub(super) fn are_the_boxes(cells: &[Token]) -> bool {
    are_regions(cells)
        && are_standard_boxes(&cells.iter().map(|cell| cell.mark).collect::<Vec<_>>())
}

/// Whether the cells are a program's table: of the row, the column or the box that each cell is in,
/// or of which cells are given.
pub(super) fn is_a_table(cells: &[Token]) -> bool {
    let (zeros, ones) = (occurrences(cells, '0'), occurrences(cells, '1'));
    let is_a_mask = zeros + ones == cells.len() && zeros.min(ones) >= FEWEST_CLUES;
    is_a_mask
        || are_the_boxes(cells)
        || (cells[0].mark == Mark::of_char('0') && are_regions(cells) && !is_a_jigsaw(cells))
}

pub(crate) fn refusal(map: Span) -> Flaw {
    let cause = "this is a map of jigsaw regions, which is not read beside a puzzle";
    Flaw::new(Kind::Unsupported, cause, map).with(Remedy::Regions)
}

/// Whether each symbol marks one connected area, of as many cells as a row has.
fn are_regions(cells: &[Token]) -> bool {
    let side = cells.len().isqrt();
    let is_like_first = |cell: &&Token| cell.mark == cells[0].mark;
    let has_a_like_neighbour = is_like_first(&&cells[1]) || is_like_first(&&cells[side]);
    if !has_a_like_neighbour
        || cells[0].mark.is_empty()
        || cells.iter().filter(is_like_first).count() != side
    {
        return false;
    }
    let mut is_seen = vec![false; cells.len()];
    for first in 0..cells.len() {
        if is_seen[first] {
            continue;
        }
        let (mut open, mut size) = (vec![first], 0);
        while let Some(at) = open.pop() {
            if at >= cells.len() || is_seen[at] || cells[at].mark != cells[first].mark {
                continue;
            }
            (is_seen[at], size) = (true, size + 1);
            open.extend([at + side, at.wrapping_sub(side)]);
            if at % side > 0 {
                open.push(at - 1);
            }
            if at % side + 1 < side {
                open.push(at + 1);
            }
        }
        if size != side {
            return false;
        }
    }
    true
}
