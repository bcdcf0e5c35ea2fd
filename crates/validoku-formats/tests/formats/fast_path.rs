//! Packed runs hold what the plain readers would have read.

use fastrand::Rng;
use validoku_formats::{Block, Board, Options, Reader, Record, Run};

use crate::support::{
    P, S, Trickle, boards, expect, faults, for_seeds, outcome, pick, random_grid, read_bytes,
    summary,
};

/// Line layouts, after their header. `~` is an id, `N` a number and `V` the name of a variant.
const LAYOUTS: [(&str, &str); 12] = [
    ("", "P"),
    ("", "~ P  N"),
    ("", "P:N:S"),
    ("", "P,S"),
    ("quizzes,solutions\n", "P,S"),
    ("id,puzzle,solution,clues,difficulty\n", "~,P,S,N,~"),
    ("\"source\";\"question\";\"answer\"\n", "\"~\";\"P\";\"S\""),
    ("solution\tpuzzle\n", "S\tP"),
    ("id,variant,puzzle\n", "~,V,P"),
    ("", "{\"id\": N, \"puzzle\": \"P\", \"solution\": \"S\"}"),
    ("", "{\"id\": \"~\", \"puzzle\": \"P\"}"),
    ("", "{\"puzzle\": \"P\", \"variant\": \"V\"}"),
];

fn number(rng: &mut Rng) -> String {
    rng.u32(100_000..).to_string()[..rng.usize(1..6)].into()
}

fn plain_id(rng: &mut Rng) -> String {
    match rng.u8(..3) {
        0 => number(rng),
        1 => pick(rng, &["easy", "Monday", "nyt-hard", "set_b"]).into(),
        _ => format!("{:012x}", rng.u64(..1 << 48)),
    }
}

/// Also ids that could be taken for a comment, a board, a header, a rule or several fields.
fn any_id(rng: &mut Rng, layout: &str) -> String {
    match rng.u8(..12) {
        0 => format!("#{}", number(rng)),
        1 => pick(rng, &["#N/A", "//x", "puzzle", "killer", "né"]).into(),
        2 => random_grid(rng, 4, 0.5).to_string(),
        3 => random_grid(rng, 4, 1.0).to_string(),
        4 => format!("{:032x}{:032x}", rng.u128(..), rng.u128(..)),
        5 if layout.starts_with("~,") => pick(rng, &["\"7\"", "\"a,b\"", "\"5\"\" tall\""]).into(),
        _ => plain_id(rng),
    }
}

/// A line, and its record as [`summary`] shows it. An odd one may have any id and any variant.
fn line(rng: &mut Rng, layout: &str, is_odd: bool) -> (String, String) {
    let gap = if rng.bool() { "." } else { "0" };
    let puzzle = random_grid(&mut rng.clone(), 9, 0.4).to_string();
    let solution = random_grid(rng, 9, 1.0).to_string();
    let is_variant = is_odd && layout.contains('V') && rng.u8(..4) == 0;
    let fill = |c| match c {
        'P' => puzzle.replace('.', gap),
        'S' => solution.clone(),
        'N' => number(rng),
        'V' if is_variant => pick(rng, &["killer", "diagonal", "XV", "odd-even"]).into(),
        'V' => pick(rng, &["classic", "standard"]).into(),
        '~' if is_odd => any_id(rng, layout),
        '~' => plain_id(rng),
        c => c.into(),
    };
    let line: String = layout.chars().map(fill).collect();
    let record = match layout {
        // With no header, nothing makes this a row.
        "~ P  N" if line.starts_with(['#', '/']) => String::new(),
        _ if is_variant => "unsupported".into(),
        _ if layout.contains('S') => format!("{puzzle}={solution}"),
        _ => puzzle,
    };
    (line + "\n", record)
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
                assert_eq!(record.board.unwrap().clues().cells(), cells(run.cells));
                assert_eq!(
                    record.solution.map(|board| board.unwrap().clues().cells().to_vec()),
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
        let lines: String = (0..12).map(|_| line(rng, layout, true).0).collect();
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
fn packed_lines_of_every_side_agree_with_plain_ones() {
    for_seeds(200, |rng| {
        let (side, mut text) = (rng.usize(7..=25), b"id,puzzle,solution\n".to_vec());
        for id in 0..12 {
            let puzzle = random_grid(&mut rng.clone(), side, 0.4);
            let solution = random_grid(rng, side, 1.0);
            let mut line = format!("{id},{puzzle},{solution}\n").into_bytes();
            let at = rng.usize(3..line.len() - 1);
            if id > 5 && line[at] != b',' {
                line[at] = pick(rng, b"./019:@AGPQ`a");
            }
            text.extend(line);
        }
        let (fast, packed) = read_cells(&text);
        // Under a header that states rules, no line is packed.
        let stated = String::from_utf8_lossy(&text).replace('\n', ",none\n");
        let stated = stated.replacen("solution,none", "solution,variant", 1);
        let (plain, none) = read_cells(stated.as_bytes());
        expect((fast, none, packed > 0), (plain, 0, true), || stated)
    });
}

/// The cells of each record's boards, taken from its run, and how many records were packed.
fn read_cells(text: &[u8]) -> (Vec<Vec<Option<Vec<u8>>>>, usize) {
    let (mut reader, mut block) = (Reader::new(text, &Options::default()), Block::new());
    let (mut all, mut packed) = (Vec::new(), 0);
    while reader.read(&mut block, 5) {
        for run in block.runs() {
            match run {
                Run::Single(_, record) => {
                    let cells = |board: &Board| board.clues().cells().to_vec();
                    all.push(boards(record).map(|own| own.as_ref().ok().map(cells)).collect());
                }
                Run::Packed(run) => {
                    packed += run.records.len();
                    let size = run.side * run.side;
                    for nth in 0..run.records.len() {
                        let both = [run.cells].into_iter().chain(run.solutions);
                        all.push(both.map(|all| Some(all[nth * size..][..size].into())).collect());
                    }
                }
            }
        }
    }
    (all, packed)
}

#[cfg(all(feature = "gzip", feature = "parquet", feature = "xlsx"))]
#[test]
fn packed_rows_of_parquet_agree_with_plain_ones() {
    for_seeds(100, |rng| {
        let layout = pick(rng, &["B", "B", "[B]", "B\n"]);
        let mut column = |filled| {
            let value = |_| match (rng.u8(..12), random_grid(rng, 9, filled).to_string()) {
                (0, _) => pick(rng, &["", "none", "7"]).to_owned(),
                (1, board) => board.replacen('5', pick(rng, &["", "x", "0", "}\n"]), 1),
                (_, board) => layout.replace('B', &board),
            };
            (0..20).map(value).collect()
        };
        let columns = [("puzzle", column(0.4)), ("solution", column(1.0))];
        let bytes = crate::files::binary::parquet(&columns[..rng.usize(1..=2)]);
        let (plain, none) = read(Reader::new(&bytes[..], &plain_options()), usize::MAX);
        let (fast, packed) = read(Reader::new(&bytes[..], &Options::default()), rng.usize(1..30));
        expect((fast, none, packed > 0 || layout != "B"), (plain, 0, true), || {
            format!("{columns:?}")
        })
    });
}

#[test]
fn no_id_or_variant_slips_through_a_packed_run() {
    for_seeds(300, |rng| {
        let (header, layout) = pick(rng, &LAYOUTS);
        let (lines, mut expected): (String, Vec<String>) =
            (0..12).map(|_| line(rng, layout, true)).unzip();
        expected.retain(|record| !record.is_empty());
        let text = header.to_owned() + &lines;
        let records = read_bytes(text.as_bytes(), &Options::default());
        expect(summary(&records), expected.join(" "), || format!("{text}{}", faults(&records)))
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
    // No speed is promised where the solution comes first, or each row states its rules.
    let is_fast = |layout: &str| !layout.starts_with('S') && !layout.contains('V');
    for (header, layout) in LAYOUTS.into_iter().filter(|(_, layout)| is_fast(layout)) {
        let mut lines: Vec<String> = (0..40).map(|_| line(rng, layout, false).0).collect();
        lines[20] = line(rng, &layout.replace('P', "P5"), false).0;
        let text = (header.to_owned() + &lines.concat()).replace('\n', "\r\n");
        let (records, packed) = read(Reader::new(text.as_bytes(), &Options::default()), usize::MAX);
        assert_eq!(records.len(), 40, "{layout}");
        assert!(packed >= 34, "only {packed} are packed: {layout}");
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
