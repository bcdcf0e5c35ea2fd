//! Tries a function on every case of its task, and gathers what the report says.

use crate::Grade;
use crate::boards::malformed;
use crate::call::{Call, Cells, Convention};
use crate::choice::{Choice, choose};
use crate::doubt::doubt;
use crate::evidence::{self, Evidence, History};
use crate::mistake::{self, Mistake};
use crate::program::{Printed, Program, Run};
use crate::reply::{Reply, Thrown};
use crate::task::{Case, Task};
use crate::trouble::{Trouble, cannot_run};

/// A function, and how it is called.
pub(crate) struct Subject<'a> {
    pub program: &'a Program,
    pub convention: Convention<'a>,
}

pub(crate) struct Grading {
    pub task: Task,
    /// A command has none.
    pub function: Option<String>,
    pub cells: Cells,
    /// The convention in words.
    pub call: String,
    pub cases: usize,
    /// Fewer than all, if the function ended or hung.
    pub tried: usize,
    pub failed: usize,
    pub evidence: Option<Evidence>,
    pub mistake: Option<Mistake>,
    /// The replies to malformed boards. These are tried only once all the others are right.
    pub malformed: Vec<(&'static str, Reply)>,
    pub printed: Printed,
    /// What the file's top level threw as it loaded.
    pub stumble: Option<Thrown>,
}

impl Grading {
    pub(crate) fn mishandled(&self) -> impl Iterator<Item = &(&'static str, Reply)> {
        let is_refusal = |reply: &Reply| matches!(reply, Reply::Answered(false) | Reply::Unfit(_));
        self.malformed.iter().filter(move |(_, reply)| !is_refusal(reply))
    }

    pub(crate) fn is_right(&self) -> bool {
        self.failed == 0 && self.mishandled().next().is_none()
    }
}

pub(crate) fn grade(program: &Program, arguments: &Grade) -> Result<Grading, Trouble> {
    let Choice { convention, grounds, .. } = choose(program, arguments)?;
    let mut subject = Subject { program, convention };
    if arguments.robust
        && (subject.convention.task > Task::Finished || !program.takes_malformed_boards())
    {
        return cannot_run("--robust is for the tasks valid and finished, and not for C or C++");
    }
    let mut grading = subject.try_all()?;
    // Outside LeetCode, a program need solve only one puzzle.
    if let Some(Evidence { history: History::After(_), .. }) = grading.evidence
        && grading.task == Task::Solver
        && !subject.convention.function.is_in_leetcodes_class()
    {
        subject.convention.is_alone = true;
        grading = subject.try_all()?;
    }
    if let Some(doubt) = doubt(&subject, &grading, grounds) {
        return cannot_run(doubt);
    }
    if arguments.robust && grading.failed == 0 {
        let case = grading.task.suite().cases[0];
        // Each alone, so that one that ends the program hides no other.
        for (name, input) in malformed(&case.board) {
            let run = program.run(&[Call { input, ..subject.convention.call(case) }])?;
            grading.malformed.extend(run.replies.into_iter().map(|reply| (name, reply)));
        }
    }
    Ok(grading)
}

impl Subject<'_> {
    pub(crate) fn judge(&self, cases: &[Case]) -> Result<Run, Trouble> {
        self.program.judge(&self.convention, cases)
    }

    fn try_all(&self) -> Result<Grading, Trouble> {
        let Convention { task, function, spelling, .. } = self.convention;
        let mut cases = task.suite().cases.clone();
        // Only a solver that says when it has succeeded can say that there is no solution.
        if task == Task::Solver
            && !matches!(self.judge(&cases[..1])?.replies[..], [Reply::Left(_, Some(true))])
        {
            cases.retain(Case::expected);
        }
        let Run { replies, printed } = self.judge(&cases)?;
        let tried = replies.len();
        let failures: Vec<_> =
            (0..tried).filter(|&n| !replies[n].is_right_for(&cases[n])).collect();
        if failures.is_empty() && tried < cases.len() {
            return cannot_run(format!(
                "it is too slow: it answered {tried} of {} boards in the time allowed, all rightly\n\
                 A higher --timeout allows more.",
                cases.len()
            ));
        }
        let evidence = failures.first().map(|&first| evidence::find(self, &cases, &replies, first));
        let evidence = evidence.transpose()?;
        let mistake = evidence.as_ref().and_then(|Evidence { failure, history }| match history {
            History::None => mistake::shown_by(&cases, &replies),
            History::After(_) if !failure.reply.is_last() => Some(mistake::leaked_state()),
            History::After(_) | History::Unsteady => None,
        });
        Ok(Grading {
            task,
            function: (!self.program.is_command()).then(|| function.name.clone()),
            cells: spelling.cells,
            call: self.convention.to_string(),
            cases: cases.len(),
            tried,
            failed: failures.len(),
            evidence,
            mistake,
            malformed: Vec::new(),
            printed,
            stumble: self.program.stumble.clone(),
        })
    }
}
