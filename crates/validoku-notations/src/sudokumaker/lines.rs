//! Thermometers, lines and arrows.

use std::collections::BTreeMap;

use validoku::ConstraintKind::{self, *};
use validoku::{Cell, Constraint};

use super::board::Regions;
use super::entries::Read;
use crate::Error;
use crate::build::{Builder, all, equal_sums, set_of, sum};
use crate::fpuzzles::Item;

pub(super) fn read(item: &mut Item, kind: u32, regions: &Regions, build: &Builder) -> Read {
    if kind == 408 {
        return item.each("bulbsWithArrows", build, |bulb| arrows(bulb, build));
    }
    let lines = item.cell_lists(if kind == 300 { "thermometers" } else { "lines" }, build)?;
    let named = |kind: ConstraintKind, shortest: usize| {
        let long = lines.iter().filter(move |line| line.len() >= shortest);
        long.map(move |line| Constraint::new(kind, line.iter().copied()))
    };
    Ok(match kind {
        300 => named(if item.flag("slow")? { SlowThermometer } else { Thermometer }, 2).collect(),
        400 => {
            let sets = connected(&lines, |_, _| true);
            sets.into_iter().map(|cells| Constraint::new(Renban, cells)).collect()
        }
        401 => {
            let gap = item.number("minDifference")?.unwrap_or(5);
            named(Whispers, 2).map(|line| line.with_value(gap)).collect()
        }
        402 => named(Palindrome, 2).collect(),
        403 => named(Between, 3).collect(),
        404 => region_sums(&lines, item.flag("singleRegionTotals")?, regions)?,
        405 => lines.iter().filter(|line| line.len() > 2).map(|line| sequence(line)).collect(),
        406 => {
            let (groups, group_of) = item.groups()?;
            let line = |line: &Vec<Cell>| {
                let rule = build.diverse_line(line, groups, &group_of)?;
                let is_named = [Entropic, Modular].contains(&rule.kind);
                Ok(if is_named { rule } else { rule.with_name("entropy line") })
            };
            lines.iter().map(line).collect::<Read>()?
        }
        407 => named(Lockout, 2).collect(),
        _ => named(DoubleArrow, 3).collect(),
    })
}

fn arrows(item: &mut Item, build: &Builder) -> Read {
    let (bulb, lines) = (item.cell_set("bulbCells", build)?, item.cell_lists("arrows", build)?);
    if bulb.len() > 1 && build.side > 9 {
        return Err(Error::unsupported("a bulb of several cells is supported only up to 9x9"));
    }
    let arrow = |line: Vec<Cell>| {
        build.admit(bulb.len())?;
        // The first cell is in the bulb.
        Ok(Constraint::new(Arrow, bulb.iter().copied()).with_equals(line.into_iter().skip(1)))
    };
    lines.into_iter().map(arrow).collect()
}

/// Each step along the line is the same.
fn sequence(line: &[Cell]) -> Constraint {
    all(line.windows(3).map(|three| sum(three, vec![1, -2, 1], 0)).collect())
        .with_name("sequence line")
}

/// The sets of cells that `lines` connect, where a step along one `joins` its two cells.
fn connected(lines: &[Vec<Cell>], joins: impl Fn(Cell, Cell) -> bool) -> Vec<Vec<Cell>> {
    // Each cell, with the first of its set so far.
    let mut firsts: BTreeMap<Cell, Cell> =
        lines.iter().flatten().map(|&cell| (cell, cell)).collect();
    for step in lines.iter().flat_map(|line| line.windows(2)) {
        let (one, other) = (firsts[&step[0]], firsts[&step[1]]);
        if one != other && joins(step[0], step[1]) {
            for first in firsts.values_mut().filter(|first| **first == one.max(other)) {
                *first = one.min(other);
            }
        }
    }
    grouped(firsts.keys().copied(), |cell| firsts[&cell])
}

fn grouped<K: Ord>(cells: impl Iterator<Item = Cell>, key: impl Fn(Cell) -> K) -> Vec<Vec<Cell>> {
    let mut groups = BTreeMap::<K, Vec<Cell>>::new();
    for cell in cells {
        groups.entry(key(cell)).or_default().push(cell);
    }
    groups.into_values().collect()
}

/// Lines that share a cell are one. With `is_by_region`, so are its pieces in one region.
fn region_sums(lines: &[Vec<Cell>], is_by_region: bool, regions: &Regions) -> Read {
    if regions.are_none() {
        return Ok(Vec::new());
    } else if lines.iter().flatten().any(|&cell| regions.of(cell).is_none()) {
        return Err(Error::unsupported("a region sum line outside the regions is not supported"));
    }
    let mut rules = Vec::new();
    for cells in connected(lines, |_, _| true) {
        let is_own = |line: &&Vec<Cell>| cells.binary_search(&line[0]).is_ok();
        let own: Vec<Vec<Cell>> = lines.iter().filter(is_own).cloned().collect();
        let pieces = match &own[..] {
            _ if is_by_region => grouped(cells.iter().copied(), |cell| regions.of(cell)),
            [line] if set_of(line).len() == line.len() && regions.are_units() => {
                rules.push(Constraint::new(RegionSum, line.iter().copied()));
                continue;
            }
            _ => connected(&own, |one, other| regions.of(one) == regions.of(other)),
        };
        rules.push(equal_sums(pieces).with_name("region sum line"));
    }
    Ok(rules)
}
