//! Right validators, in files as learners write them.

use crate::courses;
use crate::sources::{Source, java, javascript, python};
use crate::support::{Folder, grade};

fn expect_right(cases: impl IntoIterator<Item = (Source, &'static str, &'static str)>) {
    for (source, function, cells) in cases {
        let report = source.grade(&[]);
        let found = [&report["verdict"], &report["function"], &report["cells"]];
        assert_eq!(found, ["right", function, cells], "{}\n{report}", source.text);
    }
}

#[test]
fn in_java() {
    let leetcode = java()
        .with("int[][]", "char[][]")
        .with("board[r][c],", "board[r][c] == '.' ? 0 : board[r][c] - '0',")
        .with("return true", "return new HashSet<List<Integer>>().isEmpty()");
    let helpers = "public class Runner { private Runner() {}
        public static void main(String[] a) { System.exit(3); }
        static boolean isFine(int[] unit) { return false; }
        private Boolean check(int[][] b) { return this.part(b); }";
    let packaged = leetcode
        .clone()
        .with("class Solution {", helpers)
        .with("isValidSudoku(char", "part(int")
        .with("== '.' ? 0 : board[r][c] - '0'", "")
        .between("\u{feff}// Grüße\npackage my.homework;\n", "")
        .with("\n", "\r\n");
    let nested = java().between("import java.awt.*;\nclass Outer { List list; ", "}");
    expect_right([
        (leetcode, "Solution.isValidSudoku", "characters"),
        (packaged, "my.homework.Runner.check", "numbers"),
        (nested, "Outer$Solution.isValidSudoku", "numbers"),
    ]);
}

#[test]
fn in_python() {
    let in_class = "\nclass Solution:\n    def isValidSudoku(self, board: List[List[str]]) -> bool:
        return check(board) and not defaultdict(set) and not collections.Counter() and deepcopy(board) == copy.copy(board) and bisect.bisect([0], 1) and heapq.nlargest(1, [1]) == [1] and pow(2, 0) & 1 == 1\n";
    let as_static =
        "\nclass A:\n    @staticmethod\n    def ok(b, loud=False):\n        return check(b)\n";
    let others = "\ndef show(board):\n    print(check(board))\n\
                  def mark(board):\n    board[0][0] = 1\n    return check(board)\n\
                  if __name__ == '__main__':\n    while True: pass\n";
    expect_right([
        (python(), "check", "numbers"),
        (
            python().with("d != 0", "d.isdigit()").between("", in_class),
            "Solution.isValidSudoku",
            "characters",
        ),
        (python().between("\u{feff}", as_static).with("\n", "\r\n"), "A.ok", "numbers"),
        (python().between("from __future__ import division\n", others), "check", "numbers"),
        (python().between("print('hi')\nname = input()\nexit()\n", ""), "check", "numbers"),
    ]);
}

#[test]
fn in_javascript() {
    let start = "var isValidSudoku = function(board)";
    let name = "isValidSudoku";
    let in_class = javascript().with(start, "class Solution { check(board)").between("", "}");
    let common = "#!/usr/bin/env node\n'use strict';\nconst fs = require('fs');\n";
    expect_right([
        (javascript(), name, "characters"),
        (
            javascript().with("d === '.'", "!d").with(start, "const ok = (board) =>"),
            "ok",
            "numbers",
        ),
        (
            javascript().between(common, "module.exports = { isValidSudoku }; null.x;"),
            name,
            "characters",
        ),
        (javascript().with("var isValidSudoku", "module.exports"), "exports", "characters"),
        (
            javascript().between("import { EOL } from 'os';\nexport ", "await 1;"),
            name,
            "characters",
        ),
        (javascript().with("var isValidSudoku =", "export default"), "default", "characters"),
        (javascript().with("(board)", "(board = [], size = 9)"), name, "characters"),
        (
            javascript().with(start, "class A { ok = (board) =>").between("", "}"),
            "A.ok",
            "characters",
        ),
        (in_class, "Solution.check", "characters"),
    ]);
}

#[test]
fn javascript_may_be_written_for_a_page_or_as_a_factory() {
    let start = "var isValidSudoku = function(board) {";
    let factory = "var Sudoku = function(board) { return { isValid: function() {";
    let for_a_page = "const _ = require('absent'), note = document.getElementById('note'), N = 9;";
    let showing = javascript()
        .with("r < 9", "r < N")
        .with("return true", "note.style.color = 'red'; return [true, 'fine']");
    expect_right([
        (
            javascript().with(start, factory).with("true;\n}", "true; }}}"),
            "Sudoku.isValid",
            "characters",
        ),
        (showing.between(for_a_page, ""), "isValidSudoku", "characters"),
        (javascript().with("function", "async function"), "isValidSudoku", "characters"),
    ]);
}

#[test]
fn javascript_keeps_its_mode() {
    let undeclared = javascript().with("const d =", "d =");
    assert_eq!(undeclared.grade(&[])["verdict"], "right");
    let strict = undeclared.clone().between("// Mine\r\n'use strict';\r\n", "");
    for source in [strict, Source { name: "a.mjs", ..undeclared }] {
        assert!(source.grade(&[]).to_string().contains("ReferenceError"), "{}", source.text);
    }
}

#[test]
fn a_java_board_may_have_other_types_and_places() {
    let held = |member: &str| {
        java().with("int[][] board", "").with("Solution {", &format!("Solution {{ {member}"))
    };
    for (source, call) in [
        (
            java()
                .with("int[][]", "String[][]")
                .with("board[r][c]", "\"0123456789\".indexOf(board[r][c].replace(\".\", \"0\"))"),
            "on characters",
        ),
        (
            java()
                .with("int[][]", "List<List<Integer>>")
                .with("board[r][c]", "board.get(r).get(c)"),
            "on numbers",
        ),
        (held("private final int[][] board = new int[9][9];"), "held in board"),
        (held("int[][] board; Solution(int[][] b) { board = b.clone(); }"), "constructor"),
    ] {
        let report = source.grade(&[]);
        assert_eq!(report["verdict"], "right", "{}\n{report}", source.text);
        assert!(report["call"].as_str().unwrap().contains(call), "{report}");
    }
}

#[test]
fn java_finds_its_siblings_whether_or_not_its_folder_is_its_package() {
    let folder = Folder::new();
    let mine = "package course; class Mine { boolean check(int[][] b) { return new Solution().isValidSudoku(b); } }";
    folder.write("src/module-info.java", "module course { requires not.installed; }");
    for home in ["src/course/", ""] {
        folder.write(&format!("{home}Solution.java"), java().between("package course;", "").text);
        let report = grade(&[&folder.write(&format!("{home}Mine.java"), mine)]);
        assert_eq!([&report["verdict"], &report["function"]], ["right", "course.Mine.check"]);
    }
}

#[test]
fn an_untyped_board_may_have_another_empty_mark_or_a_holder() {
    let solver = || courses::python().with("def isSolved", "def _").with("def isValid", "def _");
    let in_class = "class Game:\n    def __init__(self, rows): self.cells = deepcopy(rows)\n    def solve_it(self): solve(self.cells)\n";
    for (source, call) in [
        (solver().with("] != 0", "] is not None").with("] = 0", "] = None"), "with null for empty"),
        (solver().with("(grid, ", "("), "held in grid"),
        (
            solver()
                .with("] != 0", "] != -1")
                .with("] = 0", "] = -1")
                .with("    row, col =", "    log_board()\n    row, col =")
                .between("def log_board(): pass\n", ""),
            "with -1 for empty",
        ),
        (solver().between("import not_installed\n", in_class), "constructor"),
    ] {
        let report = source.grade(&[]);
        assert_eq!(report["verdict"], "right", "{}\n{report}", source.text);
        assert!(report["call"].as_str().unwrap().contains(call), "{report}");
    }
}

#[test]
fn a_file_may_be_utf_16_and_import_its_neighbours() {
    let folder = Folder::new();
    folder.write("rules.py", python().text);
    let text = "\u{feff}from rules import *\ndef mine(board):\n    return check(board)\n";
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    folder.write("rules.mjs", javascript().between("export ", "").text);
    let module =
        "import * as rules from './rules.mjs';\nconst mine = (b) => rules.isValidSudoku(b);";
    for file in [folder.write("Main.PY", bytes), folder.write("main.mjs", module)] {
        let report = grade(&[&file]);
        assert_eq!([&report["verdict"], &report["function"]], ["right", "mine"], "{report}");
    }
}

#[test]
fn a_choice_between_equals_is_left_to_the_user() {
    let other = "class A:\n    def check(self, board):\n        return all(map(fine, board + [*zip(*board)]))\n";
    let two = python().between("", other);
    assert_eq!(two.grade(&[])["error"], "choose a function with --function: A.check, check");
    assert_eq!(two.grade(&["--function", "check"])["verdict"], "right");
    assert_eq!(two.grade(&["--function", "A.check"])["verdict"], "wrong");
    assert!(two.grade(&["--function", "typo"])["error"].as_str().unwrap().contains("A.check"));

    let overload = "Solution { boolean isValidSudoku(char[][] b) { return true; }";
    let overloaded = java().with("Solution {", overload);
    assert!(overloaded.grade(&[])["error"].as_str().unwrap().contains("--cells"));
    assert_eq!(overloaded.grade(&["--cells", "numbers"])["verdict"], "right");
}

#[test]
fn a_wrong_validator_still_gets_the_cells_that_it_expects() {
    let no_boxes = python().with("d != 0", "d != chr(46)").with(" + boxes", "");
    assert_eq!(no_boxes.grade(&[])["cells"], "characters");
    let with_dots_elsewhere = python().with(" + boxes", "").between("EMPTY = '.'\n", "");
    assert_eq!(with_dots_elsewhere.grade(&[])["cells"], "numbers");
}
