//! The answer in a free text, such as a language model writes: what it ends by asserting.

use std::borrow::Cow;

use super::claim::Claim;
use super::context::Context;
use super::finding::{Found, Item, Matrix, relocate};
use super::line;
use super::search::Search;
use crate::cell::chars::{self, DIGIT, line_at};
use crate::cell::{CLASSIC_CELLS, CLASSIC_SIDE, box_height};
use crate::excerpt::Span;
use crate::malformed::{Flaw, Kind};
use crate::syntax::json::string_length;

/// How blocks of thinking open and close.
const THINKING: [(&str, &str); 10] = [
    ("<think>", "</think>"),
    ("<thinking>", "</thinking>"),
    ("<thought>", "</thought>"),
    ("<reasoning>", "</reasoning>"),
    ("<seed:think>", "</seed:think>"),
    ("◁think▷", "◁/think▷"),
    ("[THINK]", "[/THINK]"),
    ("<scratchpad>", "</scratchpad>"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("<|channel|>analysis", "<|end|>"),
];
const THINKING_KEYS: &str = "reasoning reasoning_content thinking thought scratchpad";
const ANSWER: (&str, &str) = ("<answer>", "</answer>");
const BOXED: &str = "\\boxed{";

/// The answer in the context's text.
pub(crate) fn answer(context: Context<'_>) -> Found {
    let (text, context) =
        (context.text, Context { is_reply: true, claim: Claim::Meant, ..context });
    if text.len() == CLASSIC_CELLS && chars::are_all(text, DIGIT) {
        return line::expect(0..text.len(), context);
    }
    let (said, start) = without_thinking(text);
    let read = |span: Span| {
        let found = last_board(Context { text: &said[span.clone()], ..context })?;
        let shift = start + span.start;
        Some(relocate(found, &|span: Span| shift + span.start..shift + span.end))
    };
    let nothing =
        |place: &str| Err(Flaw::new(Kind::NoBoard, format!("there is no board in {place}"), 0..0));
    if let Some(tagged) = last_closed_tag(&said) {
        return read(tagged).unwrap_or_else(|| nothing("the last <answer> tag"));
    } else if let Some(boxed) = last_box(&said) {
        if let Some(found) = read(boxed.clone()) {
            return found;
        } else if denies(&said[boxed]) {
            return nothing("the last \\boxed{}");
        }
    }
    let place = if said == text { "the text" } else { "the text, outside its thinking" };
    read(0..said.len()).unwrap_or_else(|| nothing(place))
}

/// Whether `text` has the tags of a reply.
pub(crate) fn has_tags(text: &str) -> bool {
    let openers = || THINKING.iter().chain([&ANSWER]).flat_map(|&(open, close)| [open, close]);
    text.contains(BOXED) || tags(text).any(|at| openers().any(|tag| is_at(text, at, tag)))
}

/// Whether a line of `text` reads as a sentence or a lead-in, and not as a title or a comment.
pub(crate) fn has_prose(text: &str) -> bool {
    let is_word = |word: &&str| word.len() > 1 && word.chars().all(char::is_alphabetic);
    let mut lines = text.lines().map(str::trim).filter(|line| !line.starts_with(['#', '/']));
    lines.any(|line| match line.split([' ', ',', '.', ':', '*']).filter(is_word).count() {
        0 => false,
        words => words >= 3 || line.trim_end_matches('*').ends_with(':'),
    })
}

/// The last board, with the last other one before it.
fn last_board(context: Context<'_>) -> Option<Found> {
    let mut search = Search::of_prose(context.text);
    let (mut last, mut earlier): (Option<Found>, _) = (None, None);
    while let Some(item) = search.next(context) {
        let Item::Find(find) = item else { continue };
        if let Some(Ok(board)) = &last
            && is_a_check(&find.span, board, context.text)
        {
            continue;
        }
        let is_a_repeat = matches!((&last, &find.board), (Some(Ok(a)), Ok(b)) if a.is_same(b));
        let before = last.replace(find.board);
        if !is_a_repeat {
            earlier = before;
        }
    }
    if let Some(Ok(last)) = &mut last {
        last.earlier = earlier.map(Box::new);
    }
    last
}

/// Whether the lines of `span` only go through rows, columns or boxes of the board above them. Rows
/// have to be ticked or added up, or else they are the start of another answer.
fn is_a_check(span: &Span, board: &Matrix, text: &str) -> bool {
    let side = board.side();
    if side > CLASSIC_SIDE || !text[span.clone()].contains('\n') || !board.is_full() {
        return false;
    }
    let (height, mut units) = (box_height(side).unwrap_or(1), vec![String::new(); 3 * side]);
    for (at, cell) in board.cells.iter().enumerate() {
        let (row, column) = (at / side, at % side);
        let own_box = row / height * height + column / (side / height);
        for unit in [row, side + column, 2 * side + own_box] {
            units[unit].push(cell.mark.ascii().into());
        }
    }
    units.push("123456789"[..side].into());
    let checks = |line: &str| {
        let digits: String = line.matches(|c: char| c.is_ascii_digit()).collect();
        let unit = units.iter().position(|unit| digits.contains(unit));
        unit.is_some_and(|unit| unit >= side || line.contains(['✓', '✔', '✅', '+']))
    };
    let lines = text[span.start..line_at(text, span.end).0.end].lines();
    lines.filter(|line| line.contains(char::is_numeric)).all(checks)
}

fn tags(text: &str) -> impl DoubleEndedIterator<Item = usize> {
    // The last byte starts a `◁`.
    memchr::memchr3_iter(b'<', b'[', 0xE2, text.as_bytes())
}

fn is_at(text: &str, at: usize, tag: &str) -> bool {
    text.get(at..at + tag.len()).is_some_and(|found| found.eq_ignore_ascii_case(tag))
}

/// The text from the end of any thinking that it starts with, and where that is. Later thinking is
/// blanked. A block that is not closed runs to the end, and one that is not opened from the start.
fn without_thinking(text: &str) -> (Cow<'_, str>, usize) {
    let (mut blocks, mut open) = (Vec::<Span>::new(), None::<(usize, &str)>);
    for at in tags(text) {
        let closes = |&(_, close): &(&str, &str)| is_at(text, at, close);
        if let Some((start, close)) = open {
            if is_at(text, at, close) {
                blocks.push(start..at + close.len());
                open = None;
            }
        } else if blocks.is_empty()
            && let Some((_, close)) = THINKING.into_iter().take(2).find(closes)
        {
            blocks.push(0..at + close.len());
        } else if let Some((_, close)) =
            THINKING.into_iter().find(|(open, _)| is_at(text, at, open))
        {
            open = Some((at, close));
        }
    }
    blocks.extend(open.map(|(start, _)| start..text.len()));
    let start = blocks
        .first()
        .filter(|first| text[..first.start].trim().is_empty())
        .map_or(0, |first| first.end);
    let mut said = Cow::Borrowed(&text[start..]);
    blocks.extend(thoughts_in_json(text, start));
    for block in blocks.into_iter().filter(|block| block.end > start) {
        said.to_mut()
            .replace_range(block.start - start..block.end - start, &" ".repeat(block.len()));
    }
    (said, start)
}

/// The strings from `start` on that are the values of keys such as `"reasoning"`.
fn thoughts_in_json(text: &str, start: usize) -> Vec<Span> {
    let (mut strings, mut at) = (Vec::new(), start);
    while let Some(colon) = memchr::memchr(b':', &text.as_bytes()[at..]) {
        let key = text[at..at + colon]
            .strip_suffix(['"', '\''])
            .and_then(|key| key.rsplit(['"', '\'']).next());
        let value = text[at + colon + 1..].trim_start();
        at = text.len() - value.len();
        if key.is_some_and(|key| chars::is_listed(key, THINKING_KEYS))
            && value.starts_with(['"', '\''])
        {
            strings.push(at..at + string_length(value.as_bytes()).0);
            at = strings[strings.len() - 1].end;
        }
    }
    strings
}

fn last_closed_tag(text: &str) -> Option<Span> {
    let close = tags(text).rfind(|&at| is_at(text, at, ANSWER.1))?;
    Some(tags(&text[..close]).rfind(|&at| is_at(text, at, ANSWER.0))? + ANSWER.0.len()..close)
}

fn last_box(text: &str) -> Option<Span> {
    let start = memchr::memmem::rfind(text.as_bytes(), BOXED.as_bytes())? + BOXED.len();
    let mut depth = 1;
    let length = text[start..].bytes().position(|byte| {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        depth == 0
    });
    Some(start..start + length?)
}

/// Whether a box with no board says that there is none, and is not just one cell or row of it.
fn denies(boxed: &str) -> bool {
    chars::name_words(boxed)
        .iter()
        .any(|word| chars::is_listed(word, "no not none impossible unsolvable invalid"))
}
