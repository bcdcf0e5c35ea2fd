use std::hint::black_box;
use std::path::Path;

use validoku::{Batch, Require, Rules, reference};

use crate::boards::{self, Board, rows};
use crate::timing::race;

/// Far more than any branch predictor can learn.
const BOARDS: usize = 100_000;
const BOARDS_IN_400_MB: usize = 400_000_000 / 81;

pub fn run(file: Option<&Path>) {
    let boards: Vec<Board> = match file {
        Some(file) => boards::sample(&boards::read(file), BOARDS),
        None => boards::made().take(BOARDS).map(|(board, _)| board).collect(),
    };
    let rules = Rules::classic();
    let expected: Vec<bool> =
        boards.iter().map(|board| reference::is_valid_by_tables(rows(board))).collect();
    let each = |method: fn(&reference::Board) -> bool| {
        let method = black_box(method);
        assert!(boards.iter().map(|board| method(rows(board))).eq(expected.iter().copied()));
    };
    let batch = Batch::new(&rules, boards.as_flattened()).expect("whole boards");
    let times = race(
        BOARDS,
        [
            &mut || each(reference::is_valid_by_tables),
            &mut || each(reference::is_valid_by_sets),
            &mut || each(reference::is_valid_by_rescanning),
            &mut || each(validoku::is_valid),
            &mut || assert!(batch.check() == expected),
        ],
    );
    println!("{:<16}{:>12}{:>18}", "method", "ns a board", "times the tables");
    for (name, time) in
        ["boolean tables", "hash sets", "re-scan", "is_valid", "batch"].iter().zip(times)
    {
        println!("{name:<16}{time:>12.1}{:>18.2}", times[0] / time);
    }
    from_memory(&rules, &boards, &expected);
    verify(batch, &boards);
}

fn from_memory(rules: &Rules, boards: &[Board], expected: &[bool]) {
    let cells: Vec<Board> = boards.iter().copied().cycle().take(BOARDS_IN_400_MB).collect();
    let expected: Vec<bool> = expected.iter().copied().cycle().take(BOARDS_IN_400_MB).collect();
    let cells = cells.as_flattened();
    let batch = Batch::new(rules, cells).expect("whole boards");
    let [read, check] = race(
        BOARDS_IN_400_MB,
        [
            &mut || {
                let words =
                    black_box(cells).as_chunks().0.iter().map(|&word| u64::from_ne_bytes(word));
                black_box(words.fold(0, |all, word| all | word));
            },
            &mut || assert!(batch.check() == expected),
        ],
    );
    println!(
        "400 MB: {check:.1} ns a board, {:.2} times only reading it ({read:.1} ns)",
        check / read
    );
}

fn verify(batch: Batch, boards: &[Board]) {
    let judgements = batch.judge(Require::Solvable);
    let answer = |nth: usize| judgements.solutions(nth).next().unwrap_or(&boards[nth]);
    let answers: Vec<u8> = (0..boards.len()).flat_map(answer).copied().collect();
    let solvable: Vec<bool> =
        judgements.verdicts().iter().map(|verdict| verdict.passes()).collect();
    let [check, verify] = race(
        boards.len(),
        [&mut || drop(black_box(batch.check())), &mut || {
            assert!(batch.verify(&answers).as_ref() == Ok(&solvable))
        }],
    );
    println!(
        "verify: {verify:.1} ns a board, {:.2} times the batch check ({check:.1} ns)",
        verify / check
    );
}
