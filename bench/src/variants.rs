//! Puzzles with constraints, each from its grid and variant to the answer.

use std::path::PathBuf;

use validoku::{Grid, Puzzle, Require, Rules, Variant, Verdict};

use crate::timing::{ROUNDS, seconds};

/// A puzzle is timed again until it has had this many seconds, or all its rounds.
const PATIENCE: f64 = 0.3;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Question {
    Unique,
    Minimal,
    Contradiction,
    Candidates,
}

/// Returns the seconds, and checks the answer.
fn ask(question: Question, puzzle: impl Fn() -> Puzzle) -> f64 {
    let require = match question {
        Question::Unique => Require::Unique,
        Question::Minimal => Require::Minimal,
        Question::Contradiction => {
            let (time, core) = seconds(|| puzzle().contradiction());
            assert_eq!(core.unwrap().is_some(), puzzle().count_solutions(1) == Ok(0));
            return time;
        }
        Question::Candidates => {
            let (time, candidates) = seconds(|| puzzle().candidates());
            assert!(candidates.is_complete());
            return time;
        }
    };
    let (time, judgement) = seconds(|| puzzle().judge(require));
    assert_ne!(judgement.verdict, Verdict::Undecided);
    assert!(judgement.solutions.iter().all(|one| puzzle().verify(one).unwrap().is_correct()));
    time
}

/// A record in the JSON form, or a notation. Only its declared rules are timed, as the peers see no
/// more.
fn read(line: &str) -> (Grid, Variant) {
    let Ok(record) = serde_json::from_str::<serde_json::Value>(line) else {
        let parsed = validoku_notations::parse(line).unwrap();
        return (parsed.grid, parsed.variant);
    };
    let variant = record.get("rules").map(|rules| serde_json::from_value(rules.clone()).unwrap());
    (record["puzzle"].as_str().unwrap().parse().unwrap(), variant.unwrap_or_default())
}

/// The best of a few runs, in milliseconds, with the rules built anew in each.
fn milliseconds(question: Question, line: &str) -> f64 {
    let (grid, variant) = read(line);
    let puzzle = || Puzzle::new(grid.clone(), Rules::new(grid.side(), &variant).unwrap()).unwrap();
    let (mut best, mut spent) = (f64::INFINITY, 0.0);
    for _ in 0..ROUNDS {
        let time = ask(question, puzzle);
        (best, spent) = (best.min(time), spent + time);
        if spent > PATIENCE {
            break;
        }
    }
    best * 1e3
}

pub fn run(files: &[PathBuf], question: Question, first: Option<usize>, each: bool) {
    for file in files {
        let text = std::fs::read_to_string(file).unwrap();
        let lines = text.lines().take(first.unwrap_or(usize::MAX));
        let mut times: Vec<f64> = lines.map(|line| milliseconds(question, line)).collect();
        for (time, line) in times.iter().zip(1..).filter(|_| each) {
            println!("{line} {time:.3}");
        }
        times.sort_by(f64::total_cmp);
        println!(
            "{}: {} puzzles, total {:.2} ms, median {:.3} ms",
            file.file_stem().unwrap_or_default().display(),
            times.len(),
            times.iter().sum::<f64>(),
            times[times.len() / 2]
        );
    }
}
