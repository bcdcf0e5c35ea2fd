//! The rules that more than one notation has.

use std::collections::{BTreeMap, BTreeSet};

use validoku::{Cell, Constraint, ConstraintKind, Target, Variant};

use super::{Builder, all, any, count, set_of, sum};
use crate::Error;
use crate::error::quoted;

/// How often each of `digits` stands in `cells` is the `target` of how often it is listed.
pub(crate) fn contains(cells: &[Cell], digits: &[u8], target: fn(i64) -> Target) -> Constraint {
    let mut copies = BTreeMap::new();
    for &digit in digits {
        *copies.entry(digit).or_insert(0) += 1;
    }
    let each = copies.into_iter().map(|(digit, copies)| count(cells, vec![digit], target(copies)));
    all(each.collect())
}

/// Each of `digits` stands in `cells` at least as often as it is listed.
pub(crate) fn quadruple(cells: &[Cell], digits: &[u8]) -> Option<Constraint> {
    let named = Constraint::new(ConstraintKind::Quadruple, cells.iter().copied());
    match (cells.len(), digits.len()) {
        (_, 0) => None,
        (4, ..=4) => Some(named.with_digits(digits.iter().copied())),
        _ => Some(contains(cells, digits, Target::at_least).with_name("quadruple")),
    }
}

/// The clue `2103` asks for two 1s and no 3.
pub(crate) fn look_and_say(cells: &[Cell], clue: &str) -> Result<Constraint, Error> {
    let (pairs, odd) = clue.as_bytes().as_chunks::<2>();
    if !odd.is_empty() || pairs.len() > 10 || !clue.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Error::value(format!("{} is no look-and-say clue", quoted(clue))));
    }
    let each = pairs.iter().map(|[copies, digit]| {
        count(cells, vec![digit - b'0'], Target::exactly((copies - b'0').into()))
    });
    Ok(all(each.collect()).with_name("look-and-say cage"))
}

/// There are two cells or more.
pub(crate) fn all_equal(cells: &[Cell]) -> Constraint {
    let (first, others) = (cells[0], cells[1..].iter().copied());
    Constraint::new(ConstraintKind::Clone, vec![first; others.len()]).with_equals(others)
}

/// No group may be empty.
pub(crate) fn equal_sums(mut groups: Vec<Vec<Cell>>) -> Constraint {
    groups.sort_by_key(Vec::len);
    let mut rules = Vec::new();
    for group in groups.iter().skip(1) {
        let shortest = &groups[0];
        rules.push(if let [bulb] = shortest[..] {
            Constraint::new(ConstraintKind::Arrow, [bulb]).with_equals(group.iter().copied())
        } else {
            let weights = [vec![1; shortest.len()], vec![-1; group.len()]].concat();
            sum(&[&shortest[..], group].concat(), weights, 0)
        });
    }
    all(rules)
}

/// Both diagonals together are units.
pub(crate) fn join_diagonals(variant: &mut Variant) {
    let both = [ConstraintKind::RisingDiagonal, ConstraintKind::FallingDiagonal];
    if both.iter().all(|&kind| variant.constraints.iter().any(|rule| rule.kind == kind)) {
        variant.constraints.retain(|rule| !both.contains(&rule.kind));
        variant.diagonal = true;
    }
}

impl Builder {
    /// No two cells side by side are `banned`, but for those on the `exempt` edges.
    pub(crate) fn ban(
        &self,
        exempt: &BTreeSet<[Cell; 2]>,
        banned: impl Fn(u8, u8) -> bool,
    ) -> Result<Constraint, Error> {
        let table = self.table(false, |one, other| !banned(one, other));
        let edges = self.edges().filter(|edge| !exempt.contains(edge));
        Ok(all(edges.map(|edge| self.own(&table, &edge)).collect::<Result<_, _>>()?))
    }

    /// The ban on a difference of 1. Our own kind exempts each dot among `rules`, and nothing else.
    pub(crate) fn non_consecutive(
        &self,
        exempt: &BTreeSet<[Cell; 2]>,
        rules: &[Constraint],
    ) -> Result<Constraint, Error> {
        self.spend(rules.len())?;
        let dots = [ConstraintKind::Difference, ConstraintKind::Ratio];
        let dotted = rules.iter().filter(|rule| dots.contains(&rule.kind));
        let dotted = dotted.filter_map(|dot| set_of(&dot.cells).try_into().ok());
        if dotted.collect::<BTreeSet<[Cell; 2]>>() == *exempt {
            return Ok(Constraint::new(ConstraintKind::NonConsecutive, []));
        }
        let ban = self.ban(exempt, |one, other| one.abs_diff(other) == 1)?;
        Ok(ban.with_name("non-consecutive rule"))
    }

    /// Each set of different digits that sum to `total`.
    pub(crate) fn sets_with_sum(&self, total: usize) -> Result<Vec<Vec<u8>>, Error> {
        // Each set so far, with what it lacks of the total.
        let mut sets = vec![(Vec::new(), total)];
        for digit in self.digits() {
            self.spend(self.side * sets.len())?;
            for nth in 0..sets.len() {
                if let Some(lack) = sets[nth].1.checked_sub(digit.into()) {
                    sets.push(([&sets[nth].0[..], &[digit]].concat(), lack));
                }
            }
        }
        Ok(sets.into_iter().filter(|(_, lack)| *lack == 0).map(|(set, _)| set).collect())
    }

    /// A digit X that stands in `cells` does so X times.
    pub(crate) fn counting_circles(&self, cells: &[Cell]) -> Result<Constraint, Error> {
        let mut choices = Vec::new();
        for digits in self.sets_with_sum(cells.len())? {
            let allowed = Constraint::new(ConstraintKind::Allowed, cells.iter().copied());
            let mut rules = vec![allowed.with_digits(digits.clone())];
            for digit in digits {
                self.admit(cells.len())?;
                rules.push(count(cells, vec![digit], Target::exactly(digit.into())));
            }
            choices.push(all(rules));
        }
        Ok(any(choices).with_name("set of counting circles"))
    }

    /// The X-th cell holds `value`, where X is the first.
    pub(crate) fn numbered_room(&self, cells: &[Cell], value: u32) -> Result<Constraint, Error> {
        // The state counts down to that cell, and stays 0 after it.
        let next = |ahead: Option<u8>, digit: u8| match ahead.unwrap_or(digit) {
            0 => Some(Some(0)),
            1 => (u32::from(digit) == value).then_some(Some(0)),
            ahead => Some(Some(ahead - 1)),
        };
        let machine = self.machine([None], next, |ahead| ahead == Some(0))?;
        Ok(self.own(&machine, cells)?.with_name("numbered room"))
    }

    /// Of `groups` groups of digits, any that many cells in a row hold each once.
    pub(crate) fn diverse_line(
        &self,
        cells: &[Cell],
        groups: usize,
        group_of: impl Fn(u8) -> Option<usize>,
    ) -> Result<Constraint, Error> {
        self.spend(self.side * self.side)?;
        let differ = |one, other| match (group_of(one), group_of(other)) {
            (Some(one), Some(other)) => one != other,
            _ => false,
        };
        let is_like = |class: fn(u8) -> u8| {
            let is_same = |one, other| differ(one, other) == (class(one) != class(other));
            groups == 3 && self.digits().all(|one| self.digits().all(|other| is_same(one, other)))
        };
        let named = |kind| Constraint::new(kind, cells.iter().copied());
        if groups == 1 || cells.len() == 1 {
            let digits = self.digits().filter(|&digit| group_of(digit).is_some());
            let allowed = Constraint::new(ConstraintKind::Allowed, set_of(cells));
            Ok(allowed.with_digits(digits))
        } else if is_like(|digit| digit % 3) {
            Ok(named(ConstraintKind::Modular))
        } else if self.side == 9 && is_like(|digit| digit.div_ceil(3)) {
            Ok(named(ConstraintKind::Entropic))
        } else if groups == 2 {
            self.own(&self.table(false, differ), cells)
        } else {
            let table = self.table(true, differ);
            let each = cells.windows(groups.min(cells.len())).map(|run| self.own(&table, run));
            Ok(all(each.collect::<Result<_, _>>()?))
        }
    }

    /// Each 2x2 square has a digit of each of `groups` groups, or else of four different ones.
    pub(crate) fn diverse_squares(
        &self,
        groups: usize,
        group_of: impl Fn(u8) -> Option<usize>,
    ) -> Result<Constraint, Error> {
        let note = |seen: u8, digit| Some(seen | group_of(digit).map_or(0, |group| 1 << group));
        let has_all = |seen: u8| seen.count_ones() as usize == groups;
        let machine = if groups < 4 { Some(self.machine([0], note, has_all)?) } else { None };
        let mut rules = Vec::new();
        for first in self.cells() {
            let Some(last) = self.step(first, (1, 1)) else { continue };
            let square =
                [first, Cell::new(first.row, last.column), Cell::new(last.row, first.column), last];
            rules.push(match &machine {
                Some(machine) => self.own(machine, &square)?,
                None => self.diverse_line(&square, groups, &group_of)?,
            });
        }
        Ok(all(rules))
    }
}
