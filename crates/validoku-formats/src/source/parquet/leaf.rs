//! The values of one stored column, as text.

use std::fmt::Write;

use parquet::column::reader::{ColumnReader, ColumnReaderImpl};
use parquet::data_type::{ByteArray, DataType, Decimal, FixedLenByteArray};
use parquet::errors::Result as Parsed;
use parquet::record;

use crate::source::foreign::number;

/// How many rows are decoded at a time.
const BATCH: usize = 64;

/// A stored column, and a batch of its levels and values.
#[derive(Default)]
pub(super) struct Leaf {
    pub column: usize,
    /// For a decimal, how many of its digits stand after the point.
    pub scale: Option<i32>,
    /// If so, the top bit of its integers is no sign.
    pub is_unsigned: bool,
    pub is_dropped: bool,
    pub reader: Option<ColumnReader>,
    pub definitions: Vec<i16>,
    pub repetitions: Vec<i16>,
    pub values: Values,
    pub next_level: usize,
    pub next_value: usize,
}

pub(super) enum Values {
    Flags(Vec<bool>),
    Ints(Vec<i32>),
    Longs(Vec<i64>),
    Fixed(Vec<FixedLenByteArray>),
    Floats(Vec<f32>),
    Doubles(Vec<f64>),
    Texts(Vec<ByteArray>),
}

impl Default for Values {
    fn default() -> Self {
        Self::Flags(Vec::new())
    }
}

impl Leaf {
    /// Decodes the next batch, and returns its number of rows.
    pub(super) fn decode(&mut self) -> Parsed<usize> {
        fn read<T: DataType>(
            reader: &mut ColumnReaderImpl<T>,
            (definitions, repetitions): (&mut Vec<i16>, &mut Vec<i16>),
            wrap: fn(Vec<T::T>) -> Values,
        ) -> Parsed<(usize, Values)> {
            let mut values = Vec::with_capacity(definitions.len());
            definitions.clear();
            repetitions.clear();
            let counts =
                reader.read_records(BATCH, Some(definitions), Some(repetitions), &mut values)?;
            Ok((counts.0, wrap(values)))
        }
        let (levels, rows) = ((&mut self.definitions, &mut self.repetitions), 0);
        let (rows, values) = match &mut self.reader {
            Some(ColumnReader::BoolColumnReader(reader)) => read(reader, levels, Values::Flags)?,
            Some(ColumnReader::Int32ColumnReader(reader)) => read(reader, levels, Values::Ints)?,
            Some(ColumnReader::Int64ColumnReader(reader)) => read(reader, levels, Values::Longs)?,
            Some(ColumnReader::FixedLenByteArrayColumnReader(reader)) => {
                read(reader, levels, Values::Fixed)?
            }
            Some(ColumnReader::FloatColumnReader(reader)) => read(reader, levels, Values::Floats)?,
            Some(ColumnReader::DoubleColumnReader(reader)) => {
                read(reader, levels, Values::Doubles)?
            }
            Some(ColumnReader::ByteArrayColumnReader(reader)) => {
                read(reader, levels, Values::Texts)?
            }
            _ => (rows, Values::default()),
        };
        (self.values, self.next_level, self.next_value) = (values, 0, 0);
        Ok(rows)
    }

    #[inline]
    pub(super) fn write(&mut self, text: &mut String) -> Option<()> {
        let index = self.next_value;
        (self.next_level, self.next_value) = (self.next_level + 1, index + 1);
        if let Some(scale) = self.scale {
            text.push_str(&decimal(&self.values, index, scale)?);
            return Some(());
        }
        let mut float = |value: f64| match value as u8 {
            digit @ 0..=9 if f64::from(digit) == value => text.push(char::from(b'0' + digit)),
            _ => text.push_str(&number(value)),
        };
        match &self.values {
            Values::Ints(all) if self.is_unsigned => float(all.get(index)?.cast_unsigned().into()),
            Values::Ints(all) => float(f64::from(*all.get(index)?)),
            // Two bytes are too few for a board, and are a 16-bit float.
            Values::Fixed(all) => match all.get(index)?.data() {
                &[low, high] => float(half::f16::from_le_bytes([low, high]).into()),
                bytes => text.push_str(str::from_utf8(bytes).unwrap_or("(bytes)")),
            },
            Values::Floats(all) => float(f64::from(*all.get(index)?)),
            Values::Doubles(all) => float(*all.get(index)?),
            Values::Longs(all) => match *all.get(index)? {
                digit @ 0..=9 => text.push(char::from(b'0' + digit as u8)),
                value if self.is_unsigned => write!(text, "{}", value.cast_unsigned()).ok()?,
                value => write!(text, "{value}").ok()?,
            },
            Values::Flags(all) => write!(text, "{}", all.get(index)?).ok()?,
            Values::Texts(all) => {
                text.push_str(str::from_utf8(all.get(index)?.data()).unwrap_or("(bytes)"))
            }
        }
        Some(())
    }
}

/// A decimal, without a fraction of zeros.
fn decimal(values: &Values, index: usize, scale: i32) -> Option<String> {
    let bytes = match values {
        Values::Ints(all) => &all.get(index)?.to_be_bytes()[..],
        Values::Longs(all) => &all.get(index)?.to_be_bytes()[..],
        Values::Fixed(all) => all.get(index)?.data(),
        Values::Texts(all) => all.get(index)?.data(),
        _ => return None,
    };
    if bytes.len() > 32 {
        return Some("(bytes)".into());
    }
    let scale = scale.clamp(0, 80);
    let text = record::Field::Decimal(Decimal::from_bytes(bytes.into(), scale, scale)).to_string();
    Some(text.trim_end_matches('0').trim_end_matches('.').into())
}
