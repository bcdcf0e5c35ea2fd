//! Rules as they are written. Saved games hold this form.

use std::fmt;

use serde::de::{Error as _, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::grid::MAX_SIDE;
use crate::{Boxes, Cell, Constraint, Variant};

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "an object of rules")]
struct WrittenVariant {
    #[serde(skip_serializing_if = "Option::is_none")]
    boxes: Option<String>,
    /// A label for each cell, and `.` for one in no region.
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<RegionMap>,
    #[serde(deserialize_with = "or_default", skip_serializing_if = "std::ops::Not::not")]
    diagonal: bool,
    #[serde(deserialize_with = "or_default", skip_serializing_if = "std::ops::Not::not")]
    windoku: bool,
    #[serde(deserialize_with = "or_default", skip_serializing_if = "Vec::is_empty")]
    constraints: Vec<Constraint>,
}

/// `null` is as good as no key, since a table such as Parquet gives every row every key.
pub(super) fn or_default<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: Default + Deserialize<'de>,
{
    Ok(Option::deserialize(deserializer)?.unwrap_or_default())
}

// Each of these is one plain value, and is an enum only to say what it expects.

#[derive(Serialize, Deserialize)]
#[serde(
    untagged,
    expecting = "`regions` is one string with a label for each cell, such as \"aabb aabb ccdd ccdd\""
)]
enum RegionMap {
    Text(String),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a cell is a name such as \"r1c1\"")]
enum CellName {
    Text(String),
}

impl Serialize for Variant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let regions = self.boxes.region_map().map(RegionMap::Text);
        let named = regions.is_none() && self.boxes != Boxes::Standard;
        let Self { diagonal, windoku, .. } = *self;
        let (boxes, constraints) =
            (named.then(|| self.boxes.to_string()), self.constraints.clone());
        WrittenVariant { boxes, regions, diagonal, windoku, constraints }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Variant {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let WrittenVariant { boxes, regions, diagonal, windoku, constraints } =
            Deserialize::deserialize(deserializer)?;
        let boxes = match (boxes, regions) {
            (Some(_), Some(_)) => {
                return Err(D::Error::custom("give `boxes` or `regions`, not both"));
            }
            (Some(shape), None) => shape.parse(),
            (None, Some(RegionMap::Text(map))) => Boxes::parse_some_regions(&map),
            (None, None) => Ok(Boxes::Standard),
        };
        Ok(Self { boxes: boxes.map_err(D::Error::custom)?, diagonal, windoku, constraints })
    }
}

/// A constraint's `value`.
#[derive(Serialize)]
#[serde(transparent)]
pub(super) struct Amount(pub(super) i64);

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_i64(Self(0))
    }
}

impl Visitor<'_> for Amount {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number with no quotes, such as 10 for an X")
    }

    fn visit_u64<E: serde::de::Error>(self, number: u64) -> Result<Self, E> {
        number
            .try_into()
            .map(Self)
            .map_err(|_| E::invalid_value(Unexpected::Unsigned(number), &self))
    }

    fn visit_i64<E: serde::de::Error>(self, number: i64) -> Result<Self, E> {
        Ok(Self(number))
    }
}

/// Written as a list of names. Read from that or from one string, with runs such as `r1c1-r1c9`.
#[derive(Default)]
pub(super) struct CellList(pub(super) Vec<Cell>);

impl CellList {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn read<E: serde::de::Error>(&mut self, text: &str) -> Result<(), E> {
        for word in
            text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty())
        {
            let cell = |name: &str| name.parse::<Cell>().map_err(E::custom);
            let crooked =
                || E::custom(format!("{word} is no run along a row, a column or a diagonal"));
            match word.split_once('-') {
                Some((first, last)) => {
                    self.0.extend(run(cell(first)?, cell(last)?).ok_or_else(crooked)?)
                }
                None => self.0.push(Cell::helper_named(word).map_or_else(|| cell(word), Ok)?),
            }
        }
        Ok(())
    }
}

fn run(first: Cell, last: Cell) -> Option<impl Iterator<Item = Cell>> {
    let (rows, columns) = (first.row.abs_diff(last.row), first.column.abs_diff(last.column));
    let towards = |from: usize, to: usize, steps: usize| {
        if from < to { from + steps } else { from - steps.min(from - to) }
    };
    let is_straight = rows == 0 || columns == 0 || rows == columns;
    let cell = move |steps| {
        Cell::new(towards(first.row, last.row, steps), towards(first.column, last.column, steps))
    };
    (is_straight && rows.max(columns) < MAX_SIDE).then(|| (0..=rows.max(columns)).map(cell))
}

impl Serialize for CellList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Cell::to_string))
    }
}

impl<'de> Deserialize<'de> for CellList {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for CellList {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("cells, such as \"r1c1 r1c2\" or [\"r1c1\", \"r1c2\"]")
    }

    fn visit_str<E: serde::de::Error>(mut self, text: &str) -> Result<Self, E> {
        self.read(text).map(|()| self)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut names: A) -> Result<Self, A::Error> {
        while let Some(CellName::Text(name)) = names.next_element()? {
            self.read(&name)?;
        }
        Ok(self)
    }
}
