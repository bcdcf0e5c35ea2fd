//! The replies, as a package reads them.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Instant;

use serde_json::{Value, json};
use validoku::{Game, Grid, Puzzle, Require, Rules, Stop, Verdict};
use validoku_calls::{
    Driver, Interrupt, Reading, SharedGame, abandonable, ask, fit_rules, play, read_rules, restore,
};

fn table(text: &str) -> Vec<HashMap<&str, &str>> {
    let mut lines = text.lines().map(|line| line.split('\t'));
    let header: Vec<&str> = lines.next().unwrap().collect();
    let rows: Vec<_> = lines.map(|fields| header.iter().copied().zip(fields).collect()).collect();
    assert!(!rows.is_empty());
    rows
}

fn puzzle(board: &str, rules: &str) -> Puzzle {
    let grid: Grid = board.parse().unwrap();
    let rules = fit_rules(rules, grid.side()).unwrap();
    Puzzle::new(grid, rules).unwrap()
}

fn reply(puzzle: &Puzzle, question: Value) -> Value {
    ask(puzzle, &question.to_string()).unwrap().parse().unwrap()
}

fn listed(items: &Value, word: impl Fn(&Value) -> String) -> String {
    let words = items.as_array().into_iter().flatten().map(word);
    words.reduce(|all, word| format!("{all} {word}")).unwrap_or("-".into())
}

fn reading(options: &str) -> Reading {
    Reading::new(options, |remedy| remedy.option().to_uppercase()).unwrap()
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().into()
}

#[test]
fn the_variant_cases_get_their_answers() {
    let number = |place: &Value| (place.as_u64().unwrap() + 1).to_string();
    for row in table(include_str!("../../../testdata/variants/solving.tsv")) {
        let puzzle = puzzle(row["board"], row["rules"]);
        let found = reply(&puzzle, json!({"judge": {"require": "minimal"}}));
        let found = [
            text(&found["verdict"]),
            listed(&found["violations"], |one| number(&one["constraint"])),
            reply(&puzzle, json!({"count_solutions": 300})).to_string(),
            listed(&found["redundant"], text),
            listed(&found["redundant_rules"], number),
        ];
        let columns = ["verdict", "violations", "solutions", "redundant", "redundant_rules"];
        assert_eq!(found, columns.map(|name| row[name]), "{}", row["name"]);
    }
}

#[test]
fn the_stored_games_are_what_their_moves_save() {
    for row in table(include_str!("../../../testdata/variants/games.tsv")) {
        let start = puzzle(row["givens"], row["rules"]).with_budget(row["budget"].parse().unwrap());
        let mut game = Game::new(start);
        for made in row["moves"].split(' ') {
            let (cell, digit) = made.split_at(made.len() - 2);
            let name = if digit.starts_with('~') { "toggle_note" } else { "set" };
            let action = json!({name: {"cell": cell, "digit": digit[1..].parse::<u8>().unwrap()}});
            play(&mut game, &action.to_string(), Stop::new).unwrap();
        }
        game.set_app_data(row["app_data"].trim_start_matches('-'));
        assert_eq!(play(&mut game, r#""save""#, Stop::new).unwrap(), row["saved"]);
        assert_eq!(restore(row["saved"]).unwrap(), game);
    }
}

#[test]
fn evidence_is_in_the_written_form_with_its_sentence() {
    let conflict = json!({
        "unit": "row", "index": 1, "digit": 1, "cells": ["r1c1", "r1c4"],
        "message": "1 repeats in row 1: r1c1, r1c4",
    });
    assert_eq!(reply(&puzzle("1..1............", "{}"), json!("conflicts")), json!([conflict]));

    let crowded = format!("...456...789......3{}", ".".repeat(62));
    let reason = reply(&puzzle(&crowded, "{}"), json!("plain_cause"));
    assert_eq!(reason["kind"], "too-few-digits");
    assert_eq!(reason["cells"], json!(["r1c1", "r1c2", "r1c3"]));
    assert_eq!(reason["digits"], json!([1, 2]));
}

#[test]
fn a_wrong_answer_has_a_score_even_if_the_search_does_not_end() {
    let score = |puzzle: &Puzzle, stored: Option<&str>| {
        let question =
            json!({"score": {"answer": {"board": "12.1341221434321"}, "solution": stored}});
        ask(puzzle, &question.to_string()).unwrap()
    };
    let (puzzle, stop) = (puzzle("....341221434321", "{}"), Stop::new());
    assert_eq!(score(&puzzle, None), "0.5");
    stop.cancel();
    let stopped = puzzle.with_stop(stop);
    assert_eq!(score(&stopped, None), "0.0");
    assert_eq!(score(&stopped, Some("1234341221434321")), "0.5");
}

#[test]
fn an_answer_whose_check_does_not_end_is_neither_correct_nor_wrong() {
    let puzzle = puzzle("1...............", include_str!("../../../testdata/variants/hard.json"));
    let (puzzle, answer) = (puzzle.with_budget(0), json!({"board": "1234341221434321"}));
    for question in [json!({"verify": answer}), json!({"score": {"answer": answer}})] {
        assert!(ask(&puzzle, &question.to_string()).unwrap_err().is_undecided());
    }
    let wrong = json!({"board": "2134341212434321"});
    assert_eq!(reply(&puzzle, json!({"verify": wrong}))["correct"], false);
    assert_eq!(reply(&puzzle, json!({"score": {"answer": wrong}})), 0.0);

    let driver = Driver { budget: 0, ..Driver::new(puzzle.rules().clone()) };
    let answer: Grid = "1234341221434321".parse().unwrap();
    let (board, answer) = (puzzle.grid().cells(), answer.cells());
    assert!(driver.verify(board, answer).unwrap_err().is_undecided());
    assert!(driver.scores(board, answer, None).unwrap_err().is_undecided());
}

#[test]
fn what_is_no_object_of_rules_is_refused() {
    for rules in ["[]", "", "null", r#"{"diagonals": true}"#, r#"{"constraints": [{}]}"#] {
        assert!(read_rules(rules).is_err(), "{rules}");
    }
}

#[test]
fn a_variant_is_never_handed_out_without_its_rules() {
    let text =
        r#"{"puzzle": "1...............", "rules": {"constraints": [{"rule": "anti-king"}]}}"#;
    let record: Value = reading("{}").records(text).parse().unwrap();
    assert_eq!(record["rules"]["constraints"][0]["rule"], "anti-king");
    assert_eq!(json!(reading("{}").puzzle(text).unwrap().1), record["rules"]);
    assert_eq!(json!(reading("{}").grid(text).unwrap_err())["kind"], "unsupported");
}

#[test]
fn a_bare_line_reads_as_the_reader_reads_it() {
    for line in [format!("1.9{}", ".".repeat(78)), format!("102{}", "0".repeat(78))] {
        for options in ["{}", r#"{"symbols": "987654321"}"#] {
            let record: Value = reading(options).records(&line).parse().unwrap();
            assert_eq!(json!(reading(options).grid(&line).unwrap()), record["board"]);
        }
    }
}

#[test]
fn a_fault_names_the_option_as_the_package_spells_it() {
    let fault = reading("{}").grid(&format!("Anti-King Sudoku\n1{}", ".".repeat(80))).unwrap_err();
    assert!(fault.to_string().contains("; IGNORE_RULES_TEXT judges it"), "{fault}");
}

#[test]
fn a_batch_keeps_its_order_across_stretches_and_names_a_malformed_board() {
    let (mut cells, mut driver) = (vec![0; 5000 * 81], Driver::new(Rules::classic()));
    cells[4500 * 81 + 1] = 10;
    let mut solutions = Vec::new();
    let keep = |start, found: &[u8]| {
        assert_eq!(start, solutions.len());
        solutions.extend_from_slice(found);
        Ok(())
    };
    let codes = driver.solve(&cells[..], Require::Unique, keep).unwrap();
    let solved = driver.verify(&cells[..], &solutions).unwrap();
    for (index, (code, is_solved)) in codes.into_iter().zip(solved).enumerate() {
        let verdict = if index == 4500 { Verdict::Malformed } else { Verdict::Multiple };
        assert_eq!((code, is_solved), (verdict as u8, index != 4500));
    }
    driver.strict = true;
    let fault = driver.verify(&solutions[..], &cells).unwrap_err();
    assert_eq!(fault.board(), Some(("answers", 4500)));
    assert!(fault.to_string().starts_with("answers[4500]: r1c2 holds 10"), "{fault}");
    assert!(driver.scores(&cells[..81], &cells[..81], Some(&cells[..162])).is_err());
}

#[test]
fn a_record_is_refused_if_its_rules_text_may_matter() {
    let read = |clues: &str, options| {
        let cell = |clue: char| match clue.to_digit(10) {
            Some(value) => json!({"value": value, "given": true}),
            None => json!({}),
        };
        let cells: Vec<Value> = clues.chars().map(cell).collect();
        let grid: Value = cells.chunks(4).collect();
        let text = json!({"size": 4, "grid": grid, "ruleset": "Corners are odd."}).to_string();
        reading(options).records(&text).parse::<Value>().unwrap()
    };
    let (open, strict) = ("1...............", "{}");
    let refused = read(open, strict);
    assert_eq!(
        (&refused["error"]["kind"], &refused["board"]),
        (&json!("unsupported"), &json!(null))
    );
    assert!(refused["error"]["message"].as_str().unwrap().contains("`Corners are odd.`"));
    assert_eq!(refused["error"]["option"], "ignore_rules_text");
    let ignored = read(open, r#"{"ignore_rules_text": true}"#);
    assert_eq!((&ignored["board"], &ignored["unread"]), (&json!(open), &json!(["rules-text"])));
    for settled in ["1.....2..3.....4", "11.............."] {
        assert_eq!(read(settled, strict)["board"], settled);
    }
}

#[test]
fn a_record_with_rules_has_clues_and_no_board() {
    let text = json!({"puzzle": "12..............", "rules": {"diagonal": true}}).to_string();
    let record: Value = reading("{}").records(&text).parse().unwrap();
    let expected = json!({"line": 1, "clues": "12..............", "rules": {"diagonal": true}});
    assert_eq!(record, expected);
}

#[test]
fn a_remedy_is_named_only_if_the_package_has_it() {
    let refusal = |text: &str| reading("{}").grid(text).unwrap_err().to_string();
    assert!(refusal("1\0.\0").ends_with("UTF-16 with no byte-order mark"));
    let map = "111222333111222333111222333444555666444555666444555669777888699777888999777888999";
    assert!(refusal(&format!("{} {map}", ".".repeat(81))).contains("give it with REGIONS"));
}

#[test]
fn a_shared_game_keeps_a_rewind_and_forgets_a_stop() {
    let game = SharedGame::new(Game::new(puzzle("12..34....1....3", "{}")));
    game.play(r#"{"set": {"cell": "r1c3", "digit": 4}}"#, Stop::new).unwrap();
    let late = || Stop::new().with_deadline(Instant::now());
    assert!(game.play(r#""review""#, late).unwrap_err().was_stopped());
    assert_eq!(game.play(r#""rewind_to_first_mistake""#, Stop::new).unwrap(), "1");
    assert_eq!(game.play(r#""history""#, Stop::new).unwrap(), "[]");
}

#[test]
fn an_endless_search_hears_the_calling_thread() {
    let (cells, caller) = ([0; 200 * 81], std::thread::current().id());
    for threads in [1, 3] {
        let go_on = move || {
            assert_eq!(std::thread::current().id(), caller);
            false
        };
        let interrupt = Some(Interrupt { go_on: Arc::new(go_on), abandons: false });
        let driver =
            Driver { budget: u64::MAX, threads, interrupt, ..Driver::new(Rules::classic()) };
        assert_eq!(driver.counts(&cells[..], u64::MAX).unwrap(), [-1; 200]);
    }
}

#[test]
fn work_is_abandoned_only_on_an_interrupt() {
    let (_held, never) = std::sync::mpsc::channel::<()>();
    assert_eq!(abandonable(|| false, move || never.recv()).unwrap(), None);
    assert_eq!(abandonable(|| true, || 7).unwrap(), Some(7));
}

#[test]
fn half_of_a_character_is_refused_in_plain_words() {
    let mut game = Game::new(puzzle("................", "{}"));
    for text in [r"a\ud83d", r"\ude00a", r"\ud83d\ud83d", r"\ud83d\n"] {
        let refused = play(&mut game, &format!(r#"{{"set_app_data":"{text}"}}"#), Stop::new);
        assert!(refused.unwrap_err().to_string().contains("half of a character"), "{text}");
    }
}
