//! The boards that one line has in its words and links.

use super::claim::Claim;
use super::context::Context;
use super::figure::{Figure, wrong_count};
use super::finding::{Find, Found, Matrix, Standing};
use super::marks;
use super::notation::Sighting;
use crate::cell::chars::{self, PLAIN_CELL, SEPARATOR, SIGN, classes};
use crate::cell::{CLASSIC_SIDE, MAX_SIDE, characters, side_of};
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
pub(crate) fn boards(line: Span, claim: Claim, context: Context<'_>) -> Vec<Find> {
    let find = |span, board| Find::new(span, board, Standing::Grid);
    if claim == Claim::Data && is_one_board(context.at(&line)) {
        return vec![find(line.clone(), Ok(Matrix::new(characters(context.text, line))))];
    } else if has_signs_as_values(context.at(&line)) {
        return Vec::from_iter(word(line, claim, context));
    }
    let (mut start, mut all, mut sources, mut links) = (line.start, Vec::new(), Vec::new(), 0);
    let ends_word = |c: char| {
        let is_foreign = !c.is_ascii() && classes(c) == 0 && c.is_alphabetic();
        (chars::is(c, SEPARATOR | SIGN) || is_foreign) && !context.is_own_symbol(c)
    };
    while line.end - start >= "4E+78".len() {
        // Each search for a link may look at all the rest.
        links += 1;
        let sighting =
            if links > 2 * MOST_BOARDS { None } else { Sighting::find(start..line.end, context) };
        let end = sighting.as_ref().map_or(line.end, |sighting| sighting.span.start);
        let words = chars::words(context.text, start..end, ends_word);
        all.extend(words.filter_map(|span| word(span, claim, context)).take(MOST_BOARDS + 1));
        if all.len() + sources.len() > MOST_BOARDS {
            let flaw = Flaw::new(Kind::Limit, "a line may have at most 256 boards", line.clone());
            return vec![find(line, Err(flaw))];
        }
        let Some(sighting) = sighting else { break };
        let link = find(sighting.span.clone(), sighting.read(context));
        let is_bare = link.span.len() == context.at(&line).trim().len();
        start = sighting.span.end;
        // In a sentence, a link that is not read may only be a reference.
        let is_meant = claim >= Claim::Data || (claim > Claim::None && sighting.names_itself());
        if claim < Claim::Data && !is_bare && sighting.may_be_code(context) {
            continue;
        } else if !sighting.is_only_a_source() && (link.board.is_ok() || is_meant) {
            all.push(link);
        } else if claim >= Claim::Data || (is_bare && sighting.names_itself()) {
            sources.push(link);
        }
    }
    let is_large = |one: &Find| {
        context.at(&one.span).chars().nth(LONGEST_ID).is_some() || is_rounded(context.at(&one.span))
    };
    if all.iter().any(|one| is_large(one) && !is_a_link(one)) {
        all.retain(is_large);
    }
    if all.is_empty() { sources } else { all }
}

/// Whether it is a puzzle that came with its rules.
pub(super) fn is_a_link(find: &Find) -> bool {
    find.board.as_ref().is_ok_and(|matrix| matrix.span().is_empty())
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
    let Some(side) = side_of(text.len()) else { return false };
    [':', ';', '<'].iter().all(|&sign| text.contains(sign))
        && text.bytes().all(|byte| usize::from(byte.wrapping_sub(b'0')) <= side)
}

/// The word at `span`, if it counts as a board. In data, a mere piece of one is a stray.
pub(crate) fn word(span: Span, claim: Claim, context: Context<'_>) -> Option<Find> {
    let is_rounded = is_rounded(context.at(&span));
    if span.len() < SHORTEST && !is_rounded {
        return None;
    }
    let span = without_signs(span, context.text);
    let word = context.at(&span);
    // A line of one sign is a rule or a leader, unless it is an empty board.
    let is_a_value =
        |c: char| (c.is_alphanumeric() && c != 'x' && c != 'X') || context.is_own_symbol(c);
    let is_empty_board =
        word.bytes().all(|byte| byte == b'.') && word.len().isqrt().pow(2) == word.len();
    let is_a_number = is_a_fraction(word) && (word.len() <= 26 || claim < Claim::Named);
    if !(word.contains(is_a_value) || is_empty_board) || (is_a_number && !is_rounded) {
        return None;
    } else if word.len() <= LONGEST_WORD {
        let figure = Figure::of_word(span.clone(), context.text);
        if figure.counts(claim.at(context.text, span.start), context) {
            let board =
                figure.read(context).and_then(|matrix| marks::remove(matrix, &span, context));
            return Some(Find::new(span, board, Standing::Grid));
        }
    }
    let cells = chars::count(word, PLAIN_CELL);
    // An id or a time has large digits, and no gaps or odd signs.
    let has_odd_signs = word.contains(|c: char| !c.is_alphanumeric() && !chars::is(c, PLAIN_CELL));
    let has_small_digits = !word.contains(['7', '8', '9']) && !word.starts_with("202");
    let is_no_number = word.contains("..") || has_odd_signs || has_small_digits;
    let is_a_piece = (cells >= 20 || cells >= 10 && is_no_number)
        && word.chars().count() <= cells + 6
        && !word.contains("-+-");
    (claim == Claim::Data && (is_a_piece || is_rounded || NEAR_LARGE.contains(&word.len())))
        .then(|| Find::new(span.clone(), expect(span, context), Standing::Stray))
}

/// Whether a word is a number such as `0.125`. No board writes its gaps both as `.` and as `0`.
fn is_a_fraction(word: &str) -> bool {
    let Some((_, decimals)) = word.split_once('.') else { return false };
    decimals.len() > 1
        && !decimals.contains('.')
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
    let [b'0'..=b'9', .., b'e' | b'E', b'+', b'4'..=b'9', b'0'..=b'9'] = word.as_bytes() else {
        return false;
    };
    word.len() < 24 && word.replace(',', ".").parse::<f64>().is_ok()
}

/// A word, less the stars of Markdown, the full stop of a sentence or the `?` of a link, if it is
/// then a board.
fn without_signs(span: Span, text: &str) -> Span {
    let (word, Span { start, end }) = (&text[span.clone()], span.clone());
    let rest = match word.find('?') {
        _ if word.starts_with("**") && word.ends_with("**") => start + 2..end - 2,
        _ if word.find('.') == Some(word.len() - 1) => start..end - 1,
        Some(mark) if text[..start].ends_with('/') => start + mark + 1..end,
        _ => return span,
    };
    let is_square = |word: &str| side_of(word.chars().count()).is_some();
    if is_square(&text[rest.clone()]) && !is_square(word) { rest } else { span }
}
