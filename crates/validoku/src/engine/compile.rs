//! Turns primitives into a model.

use std::mem::take;

use super::lowering::{Group, Lowering, Partners, Sum, Table, Total};
use super::model::{Grounds, Link, Lists, Model};
use super::premises::Premises;
use super::propagators::{Claims, DistinctTotal, EqualSums, OneOf, Subsets, combinations};
use crate::Undecided;
use crate::digit_set::DigitSet;
use crate::solve::Budget;

/// Houses beyond these only keep their cells apart, which is all that the rules ask.
const MOST_HOUSES: usize = u128::BITS as usize;

impl Lowering {
    /// The limits on constraints bound its work, so only a stop can end it.
    pub(crate) fn compile(mut self, budget: &mut Budget) -> Result<Model, Undecided> {
        let cell_count = self.allowed.len();
        self.houses.truncate(MOST_HOUSES);
        let choices = self.make_propagators(budget)?;
        let (variables, links, partners) = (self.allowed.len(), self.links(), self.partners());

        let mut houses_of = vec![0; variables];
        for (nth, house) in self.houses.iter().enumerate() {
            for &cell in house {
                houses_of[cell] |= 1 << nth;
            }
        }
        let mut peers = Vec::with_capacity(cell_count * 3 * self.side);
        for cell in 0..cell_count {
            for peer in self.peers.of(cell) {
                peers.push((cell, peer as u16));
            }
        }
        let sources: Vec<_> = links.iter().map(|(link, _)| link.from).zip(0..).collect();
        let words = self.propagators.len().div_ceil(64);
        let mut wakes = vec![0; 2 * variables * words];
        for (nth, (propagator, _)) in self.propagators.iter().enumerate() {
            for &variable in propagator.variables() {
                for row in
                    2 * variable + usize::from(propagator.reads_only_bounds())..2 * variable + 2
                {
                    wakes[row * words + nth / 64] |= 1 << (nth % 64);
                }
            }
        }
        let mut grounds = Grounds {
            peers: self.peers.premises,
            houses: self.house_premises,
            ..Grounds::default()
        };
        let (sets, propagators, all_links);
        (sets, grounds.sets) = self.allowed.into_iter().unzip();
        (propagators, grounds.propagators) = self.propagators.into_iter().unzip();
        (all_links, grounds.links) = links.into_iter().unzip();
        Ok(Model {
            side: self.side,
            board_size: self.board_size,
            cell_count,
            sets,
            peers: Lists::new(variables, &peers),
            houses: self.houses.iter().flatten().map(|&cell| cell as u16).collect(),
            houses_of,
            links: all_links,
            partners,
            links_from: Lists::new(variables, &sources),
            wakes,
            propagators,
            choices,
            grounds,
        })
    }

    /// In the order in which they are to run. Returns the groups that have a choice.
    fn make_propagators(&mut self, budget: &mut Budget) -> Result<Vec<Group>, Undecided> {
        for (total, premises) in take(&mut self.totals) {
            budget.pass(total.cells.len())?;
            self.premises = premises | self.peers.premises_among(&total.cells);
            self.compile_total(total);
        }
        let (own, groups) = (take(&mut self.propagators), take(&mut self.groups));
        let first_choice = self.allowed.len();
        for (Group { cells, sets }, premises) in &groups {
            budget.pass(cells.len())?;
            let (choice, all) = (self.allowed.len(), (1_u64 << sets.len()) - 1);
            self.allowed.push((DigitSet::from_bits(all as u32), *premises));
            self.premises = *premises | self.peers.premises_around(cells);
            self.custom(OneOf::new(cells.clone(), sets.clone(), choice, &self.peers));
        }
        let size = |sums: &[Sum]| sums.iter().map(|sum| sum.terms.len()).sum::<usize>();
        self.equal_sums.sort_by_key(|(sums, _)| size(sums));
        for (sums, premises) in take(&mut self.equal_sums) {
            budget.pass(size(&sums))?;
            let sums = EqualSums::new(sums, self);
            self.premises = premises;
            self.custom_among(&sums.cells.clone(), sums);
        }
        self.propagators.extend(own);
        self.premises = Premises::NONE;
        for band in take(&mut self.bands) {
            self.custom(band);
        }
        for leftovers in take(&mut self.leftovers) {
            self.custom(leftovers);
        }
        for (house, &premises) in self.houses.iter().zip(&self.house_premises) {
            budget.pass(groups.len() / 8)?;
            if let Some((claims, of_groups)) = Claims::new(house, &groups, first_choice) {
                self.propagators.push((Box::new(claims), premises | of_groups));
            }
        }
        if self.seeks_subsets {
            for (house, &premises) in self.houses.iter().zip(&self.house_premises) {
                self.propagators.push((Box::new(Subsets { house: house.clone() }), premises));
            }
        }
        Ok(groups.into_iter().map(|(group, _)| group).collect())
    }

    /// Picks the strongest form that suits the cells.
    fn compile_total(&mut self, Total { cells, total }: Total) {
        let all = DigitSet::up_to(self.side as i64);
        match cells[..] {
            [] if total == 0 => return,
            [] => return self.impossible(),
            [only] => {
                let digit = all.digits().filter(|&one| i64::from(one) == total);
                return self.allow(only, digit.collect());
            }
            [first, second] => {
                let table = Table::new(self.side, |one, other| i64::from(one + other) == total);
                self.add_pair(first, second, &table);
            }
            _ => {}
        }
        if self.all_differ(&cells) {
            match combinations(all, cells.len(), total) {
                Some(sets) => return self.groups.push((Group { cells, sets }, self.premises)),
                None => self.custom(DistinctTotal::new(cells.clone(), total)),
            }
        }
        if cells.len() > 2 {
            self.equal(vec![Sum::of(&cells), Sum::constant(total)]);
        }
    }

    /// For each table its two directions, and then those for cells that differ.
    fn partners(&self) -> Vec<Partners> {
        let mut all = Vec::with_capacity(4 * self.tables.len());
        for &Table { mut forward, mut backward, .. } in &self.tables {
            all.extend([forward, backward]);
            for index in 0..self.side {
                forward[index] &= !DigitSet::of_index(index);
                backward[index] &= !DigitSet::of_index(index);
            }
            all.extend([forward, backward]);
        }
        all
    }

    fn links(&self) -> Vec<(Link, Premises)> {
        let mut links = Vec::with_capacity(2 * self.pairs.len());
        for &(pair, premises) in &self.pairs {
            let [first, second, table] = pair.map(|at| at as usize);
            let premises = premises | self.peers.premises_among(&[first, second]);
            let partners = 4 * table + 2 * usize::from(self.peers.differ(first, second));
            links.push((Link { from: first, to: second, partners }, premises));
            links.push((Link { from: second, to: first, partners: partners + 1 }, premises));
        }
        links
    }
}
