//! Splits a line into cells: as fields between separators, as words, or as the characters of words.

use super::context::Context;
use super::marks::is_pencil_marks;
use super::row::{Row, label_length};
use crate::cell::chars::{self, BAR, LETTER, PLAIN_CELL, SEPARATOR, SPARE, STRAY, is};
use crate::cell::{CLASSIC_SIDE, LONGEST_ROW, MAX_SIDE, MIN_SIDE, Mark, Token, characters};
use crate::excerpt::Span;

/// Cells that each have a field of their own, between commas, tabs, bars or the like.
pub(super) fn fields(body: Span, text: &str) -> Option<Vec<Token>> {
    let content = &text[body.clone()];
    let is_bar = |c: char| is(c, BAR);
    // Tabs that stand before all of several cells only indent them.
    let is_indented = !content.trim_start().contains('\t') && content.trim().len() > 2;
    let parts = if is_indented { content.trim_start() } else { content };
    let has_three = |sign: &char| parts.bytes().filter(|&byte| byte == *sign as u8).count() >= 3;
    let separator = [',', ';', '&', '\t'].into_iter().find(has_three);
    if separator.is_none() && !content.contains(is_bar) {
        return None;
    }
    let mut pieces: Vec<Span> =
        chars::pieces(text, body, |c| separator.map_or(is_bar(c), |sign| c == sign)).collect();
    if separator.is_none() && content.trim_start().starts_with(is_bar) {
        // What stands outside a frame is no cell.
        pieces = pieces[1..pieces.len() - 1].to_vec();
    }
    if separator.is_none() && pieces.iter().any(|piece| piece.len() > 2) {
        // Where cells are padded, two bars together are one thick one.
        pieces.retain(|piece| !piece.is_empty());
    }
    let mut cells: Vec<Token> = pieces.into_iter().map(|piece| Token::at(text, piece)).collect();
    cells.retain(|cell| !cell.mark.is(BAR));
    let is_a_field = |cell: &Token| {
        let field = &text[cell.span()];
        let is_a_slip = separator.is_some()
            && field.len() < CLASSIC_SIDE
            && !field.contains(|c| is(c, SEPARATOR));
        cell.mark.is_cell(MAX_SIDE) || label_length(field) == field.len() || is_a_slip
    };
    (cells.len() >= MIN_SIDE && cells.iter().all(is_a_field)).then_some(cells)
}

/// The longest stretch of words that are cells, if any remark after it is set off.
pub(super) fn words(body: Span, context: Context<'_>) -> Option<Row> {
    let text = context.text;
    let all: Vec<Span> = chars::words(text, body.clone(), |c| is(c, SEPARATOR)).collect();
    let is_lettered = is_lettered(&all, context);
    // A string may start on this line, and go on below.
    let opening = context
        .at(&body)
        .split_once('"')
        .filter(|(lead, rest)| lead.ends_with(' ') && rest.len() > 6 && !rest.contains('"'));
    let start = body.start + opening.map_or(0, |(lead, _)| lead.len());
    let is_cells = |word: &Span| {
        if !is_lettered && !has_only_cells(context.at(word), context) {
            return false;
        }
        // It may end a lead-in, or be code: an escape, or the sign that joins two strings.
        let (before, after) = (&text[body.start..word.start], &text[word.end..body.end]);
        let joins =
            context.at(word) == "+" && (before.ends_with("\" ") || after.starts_with(" \""));
        let is_code = joins
            || word.start < start
            || (before.ends_with("]]") && context.at(word) == ".")
            || is_hex_or_octal(context.at(word))
            || before.ends_with('\\')
            || (before.ends_with('[') && after.starts_with(']') && word.len() < 3);
        !is_code && !after.starts_with(": ")
    };
    let stretches = all.split(|word| !is_cells(word));
    let stretch =
        stretches.rev().max_by_key(|stretch| stretch.iter().map(Span::len).sum::<usize>())?;
    let Some((first, last)) = stretch.first().zip(stretch.last()) else {
        return (all.is_empty() && context.at(&body).contains(|c| is(c, BAR))).then(Row::default);
    };
    let (cells, rest) = (cells_of(stretch, context)?, &text[last.end..body.end]);
    let is_set_off = rest.starts_with("  ")
        || !rest.trim_start_matches([' ', ',', ':', ';']).starts_with(char::is_alphanumeric);
    // Lists in a list are a literal, whose rows have to be even.
    let is_sound = if cells.len() > MAX_SIDE {
        let (inside, side) = (&text[first.start..last.end], cells.len().isqrt());
        !inside.contains([']', '}']) && [1, side].contains(&inside.split(')').count())
    } else {
        is_set_off
    };
    is_sound.then(|| Row {
        cells,
        first_word: first.clone(),
        has_lead: *first != all[0],
        ..Row::default()
    })
}

/// Whether a word is a cell or a run of cells. Two letters together make it text.
fn has_only_cells(word: &str, context: Context<'_>) -> bool {
    let mut follows_letter = false;
    for c in word.chars() {
        let class = if context.is_own_symbol(c) { SPARE } else { chars::classes(c) };
        let is_letter = class & (LETTER | SPARE) == LETTER;
        if class & (PLAIN_CELL | LETTER | STRAY) == 0 || (is_letter && follows_letter) {
            return Mark::of(word) == Mark::NOTHING;
        }
        follows_letter = is_letter;
    }
    true
}

/// Whether the words could be a row with letters in it: they are in one case, and are either
/// of one length or parted by bars.
fn is_lettered(words: &[Span], context: Context<'_>) -> bool {
    let bytes = || {
        words.iter().flat_map(|word| context.at(word).bytes()).filter(|byte| byte | 0x20 != b'x')
    };
    let are_even = words.iter().all(|word| word.len() == words[0].len());
    let has_bars =
        || context.text[words[0].start..words[words.len() - 1].end].contains(|c| is(c, BAR));
    let is_one_case = bytes().any(|byte| byte.is_ascii_lowercase())
        != bytes().any(|byte| byte.is_ascii_uppercase());
    is_one_case
        && words.iter().all(|word| chars::are_all(context.at(word), PLAIN_CELL | LETTER))
        && (are_even || has_bars())
}

/// Each word as a cell or, where the words are groups such as `53. .7. ...`, each character.
fn cells_of(words: &[Span], context: Context<'_>) -> Option<Vec<Token>> {
    let cells: Vec<Token> =
        words.iter().map(|word| Token::new(Mark::of(context.at(word)), word.clone())).collect();
    let length = |word: &Span| context.at(word).chars().count();
    let last = words.last()?;
    // The first word may be a label. No row has seven groups, but a board on one line may.
    let are_even = words[1..].iter().all(|word| length(word) == length(last));
    let are_barred =
        words.len() <= 5 && context.text[words[0].start..last.end].contains(|c| is(c, BAR));
    let is_long = |cell: &&Token| !cell.mark.is_short();
    let are_symbols = cells.iter().filter(is_long).count() <= usize::from(length(last) > 2);
    let are_cells =
        (words.len() >= MIN_SIDE && are_symbols) || (words.len() >= 7 && length(last) <= 2);
    // Nine groups of nine are a board, though one of them may be `123456789`.
    let lists_marks = |word: &Span| word.len() > 2 && is_pencil_marks(context.at(word));
    let has_marks = words.len() == CLASSIC_SIDE
        && if words.iter().all(|word| word.len() == CLASSIC_SIDE) {
            words.iter().all(lists_marks)
        } else {
            words.iter().any(lists_marks)
        };
    if (are_barred || are_even && length(last) > 1) && !are_cells && !has_marks {
        return Some(
            words.iter().flat_map(|word| characters(context.text, word.clone())).collect(),
        );
    }
    // Groups of unlike lengths are damaged, and must not pass for a title.
    let foreign = cells.iter().filter(|cell| !cell.mark.is_cell(LONGEST_ROW)).count();
    let are_plain = || words.iter().all(|word| chars::are_all(context.at(word), PLAIN_CELL));
    if foreign <= 1 || has_marks || are_plain() { Some(cells) } else { None }
}

/// Whether a word is a number such as `0x1F`. No grid writes its gaps both as `0` and as `x`.
pub(super) fn is_hex_or_octal(word: &str) -> bool {
    word.starts_with("0x")
        || word.strip_prefix("0o").is_some_and(|rest| rest.len() > 3 && rest.parse::<u64>().is_ok())
}
