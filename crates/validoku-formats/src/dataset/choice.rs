//! Which column has the best claim to a role: by its name, and then by being the only one with
//! boards. Equal claims are refused.

use super::columns::Column;
use super::look::Look::{self, Blank, Board, Count, Damaged, InProse, Several};
use super::names;
use super::names::Named::{self, Answer, Output, Puzzle, Reply, Solution, SurePuzzle, Unknown};
use crate::malformed::{Flaw, Kind, Remedy, quote};

/// The column for a role, if there is one.
pub(super) type Choice = Result<Option<Column>, Flaw>;

/// What a column may hold, and the option that chooses it.
type Role = (&'static str, Remedy);

pub(super) const PUZZLE: Role = ("the puzzle", Remedy::PuzzleColumn);
pub(super) const PARTNER: Role = ("the solution or answer", Remedy::AnswerColumn);
const ANSWER: Role = ("the answer", Remedy::AnswerColumn);

/// The column of the highest rank above 0, unless another has that rank and is no mere copy.
fn best(columns: &[&Column], rank: impl Fn(&Column) -> u8, role: Role) -> Choice {
    let highest = columns.iter().map(|column| rank(column)).max().unwrap_or(0).max(1);
    let mut rivals = columns.iter().filter(|column| rank(column) == highest);
    let Some(&first) = rivals.next() else { return Ok(None) };
    // Answers that agree in one row need not in the next.
    match rivals.find(|other| role == ANSWER || !is_a_copy(first, other)) {
        Some(other) => Err(ambiguous(first, other, role)),
        None => Ok(Some(first.clone())),
    }
}

fn is_a_copy(first: &Column, other: &Column) -> bool {
    let (Some(board), Some(again)) = (&first.matrix, &other.matrix) else { return false };
    first.named == other.named && first.named != Unknown && board.is_same(again)
}

pub(super) fn ambiguous(first: &Column, second: &Column, (role, remedy): Role) -> Flaw {
    let (first, second) = (quote(&first.name), quote(&second.name));
    Flaw::new(Kind::Ambiguous, format!("both {first} and {second} could hold {role}"), 0..0)
        .with(remedy)
}

pub(super) fn is_full(column: &Column) -> bool {
    column.matrix.as_ref().is_some_and(|matrix| matrix.is_full())
}

pub(super) fn choose_puzzle(columns: &[&Column], is_a_table: bool) -> Choice {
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
    let is_of_the_row = |own: &&Column| {
        let is_outside =
            |other: &&Column| other.named.is_partner() && other.steps.first() != own.steps.first();
        let is_tied = Named::of(own.name.split('.').next().unwrap_or_default()).is_puzzle()
            || columns.iter().any(is_outside);
        own.steps.len() <= 1 || (chosen.is_ok() && is_tied)
    };
    let mut named = columns.iter().filter(|own| own.named.is_puzzle() && rank(own) > 0);
    let has_lists =
        columns.iter().any(|column| column.look == Several && !column.named.is_partner());
    if is_a_table || named.any(is_of_the_row) || (chosen.is_ok() && !has_lists) {
        chosen
    } else {
        Ok(None)
    }
}

/// The stored solution, which is never somebody's reply.
pub(super) fn choose_solution(columns: &[&Column], puzzle: Option<&Column>, role: Role) -> Choice {
    let side = |column: &Column| column.matrix.as_ref().map(|matrix| matrix.side());
    let rank = |column: &Column| match (column.named, column.look) {
        (Solution, Several | InProse | Board) => 7,
        (Solution, Damaged) => 6,
        (Answer, Damaged | Several | Board) => 5,
        (Output, Board) => 4,
        // A column of solutions that are all lost is still one, but `solutions` may count them.
        (Solution, Count) if column.name.eq_ignore_ascii_case("solution") => 3,
        (Solution, look) if look != Count && names::is_for_solutions(&column.name) => 3,
        (Answer, Blank) => 2,
        (Unknown | Puzzle, Board) => {
            u8::from(is_full(column) && side(column) == puzzle.and_then(side))
        }
        _ => 0,
    };
    best(columns, rank, role)
}

/// The reply, whatever its name. The reference is graded only if no other column could hold replies.
pub(super) fn choose_answer(columns: &[&Column], puzzle: Option<&Column>) -> Choice {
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
    let (reply, reference) =
        (best(columns, rank, ANSWER)?, choose_solution(columns, puzzle, ANSWER));
    let Some(chosen) = (if reply.is_some() { reply } else { reference.clone()? }) else {
        return Ok(None);
    };
    let is_the_reference =
        chosen.named >= Solution && matches!(&reference, Ok(Some(it)) if it.name == chosen.name);
    match columns.iter().find(|own| could_hold_replies(own)) {
        Some(other) if is_the_reference => Err(ambiguous(&chosen, other, ANSWER)),
        _ => Ok(Some(chosen)),
    }
}

/// Whether a column that has shown no board could be one of replies that all failed.
pub(super) fn could_hold_replies(column: &Column) -> bool {
    let has_text = column.look != Count && column.look <= Damaged && column.rules.is_none();
    let may_be_any = column.named == Unknown || (column.named, column.look) == (Puzzle, Blank);
    may_be_any && has_text && !names::describes_a_puzzle(&column.name)
}
