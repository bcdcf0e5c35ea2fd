//! The eight ways to turn or mirror a puzzle, with its rules.

use crate::ConstraintKind::{
    self, Allowed, Arrow, BoxIndexer, ColumnIndexer, Disjoint, Even, FallingDiagonal, Maximum,
    Minimum, Odd, RisingDiagonal, RowIndexer,
};
use crate::{Boxes, Cell, Constraint, Grid, Mechanism, Rules, Target, UnitKind, Variant};

/// The flips come first, and then the transposition.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Turn {
    flips_rows: bool,
    flips_columns: bool,
    transposes: bool,
}

/// The least form that turning gives to `rules`, and every turn that gives it.
pub(super) fn least_turns(rules: &Rules) -> (Variant, Vec<Turn>) {
    let mut forms = Vec::new();
    for bits in 0..8 {
        let [flips_rows, flips_columns, transposes] = [1, 2, 4].map(|bit| bits & bit != 0);
        let turn = Turn { flips_rows, flips_columns, transposes };
        if let Some(turned) = turn.rules(rules) {
            forms.push(((box_numbers(&turned), plain_constraints(&turned)), turned, turn));
        }
    }
    let Some((least, turned, _)) = forms.iter().min_by_key(|(form, ..)| form) else {
        return (rules.variant().clone(), Vec::new());
    };
    let (boxes, constraints) = (plain_boxes(turned), least.1.clone());
    let turns = forms.iter().filter(|(form, ..)| form == least).map(|&(.., turn)| turn);
    (Variant { boxes, constraints, ..*rules.variant() }, turns.collect())
}

impl Turn {
    const STAY: Self = Self { flips_rows: false, flips_columns: false, transposes: false };
    const HALF: Self = Self { flips_rows: true, flips_columns: true, transposes: false };
    pub(super) const TRANSPOSE: Self = Self { transposes: true, ..Self::STAY };

    fn cell(self, Cell { row, column }: Cell, side: usize) -> Cell {
        let row = if self.flips_rows { side - 1 - row } else { row };
        let column = if self.flips_columns { side - 1 - column } else { column };
        if self.transposes { Cell::new(column, row) } else { Cell::new(row, column) }
    }

    /// Moves one value a cell.
    fn values<T: Copy>(self, values: &[T], side: usize) -> Vec<T> {
        let mut turned = values.to_vec();
        for (row, values) in values.chunks(side).enumerate() {
            for (column, &value) in values.iter().enumerate() {
                let to = self.cell(Cell::new(row, column), side);
                turned[to.row * side + to.column] = value;
            }
        }
        turned
    }

    pub(super) fn grid(self, grid: &Grid) -> Grid {
        Grid::trusted(self.values(grid.cells(), grid.side()))
    }

    /// `None` if no kind of constraint says what one of them comes to mean.
    fn rules(self, rules: &Rules) -> Option<Rules> {
        let side = rules.side();
        let has_rectangles = matches!(plain_boxes(rules), Boxes::Shape { .. });
        let mut variant = rules.variant().clone();
        variant.boxes = Boxes::Regions(self.values(&box_numbers(rules), side));
        for constraint in &mut variant.constraints {
            self.constraint(constraint, side, has_rectangles)?;
        }
        Rules::new(side, &variant).ok()
    }

    fn constraint(
        self,
        constraint: &mut Constraint,
        side: usize,
        has_rectangles: bool,
    ) -> Option<()> {
        constraint.kind = self.kind(constraint.kind, has_rectangles)?;
        let mut cells: Vec<&mut Cell> =
            constraint.cells.iter_mut().chain(&mut constraint.equals).collect();
        match constraint.mechanism.as_mut().map(std::sync::Arc::make_mut) {
            Some(Mechanism::Any(nested) | Mechanism::All(nested)) => {
                for one in nested {
                    self.constraint(one, side, has_rectangles)?;
                }
            }
            Some(
                Mechanism::Sum { target: Target::Digit(cell), .. }
                | Mechanism::Count { target: Target::Digit(cell), .. }
                | Mechanism::Different(Target::Digit(cell)),
            ) => cells.push(cell),
            _ => {}
        }
        for cell in cells.into_iter().filter(|cell| cell.helper_number().is_none()) {
            *cell = self.cell(*cell, side);
        }
        Some(())
    }

    /// Most kinds speak only of their own cells. These few count from the top left.
    fn kind(self, kind: ConstraintKind, has_rectangles: bool) -> Option<ConstraintKind> {
        let swaps_diagonals = self.flips_rows != self.flips_columns;
        match kind {
            RisingDiagonal if swaps_diagonals => Some(FallingDiagonal),
            FallingDiagonal if swaps_diagonals => Some(RisingDiagonal),
            RowIndexer if self.flips_rows => None,
            ColumnIndexer if self.flips_columns => None,
            RowIndexer if self.transposes => Some(ColumnIndexer),
            ColumnIndexer if self.transposes => Some(RowIndexer),
            BoxIndexer if self != Self::STAY => None,
            Disjoint if !has_rectangles && self != Self::STAY && self != Self::HALF => None,
            _ => Some(kind),
        }
    }
}

/// The box or region of each cell, numbered in the order of their first cells.
fn box_numbers(rules: &Rules) -> Vec<Option<u8>> {
    let mut numbers = vec![None; rules.cell_count()];
    for (position, unit) in rules.units().enumerate() {
        if matches!(unit.kind, UnitKind::Box | UnitKind::Region) {
            for index in rules.members(position) {
                numbers[index] = Some(unit.index as u8);
            }
        }
    }
    numbers
}

/// The boxes, as a shape even if they were given as a map of regions.
pub(super) fn plain_boxes(rules: &Rules) -> Boxes {
    let (side, boxes) = (rules.side(), &rules.variant().boxes);
    if let Boxes::Regions(numbers) = boxes {
        for rows in (1..=side).filter(|&rows| side.is_multiple_of(rows)) {
            let columns = side / rows;
            let number = |index: usize| index / side / rows * rows + index % side / columns;
            if numbers.iter().enumerate().all(|(index, &own)| own == Some(number(index) as u8)) {
                return Boxes::Shape { rows, columns };
            }
        }
    }
    boxes.clone()
}

/// The constraints, in one form for every order and grouping that an editor may list them in.
fn plain_constraints(rules: &Rules) -> Vec<Constraint> {
    let mut plain = Vec::new();
    for mut constraint in rules.constraints().normal.iter().cloned() {
        match constraint.kind {
            Allowed | Odd | Even | Minimum | Maximum | RowIndexer | ColumnIndexer | BoxIndexer => {
                for cell in std::mem::take(&mut constraint.cells) {
                    plain.push(Constraint { cells: vec![cell], ..constraint.clone() });
                }
            }
            ConstraintKind::Clone => {
                for (&one, &other) in constraint.cells.iter().zip(&constraint.equals) {
                    let first = Constraint::new(constraint.kind, [one.min(other)]);
                    plain.push(first.with_equals([one.max(other)]));
                }
            }
            Arrow => {
                constraint.equals.sort_unstable();
                plain.push(constraint);
            }
            _ => plain.push(constraint),
        }
    }
    plain.sort_unstable();
    plain.dedup();
    plain
}
