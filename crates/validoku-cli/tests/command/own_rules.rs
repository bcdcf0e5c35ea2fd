//! Records that come with rules, in each command.

use serde_json::{Value, json};

use crate::support::{
    EMPTY, Folder, KILLER, KILLER_SOLVED, P, SOLVED, cages, edit, lines, record, run,
};

/// A solution of the empty board that breaks the cages.
const UNCAGED: &str = "2143341212344321";

fn one_rule(constraint: Value) -> Value {
    json!({"constraints": [constraint]})
}

fn with_solution(puzzle: &str, rules: &Value, solution: &str) -> String {
    format!("{}\n", json!({"puzzle": puzzle, "rules": rules, "solution": solution}))
}

/// `board` as a line of 729 characters, in which the first empty cell allows only `digits`.
fn pencil_marks(board: &str, digits: &str) -> String {
    let limited = board.find('.');
    let marks = |(at, clue): (usize, char)| {
        let allows = move |digit| match clue {
            '.' => Some(at) != limited || digits.contains(digit),
            _ => digit == clue,
        };
        ('1'..='9').map(move |digit| if allows(digit) { digit } else { '.' })
    };
    board.char_indices().flat_map(marks).collect()
}

#[test]
fn each_record_is_judged_by_its_own_rules_alone() {
    let plain = format!("{}\n", json!({"puzzle": KILLER}));
    let even = record(KILLER, &one_rule(json!({"rule": "odd", "cells": "r3c1"})));
    let input = [&plain[..], &record(KILLER, &cages()), &plain, &even].concat().repeat(30);
    let expected = ["multiple", KILLER_SOLVED, "multiple", "conflict"].repeat(30);
    for threads in [1, 3] {
        assert_eq!(run(&format!("solve -j {threads}"), &input).out, lines(&expected));
    }
    assert_eq!(run("check -q", &input).out, "90 valid\n30 conflict\n");
    assert_eq!(run("solve --count 999", &input).out, "72\n1\n72\n0\n".repeat(30));
}

#[test]
fn rules_leave_the_packed_lines_around_them_classic() {
    let run_of_lines = lines(&[P; 50]);
    let input = format!("{run_of_lines}{}\n{run_of_lines}", pencil_marks(P, "12"));
    assert_eq!(run("check -q -r unique", &input).out, "100 unique\n1 unsolvable\n");
    assert!(run("check -f brief -r unique", &input).out.starts_with("<stdin>:51:"));
    assert_eq!(run("check -q -r unique --ignore-marks", &input).out, "101 unique\n");
    assert_eq!(run("solve", pencil_marks(P, "14")).out, lines(&[SOLVED]));
}

#[test]
fn a_violation_has_its_rule_cells_and_message() {
    let found = &run("check -f json", record("1...4...........", &cages())).json()[0];
    let message = "the cage at r1c1 sums to 5, not 4";
    let violation =
        json!({"constraint": 0, "rule": "cage", "cells": ["r1c1", "r2c1"], "message": message});
    assert_eq!((&found["conflicts"], &found["violations"]), (&json!([]), &json!([violation])));
}

#[test]
fn a_board_without_constraints_gains_no_field() {
    let boards = lines(&[&edit(P, &[(2, '6')]), &edit(P, &[(2, '1')]), SOLVED]);
    let outcome = run("check -f json -r minimal --explain", boards);
    assert_eq!(outcome.column("verdict"), json!(["conflict", "unsolvable", "redundant"]));
    assert!(!outcome.out.contains("violations") && !outcome.out.contains("_rules"));
}

#[test]
fn a_core_reads_back_as_a_contradiction_with_nothing_to_spare() {
    let board = "1..........1....";
    let found = &run("check -f json -r solvable --explain", record(board, &cages())).json()[0];
    assert_eq!((&found["verdict"], &found["core"]), (&json!("unsolvable"), &json!(["r3c4"])));
    let verdict = |rules: &[Value]| {
        let rules = json!({"constraints": rules});
        run("check -q -r solvable", record(&edit(board, &[(0, '.')]), &rules)).out
    };
    let core = found["core_rules"].as_array().unwrap();
    assert_eq!(verdict(core), "1 unsolvable\n");
    for spared in 0..core.len() {
        assert_eq!(verdict(&[&core[..spared], &core[spared + 1..]].concat()), "1 solvable\n");
    }
}

#[test]
fn a_constraint_that_can_go_is_redundant() {
    let needless = json!({"rule": "cage", "cells": ["r1c1", "r1c2"]});
    let minimal = "1.....2..3.....4";
    assert_eq!(run("check -q -r minimal", minimal).out, "1 minimal\n");
    let found =
        &run("check -f json -r minimal", record(minimal, &one_rule(needless.clone()))).json()[0];
    assert_eq!(found["verdict"], "redundant");
    assert_eq!((&found["redundant"], &found["redundant_rules"]), (&json!([]), &json!([needless])));
}

#[test]
fn stored_solutions_and_answers_must_keep_the_rules() {
    let both =
        [KILLER_SOLVED, UNCAGED].map(|answer| with_solution(EMPTY, &cages(), answer)).concat();
    let folder = Folder::with(&[
        ("both.jsonl", both),
        ("puzzles.jsonl", record(EMPTY, &cages()).repeat(2)),
        ("answers.txt", lines(&[KILLER_SOLVED, UNCAGED])),
    ]);
    let cases = [
        ("check both.jsonl", ["valid", "wrong-solution"]),
        ("verify both.jsonl", ["correct", "wrong"]),
        ("verify puzzles.jsonl answers.txt", ["correct", "wrong"]),
        ("verify puzzles.jsonl both.jsonl", ["correct", "wrong"]),
    ];
    for (command, verdicts) in cases {
        let outcome = folder.run(&format!("{command} -f json"));
        assert_eq!((outcome.status, outcome.column("verdict")), (1, json!(verdicts)), "{command}");
        assert_eq!(outcome.json()[1]["violations"][0]["cells"], json!(["r1c1", "r2c1"]));
    }
}

#[test]
fn an_answer_with_rules_that_its_puzzle_lacks_is_not_graded() {
    let answer = with_solution(EMPTY, &cages(), UNCAGED);
    let folder = Folder::with(&[("puzzle.txt", lines(&[EMPTY])), ("answer.jsonl", answer)]);
    let outcome = folder.run("verify -f brief puzzle.txt answer.jsonl");
    assert_eq!(outcome.status, 2);
    assert!(outcome.out.contains("rules that its puzzle does not have"), "{}", outcome.out);
}

#[test]
fn duplicates_have_the_same_rules() {
    let knight = one_rule(json!({"rule": "anti-knight"}));
    let mut reordered = cages();
    reordered["constraints"].as_array_mut().unwrap().reverse();
    let relabelled = edit(KILLER, &[(8, '4')]);
    let input = [
        record(KILLER, &cages()),
        record(KILLER, &knight),
        format!("{}\n", json!({"puzzle": KILLER})),
        record(&relabelled, &cages()),
        record(&relabelled, &knight),
        record(KILLER, &reordered),
        record(KILLER, &json!({"diagonal": true})),
    ];
    let groups = |options| {
        let summary = |group: &Value| {
            let members = group["members"].as_array().unwrap().iter();
            json!([group["up_to"], members.map(|one| one["record"].clone()).collect::<Value>()])
        };
        run(&format!("duplicates -f json {options}"), input.concat())
            .json()
            .iter()
            .map(summary)
            .collect::<Value>()
    };
    assert_eq!(groups(""), json!([["turning", [1, 6]], ["turning-and-relabelling", [2, 5]]]));
    assert_eq!(
        groups("--rules anti-knight"),
        json!([["turning", [1, 6]], ["turning-and-relabelling", [2, 3, 5]]])
    );
    assert_eq!(run("duplicates -q", lines(&[P, &pencil_marks(P, "14")])).out, "2 distinct\n");
}

#[test]
fn converted_rules_read_back_the_same() {
    let input = [
        with_solution(KILLER, &cages(), KILLER_SOLVED),
        with_solution(KILLER, &cages(), UNCAGED),
        format!("{}\n", json!({"puzzle": P})),
        record("1.2.............", &json!({"regions": "aab. aab. .bb. ...."})),
        record(&".".repeat(25), &json!({"boxes": "none", "diagonal": true})),
        record(&".".repeat(36), &json!({"boxes": "3x2"})),
    ];
    let (input, judge) = (input.concat(), "check -f json -r unique");
    let written = run("convert --to json", &input);
    assert_eq!((written.status, written.out.lines().count()), (0, 6));
    assert_eq!(run(judge, &written.out).unplaced(), run(judge, &input).unplaced());
    assert_eq!(run("convert --to json", &written.out).out, written.out);
    assert_eq!(written.json()[2], json!({"puzzle": P}));
}

#[test]
fn converted_rules_read_back_after_many_classic_boards() {
    let input = lines(&[P; 5000]) + &lines(&[pencil_marks(P, "12")]);
    let written = run("convert --to json", input).out;
    assert_eq!(run("check -q -r unique", written).out, "5000 unique\n1 unsolvable\n");
}

#[test]
fn json_takes_the_rules_of_the_options_too() {
    let written = run("convert --to json --rules diagonal,anti-king", EMPTY).json();
    let rules = json!({"diagonal": true, "constraints": [{"rule": "anti-king"}]});
    assert_eq!(written, [json!({"puzzle": EMPTY, "rules": rules})]);
    assert_eq!(run("convert --to json --boxes 3x3", P).json(), [json!({"puzzle": P})]);
    assert_eq!(run("convert --to line --rules diagonal", P).out, lines(&[P]));
}

#[test]
fn a_conversion_that_would_lose_rules_refuses_that_record() {
    let input = lines(&[&pencil_marks(P, "14"), P]);
    for format in ["line", "grid", "csv", "line --canonical", "json --canonical"] {
        let convert = format!("convert --to {format}");
        let outcome = run(&convert, &input);
        assert_eq!((outcome.status, outcome.out), (2, run(&convert, P).out), "{format}");
        assert!(outcome.err.starts_with("<stdin>:1:1: malformed: "), "{}", outcome.err);
    }
    assert!(run("convert --to line", &input).err.contains("`--ignore-marks` drops them"));
    assert_eq!(run("convert --to line --ignore-marks", &input).out, lines(&[P, P]));
    let killer = run("convert --to csv", record(KILLER, &cages()));
    assert!(killer.err.contains("would lose the puzzle's rules"), "{}", killer.err);
}

#[test]
fn an_iss_file_is_one_puzzle() {
    let text = "# Two lines\n.Shape~4x4.~R1C1_1~R1C2_2\n.Shape~4x4.Thermo~R1C2~R1C1\n";
    let folder = Folder::with(&[("one.iss", text), ("two.txt", text)]);
    assert_eq!(folder.run("check -f json one.iss").json()[0]["verdict"], "conflict");
    assert_eq!(folder.run("solve --count 999 two.txt").out, "24\n144\n");
}
