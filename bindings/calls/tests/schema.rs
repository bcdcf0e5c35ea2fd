//! Holds `schema.json` to the real replies. Each package's tests hold its types to the schema.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use validoku::{Game, Grid, Puzzle, Require, Stop, Symmetry, Verdict};
use validoku_calls::{Reading, ask, fit_rules, play, to_json};

const SOLUTION: &str = "1234341221434321";
const CAGE: &str = r#"{"constraints": [{"rule": "cage", "cells": "r1c1 r1c2", "value": 3}]}"#;

/// Checks values by the keywords that the schema uses, and notes each `Type.field` that it meets.
struct Checker {
    types: Value,
    met: BTreeSet<String>,
}

impl Checker {
    fn new() -> Self {
        let schema: Value = include_str!("../schema.json").parse().unwrap();
        Self { types: schema["$defs"].clone(), met: BTreeSet::new() }
    }

    fn expect(&mut self, name: &str, json: &str) {
        assert!(self.is_a(name, &json.parse().unwrap()), "{json} is no {name}");
    }

    fn is_a(&mut self, name: &str, value: &Value) -> bool {
        let schema = self.types[name].clone();
        let Some(properties) = schema["properties"].as_object() else {
            return self.fits(&schema, value);
        };
        let Some(fields) = value.as_object() else { return false };
        for (key, field) in fields {
            self.met.insert(format!("{name}.{key}"));
            if !properties.get(key).is_some_and(|property| self.fits(property, field)) {
                return false;
            }
        }
        let required = schema["required"].as_array().unwrap();
        required.iter().all(|key| fields.contains_key(key.as_str().unwrap()))
    }

    fn fits(&mut self, schema: &Value, value: &Value) -> bool {
        if let Some(path) = schema["$ref"].as_str() {
            return self.is_a(path.trim_start_matches("#/$defs/"), value);
        }
        if let Some(choices) = schema["anyOf"].as_array() {
            return choices.iter().any(|choice| self.fits(choice, value));
        }
        if let Some(words) = schema["enum"].as_array() {
            return words.contains(value);
        }
        match (schema["type"].as_str().unwrap(), value) {
            ("array", Value::Array(items)) => {
                items.iter().all(|one| self.fits(&schema["items"], one))
            }
            ("integer", _) => value.is_i64(),
            ("string", Value::String(_))
            | ("boolean", Value::Bool(_))
            | ("object", Value::Object(_))
            | ("null", Value::Null) => true,
            _ => false,
        }
    }
}

fn puzzle(board: &str, rules: &str) -> Puzzle {
    let grid: Grid = board.parse().unwrap();
    Puzzle::new(grid, fit_rules(rules, 4).unwrap()).unwrap()
}

fn check_questions(checker: &mut Checker) {
    let partial = json!({"require": "valid", "solution": "3...1...........", "partial": true});
    let cases = [
        ("Judgement", "11..............", json!({"judge": {"require": "valid"}})),
        ("Judgement", "12..............", json!({"judge": {"require": "solved"}})),
        ("Judgement", "12..............", json!({"judge": {"require": "unique"}})),
        (
            "Judgement",
            "12..............",
            json!({"judge": {"require": "valid", "symmetry": "any"}}),
        ),
        ("Judgement", SOLUTION, json!({"judge": {"require": "minimal"}})),
        ("Judgement", SOLUTION, json!({"judge": partial})),
        ("Verification", SOLUTION, json!({"verify": {"board": "11.............."}})),
        ("Verification", SOLUTION, json!({"verify": {"text": "No idea."}})),
        ("Contradiction", "12.....3........", json!("contradiction")),
        ("Repairs", "1234341221434322", json!("repairs")),
        ("Candidates", "12..............", json!("candidates")),
        ("SolutionList", "12..............", json!({"list_solutions": 3})),
    ];
    for (name, board, question) in cases {
        checker.expect(name, &ask(&puzzle(board, CAGE), &question.to_string()).unwrap());
    }
    let stop = Stop::new();
    stop.cancel();
    let stopped = puzzle("................", CAGE).with_stop(stop);
    checker.expect("Judgement", &ask(&stopped, r#"{"judge": {"require": "unique"}}"#).unwrap());
    checker.expect("Fault", &to_json(&ask(&stopped, r#"{"count_solutions": 9}"#).unwrap_err()));
}

fn check_records(checker: &mut Checker) {
    let row = [json!({}), json!({}), json!({}), json!({})];
    let grid = [&row; 4];
    let mut digits = [0; 16];
    digits[0] = 1;
    let circle = json!({"cells": ["R0C1"], "baseC": "#fff", "value": "7"});
    let texts = [
        format!(r#"{{"id": "a", "puzzle": "12..............", "rules": {CAGE}}}"#),
        format!("puzzle,solution\n12..............,{SOLUTION}\n12..............,12\n12,12\n"),
        json!({"size": 4, "grid": grid, "ruleset": "Corners are odd.", "solution": digits})
            .to_string(),
        json!({"size": 4, "grid": grid, "title": "Moon", "author": "Ann", "circle": [circle]})
            .to_string(),
    ];
    let mut read = |text: &str, options| {
        for line in
            Reading::new(options, |remedy| remedy.option().into()).unwrap().records(text).lines()
        {
            checker.expect("Record", line);
        }
    };
    for text in texts {
        read(&text, r#"{"ignore_drawings": true}"#);
    }
    read("wx..............", r#"{"symbols": "wxyz"}"#);
}

#[test]
fn the_replies_fit_the_schema_and_use_all_of_it() {
    let mut checker = Checker::new();
    check_questions(&mut checker);
    check_records(&mut checker);
    let mut game = Game::new(puzzle("12..34....1....3", "{}"));
    play(&mut game, r#"{"set": {"cell": "r1c3", "digit": 4}}"#, Stop::new).unwrap();
    checker.expect("Review", &play(&mut game, r#""review""#, Stop::new).unwrap());
    checker.expect("Move", &play(&mut game, r#""undo""#, Stop::new).unwrap());

    let mut declared = BTreeSet::new();
    for (name, schema) in checker.types.as_object().unwrap() {
        for (key, _) in schema["properties"].as_object().into_iter().flatten() {
            declared.insert(format!("{name}.{key}"));
        }
    }
    assert_eq!(declared.difference(&checker.met).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_schema_has_the_words_of_the_core() {
    let types = Checker::new().types;
    let is_of_an_answer = |verdict: &&Verdict| matches!(verdict, Verdict::Correct | Verdict::Wrong);
    let verdicts: Vec<_> = Verdict::ALL.iter().filter(|one| !is_of_an_answer(one)).collect();
    assert_eq!(types["Verdict"]["enum"], json!(verdicts));
    assert_eq!(types["Require"]["enum"], json!(Require::ALL));
    assert_eq!(types["Symmetry"]["enum"], json!(Symmetry::ALL));
}
