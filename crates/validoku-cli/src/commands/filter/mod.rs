//! Threads judge the records (`sifting`), the `sieve` takes them in order, and the `copier` cuts
//! them out of the text that the reader hands over.

mod copier;
mod destination;
mod draft;
mod sieve;
mod sifting;
mod text;
mod without;

use std::path::{Path, PathBuf};

use copier::Copier;
use destination::{Destination, first_overwritten};
use sieve::Sieve;
use sifting::{Sifted, Sifter};
use validoku_formats::Content;
use without::read_keys;

use super::judge::Judge;
use crate::args::{Filter, ReportFormat, Settings, is_dash};
use crate::console::Console;
use crate::input::{self, Effort, Inputs, Named, Slice};
use crate::pipeline;
use crate::report::fates::Fates;
use crate::report::{Form, Report, Style};
use crate::tally::Status;
use crate::text::escape;

pub(crate) fn filter(filter: &Filter, settings: &Settings, console: Console) -> Status {
    let destination = match open_output(filter, settings) {
        Ok(destination) => destination,
        Err(why) => {
            console.end_progress();
            console.warn(&format!("validoku: {}\n", escape(&why)));
            return Status::Trouble;
        }
    };
    let (judge, style) = (
        Judge::of(&filter.check, settings),
        Style::new(Form::Data, filter.check.explain, settings),
    );
    let mut report = Report::new(&style, console);
    let Some(without) = read_keys(&filter.without, &judge.rulebook, settings, &style, &mut report)
    else {
        // Going on would let the twins of that input's boards through.
        report.finish_data(&Default::default());
        return Status::Trouble;
    };
    let tells_all =
        !settings.quiet && (settings.format == ReportFormat::Brief || filter.check.explain);
    let sifter =
        Sifter { judge: &judge, style: &style, distinct: filter.distinct, without, tells_all };
    let is_slow = sifter.compares() && judge.effort() == Effort::Scan;
    let plan = style.plan(if is_slow { Effort::OneByOne } else { judge.effort() }, settings);
    let mut options = settings.reading(Content::Puzzles);
    options.extents = true;
    let mut inputs =
        Inputs::new(Named::all(&filter.check.boards), options, &settings.folders, plan);
    let copier = Copier::new(destination, files_by_path(filter, settings));
    let mut sieve = Sieve::new(copier, Fates::new(filter.failing));
    let work = |slice: &Slice, sifted: &mut Sifted| sifter.sift(slice, sifted);
    pipeline::run(&mut inputs, plan.threads, work, |sifted| {
        sieve.add(sifted).unwrap_or_else(|error| report.give_up(&error));
        report.deliver(&mut sifted.part);
    });
    if let Some(why) = sieve.finish().unwrap_or_else(|error| report.give_up(&error)) {
        let output = filter.output.as_deref().unwrap_or("-".as_ref()).to_string_lossy();
        report.tell_of_unwritten(&escape(&output), &why);
    }
    report.finish_fates(&sieve.fates, Form::of(settings), &inputs.into_account())
}

fn open_output(filter: &Filter, settings: &Settings) -> Result<Destination, String> {
    if matches!(settings.format, ReportFormat::Github | ReportFormat::Junit) {
        return Err(
            "`filter` reports as human, brief or json; `check` has the other formats".into()
        );
    }
    if filter.check.boards.reads_standard_input() && filter.without.iter().any(is_dash) {
        return Err("PATH and `--without` cannot both be standard input".into());
    }
    let output = filter.output.as_ref().filter(|path| !is_dash(path)).map(PathBuf::as_path);
    let rules = settings.rules.files();
    let standard = filter.check.boards.reads_standard_input().then(|| "-".into());
    let named = filter.check.boards.paths.iter().chain(&filter.without).cloned().chain(standard);
    let inputs = named.flat_map(|path| input::files_at(path, &settings.folders)).chain(rules);
    if let Some(input) = first_overwritten(output, inputs) {
        let input = if is_dash(&input) { Path::new("<stdin>") } else { &input };
        return Err(format!(
            "{}: this input is also the output; write to another file",
            input.display()
        ));
    }
    Destination::open(output).map_err(|error| {
        format!("{}: cannot write: {error}", output.unwrap_or("-".as_ref()).display())
    })
}

/// A Parquet file's columns are fixed before its first row, so all the paths are seen first.
fn files_by_path(filter: &Filter, settings: &Settings) -> Vec<(PathBuf, Vec<PathBuf>)> {
    let mut paths = Vec::new();
    for named in &filter.check.boards.paths {
        paths.push((named.clone(), input::files_at(named.clone(), &settings.folders).collect()));
    }
    paths
}
