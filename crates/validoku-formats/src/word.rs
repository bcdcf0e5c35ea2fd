//! A board written as one word, with a character for each cell.

use crate::alphabet::{MAX_SIDE, MIN_SIDE, read_board, side_of};
use crate::context::Context;
use crate::excerpt::{Page, Span};
use crate::layout::{CELLS, LONGEST_WORD};
use crate::malformed::{Kind, Malformed, count, quote};
use crate::record::Board;
use crate::token::{Mark, Token, characters, is_empty_mark, narrow};

/// A word that is a board, or nearly one.
#[derive(Clone, Debug)]
pub(crate) struct Word {
    pub span: Span,
    pub cells: usize,
    pub gaps: usize,
}

impl Word {
    /// The word at `span`, unless it looks more like a name, a hash, a number or a rule.
    pub(crate) fn find(text: &str, span: Span, context: &Context) -> Option<Self> {
        let word = &text[span.clone()];
        if let Some(digits) = rounded_number(word) {
            return (digits > LONGEST_WORD).then_some(Self { span, cells: digits, gaps: 0 });
        }
        let may_be_a_board = word.len() >= 12 && Mark::of_scientific(word).is_none();
        let census = may_be_a_board.then(|| Census::of(word, context))?;
        let placed = if has_entries(text, &span) { word.matches('+').count() } else { 0 };
        census.is_like_a_board(word).then_some(Self {
            span,
            cells: census.cells - placed,
            gaps: census.gaps,
        })
    }

    /// The word at `span`, where nothing but a board is likely to stand.
    pub(crate) fn expect(text: &str, span: Span, context: &Context) -> Option<Self> {
        Self::find(text, span.clone(), context).or_else(|| {
            let word = &text[span.clone()];
            let Census { cells, gaps, letters, others, digits, .. } = Census::of(word, context);
            let is_cut_short = cells >= 10 && digits > 0 && letters + others <= 2;
            let cells = rounded_number(word).or(is_cut_short.then_some(cells))?;
            Some(Self { span, cells, gaps })
        })
    }

    pub(crate) fn is_square(&self) -> bool {
        side_of(self.cells).is_some()
    }
}

/// The characters of a word, by kind.
#[derive(Default)]
struct Census {
    cells: usize,
    gaps: usize,
    /// With zeros, and the user's symbols.
    digits: usize,
    letters: usize,
    capitals: usize,
    others: usize,
    /// How often each of `0` to `9` and `a` to `z` occurs.
    uses: Vec<usize>,
}

impl Census {
    fn of(word: &str, context: &Context) -> Self {
        let mut census = Self { uses: vec![0; 36], ..Self::default() };
        for c in word.chars().map(narrow) {
            census.cells += 1;
            if context.is_symbol(c) && !matches!(c, '1'..='9') {
                census.digits += 1;
            } else if is_empty_mark(c) || matches!(c, 'x' | 'X') {
                census.gaps += 1;
            } else if let Some(value) = c.to_digit(36) {
                census.uses[value as usize] += 1;
                census.gaps += usize::from(value == 0);
                census.digits += usize::from(value < 10);
                census.letters += usize::from(value >= 10);
                census.capitals += usize::from(c.is_ascii_uppercase());
            } else {
                census.others += 1;
            }
        }
        census
    }

    fn is_like_a_board(&self, word: &str) -> bool {
        let side = (self.cells + 2).isqrt();
        let off_square = self.cells.abs_diff(side * side);
        let strays = self.letters + self.others;
        if self.digits + self.letters == 0 {
            // Any other line of marks is a rule or a leader.
            let is_dots = word.chars().all(|c| matches!(narrow(c), '.' | '·'));
            is_dots && (off_square == 0 || self.cells.abs_diff(CELLS) <= 2)
        } else if self.cells < 12 {
            false
        } else if self.cells <= LONGEST_WORD {
            // Ids and hashes are this long too, but use all ten digits, and timestamps start with a year.
            let side = (self.cells + self.cells.isqrt()).isqrt().max(MIN_SIDE)
                + usize::from(self.cells == 30);
            let misfits = strays + self.uses[side + 1..10].iter().sum::<usize>();
            if off_square <= side / 3 {
                misfits <= side / 3
            } else {
                misfits == 0 && !word.starts_with("202")
            }
        } else if self.letters > self.digits.max(1) && self.letters + self.digits < 2 * side {
            // A very sparse large board, or else a title between rules or before a leader.
            side > 9 && off_square <= 1 && word.contains('.') && self.others == 0
        } else if strays * 10 <= self.cells {
            true
        } else {
            let is_one_case = self.capitals.min(self.letters - self.capitals) <= 2;
            let distinct = self.uses.iter().filter(|&&uses| uses > 0).count();
            let has_gaps = self.gaps * 4 >= self.cells;
            let has_the_symbols = distinct <= side + 3;
            side >= 9 && is_one_case && self.others <= 2 && (has_gaps || has_the_symbols)
        }
    }
}

/// The number of digits of a large number in the form `4.3E+78`.
pub(crate) fn rounded_number(word: &str) -> Option<usize> {
    let (mantissa, exponent) = word.split_once('+')?;
    let mantissa = mantissa.strip_suffix(['e', 'E'])?;
    let is_number = mantissa.starts_with(|c: char| c.is_ascii_digit())
        && mantissa.bytes().all(|byte| byte.is_ascii_digit() || matches!(byte, b'.' | b','));
    let exponent: u16 = exponent.parse().ok().filter(|&exponent| is_number && exponent >= 10)?;
    Some(usize::from(exponent) + 1)
}

/// Whether the word is HoDoKu's, where a `+` marks the next digit as a player's entry.
fn has_entries(text: &str, span: &Span) -> bool {
    let word = &text[span.clone()];
    let pluses = word.matches('+').count();
    let all_lead_a_digit =
        || word.split('+').skip(1).all(|rest| rest.starts_with(|c| matches!(c, '1'..='9')));
    let in_library = text[..span.start].ends_with(':') && word.len() > CELLS;
    pluses > 0 && (in_library || (pluses > 2 && word.len() - pluses == CELLS)) && all_lead_a_digit()
}

/// Reads the word at `span` as a board.
pub(crate) fn read(page: &Page<'_>, span: Span, context: &Context) -> Result<Board, Malformed> {
    let word = &page.text[span.clone()];
    if rounded_number(word).is_some() {
        let cause = format!(
            "a spreadsheet turned the board into the number {}; keep the column as text",
            quote(word)
        );
        return Err(Malformed::new(Kind::Value, cause).at(page, span));
    }
    let skips_entries = has_entries(page.text, &span);
    let mut all = characters(page.text, span.clone());
    let mut tokens = std::iter::from_fn(|| match all.next()? {
        Token { mark: Mark::Symbol('+'), .. } if skips_entries => {
            Some(Token { mark: Mark::Nothing, ..all.next()? })
        }
        token => Some(token),
    });
    let board: Vec<Token> = tokens.by_ref().take(MAX_SIDE * MAX_SIDE).collect();
    let cells = board.len() + tokens.count();
    if side_of(cells).is_some() {
        return read_board(page, &board, context.symbols());
    }
    let mut cause = wrong_count(cells);
    let lacks = (1..=12).any(|lost| [16, 36, CELLS].contains(&(cells + lost)));
    if lacks
        && word.contains('0')
        && !word.starts_with('0')
        && word.bytes().all(|byte| byte.is_ascii_digit())
    {
        cause += "; a spreadsheet may have turned it into a number and dropped its leading zeros";
    }
    Err(Malformed::new(Kind::Shape, cause).at(page, span))
}

/// Says that a board cannot have this many cells.
pub(crate) fn wrong_count(cells: usize) -> String {
    // A damaged 9x9 is far more likely than a damaged 8x8 or 10x10.
    let side = if (41..98).contains(&cells) {
        9
    } else {
        (cells + cells.isqrt()).isqrt().clamp(4, MAX_SIDE)
    };
    format!("found {}, but a {side}x{side} board has {}", count(cells, "cell"), side * side)
}
