//! The dialects that are read whole: XML, code, prose, replies and `.iss` files.

use validoku_notations::Notation;

use super::{Desk, Dialect, Parse};
use crate::extent::Layout;
use crate::find::{Claim, Context, Find, Item, Search, Standing, notation, reply};
use crate::malformed::{Kind, Malformed, Remedy};
use crate::options::Format;
use crate::records::{Record, Scope};
use crate::source::Stop;
use crate::syntax::xml;

const IN_COMMENTS: &str = "boards in comments, which were not read as the file has others";
/// A NUL byte among so many at the start shows that a file is not text.
const LONGEST_TEXT_HEAD: usize = 8000;

pub(super) enum Whole {
    Unread(Dialect),
    /// With the comments of code, each at its place.
    Searching(Search, Claim, String),
    InComments(Search, Claim, String),
    Done,
}

pub(super) fn note_boards_in_comments(text: &str, claim: Claim, desk: &mut Desk<'_>) {
    let (mut search, context) = (Search::of_prose(text), Context::new(text, &desk.view.options));
    while let Some(item) = search.next(context.under(claim)) {
        if matches!(item, Item::Find(Find { board: Ok(_), .. })) {
            desk.sequence.note(IN_COMMENTS);
        }
    }
}

fn begin(dialect: Dialect, desk: &mut Desk<'_>) -> Result<Whole, Stop> {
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
    let context = Context::new(&desk.view.page.text, &desk.view.options);
    let record = |board| Find::new(all.clone(), board, Standing::Row);
    match dialect {
        Dialect::Xml => {
            match xml::parse(context.text, &mut desk.view.tree) {
                Ok(()) => desk.walk.begin(0..desk.view.tree.len()),
                Err(flaw) => desk.broken(flaw, all, desk.view.has_cells()),
            }
            desk.set_layout(Layout::Within(Format::Xml));
        }
        Dialect::Iss => {
            let board = notation::parse(all.clone(), Notation::Iss, context);
            desk.stack.items.push_back(Item::Find(record(board)));
        }
        Dialect::Reply => {
            let find = Find { free_text: true, ..record(reply::answer(context)) };
            desk.stack.items.push_back(Item::Find(find));
        }
        _ => {
            desk.sequence.scope =
                if dialect == Dialect::Code { Scope::Line } else { Scope::Section };
            let claim = Claim::of_text(context.text);
            let (search, claim, comments) =
                start_search(dialect == Dialect::Code, context.under(claim));
            return Ok(Whole::Searching(search, claim, comments));
        }
    }
    Ok(Whole::Done)
}

fn start_search(is_code: bool, context: Context<'_>) -> (Search, Claim, String) {
    let start = || match is_code {
        true => Search::of_code(context.text),
        false => (Search::of_prose(context.text), String::new()),
    };
    let (mut claim, (mut search, mut comments)) = (context.claim, start());
    if claim == Claim::None {
        // A text with one board is about Sudoku, even if it does not say so.
        let mut items = std::iter::from_fn(|| search.next(context));
        if items.any(|item| matches!(item, Item::Find(_))) {
            drop((search, comments));
            (claim, (search, comments)) = (Claim::Likely, start());
        }
    }
    (search, claim, comments)
}

impl Parse for Whole {
    fn step(&mut self, desk: &mut Desk<'_>) -> Result<(), Stop> {
        let context = Context::new(&desk.view.page.text, &desk.view.options);
        match self {
            Self::Unread(dialect) => *self = begin(*dialect, desk)?,
            Self::Searching(search, claim, comments) => match search.next(context.under(*claim)) {
                Some(item) => desk.stack.items.push_back(item),
                None if desk.sequence.has_records => {
                    note_boards_in_comments(comments, *claim, desk);
                    return Err(Stop::End);
                }
                None => {
                    let (claim, comments) = (*claim, std::mem::take(comments));
                    // The tree of the code is freed before the comments get theirs.
                    *self = Self::Done;
                    let context = Context::new(&comments, context.options).under(claim);
                    let (search, claim, _) = start_search(false, context);
                    *self = Self::InComments(search, claim, comments);
                }
            },
            Self::InComments(search, claim, text) => {
                match search
                    .next(Context::new(text, context.options).under(*claim))
                    .ok_or(Stop::End)?
                {
                    // A comment may well show only a part of a board.
                    Item::Find(Find { board: Err(_), .. }) => {}
                    item => desk.stack.items.push_back(item),
                }
            }
            Self::Done => return Err(Stop::End),
        }
        Ok(())
    }
}
