use serde_json::{Value, json};
use validoku::{Boxes, Variant};
use validoku_notations::ErrorKind::{Syntax, Unsupported, Value as BadValue};
use validoku_notations::{Parsed, parse};

use crate::support::{assert_refused, fpuzzle};

fn read(puzzle: &Value) -> Parsed {
    parse(&puzzle.to_string()).unwrap()
}

#[test]
fn each_key_becomes_its_constraints() {
    let (pair, square) = (json!(["R1C2", "R1C1"]), json!(["R1C1", "R1C2", "R2C1", "R2C2"]));
    let mut cases = vec![
        (
            json!({"killercage": [{"cells": pair, "value": "3"}]}),
            json!([{"rule": "cage", "cells": "r1c1 r1c2", "value": 3}]),
        ),
        (
            json!({"killercage": [{"cells": pair, "value": "0"}]}),
            json!([{"rule": "cage", "cells": "r1c1 r1c2"}]),
        ),
        (
            json!({"extraregion": [{"cells": pair}]}),
            json!([{"rule": "extra-region", "cells": "r1c1 r1c2"}]),
        ),
        (
            json!({"arrow": [{"cells": pair, "lines": [["R1C1", "R2C1"], ["R1C2", "R2C2"]]}, {"cells": pair, "lines": []}]}),
            json!([{"rule": "arrow", "cells": "r1c2 r1c1", "equals": "r2c1"}, {"rule": "arrow", "cells": "r1c2 r1c1", "equals": "r2c2"}]),
        ),
        (
            json!({"difference": [{"cells": pair, "value": 2}]}),
            json!([{"rule": "difference", "cells": "r1c1 r1c2", "value": 2}]),
        ),
        (
            json!({"ratio": [{"cells": pair, "value": ""}]}),
            json!([{"rule": "ratio", "cells": "r1c1 r1c2"}]),
        ),
        (
            json!({"xv": [{"cells": pair, "value": "v"}, {"cells": pair}]}),
            json!([{"rule": "xv", "cells": "r1c1 r1c2", "value": 5}]),
        ),
        (
            json!({"quadruple": [{"cells": square, "values": [1, 1]}]}),
            json!([{"rule": "quadruple", "cells": square, "digits": [1, 1]}]),
        ),
        (
            json!({"clone": [{"cells": ["R1C1"], "cloneCells": ["R3C3"]}]}),
            json!([{"rule": "clone", "cells": "r1c1", "equals": "r3c3"}]),
        ),
        (
            json!({"littlekillersum": [{"cell": "R5C2", "direction": "UR", "value": "4"}, {"cell": "R0C0", "direction": "DR"}]}),
            json!([{"rule": "little-killer", "cells": "r4c3 r3c4", "value": 4}]),
        ),
        (
            json!({"sandwichsum": [{"cell": "R0C2", "value": "0"}, {"cell": "R0C3"}]}),
            json!([{"rule": "sandwich", "cells": "r1c2-r4c2", "value": 0}]),
        ),
        (
            json!({"xsum": [{"cell": "R2C5", "value": "6"}]}),
            json!([{"rule": "x-sum", "cells": "r2c4-r2c1", "value": 6}]),
        ),
        (
            json!({"skyscraper": [{"cell": "R5C1", "value": "2"}]}),
            json!([{"rule": "skyscraper", "cells": "r4c1-r1c1", "value": 2}]),
        ),
        (
            json!({"whispers": [{"lines": [pair], "value": "3"}]}),
            json!([{"rule": "whispers", "cells": pair, "value": 3}]),
        ),
        (json!({"diagonal+": true, "antiking": false}), json!([{"rule": "rising-diagonal"}])),
        (
            json!({"diagonal-": true, "antiking": true}),
            json!([{"rule": "falling-diagonal"}, {"rule": "anti-king"}]),
        ),
        (
            json!({"antiknight": true, "disjointgroups": true}),
            json!([{"rule": "anti-knight"}, {"rule": "disjoint"}]),
        ),
        (
            json!({"nonconsecutive": true, "negative": ["ratio", "xv"]}),
            json!([{"rule": "non-consecutive"}, {"rule": "negative-ratio"}, {"rule": "negative-xv"}]),
        ),
    ];
    for key in ["odd", "even", "minimum", "maximum"] {
        cases.push((json!({key: [{"cell": "R2C3"}]}), json!([{"rule": key, "cells": "r2c3"}])));
    }
    for rule in ["row-indexer", "column-indexer", "box-indexer"] {
        cases.push((
            json!({rule.replace('-', ""): [{"cells": ["R2C3"]}]}),
            json!([{"rule": rule, "cells": "r2c3"}]),
        ));
    }
    let plain = ["thermometer", "slow-thermometer", "palindrome", "renban", "nabner", "lockout"];
    let suffixed = ["between", "region-sum", "entropic", "modular", "zipper"];
    for (rule, suffix) in
        plain.map(|rule| (rule, "")).into_iter().chain(suffixed.map(|rule| (rule, "line")))
    {
        cases.push((
            json!({rule.replace('-', "") + suffix: [{"lines": [pair]}]}),
            json!([{"rule": rule, "cells": pair}]),
        ));
    }
    for (keys, constraints) in cases {
        let expected: Variant =
            serde_json::from_value(json!({"constraints": constraints})).unwrap();
        assert_eq!(read(&fpuzzle(4, keys)).variant, expected);
    }
}

#[test]
fn only_given_values_are_clues() {
    let mut puzzle = fpuzzle(
        4,
        json!({"solution": ["1", 2, ".", 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "ruleset": "Normal rules."}),
    );
    puzzle["grid"][0] = json!([{"value": 1, "given": true}, {"value": 2}, {"givenPencilMarks": [3, 4], "parity": "Odd"}, {"givenPencilMarks": null}]);
    let parsed = read(&puzzle);
    assert_eq!(parsed.grid.cells()[..4], [1, 0, 0, 0]);
    assert_eq!(parsed.solution.unwrap().cells()[..4], [1, 2, 0, 0]);
    assert_eq!(
        parsed.variant.constraints.iter().map(|one| one.kind.name()).collect::<Vec<_>>(),
        ["allowed", "odd"]
    );
    assert_eq!(parsed.rules_text, None);
    assert_eq!(read(&fpuzzle(4, json!({"solution": "................"}))).solution, None);
}

#[test]
fn regions_override_the_boxes() {
    assert!(read(&fpuzzle(9, json!({}))).puzzle().unwrap().rules().is_classic());
    assert_eq!(read(&fpuzzle(5, json!({}))).variant.boxes, Boxes::None);
    assert!(read(&fpuzzle(5, json!({"disjointgroups": true}))).puzzle().is_ok());
    let mut puzzle = fpuzzle(4, json!({}));
    puzzle["grid"][0][1] = json!({"region": 1});
    assert_refused(&puzzle.to_string(), BadValue, "the region at r1c1 has 3 cells");
    puzzle["grid"][1][2] = json!({"region": 0});
    assert_eq!(Ok(read(&puzzle).variant.boxes), Boxes::parse_regions("abbb aaab ccdd ccdd"));
    for (row, column) in [(2, 0), (2, 1), (3, 0), (3, 1)] {
        puzzle["grid"][row][column] = json!({"region": null});
    }
    assert_eq!(read(&puzzle).puzzle().unwrap().rules().units().count(), 4 + 4 + 3);
}

#[test]
fn drawings_that_no_key_explains_are_named() {
    let (picture, renban) =
        (json!([{"fromConstraint": "Renban"}]), json!([{"lines": [["R1C1", "R1C2"]]}]));
    let marked = |line: [&str; 2]| json!({"lines": [line], "isNewConstraint": true});
    for (keys, expected) in [
        (json!({"line": picture, "renban": renban}), &[][..]),
        (json!({"line": picture}), &["line"]),
        (json!({"line": [marked(["R1C2", "R1C1"])], "renban": renban}), &[]),
        (
            json!({"line": [marked(["R1C1", "R1C2"]), marked(["R3C1", "R3C2"])], "renban": renban}),
            &["line"],
        ),
        (
            json!({"circle": [{"cells": ["R4C4"], "fromConstraint": "Renban"}], "renban": renban}),
            &["circle"],
        ),
        (json!({"cage": [{"cells": ["R2C1", "R2C2"], "value": "Product:6"}]}), &["cage"]),
        (json!({"cage": [{"value": "bgimage: https://example.org/clues.png"}]}), &["cage"]),
        (json!({"cage": [{"value": "msgcorrect: Well done"}, {"value": "FOW"}]}), &[]),
        (
            json!({"cage": [{"value": "DR5"}], "text": [{"value": "<"}], "circle": []}),
            &["text", "cage"],
        ),
    ] {
        assert_eq!(read(&fpuzzle(4, keys)).drawings, expected);
    }
    let mut puzzle = fpuzzle(4, json!({}));
    puzzle["grid"][0][0] = json!({"highlight": "#FF0000"});
    assert!(read(&puzzle).drawings.is_empty());
    puzzle["grid"][0][0] = json!({"c": "#FF0000"});
    assert_eq!(read(&puzzle).drawings, ["colour"]);
}

#[test]
fn a_note_in_a_cage_can_switch_a_rule_on() {
    let with_note = |note| read(&fpuzzle(4, json!({"cage": [{"cells": [], "value": note}]})));
    assert_eq!(with_note("antiking: true"), read(&fpuzzle(4, json!({"antiking": true}))));
    assert_eq!(with_note("antiking: false"), read(&fpuzzle(4, json!({}))));
}

#[test]
fn what_is_no_rule_adds_none() {
    for keys in [
        json!({"negative": ["foglight"]}),
        json!({"doublearrow": [{"lines": [["R1C1", "R1C2"]]}]}),
        json!({"littlekillersum": [{"cell": "R0C0", "direction": "DR", "value": "0"}]}),
    ] {
        assert_eq!(read(&fpuzzle(4, keys)).variant, Variant::default());
    }
    let long = json!({"doublearrow": [{"lines": [["R1C1", "R1C2", "R1C3"]]}]});
    assert_eq!(read(&fpuzzle(4, long)).variant.constraints[0].kind.name(), "double-arrow");
}

#[test]
fn the_size_may_be_left_out() {
    let mut puzzle = fpuzzle(6, json!({"even": [{"cell": "R2C2"}]}));
    let sized = read(&puzzle);
    puzzle.as_object_mut().unwrap().remove("size");
    assert_eq!(parse(&puzzle.to_string()), Ok(sized));
    // With no key of f-puzzles, it is the save of some other program.
    puzzle.as_object_mut().unwrap().remove("even");
    assert_eq!(validoku_notations::find(&puzzle.to_string()), None);
}

#[test]
fn a_text_that_may_matter_holds_back_the_puzzle() {
    let words = |keys| read(&fpuzzle(4, keys)).rules_text.map(|text| text.words);
    let both =
        json!({"ruleset": "Normal rules apply.", "cage": [{"value": "rules: Ends are odd."}]});
    assert_eq!(words(both).unwrap(), "Ends are odd.");
    assert_eq!(words(json!({"title": "Anti-King Sudoku"})).unwrap(), "Anti-King Sudoku");
    let in_a_cage = json!({"cage": [{"value": "title: Anti-King Sudoku"}]});
    assert_eq!(words(in_a_cage).unwrap(), "Anti-King Sudoku");
    assert_eq!(words(json!({"title": "Anti-King Sudoku", "antiking": true})), None);

    let mut parsed = read(&fpuzzle(4, json!({"ruleset": "Ends are odd."})));
    assert!(parsed.puzzle().unwrap_err().message.contains("`Ends are odd.`"));
    parsed.grid = "12.4 .4.2 2143 4321".parse().unwrap();
    assert!(parsed.puzzle().is_ok());
    parsed.drawings.push("line");
    assert_eq!(parsed.puzzle().unwrap_err().kind, Unsupported);
}

#[test]
fn what_cannot_be_judged_is_refused() {
    for (keys, kind, words) in [
        (json!({"chaos": []}), Unsupported, "the unknown key \"chaos\""),
        (json!({"killercage": [{"cells": ["R1C1"], "unique": false}]}), Unsupported, "\"unique\""),
        (json!({"negative": ["difference"]}), Unsupported, "\"difference\""),
        (
            json!({"killercage": [{"cells": ["R1C1"], "value": "<10"}]}),
            BadValue,
            "\"<10\", which is not a whole number",
        ),
        (json!({"killercage": [{"cells": ["R1C5"]}]}), BadValue, "r1c5 is not on a 4x4 board"),
        (json!({"xsum": [{"cell": "R1C1", "value": "1"}]}), BadValue, "does not stand outside"),
        (json!({"thermometer": [{}]}), Syntax, "no \"lines\""),
        (json!({"solution": [1, 2]}), BadValue, "not 16 digits"),
        (
            json!({"grid": vec![vec![json!({"value": 0, "given": true}); 4]; 4]}),
            Unsupported,
            "given 0",
        ),
        (json!({"size": 6}), Syntax, "not 6 rows of 6 cells"),
        (json!({"size": 3}), Unsupported, "4 to 25"),
    ] {
        assert_refused(&fpuzzle(4, keys).to_string(), kind, words);
    }
}
