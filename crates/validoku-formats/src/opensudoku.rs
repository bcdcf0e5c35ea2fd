//! OpenSudoku's XML, in which each `game` element has a board as its `data`.

use crate::alphabet::read_board;
use crate::context::Context;
use crate::excerpt::{Page, Span};
use crate::input::{Input, Stop};
use crate::layout::CELLS;
use crate::malformed::{Kind, Malformed};
use crate::record::{Board, Record};
use crate::token::{Mark, Token, pieces, trim};
use crate::word;

/// Whether the document's root element starts on the line that `bytes` begin.
pub(crate) fn starts(bytes: &[u8]) -> bool {
    let head = bytes[..bytes.len().min(200)].trim_ascii_start();
    let line = head.split(|byte| b"\r\n".contains(byte)).next().unwrap_or_default();
    head.starts_with(b"<") && line.windows(11).any(|window| window == b"<opensudoku")
}

/// What a tag gave.
pub(crate) enum Tag {
    Game(Box<Record>),
    /// The end of the document.
    Last,
    Other,
}

/// Consumes the next tag or comment, or the text before it.
pub(crate) fn read_tag(input: &mut Input<'_>, context: &Context) -> Result<Tag, Stop> {
    if input.peek(0)? != b'<' {
        input.consume(memchr::memchr(b'<', input.bytes()).unwrap_or(input.bytes().len()));
        return Ok(Tag::Other);
    }
    let length = tag_length(input)?;
    let tag = input.with_page(length, |page| {
        match page.text[1..].split([' ', '\t', '\r', '\n', '>']).next() {
            Some("game" | "game/") => {
                Tag::Game(Box::new(Record::new(game(page, context)).on_line(page.locate(0).line)))
            }
            Some("/opensudoku") => Tag::Last,
            _ => Tag::Other,
        }
    });
    input.consume(length);
    Ok(tag)
}

fn tag_length(input: &mut Input<'_>) -> Result<usize, Stop> {
    let end: &[u8] = match (input.peek(1)?, input.peek(2)?) {
        (b'!', b'-') => b"-->",
        (b'!', b'[') => b"]]>",
        _ => b">",
    };
    let (mut length, mut quote) = (1, None);
    while quote.is_some() || !input.bytes()[..length].ends_with(end) {
        match input.peek(length)? {
            // No tag holds another, so this one has lost its end.
            b'<' if end == b">" => break,
            byte if quote == Some(byte) => quote = None,
            byte @ (b'"' | b'\'') if quote.is_none() && end == b">" => quote = Some(byte),
            _ => {}
        }
        length += 1;
    }
    Ok(length)
}

fn game(page: &Page<'_>, context: &Context) -> Result<Board, Malformed> {
    let Some(data) = attribute(page.text, "data") else {
        return Err(Malformed::new(Kind::Syntax, "the game has no `data` in quotes")
            .at(page, 0..page.text.len()));
    };
    if page.text[data.clone()].contains('|') {
        saved_game(page, data)
    } else {
        word::read(page, trim(page.text, data), context)
    }
}

/// Where the value of an attribute stands in a tag.
fn attribute(tag: &str, wanted: &str) -> Option<Span> {
    let mut at = 0;
    loop {
        let opening = at + tag[at..].find(['"', '\''])?;
        let end = opening + 1 + tag[opening + 1..].find(&tag[opening..=opening])?;
        let name = tag[at..opening].trim_end_matches(['=', ' ']).split_whitespace().next_back();
        if name == Some(wanted) {
            return Some(opening + 1..end);
        }
        at = end + 1;
    }
}

/// Reads `version: 1`, a line end, and `value|note|editable|` for each cell. Givens are not editable.
fn saved_game(page: &Page<'_>, data: Span) -> Result<Board, Malformed> {
    let mut fields: Vec<Span> =
        pieces(page.text, data.clone(), |c| c == '|').take(3 * CELLS + 2).collect();
    fields.pop_if(|last| page.text[last.clone()].trim().is_empty());
    if fields.len() != 3 * CELLS {
        return Err(
            Malformed::new(Kind::Shape, "the saved game does not have 81 cells").at(page, data)
        );
    }
    if page.text[fields[0].clone()].starts_with("version") {
        fields[0].start = page.text.floor_char_boundary(fields[0].end - 1);
    }
    let given = |cell: &[Span]| match &page.text[cell[2].clone()] {
        "1" => Token { mark: Mark::Nothing, span: cell[0].clone() },
        _ => Token::new(page.text, cell[0].clone()),
    };
    read_board(page, &fields.chunks(3).map(given).collect::<Vec<_>>(), None)
}
