//! Pipes, limits, and inputs that fail.

use std::io::{self, Read};

use validoku_formats::{Block, Kind, Options, Reader};

use crate::render::Style;
use crate::support::{P, S, expect, for_seeds, grid, nested, read_bytes, summarise, summary};

/// A pipe whose writer has nothing more to say yet.
struct Silent;

impl Read for Silent {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("the reader waited for more input");
    }
}

struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("the disk is on fire"))
    }
}

/// Only one-line records: a grid waits for what ends it.
#[test]
fn a_board_is_given_without_waiting_for_more() {
    let texts = [
        format!("{P}\n"),
        format!("{P}\n{}", &P[..30]),
        format!("puzzle,solution\n{P},{S}\n\"{P}"),
        format!("{{\"puzzle\": \"{P}\"}}\n{{\"puz"),
        format!("{}\n[[", nested(P)),
        "12..34....1....2\n".into(),
    ];
    for text in texts {
        let mut block = Block::new();
        assert!(
            Reader::new(text.as_bytes().chain(Silent), &Options::default()).read(&mut block, 100)
        );
        assert!(block.len() == 1 && block.record(0).board.is_ok(), "{text}");
    }
}

#[test]
fn long_files_of_grids_read_across_every_hand_over() {
    let in_bands = grid(P, "", ".")
        .lines()
        .enumerate()
        .map(|(row, line)| line.to_owned() + if row % 3 == 2 { "\n\n" } else { "\n" })
        .collect();
    for board in [grid(P, "", "0"), grid(P, ",", "") + "\n", in_bands] {
        assert_eq!(summarise(&board.repeat(500)), ["P"; 500].join(" "));
    }
}

#[test]
fn a_failure_is_the_last_record_and_drops_the_cut_line() {
    let text = format!("{P}\n{}", ".".repeat(36));
    let records: Vec<_> = Reader::new(text.as_bytes().chain(Broken), &Options::default()).collect();
    assert_eq!(summary(&records), "P io");
    assert_eq!(
        summary(&Reader::open("no such file", &Options::default()).collect::<Vec<_>>()),
        "io"
    );
}

#[test]
fn inputs_with_no_board() {
    let prose = "# Notes\n\nSee table 3 (2024-01-15), 81 cells.\n\n| a | b |\n|---|---|\n| 1 | 2 |\n| 3 | 4 |\n| 5 | 6 |\n";
    let code = "fn main() {\n    let xs = [1, 2, 3];\n    let (puzzle, solution) = make();\n    println!(\"{xs:?}, done\");\n}\n";
    let json = r#"{"name": "x", "version": "1.0.0", "files": ["a", "b"], "size": [640, 480], "input": "a", "output": "b"}"#;
    let rules = format!("{}\n{}\nContents{}7\n", "-".repeat(81), "=".repeat(64), ".".repeat(60));
    let hash = "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08  notes.txt\n";
    let citations = "[117] ".repeat(20_000);
    for text in ["", &citations, "\n\n", prose, code, json, &rules, hash, "id,name\n1,Ann\n"] {
        assert_eq!(summarise(text), "no-board", "{text}");
    }
    let image = read_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01", &Options::default());
    assert_eq!(image[0].board.as_ref().unwrap_err().kind(), Kind::NoBoard);
}

#[test]
fn reading_goes_on_after_a_record_past_a_limit() {
    let long = "7".repeat((16 << 20) + 1);
    assert_eq!(summarise(&format!("{P}\n{long}\n{P}")), "P limit P");
    assert_eq!(summarise(&format!("[\"{P}\", \"{long}\", \"{P}\"]")), "P limit");
    let deep = "[".repeat(100) + &"]".repeat(100);
    assert_eq!(summarise(&format!("{0}\n{deep}\n{0}", nested(P))), "P limit P");
    assert_eq!(summarise(&format!("{}\n{P}", "[".repeat(100_000))), "P");
    assert_eq!(summarise(&format!("[{0}, {deep}, {0}]", nested(P))), "P limit");
}

#[test]
fn scrambled_text_never_panics() {
    const SPLINTERS: [&str; 16] = [
        "\n", "\r", "\"", ",", "|", "[", "]", "{", "\\", "é", "５", "**", " ", "<answer>", ":", "+",
    ];
    for_seeds(500, |rng| {
        let style = Style::random(rng);
        let mut chars: Vec<String> =
            style.file(&[style.cells(&style.board(rng))]).chars().map(String::from).collect();
        for _ in 0..rng.usize(1..30) {
            let at = rng.usize(..=chars.len());
            let end = chars.len().min(at + rng.usize(..3));
            chars.splice(at..end, [SPLINTERS[rng.usize(..16)].to_owned()]);
        }
        let text = chars.concat();
        let text = match rng.u8(..4) {
            0 => format!("{{\"puzzle\": {text:?}}}"),
            1 => format!("id,puzzle\n1,\"{}\"\n", text.replace('"', "\"\"")),
            _ => text,
        };
        let answer = validoku_formats::find_answer(&text, 9, &Options::default());
        let boards =
            read_bytes(text.as_bytes(), &Options::default()).into_iter().map(|record| record.board);
        let is_placed =
            |board: Result<validoku_formats::Board, validoku_formats::Malformed>| match board {
                Ok(board) => {
                    board.excerpt().text().get(board.span(validoku::Cell::new(3, 3))).is_some()
                }
                Err(fault) => {
                    fault.excerpt().is_none_or(|(excerpt, span)| excerpt.text().get(span).is_some())
                }
            };
        expect(boards.chain([answer]).all(is_placed), true, || text)
    });
}

#[test]
fn a_stray_byte_in_a_short_first_read_does_not_make_a_pipe_binary() {
    let board = format!("{P}\n");
    let pipe = std::io::Read::chain(&b"title \x01\n"[..], board.as_bytes());
    let mut records = Reader::new(pipe, &Options::default());
    assert_eq!(records.next().unwrap().board.unwrap().clues().to_string(), P);
}
