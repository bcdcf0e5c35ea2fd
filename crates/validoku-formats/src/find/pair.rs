//! The records among the boards of one line, row, tuple or call: which is whose solution.

use super::context::Context;
use super::finding::{Find, Matrix, Standing};
use super::regions;
use crate::cell::Token;
use crate::malformed::{Flaw, Kind, Remedy};
use crate::options::Content;

const SECOND_SOLUTION: &str = "the line has a second solution, which was not read";

pub(crate) fn records(mut all: Vec<Find>, context: Context<'_>) -> Vec<Find> {
    if all.len() < 2 || context.is_reply {
        return all;
    }
    let draws = |one: &Find, is_map: fn(&[Token]) -> bool| {
        one.board.as_ref().is_ok_and(|map| is_map(&map.cells))
    };
    if let Some(map) = all.iter().find(|one| draws(one, regions::is_a_jigsaw)) {
        let span = all[0].span.start..all[all.len() - 1].span.end;
        return vec![Find::new(span, Err(regions::refusal(map.span.clone())), Standing::Grid)];
    } else if let Some(boxes) = all.iter().position(|one| draws(one, regions::are_the_boxes)) {
        all.remove(boxes);
    }
    // A board beside a link may only repeat the link's clues.
    let links: Vec<Matrix> =
        all.iter().filter(|one| one.is_a_link()).flat_map(|link| link.board.clone()).collect();
    all.retain(|one| {
        one.is_a_link()
            || !one.board.iter().any(|clues| links.iter().any(|link| link.is_same(clues)))
    });
    if matches!(&all[..], [first, second] if is_full(first) && second.board.is_ok() && !is_full(second))
    {
        all.swap(0, 1);
    }

    let (mut records, mut all) = (Vec::new(), all.into_iter().peekable());
    while let Some(mut find) = all.next() {
        if let Some(Find { span, board, .. }) =
            all.next_if(|next| is_its_solution(&find, next, context))
        {
            find.span = find.span.start.min(span.start)..find.span.end.max(span.end);
            (find.solution, find.standing) = (Some(board), Standing::Grid);
            while let Some(rival) = all.next_if(is_full) {
                find.notes = vec![SECOND_SOLUTION];
                if context.content() != Content::Puzzles {
                    let cause = "the line has two answers";
                    find.board =
                        Err(Flaw::new(Kind::Ambiguous, cause, rival.span)
                            .with(Remedy::AnswerColumn));
                }
            }
        }
        records.push(find);
    }
    records
}

fn is_full(find: &Find) -> bool {
    !find.is_a_link() && find.board.as_ref().is_ok_and(Matrix::is_full)
}

fn is_its_solution(first: &Find, second: &Find, context: Context<'_>) -> bool {
    let (puzzle, solution) = match (&first.board, &second.board) {
        _ if second.is_a_link() => return false,
        (Err(_), _) => return is_full(second),
        (Ok(_), Err(flaw)) => return flaw.kind != Kind::Unsupported,
        (Ok(puzzle), Ok(solution)) => (puzzle, solution),
    };
    // One with gaps is a damaged solution if it is nearly full, or goes on from the puzzle.
    let gaps = solution.cells.iter().filter(|cell| cell.is_gap()).count();
    let mut cells = puzzle.cells.iter().zip(&solution.cells);
    let keeps_givens = cells.all(|(given, kept)| given.is_gap() || given.mark == kept.mark);
    context.content() != Content::Puzzles
        || solution.is_full()
        || (!puzzle.is_same(solution) && (keeps_givens || gaps < solution.side() / 2))
}
