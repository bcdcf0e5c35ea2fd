//! Hands out branches to lanes, and takes back what became of them.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::block::{Block, HIGHEST_DIGIT, LANES, Row, Sets};
use super::shares::Shares;
use super::sweep::Sweep;
use crate::Undecided;
use crate::bits::ones;
use crate::digit_set::DigitSet;
use crate::engine::model::Model;
use crate::engine::solver::Step;
use crate::engine::vsids::Vsids;
use crate::solve::Budget;

/// A lane guesses once a round has removed no more digits than this. The next would seldom pay.
const FEW_REMOVED: u16 = 10;

/// A branch, besides its sets.
#[derive(Clone, Copy, Default)]
struct Branch {
    /// How much of the whole search it is thought to hold.
    weight: f32,
    /// The cell and the index of the digit that it began by guessing, and the digits then on the
    /// board.
    guess: Option<(usize, usize, u16)>,
}

pub(in crate::engine) struct Lanes {
    pub(in crate::engine) level: Level,
    sweep: Sweep,
    shares: Shares,
    /// For each variable.
    rows: Vec<Row>,
    /// The number of digits on each lane's board after the last round.
    digits: [u16; LANES],
    branches: [Branch; LANES],
    /// A bit for each lane that has a branch, and for each whose solution has yet to be given.
    busy: u32,
    solved: u32,
    /// The weights of the branches that wait for a lane, and all their sets.
    waiting: Vec<f32>,
    waiting_sets: Vec<u16>,
    /// The weight of the branches that are done.
    done: f64,
    work: u64,
    started: u64,
}

impl Lanes {
    pub(in crate::engine) fn suit(model: &Model) -> bool {
        model.side <= HIGHEST_DIGIT && !model.houses.is_empty()
    }

    pub(in crate::engine) fn new(model: &Model) -> Self {
        Self {
            level: Level::new(),
            sweep: Sweep::new(model),
            shares: Shares::new(model.cell_count),
            rows: vec![Row([0; LANES]); model.sets.len()],
            digits: [0; LANES],
            branches: [Branch::default(); LANES],
            busy: 0,
            solved: 0,
            waiting: Vec::new(),
            waiting_sets: Vec::new(),
            done: 0.0,
            work: 0,
            started: 0,
        }
    }

    /// Drops the search that is under way for one from `sets`.
    pub(in crate::engine) fn start(&mut self, sets: &[DigitSet], vsids: &Vsids) {
        self.shares.heed(vsids);
        self.waiting = vec![1.0];
        self.waiting_sets = sets.iter().map(|set| set.bits() as u16).collect();
        (self.busy, self.solved, self.done, self.started) = (0, 0, 0.0, self.work);
    }

    pub(in crate::engine) fn work(&self) -> u64 {
        self.work
    }

    /// A rough forecast, from the part of the search that is done.
    pub(in crate::engine) fn work_left(&self) -> u64 {
        ((self.work - self.started) as f64 * (1.0 - self.done) / self.done) as u64
    }

    /// Goes on to the next solution, or until it has done so much work in all.
    pub(in crate::engine) fn search(
        &mut self,
        model: &Model,
        until: u64,
        budget: &mut Budget,
    ) -> Result<Step, Undecided> {
        while self.solved == 0 {
            if self.work >= until {
                return Ok(Step::Paused);
            }
            self.fill_idle_lanes();
            if self.busy == 0 {
                return Ok(Step::Exhausted);
            }
            let work = self.round(model);
            self.work += work;
            budget.charge(work)?;
        }
        let lane = self.solved.trailing_zeros() as usize;
        self.solved ^= 1 << lane;
        let digit = |row: &Row| DigitSet::from_bits(row.0[lane].into()).lowest();
        Ok(Step::Solution(self.rows[..model.board_size].iter().map(digit).collect()))
    }

    fn fill_idle_lanes(&mut self) {
        for lane in ones(!self.busy) {
            let Some(weight) = self.waiting.pop() else { break };
            let start = self.waiting_sets.len() - self.rows.len();
            for (row, &set) in self.rows.iter_mut().zip(&self.waiting_sets[start..]) {
                row.0[lane] = set;
            }
            self.waiting_sets.truncate(start);
            (self.branches[lane], self.digits[lane]) = (Branch { weight, guess: None }, u16::MAX);
            self.busy |= 1 << lane;
        }
    }

    /// Deduces once in every lane. Returns a bit for each that is at a dead end, and each one's
    /// best cell.
    #[inline(always)]
    fn deduce<S: Simd>(&mut self, simd: S, model: &Model) -> (u64, [u16; LANES]) {
        let (mut dead, mut best_cells) = (0, [0; LANES]);
        for start in (0..LANES).step_by(Sets::<S>::LEN) {
            if u64::from(self.busy) >> start & ((1 << Sets::<S>::LEN) - 1) == 0 {
                continue;
            }
            let mut block = Block::new(simd, &mut self.rows, start);
            self.sweep.run(model, &mut block);
            let (digits, own_dead) = block.survey(model.cell_count);
            digits.store_slice(&mut self.digits[block.lanes()]);
            self.shares.best_cells(&block).store_slice(&mut best_cells[block.lanes()]);
            dead |= own_dead << start;
        }
        (dead, best_cells)
    }

    /// Deduces, guesses in the lanes that have stalled, and returns the work.
    fn round(&mut self, model: &Model) -> u64 {
        let before = self.digits;
        let (dead, best_cells) = dispatch!(self.level, simd => self.deduce(simd, model));
        let mut work = self.sweep.work;
        for lane in ones(self.busy) {
            let (digits, removed) = (self.digits[lane], before[lane] - self.digits[lane]);
            let is_full = usize::from(digits) == model.cell_count;
            let mut is_dead = dead >> lane & 1 != 0;
            if !is_dead {
                // A full board is only a solution if it has come through a round as it is.
                if removed > if is_full { 0 } else { FEW_REMOVED } {
                    continue;
                }
                match self.sweep.run_others(model, &mut self.rows, lane, &mut work) {
                    Ok(true) => continue,
                    Ok(false) => {}
                    Err(_) => is_dead = true,
                }
            }
            if let Some((cell, index, then)) = self.branches[lane].guess {
                self.shares.note(cell, index, if is_dead { None } else { Some(then - digits) });
            }
            if is_dead || is_full {
                self.busy ^= 1 << lane;
                self.solved |= u32::from(!is_dead) << lane;
                self.done += f64::from(self.branches[lane].weight);
            } else {
                self.guess(lane, best_cells[lane].into());
            }
            work += self.rows.len() as u64;
        }
        work
    }

    /// The lane takes one digit of the cell, and a branch with the others waits.
    fn guess(&mut self, lane: usize, cell: usize) {
        let (set, weight) = (self.rows[cell].0[lane], self.branches[lane].weight);
        let (index, part) = self.shares.best_digit(cell, set);
        self.rows[cell].0[lane] = set ^ 1 << index;
        self.waiting_sets.extend(self.rows.iter().map(|row| row.0[lane]));
        self.waiting.push(weight * (1.0 - part));
        self.rows[cell].0[lane] = 1 << index;
        let guess = Some((cell, index, self.digits[lane]));
        (self.branches[lane], self.digits[lane]) =
            (Branch { weight: weight * part, guess }, u16::MAX);
    }
}
