//! `candidates` and `solve --list`.

use std::collections::BTreeSet;

use serde_json::json;

use crate::support::{EMPTY, P, lines, record, run};

const TWO: &str = ".2.4.4.221434321";

#[test]
fn the_candidates_are_the_digits_of_the_listed_solutions() {
    let thermo = json!({"constraints": [{"rule": "thermometer", "cells": "r1c1 r2c2 r3c2"}]});
    let input = record("...4............", &thermo);
    let listed = run("solve --list 300", &input);
    assert_eq!((listed.status, &*listed.err), (1, ""));
    let mut digits = vec![BTreeSet::new(); 16];
    for line in listed.out.lines() {
        for (cell, digit) in digits.iter_mut().zip(line.bytes()) {
            cell.insert(digit - b'0');
        }
    }
    let found = run("candidates --format json", &input);
    assert_eq!((found.status, &found.json()[0]["candidates"]), (0, &json!(digits)));
    assert!(found.json()[0].get("unsettled").is_none());
}

#[test]
fn a_board_with_no_solution_has_its_verdict_and_no_candidates() {
    let input = lines(&["11..............", "12.....3........", TWO]);
    let outcome = run("candidates --format json", &input);
    assert_eq!(outcome.status, 1);
    assert_eq!(outcome.column("verdict"), json!(["conflict", "unsolvable", "solvable"]));
    assert_eq!(outcome.out.matches("candidates").count(), 1);
    assert!(run("candidates", &input).out.contains("unsolvable: row 1 has no place for a 3"));
    assert_eq!(run("candidates --boxes 2x3", TWO).status, 2);
}

#[test]
fn what_a_limit_leaves_open_is_unsettled() {
    let empty = ".".repeat(81);
    for (limit, name) in [("--budget 2", "the budget"), ("--timeout 0.000000001", "the timeout")] {
        let outcome = run(&format!("candidates --format json {limit}"), &empty);
        let found = &outcome.json()[0];
        assert_eq!((outcome.status, &found["verdict"]), (3, &json!("undecided")));
        assert_eq!(found["candidates"][0], json!([]));
        assert_eq!(found["unsettled"][0], json!([1, 2, 3, 4, 5, 6, 7, 8, 9]));
        assert!(found["message"].as_str().unwrap().starts_with(name));
    }
    assert!(run("candidates --budget 2", &empty).out.contains("│ (123456789) "));
}

#[test]
fn a_list_says_when_it_is_cut_short() {
    let outcome = run("solve --list 2", lines(&[EMPTY, TWO, "11.............."]));
    let lengths: Vec<usize> = outcome.out.lines().map(str::len).collect();
    assert_eq!(lengths, [16, 16, 0, 16, 16, 0, "conflict".len()]);
    let note = "validoku: <stdin>: line 1: the list is cut short at 2 solutions: there are more\n";
    assert_eq!(outcome.err, note);
    let outcome = run("solve --list 2 --format json", lines(&[EMPTY, TWO]));
    assert_eq!(outcome.column("list_complete"), json!([false, true]));

    let late = run("solve --list 1000000 --timeout 0.01", ".".repeat(81));
    assert!(late.status == 3 && late.out.ends_with("undecided\n") && late.err.contains("ran out"));
    assert_eq!(run("solve --list 5", P).out, run("solve", P).out);
    for usage in ["--list 0", "--list 1000001", "--list 1 --count 1"] {
        assert_eq!(run(&format!("solve {usage}"), P).status, 2);
    }
}
