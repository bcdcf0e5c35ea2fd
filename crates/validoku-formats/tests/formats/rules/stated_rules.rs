//! Stated rules are classic only if they are known to be.

use std::path::Path;

use validoku_formats::{Options, Reader};

use super::want::Want::*;
use super::want::{check, fill};
use crate::support::{S, summary};

fn with_rules(rules: &str) -> String {
    format!(r#"{{"rules": "{rules}", "puzzle": "<P>"}}"#)
}

#[test]
fn rules_that_are_on_no_list_are_refused_in_their_own_words() {
    check(&[
        ("Variant: XV\n<P>\n", Refused(&["xv"])),
        ("# rules: disjoint groups\n<P>\n", Refused(&["disjoint groups"])),
        ("variant,puzzle\nfortress,<P>\n", Refused(&["fortress"])),
        (r#"{"puzzle": "<P>", "variant": "entropy"}"#, Refused(&["entropy"])),
        (
            "variant,puzzle\nclassic,<P>\nclassic,<P>\nquadruples,<P>\nclassic,<Q>\n",
            Reads("P P ! Q"),
        ),
    ]);
}

#[test]
fn rules_that_only_begin_as_the_ordinary_ones_are_refused() {
    let cases = [
        "Normal sudoku rules apply. Grey squares are even.",
        r"Digits 1-9 in each row, column and box.\nDiagonals also hold 1-9.",
        "Each row, column and box holds 1 to 9, and so does each shaded area.",
        r"Standard rules.\tKiller cages too.",
    ];
    let texts = cases.map(with_rules);
    check(&texts.each_ref().map(|text| (text.as_str(), Refused(&["rules"]))));
}

#[test]
fn the_ordinary_rules_are_read_however_they_are_put() {
    check(&[
        ("# rules: standard, no diagonals\n<P>\n", Reads("P")),
        ("Variant: none\n<P>\n", Reads("P")),
        ("Rules: classic (no killer cages)\n<P>\n", Reads("P")),
        (&with_rules("Digits 1-9 in each row, column and box."), Reads("P")),
        (&with_rules(""), Reads("P")),
    ]);
}

#[test]
fn a_rule_that_is_switched_off_is_no_rule() {
    check(&[
        ("puzzle,killer\n<P>,0.0\n", Reads("P")),
        ("puzzle,diagonal\n<P>,FALSE\n<Q>,1.0\n<Q>,\n", Reads("P ! Q")),
        (r#"{"puzzle": "<P>", "cages": [], "constraints": {}, "antiknight": false}"#, Reads("P")),
    ]);
}

#[test]
fn regions_are_a_variant_unless_they_are_the_boxes() {
    let with_regions = |regions: &str| {
        format!(r#"[{{"grid": [[1,2,0,0],[3,4,0,0],[0,0,1,0],[0,0,0,2]], "regions": {regions}}}]"#)
    };
    check(&[
        (&with_regions("[[0,0,1,1],[0,0,1,1],[2,2,3,3],[2,2,3,3]]"), Reads("12..34....1....2")),
        (&with_regions("[[1,1,3,3],[1,1,3,3],[2,2,4,4],[2,2,4,4]]"), Reads("12..34....1....2")),
        (&with_regions("[[0,0,0,1],[0,2,1,1],[2,2,3,1],[2,3,3,3]]"), Refused(&["regions"])),
    ]);
}

#[test]
fn a_variants_own_notation_is_never_read_as_a_board() {
    let cages = "_a_aa__ab_aaa_a__baa_aab_a__aaab_ba_aa__a_aab_aaa_b__aa_abaa_a_aab_aa__ab_aaa_a_b";
    check(&[
        (
            &format!("3x3k:zzzc,{cages},11_7a15b9_12a6c17_8a10b21_5a14d13_16b3a8_9\n"),
            Refused(&["killer", "no board"]),
        ),
        (&format!("9j:a3b7_1c9d2e5_8f4g6zq,{cages}\n"), Refused(&["jigsaw", "no board"])),
    ]);
}

#[test]
fn a_variant_is_known_by_its_name_alone() {
    check(&[
        ("Windoku #3\n<P>\n", Refused(&["windows"])),
        ("# Anti-Knight\n<P>\n", Refused(&["knight"])),
        ("type,puzzle\nX-Sudoku,<P>\n", Refused(&["diagonals"])),
        (r#"{"puzzle": "<P>", "boxes": "none"}"#, Refused(&["boxes"])),
        (r#"{"puzzle": "<P>", "boxes": "3x3"}"#, Reads("P")),
        (r#"{"puzzle": "<P>", "title": "Anti-King Sudoku"}"#, Refused(&["king"])),
        (r#"{"puzzle": "<P>", "title": "Killer moves for beginners"}"#, Reads("P")),
        (
            r#"{"instruction": "Solve this Diagonal Sudoku.", "input": "<P>"}"#,
            Refused(&["diagonal"]),
        ),
        (r#"{"instruction": "A standard Sudoku, no Killer Sudoku.", "input": "<P>"}"#, Reads("P")),
        (r#"{"title": "Arrow", "input": "<P>"}"#, Reads("P")),
        (r#"{"instruction": "Solve this one: <P>", "input": ""}"#, Reads("P")),
        (r#"{"name": "Killer Sudoku", "levels": ["<P>", "<Q>"]}"#, Refused(&["killer"])),
        ("Puzzle: <P>\nCages:\n", Refused(&["cages"])),
        ("Killer moves for beginners\n<P>\n", Reads("P")),
        (
            "https://example.org/sudoku.aspx?bd=<P>\nhttps://example.org/sudokux.aspx?bd=<Q>\n",
            Reads("P !"),
        ),
    ]);
}

#[test]
fn what_a_file_of_settings_states_holds_beyond_its_line() {
    let read = |name: &str, text: &str| {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        std::fs::write(&path, fill(text)).unwrap();
        summary(&Vec::from_iter(Reader::open(path, &Options::default())))
    };
    assert_eq!(read("late.yaml", "puzzle: '<P>'\nvariant: diagonal\n"), "unsupported");
    assert_eq!(
        read("two.yaml", "- puzzle: '<P>'\n  variant: diagonal\n- puzzle: '<Q>'\n"),
        "unsupported unsupported"
    );
    assert_eq!(read("flag.toml", "diagonal = true\ngrid = '<P>'\n"), "unsupported");
    assert_eq!(read("model.toml", "variant = 'base'\ngrid = '<P>'\n"), "P");
    assert_eq!(read("flag.py", "diagonal = true\ngrid = '<P>'\n"), "P");
    assert_eq!(read("null.yaml", "- puzzle: '<P>'\n  solution: null\n"), "P=shape");
    assert_eq!(read("cut.yaml", &format!("puzzle: '<P>'\nsolution: '{}'\n", &S[..60])), "P=shape");
}

#[test]
fn null_in_our_rules_is_no_key() {
    let rules = r#"{"diagonal": null, "constraints": [{"rule": "anti-king", "cells": null}]}"#;
    check(&[(&format!(r#"{{"puzzle": "<P>", "rules": {rules}}}"#), Reads("P"))]);
}
