//! The fast path: lines that are laid out like the last one that a plain reader understood.
//!
//! A stencil keeps a line's punctuation, and lets its words and its boards vary:
//!
//! ```text
//! 17,"53..7....6..195...","534678912672195348...",2.2\n     the line
//! ~,"        board       ","       solution      ",~\n      its stencil
//! ```
//!
//! A plain reader offers a stencil only if no word could change what it makes of the line.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*, u8x32};

use crate::cell::CLASSIC_SIDE;
use crate::find::line::LONGEST_ID;
use crate::find::{Find, Found};

/// In a pattern, any word. Every other byte stands for itself.
const WORD: u8 = 0;

static IN_WORD: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0_u8;
    while byte < 128 {
        table[byte as usize] = byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'-' | b'_');
        byte += 1;
    }
    table
};

/// The patterns around a line's board and stored solution. The last includes the line's end.
#[derive(Debug)]
pub(crate) struct Stencil {
    pub side: usize,
    /// How many spaces a line starts with.
    indent: usize,
    before: Vec<u8>,
    /// Present if there is a solution.
    between: Option<Vec<u8>>,
    after: Vec<u8>,
    /// That of the line's [`Record`](crate::Record).
    pub free_text: bool,
    pub id: Option<IdPlace>,
}

/// Where a line has its id. Lines that fit one stencil have the same punctuation, so the place is
/// told by how much of that stands before the id, and inside it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct IdPlace {
    before: usize,
    inside: usize,
}

impl IdPlace {
    /// `None` for an id with escapes, which only a plain reader decodes.
    fn learn(line: &[u8], (text, span): &(String, Range<usize>)) -> Option<Self> {
        let (before, inside) = (line.get(..span.start)?, line.get(span.clone())?);
        let place =
            Self { before: punctuation(before).count(), inside: punctuation(inside).count() };
        (place.read(line)? == text).then_some(place)
    }

    /// The id of the line that `text` starts with.
    pub(crate) fn read(self, text: &[u8]) -> Option<&str> {
        let mut marks = punctuation(text);
        let start = marks.by_ref().take(self.before).last().map_or(0, |mark| mark + 1);
        str::from_utf8(&text[start..marks.nth(self.inside)?]).ok()
    }
}

fn punctuation(text: &[u8]) -> impl Iterator<Item = usize> {
    (0..text.len()).filter(|&at| !IN_WORD[usize::from(text[at])])
}

/// Where [`Stencil::decode`] writes.
pub(crate) struct Slots<'a> {
    pub cells: &'a mut [u8],
    pub solutions: &'a mut [u8],
    /// Where the board and the solution start in the text. Its length bounds the number of lines.
    pub starts: &'a mut [[u32; 2]],
}

impl Stencil {
    /// The stencil of `line`, which ends with its line end, and in which `find` was found.
    pub(crate) fn learn(line: &[u8], find: &Find) -> Option<Self> {
        let side = find.board.as_ref().ok()?.side();
        // An id could be a board too, beside one that is no longer.
        if side * side <= LONGEST_ID {
            return None;
        }
        let word = |found: &Found| {
            let matrix = found.as_ref().ok().filter(|matrix| matrix.declared.is_none())?;
            let span = matrix.cells[0].span().start..matrix.cells.last()?.span().end;
            let is_a_word = matrix.side() == side && span.len() == side * side;
            // Any other character may have decided how the word was read.
            if is_a_word && is_decodable(&line[span.clone()], side) { Some(span) } else { None }
        };
        let board = word(&find.board)?;
        let solution = find.solution.as_ref().map_or(Some(None), |found| word(found).map(Some))?;
        let last = solution.as_ref().unwrap_or(&board);
        let end = memchr::memchr2(b'\n', b'\r', line)?;
        if !matches!(&line[end..], b"\n" | b"\r\n") || !find.notes.is_empty() || !line.is_ascii() {
            return None;
        }
        let between = match &solution {
            Some(solution) => Some(pattern(line.get(board.end..solution.start)?)?),
            None => None,
        };
        let (before, after) = (pattern(&line[..board.start])?, pattern(&line[last.end..])?);
        let id = find.id.as_ref().map_or(Some(None), |id| IdPlace::learn(line, id).map(Some))?;
        let indent = line.len() - line.trim_ascii_start().len();
        Some(Self { side, indent, before, between, after, free_text: find.free_text, id })
    }

    pub(crate) fn has_solution(&self) -> bool {
        self.between.is_some()
    }

    /// Decodes the lines at the start of `text` that fit. Returns their number and their length.
    pub(crate) fn decode(&self, text: &[u8], slots: Slots<'_>) -> (usize, usize) {
        dispatch!(Level::new(), simd => match self.side {
            // With a constant side, the loops over cells are unrolled.
            CLASSIC_SIDE => self.decode_lines(simd, CLASSIC_SIDE, text, slots),
            side => self.decode_lines(simd, side, text, slots),
        })
    }

    #[inline(always)]
    fn decode_lines<S: Simd>(
        &self,
        simd: S,
        side: usize,
        text: &[u8],
        slots: Slots<'_>,
    ) -> (usize, usize) {
        let (mut lines, mut length, size) = (0, 0, side * side);
        let boards = slots.cells.chunks_exact_mut(size).zip(slots.solutions.chunks_exact_mut(size));
        for ((cells, solved), starts) in boards.zip(slots.starts) {
            let Some(board) = skip(&self.before, text, length) else { break };
            // Two dashes may start a comment.
            if text.get(length + self.indent) == Some(&b'-')
                || !decode_board::<S, true>(simd, side, &text[board..], cells)
            {
                break;
            }
            let mut last = board;
            if let Some(between) = &self.between {
                let Some(solution) = skip(between, text, board + size) else { break };
                if !decode_board::<S, false>(simd, side, &text[solution..], solved) {
                    break;
                }
                last = solution;
            }
            let Some(end) = skip(&self.after, text, last + size) else { break };
            *starts = [board as u32, last as u32];
            (lines, length) = (lines + 1, end);
        }
        (lines, length)
    }
}

fn is_decodable(board: &[u8], side: usize) -> bool {
    let cells = &mut vec![0; board.len()];
    dispatch!(Level::new(), simd => decode_board::<_, true>(simd, side, board, cells))
}

fn pattern(text: &[u8]) -> Option<Vec<u8>> {
    let mut pattern = Vec::new();
    let mut at = 0;
    while let Some(&byte) = text.get(at) {
        let end = word_end(text, at);
        if byte == WORD || end - at > LONGEST_ID {
            return None;
        }
        // A key or a label decides what its value means, so it may not vary.
        let is_key =
            matches!(text[end..].iter().find(|byte| !b"\"' ".contains(byte)), Some(b':' | b'='))
                && (text[end] != b':' || text[at..end].iter().all(u8::is_ascii_alphabetic));
        // So does the page of a link.
        let is_page = text.get(end) == Some(&b'?');
        match &text[at..end] {
            [] => pattern.push(byte),
            key if is_key || is_page => pattern.extend(key),
            _ => pattern.push(WORD),
        }
        at = end.max(at + 1);
    }
    Some(pattern)
}

/// Where the word at `at` ends, or some way past the longest id.
#[inline(always)]
fn word_end(text: &[u8], at: usize) -> usize {
    let length = |text: &[u8]| text.iter().take_while(|&&byte| IN_WORD[usize::from(byte)]).count();
    // With a length that is known, the loop is unrolled.
    at + match text[at..].first_chunk::<{ LONGEST_ID + 1 }>() {
        Some(head) => length(head),
        None => length(&text[at..]),
    }
}

/// Where `pattern` ends, if it stands at `at`.
#[inline(always)]
fn skip(pattern: &[u8], text: &[u8], mut at: usize) -> Option<usize> {
    for &expected in pattern {
        let (end, fits) = if expected == WORD {
            let end = word_end(text, at);
            (end, (1..=LONGEST_ID).contains(&(end - at)))
        } else {
            (at + 1, text.get(at) == Some(&expected))
        };
        if !fits {
            return None;
        }
        at = end;
    }
    Some(at)
}

/// Decodes the cells that `text` starts with, if all are values as we write them or, with `GAPS`,
/// empty. Above 9x9 a `0` could be either, and does not fit.
#[inline(always)]
fn decode_board<S: Simd, const GAPS: bool>(
    simd: S,
    side: usize,
    text: &[u8],
    cells: &mut [u8],
) -> bool {
    let Some(text) = text.get(..side * side) else { return false };
    let (zero, mut worst) = (u8x32::splat(simd, 0), u8x32::splat(simd, 0));
    for start in (0..text.len()).step_by(32) {
        // The last two vectors overlap.
        let at = start.min(text.len() - 32);
        let bytes = u8x32::from_slice(simd, &text[at..at + 32]);
        let mut values = bytes - b'0';
        if side > CLASSIC_SIDE {
            let letters = bytes.simd_ge(b'A').select(bytes - (b'A' - 10), zero - 1);
            values = (values - 1).simd_lt(9).select(values, letters);
        }
        if GAPS {
            values = bytes.simd_eq(b'.').select(zero, values);
        }
        values.store_slice(&mut cells[at..at + 32]);
        // Without gaps a 0 wraps round, and so counts as too large.
        worst = worst.max(if GAPS { values } else { values - 1 });
    }
    worst.simd_le(side as u8 - u8::from(!GAPS)).all_true()
}
