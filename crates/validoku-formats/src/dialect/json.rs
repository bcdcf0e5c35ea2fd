//! JSON of any size. A value is parsed whole, but the array that is the input, and any container
//! past the limit, is entered and read a member at a time. Broken syntax ends the reading.

use validoku_notations::{RulesKey, Statement};

use super::{Desk, Parse};
use crate::block::Block;
use crate::dataset::names::Named;
use crate::dataset::{SURVEY_ROWS, Walk};
use crate::extent::Layout;
use crate::find::{Claim, chat, list, unread};
use crate::malformed::Flaw;
use crate::options::Format;
use crate::records::Record;
use crate::source::{RECORD_LIMIT, Stop, Window};
use crate::syntax::json::Parser;
use crate::syntax::{NESTING_LIMIT, Tree};

/// An array that is longer than this is not one board.
const LONGEST_BOARD: usize = 256 << 10;

#[derive(Default)]
pub(super) struct Json {
    /// The closer of each container that has been entered.
    closers: Vec<u8>,
    needs_comma: bool,
    is_surveyed: bool,
    has_values: bool,
    /// Whether the array that is the input starts as boards do.
    has_cells: bool,
}

/// Parses the start of the window, with more of it until that is enough. Returns where it stopped.
pub(super) fn attempt<T>(
    window: &mut Window<'_>,
    tree: &mut Tree,
    most: usize,
    mut parse: impl FnMut(&mut Parser<'_>) -> T,
) -> Result<(T, usize), Stop> {
    let mut fits = false;
    loop {
        let (has_more, arrived) = (window.fill(0)?, window.bytes().len());
        tree.truncate(0);
        // The tree of a value that is past the limit would only be thrown away.
        let (bytes, is_dry) =
            (&window.bytes()[..arrived.min(most)], arrived > RECORD_LIMIT && !fits);
        let mut parser = Parser { bytes, at: 0, tree, is_dry };
        let result = parse(&mut parser);
        // A word at the very end may go on, and so may a sign that is half of another.
        fits = parser.at + 1 < bytes.len() || (!has_more && arrived <= most);
        if fits && is_dry {
            continue;
        } else if fits {
            return Ok((result, parser.at));
        } else if arrived > most {
            return Err(Stop::TooLong);
        }
        // A value that is longer than any board may well be past the limit.
        window.fill(if arrived > LONGEST_BOARD {
            most + 1
        } else {
            (2 * arrived).clamp(1, most + 1)
        })?;
    }
}

impl Parse for Json {
    fn step(&mut self, desk: &mut Desk<'_>) -> Result<(), Stop> {
        self.next(desk).map_err(|stop| {
            if stop == Stop::TooLong {
                desk.sequence.push(Record::of(Err(desk.window.too_long())));
            }
            if stop == Stop::Pause { stop } else { Stop::End }
        })
    }

    fn pack(&mut self, _: &mut Desk<'_>, _: &mut Block, _: usize) -> Result<bool, Stop> {
        Ok(false)
    }
}

impl Json {
    fn next(&mut self, desk: &mut Desk<'_>) -> Result<(), Stop> {
        let (closer, needs_comma) = (self.closers.last().copied(), self.needs_comma);
        let pass_comma = |parser: &mut Parser<'_>| {
            let is_apart = !needs_comma || parser.take(b',');
            let Some(closer) = closer else {
                // Values that are in no container need nothing between them.
                parser.take(b';');
                return Ok(parser.next_byte());
            };
            match parser.next_byte() {
                Some(next) if is_apart || next == closer => Ok(Some(next)),
                _ => Err(parser.expected(&format!("`,` or `{}`", char::from(closer)))),
            }
        };
        // Only a fault needs the page.
        let next = match attempt(&mut desk.window, &mut desk.view.tree, RECORD_LIMIT, pass_comma)? {
            (Ok(next), length) => {
                desk.window.consume(length);
                next
            }
            _ => self.run(desk, pass_comma)?,
        };
        self.needs_comma = false;
        match next.ok_or(Stop::End)? {
            byte if Some(byte) == closer => {
                desk.window.consume(1);
                self.closers.pop();
                self.begin_list(desk);
                self.needs_comma = true;
                Ok(())
            }
            b'[' if closer.is_none() && !self.is_one_board(desk)? => self.enter(desk),
            _ if closer == Some(b'}') => self.member(desk),
            _ => self.value(desk),
        }
    }

    /// Parses the start of the window onto the page. Broken syntax is reported, and ends the input.
    fn run<T>(
        &self,
        desk: &mut Desk<'_>,
        parse: impl FnMut(&mut Parser<'_>) -> Result<T, Flaw>,
    ) -> Result<T, Stop> {
        desk.restart();
        let (parsed, length) = attempt(&mut desk.window, &mut desk.view.tree, RECORD_LIMIT, parse)?;
        desk.window.move_to(&mut desk.view.page, length);
        parsed.map_err(|mut flaw| {
            // The rows of a broken board are no records of their own.
            desk.sequence.strays.clear();
            desk.sequence.extents = None;
            desk.window.must_not_wait = false;
            let _ = desk.window.fill(LONGEST_BOARD);
            if desk.window.bytes().trim_ascii().len() > 1 {
                flaw.cause += "; the rest of the input was not read";
            }
            desk.view
                .page
                .push(&desk.window.bytes()[..desk.window.bytes().len().min(LONGEST_BOARD)]);
            desk.broken(flaw.clone(), flaw.span, self.has_cells || desk.view.has_cells());
            Stop::End
        })
    }

    /// Parses the start of the window onto the page, and leaves it there.
    fn peek(
        desk: &mut Desk<'_>,
        most: usize,
        parse: impl FnMut(&mut Parser<'_>) -> bool,
    ) -> Result<(), Stop> {
        desk.restart();
        let length = match attempt(&mut desk.window, &mut desk.view.tree, most, parse) {
            Err(Stop::TooLong) => most,
            parsed => parsed?.1,
        };
        desk.view.page.push(&desk.window.bytes()[..length]);
        Ok(())
    }

    fn is_one_board(&mut self, desk: &mut Desk<'_>) -> Result<bool, Stop> {
        Self::peek(desk, LONGEST_BOARD, |parser| parser.parse().is_ok())?;
        self.has_cells = desk.view.has_cells();
        let (context, list) =
            (desk.view.context(), (desk.view.tree.len() > 0).then(|| desk.view.value(0)));
        Ok(list.is_some_and(|list| {
            chat::is_chat(list)
                || list::read(list, context).is_some()
                || unread::triples(list).is_some()
        }))
    }

    fn value(&mut self, desk: &mut Desk<'_>) -> Result<(), Stop> {
        if !self.is_surveyed {
            let parse_one = |parser: &mut Parser<'_>| {
                parser.parse().is_ok() && (parser.take(b',') || parser.next_byte() == Some(b'{'))
            };
            Self::peek(desk, RECORD_LIMIT, |parser| (0..SURVEY_ROWS).all(|_| parse_one(parser)))?;
            let view = &desk.view;
            view.tree
                .values(0..view.tree.len(), &view.page.text)
                .find(|&item| desk.walk.survey(item, view.context()));
            self.is_surveyed = true;
        }
        if self.closers.is_empty() {
            desk.set_layout(Layout::JsonLines);
        }
        let is_top = self.closers.is_empty();
        let parsed = self.run(desk, |parser| match parser.next_byte() {
            Some(first) if is_top && !b"{[\"n".contains(&first) => {
                Err(parser.expected("an object or a list"))
            }
            _ => parser.parse(),
        });
        if parsed == Err(Stop::TooLong) {
            return self.enter(desk);
        }
        parsed?;
        desk.walk.begin(0..desk.view.tree.len());
        (self.needs_comma, self.has_values) = (true, true);
        Ok(())
    }

    /// Reads a member of an object that is too long to be a record, and so may only wrap some.
    fn member(&mut self, desk: &mut Desk<'_>) -> Result<(), Stop> {
        // The key and its value are read in one step, which no pause may split.
        desk.window.must_not_wait = false;
        self.run(desk, |parser| parser.key().inspect(|()| _ = parser.next_byte()))?;
        let key = desk.view.value(0).raw().to_owned();
        let named = Named::of(&key);
        if named.is_partner() {
            return Err(Stop::TooLong);
        }
        self.begin_list(desk);
        let is_a_list = desk.window.bytes().starts_with(b"[") && RulesKey::of(&key).is_none();
        if is_a_list && !self.is_one_board(desk)? {
            return self.enter(desk);
        }
        self.value(desk)?;
        let value = (!desk.walk.is_done()).then(|| desk.view.value(0).decoded().text);
        let statement =
            RulesKey::of(&key).and_then(|key| key.read(value.as_deref().unwrap_or("[1]"), None));
        if (named.is_puzzle() && value.is_some())
            || statement.is_some_and(|own| own != Statement::Classic)
        {
            desk.walk.begin(0..0);
            return Err(Stop::TooLong);
        }
        Ok(())
    }

    fn enter(&mut self, desk: &mut Desk<'_>) -> Result<(), Stop> {
        let closer = match desk.window.bytes()[0] {
            _ if self.closers.len() >= NESTING_LIMIT => return Err(Stop::TooLong),
            b'[' => b']',
            b'{' => b'}',
            _ => return Err(Stop::TooLong),
        };
        let is_the_input = closer == b']'
            && !std::mem::replace(&mut self.has_values, true)
            && self.closers.is_empty();
        desk.set_layout(if is_the_input {
            Layout::JsonArray
        } else {
            Layout::Within(Format::Json)
        });
        desk.window.consume(1);
        self.closers.push(closer);
        self.begin_list(desk);
        Ok(())
    }

    /// The items of an array in a wrapper need not be records.
    fn begin_list(&mut self, desk: &mut Desk<'_>) {
        let claim = if self.closers.contains(&b'}') { Claim::Likely } else { Claim::Data };
        (desk.walk, self.is_surveyed) =
            (Walk::new(Vec::new(), claim), self.closers.last() == Some(&b'}'));
    }
}
