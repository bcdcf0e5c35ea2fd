//! Which value each symbol stands for. Every reader turns its tokens into a board here.

use validoku::{Cell, Grid};

use crate::excerpt::Page;
use crate::malformed::{Kind, Malformed, quote};
use crate::options::Symbols;
use crate::record::Board;
use crate::token::{Mark, Token};

pub(crate) const MIN_SIDE: usize = 4;
pub(crate) const MAX_SIDE: usize = 25;

/// The side of a board with this many cells.
pub(crate) fn side_of(cells: usize) -> Option<usize> {
    let side = cells.isqrt();
    (side * side == cells && (MIN_SIDE..=MAX_SIDE).contains(&side)).then_some(side)
}

/// The symbols of one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Alphabet {
    /// Decimal numbers, from `first`, which is 0 or 1.
    Numbers { first: u8 },
    /// Digits and then letters, from `first`, which is 0, 1, or 10 for letters alone.
    Characters { first: u8, lower_case: bool },
    /// The user's own.
    Custom(Symbols),
}

impl Alphabet {
    /// `1` to `9` and `A` to `P`, as we write boards.
    pub(crate) const STANDARD: Self = Self::Characters { first: 1, lower_case: false };

    /// The alphabet that fits `tokens` best.
    pub(crate) fn choose(tokens: &[Token], side: usize, symbols: Option<&Symbols>) -> Self {
        if let Some(symbols) = symbols {
            return Self::Custom(symbols.clone());
        }
        let count = |test: fn(Mark) -> bool| tokens.iter().filter(|token| test(token.mark)).count();
        let letters = count(|mark| letter(mark).is_some_and(|c| !c.eq_ignore_ascii_case(&'x')));
        if side <= 9 && letters < side {
            return Self::STANDARD;
        }
        let lower_case =
            2 * count(|mark| letter(mark).is_some_and(|c| c.is_ascii_lowercase() && c != 'x'))
                > letters;
        let numbers = count(|mark| matches!(mark, Mark::Number(_))) > letters;
        let from = |first| {
            if numbers && first < 10 {
                Self::Numbers { first }
            } else {
                Self::Characters { first, lower_case }
            }
        };
        // A 0 is a value where something else marks the gaps, or where it is no more common than one.
        let zeros = count(|mark| mark == Mark::Symbol('0'));
        let other_gaps = count(|mark| mark.is_empty() || matches!(mark, Mark::Symbol('x' | 'X')));
        let zero_is_a_value = side > 9 && zeros > 0 && (other_gaps > 0 || zeros <= side + side / 2);
        let firsts: &[u8] = if zero_is_a_value { &[0, 1, 10] } else { &[1, 10] };
        let alphabets = firsts.iter().map(|&first| from(first));
        alphabets.min_by_key(|alphabet| alphabet.misfits(tokens, side)).unwrap_or(Self::STANDARD)
    }

    /// How many of `tokens` have no meaning on a board of this side.
    pub(crate) fn misfits(&self, tokens: &[Token], side: usize) -> usize {
        tokens.iter().filter(|token| self.value(token.mark, side).is_none()).count()
    }

    /// The value of `mark`, with 0 for an empty cell.
    pub(crate) fn value(&self, mark: Mark, side: usize) -> Option<u8> {
        let index = match (self, mark) {
            (Self::Numbers { first }, _) => {
                mark.number().and_then(|n| n.checked_sub((*first).into()))
            }
            (Self::Characters { first, .. }, Mark::Symbol(c)) => {
                c.to_digit(36).and_then(|digit| digit.checked_sub((*first).into()))
            }
            (Self::Custom(Symbols(symbols)), Mark::Symbol(c)) => {
                let exact = symbols.iter().position(|&symbol| symbol == c);
                let any_case = || symbols.iter().position(|symbol| symbol.eq_ignore_ascii_case(&c));
                exact.or_else(any_case).map(|index| index as u32)
            }
            _ => None,
        };
        match index {
            Some(index) if (index as usize) < side => Some(index as u8 + 1),
            _ => (mark.is_empty() || matches!(mark, Mark::Symbol('0' | 'x' | 'X'))).then_some(0),
        }
    }

    pub(crate) fn symbol(&self, digit: u8) -> String {
        let Some(index) = digit.checked_sub(1).map(u32::from) else { return ".".into() };
        let symbol = match self {
            Self::Numbers { first } => return (index + u32::from(*first)).to_string(),
            Self::Characters { first, lower_case } => {
                char::from_digit(index + u32::from(*first), 36)
                    .map(|c| if *lower_case { c } else { c.to_ascii_uppercase() })
            }
            Self::Custom(Symbols(symbols)) => symbols.get(index as usize).copied(),
        };
        symbol.map_or_else(|| digit.to_string(), String::from)
    }

    /// The board of `tokens`, which are a square number.
    pub(crate) fn read(self, page: &Page<'_>, tokens: &[Token]) -> Result<Board, Malformed> {
        let side = tokens.len().isqrt();
        let mut cells = Vec::with_capacity(tokens.len());
        for token in tokens {
            let Some(value) = self.value(token.mark, side) else {
                let cell = Cell::from_index(cells.len(), side);
                return Err(self
                    .refuse(&page.text[token.span.clone()], cell, side)
                    .at(page, token.span.clone()));
            };
            cells.push(value);
        }
        let grid = Grid::from_cells(&cells)
            .map_err(|error| Malformed::new(Kind::Shape, error.to_string()))?;
        Ok(Board::new(grid, self, page, tokens.iter().map(|token| token.span.clone())))
    }

    fn refuse(&self, text: &str, cell: Cell, side: usize) -> Malformed {
        let (text, first, last) = (quote(text), self.symbol(1), self.symbol(side as u8));
        let cause = format!(
            "{cell} holds {text}, but the values of a {side}x{side} board are {first} to {last}"
        );
        Malformed::new(Kind::Value, cause)
    }
}

fn letter(mark: Mark) -> Option<char> {
    match mark {
        Mark::Symbol(c) if c.is_ascii_alphabetic() => Some(c),
        _ => None,
    }
}

/// The board of `tokens`, which are a square number, in the alphabet that fits them best.
pub(crate) fn read_board(
    page: &Page<'_>,
    tokens: &[Token],
    symbols: Option<&Symbols>,
) -> Result<Board, Malformed> {
    Alphabet::choose(tokens, tokens.len().isqrt(), symbols).read(page, tokens)
}
