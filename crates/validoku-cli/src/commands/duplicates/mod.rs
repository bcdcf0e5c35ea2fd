mod register;

use register::Register;

use super::key::Keyed;
use crate::args::{Duplicates, Settings};
use crate::console::Console;
use crate::input::{Effort, Inputs, Slice};
use crate::pipeline;
use crate::report::groups::Census;
use crate::report::{Form, Report, Style};
use crate::rulebook::Rulebook;
use crate::tally::Status;

pub(crate) fn duplicates(duplicates: &Duplicates, settings: &Settings, console: Console) -> Status {
    let (rulebook, style) =
        (Rulebook::new(settings), Style::new(Form::of(settings), false, settings));
    let plan = style.plan(Effort::OneByOne, settings);
    let mut inputs = Inputs::of(&duplicates.boards, settings, plan);
    let (mut report, mut register) = (Report::new(&style, console), Register::default());
    let work = |slice: &Slice, keyed: &mut Keyed| keyed.fill(slice, &rulebook, &style);
    pipeline::run(&mut inputs, plan.threads, work, |keyed| {
        report.deliver(&mut keyed.part);
        register.add(keyed);
    });

    let census =
        Census { compared: register.compared(), across: duplicates.across, ..Census::default() };
    report.finish_groups(register.groups(duplicates.across), census, &inputs.into_account())
}
