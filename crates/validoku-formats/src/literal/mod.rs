//! JSON and array literals, wherever in a text they start.

mod apps;
mod list;
mod syntax;
mod walk;

use self::syntax::{Failure, NESTING_LIMIT, Node, Parser};
use self::walk::{Others, Walk, not_a_board};
use crate::context::Context;
use crate::decoration;
use crate::input::{Input, Stop, as_text};
use crate::layout::Plan;
use crate::malformed::{Kind, Malformed};
use crate::options::{Content, Format};
use crate::record::Record;

/// Reads the literals of one input.
#[derive(Default)]
pub(crate) struct Literals {
    /// Whether an array of records is open, and is being read one element at a time.
    in_array: bool,
    /// How far the element being skipped has got.
    skipping: Option<Skip>,
    others: Others,
}

/// What came of a literal.
#[derive(Default)]
pub(crate) struct Outcome {
    pub records: Vec<Record>,
    /// How much of the input it takes up.
    pub length: usize,
    /// Whether the rest of the line goes with it.
    pub spoils_line: bool,
    pub plan: Option<Plan>,
}

impl Literals {
    /// Whether the input stands inside a literal, so that [`resume`](Self::resume) must read on.
    pub(crate) fn is_open(&self) -> bool {
        self.in_array || self.skipping.is_some()
    }

    /// Reads the first literal that starts on this line and matters.
    pub(crate) fn find(
        &mut self,
        input: &mut Input<'_>,
        context: &Context,
    ) -> Result<Option<Outcome>, Stop> {
        // A line that starts with a bracket may be a whole file, so its end is not looked for yet.
        let mut from = 0;
        while from < 80 && b" \t,".contains(&input.peek(from)?) {
            from += 1;
        }
        loop {
            let start = if from <= 80 && b"[{".contains(&input.peek(from).unwrap_or(0)) {
                from
            } else {
                let (end, _) = input.line()?;
                let line = &input.bytes()[..end];
                match memchr::memchr2(b'[', b'{', &line[from.min(end)..]).map(|at| from + at) {
                    Some(start)
                        if !holds_board_or_comment(
                            &line[from..start],
                            from == 0 || line[..from].trim_ascii().is_empty(),
                        ) =>
                    {
                        start
                    }
                    _ => return Ok(self.lone_null(input, end)),
                }
            };
            match self.attempt(input, start, context)? {
                Ok(outcome) => return Ok(Some(outcome)),
                Err(next) => from = next,
            }
        }
    }

    /// A `null` where JSON Lines should have a record.
    fn lone_null(&mut self, input: &Input<'_>, end: usize) -> Option<Outcome> {
        (input.bytes()[..end].trim_ascii() == b"null").then(|| {
            let fault = Malformed::new(Kind::Shape, "expected a board, found `null`");
            let mut records = Vec::new();
            self.others.sort(
                Vec::new(),
                || input.with_page(end, |page| fault.at(page, 0..end)),
                &mut records,
            );
            Outcome { records, length: end, ..Outcome::default() }
        })
    }

    /// Reads the literal at `start`, or says where to look next if it is none that matters.
    fn attempt(
        &mut self,
        input: &mut Input<'_>,
        start: usize,
        context: &Context,
    ) -> Result<Result<Outcome, usize>, Stop> {
        let Some(opening) = Opening::at(input, start)? else { return Ok(Err(start + 1)) };
        let mut parser = Parser::new(input, start, true);
        let (parsed, end, digits) = (parser.value(0), parser.at, parser.digits);
        let is_meant = (opening == Opening::Object && start == 0)
            || digits >= 12
            || context.options.format == Format::Json;
        Ok(match parsed {
            Ok(node) if is_grid_row(&node, input) => Err(end),
            Ok(node) => {
                let is_record =
                    opening == Opening::Object && start == 0 && input.position().column == 1;
                let outcome = self.walk(&node, input, end, is_record, context);
                // Far into a line, to look on without consuming would be quadratic.
                let is_near_the_start = start < 1024;
                if outcome.records.is_empty() && opening != Opening::Object && is_near_the_start {
                    Err(end)
                } else {
                    Ok(outcome)
                }
            }
            Err(Failure::Records) => {
                self.in_array = true;
                Ok(Outcome { length: start + 1, ..Outcome::default() })
            }
            Err(Failure::Stop(Stop::Pause)) => return Err(Stop::Pause),
            Err(Failure::Syntax(_) | Failure::Stop(Stop::End))
                if !is_meant || opening == Opening::Doubtful =>
            {
                Err(start + 1)
            }
            Err(failure) => Ok(self.recover(input, start, end, &failure)),
        })
    }

    fn walk(
        &mut self,
        node: &Node,
        input: &Input<'_>,
        length: usize,
        is_record: bool,
        context: &Context,
    ) -> Outcome {
        input.with_page(length, |page| {
            let (found, plan) = Walk { page, context }.item(node);
            let mut records = Vec::new();
            if found.is_empty()
                && is_record
                && context.is_outermost()
                && context.options.content == Content::Answers
            {
                records.push(Record { free_text: true, ..not_a_board(node, page).into() });
            } else if (is_record && !context.free_text) || !found.is_empty() {
                self.others.sort(found, || not_a_board(node, page), &mut records);
            }
            Outcome { records, length, spoils_line: false, plan }
        })
    }

    /// Reads on inside an array of records.
    pub(crate) fn resume(
        &mut self,
        input: &mut Input<'_>,
        context: &Context,
    ) -> Result<Outcome, Stop> {
        let result = match &mut self.skipping {
            Some(skip) => {
                input.peek(0).map(|_| skip.advance(input.bytes())).map(|(length, is_over)| {
                    self.skipping.take_if(|_| is_over);
                    Outcome { length, ..Outcome::default() }
                })
            }
            None => self.element(input, context),
        };
        if matches!(result, Err(Stop::End))
            && std::mem::take(self).in_array
            && input.failure.is_none()
        {
            let length = input.bytes().len();
            let fault = Malformed::new(Kind::Syntax, "the input ends before the array is closed");
            let records =
                vec![input.with_page(length, |page| fault.at(page, length..length)).into()];
            return Ok(Outcome { records, length, ..Outcome::default() });
        }
        result
    }

    fn element(&mut self, input: &mut Input<'_>, context: &Context) -> Result<Outcome, Stop> {
        let mut parser = Parser::new(input, 0, false);
        let first = parser.next_byte();
        let start = parser.at;
        match first {
            Ok(b']' | b'}') => *self = Self::default(),
            Ok(b',' | b';') => {}
            Err(stop @ (Stop::Pause | Stop::End)) => return Err(stop),
            _ => {
                let (parsed, end) = (parser.value(1), parser.at);
                return match parsed {
                    Ok(node) => {
                        Ok(Outcome { plan: None, ..self.walk(&node, input, end, true, context) })
                    }
                    Err(Failure::Stop(stop @ (Stop::Pause | Stop::End))) => Err(stop),
                    Err(failure) => Ok(self.recover(input, start, end, &failure)),
                };
            }
        }
        Ok(Outcome { length: start + 1, ..Outcome::default() })
    }

    /// Reports a value from `start` that failed at `end`, and plans how to get past it.
    fn recover(
        &mut self,
        input: &Input<'_>,
        start: usize,
        end: usize,
        failure: &Failure,
    ) -> Outcome {
        let bytes = input.bytes();
        let (start, end) = (start.min(bytes.len()), end.min(bytes.len()));
        let written = bytes[..end].trim_ascii_end().len().max(start);
        let is_on_next_line = memchr::memchr2(b'\n', b'\r', &bytes[written..end]).is_some();
        let (fault, at) = match failure {
            Failure::Syntax(expected) => (
                Malformed::new(Kind::Syntax, format!("expected {expected}")),
                if is_on_next_line { written } else { end },
            ),
            Failure::TooDeep => (
                Malformed::new(
                    Kind::Limit,
                    format!("brackets nest deeper than the limit of {NESTING_LIMIT}"),
                ),
                end,
            ),
            Failure::Stop(Stop::TooLong) => (input.too_long(), 0),
            _ => (
                Malformed::new(Kind::Syntax, "the input ends before this bracket is closed"),
                start,
            ),
        };
        let record = input.with_page(bytes.len().min(at.max(start) + 80), |page| {
            let at = page.text.floor_char_boundary(at);
            let fault = if fault.place().is_some() { fault } else { fault.at(page, at..at) };
            Record::from(fault).on_line(page.locate(page.text.floor_char_boundary(start)).line)
        });
        let is_one_line = memchr::memchr2(b'\n', b'\r', &bytes[start..written]).is_none();
        let mut outcome = Outcome { records: vec![record], length: start, ..Outcome::default() };
        if !self.in_array
            && (is_one_line
                || matches!(failure, Failure::Syntax(_) | Failure::Stop(Stop::End))
                    && is_on_next_line)
        {
            (outcome.length, outcome.spoils_line) = (written, true);
        } else {
            self.skipping = Some(Skip::default());
        }
        outcome
    }
}

/// What follows an opening bracket.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Opening {
    /// A key in quotes.
    Object,
    /// Another bracket, or a string.
    Nested,
    /// A number or a name, which prose has too.
    Doubtful,
}

impl Opening {
    /// `None` if the bracket at `start` opens prose or code.
    fn at(input: &mut Input<'_>, start: usize) -> Result<Option<Self>, Stop> {
        let mut parser = Parser::new(input, start + 1, false);
        let mut at = match parser.next_byte() {
            Ok(_) => parser.at,
            Err(Stop::Pause) => return Err(Stop::Pause),
            Err(_) => return Ok(None),
        };
        let (first, is_brace) = (input.bytes()[at], input.bytes()[start] == b'{');
        let name = at;
        let mut peek =
            |at| input.peek(at).or_else(|stop| if stop == Stop::Pause { Err(stop) } else { Ok(0) });
        while at < name + 40
            && peek(at).map(|byte| byte.is_ascii_alphanumeric() || b"._".contains(&byte))?
        {
            at += 1;
        }
        let is_cell = first.is_ascii_digit() || b"-._".contains(&first);
        Ok(match first {
            b'"' | b'\'' if is_brace => Some(Self::Object),
            b'[' | b'{' | b'(' | b'"' | b'\'' => Some(Self::Nested),
            _ if is_cell
                || b",:([!".contains(&peek(at)?)
                || input.bytes()[name..].starts_with(b"new ") =>
            {
                Some(Self::Doubtful)
            }
            _ => None,
        })
    }
}

/// Whether the text before a bracket takes the line for itself.
fn holds_board_or_comment(before: &[u8], starts_line: bool) -> bool {
    let is_board = |word: &[u8]| {
        word.len() >= 36
            && word.iter().filter(|byte| byte.is_ascii_digit() || **byte == b'.').count() >= 30
    };
    (starts_line && decoration::is_comment(&as_text(&before[..before.len().min(80)])))
        || before.split(|byte| b" \t,;:".contains(byte)).any(is_board)
}

/// Whether a short list stands on its line as a row of a grid would.
fn is_grid_row(node: &Node, input: &Input<'_>) -> bool {
    let (before, items) = (&input.bytes()[..node.span.start], node.items());
    let is_flat = (1..30).contains(&items.len())
        && items.iter().all(|item| item.is_word() && item.span.len() <= 4);
    let is_one_line = || memchr::memchr2(b'\n', b'\r', &input.bytes()[node.span.clone()]).is_none();
    let are_rows = || items.iter().all(|item| item.span.len() == items.len());
    is_flat
        && before.len() < 80
        && is_one_line()
        && !are_rows()
        && !decoration::strip(&as_text(before)).contains(char::is_alphabetic)
}

/// Passes over a value that cannot be read, by its brackets alone.
#[derive(Default)]
struct Skip {
    depth: usize,
    in_string: bool,
    is_escaped: bool,
    has_started: bool,
}

impl Skip {
    /// How many of `bytes` belong to the value, and whether it ends there.
    fn advance(&mut self, bytes: &[u8]) -> (usize, bool) {
        for (at, byte) in bytes.iter().enumerate() {
            let has_started = std::mem::replace(&mut self.has_started, true);
            match byte {
                _ if std::mem::take(&mut self.is_escaped) => {}
                b'\\' => self.is_escaped = true,
                b'"' => self.in_string = !self.in_string,
                b'\n' => self.in_string = false,
                _ if self.in_string => {}
                b',' | b']' | b'}' if self.depth == 0 && has_started => return (at, true),
                b'[' | b'{' => self.depth += 1,
                b']' | b'}' if self.depth <= 1 => return (at + 1, true),
                b']' | b'}' => self.depth -= 1,
                _ => {}
            }
        }
        (bytes.len(), false)
    }
}
