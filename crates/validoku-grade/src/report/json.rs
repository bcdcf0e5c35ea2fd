//! The report for programs: one object for each file.

use serde_json::{Value, json};

use super::Entry;
use crate::boards::cell;
use crate::evidence::{Evidence, History};
use crate::reply::Reply;
use crate::task::Case;

/// A CI system takes `##[` for a command anywhere in a line.
pub(crate) fn json(entry: &Entry) -> String {
    object(entry).to_string().replace("##", "#\\u0023")
}

fn object(entry: &Entry) -> Value {
    let (name, verdict) = (&entry.name, entry.verdict().name());
    let grading = match &entry.outcome {
        Ok(grading) => grading,
        Err(why) => return json!({"name": name, "verdict": verdict, "error": why.trim_end()}),
    };
    let malformed =
        grading.mishandled().map(|(name, reply)| json!({"input": name, "reply": of(reply)}));
    json!({
        "name": name,
        "verdict": verdict,
        "task": grading.task.name(),
        "call": grading.call,
        "function": grading.function,
        "cells": grading.cells,
        "tried": grading.tried,
        "failed": grading.failed,
        "failure": grading.evidence.as_ref().map(failure),
        "mistake": grading.mistake.as_ref().map(|mistake| {
            json!({"kind": mistake.kind, "message": mistake.summary, "help": mistake.advice})
        }),
        "malformed": malformed.collect::<Vec<_>>(),
        "printed": grading.printed.lines,
        "loading": grading.stumble.clone().map(|thrown| of(&Reply::Threw(thrown))),
    })
}

fn failure(Evidence { failure, history }: &Evidence) -> Value {
    let line = |case: &Case| case.before_the_move().to_string();
    let Case { board, cell: moved, .. } = failure.case;
    let after = match history {
        History::After(cases) => cases.iter().map(line).collect(),
        History::None | History::Unsteady => Vec::new(),
    };
    json!({
        "board": line(&failure.case),
        "move": moved.map(|at| json!({"cell": cell(at).to_string(), "digit": board.0[at]})),
        "expected": failure.case.expected(),
        "reply": of(&failure.reply),
        "after": after,
        "repeats": !matches!(history, History::Unsteady),
    })
}

fn of(reply: &Reply) -> Value {
    let kind = match reply {
        Reply::Answered(_) => "wrong-answer",
        Reply::Left(..) | Reply::Unprinted => "wrong-board",
        Reply::Returned(_) => "not-boolean",
        Reply::Threw(_) | Reply::Unfit(_) => "exception",
        Reply::Changed(_) => "changed-input",
        Reply::Crashed(_) => "crash",
        Reply::Ended(_) => "ended",
        Reply::Hung(_) => "timeout",
    };
    let line = reply.thrown().and_then(|thrown| thrown.line);
    let mut object = json!({"kind": kind, "message": format!("it {reply}"), "line": line});
    if let Reply::Left(board, _) = reply {
        object["board"] = board.to_string().into();
    }
    object
}
