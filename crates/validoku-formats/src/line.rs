//! The reader of one board a line.

use crate::alphabet::{read_board, side_of};
use crate::context::Context;
use crate::excerpt::{Page, Span};
use crate::grid::cells;
use crate::layout::{CELLS, Plan};
use crate::malformed::{Kind, Malformed};
use crate::options::{Content, Format};
use crate::record::{Board, Record};
use crate::token::{Mark, Token, characters, is_bar, is_quote, is_space, pieces, words};
use crate::word::{self, Word};

/// The most cells in a row of a grid that is damaged. A line with more can only be a whole board.
const LONGEST_ROW: usize = 29;
const SECOND_PUZZLE: &str = "a line holds a second board that is not full; only the first is read";

/// Reads the lines of one input.
#[derive(Default)]
pub(crate) struct Lines {
    /// Whether the last sound line had a solution straight after its board.
    had_solution: bool,
}

impl Lines {
    /// The record on the line, if it has one. `plain` is the line without its decoration.
    pub(crate) fn read(
        &mut self,
        page: &Page<'_>,
        plain: &str,
        context: &Context,
    ) -> Option<(Record, Option<Plan>)> {
        let boards = find_words(plain, context);
        match choose(&boards) {
            Some((first, others)) => Some(self.read_words(page, first, others, context)),
            None => Some((read_separate_cells(page, plain, context)?, None)),
        }
    }

    /// Whether some word of the line is exactly as long as a board.
    pub(crate) fn has_board(plain: &str, context: &Context) -> bool {
        find_words(plain, context).iter().any(Word::is_square)
    }

    fn read_words(
        &mut self,
        page: &Page<'_>,
        first: &Word,
        others: &[Word],
        context: &Context,
    ) -> (Record, Option<Plan>) {
        let read = |span: &Span| word::read(page, span.clone(), context);
        let mut record = Record::new(read(&first.span));
        let Ok(board) = &record.board else { return (record, None) };
        let second = others
            .iter()
            .find(|word| word.gaps == 0 && word.cells == first.cells)
            .or(others.first());
        let span =
            second.map(|word| word.span.clone()).or_else(|| self.lost_solution(page.text, first));
        let solution = span.as_ref().map(read);
        match solution {
            Some(Ok(other))
                if context.options.content == Content::Puzzles && !other.grid().is_full() =>
            {
                if board.grid().is_full() && extends(board, &other) {
                    return (Record::new(Ok(other)).with_solution(record.board), None);
                } else if extends(&other, board)
                    || second.is_some_and(|word| word.gaps * 8 <= word.cells)
                {
                    return (record.with_solution(Ok(other)), None);
                }
                record.notes.push(SECOND_PUZZLE);
            }
            Some(solution) => record = record.with_solution(solution),
            None => {}
        }
        if record.is_sound() {
            self.had_solution = span.as_ref().is_some_and(|span| span.start == first.span.end + 1);
        }
        // In these a word could be a rounded number, or an array.
        let is_steady = !page.text.contains(['+', '[', '{']);
        (record, is_steady.then(|| Plan { board: first.span.clone(), solution: span }))
    }

    /// What is left of a solution, in a file whose last line had one here.
    fn lost_solution(&self, text: &str, board: &Word) -> Option<Span> {
        let rest = text[board.span.end..].strip_prefix([',', ';', ':', '\t', ' '])?;
        let length = rest.find(is_separator).unwrap_or(rest.len());
        let is_lost = match length {
            0 => text[board.span.end..].starts_with([',', ';']),
            _ => length > 9 && rest[..length].bytes().all(|byte| byte.is_ascii_digit()),
        };
        (self.had_solution && is_lost).then(|| board.span.end + 1..board.span.end + 1 + length)
    }
}

fn is_separator(c: char) -> bool {
    !c.is_ascii_alphanumeric()
        && c != '.'
        && (is_space(c)
            || is_quote(c)
            || (is_bar(c) && c != '!')
            || ",;:=()[]{}<>&#/\\，：；".contains(c))
}

/// The words of a line that are boards, or nearly.
fn find_words(plain: &str, context: &Context) -> Vec<Word> {
    let mut all = words(plain, 0..plain.len(), is_separator);
    let Some(first) = all.next() else { return Vec::new() };
    if all.clone().next().is_none() {
        // A short word on its own may be a row, which only the grid reader can tell.
        let may_be_a_row = |word: &Word| word.cells <= LONGEST_ROW && !plain.contains("E+");
        let word = Word::expect(plain, first, context);
        return word
            .filter(|word| context.options.format == Format::Line || !may_be_a_row(word))
            .into_iter()
            .collect();
    }
    let found =
        std::iter::once(first).chain(all).filter_map(|span| Word::find(plain, span, context));
    let mut found: Vec<Word> = found.take(16).collect();
    // Dots that lead to a page number are not a small empty board.
    if matches!(&found[..], [word] if word.gaps == word.cells && word.cells < CELLS - 2 && !plain.contains(','))
    {
        found.clear();
    }
    found
}

/// The board among the words, and those after it that could be its solution.
fn choose(words: &[Word]) -> Option<(&Word, &[Word])> {
    let squares = || words.iter().filter(|word| word.is_square());
    let longest = words.iter().map(|word| word.cells).max()?;
    let cells = squares()
        .map(|word| word.cells)
        .max()
        .filter(|&cells| 2 * cells > longest + 4 || cells == CELLS);
    let cells = cells.unwrap_or(longest);
    // A hash or an id beside a longer board is not one.
    let counts = |word: &Word| word.cells == cells || (2 * word.cells > cells && !word.is_square());
    // A full board after a damaged one is its solution, and must not stand in for it.
    let puzzle = words.iter().position(|word| word.cells == cells && word.gaps > 0);
    let first = words.iter().position(counts)?;
    let first = puzzle.filter(|_| !words[first].is_square()).unwrap_or(first);
    let after = &words[first + 1..];
    let others = after
        .iter()
        .position(|word| 2 * word.cells > cells)
        .map_or(&[][..], |start| &after[start..]);
    Some((&words[first], others))
}

/// Whether `later` keeps every digit of `earlier`.
fn extends(later: &Board, earlier: &Board) -> bool {
    let (later, earlier) = (later.grid().cells(), earlier.grid().cells());
    later.len() == earlier.len()
        && earlier.iter().zip(later).all(|(&given, &kept)| given == 0 || given == kept)
}

/// Reads a line on which the cells, or the rows, stand apart.
fn read_separate_cells(page: &Page<'_>, plain: &str, context: &Context) -> Option<Record> {
    let start = plain.rfind([':', '=']).map_or(0, |label| label + 1);
    let span = start..plain.len();
    // Ten times the longest that a puzzle and its solution could be.
    if !(LONGEST_ROW..50_000).contains(&span.len()) {
        return None;
    }
    let tokens = fields(plain, span.clone())
        .or_else(|| spaces_as_gaps(plain))
        .or_else(|| spaced(plain, span.clone()))
        .map(Ok)
        .or_else(|| groups(page, plain, span))?;
    let tokens = match tokens {
        Ok(tokens) => tokens,
        Err(fault) => return Some(fault.into()),
    };
    let read = |tokens| read_board(page, tokens, context.symbols());
    let (board, solution) = tokens.split_at(tokens.len() / 2);
    Some(if side_of(tokens.len()).is_some() {
        Record::new(read(&tokens))
    } else if side_of(board.len()).is_some()
        && solution.len() == board.len()
        && !solution.iter().any(cells::is_gap)
    {
        Record::new(read(board)).with_solution(read(solution))
    } else {
        let span = tokens[0].span.start..tokens[tokens.len() - 1].span.end;
        Malformed::new(Kind::Shape, word::wrong_count(tokens.len())).at(page, span).into()
    })
}

fn mostly_cells(tokens: &[Token]) -> bool {
    let is_cell = |token: &&Token| {
        matches!(token.mark, Mark::Nothing | Mark::Symbol(_) | Mark::Number(..=25))
    };
    tokens.iter().filter(is_cell).count() * 10 >= tokens.len() * 9
}

/// `5,3,,,7,...`, where some fields are empty.
fn fields(plain: &str, span: Span) -> Option<Vec<Token>> {
    let delimiter =
        [",,", ";;", "\t\t"].iter().find(|pair| plain.contains(*pair))?.chars().next()?;
    let tokens: Vec<Token> =
        pieces(plain, span, |c| c == delimiter).map(|span| Token::new(plain, span)).collect();
    let is_written = |token: &Token| !token.span.is_empty();
    let width = tokens.iter().rposition(is_written)? - tokens.iter().position(is_written)?;
    let has_marks = tokens.iter().any(|token| is_written(token) && cells::is_gap(token));
    (width >= LONGEST_ROW && !has_marks && mostly_cells(&tokens)).then_some(tokens)
}

/// `53  7    6  195 ...`, where a space is an empty cell.
fn spaces_as_gaps(plain: &str) -> Option<Vec<Token>> {
    let fits = plain.len() == CELLS
        && plain.contains("  ")
        && plain.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
        && plain.split(' ').any(|group| group.len() > 1 && !cells::is_pencil_marks(group));
    let as_gap = |token: Token| {
        if token.mark == Mark::Symbol(' ') { Token { mark: Mark::Nothing, ..token } } else { token }
    };
    fits.then(|| characters(plain, 0..CELLS).map(as_gap).collect())
}

/// `5 3 0 0 7 ...` or `5,3,0,0,7,...`, perhaps between words.
fn spaced(plain: &str, span: Span) -> Option<Vec<Token>> {
    let mut tokens: Vec<Token> =
        words(plain, span, cells::is_separator).map(|span| Token::new(plain, span)).collect();
    tokens.truncate(tokens.iter().rposition(|token| token.mark != Mark::Other)? + 1);
    tokens.drain(..tokens.iter().position(|token| token.mark != Mark::Other)?);
    let has_values = tokens.iter().any(|token| !token.mark.is_empty());
    (tokens.len() > LONGEST_ROW && mostly_cells(&tokens) && (has_values || tokens.len() == CELLS))
        .then_some(tokens)
}

/// `53..7.... 6..195... ...` or `53. .7. ... 6..`, whose groups must be of one length.
fn groups(page: &Page<'_>, plain: &str, span: Span) -> Option<Result<Vec<Token>, Malformed>> {
    let is_group = |span: &Span| cells::is_cluster(&plain[span.clone()]);
    let all = words(plain, span, cells::is_separator).skip_while(|span| !is_group(span));
    let groups: Vec<Span> = all.take_while(is_group).collect();
    let length = |span: &Span| plain[span.clone()].chars().count();
    let usual = cells::most_common(groups.iter().map(length))?;
    let odd: Vec<&Span> = groups.iter().filter(|span| length(span) != usual).collect();
    let are_rows = usual >= 6 && groups.len().abs_diff(usual) <= 1;
    let are_thirds = usual == 3 && groups.len().abs_diff(27) <= 3;
    let are_pencil_marks = groups.iter().all(|span| cells::is_pencil_marks(&plain[span.clone()]));
    let is_rule = !groups
        .iter()
        .any(|span| plain[span.clone()].contains(|c: char| c == '.' || c.is_numeric()));
    if !(are_rows || are_thirds) || odd.len() > 2 || are_pencil_marks || is_rule {
        return None;
    }
    Some(match odd.first() {
        Some(&span) => {
            let cause =
                format!("one group has {} cells, but the others have {usual}", length(span));
            Err(Malformed::new(Kind::Shape, cause).at(page, span.clone()))
        }
        None => Ok(groups.into_iter().flat_map(|span| characters(plain, span)).collect()),
    })
}
