use std::collections::BTreeSet;
use std::path::Path;

use validoku_formats::{Board, Malformed, Options, Reader};

use crate::fixtures::{releases, table};

/// How the file of each `convert --to` ends, and whether it keeps solutions.
const OUTPUTS: [(&str, bool); 4] =
    [("line.txt", true), ("grid.txt", false), ("jsonl", true), ("csv", true)];

/// Each record's puzzle and solution as `written.tsv` has them, or else their faults.
fn read(path: &Path) -> Vec<[String; 2]> {
    let spell = |board: Result<Board, Malformed>| {
        board.map_or_else(|fault| fault.to_string(), |board| board.clues().to_string())
    };
    Reader::open(path, &Options::default())
        .map(|record| [spell(record.board), record.solution.map_or("-".into(), spell)])
        .collect()
}

#[test]
fn written_boards_read_back_with_no_options() {
    let mut misread = Vec::new();
    for release in releases() {
        let rows = table(&release.join("written.tsv"));
        for name in rows.iter().map(|row| &row["name"]).collect::<BTreeSet<_>>() {
            for (ending, keeps_solutions) in OUTPUTS {
                let written = rows.iter().filter(|row| &row["name"] == name).map(|row| {
                    [row["puzzle"].as_str(), if keeps_solutions { &row["solution"] } else { "-" }]
                });
                let path = release.join(format!("written/{name}.{ending}"));
                let found = read(&path);
                if found != written.collect::<Vec<_>>() {
                    misread.push(format!("{} was read as {found:?}", path.display()));
                }
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}
