//! Gives the columns their roles: the puzzle, and its stored solution or the answer to judge.
//!
//! A role goes to the column that an option names, or else to the one with the best claim.

use std::collections::HashSet;

use super::choice::{Choice, could_hold_replies, is_full};
use super::choice::{PARTNER, PUZZLE, ambiguous, choose_answer, choose_puzzle, choose_solution};
use super::columns::{self, Column};
use super::look::Look::{Blank, Board, Count, Damaged, InProse, Several};
use super::names::Named::{self, Answer, Puzzle, Reply, Solution, SurePuzzle, Unknown};
use super::names::are_alike;
use super::path::{self, Step};
use crate::find::Context;
use crate::malformed::{Flaw, Kind, Remedy, quote};
use crate::options::Content;
use crate::syntax::Value;

const MOST_NAMES: usize = 3;

#[derive(Clone, Debug)]
pub(super) struct Roles {
    /// The puzzle or, in a file of answers, the answer.
    pub main: Column,
    pub partner: Option<Column>,
    /// The stored solution, if the partner is an answer.
    pub reference: Option<Column>,
    /// The names of some other columns with boards.
    pub unread: Vec<String>,
}

impl Roles {
    /// `None` if the rows are no records, though their values may hold some.
    pub(super) fn decide(columns: &[Column], context: Context<'_>) -> Option<Result<Self, Flaw>> {
        let (content, options) = (context.content(), context.options);
        let is_a_table = columns.iter().any(|column| !column.indices().is_empty());
        let mut free = Vec::from_iter(columns.iter().filter(|column| column.rules.is_none()));
        if !is_a_table && !may_be_a_record(&free, context) {
            return None;
        }
        let asked =
            |path: &Option<String>| path.as_ref().map(|path| asked_for(path, columns).map(Some));
        let answer = asked(&options.answer_column);
        if let Some(Ok(Some(answer))) = &answer {
            // A chat may hold both a puzzle and a reply.
            free.retain(|own| {
                own.look == InProse || own.steps.is_empty() || !answer.steps.starts_with(&own.steps)
            });
        }
        let puzzle = match (asked(&options.puzzle_column), choose_puzzle(&free, is_a_table)) {
            // With two files, the option is meant for the other one. A wrapper has it inside.
            (Some(Err(_)), chosen @ Ok(None)) if !is_a_table => chosen,
            (Some(asked), _) if content != Content::Answers => asked,
            (_, chosen) => chosen,
        };
        let clues = puzzle.as_ref().ok().and_then(Option::as_ref);
        free.retain(|own| clues.is_none_or(|clues| !clues.is(own)));
        let reference = choose_solution(&free, clues, PARTNER);
        let partner = answer.unwrap_or_else(|| match content {
            Content::Puzzles => reference.clone(),
            _ => choose_answer(&free, clues),
        });
        let (main, partner) = match (puzzle, partner) {
            (_, Ok(Some(answer))) if content == Content::Answers => (answer, None),
            (Ok(None), partner) => match without_puzzle(partner, &free, is_a_table, context) {
                Ok(solution) => (solution?, None),
                Err(flaw) => return Some(Err(flaw)),
            },
            // A wrapper may have any number of lists.
            (Ok(Some(list)), Err(_)) if list.look == Several && !is_a_table => return None,
            (Err(flaw), _) | (_, Err(flaw)) => return Some(Err(flaw)),
            (Ok(Some(puzzle)), Ok(partner)) => (puzzle, partner),
        };
        let mut roles =
            Self { main, partner, reference: reference.ok().flatten(), unread: Vec::new() };
        let unread = free.iter().filter(|own| roles.passes_over(own, content));
        roles.unread = unread.map(|own| quote(&own.name)).take(MOST_NAMES).collect();
        roles.completed(columns, context).map(Ok)
    }

    /// Whether a column has boards that are not read, and is neither one of replies nor of prompts.
    fn passes_over(&self, column: &Column, content: Content) -> bool {
        let is_in = |role: &Column| {
            role.is(column)
                || (!column.steps.is_empty()
                    && role.steps.starts_with(&column.steps)
                    && column.look == Several)
        };
        let first_of_no_interest = if content == Content::Puzzles { Answer } else { Solution };
        column.look > Damaged
            && column.look != InProse
            && column.named < first_of_no_interest
            && !self.partner.iter().chain([&self.main]).any(is_in)
    }

    /// Makes a record of each item of a list, and keeps the reference only if it is wanted. A list of
    /// puzzles alone is no row, but holds them.
    fn completed(mut self, columns: &[Column], context: Context<'_>) -> Option<Self> {
        let has_partners = self.partner.as_ref().is_some_and(|own| own.look == Several);
        if self.main.look == Several && context.content() != Content::Answers && !has_partners {
            return None;
        }
        for column in self.partner.iter_mut().chain([&mut self.main]) {
            if column.look == Several && !column.steps.contains(&Step::Each) {
                column.steps.push(Step::Each);
            }
        }
        let has_rules = columns.iter().any(|column| column.rules.is_some())
            || self.main.matrix.as_ref().is_some_and(|matrix| matrix.declared.is_some());
        self.reference = self.reference.filter(|own| {
            if !(context.options.trust_solution && has_rules) {
                return context.options.references;
            }
            // An answer must never be graded against itself, or against another reply.
            let is_other = self.partner.as_ref().is_none_or(|answer| answer.name != own.name);
            is_other && matches!(own.named, Solution | Answer)
        });
        Some(self)
    }

    /// The roles in a row with keys that no earlier one had. They may fill a role that is vacant,
    /// but never take one over. With none of the roles' keys, it may start another data set.
    pub(super) fn for_new_keys(
        &self,
        row: Value<'_>,
        own: &[Column],
        context: Context<'_>,
    ) -> Result<Self, Flaw> {
        let roles = || self.partner.iter().chain([&self.main]);
        let has =
            |column: &Column| column.cells.is_empty() && path::first(row, &column.steps).is_some();
        if !roles().any(has) || roles().any(|column| column.named == Unknown && !has(column)) {
            return Self::decide(own, context).unwrap_or_else(|| Ok(self.clone()));
        }
        let mut all: Vec<Column> = roles().cloned().collect();
        columns::merge(&mut all, own.to_vec());
        let Some(new) = Self::decide(&all, context).transpose()? else { return Ok(self.clone()) };
        match self.partner.as_ref().zip(new.partner.as_ref()) {
            _ if !are_alike(&self.main.name, &new.main.name) => {
                Err(ambiguous(&self.main, &new.main, PUZZLE))
            }
            Some((old, new)) if !are_alike(&old.name, &new.name) => {
                Err(ambiguous(old, new, PARTNER))
            }
            _ => Ok(Self {
                main: self.main.clone(),
                partner: self.partner.clone().or(new.partner),
                ..new
            }),
        }
    }

    pub(super) fn in_words(&self, content: Content) -> String {
        let role = if content == Content::Puzzles { "solution" } else { "answer" };
        let main = if content == Content::Answers { role } else { "puzzle" };
        let partner =
            self.partner.as_ref().map(|own| format!(" and the {role} in {}", quote(&own.name)));
        let mut words =
            format!("the {main} in {}{}", quote(&self.main.name), partner.unwrap_or_default());
        if !self.unread.is_empty() {
            words += &format!(", but not the boards in {}", self.unread.join(", "));
        }
        words
    }
}

/// Whether an object may be a record. With a key twice, as in XML, it is only a list of boards.
fn may_be_a_record(columns: &[&Column], context: Context<'_>) -> bool {
    let mut keys = HashSet::new();
    let is_repeated =
        |own: &&Column| (own.named, own.look) == (Unknown, Board) && !keys.insert(own.name.clone());
    let is_telling = |own: &&Column| own.look > Damaged || own.named == SurePuzzle;
    let is_wanted = context.options.names_a_column() || context.content() != Content::Puzzles;
    !columns.iter().any(is_repeated) && (is_wanted || columns.iter().any(is_telling))
}

/// The column of boards in rows that have no puzzle: a file of solutions is a file of boards.
fn without_puzzle(
    partner: Choice,
    others: &[&Column],
    is_a_table: bool,
    context: Context<'_>,
) -> Choice {
    let is_asked_for = context.options.answer_column.is_some();
    let is_alone = others.iter().all(|own| own.look < Several || own.named.is_partner());
    match partner {
        Ok(Some(own)) if is_asked_for && is_a_table => {
            let cause = format!("no column but {} holds a puzzle", quote(&own.name));
            Err(Flaw::new(Kind::Ambiguous, cause, 0..0).with(Remedy::AnswerColumn))
        }
        Ok(Some(own)) if own.look >= Damaged && own.named < Reply && is_alone && !is_asked_for => {
            Ok(Some(own))
        }
        Err(flaw)
            if context.content() == Content::Answers
                && (is_a_table || flaw.kind == Kind::Ambiguous) =>
        {
            Err(flaw)
        }
        _ => Ok(None),
    }
}

/// Whether no column that has shown no board yet could still take a role.
pub(super) fn are_settled(columns: &[Column], context: Context<'_>) -> bool {
    let Some(Ok(Roles { main, partner, .. })) = Roles::decide(columns, context) else {
        // A wrapper's rows are inside it.
        return columns.iter().any(|column| column.look == Several);
    };
    let is_answered = context.content() != Content::Puzzles;
    let has_partner = context.options.answer_column.is_some()
        || partner.as_ref().unwrap_or(&main).named == if is_answered { Reply } else { Solution };
    if is_answered && !has_partner && main.indices().is_empty() {
        // A later object may have a key for the reply, and so show that this one lacks it.
        return false;
    }
    let is_open = |column: &&Column| match column.named {
        Named::Aside => false,
        SurePuzzle => true,
        Puzzle | Unknown if is_answered && !has_partner => could_hold_replies(column),
        Puzzle | Unknown if !main.named.is_puzzle() && is_full(&main) => column.look != Count,
        Puzzle | Unknown => main.named != SurePuzzle && matches!(column.look, Blank | Damaged),
        Reply => is_answered && !has_partner,
        _ => !has_partner,
    };
    columns.iter().filter(is_open).all(|column| column.look > Damaged || column.rules.is_some())
}

/// The column with this name, number or path.
fn asked_for(wanted: &str, columns: &[Column]) -> Result<Column, Flaw> {
    let named =
        columns.iter().find(|column| !wanted.contains('[') && are_alike(&column.name, wanted));
    let mut firsts: Vec<&Column> = columns.iter().collect();
    firsts.dedup_by_key(|column| column.steps.first().cloned());
    if let Some(column) =
        named.or_else(|| firsts.get(wanted.parse::<usize>().ok()?.checked_sub(1)?).copied())
    {
        return Ok(column.clone());
    }
    let mut steps = path::parse(wanted);
    let is_on_path = |column: &&Column| {
        let mut pairs = path::parse(&column.name).into_iter().zip(&steps).peekable();
        pairs.peek().is_some()
            && pairs.all(|pair| matches!(pair, (Step::Key(a), Step::Key(b)) if are_alike(&a, b)))
    };
    match columns.iter().filter(is_on_path).max_by_key(|column| column.look) {
        // An object stands for the board in it.
        Some(inner) if inner.steps.len() > steps.len() && inner.look >= Damaged => {
            Ok(inner.clone())
        }
        Some(Column { steps: start, .. }) if !start.is_empty() => {
            steps[0] = start[0].clone();
            Ok(Column { look: Damaged, ..Column::new(wanted.into(), steps, Named::of(wanted)) })
        }
        _ => Err(Flaw::new(
            Kind::Syntax,
            format!("there is no column or key {}", quote(wanted)),
            0..0,
        )),
    }
}
