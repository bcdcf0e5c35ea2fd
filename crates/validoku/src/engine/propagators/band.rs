//! Locked candidates. Where a line crosses a box, the rest of the line and the rest of the box hold
//! the same digits.

use fearless_simd::prelude::*;

use super::{Domains, Inference, Literal, Outcome, Propagator, Swept};
use crate::digit_set::DigitSet;
use crate::engine::lanes::block::Block;
use crate::grid::MAX_SIDE;
use crate::{Boxes, Rules};

/// Boxes side by side, with the rows or columns that run through them.
pub(crate) struct Band {
    /// Line by line.
    cells: Vec<usize>,
    /// The number of lines, which is also that of the boxes.
    lines: usize,
    /// The cells that a line shares with a box.
    width: usize,
}

impl Band {
    /// The bands and the stacks, if the boxes are rectangles.
    pub(in crate::engine) fn all_of(rules: &Rules) -> Vec<Self> {
        let (side, mut bands) = (rules.side(), Vec::new());
        let Boxes::Shape { rows: rows @ 2.., columns: columns @ 2.. } = rules.variant().boxes
        else {
            return bands;
        };
        let by_rows: Vec<usize> = (0..side * side).collect();
        let by_columns = by_rows.iter().map(|index| index % side * side + index / side).collect();
        for (cells, lines) in [(by_rows, rows), (by_columns, columns)] {
            let band = |cells: &[usize]| Self { cells: cells.to_vec(), lines, width: side / lines };
            bands.extend(cells.chunks(lines * side).map(band));
        }
        bands
    }

    /// The cells of the line or of the box that lie outside their crossing.
    fn rest(&self, line: usize, nth_box: usize, of_line: bool) -> impl Iterator<Item = usize> {
        let others =
            (0..self.lines).filter(move |&other| other != if of_line { nth_box } else { line });
        let crossings = others.map(move |other| {
            if of_line { line * self.lines + other } else { other * self.lines + nth_box }
        });
        crossings.flat_map(|crossing| &self.cells[crossing * self.width..][..self.width]).copied()
    }

    /// `sets` is room for the digits of each crossing.
    #[inline(always)]
    fn narrow(
        &self,
        domains: &mut Domains,
        lines: usize,
        width: usize,
        sets: &mut [DigitSet],
    ) -> Outcome {
        domains.work += 16 + 2 * self.cells.len() as u64;
        // For each line and each box: the digits of one crossing, and of several.
        let mut in_line = [(DigitSet::EMPTY, DigitSet::EMPTY); MAX_SIDE / 2];
        let mut in_box = in_line;
        let cells = &self.cells[..lines * lines * width];
        let crossing = |sets: &[DigitSet], line: usize, nth_box: usize| {
            cells[(line * lines + nth_box) * width..][..width]
                .iter()
                .fold(DigitSet::EMPTY, |all, &cell| all | sets[cell])
        };
        for line in 0..lines {
            for nth_box in 0..lines {
                let set = crossing(&domains.sets, line, nth_box);
                sets[line * lines + nth_box] = set;
                for (once, twice) in [&mut in_line[line], &mut in_box[nth_box]] {
                    *twice |= *once & set;
                    *once |= set;
                }
            }
        }
        for line in 0..lines {
            for nth_box in 0..lines {
                let (set, (_, along), (_, across)) =
                    (sets[line * lines + nth_box], in_line[line], in_box[nth_box]);
                for (gone, of_line) in
                    [(set & along & !across, true), (set & across & !along, false)]
                {
                    if !gone.is_empty() {
                        let hint = (2 * (line * lines + nth_box)) as u16 + u16::from(of_line);
                        self.rest(line, nth_box, of_line)
                            .try_for_each(|cell| domains.infer(cell, !gone, hint))?;
                    }
                }
            }
        }
        Ok(())
    }
}

impl Band {
    #[inline(always)]
    pub(super) fn sweep<S: Simd>(&self, block: &mut Block<S>) {
        match (self.lines, self.width) {
            (3, 3) => self.sweep_as(3, 3, block),
            (lines, width) => self.sweep_as(lines, width, block),
        }
    }

    #[inline(always)]
    fn sweep_as<S: Simd>(&self, lines: usize, width: usize, block: &mut Block<S>) {
        let crossing = |line, nth_box| &self.cells[(line * lines + nth_box) * width..][..width];
        let mut sets = [[block.none(); 4]; 4];
        let (mut in_line, mut in_box) = ([[block.none(); 2]; 4], [[block.none(); 2]; 4]);
        for line in 0..lines {
            for nth_box in 0..lines {
                let set = block.union(crossing(line, nth_box));
                sets[line][nth_box] = set;
                for [once, twice] in [&mut in_line[line], &mut in_box[nth_box]] {
                    *twice |= *once & set;
                    *once |= set;
                }
            }
        }
        // The digits that some crossing of each line and box must hold, and that this one must.
        let (mut by_line, mut by_box) = ([block.none(); 4], [block.none(); 4]);
        for line in 0..lines {
            for nth_box in 0..lines {
                sets[line][nth_box] &= !(in_line[line][1] & in_box[nth_box][1]);
                by_line[line] |= sets[line][nth_box];
                by_box[nth_box] |= sets[line][nth_box];
            }
        }
        for line in 0..lines {
            for nth_box in 0..lines {
                let kept = sets[line][nth_box] | !(by_line[line] | by_box[nth_box]);
                block.keep_in_all(crossing(line, nth_box), kept);
            }
        }
    }
}

impl Propagator for Band {
    fn swept(&self) -> Swept<'_> {
        Swept::Band(self)
    }

    fn variables(&self) -> &[usize] {
        &self.cells
    }

    fn propagate(&self, domains: &mut Domains) -> Outcome {
        // With the sizes known, the loops of a 9x9 board unroll.
        match (self.lines, self.width) {
            (3, 3) => self.narrow(domains, 3, 3, &mut [DigitSet::EMPTY; 9]),
            (lines, width) => {
                self.narrow(domains, lines, width, &mut [DigitSet::EMPTY; MAX_SIDE * MAX_SIDE / 4])
            }
        }
    }

    fn explain(
        &self,
        Inference { lost, hint, .. }: Inference,
        _: &[DigitSet],
        causes: &mut Vec<Literal>,
    ) {
        let (crossing, of_line) = (usize::from(hint / 2), hint % 2 == 1);
        let opposite = self.rest(crossing / self.lines, crossing % self.lines, !of_line);
        causes.extend(opposite.map(|cell| Literal::new(cell, lost)));
    }

    fn explains_later(&self, _: u16) -> bool {
        true
    }
}
