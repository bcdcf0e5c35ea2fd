//! Packed runs hold what the plain readers would have read.

use fastrand::Rng;
use validoku_formats::{Block, Options, Reader, Record, Run};

use crate::support::{P, S, Trickle, expect, for_seeds, outcome, random_grid, summary};

/// Line layouts, after their header. `~` is a word of any length.
const LAYOUTS: [(&str, &str); 9] = [
    ("", "P"),
    ("", "~ P  ~"),
    ("", "P:~:S"),
    ("", "P,S"),
    ("quizzes,solutions\n", "P,S"),
    ("id,puzzle,solution,clues,difficulty\n", "~,P,S,~,~"),
    ("\"source\";\"question\";\"answer\"\n", "\"~\";\"P\";\"S\""),
    ("solution\tpuzzle\n", "S\tP"),
    ("", "{\"id\": ~, \"puzzle\": \"P\", \"solution\": \"S\"}"),
];

fn line(rng: &mut Rng, layout: &str) -> String {
    let gap = if rng.bool() { "." } else { "0" };
    let fill = |c| match c {
        'P' => random_grid(rng, 9, 0.4).to_string().replace('.', gap),
        'S' => random_grid(rng, 9, 1.0).to_string(),
        '~' => rng.u32(..).to_string()[..rng.usize(1..6)].into(),
        c => c.into(),
    };
    layout.chars().map(fill).collect()
}

/// Symbols that are given outright keep every line off the fast path.
fn plain_options() -> Options {
    let mut options = Options::default();
    options.symbols = Some("123456789".parse().unwrap());
    options
}

/// All that a report shows of a record.
fn facts(record: &Record) -> String {
    let boards = std::iter::once(&record.board).chain(&record.solution).map(|board| {
        let place = board
            .as_ref()
            .ok()
            .map(|board| (board.place(validoku::Cell::new(3, 2)), board.excerpt().clone()));
        format!("{} {place:?}", outcome(board))
    });
    format!("{} {} {:?}", record.ordinal, record.line, boards.collect::<Vec<_>>())
}

/// Each record's facts, and how many records were packed.
fn read(mut reader: Reader<'_>, limit: usize) -> (Vec<String>, usize) {
    let (mut block, mut all, mut packed) = (Block::new(), Vec::new(), 0);
    while reader.read(&mut block, limit) {
        assert!(block.len() <= limit);
        for run in block.runs() {
            let Run::Packed(run) = run else { continue };
            packed += run.records.len();
            for (nth, index) in run.records.enumerate() {
                let record = block.record(index);
                let cells = |all: &[u8]| all[81 * nth..][..81].to_vec();
                assert_eq!(
                    (block.ordinal(index), block.line(index)),
                    (record.ordinal, record.line)
                );
                assert_eq!(record.board.unwrap().grid().cells(), cells(run.cells));
                assert_eq!(
                    record.solution.map(|board| board.unwrap().grid().cells().to_vec()),
                    run.solutions.map(cells)
                );
            }
        }
        all.extend((0..block.len()).map(|index| facts(&block.record(index))));
    }
    (all, packed)
}

#[test]
fn the_fast_path_agrees_with_the_plain_one() {
    for_seeds(300, |rng| {
        let (header, layout) = LAYOUTS[rng.usize(..LAYOUTS.len())];
        let lines: String = (0..12).map(|_| line(rng, layout) + "\n").collect();
        let mut text = (header.to_owned() + &lines)
            .replace('\n', ["\n", "\r\n", "\r"][rng.usize(..3)])
            .into_bytes();
        for _ in 0..rng.usize(..4) {
            let at = rng.usize(200..text.len());
            let byte = *rng.choice(b"\n\r ,;:\"#/+0.5x\xFF").unwrap();
            text.splice(at..at + rng.usize(..2), std::iter::repeat_n(byte, rng.usize(..2)));
        }
        let (plain, none) = read(Reader::new(&text[..], &plain_options()), usize::MAX);
        let (fast, _) =
            read(Reader::new(Trickle(&text, rng.fork()), &Options::default()), rng.usize(1..20));
        let (whole, _) = read(Reader::new(&text[..], &Options::default()), usize::MAX);
        let shown = || format!("{:?}", String::from_utf8_lossy(&text));
        expect((fast.len(), whole.len(), none), (plain.len(), plain.len(), 0), shown)?;
        fast.iter()
            .zip(&whole)
            .zip(&plain)
            .try_for_each(|(found, plain)| expect(found, (plain, plain), shown))
    });
}

#[test]
fn every_byte_in_every_cell() {
    for cell in 0..163 {
        let sound = format!("{P},{S}\n").into_bytes();
        let bytes = (0..=255).filter(|byte| cell % 16 == 0 || b"/09:.-".contains(byte));
        let lines = bytes
            .flat_map(|byte| [&sound[..], &sound[..cell], &[byte], &sound[cell + 1..]].concat());
        let text: Vec<u8> = b"puzzle,solution\n".iter().copied().chain(lines).collect();
        let read = |options| summary(&Reader::new(&text[..], &options).collect::<Vec<_>>());
        assert_eq!(read(Options::default()), read(plain_options()), "cell {cell}");
    }
}

#[test]
fn one_odd_line_leaves_the_rest_packed() {
    let rng = &mut Rng::with_seed(1);
    for (header, layout) in LAYOUTS.into_iter().filter(|(_, layout)| !layout.starts_with('S')) {
        let mut lines: Vec<String> = (0..40).map(|_| line(rng, layout) + "\r\n").collect();
        lines[20] = lines[20].replacen(['.', '0'], "", 9);
        let text = header.to_owned() + &lines.concat();
        let (records, packed) = read(Reader::new(text.as_bytes(), &Options::default()), usize::MAX);
        assert_eq!((records.len(), packed), (40, 37), "{layout}");
    }
}

#[test]
fn blocks_outlive_later_reads() {
    let text: String = (0..8000).map(|index| format!("{P} {index}\n")).collect();
    let mut reader = Reader::new(text.as_bytes(), &Options::default());
    let (mut blocks, mut seen) = ([Block::new(), Block::new(), Block::new()], 0);
    for turn in 0.. {
        if !reader.read(&mut blocks[turn % 3], 700) {
            break;
        }
        seen += blocks[turn % 3].len();
        for block in blocks.iter().filter(|block| !block.is_empty()) {
            let record = block.record(block.len() - 1);
            assert_eq!(record.board.unwrap().excerpt().text(), format!("{P} {}", record.line - 1));
        }
    }
    assert_eq!(seen, 8000);
}
