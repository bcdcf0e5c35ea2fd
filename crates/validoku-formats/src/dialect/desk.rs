//! What every parser works with, and the step that takes the input from a parser to its records.

use std::sync::Arc;

use super::Parse;
use crate::block::Block;
use crate::dataset::Walk;
use crate::excerpt::{Page, Span};
use crate::extent::{Extent, Layout};
use crate::find::{Claim, Context, Find, Item, Stack, Standing, unread};
use crate::malformed::{Flaw, Kind, Malformed, Remedy};
use crate::options::{Content, Options};
use crate::records::{Extents, Record, Sequence};
use crate::source::{Stop, Window};
use crate::stencil::Stencil;
use crate::syntax::{Tree, Value};

pub(crate) struct Desk<'a> {
    pub window: Window<'a>,
    pub view: View,
    pub stack: Stack,
    pub walk: Walk,
    pub sequence: Sequence,
    /// How the next lines may be read, if they are like the last.
    pub stencil: Option<Arc<Stencil>>,
}

/// The part of the input that is being worked on.
pub(crate) struct View {
    pub page: Page,
    pub tree: Tree,
    pub options: Options,
}

impl View {
    pub(super) fn context(&self) -> Context<'_> {
        Context::new(&self.page.text, &self.options)
    }

    pub(super) fn value(&self, index: usize) -> Value<'_> {
        self.tree.value(index, &self.page.text)
    }

    pub(super) fn has_cells(&self) -> bool {
        self.cells().is_some()
    }

    fn cells(&self) -> Option<Flaw> {
        unread::cells(0..self.page.text.len(), self.context())
    }

    fn no_board(&self) -> Malformed {
        let because = |why: &str| Malformed::new(Kind::NoBoard, format!("no board found: {why}"));
        if self.page.text.contains('\0') {
            because("the file is not text, or is UTF-16 with no byte-order mark")
                .with(Remedy::Encoding)
        } else if let Some(cells) = self.cells() {
            because(&cells.cause)
        } else {
            Malformed::new(Kind::NoBoard, "no board found")
        }
    }
}

impl Desk<'_> {
    pub(crate) fn new(options: &Options) -> Self {
        let view = View { page: Page::default(), tree: Tree::default(), options: options.clone() };
        let (window, stack, mut sequence): (_, _, Sequence) = Default::default();
        sequence.extents = options.extents.then(Extents::default);
        Self {
            window,
            view,
            stack,
            walk: Walk::new(Vec::new(), Claim::Data),
            sequence,
            stencil: None,
        }
    }

    /// Reads a little further. At [`Stop::End`], the sequence has all its records.
    pub(crate) fn step(
        &mut self,
        parser: &mut dyn Parse,
        block: &mut Block,
        limit: usize,
    ) -> Result<(), Stop> {
        if self.stencil.is_some() && parser.pack(self, block, limit)? {
            return Ok(());
        }
        self.stencil = None;
        let mut result = Ok(());
        if self.walk.is_done() {
            result =
                if self.walk.dataset().is_refused { Err(Stop::End) } else { parser.step(self) };
        }
        while self.walk.items.is_empty() && !self.walk.is_done() {
            self.walk.step(&self.view.tree, self.view.context());
        }
        if result == Err(Stop::End) {
            self.end_part();
            if let Some(failure) = self.window.failure.take() {
                self.sequence.push(Record::of(Err(failure)));
            }
            if !self.sequence.has_records {
                self.sequence.finish(self.view.no_board());
            }
        }
        self.hand_over();
        result
    }

    /// Gives the sequence what has been found, and learns the stencil of a line that is one record.
    pub(super) fn hand_over(&mut self) {
        let (page, context) = (&self.view.page, self.view.context());
        if self.walk.dataset().is_refused {
            // The refusal leaves the rest unread.
            self.sequence.extents = None;
        }
        while let Some(item) = self.stack.items.pop_front().or_else(|| self.walk.items.pop_front())
        {
            self.stencil = None;
            if let Item::Find(find) = &item
                && (find.is_steady && !find.is_within && self.sequence.is_plain())
                && (context.symbols().is_none() && context.content() != Content::Answers)
            {
                self.stencil = Stencil::learn(page.text.as_bytes(), find).map(Arc::new);
            }
            self.sequence.add(item, page, context);
        }
        if !self.sequence.is_plain() || !self.walk.is_done() || !self.stack.is_empty() {
            self.stencil = None;
        }
    }

    /// Ends a text or a sheet.
    pub(super) fn end_part(&mut self) {
        self.stack.finish(self.view.context());
        self.hand_over();
        self.sequence.end_part(self.view.context());
    }

    /// Empties the page for what is next in the window, unless the stack still needs it.
    pub(super) fn restart(&mut self) {
        if self.stack.is_empty() {
            self.view.page.restart(self.window.place());
        }
        self.view.tree.truncate(0);
    }

    pub(super) fn set_layout(&mut self, layout: Layout) {
        if let Some(extents) = &mut self.sequence.extents {
            extents.layout = layout;
        }
    }

    /// Reports broken syntax in the text at `span`. With no sign of a board, it is only a stray.
    pub(super) fn broken(&mut self, flaw: Flaw, span: Span, has_cells: bool) {
        let standing = if has_cells { Standing::Row } else { Standing::Stray };
        self.stack.add(Item::Find(Find::new(span, Err(flaw), standing)), self.view.context());
    }

    /// Goes on after a line that is past the limit, if that is why the window has stopped.
    pub(super) fn skip_long_line(&mut self, stop: Stop) -> Result<(), Stop> {
        if stop != Stop::TooLong {
            return Err(stop);
        }
        self.stack.finish(self.view.context());
        self.hand_over();
        let (fault, (_, start)) = (self.window.too_long(), self.window.place());
        self.window.skip_line();
        if let Ok(end) = self.window.line(0) {
            self.window.consume(end.next);
        }
        let layout = self.sequence.extents.as_ref().map(|extents| extents.layout.clone());
        let extent = layout.map(|layout| Extent { range: start..self.window.place().1, layout });
        self.sequence.push(Record { extent, ..Record::of(Err(fault)) });
        Ok(())
    }
}
