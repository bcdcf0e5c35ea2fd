//! A sum over part of a row or column, where the digits themselves say which part.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::{Domains, Outcome, Propagator, Swept, combinations};
use crate::digit_set::DigitSet;
use crate::engine::lanes::block::{
    Block, HIGHEST_DIGIT, is_empty_in_all, provided, settled, unless,
};
use crate::grid::MAX_SIDE;

/// One way to keep the rule.
pub(crate) struct Span {
    /// The places, with their digits, that make this the span.
    pub(crate) markers: [(u8, u8); 2],
    /// The places that sum to `total`. No marker is among them.
    pub(crate) places: Range<u8>,
    pub(crate) total: i64,
}

/// The cells of a whole row or column fit one of the spans.
pub(crate) struct Spans {
    cells: Vec<usize>,
    families: Vec<Family>,
}

/// Spans that are alike but for where they lie.
struct Family {
    spans: Vec<Placement>,
    len: usize,
    total: i64,
    /// The digits for the places that are no markers.
    free: DigitSet,
    /// If the digits differ, and the sets that reach the total are few: those.
    sets: Option<Vec<DigitSet>>,
}

/// Where one span of a family lies.
#[derive(Clone, Copy)]
struct Placement {
    markers: [(u8, u8); 2],
    start: u8,
}

impl Placement {
    #[inline(always)]
    fn is_marker(self, place: usize) -> bool {
        self.markers.iter().any(|marker| usize::from(marker.0) == place)
    }

    #[inline(always)]
    fn places(self, len: usize) -> Range<usize> {
        self.start.into()..usize::from(self.start) + len
    }
}

impl Spans {
    /// `free` has the digits for the places that are no markers. `distinct` says whether other
    /// rules make the digits differ.
    pub(crate) fn new(cells: Vec<usize>, spans: Vec<Span>, free: DigitSet, distinct: bool) -> Self {
        let (all, mut families) = (DigitSet::up_to(cells.len() as i64), Vec::<Family>::new());
        for Span { markers, places, total } in spans {
            let taken = DigitSet::from_iter(markers.map(|(_, digit)| digit)).when(distinct);
            let (len, free) = (places.len(), all & free & !taken);
            let is_like = |one: &&mut Family| (one.len, one.total, one.free) == (len, total, free);
            match families.iter_mut().find(is_like) {
                Some(family) => family.spans.push(Placement { markers, start: places.start }),
                None => {
                    let sets = if distinct { combinations(free, len, total) } else { None };
                    let spans = vec![Placement { markers, start: places.start }];
                    families.push(Family { spans, len, total, free, sets });
                }
            }
        }
        families.retain(|family| family.sets.as_ref().is_none_or(|sets| !sets.is_empty()));
        Self { cells, families }
    }

    /// What each cell may hold under one span of a family, if it can be.
    fn fit(
        &self,
        family: &Family,
        span: Placement,
        sets: &[DigitSet],
    ) -> Option<[DigitSet; MAX_SIDE]> {
        let (mut fitted, places) = ([DigitSet::EMPTY; MAX_SIDE], span.places(family.len));
        // For the places outside and inside: their digits, and those that are settled.
        let (mut digits, mut placed) = ([DigitSet::EMPTY; 2], [DigitSet::EMPTY; 2]);
        for (place, &cell) in self.cells.iter().enumerate() {
            let (set, side) = (
                sets[cell] & family.free.when(!span.is_marker(place)),
                usize::from(places.contains(&place)),
            );
            fitted[place] = set;
            digits[side] |= set;
            placed[side] |= set.when(set.is_single());
        }
        if let Some(sets) = &family.sets {
            let (needed, barred) = (placed[1] | family.free & !digits[0], placed[0] | !digits[1]);
            let mut allowed = [DigitSet::EMPTY; 2];
            for &set in sets {
                let fits = needed.is_within(set) && !set.meets(barred);
                allowed[0] |= (!set).when(fits);
                allowed[1] |= set.when(fits);
            }
            if allowed[0].is_empty() {
                return None;
            }
            for (place, set) in fitted[..self.cells.len()].iter_mut().enumerate() {
                *set &= allowed[usize::from(places.contains(&place))];
            }
        }
        for (place, digit) in span.markers {
            fitted[usize::from(place)] = DigitSet::of(digit);
        }
        if fitted[..self.cells.len()].contains(&DigitSet::EMPTY) {
            return None;
        }
        let summed = &mut fitted[places];
        let rise = family.total - summed.iter().map(|&set| i64::from(set.lowest())).sum::<i64>();
        let fall = summed.iter().map(|&set| i64::from(set.highest())).sum::<i64>() - family.total;
        for set in summed {
            let (lowest, highest) = (i64::from(set.lowest()), i64::from(set.highest()));
            *set &= DigitSet::up_to(lowest + rise) & !DigitSet::up_to(highest - fall - 1);
        }
        if rise >= 0 && fall >= 0 { Some(fitted) } else { None }
    }

    pub(super) fn sweep_work(&self) -> usize {
        let sets = |family: &Family| family.sets.as_ref().map_or(0, Vec::len);
        self.families.iter().map(|family| family.spans.len() * (40 + 3 * sets(family))).sum()
    }

    #[inline(always)]
    pub(super) fn sweep<S: Simd>(&self, block: &mut Block<S>) {
        let mut kept = [block.none(); HIGHEST_DIGIT];
        for family in &self.families {
            for &span in &family.spans {
                let mut fits = !block.none();
                for (place, digit) in span.markers {
                    fits = fits.min(
                        block.get(self.cells[usize::from(place)]) & block.all(DigitSet::of(digit)),
                    );
                }
                if is_empty_in_all(fits) {
                    continue;
                }
                let places = span.places(family.len);
                let (free, [mut inside, mut outside, mut needed, mut barred]) =
                    (block.all(family.free), [block.none(); 4]);
                for (place, &cell) in self.cells.iter().enumerate() {
                    let sets = block.get(cell) & free;
                    if places.contains(&place) {
                        (inside, needed, fits) =
                            (inside | sets, needed | settled(sets), fits.min(sets));
                    } else if !span.is_marker(place) {
                        (outside, barred, fits) =
                            (outside | sets, barred | settled(sets), fits.min(sets));
                    }
                }
                (needed, barred) = (needed | free & !outside, barred | !inside);
                [inside, outside] = [block.none(); 2];
                for &set in family.sets.iter().flatten() {
                    let set = block.all(set);
                    let faults = needed & !set | barred & set;
                    inside |= unless(faults, set);
                    outside |= unless(faults, !set);
                }
                fits = fits.min(outside);
                (inside, outside) = (provided(fits, inside), provided(fits, outside & free));
                for (place, kept) in kept[..self.cells.len()].iter_mut().enumerate() {
                    if !span.is_marker(place) {
                        *kept |= if places.contains(&place) { inside } else { outside };
                    }
                }
                for (place, digit) in span.markers {
                    kept[usize::from(place)] |= provided(fits, block.all(DigitSet::of(digit)));
                }
            }
        }
        for (&cell, kept) in self.cells.iter().zip(kept) {
            block.keep(cell, kept);
        }
    }
}

impl Propagator for Spans {
    fn variables(&self) -> &[usize] {
        &self.cells
    }

    fn size(&self) -> u64 {
        (if self.cells.len() > HIGHEST_DIGIT { 64 } else { 8 }) * self.cells.len().pow(3) as u64
    }

    fn swept(&self) -> Swept<'_> {
        let lists_sets = self.families.iter().all(|family| family.sets.is_some());
        if lists_sets { Swept::Spans(self) } else { Swept::Not }
    }

    fn propagate(&self, domains: &mut Domains) -> Outcome {
        let mut kept = [DigitSet::EMPTY; MAX_SIDE];
        for family in &self.families {
            domains.work += 8 + 3 * family.spans.len() as u64;
            for &span in &family.spans {
                let can_stand = |&(place, digit): &(u8, u8)| {
                    domains.sets[self.cells[usize::from(place)]].contains(digit)
                };
                if !span.markers.iter().all(can_stand) {
                    continue;
                }
                domains.work += 32 + 8 * self.cells.len() as u64;
                if let Some(fitted) = self.fit(family, span, &domains.sets) {
                    for (kept, set) in kept.iter_mut().zip(fitted) {
                        *kept |= set;
                    }
                }
            }
        }
        for (&cell, kept) in self.cells.iter().zip(kept) {
            domains.infer(cell, kept, 0)?;
        }
        Ok(())
    }
}
