use std::fmt;
use std::str::FromStr;

use crate::grid::{MAX_SIDE, side_of};
use crate::{Cell, Error};

/// A choice of rules that is not yet tied to a side. The default is ordinary Sudoku.
///
/// ```
/// use validoku::{Rules, Variant};
///
/// let mut variant = Variant::default();
/// variant.boxes = "3x2".parse()?;
/// variant.diagonal = true;
/// let rules = Rules::new(6, &variant)?;
/// assert_eq!(rules.units().count(), 6 + 6 + 6 + 2);
/// # Ok::<(), validoku::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Variant {
    /// What must hold each digit once, besides the rows and columns.
    pub boxes: Boxes,
    /// Both long diagonals hold each digit once.
    pub diagonal: bool,
    /// So do the windows: squares of a box's size, set one cell from the edge and from each other.
    pub windoku: bool,
}

/// How a board is cut into boxes. It parses from `RxC` (rows by columns) or `none`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Boxes {
    /// The squarest shape, lying wide: 2x3, 3x3, 3x4.
    #[default]
    Standard,
    /// Rectangles of this shape.
    Shape {
        /// The height.
        rows: usize,
        /// The width.
        columns: usize,
    },
    /// No boxes: a Latin square.
    None,
    /// Jigsaw regions: one label a cell, row by row.
    Regions(Vec<u8>),
}

impl Boxes {
    /// Jigsaw regions from one label a cell, row by row. Labels are only compared.
    pub fn from_labels<T: PartialEq>(labels: &[T]) -> Result<Self, Error> {
        number_regions(labels).map(Self::Regions)
    }

    /// Jigsaw regions from a text with one character, or one word, a cell. White space, commas and
    /// semicolons may stand between labels.
    pub fn parse_regions(map: &str) -> Result<Self, Error> {
        let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}');
        let words: Vec<&str> = map.split(is_gap).filter(|word| !word.is_empty()).collect();
        let characters: Vec<char> = words.iter().flat_map(|word| word.chars()).collect();
        // Sixteen rows of characters are also 16 words, so characters come first.
        Self::from_labels(&characters).or_else(|error| {
            Self::from_labels(&words)
                .map_err(|by_words| if words.len() > MAX_SIDE { by_words } else { error })
        })
    }

    /// The same choice with the shape spelt out and the regions numbered, if it fits `side`.
    pub(crate) fn resolve(&self, side: usize) -> Result<Self, Error> {
        match *self {
            Self::Standard => (2..=side.isqrt())
                .rfind(|&rows| side.is_multiple_of(rows))
                .map(|rows| Self::Shape { rows, columns: side / rows })
                .ok_or(Error::PrimeSide(side)),
            Self::Shape { rows, columns } if rows.checked_mul(columns) != Some(side) => {
                Err(Error::BoxShape { rows, columns, side })
            }
            Self::Regions(ref labels) => match side_of(labels.len())? {
                expected if expected == side => Self::from_labels(labels),
                expected => Err(Error::SideMismatch { expected, found: side }),
            },
            _ => Ok(self.clone()),
        }
    }
}

/// Numbers the regions from 0, in the order of their first cells.
fn number_regions<T: PartialEq>(labels: &[T]) -> Result<Vec<u8>, Error> {
    let side = side_of(labels.len())?;
    let mut regions: Vec<&T> = Vec::new();
    let mut numbers = Vec::with_capacity(labels.len());
    for (index, label) in labels.iter().enumerate() {
        let number = regions.iter().position(|&known| known == label).unwrap_or(regions.len());
        if number == regions.len() {
            let found = labels.iter().filter(|&other| other == label).count();
            if found != side {
                return Err(Error::RegionSize { cell: Cell::from_index(index, side), found, side });
            }
            regions.push(label);
        }
        numbers.push(number as u8);
    }
    Ok(numbers)
}

impl FromStr for Boxes {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let shape = || {
            let (rows, columns) = text.split_once(['x', 'X', '×'])?;
            Some(Self::Shape { rows: rows.parse().ok()?, columns: columns.parse().ok()? })
        };
        match text {
            "none" => Ok(Self::None),
            "standard" => Ok(Self::Standard),
            _ => shape().ok_or_else(|| Error::Name {
                found: text.into(),
                expected: "RxC (rows by columns, such as 2x3), standard, none".into(),
            }),
        }
    }
}

impl fmt::Display for Boxes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Standard => f.write_str("standard"),
            Self::Shape { rows, columns } => write!(f, "{rows}x{columns}"),
            Self::None => f.write_str("none"),
            Self::Regions(_) => f.write_str("jigsaw"),
        }
    }
}
