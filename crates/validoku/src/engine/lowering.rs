//! The primitives that every constraint is expressed in.

use super::implied::hidden_windows;
use super::peers::Peers;
use super::premises::Premises;
use super::propagators::{Band, Leftovers, Propagator};
use crate::Rules;
use crate::digit_set::DigitSet;
use crate::grid::MAX_SIDE;

/// For each digit of one cell, the digits that another may hold beside it.
pub(super) type Partners = [DigitSet; MAX_SIDE];

/// The pairs of digits that two cells may hold.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Table {
    pub(super) forward: Partners,
    pub(super) backward: Partners,
    /// The digits that both cells may hold at once.
    doubles: DigitSet,
    /// Whether any two different digits will do.
    allows_unequal: bool,
    /// Whether it is "equal" or "different", and no more.
    pub(crate) asks_only_equality: bool,
}

impl Table {
    pub(crate) fn new(side: usize, allows: impl Fn(u8, u8) -> bool) -> Self {
        let (mut forward, mut backward) =
            ([DigitSet::EMPTY; MAX_SIDE], [DigitSet::EMPTY; MAX_SIDE]);
        for (first, partners) in forward.iter_mut().enumerate().take(side) {
            for (second, inverse) in backward.iter_mut().enumerate().take(side) {
                let is_allowed = allows(first as u8 + 1, second as u8 + 1);
                *partners |= DigitSet::of_index(second).when(is_allowed);
                *inverse |= DigitSet::of_index(first).when(is_allowed);
            }
        }
        let doubles: DigitSet = (1..=side as u8).filter(|&digit| allows(digit, digit)).collect();
        let allows_unequal = (0..side)
            .all(|nth| forward[nth] | DigitSet::of_index(nth) == DigitSet::up_to(side as i64));
        let asks_only_equality = (allows_unequal && doubles.is_empty())
            || (0..side).all(|nth| forward[nth] == DigitSet::of_index(nth));
        Self { forward, backward, doubles, allows_unequal, asks_only_equality }
    }

    pub(crate) fn allows(&self, first: u8, second: u8) -> bool {
        self.forward[usize::from(first) - 1].contains(second)
    }
}

/// A constant, plus the digits of some cells, each times a positive weight.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Sum {
    /// Each cell once, ascending, with its weight.
    pub(super) terms: Vec<(usize, i64)>,
    pub(super) constant: i64,
    /// The constant may be up to this much higher.
    pub(super) spread: i64,
}

impl Sum {
    /// A cell that is listed twice counts twice.
    pub(crate) fn of(cells: &[usize]) -> Self {
        Self::weighted(cells.iter().map(|&cell| (cell, 1)))
    }

    pub(crate) fn weighted(terms: impl Iterator<Item = (usize, i64)>) -> Self {
        let mut terms: Vec<(usize, i64)> = terms.collect();
        terms.sort_unstable();
        terms.dedup_by(|later, earlier| {
            earlier.1 += if later.0 == earlier.0 { later.1 } else { 0 };
            later.0 == earlier.0
        });
        Self { terms, constant: 0, spread: 0 }
    }

    pub(crate) fn constant(constant: i64) -> Self {
        Self { terms: Vec::new(), constant, spread: 0 }
    }
}

/// Cells that differ, with the sets of digits that they may hold together.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Group {
    pub(super) cells: Vec<usize>,
    pub(super) sets: Vec<DigitSet>,
}

/// Cells, each once and ascending, that sum to a number.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Total {
    pub(super) cells: Vec<usize>,
    pub(super) total: i64,
}

/// Primitives as they are collected, each with its premises. [`Self::compile`] makes them ready for
/// search.
pub(crate) struct Lowering {
    pub(super) side: usize,
    /// The cells that make a solution. Any others are helpers.
    pub(super) board_size: usize,
    /// What the primitives that are added now rest on.
    pub(crate) premises: Premises,
    pub(super) allowed: Vec<(DigitSet, Premises)>,
    pub(super) peers: Peers,
    /// Groups of `side` cells that differ, and so hold every digit.
    pub(super) houses: Vec<Vec<usize>>,
    pub(super) house_premises: Vec<Premises>,
    /// Two cells, and the position of their table. Long lines share one.
    pub(super) pairs: Vec<([u32; 3], Premises)>,
    pub(super) tables: Vec<Table>,
    pub(super) totals: Vec<(Total, Premises)>,
    pub(super) equal_sums: Vec<(Vec<Sum>, Premises)>,
    pub(super) groups: Vec<(Group, Premises)>,
    pub(super) propagators: Vec<(Box<dyn Propagator>, Premises)>,
    pub(super) bands: Vec<Band>,
    pub(super) leftovers: Vec<Leftovers>,
    /// Whether the houses are worth searching for [`Subsets`](super::propagators::Subsets).
    pub(super) seeks_subsets: bool,
}

impl Lowering {
    /// Cells with no rule at all.
    pub(crate) fn of_cells(side: usize, cell_count: usize) -> Self {
        Self {
            side,
            board_size: cell_count,
            premises: Premises::NONE,
            allowed: vec![(DigitSet::up_to(side as i64), Premises::NONE); cell_count],
            house_premises: Vec::new(),
            leftovers: Vec::new(),
            peers: Peers::none(cell_count),
            houses: Vec::new(),
            pairs: Vec::new(),
            tables: Vec::new(),
            totals: Vec::new(),
            equal_sums: Vec::new(),
            groups: Vec::new(),
            bands: Vec::new(),
            seeks_subsets: false,
            propagators: Vec::new(),
        }
    }

    /// A board with the units of `rules`, and some helper cells.
    pub(crate) fn of_units(rules: &Rules, helpers: usize) -> Self {
        let mut lowering = Self::of_cells(rules.side(), rules.cell_count() + helpers);
        lowering.board_size = rules.cell_count();
        for unit in 0..rules.unit_count() {
            lowering.distinct(&rules.members(unit).collect::<Vec<_>>());
        }
        if rules.variant().windoku {
            for window in hidden_windows(rules.side()) {
                lowering.distinct(&window);
            }
        }
        lowering.bands = Band::all_of(rules);
        lowering.leftovers = Leftovers::all_of(rules);
        // On a small board they cost more than they save.
        lowering.seeks_subsets = rules.side() > 9;
        lowering
    }

    /// Whether the primitives so far make all of `cells` differ.
    pub(crate) fn all_differ(&self, cells: &[usize]) -> bool {
        self.peers.all_differ(cells)
    }

    /// The cell holds one of `digits`.
    pub(crate) fn allow(&mut self, cell: usize, digits: DigitSet) {
        self.allowed[cell].0 &= digits;
        self.allowed[cell].1 |= self.premises;
    }

    /// No board keeps the rules.
    pub(crate) fn impossible(&mut self) {
        self.allow(0, DigitSet::EMPTY);
    }

    /// The two cells, which may be the same one, hold a pair of the table.
    pub(crate) fn pair(&mut self, first: usize, second: usize, table: &Table) {
        if first == second {
            return self.allow(first, table.doubles);
        }
        if table.doubles.is_empty() {
            self.peers.join(&[first, second], self.premises);
        }
        if !(table.allows_unequal && self.peers.differ(first, second)) {
            self.add_pair(first, second, table);
        }
    }

    pub(super) fn add_pair(&mut self, first: usize, second: usize, table: &Table) {
        if self.tables.last() != Some(table) {
            self.tables.push(table.clone());
        }
        self.pairs
            .push(([first, second, self.tables.len() - 1].map(|at| at as u32), self.premises));
    }

    /// The cells, each listed once, hold different digits.
    pub(crate) fn distinct(&mut self, cells: &[usize]) {
        if cells.len() > self.side {
            return self.impossible();
        }
        self.peers.join(cells, self.premises);
        if cells.len() == self.side && !self.houses.iter().any(|house| house == cells) {
            self.houses.push(cells.to_vec());
            self.house_premises.push(self.premises);
        }
    }

    /// The digits of `cells` sum to `total`. A cell that is listed twice counts twice.
    pub(crate) fn total(&mut self, cells: &[usize], total: i64) {
        let sum = Sum::of(cells);
        if sum.terms.len() == cells.len() {
            let cells = sum.terms.iter().map(|&(cell, _)| cell).collect();
            self.totals.push((Total { cells, total }, self.premises));
        } else {
            self.equal(vec![sum, Sum::constant(total)]);
        }
    }

    /// The sums are all the same.
    pub(crate) fn equal(&mut self, sums: Vec<Sum>) {
        if sums.len() > 1 {
            self.equal_sums.push((sums, self.premises));
        }
    }

    /// The cells, each listed once, differ and together hold one of at most 32 `sets`, each with a
    /// digit for every cell.
    pub(crate) fn one_of(&mut self, cells: &[usize], sets: Vec<DigitSet>) {
        self.distinct(cells);
        self.groups.push((Group { cells: cells.to_vec(), sets }, self.premises));
    }

    /// For a rule that the other primitives cannot express.
    pub(crate) fn custom(&mut self, propagator: impl Propagator + 'static) {
        self.propagators.push((Box::new(propagator), self.premises));
    }

    /// The same for one that draws on which of `cells` differ.
    pub(crate) fn custom_among(&mut self, cells: &[usize], propagator: impl Propagator + 'static) {
        let premises = self.premises | self.peers.premises_among(cells);
        self.propagators.push((Box::new(propagator), premises));
    }

    /// Whether it has only digits for cells, cells that differ, and totals.
    pub(crate) fn is_plain(&self) -> bool {
        self.pairs.is_empty()
            && self.equal_sums.is_empty()
            && self.groups.is_empty()
            && self.propagators.is_empty()
    }

    /// Whether these primitives include those of `other`, which [is plain](Self::is_plain).
    pub(crate) fn covers(&self, other: &Self) -> bool {
        let has_total = |total| self.totals.iter().any(|(own, _)| own == total);
        let keeps_cell = |cell: usize| {
            self.allowed[cell].0.is_within(other.allowed[cell].0)
                && other.peers.of(cell).all(|peer| self.peers.differ(cell, peer))
        };
        other.totals.iter().all(|(total, _)| has_total(total))
            && (0..self.allowed.len()).all(keeps_cell)
    }
}
