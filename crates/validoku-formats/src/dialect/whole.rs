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

pub(super) struct Whole {
    dialect: Dialect,
    has_begun: bool,
    claim: Claim,
    search: Option<Search>,
    /// Those of code, each at its place.
    comments: Option<String>,
    is_in_comments: bool,
}

pub(super) fn note_boards_in_comments(text: &str, claim: Claim, desk: &mut Desk<'_>) {
    let (mut search, context) =
        (Search::of_prose(text), Context::new(text, &desk.view.options).under(claim));
    while let Some(item) = search.next(context) {
        if matches!(item, Item::Find(Find { board: Ok(_), .. })) {
            desk.sequence.add(Item::Note(IN_COMMENTS), &desk.view.page, context);
        }
    }
}

impl Whole {
    pub(super) fn new(dialect: Dialect) -> Self {
        let (claim, search, comments) = (Claim::None, None, None);
        Self { dialect, has_begun: false, claim, search, comments, is_in_comments: false }
    }

    fn begin(&mut self, desk: &mut Desk<'_>) -> Result<(), Stop> {
        let length = desk.window.rest().map(<[u8]>::len);
        if desk.window.bytes().iter().take(LONGEST_TEXT_HEAD).any(|&byte| byte == 0) {
            desk.view.page.push(b"\0");
            return Err(Stop::End);
        } else if length == Err(Stop::TooLong) {
            let cause = format!(
                "{} is read only up to 16 MiB, so the file must be split or read as data",
                self.dialect
            );
            let fault = Malformed::new(Kind::Limit, cause).with(Remedy::Format);
            desk.sequence.push(Record::of(Err(fault)));
            return Err(Stop::End);
        }
        let all = desk.window.move_to(&mut desk.view.page, length?);
        desk.window.release();
        let text = &desk.view.page.text;
        match self.dialect {
            Dialect::Xml => {
                match xml::parse(text, &mut desk.view.tree) {
                    Ok(()) => desk.walk.begin(0..desk.view.tree.len()),
                    Err(flaw) => desk.broken(flaw, all, desk.view.has_cells()),
                }
                desk.set_layout(Layout::Within(Format::Xml));
            }
            Dialect::Iss => {
                let board = notation::parse(all.clone(), Notation::Iss, desk.view.context());
                desk.stack.items.push_back(Item::Find(Find::new(all, board, Standing::Row)));
            }
            Dialect::Reply => {
                let find = Find::new(all, reply::answer(desk.view.context()), Standing::Row);
                desk.stack.items.push_back(Item::Find(Find { free_text: true, ..find }));
            }
            _ => {
                let is_code = self.dialect == Dialect::Code;
                desk.sequence.scope = if is_code { Scope::Line } else { Scope::Section };
                self.start_search(text, Claim::of_text(text));
            }
        }
        Ok(())
    }

    fn start_search(&mut self, text: &str, claim: Claim) {
        (self.claim, self.search) = (claim, None);
        self.search = Some(match &self.comments {
            Some(comments) if self.is_in_comments => Search::of_prose(comments),
            _ if self.dialect == Dialect::Code => {
                let (search, comments) = Search::of_code(text);
                self.comments = Some(comments);
                search
            }
            _ => Search::of_prose(text),
        });
    }

    /// After the code itself, its comments are searched: for their boards, or else to count those.
    fn end_search(&mut self, desk: &mut Desk<'_>) -> Result<(), Stop> {
        self.search = None;
        match &self.comments {
            Some(_) if self.is_in_comments => {}
            Some(comments) if desk.sequence.has_records => {
                note_boards_in_comments(comments, self.claim, desk)
            }
            Some(_) => {
                self.is_in_comments = true;
                self.start_search(&desk.view.page.text, self.claim);
                return Ok(());
            }
            None => {}
        }
        Err(Stop::End)
    }
}

impl Parse for Whole {
    fn step(&mut self, desk: &mut Desk<'_>) -> Result<(), Stop> {
        if !std::mem::replace(&mut self.has_begun, true) {
            return self.begin(desk);
        }
        let text = match &self.comments {
            Some(comments) if self.is_in_comments => comments,
            _ => &desk.view.page.text,
        };
        match self
            .search
            .as_mut()
            .ok_or(Stop::End)?
            .next(Context::new(text, &desk.view.options).under(self.claim))
        {
            // A comment may well show only a part of a board.
            Some(Item::Find(Find { board: Err(_), .. })) if self.is_in_comments => {}
            // A text with one board is about Sudoku, even if it does not say so.
            Some(Item::Find(_)) if self.claim == Claim::None => {
                self.start_search(&desk.view.page.text, Claim::Likely);
            }
            Some(_) if self.claim == Claim::None => {}
            Some(item) => desk.stack.items.push_back(item),
            None => return self.end_search(desk),
        }
        Ok(())
    }
}
