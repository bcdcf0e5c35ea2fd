//! The report for people. A page has at most 24 lines.

use super::drawing::draw;
use super::{Entry, Verdict};
use crate::boards::cell;
use crate::evidence::{Evidence, History};
use crate::grading::Grading;
use crate::reply::{Failure, Reply};
use crate::task::{Case, Task};

const PAGE_LINES: usize = 24;
/// Only the words of a validator or a compiler come near this.
const LONGEST_LINE: usize = 160;

pub(crate) fn page(entry: &Entry) -> String {
    let mut lines = match &entry.outcome {
        Ok(grading) => vec![heading(entry, &score(grading)), subject(grading)],
        Err(why) => vec![heading(entry, first_line(why))],
    };
    let body = match &entry.outcome {
        Ok(grading) => findings(grading),
        Err(why) => why.trim_end().lines().skip(1).map(|line| format!("  {line}")).collect(),
    };
    lines.extend(body.iter().map(|line| clip(line)));
    if lines.len() > PAGE_LINES {
        lines.splice(PAGE_LINES - 1.., ["  ...".into()]);
    }
    lines.iter().map(|line| printable(line) + "\n").collect()
}

pub(crate) fn line(entry: &Entry) -> String {
    let reason = match &entry.outcome {
        Ok(Grading { mistake: Some(mistake), .. }) => mistake.summary.clone(),
        Ok(Grading { evidence: Some(Evidence { failure, .. }), .. }) => {
            let case = match (failure.case.task, failure.case.expected()) {
                (Task::Solver, true) => "a puzzle",
                (Task::Solver, false) => "a puzzle with no solution",
                (Task::Move, true) => "a legal move",
                (Task::Move, false) => "an illegal move",
                (Task::Finished, false) if !failure.case.board.is_full() => "a board with a gap",
                (_, true) => "a valid board",
                (_, false) => "an invalid board",
            };
            format!("on {case} it {}", failure.reply)
        }
        Ok(grading) => score(grading),
        Err(why) => why.lines().take(2).collect::<Vec<_>>().join(" | "),
    };
    let task = entry.outcome.as_ref().map(|grading| format!(" (task {})", grading.task.name()));
    printable(&(heading(entry, &reason) + &task.unwrap_or_default()))
}

pub(crate) fn summary(entries: &[Entry]) -> String {
    let counts =
        [Verdict::Right, Verdict::Wrong, Verdict::NotRun].into_iter().filter_map(|verdict| {
            let count = entries.iter().filter(|entry| entry.verdict() == verdict).count();
            (count > 0).then(|| format!("{count} {}", verdict.name()))
        });
    let all_right = entries.iter().all(|entry| entry.verdict() == Verdict::Right);
    let hint = if all_right { "" } else { ". Grade one alone for its whole report." };
    format!("{} files: {}{hint}", entries.len(), counts.collect::<Vec<_>>().join(", "))
}

fn heading(entry: &Entry, reason: &str) -> String {
    format!("{}: {}: {}", entry.name, entry.verdict().name(), clip(reason))
}

fn score(grading: &Grading) -> String {
    let Grading { cases, tried, failed, malformed, .. } = grading;
    match (failed, grading.mishandled().count(), malformed.len()) {
        (0, 0, 0) => format!("it passes all {tried} boards"),
        (0, 0, all) => format!("it passes all {tried} boards, and rejects {all} malformed ones"),
        (0, some, all) => {
            format!("it passes all {tried} boards, but fails {some} of {all} malformed ones")
        }
        _ if tried < cases => format!("it stops at board {tried} of {cases}"),
        _ => format!("it fails {failed} of {tried} boards"),
    }
}

fn subject(grading: &Grading) -> String {
    let verb = if grading.function.is_some() { "called" } else { "sent" };
    format!("Task {}: {verb} {}.", grading.task.name(), grading.call)
}

fn findings(grading: &Grading) -> Vec<String> {
    let mut notes = Vec::new();
    if let Some(mistake) = &grading.mistake {
        notes.push(format!("mistake: {}", mistake.summary));
        notes.push(format!("   help: {}", mistake.advice));
    }
    notes.extend(
        grading.stumble.iter().map(|thrown| format!("   note: as it loads, it throws {thrown}")),
    );
    if let Some(first) = grading.printed.first.first() {
        let lines = count(grading.printed.lines, "line");
        notes.push(format!("   note: it prints {lines}, starting with: {first}"));
    }
    let mut malformed: Vec<_> =
        grading.mishandled().map(|(name, reply)| format!("  {name}: it {reply}")).collect();
    if !malformed.is_empty() {
        malformed.insert(0, "It should answer false for each of these:".into());
    }
    let parts = [grading.evidence.as_ref().map(shown).unwrap_or_default(), malformed, notes];
    let parts = parts.into_iter().filter(|part| !part.is_empty());
    parts.flat_map(|part| [vec![String::new()], part].concat()).collect()
}

fn shown(Evidence { failure, history }: &Evidence) -> Vec<String> {
    let Failure { case, reply } = failure;
    let (board, mut beside) = (case.before_the_move(), None);
    let it = match case.cell {
        Some(at) => format!("for {} in {} it {reply}", case.board.0[at], cell(at)),
        None => format!("it {reply}"),
    };
    let opening = match (history, reply) {
        (History::None, Reply::Left(left, _)) if *left != board => {
            beside = Some([board, *left]);
            format!("On the first board {it}, as in the second")
        }
        (History::None, _) => format!("On this board {it}"),
        (History::Unsteady, _) => {
            format!("Its answers vary between runs. In one, on this board {it}")
        }
        (History::After(earlier), _) => {
            if let [only] = &earlier[..] {
                beside = Some([only.before_the_move(), board]);
                format!("It passes the second board alone, but after the first {it}")
            } else {
                format!("It passes this board alone, but after {} others {it}", earlier.len())
            }
        }
    };
    let drawing = match beside.map(|boards| boards.map(|board| draw(&board))) {
        Some([left, right]) => {
            left.iter().zip(right).map(|(l, r)| format!("{l}      {r}")).collect()
        }
        None => draw(&board),
    };
    let drawing = drawing.iter().map(|line| format!("    {line}")).collect();
    [vec![opening, truth(failure), String::new()], drawing].concat()
}

fn truth(Failure { case, reply }: &Failure) -> String {
    let Case { task, board, .. } = case;
    if *task == Task::Solver {
        let left = if let Reply::Left(left, _) = reply { left } else { board };
        let changed = board.clues().into_iter().find(|&at| left.0[at] != board.0[at]);
        return match (case.expected(), changed, left.conflicts().first()) {
            (false, ..) => "The puzzle has no solution".into(),
            (true, Some(at), _) => format!("It must keep the given in {}", cell(at)),
            (true, None, Some(conflict)) => format!("That is no solution, since {conflict}"),
            (true, None, None) => "The puzzle has one solution".into(),
        };
    }
    match (board.conflicts().first(), board.0.iter().position(|&digit| digit == 0)) {
        (Some(conflict), _) => format!("The answer is false, since {conflict}"),
        (None, Some(gap)) if *task == Task::Finished => {
            format!("The answer is false, since {} is empty", cell(gap))
        }
        _ => "The answer is true, since no digit repeats in a row, a column or a box".into(),
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

fn first_line(text: &str) -> &str {
    text.lines().next().unwrap_or_default()
}

fn clip(line: &str) -> String {
    match line.char_indices().nth(LONGEST_LINE) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.into(),
    }
}

/// The code's words must not steer the terminal, break a line, or give a CI system a command. Those
/// start a line with `::`, or have `##[` or `##vso[` anywhere.
fn printable(line: &str) -> String {
    let line =
        line.replace(char::is_control, " ").replace("##[", "# #[").replace("##vso[", "# #vso[");
    let is_command = line.trim_start().starts_with("::");
    line.replacen("::", ": :", is_command.into()).trim_end().into()
}
