//! Reads the rows that have the same keys: their boards, their rules and their id.

use validoku::Grid;
use validoku_notations::RulesKey;

use super::columns::Column;
use super::look::Look;
use super::names::{self, Named};
use super::path::{self, Pairs, Step};
use super::roles::Roles;
use crate::find::{Context, Find, Found, Matrix, Standing, answer, notation, stated, value};
use crate::malformed::{Flaw, Kind, Remedy, quote};
use crate::options::Content;
use crate::syntax::Value;

pub(crate) struct Plan {
    roles: Roles,
    rules: Vec<(RulesKey, Vec<Step>)>,
    id: Option<Step>,
}

impl Plan {
    pub(super) fn new(roles: Roles, columns: &[Column], context: Context<'_>) -> Self {
        let rules = columns.iter().filter_map(|column| Some((column.rules?, column.steps.clone())));
        let ids = columns.iter().filter(|column| context.options.ids && column.steps.len() == 1);
        let ids = ids.filter_map(|column| Some((names::id_rank(&column.name)?, &column.steps[0])));
        let id = ids.min_by_key(|(rank, _)| *rank).map(|(_, step)| step.clone());
        Self { roles, rules: rules.collect(), id }
    }

    /// Where the rows of a table have the board that makes them a record.
    pub(crate) fn main_column(&self) -> Option<usize> {
        self.roles.main.indices().first().copied()
    }

    /// Whether the column of a table at `index` is read.
    #[cfg(feature = "parquet")]
    pub(crate) fn uses(&self, index: usize) -> bool {
        let Roles { main, partner, reference, .. } = &self.roles;
        let mut steps = self.rules.iter().filter_map(|(_, steps)| steps.first()).chain(&self.id);
        partner.iter().chain(reference).chain([main]).any(|own| own.indices().contains(&index))
            || steps.any(|step| *step == Step::Index(index))
    }

    /// If a row has a record for each item of a list, their values. `Some(None)` if they do not match.
    pub(super) fn items(&self, row: Value<'_>) -> Option<Option<Pairs>> {
        let (main, partner) =
            (&self.roles.main, self.roles.partner.as_ref().unwrap_or(&self.roles.main));
        let has_lists = main.steps.contains(&Step::Each) || partner.steps.contains(&Step::Each);
        has_lists.then(|| path::pairs(row, &main.steps, &partner.steps))
    }

    /// The one record of a row.
    pub(super) fn read(&self, row: Value<'_>, context: Context<'_>) -> Find {
        let Roles { main, partner, reference, .. } = &self.roles;
        let board = self.board(path::first(row, &main.steps), row, context);
        let value = partner.as_ref().and_then(|partner| path::first(row, &partner.steps));
        let find = self.record(self.under_rules(board, row, context), value, row, context);
        let has_every_role = partner.is_some() == find.solution.is_some();
        Find { is_steady: has_every_role && self.rules.is_empty() && reference.is_none(), ..find }
    }

    pub(super) fn board(
        &self,
        value: Option<Value<'_>>,
        row: Value<'_>,
        context: Context<'_>,
    ) -> Found {
        let is_a_reply =
            context.content() == Content::Answers && self.roles.main.named != Named::Solution;
        match value.and_then(|side| empty_board(side, row)) {
            Some(empty) if !is_a_reply => Ok(empty),
            _ => field(&self.roles.main, value, is_a_reply, context)
                .ok_or_else(|| lacks(&self.roles.main, row))?,
        }
    }

    pub(super) fn under_rules(
        &self,
        mut board: Found,
        row: Value<'_>,
        context: Context<'_>,
    ) -> Found {
        let fields =
            self.rules.iter().filter_map(|(key, steps)| Some((*key, path::first(row, steps)?)));
        stated::apply(fields, &mut board, context).and(board)
    }

    pub(super) fn record(
        &self,
        board: Found,
        partner: Option<Value<'_>>,
        row: Value<'_>,
        context: Context<'_>,
    ) -> Find {
        let mut find = Find::new(row.span(), board, Standing::Row);
        let is_answered = context.content() != Content::Puzzles;
        find.free_text = is_answered
            && self.roles.partner.as_ref().unwrap_or(&self.roles.main).named != Named::Solution;
        // These are how we write that there is no solution to check.
        let has_none =
            !is_answered && partner.map_or(row.is_object(), |value| value.raw() == "none");
        if !has_none && let Some(column) = &self.roles.partner {
            let is_in_prose = column.look == Look::InProse;
            find.free_text |= is_answered && is_in_prose;
            let solution = field(column, partner, find.free_text || is_in_prose, context);
            find.solution = Some(solution.unwrap_or_else(|| Err(lacks(column, row))));
        } else {
            find.free_text &= context.content() == Content::Answers;
        }
        // An answer that an option has to choose is not a wrong one.
        if let Err(flaw) = find.solution.as_ref().unwrap_or(&find.board) {
            find.free_text &= flaw.remedy != Some(Remedy::AnswerColumn);
        }
        if let Some(column) = &self.roles.reference {
            let reference = field(column, path::first(row, &column.steps), false, context);
            find.reference = reference.and_then(Result::ok).map(Box::new);
        }
        let id = self.id.as_ref().and_then(|step| step.take(row)).filter(|id| id.is_word());
        Find { id: id.map(|id| (id.decoded().text.into(), id.span())), ..find }
    }
}

fn field(
    column: &Column,
    value: Option<Value<'_>>,
    is_free_text: bool,
    context: Context<'_>,
) -> Option<Found> {
    match value? {
        parent if !column.cells.is_empty() => column.gather(parent),
        value if is_free_text => Some(answer::of(value, context)),
        value => Some(value::board(value, context)),
    }
}

fn lacks(column: &Column, row: Value<'_>) -> Flaw {
    Flaw::new(Kind::Shape, format!("the row has no {}", quote(&column.name)), row.span())
}

/// Beside rules in our JSON form, a puzzle with no clues may be given as its side.
pub(super) fn empty_board(side: Value<'_>, row: Value<'_>) -> Option<Matrix> {
    let grid = Grid::empty(side.raw().parse::<u8>().ok()?.into()).ok()?;
    let are_rules = |member: Value<'_>| {
        member.raw().contains('{') && notation::rules(&member.decoded()).is_ok()
    };
    let has_rules = row.get("rules").is_some_and(Value::is_object) || row.members().any(are_rules);
    has_rules.then(|| Matrix::unwritten(&grid, side.span().start))
}
