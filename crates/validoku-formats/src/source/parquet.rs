//! The rows of a Parquet file, each as a list of fields.

use std::fmt::Write;
use std::fs::File;
use std::io::Read;

use arrow_array::cast::AsArray;
use arrow_array::types::{Decimal128Type, Decimal256Type, Float16Type, Float32Type, Float64Type};
use arrow_array::{Array, RecordBatch, RecordBatchReader, downcast_integer_array};
use arrow_schema::DataType;
use parquet::arrow::ProjectionMask;
use parquet::arrow::arrow_reader::{
    ArrowReaderOptions, ParquetRecordBatchReader as Batches, ParquetRecordBatchReaderBuilder,
};
use parquet::errors::Result as Parsed;
use parquet::file::reader::ChunkReader;

use super::foreign::{damaged, guarded, number, read_whole};
use super::window::RECORD_LIMIT;
use crate::malformed::{Kind, Malformed};
use crate::syntax::{Escapes, NodeKind, Tree};

pub(crate) const WHAT: &str = "the Parquet file";
/// How many rows are decoded at a time.
const BATCH: usize = 64;

/// Starts to read these columns, or all, from a row on.
type Start = Box<dyn Fn(Option<&[usize]>, usize) -> Parsed<Batches> + Send>;

pub(crate) struct Table {
    pub names: Vec<String>,
    /// How many rows have been read.
    pub count: usize,
    start: Start,
    /// The columns that the batches have.
    columns: Vec<usize>,
    batches: Option<Batches>,
    /// A batch, and its next row.
    batch: Option<(RecordBatch, usize)>,
}

pub(super) fn open(stream: impl Read, file: Option<File>) -> Result<Table, Malformed> {
    let start: Start = match file {
        Some(file) => Box::new(move |columns, row| batches(file.try_clone()?, columns, row)),
        // The index is at the end, so a stream has to be held whole.
        None => {
            let bytes = bytes::Bytes::from(read_whole(stream, "Parquet that is not a plain file")?);
            Box::new(move |columns, row| batches(bytes.clone(), columns, row))
        }
    };
    let batches = guarded(WHAT, || start(None, 0).map_err(|error| damaged(WHAT, error)))?;
    let names = Vec::from_iter(batches.schema().fields().iter().map(|field| field.name().clone()));
    let columns = (0..names.len()).collect();
    Ok(Table { names, count: 0, start, columns, batches: Some(batches), batch: None })
}

fn batches(
    file: impl ChunkReader + 'static,
    columns: Option<&[usize]>,
    row: usize,
) -> Parsed<Batches> {
    // Without the writer's own schema, each kind of value has one type.
    let options = ArrowReaderOptions::new().with_skip_arrow_metadata(true);
    let builder = ParquetRecordBatchReaderBuilder::try_new_with_options(file, options)?;
    let mask = columns.map_or(ProjectionMask::all(), |columns| {
        ProjectionMask::roots(builder.parquet_schema(), columns.iter().copied())
    });
    builder.with_projection(mask).with_batch_size(BATCH).with_offset(row).build()
}

impl Table {
    /// From now on, leaves the columns that are not wanted empty.
    pub(crate) fn narrow(&mut self, is_wanted: impl Fn(usize) -> bool) {
        self.columns.retain(|&column| is_wanted(column));
        (self.batches, self.batch) = (None, None);
    }

    /// Adds the next row to `tree`, and shows it in `text` as a line. Says if there was one.
    pub(crate) fn next(&mut self, text: &mut String, tree: &mut Tree) -> Result<bool, Malformed> {
        if self.batch.as_ref().is_none_or(|(batch, row)| *row == batch.num_rows()) {
            let batch = guarded(WHAT, || self.next_batch().map_err(|error| damaged(WHAT, error)))?;
            self.batch = batch.map(|batch| (batch, 0));
        }
        let Some((batch, row)) = &mut self.batch else { return Ok(false) };
        let (start, mut arrays) = (text.len(), self.columns.iter().zip(batch.columns()).peekable());
        let mut writer = Writer { text, tree };
        let list = writer.open(NodeKind::List, '{');
        for (column, name) in self.names.iter().enumerate() {
            let Some((_, array)) = arrays.next_if(|(own, _)| **own == column) else {
                writer.word(writer.text.len());
                continue;
            };
            writer.text.extend([name, ": "]);
            writer.value(array, *row, false);
            writer.text.push(',');
        }
        writer.close(list, '}');
        text.push('\n');
        (*row, self.count) = (*row + 1, self.count + 1);
        if text.len() - start > RECORD_LIMIT {
            return Err(Malformed::new(Kind::Limit, "a row is longer than the limit of 16 MiB"));
        }
        Ok(true)
    }

    fn next_batch(&mut self) -> Parsed<Option<RecordBatch>> {
        if self.batches.is_none() {
            self.batches = Some((self.start)(Some(&self.columns), self.count)?);
        }
        Ok(self.batches.as_mut().and_then(Iterator::next).transpose()?)
    }
}

struct Writer<'a> {
    text: &'a mut String,
    tree: &'a mut Tree,
}

impl Writer<'_> {
    /// Inside a struct it writes JSON, so that rules in our JSON form can be parsed from it.
    fn value(&mut self, array: &dyn Array, at: usize, is_json: bool) {
        let start = self.text.len();
        match array.data_type() {
            _ if array.is_null(at) => self.text.push_str("null"),
            DataType::List(_) => {
                let (lists, list) = (array.as_list::<i32>(), self.open(NodeKind::List, '['));
                let (items, own) = (lists.values().as_ref(), &lists.offsets()[at..at + 2]);
                let own = own[0] as usize..own[1] as usize;
                // Most of a board is lone digits, whose type need only be found once.
                downcast_integer_array!(
                    items => for at in own {
                        match items.value(at) {
                            digit @ 0..=9 if items.is_valid(at) => {
                                self.text.push(char::from(b"0123456789"[digit as usize]));
                                self.word(self.text.len() - 1);
                            }
                            _ => self.value(items, at, is_json),
                        }
                        self.text.push(',');
                    },
                    _ => for at in own {
                        self.value(items, at, is_json);
                        self.text.push(',');
                    },
                );
                return self.close(list, ']');
            }
            DataType::Struct(fields) => {
                let object = self.open(NodeKind::Object, '{');
                for (field, values) in fields.iter().zip(array.as_struct().columns()) {
                    self.entry(field.name(), values, at);
                }
                return self.close(object, '}');
            }
            DataType::Map(..) => {
                let (maps, object) = (array.as_map(), self.open(NodeKind::Object, '{'));
                for entry in maps.offsets()[at] as usize..maps.offsets()[at + 1] as usize {
                    let mut key = String::new();
                    write_word(&mut key, maps.keys(), entry);
                    self.entry(&key, maps.values(), entry);
                }
                return self.close(object, '}');
            }
            DataType::Utf8 if is_json => {
                *self.text +=
                    &serde_json::Value::from(array.as_string::<i32>().value(at)).to_string();
                self.tree
                    .push(NodeKind::Word(Escapes::Backslashes), start + 1..self.text.len() - 1);
                return;
            }
            _ => write_word(self.text, array, at),
        }
        self.word(start);
    }

    fn entry(&mut self, key: &str, values: &dyn Array, at: usize) {
        self.tree.push(NodeKind::Key, self.text.len() + 1..self.text.len() + 1 + key.len());
        self.text.extend(["\"", key, "\": "]);
        self.value(values, at, true);
        self.text.push(',');
    }

    fn word(&mut self, start: usize) {
        self.tree.push(NodeKind::Word(Escapes::None), start..self.text.len());
    }

    fn open(&mut self, kind: NodeKind, opener: char) -> usize {
        self.text.push(opener);
        self.tree.push(kind, self.text.len() - 1..self.text.len())
    }

    /// The closer takes the place of the last comma.
    fn close(&mut self, node: usize, closer: char) {
        self.text.truncate(self.text.len() - usize::from(self.text.ends_with(',')));
        self.text.push(closer);
        self.tree.close(node, self.text.len());
    }
}

fn write_word(text: &mut String, array: &dyn Array, at: usize) {
    let of_bytes = |bytes| str::from_utf8(bytes).unwrap_or("(bytes)");
    downcast_integer_array!(
        array => _ = write!(text, "{}", array.value(at)),
        DataType::Utf8 => *text += array.as_string::<i32>().value(at),
        DataType::Binary => *text += of_bytes(array.as_binary::<i32>().value(at)),
        DataType::FixedSizeBinary(_) => *text += of_bytes(array.as_fixed_size_binary().value(at)),
        DataType::Boolean => _ = write!(text, "{}", array.as_boolean().value(at)),
        DataType::Float16 => *text += &number(array.as_primitive::<Float16Type>().value(at).into()),
        DataType::Float32 => *text += &number(array.as_primitive::<Float32Type>().value(at).into()),
        DataType::Float64 => *text += &number(array.as_primitive::<Float64Type>().value(at)),
        DataType::Decimal128(..) => {
            *text += without_zeros(&array.as_primitive::<Decimal128Type>().value_as_string(at));
        }
        DataType::Decimal256(..) => {
            *text += without_zeros(&array.as_primitive::<Decimal256Type>().value_as_string(at));
        }
        DataType::Null => *text += "null",
        _ => *text += "date",
    )
}

/// A decimal, without a fraction of zeros.
fn without_zeros(decimal: &str) -> &str {
    if decimal.contains('.') {
        decimal.trim_end_matches('0').trim_end_matches('.')
    } else {
        decimal
    }
}
