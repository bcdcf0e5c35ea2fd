//! The command on other people's files, which lie in `../shared` beside the repository.
//!
//! Run it with `cargo test --release -p validoku-cli --test shared`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};

fn shared(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared").join(name);
    assert!(path.exists(), "{} is missing", path.display());
    path
}

fn validoku(arguments: &str, path: &Path) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_validoku"));
    let output = command.args(arguments.split(' ')).arg(path).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

fn counts(arguments: &str, name: &str) -> Value {
    let (_, counts) = validoku(&format!("{arguments} --quiet --format json"), &shared(name));
    serde_json::from_str(&counts).unwrap()
}

#[test]
fn published_sets_keep_the_rules() {
    assert_eq!(counts("check", "boards/17-clue.txt"), json!({"valid": 49158}));
    assert_eq!(counts("check", "samples/euler96.txt"), json!({"valid": 50}));
}

#[test]
fn a_planted_duplicate_is_marked_at_its_line_and_column() {
    for (name, line) in [("boards/17-clue.txt", 40_000), ("samples/euler96.txt", 2)] {
        let text = fs::read_to_string(shared(name)).unwrap();
        let mut lines: Vec<String> = text.lines().map(String::from).collect();
        let is_clue = |c: char| matches!(c, '1'..='9');
        let board = &mut lines[line - 1];
        let clue = (0..board.len() - 1)
            .find(|&at| at % 9 < 8 && board[at..].starts_with(is_clue))
            .unwrap();
        let copy = board[clue..=clue].to_owned();
        board.replace_range(clue + 1..clue + 2, &copy);

        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, lines.join("\n")).unwrap();
        let (status, report) = validoku("check --format brief", file.path());
        let place = format!("{}:{line}:{}: conflict: ", file.path().display(), clue + 2);
        assert!(
            status == 1 && report.starts_with(&place) && report.lines().count() == 1,
            "{report}"
        );
    }
}

/// The verdicts in a note such as "[18 unique, 10 no solution; 50 stored solutions right]".
fn noted_verdicts(note: &str) -> Option<Value> {
    let words = [
        ("unique", "unique"),
        ("several", "multiple"),
        ("no solution", "unsolvable"),
        ("clash", "conflict"),
    ];
    let (_, bracket) = note.rsplit_once(" [")?;
    let verdict = |part: &str| {
        let (count, noted) = part.trim().split_once(' ')?;
        let (_, verdict) = words.iter().find(|(word, _)| *word == noted)?;
        Some((*verdict, count.parse::<u64>().ok()?))
    };
    let counts: BTreeMap<_, _> = bracket.split([',', ';', ']']).filter_map(verdict).collect();
    (!counts.is_empty()).then(|| json!(counts))
}

#[test]
fn every_sample_reads_and_is_judged_as_expected() {
    let expected = fs::read_to_string(shared("samples/expected.tsv")).unwrap();
    let mut judged = 0;
    for row in expected.lines().skip(1) {
        let [file, boards, _, first, note] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let name = format!("samples/{file}");
        let (status, report) = validoku("check --format json", &shared(&name));
        let record: Value = serde_json::from_str(report.lines().next().unwrap()).unwrap();
        if boards == "0" {
            assert_eq!((status, &record["error"]["kind"]), (2, &json!("unsupported")), "{file}");
            continue;
        }
        assert_eq!(report.lines().count().to_string(), boards, "{file}");
        assert_eq!(record["board"], first, "{file}");
        if let Some(verdicts) = noted_verdicts(note) {
            assert_eq!(counts("check --require unique", &name), verdicts, "{file}");
            judged += 1;
        }
    }
    assert!(judged >= 25, "only {judged} notes were understood");
}

#[test]
fn the_box_shape_decides() {
    let verdicts =
        |boxes| counts(&format!("check -r unique --boxes {boxes}"), "samples/12x12-numbers.txt");
    assert_eq!(verdicts("2x6"), json!({"multiple": 1}));
    assert_eq!(
        [verdicts("3x4"), verdicts("4x3")],
        [json!({"conflict": 1}), json!({"conflict": 1})]
    );
}

#[test]
fn a_published_4x4_set_has_ambiguous_puzzles() {
    let verdicts = counts("check --require unique", "samples/d1-4x4.csv");
    assert_eq!(verdicts, json!({"unique": 376, "multiple": 124}));
}

#[test]
fn the_17_clue_set_has_no_duplicates() {
    assert_eq!(counts("duplicates", "boards/17-clue.txt"), json!({"distinct": 49158}));
}

#[test]
fn stored_solutions_are_correct_answers() {
    assert_eq!(counts("verify", "boards/kaggle.csv"), json!({"correct": 20000}));
}
