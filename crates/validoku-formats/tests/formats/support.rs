use std::fmt::Debug;
use std::io::{self, Read};

use fastrand::Rng;
use validoku::Grid;
use validoku_formats::{Board, Content, Malformed, Options, Reader, Record};

pub(crate) const P: &str =
    "63........2.....4....2..15.....839...7.1.94..5..4...8...2.5.......8..........16.3";
/// The solution of [`P`].
pub(crate) const S: &str =
    "634915872125678349789234156241583967876129435593467281412356798367892514958741623";
/// Another puzzle: [`P`], turned half round.
pub(crate) const Q: &str =
    "3.61..........8.......5.2...8...4..5..49.1.7...938.....51..2....4.....2........36";
/// The solution of [`Q`], and so a wrong answer to [`P`].
pub(crate) const T: &str =
    "326147859415298763897653214182764395534921678769385142651432987943876521278519436";

/// Tests a property on `usual` seeds, or on `SEEDS` from the environment, and shows the shortest
/// failures.
pub(crate) fn for_seeds(usual: u64, property: impl Fn(&mut Rng) -> Result<(), String>) {
    let seeds = std::env::var("SEEDS").map_or(usual, |seeds| seeds.parse().unwrap());
    let failure =
        |seed| property(&mut Rng::with_seed(seed)).err().map(|why| format!("seed {seed}: {why}"));
    let first = std::env::var("FIRST_SEED").map_or(0, |first| first.parse().unwrap());
    let mut failures: Vec<String> = (first..first + seeds).filter_map(failure).collect();
    failures.sort_by_key(String::len);
    let shown = std::env::var("SHOWN").map_or(8, |shown| shown.parse().unwrap());
    assert!(
        failures.is_empty(),
        "{} failed\n{}",
        failures.len(),
        failures[..failures.len().min(shown)].join("\n")
    );
}

/// Fails a property unless the two are equal.
pub(crate) fn expect<T: PartialEq + Debug>(
    found: T,
    expected: T,
    input: impl FnOnce() -> String,
) -> Result<(), String> {
    if found == expected {
        Ok(())
    } else {
        Err(format!("{}\n   found {found:?}\nexpected {expected:?}", input()))
    }
}

/// A board with no repeat in a row or column, and about `filled` of its cells.
pub(crate) fn random_grid(rng: &mut Rng, side: usize, filled: f64) -> Grid {
    let mut order = || {
        let mut order: Vec<usize> = (0..side).collect();
        rng.shuffle(&mut order);
        order
    };
    let (rows, columns, digits) = (order(), order(), order());
    let digit = |index: usize| digits[(rows[index / side] + columns[index % side]) % side] + 1;
    let cells: Vec<usize> =
        (0..side * side).map(|index| if rng.f64() < filled { digit(index) } else { 0 }).collect();
    Grid::from_cells(&cells).unwrap()
}

pub(crate) fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// The default options, for records that hold `content`.
pub(crate) fn holding(content: Content) -> Options {
    let mut options = Options::default();
    options.content = content;
    options
}

pub(crate) fn read_bytes(bytes: &[u8], options: &Options) -> Vec<Record> {
    Reader::new(bytes, options).collect()
}

/// A board as one line, or a fault as its kind.
pub(crate) fn outcome(board: &Result<Board, Malformed>) -> String {
    board
        .as_ref()
        .map_or_else(|fault| fault.kind().name().into(), |board| board.clues().to_string())
}

/// Each record as `board`, or `board=solution`, with the boards above by name.
pub(crate) fn summary(records: &[Record]) -> String {
    let one = |record: &Record| boards(record).map(outcome).collect::<Vec<_>>().join("=");
    by_name(&records.iter().map(one).collect::<Vec<_>>().join(" "))
}

pub(crate) fn by_name(text: &str) -> String {
    text.replace(P, "P").replace(S, "S").replace(Q, "Q").replace(T, "T")
}

/// The board, and its solution if it has one.
pub(crate) fn boards(record: &Record) -> impl Iterator<Item = &Result<Board, Malformed>> {
    std::iter::once(&record.board).chain(&record.solution)
}

pub(crate) fn is_sound(record: &Record) -> bool {
    boards(record).all(Result::is_ok)
}

/// The message of each fault, one to a line.
pub(crate) fn faults(records: &[Record]) -> String {
    let boards = records.iter().flat_map(boards);
    boards.filter_map(|board| Some(format!("fault: {}\n", board.as_ref().err()?))).collect()
}

pub(crate) fn summarise(text: &str) -> String {
    summary(&read_bytes(text.as_bytes(), &Options::default()))
}

/// Checks the [`summary`] of each text, and shows all that differ.
pub(crate) fn assert_cases<const N: usize>(cases: [(String, &str); N]) {
    assert_cases_with(&Options::default(), cases);
}

pub(crate) fn assert_cases_with<const N: usize>(options: &Options, cases: [(String, &str); N]) {
    let failure = |(text, expected): &(String, &str)| {
        let records = read_bytes(text.as_bytes(), options);
        expect(summary(&records).as_str(), expected, || format!("{text}\n{}", faults(&records)))
            .err()
    };
    let failures: Vec<String> = cases.iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

/// A 9x9 board as rows, with `between` between the cells and `gap` for an empty one.
pub(crate) fn rows(board: &str, between: &str, gap: &str) -> Vec<String> {
    let cells: Vec<&str> = (0..81)
        .map(|index| &board[index..=index])
        .map(|cell| if cell == "." { gap } else { cell })
        .collect();
    cells.chunks(9).map(|row| row.join(between)).collect()
}

/// [`rows`], one to a line.
pub(crate) fn grid(board: &str, between: &str, gap: &str) -> String {
    rows(board, between, gap).join("\n") + "\n"
}

/// [`rows`], as nested lists on one line.
pub(crate) fn nested(board: &str) -> String {
    format!("[[{}]]", rows(board, ",", "0").join("],["))
}

/// Gives at most a few bytes at a time, as a pipe may.
pub(crate) struct Trickle<'a>(pub &'a [u8], pub Rng);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.1.usize(1..200).min(buffer.len());
        self.0.read(&mut buffer[..length])
    }
}
