//! The list of `constraints`, each of which has a number for its `type`.

use serde_json::Value;
use validoku::ConstraintKind::{self, *};
use validoku::{Cell, Constraint, Variant};

use super::board::Regions;
use super::cosmetics::{CAGES, LINES, SYMBOLS};
use super::{dots, lines, outside};
use crate::Error;
use crate::build::{Builder, SIDEWAYS, all, all_equal, fit_name, look_and_say, quadruple};
use crate::error::quoted;
use crate::fpuzzles::{Item, is_blank};

const REGIONS: u32 = 1;
const JAVASCRIPT: u32 = 1000;
pub(super) const ROWS_AND_COLUMNS: u32 = 2003;
const FOG: [u32; 2] = [4000, 4001];
/// Each with the list of what it draws, and our word for that.
const DRAWINGS: [(u32, &str, &str); 3] =
    [(LINES, "lines", "line"), (CAGES, "cages", "cage"), (SYMBOLS, "symbols", "symbol")];
const MOST_ENTRIES: usize = 4_096;

pub(super) type Read = Result<Vec<Constraint>, Error>;

pub(super) struct Entry<'a> {
    pub(super) kind: u32,
    pub(super) item: Item<'a>,
}

impl<'a> Entry<'a> {
    /// The entries that are rules, and the kinds of drawings among the others.
    pub(super) fn enabled(list: &'a [Value]) -> Result<(Vec<Self>, Vec<&'static str>), Error> {
        if list.len() > MOST_ENTRIES {
            return Err(Error::limit(format!("a puzzle may have {MOST_ENTRIES} constraints")));
        }
        let (mut entries, mut drawings) = (Vec::new(), Vec::new());
        for (json, nth) in list.iter().zip(1..) {
            let mut item = Item::new(format!("constraint {nth}"), json)?;
            let kind = item.needed("type")?;
            if item.flag("disabled")? || FOG.contains(&kind) {
                continue;
            } else if let Some(&(_, key, word)) = DRAWINGS.iter().find(|(own, ..)| *own == kind) {
                drawings.extend((!is_blank(&json[key])).then_some(word));
            } else if item.flag("solverIgnored")? {
                drawings.push("constraint that the solver ignores");
            } else if kind == JAVASCRIPT {
                let name = quoted(json["definition"]["name"].as_str().unwrap_or_default());
                return Err(Error::unsupported(format!("custom JavaScript is never run: {name}")));
            } else {
                entries.push(Self { kind, item });
            }
        }
        drawings.sort_unstable();
        drawings.dedup();
        Ok((entries, drawings))
    }

    /// Gives `rules` the setter's name for them, and refuses any field that was not read.
    pub(super) fn finish(mut self, mut rules: Vec<Constraint>) -> Read {
        if let Some(name) = self.item.text("name")?.and_then(fit_name) {
            for rule in &mut rules {
                rule.name = Some(name.clone());
            }
        }
        self.item.finish(&["style"])?;
        Ok(rules)
    }
}

/// In the first format, an outer clue of 0 is `zero_is_blank`.
pub(super) fn read(
    mut entries: Vec<Entry>,
    build: &Builder,
    zero_is_blank: bool,
    variant: &mut Variant,
) -> Result<(), Error> {
    let copies = |kind| entries.iter().filter(|entry| entry.kind == kind).count();
    if copies(REGIONS) > 1 {
        return Err(Error::unsupported("two sets of regions at once are not supported"));
    }
    let (maximums, minimums) = (copies(102), copies(103));
    let mut regions = Regions::none(build.side);
    for mut entry in entries.extract_if(.., |entry| entry.kind == REGIONS) {
        regions = Regions::read(&mut entry.item, build.side)?;
        entry.finish(Vec::new())?;
    }
    regions.add_to(variant);
    let dotted = entries.extract_if(.., |entry| dots::KINDS.contains(&entry.kind)).collect();
    variant.constraints.extend(dots::read(dotted, build)?);

    for mut entry in entries {
        let item = &mut entry.item;
        let whole = |kind| vec![Constraint::new(kind, [])];
        let rules = match entry.kind {
            0 => Vec::new(),
            ROWS_AND_COLUMNS if item.take("areas").is_none() => Vec::new(),
            ROWS_AND_COLUMNS => {
                return Err(Error::unsupported("other shapes are not supported: areas"));
            }
            10 => whole(FallingDiagonal),
            11 => whole(RisingDiagonal),
            12 => whole(AntiKing),
            13 => whole(AntiKnight),
            14 if regions.are_none() => Vec::new(),
            14 if regions.are_units() => whole(Disjoint),
            14 => return Err(Error::unsupported("disjoint groups need regions of the full size")),
            16 => {
                let (groups, group_of) = item.groups()?;
                vec![build.diverse_squares(groups, group_of)?.with_name("global entropy rule")]
            }
            100 => marks(item, Even, build)?,
            101 => marks(item, Odd, build)?,
            102 if maximums == 1 => marks(item, Maximum, build)?,
            103 if minimums == 1 => marks(item, Minimum, build)?,
            102 | 103 => extremes(&item.cell_set("cells", build)?, entry.kind == 102, build),
            301..=306 => groups(item, entry.kind, build)?,
            300 | 400..=409 => lines::read(item, entry.kind, &regions, build)?,
            500..=504 => item.each("clues", build, |clue| {
                outside::read(clue, entry.kind, zero_is_blank, build)
            })?,
            600 => marks(item, RowIndexer, build)?,
            601 => marks(item, ColumnIndexer, build)?,
            kind => {
                return Err(Error::unsupported(format!(
                    "{} has the unknown type {kind}",
                    item.name
                )));
            }
        };
        variant.constraints.extend(entry.finish(rules)?);
    }
    Ok(())
}

fn marks(item: &mut Item, kind: ConstraintKind, build: &Builder) -> Read {
    Ok(item
        .cell_set("cells", build)?
        .into_iter()
        .map(|cell| Constraint::new(kind, [cell]))
        .collect())
}

/// Only the same list exempts a neighbour, where our own kinds let any list do so.
fn extremes(cells: &[Cell], is_maximum: bool, build: &Builder) -> Vec<Constraint> {
    let mut rules = Vec::new();
    for &cell in cells {
        let beside = SIDEWAYS.into_iter().filter_map(|step| build.step(cell, step));
        let rising = |other| if is_maximum { [other, cell] } else { [cell, other] };
        let signs = beside.filter(|other| cells.binary_search(other).is_err()).map(rising);
        let rule = all(signs.map(|pair| Constraint::new(Thermometer, pair)).collect());
        rules.push(rule.with_name(if is_maximum { "maximum" } else { "minimum" }));
    }
    rules
}

/// The types whose cells have no order.
fn groups(item: &mut Item, kind: u32, build: &Builder) -> Read {
    let cells = |item: &mut Item| {
        item.cell_set("cells", build).map(|cells| Some(cells).filter(|cells| !cells.is_empty()))
    };
    match kind {
        301 => item.each("cages", build, |cage| {
            let mut rule = cells(cage)?.map(|cells| Constraint::new(Cage, cells));
            let sum = cage.number("value")?.filter(|&sum| sum != 0);
            rule.iter_mut().for_each(|rule| rule.value = sum);
            Ok(rule)
        }),
        302 => {
            let lists = item.cell_lists("groups", build)?;
            Ok(lists.iter().filter(|cells| cells.len() > 1).map(|cells| all_equal(cells)).collect())
        }
        303 => item.each("clues", build, |clue| {
            Ok(quadruple(&clue.corner(build)?, &clue.digits("digits")?))
        }),
        304 => item.each("cages", build, |cage| match (cells(cage)?, cage.text("value")?) {
            (Some(cells), Some(clue)) => look_and_say(&cells, clue).map(Some),
            _ => Ok(None),
        }),
        305 => Ok(Vec::from_iter(cells(item)?.map(|cells| Constraint::new(ExtraRegion, cells)))),
        _ => cells(item)?.iter().map(|cells| build.counting_circles(cells)).collect(),
    }
}
