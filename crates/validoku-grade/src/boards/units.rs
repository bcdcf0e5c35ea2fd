//! The 27 units.

use std::sync::LazyLock;

use validoku::{Rules, Unit, UnitKind};

use super::Board;

const KINDS: [(UnitKind, &str); 3] =
    [(UnitKind::Row, "rows"), (UnitKind::Column, "columns"), (UnitKind::Box, "boxes")];

pub(crate) static UNITS: LazyLock<Vec<(Unit, [usize; 9])>> = LazyLock::new(|| {
    let rules = Rules::classic();
    let cells = |unit| {
        let cells = rules.cells(unit);
        std::array::from_fn(|nth| cells[nth].row * 9 + cells[nth].column)
    };
    rules.units().map(|unit| (unit, cells(unit))).collect()
});

/// The numbers of a cell's row, column and box.
pub(crate) fn places(cell: usize) -> [usize; 3] {
    [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3]
}

/// The units in which a digit repeats.
pub(crate) fn broken(board: &Board) -> Vec<Unit> {
    let repeats = |cells: &[usize; 9]| {
        let digits = cells.map(|cell| board.0[cell]);
        (1..9).any(|nth| digits[nth] != 0 && digits[..nth].contains(&digits[nth]))
    };
    UNITS.iter().filter(|(_, cells)| repeats(cells)).map(|&(unit, _)| unit).collect()
}

/// Whether the values of each unit of these kinds pass.
pub(crate) fn each(board: &Board, kinds: &[UnitKind], passes: impl Fn([u8; 9]) -> bool) -> bool {
    let mut units = UNITS.iter().filter(|(unit, _)| kinds.contains(&unit.kind));
    units.all(|(_, cells)| passes(cells.map(|cell| board.0[cell])))
}

/// Every choice of one, two or three kinds.
pub(crate) fn choices_of_kinds() -> impl Iterator<Item = Vec<UnitKind>> {
    (1..8).map(|bits| (0..3).filter(|nth| bits >> nth & 1 == 1).map(|nth| KINDS[nth].0).collect())
}

/// Such as "the columns and box 9", or "the rows (but not row 1)".
pub(crate) fn in_words(units: &[Unit]) -> String {
    let words = KINDS.iter().filter_map(|&(kind, plural)| {
        let units: Vec<_> = units.iter().filter(|unit| unit.kind == kind).collect();
        let numbers: Vec<_> = units.iter().map(|unit| (unit.index + 1).to_string()).collect();
        match units[..] {
            [] => None,
            [only] => Some(only.to_string()),
            _ if units.len() == 9 => Some(format!("the {plural}")),
            _ if units.len() == 8 => {
                let index = (0..9).find(|&index| units.iter().all(|unit| unit.index != index))?;
                Some(format!("the {plural} (but not {})", Unit { kind, index }))
            }
            _ => Some(format!("{plural} {}", numbers.join(", "))),
        }
    });
    words.collect::<Vec<_>>().join(" and ")
}
