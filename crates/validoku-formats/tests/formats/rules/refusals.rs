//! A refusal names the cause.

use super::want::Want::*;
use super::want::{check, check_bytes};
use crate::support::{P, Q, S, grid, rows};

/// A board too large to read, with one cell in `every` filled.
fn large(side: usize, every: usize, between: &str) -> String {
    let width = side.isqrt();
    let cell = |row: usize, column: usize| {
        let value = (row * width + row / width + column) % side + 1;
        if (row + column).is_multiple_of(every) { value } else { 0 }.to_string()
    };
    let row =
        |row| (0..side).map(|column| cell(row, column)).collect::<Vec<_>>().join(between) + "\n";
    (0..side).map(row).collect()
}

#[test]
fn a_side_above_25_is_never_a_stack_of_smaller_boards() {
    let lists = format!("[[{}]]", large(36, 3, ", ").trim_end().replace('\n', "],\n ["));
    check(&[
        (&large(36, 5, " "), Refused(&["36"])),
        (&large(49, 2, ","), Refused(&["49"])),
        (&format!("64\n{}", large(64, 1, " ")), Refused(&["64"])),
        (&large(81, 4, " "), Refused(&["81"])),
        (&lists, Refused(&["36"])),
    ]);
}

#[test]
fn boards_side_by_side_are_read_or_named() {
    let beside = |right: &str, between: &str, arrow: &str| -> String {
        let pairs = rows(P, between, ".").into_iter().zip(rows(right, between, ".")).enumerate();
        let gap = |row| if row == 4 { arrow } else { "     " };
        pairs.map(|(row, (left, right))| format!("{left}{}{right}\n", gap(row))).collect()
    };
    check(&[
        (
            &format!("Before and after:\n\n{}", beside(S, " ", " ==> ")),
            ReadsOrRefused("P S", &["side by side"]),
        ),
        (&beside(Q, "", "     "), ReadsOrRefused("P Q", &["side by side"])),
    ]);
}

#[test]
fn several_digits_a_cell_are_no_larger_board() {
    let saved: String = S.chars().map(|digit| format!("{digit}410")).collect();
    check(&[(&saved, Refused(&["several to a cell"]))]);
}

#[test]
fn triples_are_read_or_named() {
    let triples = |between: &str| -> String {
        let givens = P.chars().enumerate().filter(|&(_, cell)| cell != '.');
        givens
            .map(|(at, cell)| format!("{}{between}{}{between}{cell}\n", at / 9 + 1, at % 9 + 1))
            .collect()
    };
    check(&[
        (&triples(" "), ReadsOrRefused("P", &["triple"])),
        (&format!("row,col,value\n{}", triples(",")), ReadsOrRefused("P", &["triple"])),
    ]);
}

#[test]
fn triples_in_json_are_named() {
    let list = |item: fn(usize, usize, char) -> String| {
        let givens = P.chars().enumerate().filter(|&(_, cell)| cell != '.');
        let items: Vec<String> = givens.map(|(at, cell)| item(at / 9, at % 9, cell)).collect();
        format!("[{}]", items.join(", "))
    };
    let lists = list(|row, column, cell| format!("[{row}, {column}, {cell}]"));
    let objects = list(|y, x, cell| format!(r#"{{"x": {x}, "y": {y}, "value": {cell}}}"#));
    check(&[
        (&lists, Refused(&["triples"])),
        (&objects, Refused(&["triples"])),
        (&format!(r#"{{"clues": {lists}}}"#), Refused(&["triples"])),
    ]);
}

#[test]
fn cells_that_say_where_they_are_stand_in_reading_order() {
    let cells = |cell: fn(usize, usize, char) -> String, between: &str| {
        let cells = P.replace('.', "0");
        let cells = cells.chars().enumerate().map(|(at, digit)| cell(at / 9, at % 9, digit));
        cells.collect::<Vec<_>>().join(between)
    };
    let json = |cell| format!("[{}]", cells(cell, ","));
    let xml = |cell| format!("<sudoku>{}</sudoku>", cells(cell, ""));
    check(&[
        (&json(|y, x, digit| format!(r#"{{"x":{x},"y":{y},"value":{digit}}}"#)), Reads("P")),
        (
            &json(|x, y, digit| format!(r#"{{"x":{x},"y":{y},"value":{digit}}}"#)),
            Refused(&["triples"]),
        ),
        (&xml(|row, col, digit| format!("<c row='{row}' col='{col}'>{digit}</c>")), Reads("P")),
        (
            &xml(|col, row, digit| format!("<c row='{row}' col='{col}'>{digit}</c>")),
            Refused(&["triples"]),
        ),
    ]);
}

#[test]
fn windows_1252_is_read_or_named() {
    let with_gap = |between, gap: u8| {
        grid(P, between, ".").bytes().map(|byte| if byte == b'.' { gap } else { byte }).collect()
    };
    let either = ReadsOrRefused("P", &["utf-8", "encoding"]);
    // An en dash, an em dash and a bullet.
    check_bytes(&[
        (with_gap(";", 0x96), either),
        (with_gap(" ", 0x97), either),
        (with_gap(" ", 0x95), either),
    ]);
}
