//! Reads the boards of `--without`.

use std::path::PathBuf;

use validoku::Verdict;
use validoku_formats::Content;

use crate::args::Settings;
use crate::commands::key::{Keyed, Keys};
use crate::input::{Effort, Inputs, Named, Slice};
use crate::pipeline;
use crate::report::{Report, Style};
use crate::rulebook::Rulebook;

/// `None` if an input failed as a whole or a board is undecided, which has then been reported.
pub(super) fn read_keys(
    paths: &[PathBuf],
    rulebook: &Rulebook,
    settings: &Settings,
    style: &Style,
    report: &mut Report<'_>,
) -> Option<Keys> {
    let (plan, mut all) = (style.plan(Effort::OneByOne, settings), Keys::default());
    let named = paths.iter().cloned().map(Named::Path).collect();
    let mut inputs =
        Inputs::new(named, settings.reading(Content::Puzzles), &settings.folders, plan);
    let work = |slice: &Slice, keyed: &mut Keyed| keyed.fill(slice, rulebook, style);
    let (mut has_boards, mut undecided) = (Vec::new(), 0);
    pipeline::run(&mut inputs, plan.threads, work, |Keyed { part, file, keys }| {
        if let Some(file) = file {
            has_boards.resize(file.number + 1, false);
            has_boards[file.number] |= !keys.is_empty();
        }
        undecided += part.tally.count(Verdict::Undecided);
        report.deliver(part);
        for (key, _) in keys {
            all.insert(key);
        }
    });
    report.tell_of_reading(&inputs.into_account());
    if undecided > 0 {
        report.tell_of_unknown_twins(undecided);
        return None;
    }
    if report.has_met_trouble() || has_boards.contains(&false) { None } else { Some(all) }
}
