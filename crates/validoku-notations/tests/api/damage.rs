use fastrand::Rng;
use serde_json::json;

use crate::hold::hold;
use crate::support::{fpuzzle, killers, payload};

#[test]
fn random_damage_is_read_or_refused() {
    let puzzle = fpuzzle(
        4,
        json!({"arrow": [{"cells": ["R1C1"], "lines": [["R1C1", "R2C2"]]}], "xsum": [{"cell": "R0C1", "value": "3"}]}),
    );
    let own = r#"{"puzzle":4,"rules":{"regions":"aa.. aa.. bbcc bbcc","constraints":[{"rule":"zipper","cells":"r1c1-r4c4"}]}}"#;
    let others = [
        puzzle.to_string(),
        format!("sudokupad.app/fpuz{}", payload(&puzzle)),
        own.into(),
        json!({"formatVersion": "1.5.0", "puzzle": {"size": 4, "cells": vec![json!({}); 16], "constraints": [
            {"type": 201, "clues": [{"edge": 5, "value": 2}], "negative": [2]},
            {"type": 502, "clues": [{"outerCell": 1, "value": 5, "diagonal": -1}]},
            {"type": 406, "lines": [[0, 5, 9]], "groups": [6, 8]},
        ]}}).to_string(),
        ".Shape~4x4.Var~A~~2.Or.Sum~5_=_1_2~R1C1~VA1.NFA~JgAQBKUA~R1C1~-~R2C2.End.Replicate~BI.Quad~R1C1~1.End".into(),
        "123456789".repeat(81),
    ];
    let (rng, mut outcomes) = (&mut Rng::with_seed(52), [0; 2]);
    let symbols: Vec<char> = "0159:,.<^%?&=/ \"{}[]é€~_R".chars().collect();
    for text in killers().iter().chain(&others).cycle().take(2_700) {
        let mut damaged: Vec<char> = text.chars().collect();
        for _ in 0..rng.usize(1..3) {
            let at = rng.usize(..damaged.len());
            damaged.splice(
                at..at + rng.usize(..2),
                rng.choice(&symbols).filter(|_| rng.u8(..4) > 0).copied(),
            );
        }
        outcomes[usize::from(hold(&String::from_iter(damaged)))] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 50));
}
