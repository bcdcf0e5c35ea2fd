//! The role of each column is decided once for a file.

use validoku_formats::{Content, Kind, Options, read_all};

use super::want::Want::*;
use super::want::{check, check_with, fill};
use crate::support::holding;

const NAMES_THE_OPTION: &[&str] = &["answer_column"];

#[test]
fn a_reply_is_graded_whatever_its_name_and_never_the_reference() {
    let object = |key: &str| {
        let row = format!(
            r#"{{"question": "Complete it.\n<P>", "answer": "<S>", "{key}": "Mine:\n<T>"}}"#
        );
        format!("{row}\n{}\n", row.replace("<T>", "<S>"))
    };
    let either = ReadsOrRefused("P=T P=S", NAMES_THE_OPTION);
    check_with(
        &holding(Content::PuzzlesWithAnswers),
        &[
            (&object("gpt_response"), either),
            (&object("llama-70b"), either),
            ("puzzle,solution,model_says\n<P>,<S>,I get <T>\n<P>,<S>,I get <S>\n", either),
            ("#,puzzle,solution,response\n1,<P>,<S>,<T>\n", Reads("P=T")),
        ],
    );
}

#[test]
fn a_missing_reply_is_not_replaced_by_the_reference() {
    let rows = [
        r#"{"puzzle": "<P>", "solution": "<S>", "response": "It is <S>"}"#,
        r#"{"puzzle": "<P>", "solution": "<S>"}"#,
        r#"{"puzzle": "<P>", "solution": "<S>", "response": null}"#,
    ];
    let records = read_all(&fill(&rows.join("\n")), &holding(Content::PuzzlesWithAnswers));
    let has_answer = records.iter().map(|record| matches!(record.solution, Some(Ok(_))));
    assert_eq!(has_answer.collect::<Vec<_>>(), [true, false, false]);
}

#[test]
fn a_first_row_with_no_reply_is_not_graded_on_its_reference() {
    let rows = r#"{"puzzle": "<P>", "solution": "<S>", "error": 429}
{"puzzle": "<Q>", "solution": "<T>", "response": "<T>"}"#;
    check_with(&holding(Content::PuzzlesWithAnswers), &[(rows, Reads("P=? Q=T"))]);
}

#[test]
fn entries_that_share_a_solution_are_a_record_each() {
    check(&[
        (
            r#"{"easy": {"puzzle": "<P>", "solution": "<S>"}, "hard": {"puzzle": "<Q>", "solution": "<S>"}}"#,
            Reads("P=S Q=S"),
        ),
        (r#"{"solution": "<S>", "easy": "<P>", "hard": "<Q>"}"#, Reads("S P Q")),
        ("<d><k>a</k><s><P></s><k>b</k><s><T></s></d>", Reads("P T")),
    ]);
}

#[test]
fn one_puzzle_does_not_hide_a_list_beside_it() {
    let levels =
        r#"{"daily": {"puzzle": "<P>"}, "levels": [{"puzzle": "<Q>"}, {"puzzle": "<P>"}]}"#;
    check(&[(levels, Reads("P Q P"))]);
    let steps =
        r#"{"puzzle": {"grid": "<P>"}, "solution": {"grid": "<T>"}, "steps": ["<P>", "<Q>"]}"#;
    let twice = r#"{"input": {"puzzle": "<P>"}, "metadata": {"puzzle": "<P>"}, "solution": "<T>"}"#;
    check(&[(steps, Reads("P=T")), (twice, Reads("P=T"))]);
    let log = r#"{"doc": {"puzzle": "<P>"}, "arguments": [["Solve <P>"]], "response": "<T>"}"#;
    check_with(&holding(Content::PuzzlesWithAnswers), &[(log, Reads("P=T"))]);
}

#[test]
fn answers_that_agree_at_first_are_still_two() {
    check_with(
        &holding(Content::PuzzlesWithAnswers),
        &[
            ("puzzle,gpt4,claude\n<P>,<S>,<S>\n<P>,<S>,<T>\n", Refused(NAMES_THE_OPTION)),
            ("puzzle,correct_answer,solution\n<P>,<S>,<S>\n", Refused(NAMES_THE_OPTION)),
            ("puzzle,solution,text\n<P>,<S>,given <P> my answer is <T>\n", Reads("P=T")),
            ("puzzle,solution,target_response\n<P>,<S>,I give up\n", Reads("P=?")),
            ("puzzle,gt_response,output\n<P>,<S>,<T>\n", Reads("P=T")),
        ],
    );
}

#[test]
fn no_column_of_boards_is_dropped_in_silence() {
    check(&[
        ("id,grid,id,grid\n1,<P>,1,<T>\n", Reads("P=T")),
        ("puzzle,unique_solution\n<P>,<T>\n", Reads("P=T")),
        ("puzzle,unique_solution\n<P>,\n", Reads("P")),
        (
            r#"{"prompt": "<P>", "ground_truth": "{\"puzzle\": \"<P>\", \"solution\": \"<S>\"}"}"#,
            Reads("P=S"),
        ),
        ("id,puzzle\n1,<P>\n2,<P>,<T>\n", Reads("P !")),
        (r#"{"state": "{\"puzzle\": \"<P>\", \"solution\": \"<T>\"}"}"#, Reads("P=T")),
    ]);
    let note = |text| read_all(&fill(text), &Options::default()).pop().unwrap().notes.concat();
    assert!(note("puzzle,similar\n<P>,<Q>\n").contains("more columns"));
    assert!(note(r#"{"a": "<P>", "b": "<Q>", "a_solution": "<T>"}"#).contains("labelled"));
    assert!(note(r#"{"<P>": "<S>", "<Q>": "<T>"}"#).contains("may be cells"));
    assert_eq!(note("puzzle,solution,response\n<P>,<S>,<T>\n"), "");
}

#[test]
fn a_reference_may_stand_in_an_object_that_is_named_for_a_model() {
    check(&[(r#"{"prompt": "<P>", "reward_model": {"ground_truth": "<T>"}}"#, Reads("P=T"))]);
}

#[test]
fn a_reply_is_never_the_stored_solution() {
    check(&[
        (
            r#"[{"question": "Fill in <P>", "generations": "Hm.\n<answer>\n<T>\n</answer>", "ground_truth": "<S>"}]"#,
            Reads("P=S"),
        ),
        ("puzzle,prediction,target\n<P>,<T>,<S>\n", Reads("P=S")),
        (r#"{"puzzle": "<P>", "response": "It is <T>"}"#, Reads("P")),
    ]);
}

#[test]
fn neither_key_order_nor_a_rows_content_changes_a_role() {
    let first = r#"{"puzzle": "<P>", "solution": "<S>", "response": "<T>"}"#;
    let reordered =
        format!("{first}\n{}", r#"{"response": "<T>", "solution": "<S>", "puzzle": "<P>"}"#);
    check(&[
        (&reordered, Reads("P=S P=S")),
        (
            &format!("{first}\n{}", r#"{"puzzle": "<P>", "solution": "lost", "response": "<S>"}"#),
            Reads("P=S P=!"),
        ),
        ("puzzle,similar\n<P>,none\nlost,<Q>\n", Reads("P !")),
    ]);
    check_with(&holding(Content::PuzzlesWithAnswers), &[(&reordered, Reads("P=T P=T"))]);
}

#[test]
fn a_header_may_start_with_a_hash_or_span_lines() {
    check(&[
        ("#,puzzle,solution\n1,<P>,<S>\n2,<Q>,1234\n3,<Q>,\n", Reads("P=S Q=! Q=!")),
        ("# id\tpuzzle\tsolution\n1\t<P>\t<S>\n2\t<Q>\t\n", Reads("P=S Q=!")),
        ("id,\"puzzle\n(81 cells)\",solution\n1,<P>,<S>\n2,<Q>,<T>\n", Reads("P=S Q=T")),
        ("\"Row\r\nno.\";Puzzle;Solution\r\n1;<P>;<S>\r\n2;<Q>;\r\n", Reads("P=S Q=!")),
    ]);
}

#[test]
fn a_solution_column_that_never_holds_one_still_counts() {
    check(&[
        ("question,answer\n<P>,#DIV/0!\n<Q>,#DIV/0!\n", Reads("P=! Q=!")),
        ("puzzle,solution\n<P>,#N/A\n<Q>,#N/A\n", Reads("P=! Q=!")),
        ("puzzle,solution\n<P>,\n<Q>,\n", Reads("P=! Q=!")),
    ]);
}

#[test]
fn two_columns_for_one_role_are_ambiguous_until_an_option_settles_it() {
    let assert_ambiguous = |text: &str, options: &Options, words: [&str; 3]| {
        for record in read_all(&fill(text), options) {
            let fault = record.board.expect_err(text);
            let is_named = words
                .iter()
                .all(|word| fault.advised(|remedy| remedy.option().into()).contains(word));
            assert!(fault.kind() == Kind::Ambiguous && is_named, "{text}: {fault}");
        }
    };
    let (text, mut options) = ("puzzle_a,puzzle_b\n<P>,<Q>\n", Options::default());
    assert_ambiguous(text, &options, ["puzzle_a", "puzzle_b", "puzzle_column"]);
    options.puzzle_column = Some("puzzle_b".into());
    check_with(&options, &[(text, Reads("Q"))]);

    let text = r#"{"puzzle": "<P>", "response_a": "It is <S>", "response_b": "It is <T>"}"#;
    let mut options = holding(Content::PuzzlesWithAnswers);
    assert_ambiguous(text, &options, ["response_a", "response_b", "answer_column"]);
    options.answer_column = Some("response_b".into());
    check_with(&options, &[(text, Reads("P=T"))]);
}

#[test]
fn the_reference_is_never_graded_beside_a_reply_of_any_name() {
    let names =
        ["final_grid", "filled_board", "system_output", "cot_response", "reasoning_response"];
    for name in names {
        check_with(
            &holding(Content::PuzzlesWithAnswers),
            &[
                (&format!("puzzle,solution,{name}\n<P>,<S>,<T>\n"), Reads("P=T")),
                (&format!("puzzle,solution,{name}\n<P>,<S>,\n<P>,<S>,<T>\n"), Reads("P=? P=T")),
            ],
        );
    }
    check_with(
        &holding(Content::PuzzlesWithAnswers),
        &[
            ("puzzle,answer,prediction\n<P>,<S>,FAILED\n", Reads("P=?")),
            ("puzzle,answer,model\n<P>,<T>,small-v2\n", Reads("P=T")),
            ("puzzle,answer,response_reasoning\n<P>,<T>,It could be <S> too\n", Reads("P=T")),
        ],
    );
}

#[test]
fn a_word_that_qualifies_a_name_hides_no_board() {
    check(&[
        ("puzzle,solution_with_steps\n<P>,<T>\n", Reads("P=T")),
        (r#"{"examples": ["<P>", "<Q>"]}"#, Reads("P Q")),
        (r#"{"example": "<P>", "tests": ["<Q>", "<Q>"]}"#, Reads("P Q Q")),
    ]);
}

#[test]
fn replies_in_the_shapes_that_evaluation_tools_write() {
    let row = |rest: &str| format!(r#"{{"puzzle": "<P>", "solution": "<S>", {rest}}}"#) + "\n";
    let parts = r#"[{"type": "reasoning"}, {"type": "message", "content": [{"type": "text", "text": "<T>"}]}]"#;
    check_with(
        &holding(Content::PuzzlesWithAnswers),
        &[
            (r#"{"question": "<P>", "gt": "<S>", "answer": "<T>"}"#, Reads("P=T")),
            (r#"{"question": "<P>", "mine": "<S>", "answer": "<S>"}"#, Refused(&["mine"])),
            (&row(r#""resps": [["It is <T>"]]"#), Reads("P=T")),
            (&row(r#""samples": [{"text": "<T>"}, {"text": "<S>"}]"#), Reads("P=T P=S")),
            (&row(r#""results": [{"response": "I give up."}]"#), Reads("P=?")),
            (&row(r#""small-3.7-thinking": "<T>""#), Reads("P=T")),
            (&row(&format!(r#""output": {parts}"#)), Reads("P=T")),
            (
                &row(r#""response": {"candidates": [{"content": {"parts": [{"text": "<T>"}]}}]}"#),
                Reads("P=T"),
            ),
            (&(row(r#""error": "timeout""#) + &row(r#""response": "<T>""#)), Reads("P=? P=T")),
            ("puzzle,solution,small-2024-08-06\n<P>,<S>,<T>\n", Reads("P=T")),
            ("<P> <S> <T>\n", Refused(&["answer_column"])),
        ],
    );
}

#[test]
fn a_key_that_the_first_row_lost_spoils_no_other() {
    let rest = r#"{"puzzle": "<Q>", "solution": "<T>"}"#;
    check(&[(&format!("{}\n{rest}\n", r#"{"pue": "<P>", "solution": "<S>"}"#), Reads("P=S Q=T"))]);
}

#[test]
fn columns_that_are_only_numbered() {
    let header = (0..81).map(|number| number.to_string()).collect::<Vec<_>>().join(",");
    let cells = crate::support::rows(crate::support::P, ",", "0").join(",");
    check(&[
        (&format!("{header}\n{cells}\n{cells}\n"), Reads("P P")),
        (&format!(",{header}\n0,{cells}\n1,{cells}\n"), Reads("P P")),
        (&format!(r#"{{"puzzle": [{}]}}"#, cells.replace('0', "null")), Reads("P")),
    ]);
}
