//! The remarks that end a finding: what contradicts what, and what would mend it.

use validoku::Verdict;

use super::frame::Frame;
use crate::finding::Flawed;
use crate::limits::Reached;
use crate::report::wording;
use crate::text::count;

const MOST_REPAIRS: usize = 3;
const MOST_RULES: usize = 12;

pub(super) fn add(frame: &mut Frame, verdict: Verdict, flawed: &Flawed, further: &str) {
    add_core(frame, flawed);
    let hints = wording::box_hints(flawed);
    hints.iter().for_each(|hint| frame.help(hint, &[]));
    let has_repair = flawed.explanation.as_ref().is_some_and(|all| !all.repairs.edits.is_empty());
    match wording::repairs(flawed, MOST_REPAIRS) {
        Some((lead, edits)) if has_repair => frame.help(&lead, &edits),
        Some((none, _)) if hints.is_empty() => frame.note(&none),
        _ => {}
    }
    if !has_repair
        && hints.is_empty()
        && let Some(remedy) = remedy(verdict, flawed)
    {
        frame.help(remedy, &[]);
    }
    let was_cut_short = flawed.explanation.as_ref().is_some_and(|explanation| {
        !explanation.repairs.complete || matches!(explanation.contradiction, Some(Err(_)))
    });
    if was_cut_short {
        frame.help(&format!("{further} searches further"), &[]);
    }
}

fn add_core(frame: &mut Frame, flawed: &Flawed) {
    let Some(core) = flawed.contradiction() else {
        if let Some(cut_short) = wording::core(flawed) {
            frame.note(&cut_short);
        }
        return;
    };
    let mut rules = wording::rule_names(flawed);
    let clues = match core.clues.len() {
        1 => "the marked clue".into(),
        clues => format!("the {} marked", count(clues, "clue")),
    };
    let subject = match (core.clues.len(), &rules[..]) {
        (0, []) => return,
        (0, [only]) => return frame.note(&format!("{only} cannot hold")),
        (_, []) => clues,
        (0, _) => "these constraints".into(),
        (_, [_]) => format!("{clues} and this constraint"),
        (_, _) => format!("{clues} and these constraints"),
    };
    if let Some(unshown @ 2..) = rules.len().checked_sub(MOST_RULES) {
        rules.truncate(MOST_RULES);
        rules.push(format!("and {unshown} more; `--explain --format brief` lists them all"));
    }
    frame.note(&format!("{subject} cannot all hold; without any one of them, the rest can"));
    frame.items(&rules);
}

/// What would mend a board, where there is no repair to name.
fn remedy(verdict: Verdict, flawed: &Flawed) -> Option<&'static str> {
    Some(match verdict {
        Verdict::Conflict if !flawed.judgement.violations.is_empty() => {
            "change the marked cells, or correct the constraint"
        }
        Verdict::Redundant if !flawed.judgement.redundant_rules.is_empty() => {
            "remove one of them, and check again: others may then be needed"
        }
        Verdict::Conflict => "change or clear the marked cells until each digit stands once",
        Verdict::Incomplete => "fill them in; `validoku solve` prints the solution",
        Verdict::Multiple => "add a clue at a marked cell, and check again",
        Verdict::Redundant => "remove one marked clue, and check again: others may then be needed",
        Verdict::Asymmetric => "remove each marked clue, or add its partner",
        Verdict::WrongSolution => {
            "this is the stored solution; `validoku solve` works out the puzzle's own"
        }
        Verdict::Undecided if matches!(flawed.reached, Reached::Time(_)) => {
            "a longer `--timeout` may decide it"
        }
        Verdict::Undecided => "a larger `--budget` may decide it",
        _ => return None,
    })
}
