//! A reply's answer is what it ends by asserting.

use validoku_formats::{Content, read_all};

use super::want::Want::*;
use super::want::{assert_none, check_with, fill};
use crate::support::{P, S, T, grid, holding, rows};

/// Grades each reply to [`P`] in JSON Lines and in CSV, with its boards as lines and as grids.
fn assert_answers(cases: &[(&str, &str)]) {
    let as_grids = |reply: &str| {
        let put =
            |reply: String, (name, board)| reply.replace(name, grid(board, " ", "_").trim_end());
        [("<P>", P), ("<S>", S), ("<T>", T)].into_iter().fold(reply.to_owned(), put)
    };
    let failure = |(reply, answer): &(&str, &str)| {
        let files = [fill(reply), as_grids(reply)].map(|reply| {
            let json = format!("{{\"puzzle\": \"{P}\", \"response\": {reply:?}}}\n");
            [json, format!("puzzle,response\n{P},\"{reply}\"\n")]
        });
        files.concat().iter().find_map(|text| {
            let records = read_all(text, &holding(Content::PuzzlesWithAnswers));
            Reads(&format!("P={answer}")).failure(text, &records)
        })
    };
    assert_none(cases.iter().filter_map(failure));
}

#[test]
fn thinking_holds_no_answer() {
    assert_answers(&[
        ("<think>Maybe\n<S>\nNo.</think>\nThis puzzle has no solution.", "?"),
        ("<think>Maybe\n<S>\nWait, let me", "?"),
        ("<thinking>\n<answer>\n<S>\n</answer>\n</thinking>\nI give up.", "?"),
        ("<think>The format is <answer>grid here</answer>.</think>\n<S>", "S"),
        ("<T>\n<think>Or rather\n<S>\n</think>", "T"),
    ]);
}

#[test]
fn the_last_closed_tag_comes_first_and_then_the_last_box() {
    assert_answers(&[
        ("<answer>\n<S>\n</answer>\nI put it in <answer> tags.", "S"),
        ("<answer>\n<S>\n</answer>\nNo:\n<answer>\n<T>\n</answer>", "T"),
        ("<answer>\n<T>\n</answer>\n\\boxed{<S>}", "T"),
        ("<answer><P></answer>", "P"),
        ("\\boxed{<S>}\nOriginal:\n<P>", "S"),
        ("\\boxed{<T>}\nSomeone might say:\n<S>", "T"),
        ("\\boxed{<T>}\nSorry:\n\\boxed{<S>}", "S"),
    ]);
}

#[test]
fn otherwise_it_is_the_last_board_that_is_not_the_puzzle() {
    assert_answers(&[
        ("<S>\n\nThis matches the puzzle:\n<P>", "S"),
        ("Given:\n<P>\n\nI get:\n<T>\n\nfrom\n<P>", "T"),
        ("<S>\n\nNo, rather:\n<T>", "T"),
    ]);
}

#[test]
fn end_tokens_and_lead_ins_are_no_cells() {
    assert_answers(&[
        ("<S><|im_end|>", "S"),
        ("<S></s>", "S"),
        ("<S><|eot_id|>", "S"),
        ("**Final answer:** <S>.", "S"),
        ("So the completed 9x9 grid is <S>", "S"),
    ]);
}

#[test]
fn escapes_hide_no_tag() {
    let row = |reply: &str| format!(r#"{{"puzzle":"<P>","response":"{reply}"}}"#);
    let escaped = |text: &str| -> String {
        text.chars().map(|c| format!("\\u{:04x}", u32::from(c))).collect()
    };
    let [open, close, think] = ["<answer>", "</answer>", "<think>"].map(escaped);
    check_with(
        &holding(Content::PuzzlesWithAnswers),
        &[
            (&row(r"<answer>\n<S>\n<\/answer>\nIt keeps every clue of\n<P>"), Reads("P=S")),
            (&row(r"<answer>\n<T>\n<\/answer>\nAnother try:\n<S>"), Reads("P=T")),
            (&row(&format!("{open}<T>{close} though maybe <S>")), Reads("P=T")),
            (&row(&format!("{think}Perhaps <S>")), Reads("P=?")),
        ],
    );
}

#[test]
fn other_marks_of_thinking_and_checks_by_column() {
    let columns: String =
        (1..=9).map(|number| format!("\\nColumn {number}: 1 2 3 4 5 6 7 8 9")).collect();
    let row = |reply: &str| format!(r#"{{"puzzle": "<P>", "response": "{reply}"}}"#);
    check_with(
        &holding(Content::PuzzlesWithAnswers),
        &[
            (&row("<seed:think><S></seed:think>No idea."), Reads("P=?")),
            (&row("◁think▷ <S> ◁/think▷ No idea."), Reads("P=?")),
            (&row("[THINK] <S> [/THINK] No idea."), Reads("P=?")),
            (&row(&format!("<S>\\n\\nCheck:{columns}")), Reads("P=S")),
        ],
    );
}

fn reply(text: &str) -> String {
    serde_json::json!({"puzzle": "<P>", "response": text}).to_string()
}

#[test]
fn a_check_of_the_answer_is_no_new_answer() {
    let transposed: String = (0..81).map(|at| &S[at % 9 * 9 + at / 9..][..1]).collect();
    let lines = |board: &str, between: &str, count: usize, end: &str| -> String {
        let rows = rows(board, between, "").into_iter().zip(1..).take(count);
        rows.map(|(row, nth)| format!("{nth}: {row}{end}\n")).collect()
    };
    let checked = |check: String| reply(&format!("{}\nTo be sure:\n{check}", grid(S, " ", "")));
    check_with(
        &holding(Content::PuzzlesWithAnswers),
        &[
            (&checked(lines(S, " ", 3, " ✓")), Reads("P=S")),
            (&checked(lines(S, "+", 9, " = 45")), Reads("P=S")),
            (&checked(lines(&transposed, " ", 9, "")), Reads("P=S")),
            (&checked(lines(&"123456789".repeat(9), ",", 9, " ✓")), Reads("P=S")),
            (&checked(lines(T, " ", 9, " ✓")), Reads("P=T")),
            (&checked(lines(T, " ", 3, " ✓")), Reads("P=?")),
            (&checked(lines(S, " ", 5, "")), Reads("P=?")),
        ],
    );
}

#[test]
fn a_reply_in_json_is_graded_on_its_answer_and_not_its_reasons() {
    let choices = r#"{"puzzle": "<P>", "response": {"choices": [{"index": 0, "text": "<T>"}, {"index": 1, "text": "<S>"}]}}"#;
    check_with(
        &holding(Content::PuzzlesWithAnswers),
        &[
            (&reply(r#"{"answer": "<T>", "reasoning": "Not <S>"}"#), Reads("P=T")),
            (&reply(r#"{"reasoning": "I tried <S>", "solution": null}"#), Reads("P=?")),
            (&reply(r#"{"message": "Done.", "grid": "<S>"}"#), Reads("P=S")),
            (&reply(r#"{"board": "<P>", "solved_board": "<S>"}"#), Reads("P=S")),
            (choices, Refused(&["answer_column"])),
        ],
    );
}

#[test]
fn rows_of_an_answer_may_be_assigned_or_spaced_out() {
    let lines = |line: fn(usize, &String) -> String| -> String {
        rows(T, " & ", "").iter().zip(1..).map(|(row, nth)| line(nth, row)).collect()
    };
    let after_draft = |answer: String| reply(&format!("Draft: <S>\n\nNo:\n{answer}"));
    check_with(
        &holding(Content::PuzzlesWithAnswers),
        &[
            (
                &after_draft(lines(|nth, row| format!("R{nth} = {}\n", row.replace(" &", "")))),
                Reads("P=T"),
            ),
            (&after_draft(lines(|_, row| format!("{row} \\\\[2pt]\n"))), Reads("P=T")),
        ],
    );
}

#[test]
fn a_tool_or_a_quoted_attempt_does_not_replace_the_puzzle() {
    let chat = |role: &str, said: &str| {
        let turns = [("user", "<P>"), ("assistant", "<T>"), (role, said), ("assistant", "<S>")];
        let turns = turns.map(|(role, text)| serde_json::json!({"role": role, "content": text}));
        serde_json::json!({"messages": turns}).to_string()
    };
    check_with(
        &holding(Content::PuzzlesWithAnswers),
        &[
            (&chat("user", "This is wrong: <T>"), Reads("P=S")),
            (&chat("system", "You solve Diagonal Sudoku."), Refused(&["diagonal"])),
            (&chat("system", "You solve Sudoku."), Reads("P=S")),
            (&chat("tool", "<Q>"), Reads("P=S")),
            (&chat("user", "Now try <Q>"), Reads("Q=S")),
        ],
    );
}
