//! The rows of a Parquet file, each as a list of fields.

mod leaf;

use std::fs::File;
use std::io::Read;

use parquet::basic::{ConvertedType, Repetition, Type as Physical};
use parquet::errors::Result as Parsed;
use parquet::file::reader::{FileReader, SerializedFileReader};
use parquet::schema::types::Type;

use self::leaf::{Leaf, Values};
use super::foreign::{damaged, guarded, read_whole};
use super::window::RECORD_LIMIT;
use crate::malformed::{Kind, Malformed};
use crate::syntax::{Escapes, NESTING_LIMIT, NodeKind, Tree};

pub(crate) const WHAT: &str = "the Parquet file";
const WORD: NodeKind = NodeKind::Word(Escapes::None);

pub(super) fn open(stream: impl Read, file: Option<File>) -> Result<Table, Malformed> {
    let file: Box<dyn FileReader> = guarded(WHAT, || {
        let failed = |error| damaged(WHAT, error);
        Ok(match file {
            Some(file) => Box::new(SerializedFileReader::new(file).map_err(failed)?) as _,
            // The index is at the end, so a stream has to be held whole.
            None => {
                let bytes = read_whole(stream, "Parquet that is not a plain file")?;
                Box::new(SerializedFileReader::new(bytes::Bytes::from(bytes)).map_err(failed)?) as _
            }
        })
    })?;
    let schema = file.metadata().file_metadata().schema_descr_ptr();
    let mut builder = Builder::default();
    let fields = guarded(WHAT, || {
        Ok(schema
            .root_schema()
            .get_fields()
            .iter()
            .filter_map(|field| builder.field(field, 0, 0, 0))
            .collect())
    })?;
    Ok(Table { file, fields, leaves: builder.leaves, next_group: 0, rows_left: 0 })
}

pub(crate) struct Table {
    file: Box<dyn FileReader>,
    fields: Vec<Field>,
    leaves: Vec<Leaf>,
    next_group: usize,
    /// Of those that are decoded.
    rows_left: usize,
}

/// A part of the schema. Its leaves' definition levels say whether it is there.
struct Field {
    name: String,
    defined: i16,
    leaves: std::ops::Range<usize>,
    shape: Shape,
}

enum Shape {
    Leaf,
    Struct(Vec<Field>),
    /// With the repetition level of its items, which in a map are a key and a value.
    Repeated(i16, Vec<Field>),
}

impl Table {
    pub(crate) fn names(&self) -> Vec<String> {
        self.fields.iter().map(|field| field.name.clone()).collect()
    }

    /// From now on, leaves the columns that are not wanted empty.
    pub(crate) fn narrow(&mut self, is_wanted: impl Fn(usize) -> bool) {
        for (index, field) in self.fields.iter().enumerate() {
            if !is_wanted(index) {
                for leaf in &mut self.leaves[field.leaves.clone()] {
                    (leaf.is_dropped, leaf.reader) = (true, None);
                }
            }
        }
    }

    /// Adds the next row to `tree`, and shows it in `text` as a line. Says if there was one.
    pub(crate) fn next(&mut self, text: &mut String, tree: &mut Tree) -> Result<bool, Malformed> {
        guarded(WHAT, || {
            self.decode().map_err(|error| damaged(WHAT, error))?;
            if self.rows_left == 0 {
                return Ok(false);
            }
            self.rows_left -= 1;
            let start = text.len();
            let row = tree.push(NodeKind::List, start..start);
            text.push('{');
            for field in &self.fields {
                if self.leaves[field.leaves.start].is_dropped {
                    tree.push(WORD, text.len()..text.len());
                    continue;
                }
                text.extend([if text.len() > start + 1 { "," } else { "" }, &field.name, ": "]);
                let written = field.write(&mut self.leaves, false, text, tree);
                written.ok_or_else(|| damaged(WHAT, "a column ends early"))?;
            }
            text.push('}');
            if text.len() - start > RECORD_LIMIT {
                return Err(Malformed::new(
                    Kind::Limit,
                    "a row is longer than the limit of 16 MiB",
                ));
            }
            tree.close(row, text.len());
            text.push('\n');
            Ok(true)
        })
    }

    fn decode(&mut self) -> Parsed<()> {
        while self.rows_left == 0 && !self.leaves.is_empty() {
            for leaf in &mut self.leaves {
                self.rows_left = self.rows_left.max(leaf.decode()?);
            }
            if self.rows_left > 0 || self.next_group == self.file.num_row_groups() {
                break;
            }
            let group = self.file.get_row_group(self.next_group)?;
            self.next_group += 1;
            for leaf in self.leaves.iter_mut().filter(|leaf| !leaf.is_dropped) {
                leaf.reader = Some(group.get_column_reader(leaf.column)?);
            }
        }
        Ok(())
    }
}

#[derive(Default)]
struct Builder {
    /// How many stored columns have been passed.
    columns: usize,
    leaves: Vec<Leaf>,
}

impl Builder {
    /// `None` if it has no column of a type that could hold a board or a rule.
    fn field(&mut self, of: &Type, defined: i16, repeated: i16, depth: usize) -> Option<Field> {
        let info = of.get_basic_info();
        let repetition =
            if info.has_repetition() { info.repetition() } else { Repetition::REQUIRED };
        let is_repeated = repetition == Repetition::REPEATED;
        let own = defined + i16::from(repetition != Repetition::REQUIRED);
        let repeated = repeated + i16::from(is_repeated);
        let mut inner: Vec<Field> = if of.is_primitive() {
            self.columns += 1;
            if of.get_physical_type() == Physical::INT96 || depth >= NESTING_LIMIT {
                return None;
            }
            let scale = (info.converted_type() == ConvertedType::DECIMAL).then(|| of.get_scale());
            let is_unsigned =
                matches!(info.converted_type(), ConvertedType::UINT_32 | ConvertedType::UINT_64);
            self.leaves.push(Leaf {
                column: self.columns - 1,
                is_unsigned,
                scale,
                ..Leaf::default()
            });
            let leaves = self.leaves.len() - 1..self.leaves.len();
            vec![Field { name: of.name().into(), defined: own, leaves, shape: Shape::Leaf }]
        } else {
            of.get_fields()
                .iter()
                .filter_map(|field| self.field(field, own, repeated, depth + 1))
                .collect()
        };
        let is_map = inner.iter().map(|field| &field.name[..]).eq(["key", "value"]);
        // A list is stored as a group of one repeated group of one element.
        let is_a_wrapper = of.is_primitive()
            || matches!(of.get_fields(), [only] if is_repeated || only.get_basic_info().repetition() == Repetition::REPEATED);
        if !(is_a_wrapper || is_repeated && is_map) {
            inner = vec![Field::of(of.name(), own, inner, Shape::Struct)?];
        }
        match is_repeated {
            true => Field::of(of.name(), defined, inner, |items| Shape::Repeated(repeated, items)),
            false => inner.pop().map(|field| Field { name: of.name().into(), ..field }),
        }
    }
}

impl Field {
    fn of(
        name: &str,
        defined: i16,
        fields: Vec<Self>,
        shape: impl FnOnce(Vec<Self>) -> Shape,
    ) -> Option<Self> {
        let leaves = fields.first()?.leaves.start..fields.last()?.leaves.end;
        Some(Self { name: name.into(), defined, leaves, shape: shape(fields) })
    }

    /// Inside a struct it writes JSON, so that rules in our JSON form can be parsed from it.
    #[inline]
    fn write(
        &self,
        leaves: &mut [Leaf],
        is_json: bool,
        text: &mut String,
        tree: &mut Tree,
    ) -> Option<()> {
        let leaf = &mut leaves[self.leaves.start];
        let (start, level) =
            (text.len(), leaf.definitions.get(leaf.next_level).copied().unwrap_or(0));
        match &self.shape {
            _ if level < self.defined => {
                self.skip(leaves);
                text.push_str("null");
            }
            Shape::Leaf if is_json && matches!(leaf.values, Values::Texts(_)) => {
                let mut string = String::new();
                leaf.write(&mut string)?;
                text.extend([
                    "\"",
                    &string.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"),
                    "\"",
                ]);
                tree.push(NodeKind::Word(Escapes::Backslashes), start + 1..text.len() - 1);
                return Some(());
            }
            Shape::Leaf => leaf.write(text)?,
            _ => return self.write_container(level, leaves, is_json, text, tree),
        }
        tree.push(WORD, start..text.len());
        Some(())
    }

    fn write_container(
        &self,
        level: i16,
        leaves: &mut [Leaf],
        is_json: bool,
        text: &mut String,
        tree: &mut Tree,
    ) -> Option<()> {
        let start = text.len();
        let is_list = matches!(&self.shape, Shape::Repeated(_, items) if items.len() == 1);
        let index =
            tree.push(if is_list { NodeKind::List } else { NodeKind::Object }, start..start);
        text.push(if is_list { '[' } else { '{' });
        match &self.shape {
            Shape::Struct(fields) => {
                for field in fields {
                    tree.push(NodeKind::Key, text.len() + 1..text.len() + 1 + field.name.len());
                    text.extend(["\"", &field.name, "\": "]);
                    field.write(leaves, true, text, tree)?;
                    text.push(',');
                }
            }
            Shape::Repeated(repeated, items) if level > self.defined => loop {
                if let [key, _] = &items[..] {
                    let start = text.len() + 1;
                    text.push('"');
                    leaves[key.leaves.start].write(text)?;
                    tree.push(NodeKind::Key, start..text.len());
                    text.push_str("\": ");
                }
                items[items.len() - 1].write(leaves, is_json || !is_list, text, tree)?;
                text.push(',');
                let leaf = &leaves[self.leaves.start];
                if leaf.repetitions.get(leaf.next_level).is_none_or(|next| next < repeated) {
                    break;
                }
            },
            _ => self.skip(leaves),
        }
        text.truncate((text.len() - 1).max(start + 1));
        text.push(if is_list { ']' } else { '}' });
        tree.close(index, text.len());
        Some(())
    }

    /// Passes the one level that each leaf has for a field that is null or empty.
    fn skip(&self, leaves: &mut [Leaf]) {
        for leaf in &mut leaves[self.leaves.clone()] {
            leaf.next_level += 1;
        }
    }
}
