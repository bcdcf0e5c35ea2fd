//! Helper cells, and what is particular to rules of one's own. The tests of every kind cover the
//! rest.

use fastrand::Rng;
use serde_json::{Value, json};
use validoku::{
    Batch, Cell, Constraint, ConstraintKind, Game, Mechanism, Puzzle, Require, Rules, Variant,
    Verdict,
};

use crate::boards;
use crate::definitions::{self, own};

/// Rules on a 4x4 in which three middle cells are replaced by helper cells, with each board that
/// keeps them.
fn case_with_helpers(units: &Rules, all: &[Vec<u8>], rng: &mut Rng) -> (Rules, Vec<Vec<u8>>) {
    let kinds = definitions::nestable_kinds();
    let number = |cell: Cell| {
        [Cell::new(1, 1), Cell::new(1, 2), Cell::new(2, 2)].iter().position(|&one| one == cell)
    };
    let plain: Vec<Constraint> = (0..rng.usize(1..=4))
        .map(|_| {
            definitions::fitting(kinds[rng.usize(..kinds.len())], units, &all[rng.usize(..4)], rng)
        })
        .collect();
    let can_help = |board: &&Vec<u8>| {
        (0..64).any(|digits: u8| {
            let mut board = board.to_vec();
            [board[5], board[6], board[10]] = [0, 2, 4].map(|shift| 1 + (digits >> shift & 3));
            plain.iter().all(|one| definitions::keeps(one, units, &board))
        })
    };
    // The second helper is left out.
    let to_helper = |cell| number(cell).map_or(cell, |number| Cell::helper([0, 2, 3][number]));
    let constraints = plain.iter().map(|one| own::moved(one, &to_helper)).collect();
    (
        definitions::with_constraints(units, constraints),
        all.iter().filter(can_help).cloned().collect(),
    )
}

#[test]
fn every_question_is_about_the_board_alone() {
    let (rng, units, mut tied) = (&mut Rng::with_seed(51), Rules::standard(4).unwrap(), 0);
    let all = definitions::enumerate(&units, &[0; 16], 300).unwrap();
    for _ in 0..250 {
        let (rules, solutions) = case_with_helpers(&units, &all, rng);
        let empty = boards::puzzle(&[0; 16], &rules);
        assert_eq!(empty.count_solutions(1_000), Ok(solutions.len() as u64), "{rules:?}");
        let has = |cell: usize, digit: &u8| solutions.iter().any(|one| one[cell] == *digit);
        let digits: Vec<Vec<u8>> =
            (0..16).map(|cell| (1..=4).filter(|digit| has(cell, digit)).collect()).collect();
        assert_eq!(empty.candidates().digits, digits, "{rules:?}");

        for _ in 0..6 {
            let full = &all[rng.usize(..all.len())];
            let (puzzle, is_right) = (boards::puzzle(full, &rules), solutions.contains(full));
            let verification = empty.verify(puzzle.grid()).unwrap();
            assert_eq!(verification.is_correct(), is_right, "{rules:?} {full:?}");
            assert_eq!(verification.violations.is_empty(), is_right);
            assert_eq!(Batch::new(&rules, &[0; 16]).unwrap().verify(full), Ok(vec![is_right]));
            assert_eq!(Game::new(puzzle.clone()).is_solved(), is_right);
            let mut nearly = full.clone();
            nearly[0] = 0;
            let game = Game::new(boards::puzzle(&nearly, &rules));
            if !game.has_conflicts() {
                assert_eq!(game.is_legal(Cell::new(0, 0), full[0]), Ok(is_right), "{rules:?}");
            }
            tied += usize::from(
                verification.violations.iter().any(|one| one.message.contains("helper")),
            );

            let clues = boards::thinned(full, 40, rng);
            let fits = |one: &&Vec<u8>| {
                clues.iter().zip(one.iter()).all(|(clue, digit)| [0, *digit].contains(clue))
            };
            let (count, draft) =
                (solutions.iter().filter(fits).count(), boards::puzzle(&clues, &rules));
            assert_eq!(
                draft.judge(Require::Unique).solutions.len(),
                count.min(2),
                "{rules:?} {clues:?}"
            );
            if let Some(core) = draft.contradiction().unwrap() {
                let kept =
                    core.rules.iter().map(|&at| rules.variant().constraints[at].clone()).collect();
                let is_kept = |at: usize| core.clues.contains(&Cell::from_index(at, 4));
                let clues: Vec<u8> = (0..16).map(|at| clues[at] * u8::from(is_kept(at))).collect();
                assert_eq!(
                    boards::puzzle(&clues, &definitions::with_constraints(&units, kept))
                        .count_solutions(1),
                    Ok(0)
                );
            }
        }
    }
    assert!(tied > 5, "{tied}");
}

fn rules_of(constraint: Value) -> Result<Rules, String> {
    let variant = serde_json::from_value::<Variant>(json!({"constraints": [constraint]}));
    Rules::new(4, &variant.map_err(|error| error.to_string())?).map_err(|error| error.to_string())
}

#[test]
fn violations_say_what_is_wrong() {
    let (row, odd) = ("r1c1-r1c3", json!({"rule": "odd", "cells": "r1c2"}));
    for (constraint, message) in [
        (
            json!({"rule": "table", "cells": row, "pairs": [[1, 2]]}),
            "the table at r1c1 needs a pair of its table, but has 2 at r1c2 and 4 at r1c3",
        ),
        (
            json!({"rule": "pattern", "name": "odd line", "cells": row, "pattern": "[13]*"}),
            "the odd line at r1c1 needs the pattern [13]*, but has 1 2 4",
        ),
        (
            json!({"rule": "sum", "cells": row, "weights": [1, 1, -1], "min": 0, "max": 2}),
            "the sum at r1c1 sums to -1, not 0 to 2",
        ),
        (json!({"rule": "sum", "cells": "r1c1 h1", "value": 6}), "the sum at r1c1 cannot sum to 6"),
        (
            json!({"rule": "count", "cells": row, "digits": [2, 4], "max": 1}),
            "the count at r1c1 counts its cells with 2 or 4 as 2, not 1 or less",
        ),
        (
            json!({"rule": "different", "cells": row, "equals": "r1c3"}),
            "the count at r1c1 counts its different digits as 3, not the 4 at r1c3",
        ),
        (
            json!({"rule": "any", "of": [odd, {"rule": "even", "cells": "r1c1"}]}),
            "the choice at r1c2 can keep none of its 2 rules",
        ),
        (
            json!({"rule": "all", "name": "corner", "of": [odd]}),
            "the corner at r1c2 allows 1 or 3, not 2",
        ),
        (json!({"rule": "any", "of": []}), "the choice can keep none of its 0 rules"),
    ] {
        let puzzle =
            Puzzle::new("124. .... .... ....".parse().unwrap(), rules_of(constraint).unwrap())
                .unwrap();
        assert_eq!(puzzle.violations()[0].message, message);
        assert_eq!(puzzle.judge(Require::Unique).verdict, Verdict::Conflict);
        assert_eq!(puzzle.count_solutions(1), Ok(0));
    }
}

#[test]
fn a_malformed_or_oversized_rule_is_refused_with_its_cause() {
    let pattern = |pattern: &str| json!({"rule": "pattern", "cells": "r1c1", "pattern": pattern});
    let deep = (0..17)
        .fold(json!({"rule": "anti-king"}), |inner, _| json!({"rule": "all", "of": [inner]}));
    for (constraint, cause) in [
        (pattern("1 5"), "needs a digit from 1 to 4 at character 3"),
        (pattern("(12"), "ends where it needs `)`"),
        (pattern("1)"), "needs no `)` at character 2"),
        (pattern("[3-1]"), "needs a higher digit at character 4"),
        (pattern("1{3,2}"), "needs a higher number"),
        (pattern("1**"), "at character 3"),
        (pattern("(1{99}){99}"), "more than 4096 states"),
        (pattern("(){99999999999999999999999}"), "too large"),
        (pattern("(.?){4000}"), "too large"),
        (pattern(&"(".repeat(40)), "more than 32 groups"),
        (
            json!({"rule": "machine", "cells": "r1c1", "starts": [4096], "accepts": [], "moves": []}),
            "states are 0 to 4095",
        ),
        (json!({"rule": "table", "cells": "r1c1 r1c2", "pairs": [[1, 5]]}), "it lists 5"),
        (
            json!({"rule": "sum", "cells": "r1c1", "weights": [1, 2], "value": 1}),
            "1 cells, but 2 weights",
        ),
        (json!({"rule": "sum", "cells": "r1c1", "value": 1, "max": 2}), "needs a `value`, or"),
        (json!({"rule": "sum", "cells": "r1c1", "value": 1, "digits": [1]}), "takes no `digits`"),
        (json!({"rule": "cage", "cells": "r1c1", "min": 1}), "takes no `min`"),
        (json!({"rule": "cage", "cells": "h1025"}), "helper cells are h1 to h1024"),
        (json!({"rule": "cage", "cells": "r1c1", "name": "two\nlines"}), "must be one line"),
        (json!({"rule": "minimum", "cells": "h1"}), "takes no helper cell"),
        (json!({"rule": "any", "of": [{"rule": "negative-xv"}]}), "cannot be nested"),
        (
            json!({"rule": "any", "of": [{"rule": "odd", "cells": "r5c1"}]}),
            "in the odd cell at r5c1, ",
        ),
        (json!({"rule": "any", "cells": "r1c1", "of": []}), "takes no `cells`"),
        (deep, "may nest 16 deep"),
    ] {
        let refusal = rules_of(constraint).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
    let mut variant = Variant::default();
    variant.constraints.push(Constraint::new(ConstraintKind::Sum, []));
    assert!(Rules::new(4, &variant).unwrap_err().to_string().contains("Constraint::own"));
    variant.constraints[0] = Constraint::own(Mechanism::All(Vec::new()), []);
    assert!(Rules::new(4, &variant).is_ok());
}

#[test]
fn a_save_notices_a_change_to_a_rule_of_ones_own() {
    let inner =
        json!({"rule": "sum", "name": "gap", "cells": "r1c1 h7", "weights": [1, -1], "min": 2});
    let rules = rules_of(
        json!({"rule": "any", "of": [inner, {"rule": "pattern", "cells": "r2c2", "pattern": "[12]"}]}),
    );
    let game = Game::new(boards::puzzle(&[0; 16], &rules.unwrap()));
    let saved = serde_json::to_string(&game).unwrap();
    assert_eq!(serde_json::from_str::<Game>(&saved).unwrap(), game);
    for (from, to) in
        [("gap", "gas"), ("h7", "h8"), ("1,-1", "1,-2"), ("\"min\"", "\"max\""), ("[12]", "[13]")]
    {
        let refusal = serde_json::from_str::<Game>(&saved.replace(from, to)).unwrap_err();
        assert!(refusal.to_string().contains("checksum"), "{from}");
    }
}
