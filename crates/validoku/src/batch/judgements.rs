use std::collections::BTreeSet;

use super::{Batch, lanes};
use crate::{Criteria, Grid, Judgement, Puzzle, Require, Stored, Undecided, Verdict};

/// The verdicts on a [`Batch`], with their evidence in flat storage.
#[derive(Clone, Debug)]
pub struct Judgements<'a> {
    batch: Batch<'a>,
    pub(super) criteria: Criteria,
    pub(super) verdicts: Vec<Verdict>,
    /// How many solutions each board has room for in `solutions`.
    room: usize,
    pub(super) solutions: Vec<u8>,
    /// The board and the cell of each clue that can go, ascending.
    pub(super) redundant: Vec<(usize, usize)>,
    /// The board and the position of each constraint that can go, ascending.
    redundant_rules: Vec<(usize, usize)>,
    /// The boards whose search was stopped.
    pub(super) stopped: BTreeSet<usize>,
}

impl<'a> Judgements<'a> {
    pub(super) fn new(batch: Batch<'a>, verdicts: Vec<Verdict>, room: usize) -> Self {
        Self {
            batch,
            criteria: Require::Valid.into(),
            verdicts,
            room,
            solutions: vec![0; batch.cells.len() * room],
            redundant: Vec::new(),
            redundant_rules: Vec::new(),
            stopped: BTreeSet::new(),
        }
    }

    /// Judges boards by a requirement that may need a search.
    pub(super) fn of_part(part: Batch<'a>, require: Require, keep_solutions: bool) -> Self {
        let room = if keep_solutions { require.solutions_needed() } else { 0 };
        let mut judgements = Self::new(part, part.rule_verdicts(Require::Valid), room);
        let sound: Vec<usize> =
            (0..part.len()).filter(|&index| judgements.verdicts[index].passes()).collect();
        if part.rules.is_classic() {
            lanes::judge(part, &sound, require, &mut judgements);
        } else {
            sound.into_iter().for_each(|index| judgements.judge_alone(index, require));
        }
        judgements
    }

    pub(super) fn join(batch: Batch<'a>, parts: Vec<Self>) -> Self {
        let joined = parts.into_iter().reduce(|mut whole, part| {
            let before = whole.verdicts.len();
            let renumber = |&(board, item): &(usize, usize)| (before + board, item);
            whole.redundant.extend(part.redundant.iter().map(renumber));
            whole.redundant_rules.extend(part.redundant_rules.iter().map(renumber));
            whole.stopped.extend(part.stopped.iter().map(|board| before + board));
            whole.verdicts.extend(part.verdicts);
            whole.solutions.extend(part.solutions);
            whole
        });
        Self { batch, ..joined.unwrap_or_else(|| Self::new(batch, Vec::new(), 0)) }
    }

    fn judge_alone(&mut self, index: usize, require: Require) {
        let (rules, grid) = (self.batch.rules, Grid::trusted(self.batch.board(index)));
        let Ok(puzzle) = Puzzle::new(grid, rules.clone()) else { return };
        let judgement = puzzle.climb_within(require, &mut self.batch.begin());
        self.settle(
            index,
            if judgement.stopped { Err(Undecided::STOPPED) } else { Ok(judgement.verdict) },
        );
        self.store_solutions(index, &judgement.solutions);
        let cells = judgement.redundant.iter().filter_map(|cell| cell.index(rules.side()));
        self.redundant.extend(cells.map(|cell| (index, cell)));
        self.redundant_rules.extend(judgement.redundant_rules.iter().map(|&rule| (index, rule)));
    }

    pub(super) fn settle(&mut self, index: usize, verdict: Result<Verdict, Undecided>) {
        self.verdicts[index] = verdict.unwrap_or(Verdict::Undecided);
        self.stopped.extend(verdict.is_err_and(Undecided::was_stopped).then_some(index));
    }

    pub(super) fn store_solutions(&mut self, index: usize, solutions: &[Grid]) {
        let slots = self.solutions.chunks_exact_mut(self.batch.rules.cell_count());
        for (slot, solution) in slots.skip(index * self.room).take(self.room).zip(solutions) {
            slot.copy_from_slice(solution.cells());
        }
    }

    /// Each board's verdict.
    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    /// The cells of the solutions that back one board's verdict: none, one, or two for `multiple`.
    pub fn solutions(&self, index: usize) -> impl Iterator<Item = &[u8]> {
        let count = match self.verdicts.get(index) {
            Some(Verdict::Solvable | Verdict::Unique | Verdict::Minimal | Verdict::Redundant) => 1,
            Some(Verdict::Multiple) => 2,
            _ => 0,
        };
        let size = self.batch.rules.cell_count();
        (0..count).map(move |nth| &self.solutions[(index * self.room + nth) * size..][..size])
    }

    /// One board's verdict and evidence, or `None` past the last board.
    pub fn get(&self, index: usize) -> Option<Judgement> {
        let (rules, verdict) = (self.batch.rules, *self.verdicts.get(index)?);
        if verdict == Verdict::Malformed {
            return Some(verdict.into());
        }
        let puzzle = Puzzle::new(Grid::trusted(self.batch.board(index)), rules.clone()).ok()?;
        let mut puzzle = puzzle.with_budget(self.batch.budget);
        if let Some(stop) = self.batch.stop
            && !rules.constraints().is_empty()
        {
            puzzle = puzzle.with_stop(stop.clone());
        }
        if let (Verdict::WrongSolution, Some(stored)) = (verdict, self.batch.stored) {
            // One with a value out of range is no grid, and has no further evidence.
            let judged = Grid::from_cells(self.batch.of(stored).board(index))
                .and_then(|stored| puzzle.judge_solution(&Stored::Whole(stored)));
            return Some(judged.unwrap_or_else(|_| verdict.into()));
        }
        let mut judgement = puzzle.with_plain_evidence(verdict, &self.criteria);
        judgement.solutions.extend(self.solutions(index).map(Grid::trusted));
        judgement.redundant.extend(items_of(&self.redundant, index).map(|cell| rules.cell(cell)));
        judgement.redundant_rules.extend(items_of(&self.redundant_rules, index));
        judgement.stopped = self.stopped.contains(&index);
        Some(judgement)
    }
}

/// One board's items, from a list that is ordered by board.
fn items_of(list: &[(usize, usize)], index: usize) -> impl Iterator<Item = usize> {
    let from_here = &list[list.partition_point(|&(board, _)| board < index)..];
    from_here.iter().take_while(move |&&(board, _)| board == index).map(|&(_, item)| item)
}
