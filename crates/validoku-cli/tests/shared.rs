//! The command on other people's files, which lie in `../shared` beside the repository.
//!
//! Run it with `cargo test --release -p validoku-cli --test shared`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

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
        // The table lists these variants as refused.
        if ["killer-3x3k.txt", "fpuzzles-link.txt", "jigsaw-iss.txt"].contains(&file) {
            assert_eq!(counts("check --require unique", &name), json!({"unique": 1}), "{file}");
            continue;
        }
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

/// Holds the first `count` puzzles of a set of variants to the verdicts and solutions in its table.
fn solves_as_listed(set: &str, options: &str, count: usize) {
    let read = |ending| fs::read_to_string(shared(&format!("variants/{set}.{ending}"))).unwrap();
    let (puzzles, table) = (read("txt"), read("tsv"));
    let listed = table.lines().skip(1).map(|row| match row.split('\t').collect::<Vec<_>>()[..] {
        [_, "unique", solution, ..] => solution,
        [_, verdict, ..] => verdict,
        _ => panic!("{row}"),
    });
    let listed: Vec<&str> = listed.take(count).collect();
    assert_eq!(listed.len(), count, "{set}");

    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, puzzles.split_inclusive('\n').take(count).collect::<String>()).unwrap();
    let (_, found) = validoku(format!("solve {options}").trim(), file.path());
    assert_eq!(found.lines().collect::<Vec<_>>(), listed, "{set}");
}

/// The line and the verdict of each record that fails the rule check, or the kind of its error.
fn failures(options: &str, set: &str) -> Value {
    let arguments = format!("check --format json {options}");
    let (_, report) = validoku(arguments.trim(), &shared(&format!("variants/{set}.txt")));
    let records = report.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let summary = |record: Value| {
        json!([record["line"], record.pointer("/error/kind").unwrap_or(&record["verdict"])])
    };
    records.filter(|record| record["pass"] == false).map(summary).collect()
}

#[test]
fn real_links_give_their_solutions_and_one_stores_a_wrong_one() {
    solves_as_listed("fpuzzles", "--ignore-drawings", 103);
    let expected = json!([[62, "wrong-solution"], [73, "unsupported"], [76, "unsupported"]]);
    assert_eq!(failures("", "fpuzzles"), expected);
    assert_eq!(failures("--ignore-drawings", "fpuzzles"), json!([[62, "wrong-solution"]]));
}

#[test]
fn drawn_rules_are_refused_unless_the_drawings_are_ignored() {
    assert_eq!(
        failures("", "drawn-rules"),
        json!([1, 2, 3, 4, 5].map(|line| (line, "unsupported")))
    );
    solves_as_listed("drawn-rules", "--ignore-drawings", 5);
}

#[test]
fn killers_give_their_solutions() {
    for (set, count) in [("tarek", 42), ("wecoc", 5), ("zero", 9), ("mathemagic", 14)] {
        solves_as_listed(&format!("killer-{set}"), "", count);
    }
}

#[test]
fn pencil_marks_give_their_solutions() {
    // The last two take longer than all the other sets together, and than the default budget.
    solves_as_listed(
        "pencil-marks",
        "--budget 10000000",
        if cfg!(debug_assertions) { 5 } else { 7 },
    );
}

#[test]
fn every_variant_reads_back_from_json_as_a_duplicate_of_itself() {
    let sets =
        ["fpuzzles", "drawn-rules", "killer-tarek", "killer-wecoc", "killer-zero", "pencil-marks"];
    for set in sets {
        let original = shared(&format!("variants/{set}.txt"));
        let (status, written) = validoku("convert --ignore-drawings --to json", &original);
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("written.jsonl"), &written).unwrap();
        fs::copy(&original, folder.path().join("original.txt")).unwrap();
        let (_, groups) = validoku("duplicates --ignore-drawings --across -f json", folder.path());
        let count = fs::read_to_string(&original).unwrap().lines().count();
        assert_eq!((status, groups.matches("written.jsonl").count()), (0, count), "{set}");
    }
}

/// What the command gave for a reading case.
struct Report {
    status: Option<i32>,
    records: Vec<Value>,
    stderr: String,
}

fn strings(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().unwrap().iter().map(|item| item.as_str().unwrap())
}

impl Report {
    fn of(folder: &Path, case: &Value) -> Self {
        // Files, since a full pipe would stop the command while it is being timed.
        let [stdout, stderr] = [(); 2].map(|()| tempfile::NamedTempFile::new().unwrap());
        let mut child = Command::new(env!("CARGO_BIN_EXE_validoku"))
            .args(strings(&case["args"]))
            .args([case["file"].as_str().unwrap(), "--format", "json"])
            .current_dir(folder)
            .stdin(Stdio::null())
            .stdout(stdout.reopen().unwrap())
            .stderr(stderr.reopen().unwrap())
            .spawn()
            .unwrap();
        let deadline = Instant::now() + Duration::from_secs(20);
        while child.try_wait().unwrap().is_none() && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(5));
        }
        child.kill().unwrap();
        let status = child.wait().unwrap().code();
        assert!(Instant::now() < deadline, "{} hangs", case["file"]);
        let [stdout, stderr] = [stdout, stderr]
            .map(|file| String::from_utf8_lossy(&fs::read(file).unwrap()).into_owned());
        let records = stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        Self { status, records, stderr }
    }

    fn refuses(&self, words: &Value) -> bool {
        let is_named = |record: &Value| {
            let message = record["error"]["message"].as_str().unwrap_or_default().to_lowercase();
            record["verdict"] == "malformed" && strings(words).any(|word| message.contains(word))
        };
        self.status == Some(2) && !self.records.is_empty() && self.records.iter().all(is_named)
    }

    fn judges_only(&self, boards: &Value) -> bool {
        let sound = self.records.iter().filter(|record| record["verdict"] != "malformed");
        self.status == Some(2)
            && sound.map(|record| &record["board"]).eq(boards.as_array().unwrap())
    }

    /// `wanted` has a verdict and a board for each record, and `null` is any board.
    fn gives(&self, wanted: &[Value]) -> bool {
        let is_same = |(record, wanted): (&Value, &Value)| {
            record["verdict"] == wanted[0] && (wanted[1].is_null() || record["board"] == wanted[1])
        };
        self.records.len() == wanted.len() && self.records.iter().zip(wanted).all(is_same)
    }

    fn tells(&self, word: &str) -> bool {
        let notes: String = self.records.iter().map(|record| record["notes"].to_string()).collect();
        (notes + &self.stderr).to_lowercase().contains(word)
    }

    fn meets(&self, case: &Value) -> bool {
        if self.stderr.contains("panicked") {
            false
        } else if case.get("refusal").is_some_and(|words| self.refuses(words)) {
            true
        } else if let Some(boards) = case.get("survivors") {
            self.judges_only(boards)
        } else {
            case["records"].as_array().is_some_and(|wanted| self.gives(wanted))
                && self.tells(case["tells"].as_str().unwrap_or_default())
        }
    }
}

fn cases_hold(folder: &str, least: usize) {
    let folder = shared(folder);
    let cases = fs::read_to_string(folder.join("cases.json")).unwrap();
    let cases: Vec<Value> = serde_json::from_str(&cases).unwrap();
    assert!(cases.len() >= least, "only {} cases were found", cases.len());
    let failed = cases.iter().filter(|case| !Report::of(&folder, case).meets(case));
    let failed: Vec<String> =
        failed.map(|case| format!("{}: {}", case["file"], case["fault"])).collect();
    assert!(failed.is_empty(), "{} of {} fail:\n{}", failed.len(), cases.len(), failed.join("\n"));
}

#[test]
fn every_reading_case_holds() {
    cases_hold("reading/cases", 65);
}

#[test]
fn no_verdict_rests_on_rules_that_were_not_read() {
    cases_hold("reading/unread", 12);
}

#[test]
fn every_kind_from_public_files_holds() {
    cases_hold("reading/field", 29);
}
