//! Whether a figure counts as a board, be it sound or damaged. That depends on where it stands.

use std::ops::RangeInclusive;

use super::context::Context;
use super::figure::Figure;
use super::label::names_a_board;
use super::regions;
use crate::cell::chars::STRAY;
use crate::cell::{Alphabet, CLASSIC_CELLS, CLASSIC_SIDE, MAX_SIDE, MIN_SIDE, MISFIT};
use crate::cell::{FEWEST_CLUES, box_height, nearest_side, occurrences};

const USUAL_CLUES: RangeInclusive<usize> = FEWEST_CLUES..=54;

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

/// How well a figure's cells suit a board of some side.
struct Fit {
    /// The cells that are neither a value nor a gap.
    misfits: usize,
    /// How many different digits there are, and how often one repeats in a row or a column.
    digits: usize,
    repeats: usize,
    /// Whether all gaps have the same sign, unlike those of `0x10` or `0.125`.
    has_one_sign: bool,
}

impl Fit {
    /// Whether it keeps the rules but for a few slips, as a table of other numbers hardly ever does.
    /// What is called a board may have fewer digits, if it has no slip.
    fn is_like_a_sudoku(&self, side: usize, claim: Claim) -> bool {
        let is_sparse = claim == Claim::Named && self.digits == 2 && self.repeats == 0;
        self.has_one_sign && ((self.digits >= 3 && self.repeats <= side / 2) || is_sparse)
    }
}

impl Figure {
    /// Whether it is a board, or damage that has to be reported.
    pub(crate) fn counts(&self, context: Context<'_>) -> bool {
        let claim = context.claim.at(context.text, self.span.start);
        let Some(side) = self.side() else {
            return match claim {
                Claim::Data | Claim::Meant => self.is_a_remnant(context),
                _ => self.is_near_board(claim, context),
            };
        };
        let (is_classic, is_flat) = (side == CLASSIC_SIDE, self.rows.is_empty());
        if claim >= Claim::Data && side >= CLASSIC_SIDE && self.is_plain {
            return true;
        }
        let fit = self.fit(side, context);
        let (misfits, is_like_a_sudoku) = (fit.misfits, fit.is_like_a_sudoku(side, claim));
        match claim {
            // An id or a time may have as many digits as a small board.
            Claim::Data | Claim::Meant if is_flat && side < CLASSIC_SIDE => {
                misfits == 0 || (misfits == 1 && is_like_a_sudoku)
            }
            Claim::Data | Claim::Meant => misfits <= side,
            _ if misfits > usize::from(side >= CLASSIC_SIDE || claim == Claim::Named) => false,
            _ if self.has_marks && is_flat && !is_classic => false,
            _ if regions::is_a_table(&self.cells) || (is_flat && self.is_a_fraction()) => false,
            Claim::Named => is_classic || is_like_a_sudoku,
            Claim::Likely if is_classic && !(is_flat && self.span.len() > CLASSIC_CELLS) => true,
            Claim::Likely => box_height(side).is_some() && is_like_a_sudoku,
            Claim::None => is_classic && is_like_a_sudoku,
        }
    }

    /// Whether it has one dot among zeros, as `0.10` has.
    fn is_a_fraction(&self) -> bool {
        occurrences(&self.cells, '.') == 1 && occurrences(&self.cells, '0') > 0
    }

    /// Whether it would be a board but for one row, or one cell in a row. In code and prose,
    /// nothing else that is not square is an error.
    fn is_near_board(&self, claim: Claim, context: Context<'_>) -> bool {
        let (height, width, cells) = (self.rows.len(), self.width(), self.cells.len());
        let odd_rows = self.rows.iter().filter(|(_, own)| *own != width).count();
        let is_near = |side: usize| match odd_rows {
            _ if height == 0 => side >= 9 && [1, side].contains(&cells.abs_diff(side * side)),
            0 => height.abs_diff(side) + width.abs_diff(side) == 1,
            _ => odd_rows == 1 && (height, width) == (side, side),
        };
        let is_expected =
            |side| side == CLASSIC_SIDE || (claim == Claim::Named && box_height(side).is_some());
        // A word that nothing calls a board may be any long number, unless it has a puzzle's clues.
        let clues = self.cells.iter().filter(|cell| !cell.is_gap()).count();
        if claim == Claim::None && height == 0 && !USUAL_CLUES.contains(&clues) {
            return false;
        }
        (MIN_SIDE..=MAX_SIDE).filter(|&side| is_near(side) && is_expected(side)).any(|side| {
            let fit = self.fit(side, context);
            let is_called_so = claim == Claim::Named && side == CLASSIC_SIDE && odd_rows == 1;
            fit.misfits == 0 && (is_called_so || fit.is_like_a_sudoku(side, claim))
        })
    }

    /// Whether it is enough of a board to be what is left of one: three rows, or half a line.
    fn is_a_remnant(&self, context: Context<'_>) -> bool {
        let (height, width, cells) = (self.rows.len(), self.width(), self.cells.len());
        // Spaces for gaps make a row look narrow.
        let is_barred = height >= MIN_SIDE && cells >= 12 && context.at(&self.span).contains('|');
        let (side, is_enough) = match nearest_side(cells) {
            side if height == 0 => {
                (side, cells > CLASSIC_CELLS / 2 || cells.abs_diff(side * side) == 1)
            }
            _ if is_barred => (width.max(CLASSIC_SIDE), true),
            _ => (width.max(height.min(CLASSIC_SIDE)), height >= 3 && width >= MIN_SIDE),
        };
        if !is_enough || side > MAX_SIDE {
            return is_enough && height == width;
        }
        let fit = self.fit(side, context);
        let is_orderly = (fit.has_one_sign || (height == 0 && cells > CLASSIC_CELLS / 2))
            && fit.repeats <= cells / side;
        fit.misfits <= usize::from(cells > CLASSIC_CELLS / 2)
            && (is_orderly || context.claim == Claim::Meant)
    }

    fn fit(&self, side: usize, context: Context<'_>) -> Fit {
        let (values, _) = Alphabet::read(&self.cells, side, context.symbols());
        let mut slips = 0;
        if self.rows.is_empty() {
            // Rows before any damage are counted from the start, and those after it from the end.
            let rows = values.chunks_exact(side).zip(values.rchunks_exact(side).rev());
            slips = rows.map(|(before, after)| repeats(before).min(repeats(after))).sum();
        }
        let mut rest = &values[..];
        for (_, width) in &self.rows {
            slips += rest.split_off(..*width).map_or(0, repeats);
        }
        for column in 0..self.side().unwrap_or(0) {
            slips += repeats(&Vec::from_iter(values[column..].iter().copied().step_by(side)));
        }
        let mut gaps = self.cells.iter().zip(&values).filter(|(_, value)| **value == 0);
        let has_one_sign =
            gaps.next().is_none_or(|(first, _)| gaps.all(|it| it.0.mark == first.mark));
        // A wrong encoding is one fault, however many cells it spoils.
        let strays = self.cells.iter().filter(|cell| cell.mark.is(STRAY)).count();
        let (digits, misfits) =
            (digits(&values), values.iter().filter(|&&it| it == MISFIT).count());
        let misfits = if digits < 3 { misfits } else { misfits - strays.saturating_sub(1) };
        Fit { misfits, digits, repeats: slips, has_one_sign }
    }
}

fn repeats(values: &[u8]) -> usize {
    values.iter().filter(|&&value| value != 0 && value != MISFIT).count() - digits(values)
}

/// How many different digits there are.
fn digits(values: &[u8]) -> usize {
    let fitting = values.iter().filter(|&&value| value != MISFIT);
    (fitting.fold(0_u32, |all, value| all | 1 << value) >> 1).count_ones() as usize
}
