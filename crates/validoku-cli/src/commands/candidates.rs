use validoku::{Candidates, Judgement, Puzzle, Require, Verdict};

use super::{malformed, misfit, refuse, unread};
use crate::args::{Boards, Settings};
use crate::console::Console;
use crate::finding::{Finding, Flawed};
use crate::input::{Effort, Entry, Inputs, Slice};
use crate::pipeline;
use crate::report::json::{self, Line};
use crate::report::{Form, Part, Report, Style, Subject, draw_candidates};
use crate::rulebook::Rulebook;
use crate::tally::Status;

struct Surveyor {
    rulebook: Rulebook,
    style: Style,
    draws: bool,
}

pub(crate) fn candidates(boards: &Boards, settings: &Settings, console: Console) -> Status {
    let draws = Form::of(settings) == Form::Human;
    // Every board is drawn, so a finding is one line among the drawings.
    let form = if draws { Form::Brief } else { Form::of(settings) };
    let style = Style::new(form, false, settings);
    let surveyor = Surveyor { rulebook: Rulebook::new(settings), style, draws };
    let plan = surveyor.style.plan(Effort::OneByOne, settings);
    let mut inputs = Inputs::of(boards, settings, plan);
    let mut report = Report::new(&surveyor.style, console);
    let work = |slice: &Slice, part: &mut Part| {
        part.relay_remarks(slice);
        for entry in slice.entries() {
            surveyor.write_record(slice, &entry, part);
        }
    };
    pipeline::run(&mut inputs, plan.threads, work, |part| report.deliver(part));
    report.finish(Subject::Boards(Require::Solvable), &inputs.into_account())
}

impl Surveyor {
    fn write_record(&self, slice: &Slice, entry: &Entry<'_>, part: &mut Part) {
        let Self { rulebook, style, draws } = self;
        let record = slice.record(entry.index);
        let (Ok(board), Some((puzzle, judgement, found))) = (record.board, self.survey(entry))
        else {
            let finding = || malformed(slice, entry.index, |board| misfit(rulebook, board));
            return refuse(style, part, finding);
        };
        let (origin, verdict) = (slice.origin(entry.index), judgement.verdict);
        part.tally.add(verdict, 1);
        if !verdict.passes() {
            let flawed = Flawed::new(puzzle.clone(), board.clone(), judgement, &rulebook.limits);
            let finding = Finding::new(origin, verdict, flawed.into());
            style.add(part, Finding { notes: record.notes, ..finding });
        } else if style.form == Form::Json {
            json::passed(&mut part.text, slice, entry, verdict).end();
        } else if style.form == Form::Junit {
            part.add_passing_case(&origin);
        } else if *draws {
            part.text.extend(format!("{}:{}: {verdict}\n", origin.file.shown, origin.line).bytes());
        }
        let Some(found) = found else { return };
        if style.form == Form::Json {
            let unsettled = (!found.is_complete()).then_some(&found.unsettled);
            let mut object = Line::reopen(&mut part.text);
            object.field("candidates", &found.digits).optional("unsettled", unsettled).end();
        } else if *draws {
            part.text.extend(draw_candidates(&found, &board, puzzle.rules()).bytes());
        }
    }

    /// The verdict on a record that can be judged, and its candidates if it may have a solution.
    fn survey(&self, entry: &Entry<'_>) -> Option<(Puzzle, Judgement, Option<Candidates>)> {
        let puzzle = self.rulebook.puzzle(entry.given()?).ok()?;
        let puzzle = self.rulebook.limits.shared().on_puzzle(puzzle);
        let check = puzzle.judge(Require::Valid);
        if check.verdict == Verdict::Conflict {
            return Some((puzzle, check, None));
        }
        let found = puzzle.candidates();
        if found.is_complete() && found.digits.iter().any(Vec::is_empty) {
            return Some((puzzle, Verdict::Unsolvable.into(), None));
        }
        // A further rule mends no board, but may take any candidate away.
        if unread::may_matter(&self.rulebook, entry) {
            return None;
        }
        let verdict = if found.is_complete() { Verdict::Solvable } else { Verdict::Undecided };
        let mut judgement = Judgement::from(verdict);
        judgement.stopped = found.stopped;
        Some((puzzle, judgement, Some(found)))
    }
}
