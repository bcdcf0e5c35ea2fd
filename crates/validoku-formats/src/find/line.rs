//! The boards that one line has in its words and links.

use super::claim::Claim;
use super::context::Context;
use super::figure::{Figure, wrong_count};
use super::finding::{Find, Found, Matrix, Standing};
use super::marks;
use super::notation::Sighting;
use crate::cell::chars::{self, DIGIT, LETTER, PLAIN_CELL, SEPARATOR, SIGN, SPACE, classes};
use crate::cell::{CLASSIC_CELLS, CLASSIC_SIDE, MAX_SIDE, MIN_SIDE, characters, side_of};
use crate::excerpt::Span;
use crate::malformed::{Flaw, Kind, quote};

/// A shorter word is never taken for what is left of a board, on its looks alone.
pub(crate) const SHORTEST: usize = 10;
/// Ids and hashes are up to this long. Beside a larger board, such a word is never another.
pub(crate) const LONGEST_ID: usize = 40;
/// Longer than any hash. In data, such a word is a large board or what is left of one.
const NEAR_LARGE: Span = 129..700;
/// No longer word is made into cells.
const LONGEST_WORD: usize = 8 * MAX_SIDE * MAX_SIDE;
const MOST_BOARDS: usize = 256;

/// The boards on a line in their order, be they sound or damaged.
pub(crate) fn boards(line: Span, context: Context<'_>) -> Vec<Find> {
    let find = |span, board| Find::new(span, board, Standing::Grid);
    if context.claim == Claim::Data && is_one_board(context.at(&line)) {
        return vec![find(line.clone(), Ok(Matrix::new(characters(context.text, line))))];
    } else if has_signs_as_values(context.at(&line)) {
        return Vec::from_iter(word(line, context));
    }
    let (mut start, mut all, mut sources) = (line.start, Vec::new(), Vec::new());
    for nth in 0.. {
        // Each search for a link may look at all the rest.
        let sighting =
            if nth >= 2 * MOST_BOARDS { None } else { Sighting::find(start..line.end, context) };
        let end = sighting.as_ref().map_or(line.end, |sighting| sighting.span.start);
        let words = chars::words(context.text, start..end, |c| ends_word(c, context));
        all.extend(words.filter_map(|span| word(span, context)).take(MOST_BOARDS + 1));
        if all.len() + sources.len() > MOST_BOARDS {
            let flaw = Flaw::new(Kind::Limit, "a line may have at most 256 boards", line.clone());
            return vec![find(line, Err(flaw))];
        }
        let Some(sighting) = sighting else { break };
        let link = find(sighting.span.clone(), sighting.read(context));
        start = sighting.span.end;
        if !sighting.counts(&link.board, &line, context) {
            continue;
        }
        if sighting.is_only_a_source() { sources.push(link) } else { all.push(link) }
    }
    let is_large = |one: &Find| {
        context.at(&one.span).chars().nth(LONGEST_ID).is_some() || is_rounded(context.at(&one.span))
    };
    if all.iter().any(|one| is_large(one) && !one.is_a_link()) {
        all.retain(is_large);
    }
    if all.is_empty() { sources } else { all }
}

/// Letters of other scripts end a word too, as many of those have no spaces.
pub(super) fn ends_word(c: char, context: Context<'_>) -> bool {
    let is_foreign = !c.is_ascii() && classes(c) == 0 && c.is_alphabetic();
    (chars::is(c, SEPARATOR | SIGN) || is_foreign) && !context.is_own_symbol(c)
}

/// Whether the line is a board of up to 9x9 in digits and dots, as most lines of data are.
fn is_one_board(line: &str) -> bool {
    let fits =
        |side: usize, byte: u8| (byte == b'.') | (usize::from(byte.wrapping_sub(b'0')) <= side);
    side_of(line.len()).is_some_and(|side| {
        side <= CLASSIC_SIDE && line.bytes().fold(true, |all, byte| all & fits(side, byte))
    })
}

/// Whether the text is a large board whose values go on from `9` as ASCII does: `:`, `;`, `<`.
pub(super) fn has_signs_as_values(text: &str) -> bool {
    let is_a_value = |byte: u8| usize::from(byte.wrapping_sub(b'0')) <= text.len().isqrt();
    side_of(text.len()).is_some()
        && text.bytes().all(is_a_value)
        && [':', ';', '<'].iter().all(|&sign| text.contains(sign))
}

/// The word at `span`, if it counts as a board. In data, a mere piece of one is a stray.
pub(crate) fn word(span: Span, context: Context<'_>) -> Option<Find> {
    let is_rounded = is_rounded(context.at(&span));
    if !is_rounded && (span.len() < SHORTEST || is_a_rule_or_fraction(context.at(&span), context)) {
        return None;
    }
    let span = without_signs(span, context.text);
    let word = context.at(&span);
    if word.len() <= LONGEST_WORD {
        let figure = Figure::of_word(span.clone(), context.text);
        if figure.counts(context) {
            let board = figure.read(context).and_then(|own| marks::remove(own, &span, context));
            return Some(Find::new(span, board, Standing::Grid));
        }
    }
    let is_damage = || is_rounded || NEAR_LARGE.contains(&word.len()) || is_a_piece(word, SHORTEST);
    if context.claim == Claim::Data && is_damage() {
        Some(stray(span.clone(), context))
    } else {
        None
    }
}

/// The 9x9 board with spaces for its gaps that a line of data is, after any label.
pub(super) fn with_spaces(line: Span, context: Context<'_>) -> Option<Find> {
    let cells = context.at(&line).rsplit([':', ',', ';', '\t']).next()?;
    let is_one = cells.len() == CLASSIC_CELLS
        && chars::are_all(cells, DIGIT | SPACE)
        && cells.contains("  ");
    if !is_one || context.claim < Claim::Data {
        return None;
    }
    let span = line.end - cells.len()..line.end;
    Some(Find::new(span.clone(), expect(span, context), Standing::Grid))
}

/// On a line with no board, a word that is longer than an id, or may be half of a small board.
pub(super) fn piece(line: Span, context: Context<'_>) -> Option<Find> {
    let mut words = chars::words(context.text, line, |c| ends_word(c, context));
    let is_one = |word: &str| {
        (word.len() > LONGEST_ID || is_a_piece(word, MIN_SIDE * MIN_SIDE / 2))
            && !is_a_rule_or_fraction(word, context)
    };
    words.find(|word| is_one(context.at(word))).map(|word| stray(word, context))
}

/// Whether a word is mostly cells, and has so many. An id or a time has to have more. It has large
/// digits, which no small board has.
fn is_a_piece(word: &str, fewest: usize) -> bool {
    let is_an_id = (word.contains(['7', '8', '9']) || word.starts_with("202"))
        && chars::are_all(word, PLAIN_CELL | LETTER)
        && !word.contains("..");
    let cells = chars::count(word, PLAIN_CELL);
    cells >= if is_an_id { 2 * SHORTEST } else { fewest } && word.chars().count() <= cells + 8
}

fn stray(word: Span, context: Context<'_>) -> Find {
    Find::new(word.clone(), expect(word, context), Standing::Stray)
}

/// A word with no value is a rule or a leader, unless it is an empty board. And no board writes its
/// gaps both as `.` and as `0`, as `0.125` would.
fn is_a_rule_or_fraction(word: &str, context: Context<'_>) -> bool {
    let is_a_value =
        |c: char| c.is_alphanumeric() && c != 'x' && c != 'X' || context.is_own_symbol(c);
    if !word.contains(is_a_value) {
        return word.contains(|c| c != '.') || word.len().isqrt().pow(2) != word.len();
    }
    (word.len() <= 26 || context.claim < Claim::Named)
        && word.split_once('.').is_some_and(|(_, decimals)| decimals.len() > 1)
        && word.contains(['0', 'e', 'E'])
        && word.parse::<f64>().is_ok()
}

/// The board that the word at `span` has to be.
pub(super) fn expect(span: Span, context: Context<'_>) -> Found {
    let word = context.at(&span);
    if word.contains("E+") && word.len() < 24 || is_rounded(word) {
        let number = quote(word);
        let cause = format!(
            "a spreadsheet turned the board into the number {number}; keep the column as text"
        );
        return Err(Flaw::new(Kind::Value, cause, span));
    } else if word.len() > LONGEST_WORD {
        return Err(Flaw::new(Kind::Shape, wrong_count(word.chars().count()), span));
    }
    Figure::of_word(span, context.text).read(context)
}

/// Whether the word is a number such as `4.3E+78`, with more digits than an id.
#[inline]
pub(super) fn is_rounded(word: &str) -> bool {
    matches!(word.as_bytes(), [b'0'..=b'9', .., b'e' | b'E', b'+', b'4'..=b'9', b'0'..=b'9'])
        && word.len() < 24
        && word.replace(',', ".").parse::<f64>().is_ok()
}

/// A word, less the stars of Markdown, the full stop of a sentence or the `?` of a link, if it is
/// then a board. Off 9x9, stars that the rest has too are gaps.
fn without_signs(span: Span, text: &str) -> Span {
    let (word, Span { start, end }) = (&text[span.clone()], span.clone());
    let is_set_off = |stars: &&str| word.starts_with(*stars) && word.ends_with(*stars);
    let stars = ["**", "*"].into_iter().find(is_set_off).map_or(0, str::len);
    let rest = match word.find('?') {
        _ if stars > 0
            && (word.matches('*').count() == 2 * stars
                || word.len() == CLASSIC_CELLS + 2 * stars) =>
        {
            start + stars..end - stars
        }
        _ if word.find('.') == Some(word.len() - 1) => start..end - 1,
        Some(mark) if text[..start].ends_with('/') => start + mark + 1..end,
        _ => return span,
    };
    let is_square = |word: &str| side_of(word.chars().count()).is_some();
    if is_square(&text[rest.clone()]) && !is_square(word) { rest } else { span }
}
