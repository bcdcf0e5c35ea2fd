//! Whole houses have a known total. Take away the cages that lie in them, and what remains is a sum
//! over the cells that stick in or out: the "innies and outies" of killer Sudoku.

use std::ops::Range;

use super::{Equation, SHORT};
use crate::engine::lowering::{Lowering, Total};
use crate::engine::premises::Premises;
use crate::{Boxes, Rules};

/// Which cages to take out of an area, by their cells in it and their size: those that lie in it,
/// those that touch it, and those that mostly lie in it.
const WAYS: [fn(usize, usize) -> bool; 3] =
    [|held, size| held == size, |held, _| held > 0, |held, size| 2 * held > size];

/// A sum may have one more cell for every two that its distance from the average, in standard
/// deviations, squares to.
fn is_telling(side: usize, inside: usize, outside: usize, excess: i64) -> bool {
    let (side, cells) = (side as i64, (inside + outside) as i64);
    let twice_distance = 2 * excess - (inside as i64 - outside as i64) * (side + 1);
    let needed = 2 * (cells - SHORT as i64) * cells * (side * side - 1);
    cells <= 3 * side && needed <= twice_distance.saturating_pow(2).saturating_mul(3)
}

impl Lowering {
    /// The telling sums over the cells that stick in and out of areas.
    pub(super) fn balances(&self, rules: &Rules) -> Vec<Equation> {
        let (cages, cage_of) = self.cages();
        let mut balances = Vec::new();
        if cages.is_empty() {
            return balances;
        }
        balances.extend(cages.last().map(|(total, premises)| Equation::of_total(total, *premises)));
        for (nth, area) in self.areas(rules).iter().enumerate() {
            let mut held = vec![0; cages.len()];
            for cage in area.iter().filter_map(|&cell| *cage_of.get(cell)?) {
                held[cage] += 1;
            }
            for way in WAYS {
                let (mut inside, mut outside) = (area.len(), 0);
                let mut excess = (area.len() * (self.side + 1) / 2) as i64;
                let taken =
                    (0..cages.len()).filter(|&cage| way(held[cage], cages[cage].0.cells.len()));
                for cage in taken.clone() {
                    inside -= held[cage];
                    outside += cages[cage].0.cells.len() - held[cage];
                    excess -= cages[cage].0.total;
                }
                // The rest of one house is a cage itself, however long.
                let is_cage = area.len() == self.side && outside == 0;
                if inside == area.len()
                    || !(is_cage || is_telling(self.side, inside, outside, excess))
                {
                    continue;
                }
                let mut premises = self.house_premises.get(nth).copied().unwrap_or_default();
                let mut terms: Vec<(usize, i64)> = area.iter().map(|&cell| (cell, 1)).collect();
                for (cage, own) in taken.map(|cage| &cages[cage]) {
                    terms.extend(cage.cells.iter().map(|&cell| (cell, -1)));
                    premises |= *own;
                }
                balances.push(Equation::new(terms.into_iter(), excess, premises));
            }
        }
        balances
    }

    /// Totals that do not overlap, and for each cell the one that has it. If they leave only a few
    /// cells, those are the last.
    fn cages(&self) -> (Vec<(Total, Premises)>, Vec<Option<usize>>) {
        let (mut cages, mut cage_of) = (Vec::new(), vec![None; self.board_size]);
        let (mut rest, mut all) = (self.house_total() * self.side as i64, Premises::NONE);
        for (total, premises) in &self.totals {
            if total.cells.iter().all(|&cell| cage_of.get(cell) == Some(&None)) {
                for &cell in &total.cells {
                    cage_of[cell] = Some(cages.len());
                }
                cages.push((total.clone(), *premises));
                (rest, all) = (rest - total.total, all | *premises);
            }
        }
        let cells: Vec<usize> =
            (0..cage_of.len()).filter(|&cell| cage_of[cell].is_none()).collect();
        if (1..=self.side).contains(&cells.len()) {
            for &cell in &cells {
                cage_of[cell] = Some(cages.len());
            }
            cages.push((Total { cells, total: rest }, all));
        }
        (cages, cage_of)
    }

    /// Sets of cells that are made of whole houses. The houses themselves come first.
    fn areas(&self, rules: &Rules) -> Vec<Vec<usize>> {
        let side = self.side;
        let block = |rows: Range<usize>, columns: Range<usize>| -> Vec<usize> {
            rows.flat_map(|row| columns.clone().map(move |column| row * side + column)).collect()
        };
        let spans = |step: usize| {
            let starts = (0..side).step_by(step);
            starts.flat_map(move |start| {
                (start + step..=side).step_by(step).map(move |end| start..end)
            })
        };
        let mut areas = self.houses.clone();
        for lines in spans(1).filter(|lines| lines.len() > 1) {
            areas.extend([block(lines.clone(), 0..side), block(0..side, lines)]);
        }
        if let Boxes::Shape { rows, columns } = rules.variant().boxes {
            for band in spans(rows).filter(|band| band.len() < side) {
                let stacks = spans(columns).filter(|stack| stack.len() < side);
                areas.extend(
                    stacks.map(|stack| block(band.clone(), stack)).filter(|area| area.len() > side),
                );
            }
        }
        areas
    }
}
