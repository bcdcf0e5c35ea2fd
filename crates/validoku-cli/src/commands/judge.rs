//! Judges a slice by a requirement. `check` and `solve` are both built on this.

use validoku::{Criteria, Judgement, Judgements, Require, Verdict};
use validoku_formats::{Record, Run};

use super::{malformed, misfit, unread};
use crate::args::{Check, Settings};
use crate::finding::{Detail, Finding, Flawed};
use crate::gather::{Gathering, Group};
use crate::input::{Effort, Entry, Slice};
use crate::report::json;
use crate::report::{Form, Part, Style};
use crate::rulebook::Rulebook;

pub(super) struct Judge {
    pub rulebook: Rulebook,
    pub criteria: Criteria,
    pub verifies_stored: bool,
}

/// The evidence on some of a slice's records.
pub(super) struct Evidence<'a> {
    batches: Vec<(&'a Group<'a>, Judgements<'a>)>,
    /// On each record whose stored solution is partial.
    partial: Vec<(usize, Judgement)>,
}

impl Judge {
    pub(super) fn of(&Check { require, symmetry, clues, .. }: &Check, settings: &Settings) -> Self {
        let mut criteria = Criteria::from(require);
        (criteria.symmetry, criteria.clues) = (symmetry, clues);
        Self { rulebook: Rulebook::new(settings), criteria, verifies_stored: true }
    }

    pub(super) fn effort(&self) -> Effort {
        match self.criteria.require {
            Require::Valid | Require::Solved => Effort::Scan,
            _ if self.rulebook.is_classic() => Effort::Lanes,
            _ => Effort::OneByOne,
        }
    }

    /// Every board of `slice` that can be judged.
    pub(super) fn gather<'a>(&'a self, slice: &'a Slice) -> Gathering<'a> {
        let mut gathering = Gathering::new(&self.rulebook);
        for run in slice.runs() {
            match run {
                Run::Packed(packed) => {
                    let stored = if self.verifies_stored { packed.solutions } else { None };
                    gathering.add_run(packed.records, packed.side, packed.cells, stored);
                }
                Run::Single(index, record) => self.add(&mut gathering, &Entry::of(index, record)),
            }
        }
        gathering
    }

    /// Adds a record that comes after those in `gathering`, if it can be judged.
    pub(super) fn add<'a>(&self, gathering: &mut Gathering<'a>, entry: &Entry<'a>) {
        let Some(board) = entry.given() else { return };
        if !self.verifies_stored {
            gathering.add_one(entry.index, board, None);
        } else if let Some(stored) = entry.partial_solution() {
            let puzzle = self.rulebook.puzzle(board).ok();
            gathering.partial.extend(puzzle.map(|puzzle| (entry.index, puzzle, stored)));
        } else if let Ok(stored) = entry.solution.transpose() {
            gathering.add_one(entry.index, board, stored);
        }
    }

    pub(super) fn evidence<'a>(&self, gathering: &'a Gathering<'a>) -> Evidence<'a> {
        let judge = |group: &'a Group<'a>| (group, group.batch().judge(self.criteria));
        let batches = gathering.groups.iter().map(judge).collect();
        Evidence { batches, partial: self.judge_partial(gathering) }
    }

    fn judge_partial(&self, gathering: &Gathering<'_>) -> Vec<(usize, Judgement)> {
        let mut judged = Vec::new();
        for (index, puzzle, stored) in &gathering.partial {
            let judgement = puzzle.judge_with_solution(self.criteria, stored);
            judged.push((*index, judgement.expect("a stored solution has the side of its puzzle")));
        }
        judged
    }

    /// Each record's verdict. They are read from `evidence`, if the boards were judged for that.
    pub(super) fn verdicts(
        &self,
        slice: &Slice,
        gathering: &Gathering<'_>,
        evidence: Option<&Evidence<'_>>,
    ) -> Vec<Verdict> {
        let mut verdicts = vec![Verdict::Malformed; slice.len()];
        for (nth, group) in gathering.groups.iter().enumerate() {
            match evidence {
                Some(evidence) => group.scatter(evidence.batches[nth].1.verdicts(), &mut verdicts),
                None => group.scatter(&group.batch().verdicts(self.criteria), &mut verdicts),
            }
        }
        let partial =
            evidence.map_or_else(|| self.judge_partial(gathering), |all| all.partial.clone());
        for (index, judgement) in partial {
            verdicts[index] = judgement.verdict;
        }
        // Packed boards have no text, and are too many to look at one by one.
        for run in slice.runs() {
            if let Run::Single(index, record) = run
                && unread::may_overturn(&self.rulebook, &Entry::of(index, record), verdicts[index])
            {
                verdicts[index] = Verdict::Malformed;
            }
        }
        verdicts
    }

    /// Writes one record of any report but the human one, for which few findings are built.
    pub(super) fn write_record(
        &self,
        (slice, entry): (&Slice, &Entry<'_>),
        verdict: Verdict,
        evidence: &Evidence<'_>,
        style: &Style,
        part: &mut Part,
    ) {
        if !verdict.passes() {
            return style.add(part, self.finding(slice, entry.index, verdict, evidence));
        }
        if style.form == Form::Junit {
            part.add_passing_case(&slice.origin(entry.index));
        }
        if style.form != Form::Json {
            return;
        }
        let mut object = json::passed(&mut part.text, slice, entry, verdict);
        if let Some(solution) = evidence.solution(entry.index) {
            object.board("solution", solution);
        }
        object.end();
    }

    /// The finding on a record that did not pass.
    pub(super) fn finding(
        &self,
        slice: &Slice,
        index: usize,
        verdict: Verdict,
        evidence: &Evidence<'_>,
    ) -> Finding {
        let detail = |record: Record| self.detail(record, verdict, evidence.judgement(index)?);
        let record = slice.record(index);
        let notes = record.notes.clone();
        match detail(record) {
            Some(detail) => Finding { notes, ..Finding::new(slice.origin(index), verdict, detail) },
            None => malformed(slice, index, |board| misfit(&self.rulebook, board)),
        }
    }

    fn detail(&self, record: Record, verdict: Verdict, judgement: Judgement) -> Option<Detail> {
        let (board, limits) = (record.board.ok()?, &self.rulebook.limits);
        let puzzle = self.rulebook.puzzle((&board).into()).ok()?;
        let flawed = match verdict {
            Verdict::Malformed => return None,
            Verdict::WrongSolution => Flawed {
                is_partial: record.partial_solution,
                ..Flawed::new(puzzle, record.solution?.ok()?, judgement, limits)
            },
            // The verdict was found, but not the count.
            Verdict::Undecided if judgement.verdict != verdict => Flawed {
                reached: limits.reached(None),
                ..Flawed::new(puzzle, board, verdict.into(), limits)
            },
            _ => Flawed::new(puzzle, board, judgement, limits),
        };
        Some(Flawed { criteria: self.criteria, ..flawed }.into())
    }
}

impl Evidence<'_> {
    pub(super) fn solution(&self, record: usize) -> Option<&[u8]> {
        match self.in_batch(record) {
            Some((judgements, position)) => judgements.solutions(position).next(),
            None => Some(self.alone(record)?.solutions.first()?.cells()),
        }
    }

    fn judgement(&self, record: usize) -> Option<Judgement> {
        match self.in_batch(record) {
            Some((judgements, position)) => judgements.get(position),
            None => self.alone(record).cloned(),
        }
    }

    fn in_batch(&self, record: usize) -> Option<(&Judgements<'_>, usize)> {
        self.batches.iter().find_map(|(group, all)| Some((all, group.position(record)?)))
    }

    fn alone(&self, record: usize) -> Option<&Judgement> {
        self.partial.iter().find(|(index, _)| *index == record).map(|(_, judgement)| judgement)
    }
}
