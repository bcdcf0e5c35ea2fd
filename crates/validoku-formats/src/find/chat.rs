//! The messages of a chat, as the interfaces of language models write them.

use crate::cell::chars;
use crate::malformed::{Flaw, Kind, quote};
use crate::syntax::{Decoded, Escapes, NodeKind, Value};

const MODELS: &str = "assistant gpt model ai bot";
const OTHERS: &str = "user human system developer tool function ipython";
/// Where a message, or a model's response, keeps what was said.
pub(super) const SAID: &str = "content text message choices body parts output answer solution board grid value \
    response completion candidates generated_text prompt";

pub(crate) fn is_chat(value: Value<'_>) -> bool {
    let first = value.items().next().and_then(role);
    value.kind() == NodeKind::List
        && first.is_some_and(|role| role.starts_with(char::is_alphabetic))
}

pub(crate) fn is_assistant(message: Value<'_>) -> bool {
    has_role(message, MODELS)
}

pub(super) fn is_system(message: Value<'_>) -> bool {
    has_role(message, "system developer")
}

pub(super) fn is_user(message: Value<'_>) -> bool {
    has_role(message, "user human")
}

fn role(message: Value<'_>) -> Option<&str> {
    Some(message.get_any(&["role", "from"])?.raw())
}

fn has_role(message: Value<'_>, roles: &str) -> bool {
    role(message).is_some_and(|role| chars::is_listed(&role.to_ascii_lowercase(), roles))
}

/// Whether it is a list of the parts of one message, some of which are texts.
pub(super) fn is_in_parts(content: Value<'_>) -> bool {
    !is_chat(content) && content.items().any(|part| part.get("text").is_some_and(is_string))
}

/// Whether it is a list of samples for one prompt. The parts of one message have a type.
pub(super) fn has_several_choices(list: Value<'_>) -> bool {
    let is_a_choice = |item: Value<'_>| {
        item.get_any(&["index", "finish_reason"]).is_some()
            && item.get_any(&["text", "message", "content"]).is_some()
            && item.get_any(&["type", "role"]).is_none()
    };
    list.items().nth(1).is_some_and(is_a_choice)
}

/// The text of a word, or those of some parts with a line end after each.
pub(super) fn text(content: Value<'_>) -> Decoded<'_> {
    if content.is_word() {
        return content.decoded();
    }
    let mut joined = Decoded::new("", content.span().start, Escapes::None);
    for text in content.items().filter_map(text_of_part) {
        joined.append(&text.decoded());
        joined.append(&Decoded::new("\n", text.span().end, Escapes::None));
    }
    joined
}

/// Thinking, images and calls of tools have none.
fn text_of_part(part: Value<'_>) -> Option<Value<'_>> {
    let is_other = part.get("type").is_some_and(|kind| !kind.raw().ends_with("text"));
    let is_thought = part.get("thought").is_some_and(|flag| flag.raw() == "true");
    let text = part.get("text").unwrap_or(part);
    (is_string(text) && !is_other && !is_thought).then_some(text)
}

fn is_string(value: Value<'_>) -> bool {
    value.is_word() && value.kind() != NodeKind::Word(Escapes::None)
}

/// What a message says, if it is the model's. One of another form may be the model's too, and must
/// not pass for silence.
pub(crate) fn reply(message: Value<'_>) -> Result<Option<Decoded<'_>>, Flaw> {
    let refuse = |wanted: &str, found: Value<'_>| {
        let cause = format!("a chat message has {wanted}, unlike {}", quote(found.raw()));
        Err(Flaw::new(Kind::Syntax, cause, found.span()))
    };
    if has_role(message, OTHERS) {
        return Ok(None);
    } else if !is_assistant(message) {
        return refuse("a role such as user or assistant", message);
    }
    let silence = Decoded::new("", message.span().start, Escapes::None);
    let is_a_part = |part: Value<'_>| part.is_object() || is_string(part);
    match message.get_any(&["content", "parts", "value"]) {
        Some(content) if is_string(content) => Ok(Some(text(content))),
        Some(content) if content.is_list() && content.items().all(is_a_part) => {
            Ok(Some(text(content)))
        }
        Some(content) if matches!(content.raw(), "null" | "NaN") => Ok(Some(silence)),
        Some(content) => refuse("a text or a list of parts", content),
        None if message.get_any(&["tool_calls", "function_call"]).is_some() => Ok(Some(silence)),
        None => refuse("a content", message),
    }
}

/// The text of a message, which may be given in parts.
pub(super) fn said(message: Value<'_>) -> Value<'_> {
    let last_part = || message.items().filter(|part| part.get("text").is_some()).last();
    SAID.split(' ').find_map(|key| message.get(key)).or_else(last_part).map_or(message, said)
}
