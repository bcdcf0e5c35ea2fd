use validoku::{Grid, Puzzle, Require, Verdict};
use validoku_formats::Output;

use super::judge::Judge;
use crate::args::{Settings, Solve};
use crate::console::Console;
use crate::input::{Effort, Entry, Inputs, Origin, Slice};
use crate::limits::Limits;
use crate::pipeline;
use crate::report::json::Line;
use crate::report::{Form, Part, Report, Style, Subject};
use crate::rulebook::Rulebook;
use crate::tally::Status;
use crate::text::count;

/// The verdict on uniqueness already tells the number of solutions up to this.
const KNOWN_COUNT: u64 = 2;

struct Solver {
    judge: Judge,
    style: Style,
    /// With `--count`, its limit.
    limit: Option<u64>,
    /// The same for `--list`.
    most_listed: Option<usize>,
    counting: Limits,
}

/// What `--list` found.
#[derive(Default)]
struct List {
    solutions: Vec<Grid>,
    /// Whether there are more solutions than were asked for.
    has_more: bool,
}

pub(crate) fn solve(solve: &Solve, settings: &Settings, console: Console) -> Status {
    let form = match Form::of(settings) {
        Form::Human | Form::Brief => Form::Data,
        form => form,
    };
    let judge = Judge {
        rulebook: Rulebook::new(settings),
        criteria: Require::Unique.into(),
        verifies_stored: false,
    };
    let searches_on = solve.count > Some(KNOWN_COUNT) || solve.list.is_some();
    let effort = if searches_on { Effort::OneByOne } else { judge.effort() };
    let limits = &judge.rulebook.limits;
    let counting = console.solution_counter().map_or(limits.clone(), |show| limits.watched(show));
    let solver = Solver {
        judge,
        counting,
        style: Style::new(form, solve.explain, settings),
        limit: solve.count,
        most_listed: solve.list.map(|most| most as usize),
    };
    let plan = solver.style.plan(effort, settings);
    let mut inputs = Inputs::of(&solve.boards, settings, plan);
    let mut report = Report::new(&solver.style, console);
    let work = |slice: &Slice, part: &mut Part| solver.solve_slice(slice, part);
    let mut is_first = true;
    pipeline::run(&mut inputs, plan.threads, work, |part| {
        // Each list starts with the empty line that parts it from the one before.
        if is_first && part.text.starts_with(b"\n") {
            part.text.remove(0);
        }
        is_first &= part.text.is_empty();
        report.deliver(part)
    });
    report.finish(Subject::Boards(Require::Unique), &inputs.into_account())
}

impl Solver {
    fn solve_slice(&self, slice: &Slice, part: &mut Part) {
        let Self { judge, style, .. } = self;
        part.relay_remarks(slice);
        let gathering = judge.gather(slice);
        let evidence = judge.evidence(&gathering);
        let mut verdicts = judge.verdicts(slice, &gathering, Some(&evidence));
        for (entry, verdict) in slice.entries().zip(&mut verdicts) {
            let count = self.count(&entry, verdict);
            let list = self.list(&entry, verdict);
            match style.form {
                Form::Json | Form::Github | Form::Junit => {
                    judge.write_record((slice, &entry), *verdict, &evidence, style, part);
                    if let (Some(count), Form::Json) = (count, style.form) {
                        Line::reopen(&mut part.text).field("count", count).end();
                    }
                    if let (Some(list), Form::Json) = (list, style.form)
                        && *verdict != Verdict::Malformed
                    {
                        let complete = !list.has_more && *verdict != Verdict::Undecided;
                        let mut object = Line::reopen(&mut part.text);
                        object.field("list", list.solutions).field("list_complete", complete).end();
                    }
                }
                Form::Data => {
                    let solution =
                        if verdict.passes() { evidence.solution(entry.index) } else { None };
                    match list {
                        Some(list) => write_list(part, &slice.origin(entry.index), &list, *verdict),
                        None => write_line(&mut part.text, count, solution, *verdict),
                    }
                    if *verdict == Verdict::Malformed {
                        style.add(part, judge.finding(slice, entry.index, *verdict, &evidence));
                    }
                }
                _ => {}
            }
        }
        part.tally.add_all(&verdicts);
    }

    /// The number of solutions, if it was asked for. If it is cut short, so says the verdict.
    fn count(&self, entry: &Entry<'_>, verdict: &mut Verdict) -> Option<u64> {
        let limit = self.limit?;
        match *verdict {
            Verdict::Malformed | Verdict::Undecided => None,
            Verdict::Unique => Some(1),
            Verdict::Multiple if limit <= KNOWN_COUNT => Some(limit),
            Verdict::Multiple => {
                let count = self.puzzle(entry)?.count_solutions(limit);
                count.inspect_err(|_| *verdict = Verdict::Undecided).ok()
            }
            _ => Some(0),
        }
    }

    /// The same for the list of solutions.
    fn list(&self, entry: &Entry<'_>, verdict: &mut Verdict) -> Option<List> {
        let most = self.most_listed?;
        if !matches!(verdict, Verdict::Unique | Verdict::Multiple) {
            return Some(List::default());
        }
        let mut found = self.puzzle(entry)?.list_solutions(most + 1);
        if !found.complete {
            *verdict = Verdict::Undecided;
        }
        let has_more = found.solutions.len() > most;
        found.solutions.truncate(most);
        Some(List { solutions: found.solutions, has_more })
    }

    fn puzzle(&self, entry: &Entry<'_>) -> Option<Puzzle> {
        Some(self.counting.on_puzzle(self.judge.rulebook.puzzle(entry.given()?).ok()?))
    }
}

fn write_list(part: &mut Part, origin: &Origin, list: &List, verdict: Verdict) {
    part.text.push(b'\n');
    for solution in &list.solutions {
        Output::Line.write(&mut part.text, solution.cells(), None);
    }
    if list.solutions.is_empty() || verdict == Verdict::Undecided {
        write_line(&mut part.text, None, None, verdict);
    }
    if list.has_more || verdict == Verdict::Undecided {
        let why =
            if list.has_more { "there are more" } else { "the budget or the timeout ran out" };
        let listed = count(list.solutions.len(), "solution");
        part.warn(
            &origin.file,
            &format!("line {}: the list is cut short at {listed}: {why}", origin.line),
        );
    }
}

fn write_line(text: &mut Vec<u8>, count: Option<u64>, solution: Option<&[u8]>, verdict: Verdict) {
    match (count, solution) {
        (Some(count), _) => text.extend(itoa::Buffer::new().format(count).bytes()),
        (None, Some(solution)) => return Output::Line.write(text, solution, None),
        (None, None) => text.extend(verdict.name().bytes()),
    }
    text.push(b'\n');
}
