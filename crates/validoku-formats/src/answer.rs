//! The answer in a free text, such as a language model writes.

use std::borrow::Cow;

use crate::alphabet::side_of;
use crate::context::Context;
use crate::decoration::blank;
use crate::excerpt::{Page, Span};
use crate::field::relocate;
use crate::malformed::{Kind, Malformed};
use crate::options::Options;
use crate::record::Board;
use crate::scanner::scan;
use crate::token::words;

pub(crate) const OPENING_TAG: &str = "<answer>";
const CLOSING_TAG: &str = "</answer>";

/// The answer that a free text gives to a puzzle of this side: the last board inside the last
/// `<answer>` tag if there is one, otherwise the last board in the text.
///
/// The board may be in any text format, a code fence, a LaTeX array or a sentence. Of the options,
/// only [`Options::symbols`] matters.
///
/// ```
/// use validoku_formats::{Options, find_answer};
///
/// let text = "Row 1 needs a 3.\n<answer>\n1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n</answer>";
/// let answer = find_answer(text, 4, &Options::default())?;
/// assert_eq!(answer.grid().to_string(), "1234341221434321");
/// # Ok::<(), validoku_formats::Malformed>(())
/// ```
///
/// # Errors
///
/// If there is no board, or the last is only nearly one or has another side. An earlier board is
/// never taken in its place.
pub fn find_answer(text: &str, side: usize, options: &Options) -> Result<Board, Malformed> {
    let board = last_board(text, &Context::new(options));
    relocate(board, &Page::whole(text), &(0..text.len()))?.of_side(side)
}

/// The answer in `text`. It is placed by offsets alone, and needs [`relocate`].
pub(crate) fn last_board(text: &str, context: &Context) -> Result<Board, Malformed> {
    let tagged = last_tag(text);
    let span = tagged.clone().unwrap_or(0..text.len());
    let prose = as_plain_text(&text[span.clone()]);
    let last = context.inner(true).and_then(|inner| scan(&prose, inner).pop());
    let place = if tagged.is_some() { "the last <answer> tag" } else { "the text" };
    let nothing = || Err(Malformed::new(Kind::NoBoard, format!("there is no board in {place}")));
    relocate(last.map_or_else(nothing, |record| record.board), &Page::whole(text), &span)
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

/// What the last `<answer>` tag holds. One that is not closed runs to the end.
fn last_tag(text: &str) -> Option<Span> {
    let is_at = |tag: &str, at: usize| {
        text.get(at..at + tag.len()).is_some_and(|found| found.eq_ignore_ascii_case(tag))
    };
    let open = memchr::memrchr_iter(b'<', text.as_bytes()).find(|&at| is_at(OPENING_TAG, at))?;
    let start = open + OPENING_TAG.len();
    let mut brackets = memchr::memchr_iter(b'<', &text.as_bytes()[start..]).map(|at| start + at);
    Some(start..brackets.find(|&at| is_at(CLOSING_TAG, at)).unwrap_or(text.len()))
}

/// `text` with its markup overwritten, so that it reads like a file and every cell keeps its offset.
fn as_plain_text(text: &str) -> Cow<'_, str> {
    let mut plain = Cow::Borrowed(text);
    let (mut from, has_json) = (0, text.contains("\":"));
    while let Some(found) = text[from..].find(['\\', '<', '$', '#', '&', '✓', '✔', '✅']) {
        let start = from + found;
        let is_escape = has_json && text[start..].starts_with("\\n");
        let (length, ends_row) = if is_escape { (0, false) } else { markup(&text[start..]) };
        from = start + length.max(1);
        if length > 0 {
            blank(&mut plain, start..from);
        }
        if ends_row {
            plain.to_mut().replace_range(from - 1..from, "\n");
        }
    }
    for mark in [full_stops(&plain), bullets(&plain)].concat() {
        blank(&mut plain, mark..mark + 1);
    }
    plain
}

/// The length of the markup that `text` starts with, and whether it ends a row.
fn markup(text: &str) -> (usize, bool) {
    let name = |text: &str| text.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(text.len());
    // The end of a line that is there already must not be doubled.
    let is_mid_line =
        |length: usize| !text[length..].trim_start_matches([' ', '\t']).starts_with(['\r', '\n']);
    if text.starts_with("\\\\") || (text.starts_with("\\n") && name(&text[1..]) == 1) {
        (2, is_mid_line(2))
    } else if let Some(command) = text.strip_prefix('\\') {
        let (command, mut rest) = command.split_at(name(command));
        let arguments = match command {
            "" => {
                return (1 + usize::from(rest.starts_with(['[', ']', '(', ')', ',', ';'])), false);
            }
            "begin" => {
                1 + usize::from(rest.starts_with("{array}") || rest.starts_with("{tabular}"))
            }
            "end" | "color" | "textcolor" | "cline" => 1,
            _ => 0,
        };
        for _ in 0..arguments {
            let end = rest
                .bytes()
                .take(200)
                .position(|byte| byte == b'}')
                .filter(|_| rest.starts_with('{'));
            rest = &rest[end.map_or(0, |end| end + 1)..];
        }
        (text.len() - rest.len(), matches!(command, "begin" | "end"))
    } else if let Some(tag) = text.strip_prefix('<') {
        let tag = tag.trim_start_matches('/');
        let (tag, rest) = tag.split_at(name(tag));
        let length = text.len() - rest.len() + 1;
        let is_inline = ["td", "th", "b", "i", "strong", "em", "u"].contains(&tag);
        if !tag.is_empty() && rest.starts_with('>') {
            (length, !is_inline && is_mid_line(length))
        } else {
            (0, false)
        }
    } else {
        (text.chars().next().map_or(0, char::len_utf8), false)
    }
}

/// The dashes and stars that make a list of full rows, and are no empty cells.
fn bullets(text: &str) -> Vec<usize> {
    let bullet = |line: Span| {
        let row = text[line.clone()].trim_start().strip_prefix(['-', '*'])?.strip_prefix(' ')?;
        let digits = row.bytes().filter(u8::is_ascii_digit).count();
        ([4, 6, 9].contains(&digits) && !row.contains(['-', '*', '.']))
            .then(|| line.end - row.len() - 2)
    };
    words(text, 0..text.len(), |c| c == '\n').filter_map(bullet).collect()
}

/// The full stops that end a sentence straight after a board or a row with no gaps.
fn full_stops(text: &str) -> Vec<usize> {
    let ends_board = |span: &Span| {
        let digits = text[span.clone()].strip_suffix('.').unwrap_or_default();
        (side_of(digits.len()).is_some() || [4, 9].contains(&digits.len()))
            && digits.bytes().all(|byte| byte.is_ascii_digit())
    };
    let is_separator = |c: char| !c.is_ascii_alphanumeric() && c != '.';
    words(text, 0..text.len(), is_separator).filter(ends_board).map(|span| span.end - 1).collect()
}
