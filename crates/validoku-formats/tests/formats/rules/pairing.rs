//! A solution is paired when it is labelled as one, or shares a row, tuple or call with its puzzle.

use super::want::Want::*;
use super::want::check;
use crate::support::{P, Q, S, T, grid, nested, rows};

#[test]
fn a_call_or_a_tuple_pairs_its_boards() {
    let flat = |board| format!("[\n      {},\n    ]", rows(board, ", ", "0").join(",\n      "));
    check(&[
        (
            &format!("final levels = [\n  Level(\n    {},\n    {},\n  ),\n];\n", flat(P), flat(T)),
            Reads("P=T"),
        ),
        ("CASES = [\n    (\"<P>\", \"<S>\"),\n    (\"<Q>\", \"<S>\"),\n]\n", Reads("P=S Q=S")),
        (&format!("assertSolves(\n    {},\n    {});\n", nested(Q), nested(T)), Reads("Q=T")),
    ]);
}

#[test]
fn a_row_pairs_its_boards() {
    check(&[
        (
            r#"{"columns":["puzzle","solution"],"index":[0,1],"data":[["<P>","<T>"],["<Q>","<S>"]]}"#,
            Reads("P=T Q=S"),
        ),
        (
            r#"{"columns":["solution","id","puzzle"],"data":[["<T>",1,"<P>"],[null,2,"<Q>"]]}"#,
            Reads("P=T Q=!"),
        ),
        (r#"{"puzzle": ["<P>", "<Q>"], "solution": ["<T>", "<S>"]}"#, Reads("P=T Q=S")),
    ]);
}

#[test]
fn an_object_in_code_pairs_its_boards_in_either_order() {
    let levels = |levels: &str| format!("const levels = [\n{levels}\n];\n");
    check(&[
        (
            &levels("{ solution: '<S>', puzzle: '<P>' },\n{ solution: '<S>', puzzle: '<Q>' }"),
            Reads("P=S Q=S"),
        ),
        (&levels(&format!("{{ puzzle: '<P>', solution: '{}' }}", &S[..60])), Reads("P=!")),
        (&levels("{ puzzle: '<P>', solution: null }"), Reads("P")),
        (&levels("{ puzzle: '<P>', solution: '<S>', more: ['<Q>', '<P>'] }"), Reads("P=S Q P")),
        (&levels("{ solution: '<S>', puzzle: '<P>', variant: 'killer' }"), Refused(&["killer"])),
    ]);
}

#[test]
fn a_solution_above_its_puzzle_is_not_that_of_the_one_before() {
    check(&[("answer: <S>\nquestion: <P>\nanswer: <T>\nquestion: <Q>\n", Reads("S P T Q"))]);
}

#[test]
fn a_label_with_no_board_is_a_lost_solution() {
    check(&[
        ("Puzzle: <P>\nSolution:\nPuzzle: <Q>\nSolution: <T>\n", Reads("P=! Q=T")),
        ("Puzzle: <P>\nSolution: 6349158\n", Reads("P=!")),
        (&format!("{}Solution:\n", grid(P, " ", ".")), Reads("P=!")),
        ("Puzzle: <P>\nSolution: 1\n", Reads("P")),
        (
            "Puzzle: <P>\nSolution: <S>\nSolution: <S>\nPuzzle: <Q>\nSolution: <S>\n",
            Reads("P=S S Q=S"),
        ),
        ("Puzzle: <P>\nSolution: none\n", Reads("P")),
        ("Puzzle: <P>\nSolution:\nThere is none.\n", Reads("P")),
    ]);
}

#[test]
fn a_label_pairs_a_solution() {
    check(&[
        ("Puzzle: <P>\nSolution: <T>\n\nPuzzle: <Q>\nSolution: <T>\n", Reads("P=T Q=T")),
        (&format!("Puzzle:\n{}\nSolution:\n{}", grid(P, " ", "."), grid(T, " ", "")), Reads("P=T")),
        (&format!("puzzle = {}\nsolution = {}\n", nested(P), nested(T)), Reads("P=T")),
    ]);
}

#[test]
fn unlabelled_boards_in_sequence_stay_apart() {
    check(&[
        ("<P>\n<S>\n<Q>\n<T>\n", Reads("P S Q T")),
        (&format!("{}\n{}", grid(P, " ", "."), grid(S, " ", "")), Reads("P S")),
        ("puzzles = ['<P>', '<Q>']\nsolutions = ['<S>', '<T>']\n", Reads("P Q S T")),
        (&format!("first = {}\nsecond = {}\n", nested(P), nested(S)), Reads("P S")),
    ]);
}

#[test]
fn a_note_tells_of_a_solution_that_found_no_puzzle() {
    let notes = |text: String| {
        let records = validoku_formats::read_all(&text, &Default::default());
        records
            .iter()
            .flat_map(|record| &record.notes)
            .filter(|note| note.contains("labelled"))
            .count()
    };
    assert_eq!(notes(format!("{P}\nSolution: {S}\n")), 1);
    assert_eq!(notes(format!("Solution: {S}\nPuzzle: {P}\n")), 1);
    assert_eq!(notes(format!("Puzzle: {P}\nSolution: {S}\n")), 0);
}
