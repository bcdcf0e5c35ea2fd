//! Parquet, read as JSON Lines: an object for each row.

use std::fmt::Write;
use std::io::{self, Read};

use parquet::file::reader::{ChunkReader, SerializedFileReader};
use parquet::record::reader::RowIter;
use parquet::record::{Field, Row};

use super::foreign::{damaged, guarded, number, read_whole};
use super::open::Bytes;
use super::{CHUNK, Input};
use crate::excerpt::Medium;
use crate::malformed::Malformed;

const WHAT: &str = "the Parquet file";

pub(super) fn open<'a>(bytes: Bytes<'_>) -> Result<Input<'a>, Malformed> {
    // The index is at the end, so a stream has to be held whole.
    let rows = match bytes.file {
        Some(file) => rows_of(file)?,
        None => rows_of(bytes::Bytes::from(read_whole(
            bytes.stream,
            "Parquet that is not a plain file",
        )?))?,
    };
    let lines = Lines { rows, text: io::Cursor::default(), fault: None };
    Ok(Input::new(Box::new(lines), Medium::Rows))
}

fn rows_of(file: impl ChunkReader + 'static) -> Result<RowIter<'static>, Malformed> {
    let reader =
        guarded(WHAT, || SerializedFileReader::new(file).map_err(|error| damaged(WHAT, error)))?;
    Ok(RowIter::from_file_into(Box::new(reader)))
}

struct Lines {
    rows: RowIter<'static>,
    text: io::Cursor<String>,
    /// What ended the rows early. It is reported after those before it.
    fault: Option<Malformed>,
}

impl Read for Lines {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.text.position() == self.text.get_ref().len() as u64 {
            self.text.set_position(0);
            let text = self.text.get_mut();
            text.clear();
            while self.fault.is_none() && text.len() < CHUNK / 2 {
                match guarded(WHAT, || {
                    self.rows.next().transpose().map_err(|error| damaged(WHAT, error))
                }) {
                    Ok(Some(row)) => write_row(text, &row),
                    Ok(None) => break,
                    Err(fault) => {
                        self.fault = Some(fault);
                        break;
                    }
                }
                text.push('\n');
            }
        }
        match (self.text.read(buffer)?, &self.fault) {
            (0, Some(fault)) => Err(io::Error::other(fault.clone())),
            (length, _) => Ok(length),
        }
    }
}

fn write_row(text: &mut String, row: &Row) {
    text.push('{');
    for (index, (name, field)) in row.get_column_iter().enumerate() {
        text.push_str(if index > 0 { "," } else { "" });
        write_string(text, name);
        text.push(':');
        write_field(text, field);
    }
    text.push('}');
}

fn write_field(text: &mut String, field: &Field) {
    match field {
        Field::Str(string) => write_string(text, string),
        Field::Bytes(bytes) => {
            write_string(text, str::from_utf8(bytes.data()).unwrap_or("(bytes)"))
        }
        Field::Float(value) => text.push_str(&number(f64::from(*value))),
        Field::Double(value) => text.push_str(&number(*value)),
        Field::Group(row) => write_row(text, row),
        Field::ListInternal(list) => {
            text.push('[');
            for (index, element) in list.elements().iter().enumerate() {
                text.push_str(if index > 0 { "," } else { "" });
                write_field(text, element);
            }
            text.push(']');
        }
        Field::Null
        | Field::Bool(_)
        | Field::Byte(_)
        | Field::Short(_)
        | Field::Int(_)
        | Field::Long(_)
        | Field::UByte(_)
        | Field::UShort(_)
        | Field::UInt(_)
        | Field::ULong(_) => {
            // Writing to a string cannot fail.
            let _ = write!(text, "{field}");
        }
        _ => text.push_str("\"(other)\""),
    }
}

fn write_string(text: &mut String, string: &str) {
    text.push('"');
    let mut rest = string;
    while let Some(at) = rest.bytes().position(|byte| matches!(byte, b'"' | b'\\' | b'\n' | b'\r'))
    {
        text.push_str(&rest[..at]);
        text.push('\\');
        text.push(match rest.as_bytes()[at] {
            b'\n' => 'n',
            b'\r' => 'r',
            byte => char::from(byte),
        });
        rest = &rest[at + 1..];
    }
    text.push_str(rest);
    text.push('"');
}
