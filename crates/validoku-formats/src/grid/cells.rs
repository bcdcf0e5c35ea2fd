//! Splits one line of a grid into cells, and tells rows from rules and prose.

use crate::alphabet::MAX_SIDE;
use crate::context::Context;
use crate::excerpt::Span;
use crate::token::{
    Mark, Token, characters, is_bar, is_empty_mark, is_quote, is_space, narrow, words,
};

/// What a line can be to a grid.
#[derive(Debug)]
pub(crate) enum Shape {
    Blank,
    /// A line with nothing left once its decoration is gone. It parts rows more than a blank does.
    Comment,
    /// Strokes only.
    Rule,
    /// One empty mark, over and over: a row in one file and a rule in another.
    Marks(Vec<Token>),
    /// Cells. There are none in a row of empty fields.
    Cells(Vec<Token>),
    Prose,
}

impl Shape {
    pub(crate) fn of(text: &str, span: Span, context: &Context) -> Self {
        let line = &text[span.clone()];
        if is_date_or_size(line.trim_matches(|c| is_space(c) || ",;\"".contains(c))) {
            return Self::Prose;
        }
        let all: Vec<Span> = words(text, span, is_separator).take(4 * MAX_SIDE).collect();
        let mut written = all.iter().flat_map(|word| text[word.clone()].chars());
        let first = written.clone().next();
        if written.clone().all(|c| (is_empty_mark(c) || "=~#".contains(c)) && !context.is_symbol(c))
        {
            return match first {
                Some(mark)
                    if is_empty_mark(mark)
                        && written.all(|c| c == mark)
                        && !line.contains(is_stroke)
                        && !line.contains(':') =>
                {
                    Self::Marks(split(text, &all))
                }
                None if is_empty_row(line) => Self::Cells(Vec::new()),
                None if line.chars().all(|c| is_space(c) || is_quote(c) || c == ',') => Self::Blank,
                _ => Self::Rule,
            };
        }
        if is_row(text, &all, line, context) { Self::Cells(split(text, &all)) } else { Self::Prose }
    }
}

/// Whether `c` stands between cells, and is never one.
pub(crate) fn is_separator(c: char) -> bool {
    !c.is_ascii_alphanumeric()
        && c != '.'
        && (is_space(c)
            || is_quote(c)
            || is_bar(c)
            || is_stroke(c)
            || ",;:()[]{}&/\\，、".contains(c))
}

/// Whether `c` is box drawing other than an upright bar.
fn is_stroke(c: char) -> bool {
    ('\u{2500}'..='\u{257F}').contains(&c) && !is_bar(c)
}

/// Whether a line is a title such as `2024-03-11`, `11.03.2024` or `9x9`, all of whose characters are cells.
fn is_date_or_size(line: &str) -> bool {
    let is_year = |part: &str| {
        part.len() == 4 && part.parse().is_ok_and(|year: u16| (1900..2100).contains(&year))
    };
    let is_day =
        |part: &str| part.len() == 2 && part.parse().is_ok_and(|day: u8| (1..=31).contains(&day));
    (3..=10).contains(&line.len())
        && match line.split(['-', '.', '/', 'x']).collect::<Vec<_>>()[..] {
            [first, month, last] => {
                is_day(month)
                    && ((is_year(first) && is_day(last)) || (is_day(first) && is_year(last)))
            }
            [rows, columns] => rows == columns && line.contains('x') && rows.parse::<u8>().is_ok(),
            _ => false,
        }
}

fn is_empty_row(line: &str) -> bool {
    let only_spaces_and =
        |test: fn(char) -> bool| line.chars().all(|c| test(c) || is_space(c) || c == '"');
    let fields = line.matches([',', ';', '\t']).count();
    (fields >= 3 && only_spaces_and(|c| matches!(c, ',' | ';')))
        || (line.len() >= 4 && only_spaces_and(is_bar))
}

fn is_row(text: &str, words: &[Span], line: &str, context: &Context) -> bool {
    let words = words.iter().map(|word| &text[word.clone()]);
    let is_cells = |word: &str| {
        word.chars().all(|c| context.is_symbol(c) || is_plain_cell(c))
            || Mark::of(word) != Mark::Other
            || is_cluster(word)
    };
    let (cells, others) =
        words.clone().fold((0, 0), |(cells, others), word| match is_cells(word) {
            true => (cells + 1, others),
            false => (cells, others + 1),
        });
    // A sheet's row may have just one other cell to tell it by.
    let is_sparse_sheet =
        cells > 0 && others == 1 && [",,", ";;", "\t\t"].iter().any(|pair| line.contains(pair));
    others * 4 <= cells
        || (cells == 3 && others == 1 && !line.starts_with(char::is_alphabetic))
        || is_sparse_sheet
        || is_lettered_row(words)
}

fn is_plain_cell(c: char) -> bool {
    let c = narrow(c);
    c.is_ascii_digit() || is_empty_mark(c) || matches!(c, 'x' | 'X')
}

/// Whether `word` is cells with nothing between them, with at most a stray among them.
pub(crate) fn is_cluster(word: &str) -> bool {
    let strays = word.chars().filter(|&c| !is_plain_cell(c)).count();
    strays == 0 || (strays <= 2 && 2 * strays < word.chars().count())
}

/// Whether the words are a large board's row in letters: even groups, one case, and few repeats.
fn is_lettered_row<'a>(words: impl Iterator<Item = &'a str> + Clone) -> bool {
    let lengths = words.clone().map(|word| word.chars().count());
    let (shortest, longest) =
        (lengths.clone().min().unwrap_or(0), lengths.clone().max().unwrap_or(0));
    if longest > shortest + 1 || !(8..=MAX_SIDE + 2).contains(&lengths.sum()) {
        return false;
    }
    let mut letters: Vec<char> =
        words.flat_map(str::chars).filter(|&c| !is_plain_cell(c)).collect();
    let capitals = letters.iter().filter(|c| c.is_ascii_uppercase()).count();
    let (total, are_letters) = (letters.len(), letters.iter().all(char::is_ascii_alphabetic));
    letters.sort_unstable();
    letters.dedup();
    are_letters && (capitals == 0 || capitals + 1 >= total) && total - letters.len() <= 3
}

/// The cells of a row: its words if they are cells, and otherwise its characters.
fn split(text: &str, words: &[Span]) -> Vec<Token> {
    let tokens: Vec<Token> = words.iter().map(|word| Token::new(text, word.clone())).collect();
    let is_cell = |token: &&Token| match token.mark {
        Mark::Nothing | Mark::Symbol(_) | Mark::Number(..=25) => true,
        Mark::Number(_) | Mark::Other => is_pencil_marks(&text[token.span.clone()]),
    };
    let is_single = |token: &&Token| text[token.span.clone()].chars().count() == 1;
    let (cells, singles) =
        (tokens.iter().filter(is_cell).count(), tokens.iter().filter(is_single).count());
    if (tokens.len() >= 4 && cells * 4 >= tokens.len() * 3) || singles * 2 > tokens.len() {
        tokens
    } else {
        words.iter().flat_map(|word| characters(text, word.clone())).take(4 * MAX_SIDE).collect()
    }
}

/// Whether `word` is an ascending run of two or more distinct digits.
pub(crate) fn is_pencil_marks(word: &str) -> bool {
    let digits = word.as_bytes();
    digits.len() > 1
        && digits.iter().all(|digit| matches!(digit, b'1'..=b'9'))
        && digits.is_sorted_by(|a, b| a < b)
}

/// Whether the cell is empty in most alphabets.
pub(crate) fn is_gap(token: &Token) -> bool {
    token.mark.is_empty() || matches!(token.mark, Mark::Symbol('0' | 'x' | 'X'))
}

/// The most common of some small numbers, and of those the largest.
pub(crate) fn most_common(numbers: impl Iterator<Item = usize>) -> Option<usize> {
    let mut uses = [0_usize; 4 * MAX_SIDE + 1];
    numbers.for_each(|number| uses[number.min(4 * MAX_SIDE)] += 1);
    (0..uses.len()).filter(|&number| uses[number] > 0).max_by_key(|&number| uses[number])
}
