//! Dots, X and V, and the bans on edges that lack them.
//!
//! Which marks lift a ban is not what our negative rules say, so most bans become tables.

use std::collections::BTreeSet;

use serde_json::Value;
use validoku::ConstraintKind::{self, Difference, Ratio, Xv};
use validoku::{Cell, Constraint};

use super::entries::{Entry, Read};
use crate::Error;
use crate::build::Builder;
use crate::fpuzzles::Item;

const NON_CONSECUTIVE: u32 = 15;
pub(super) const KINDS: [u32; 4] = [NON_CONSECUTIVE, 200, 201, 202];

/// The marks of one entry.
struct Marks {
    kind: ConstraintKind,
    clues: Vec<([Cell; 2], u32)>,
    /// The differences, ratios or sums that no edge without a clue may have.
    banned: Vec<u8>,
    /// Whether its dots lift bans on the other colour.
    overrides: bool,
}

impl Marks {
    fn read(item: &mut Item, kind: u32, build: &Builder) -> Result<Self, Error> {
        let mut is_on = |key| item.take_raw(key) != Some(&Value::Bool(false));
        let (kind, overrides) = match kind {
            200 => (Difference, is_on("overrideNegativeRatios")),
            201 => (Ratio, is_on("overrideNegativeDifferences")),
            202 => (Xv, false),
            _ => {
                return Ok(Self {
                    kind: Difference,
                    clues: Vec::new(),
                    banned: vec![1],
                    overrides: false,
                });
            }
        };
        let clues =
            item.each("clues", build, |clue| Ok([(clue.edge(build)?, clue.needed("value")?)]))?;
        let banned = Vec::from_iter(BTreeSet::from_iter(item.digits("negative")?));
        let mut values =
            clues.iter().map(|&(_, value)| value).chain(banned.iter().map(|&sum| sum.into()));
        if kind == Xv && values.any(|sum| sum != 5 && sum != 10) {
            return Err(Error::unsupported("sums on edges other than X and V are not supported"));
        }
        Ok(Self { kind, clues, banned, overrides })
    }

    /// Whether a clue of this `value` frees its edge from the ban of `other`.
    fn lifts(&self, value: u32, other: &Self, side: usize) -> bool {
        let bans = |number: u32| other.banned.iter().any(|&banned| u32::from(banned) == number);
        match (self.kind, other.kind) {
            (Difference, _) if value == 1 && bans(1) => true,
            (Difference, Ratio) => self.overrides,
            (Ratio, Difference) if self.overrides && value > 0 => {
                (1..=side as u32 / value).any(|lower| bans(lower * (value - 1)))
            }
            _ => false,
        }
    }

    fn ban(&self, all: &[Self], dots: &[Constraint], build: &Builder) -> Result<Constraint, Error> {
        build.spend(dots.len() * build.side)?;
        let mut exempt: BTreeSet<[Cell; 2]> = self.clues.iter().map(|&(edge, _)| edge).collect();
        for marks in all {
            let lifting =
                marks.clues.iter().filter(|(_, value)| marks.lifts(*value, self, build.side));
            exempt.extend(lifting.map(|&(edge, _)| edge));
        }
        let is_banned = |one: u8, other: u8| {
            let (low, high) = (one.min(other), one.max(other));
            match self.kind {
                Difference => self.banned.contains(&(high - low)),
                Ratio => high % low == 0 && self.banned.contains(&(high / low)),
                _ => self.banned.contains(&(low + high)),
            }
        };
        if self.kind == Difference && self.banned == [1] {
            return build.non_consecutive(&exempt, dots);
        }
        Ok(build.ban(&exempt, is_banned)?.with_name(format!("negative {} rule", self.kind.name())))
    }

    fn rules(&self) -> impl Iterator<Item = Constraint> {
        self.clues.iter().map(|&(edge, value)| Constraint::new(self.kind, edge).with_value(value))
    }
}

pub(super) fn read(mut entries: Vec<Entry>, build: &Builder) -> Read {
    let all = entries.iter_mut().map(|entry| Marks::read(&mut entry.item, entry.kind, build));
    let all = all.collect::<Result<Vec<_>, _>>()?;
    let (dots, mut rules) = (Vec::from_iter(all.iter().flat_map(Marks::rules)), Vec::new());
    for (entry, marks) in entries.into_iter().zip(&all) {
        let mut own: Vec<Constraint> = marks.rules().collect();
        if !marks.banned.is_empty() {
            own.push(marks.ban(&all, &dots, build)?);
        }
        rules.extend(entry.finish(own)?);
    }
    Ok(rules)
}
