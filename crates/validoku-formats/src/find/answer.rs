//! The answer in a value of a tree: a text, a list, a chat, or the response of a model's interface.

use super::chat::{self, SAID, is_assistant, is_chat};
use super::context::Context;
use super::finding::{Found, relocate};
use super::value::{DEEPEST, unreadable};
use super::{list, reply};
use crate::malformed::{Flaw, Kind, Remedy, quote};
use crate::syntax::json::Parser;
use crate::syntax::{Tree, Value};

/// The answer in `value`, which somebody wrote. In a chat it is in the last message.
pub(crate) fn of(value: Value<'_>, context: Context<'_>) -> Found {
    if let Some(flaw) = unreadable(value) {
        return Err(flaw);
    } else if chat::has_several_choices(value) {
        let flaw = Flaw::new(Kind::Ambiguous, "the response has several choices", value.span());
        return Err(flaw.with(Remedy::AnswerColumn));
    } else if value.is_word() || chat::is_in_parts(value) {
        let decoded = chat::text(value);
        let found = reply::answer(Context { text: &decoded.text, ..context });
        return relocate(found, &|span| decoded.origin(span));
    } else if let Some(figure) = list::figure(value, context) {
        return figure.read(Context { is_reply: true, ..context });
    }
    let mut first_fault = None;
    for inner in SAID.split(' ').filter_map(|key| value.get(key)) {
        match of(inner, context) {
            Err(flaw) if flaw.kind == Kind::NoBoard => _ = first_fault.get_or_insert(flaw),
            found => return found,
        }
    }
    let is_chat = is_chat(value);
    match value.items().filter(|&item| !is_chat || is_assistant(item)).last() {
        Some(last) => of(last, context),
        None => Err(first_fault.unwrap_or_else(|| {
            let cause = format!("there is no answer in {}", quote(value.raw()));
            Flaw::new(Kind::NoBoard, cause, value.span())
        })),
    }
}

/// The answer in a text that is all one object of JSON, if that has a key for it.
pub(super) fn in_json(context: Context<'_>) -> Option<Found> {
    if !context.text.trim_start().starts_with('{') || context.depth == DEEPEST {
        return None;
    }
    let mut tree = Tree::default();
    let mut parser =
        Parser { bytes: context.text.as_bytes(), at: 0, tree: &mut tree, is_dry: false };
    if parser.parse().is_err() || parser.next_byte().is_some() {
        return None;
    }
    let object = tree.value(0, context.text);
    SAID.split(' ').find_map(|key| object.get(key))?;
    Some(of(object, Context { depth: context.depth + 1, ..context }))
}
