//! The records in a tree of data, one at a time: rows, boards, and those inside wrappers.

use std::collections::VecDeque;
use std::sync::Arc;

use super::names::Named;
use super::path::{MISSING, Node, Pairs};
use super::{Dataset, Look, Plan, SURVEY_ROWS, names};
use crate::cell::CLASSIC_CELLS;
use crate::excerpt::Span;
use crate::find::line::SHORTEST;
use crate::find::{
    Claim, Context, Find, Found, Item, Standing, UNPAIRED, answer, apps, stated, unread, value,
};
use crate::malformed::{Flaw, Kind};
use crate::options::Content;
use crate::syntax::{NodeKind, Tree, Value};

pub(crate) struct Walk {
    /// What has been found, and not yet taken.
    pub items: VecDeque<Item>,
    /// The first is that of the values that the parser gives.
    frames: Vec<Frame>,
    /// The records of a row with lists. They are made one at a time, as they may far outgrow it.
    row: Option<ListRow>,
}

/// A list or an object that is being gone through.
#[derive(Default)]
struct Frame {
    node: usize,
    /// The nodes that are left, and the key of the next.
    rest: Span,
    key: Span,
    /// If it is a list, what its items are.
    dataset: Option<Dataset>,
    /// The claim of its items. With that of data, an item that is no record is damage.
    claim: Claim,
    has_records: bool,
}

struct ListRow {
    plan: Arc<Plan>,
    node: usize,
    pairs: Pairs,
    /// The last board, which the next item may share.
    last: Option<(Node, Found)>,
}

impl Frame {
    /// Looks at an item that is to come, and says if no more need be seen.
    fn survey(&mut self, item: Value<'_>, context: Context<'_>) -> bool {
        let Some(dataset) = &mut self.dataset else { return true };
        if (item.is_object() || !dataset.header.is_empty()) && apps::read(item, context).is_none() {
            return dataset.survey(item, context);
        }
        let look = Look::of(item, context.under(self.claim)).0;
        if look >= Look::Damaged && look != Look::Several {
            self.claim = Claim::Data;
        }
        look >= Look::Damaged
    }
}

impl Walk {
    /// The walk through values that have this claim, and are rows if there is a header.
    pub(crate) fn new(header: Vec<String>, claim: Claim) -> Self {
        let dataset = Some(Dataset { header, ..Dataset::default() });
        let frame = Frame { dataset, claim, has_records: true, ..Frame::default() };
        Self { items: VecDeque::new(), frames: vec![frame], row: None }
    }

    /// The data set of the values that the parser gives.
    pub(crate) fn dataset(&self) -> &Dataset {
        self.frames[0].dataset.as_ref().expect("the first frame is a list")
    }

    /// Looks at a value that is to come, and says if no more need be seen.
    pub(crate) fn survey(&mut self, value: Value<'_>, context: Context<'_>) -> bool {
        self.frames[0].survey(value, context)
    }

    /// Takes the next values, which are these nodes.
    pub(crate) fn begin(&mut self, nodes: Span) {
        self.frames[0].rest = nodes;
    }

    pub(crate) fn is_done(&self) -> bool {
        self.frames.len() == 1 && self.frames[0].rest.is_empty() && self.row.is_none()
    }

    /// Goes on by a value, unless it [is done](Self::is_done).
    pub(crate) fn step(&mut self, tree: &Tree, context: Context<'_>) {
        let frame = self.frames.last_mut().expect("the first frame stays");
        if let Some(row) = &self.row {
            self.next_of_row(tree.value(row.node, context.text), context);
        } else if frame.rest.is_empty() {
            if let Some(Frame { node, has_records: false, .. }) = self.frames.pop() {
                self.no_record(tree.value(node, context.text), context);
            }
        } else {
            let value = tree.value(frame.rest.start, context.text);
            frame.rest.start = tree.after(frame.rest.start);
            if value.kind() == NodeKind::Key {
                frame.key = value.span();
                if value.span().len() >= CLASSIC_CELLS {
                    self.items.extend(unread::cells(value.span(), context).map(Item::Unread));
                }
            } else if !names::is_about_cells(context.at(&frame.key))
                && !self.read_row(value, context)
            {
                self.visit(value, context);
            }
        }
    }

    /// Says if `value` is a row of a data set, or the file of some program.
    fn read_row(&mut self, value: Value<'_>, context: Context<'_>) -> bool {
        let is_top = self.frames.len() == 1;
        let list = self.frames.last_mut().and_then(|frame| frame.dataset.as_mut());
        let has_header = list.as_ref().is_some_and(|dataset| !dataset.header.is_empty());
        if !(value.is_object() || (value.is_list() && has_header)) {
            return list.is_some_and(|dataset| dataset.is_refused);
        }
        let mut lone = Dataset::default();
        let dataset = list.unwrap_or(&mut lone);
        let find = match apps::read(value, context) {
            Some(find) => find,
            None if dataset.is_refused => return true,
            None if !(is_top || dataset.last_plan.is_some() || may_be_a_row(value, context)) => {
                return false;
            }
            None => {
                let Some(plan) = dataset.plan(value, context) else { return false };
                self.items.extend(dataset.news.drain(..));
                match plan.map(|plan| (plan.items(value), plan)) {
                    Ok((None, plan)) => plan.read(value, context),
                    Ok((Some(Some(pairs)), plan)) => {
                        self.row = Some(ListRow { plan, node: value.index, pairs, last: None });
                        return true;
                    }
                    Ok(_) => {
                        let cause = "there are not as many solutions as puzzles";
                        Find::of_flaw(Flaw::new(Kind::Shape, cause, value.span()), Standing::Row)
                    }
                    Err(flaw) => Find::of_flaw(flaw, Standing::Row),
                }
            }
        };
        self.emit(find, value, context);
        true
    }

    fn next_of_row(&mut self, row: Value<'_>, context: Context<'_>) {
        let Some(ListRow { plan, pairs, last, .. }) = &mut self.row else { return };
        let Some([first, second]) = pairs.next() else { return self.row = None };
        let value = |node| (node != MISSING).then(|| row.at(node as usize));
        let is_shared = last.as_ref().is_none_or(|(node, _)| *node == first);
        let board = match last.take() {
            Some((_, board)) if is_shared => board,
            // Rules that left one board classic leave them all so.
            Some((_, Ok(matrix))) if matrix.declared.is_none() => {
                plan.board(value(first), row, context)
            }
            _ => plan.under_rules(plan.board(value(first), row, context), row, context),
        };
        *last = Some((first, board.clone()));
        let mut find = plan.record(board, value(second), row, context);
        if !is_shared {
            (find.span, find.is_within) = (value(first).unwrap_or(row).span(), true);
        }
        self.emit(find, row, context);
    }

    fn visit(&mut self, value: Value<'_>, context: Context<'_>) {
        let frame = &self.frames[self.frames.len() - 1];
        let is_named = names::is_for_boards(context.at(&frame.key));
        let claim = if is_named { Claim::Named } else { frame.claim };
        if claim == Claim::Data && value.is_word() && context.content() == Content::Answers {
            let find = Find::new(value.outer_span(), answer::of(value, context), Standing::Row);
            return self.emit(Find { free_text: true, ..find }, value, context);
        }
        let is_a_solution = !frame.key.is_empty()
            && Named::of(context.at(&frame.key)) == Named::Solution
            && !value.members().any(Value::is_object);
        if is_a_solution
            && context.content() != Content::Answers
            && Look::has_boards(value, context)
        {
            self.items.push_back(Item::Note(UNPAIRED));
        }
        let mut finds = value::all(value, context.under(claim));
        if finds.is_empty() && frame.dataset.is_some() {
            finds.extend(value::row(value, context.under(claim)));
        }
        finds.extend(unread::keyed_cells(value).map(|flaw| Find::of_flaw(flaw, Standing::Row)));
        if finds.is_empty() && (value.is_word() || value.span().len() < SHORTEST) {
            self.no_record(value, context);
        } else if finds.is_empty()
            && let Some(flaw) = unread::triples(value)
        {
            self.items.push_back(Item::Unread(flaw));
            self.no_record(value, context);
        } else if finds.is_empty() {
            let most =
                if frame.claim == Claim::Data && !is_named { Claim::Likely } else { Claim::Named };
            self.enter(value, claim.min(most), context);
        }
        for find in finds {
            self.emit(Find { span: value.outer_span(), ..find }, value, context);
        }
    }

    fn enter(&mut self, value: Value<'_>, claim: Claim, context: Context<'_>) {
        // pandas writes a table as `columns` and `data`.
        let names = value
            .get("columns")
            .filter(|names| names.is_list() && names.items().all(Value::is_word));
        let (inner, header) = match names.zip(value.get("data").filter(|rows| rows.is_list())) {
            Some((names, rows)) => {
                (rows, names.items().map(|name| name.decoded().text.into()).collect())
            }
            None => (value, Vec::new()),
        };
        let mut frame = Frame {
            node: value.index,
            rest: inner.inside(),
            claim: Claim::Likely,
            ..Frame::default()
        };
        if inner.is_list() {
            (frame.dataset, frame.claim) = (Some(Dataset { header, ..Dataset::default() }), claim);
        }
        let first_items = || inner.items().take(SURVEY_ROWS);
        if first_items().any(|item| may_be_a_row(item, context)) {
            first_items().find(|&item| frame.survey(item, context));
            if frame.dataset.as_ref().is_some_and(|dataset| dataset.has_records(context)) {
                frame.claim = Claim::Data;
            }
        }
        self.frames.push(frame);
    }

    /// Takes a value that has no record in it. Among records, that is damage.
    fn no_record(&mut self, value: Value<'_>, context: Context<'_>) {
        if self.frames.last().is_some_and(|frame| frame.claim == Claim::Data) {
            let flaw = value::board(value, context).err().unwrap_or_else(|| value::no_board(value));
            self.emit(Find::new(value.outer_span(), Err(flaw), Standing::Stray), value, context);
        }
    }

    /// Hands over a record of `value`, unless an object around it states rules.
    fn emit(&mut self, mut find: Find, value: Value<'_>, context: Context<'_>) {
        if find.standing != Standing::Stray {
            find.standing = Standing::Row;
        }
        find.is_within |= self.frames.len() > 1;
        for depth in (1..self.frames.len()).rev() {
            let frame = &mut self.frames[depth];
            if !std::mem::replace(&mut frame.has_records, true)
                && let Some(flaw) = stated::of_object(value.at(frame.node), context)
            {
                find = Find { is_within: true, ..Find::of_flaw(flaw, Standing::Row) };
                self.frames.truncate(depth);
                self.row = None;
            }
        }
        self.items.push_back(Item::Find(find));
    }
}

/// Whether it is worth finding out what the columns of `value` are.
fn may_be_a_row(value: Value<'_>, context: Context<'_>) -> bool {
    let has_boards =
        |value: Value<'_>| value.span().len() >= SHORTEST && Look::has_boards(value, context);
    let may_have_none = value.get("rules").is_some() || context.content() == Content::Answers;
    may_have_none
        || value.entries().nth(15).is_some()
        || has_boards(value)
        || value.members().take(16).any(has_boards)
}
