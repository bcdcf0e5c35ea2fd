use serde_json::{Value, json};
use validoku_notations::parse;

use crate::support::fpuzzle;

/// The presentation as JSON, without the lengths that are 0.
fn shown(text: &str) -> Value {
    let mut shown = json!(parse(text).unwrap().presentation);
    for drawing in shown.get_mut("drawings").and_then(Value::as_array_mut).into_iter().flatten() {
        drawing.as_object_mut().unwrap().retain(|_, value| value != 0);
    }
    shown
}

fn sudokumaker(constraints: Value) -> String {
    let mut cells = vec![json!({}); 16];
    cells[5] = json!({"colors": 12});
    let puzzle = json!({
        "size": 4, "name": "Moon", "author": "Ann", "comment": "Count.", "cells": cells,
        "constraints": constraints,
    });
    json!({"formatVersion": "1.5.0", "puzzle": puzzle}).to_string()
}

#[test]
fn f_puzzles_shows_its_words_and_the_drawings_that_no_rule_explains() {
    let line = json!([["R1C1", "R1C2"]]);
    let mut puzzle = fpuzzle(
        4,
        json!({
            "title": " <b>Moon</b> ", "ruleset": "Normal sudoku rules apply.",
            "renban": [{"lines": line}],
            "line": [
                {"lines": line, "fromConstraint": "Renban"},
                {"lines": [["R2C1", "R3C2"]], "outlineC": "#F00", "width": 0.5},
            ],
            "circle": [{"cells": ["R1C1", "R1C2"], "baseC": "#FFFFFF80", "value": 7}],
            "text": [{"cells": ["R0C4"], "value": "?", "size": 0.5, "angle": -90}],
            "cage": [{"value": "author: Ann"}, {"cells": ["R4C4"], "value": "x"}],
        }),
    );
    puzzle["grid"][0][1] = json!({"c": "#00FF00"});
    let black = "#000000";
    let drawings = json!([
        {"shape": "rectangle", "points": [[150, 50]], "width": 100, "height": 100, "fill": "#00ff00"},
        {"shape": "line", "points": [[50, 150], [150, 250]], "thickness": 25, "stroke": "#ff0000"},
        {"shape": "oval", "points": [[100, 50]], "width": 50, "height": 50, "thickness": 2,
            "stroke": black, "fill": "#ffffff80"},
        {"shape": "text", "points": [[100, 50]], "height": 35, "fill": black, "text": "7"},
        {"shape": "text", "points": [[350, -50]], "height": 30, "angle": 270, "fill": black, "text": "?"},
        {"shape": "cage", "points": [[350, 350]], "thickness": 2, "stroke": black, "text": "x"},
    ]);
    let rules = "Normal sudoku rules apply.";
    assert_eq!(
        shown(&puzzle.to_string()),
        json!({"title": "<b>Moon</b>", "author": "Ann", "rules_text": rules, "drawings": drawings})
    );
}

#[test]
fn sudokumaker_shows_its_words_its_colours_and_the_drawings_that_are_on() {
    let line = json!([[{"x": 0, "y": 0.5}, {"x": 2, "y": 0.5}]]);
    let params = json!([
        {"type": "ellipse", "rx": 0.4, "ry": 0.2, "fill": "#ffffff00", "stroke": "#112233ff", "strokeWidth": 0.05},
        {"type": "arrow", "length": 0.5, "angle": 90, "stroke": "#112233", "strokeWidth": 0.05},
    ]);
    let text = sudokumaker(json!([
        {"type": 2000, "lines": line, "disabled": true},
        {"type": 2000, "lines": line, "style": {"thickness": 0.1, "color": "#112233"}},
        {"type": 2001, "cages": [{"cells": [1, 5], "value": ">3"}]},
        {"type": 2002, "params": params, "symbols": [[1, 2], [3, 1, 1], [3, 1, 2]]},
    ]));
    let stroke = "#112233";
    let drawings = json!([
        {"shape": "rectangle", "points": [[125, 150]], "width": 50, "height": 100, "fill": "#ff8080"},
        {"shape": "rectangle", "points": [[175, 150]], "width": 50, "height": 100, "fill": "#ffc060"},
        {"shape": "line", "points": [[0, 50], [200, 50]], "thickness": 10, "stroke": stroke},
        {"shape": "cage", "points": [[150, 50], [150, 150]], "thickness": 2, "stroke": "#000000", "text": ">3"},
        {"shape": "oval", "points": [[100, 200]], "width": 80, "height": 40, "thickness": 5, "stroke": stroke},
        {"shape": "arrow", "points": [[300, 75], [300, 125]], "thickness": 5, "stroke": stroke},
    ]);
    assert_eq!(
        shown(&text),
        json!({"title": "Moon", "author": "Ann", "rules_text": "Count.", "drawings": drawings})
    );
}

#[test]
fn sudokupad_shows_its_words_and_drawings_in_the_shortened_form_too() {
    let text = "{ce:[[,,,],[,,,],[,,,],[,,,]],metadata:{t:'Moon',author:'Ann',rules:'Count.'},\
        l:[{wp:[[0.5,0.5],[0.5,1.5]],c:001122,th:16}],ca:[{ce:[[0,1]],v:3},{ce:[[0,0]],hidden:t}],\
        o:[{ct:[-0.5,1],w:0.5,h:0.5,r:t,c2:#F,te:'V',fs:32}]}";
    let link = format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(text));
    let drawings = json!([
        {"shape": "line", "points": [[50, 50], [150, 50]], "thickness": 25, "stroke": "#001122"},
        {"shape": "cage", "points": [[150, 50]], "thickness": 2, "stroke": "#000000", "text": "3"},
        {"shape": "oval", "points": [[100, -50]], "width": 50, "height": 50, "fill": "#ffffff"},
        {"shape": "text", "points": [[100, -50]], "height": 50, "fill": "#000000", "text": "V"},
    ]);
    assert_eq!(
        shown(&link),
        json!({"title": "Moon", "author": "Ann", "rules_text": "Count.", "drawings": drawings})
    );
}

#[test]
fn a_drawing_is_bounded_and_its_colour_is_only_a_colour() {
    let params =
        json!([{"type": "text", "text": "é".repeat(999), "size": 1e300, "fill": "url(#x)"}]);
    let symbols = vec![json!([-1e300, 1]); 10_001];
    let text = sudokumaker(json!([{"type": 2002, "params": params, "symbols": symbols}]));
    let drawings = parse(&text).unwrap().presentation.drawings;
    assert_eq!(drawings.len(), 10_000);
    let last = &drawings[9_999];
    assert_eq!((last.points[0], last.height), ([-10_000, 100], 10_000));
    assert_eq!((last.fill.as_deref(), &last.text), (Some("#a8a8a8"), &Some("é".repeat(200))));
}
