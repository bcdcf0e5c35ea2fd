//! The verdicts on the public benchmark sets, which stand in `shared/` beside the checkout.

use std::collections::{BTreeMap, HashSet};

use validoku::{Batch, Grid, Puzzle, Require, Rules};

fn text(name: &str) -> String {
    let path = format!("{}/../../../shared/boards/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"))
}

fn grids(name: &str) -> Vec<Grid> {
    text(name)
        .lines()
        .filter_map(|line| line.split([' ', ',']).find_map(|field| field.parse().ok()))
        .collect()
}

/// Counts the verdicts of a batch, after checking its solutions.
fn verdicts(name: &str, require: Require) -> Vec<(&'static str, usize)> {
    let grids = grids(name);
    let rules = Rules::standard(grids[0].side()).unwrap();
    let cells: Vec<u8> = grids.iter().flat_map(Grid::cells).copied().collect();
    let judgements = Batch::new(&rules, &cells).unwrap().with_threads(0).judge(require);
    let mut counts = BTreeMap::new();
    for (nth, grid) in grids.into_iter().enumerate() {
        let (puzzle, judgement) = (Puzzle::standard(grid).unwrap(), judgements.get(nth).unwrap());
        assert!(
            judgement
                .solutions
                .iter()
                .all(|solution| puzzle.verify(solution).unwrap().is_correct())
        );
        if rules.is_classic() && nth % 10 == 0 {
            assert_eq!(puzzle.judge(require).verdict, judgement.verdict);
        }
        *counts.entry(judgement.verdict.name()).or_default() += 1;
    }
    counts.into_iter().collect()
}

#[test]
fn classic_sets() {
    for (name, verdict, count) in [
        ("kaggle.csv", "unique", 20_000),
        ("exchange-diabolical.txt", "unique", 20_000),
        ("top1465.txt", "unique", 1_465),
        ("hardest-11plus.txt", "unique", 10_000),
        ("hardest-1106.txt", "unique", 375),
        ("several-solutions.txt", "multiple", 10_000),
        ("no-solution.txt", "unsolvable", 20_000),
    ] {
        assert_eq!(verdicts(name, Require::Unique), [(verdict, count)], "{name}");
    }
    assert_eq!(verdicts("17-clue.txt", Require::Minimal), [("minimal", 49_158)]);
}

#[test]
fn large_sets() {
    assert_eq!(verdicts("16x16.txt", Require::Unique), [("multiple", 64), ("unique", 41)]);
    assert_eq!(verdicts("25x25.txt", Require::Unique), [("multiple", 69), ("unique", 36)]);
}

#[test]
fn worst_cases() {
    for line in text("worst-cases.txt").lines() {
        let fields: Vec<&str> = line.split(' ').collect();
        let puzzle = fields[0].parse::<Puzzle>().unwrap().with_budget(6_000);
        let batch = Batch::new(puzzle.rules(), puzzle.grid().cells()).unwrap().with_budget(6_000);
        assert_eq!(puzzle.judge(Require::Unique).verdict.name(), fields[1]);
        assert_eq!(batch.verdicts(Require::Unique)[0].name(), fields[1]);
    }
}

#[test]
fn the_17_clue_puzzles_have_no_duplicates() {
    let canonical = |grid| Puzzle::standard(grid).unwrap().canonical().unwrap();
    assert_eq!(
        grids("17-clue.txt").into_iter().map(canonical).collect::<HashSet<_>>().len(),
        49_158
    );
}

/// Those that are `open` have no known answer.
#[test]
fn hard_variants_are_decided_at_the_default_budget() {
    let (puzzles, answers) = (text("../variants/hard.jsonl"), text("../variants/hard.tsv"));
    assert_eq!(puzzles.lines().count(), 129);
    for (puzzle, answer) in puzzles.lines().zip(answers.lines().skip(1)) {
        let fields: Vec<&str> = answer.split('\t').collect();
        if fields[3] == "open" {
            continue;
        }
        let record: serde_json::Value = serde_json::from_str(puzzle).unwrap();
        let grid: Grid = record["puzzle"].as_str().unwrap().parse().unwrap();
        let variant =
            record.get("rules").map(|rules| serde_json::from_value(rules.clone()).unwrap());
        let rules = Rules::new(grid.side(), &variant.unwrap_or_default()).unwrap();
        let judgement = Puzzle::new(grid, rules).unwrap().judge(Require::Unique);
        assert_eq!(judgement.verdict.name(), fields[3], "{answer}");
        if let [only] = &judgement.solutions[..] {
            assert_eq!(only.to_string(), fields[4]);
        }
    }
}
