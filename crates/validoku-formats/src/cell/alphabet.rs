//! Which value each symbol stands for.

use super::CLASSIC_SIDE;
use super::chars::{LETTER, SPARE};
use super::mark::{Mark, Token};
use crate::options::Symbols;

/// In place of a value, for a mark that has none.
pub(crate) const MISFIT: u8 = u8::MAX;
/// The rank of `A`. Digits and letters are ranked as in base 36.
const FIRST_LETTER: u8 = 10;

/// The values of the symbols that we write. `0` has one on a board of up to 9x9, in the second table.
static STANDARD_VALUES: [[u8; 128]; 2] = {
    let (symbols, mut tables, mut value) = (b".123456789ABCDEFGHIJKLMNOP", [[MISFIT; 128]; 2], 0);
    while value < symbols.len() {
        tables[0][symbols[value] as usize] = value as u8;
        value += 1;
    }
    tables[1] = tables[0];
    tables[1][b'0' as usize] = 0;
    tables
};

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
    fn choose(tokens: &[Token], side: usize, symbols: Option<&Symbols>) -> Self {
        let count =
            |is_wanted: fn(Mark) -> bool| tokens.iter().filter(|it| is_wanted(it.mark)).count();
        let letters = count(|mark| mark.is(LETTER) && !mark.is(SPARE));
        if let Some(symbols) = symbols {
            return Self::Custom(symbols.clone());
        } else if side <= CLASSIC_SIDE && letters < side {
            return Self::STANDARD;
        } else if count(|mark| b":;<=>@".contains(&mark.ascii())) > 0
            && tokens.iter().all(|it| usize::from(it.mark.ascii().wrapping_sub(b'0')) <= side)
        {
            return Self::Custom(Symbols(('1'..).take(side).collect()));
        }
        let numbers = count(|mark| mark.number().is_some_and(|number| number > 9));
        let lower = count(|mark| mark.ascii().is_ascii_lowercase() && !mark.is(SPARE));
        // A 0 is a value where something else marks the gaps, or where it is no more common than one.
        let (zeros, gaps) = (count(|mark| mark.number() == Some(0)), count(Mark::is_gap));
        let has_zero =
            side > CLASSIC_SIDE && zeros > 0 && (gaps > zeros || zeros <= side + side / 2);
        let from = |&first: &u8| match numbers > letters && first < FIRST_LETTER {
            true => Self::Numbers { first },
            false => Self::Characters { first, lower_case: 2 * lower > letters },
        };
        let misfits = |alphabet: &Self| {
            tokens.iter().filter(|token| alphabet.value(token.mark, side) == MISFIT).count()
        };
        let firsts = &[0, 1, FIRST_LETTER][usize::from(!has_zero)..];
        firsts.iter().map(from).min_by_key(misfits).unwrap_or(Self::STANDARD)
    }

    /// The value of each of `tokens` in the alphabet that fits them best, and that alphabet.
    pub(crate) fn read(
        tokens: &[Token],
        side: usize,
        symbols: Option<&Symbols>,
    ) -> (Vec<u8>, Self) {
        if symbols.is_none()
            && let Some(values) = Self::standard_values(tokens, side)
        {
            return (values, Self::STANDARD);
        }
        let alphabet = Self::choose(tokens, side, symbols);
        (alphabet.values(tokens, side), alphabet)
    }

    /// The [`value`](Self::value) of each of `tokens`.
    pub(crate) fn values(&self, tokens: &[Token], side: usize) -> Vec<u8> {
        tokens.iter().map(|token| self.value(token.mark, side)).collect()
    }

    /// The values of `tokens`, if they are so plainly [`STANDARD`](Self::STANDARD) that there is
    /// nothing to choose: digits, capitals and dots, and zeros where those cannot be values.
    fn standard_values(tokens: &[Token], side: usize) -> Option<Vec<u8>> {
        let of_byte = &STANDARD_VALUES[usize::from(side <= CLASSIC_SIDE)];
        let value = |token: &Token| of_byte[usize::from(token.mark.ascii())];
        let values: Vec<u8> = tokens.iter().map(value).collect();
        (usize::from(values.iter().copied().fold(0, u8::max)) <= side).then_some(values)
    }

    /// The value of `mark`: 0 for an empty cell, or [`MISFIT`].
    pub(crate) fn value(&self, mark: Mark, side: usize) -> u8 {
        let index = match (self, mark.symbol()) {
            (Self::Characters { first, .. }, Some(c)) => {
                c.to_digit(36).map_or(u32::MAX, |rank| rank.wrapping_sub((*first).into()))
            }
            (Self::Numbers { first }, _) => {
                mark.number().map_or(u32::MAX, |number| number.wrapping_sub((*first).into()))
            }
            (Self::Custom(Symbols(symbols)), Some(c)) => {
                let exact = symbols.iter().position(|&symbol| symbol == c);
                let any_case = || symbols.iter().position(|symbol| symbol.eq_ignore_ascii_case(&c));
                exact.or_else(any_case).map_or(u32::MAX, |index| index as u32)
            }
            _ => u32::MAX,
        };
        match index {
            _ if (index as usize) < side => index as u8 + 1,
            _ if mark.is_gap() => 0,
            _ => MISFIT,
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
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn standard_values_are_those_of_the_chosen_alphabet() {
        let (mut rng, mut shortcuts) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..2000 {
            let side = rng.usize(4..=25);
            let mut symbols = b".123456789ABCDEFGHIJKLMNOP"[rng.usize(..4)..=side].to_vec();
            symbols.extend(rng.choice(b"..000aAxP-"));
            let token =
                |_| Token::new(Mark::of_char(symbols[rng.usize(..symbols.len())].into()), 0..1);
            let tokens: Vec<Token> = (0..side * side).map(token).collect();
            let Some(values) = Alphabet::standard_values(&tokens, side) else { continue };
            let chosen = Alphabet::choose(&tokens, side, None);
            assert_eq!((chosen.values(&tokens, side), chosen), (values, Alphabet::STANDARD));
            shortcuts += 1;
        }
        assert!(shortcuts > 500);
    }
}
