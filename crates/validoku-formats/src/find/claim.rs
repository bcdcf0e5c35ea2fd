//! Whether a figure counts as a board, be it sound or damaged. That depends on where it stands.

use super::context::Context;
use super::figure::Figure;
use super::finding::Matrix;
use super::label::names_a_board;
use super::regions;
use crate::cell::{Alphabet, CLASSIC_CELLS, CLASSIC_SIDE, MAX_SIDE, MIN_SIDE, MISFIT, Mark};
use crate::cell::{box_height, chars, nearest_side};

/// How strongly its place says that a figure is a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Claim {
    /// It stands in a text that may be about anything.
    None,
    /// It stands in a text about Sudoku, or anywhere in JSON or XML.
    Likely,
    /// The words before it call it a board.
    Named,
    /// It is a record of a data file.
    #[default]
    Data,
    /// It stands in a reply, or in a field that is known to hold a board.
    Meant,
}

impl Claim {
    /// The claim of whatever stands in code or prose.
    pub(crate) fn of_text(text: &str) -> Self {
        let is_about_it = ["udoku", "UDOKU", "数独"].iter().any(|word| text.contains(word));
        if is_about_it { Self::Likely } else { Self::None }
    }

    /// The claim of a figure that starts at `at` in a text with this claim.
    pub(super) fn at(self, text: &str, at: usize) -> Self {
        if self < Self::Named && names_a_board(text, at) { Self::Named } else { self }
    }
}

impl Matrix {
    /// Whether it would count as a board in a text about Sudoku.
    pub(crate) fn is_likely(&self, context: Context<'_>) -> bool {
        let figure = Figure::new(self.cells.clone(), 0..0, context.text);
        self.declared.is_some() || figure.counts(Claim::Likely, context)
    }
}

impl Figure {
    /// Whether it is a board, or damage that has to be reported.
    pub(crate) fn counts(&self, claim: Claim, context: Context<'_>) -> bool {
        let Some(side) = self.side() else {
            return match claim {
                Claim::Data | Claim::Meant => self.is_a_remnant(claim, context),
                _ => self.is_near_board(claim, context),
            };
        };
        if claim >= Claim::Data && side >= CLASSIC_SIDE && self.is_plain {
            return true;
        }
        let (values, misfits) = self.values(side, context);
        if claim >= Claim::Data && side < CLASSIC_SIDE && self.rows.is_empty() {
            // An id or a time may have as many digits as a small board.
            return misfits == 0 || (misfits == 1 && is_like_a_sudoku(&values, side));
        } else if claim >= Claim::Data {
            return misfits <= side;
        } else if misfits > usize::from(side >= CLASSIC_SIDE || claim == Claim::Named)
            || (self.has_marks && side != CLASSIC_SIDE && self.rows.is_empty())
            || regions::is_an_index(&self.cells)
        {
            return false;
        }
        let is_a_flat_list = self.rows.is_empty() && self.span.len() > self.cells.len();
        match (side, claim) {
            (CLASSIC_SIDE, Claim::Named) => true,
            (CLASSIC_SIDE, Claim::Likely) if !is_a_flat_list => true,
            (_, Claim::Named) if digits(&values) >= 2 && all_repeats(&values, side) == 0 => true,
            (_, Claim::Likely) if box_height(side).is_none() => false,
            _ => (side == CLASSIC_SIDE || claim > Claim::None) && is_like_a_sudoku(&values, side),
        }
    }

    /// Whether it would be a board but for one row, or one cell in a row. In code and prose,
    /// nothing else that is not square is an error.
    fn is_near_board(&self, claim: Claim, context: Context<'_>) -> bool {
        let (height, width, cells) = (self.rows.len(), self.width(), self.cells.len());
        // A word that nothing calls a board may be any long number, unless it has a puzzle's gaps.
        let gaps: Vec<Mark> =
            self.cells.iter().map(|cell| cell.mark).filter(|mark| mark.is_gap()).collect();
        let has_its_gaps =
            (27..=64).contains(&gaps.len()) && gaps.iter().all(|gap| *gap == gaps[0]);
        if claim == Claim::None && height == 0 && !has_its_gaps {
            return false;
        }
        let odd_rows = self.rows.iter().filter(|(_, own)| *own != width).count();
        let is_near = |side: usize| match odd_rows {
            _ if height == 0 => side >= 9 && [1, side].contains(&cells.abs_diff(side * side)),
            0 => height.abs_diff(side) + width.abs_diff(side) == 1,
            _ => odd_rows == 1 && (height, width) == (side, side),
        };
        let named = if claim == Claim::Named { MIN_SIDE..MAX_SIDE + 1 } else { 0..0 };
        let sides = [CLASSIC_SIDE].into_iter().chain(named);
        sides.filter(|&side| is_near(side) && box_height(side).is_some()).any(|side| {
            let (values, misfits) = self.values(side, context);
            misfits == 0 && digits(&values) >= 3 && self.repeats(&values, side) <= side / 2
        })
    }

    /// Whether it is enough of a board to be what is left of one.
    fn is_a_remnant(&self, claim: Claim, context: Context<'_>) -> bool {
        let (height, width, cells) = (self.rows.len(), self.width(), self.cells.len());
        let is_barred = height >= MIN_SIDE && cells >= 12 && context.at(&self.span).contains('|');
        let (side, is_enough) = match nearest_side(cells) {
            side if height == 0 => {
                (side, cells > CLASSIC_CELLS / 2 || cells.abs_diff(side * side) <= 1)
            }
            _ if is_barred => (width.max(height).clamp(CLASSIC_SIDE, MAX_SIDE), true),
            _ => (
                (width + usize::from(height > width)).min(MAX_SIDE),
                height >= 3 && height.max(width) >= MIN_SIDE && width + 1 >= height.min(5),
            ),
        };
        if height == width && width > MAX_SIDE {
            return self.cells.iter().all(|cell| cell.mark.is_cell(width));
        } else if !is_enough {
            return false;
        }
        // Half of a line of 12x12 is about as long as one of 9x9.
        let is_lettered =
            height == 0 && self.cells.iter().filter(|cell| cell.is_large()).count() > 2;
        let largest = if side > CLASSIC_SIDE {
            MAX_SIDE
        } else if is_lettered {
            12
        } else {
            side
        };
        let (values, misfits) = self.values(largest, context);
        misfits <= usize::from(cells > CLASSIC_CELLS / 2)
            && (claim == Claim::Meant
                || [side, side + 1].iter().any(|&side| self.repeats(&values, side) <= cells / side))
    }

    /// The value of each cell on a board of this side, and how many cells have none.
    fn values(&self, side: usize, context: Context<'_>) -> (Vec<u8>, usize) {
        let (values, _) = Alphabet::read(&self.cells, side, context.symbols());
        let misfits = values.iter().filter(|&&value| value == MISFIT).count();
        if misfits <= 1 || digits(&values) < 3 {
            return (values, misfits);
        }
        // A wrong encoding is one fault, however many cells it spoils.
        let strays = self.cells.iter().filter(|cell| cell.mark == Mark::of_char(chars::SUBSTITUTE));
        (values, misfits - strays.count().saturating_sub(1))
    }

    /// How many digits repeat in their rows.
    fn repeats(&self, mut values: &[u8], side: usize) -> usize {
        if self.rows.is_empty() {
            // Rows before the damage are counted from the start, and those after it from the end.
            let rows = values.chunks_exact(side).zip(values.rchunks_exact(side).rev());
            return rows.map(|(before, after)| repeats(before).min(repeats(after))).sum();
        }
        self.rows.iter().filter_map(|(_, width)| values.split_off(..*width)).map(repeats).sum()
    }
}

/// Whether a square has several digits, spread over most of its rows, and keeps the rules but for a
/// slip or two. A table of other numbers hardly ever does.
fn is_like_a_sudoku(values: &[u8], side: usize) -> bool {
    let used_rows = values.chunks(side).filter(|row| digits(row) > 0).count();
    digits(values) >= 3 && used_rows > side / 2 && all_repeats(values, side) <= side / 2
}

/// How many digits of a square repeat in their rows, and in their columns.
fn all_repeats(values: &[u8], side: usize) -> usize {
    let mut all = 0;
    for (nth, row) in values.chunks(side).enumerate() {
        let column: Vec<u8> = values[nth..].iter().copied().step_by(side).collect();
        all += repeats(row) + repeats(&column);
    }
    all
}

fn repeats(values: &[u8]) -> usize {
    values.iter().filter(|&&value| value != 0 && value != MISFIT).count() - digits(values)
}

/// How many different digits there are.
fn digits(values: &[u8]) -> usize {
    let fitting = values.iter().filter(|&&value| value != MISFIT);
    (fitting.fold(0_u32, |all, value| all | 1 << value) >> 1).count_ones() as usize
}
