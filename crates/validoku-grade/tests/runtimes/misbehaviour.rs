//! Validators that do something other than answer.

use serde_json::json;

use crate::sources::{clues, java, javascript, python};
use crate::support::{Folder, page};

#[test]
fn a_file_that_does_not_load_gets_its_compilers_words() {
    for (source, words) in [
        (java().with("return true;", "return true"), "Solution.java:12: error: ';' expected"),
        (java().with("return true", "return new HashSet<>(nope)"), "symbol:   variable nope"),
        (java().with("Solution {", "Solution { Solution(int n) {}"), "constructor Solution()"),
        (java().with("Solution {", "Solution { static int n = 1 / 0;"), "line 1: java.lang.Arith"),
        (python().with("check(board):", "check(board)"), "line 5"),
        (
            python().between("from absent import fine\n", "").with("def fine", "def f"),
            "1: ModuleNot",
        ),
        (javascript().with("return true", "return )"), "solution.js:13"),
        (javascript().between("export ", "}"), "solution.js:15"),
        (javascript().between("const Set = require('./not-there');", ""), "Cannot find module"),
    ] {
        let report = source.grade(&[]);
        assert!(report["error"].as_str().is_some_and(|why| why.contains(words)), "{report}");
    }
}

#[test]
fn a_flood_of_compile_errors_fits_one_screen() {
    let folder = Folder::new();
    let source = java().with("return true;", &"nope();\n".repeat(50));
    let (status, text) = page(&[&folder.write(source.name, source.text)]);
    assert!(status == 2 && text.ends_with("...\n"), "{text}");
}

#[test]
fn each_way_to_fail_is_told_apart() {
    // In one cell only, since a stack overflow on thousands of boards takes long.
    let on_five = |action: &str| {
        java().with("if (d == 0)", &format!("if (d == 5 && r + c == 16) {action}; if (d == 0)"))
    };
    let js_on_five = |action: &str| {
        javascript()
            .with("if (d ===", &format!("if (d === '5' && r + c == 16) {action}; if (d ==="))
    };
    let py_on_five = |action: &str| {
        python().with("    digits =", &format!("    if unit[8] == 5: {action}\n    digits ="))
    };
    for (source, kind, line) in [
        (on_five("List.of().get(0)"), "exception", Some(7)),
        (on_five("isValidSudoku(board)"), "exception", Some(3)),
        (on_five("System.exit(0)"), "ended", None),
        (on_five("board[r][c] = 0"), "changed-input", None),
        (py_on_five("input()"), "exception", Some(2)),
        (py_on_five("sys.exit()"), "exception", Some(2)),
        (py_on_five("__import__('os')._exit(0)"), "ended", None),
        (js_on_five("board[9][0]"), "exception", Some(6)),
        (js_on_five("process.exit(1)"), "exception", Some(6)),
        (js_on_five("board[r][c] = '.'"), "changed-input", None),
        (js_on_five("return"), "not-boolean", None),
        (js_on_five("for (;;) console.log('still here')"), "timeout", None),
    ] {
        let patience = if kind == "timeout" { "1" } else { "3" };
        let failure = &source.grade(&["--task", "valid", "--timeout", patience])["failure"];
        assert_eq!(failure["reply"]["kind"], kind, "{}\n{failure}", source.text);
        let found = failure["reply"]["line"].as_u64();
        // A stack can overflow on any line of the method.
        let overflowed = failure.to_string().contains("StackOverflow") && found.is_some();
        assert!(found == line || overflowed, "{failure}");
        assert_eq!(clues(&failure["board"]), 1);
    }
}

#[test]
fn an_endless_loop_as_it_loads_is_not_a_hang() {
    let report = javascript().between("", "for (;;);").grade(&["--timeout", "1"]);
    assert!(report["error"].as_str().unwrap().contains("does not finish loading"), "{report}");
}

#[test]
fn printing_is_noted_and_is_never_taken_for_an_answer() {
    let noisy = python().with("    digits =", "    print('\\x1b[2Jfalse')\n    digits =");
    let folder = Folder::new();
    let (status, text) = page(&[&folder.write(noisy.name, noisy.text)]);
    assert!(status == 0 && text.contains("lines, starting with:  [2Jfalse"), "{text}");
    let report = java().with("return true", "System.out.println(false); return true").grade(&[]);
    assert_eq!(report["verdict"], "right");
    assert!(report["printed"].as_u64().unwrap() > 1000);
}

#[test]
fn what_it_says_is_cut_short_and_starts_no_workflow_command() {
    let folder = Folder::new();
    let loud = javascript().with(
        "const seen",
        "if (board[0][0] != '1') throw Error('##[x]'.repeat(40000));\nconst seen",
    );
    let file = folder.write(loud.name, loud.with("!= '1'", "== '.' && board[1][2] != '5'").text);
    let (status, text) = page(&["--format", "json", &file]);
    assert!(status == 1 && text.len() < 5000 && !text.contains("##["), "{text}");
    let ending = python()
        .between("print('::error::mine ##[error]', flush=True); __import__('os')._exit(1)\n", "");
    let text = page(&[&folder.write(ending.name, ending.text)]).1;
    assert!(text.contains("  : :error::mine # #[error]"), "{text}");
}

#[test]
fn robust_requires_false_for_malformed_boards() {
    let report = java().grade(&["--robust"]);
    assert_eq!((&report["verdict"], &report["failed"]), (&json!("wrong"), &json!(0)));
    assert_eq!(report["malformed"].as_array().unwrap().len(), 9);
    assert_eq!(report["malformed"][0]["reply"]["kind"], "exception");

    let guards = "board) {
        if (board == null || board.length != 9) return false;
        for (int[] row : board) {
            if (row == null || row.length != 9) return false;
            for (int d : row) if (d < 0 || d > 9) return false;
        }";
    let guarded = java().with("board) {", guards);
    assert_eq!(guarded.grade(&["--robust"])["verdict"], "right");
    let report = guarded.with("d < 0 || ", "").grade(&["--robust"]);
    assert_eq!(report["malformed"][0]["input"], "a value too low", "{report}");
}

#[test]
fn a_bug_that_shows_only_on_the_intended_cells_is_the_one_reported() {
    let no_return = python().with("    return all(", "    if not all(");
    for (source, cells, kind) in [
        (javascript().with("continue;", "contnue;"), "characters", "exception"),
        (javascript().with("continue;", "for (;;);"), "characters", "timeout"),
        (javascript().with("return true;", ""), "characters", "not-boolean"),
        (no_return.with("+ boxes)", "+ boxes): return False"), "numbers", "not-boolean"),
    ] {
        let report = source.grade(&["--timeout", "1", "--task", "valid"]);
        assert_eq!(
            [&report["cells"], &report["failure"]["reply"]["kind"]],
            [cells, kind],
            "{report}"
        );
    }
}
