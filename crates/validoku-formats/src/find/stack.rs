//! The grammar of lines and grids. Rows are stacked up until something ends them, and are then cut.
//!
//! Data and searches share it. In data, whatever is only cells and is no board is a stray.

use std::collections::VecDeque;

use super::claim::Claim;
use super::context::Context;
use super::cut::{Cutter, whole_boards};
use super::finding::{Find, Item, Standing};
use super::label::Label;
use super::margins::may_be_a_rule;
use super::row::{Row, is_rule};
use super::{line, pair};
use crate::cell::chars::{self, BAR, DIGIT, SEPARATOR, SPACE, SUBSTITUTE};
use crate::cell::{MAX_SIDE, MIN_SIDE, Token, most_common};
use crate::excerpt::Span;
use crate::malformed::{Flaw, Kind};
use crate::options::Format;

/// Grids with nothing between them are cut about this many rows at a time.
const MOST_ROWS: usize = 4096;

#[derive(Default)]
pub(crate) struct Stack {
    /// What has been found, and not yet taken.
    pub items: VecDeque<Item>,
    pub claim: Claim,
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

    /// Takes the next line, if it is a row of the commonest kind. Says if it did.
    pub(crate) fn plain_row(&mut self, line: Span, context: Context<'_>) -> bool {
        let Some(row) = Row::of_plain_line(line, context) else { return false };
        if self.has_small_lines {
            self.row(row, context);
        } else {
            self.push(row, context);
        }
        true
    }

    /// Takes the next line.
    pub(crate) fn line(&mut self, line: Span, context: Context<'_>) {
        let content = context.at(&line);
        if self.plain_row(line.clone(), context) {
            return;
        } else if content.trim_matches(|c| chars::is(c, SPACE) || c == SUBSTITUTE).is_empty()
            && !content.contains("\t\t\t")
        {
            // Where spaces are the gaps, a line of as many is an empty row.
            let is_a_row = self.rows.last().is_some_and(|above| above.line.len() == line.len());
            return match is_a_row && self.has_holes(context) {
                true => self.row(Row { line, ..Row::default() }, context),
                false => self.blank(line, context),
            };
        } else if self.claim == Claim::Data && content.contains('\0') {
            let flaw = Flaw::new(Kind::Syntax, "the line has NUL bytes", line);
            return self.add(Item::Find(Find::of_flaw(flaw, Standing::Stray)), context);
        } else if is_rule(content) {
            return self.follows_rule = true;
        }
        let boards = line::boards(line.clone(), self.claim, context);
        match self.row_in_place_of(&boards, line.clone(), context) {
            Some(row) if !self.is_a_title(&row, context) => self.row(row, context),
            _ if boards.is_empty() => self.add(Item::Title(line), context),
            _ => self.boards(boards, line, context),
        }
    }

    /// The line as a row, unless its `boards` are the better reading. One of up to 25 cells may not be.
    fn row_in_place_of(&self, boards: &[Find], line: Span, context: Context<'_>) -> Option<Row> {
        let only = match boards {
            [] => return Row::of_line(line, context),
            [only] if context.at(&only.span).chars().count() <= MAX_SIDE + 1 => only,
            _ => return None,
        };
        let Ok(small) = &only.board else {
            let row = Row::of_line(line, context)?;
            let has_the_word =
                row.cells.last().is_some_and(|last| last.span().end >= only.span.end);
            return if !has_the_word || (row.has_lead && self.has_small_lines) {
                None
            } else {
                Some(row)
            };
        };
        // No row has as many digits as a small board with more than a few clues.
        let digits = small.cells.iter().filter(|cell| !cell.is_gap() && !cell.is_large()).count();
        if self.has_small_lines || (digits > small.side() + 1 && only.standing != Standing::Stray) {
            return None;
        }
        Row::of_line(line, context).filter(|row| row.width() <= small.cells.len())
    }

    /// A few cells are a heading such as `12`, `9 9` or `9x9`, unless they may be a triple or a row
    /// with spaces for gaps, or the input ends in the middle of them.
    fn is_a_title(&self, row: &Row, context: Context<'_>) -> bool {
        let is_short = row.line.len() < "1 2 3".len() && !context.at(&row.line).starts_with(' ');
        let may_be_a_row = self.has_holes(context) || row.line.end == context.text.len();
        row.width() < MIN_SIDE && (row.has_lead || (is_short && !may_be_a_row))
    }

    /// Whether the last rows may be those of a grid with spaces for gaps, which is not whole yet.
    fn has_holes(&self, context: Context<'_>) -> bool {
        let Some(above) = self.rows[self.chunk..].last() else { return false };
        let last_rows = self.rows.iter().rev().take(MAX_SIDE);
        let alike = last_rows.clone().take_while(|row| row.width() == above.width()).count();
        alike < above.width().max(MIN_SIDE)
            && last_rows
                .clone()
                .any(|row| context.at(&row.line).contains("  ") && !row.is_evenly_spaced())
            && !context.at(&above.line).contains(|c| chars::is(c, BAR))
            && !last_rows.flat_map(|row| &row.cells).any(Token::is_gap)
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
        let first = boards[0].span.clone();
        let mut records = pair::records(boards, context);
        if let [only] = &mut records[..]
            && self.claim == Claim::Data
            && only.board.is_ok()
        {
            // Where the last line had its solution, any digits are what is left of this one's.
            let mut after =
                chars::pieces(context.text, first.end..line.end, |c| chars::is(c, SEPARATOR));
            if only.solution.is_some() {
                self.solution_place =
                    after.position(|word| word.end == only.span.end && word.end > first.end);
            } else if let Some(word) = self.solution_place.and_then(|place| after.nth(place))
                && chars::are_all(context.at(&word), DIGIT)
                && (!word.is_empty() || context.text[..word.start].ends_with([',', ';', '\t']))
            {
                only.solution = Some(line::expect(word, context));
            }
            only.is_steady = only.solution.is_some() == self.solution_place.is_some();
        }
        let mut start = line.start;
        for mut record in records {
            record.label =
                Label::of_lead(&context.text[start.min(record.span.start)..record.span.start]);
            if self.claim == Claim::Data && record.standing == Standing::Grid {
                record.standing = Standing::Line;
            }
            start = record.span.end;
            self.add(Item::Find(record), context);
        }
    }

    /// Takes the next row.
    pub(crate) fn row(&mut self, row: Row, context: Context<'_>) {
        let goes_on = self.rows.last().is_some_and(|above| above.width() == row.width());
        let is_a_small_line = self.has_small_lines && row.first_word.len() > 1;
        if (row.width() > MAX_SIDE || is_a_small_line) && !goes_on {
            let boards = whole_boards(&row, self.claim, context);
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
        self.rows.push(Row { follows_blank, follows_rule, ..row });
        if self.is_due() {
            self.finish(context);
        }
    }

    /// Whether so many rows are held that they have to be cut, and a board has just ended.
    fn is_due(&self) -> bool {
        let (held, last) = (self.rows.len(), &self.rows[self.rows.len() - 1]);
        if held < MOST_ROWS {
            return last.line.end - self.rows[0].line.start > crate::source::RECORD_LIMIT;
        }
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
        if is_second || (height >= 3 && width.is_some_and(|width| height + 2 >= width)) {
            self.add(Item::Title(line.start..line.start), context);
        }
        (self.chunk, self.follows_rule) = (self.rows.len(), false);
    }

    /// Cuts the rows that are held.
    pub(crate) fn finish(&mut self, context: Context<'_>) {
        if !self.rows.is_empty() {
            let Self { claim, is_open_ended, has_lines, has_titles, .. } = *self;
            Cutter { context, claim, is_open_ended, has_lines, has_titles, items: &mut self.items }
                .cut(&mut self.rows);
            self.rows.clear();
        }
        self.chunk = 0;
    }
}
