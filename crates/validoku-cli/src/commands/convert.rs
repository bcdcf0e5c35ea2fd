use validoku::{Boxes, ConstraintKind, Grid, Rules};
use validoku_formats::{Kind, Output};

use super::{malformed, misfit, refuse, unread};
use crate::args::{Convert, Settings};
use crate::console::Console;
use crate::finding::Fault;
use crate::input::{Effort, Entry, Inputs, Slice};
use crate::pipeline;
use crate::report::{Form, Part, Report, Style};
use crate::rulebook::{Given, Rulebook};
use crate::tally::Status;

struct Converter {
    output: Output,
    canonical: bool,
    rulebook: Rulebook,
    /// Whether the options give rules, and the output has a place for them.
    writes_options: bool,
    style: Style,
}

pub(crate) fn convert(convert: &Convert, settings: &Settings, console: Console) -> Status {
    let rulebook = Rulebook::new(settings);
    let converter = Converter {
        output: convert.to,
        canonical: convert.canonical,
        writes_options: convert.to == Output::Json && rulebook.adds_rules(),
        rulebook,
        style: Style::new(Form::Data, false, settings),
    };
    let effort = if convert.canonical { Effort::OneByOne } else { Effort::Scan };
    let plan = converter.style.plan(effort, settings);
    let mut inputs = Inputs::of(&convert.boards, settings, plan);
    console.write(convert.to.header().as_bytes());
    let mut report = Report::new(&converter.style, console);
    let work = |slice: &Slice, part: &mut Part| converter.convert_slice(slice, part);
    pipeline::run(&mut inputs, plan.threads, work, |part| report.deliver(part));
    report.finish_data(&inputs.into_account())
}

impl Converter {
    fn convert_slice(&self, slice: &Slice, part: &mut Part) {
        part.relay_remarks(slice);
        for entry in slice.entries() {
            if unread::may_matter(&self.rulebook, &entry) {
                let objection = |board: &_| misfit(&self.rulebook, board);
                refuse(&self.style, part, || malformed(slice, entry.index, objection));
                continue;
            }
            match self.write(&entry, &mut part.text) {
                Ok(()) => part.tally.unjudged += 1,
                Err(fault) => {
                    refuse(&self.style, part, || malformed(slice, entry.index, |_| *fault))
                }
            }
        }
    }

    fn write(&self, entry: &Entry<'_>, text: &mut Vec<u8>) -> Result<(), Box<Fault>> {
        let board = Given { cells: entry.cells.map_err(Fault::from)?, variant: entry.variant() };
        if self.canonical {
            let canonical = self.rulebook.puzzle(board).ok().and_then(|one| one.canonical().ok());
            self.output.write(text, canonical.ok_or_else(|| not_classic(board))?.cells(), None);
            return Ok(());
        }
        let solution = entry.solution.transpose().map_err(Fault::from)?;
        // Written down, a partial solution reads back as wrong. So only a wrong one is written.
        let is_right_part = entry.partial_solution().is_some_and(|stored| {
            let judgement = self.rulebook.judge_solution(board, &stored);
            judgement.is_some_and(|judgement| judgement.verdict.passes())
        });
        let solution = if is_right_part { None } else { solution };
        if board.variant.is_none() && !self.writes_options {
            self.output.write(text, board.cells, solution);
        } else if self.output == Output::Json {
            let rules = self.rulebook.rules(board).map_err(|why| Fault::new(Kind::Shape, why))?;
            write_json(text, board.cells, &rules, solution);
        } else {
            return Err(would_lose_rules(board).into());
        }
        Ok(())
    }
}

fn write_json(text: &mut Vec<u8>, cells: &[u8], rules: &Rules, solution: Option<&[u8]>) {
    let standard = Rules::standard(rules.side()).ok();
    if standard.as_ref() == Some(rules) {
        return Output::Json.write(text, cells, solution);
    }
    let mut variant = rules.variant().clone();
    if standard.is_some_and(|standard| standard.variant().boxes == variant.boxes) {
        variant.boxes = Boxes::Standard;
    }
    let grid = |cells| Grid::from_cells(cells).expect("readers give whole boards");
    let line = validoku_notations::to_json(&grid(cells), &variant, solution.map(grid).as_ref());
    text.extend(line.bytes().chain([b'\n']));
}

fn would_lose_rules(board: Given<'_>) -> Fault {
    let mut constraints = board.variant.iter().flat_map(|own| &own.constraints).peekable();
    let has_only_marks =
        constraints.peek().is_some() && constraints.all(|one| one.kind == ConstraintKind::Allowed);
    let cause = if has_only_marks {
        "this format would lose the puzzle's pencil marks; `--to json` keeps them, and \
         `--ignore-marks` drops them"
    } else {
        "this format would lose the puzzle's rules; `--to json` keeps them"
    };
    Fault::new(Kind::Unsupported, cause)
}

fn not_classic(board: Given<'_>) -> Fault {
    let other = match board.side() {
        9 => "other rules".into(),
        side => format!("{side}x{side}"),
    };
    Fault::new(Kind::Unsupported, format!("`--canonical` is for classic 9x9 only, not for {other}"))
}
