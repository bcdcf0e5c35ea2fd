//! Cells as they are written, and the symbols that they are written in.

mod alphabet;
pub(crate) mod chars;
mod mark;

pub(crate) use alphabet::{Alphabet, MISFIT};
pub(crate) use mark::{Mark, Token, characters, occurrences};
pub(crate) use validoku::MAX_SIDE;

pub(crate) const MIN_SIDE: usize = 4;
pub(crate) const CLASSIC_SIDE: usize = 9;
pub(crate) const CLASSIC_CELLS: usize = CLASSIC_SIDE * CLASSIC_SIDE;
/// Of a 9x9 puzzle with one solution.
pub(crate) const FEWEST_CLUES: usize = 17;
/// The longest row that is still looked at, if only to say that its board is too large.
pub(crate) const LONGEST_ROW: usize = 128;

/// The side of a board with this many cells.
pub(crate) fn side_of(cells: usize) -> Option<usize> {
    let side = cells.isqrt();
    (side * side == cells && (MIN_SIDE..=MAX_SIDE).contains(&side)).then_some(side)
}

/// The side of the board that is likeliest to be meant by this many cells.
pub(crate) fn nearest_side(cells: usize) -> usize {
    // A damaged 9x9 is far more likely than a damaged 8x8 or 10x10.
    if cells.abs_diff(70) < 30 && side_of(cells).is_none() {
        return CLASSIC_SIDE;
    }
    (cells + cells.isqrt()).isqrt().clamp(MIN_SIDE, MAX_SIDE)
}

/// The most common of some lengths of rows, and of those the largest.
pub(crate) fn most_common(lengths: impl Iterator<Item = usize> + Clone) -> usize {
    let first = lengths.clone().next().unwrap_or(0);
    if lengths.clone().all(|length| length == first) {
        return first;
    }
    let mut uses = [0_usize; LONGEST_ROW + 1];
    for length in lengths {
        uses[length.min(LONGEST_ROW)] += 1;
    }
    (0..uses.len()).max_by_key(|&length| uses[length]).unwrap_or(0)
}

/// The height of the standard boxes: the squarest, lying wide. A prime side has none.
pub(crate) fn box_height(side: usize) -> Option<usize> {
    (2..=side.isqrt()).rfind(|&height| side.is_multiple_of(height))
}
