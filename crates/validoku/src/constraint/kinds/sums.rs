//! Sums in which digits may repeat.

use super::{Entries, Meaning, Part, Parts, Spec, listed, sum, wrong_sum};
use crate::engine::propagators::Pill;
use crate::engine::{Lowering, Sum};

/// A longer bulb could not be read into 64 bits, and no line could reach it.
const LONGEST_BULB: usize = 9;

struct Total(i64);

impl Meaning for Total {
    fn holds(&self, digits: &[u8]) -> bool {
        sum(digits) == self.0
    }

    fn lower(&self, cells: &[usize], out: &mut Lowering) {
        out.total(cells, self.0);
    }

    fn complaint(&self, entries: &Entries) -> String {
        wrong_sum(entries.full().map(sum), self.0)
    }
}

pub(crate) fn little_killer(spec: &mut Spec) -> Parts {
    Ok(Part::only(spec.set(1..)?, Total(spec.value()?.into())))
}

/// The first `bulb` cells are the bulb.
struct Arrow {
    bulb: usize,
    /// Whether a digit of the bulb may take two decimal places, and so move those before it.
    is_wide: bool,
}

fn decimal(digits: &[u8]) -> i64 {
    digits.iter().fold(0, |number, &digit| Pill::append(number, digit))
}

impl Meaning for Arrow {
    fn holds(&self, digits: &[u8]) -> bool {
        let (bulb, line) = digits.split_at(self.bulb);
        decimal(bulb) == sum(line)
    }

    fn lower(&self, cells: &[usize], out: &mut Lowering) {
        if self.is_wide {
            return out.custom_among(cells, Pill::new(cells, self.bulb, out));
        }
        let (bulb, line) = cells.split_at(self.bulb);
        let weights = (0..).map(|power| 10_i64.pow(power));
        out.equal(vec![Sum::weighted(bulb.iter().rev().copied().zip(weights)), Sum::of(line)]);
    }

    fn complaint(&self, entries: &Entries) -> String {
        match entries.digits.split_at(self.bulb) {
            (bulb, _) if bulb.contains(&0) => "cannot sum to its bulb".into(),
            (bulb, line) => wrong_sum(entries.full().map(|_| sum(line)), decimal(bulb)),
        }
    }
}

pub(crate) fn arrow(spec: &mut Spec) -> Parts {
    let bulb = spec.path(1..=LONGEST_BULB)?;
    let meaning =
        Arrow { bulb: bulb.len(), is_wide: bulb.len() > 1 && spec.setting.units.side() > 9 };
    Ok(Part::only([bulb, spec.equals(1..)?].concat(), meaning))
}

/// Groups of places that all have one sum.
struct Balanced {
    groups: Vec<Vec<usize>>,
    /// What to call the groups.
    name: &'static str,
}

impl Balanced {
    fn sums(&self, digits: &[u8]) -> impl Iterator<Item = i64> {
        self.groups.iter().map(|group| group.iter().map(|&place| i64::from(digits[place])).sum())
    }
}

impl Meaning for Balanced {
    fn holds(&self, digits: &[u8]) -> bool {
        self.sums(digits).min() == self.sums(digits).max()
    }

    fn lower(&self, cells: &[usize], out: &mut Lowering) {
        let sum = |group: &Vec<usize>| Sum::weighted(group.iter().map(|&place| (cells[place], 1)));
        out.equal(self.groups.iter().map(sum).collect());
    }

    fn complaint(&self, entries: &Entries) -> String {
        match entries.full() {
            Some(digits) => format!(
                "needs one sum for its {}, but has {}",
                self.name,
                listed(self.sums(digits), "and")
            ),
            None => format!("cannot have one sum for its {}", self.name),
        }
    }
}

pub(crate) fn double_arrow(spec: &mut Spec) -> Parts {
    let cells = spec.line(2..)?;
    let groups = vec![vec![0, cells.len() - 1], (1..cells.len() - 1).collect()];
    Ok(Part::only(cells, Balanced { groups, name: "ends and its inner cells" }))
}

pub(crate) fn zipper(spec: &mut Spec) -> Parts {
    let cells = spec.line(1..)?;
    let last = cells.len() - 1;
    let pair =
        |place: usize| if 2 * place == last { vec![place] } else { vec![place, last - place] };
    Ok(Part::only(cells, Balanced { groups: (0..=last / 2).map(pair).collect(), name: "pairs" }))
}

pub(crate) fn region_sum(spec: &mut Spec) -> Parts {
    let (cells, regions, units) = (spec.line(1..)?, spec.setting.regions()?, spec.setting.units);
    let region = |place: usize| units.units_of(cells[place]).find(|unit| regions.contains(unit));
    let places: Vec<usize> = (0..cells.len()).filter(|&place| region(place).is_some()).collect();
    let pieces = places.chunk_by(|&one, &next| region(one) == region(next));
    let groups = pieces.map(<[usize]>::to_vec).collect();
    Ok(Part::only(cells, Balanced { groups, name: "pieces" }))
}
