//! Wrong validators: each is caught, on a board with the fewest clues, and named rightly or not at all.

use crate::sources::{Source, clues, java, javascript, python};

const UNNAMED: &str = "";

fn expect(cases: impl IntoIterator<Item = (Source, &'static str, usize)>) {
    for (source, kind, fewest) in cases {
        let report = source.grade(&["--task", "valid"]);
        let context = format!("{}\n{report}", source.text);
        assert_eq!(report["verdict"], "wrong", "{context}");
        assert_eq!(report["mistake"]["kind"].as_str().unwrap_or(UNNAMED), kind, "{context}");
        assert_eq!(clues(&report["failure"]["board"]), fewest, "{context}");
    }
}

#[test]
fn in_java() {
    expect([
        (java().with("r / 3 * 3 + c / 3", "r / 3 + c / 3"), "wrong-boxes", 2),
        (java().with("[9][10]", "[9][9]"), UNNAMED, 1),
    ]);
}

#[test]
fn in_python() {
    let test = "len(digits) == len(set(digits))";
    expect([
        (python().with(test, "sum(digits) == 45"), "sum-45", 0),
        (python().with(test, "0 in unit or sum(digits) == 45"), "sum-45", 2),
        (python().with(test, "sorted(unit) == list(range(1, 10))"), "full-only", 0),
        (python().with(test, "0 in unit or len(set(unit)) == 9"), "full-only", 2),
        (python().with(test, "0 not in unit"), "full-is-valid", 0),
        (python().with(test, "all(a != b or not a for a, b in zip(unit, unit[1:]))"), UNNAMED, 2),
        (python().with("(0, 3, 6)", "range(3)"), "wrong-boxes", 2),
        (python().with("d != 0", "d in range(1, 9)"), "unchecked-digit", 2),
        (python().with("+ boxes", "+ boxes[:8]"), "unchecked-unit", 2),
        (python().with("return all", "return any"), UNNAMED, 2),
        (python().with("return all", "return not all"), "inverted", 0),
    ]);
}

#[test]
fn in_javascript() {
    let diagonals =
        "`box${b}:${d}`, ...(r == c ? ['a' + d] : []), ...(r + c == 8 ? ['b' + d] : [])";
    expect([
        (javascript().with("if (d === '.') continue;", ""), "empty-as-digit", 0),
        (javascript().with("Math.floor", ""), "wrong-boxes", 2),
        (
            javascript().with("Math.floor(r / 3) * 3 + Math.floor(c / 3)", "r % 3 * 3 + c % 3"),
            "wrong-boxes",
            2,
        ),
        (javascript().with("c < 9", "c < 8"), "unchecked-cells", 2),
        (javascript().with("`row${r}", "`row"), "unreset-table", 2),
        (javascript().with("`col$", "`row$").with("`box$", "`row$"), "shared-table", 1),
        (javascript().with("`box${b}:${d}`", diagonals), "diagonals", 2),
        (javascript().with("seen.add(key);", ""), "always-true", 2),
        (javascript().with("return true", "return false"), "always-false", 0),
        (javascript().with("if (seen.has", "if (seen.add(key).has"), "rejects-any-clue", 1),
        (javascript().with("    }\n  }", "    }\n return true; }"), "unchecked-unit", 2),
        // Two mistakes at once fit neither.
        (javascript().with("`col$", "`row$").with("r < 9", "r < 8"), UNNAMED, 1),
    ]);
}

#[test]
fn a_failure_on_a_crowded_board_is_shrunk() {
    let crowded = "return board.flat().filter((d) => d === '7').length < 6";
    let report = javascript().with("return true", crowded).grade(&[]);
    assert_eq!(report["failure"]["board"].as_str().unwrap().replace('.', ""), "777777");
    assert!(report["mistake"].is_null(), "{report}");
}

#[test]
fn leaked_state_is_shown_with_the_board_before() {
    let tables = "boolean[][] rows = new boolean[9][10], cols = new boolean[9][10], boxes = new boolean[9][10];";
    let with_fields =
        |how| java().with(tables, "").with("Solution {", &format!("Solution {{ {how} {tables}"));
    let with_default =
        python().with("(unit):", "(unit, digits=[]):").with("digits = ", "digits += ");
    for source in [with_fields("static"), javascript().with("const seen =", "globalThis.seen ??=")]
    {
        let report = source.grade(&[]);
        assert_eq!(report["mistake"]["kind"], "leaked-state", "{report}");
        let failure = &report["failure"];
        assert_eq!(failure["after"].as_array().unwrap().iter().map(clues).collect::<Vec<_>>(), [1]);
        assert_eq!(clues(&failure["board"]), 1);
    }
    // This one fails on a board alone too, so nothing need come before.
    assert_eq!(with_default.grade(&["--task", "valid"])["failure"]["after"], serde_json::json!([]));
    // Each board gets a new object.
    assert_eq!(with_fields("private").grade(&[])["verdict"], "right");
}

#[test]
fn chance_is_not_taken_for_state() {
    // Wrong on another call in each run, which a file counts.
    let prelude = "import os\ncalls = 0\nwith open(__file__ + '.runs', 'a') as f:\n    f.write('x')\n\
                   runs = os.path.getsize(__file__ + '.runs')\n";
    let flaky = "global calls\n    calls += 1\n    return calls != 100 + runs and all";
    let report = python().between(prelude, "").with("return all", flaky).grade(&[]);
    assert_eq!(report["failure"]["repeats"], false, "{report}");
    assert!(report["mistake"].is_null());
}
