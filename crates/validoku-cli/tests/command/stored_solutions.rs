//! Puzzles whose rules are not read, and whose stored solution stands in for them.

use serde_json::{Value, json};

use crate::support::{Folder, lines, run};

const CLUES: &str = "1...............";
const SOLUTION: &str = "1243342143122134";
/// It keeps the clue and the ordinary rules too.
const OTHER: &str = "1243342121344312";

fn link(solution: &str) -> String {
    let text = format!(
        "{{id:'a',ce:[[{{v:1}},,,],[,,,],[,,,],[,,,]],l:[{{c:#0}}],metadata:{{solution:'{solution}'}}}}"
    );
    format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(&text))
}

fn row(more: Value) -> String {
    let mut row = more;
    (row["puzzle"], row["rules"]) = (json!(CLUES), json!("Digits on a line are odd."));
    row["visual_elements"] = json!([{"type": "line"}]);
    row.to_string()
}

#[test]
fn an_answer_is_compared_with_the_stored_solution() {
    let folder = Folder::with(&[
        ("links.txt", lines(&[link(SOLUTION), link(SOLUTION)])),
        ("rows.jsonl", lines(&vec![row(json!({"solution": SOLUTION})); 2])),
        ("answers.txt", lines(&[SOLUTION, OTHER])),
        ("links.csv", format!("link,reply\n{0},{SOLUTION}\n{0},{OTHER}\n", link(SOLUTION))),
        (
            "both.jsonl",
            lines(
                &[SOLUTION, OTHER].map(|reply| row(json!({"solution": SOLUTION, "reply": reply}))),
            ),
        ),
    ]);
    for inputs in ["links.txt answers.txt", "rows.jsonl answers.txt", "links.csv", "both.jsonl"] {
        let report = folder.run(&format!("verify --score --format json {inputs}"));
        assert_eq!(report.column("verdict"), json!(["correct", "wrong"]), "{inputs}");
        assert_eq!(report.column("score"), json!([1.0, 7.0 / 15.0]));
        let [right, wrong] = &report.json()[..] else { unreachable!() };
        assert!(right["notes"][0].as_str().unwrap().contains("compared with its stored solution"));
        assert_eq!((&wrong["differ"][0], &wrong["violations"]), (&json!("r3c1"), &json!([])));

        let human = folder.run(&format!("verify {inputs}"));
        assert!(human.out.contains("wrong: it differs from the stored solution at r3c1, r3c2"));
        assert!(human.out.contains("1 with a digit that differs from the stored solution"));
        assert!((human.out + &human.err).contains("compared with its stored solution"));
    }
}

#[test]
fn it_decides_nothing_else_and_is_never_its_own_answer() {
    for input in [link(SOLUTION), row(json!({"solution": SOLUTION}))] {
        for command in ["check", "check --require unique", "solve", "verify - --score"] {
            let report = run(&format!("{command} --format json"), &input);
            assert_eq!(report.column("verdict"), json!(["malformed"]), "{command}");
        }
    }
}

#[test]
fn only_a_sound_solution_that_is_named_as_one_is_trusted() {
    let unsound = ["124334214312213.", "2143341243211234", "1243342143122143"];
    let links = unsound.map(|stored| json!({"puzzle": link(stored), "reply": stored}).to_string());
    let rows = unsound.map(|stored| row(json!({"solution": stored, "reply": stored})));
    let unnamed = row(json!({"second": SOLUTION, "reply": SOLUTION}));
    for input in links.into_iter().chain(rows).chain([unnamed]) {
        let report = run("verify - --score --format json", &input);
        assert_eq!(report.json()[0]["error"]["kind"], "unsupported", "{input}");
    }
}
