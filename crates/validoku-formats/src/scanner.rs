//! Hands each stretch of a text to the reader that it belongs to.
//!
//! A line is, in this order: a row of the table above it; the start of a literal; a board; a row of
//! a grid; a table's header; or prose.

use std::collections::VecDeque;

use crate::answer::{self, OPENING_TAG};
use crate::context::Context;
use crate::excerpt::{Medium, Page};
use crate::field::relocate;
use crate::grid::Grids;
use crate::input::{Input, Stop, as_text};
use crate::layout::{Layout, Plan};
use crate::line::Lines;
use crate::literal::{Literals, Outcome};
use crate::malformed::{Kind, Malformed};
use crate::opensudoku::{self, Tag};
use crate::options::{Content, Format};
use crate::record::Record;
use crate::table::Table;
use crate::{decoration, variant};

/// How far one faulty record is followed in search of its end.
const LONGEST_SKIP: u64 = 3 << 29;
/// The sections of a SadMan file that only look like boards.
const HIDDEN_SECTIONS: [&str; 4] = ["[state]", "[pencilmarks]", "[colours]", "[colors]"];

/// Every record of a text that stands inside another.
pub(crate) fn scan(text: &str, context: Context) -> Vec<Record> {
    let (mut scanner, mut input) = (Scanner::new(context), Input::of_text(text));
    let mut records = Vec::new();
    let mut goes_on = true;
    while goes_on {
        goes_on = scanner.step(&mut input).is_ok();
        records.extend(scanner.found.drain(..));
        // Callers want the first, or the last, or to know that there are several.
        if records.len() > 2 {
            records.drain(1..records.len() - 1);
        }
    }
    records
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    Start,
    Text,
    /// In a section that holds no board.
    Hidden,
    /// In the rest of a line that has been reported.
    Skipping,
    OpenSudoku,
}

pub(crate) struct Scanner {
    /// The records that have been read, and not yet taken.
    pub found: VecDeque<Record>,
    /// The layout of the last line, if one like it would be read in the same way.
    pub layout: Option<Layout>,
    context: Context,
    mode: Mode,
    /// The offset at which the last record was found.
    last_found: u64,
    table: Option<Table>,
    literals: Literals,
    lines: Lines,
    grids: Grids,
}

impl Scanner {
    pub(crate) fn new(context: Context) -> Self {
        Self {
            found: VecDeque::new(),
            layout: None,
            context,
            mode: Mode::Start,
            last_found: 0,
            table: None,
            literals: Literals::default(),
            lines: Lines::default(),
            grids: Grids::default(),
        }
    }

    /// Reads a little further. After [`Stop::Pause`] nothing has been consumed.
    pub(crate) fn step(&mut self, input: &mut Input<'_>) -> Result<(), Stop> {
        if input.is_idle() || self.grids.is_crowded() {
            self.found.extend(self.grids.take_if_whole(&input.medium, &self.context));
            if !self.found.is_empty() {
                return Ok(());
            }
        }
        match self.read_on(input) {
            Err(Stop::TooLong) => {
                self.report(&input.medium, [input.too_long().into()]);
                (self.mode, self.layout, self.last_found) =
                    (Mode::Skipping, None, input.position().offset);
                Ok(())
            }
            Err(Stop::End) => {
                let unclosed =
                    || Malformed::new(Kind::Syntax, "the input ends before </opensudoku>");
                let fault =
                    input.failure.take().or_else(|| (self.mode == Mode::OpenSudoku).then(unclosed));
                let line = input.position().line;
                self.report(&input.medium, fault.map(|fault| Record::from(fault).on_line(line)));
                Err(Stop::End)
            }
            result => result,
        }
    }

    fn read_on(&mut self, input: &mut Input<'_>) -> Result<(), Stop> {
        let is_skipping = self.mode == Mode::Skipping || self.literals.is_open();
        if is_skipping && input.position().offset - self.last_found > LONGEST_SKIP {
            input.close();
        }
        match self.mode {
            Mode::Start => self.start(input)?,
            Mode::Skipping => {
                self.mode = if input.skip_line()? { Mode::Text } else { Mode::Skipping }
            }
            Mode::OpenSudoku => match opensudoku::read_tag(input, &self.context)? {
                Tag::Game(record) => self.report(&input.medium, [*record]),
                Tag::Last => self.mode = Mode::Text,
                Tag::Other => {}
            },
            Mode::Text if self.literals.is_open() => {
                let outcome = self.literals.resume(input, &self.context)?;
                self.take_literal(input, outcome);
            }
            Mode::Text | Mode::Hidden => self.read_line(input)?,
        }
        Ok(())
    }

    /// Reads a file of answers as one free text, if it is a reply and not a table or JSON.
    fn start(&mut self, input: &mut Input<'_>) -> Result<(), Stop> {
        let first = input.peek(0)?;
        if self.context.options.content == Content::Answers
            && self.context.is_outermost()
            && !b"[{".contains(&first)
        {
            let (end, _) = input.line()?;
            let is_table =
                Table::from_header(&as_text(&input.bytes()[..end]), &self.context).is_some();
            let is_reply = |text: &str| {
                text.contains(OPENING_TAG)
                    || (self.context.options.one_answer && answer::has_prose(text))
            };
            if !is_table && is_reply(&as_text(input.bytes())) {
                match input.peek(usize::MAX) {
                    Ok(_) | Err(Stop::End) => {}
                    Err(stop) => return Err(stop),
                }
                let length = input.bytes().len();
                let board = input.with_page(length, |page| {
                    relocate(answer::last_board(page.text, &self.context), page, &(0..length))
                });
                self.found.push_back(Record { free_text: true, ..Record::new(board) });
                input.consume(length);
            }
        }
        self.mode = Mode::Text;
        Ok(())
    }

    fn read_line(&mut self, input: &mut Input<'_>) -> Result<(), Stop> {
        // Empty lines mean nothing outside a grid, and a sheet can have a million.
        if input.peek(0)? == b'\n' && self.grids.is_empty() {
            input.consume(input.bytes().iter().take_while(|&&byte| byte == b'\n').count());
            return Ok(());
        }
        let format = self.context.options.format;
        if self.read_row(input)? {
            return Ok(());
        } else if opensudoku::starts(input.bytes()) {
            (self.mode, self.layout) = (Mode::OpenSudoku, None);
            return Ok(());
        } else if self.mode == Mode::Text
            && format != Format::Line
            && let Some(outcome) = self.literals.find(input, &self.context)?
        {
            self.take_literal(input, outcome);
            return Ok(());
        }
        let (end, next) = input.line()?;
        let plan = input.with_page(end, |page| self.read_text(page, &input.medium));
        self.grids.end_line(&as_text(&input.bytes()[end..next]));
        let plan = plan.filter(|_| self.table.is_none());
        self.consume(input, next, plan);
        Ok(())
    }

    /// Reads a row of the current table, and says if there was one.
    fn read_row(&mut self, input: &mut Input<'_>) -> Result<bool, Stop> {
        let Some(table) = &mut self.table else { return Ok(false) };
        let (end, next) = table.row_length(input)?;
        let Some((record, plan)) = input.with_page(end, |page| table.read(page, &self.context))
        else {
            let is_blank = input.bytes()[..end].iter().all(|byte| b" \t,;\"".contains(byte));
            self.table.take_if(|table| !table.is_confirmed() && !is_blank);
            return Ok(false);
        };
        if let Some(fault) = table.missing_column(&self.context) {
            self.report(&input.medium, [fault.into()]);
            input.close();
        } else {
            let plan = self.report_one(&input.medium, record, plan);
            self.consume(input, next, plan);
        }
        Ok(true)
    }

    fn take_literal(&mut self, input: &mut Input<'_>, outcome: Outcome) {
        let Outcome { mut records, mut length, spoils_line, mut plan } = outcome;
        if !records.is_empty() {
            self.last_found = input.position().offset;
        }
        let last = records.pop();
        self.report(&input.medium, records);
        plan = last.and_then(|record| self.report_one(&input.medium, record, plan));
        // A record of JSON Lines takes its line end along, so that the line can be a layout.
        let rest = &input.bytes()[length..];
        match [&b"\n"[..], b"\r\n"]
            .into_iter()
            .find(|end| rest.starts_with(end) && !spoils_line && length > 0)
        {
            Some(end) => length += end.len(),
            None => plan = None,
        }
        if spoils_line {
            self.mode = Mode::Skipping;
        }
        self.consume(input, length, plan);
    }

    /// Reads a line that is no part of a table or a literal.
    fn read_text(&mut self, page: &Page<'_>, medium: &Medium) -> Option<Plan> {
        let (line, format) = (page.text, self.context.options.format);
        let section = line.trim();
        if section.len() < 20
            && section.starts_with('[')
            && section[1..].starts_with(char::is_alphabetic)
            && section.ends_with(']')
        {
            let is_hidden = HIDDEN_SECTIONS.iter().any(|name| section.eq_ignore_ascii_case(name));
            self.mode = if is_hidden { Mode::Hidden } else { Mode::Text };
        }
        if self.mode == Mode::Hidden {
            self.report(medium, None);
            return None;
        } else if decoration::is_comment(line) {
            if !self.refuse_rules(page, medium) {
                self.grids.push(page, &" ".repeat(line.len()), &self.context);
            }
            return None;
        }
        let plain = decoration::strip(line);
        if self.table.is_none()
            && let Some(table) = Table::numbered(line, &self.context)
        {
            self.table = Some(table);
            let (record, _) = self.table.as_mut()?.read(page, &self.context)?;
            return self.report_one(medium, record, None);
        } else if let Some(refusal) = variant::notation(&plain)
            .filter(|_| !self.context.free_text && !Lines::has_board(&plain, &self.context))
        {
            self.report(medium, [refusal.at(page, 0..line.len()).into()]);
        } else if let Some((record, plan)) = self.lines.read(page, &plain, &self.context) {
            return self.report_one(medium, record, plan);
        } else if let Some(table) = Table::from_header(line, &self.context) {
            self.report(medium, None);
            self.table = Some(table);
        } else if format == Format::Line || !self.grids.push(page, &plain, &self.context) {
            self.report(medium, None);
            self.refuse_rules(page, medium);
        }
        None
    }

    /// Refuses the rest of the input, if this line says that it is a variant.
    fn refuse_rules(&mut self, page: &Page<'_>, medium: &Medium) -> bool {
        let Some(refusal) = variant::heading(page.text).filter(|_| self.context.is_outermost())
        else {
            return false;
        };
        self.report(medium, [refusal.at(page, 0..page.text.len()).into()]);
        self.mode = Mode::Hidden;
        true
    }

    /// Reports records, after those of any grids above them.
    fn report(&mut self, medium: &Medium, records: impl IntoIterator<Item = Record>) {
        self.found.extend(self.grids.take(medium, &self.context));
        self.found.extend(records);
    }

    /// Reports a record, and returns its plan if the fast path would give the same record.
    fn report_one(
        &mut self,
        medium: &Medium,
        mut record: Record,
        plan: Option<Plan>,
    ) -> Option<Plan> {
        let is_plain =
            record.is_sound() && record.notes.is_empty() && self.context.symbols().is_none();
        let answer = record.solution.take_if(|_| self.context.options.content == Content::Answers);
        let plan = plan.filter(|_| is_plain && answer.is_none() && self.context.is_outermost());
        record.board = answer.unwrap_or(record.board);
        let side = record.board.as_ref().map(|board| board.grid().side()).ok();
        self.report(medium, [record]);
        side.into_iter().for_each(|side| self.grids.remember(side));
        plan
    }

    /// Consumes a line, and keeps its layout if there is a plan of it.
    fn consume(&mut self, input: &mut Input<'_>, length: usize, plan: Option<Plan>) {
        let plan = plan.filter(|_| input.position().column == 1);
        self.layout = plan.and_then(|plan| Layout::learn(&input.bytes()[..length], plan));
        input.consume(length);
    }
}
