//! The four tasks: how each is told, and what is wrong at each.

use std::time::Instant;

use crate::courses::{c, cpp, java, javascript, python};
use crate::sources::{self, Source, clues};
use crate::support::{Folder, page};

const FUNCTIONS: [(&str, &str); 4] =
    [("isValid", "valid"), ("isSolved", "finished"), ("isSafe", "move"), ("solve", "solver")];

fn is_graded_at_each_task(right: Source) {
    let without_boxes = right.clone().with("grid[r][c] == num", "num == 0");
    for (function, task) in FUNCTIONS {
        let report = right.grade(&["--function", function]);
        assert_eq!([&report["verdict"], &report["task"]], ["right", task], "{report}");
        let report = without_boxes.grade(&["--function", function]);
        let found = [&report["task"], &report["mistake"]["message"]];
        assert_eq!(found, [task, "it misses repeats in the boxes"], "{report}");
    }
}

#[test]
fn in_c() {
    is_graded_at_each_task(c());
}

#[test]
fn in_cpp() {
    is_graded_at_each_task(cpp());
}

#[test]
fn in_java() {
    is_graded_at_each_task(java());
}

#[test]
fn in_javascript() {
    is_graded_at_each_task(javascript());
}

#[test]
fn in_python() {
    is_graded_at_each_task(python());
}

/// The course in JavaScript with only the functions up to `next`.
pub(crate) fn up_to(next: &str) -> Source {
    let Source { name, text } = javascript();
    Source { name, text: text[..text.find(&format!("function {next}")).unwrap()].into() }
}

#[test]
fn a_helper_gives_way_to_its_caller_and_the_user_overrules_both() {
    assert_eq!(up_to("isSolved").grade(&[])["function"], "isValid");
    assert_eq!(up_to("solve").grade(&[])["function"], "isSolved");
    assert_eq!(javascript().grade(&["--task", "move"])["function"], "isSafe");
    let report = javascript().grade(&["--task", "finished", "--function", "isValid"]);
    assert_eq!(report["mistake"]["kind"], "gaps-pass", "{report}");
    assert_eq!(clues(&report["failure"]["board"]), 80);
}

#[test]
fn only_its_name_makes_a_checker_of_full_boards_wrong() {
    let full_only = sources::python().with("len(digits) ==", "9 ==");
    let report = full_only.grade(&[]);
    assert_eq!([&report["verdict"], &report["task"]], ["right", "finished"]);
    let report = full_only.with("check(", "is_valid_sudoku(").grade(&[]);
    assert_eq!(report["mistake"]["kind"], "full-only");
}

#[test]
fn a_checker_of_finished_boards_cannot_hide_a_box() {
    let full_only = sources::python().with("len(digits) ==", "9 ==");
    let report = full_only.with("+ boxes", "+ boxes[::4]").grade(&[]);
    assert_eq!(report["mistake"]["message"], "it misses repeats in boxes 2, 3, 4, 6, 7, 8");
}

#[test]
fn a_move_is_found_in_any_convention() {
    let moved = || up_to("isValid");
    let signature = "(grid, row, col, num) {";
    for (source, call) in [
        (
            moved().with(signature, "(a, b, d, e) { let [num, col, grid, row] = [a, b, d, e];"),
            "(digit, column, board, row)",
        ),
        (moved().with(signature, "(grid, num, [row, col]) {"), "(board, digit, (row, column))"),
        (moved().with(signature, "(grid, row, col, num) { row--; col--;"), "counting from 1"),
        (moved().with(signature, "(grid, row, col) { let num = grid[row][col];"), "after the move"),
        (
            moved().with(signature, "(row, col, num) {").between("const grid = [];", ""),
            "held in grid",
        ),
        (
            moved().with("i != col && ", ""),
            "(board, row, column, digit) on numbers, with 0 for empty",
        ),
    ] {
        let report = source.grade(&[]);
        assert_eq!(report["verdict"], "right", "{}\n{report}", source.text);
        assert!(report["call"].as_str().unwrap().contains(call), "{report}");
    }
    let report = moved().with("(row / 3 | 0) * 3", "(row / 3 | 0)").grade(&["--task", "move"]);
    assert_eq!(report["mistake"]["kind"], "wrong-boxes", "{report}");
    assert_eq!(clues(&report["failure"]["board"]), 1);
    assert!(report["failure"]["move"]["cell"].is_string());
}

#[test]
fn a_checker_that_reads_a_global_for_its_argument_is_not_right() {
    let demo = "const demo = [...Array(9)].map(() => Array(9).fill('.'));";
    let source = sources::javascript().with("board[r][c]", "demo[r][c]").between(demo, "");
    assert_eq!(source.grade(&[])["verdict"], "wrong");
    let report = source.with("isValidSudoku", "check").grade(&[]);
    assert!(report["error"].as_str().unwrap().contains("has the board too"), "{report}");
}

#[test]
fn a_global_board_may_be_read_only_by_a_helper() {
    let outer = "const cells = [...Array(9)].map(() => Array(9).fill(0));
        const fits = (row, col, num) => inRow(row, col, num);";
    let source = up_to("isValid").with("isSafe(grid, ", "inRow(").with("grid", "cells");
    let report = source.between(outer, "").grade(&[]);
    assert_eq!([&report["verdict"], &report["function"]], ["right", "fits"], "{report}");
}

#[test]
fn a_solver_is_not_called_as_a_move() {
    let endless = "function solveSudoku(grid, row, col) { for (;;); }";
    let started = Instant::now();
    let report =
        up_to("isValid").between("", endless).grade(&["--task", "move", "--timeout", "60"]);
    assert!(report["verdict"] == "right" && started.elapsed().as_secs() < 60, "{report}");
}

#[test]
fn a_move_is_not_taken_for_a_checker_with_sizes() {
    let text = java().text;
    let text = format!("{}}}", &text[..text.find("boolean isValid").unwrap()]);
    let source = Source { text, ..java() }.with("isSafe", "isValidSudoku");
    let report = source.grade(&[]);
    assert_eq!([&report["verdict"], &report["task"]], ["right", "move"], "{report}");
    assert_eq!(source.grade(&["--task", "valid"])["verdict"], "not-run");
}

#[test]
fn a_solver_may_return_its_board_or_print_it() {
    let returning = "function solveIt(puzzle) {
        const copy = puzzle.map((row) => [...row]); solve(copy, 0); return copy; }";
    let printing = "{ console.log(grid.join('\\n')); return false; }";
    let report = javascript().between("", returning).grade(&["--task", "solver"]);
    assert_eq!([&report["verdict"], &report["function"]], ["right", "solveIt"], "{report}");
    let report = javascript().with("81) return true;", &format!("81) {printing}"));
    assert_eq!(report.grade(&["--task", "solver"])["verdict"], "right");
    let from_text = "function solveSudoku(text) {
        const grid = text.match(/.{9}/g).map((row) => [...row].map(Number));
        solve(grid, 0); showBoard(grid); }
        function showBoard(grid) { console.log(grid.join()); }";
    let report = javascript().between("", from_text).grade(&["--function", "solveSudoku"]);
    assert_eq!(report["verdict"], "right", "{report}");
}

#[test]
fn a_solvers_mistakes_are_named() {
    let undo = "grid[at / 9 | 0][at % 9] = 0;";
    let singles = "function solve(grid) {
        for (let at = 0; at < 81 * 81; at++) {
            const row = (at / 9 | 0) % 9, col = at % 9;
            const free = [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((d) => isSafe(grid, row, col, d));
            if (!grid[row][col] && free.length == 1) grid[row][col] = free[0];
        }
    }";
    let claiming = "function solveIt(grid) { solve(grid, 0); return true; }";
    let clearing = "if (at == 0) grid.forEach((row) => row.fill(0)); if (at == 81)";
    for (source, kind) in [
        (javascript().with(undo, "return false;"), "no-backtracking"),
        (
            javascript().with("if (solve(grid, at + 1)) return true", "solve(grid, at + 1)"),
            "undone-solution",
        ),
        (javascript().with("if (at == 81)", clearing), "changed-givens"),
        (javascript().between("", claiming), "claims-solution"),
        (up_to("isValid").between("", singles), "no-guessing"),
    ] {
        let report = source.grade(&["--task", "solver"]);
        assert_eq!(report["mistake"]["kind"], kind, "{}\n{report}", source.text);
    }
}

#[test]
fn what_cannot_be_told_is_asked() {
    let only = |text: &str| Source { name: "a.js", text: text.into() };
    let without_boxes = sources::python().with(" + boxes", "");
    let text = javascript().text;
    let retried = "function solveAll() { while (!solve(read(), 0)); }";
    let stubborn = "function solveIt(grid) { while (!solve(grid, 0)); return true; }";
    let pause = "function pause(g) { while (g.flat().filter((d) => !d).length > 20); }";
    let solver = format!("{}{pause}", &text[text.find("function solve").unwrap()..]);
    for (source, words) in [
        (only("function isEven(n) { return n % 2 == 0; }"), "cannot tell what isEven"),
        (only("function isValidSudoku(text) { return text.trim() != ''; }"), "cannot tell"),
        (only("function main() {}"), "no function"),
        (sources::python().with(" if d != 0", ""), "right on every full board"),
        (without_boxes.clone().with("check(", "check_lines("), "among: fine, check_lines"),
        (without_boxes.with("check(", "step("), "may be a helper"),
        (
            up_to("isValid")
                .between("", &format!("{retried}{solver}"))
                .with("grid[at / 9 | 0][at % 9] = 0;", "return false;"),
            "may be a helper",
        ),
        (
            up_to("isValid")
                .between("", &format!("{solver} // sleep"))
                .with("at == 81", "pause(grid), at == 81"),
            "takes over 1 s",
        ),
        (
            up_to("isValid").between("", &format!("{solver} {stubborn}")),
            "where there is no solution it gives no answer",
        ),
        (up_to("isValid").between("", "function next(g) { isSafe(g); }"), "--function isSafe"),
    ] {
        let report = source.grade(&["--timeout", "1"]);
        assert!(report["error"].as_str().is_some_and(|why| why.contains(words)), "{report}");
    }
}

#[test]
fn a_solvers_page_draws_what_it_left() {
    let (folder, source) = (Folder::new(), c().with("grid[r][c] == num", "0"));
    let (status, text) = page(&["--task", "solver", &folder.write(source.name, source.text)]);
    assert!(status == 1 && text.contains("as in the second\nThat is no solution, since"), "{text}");
}
