//! Puzzles that go on over several lines.

use crate::iss::{self, Portion};

/// A killer is never wrapped onto lines that come to more than this.
const LONGEST_KILLER: usize = 1 << 10;
const KILLER_COLONS: usize = 84;

/// Tells which of the lines below a puzzle's first belong to it.
///
/// ```
/// let mut wrapping = validoku_notations::Wrapping::of(b".Shape~4x4").expect("it may go on");
/// assert_eq!(wrapping.takes(b"# A comment"), Some(false));
/// assert_eq!(wrapping.takes(b".Cage~3~R1C1~R1C2"), Some(true));
/// assert_eq!(wrapping.takes(b"Another puzzle:"), None);
/// ```
#[derive(Debug)]
pub struct Wrapping(SoFar);

#[derive(Debug)]
enum SoFar {
    Killer { colons: usize, len: usize },
    Iss(Portion),
}

fn colons(line: &[u8]) -> usize {
    line.iter().filter(|&&byte| byte == b':').count()
}

impl Wrapping {
    /// `None` unless `line` starts a `3x3::k:` killer that is not whole, or a string of Interactive
    /// Sudoku Solver.
    #[inline]
    pub fn of(line: &[u8]) -> Option<Self> {
        match line.trim_ascii_start() {
            // Unlike the first cell of a row, this can be foreseen.
            [_, ..b'A', ..] => None,
            [b'3', b'x', b'3', b':', ..] if colons(line) < KILLER_COLONS => {
                Some(Self(SoFar::Killer { colons: colons(line), len: line.len() }))
            }
            [b'.', b'A'..=b'Z' | b'~', ..] => {
                iss::portion(&String::from_utf8_lossy(line)).map(|first| Self(SoFar::Iss(first)))
            }
            _ => None,
        }
    }

    /// Whether the puzzle reaches to the next `line`. `None` if it has ended, so that no later line
    /// can belong to it either.
    pub fn takes(&mut self, line: &[u8]) -> Option<bool> {
        match &mut self.0 {
            SoFar::Killer { colons: seen, len } => {
                let goes_on =
                    *seen < KILLER_COLONS && *len < LONGEST_KILLER && line.ends_with(b":");
                (*seen, *len) = (*seen + colons(line), *len + line.len() + 1);
                goes_on.then_some(true)
            }
            SoFar::Iss(_) if matches!(line.trim_ascii_start(), [] | [b'#', ..]) => Some(false),
            SoFar::Iss(above) => {
                let goes_on = above.joins(iss::portion(&String::from_utf8_lossy(line))?);
                *above = Portion::Piece;
                goes_on.then_some(true)
            }
        }
    }
}
