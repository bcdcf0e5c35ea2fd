//! The boards in one value of a tree: a word, a text, a list, or the messages of a chat.

use validoku_notations::RulesKey;

use super::chat::{self, is_assistant, is_chat, said};
use super::claim::Claim;
use super::context::Context;
use super::finding::{Find, Found, Item, Matrix, Standing, relocate};
use super::label::Label;
use super::notation::{self, Sighting};
use super::search::Search;
use super::stated::{self, Headings};
use super::{line, list, pair, unread};
use crate::cell::chars::{self, DIGIT, EMPTY};
use crate::cell::{CLASSIC_CELLS, MAX_SIDE};
use crate::excerpt::Span;
use crate::malformed::{Flaw, Kind, quote};
use crate::options::Content;
use crate::syntax::code::SHORTEST_LITERAL;
use crate::syntax::{NodeKind, Value};

/// How deep a text may lie inside the strings of other texts.
const DEEPEST: u8 = 3;
const MOST_BOARDS: usize = 4096;
/// A longer tuple or list is no row.
const MOST_FIELDS: usize = 16;

/// Why a cell of a workbook has no value to read.
pub(crate) fn unreadable(value: Value<'_>) -> Option<Flaw> {
    let cause = match value.kind() {
        NodeKind::Formula => "the formula has no saved value; open the workbook and save it",
        NodeKind::Merged => "the board has merged cells; unmerge them",
        _ => return None,
    };
    Some(Flaw::new(Kind::Unsupported, cause, value.span()))
}

pub(crate) fn no_board(value: Value<'_>) -> Flaw {
    let cause = match value.raw().trim() {
        "" => "the field is empty".into(),
        other => format!("expected a board, but found {}", quote(other)),
    };
    let named = unreadable(value).or_else(|| unread::keyed_cells(value));
    named.unwrap_or_else(|| Flaw::new(Kind::Shape, cause, value.span()))
}

/// The one board that `value` has to hold.
pub(crate) fn board(value: Value<'_>, context: Context<'_>) -> Found {
    if is_chat(value) {
        return chat_puzzle(value, context);
    } else if notation::is_a_file(value) {
        return notation::file(value, context);
    } else if !value.is_word() {
        return list::figure(value, context).ok_or_else(|| no_board(value))?.read(context);
    }
    let decoded = value.decoded();
    let inner = Context { text: &decoded.text, ..context };
    let is_a_name = |word: &Span| {
        word.len() < SHORTEST_LITERAL
            && !inner.at(word).starts_with(|c| chars::is(c, DIGIT | EMPTY))
    };
    if let Some(word) = lone_word(inner).filter(|word| !is_a_name(word)) {
        return relocate(line::expect(word, inner), &|span| decoded.origin(span));
    }
    // The search decodes it again, and a long text should not be held twice.
    drop(decoded);
    let mut boards = all(value, context.under(Claim::Meant)).into_iter().map(|find| find.board);
    let first = boards.next().ok_or_else(|| no_board(value))??;
    if is_a_row_of(&first, value.raw()) {
        return Err(no_board(value));
    }
    for other in boards {
        if !other?.is_same(&first) {
            let cause = "the field holds more than one board";
            return Err(Flaw::new(Kind::Ambiguous, cause, value.span()));
        }
    }
    Ok(first)
}

/// The last board that the model was given. A tool's output, or a full board that is quoted back, does
/// not replace a user's puzzle.
fn chat_puzzle(messages: Value<'_>, context: Context<'_>) -> Found {
    let (mut last, mut last_of_user) = (None, None);
    for message in messages.items().filter(|&message| !is_assistant(message)) {
        let Some(first) = all(said(message), context.under(Claim::Meant)).into_iter().next() else {
            continue;
        };
        last = Some(message);
        if chat::is_user(message) && !first.board.is_ok_and(|matrix| matrix.is_full()) {
            last_of_user = last;
        }
    }
    let message = last_of_user.or(last).ok_or_else(|| no_board(messages))?;
    let mut puzzle = board(said(message), context);
    let prompts = messages.items().filter(|&message| chat::is_system(message));
    stated::apply(prompts.map(|prompt| (RulesKey::TITLE, said(prompt))), &mut puzzle, context)?;
    puzzle
}

/// Whether a small board is only a row of a large one, whose list of lists is broken.
fn is_a_row_of(board: &Matrix, field: &str) -> bool {
    let cells = board.cells.len();
    cells <= MAX_SIDE
        && field.starts_with("[[")
        && field.matches(',').count() > cells + board.side()
}

/// What counts as records in a word or a list, under this claim.
pub(crate) fn all(value: Value<'_>, context: Context<'_>) -> Vec<Find> {
    if !value.is_word() {
        let found = list::read(value, context);
        return Vec::from_iter(found.map(|found| Find::new(value.span(), found, Standing::Grid)));
    }
    let decoded = value.decoded();
    let inner = Context { text: &decoded.text, ..context };
    let finds = match lone_word(inner) {
        Some(word) => Vec::from_iter(line::word(word, inner.under(inner.claim.min(Claim::Data)))),
        None if inner.text.len() < SHORTEST_LITERAL || inner.depth == DEEPEST => return Vec::new(),
        None => search(Context { depth: inner.depth + 1, ..inner }),
    };
    moved(finds, |span| decoded.origin(span))
}

/// The records of the literals on a line of data.
pub(super) fn in_line(line: Span, context: Context<'_>) -> Vec<Find> {
    let inner = Context { text: context.at(&line), depth: context.depth + 1, ..context };
    moved(search(inner.under(Claim::Likely)), |span| line.start + span.start..line.start + span.end)
}

fn moved(finds: Vec<Find>, origin: impl Fn(Span) -> Span) -> Vec<Find> {
    let moved = |find: Find| Find {
        span: origin(find.span),
        board: relocate(find.board, &origin),
        solution: find.solution.map(|solution| relocate(solution, &origin)),
        ..find
    };
    finds.into_iter().map(moved).collect()
}

/// The one record of a tuple or a short list, if it has a board with its solution or other fields.
pub(crate) fn row(list: Value<'_>, context: Context<'_>) -> Option<Find> {
    if !list.is_list() || !(2..=MOST_FIELDS).contains(&list.items().take(MOST_FIELDS + 1).count()) {
        return None;
    }
    let mut boards = Vec::new();
    for item in list.items() {
        let finds = all(item, context);
        if finds.len() > 1 || (finds.is_empty() && (item.is_list() || item.raw() == "null")) {
            return None;
        }
        boards.extend(finds);
    }
    let [record] = pair::records(boards, context).try_into().ok()?;
    // Two full boards are a list of solutions.
    let is_a_row = match &record.board {
        Ok(board) => {
            record.solution.is_none() || !board.is_full() || context.content() != Content::Puzzles
        }
        Err(_) => record.solution.is_some(),
    };
    is_a_row.then_some(record)
}

/// The one record of an object in code, if one key has a board and another is named as its solution.
pub(super) fn object(object: Value<'_>, context: Context<'_>) -> Option<Find> {
    // Any other object is searched member by member, and should not be twice.
    if !object.entries().any(|(key, _)| Label::of(key).is_solution) {
        return None;
    }
    let (mut puzzles, mut solutions) = (Vec::new(), Vec::new());
    for (key, value) in object.entries().filter(|(_, value)| value.span().len() >= line::SHORTEST) {
        if Label::of(key).is_solution {
            // Beside a puzzle, a mere piece of one is a solution that is cut short.
            solutions.extend(all(value, context.under(Claim::Data)));
        } else {
            puzzles.extend(all(
                value,
                context.under(context.claim.at(value.text, value.span().start)),
            ));
        }
        if puzzles.len() > 1 || solutions.len() > 1 {
            return None;
        }
    }
    let (puzzle, solution) = (puzzles.pop()?, solutions.pop()?);
    // Any other cells in it have to be searched too.
    let is_other = |value: &Value<'_>| {
        ![&puzzle, &solution].iter().any(|own| value.span().contains(&own.span.start))
    };
    if object.members().filter(is_other).any(|value| unread::cells(value.span(), context).is_some())
    {
        return None;
    }
    let board = stated::of_object(object, context).map_or(puzzle.board, Err);
    Some(Find { solution: Some(solution.board), ..Find::new(object.span(), board, Standing::Grid) })
}

/// The records in a text such as a prompt, under any variant that it names.
fn search(context: Context<'_>) -> Vec<Find> {
    // Words around a board are no damaged records.
    let context = if context.claim == Claim::Data { context.under(Claim::Meant) } else { context };
    let mut search = Search::of_prose(context.text);
    let (mut finds, mut titles) = (Vec::new(), Vec::new());
    while let Some(item) = search.next(context) {
        match item {
            Item::Find(_) if finds.len() == MOST_BOARDS => {
                let flaw = Flaw::new(Kind::Limit, "a string may have at most 4,096 boards", 0..0);
                return vec![Find::of_flaw(flaw, Standing::Grid)];
            }
            Item::Find(find) => finds.push(find),
            Item::Title(line) if !line.is_empty() && !context.is_reply => titles.push(line),
            _ => {}
        }
    }
    let mut headings = Headings::default();
    if finds.is_empty() {
        return finds;
    }
    for line in titles {
        let Some(Some(unread)) = headings.read(context.at(&line), false) else { continue };
        for find in &mut finds {
            if find.board.as_mut().is_ok_and(|matrix| !stated::explain(matrix, &unread, context)) {
                find.board = Err(stated::refuse_text(&unread, line.clone()));
            }
        }
        break;
    }
    finds
}

/// Where the text's one word stands, if that is all it holds and is no notation. A 9x9 board may
/// have spaces for its gaps.
pub(crate) fn lone_word(context: Context<'_>) -> Option<Span> {
    let text = context.text;
    let has_spaces = text.len() == CLASSIC_CELLS
        && text.bytes().all(|byte| b" 123456789".contains(&byte))
        && !text.trim().is_empty();
    if has_spaces || line::has_signs_as_values(text) {
        return Some(0..text.len());
    }
    let span = chars::trim(text, 0..text.len());
    let word = context.at(&span);
    let is_one = !word.contains(|c| line::ends_word(c, context)) && !word.starts_with('$');
    let is_one = is_one || line::is_rounded(word);
    let is_too_short = span.len() <= CLASSIC_CELLS && !notation::may_be_iss(word);
    (is_one && (is_too_short || Sighting::find(span.clone(), context).is_none())).then_some(span)
}
