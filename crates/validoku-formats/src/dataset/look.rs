//! What a value looks like, which confirms or belies the name of its column.

use crate::cell::chars;
use crate::find::line::SHORTEST;
use crate::find::{Claim, Context, Matrix, apps, chat, notation, value};
use crate::malformed::Kind;
use crate::syntax::Value;

/// How deep in a value, and in how many of its members, boards are looked for.
const DEEPEST: usize = 4;
const MOST_MEMBERS: usize = 32;

/// The later, the more it tells about its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Look {
    /// Nothing, `null`, or a spreadsheet's error.
    Blank,
    /// A number, or a flag.
    Count,
    Word,
    Prose,
    /// Nearly a board.
    Damaged,
    /// A list or a map of things that hold boards.
    Several,
    /// A board among other text, as in a prompt.
    InProse,
    Board,
}

impl Look {
    /// Whether there is a board in `value`, or nearly one.
    pub(crate) fn has_boards(value: Value<'_>, context: Context<'_>) -> bool {
        Self::of(value, context.under(Claim::Data)).0 >= Self::Damaged
    }

    /// The look of a value, and its first board.
    pub(super) fn of(value: Value<'_>, context: Context<'_>) -> (Self, Option<Matrix>) {
        Self::within(value, DEEPEST, context)
    }

    fn within(value: Value<'_>, depth: usize, context: Context<'_>) -> (Self, Option<Matrix>) {
        let mut boards = Vec::new();
        if chat::is_chat(value) || notation::is_a_file(value) {
            match value::board(value, context) {
                // Rules that are not read do not make it any less a puzzle.
                Err(flaw) if flaw.kind == Kind::Unsupported && chat::is_chat(value) => {
                    return (Self::InProse, None);
                }
                board => boards.push(board),
            }
        } else {
            for find in value::all(value, context) {
                if find.solution.is_some() && value.raw().starts_with('{') {
                    // The string is an object, and so a record of its own.
                    return (Self::Several, None);
                }
                boards.push(find.board);
            }
        }
        let text = value.raw().trim();
        let is_a_word =
            |word: &str| word.len() > 2 && word != "null" && word.chars().all(char::is_lowercase);
        let holds_boards = |member: Value<'_>| {
            member.span().len() >= SHORTEST
                && Self::within(member, depth - 1, context).0 > Self::Damaged
        };
        let (has_damage, matrix) = (!boards.is_empty(), boards.into_iter().find_map(Result::ok));
        let is_among_words = || {
            let has_a_label = text.contains(['<', ' ']) && text.contains(['<', ':']);
            chat::is_chat(value)
                || (value.is_word() && (has_a_label || text.split(' ').any(is_a_word)))
        };
        let is_a_flag = || chars::is_listed(&text.to_ascii_lowercase(), "true false yes no");
        let look = match matrix {
            Some(_) if is_among_words() => Self::InProse,
            Some(_) => Self::Board,
            None if chat::is_chat(value) => Self::Prose,
            None if has_damage => Self::Damaged,
            None if is_missing_value(text) || text == "[]" || text == "{}" => Self::Blank,
            None if apps::read(value, context).is_some() => Self::Several,
            None if depth > 0 && value.members().take(MOST_MEMBERS).any(holds_boards) => {
                Self::Several
            }
            None if !value.is_word() || text.contains(' ') => Self::Prose,
            None if text.parse::<f64>().is_ok() || is_a_flag() => Self::Count,
            None => Self::Word,
        };
        (look, matrix)
    }
}

/// Whether `text` is what a program or a spreadsheet writes for a value that it lacks.
pub(crate) fn is_missing_value(text: &str) -> bool {
    let is_an_error = text.starts_with('#') && text.ends_with(['!', '?']) && !text.contains(' ');
    is_an_error || ["", "null", "None", "NaN", "nan", "NA", "<NA>", "#N/A"].contains(&text)
}
