//! Sound boards in less common notations are neither missed nor called damaged.

use super::want::Want::*;
use super::want::check;
use crate::support::{P, Q, grid, rows};

fn each_row(between: &str, gap: &str, line: impl Fn(usize, &str) -> String) -> String {
    rows(P, between, gap).iter().zip(1..).map(|(row, number)| line(number, row)).collect()
}

#[test]
fn xml_and_html() {
    let lines = each_row("", "0", |_, row| format!("  <line>{row}</line>\n"));
    let table = each_row("</td><td>", "&nbsp;", |_, row| format!("<tr><td>{row}</td></tr>\n"));
    let cells = each_row("</cell><cell>", "0", |_, row| format!("<row><cell>{row}</cell></row>"));
    check(&[
        (&format!("<?xml version=\"1.0\"?>\n<grid>\n{lines}</grid>\n"), Reads("P")),
        (&format!("<html><body><h1>Day 3</h1><table>\n{table}</table></body></html>"), Reads("P")),
        (&format!("<sudoku>{cells}</sudoku>"), Reads("P")),
    ]);
}

#[test]
fn one_object_a_cell() {
    let cells = P.chars().map(|cell| match cell {
        '.' => r#"{"val": null, "candidates": []}"#.to_owned(),
        _ => format!(r#"{{"val": {cell}}}"#),
    });
    let nested = rows(P, r#"}, {"value": "#, "0").join(r#"}], [{"value": "#);
    check(&[
        (&format!("[{}]", cells.collect::<Vec<_>>().join(", ")), Reads("P")),
        (&format!(r#"{{"board": [[{{"value": {nested}}}]]}}"#), Reads("P")),
    ]);
}

#[test]
fn the_latex_sudoku_package() {
    let board = |name: &str, gap| {
        format!(
            "\\begin{{{name}}}\n{}\\end{{{name}}}\n",
            each_row("|", gap, |_, row| format!("|{row}|.\n"))
        )
    };
    let preamble = "\\documentclass{article}\n\\usepackage{sudoku}\n\\begin{document}\n";
    check(&[
        (&format!("{preamble}{}\\end{{document}}\n", board("sudoku", "")), Reads("P")),
        (&board("sudoku-block", " "), Reads("P")),
    ]);
}

#[test]
fn labels_and_remarks_beside_the_rows() {
    let small = "   C1 C2   C3 C4\nR1  1  2 |  .  .\nR2  3  4 |  .  .\n   - - - - - -\nR3  .  . |  1  .\nR4  .  . |  .  2\n";
    let labelled = each_row("  ", ".", |number, row| format!("r{number}  {row}\n"));
    let remarked = |at: usize, remark: &str| {
        each_row(" ", ".", |number, row| {
            format!("{row}{}\n", if number == at { remark } else { "" })
        })
    };
    check(&[
        (small, Reads("12..34....1....2")),
        (&format!("   c1 c2 c3 c4 c5 c6 c7 c8 c9\n{labelled}"), Reads("P")),
        (&remarked(9, " [checked]"), Reads("P")),
        (&remarked(4, "   <- start here"), Reads("P")),
        (&remarked(1, "  (top row)"), Reads("P")),
    ]);
}

#[test]
fn one_line_whose_rows_have_their_own_separator() {
    check(&[
        (&rows(P, ",", "0").join("."), Refused(&["73 cells"])),
        (&rows(P, ",", "0").join(";"), Reads("P")),
        (&rows(Q, " ", ".").join(" / "), Reads("Q")),
    ]);
}

#[test]
fn escaped_cells() {
    let escaped = |c: char| format!("\\u{:04x}", u32::from(c));
    let object = |board: String| format!(r#"{{"puzzle": "{board}"}}"#);
    let tabbed = format!("{:?}\n", grid(P, "\t", "."));
    check(&[
        (&object(P.replace('.', &escaped('·'))), Reads("P")),
        (&object(P.replace('6', &escaped('６'))), Reads("P")),
        (&object(rows(P, "", ".").join("\\/")), Reads("P")),
        (&tabbed.repeat(2), Reads("P P")),
        (
            &format!("<opensudoku><game data='{}'/></opensudoku>", P.replace('6', "&#54;")),
            Reads("P"),
        ),
    ]);
}

#[test]
fn rows_in_source_code_and_posts() {
    let spaced = grid(P, " ", ".");
    let each = |between, gap, row: &str| each_row(between, gap, |_, cells| row.replace('@', cells));
    check(&[
        (&format!("b := [][]int{{\n{}}}\n", each(", ", "0", "  []int{@},\n")), Reads("P")),
        (&format!("b := [][]byte{{\n{}}}\n", each("", ".", "  []byte(\"@\"),\n")), Reads("P")),
        (
            &format!("var b = new int[9][] {{\n{}}};\n", each(", ", "0", "  new int[9] {@},\n")),
            Reads("P"),
        ),
        (
            &format!(
                "String b = {};\n",
                each("", "0", "\"@\" +\n  ").trim_end_matches([' ', '\n', '+'])
            ),
            Reads("P"),
        ),
        (&format!("b = \"\"\"{}\"\"\"\n", spaced.trim_end()), Reads("P")),
        (&format!("<?php\n$b = array(\n{});\n?>\n", each(", ", "0", "  array(@),\n")), Reads("P")),
        (&format!("[code]{}[/code]\n", spaced.trim_end()), Reads("P")),
    ]);
}

#[test]
fn a_sign_that_could_be_a_gap_may_part_the_rows_of_a_line() {
    check(&[
        (&format!("P: {}\n", rows(P, "", "0").join(".")), Reads("P")),
        (&format!("easy = \"{}\"\n", rows(P, "", "-").join("X")), Reads("P")),
        (&rows(P, "", ".").join("0"), Refused(&["89 cells"])),
    ]);
}

#[test]
fn what_stands_around_the_rows_of_a_grid() {
    let bands = |rows: Vec<String>, between: &str| {
        rows.chunks(3).map(|band| band.join("\n") + "\n").collect::<Vec<_>>().join(between)
    };
    let quoted = each_row(" ", ".", |_, row| format!("  - \"| {row} |\"\n"));
    let rule = "  - \"+-------------------+\"\n";
    let with_an_empty_row = format!("{}14.7.5.36.........{}", &P[..27], &P[45..]);
    check(&[
        (&bands(rows(P, ",", "."), "#\n"), Reads("P")),
        (&format!("9;\n{}", grid(P, ";", "0")), Reads("P")),
        (&each_row("", "0", |_, row| format!("\t\t\t\t{row}\n")), Reads("P")),
        (&rows(P, ", ", "0").join(",\n"), Reads("P")),
        (&format!("givens:\n{rule}{quoted}{rule}"), Reads("P")),
        (&(rows(P, "\n", "0").join("\n") + "\n"), Reads("P")),
        (&grid(&with_an_empty_row, "", " "), Reads(&with_an_empty_row)),
    ]);
}

#[test]
fn numbered_keys_are_a_list() {
    check(&[(r#"{"sudoku_1.png": "<P>", "sudoku_2.png": "<Q>"}"#, Reads("P Q"))]);
}
