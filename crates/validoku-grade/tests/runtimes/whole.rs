//! Solvers that can be reached only through their `main`.

use crate::courses::{c, java, python};
use crate::sources::Source;
use crate::support::{Folder, grade};

fn script(reading: &str) -> Source {
    let indented = python().with("\n", "\n    ").between("def main():\n    ", "");
    let rest = format!(
        "grid = [[int(d) for d in line.strip().split(',')] for line in {reading}]\n    \
         solve(grid)\n    print(grid)\nmain()\n"
    );
    indented.between("import sys\n", &rest)
}

#[test]
fn a_puzzle_is_also_in_the_argument_and_in_a_named_file() {
    let with_dashes = script("open('board.csv')").with("int(d)", "0 if d == '-' else int(d)");
    let with_dashes = with_dashes
        .with("    solve(grid)", "    assert '0' not in open('board.csv').read()\n    solve(grid)");
    for source in [script("open(sys.argv[1])"), with_dashes] {
        let report = source.grade(&[]);
        assert_eq!(report["verdict"], "right", "{report}");
        assert!(report["call"].as_str().unwrap().contains("9 lines with commas"), "{report}");
    }
}

#[test]
fn a_program_is_wrong_only_once_it_has_shown_that_it_reads_the_puzzle() {
    let report = script("sys.stdin").with("grid[row][col] = 0", "return False").grade(&[]);
    assert_eq!(report["failure"]["reply"]["message"], "it does not print the solution", "{report}");
    assert_eq!(script("sys.stdin").with("','", "';'").grade(&[])["verdict"], "not-run");
}

#[test]
fn a_program_may_go_on_asking_after_its_solution() {
    let main = "Sudoku { public static void main(String[] words) {
        var in = new java.util.Scanner(System.in);
        int[][] grid = new int[9][9];
        for (int i = 0; i < 81; i++) grid[i / 9][i % 9] = in.nextInt();
        new Sudoku().solve(grid, 0);
        System.out.println(java.util.Arrays.deepToString(grid));
        while (!in.hasNext()) System.out.println(\"Press 1 for more\"); }";
    let report = java().with("Sudoku {", main).grade(&["--function", "main"]);
    assert_eq!([&report["verdict"], &report["function"]], ["right", "Sudoku.main"], "{report}");
}

#[test]
fn c_is_linked_with_the_sources_that_share_its_header() {
    let folder = Folder::new();
    let include = "#include \"rules.h\"\n";
    folder.write("include/rules.h", "int solve(int grid[9][9], int at);");
    let search = folder.write("search.c", c().between(include, "").text);
    folder.write("game.h", include);
    folder.write("unrelated.c", "int solve;");
    let main = "#include <stdio.h>\n#include <conio.h>\nint main(void) { int grid[9][9];
        for (int i = 0; i < 81; i++) scanf(\"%d\", &grid[i / 9][i % 9]);
        solve(grid, 0);
        for (int i = 0; i < 81; i++) printf(\"%d \", grid[i / 9][i % 9]);
        getch(); }";
    let main = folder.write("main.c", format!("#include \"game.h\"\n{main}"));
    for report in [grade(&[&main]), grade(&["--function", "main", &search])] {
        assert_eq!([&report["verdict"], &report["function"]], ["right", "main"], "{report}");
    }
}
