//! The grammar of lines and grids. Rows are stacked up until something ends them, and are then cut.
//!
//! Data and searches share it. In data, whatever is only cells and is no board is a stray.

use std::collections::VecDeque;

use super::claim::Claim;
use super::context::Context;
use super::cut::{Cutter, whole_boards};
use super::finding::{Find, Item, Matrix, Standing};
use super::label::Label;
use super::margins::may_be_a_rule;
use super::row::{Row, is_plain_rule, is_rule};
use super::{line, pair, unread, value};
use crate::cell::chars::{self, DIGIT, SEPARATOR, SPACE, STRAY};
use crate::cell::{CLASSIC_SIDE, MAX_SIDE, MIN_SIDE, Token, most_common};
use crate::excerpt::Span;
use crate::malformed::{Flaw, Kind};
use crate::options::Format;

/// Grids with nothing between them are cut about this many rows at a time.
const MOST_ROWS: usize = 4096;

#[derive(Default)]
pub(crate) struct Stack {
    /// What has been found, and not yet taken.
    pub items: VecDeque<Item>,
    /// Whether a line of 16 or 25 cells is a board, and never the row of a large one.
    pub has_small_lines: bool,
    /// Whether words may stand before every row, as they do in code.
    pub has_leads: bool,
    /// Whether there is any number of empty rows and columns after the last, as in a workbook.
    pub is_open_ended: bool,
    /// Whether any words have come.
    pub has_titles: bool,
    rows: Vec<Row>,
    /// Where the rows since the last blank line start.
    chunk: usize,
    follows_rule: bool,
    /// Whether the rows that have been cut had a sign for a gap, which counts only in data.
    has_gaps: bool,
    /// Whether any line has been a board.
    has_lines: bool,
    /// How many words after the board the last line had its solution.
    solution_place: Option<usize>,
}

impl Stack {
    /// Whether it needs none of the text so far.
    pub(crate) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Takes the next line, if it is a row or a rule of the commonest kind. Says if it did.
    #[inline]
    pub(crate) fn plain_row(&mut self, line: Span, context: Context<'_>) -> bool {
        if let Some(row) = Row::of_plain_line(line.clone(), context) {
            self.push(row, context);
        } else if is_plain_rule(context.at(&line)) {
            self.follows_rule = true;
        } else {
            return false;
        }
        true
    }

    /// Takes the next line.
    pub(crate) fn line(&mut self, line: Span, context: Context<'_>) {
        let content = context.at(&line);
        if self.plain_row(line.clone(), context) {
            return;
        } else if chars::are_all(content, SPACE | STRAY) && !content.contains("\t\t\t") {
            // Where spaces are the gaps, a line of as many is an empty row.
            let is_as_long = self.rows.last().is_some_and(|above| above.line.len() == line.len());
            return match is_as_long && self.has_holes(context) {
                true => self.row(Row { line, ..Row::default() }, context),
                false => self.blank(line, context),
            };
        } else if context.claim == Claim::Data && content.contains('\0') {
            let flaw = Flaw::new(Kind::Syntax, "the line has NUL bytes", line);
            return self.add(Item::Find(Find::of_flaw(flaw, Standing::Stray)), context);
        } else if is_rule(content) {
            return self.follows_rule = true;
        }
        let boards = line::boards(line.clone(), context);
        if let Some(row) = self.row_in_place_of(&boards, &line, context) {
            self.row(row, context);
        } else if !boards.is_empty() {
            self.boards(boards, line, context);
        } else {
            self.words(line, context);
        }
    }

    /// Takes a line that is neither a row nor a board: a title or, in data, damage or a literal.
    pub(crate) fn words(&mut self, line: Span, context: Context<'_>) {
        if context.claim != Claim::Data {
            self.add(Item::Title(line), context);
        } else if let Some(board) = line::with_spaces(line.clone(), context) {
            self.add(Item::Find(board), context);
        } else if (self.has_small_lines || self.has_lines)
            && let Some(piece) = line::piece(line.clone(), context)
        {
            self.add(Item::Find(piece), context);
        } else if let Some(flaw) = unread::cells(line.clone(), context) {
            match value::in_line(line.clone(), context) {
                boards if boards.is_empty() => self.add(Item::Unread(flaw), context),
                boards => self.boards(boards, line, context),
            }
        } else {
            self.add(Item::Title(line), context);
        }
    }

    /// The line as a row, unless it is a title, or its `boards` are the better reading.
    fn row_in_place_of(&self, boards: &[Find], line: &Span, context: Context<'_>) -> Option<Row> {
        let word = match boards {
            [] => None,
            [only] if !self.has_small_lines && may_be_a_row(only, context) => Some(&only.span),
            _ => return None,
        };
        let row = Row::of_line(line.clone(), context)?;
        let is_a_row = match (word, row.cells.last()) {
            (Some(word), Some(last)) => last.span().end >= word.end && row.width() <= MAX_SIDE + 1,
            (Some(_), None) => false,
            // Among lines, an id before a few cells is no lead-in to a grid.
            (None, _) => !self.has_small_lines || !row.has_lead || row.width() > MAX_SIDE,
        };
        if is_a_row && !self.is_a_title(&row, context) { Some(row) } else { None }
    }

    /// A few cells are a heading such as `12`, `9 9` or `9x9`, unless they may be a row with spaces
    /// for gaps, or the input ends in the middle of them.
    fn is_a_title(&self, row: &Row, context: Context<'_>) -> bool {
        let is_short = row.line.len() < "1 2 3".len() && !context.at(&row.line).starts_with(' ');
        let may_be_a_row = self.has_holes(context) || row.line.end == context.text.len();
        row.width() < MIN_SIDE && (row.has_lead || (is_short && !may_be_a_row))
    }

    /// Whether the last rows have spaces for gaps, and no bars that would make every row long.
    fn has_holes(&self, context: Context<'_>) -> bool {
        let has_holes = |row: &Row| {
            let line = context.at(&row.line);
            let is_even =
                row.cells.windows(3).all(|it| it[1].start + it[1].end == it[0].end + it[2].start);
            line.contains("  ") && !(is_even && row.width() >= MIN_SIDE) && !row.has_bars(context)
        };
        let rows = &self.rows[self.chunk..];
        rows.len() < CLASSIC_SIDE && rows.iter().any(has_holes) && !self.writes_gaps()
    }

    /// Whether any row so far has had a sign for a gap.
    fn writes_gaps(&self) -> bool {
        self.has_gaps || self.rows.iter().flat_map(|row| &row.cells).any(Token::is_gap)
    }

    /// Ends the rows that are held with an item that is none.
    pub(crate) fn add(&mut self, item: Item, context: Context<'_>) {
        self.finish(context);
        self.has_titles |= matches!(&item, Item::Title(line) if !line.is_empty());
        self.items.push_back(item);
    }

    /// Takes the boards of one line.
    pub(crate) fn boards(&mut self, boards: Vec<Find>, line: Span, context: Context<'_>) {
        if context.format() == Format::Grid {
            let cause = "the format is set to grid, but this line is no row of one";
            let flaw = Flaw::new(Kind::Syntax, cause, line);
            return self.add(Item::Find(Find::of_flaw(flaw, Standing::Line)), context);
        }
        self.has_lines = true;
        let (rest, is_data) = (boards[0].span.end..line.end, context.claim == Claim::Data);
        let mut records = pair::records(boards, context);
        if let [only @ Find { board: Ok(_), .. }] = &mut records[..]
            && is_data
        {
            self.expect_solution(only, rest, context);
        }
        let mut start = line.start;
        for mut record in records {
            record.label =
                Label::of_lead(context.at(&(start.min(record.span.start)..record.span.start)));
            if is_data && record.standing == Standing::Grid {
                record.standing = Standing::Line;
            }
            start = record.span.end;
            self.add(Item::Find(record), context);
        }
    }

    /// Where the last line had its solution, any digits are what is left of this one's.
    fn expect_solution(&mut self, record: &mut Find, rest: Span, context: Context<'_>) {
        let mut words = chars::pieces(context.text, rest.clone(), |c| chars::is(c, SEPARATOR));
        if record.solution.is_some() {
            self.solution_place =
                words.position(|word| word.end == record.span.end && word.end > rest.start);
        } else if let Some(word) = self.solution_place.and_then(|place| words.nth(place))
            && chars::are_all(context.at(&word), DIGIT)
            && (!word.is_empty() || context.text[..word.start].ends_with([',', ';', '\t']))
        {
            record.solution = Some(line::expect(word, context));
        }
        record.is_steady = record.solution.is_some() == self.solution_place.is_some();
    }

    /// Takes the next row.
    pub(crate) fn row(&mut self, row: Row, context: Context<'_>) {
        let goes_on = self.rows.last().is_some_and(|above| above.width() == row.width());
        let is_a_small_line = self.has_small_lines && row.first_word.len() > 1;
        if (row.width() > MAX_SIDE || is_a_small_line) && !goes_on {
            let boards = whole_boards(&row, context);
            if !boards.is_empty() {
                return self.boards(boards, row.line, context);
            }
        }
        if row.has_lead && !self.has_leads {
            self.finish(context);
        }
        self.push(row, context);
    }

    #[inline(always)]
    fn push(&mut self, row: Row, context: Context<'_>) {
        let follows_blank = self.chunk == self.rows.len();
        let follows_rule = std::mem::take(&mut self.follows_rule);
        let length = row.line.end - self.rows.first().unwrap_or(&row).line.start;
        self.rows.push(Row { follows_blank, follows_rule, ..row });
        if length > crate::source::RECORD_LIMIT || (self.rows.len() >= MOST_ROWS && self.is_due()) {
            self.finish(context);
        }
    }

    /// Whether a board has just ended, or none will.
    fn is_due(&self) -> bool {
        let (held, last) = (self.rows.len(), &self.rows[self.rows.len() - 1]);
        let parts_boards = |row: &Row| row.is_vacant() || may_be_a_rule(row);
        let ends_a_board = if self.rows[held - 2 * MAX_SIDE..].iter().any(parts_boards) {
            parts_boards(last) && !self.rows[held - 1 - MIN_SIDE..held - 1].iter().any(parts_boards)
        } else {
            held.is_multiple_of(last.width())
        };
        ends_a_board || held >= 2 * MOST_ROWS
    }

    /// A blank line ends a board, or all but a row or two of one. Two end anything.
    pub(crate) fn blank(&mut self, line: Span, context: Context<'_>) {
        let rows = self.rows[self.chunk..].iter().filter(|row| !may_be_a_rule(row));
        let (height, width) = (rows.clone().count(), most_common(rows.map(Row::width)));
        let is_second = self.chunk == self.rows.len() && !self.follows_rule;
        let is_a_sentence = matches!(&self.rows[..], [only] if only.has_lead);
        if is_second || is_a_sentence || (height >= 3 && height + 2 >= width) {
            self.add(Item::Title(line.start..line.start), context);
        }
        (self.chunk, self.follows_rule) = (self.rows.len(), false);
    }

    /// Cuts the rows that are held.
    pub(crate) fn finish(&mut self, context: Context<'_>) {
        if !self.rows.is_empty() {
            self.has_gaps = context.claim == Claim::Data && self.writes_gaps();
            let Self { is_open_ended, has_lines, has_titles, .. } = *self;
            Cutter { context, is_open_ended, has_lines, has_titles, items: &mut self.items }
                .cut(&mut self.rows);
            self.rows.clear();
        }
        self.chunk = 0;
    }
}

/// Whether a word may be the row of a large board. No row has as many digits as a small board.
fn may_be_a_row(word: &Find, context: Context<'_>) -> bool {
    let is_a_digit = |cell: &&Token| !cell.is_gap() && !cell.is_large();
    let is_crowded =
        |small: &Matrix| small.cells.iter().filter(is_a_digit).count() > small.side() + 1;
    context.at(&word.span).chars().count() <= MAX_SIDE + 1
        && (word.standing == Standing::Stray || !word.board.as_ref().is_ok_and(is_crowded))
}
