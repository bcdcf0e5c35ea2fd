//! A column option takes a path, and a field may be a list of chat messages.

use validoku_formats::{Content, Options};

use super::want::Want::*;
use super::want::{check, check_with};
use crate::support::{P, S, grid, holding, nested};

fn answers_at(path: &str) -> Options {
    let mut options = holding(Content::PuzzlesWithAnswers);
    options.answer_column = Some(path.into());
    options
}

#[test]
fn a_path_reaches_into_objects() {
    let mut options = Options::default();
    options.puzzle_column = Some("metadata.grid".into());
    let row = r#"{"puzzle": "<Q>", "metadata": {"grid": "<P>"}}"#;
    check_with(
        &options,
        &[
            (row, Reads("P")),
            (&format!(r#"[{{"Metadata": {{"Grid": {}}}}}]"#, nested(P)), Reads("P")),
            (&format!("{row}\n{}", r#"{"puzzle": "<Q>", "metadata": {}}"#), Reads("P !")),
            // A column may have a dot in its name, as `json_normalize` writes it.
            ("puzzle,metadata.grid\n<Q>,<P>\n", Reads("P")),
            (r#"{"puzzle": "<Q>"}"#, Refused(&["metadata"])),
        ],
    );
}

#[test]
fn each_item_of_a_list_is_a_record() {
    let row = r#"{"question": "<P>", "answer": "<S>", "completions": [{"text": "<S>"}, {"text": "<T>"}]}"#;
    let other = r#"{"question": "<Q>", "answer": "<T>", "completions": [{"text": "No idea."}]}"#;
    check_with(
        &answers_at("completions[].text"),
        &[
            (&format!(r#"{{"results": [{row}]}}"#), Reads("P=S P=T")),
            (&format!("{row}\n{other}\n"), Reads("P=S P=T Q=?")),
        ],
    );
    check_with(
        &answers_at("samples[]"),
        &[(r#"{"puzzle": "<P>", "samples": ["It is <T>", "It is <S>"]}"#, Reads("P=T P=S"))],
    );
    check_with(
        &answers_at("body.choices[].message.content"),
        &[(
            r#"{"puzzle": "<P>", "body": {"choices": [{"message": {"content": "So <S>"}}]}}"#,
            Reads("P=S"),
        )],
    );
}

#[test]
fn a_puzzle_may_be_a_list_of_chat_messages() {
    let system = r#"{"role": "system", "content": "Fill every gap."}"#;
    let (puzzle, solution) = (grid(P, ",", "?"), grid(S, ",", ""));
    check(&[
        (
            &format!(
                r#"{{"input": [{system}, {{"role": "user", "content": {puzzle:?}}}], "ideal": {solution:?}}}"#
            ),
            Reads("P=S"),
        ),
        (
            r#"{"prompt": [{"role": "user", "content": "Solve <P>"}], "solution": "<S>"}"#,
            Reads("P=S"),
        ),
    ]);
}

#[test]
fn a_reply_may_be_a_list_of_chat_messages() {
    let chat = |messages: &[(&str, &str)]| {
        let message =
            |(role, text): &(&str, &str)| format!(r#"{{"role": "{role}", "content": "{text}"}}"#);
        let messages: Vec<String> = messages.iter().map(message).collect();
        format!(r#"{{"puzzle": "<P>", "completion": [{}]}}"#, messages.join(", "))
    };
    check_with(
        &holding(Content::PuzzlesWithAnswers),
        &[
            (&chat(&[("assistant", "It is <S>")]), Reads("P=S")),
            (
                &chat(&[("assistant", "<S>"), ("user", "Sure?"), ("assistant", "No: <T>")]),
                Reads("P=T"),
            ),
            (&chat(&[("assistant", "It is <T>"), ("user", "Wrong, it is <S>")]), Reads("P=T")),
            (&chat(&[("Assistant", "It is <S>")]), Reads("P=S")),
        ],
    );
}

#[test]
fn only_the_texts_among_the_parts_of_a_message_are_its_reply() {
    for other in [
        r#"{"type": "image"}"#,
        r#"{"type": "thinking", "text": "Or <T>"}"#,
        r#"{"thought": true, "text": "Or <T>"}"#,
        r#"{"type": "text", "text": "I hope that helps."}"#,
    ] {
        let parts = format!(r#"[{{"type": "text", "text": "It is <S>"}}, {other}]"#);
        let message = format!(r#"{{"role": "assistant", "content": {parts}}}"#);
        let row = format!(r#"{{"puzzle": "<P>", "completion": [{message}]}}"#);
        check_with(&holding(Content::PuzzlesWithAnswers), &[(&row, Reads("P=S"))]);
    }
}
