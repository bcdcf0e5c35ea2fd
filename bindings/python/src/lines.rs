//! The commonest text is a bare 9x9 line. It has one reading, and need not wait for a reader to
//! find its format.

use numpy::{PyReadonlyArray1, PyReadwriteArray2};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

/// Fills `cells`, and tells whether `text` was a bare line.
pub(crate) fn decode(text: &[u8], cells: &mut [u8; 81]) -> bool {
    let Ok(line) = <&[u8; 81]>::try_from(text) else { return false };
    // No early exit, so that the compiler can convert many cells at once.
    for (cell, &symbol) in cells.iter_mut().zip(line) {
        *cell = if symbol == b'.' { 0 } else { symbol.wrapping_sub(b'0') };
    }
    cells.iter().copied().fold(0, u8::max) <= 9
}

/// Returns the rows that `decode_row` could not fill.
fn decode_rows(
    cells: &mut PyReadwriteArray2<'_, u8>,
    mut decode_row: impl FnMut(usize, &mut [u8; 81]) -> bool,
) -> PyResult<Vec<usize>> {
    let rows = cells.as_slice_mut()?.as_chunks_mut().0.iter_mut().enumerate();
    Ok(rows.filter_map(|(index, row)| (!decode_row(index, row)).then_some(index)).collect())
}

/// Decodes a list into the rows of `cells`, and returns the places of all but the bare lines.
#[pyfunction]
pub(crate) fn decode_strings(
    items: &Bound<'_, PyList>,
    mut cells: PyReadwriteArray2<'_, u8>,
) -> PyResult<Vec<usize>> {
    let mut items = items.iter();
    decode_rows(&mut cells, |_, row| items.next().is_some_and(|item| decode_object(&item, row)))
}

/// The same for numpy's objects, which a list would have to visit twice more to count references.
#[pyfunction]
pub(crate) fn decode_objects(
    items: PyReadonlyArray1<'_, Py<PyAny>>,
    mut cells: PyReadwriteArray2<'_, u8>,
) -> PyResult<Vec<usize>> {
    let (py, items) = (items.py(), items.as_array());
    decode_rows(&mut cells, |index, row| {
        items.get(index).is_some_and(|item| decode_object(item.bind(py), row))
    })
}

/// A subclass could run code that changes the column. Python would encode a long text whole.
pub(crate) fn decode_object(item: &Bound<'_, PyAny>, row: &mut [u8; 81]) -> bool {
    let Ok(text) = item.cast_exact::<PyString>() else { return false };
    text.len().is_ok_and(|length| length == row.len())
        && text.to_str().is_ok_and(|text| decode(text.as_bytes(), row))
}
