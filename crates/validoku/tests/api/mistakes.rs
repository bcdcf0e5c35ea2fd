//! Proves that `testdata/rules.tsv` catches the classic mistakes, by making each on purpose.

use crate::testdata::{RULES, puzzle, table};

/// Names the table that a cell's digit is ticked off in, or none to leave the unit unchecked.
type TableOf = Box<dyn Fn(usize, usize) -> Option<usize>>;

struct Validator {
    zero_is_a_digit: bool,
    tables: [TableOf; 3],
}

impl Validator {
    fn right() -> Self {
        let tables: [TableOf; 3] = [
            Box::new(|r, _| Some(r)),
            Box::new(|_, c| Some(9 + c)),
            Box::new(|r, c| Some(18 + r / 3 * 3 + c / 3)),
        ];
        Self { zero_is_a_digit: false, tables }
    }

    fn with(kind: usize, table_of: impl Fn(usize, usize) -> Option<usize> + 'static) -> Self {
        let mut validator = Self::right();
        validator.tables[kind] = Box::new(table_of);
        validator
    }

    fn is_valid(&self, cells: &[u8]) -> bool {
        let mut seen = [[false; 10]; 64];
        cells.iter().enumerate().filter(|&(_, &digit)| digit != 0 || self.zero_is_a_digit).all(
            |(at, &digit)| {
                let mut tables: Vec<usize> =
                    self.tables.iter().filter_map(|table| table(at / 9, at % 9)).collect();
                tables.dedup();
                tables
                    .into_iter()
                    .all(|table| !std::mem::replace(&mut seen[table][usize::from(digit)], true))
            },
        )
    }

    fn is_caught(&self) -> bool {
        let rows = table(RULES).into_iter().map(|row| (puzzle(&row), row["verdict"] != "conflict"));
        let mut classic = rows.filter(|(puzzle, _)| puzzle.rules().is_classic());
        classic.any(|(puzzle, valid)| self.is_valid(puzzle.grid().cells()) != valid)
    }
}

#[test]
fn the_right_validator_passes() {
    assert!(!Validator::right().is_caught());
}

#[test]
fn zero_counted_as_a_digit() {
    assert!(Validator { zero_is_a_digit: true, ..Validator::right() }.is_caught());
}

#[test]
fn a_wrong_box_index() {
    let indices: [fn(usize, usize) -> usize; 5] = [
        |r, c| r / 3 + c / 3,
        |r, c| r % 3 * 3 + c % 3,
        |r, c| r / 3 * 3 + c % 3,
        |r, c| r / 3 * (c / 3),
        |r, c| r + c / 3,
    ];
    for index in indices {
        assert!(Validator::with(2, move |r, c| Some(18 + index(r, c))).is_caught());
    }
}

#[test]
fn one_table_shared_between_units() {
    assert!(Validator::with(1, |_, c| Some(c)).is_caught());
    assert!(Validator::with(2, |r, c| Some(r / 3 * 3 + c / 3)).is_caught());
    assert!(Validator::with(2, |r, c| Some(9 + r / 3 * 3 + c / 3)).is_caught());
}

#[test]
fn a_table_never_reset() {
    for kind in 0..3 {
        assert!(Validator::with(kind, move |_, _| Some(9 * kind)).is_caught());
    }
}

#[test]
fn any_one_unit_left_unchecked() {
    for unit in 0..27 {
        let right = Validator::right();
        let skipping = Validator::with(unit / 9, move |r, c| {
            right.tables[unit / 9](r, c).filter(|&table| table != unit)
        });
        assert!(skipping.is_caught(), "unit {unit}");
    }
}
