use fastrand::Rng;
use serde_json::{Value, json};
use validoku::{Boxes, ConstraintKind, Game, Puzzle, Rules, Variant};
use validoku_notations::ErrorKind::{Syntax, Unsupported};
use validoku_notations::{Notation, find, parse, pin_to_solution};

use crate::hold::hold;
use crate::support::assert_refused;

const SOLUTION: &str = "1243342143122134";
const SHORTENED: &str = r"{id:'a',cs:50,ce:[[{v:1},,,],[,,{v:2},],[,{v:3},,],[,,,{v:4}]],
re:[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]],
ca:[{v:'rules: Don\'t, [ever],\nrepeat.'},{v:0},{unique:t,ce:[[0,0],[0,1]],v:3}],
metadata:{solution:1243342143122134,antiking:f},o:[{ct:[0.5,1],c:#0,c1:00f0e1,te:''}]}";

fn link(text: &str) -> String {
    format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(text))
}

/// A classic 4x4 puzzle, with more keys.
fn picture(keys: Value) -> String {
    let mut cells = vec![vec![json!({}); 4]; 4];
    for (row, column, digit) in [(0, 0, 1), (1, 2, 2), (2, 1, 3), (3, 3, 4)] {
        cells[row][column] = json!({"value": digit});
    }
    let region = |(r, c)| [[r, c], [r, c + 1], [r + 1, c], [r + 1, c + 1]];
    let regions = [(0, 0), (0, 2), (2, 0), (2, 2)].map(region);
    let metadata = json!({"rules": "Normal sudoku rules apply.", "solution": SOLUTION});
    let mut puzzle = json!({"cells": cells, "regions": regions, "metadata": metadata, "lines": []});
    puzzle.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    link(&puzzle.to_string())
}

#[test]
fn both_forms_give_the_givens_the_regions_and_the_solution() {
    let (plain, shortened) = (picture(json!({})), link(&SHORTENED.replace('\n', "")));
    let bare = shortened.trim_start_matches("https://sudokupad.app/");
    for text in [&plain, &shortened, bare, &plain.replace('+', "%2B")] {
        assert_eq!(find(text).unwrap().notation, Notation::Scl);
        let parsed = parse(text).unwrap();
        assert_eq!(parsed.grid.to_string(), "1.....2..3.....4");
        assert_eq!(parsed.variant, Variant::default());
        assert_eq!(parsed.solution.unwrap().to_string(), SOLUTION);
    }
    let parsed = parse(&shortened).unwrap();
    assert_eq!(parsed.drawings, ["cage", "shape", "text"]);
    assert_eq!(parsed.rules_text.unwrap().words, "Don't, [ever],\nrepeat.");
}

#[test]
fn only_a_link_that_says_it_is_classic_and_shows_nothing_else_is_a_puzzle() {
    assert!(parse(&picture(json!({}))).unwrap().puzzle().is_ok());
    for (keys, drawing) in [
        (json!({"metadata": {"rules": "Corners are odd."}}), "text"),
        (json!({"metadata": {}}), "text"),
        (json!({"title": "Anti-King Sudoku"}), "text"),
        (json!({"lines": [{"wayPoints": [[0, 0], [1, 1]]}]}), "line"),
        (json!({"cages": [{"value": "norowcol: true"}]}), "other"),
        (json!({"regions": [[[0, 0], [0, 4]]]}), "region"),
    ] {
        let parsed = parse(&picture(keys)).unwrap();
        assert_eq!(parsed.drawings, [drawing]);
        assert_eq!(parsed.puzzle().unwrap_err().kind, Unsupported);
    }
    let knights = parse(&picture(json!({"cages": [{"value": "antiknight: true"}]}))).unwrap();
    assert_eq!(knights.variant.constraints[0].kind, ConstraintKind::AntiKnight);
}

#[test]
fn other_boards_and_damage_are_refused() {
    assert_refused(&picture(json!({"cells": [[{}, {}, {}]]})), Unsupported, "square");
    let eights = json!({"cells": vec![vec![json!({"value": 8}); 4]; 4]});
    assert_refused(&picture(eights), Unsupported, "digits 1 to 4");
    assert_refused(&picture(json!({}))[..90], Syntax, "cut short");
    assert_refused(&link(&format!("{{id:'deep',ce:{}", "[".repeat(9_000))), Syntax, "damaged");

    let (rng, mut outcomes) = (&mut Rng::with_seed(53), [0; 2]);
    for _ in 0..600 {
        let mut damaged: Vec<char> = SHORTENED.replace('\n', "").chars().collect();
        let at = rng.usize(4..damaged.len());
        damaged.splice(at..=at, rng.choice(&[',', '\'', '\\', '9', ']', ':', 'é']).copied());
        outcomes[usize::from(hold(&link(&String::from_iter(damaged))))] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 50));
}

#[test]
fn a_game_is_checked_against_a_sound_stored_solution() {
    let clues = "1...............".parse().unwrap();
    let pin =
        |variant: &Variant, text: &str| pin_to_solution(&clues, variant, &text.parse().unwrap());
    let mut variant = Variant::default();
    let rules = Rules::new(4, &pin(&variant, SOLUTION).unwrap()).unwrap();
    let mut game = Game::new(Puzzle::new(clues.clone(), rules).unwrap());
    game.set("r1c2".parse().unwrap(), 3).unwrap();
    assert_eq!(game.violations()[0].message, "the stored solution at r1c2 allows 2, not 3");

    let (partial, other_given, no_boxes) =
        ("124334214312213.", "2143341243211234", "1234234134124123");
    for unsound in [partial, other_given, no_boxes] {
        assert_eq!(pin(&variant, unsound), None);
    }
    variant.boxes = Boxes::None;
    assert!(pin(&variant, no_boxes).is_some());
}
