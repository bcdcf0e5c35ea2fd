//! The least twin of a board that keeps the rules, built one row at a time.
//!
//! Only the arrangements that tie for the least rows so far are kept. Columns that have been empty
//! in all those rows are interchangeable, so their order is left open until a clue decides it.
//! Empty is lowest, so open columns gather at the left of their stack, and open stacks at the left.

use super::{Labels, ORDERS, Rows, next_rows};
use crate::bits::ones;

/// Stands for any digit with no name yet. The names to come are above all others, and no digit is
/// twice in a row, so rows compare the same with this as with their real names.
const UNNAMED: u8 = 15;

#[derive(Clone, Copy)]
struct Stack {
    columns: [u8; 3],
    /// How many of the first columns have had no clue. With 3, the stack's own place is open too.
    open: u8,
}

#[derive(Clone, Copy)]
struct Arrangement {
    view: u8,
    used_rows: u16,
    stacks: [Stack; 3],
    labels: Labels<10>,
}

pub(super) fn least_twin(views: &[Rows; 2]) -> Rows {
    let stacks = [0, 3, 6].map(|c| Stack { columns: [c, c + 1, c + 2], open: 3 });
    let start = |view| Arrangement { view, used_rows: 0, stacks, labels: Labels::new() };
    let mut leaders = Vec::with_capacity(128);
    leaders.extend([start(0), start(1)]);
    let (mut successors, mut ties) = (Vec::with_capacity(128), Vec::with_capacity(128));
    let mut least = [[0; 9]; 9];
    for least_row in &mut least {
        let mut best = u64::MAX;
        for (nth, leader) in leaders.iter().enumerate() {
            for r in ones(next_rows(leader.used_rows)) {
                let key = leader.least_key(&views[usize::from(leader.view)][r]);
                if key < best {
                    best = key;
                    ties.clear();
                }
                if key == best {
                    ties.push((nth, r));
                }
            }
        }
        let mut named = leaders[0].labels.count;
        for (c, cell) in least_row.iter_mut().enumerate() {
            let name = (best >> (32 - 4 * c)) as u8 & 15;
            named += u8::from(name == UNNAMED);
            *cell = if name == UNNAMED { named } else { name };
        }
        successors.clear();
        for &(nth, r) in &ties {
            let leader = Arrangement { used_rows: leaders[nth].used_rows | 1 << r, ..leaders[nth] };
            leader.extend(&views[usize::from(leader.view)][r], best, &mut successors);
        }
        std::mem::swap(&mut leaders, &mut successors);
    }
    least
}

/// Three names as one number that compares the same.
#[inline]
fn pack([a, b, c]: [u16; 3]) -> u16 {
    a << 8 | b << 4 | c
}

/// Sorts the first `count` of three values.
#[inline]
fn sort_first(count: u8, [a, b, c]: [u16; 3]) -> [u16; 3] {
    let (low, high) = (a.min(b), a.max(b));
    match count {
        0 | 1 => [a, b, c],
        2 => [low, high, c],
        _ => [low.min(c), high.min(c).max(low), high.max(c)],
    }
}

/// Whether `order` moves only the first `open` of three things, and keeps those that are `blank` in
/// their order, since swapping them changes nothing yet.
#[inline]
fn is_distinct_order(order: [usize; 3], open: u8, blank: [bool; 3]) -> bool {
    let keeps = |i: usize, j: usize| order[i] < order[j] || !(blank[order[i]] && blank[order[j]]);
    (usize::from(open)..3).all(|place| order[place] == place)
        && keeps(0, 1)
        && keeps(0, 2)
        && keeps(1, 2)
}

impl Arrangement {
    fn open_stacks(&self) -> u8 {
        self.stacks.iter().map(|stack| u8::from(stack.open == 3)).sum()
    }

    #[inline]
    fn names(&self, stack: Stack, row: &[u8; 9]) -> [u16; 3] {
        stack.columns.map(|c| {
            let digit = row[usize::from(c)];
            let name = self.labels.names[usize::from(digit)];
            u16::from(name | (UNNAMED * u8::from((digit != 0) & (name == 0))))
        })
    }

    #[inline]
    fn stack_keys(&self, row: &[u8; 9]) -> [u16; 3] {
        self.stacks.map(|stack| pack(sort_first(stack.open, self.names(stack, row))))
    }

    /// The least that `row` can be made to read, four bits a cell.
    #[inline]
    fn least_key(&self, row: &[u8; 9]) -> u64 {
        let keys = sort_first(self.open_stacks(), self.stack_keys(row));
        keys.into_iter().fold(0, |key, stack| key << 12 | u64::from(stack))
    }

    /// Adds every arrangement in which `row` reads as `key`.
    fn extend(&self, row: &[u8; 9], key: u64, successors: &mut Vec<Self>) {
        let keys = self.stack_keys(row);
        let wanted = [24, 12, 0].map(|shift| (key >> shift) as u16 & 0xfff);
        let choices = [0, 1, 2].map(|s| self.column_orders(self.stacks[s], row, keys[s]));
        let (open, blank) = (self.open_stacks(), keys.map(|key| key == 0));
        for order in &ORDERS[..if open < 2 { 1 } else { 6 }] {
            if order.map(|s| keys[s]) != wanted || !is_distinct_order(*order, open, blank) {
                continue;
            }
            let [left, middle, right] = order.map(|s| &choices[s].0[..choices[s].1]);
            for &left in left {
                for &middle in middle {
                    for &right in right {
                        successors.push(self.with_row(row, [left, middle, right]));
                    }
                }
            }
        }
    }

    /// The ways to order a stack so that its part of `row` reads as `key`, and how many there are.
    #[inline]
    fn column_orders(&self, stack: Stack, row: &[u8; 9], key: u16) -> ([Stack; 6], usize) {
        let names = self.names(stack, row);
        let blank = names.map(|name| name == 0);
        let open = (0..stack.open).map(|c| u8::from(blank[usize::from(c)])).sum();
        let mut orders = [Stack { open, ..stack }; 6];
        if stack.open < 2 || open == stack.open {
            return (orders, 1);
        }
        let mut count = 0;
        for order in ORDERS {
            if pack(order.map(|c| names[c])) == key && is_distinct_order(order, stack.open, blank) {
                orders[count].columns = order.map(|c| stack.columns[c]);
                count += 1;
            }
        }
        (orders, count)
    }

    #[inline]
    fn with_row(&self, row: &[u8; 9], stacks: [Stack; 3]) -> Self {
        let mut labels = self.labels;
        if labels.count < 9 {
            for stack in stacks {
                for c in stack.columns {
                    labels.name(row[usize::from(c)]);
                }
            }
        }
        Self { stacks, labels, ..*self }
    }
}
