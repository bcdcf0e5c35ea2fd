//! Rules that users write, with names and helper cells.

use serde_json::{Value, json};

use crate::support::{EMPTY, KILLER_SOLVED, record, run};

#[test]
fn the_variant_cases_keep_their_verdicts_through_json() {
    for row in include_str!("../../../../testdata/variants/solving.tsv").lines().skip(1) {
        let [name, board, rules, verdict, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row} is short");
        };
        let input = record(board, &rules.parse().unwrap());
        let converted = run("convert --to json", &input).out;
        assert_eq!(run("convert --to json", &converted).out, converted, "{name}");
        for input in [input, converted] {
            let report = run("check --require minimal --format json", input);
            assert_eq!(report.column("verdict"), json!([verdict]), "{name}");
        }
    }
}

#[test]
fn evidence_gives_a_nested_rule_back_whole() {
    let mut rule = json!({"rule": "sum", "cells": ["r1c1", "h1"], "weights": [1, -1], "max": -3});
    for _ in 0..15 {
        rule = json!({"rule": "any", "name": "low", "of": [rule]});
    }
    let rules = json!({"constraints": [rule]});
    let spare = run("check --require minimal --format json", record(KILLER_SOLVED, &rules));
    assert_eq!(spare.column("redundant_rules"), json!([[rule]]));
    let stuck = record(".1..............", &rules);
    let core = run("check --require solvable --explain --format json", &stuck);
    assert_eq!(core.column("core_rules"), json!([[rule]]));
    assert_eq!(run("convert --to json", stuck).column("rules"), json!([rules]));
}

#[test]
fn a_name_stays_text_in_every_report() {
    let named = |name: &str| {
        let rules = json!({"constraints": [{"rule": "even", "name": name, "cells": "r1c1"}]});
        record(KILLER_SOLVED, &rules)
    };
    let input = named("\"</a>&%0A\u{202e}");
    let report = |format: &str| run(&format!("check --format {format}"), &input);
    let message = report("json").json()[0]["violations"][0]["message"].clone();
    assert!(message.as_str().unwrap().starts_with("the \"</a>&%0A\u{202e} at r1c1"));
    assert!(report("junit").out.contains(r"the &quot;&lt;/a&gt;&amp;%0A\u{202e} at r1c1"));
    assert!(report("github").out.contains(r#"the "</a>&%250A\u{202e} at r1c1"#));
    assert!(!report("human").out.contains('\u{202e}'));

    let refused = run("check --format github", named("a\n::warning::b"));
    assert_eq!(refused.status, 2);
    assert!(!(refused.out + &refused.err).contains("\n::warning"));
}

#[test]
fn an_answer_whose_check_is_cut_short_is_undecided() {
    let rules: Value = include_str!("../../../../testdata/variants/hard.json").parse().unwrap();
    let answered = |rules, answer| {
        format!("{}\n", json!({"puzzle": EMPTY, "rules": rules, "solution": answer}))
    };
    let input = answered(&rules, KILLER_SOLVED);
    let report = run("verify - --budget 0 --format json", &input);
    assert_eq!((report.status, report.column("verdict")), (3, json!(["undecided"])));
    let summary = run("verify - --budget 0 --score --format json --quiet", &input);
    assert_eq!(summary.column("undecided_scores"), json!([1]));
    let wrong = run("verify - --budget 0 --format json", answered(&rules, "1134341221434321"));
    assert_eq!(wrong.column("verdict"), json!(["wrong"]));

    // With a cell of the board in the rules, the puzzle itself is valid at once.
    let mut rules = rules.clone();
    let tie = json!({"rule": "sum", "cells": "r1c1 h1", "min": 2});
    rules["constraints"].as_array_mut().unwrap().push(tie);
    let stored = run("check --budget 0 --format json", answered(&rules, KILLER_SOLVED));
    assert_eq!(stored.column("verdict"), json!(["undecided"]));
    assert_eq!(run("check --budget 0", record(EMPTY, &rules)).status, 0);
}
