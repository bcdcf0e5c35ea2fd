//! Data sets in CSV and TSV, whose header names the columns.
//!
//! The fields are split here, as a finding needs the place of each one and CSV libraries give none.

use crate::columns::{Choice, Columns};
use crate::context::Context;
use crate::excerpt::{Page, Span};
use crate::field::{Escapes, Field, Source, read_record};
use crate::input::{Input, Stop};
use crate::layout::Plan;
use crate::malformed::{Kind, Malformed, count, quote};
use crate::options::{Content, Format};
use crate::record::Record;
use crate::variant;

const DELIMITERS: [u8; 3] = *b",\t;";
const MOST_COLUMNS: usize = 1 << 14;

/// A header, and what its rows have shown so far.
pub(crate) struct Table {
    delimiter: u8,
    columns: Columns,
    /// The choice for every row, once one has confirmed it.
    choice: Option<Choice>,
    /// The columns that can state variant rules.
    rules: Vec<usize>,
}

impl Table {
    /// The table that `line` is the header of.
    pub(crate) fn from_header(line: &str, context: &Context) -> Option<Self> {
        let has_a_name =
            line.as_bytes().windows(3).any(|three| three.iter().all(u8::is_ascii_alphabetic));
        let is_asked_for =
            context.options.puzzle_column.is_some() || context.options.answer_column.is_some();
        if !(has_a_name || is_asked_for)
            || !context.is_outermost()
            || context.options.format == Format::Line
        {
            return None;
        }
        let uses = |delimiter: &u8| memchr::memchr_iter(*delimiter, line.as_bytes()).count();
        let delimiter = DELIMITERS.into_iter().rev().max_by_key(uses)?;
        if uses(&delimiter) == 0 && !is_lone_header(line, context) {
            return None;
        }
        let fields = split(line, delimiter);
        let columns = Columns::new(fields.iter().map(|field| &line[field.span.clone()]));
        let named = columns.names.iter().filter(|name| !name.is_empty()).count();
        let is_header = columns.are_known(context) && (named > 1 || is_lone_header(line, context));
        let rules = (0..fields.len())
            .filter(|&column| variant::can_state_rules(&columns.names[column]))
            .collect();
        is_header.then_some(Self { delimiter, columns, choice: None, rules })
    }

    /// A table with no header, if the options give its columns by number.
    pub(crate) fn numbered(line: &str, context: &Context) -> Option<Self> {
        let options = &context.options;
        options.puzzle_column.as_ref().or(options.answer_column.as_ref())?.parse::<usize>().ok()?;
        let delimiter =
            b",\t;: ".iter().copied().find(|delimiter| line.as_bytes().contains(delimiter))?;
        let columns = Columns::new(split(line, delimiter).iter().map(|_| ""));
        Some(Self { delimiter, columns, choice: None, rules: Vec::new() })
    }

    pub(crate) fn is_confirmed(&self) -> bool {
        self.choice.is_some()
    }

    /// The fault, if the options ask for a column that the table lacks.
    pub(crate) fn missing_column(&self, context: &Context) -> Option<Malformed> {
        self.columns.missing(context).map(no_such_column)
    }

    /// The length of the next row, without and with its line end. A quoted field may span lines,
    /// but one that is never properly closed ends with its first.
    pub(crate) fn row_length(&self, input: &mut Input<'_>) -> Result<(usize, usize), Stop> {
        let line = input.line()?;
        if !input.bytes()[..line.0].contains(&b'"') {
            return Ok(line);
        }
        match self.quoted_row_length(input) {
            Ok(Some(end)) if end > line.0 => Ok((end, input.bytes().len().min(end + 1))),
            Err(Stop::Pause) => Err(Stop::Pause),
            _ => Ok(line),
        }
    }

    fn quoted_row_length(&self, input: &mut Input<'_>) -> Result<Option<usize>, Stop> {
        let (mut at, mut starts_field) = (0, true);
        let mut peek = |at| {
            input
                .peek(at)
                .map(Some)
                .or_else(|stop| if stop == Stop::End { Ok(None) } else { Err(stop) })
        };
        while let Some(byte) = peek(at)?.filter(|byte| !b"\r\n".contains(byte)) {
            at += 1;
            if byte == b'"' && starts_field {
                while peek(at)?.ok_or(Stop::End)? != b'"' || peek(at + 1)? == Some(b'"') {
                    at += 1 + usize::from(peek(at)? == Some(b'"'));
                }
                at += 1;
                if peek(at)?.is_some_and(|next| next != self.delimiter && !b" \r\n".contains(&next))
                {
                    return Ok(None);
                }
            }
            starts_field = byte == self.delimiter || (starts_field && byte == b' ');
        }
        Ok(Some(at))
    }

    /// The record of a row, or `None` if the text is no row of this table.
    pub(crate) fn read(
        &mut self,
        page: &Page<'_>,
        context: &Context,
    ) -> Option<(Record, Option<Plan>)> {
        let is_id = |rest: &str| {
            rest.split(char::from(self.delimiter))
                .next()
                .is_some_and(|id| id.parse::<u32>().is_ok())
        };
        let is_comment = page.text.starts_with("//")
            || page.text.strip_prefix('#').is_some_and(|rest| !is_id(rest));
        if is_comment && context.options.content == Content::Puzzles {
            return None;
        }
        let fields = split(page.text, self.delimiter);
        let end = page.text.len();
        let field = |column: usize| {
            fields.get(column).cloned().unwrap_or(Field { span: end..end, escapes: Escapes::Csv })
        };
        let look = |column| field(column).look(page.text, context);
        let choice = self.choice.or_else(|| self.columns.choose(&look, context))?;
        let is_board = || look(choice.board).is_board();
        let may_be_short = self.choice.is_some() || fields.len() > 1;
        if !(self.has_row_shape(page.text, &fields, context) || (may_be_short && is_board())) {
            return None;
        }
        self.choice = Some(choice).filter(|choice| choice.is_confirmed);
        let stated = |&column: &usize| {
            let span = field(column).span;
            Some(
                variant::stated(&self.columns.names[column], &page.text[span.clone()])?
                    .at(page, span),
            )
        };
        if let Some(refusal) = self.rules.iter().find_map(stated) {
            return Some((refusal.into(), None));
        }
        let (board, solution) = (field(choice.board), choice.solution.map(field));
        let is_stored = self.columns.is_stored_solution(choice.solution.unwrap_or(choice.board));
        let mut record = read_record(page, board.clone(), solution.clone(), is_stored, context)
            .on_line(page.locate(0).line);
        if record.board.is_err() && !record.free_text && fields.len() < self.columns.names.len() {
            let (found, expected) = (count(fields.len(), "field"), self.columns.names.len());
            record.board = record
                .board
                .map_err(|fault| fault.within(&format!("the row has {found} of {expected}")));
        }
        let is_steady = choice.is_confirmed
            && self.rules.is_empty()
            && record.solution.is_some() == solution.is_some();
        Some((
            record,
            is_steady
                .then(|| Plan { board: board.span, solution: solution.map(|field| field.span) }),
        ))
    }

    /// Whether the fields are a row of this table, and not a note, a second header or a row of cells.
    fn has_row_shape(&self, text: &str, fields: &[Field], context: &Context) -> bool {
        let mut values = fields
            .iter()
            .map(|field| text[field.span.clone()].trim())
            .filter(|value| !value.is_empty());
        let width = self.columns.names.len();
        if context.options.content != Content::Puzzles
            && (fields.len() == width || self.choice.is_some())
        {
            let is_padding =
                values.clone().next().is_none() && (width > 1 || text.trim().is_empty());
            return !is_padding && !self.is_header(text, fields);
        }
        let has_digits = |value: &str| value.bytes().any(|byte| byte.is_ascii_digit());
        let first_is_alone = values.clone().count() == 1 && !fields[0].span.is_empty();
        let is_note =
            first_is_alone && values.clone().any(|value| value.contains(' ') || !has_digits(value));
        let is_total =
            values.clone().next().is_some_and(|first| first.eq_ignore_ascii_case("total"));
        let is_likely = !is_total
            && match self.choice {
                Some(_) => fields.len() > 1 && values.next().is_some(),
                None => fields.len() >= width && values.any(|value| value.len() > 4),
            };
        let is_new_header = || !has_digits(text) && Self::from_header(text, context).is_some();
        is_likely && !is_note && !self.is_header(text, fields) && !is_new_header()
    }

    fn is_header(&self, text: &str, fields: &[Field]) -> bool {
        text.len() < 1000
            && Columns::new(fields.iter().map(|field| &text[field.span.clone()])).names
                == self.columns.names
    }
}

pub(crate) fn no_such_column(name: &str) -> Malformed {
    Malformed::new(Kind::Syntax, format!("there is no column or key {}", quote(name)))
}

/// Whether a header with one name is meant as one, and is not the title of a list of boards.
fn is_lone_header(line: &str, context: &Context) -> bool {
    let name = line.trim_matches([' ', '"', ',']);
    let options = &context.options;
    let is_asked_for = |column: &Option<String>| {
        column.as_ref().is_some_and(|column| column.eq_ignore_ascii_case(name))
    };
    is_asked_for(&options.puzzle_column)
        || is_asked_for(&options.answer_column)
        || (options.content == Content::Answers
            && ["answer", "response", "completion", "output", "prediction"].contains(&name))
}

fn split(text: &str, delimiter: u8) -> Vec<Field> {
    let bytes = text.as_bytes();
    let next_delimiter =
        |from: usize| memchr::memchr(delimiter, &bytes[from..]).map_or(bytes.len(), |at| from + at);
    let mut fields = Vec::new();
    let mut start = 0;
    while start <= bytes.len() && fields.len() < MOST_COLUMNS {
        let opening = start
            + bytes[start..].iter().take_while(|&&byte| byte == b' ' && delimiter != b' ').count();
        let span = quoted(bytes, opening).unwrap_or_else(|| opening..next_delimiter(opening));
        start = next_delimiter(span.end) + 1;
        fields.push(Field { span, escapes: Escapes::Csv });
    }
    fields
}

/// The inside of the quoted field at `start`.
fn quoted(bytes: &[u8], start: usize) -> Option<Span> {
    (bytes.get(start) == Some(&b'"')).then_some(())?;
    let mut at = start + 1;
    loop {
        at += memchr::memchr(b'"', &bytes[at..])?;
        if bytes.get(at + 1) != Some(&b'"') {
            return Some(start + 1..at);
        }
        at += 2;
    }
}
