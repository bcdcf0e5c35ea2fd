//! The cages of a killer as many programs write them in JSON: each with `cells` and a `sum`.

use serde::Deserialize;
use serde::de::IgnoredAny;
use validoku::{Cell, Constraint, ConstraintKind, Variant};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Cage {
    cells: Vec<Place>,
    sum: std::num::NonZeroU32,
    #[serde(default, rename = "id")]
    _id: IgnoredAny,
}

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields)]
enum Place {
    Name(String),
    Index(usize),
    Pair(usize, usize),
    Keyed {
        #[serde(alias = "r")]
        row: usize,
        #[serde(alias = "col", alias = "c")]
        column: usize,
    },
}

impl Place {
    /// The cell that it is if numbers count from `first`.
    fn cell(&self, first: usize, side: usize) -> Option<Cell> {
        let cell = match *self {
            Self::Name(ref name) => name.parse().ok().filter(|_| first == 1)?,
            Self::Index(index) => Cell::from_index(index.checked_sub(first)?, side),
            Self::Pair(row, column) | Self::Keyed { row, column } => {
                Cell::new(row.checked_sub(first)?, column.checked_sub(first)?)
            }
        };
        cell.index(side).map(|_| cell)
    }
}

/// Reads a JSON list of cages for a board of this side. `None` if it is anything else, or if its
/// cells lie on the board both when counted from 0 and when counted from 1.
///
/// A cell is a name, its place in reading order, a row and a column, or an object with those.
///
/// ```
/// use validoku_notations::parse_cages;
///
/// let variant = parse_cages(r#"[{"cells": [[0, 1], [1, 1]], "sum": 3}]"#, 4).expect("0 is first");
/// assert_eq!(variant.constraints[0].to_string(), "the cage at r1c2");
/// assert_eq!(parse_cages(r#"[{"cells": [[1, 1], [2, 1]], "sum": 3}]"#, 4), None);
/// ```
pub fn parse_cages(text: &str, side: usize) -> Option<Variant> {
    if side == 0 || text.len() > crate::LIMIT {
        return None;
    }
    let cages: Vec<Cage> = serde_json::from_str(text).ok()?;
    let counted_from = |first| {
        let mut variant = Variant::default();
        for cage in &cages {
            let cells = cage.cells.iter().map(|place| place.cell(first, side));
            let rule = Constraint::new(ConstraintKind::Cage, cells.collect::<Option<Vec<_>>>()?);
            variant.constraints.push(rule.with_value(cage.sum.get()));
        }
        Some(variant)
    };
    counted_from(0).xor(counted_from(1))
}
