//! Different digits that together form one of a few sets: a cage, or a renban line.
//!
//! Which set it is, is a variable of its own. So the search can guess it, and learn about it.

use fearless_simd::prelude::*;

use super::{Domains, Inference, Literal, Outcome, Propagator, Swept};
use crate::digit_set::DigitSet;
use crate::engine::lanes::block::{Block, Census, if_any, is_empty_in_all, provided, unless};
use crate::engine::peers::Peers;

/// Every set of `count` of the digits `from` that sums to `total`; `None` if there are more than a
/// variable has values.
pub(in crate::engine) fn combinations(
    from: DigitSet,
    count: usize,
    total: i64,
) -> Option<Vec<DigitSet>> {
    fn extend(
        chosen: DigitSet,
        from: DigitSet,
        count: usize,
        total: i64,
        sets: &mut Vec<DigitSet>,
    ) -> Option<()> {
        let size = from.len();
        let least: i64 = from.digits().take(count).map(i64::from).sum();
        let most: i64 = from.digits().skip(size.saturating_sub(count)).map(i64::from).sum();
        if size < count || !(least..=most).contains(&total) {
            return Some(());
        }
        if count == 0 {
            if sets.len() == DigitSet::CAPACITY {
                return None;
            }
            sets.push(chosen);
            return Some(());
        }
        let digit = from.highest();
        let bit = DigitSet::of(digit);
        extend(chosen | bit, from ^ bit, count - 1, total - i64::from(digit), sets)?;
        extend(chosen, from ^ bit, count, total, sets)
    }
    let mut sets = Vec::new();
    extend(DigitSet::EMPTY, from, count, total, &mut sets).map(|()| sets)
}

/// Other cells that differ from the same ones of the group.
struct Onlookers {
    /// The cells of the group that they may equal.
    unseen: Vec<usize>,
    cells: Vec<usize>,
}

pub(crate) struct OneOf {
    /// The cells, and last the choice of set.
    variables: Vec<usize>,
    sets: Vec<DigitSet>,
    onlookers: Vec<Onlookers>,
}

/// The low bits of a hint. The others hold a number.
mod hint {
    /// No cell has this digit of the set.
    pub(super) const DIGIT_MISSING: u16 = 0;
    /// This cell has no digit of the set.
    pub(super) const CELL_BARRED: u16 = 1;
    /// No set that is left has the digit.
    pub(super) const IN_NO_SET: u16 = 2;
    /// Every set that is left has this digit, and no other cell does.
    pub(super) const ONLY_PLACE: u16 = 3;
    /// Every set that is left has the digit, and these onlookers see all its places.
    pub(super) const SEEN: u16 = 4;
    /// Two cells need one digit of the set, or two digits one cell.
    pub(super) const CROWDED: u16 = 5;
    pub(super) const BITS: u16 = 3;

    pub(super) fn with(kind: u16, number: usize) -> u16 {
        (number as u16) << BITS | kind
    }
}

impl OneOf {
    pub(in crate::engine) fn new(
        cells: Vec<usize>,
        sets: Vec<DigitSet>,
        choice: usize,
        peers: &Peers,
    ) -> Self {
        let mut onlookers: Vec<Onlookers> = Vec::new();
        for other in peers.of_several(&cells).filter(|other| !cells.contains(other)) {
            let unseen = cells.iter().copied().filter(|&cell| !peers.differ(other, cell));
            match onlookers.iter_mut().find(|group| group.unseen.iter().copied().eq(unseen.clone()))
            {
                Some(group) => group.cells.push(other),
                None => onlookers.push(Onlookers { unseen: unseen.collect(), cells: vec![other] }),
            }
        }
        let mut variables = cells;
        variables.push(choice);
        Self { variables, sets, onlookers }
    }

    fn cells(&self) -> &[usize] {
        &self.variables[..self.variables.len() - 1]
    }

    fn choice(&self) -> usize {
        self.variables[self.variables.len() - 1]
    }

    fn sets_where(&self, test: impl Fn(DigitSet) -> bool) -> DigitSet {
        let first = DigitSet::of(1);
        self.sets
            .iter()
            .rfold(DigitSet::EMPTY, |found, &set| found.raised(1) | first.when(test(set)))
    }
}

/// Whether two cells have the same one digit of `set` left, or two of its digits the same one cell.
/// The digits `twice` have several cells.
#[inline(always)]
fn is_crowded(cells: &[usize], sets: &[DigitSet], set: DigitSet, twice: DigitSet) -> bool {
    let (mut taken, mut is_crowded) = (DigitSet::EMPTY, false);
    for own in cells.iter().map(|&cell| sets[cell] & set) {
        let needed = own.when(own.is_single());
        is_crowded |= taken.meets(needed) | !(own & !twice).is_single();
        taken |= needed;
    }
    is_crowded
}

impl OneOf {
    pub(super) fn sweep_work(&self) -> usize {
        let onlookers = self.onlookers.iter().map(|group| group.cells.len() + group.unseen.len());
        (self.cells().len() + 4) * (8 + self.sets.len()) + onlookers.sum::<usize>()
    }

    #[inline(always)]
    pub(super) fn sweep<S: Simd>(&self, block: &mut Block<S>) {
        let (cells, mut choices) = (self.cells(), block.get(self.choice()));
        let Census { once, twice, placed } = block.census(cells);
        let [mut possible, mut optional] = [block.none(); 2];
        for (nth, &set) in self.sets.iter().enumerate() {
            let (set, bit) = (block.all(set), block.number(1 << nth));
            let mut fits = unless(set & !once, choices & bit);
            for &cell in cells {
                fits = fits.min(block.get(cell) & set);
            }
            choices &= !unless(fits, bit);
            possible |= provided(fits, set);
            optional |= provided(fits, !set);
        }
        block.keep(self.choice(), choices);
        let required = !optional & !placed;
        for &cell in cells {
            block.keep(cell, if_any(block.get(cell), required & !twice) & possible);
        }
        if !is_empty_in_all(required & once) {
            for group in &self.onlookers {
                block.keep_in_all(&group.cells, !(required & once) | block.union(&group.unseen));
            }
        }
    }
}

impl Propagator for OneOf {
    fn swept(&self) -> Swept<'_> {
        Swept::OneOf(self)
    }

    fn variables(&self) -> &[usize] {
        &self.variables
    }

    fn propagate(&self, domains: &mut Domains) -> Outcome {
        let (cells, choice) = (self.cells(), self.choice());
        domains.work += 24 + (cells.len() * (4 + 2 * domains.sets[choice].len())) as u64;
        let (mut once, mut twice, mut placed) = (DigitSet::EMPTY, DigitSet::EMPTY, DigitSet::EMPTY);
        for &cell in cells {
            let set = domains.sets[cell];
            twice |= once & set;
            once |= set;
            placed |= set.when(set.is_single());
        }
        let (mut possible, mut required) = (DigitSet::EMPTY, DigitSet::ALL);
        for nth in domains.sets[choice].indices() {
            let (set, others) = (self.sets[nth], !DigitSet::of_index(nth));
            if let Some(barred) = cells.iter().position(|&cell| !domains.sets[cell].meets(set)) {
                domains.infer(choice, others, hint::with(hint::CELL_BARRED, barred))?;
            } else if !set.is_within(once) {
                let missing = (set & !once).lowest_index();
                domains.infer(choice, others, hint::with(hint::DIGIT_MISSING, missing))?;
            } else if is_crowded(cells, &domains.sets, set, twice) {
                domains.infer(choice, others, hint::CROWDED)?;
            } else {
                (possible, required) = (possible | set, required & set);
            }
        }
        let required = required & !placed;
        if !once.is_within(possible) || !required.is_within(twice) {
            for &cell in cells {
                let only_here = (domains.sets[cell] & required & !twice).only_lowest();
                if !only_here.is_empty() {
                    let digit = only_here.lowest_index();
                    domains.infer(cell, only_here, hint::with(hint::ONLY_PLACE, digit))?;
                }
                domains.infer(cell, possible, hint::IN_NO_SET)?;
            }
        }
        if required.is_empty() {
            return Ok(());
        }
        for (nth, group) in self.onlookers.iter().enumerate() {
            let seen = group.unseen.iter().fold(required, |seen, &cell| seen & !domains.sets[cell]);
            domains.work += (4 + group.unseen.len() + group.cells.len()) as u64;
            if seen.is_empty() {
                continue;
            }
            for &cell in &group.cells {
                domains.infer(cell, !seen, hint::with(hint::SEEN, nth))?;
            }
        }
        Ok(())
    }

    fn explain(
        &self,
        Inference { variable, lost, hint, .. }: Inference,
        sets: &[DigitSet],
        causes: &mut Vec<Literal>,
    ) {
        let number = usize::from(hint >> hint::BITS);
        let others = self.cells().iter().filter(|&&cell| cell != variable);
        let choices = |values| Literal::new(self.choice(), values);
        let digits_of_lost =
            || lost.indices().fold(DigitSet::EMPTY, |all, nth| all | self.sets[nth]);
        match hint & ((1 << hint::BITS) - 1) {
            hint::DIGIT_MISSING => {
                causes.extend(others.map(|&cell| Literal::new(cell, DigitSet::of_index(number))))
            }
            hint::CELL_BARRED => {
                causes.push(Literal::new(self.variables[number], digits_of_lost()))
            }
            hint::CROWDED => causes
                .extend(others.map(|&cell| Literal::new(cell, digits_of_lost() & !sets[cell]))),
            hint::IN_NO_SET => causes.push(choices(self.sets_where(|set| set.meets(lost)))),
            hint::ONLY_PLACE => {
                causes.push(choices(self.sets_where(|set| !set.has_index(number))));
                causes.extend(others.map(|&cell| Literal::new(cell, DigitSet::of_index(number))));
            }
            _ => {
                causes.push(choices(self.sets_where(|set| !lost.is_within(set))));
                causes.extend(
                    self.onlookers[number].unseen.iter().map(|&cell| Literal::new(cell, lost)),
                );
            }
        }
    }

    fn explains_later(&self, hint: u16) -> bool {
        hint != hint::CROWDED
    }
}
