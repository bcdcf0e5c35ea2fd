//! The dialects that are parsed whole: XML, replies and `.iss` files.

use validoku_notations::Notation;

use super::{Desk, Dialect, Parse};
use crate::excerpt::Span;
use crate::extent::Layout;
use crate::find::{Context, Find, Item, Standing, notation, reply};
use crate::malformed::{Kind, Malformed, Remedy};
use crate::options::Format;
use crate::records::Record;
use crate::source::Stop;
use crate::syntax::xml;

/// A NUL byte among so many at the start shows that a file is not text.
const LONGEST_TEXT_HEAD: usize = 8000;

/// With its dialect, until it has been read.
pub(super) struct Whole(pub Option<Dialect>);

/// Puts all of the input on the page.
pub(super) fn load(dialect: Dialect, desk: &mut Desk<'_>) -> Result<Span, Stop> {
    let length = desk.window.rest().map(<[u8]>::len);
    if desk.window.bytes().iter().take(LONGEST_TEXT_HEAD).any(|&byte| byte == 0) {
        desk.view.page.push(b"\0");
        return Err(Stop::End);
    } else if length == Err(Stop::TooLong) {
        let cause = format!(
            "{dialect} is read only up to 16 MiB, so the file must be split or read as data"
        );
        desk.sequence
            .push(Record::of(Err(Malformed::new(Kind::Limit, cause).with(Remedy::Format))));
        return Err(Stop::End);
    }
    let all = desk.window.move_to(&mut desk.view.page, length?);
    desk.window.release();
    Ok(all)
}

impl Parse for Whole {
    fn step(&mut self, desk: &mut Desk<'_>) -> Result<(), Stop> {
        let dialect = self.0.ok_or(Stop::End)?;
        let all = load(dialect, desk)?;
        self.0 = None;
        let context = Context::new(&desk.view.page.text, &desk.view.options);
        if dialect == Dialect::Xml {
            match xml::parse(context.text, &mut desk.view.tree) {
                Ok(()) => desk.walk.begin(0..desk.view.tree.len()),
                Err(flaw) => desk.broken(flaw, all, desk.view.has_cells()),
            }
            desk.set_layout(Layout::Within(Format::Xml));
            return Ok(());
        }
        let free_text = dialect == Dialect::Reply;
        let board = if free_text {
            reply::answer(context)
        } else {
            notation::parse(all.clone(), Notation::Iss, context)
        };
        let find = Find { free_text, ..Find::new(all, board, Standing::Row) };
        desk.stack.items.push_back(Item::Find(find));
        Ok(())
    }
}
