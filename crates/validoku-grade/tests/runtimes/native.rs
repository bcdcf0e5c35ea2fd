//! C and C++ as they stand.

use crate::courses::{c, cpp};
use crate::sources::Source;
use crate::support::{Folder, grade};

#[test]
fn a_board_may_have_any_usual_type_and_place() {
    let grid = "int grid[N][N]";
    let as_characters = |source: Source| {
        source
            .with("] != 0", "] != '.'")
            .with("] == 0", "] == '.'")
            .with("] = 0", "] = '.'")
            .with("num = 1; num <= 9", "num = '1'; num <= '9'")
    };
    let leetcode = "void solveSudoku(char** board, int boardSize, int* boardColSize) {
        if (boardSize == 9 && boardColSize[8] == 9) solve(board, 0); }";
    let held = |source: Source, parameter: &str| {
        source
            .with(&format!("{parameter}, "), "")
            .with(parameter, "")
            .with("(grid, ", "(")
            .with("(grid)", "()")
    };
    let constructed = "class Game { array<array<int, 9>, 9> grid;
        Game(const array<array<int, 9>, 9> &given) : grid(given) {}";
    let with_main = "#include <conio.h>\nvoid elsewhere(void);\nint main() { elsewhere(); }\n";
    for (source, call) in [
        (
            as_characters(c().with(grid, "char **grid")).between("", leetcode),
            "(board, 9, 9) on characters",
        ),
        (
            c().with(grid, "Grid grid").between("typedef short Grid[9][9];\n", with_main),
            "solve(board, 0)",
        ),
        (held(c(), grid).between("static int turns, grid[9][9] = {{1}};\n", ""), "held in grid"),
        (as_characters(cpp().with("vector<int>", "string")), "on 9 strings"),
        (
            held(cpp(), "vector<vector<int>>& grid").with("class Solution {", constructed),
            "constructor",
        ),
    ] {
        let report = source.grade(&["--task", "solver"]);
        assert_eq!(report["verdict"], "right", "{}\n{report}", source.text);
        assert!(report["call"].as_str().unwrap().contains(call), "{report}");
    }
}

#[test]
fn a_class_may_be_declared_in_a_header() {
    let folder = Folder::new();
    folder.write("game.h", "class Game { int grid[9][9]; bool isSolved(); int isValid(); };");
    let rules = c().with("int isSolved(int grid[N][N])", "bool Game::isSolved()");
    let rules =
        rules.with("return isValid", "return ::isValid").between("#include \"game.h\"\n", "");
    let report = grade(&["--task", "finished", &folder.write("game.cpp", rules.text)]);
    assert_eq!([&report["verdict"], &report["function"]], ["right", "Game.isSolved"], "{report}");
}

#[test]
fn a_crash_is_a_finding_with_its_line() {
    let on_nine = |source: Source, action: &str| {
        source.with("int r = ", &format!("if (num == 9) {action}; int r = "))
    };
    for (source, words) in [
        (on_nine(c(), "{ int seen[9] = {0}; seen[num]++; }"), "index 9 out of bounds"),
        (on_nine(c(), "grid[num][0] = 0"), "an access out of bounds"),
        (on_nine(c(), "*(int *)0 = 1"), "a bad pointer"),
        (on_nine(cpp(), "grid[0][num]++"), "out of bounds"),
        (on_nine(cpp(), "grid.at(num)"), "an uncaught std::out_of_range"),
    ] {
        let report = source.grade(&["--function", "isValid"]);
        let reply = &report["failure"]["reply"];
        assert!(reply["kind"] == "crash" && reply["line"] == 4, "{report}");
        assert!(reply["message"].as_str().unwrap().contains(words), "{report}");
    }
}

#[test]
fn what_cannot_be_built_or_given_a_board_is_not_run() {
    for (source, options, words) in [
        (c().with("return 1;", "return 1"), &[][..], "sudoku.c:9:"),
        (c().with("N 9", "N 16"), &["--task", "solver"], "its board is not 9x9"),
        (c(), &["--robust"], "not for C"),
    ] {
        let report = source.grade(options);
        assert!(report["error"].as_str().is_some_and(|why| why.contains(words)), "{report}");
    }
}
