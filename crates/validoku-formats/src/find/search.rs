//! Searches code or prose: its literals first, and then the lines that none of those has taken.

use super::context::Context;
use super::finding::{Find, Item};
use super::label::Label;
use super::literals::Literals;
use super::stack::Stack;
use super::{line, notation, unread};
use crate::excerpt::Span;
use crate::malformed::Flaw;
use crate::syntax::{Tree, code, markup};

pub(crate) struct Search {
    /// The text with its markup or its comments overwritten.
    plain: String,
    literals: Literals,
    /// The next records among the literals, the last first.
    coming: Vec<Find>,
    stack: Stack,
    /// Where the search of lines is, unless it has ended.
    at: Option<usize>,
    /// The end of the line that `at` is in and the start of the next, if a literal has split it.
    line_end: Option<(usize, usize)>,
}

impl Search {
    pub(crate) fn of_prose(text: &str) -> Self {
        Self::new(markup::plain(text), code::lex(text, false).0)
    }

    /// The search of some code, and the text of its comments alone, each at its place.
    pub(crate) fn of_code(text: &str) -> (Self, String) {
        let (tree, comments) = code::lex(text, true);
        let (code, comments) = markup::part(text, &comments);
        let mut search = Self::new(code, tree);
        search.stack.has_leads = true;
        (search, comments)
    }

    fn new(plain: String, tree: Tree) -> Self {
        let (literals, stack) = (Literals::new(tree), Stack::default());
        Self { plain, literals, coming: Vec::new(), stack, at: Some(0), line_end: None }
    }

    /// The next item. The context has to be that of the text that the search was made for.
    pub(crate) fn next(&mut self, context: Context<'_>) -> Option<Item> {
        while self.stack.items.is_empty() {
            self.at = self.step(self.at?, context);
        }
        self.stack.items.pop_front()
    }

    /// Where `span` has what may be cells, outside any markup or comment.
    pub(crate) fn cells_in(&self, span: Span, context: Context<'_>) -> Option<Flaw> {
        unread::cells(span, Context { text: &self.plain, ..context })
    }

    /// Goes on from `at` by a line or a literal, and says where that ends.
    fn step(&mut self, at: usize, context: Context<'_>) -> Option<usize> {
        if self.coming.is_empty() {
            self.coming = self.literals.next(context);
            self.coming.reverse();
        }
        let context = Context { text: &self.plain, ..context };
        let known = self.line_end.take().filter(|(end, _)| at <= *end);
        let (end, next) = known.unwrap_or_else(|| notation::line_end(&self.plain, at));
        if let Some(mut find) = self.coming.pop_if(|find| find.span.start <= end) {
            let (lead, after) = (at.min(find.span.start)..find.span.start, at.max(find.span.end));
            let boards = line::boards(lead.clone(), context);
            if !boards.is_empty() {
                self.stack.boards(boards, lead, context);
            } else if context.at(&lead).contains(char::is_alphabetic) && !find.label.is_given() {
                find.label = Label::of_lead(context.at(&lead));
                self.stack.add(Item::Title(lead), context);
            }
            self.stack.add(Item::Find(find), context);
            self.line_end = Some((end, next));
            return Some(after);
        }
        // What is left of a literal's last line is mostly its closers.
        let is_rest = at > 0 && !self.plain[..at].ends_with(['\n', '\r']);
        if !is_rest || self.plain[at..end].contains(char::is_alphanumeric) {
            self.stack.line(at..end, context);
        }
        if next == end {
            self.stack.finish(context);
        }
        (next > end).then_some(next)
    }
}
