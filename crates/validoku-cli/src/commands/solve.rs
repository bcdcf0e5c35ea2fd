use validoku::{Require, Verdict};
use validoku_formats::Output;

use super::judge::Judge;
use crate::args::{Settings, Solve};
use crate::console::Console;
use crate::input::{Effort, Entry, Inputs, Slice};
use crate::limits::Limits;
use crate::pipeline;
use crate::report::json::Line;
use crate::report::{Form, Part, Report, Style, Subject};
use crate::rulebook::Rulebook;
use crate::tally::Status;

/// The verdict on uniqueness already tells the number of solutions up to this.
const KNOWN_COUNT: u64 = 2;

struct Solver {
    judge: Judge,
    style: Style,
    /// With `--count`, its limit.
    limit: Option<u64>,
    counting: Limits,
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
    let effort = if solve.count > Some(KNOWN_COUNT) { Effort::OneByOne } else { judge.effort() };
    let limits = &judge.rulebook.limits;
    let counting = console.solution_counter().map_or(limits.clone(), |show| limits.watched(show));
    let solver = Solver {
        judge,
        counting,
        style: Style::new(form, solve.explain, settings),
        limit: solve.count,
    };
    let plan = solver.style.plan(effort, settings);
    let mut inputs = Inputs::of(&solve.boards, settings, plan);
    let mut report = Report::new(&solver.style, console);
    let work = |slice: &Slice, part: &mut Part| solver.solve_slice(slice, part);
    pipeline::run(&mut inputs, plan.threads, work, |part| report.deliver(part));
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
            match style.form {
                Form::Json | Form::Github | Form::Junit => {
                    judge.write_record((slice, &entry), *verdict, &evidence, style, part);
                    if let (Some(count), Form::Json) = (count, style.form) {
                        Line::reopen(&mut part.text).field("count", count).end();
                    }
                }
                Form::Data => {
                    let solution =
                        if verdict.passes() { evidence.solution(entry.index) } else { None };
                    write_line(&mut part.text, count, solution, *verdict);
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
                let puzzle = self.judge.rulebook.puzzle(entry.given()?).ok()?;
                self.counting
                    .on_puzzle(puzzle)
                    .count_solutions(limit)
                    .inspect_err(|_| *verdict = Verdict::Undecided)
                    .ok()
            }
            _ => Some(0),
        }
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
