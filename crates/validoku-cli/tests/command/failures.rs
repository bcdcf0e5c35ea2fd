//! What the system can do to a run. None of it passes for success.

use std::fs::File;
use std::io::Write;
use std::os::unix::fs::symlink;
use std::process::Command;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;

use crate::support::{Folder, Outcome, P, lines, validoku};

/// Each writes something for a file that holds one board twice.
const WRITERS: [&str; 9] = [
    "check a.txt",
    "check a.txt --quiet",
    "check a.txt --format json",
    "solve a.txt",
    "verify a.txt a.txt --format brief",
    "duplicates a.txt",
    "convert a.txt --to csv",
    "completions bash",
    "--help",
];

fn run_into(arguments: &str, stdout: impl Into<std::process::Stdio>) -> Outcome {
    let folder = Folder::with(&[("a.txt", lines(&[P, P]))]);
    validoku(arguments).current_dir(folder.path("")).stdout(stdout).output().unwrap().into()
}

#[test]
fn a_closed_pipe_ends_the_run_in_silence() {
    for arguments in WRITERS {
        let (reader, mut pipe) = std::io::pipe().unwrap();
        drop(reader);
        // A child that another test is starting may hold the reader for a moment.
        while pipe.write_all(b"\n").is_ok() {}
        let outcome = run_into(arguments, pipe);
        assert_eq!((outcome.status, &outcome.err[..]), (141, ""), "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_trouble() {
    for arguments in WRITERS {
        let outcome = run_into(arguments, File::options().write(true).open("/dev/full").unwrap());
        assert_eq!(outcome.status, 2, "{arguments}");
        assert!(outcome.err.starts_with("validoku: cannot write the output"), "{arguments}");
    }
}

#[test]
fn an_unreadable_file_is_a_record_and_the_run_goes_on() {
    let folder = Folder::with(&[("a.txt", P)]);
    // Permissions do not stop root, but nobody can open these.
    for name in ["missing.txt", "a.txt/inside"] {
        let outcome = folder.run(&format!("check {name} a.txt --format json"));
        assert_eq!(outcome.column("verdict"), json!(["malformed", "valid"]));
        assert_eq!(outcome.json()[0]["error"]["kind"], "io");
        assert!(outcome.err.contains(name) && outcome.status == 2);
    }
}

#[test]
fn input_that_opens_but_cannot_be_read_is_trouble() {
    let folder = File::open(env!("CARGO_MANIFEST_DIR")).unwrap();
    let outcome = Outcome::from(validoku("check --quiet").stdin(folder).output().unwrap());
    assert_eq!((outcome.status, &outcome.out[..]), (2, "1 malformed\n"));
    assert!(outcome.err.contains("cannot read"));
}

#[test]
fn a_link_loop_is_trouble_and_each_board_is_judged_once() {
    for target in ["link", "..", "."] {
        let folder = Folder::with(&[("in/deep/a.txt", P)]);
        symlink(target, folder.path("in/deep/link")).unwrap();
        let outcome = folder.run("check in --quiet");
        assert_eq!((outcome.status, &outcome.out[..]), (2, "1 valid\n1 malformed\n"));
        assert!(outcome.err.contains("in/deep/link"));
    }
}

#[test]
fn links_that_fan_out_and_meet_again_end() {
    let folder = Folder::with(&[("40/a.txt", P)]);
    for level in 10..40 {
        std::fs::create_dir(folder.path(&level.to_string())).unwrap();
        for link in ["a", "b"] {
            symlink(format!("../{}", level + 1), folder.path(&format!("{level}/{link}"))).unwrap();
        }
    }
    assert_eq!(folder.run("check 10 --quiet").out, "1 valid\n");
}

#[test]
fn a_named_pipe_in_a_folder_is_not_opened() {
    let folder = Folder::with(&[("in/a.txt", P)]);
    assert!(Command::new("mkfifo").arg(folder.path("in/pipe")).status().unwrap().success());
    let outcome = folder.run("check in");
    assert!(outcome.out.contains("skipped 1 file") && outcome.status == 0);
}

#[test]
fn a_file_that_is_cut_off_is_trouble() {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(lines(&[P; 1000]).as_bytes()).unwrap();
    let gzip = encoder.finish().unwrap();
    for whole in [&gzip[..], include_bytes!("../data/puzzles.parquet")] {
        assert_eq!(Folder::with(&[("in/a", whole)]).run("check in").status, 0);
        for length in [8, whole.len() / 2, whole.len() - 1] {
            let folder = Folder::with(&[("in/a", &whole[..length]), ("in/b", P.as_bytes())]);
            assert_eq!(folder.run("check in/a").status, 2, "{length} bytes");
            assert_eq!(folder.run("check in").status, 2, "{length} bytes in a folder");
        }
    }
}
