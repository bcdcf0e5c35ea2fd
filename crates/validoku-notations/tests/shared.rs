//! The verdicts on real variant puzzles, which stand in `shared/` beside the checkout.

use validoku::{DEFAULT_BUDGET, Grid, Puzzle, Require};
use validoku_notations::{ErrorKind, Parsed, find, parse, to_json};

fn text(name: &str) -> String {
    let path = format!("{}/../../../shared/variants/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// These need more than the seconds that the default budget allows.
const BEYOND_THE_BUDGET: [&str; 2] = ["pencil-marks, line 6", "pencil-marks, line 7"];

/// The tables list the verdicts on the declared rules alone.
fn declared(parsed: &Parsed) -> Puzzle {
    let mut parsed = parsed.clone();
    (parsed.drawings, parsed.rules_text) = (Vec::new(), None);
    parsed.puzzle().unwrap()
}

/// Holds each of a set's `count` puzzles to its verdict and solution.
fn judged(set: &str, count: usize) -> Vec<Parsed> {
    let (puzzles, table) = (text(&format!("{set}.txt")), text(&format!("{set}.tsv")));
    assert_eq!((puzzles.lines().count(), table.lines().count()), (count, count + 1));
    let judge = |(line, row): (&str, &str)| {
        let fields: Vec<&str> = row.split('\t').collect();
        let name = format!("{set}, line {}", fields[0]);
        assert_eq!(find(line).map(|found| found.range), Some(0..line.len()), "{name}");
        let parsed = parse(line).unwrap_or_else(|error| panic!("{name}: {error}"));
        let rewritten = parse(&to_json(&parsed.grid, &parsed.variant, None)).unwrap();
        assert_eq!(rewritten.puzzle().unwrap(), declared(&parsed), "{name}");

        let budgets = if BEYOND_THE_BUDGET.contains(&name.as_str()) { 20 } else { 1 };
        let puzzle = declared(&parsed).with_budget(budgets * DEFAULT_BUDGET);
        let judgement = puzzle.judge(Require::Unique);
        assert_eq!(judgement.verdict.name(), fields[1], "{name}");
        assert!(judgement.solutions.iter().all(|one| puzzle.verify(one).unwrap().is_correct()));
        if !fields[2].is_empty() {
            assert_eq!(judgement.solutions, [fields[2].parse::<Grid>().unwrap()], "{name}");
        }
        parsed
    };
    puzzles.lines().zip(table.lines().skip(1)).map(judge).collect()
}

fn lines_where(puzzles: &[Parsed], test: impl Fn(&Parsed) -> bool) -> Vec<usize> {
    (1..=puzzles.len()).filter(|line| test(&puzzles[line - 1])).collect()
}

#[test]
fn fpuzzles() {
    let puzzles = judged("fpuzzles", 103);
    let stores_wrong_answer = |parsed: &Parsed| {
        let verification = parsed.solution.as_ref().map(|one| declared(parsed).verify(one));
        verification.is_some_and(|verification| !verification.unwrap().is_correct())
    };
    assert_eq!(lines_where(&puzzles, stores_wrong_answer), [62]);
    assert_eq!(lines_where(&puzzles, |parsed| !parsed.drawings.is_empty()), [73, 76]);
}

#[test]
fn drawn_rules() {
    let puzzles = judged("drawn-rules", 5);
    assert!(
        puzzles.iter().all(|parsed| parsed.rules_text.is_some() && !parsed.drawings.is_empty())
    );
    assert!(declared(&puzzles[1]).contradiction().unwrap().is_some());
}

#[test]
fn killers() {
    judged("killer-tarek", 42);
    judged("killer-wecoc", 5);
    judged("killer-zero", 9);
}

#[test]
fn the_hardest_killers() {
    judged("killer-mathemagic", 14);
}

#[test]
fn pencil_marks() {
    judged("pencil-marks", 7);
}

/// The mechanisms that we lack, and the words that refuse each.
const LATER: [(&str, &str); 5] = [
    ("values", "other digit ranges"),
    ("shape", "other shapes"),
    ("connect", "connected areas"),
    ("chaos", "unknown regions"),
    ("rank", "ranks"),
];

/// Holds each line to its verdict and solution, or to a refusal of something that it `needs`.
/// Returns how many were read.
fn read_or_refused(set: &str, verdict_column: &str) -> usize {
    let (puzzles, table) = (text(&format!("{set}.txt")), text(&format!("{set}.tsv")));
    let rows: Vec<Vec<&str>> = table.lines().map(|row| row.split('\t').collect()).collect();
    assert_eq!(puzzles.lines().count(), rows.len() - 1);
    let mut read = 0;
    for (line, row) in puzzles.lines().zip(&rows[1..]) {
        let field = |name| row[rows[0].iter().position(|&column| column == name).unwrap()];
        let name = format!("{set}, line {}", field("line"));
        assert_eq!(find(line).map(|found| found.range), Some(0..line.len()), "{name}");
        let mut lacking = LATER.iter().filter(|(need, _)| field("needs").contains(need)).peekable();
        if lacking.peek().is_some() {
            let error = parse(line).expect_err(&name);
            assert_eq!(error.kind, ErrorKind::Unsupported, "{name}: {error}");
            assert!(lacking.any(|(_, words)| error.message.contains(words)), "{name}: {error}");
            continue;
        }
        let parsed = parse(line).unwrap_or_else(|error| panic!("{name}: {error}"));
        let puzzle = declared(&parsed);
        let rewritten = parse(&to_json(&parsed.grid, &parsed.variant, None)).unwrap();
        assert_eq!(rewritten.puzzle().unwrap(), puzzle, "{name}");
        read += 1;

        let solution = listed_solution(field("solution"));
        let is_correct = |grid: &Grid| puzzle.verify(grid).unwrap().is_correct();
        assert!(solution.iter().all(is_correct), "{name}");
        // The table has no verdict where the solver that made it ran out of time.
        if field(verdict_column) != "timeout" {
            let judgement = puzzle.judge(Require::Unique);
            assert_eq!(judgement.verdict.name(), field(verdict_column), "{name}");
            assert!(judgement.solutions.iter().all(is_correct), "{name}");
        }
    }
    read
}

/// On a large board, letters stand for all the digits.
fn listed_solution(text: &str) -> Option<Grid> {
    let digit = |byte: u8| if byte.is_ascii_digit() { byte - b'0' } else { byte - b'A' + 1 };
    let digits: Vec<u8> = text.bytes().map(digit).collect();
    (!digits.is_empty()).then(|| Grid::from_cells(&digits).unwrap())
}

#[test]
fn iss() {
    assert_eq!(read_or_refused("iss", "verdict"), 191);
}

#[test]
fn sudokumaker() {
    assert_eq!(read_or_refused("sudokumaker", "declared_verdict"), 93);
}
