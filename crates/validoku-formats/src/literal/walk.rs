//! Finds the records in a parsed value.

use std::cell::OnceCell;

use super::syntax::{Node, Value};
use super::{apps, list};
use crate::columns::{Choice, Columns, Look};
use crate::context::Context;
use crate::excerpt::{Page, Span};
use crate::field::{Source, read_record};
use crate::layout::Plan;
use crate::malformed::{Kind, Malformed, quote};
use crate::options::Content;
use crate::record::{Board, Record};
use crate::table::no_such_column;
use crate::variant;

impl Source for &Node {
    fn word(&self, text: &str) -> Option<Span> {
        self.is_word().then(|| self.field().word(text))?
    }

    fn look(&self, text: &str, context: &Context) -> Look {
        match &self.value {
            Value::Word => self.field().look(text, context),
            Value::List(items) if items.is_empty() => Look::Blank,
            Value::List(items) => list::look(items, text, context),
            Value::Object(_) => Look::Other,
        }
    }

    fn read(&self, page: &Page<'_>, context: &Context) -> Result<Board, Malformed> {
        match &self.value {
            Value::Word => self.field().read(page, context),
            Value::List(_) => list::read(self, page, context),
            Value::Object(_) => Err(not_a_board(self, page)),
        }
    }

    fn read_answer(&self, page: &Page<'_>, context: &Context) -> Result<Board, Malformed> {
        if self.is_word() {
            return self.field().read_answer(page, context);
        }
        // In a chat the answer is the content of the last message.
        let keys = ["content", "text", "message", "choices", "answer", "solution", "board", "grid"];
        let inner = keys.iter().find_map(|key| self.get(key, page.text)).or(self.items().last());
        match inner.filter(|_| !self.look(page.text, context).is_board()) {
            Some(inner) => inner.read_answer(page, context),
            None => self.read(page, context),
        }
    }
}

pub(super) fn not_a_board(node: &Node, page: &Page<'_>) -> Malformed {
    let cause = format!("expected a board, found {}", quote(&page.text[node.span.clone()]));
    Malformed::new(Kind::Shape, cause).at(page, node.span.clone())
}

/// The items of a list that hold no board. They are faults only if other items are boards.
#[derive(Default)]
pub(super) struct Others {
    withheld: Vec<Record>,
    has_boards: bool,
}

impl Others {
    /// Passes an item's records on to `out`, or deals with its lack of any.
    pub(super) fn sort(
        &mut self,
        records: Vec<Record>,
        fault: impl FnOnce() -> Malformed,
        out: &mut Vec<Record>,
    ) {
        /// More faults than this in one value add nothing, and could fill the memory.
        const MOST: usize = 100_000;
        self.has_boards |= !records.is_empty();
        if records.is_empty()
            && self.withheld.len() + out.len() < MOST
            && (self.has_boards || self.withheld.len() < 1000)
        {
            self.withheld.push(fault().into());
        }
        if self.has_boards {
            out.append(&mut self.withheld);
            out.extend(records);
        }
    }
}

pub(super) struct Walk<'a> {
    pub page: &'a Page<'a>,
    pub context: &'a Context,
}

impl Walk<'_> {
    /// The records in `node`, and where the fields stand if it is one plain record.
    fn records(&self, node: &Node) -> (Vec<Record>, Option<Plan>) {
        let records = match &node.value {
            Value::Object(_) => return self.object(node),
            _ if node.look(self.page.text, self.context).is_board() => {
                vec![self.record(node, node, None)]
            }
            Value::List(items) => self
                .row_of_fields(node, items)
                .map_or_else(|| self.collection(items), |record| vec![record]),
            Value::Word => Vec::new(),
        };
        (records, None)
    }

    /// The records in an item of a list. In a file of answers every string is one.
    pub(super) fn item(&self, node: &Node) -> (Vec<Record>, Option<Plan>) {
        if node.is_word() && self.wants_answers() {
            return (vec![read_record(self.page, node, None, false, self.context)], None);
        }
        self.records(node)
    }

    fn wants_answers(&self) -> bool {
        self.context.options.content == Content::Answers && self.context.is_outermost()
    }

    fn record(&self, whole: &Node, board: &Node, solution: Option<&Node>) -> Record {
        let line = self.page.locate(whole.span.start).line;
        read_record(self.page, board, solution, true, self.context).on_line(line)
    }

    /// The record of a short list such as `[17, puzzle, solution]`.
    fn row_of_fields(&self, whole: &Node, items: &[Node]) -> Option<Record> {
        let looks: Vec<Look> =
            items.iter().take(9).map(|item| item.look(self.page.text, self.context)).collect();
        let is_plain = |(item, look): (&Node, &Look)| {
            look.is_board() || (item.is_word() && *look != Look::Blank)
        };
        (items.len() < 9 && !self.wants_answers() && items.iter().zip(&looks).all(is_plain))
            .then_some(())?;
        let boards: Vec<(&Node, Look)> =
            items.iter().zip(looks).filter(|(_, look)| look.is_board()).collect();
        match boards[..] {
            [(board, _)] if items.len() > 2 => Some(self.record(whole, board, None)),
            [
                (board, Look::Board { is_full: false, .. }),
                (solution, Look::Board { is_full: true, .. }),
            ] if items.len() > 2 => Some(self.record(whole, board, Some(solution))),
            _ => None,
        }
    }

    /// The records of a list. If some items are boards, then all should be.
    fn collection(&self, items: &[Node]) -> Vec<Record> {
        let (mut records, mut others) = (Vec::new(), Others::default());
        for item in items {
            others.sort(self.item(item).0, || not_a_board(item, self.page), &mut records);
        }
        records
    }

    fn object(&self, node: &Node) -> (Vec<Record>, Option<Plan>) {
        let (page, entries) = (self.page, node.entries());
        let line = page.locate(node.span.start).line;
        let columns = Columns::new(entries.iter().map(|(key, _)| &page.text[key.clone()]));
        let (records, plan) = match apps::read(node, page, self.context) {
            Some(record) => (vec![record.on_line(line)], None),
            None => self.by_columns(node, &columns),
        };
        let rules = || {
            entries.iter().zip(&columns.names).filter(|(_, name)| variant::can_state_rules(name))
        };
        let stated = |((key, value), name): (&(Span, Node), &String)| {
            // A killer has no givens to tell it from any other object by.
            let is_puzzle = !records.is_empty() || name.contains("cage");
            Some(
                variant::stated(name, &page.text[value.span.clone()])
                    .filter(|_| is_puzzle)?
                    .at(page, key.clone()),
            )
        };
        match rules().find_map(stated) {
            Some(refusal) => (vec![Record::from(refusal).on_line(line)], None),
            None => (records, plan.filter(|_| rules().next().is_none())),
        }
    }

    fn by_columns(&self, node: &Node, columns: &Columns) -> (Vec<Record>, Option<Plan>) {
        let (page, context) = (self.page, self.context);
        let values: Vec<&Node> = node.children().collect();
        let looks = vec![OnceCell::new(); values.len()];
        let look =
            |column: usize| *looks[column].get_or_init(|| values[column].look(page.text, context));
        let in_each = || values.iter().flat_map(|value| self.records(value).0).collect::<Vec<_>>();
        let Some(Choice { board, solution, is_confirmed }) = columns.choose(&look, context) else {
            return (in_each(), None);
        };
        let is_answer =
            context.options.content == Content::Answers && columns.is_named(board, context);
        let is_taken = look(board).is_board() || (is_answer && context.is_outermost());
        if !is_taken {
            let records = self
                .parallel(values[board], solution.map(|column| values[column]))
                .unwrap_or_else(|| {
                    let others = (0..values.len())
                        .filter(|&column| Some(column) != solution && !values[column].is_word());
                    others.flat_map(|column| self.records(values[column]).0).collect()
                });
            let is_lost = look(board) == Look::Blank
                || columns.is_certain(board)
                || solution.is_some_and(|column| look(column).is_board());
            if !records.is_empty() || !is_lost || context.free_text {
                return (records, None);
            }
        } else if !columns.is_named(board, context)
            && (0..values.len())
                .filter(|&column| Some(column) != solution && look(column).is_board())
                .count()
                > 1
        {
            return (in_each(), None);
        }
        if let Some(name) = columns.missing(context) {
            let fault = no_such_column(name).at(page, node.span.clone());
            return (vec![Record { free_text: is_answer, ..fault.into() }], None);
        }
        let is_stored = columns.is_stored_solution(solution.unwrap_or(board));
        let (board, solution) = (values[board], solution.map(|column| values[column]));
        let record = read_record(page, board, solution, is_stored, context)
            .on_line(page.locate(node.span.start).line);
        let plan =
            Plan { board: board.span.clone(), solution: solution.map(|node| node.span.clone()) };
        (vec![record], is_confirmed.then_some(plan))
    }

    /// The records of a data set stored by column: all the puzzles, and then all the solutions.
    fn parallel(&self, boards: &Node, solutions: Option<&Node>) -> Option<Vec<Record>> {
        let has_boards = |node: &&Node| {
            node.children().any(|child| child.look(self.page.text, self.context).is_board())
        };
        let solutions = solutions.filter(has_boards).filter(|_| has_boards(&boards))?;
        if boards.children().count() != solutions.children().count() {
            let fault = Malformed::new(Kind::Shape, "there are not as many solutions as puzzles");
            return Some(vec![fault.at(self.page, solutions.span.clone()).into()]);
        }
        // Reading each list in its own order keeps the search for places short.
        let records: Vec<Record> =
            boards.children().map(|board| self.record(board, board, None)).collect();
        let with_solution = |(record, solution): (Record, &Node)| {
            record.with_solution(solution.read(self.page, self.context))
        };
        Some(records.into_iter().zip(solutions.children()).map(with_solution).collect())
    }
}
