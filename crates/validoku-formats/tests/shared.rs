//! Real files from other projects, in `../shared/samples` beside the repository.

use std::path::{Path, PathBuf};

use validoku_formats::{Kind, Options, Reader, Record};

fn samples() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/samples")
}

fn read(name: &str) -> Vec<Record> {
    Reader::open(samples().join(name), &Options::default()).collect()
}

#[test]
fn every_sample_reads_as_expected() {
    let expected = std::fs::read_to_string(samples().join("expected.tsv"))
        .expect("../shared/samples is there");
    assert!(expected.lines().count() > 30);
    for line in expected.lines().skip(1) {
        let [name, count, side, first, _note] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let records = read(name);
        // The table lists these variants as refused.
        if ["killer-3x3k.txt", "fpuzzles-link.txt", "jigsaw-iss.txt"].contains(&name) {
            let [Record { board: Ok(board), .. }] = &records[..] else { panic!("{name}") };
            assert_eq!(board.puzzle().unwrap().count_solutions(2), Ok(1), "{name}");
            continue;
        }
        if count == "0" {
            let kinds: Vec<_> = records
                .iter()
                .map(|record| record.board.as_ref().err().map(|fault| fault.kind()))
                .collect();
            assert_eq!(kinds, [Some(Kind::Unsupported)], "{name}");
            continue;
        }
        let boards: Vec<_> = records
            .into_iter()
            .map(|record| record.board.unwrap_or_else(|fault| panic!("{name}: {fault}")))
            .collect();
        assert_eq!(boards.len().to_string(), count, "{name}");
        assert_eq!(boards[0].clues().side().to_string(), side, "{name}");
        assert_eq!(boards[0].clues().to_string(), first, "{name}");
    }
}

#[test]
fn stored_solutions_are_found() {
    let files = [
        ("d1-4x4.csv", 500),
        ("hf-sudoku-extreme.csv", 1),
        ("kaggle-1m.csv", 50),
        ("kaggle-3m.csv", 2),
        ("line-colon-count-solution.txt", 18),
        ("qqwing-compact.txt", 0),
        ("qqwing-csv.csv", 3),
    ];
    for (name, count) in files {
        let solutions: Vec<_> =
            read(name).into_iter().filter_map(|record| record.solution).collect();
        assert_eq!(solutions.len(), count, "{name}");
        assert!(
            solutions
                .iter()
                .all(|solution| solution.as_ref().is_ok_and(|board| board.clues().is_full())),
            "{name}"
        );
    }
}
