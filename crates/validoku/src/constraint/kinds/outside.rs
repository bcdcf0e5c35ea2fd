//! Clues outside the board, each about a whole row or column.

use super::{Entries, Meaning, Part, Parts, Spec, sum, wrong_sum};
use crate::digit_set::DigitSet;
use crate::engine::Lowering;
use crate::engine::propagators::{Skyline, Span, Spans};

struct Sandwich(i64);

/// The sum between the 1 and the highest digit, if each stands once and no cell between is empty.
fn filling(digits: &[u8]) -> Option<i64> {
    let place_of = |digit: usize| {
        let mut places = (0..digits.len()).filter(|&place| usize::from(digits[place]) == digit);
        places.next().filter(|_| places.next().is_none())
    };
    let (one, highest) = (place_of(1)?, place_of(digits.len())?);
    let between = &digits[one.min(highest) + 1..one.max(highest)];
    (!between.contains(&0)).then(|| sum(between))
}

impl Meaning for Sandwich {
    fn holds(&self, digits: &[u8]) -> bool {
        filling(digits) == Some(self.0)
    }

    fn lower(&self, cells: &[usize], out: &mut Lowering) {
        let (side, mut spans) = (cells.len() as u8, Vec::new());
        for end in 0..side {
            for start in 0..end {
                for markers in [[(start, 1), (end, side)], [(start, side), (end, 1)]] {
                    spans.push(Span { markers, places: start + 1..end, total: self.0 });
                }
            }
        }
        let others = !(DigitSet::of(1) | DigitSet::of(side));
        out.custom(Spans::new(cells.to_vec(), spans, others, out.all_differ(cells)));
    }

    fn complaint(&self, entries: &Entries) -> String {
        wrong_sum(filling(&entries.digits).filter(|&found| found != self.0), self.0)
    }
}

pub(crate) fn sandwich(spec: &mut Spec) -> Parts {
    Ok(Part::only(spec.row_or_column(true)?, Sandwich(spec.value()?.into())))
}

struct XSum(i64);

impl Meaning for XSum {
    fn holds(&self, digits: &[u8]) -> bool {
        sum(&digits[..digits[0].into()]) == self.0
    }

    fn lower(&self, cells: &[usize], out: &mut Lowering) {
        let span = |count: u8| Span {
            markers: [(0, count); 2],
            places: 1..count,
            total: self.0 - i64::from(count),
        };
        let spans = (1..=cells.len() as u8).map(span).collect();
        out.custom(Spans::new(cells.to_vec(), spans, DigitSet::ALL, out.all_differ(cells)));
    }

    fn complaint(&self, entries: &Entries) -> String {
        let counted = &entries.digits[..entries.digits[0].max(1).into()];
        wrong_sum((!counted.contains(&0)).then(|| sum(counted)), self.0)
    }
}

pub(crate) fn x_sum(spec: &mut Spec) -> Parts {
    Ok(Part::only(spec.row_or_column(false)?, XSum(spec.value()?.into())))
}

struct Skyscraper(u32);

fn visible(digits: &[u8]) -> usize {
    let stands_out = |&place: &usize| digits[..place].iter().all(|&before| before < digits[place]);
    (0..digits.len()).filter(stands_out).count()
}

impl Meaning for Skyscraper {
    fn holds(&self, digits: &[u8]) -> bool {
        visible(digits) == self.0 as usize
    }

    fn lower(&self, cells: &[usize], out: &mut Lowering) {
        out.custom(Skyline {
            cells: cells.to_vec(),
            count: self.0,
            distinct: out.all_differ(cells),
        });
    }

    fn complaint(&self, entries: &Entries) -> String {
        match entries.full() {
            Some(digits) => format!("sees {}, not {}", visible(digits), self.0),
            None => format!("cannot see {}", self.0),
        }
    }
}

pub(crate) fn skyscraper(spec: &mut Spec) -> Parts {
    Ok(Part::only(spec.row_or_column(false)?, Skyscraper(spec.value()?)))
}
