//! What `--robust` adds. No digit repeats in these, so only their form can make them invalid.

use super::{Board, Input};

/// Damaged forms of a board that is right.
pub(crate) fn malformed(sound: &Board) -> Vec<(&'static str, Input)> {
    let rows = sound.input().unwrap_or_default();
    let last = sound.rows()[8].map(u8::cast_signed);
    let ending_in = |row| Some([&rows[..8], &[row]].concat());
    let last_cells = |values: &[i8]| ending_in(Some([&last[..8], values].concat()));
    vec![
        ("null", None),
        ("no rows", Some(Vec::new())),
        ("8 rows", Some(rows[..8].to_vec())),
        ("10 rows", Some([&rows[..], &[Some(vec![0; 9])]].concat())),
        ("a null row", ending_in(None)),
        ("a row of 8", last_cells(&[])),
        ("a row of 10", last_cells(&[last[8], 0])),
        ("a value too high", last_cells(&[10])),
        ("a value too low", last_cells(&[-1])),
    ]
}
