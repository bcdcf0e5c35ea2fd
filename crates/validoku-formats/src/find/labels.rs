//! The numbers or letters above a grid's columns and before its rows.

use super::row::Row;
use crate::cell::{CLASSIC_SIDE, MIN_SIDE, Mark, Token, most_common};

/// Whether the words are `1 2 3`, `0 1 2` or `A B C`, and so on.
pub(crate) fn count_up<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    let mut ranks = words.map(Mark::of).map(|mark| match mark.symbol() {
        Some(c) if c.is_ascii_alphabetic() => Some(u32::from(c.to_ascii_lowercase())),
        _ => mark.number(),
    });
    let Some(Some(first @ (0 | 1 | 0x61))) = ranks.next() else { return false };
    ranks.zip(first + 1..).all(|(rank, expected)| rank == Some(expected))
}

/// The rows of a grid whose cells are all written, without its labels.
pub(super) fn strip<'a>(mut rows: &'a mut [Row], text: &str) -> &'a [Row] {
    if rows.len() < MIN_SIDE {
        return rows;
    }
    // A square may be a board that starts as labels would, unless it is a 9x9 with its labels.
    let (side, header) = (rows.len() - 1, &rows[0].cells);
    let is_square = rows.iter().all(|row| row.width() == rows.len());
    let is_a_board = is_square
        && (side != CLASSIC_SIDE
            || rows[1..].iter().any(|row| row.cells[1..].iter().any(Token::is_large)));
    let labels =
        header.iter().skip(header.len().saturating_sub(side)).map(|cell| &text[cell.span()]);
    if !is_a_board && (side..=side + 1).contains(&header.len()) && count_up(labels) {
        rows = &mut rows[1..];
    }
    let label_width = |row: &Row| {
        row.cells.iter().take_while(|cell| cell.span().start < row.first_word.end).count()
    };
    let labels = || rows.iter().map(|row| &text[row.first_word.clone()]);
    if rows[0].width() > rows.len()
        && most_common(rows.iter().map(|row| row.width() - label_width(row))) == Some(rows.len())
        && (count_up(labels()) || labels().all(|label| matches!(label, "-" | "*" | "•")))
    {
        for row in &mut *rows {
            row.cells.drain(..label_width(row));
        }
    }
    rows
}
