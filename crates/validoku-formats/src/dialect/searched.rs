//! Code and prose, which are searched. A note tells of what may be a board and was passed over.

use super::{Desk, Dialect, Parse, whole};
use crate::find::{Claim, Context, Find, Item, Search};
use crate::malformed::Flaw;
use crate::source::Stop;

const IN_COMMENTS: &str = "boards in comments, which were not read as the file has others";

pub(super) enum Searched {
    Unread(Dialect),
    InText(Pass),
    /// With the text of the comments.
    InComments(Pass, String),
}

pub(super) struct Pass {
    search: Search,
    claim: Claim,
    /// The comments of code, each at its place.
    comments: String,
    /// Where the last record ends.
    read_to: usize,
}

impl Pass {
    fn new(is_code: bool, context: Context<'_>) -> Self {
        let start = |claim| {
            let (search, comments) = match is_code {
                true => Search::of_code(context.text),
                false => (Search::of_prose(context.text), String::new()),
            };
            Self { search, claim, comments, read_to: 0 }
        };
        let mut pass = start(context.claim);
        if context.claim == Claim::None {
            // A text with one board is about Sudoku, even if it does not say so.
            let mut items = std::iter::from_fn(|| pass.search.next(context));
            if items.any(|item| matches!(item, Item::Find(_))) {
                drop(pass);
                return start(Claim::Likely);
            }
        }
        pass
    }

    /// Notes any cells between the last record and `end`.
    fn pass_over(&self, end: usize, desk: &mut Desk<'_>) {
        let cells = self.search.cells_in(self.read_to.min(end)..end, desk.view.context());
        desk.stack.items.extend(cells.map(Item::Unread));
    }
}

pub(super) fn note_boards_in_comments(text: &str, claim: Claim, desk: &mut Desk<'_>) {
    let (mut search, context) = (Search::of_prose(text), Context::new(text, &desk.view.options));
    while let Some(item) = search.next(context.under(claim)) {
        if matches!(item, Item::Find(Find { board: Ok(_), .. })) {
            desk.sequence.note(IN_COMMENTS, None);
        }
    }
}

impl Parse for Searched {
    fn step(&mut self, desk: &mut Desk<'_>) -> Result<(), Stop> {
        let context = Context::new(&desk.view.page.text, &desk.view.options);
        match self {
            Self::Unread(dialect) => {
                whole::load(*dialect, desk)?;
                let (is_code, context) = (*dialect == Dialect::Code, desk.view.context());
                *self =
                    Self::InText(Pass::new(is_code, context.under(Claim::of_text(context.text))));
            }
            Self::InText(pass) => match pass.search.next(context.under(pass.claim)) {
                Some(item) => {
                    if let Item::Find(Find { span, .. }) | Item::Unread(Flaw { span, .. }) = &item {
                        pass.pass_over(span.start, desk);
                        pass.read_to = pass.read_to.max(span.end);
                    }
                    desk.stack.items.push_back(item);
                }
                None if desk.sequence.has_records => {
                    pass.pass_over(context.text.len(), desk);
                    note_boards_in_comments(&pass.comments, pass.claim, desk);
                    return Err(Stop::End);
                }
                None => {
                    let (claim, comments) = (pass.claim, std::mem::take(&mut pass.comments));
                    // The tree of the code is freed before the comments get theirs.
                    *self = Self::Unread(Dialect::Prose);
                    let context = Context::new(&comments, context.options).under(claim);
                    *self = Self::InComments(Pass::new(false, context), comments);
                }
            },
            Self::InComments(pass, text) => {
                let context = Context::new(text, context.options).under(pass.claim);
                match pass.search.next(context).ok_or(Stop::End)? {
                    // A comment may well show only a part of a board.
                    Item::Find(Find { board: Err(_), .. }) => {}
                    item => desk.stack.items.push_back(item),
                }
            }
        }
        Ok(())
    }
}
