//! SudokuPad's shortened JSON: bare keys, single quotes, `t` and `f`, and empty slots for `{}`.

use serde_json::Value;

use crate::LIMIT;

/// Only those that are read, or named in a refusal.
const SHORT_KEYS: [(&str, &str); 21] = [
    ("ce", "cells"),
    ("cs", "cellSize"),
    ("re", "regions"),
    ("ca", "cages"),
    ("v", "value"),
    ("t", "title"),
    ("l", "lines"),
    ("a", "arrows"),
    ("o", "overlays"),
    ("u", "underlays"),
    ("wp", "wayPoints"),
    ("ct", "center"),
    ("w", "width"),
    ("h", "height"),
    ("r", "rounded"),
    ("th", "thickness"),
    ("c", "color"),
    ("c1", "borderColor"),
    ("c2", "backgroundColor"),
    ("te", "text"),
    ("fs", "fontSize"),
];
const PUNCTUATION: [char; 6] = ['[', ']', '{', '}', ',', ':'];

/// Reads plain JSON too.
pub(super) fn parse(text: &str) -> Option<Value> {
    serde_json::from_str(text).ok().or_else(|| serde_json::from_str(&in_full(text)?).ok())
}

fn in_full(mut rest: &str) -> Option<String> {
    let mut json = String::new();
    while let Some(first) = rest.chars().next() {
        if first == '\'' {
            rest = copy_string(&rest[1..], &mut json)?;
        } else if PUNCTUATION.contains(&first) {
            if matches!((json.chars().last(), first), (Some('[' | ','), ',') | (Some(','), ']')) {
                json += "{}";
            }
            json.push(first);
            rest = &rest[1..];
        } else {
            let word;
            (word, rest) = rest.split_at(rest.find(PUNCTUATION)?);
            json += &bare(word, rest.starts_with(':')).to_string();
        }
        if json.len() > LIMIT {
            return None;
        }
    }
    Some(json)
}

/// Copies a string whose opening quote has been passed, and gives what follows it.
fn copy_string<'a>(text: &'a str, json: &mut String) -> Option<&'a str> {
    let mut characters = text.chars();
    json.push('"');
    loop {
        match characters.next()? {
            '\'' => break,
            '"' => json.push_str("\\\""),
            '\\' => match characters.next()? {
                '\'' => json.push('\''),
                escaped => json.extend(['\\', escaped]),
            },
            other => json.push(other),
        }
    }
    json.push('"');
    Some(characters.as_str())
}

/// Colours, fractions and long numbers, such as the solution of a 4x4 board, become strings.
fn bare(word: &str, is_key: bool) -> Value {
    match word {
        _ if is_key => {
            SHORT_KEYS.iter().find(|(short, _)| *short == word).map_or(word, |key| key.1).into()
        }
        "t" | "true" => true.into(),
        "f" | "false" => false.into(),
        "null" => Value::Null,
        _ => word.parse::<u16>().map_or_else(|_| word.into(), Value::from),
    }
}
