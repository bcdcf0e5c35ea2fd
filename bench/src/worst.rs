//! Looks for the boards that take longest.

use std::path::{Path, PathBuf};

use validoku::{Batch, Grid, Puzzle, Require, Verdict};

use crate::boards::{self, Board};
use crate::timing::seconds;

const FORMS: usize = 100;

/// Alone and as a batch of one, which use different engines.
fn verdicts(puzzle: &Puzzle, require: Require) -> [Box<dyn Fn() -> Verdict + '_>; 2] {
    let batch = Batch::new(puzzle.rules(), puzzle.grid().cells()).expect("one whole board");
    let batch = batch.with_budget(puzzle.budget());
    [Box::new(move || puzzle.judge(require).verdict), Box::new(move || batch.verdicts(require)[0])]
}

pub fn slowest(files: &[PathBuf]) {
    let rng = &mut boards::rng();
    for file in files {
        let (mut slowest, mut counts) = (0.0f64, std::collections::BTreeMap::new());
        for grid in boards::read_grids(file) {
            let (forms, engines): (Vec<Grid>, _) = match grid.cells().as_array() {
                Some(board) => {
                    ((0..FORMS).map(|_| boards::grid(&boards::twin(board, rng))).collect(), 2)
                }
                None => (vec![grid], 1),
            };
            let mut answers = Vec::new();
            for puzzle in
                forms.into_iter().map(|form| Puzzle::standard(form).expect("it has boxes"))
            {
                for judge in &verdicts(&puzzle, Require::Unique)[..engines] {
                    let (time, verdict) = seconds(judge);
                    slowest = slowest.max(time);
                    answers.push(verdict);
                }
            }
            answers.dedup();
            assert!(answers.len() == 1 && answers[0] != Verdict::Undecided, "{answers:?}");
            *counts.entry(answers[0].name()).or_insert(0) += 1;
        }
        println!("{}: the slowest took {:.1} ms; {counts:?}", boards::name(file), slowest * 1e3);
    }
}

pub fn evidence(files: &[PathBuf]) {
    type IsComplete = fn(&Puzzle) -> bool;
    let questions: [(&str, IsComplete); 3] = [
        ("minimality", |puzzle| puzzle.judge(Require::Minimal).verdict != Verdict::Undecided),
        ("contradiction", |puzzle| puzzle.contradiction().is_ok()),
        ("repairs", |puzzle| puzzle.repairs().complete),
    ];
    for file in files {
        let grids = boards::read_grids(file).into_iter().take(1000);
        let puzzles: Vec<Puzzle> =
            grids.map(|grid| Puzzle::standard(grid).expect("it has boxes")).collect();
        for (question, is_complete) in questions {
            let runs: Vec<(f64, bool)> =
                puzzles.iter().map(|puzzle| seconds(|| is_complete(puzzle))).collect();
            let slowest = runs.iter().map(|run| run.0).fold(0.0, f64::max) * 1e3;
            let (name, cut_short) = (boards::name(file), runs.iter().filter(|run| !run.1).count());
            println!("{name}, {question}: the slowest took {slowest:.1} ms; {cut_short} cut short");
        }
    }
}

fn is_decided(board: &Board, budget: u64) -> bool {
    let puzzle = boards::puzzle(board).with_budget(budget);
    verdicts(&puzzle, Require::Unique).iter().all(|judge| judge() != Verdict::Undecided)
}

/// The least budget at which both engines decide the board, to within 3%; it is `at_least` or more.
fn steps(board: &Board, at_least: u64) -> u64 {
    let (mut low, mut high) = (at_least, at_least + 1);
    while !is_decided(board, high) {
        (low, high) = (high, high * 2);
    }
    while high - low > 1 + high / 32 {
        let middle = low.midpoint(high);
        *if is_decided(board, middle) { &mut high } else { &mut low } = middle;
    }
    high
}

pub fn climb(file: &Path, rounds: usize) {
    let rng = &mut boards::rng();
    for mut best in boards::read(file) {
        let mut most = steps(&best, 0);
        for _ in 0..rounds {
            let mut next = if rng.u8(..8) == 0 { boards::twin(&best, rng) } else { best };
            for _ in 0..rng.u8(1..=2) {
                let clues: Vec<usize> = (0..81).filter(|&cell| next[cell] != 0).collect();
                match rng.choice(clues).filter(|_| rng.bool()) {
                    Some(clue) => next[clue] = 0,
                    None => next[rng.usize(..81)] = rng.u8(1..=9),
                }
            }
            if !is_decided(&next, most) {
                (most, best) = (steps(&next, most), next);
            }
        }
        let verdict = boards::puzzle(&best).judge(Require::Unique).verdict;
        println!("{} {verdict} {most}", boards::grid(&best));
    }
}
