//! Findings in plain words, and in the file's own symbols.

use validoku::{
    Cause, Cell, ClueRange, Conflict, Constraint, Judgement, Repair, Symmetry, Unit, Verdict,
    Violation,
};
use validoku_formats::Board;

use crate::finding::Flawed;
use crate::input::Skipped;
use crate::limits::Reached;
use crate::tally::Tally;
use crate::text::{clue_total, count, decimal, list, number};

/// The most cells that a sentence names.
const NAMED: usize = 6;
const NAMED_RULES: usize = 3;

/// What is wrong, in at most about `most` clauses. The first can stand alone.
pub(super) fn reasons(flawed: &Flawed, most: usize) -> Vec<String> {
    let Flawed { judgement, criteria, .. } = flawed;
    let Judgement { conflicts, violations, .. } = judgement;
    let reason = match (judgement.verdict, criteria.symmetry, criteria.clues) {
        (Verdict::Conflict, ..) => {
            return [clashes(conflicts, &flawed.board, most), breaches(violations, most)].concat();
        }
        (Verdict::Wrong | Verdict::WrongSolution, ..) => return wrong_answer(flawed, most),
        (Verdict::Incomplete, ..) => empty(&judgement.empty),
        (Verdict::Unsolvable, ..) => unsolvable(flawed),
        (Verdict::Multiple, ..) => {
            let differ = list(&judgement.differences(), NAMED);
            format!("it has more than one solution; two differ at {differ}")
        }
        (Verdict::Redundant, ..) => return redundant(&judgement.redundant, &rule_names(flawed)),
        (Verdict::Asymmetric, Some(symmetry), _) => asymmetric(symmetry, &judgement.unpaired),
        (Verdict::ClueCount, _, Some(allowed)) => {
            clue_count(clue_total(flawed.puzzle.grid().cells()), allowed)
        }
        _ => match flawed.reached {
            Reached::Steps(steps) => {
                format!("the budget of {} ran out", count(steps, "search step"))
            }
            Reached::Time(time) => format!("the timeout of {} s ran out", time.as_secs_f64()),
            Reached::Either => "the budget or the timeout ran out".into(),
        },
    };
    vec![reason]
}

/// Conflicts between the same cells are told as one.
fn clashes(conflicts: &[Conflict], board: &Board, most: usize) -> Vec<String> {
    let mut told: Vec<(&Conflict, Vec<Unit>)> = Vec::new();
    let mut untold = 0_usize;
    for conflict in conflicts {
        match told.iter().position(|(first, _)| first.cells == conflict.cells) {
            Some(same) => told[same].1.push(conflict.unit),
            None if told.len() < most => told.push((conflict, vec![conflict.unit])),
            None => untold += 1,
        }
    }
    let tell = |(conflict, units): (&Conflict, Vec<Unit>)| {
        let (digit, cells) = (board.symbol(conflict.digit), list(&conflict.cells, NAMED));
        format!("{digit} repeats in {}, at {cells}", list(&units, NAMED))
    };
    let rest = (untold > 0).then(|| format!("and {}", count(untold, "more conflict")));
    told.into_iter().map(tell).chain(rest).collect()
}

fn breaches(violations: &[Violation], most: usize) -> Vec<String> {
    let untold = violations.len().saturating_sub(most);
    let rest = (untold > 0).then(|| format!("and {}", count(untold, "more violation")));
    violations.iter().take(most).map(Violation::to_string).chain(rest).collect()
}

fn redundant(clues: &[Cell], rules: &[String]) -> Vec<String> {
    let clues = match clues {
        [] => None,
        [clue] => Some(format!("the clue at {clue}")),
        _ => Some(format!("any one of the clues {}", list(clues, NAMED))),
    };
    let rules = match rules {
        [] => None,
        [rule] => Some(rule.clone()),
        _ => Some(format!("any one of {}", list(rules, NAMED_RULES))),
    };
    clues.into_iter().chain(rules).map(|spare| format!("it stays unique without {spare}")).collect()
}

/// The names of the cited constraints. Where two start at one cell, their cells tell them apart.
pub(super) fn rule_names(flawed: &Flawed) -> Vec<String> {
    let name = |rule: &Constraint| {
        let is_namesake = |other: &Constraint| {
            (other.kind == rule.kind || other.name.is_some() || rule.name.is_some())
                && other != rule
                && other.to_string() == rule.to_string()
        };
        if flawed.constraints().iter().any(is_namesake) {
            format!("{rule} (on {})", list(&rule.listed_cells(), NAMED))
        } else {
            rule.to_string()
        }
    };
    flawed.cited_rules().into_iter().map(name).collect()
}

fn wrong_part(differ: &[Cell]) -> String {
    match differ {
        [] => "no solution has all the stored digits".into(),
        _ => format!("the only solution differs from the stored digits at {}", list(differ, NAMED)),
    }
}

fn empty(cells: &[Cell]) -> String {
    match cells {
        [cell] => format!("{cell} is empty"),
        _ => format!("{} cells are empty: {}", cells.len(), list(cells, NAMED)),
    }
}

fn wrong_answer(flawed: &Flawed, most: usize) -> Vec<String> {
    let (givens, answer, judgement) = (flawed.puzzle.grid(), &flawed.board, &flawed.judgement);
    let changed = match judgement.changed[..] {
        [] => None,
        [cell] => {
            let given = answer.symbol(givens.get(cell).unwrap_or_default());
            Some(match answer.clues().get(cell) {
                Some(entry @ 1..) => {
                    format!("the given {given} at {cell} is changed to {}", answer.symbol(entry))
                }
                _ => format!("the given {given} at {cell} is dropped"),
            })
        }
        ref cells => Some(format!("{} givens are changed: {}", cells.len(), list(cells, NAMED))),
    };
    let empty = (!judgement.empty.is_empty()).then(|| empty(&judgement.empty));
    let clashes = clashes(&judgement.conflicts, answer, most);
    let broken = clashes.into_iter().chain(breaches(&judgement.violations, most));
    let part = flawed.is_partial.then(|| wrong_part(&judgement.wrong));
    let differs = (!flawed.is_partial && !judgement.wrong.is_empty()).then(|| {
        format!("it differs from the stored solution at {}", list(&judgement.wrong, NAMED))
    });
    differs.into_iter().chain(changed).chain(empty).chain(broken).chain(part).collect()
}

/// The plain causes of having no solution.
pub(super) fn causes(flawed: &Flawed) -> Vec<Cause> {
    match (flawed.judgement.verdict, flawed.contradiction()) {
        (_, Some(contradiction)) => contradiction.causes.clone(),
        (Verdict::Unsolvable, None) => flawed.puzzle.plain_cause().into_iter().collect(),
        _ => Vec::new(),
    }
}

fn unsolvable(flawed: &Flawed) -> String {
    let tell = |cause: &Cause| match *cause {
        // The library says "a 7"; a file may have another symbol for it.
        Cause::NoPlace { unit, digit } if flawed.board.symbol(digit) != digit.to_string() => {
            format!("{unit} has no place for {}", flawed.board.symbol(digit))
        }
        _ => cause.to_string(),
    };
    match (&causes(flawed)[..], flawed.contradiction()) {
        (_, Some(core)) if core.clues.is_empty() || !core.rules.is_empty() => core.to_string(),
        ([], _) => "no rule is broken, but it has no solution".into(),
        (causes, _) => causes.iter().map(tell).collect::<Vec<_>>().join(", and "),
    }
}

fn asymmetric(symmetry: Symmetry, clues: &[Cell]) -> String {
    let lack = match symmetry {
        Symmetry::Any => "no symmetry; under the closest,".into(),
        _ => format!("no {symmetry} symmetry:"),
    };
    let verb = if clues.len() == 1 { "has" } else { "have" };
    format!("the clues have {lack} {} {verb} no partner", list(clues, NAMED))
}

fn clue_count(found: usize, allowed: ClueRange) -> String {
    let (fewest, most) = (allowed.fewest(), allowed.most());
    let bound = match found < fewest {
        _ if fewest == most => format!("needs exactly {most}"),
        true => format!("needs at least {fewest}"),
        false => format!("may have at most {most}"),
    };
    format!("it has {}, but {bound}", count(found, "clue"))
}

/// The contradictory clues and constraints, if they were looked for.
pub(super) fn core(flawed: &Flawed) -> Option<String> {
    match flawed.explanation.as_ref()?.contradiction.as_ref()? {
        Ok(contradiction) if !contradiction.rules.is_empty() => {
            let clues = contradiction.clues.iter().map(|cell| format!("the clue at {cell}"));
            Some(match &clues.chain(rule_names(flawed)).collect::<Vec<_>>()[..] {
                [only] => format!("{only} cannot hold"),
                all => format!("{} cannot all hold", list(all, usize::MAX)),
            })
        }
        Ok(contradiction) if contradiction.clues.is_empty() => None,
        Ok(contradiction) => {
            Some(format!("the clues {} cannot all hold", list(&contradiction.clues, usize::MAX)))
        }
        Err(_) => Some("the search for contradictory clues was cut short".into()),
    }
}

pub(super) fn box_hints(flawed: &Flawed) -> Vec<String> {
    let hint = |boxes| format!("it keeps the rules with `--boxes {boxes}`");
    flawed.fitting_boxes().into_iter().map(hint).collect()
}

/// If repairs were looked for, a sentence on them, and the first `most` to follow it.
pub(super) fn repairs(flawed: &Flawed, most: usize) -> Option<(String, Vec<String>)> {
    if !flawed.calls_for_repairs() {
        return None;
    }
    let repairs = &flawed.explanation.as_ref()?.repairs;
    let found = repairs.edits.len();
    let such_as = if found > most { ", such as:" } else { ":" };
    // Edits of constraints are never tried.
    let of = if flawed.constraints().is_empty() { "" } else { " of the clues" };
    let lead = match (found, repairs.complete) {
        (0, true) => format!("no single edit{of} makes it unique"),
        (0, false) => format!("the search for an edit{of} that makes it unique was cut short"),
        (1, true) => format!("only one edit{of} makes it unique:"),
        (_, true) => {
            format!("{} single edits{of} each make it unique{such_as}", number(found as u64))
        }
        (_, false) => format!(
            "a search that was cut short found {}{of} to make it unique{such_as}",
            count(found, "single edit")
        ),
    };
    // Adding a clue leaves the author's own alone, so those edits come first.
    let mut edits: Vec<&Repair> = repairs.edits.iter().collect();
    edits.sort_by_key(|edit| edit.from != 0);
    Some((lead, edits.into_iter().take(most).map(|edit| repair(edit, &flawed.board)).collect()))
}

fn repair(&Repair { cell, from, to, .. }: &Repair, board: &Board) -> String {
    match (from, to) {
        (0, _) => format!("add {} at {cell}", board.symbol(to)),
        (_, 0) => format!("remove the {} at {cell}", board.symbol(from)),
        _ => format!("change {cell} from {} to {}", board.symbol(from), board.symbol(to)),
    }
}

/// The mean score, and what it is the mean of.
pub(super) fn scores(tally: &Tally) -> String {
    let Some(mean) = tally.scores.mean() else { return "no answer has a score".into() };
    let mut sentence =
        format!("mean score {} over {}", decimal(mean), count(tally.scores.count, "answer"));
    if tally.scores.undecided > 0 {
        let undecided = number(tally.scores.undecided);
        sentence += &format!(", with 0 for {undecided} whose search was cut short");
    }
    match tally.records() - tally.scores.count {
        0 => sentence,
        others => format!("{sentence}, leaving out {} malformed", number(others)),
    }
}

pub(super) fn skipped(Skipped { hidden, excluded, without_board }: Skipped) -> Option<String> {
    let kinds = [(hidden, "hidden"), (excluded, "excluded"), (without_board, "with no board")];
    let kinds = kinds.iter().filter(|&&(files, _)| files > 0);
    let kinds: Vec<String> = kinds.map(|&(n, kind)| format!("{} {kind}", number(n))).collect();
    let total = count(hidden + excluded + without_board, "file");
    (!kinds.is_empty()).then(|| format!("skipped {total}: {}", kinds.join(", ")))
}
