//! The grammar of tables, which CSV, xlsx and Parquet share: titles, a header, rows and a footer.
//!
//! Under a header, each row is a record. With none, a row is a line of boards or the row of a sheet.

use std::collections::VecDeque;

use super::table_row::{
    cells, filled, is_a_total, is_decoration, is_void, may_end_table, named, open_quote,
};
use super::{Desk, Parse};
use crate::cell::{CLASSIC_CELLS, MAX_SIDE, side_of};
use crate::dataset::names::{LONGEST_NAME, Named};
use crate::dataset::{Look, SURVEY_ROWS, Walk};
use crate::excerpt::Medium;
use crate::extent::Layout;
use crate::find::{Claim, Context, Find, Item, Row, Stack, Standing, count_up, is_rule, value};
use crate::malformed::{Flaw, Kind};
use crate::options::Content;
use crate::source::{RECORD_LIMIT, Stop};
use crate::syntax::Value;

const FOOTERS: &str = "rows below the table that hold no board, and were taken for totals or notes";

/// Where the rows of a table come from.
pub(super) trait Rows: Send {
    /// Adds the next row to the desk's tree, as a list or, if it is broken, a word. Returns its
    /// node. If the table `is_idle`, it needs no earlier row.
    fn next(&mut self, desk: &mut Desk<'_>, is_idle: bool) -> Result<usize, Stop>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum State {
    /// Rows of text are held, as one of them may be a header.
    Seeking,
    /// Rows are held until the roles of the columns are clear.
    Surveying,
    Reading,
}

pub(super) struct Table<R> {
    pub rows: R,
    pub state: State,
    pub coming: VecDeque<usize>,
    held: Vec<usize>,
    /// How many of the coming rows are known to stand between a header and a record.
    inner_rows: usize,
    follows_blank: bool,
}

impl<R: Rows> Parse for Table<R> {
    fn step(&mut self, desk: &mut Desk<'_>) -> Result<(), Stop> {
        let next = match self.coming.pop_front() {
            Some(row) => Ok(row),
            None => self.rows.next(desk, self.held.is_empty()),
        };
        let row = match next {
            Ok(row) => row,
            Err(stop) if stop == Stop::Pause || self.held.is_empty() => {
                return desk.skip_long_line(stop);
            }
            Err(_) => {
                self.stop_holding(desk);
                return Ok(());
            }
        };
        match self.state {
            State::Seeking => self.seek(row, desk),
            State::Reading => self.read(row, desk),
            State::Surveying => {
                self.held.push(row);
                let row = desk.view.value(row);
                if row.is_list() && desk.walk.survey(row, desk.view.context()) {
                    self.stop_holding(desk);
                }
            }
        }
        if self.held.len() >= SURVEY_ROWS
            || (desk.view.page.text.len() > RECORD_LIMIT && !self.held.is_empty())
        {
            self.stop_holding(desk);
        }
        Ok(())
    }
}

impl<R> Table<R> {
    pub(super) fn new(rows: R) -> Self {
        let (coming, held) = Default::default();
        Self { rows, state: State::Seeking, coming, held, inner_rows: 0, follows_blank: false }
    }

    fn stop_holding(&mut self, desk: &mut Desk<'_>) {
        let (dataset, context) = (desk.walk.dataset(), desk.view.context());
        // With no board to confirm it, only a first row with a sure name is a header.
        let is_sure = |field: Value<'_>| match context.content() {
            Content::Answers => {
                named(field).is_partner() || context.options.answer_column.is_some()
            }
            _ => named(field) == Named::SurePuzzle && !field.raw().contains(' '),
        };
        let is_new =
            dataset.header.is_empty() && !desk.sequence.has_records && desk.stack.is_empty();
        if self.state == State::Surveying {
            // Parquet always has names, also for the columns of a sheet. Rows that have been tried as
            // one, and were found to hold a board, must not be tried again.
            let may_be_a_sheet = desk.view.page.medium == Medium::Rows && self.inner_rows == 0;
            let is_a_sheet = may_be_a_sheet && !dataset.has_records(context);
            self.put_back(if is_a_sheet { State::Seeking } else { State::Reading });
        } else if is_new
            && self.held.len() > 1
            && desk.view.value(self.held[0]).items().any(is_sure)
        {
            self.begin(Some(0), desk);
        } else {
            let is_a_footer = |row: Value<'_>| {
                dataset.last_plan.is_some()
                    && filled(row).count() > 0
                    && !is_decoration(row, context)
            };
            let footers = self.held.iter().filter(|&&row| is_a_footer(desk.view.value(row)));
            desk.stack.items.extend(footers.map(|_| Item::Note(FOOTERS)));
            self.held.retain(|&row| {
                !(is_a_footer(desk.view.value(row)) && is_a_total(desk.view.value(row)))
            });
            self.release(self.held.len(), desk);
        }
    }

    fn put_back(&mut self, state: State) {
        self.state = state;
        for row in self.held.drain(..).rev() {
            self.coming.push_front(row);
        }
    }

    /// Takes a row that is under no header so far.
    fn seek(&mut self, index: usize, desk: &mut Desk<'_>) {
        let (row, context) = (desk.view.value(index), desk.view.context());
        let cells =
            cells(row, context).filter(|cells| cells.width() >= 3 || desk.stack.is_open_ended);
        // Such a row is a board of its own, with a field for each cell.
        let is_wide = |cells: &Row| {
            let is_a_square = cells.width() >= CLASSIC_CELLS || side_of(cells.width()) > Some(5);
            filled(row).count() > MAX_SIDE + 1 || (is_a_square && !cells.is_vacant())
        };
        let column = match &cells {
            Some(cells) if is_wide(cells) => {
                (!count_up(filled(row).map(Value::raw))).then(|| row.items().count() - 1)
            }
            Some(_) if self.held.is_empty() || !is_void(row) => {
                self.held.push(index);
                return self.release(self.held.len(), desk);
            }
            _ if is_decoration(row, context) => None,
            _ => row.items().position(|field| Look::has_boards(field, context)),
        };
        let header = column.and_then(|column| self.header_for(row, column, desk));
        self.held.push(index);
        if column.is_some()
            && (header.is_some()
                || context.options.names_a_column()
                || !desk.walk.dataset().header.is_empty())
        {
            self.begin(header, desk);
        } else if column.is_some() || (self.held.len() == 1 && row.span().is_empty()) {
            self.release(self.held.len(), desk);
        }
    }

    /// Which of the held rows names the columns of a row that has a board in `column`.
    fn header_for(&self, row: Value<'_>, column: usize, desk: &Desk<'_>) -> Option<usize> {
        if desk.view.page.medium == Medium::Rows {
            return None;
        }
        let (is_first, width) = (desk.walk.dataset().last_plan.is_none(), filled(row).count());
        let mut ranks = Vec::new();
        for (nth, &index) in self.held.iter().enumerate() {
            let header = desk.view.value(index);
            let names = filled(header).count();
            let has_a_role =
                header.items().nth(column).is_some_and(|name| named(name) > Named::Unknown);
            let is_as_wide = names >= 2 && names + 1 >= width;
            // A title may have a known name too, and a row of units may be as wide.
            if has_a_role && names >= width.min(2) {
                ranks.push((true, names, usize::MAX - nth, nth));
            } else if is_first && is_as_wide && !is_decoration(header, desk.view.context()) {
                ranks.push((false, names, nth, nth));
            }
        }
        ranks.into_iter().max().map(|(.., nth)| nth)
    }

    /// Starts a data set under one of the held rows, or else under the last header or numbers.
    fn begin(&mut self, header: Option<usize>, desk: &mut Desk<'_>) {
        if let Some(nth) = header {
            self.release(nth, desk);
            let header = desk.view.value(self.held.remove(0));
            let names = header.items().map(|name| name.decoded().text.trim().to_owned());
            desk.walk = Walk::new(names.collect(), Claim::Data);
            if desk.view.page.medium == Medium::Text {
                desk.set_layout(Layout::Table(header.raw().into()));
            }
        } else if desk.walk.dataset().header.is_empty() {
            self.release(self.held.len() - 1, desk);
            let numbers = (1..=desk.view.value(self.held[0]).items().count())
                .map(|number| number.to_string());
            desk.walk = Walk::new(numbers.collect(), Claim::Data);
        }
        desk.stack.finish(desk.view.context());
        self.inner_rows = self.held.len();
        self.put_back(if desk.walk.dataset().last_plan.is_some() {
            State::Reading
        } else {
            State::Surveying
        });
    }

    /// Takes the first `count` held rows as they would be taken in a text.
    fn release(&mut self, count: usize, desk: &mut Desk<'_>) {
        for index in self.held.drain(..count) {
            stack_up(desk.view.value(index), &mut desk.stack, desk.view.context());
        }
    }

    /// Takes a row under a header.
    fn read(&mut self, index: usize, desk: &mut Desk<'_>) {
        let is_inner = self.inner_rows > 0;
        self.inner_rows -= usize::from(is_inner);
        let (row, dataset, context) =
            (desk.view.value(index), desk.walk.dataset(), desk.view.context());
        let main =
            dataset.last_plan.as_ref().and_then(|(_, plan)| row.items().nth(plan.main_column()?));
        let is_plain =
            main.is_some_and(|field| field.span().len() >= 16 && !field.raw().contains(' '));
        if row.is_word() {
            return desk.broken(open_quote(row), row.span(), true);
        } else if row
            .items()
            .skip(dataset.header.len())
            .any(|field| Look::has_boards(field, context))
        {
            let flaw = Flaw::new(
                Kind::Shape,
                "the row has a board past the last column of its header",
                row.span(),
            );
            return desk.broken(flaw, row.span(), true);
        } else if !is_plain && desk.view.page.medium != Medium::Rows {
            // Any text, or none, may be an answer.
            let is_answer = context.content() == Content::Answers && !row.span().is_empty();
            let is_a_name = |field: Value<'_>| {
                dataset.header.iter().any(|name| name.eq_ignore_ascii_case(field.raw()))
            };
            // An id may start as a comment does.
            let (fields, first) = (filled(row).count(), row.items().next().map_or("", Value::raw));
            let has_an_id = first.starts_with('#')
                && fields > 1
                && (fields == dataset.header.len() || !first.contains(' '));
            let is_a_remark = (is_decoration(row, context) && !has_an_id)
                || (is_inner && dataset.header.len() > 1 && is_void(row));
            if !is_answer && (fields == 0 || is_a_remark) {
                self.follows_blank |= fields == 0;
                return desk.stack.add(Item::Title(row.span()), context);
            }
            let is_a_header = filled(row).all(is_a_name) && row.raw().contains(char::is_alphabetic);
            let may_end =
                || may_end_table(row, main, dataset.header.len(), self.follows_blank, context);
            if is_inner && is_a_header {
                return;
            } else if !is_inner && (is_a_header || (!is_answer && may_end())) {
                self.held.push(index);
                self.state = State::Seeking;
                return;
            }
        }
        self.follows_blank = false;
        desk.walk.begin(index..desk.view.tree.after(index));
    }
}

/// Takes a row that is under no header: as the row of a sheet, a line of boards or a title.
fn stack_up(row: Value<'_>, stack: &mut Stack, context: Context<'_>) {
    if row.is_word() && row.span().len() > LONGEST_NAME {
        return stack.add(Item::Find(Find::of_flaw(open_quote(row), Standing::Stray)), context);
    }
    let is_narrow = row.items().nth(2).is_none() && filled(row).count() <= 1;
    let is_one_field = is_narrow && !stack.is_open_ended;
    if !is_one_field && let Some(cells) = cells(row, context) {
        return stack.row(cells, context);
    }
    let (is_content, mut boards) = (!is_decoration(row, context), Vec::new());
    for field in row.items().filter(|&field| is_content && Look::has_boards(field, context)) {
        // A field may be a literal, but a line of JSON or XML has no fields.
        let is_a_field = !field.raw().contains(['"', '<']) || field.raw().starts_with('[');
        let board =
            if is_a_field { value::board(field, context) } else { Err(value::no_board(field)) };
        boards.push(Find::new(field.span(), board, Standing::Grid));
    }
    if !boards.is_empty() {
        stack.boards(boards, row.span(), context);
    } else if is_rule(row.raw()) || (is_one_field && is_content) {
        stack.line(row.span(), context);
    } else if let Some((first, last)) = filled(row).next().zip(filled(row).last()) {
        let words = first.span().start..last.span().end;
        if is_content {
            stack.words(words, context)
        } else {
            stack.add(Item::Title(words), context)
        }
    } else {
        stack.add(Item::Title(row.span()), context);
    }
}
