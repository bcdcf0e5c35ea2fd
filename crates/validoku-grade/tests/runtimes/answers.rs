//! Checkers that answer otherwise than with true for a good board.

use crate::courses::c;
use crate::sources::{java, python};
use crate::tasks::up_to;

#[test]
fn true_may_mean_a_fault_only_if_the_name_says_so() {
    let opposite =
        up_to("isValid").with("return false", "return 1").with("return true", "return 0");
    let named = opposite.clone().with("isSafe", "hasConflict");
    let report = named.grade(&[]);
    assert_eq!([&report["verdict"], &report["task"]], ["right", "move"], "{report}");
    let report = named.with("grid[r][c] == num", "false").grade(&["--function", "hasConflict"]);
    assert_eq!(report["mistake"]["message"], "it misses repeats in the boxes", "{report}");
    assert_eq!(opposite.grade(&[])["verdict"], "not-run");
}

#[test]
fn a_checker_may_print_its_answer() {
    let printing = java()
        .with("boolean isValidSudoku", "void check")
        .with("return false;", "{ System.out.print(\"Not valid\"); return; }")
        .with("return true", "System.out.println(\"The board is valid\")");
    let in_c =
        c().between("", "void tell(int grid[9][9]) { puts(isValid(grid) ? \"Yes\" : \"No\"); }");
    for report in [printing.grade(&[]), in_c.grade(&["--function", "tell"])] {
        assert_eq!([&report["verdict"], &report["task"]], ["right", "valid"], "{report}");
    }
}

#[test]
fn words_are_a_verdict_only_where_they_are_clear() {
    let saying = |statement: &str| python().with("return all", "ok = all").between("", statement);
    let printing = saying("    print('Yes' if ok else 'No')\n");
    for (source, verdict) in [
        (saying("    return 'It is correct' if ok else 'It is not correct'\n"), "right"),
        (printing.clone().with("+ boxes", "+ boxes[:8]"), "wrong"),
        (printing.clone().with("'No'", "'Twice' if board[0][0] else 'No'"), "not-run"),
        // What it returns outweighs what it prints.
        (printing.between("", "    return True\n"), "not-run"),
    ] {
        let report = source.grade(&[]);
        assert_eq!(report["verdict"], verdict, "{}\n{report}", source.text);
    }
}
