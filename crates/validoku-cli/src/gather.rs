//! Lays the boards of a slice end to end, so that one batch call judges all under the same rules.

use std::borrow::Cow;
use std::ops::Range;

use validoku::{Batch, Puzzle, Rules, Stored, Verdict};

use crate::limits::Limits;
use crate::rulebook::{Given, Rulebook};

/// Boards sorted into groups. Those that the rules do not fit are left out.
pub(crate) struct Gathering<'a> {
    pub groups: Vec<Group<'a>>,
    /// The records whose stored solution is partial. No batch takes those.
    pub partial: Vec<(usize, Puzzle, Stored)>,
    rulebook: &'a Rulebook,
}

/// Boards under the same rules that all have an answer, or all lack one. A lone run is never copied.
pub(crate) struct Group<'a> {
    pub rules: Cow<'a, Rules>,
    limits: &'a Limits,
    cells: Cow<'a, [u8]>,
    answers: Option<Cow<'a, [u8]>>,
    /// Each run of records, after the position of its first board in the group.
    runs: Vec<(usize, Range<usize>)>,
}

impl<'a> Gathering<'a> {
    pub(crate) fn new(rulebook: &'a Rulebook) -> Self {
        Self { groups: Vec::new(), partial: Vec::new(), rulebook }
    }

    /// The number of boards that have an answer.
    pub(crate) fn answers(&self) -> usize {
        let answered = self.groups.iter().filter(|group| group.answers.is_some());
        answered.map(|group| group.batch().len()).sum::<usize>() + self.partial.len()
    }

    /// Adds a record that comes after all those added so far. Says whether the rules fit it.
    pub(crate) fn add_one(
        &mut self,
        record: usize,
        board: Given<'a>,
        answer: Option<&'a [u8]>,
    ) -> bool {
        let Ok(rules) = self.rulebook.rules(board) else { return false };
        self.add(record..record + 1, rules, board.cells, answer);
        true
    }

    /// The same for records that have no rules of their own.
    pub(crate) fn add_run(
        &mut self,
        records: Range<usize>,
        side: usize,
        cells: &'a [u8],
        answers: Option<&'a [u8]>,
    ) {
        if let Ok(rules) = self.rulebook.shared(side) {
            self.add(records, Cow::Borrowed(rules), cells, answers);
        }
    }

    fn add(
        &mut self,
        records: Range<usize>,
        rules: Cow<'a, Rules>,
        cells: &'a [u8],
        answers: Option<&'a [u8]>,
    ) {
        // Only the rulebook's shared rules have one address, so a board with its own stays alone.
        let fits = |group: &&mut Group<'_>| {
            std::ptr::eq(&*group.rules, &*rules) && group.answers.is_some() == answers.is_some()
        };
        match self.groups.iter_mut().find(fits) {
            Some(group) => group.append(records, cells, answers),
            None => self.groups.push(Group {
                rules,
                limits: &self.rulebook.limits,
                cells: cells.into(),
                answers: answers.map(Cow::from),
                runs: vec![(0, records)],
            }),
        }
    }
}

impl Group<'_> {
    fn append(&mut self, records: Range<usize>, cells: &[u8], answers: Option<&[u8]>) {
        match self.runs.last_mut() {
            Some((_, last)) if last.end == records.start => last.end = records.end,
            _ => self.runs.push((self.batch().len(), records)),
        }
        self.cells.to_mut().extend_from_slice(cells);
        if let (Some(all), Some(answers)) = (&mut self.answers, answers) {
            all.to_mut().extend_from_slice(answers);
        }
    }

    pub(crate) fn batch(&self) -> Batch<'_> {
        let batch = Batch::new(&self.rules, &self.cells).expect("readers give whole boards");
        self.limits.on_batch(match &self.answers {
            Some(answers) => batch.with_solutions(answers).expect("each board has its answer"),
            None => batch,
        })
    }

    /// Which board of the group `record` is, if any.
    pub(crate) fn position(&self, record: usize) -> Option<usize> {
        let run = self.runs.partition_point(|(_, records)| records.end <= record);
        let (first, records) = self.runs.get(run)?;
        Some(first + record.checked_sub(records.start)?)
    }

    /// Copies a value for each board to its record's place.
    pub(crate) fn scatter<T: Copy>(&self, by_board: &[T], by_record: &mut [T]) {
        for (first, records) in &self.runs {
            by_record[records.clone()].copy_from_slice(&by_board[*first..][..records.len()]);
        }
    }

    /// The verdict on each board's answer.
    pub(crate) fn answer_verdicts(&self) -> Vec<Verdict> {
        let answers = self.answers.as_deref().unwrap_or_default();
        let correct = self.batch().try_verify(answers).expect("each board has its answer");
        let verdict = |correct| match correct {
            Ok(true) => Verdict::Correct,
            Ok(false) => Verdict::Wrong,
            Err(_) => Verdict::Undecided,
        };
        correct.into_iter().map(verdict).collect()
    }
}
