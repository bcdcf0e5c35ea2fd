//! Gives the columns their roles: the puzzle, and its stored solution or the answer to judge.
//!
//! A role goes to the column that an option names, or else to the one with the best claim: by its
//! name, and then by being the only one with boards. Equal claims are refused.

use super::columns::{self, Column};
use super::look::Look::{self, Blank, Board, Count, Damaged, InProse, Several};
use super::names::Named::{self, Answer, Output, Puzzle, Reply, Solution, SurePuzzle, Unknown};
use super::names::{self, are_alike};
use super::path::{self, Step};
use crate::find::Context;
use crate::malformed::{Flaw, Kind, Remedy, quote};
use crate::options::Content;
use crate::syntax::Value;

/// The column for a role, if there is one.
type Choice = Result<Option<Column>, Flaw>;

/// What a column may hold, and the option that chooses it.
type Role = (&'static str, Remedy);

const PUZZLE: Role = ("the puzzle", Remedy::PuzzleColumn);
const PARTNER: Role = ("the solution or answer", Remedy::AnswerColumn);

#[derive(Clone, Debug)]
pub(super) struct Roles {
    /// The puzzle or, in a file of answers, the answer.
    pub main: Column,
    pub partner: Option<Column>,
    /// The stored solution, if the partner is an answer.
    pub reference: Option<Column>,
}

impl Roles {
    /// `None` if the rows are no records, though their values may hold some.
    pub(super) fn decide(columns: &[Column], context: Context<'_>) -> Option<Result<Self, Flaw>> {
        let (content, options) = (context.content(), context.options);
        let mut free: Vec<&Column> =
            columns.iter().filter(|column| column.rules.is_none()).collect();
        let asked =
            |path: &Option<String>| path.as_ref().map(|path| asked_for(path, columns).map(Some));
        let answer = asked(&options.answer_column);
        if let Some(Ok(Some(answer))) = &answer {
            // A chat may hold both a puzzle and a reply.
            free.retain(|own| {
                own.look == InProse || own.steps.is_empty() || !answer.steps.starts_with(&own.steps)
            });
        }
        let is_a_table = columns.iter().any(|column| !column.indices().is_empty());
        let is_telling = |own: &&Column| own.look > Damaged || own.named == SurePuzzle;
        let has_options = options.puzzle_column.is_some() || answer.is_some();
        if !is_a_table
            && !has_options
            && content == Content::Puzzles
            && !free.iter().any(is_telling)
        {
            return None;
        }
        let puzzle = match (asked(&options.puzzle_column), choose_puzzle(&free, is_a_table)) {
            // With two files, the option is meant for the other one. A wrapper has it inside.
            (Some(Err(_)), chosen @ Ok(None)) if !is_a_table => chosen,
            (Some(asked), _) if content != Content::Answers => asked,
            (_, chosen) => chosen,
        };
        let clues = puzzle.as_ref().ok().and_then(Option::as_ref);
        free.retain(|own| {
            clues.is_none_or(|clues| (&clues.name, clues.named) != (&own.name, own.named))
        });
        let reference = choose_solution(&free, clues);
        let partner = answer.unwrap_or_else(|| match content {
            Content::Puzzles => reference.clone(),
            _ => choose_answer(&free, clues),
        });
        let (mut main, mut partner) = match (puzzle, partner) {
            (_, Ok(Some(answer))) if content == Content::Answers => (answer, None),
            // A file of solutions is a file of boards.
            (Ok(None), Ok(Some(solution)))
                if solution.look >= Damaged
                    && solution.named < Reply
                    && options.answer_column.is_none() =>
            {
                (solution, None)
            }
            (Ok(None), Err(flaw))
                if content == Content::Answers && (is_a_table || flaw.kind == Kind::Ambiguous) =>
            {
                return Some(Err(flaw));
            }
            (Ok(None), _) => return None,
            (Err(flaw), _) | (_, Err(flaw)) => return Some(Err(flaw)),
            (Ok(Some(puzzle)), Ok(partner)) => (puzzle, partner),
        };
        // Each item of a list is a record. A list of puzzles alone is no row, but holds them.
        if main.look == Several
            && content != Content::Answers
            && partner.as_ref().is_none_or(|own| own.look != Several)
        {
            return None;
        }
        for column in partner.iter_mut().chain([&mut main]) {
            if column.look == Several && !column.steps.contains(&Step::Each) {
                column.steps.push(Step::Each);
            }
        }
        let has_rules = columns.iter().any(|column| column.rules.is_some())
            || main.matrix.as_ref().is_some_and(|matrix| matrix.declared.is_some());
        let reference = reference.ok().flatten().filter(|own| {
            // An answer must never be graded against itself, or against another reply.
            let is_other = partner.as_ref().is_none_or(|answer| answer.name != own.name);
            match options.trust_solution && has_rules {
                true => is_other && matches!(own.named, Solution | Answer),
                false => options.references,
            }
        });
        Some(Ok(Self { main, partner, reference }))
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
        format!("the {main} in {}{}", quote(&self.main.name), partner.unwrap_or_default())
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

/// The column of the highest rank above 0, unless another of that rank holds something else.
fn best(columns: &[&Column], rank: impl Fn(&Column) -> u8, role: Role) -> Choice {
    let highest = columns.iter().map(|column| rank(column)).max().unwrap_or(0).max(1);
    let mut rivals = columns.iter().filter(|column| rank(column) == highest);
    let Some(&first) = rivals.next() else { return Ok(None) };
    let is_a_copy = |other: &Column| {
        let boards = first.matrix.as_ref().zip(other.matrix.as_ref());
        first.named == other.named
            && first.named != Unknown
            && boards.is_some_and(|(a, b)| a.is_same(b))
    };
    rivals
        .find(|other| !is_a_copy(other))
        .map_or(Ok(Some(first.clone())), |other| Err(ambiguous(first, other, role)))
}

fn ambiguous(first: &Column, second: &Column, (role, remedy): Role) -> Flaw {
    let (first, second) = (quote(&first.name), quote(&second.name));
    Flaw::new(Kind::Ambiguous, format!("both {first} and {second} could hold {role}"), 0..0)
        .with(remedy)
}

fn is_full(column: &Column) -> bool {
    column.matrix.as_ref().is_some_and(|matrix| matrix.is_full())
}

fn choose_puzzle(columns: &[&Column], is_a_table: bool) -> Choice {
    let has_partner =
        columns.iter().any(|column| column.named.is_partner() && column.look >= Damaged);
    let rank = |column: &Column| match (column.named, column.look) {
        // A link has the rules that a column of its clues lacks.
        _ if column.matrix.as_ref().is_some_and(|matrix| matrix.is_a_variant()) => 10,
        (SurePuzzle, Board) => 9,
        (SurePuzzle, Damaged | Several | InProse) => 8,
        (Puzzle, Board) if !is_full(column) => 7,
        (Puzzle, InProse | Board) => 6,
        // A puzzle that is lost must not be replaced by its solution.
        (Puzzle, Damaged | Several) => 5,
        (Unknown, InProse | Board) => 4 - u8::from(is_full(column)),
        (Unknown, Damaged) => 2,
        (SurePuzzle, _) => u8::from(has_partner || is_a_table),
        _ => 0,
    };
    let chosen = best(columns, rank, PUZZLE);
    // In an object, boards under names that say nothing, or in objects of their own, are a record each.
    let is_named = |own: &&Column| {
        own.named.is_puzzle() && rank(own) > 0 && (own.steps.len() <= 1 || chosen.is_ok())
    };
    let has_lists =
        columns.iter().any(|column| column.look == Several && !column.named.is_partner());
    if is_a_table || columns.iter().any(is_named) || (chosen.is_ok() && !has_lists) {
        chosen
    } else {
        Ok(None)
    }
}

/// The stored solution, which is never somebody's reply.
fn choose_solution(columns: &[&Column], puzzle: Option<&Column>) -> Choice {
    let side = |column: &Column| column.matrix.as_ref().map(|matrix| matrix.side());
    let rank = |column: &Column| match (column.named, column.look) {
        (Solution, Several | InProse | Board) => 7,
        (Solution, Damaged) => 6,
        (Answer, Damaged | Several | Board) => 5,
        (Output, Board) => 4,
        // A column of solutions that are all lost is still one, but `solutions` may count them.
        (Solution, Count) if column.name.eq_ignore_ascii_case("solution") => 3,
        (Solution, look) if look != Count && column.name.to_lowercase().contains("solution") => 3,
        (Answer, Blank) => 2,
        (Unknown | Puzzle, Board) => {
            u8::from(is_full(column) && side(column) == puzzle.and_then(side))
        }
        _ => 0,
    };
    best(columns, rank, PARTNER)
}

/// The reply, whatever its name. The reference is graded only if no other column could hold replies.
fn choose_answer(columns: &[&Column], puzzle: Option<&Column>) -> Choice {
    let may_answer = |column: &Column| {
        let boards = puzzle.and_then(|puzzle| puzzle.matrix.as_ref()).zip(column.matrix.as_ref());
        boards.is_some_and(|(clues, own)| clues.side() == own.side() && !clues.is_same(own))
    };
    let rank = |column: &Column| match (column.named, column.look) {
        (Named::Aside | Solution | SurePuzzle, _) | (_, Count) => 0,
        (Reply, Damaged | Several | InProse | Board) => 5,
        // `final_grid` may be a reply, but a prompt may show any board as an example.
        (Unknown | Puzzle, InProse | Board) if !may_answer(column) => 0,
        (Unknown | Answer | Output, InProse) => 4,
        (Reply, look) if look != Look::Word || names::is_an_answer(&column.name) => 3,
        // Either of `answer` and a name that says nothing could be the reference.
        (Unknown | Answer, Several | Board) | (Puzzle, Board) | (Output, _) => 2,
        (named, _) => u8::from(named == Answer),
    };
    let (reply, reference) = (best(columns, rank, PARTNER)?, choose_solution(columns, puzzle));
    let chosen = if reply.is_some() { reply } else { reference.clone()? };
    let is_the_reference = |own: &&Column| {
        own.named >= Solution && matches!(&reference, Ok(Some(it)) if it.name == own.name)
    };
    match chosen
        .as_ref()
        .filter(is_the_reference)
        .zip(columns.iter().find(|own| could_hold_replies(own)))
    {
        Some((reference, other)) => Err(ambiguous(reference, other, PARTNER)),
        None => Ok(chosen),
    }
}

/// Whether a column that has shown no board could be one of replies that all failed.
fn could_hold_replies(column: &Column) -> bool {
    let has_text = column.look != Count && column.look <= Damaged && column.rules.is_none();
    let may_be_any = column.named == Unknown || (column.named, column.look) == (Puzzle, Blank);
    may_be_any && has_text && !names::describes_a_puzzle(&column.name)
}
