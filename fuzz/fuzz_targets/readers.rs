//! The readers on any bytes. They must not panic, must point at the text they show, and must read
//! the same however the bytes arrive. What they read must survive every writer.
#![no_main]

use std::io::Read;
use std::ops::Range;

use fastrand::Rng;
use validoku::Cell;
use validoku_formats::{
    Board, Content, Excerpt, Format, Kind, Options, Output, Place, Reader, Record, find_answer,
    read_one,
};

/// Hands over a few bytes at a time, as a slow pipe does.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}

/// Each option is mostly left alone, as it is in use.
fn options(rng: &mut Rng) -> Options {
    let mut sometimes =
        |choices: &[&'static str]| rng.choice(choices).filter(|_| rng.u8(..6) == 0).copied();
    let mut options = Options::default();
    options.format = sometimes(Format::NAMES).map_or(Format::Auto, |name| name.parse().unwrap());
    options.symbols = sometimes(&["1234", "123456789", "WORDPLAYS", "0123456789ABCDEF"])
        .map(|symbols| symbols.parse().unwrap());
    options.puzzle_column =
        sometimes(&["1", "2", "puzzle", "metadata.grid", "a[]"]).map(String::from);
    options.answer_column =
        sometimes(&["2", "3", "response", "completions[].text"]).map(String::from);
    options.content =
        [Content::Puzzles, Content::Puzzles, Content::Answers, Content::PuzzlesWithAnswers]
            [rng.usize(..4)];
    options.one_answer = rng.bool();
    (options.ignore_marks, options.ignore_drawings) = (rng.u8(..4) == 0, rng.bool());
    options
}

/// The lines of the input, if it is plain UTF-8 and so has the columns that places count.
fn lines_of(bytes: &[u8]) -> Option<Vec<String>> {
    let text = str::from_utf8(bytes).ok()?;
    let text = text.strip_prefix('\u{FEFF}').unwrap_or(text);
    // A second mark may or may not count as a column, and Parquet and xlsx have no lines.
    let is_plain = !text.contains('\0') && !text.starts_with('\u{FEFF}');
    is_plain.then(|| text.replace("\r\n", "\n").split(['\n', '\r']).map(String::from).collect())
}

/// What the excerpt has at `span` must be what the input has at `place`.
fn check_place(excerpt: &Excerpt, span: Range<usize>, place: Place, lines: Option<&[String]>) {
    let shown = excerpt.text().get(span).expect("the span lies outside its excerpt");
    assert!(place.line >= excerpt.first_line().max(1) && place.column >= 1, "{place}");
    let Some(lines) = lines else { return };
    let line = lines.get(place.line as usize - 1).expect("the place is below the last line");
    let mut starts = line.char_indices().map(|(at, _)| at).chain([line.len()]);
    let start = starts.nth(place.column as usize - 1).expect("the place is beyond its line");
    let shown = shown.split(['\n', '\r']).next().unwrap();
    assert!(line[start..].starts_with(shown), "{shown:?} is not at {place}");
}

fn check_board(board: &Board, lines: Option<&[String]>) {
    let grid = board.clues();
    for index in [0, grid.cells().len() / 2, grid.cells().len() - 1] {
        let cell = Cell::from_index(index, grid.side());
        check_place(board.excerpt(), board.span(cell), board.place(cell), lines);
    }
}

fn check_writers(board: &Board) {
    let grid = board.clues();
    // A full square whose first two cells are alike may be a map of regions, which is no board.
    let (cells, side) = (grid.cells(), grid.side());
    if grid.is_full() && (cells[0] == cells[1] || cells[0] == cells[side]) {
        return;
    }
    for output in [Output::Line, Output::Grid, Output::Json, Output::Csv] {
        let mut written = output.header().as_bytes().to_vec();
        output.write(&mut written, grid.cells(), None);
        let read_back = read_one(&String::from_utf8(written).unwrap(), &Options::default());
        assert_eq!(read_back.as_ref().map(Board::clues).ok(), Some(grid), "{output:?}");
    }
}

libfuzzer_sys::fuzz_target!(
    // libFuzzer's hook aborts on every panic, also one of a dependency that the reader catches.
    // Without it, a panic that escapes still aborts.
    init: drop(std::panic::take_hook()),
    |bytes: &[u8]| check(bytes)
);

fn check(bytes: &[u8]) {
    // The length picks the options, so that any real file is a seed as it stands.
    let rng = &mut Rng::with_seed(bytes.len() as u64);
    let (options, lines) = (options(rng), lines_of(bytes));
    let records: Vec<Record> = Reader::new(bytes, &options).collect();
    assert!(!records.is_empty(), "every input has a record");
    for board in
        records.iter().flat_map(|record| [&record.board].into_iter().chain(&record.solution))
    {
        match board {
            Ok(board) => check_board(board, lines.as_deref()),
            Err(fault) => {
                if let Some((excerpt, span)) = fault.excerpt() {
                    check_place(excerpt, span, fault.place().unwrap(), lines.as_deref());
                }
            }
        }
    }
    records.iter().filter_map(|record| record.board.as_ref().ok()).take(2).for_each(check_writers);

    let trickled: Vec<Record> = Reader::new(Trickle(bytes, rng.usize(1..62)), &options).collect();
    // A decompressor drops what it had unpacked in the read that met the damage.
    let is_cut = |record: &Record| record.board.as_ref().is_err_and(|own| own.kind() == Kind::Io);
    if records.last().is_some_and(is_cut) {
        assert!(trickled.last().is_some_and(is_cut));
    } else {
        assert_eq!(records, trickled);
    }

    if let Ok(answer) = find_answer(&String::from_utf8_lossy(bytes), 9, &options) {
        check_board(
            &answer,
            lines.as_deref().filter(|_| !bytes.starts_with("\u{FEFF}".as_bytes())),
        );
        check_writers(&answer);
    }
}
