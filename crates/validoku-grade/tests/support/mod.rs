//! Runs the subcommand inside the test's own process.

use std::fs;

use clap::Parser;
use serde_json::Value;
use tempfile::TempDir;

#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    grade: validoku_grade::Grade,
    /// The `validoku` command has this for all its subcommands.
    #[arg(long)]
    format: Option<String>,
}

/// The exit status and the report, which must fit one screen.
pub(crate) fn page(words: &[&str]) -> (u8, String) {
    let Arguments { grade, format } = Arguments::parse_from([&["grade"], words].concat());
    let mut out = Vec::new();
    let status = validoku_grade::run(&grade, format.is_some_and(|f| f == "json"), &mut out);
    let text = String::from_utf8(out).unwrap();
    assert!(text.lines().count() <= 24, "{text}");
    (status.unwrap(), text)
}

/// The JSON report, whose verdict must match the exit status.
pub(crate) fn grade(words: &[&str]) -> Value {
    let (status, text) = page(&[&["--format", "json"], words].concat());
    let report: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(report["verdict"], ["right", "wrong", "not-run"][usize::from(status)]);
    report
}

pub(crate) struct Folder(TempDir);

impl Folder {
    pub(crate) fn new() -> Self {
        Self(TempDir::with_prefix("my homework ").unwrap())
    }

    /// Returns the file's path.
    pub(crate) fn write(&self, name: &str, text: impl AsRef<[u8]>) -> String {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path.to_str().unwrap().into()
    }
}
