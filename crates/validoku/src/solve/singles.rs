use super::Task;
use crate::Rules;
use crate::digit_set::DigitSet;
use crate::rules::MAX_UNITS;

/// The digits still possible in each cell, narrowed by naked and hidden singles.
pub(super) struct Singles<'a> {
    rules: &'a Rules,
    pub(super) sets: Vec<DigitSet>,
    /// Cells that are down to one digit, which their peers have yet to lose.
    settled: Vec<usize>,
    /// One bit for each unit that may have a new hidden single.
    touched_units: u128,
    /// What the budget has yet to be charged for.
    pub(super) work: u64,
}

const _: () = assert!(MAX_UNITS <= u128::BITS as usize);

impl<'a> Singles<'a> {
    /// Call [`Self::propagate`] next.
    pub(super) fn new(rules: &'a Rules, task: Task) -> Self {
        let all = rules.all_digits();
        let sets: Vec<DigitSet> =
            (0..task.cells.len()).map(|index| task.candidates(index, all)).collect();
        let settled = (0..sets.len()).filter(|&index| sets[index].is_single()).collect();
        Self { rules, sets, settled, touched_units: (1 << rules.unit_count()) - 1, work: 0 }
    }

    /// Goes back to `sets`, which had been fully propagated.
    pub(super) fn restore(&mut self, sets: &[DigitSet]) {
        self.sets.copy_from_slice(sets);
        self.settled.clear();
        self.touched_units = 0;
    }

    /// Leaves a cell with `set`, which is not empty.
    pub(super) fn narrow(&mut self, index: usize, set: DigitSet) {
        self.sets[index] = set;
        if set.is_single() {
            self.settled.push(index);
        }
        for unit in self.rules.units_of(index) {
            self.touched_units |= 1 << unit;
        }
    }

    /// Draws every conclusion, and returns false on a contradiction.
    pub(super) fn propagate(&mut self) -> bool {
        self.work += 4 * self.sets.len() as u64;
        loop {
            self.work += 8 * self.rules.side() as u64;
            let consistent = if let Some(index) = self.settled.pop() {
                self.clear_peers(index)
            } else if self.touched_units != 0 {
                let unit = self.touched_units.trailing_zeros() as usize;
                self.touched_units &= self.touched_units - 1;
                self.place_hidden_singles(unit)
            } else {
                return true;
            };
            if !consistent {
                return false;
            }
        }
    }

    fn clear_peers(&mut self, index: usize) -> bool {
        let (rules, digit) = (self.rules, self.sets[index]);
        for unit in rules.units_of(index) {
            for peer in rules.members(unit) {
                let set = self.sets[peer];
                if set.meets(digit) && peer != index {
                    if set == digit {
                        return false;
                    }
                    self.narrow(peer, set ^ digit);
                }
            }
        }
        true
    }

    fn place_hidden_singles(&mut self, unit: usize) -> bool {
        let rules = self.rules;
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for index in rules.members(unit) {
            twice |= once & self.sets[index];
            once |= self.sets[index];
        }
        for index in rules.members(unit) {
            let only_here = self.sets[index] & !twice;
            if !only_here.is_empty() && only_here != self.sets[index] {
                self.narrow(index, only_here);
            }
            if !only_here.is_single() {
                return false;
            }
        }
        once == rules.all_digits()
    }

    /// The first of the open cells with the fewest candidates; `None` when solved.
    pub(super) fn tightest_cell(&self) -> Option<usize> {
        let open = (0..self.sets.len()).filter(|&index| !self.sets[index].is_single());
        open.min_by_key(|&index| self.sets[index].len())
    }
}
