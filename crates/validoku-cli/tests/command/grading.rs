//! How `grade` is wired in. Its own crate tests the grading.

use serde_json::json;

use crate::support::run;

#[test]
fn a_validator_that_cannot_be_run_is_trouble_in_either_style() {
    let outcome = run("grade --timeout 1 --format json Missing.java", "");
    assert_eq!((outcome.status, outcome.column("verdict")), (2, json!(["not-run"])));
    assert!(run("grade Missing.java", "").out.starts_with("Missing.java: "));
}

#[test]
fn the_options_for_boards_are_neither_listed_nor_taken() {
    for asking in ["grade --help", "help grade"] {
        let help = run(asking, "").out;
        assert!(help.contains("Usage: validoku grade") && !help.contains("--budget"), "{help}");
    }
    for line in ["grade --budget 5 A.java", "--budget 5 grade A.java", "grade -f junit A.java"] {
        let outcome = run(line, "");
        assert!(outcome.status == 2 && outcome.out.is_empty(), "{line}");
    }
    assert!(run("completions bash", "").out.contains("--robust"));
}

#[cfg(unix)]
#[test]
fn a_grader_that_is_killed_leaves_nothing_running() {
    use std::io::{BufRead, BufReader, Read};
    use std::process::{Command, Stdio};

    // So much output waits until the grader has started to read. Then the validator's child holds
    // the test's pipe until it ends.
    let validator =
        "head -c 2000000 /dev/zero >&2; (echo started; sleep 20; echo survived) >&3 & wait";
    let folder = tempfile::tempdir().unwrap();
    let mut grader = Command::new("sh")
        .args(["-c", r#"exec "$0" grade --timeout 60 -- sh -c "$1" 3>&1"#])
        .args([env!("CARGO_BIN_EXE_validoku"), validator])
        .env("TMPDIR", folder.path())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut pipe, mut said) = (BufReader::new(grader.stdout.take().unwrap()), String::new());
    pipe.read_line(&mut said).unwrap();
    grader.kill().unwrap();
    grader.wait().unwrap();
    pipe.read_to_string(&mut said).unwrap();
    assert_eq!(said, "started\n");
}
