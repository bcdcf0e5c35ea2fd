//! Excel workbooks, read as one CSV text a sheet.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, Xlsx};

use super::Input;
use super::foreign::{WHOLE_LIMIT, damaged, guarded, number, read_whole, too_large};
use super::open::Bytes;
use crate::alphabet::MAX_SIDE;
use crate::excerpt::Medium;
use crate::malformed::{Kind, Malformed};

const WHAT: &str = "the workbook";
const UNPACKED: &str = "the unpacked workbook";
/// How many empty rows and columns beside its cells may still belong to a board.
const MARGIN: usize = 8;
/// What an empty field counts for against the limit, as it costs more to read than its one byte.
const FIELD_COST: usize = 16;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub(super) fn open<'a>(bytes: Bytes<'_>) -> Result<Vec<Input<'a>>, Malformed> {
    let bytes = read_whole(bytes.stream, WHAT)?;
    guarded(WHAT, || {
        check_archive(&bytes)?;
        let mut workbook =
            Workbook::new(Cursor::new(&bytes)).map_err(|error| damaged(WHAT, error))?;
        let sheets =
            workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
        let names: Vec<String> = sheets.map(|sheet| sheet.name.clone()).collect();
        let mut room = WHOLE_LIMIT;
        let read = |name: String| {
            let text = as_csv(&cells(&mut workbook, &name, &mut room)?, &mut room)?;
            let name: String = name.chars().filter(|c| !c.is_control()).take(40).collect();
            Ok(Input::new(Box::new(Cursor::new(text)), Medium::Sheet(name.into())))
        };
        names.into_iter().map(read).collect()
    })
}

/// Checks that the archive is a workbook, and unpacks it to learn its size, as the stated one can lie.
fn check_archive(bytes: &[u8]) -> Result<(), Malformed> {
    let mut archive =
        zip::ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(WHAT, error))?;
    if archive.index_for_name("xl/workbook.xml").is_none() {
        return Err(Malformed::new(
            Kind::NoBoard,
            "no board found: the archive is not an xlsx workbook",
        ));
    }
    let mut room = WHOLE_LIMIT;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|error| damaged(WHAT, error))?;
        let size = io::copy(&mut entry.take(room as u64 + 1), &mut io::sink())
            .map_err(|error| damaged(WHAT, error))?;
        spend(&mut room, size as usize)?;
    }
    Ok(())
}

fn spend(room: &mut usize, bytes: usize) -> Result<(), Malformed> {
    *room = room.checked_sub(bytes).ok_or_else(|| too_large(UNPACKED))?;
    Ok(())
}

/// A cell that holds something, as a CSV field.
struct Filled {
    row: usize,
    column: usize,
    field: Box<str>,
}

fn cells(
    workbook: &mut Workbook<'_>,
    sheet: &str,
    room: &mut usize,
) -> Result<Vec<Filled>, Malformed> {
    let mut reader =
        workbook.worksheet_cells_reader(sheet).map_err(|error| damaged(WHAT, error))?;
    let mut cells = Vec::new();
    while let Some(cell) = reader.next_cell().map_err(|error| damaged(WHAT, error))? {
        let field = match cell.get_value() {
            DataRef::Empty => continue,
            DataRef::Int(value) => value.to_string(),
            DataRef::Float(value) => number(*value),
            DataRef::String(text) => as_field(text),
            DataRef::SharedString(text) => as_field(text),
            DataRef::Bool(value) => value.to_string(),
            DataRef::Error(error) => error.to_string().replace('#', ""),
            _ => "date".into(),
        };
        spend(room, field.len() + FIELD_COST)?;
        let (row, column) = cell.get_position();
        cells.push(Filled { row: row as usize, column: column as usize, field: field.into() });
    }
    cells.sort_by_key(|cell| (cell.row, cell.column));
    cells.dedup_by_key(|cell| (cell.row, cell.column));
    Ok(cells)
}

/// Quotes `text` where it needs that. Its line ends become vertical tabs, so that a row is a line.
fn as_field(text: &str) -> String {
    if text.contains([',', '"', '\n', '\r']) {
        format!(
            "\"{}\"",
            text.replace('"', "\"\"").replace("\r\n", "\n").replace(['\n', '\r'], "\u{B}")
        )
    } else {
        text.into()
    }
}

/// The sheet from A1 on, with a margin: a workbook does not keep a board's empty last rows and columns.
fn as_csv(cells: &[Filled], room: &mut usize) -> Result<String, Malformed> {
    let width =
        cells.iter().map(|cell| cell.column + 1 + MARGIN).max().unwrap_or(0).max(MAX_SIDE + 1);
    let (mut text, mut next_row) = (String::new(), 0);
    let empty_rows = |text: &mut String, count: usize| {
        text.extend((0..count).map(|_| ",".repeat(width - 1) + "\n"))
    };
    for row in cells.chunk_by(|a, b| a.row == b.row) {
        let gap = row[0].row - next_row;
        let padded = gap.min(2 * MARGIN);
        spend(
            room,
            gap.saturating_add(
                ((padded + 1).saturating_mul(width) - row.len()).saturating_mul(FIELD_COST / 4),
            ),
        )?;
        empty_rows(&mut text, padded / 2);
        text.extend(std::iter::repeat_n('\n', gap - padded));
        empty_rows(&mut text, padded - padded / 2);
        let mut column = 0;
        for cell in row {
            text.extend(std::iter::repeat_n(',', cell.column - column));
            text.push_str(&cell.field);
            column = cell.column;
        }
        text.extend(std::iter::repeat_n(',', width - 1 - column));
        text.push('\n');
        next_row = row[0].row + 1;
    }
    spend(room, MARGIN * width * FIELD_COST)?;
    empty_rows(&mut text, MARGIN);
    Ok(text)
}
