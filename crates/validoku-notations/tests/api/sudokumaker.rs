use serde_json::{Value, json};
use validoku::{Boxes, Puzzle};
use validoku_notations::ErrorKind::{Limit, Syntax, Unsupported};
use validoku_notations::{ErrorKind, Notation, find, parse};

use crate::meanings::{Meaning, assert_means, copies, differ, rises, sum};
use crate::support::assert_refused;

/// An empty 6x6 with its boxes and these constraints, and with more keys.
fn file(constraints: Value, keys: Value) -> String {
    let boxes: Vec<usize> = (0..36).map(|id| id / 12 * 2 + id % 6 / 3).collect();
    let mut all = vec![json!({"type": 0}), json!({"type": 1, "regions": boxes})];
    all.extend(constraints.as_array().unwrap().clone());
    let mut puzzle = json!({"size": 6, "cells": vec![json!({}); 36], "constraints": all});
    puzzle.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    json!({"formatVersion": "1.5.0", "puzzle": puzzle}).to_string()
}

fn puzzle(text: &str) -> Puzzle {
    parse(text).unwrap_or_else(|error| panic!("{text}: {error}")).puzzle().unwrap()
}

/// Holds each constraint, or list of them, to its meaning, which is given the digits of `cells`.
fn check(cells: &str, cases: &[(Value, Meaning)]) {
    for (json, meaning) in cases {
        let list = if json.is_array() { json.clone() } else { json!([json]) };
        let puzzle = puzzle(&file(list, json!({})));
        assert_means(&json.to_string(), &puzzle, |board| meaning(&board.at(cells)));
    }
}

#[test]
fn lines_and_groups() {
    let (line, lines) = (json!([0, 9, 13, 20]), json!([[0, 9, 13, 20]]));
    let cases: &[(Value, Meaning)] = &[
        (json!({"type": 100, "cells": [0, 9]}), |d| d[0] % 2 + d[1] % 2 == 0),
        (json!({"type": 101, "cells": [0, 0]}), |d| d[0] % 2 == 1),
        (json!({"type": 300, "thermometers": lines}), rises),
        (json!({"type": 300, "thermometers": lines, "slow": true}), |d| d.is_sorted()),
        (json!({"type": 301, "cages": [{"cells": line, "value": 12}]}), |d| {
            differ(d) && sum(d) == 12
        }),
        (json!({"type": 301, "cages": [{"cells": line, "value": 0}]}), differ),
        (json!({"type": 302, "groups": [[0, 9], [13]]}), |d| d[0] == d[1]),
        (json!({"type": 304, "cages": [{"cells": line, "value": "2103"}]}), |d| {
            copies(d, 1) == 2 && copies(d, 3) == 0
        }),
        (json!({"type": 305, "cells": line}), differ),
        (json!({"type": 306, "cells": [0, 9, 13]}), |d| {
            d[..3].iter().all(|&x| copies(&d[..3], x) == x)
        }),
        (json!({"type": 400, "lines": [[0, 9], [13, 20], [9, 13]]}), |d| {
            differ(d) && d.iter().max().unwrap() - d.iter().min().unwrap() == 3
        }),
        (json!({"type": 401, "lines": [[0, 9]]}), |d| (d[0] - d[1]).abs() == 5),
        (json!({"type": 401, "lines": [[0, 9]], "minDifference": 2}), |d| (d[0] - d[1]).abs() >= 2),
        (json!({"type": 402, "lines": lines}), |d| d[0] == d[3] && d[1] == d[2]),
        (json!({"type": 403, "lines": [[0, 9, 13], [13, 20]]}), |d| {
            (d[1] - d[0]) * (d[1] - d[2]) < 0
        }),
        (json!({"type": 404, "lines": [[0, 13, 20]]}), |d| d[0] == d[2] + d[3]),
        (json!({"type": 404, "lines": [[0, 13], [20, 13]]}), |d| d[0] == d[2] + d[3]),
        (json!({"type": 404, "lines": [[13, 9, 20]], "singleRegionTotals": true}), |d| {
            d[1] == d[2] + d[3]
        }),
        (json!({"type": 405, "lines": [[0, 9, 13]]}), |d| d[1] - d[0] == d[2] - d[1]),
        (json!({"type": 406, "lines": [[0, 9, 13]], "groups": [6, 24, 96]}), |d| {
            differ(&[(d[0] - 1) / 2, (d[1] - 1) / 2, (d[2] - 1) / 2])
        }),
        (json!({"type": 406, "lines": [[0, 9], [20]], "groups": [2, 4]}), |d| {
            d[0] + d[1] == 3 && d[3] < 3
        }),
        (json!({"type": 407, "lines": [[0, 9, 13]]}), |d| {
            (d[0] - d[2]).abs() >= 3 && (d[1] - d[0]) * (d[1] - d[2]) > 0
        }),
        (
            json!({"type": 408, "bulbsWithArrows": [{"bulbCells": [0], "arrows": [[0, 9, 13]]}]}),
            |d| d[0] == d[1] + d[2],
        ),
        (
            json!({"type": 408, "bulbsWithArrows": [{"bulbCells": [9, 0], "arrows": [[9, 13, 20, 13]]}]}),
            |d| 10 * d[0] + d[1] == 2 * d[2] + d[3],
        ),
        (json!({"type": 409, "lines": [line, [0, 9]]}), |d| d[0] + d[3] == d[1] + d[2]),
    ];
    check("r1c1 r2c4 r3c2 r4c3", cases);
}

#[test]
fn edges_and_corners() {
    let dot = |kind, edge, value| json!({"type": kind, "clues": [{"edge": edge, "value": value}]});
    let cases: &[(Value, Meaning)] = &[
        (dot(200, 1, 2), |d| (d[0] - d[1]).abs() == 2),
        (dot(201, 6, 3), |d| d[0] == 3 * d[2] || d[2] == 3 * d[0]),
        (dot(202, 13, 5), |d| d[2] + d[3] == 5),
        (json!({"type": 303, "clues": [{"corner": 8, "digits": [1, 2]}]}), |d| {
            d[..4].contains(&1) && d[..4].contains(&2)
        }),
        (json!({"type": 303, "clues": [{"corner": 1, "digits": [4]}]}), |d| d[..2].contains(&4)),
        (json!({"type": 102, "cells": [0, 1]}), |d| d[0] > d[2] && d[1] > d[3].max(d[4])),
        (json!([{"type": 103, "cells": [0]}, {"type": 103, "cells": []}]), |d| {
            d[0] < d[1].min(d[2])
        }),
    ];
    check("r1c1 r1c2 r2c1 r2c2 r1c3", cases);
}

#[test]
fn clues_outside() {
    let clue =
        |kind, id, value| json!({"type": kind, "clues": [{"outerCell": id, "value": value}]});
    let cases: &[(Value, Meaning)] = &[
        (clue(501, 16, 5), |d| {
            let place = |digit| d.iter().position(|&other| other == digit).unwrap();
            sum(&d[place(1).min(place(6)) + 1..place(1).max(place(6))]) == 5
        }),
        (clue(502, 23, 6), |d| sum(&d[6 - d[5] as usize..]) == 6),
        (clue(503, 16, 1), |d| d[0] == 6),
        (clue(504, 16, 4), |d| d[d[0] as usize - 1] == 4),
        (json!({"type": 601, "cells": [8]}), |d| d[d[2] as usize - 1] == 3),
    ];
    check("r2c1 r2c2 r2c3 r2c4 r2c5 r2c6", cases);
    check(
        "r1c2 r2c2 r3c2 r4c2 r5c2 r6c2",
        &[(json!({"type": 600, "cells": [1]}), |d| d[d[0] as usize - 1] == 1)],
    );
    for (id, slope, cells) in
        [(32, 1, "r3c1 r2c2 r1c3"), (3, -1, "r1c4 r2c5 r3c6"), (60, -1, "r6c3 r5c2 r4c1")]
    {
        let clues = json!([{"outerCell": id, "value": 7, "diagonal": slope}, {"outerCell": 1}]);
        check(cells, &[(json!({"type": 500, "clues": clues}), |d| sum(d) == 7)]);
        check(
            cells,
            &[(json!({"type": 502, "clues": clues}), |d| {
                d[0] <= 3 && sum(&d[..d[0] as usize]) == 7
            })],
        );
    }
}

/// What is broken by two clues, each a cell and its digit.
fn broken(constraints: Value, clues: [(usize, u8); 2]) -> Vec<String> {
    let mut cells = vec![Value::Null; 36];
    for (id, digit) in clues {
        cells[id] = json!({"value": digit, "given": true});
    }
    let violations = puzzle(&file(constraints, json!({"cells": cells}))).violations();
    violations.into_iter().map(|violation| violation.message).collect()
}

#[test]
fn rules_for_the_whole_board() {
    for (constraint, clues, words) in [
        (json!({"type": 10}), [(0, 1), (35, 1)], "the falling diagonal"),
        (json!({"type": 11}), [(5, 1), (30, 1)], "the rising diagonal"),
        (json!({"type": 12}), [(2, 1), (9, 1)], "the anti-king rule"),
        (json!({"type": 13, "name": "horse rule"}), [(0, 1), (13, 1)], "the horse rule"),
        (json!({"type": 14}), [(0, 1), (15, 1)], "the disjoint rule"),
        (json!({"type": 15}), [(0, 1), (1, 2)], "the non-consecutive rule"),
        (
            json!({"type": 16, "groups": [2, 4, 8]}),
            [(0, 5), (1, 6)],
            "the global entropy rule at r1c1",
        ),
        (
            json!({"type": 16, "groups": [6, 8, 16, 96]}),
            [(0, 5), (7, 6)],
            "the global entropy rule at r1c1",
        ),
    ] {
        let messages = broken(json!([constraint]), clues);
        assert!(messages.len() == 1 && messages[0].starts_with(words), "{messages:?}");
    }
}

#[test]
fn only_some_dots_lift_a_ban() {
    let dot = |kind, value| json!({"type": kind, "clues": [{"edge": 1, "value": value}]});
    let ban = |kind, value| json!({"type": kind, "negative": [value]});
    let meek = |mut dot: Value, key: &str| {
        dot[key] = false.into();
        dot
    };
    for (dot, ban, digits, is_lifted) in [
        (dot(200, 1), json!({"type": 15}), [1, 2], true),
        (dot(201, 2), json!({"type": 15}), [1, 2], true),
        (meek(dot(201, 2), "overrideNegativeDifferences"), json!({"type": 15}), [1, 2], false),
        (dot(200, 2), ban(200, 2), [1, 3], false),
        (dot(201, 3), ban(200, 4), [2, 6], true),
        (dot(200, 2), ban(201, 2), [2, 4], true),
        (meek(dot(200, 2), "overrideNegativeRatios"), ban(201, 2), [2, 4], false),
        (dot(202, 5), ban(202, 5), [1, 4], false),
        (dot(202, 10), ban(202, 5), [4, 6], true),
    ] {
        let messages = broken(json!([dot, ban]), [(0, digits[0]), (1, digits[1])]);
        assert_eq!(messages.is_empty(), is_lifted, "{dot} {ban} {messages:?}");
    }
}

#[test]
fn links_and_files_give_the_same_puzzle() {
    let rng = &mut fastrand::Rng::with_seed(24);
    let author: String = (0..400).map(|_| rng.char('a'..'я')).collect();
    let text = file(json!([{"type": 13}]), json!({"author": author}));
    let packed = lz_str::compress_to_encoded_uri_component(&text);
    assert!(packed.contains('+') && packed.contains('-'));
    let link = format!("https://sudokumaker.app/?puzzle={packed}");
    for link in [&link, &link.replace('+', "%2B"), &link.replace('+', " "), &packed] {
        assert_eq!(parse(link), parse(&text));
        let found = find(&format!("7,\"{link}\",hard")).unwrap();
        assert_eq!((found.notation, found.range), (Notation::SudokuMaker, 3..3 + link.len()));
    }
    assert_eq!(puzzle(&text).rules().variant().constraints.len(), 1);
    assert_refused(&link[..link.len() - 9], Syntax, "cut short");
}

#[test]
fn what_is_no_rule_is_kept_apart() {
    let constraints = json!([
        {"type": 1000, "disabled": true},
        {"type": 4000, "cells": [1]},
        {"type": 2001, "cages": []},
        {"type": 2000, "lines": [[{"x": 0, "y": 0}]]},
        {"type": 13, "solverIgnored": true},
    ]);
    let mut cells: Vec<Value> = (0..36).map(|id| json!({"value": id % 6 + 1})).collect();
    cells[1] = json!({"value": 2, "given": true, "colors": 4});
    let parsed =
        parse(&file(constraints, json!({"cells": cells, "comment": "Bees sting."}))).unwrap();
    assert_eq!(parsed.variant, validoku::Variant::default());
    assert_eq!(parsed.drawings, ["constraint that the solver ignores", "line", "colour"]);
    assert_eq!(parsed.rules_text.unwrap().words, "Bees sting.");
    assert_eq!(parsed.grid.to_string(), format!(".2{}", ".".repeat(34)));
    assert_eq!(parsed.solution.unwrap().to_string(), "123456".repeat(6));

    let latin = parse(&file(json!([]), json!({"constraints": [{"type": 0}]}))).unwrap();
    assert_eq!(latin.variant.boxes, Boxes::None);
}

#[test]
fn what_cannot_be_read_is_refused_by_name() {
    let script = json!({"type": 1000, "definition": {"name": "Snake"}});
    for (constraint, kind, words) in [
        (script, Unsupported, "custom JavaScript is never run: \"Snake\""),
        (json!({"type": 777}), Unsupported, "unknown type 777"),
        (json!({"type": 13, "toroidal": true}), Unsupported, "unknown key \"toroidal\""),
        (json!({"type": 1, "regions": vec![0; 36]}), Unsupported, "two sets of regions"),
        (json!({"type": 2003, "areas": [[0]]}), Unsupported, "other shapes"),
        (json!({"type": 202, "negative": [7]}), Unsupported, "other than X and V"),
        (json!({"type": 503, "clues": [{"outerCell": 0, "value": 2}]}), Unsupported, "diagonal"),
        (json!({"type": 305, "cells": [36]}), ErrorKind::Value, "not a cell of the board"),
        (
            json!({"type": 200, "clues": [{"edge": 0, "value": 1}]}),
            ErrorKind::Value,
            "between two cells",
        ),
        (json!({"type": 500, "clues": [{"outerCell": 9}]}), ErrorKind::Value, "facing the board"),
        (json!({"type": 16, "groups": [6, 12]}), ErrorKind::Value, "overlap"),
        (json!({"type": 402, "lines": [vec![0; 5_000]]}), Limit, "4096 cells"),
    ] {
        assert_refused(&file(json!([constraint]), json!({})), kind, words);
    }
    let custom = |height, highest| json!({"type": "custom", "width": 6, "height": height, "maxDigit": highest});
    assert_refused(&file(json!([]), custom(5, 6)), Unsupported, "other shapes");
    assert_refused(&file(json!([]), custom(6, 6)), Unsupported, "may repeat in rows");
    assert_refused(&file(json!([{"type": 2003}]), custom(6, 9)), Unsupported, "other digit ranges");
    assert_refused(&file(json!([]), json!({"size": 9})), Syntax, "36 cells, not 81");
    assert_refused(&file(json!([]), json!({})).replace("1.5.0", "2.0.0"), Unsupported, "\"2.0.0\"");
}

#[test]
fn format_1_6_may_give_a_width_and_a_height() {
    let text = file(json!([]), json!({"type": "sudoku", "width": 6, "height": 6}));
    assert_eq!(puzzle(&text.replace("1.5.0", "1.6.0")), puzzle(&file(json!([]), json!({}))));
}
