//! The answer in a value of a tree: a text, a list, a chat, or the response of a model's interface.

use super::chat::{self, SAID, is_assistant, is_chat};
use super::context::Context;
use super::finding::{Found, relocate};
use super::value::unreadable;
use super::{list, reply};
use crate::malformed::{Flaw, Kind, Remedy, quote};
use crate::syntax::Value;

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
    let is_chat = is_chat(value);
    let last = || value.items().filter(|&item| !is_chat || is_assistant(item)).last();
    let cause = || format!("there is no answer in {}", quote(value.raw()));
    let inner = SAID.split(' ').find_map(|key| value.get(key)).or_else(last);
    of(inner.ok_or_else(|| Flaw::new(Kind::NoBoard, cause(), value.span()))?, context)
}
