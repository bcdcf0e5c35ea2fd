//! Sums and counts that must meet a [`Target`].

use std::ops::RangeInclusive;

use crate::constraint::kinds::{Parts, listed};
use crate::constraint::part::{Entries, Meaning};
use crate::constraint::spec::Spec;
use crate::constraint::{Part, Target};
use crate::digit_set::DigitSet;
use crate::engine::Lowering;
use crate::engine::propagators::{AtMost, Variety};

/// A number that some digits give.
enum Measure {
    Sum(Vec<i64>),
    Count(DigitSet),
    Different,
}

/// With [`Target::Digit`], that cell comes last.
struct Measured {
    measure: Measure,
    target: Target,
    side: usize,
}

pub(super) fn sum(spec: &mut Spec, weights: &[i32], target: Target) -> Parts {
    let cells = spec.path(1..)?;
    let weights = match weights.len() {
        0 => vec![1; cells.len()],
        len if len == cells.len() => weights.iter().copied().map(i64::from).collect(),
        len => return Err(format!("it has {} cells, but {len} weights", cells.len())),
    };
    measured(spec, cells, Measure::Sum(weights), target)
}

pub(super) fn count(spec: &mut Spec, digits: &[u8], target: Target) -> Parts {
    if digits.is_empty() {
        return Err("`digits` must list at least 1, not 0".into());
    }
    let (cells, digits) = (spec.path(1..)?, spec.digit_set(digits)?);
    measured(spec, cells, Measure::Count(digits), target)
}

pub(super) fn different(spec: &mut Spec, target: Target) -> Parts {
    let cells = spec.path(1..)?;
    measured(spec, cells, Measure::Different, target)
}

fn measured(spec: &Spec, mut cells: Vec<usize>, measure: Measure, target: Target) -> Parts {
    if let Target::Digit(cell) = target {
        spec.setting.spend(16 * spec.side * cells.len())?;
        cells.push(spec.index(cell)?);
    }
    Ok(Part::only(cells, Measured { measure, target, side: spec.side }))
}

impl Measure {
    fn of(&self, digits: &[u8]) -> i64 {
        match self {
            Self::Sum(weights) => {
                digits.iter().zip(weights).map(|(&digit, weight)| i64::from(digit) * weight).sum()
            }
            Self::Count(counted) => {
                digits.iter().filter(|&&digit| counted.contains(digit)).count() as i64
            }
            Self::Different => DigitSet::from_iter(digits.iter().copied()).len() as i64,
        }
    }

    fn lower(&self, cells: &[usize], range: RangeInclusive<i64>, out: &mut Lowering) {
        let len = cells.len() as i64;
        let (least, most) = (*range.start().max(&0), *range.end().min(&len));
        match *self {
            Self::Sum(ref weights) => {
                out.linear(cells.iter().copied().zip(weights.iter().copied()), range)
            }
            _ if least > most => out.impossible(),
            Self::Count(digits) => {
                for (digits, most) in [(digits, most), (!digits, len - least)] {
                    if most < len {
                        out.custom(AtMost { cells: cells.to_vec(), digits, most: most as usize });
                    }
                }
            }
            Self::Different => {
                out.custom(Variety {
                    cells: cells.to_vec(),
                    least: least as usize,
                    most: most as usize,
                });
            }
        }
    }
}

impl Measured {
    /// The digits that are measured, and the numbers that will do.
    fn split<'a>(&self, digits: &'a [u8]) -> (&'a [u8], RangeInclusive<i64>) {
        match (self.target, digits) {
            (Target::Between(least, most), _) => {
                (digits, least.unwrap_or(i64::MIN)..=most.unwrap_or(i64::MAX))
            }
            (Target::Digit(_), _) => {
                let digit = i64::from(digits[digits.len() - 1]);
                (&digits[..digits.len() - 1], digit..=digit)
            }
        }
    }
}

impl Meaning for Measured {
    fn holds(&self, digits: &[u8]) -> bool {
        let (digits, range) = self.split(digits);
        range.contains(&self.measure.of(digits))
    }

    fn lower(&self, cells: &[usize], out: &mut Lowering) {
        let (measured, last) = (&cells[..cells.len() - 1], cells.len() - 1);
        match (self.target, &self.measure) {
            (Target::Between(..), measure) => measure.lower(cells, self.split(&[]).1, out),
            (Target::Digit(_), Measure::Sum(weights)) => {
                out.linear(cells.iter().copied().zip(weights.iter().copied().chain([-1])), 0..=0);
            }
            (Target::Digit(_), measure) => {
                let branch = |digit: u8| {
                    out.branch(cells, |cells, own| {
                        own.allow(cells[last], DigitSet::of(digit));
                        measure.lower(&cells[..last], digit.into()..=digit.into(), own);
                    })
                };
                let branches = (1..=self.side.min(measured.len()) as u8).map(branch).collect();
                out.any(branches);
            }
        }
    }

    fn complaint(&self, entries: &Entries) -> String {
        let wanted = match self.target {
            Target::Between(Some(least), Some(most)) if least == most => least.to_string(),
            Target::Between(Some(least), Some(most)) => format!("{least} to {most}"),
            Target::Between(Some(least), None) => format!("{least} or more"),
            Target::Between(None, most) => format!("{} or less", most.unwrap_or(i64::MAX)),
            Target::Digit(cell) if entries.digits.ends_with(&[0]) => format!("the digit at {cell}"),
            Target::Digit(_) => format!("the {}", entries.shown(entries.digits.len() - 1)),
        };
        let found = entries.full().map(|digits| self.measure.of(self.split(digits).0));
        let counted = match &self.measure {
            Measure::Sum(_) => {
                return match found {
                    Some(found) => format!("sums to {found}, not {wanted}"),
                    None => format!("cannot sum to {wanted}"),
                };
            }
            Measure::Count(digits) => format!("its cells with {}", listed(digits.digits(), "or")),
            Measure::Different => "its different digits".into(),
        };
        match found {
            Some(found) => format!("counts {counted} as {found}, not {wanted}"),
            None => format!("cannot count {counted} as {wanted}"),
        }
    }

    fn allows_relabelling(&self) -> bool {
        matches!((&self.measure, self.target), (Measure::Different, Target::Between(..)))
    }
}
