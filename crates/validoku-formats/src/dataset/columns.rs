//! The columns of a data set, and what its first rows show of each.

use std::collections::HashMap;

use validoku_notations::{RulesKey, Statement};

use super::look::Look;
use super::names::{self, Named};
use super::path::Step;
use crate::cell::chars::{is_listed, name_words};
use crate::cell::{CLASSIC_CELLS, MAX_SIDE, side_of};
use crate::find::line::LONGEST_ID;
use crate::find::{
    Claim, Context, Found, Matrix, answer, apps, chat, list, notation, regions, unread, value,
};
use crate::options::Content;
use crate::syntax::Value;

const DEEPEST: usize = 4;
/// Of an object with more keys, only those with a known name are columns.
const MOST_COLUMNS: usize = 2048;

#[derive(Clone, Debug)]
pub(super) struct Column {
    /// As the user would give it to an option.
    pub name: String,
    pub steps: Vec<Step>,
    /// For a board with a column a cell, where each stands among the members of its parent.
    pub cells: Vec<usize>,
    pub named: Named,
    /// How to read it, if it states rules.
    pub rules: Option<RulesKey>,
    /// The most telling look so far, and its board.
    pub look: Look,
    pub matrix: Option<Matrix>,
}

impl Column {
    pub(super) fn new(name: String, steps: Vec<Step>, named: Named) -> Self {
        Self { name, steps, cells: Vec::new(), named, rules: None, look: Look::Blank, matrix: None }
    }

    fn child(&self, key: &str, step: Option<Step>) -> Self {
        let name = if self.name.is_empty() { key.into() } else { format!("{}.{key}", self.name) };
        Self::new(
            name,
            self.steps.iter().cloned().chain(step).collect(),
            self.named.with(Named::of(key)),
        )
    }

    /// A chat is two columns, which differ only in what they are named as.
    pub(super) fn is(&self, other: &Self) -> bool {
        (&self.name, self.named, self.indices()) == (&other.name, other.named, other.indices())
    }

    /// The columns of a table that it is in.
    pub(super) fn indices(&self) -> &[usize] {
        match self.steps.first() {
            Some(Step::Index(index)) => std::slice::from_ref(index),
            Some(_) => &[],
            None => &self.cells,
        }
    }

    /// The board whose cells are members of `parent`, unless it lacks some.
    pub(super) fn gather(&self, parent: Value<'_>) -> Option<Found> {
        let members: Vec<Value<'_>> = parent.members().take(self.cells.iter().max()? + 1).collect();
        let cell = |&at: &usize| {
            members.get(at).map(|&cell| value::unreadable(cell).map_or(Ok(list::cell(cell)), Err))
        };
        Some(self.cells.iter().map(cell).collect::<Option<Result<_, _>>>()?.map(Matrix::new))
    }
}

/// Adds what a row shows to what earlier ones have. A key that the row has twice is two columns.
pub(super) fn merge(all: &mut Vec<Column>, row: Vec<Column>) {
    let key = |own: &Column| (names::simple(&own.name), own.indices().first().copied(), own.named);
    let mut known: HashMap<_, _> = all.iter().enumerate().map(|(at, own)| (key(own), at)).collect();
    for column in row {
        match known.remove(&key(&column)) {
            Some(at) if all[at].look < column.look => all[at] = column,
            Some(_) => {}
            None => all.push(column),
        }
    }
}

/// A name, its place among the members of its parent, and its value.
type Member<'a> = (&'a str, usize, Option<Value<'a>>);

/// The columns of a row, with those of the objects inside it. `header` names the items of a list.
pub(super) fn of(row: Value<'_>, header: &[String], context: Context<'_>) -> Vec<Column> {
    let mut lister = Lister { columns: Vec::new(), header, context };
    lister.add(&Column::new(String::new(), Vec::new(), Named::Unknown), row);
    lister.columns
}

struct Lister<'a> {
    columns: Vec<Column>,
    header: &'a [String],
    context: Context<'a>,
}

impl Lister<'_> {
    fn add(&mut self, parent: &Column, container: Value<'_>) {
        let mut members: Vec<Member<'_>> = Vec::new();
        for (index, (name, value)) in container.entries().enumerate() {
            let is_known = || RulesKey::of(name).is_some() || Named::of(name) > Named::Unknown;
            if index < MOST_COLUMNS || (members.len() < 2 * MOST_COLUMNS && is_known()) {
                members.push((name, index, Some(value)));
            }
        }
        // A row that is cut short still has its header's columns.
        let (mut items, header) =
            (container.items(), if container.is_object() { &[] } else { self.header });
        for (index, name) in header.iter().enumerate() {
            members.push((name, index, items.next()));
        }
        // pandas gives its index no name, and may give the cells only numbers.
        let stem =
            |member: &Member<'_>| (member.0.is_empty(), member.0.replace(char::is_numeric, ""));
        for run in members.chunk_by(|a, b| stem(a) == stem(b)) {
            // A table of nothing else may be a large board, so it is read as a sheet is.
            let may_be_a_sheet = run.len() == self.header.len() && run.len() <= MAX_SIDE;
            let boards = if may_be_a_sheet { Vec::new() } else { cell_columns(run) };
            for cells in &boards {
                let mut column = parent.child(&stem(&run[0]).1, None);
                column.name = format!("{} to {}", cells[0].0, cells[cells.len() - 1].0);
                column.cells = cells.iter().map(|(_, index, _)| *index).collect();
                (column.look, column.matrix) =
                    (Look::Board, column.gather(container).and_then(Result::ok));
                self.columns.push(column);
            }
            if !boards.is_empty() {
                continue;
            }
            for &(name, index, value) in run {
                let step =
                    if container.is_object() { Step::Key(name.into()) } else { Step::Index(index) };
                let mut column =
                    Column { rules: RulesKey::of(name), ..parent.child(name, Some(step)) };
                // Keys such as `puzzle1` and `puzzle2` only number the items of a list.
                if container.is_object()
                    && run.len() > 1
                    && column.named.is_puzzle()
                    && name.contains(char::is_numeric)
                {
                    column.named = Named::Unknown;
                }
                match value {
                    Some(value) if column.rules.is_none() && column.named != Named::Aside => {
                        self.add_value(column, value, container)
                    }
                    _ => self.columns.push(column),
                }
            }
        }
    }

    fn add_value(&mut self, mut column: Column, value: Value<'_>, parent: Value<'_>) {
        let (context, first) = (self.context, value.items().next());
        // An object whose keys are numbers, or those of rows, is a list.
        let has_names =
            value.entries().next().is_some_and(|(key, _)| !key.starts_with(char::is_numeric))
                && !list::has_rows_as_keys(value);
        let is_keyed = unread::keyed_cells(value).is_some();
        if has_names
            && !is_keyed
            && (column.named != Named::Reply
                || value
                    .entries()
                    .any(|(key, own)| names::is_a_reference(key) && Look::has_boards(own, context)))
            && column.steps.len() < DEEPEST
            && apps::read(value, context).is_none()
        {
            return self.add(&column, value);
        }
        let claim = match column.named {
            _ if !self.header.is_empty() => Claim::Data,
            Named::Unknown => Claim::Likely,
            _ if names::is_everyday(&column.name) => Claim::Named,
            _ => Claim::Data,
        };
        (column.look, column.matrix) = Look::of(value, context.under(claim));
        if (column.named, column.look) == (Named::Unknown, Look::Damaged)
            && value.span().len() <= LONGEST_ID
        {
            // With no name to say otherwise, it is a long number.
            column.look = Look::Count;
        }
        let mut keys = first.into_iter().flat_map(Value::entries).map(|(key, _)| key);
        if column.named == Named::Unknown
            && column.look < Look::Damaged
            && keys.any(|key| key == "response")
        {
            column.named = Named::Reply;
        }
        let is_in_parts = first.is_some_and(|part| part.get("type").is_some());
        if is_keyed
            || column.named == Named::SurePuzzle
                && super::plan::empty_board(value, parent).is_some()
        {
            column.look = Look::Damaged;
        } else if first.is_some_and(|item| item.get("rule").is_some())
            && notation::rules(&value.decoded()).is_ok()
        {
            column.rules = Some(RulesKey::RULES);
        } else if column.named == Named::Unknown
            && column.matrix.iter().any(|map| regions::is_a_jigsaw(&map.cells))
        {
            column.rules = RulesKey::of("regions");
        } else if column.look < Look::Damaged && value.is_word() && names::is_a_title(&column.name)
        {
            // Only a column that is seen to name a variant is worth the loss of the fast path.
            let statement = RulesKey::TITLE.read(&value.decoded().text, None);
            column.rules = matches!(statement, Some(Statement::Text(_))).then_some(RulesKey::TITLE);
        } else if value.is_word() && column.look == Look::Several && column.named.is_partner() {
            column = self.reply(column, value);
        } else if (column.named, column.look) == (Named::Unknown, Look::InProse)
            && value.is_word()
            && context.content() != Content::Puzzles
        {
            // A reply may start by repeating its puzzle.
            column.matrix = answer::of(value, context).ok().or(column.matrix);
        } else if column.named >= Named::Answer && !value.is_word() && column.look != Look::Board {
            // A list of replies is several, unless it is the messages or the parts of one.
            let is_one =
                has_names || is_in_parts || chat::is_chat(value) || column.look == Look::Blank;
            column = if is_one {
                self.reply(column, value)
            } else {
                Column { look: Look::Several, ..column }
            };
        } else if chat::is_chat(value) && value.items().last().is_some_and(chat::is_assistant) {
            // Such a chat holds both the puzzle and the reply.
            self.columns.push(self.reply(Column { named: Named::Reply, ..column.clone() }, value));
        }
        self.columns.push(column);
    }

    fn reply(&self, column: Column, value: Value<'_>) -> Column {
        let matrix = answer::of(value, self.context).ok();
        Column {
            look: if matrix.is_some() { Look::InProse } else { Look::Prose },
            matrix,
            ..column
        }
    }
}

/// The one or two boards whose cells are columns such as `c1` to `c81`, in the order of their numbers.
fn cell_columns<'a>(run: &[Member<'a>]) -> Vec<Vec<Member<'a>>> {
    let cells = if run.len() == 2 * CLASSIC_CELLS { CLASSIC_CELLS } else { run.len() };
    let is_a_cell = |(.., value): &&Member<'_>| {
        value.is_some_and(|value| list::cell(value).mark.is_cell(cells.isqrt()))
    };
    if side_of(cells).is_none() || run.iter().filter(is_a_cell).count() + 1 < run.len() {
        return Vec::new();
    }
    let mut sorted = run.to_vec();
    // `v21` does not say which of its digits is the row, so such columns stay as they stand.
    if run.iter().all(|(name, ..)| place(name).iter().all(|&number| number <= run.len())) {
        sorted.sort_by_cached_key(|(name, ..)| place(name));
    }
    sorted.chunks(cells).map(<[_]>::to_vec).collect()
}

/// The numbers in the name of a cell's column. The row comes first, also in `c2r1`.
fn place(name: &str) -> Vec<usize> {
    let words = name_words(name);
    let mut numbers: Vec<usize> = words.iter().filter_map(|word| word.parse().ok()).collect();
    if matches!(&words[..], [.., axis, _] if is_listed(axis, "r row y")) {
        numbers.reverse();
    }
    numbers
}
