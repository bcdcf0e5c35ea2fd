//! A state machine that is unrolled along a line: a decision diagram (MDD), with a layer of edges
//! for each cell. The digits of the line must follow a path through it.

use std::ops::Range;
use std::sync::Arc;

use fearless_simd::prelude::*;

use super::{Domains, Inference, Literal, Outcome, Propagator, Swept};
use crate::digit_set::DigitSet;
use crate::engine::lanes::block::{Block, is_empty_in_all, provided};

/// Lanes look at the edges that any of them reaches, which in a larger diagram are far more than
/// each does.
const MOST_SWEPT: usize = 8_192;

pub(crate) struct Machine {
    pub(crate) starts: Vec<usize>,
    /// For each state: whether it may end there, and where which digits lead.
    pub(crate) accepts: Vec<bool>,
    pub(crate) moves: Vec<Vec<(DigitSet, usize)>>,
}

/// Nodes are numbered layer by layer. All paths start in node 0, and end in the last node.
pub(crate) struct Diagram {
    /// The first node of each layer, and the last node.
    layers: Vec<usize>,
    /// The first edge of each node but the last, and the number of edges.
    first_edges: Vec<u32>,
    /// Some digits, and the node that they lead to.
    edges: Vec<(DigitSet, u32)>,
}

impl Diagram {
    /// For a line of `len` cells. `spend` is told each amount of work, and can refuse it.
    pub(crate) fn unrolled<E>(
        machine: &Machine,
        len: usize,
        mut spend: impl FnMut(usize) -> Result<(), E>,
    ) -> Result<Self, E> {
        // The states that each number of digits can reach.
        let (mut reached, mut seen_at) =
            (vec![machine.starts.clone()], vec![0; machine.moves.len()]);
        for layer in 1..=len {
            let mut next = Vec::new();
            for &state in &reached[layer - 1] {
                spend(1 + machine.moves[state].len())?;
                for &(_, to) in &machine.moves[state] {
                    if std::mem::replace(&mut seen_at[to], layer) != layer {
                        next.push(to);
                    }
                }
            }
            reached.push(next);
        }
        // From the end: states with the same edges share a node, and those with none have none.
        let mut node_of: Vec<Option<u32>> =
            machine.accepts.iter().map(|&accepts| accepts.then_some(0)).collect();
        let mut layers: Vec<Vec<Range<usize>>> = Vec::new();
        let (mut edges, mut all) = (Vec::new(), Vec::new());
        for (layer, states) in reached[..len].iter().enumerate().rev() {
            // The starts are one node.
            for group in states.chunks(if layer == 0 { states.len().max(1) } else { 1 }) {
                all.push((add_edges(machine, group, &node_of, &mut edges), group));
            }
            all.sort_unstable_by_key(|(own, _)| &edges[own.clone()]);
            let mut nodes: Vec<Range<usize>> = Vec::new();
            for (own, group) in all.drain(..) {
                let is_alive = !own.is_empty();
                if is_alive
                    && nodes.last().is_none_or(|last| edges[last.clone()] != edges[own.clone()])
                {
                    nodes.push(own);
                }
                for &state in group {
                    node_of[state] = is_alive.then(|| nodes.len() as u32 - 1);
                }
            }
            if layer == 0 && nodes.is_empty() {
                nodes.push(0..0);
            }
            layers.push(nodes);
        }
        let mut diagram = Self { layers: vec![0], first_edges: vec![0], edges: Vec::new() };
        for nodes in layers.into_iter().rev() {
            let next = diagram.last_node() + nodes.len();
            for own in nodes {
                let edges = edges[own].iter().copied();
                diagram.edges.extend(
                    edges.map(|(to, digits)| (DigitSet::from_bits(digits), to + next as u32)),
                );
                diagram.first_edges.push(diagram.edges.len() as u32);
            }
            diagram.layers.push(next);
        }
        Ok(diagram)
    }

    fn last_node(&self) -> usize {
        self.first_edges.len() - 1
    }

    fn nodes(&self, layer: usize) -> Range<usize> {
        self.layers[layer]..self.layers[layer + 1]
    }

    #[inline(always)]
    fn edges(&self, node: usize) -> &[(DigitSet, u32)] {
        &self.edges[self.first_edges[node] as usize..self.first_edges[node + 1] as usize]
    }
}

/// Adds the nodes that some states lead to, each once with the bits of its digits, and tells where.
fn add_edges(
    machine: &Machine,
    states: &[usize],
    node_of: &[Option<u32>],
    edges: &mut Vec<(u32, u32)>,
) -> Range<usize> {
    let start = edges.len();
    for &(digits, to) in states.iter().flat_map(|&state| &machine.moves[state]) {
        edges.extend(node_of[to].map(|node| (node, digits.bits())));
    }
    edges[start..].sort_unstable();
    let mut end = start;
    for nth in start..edges.len() {
        if end > start && edges[end - 1].0 == edges[nth].0 {
            edges[end - 1].1 |= edges[nth].1;
        } else {
            edges[end] = edges[nth];
            end += 1;
        }
    }
    edges.truncate(end);
    start..end
}

pub(crate) struct Walk {
    pub(crate) cells: Vec<usize>,
    pub(crate) diagram: Arc<Diagram>,
}

impl Walk {
    pub(super) fn sweep_work(&self) -> usize {
        32 + 3 * self.diagram.edges.len() + 4 * self.diagram.last_node()
    }

    #[inline(always)]
    pub(super) fn sweep<S: Simd>(&self, block: &mut Block<S>) {
        let diagram = &*self.diagram;
        // All ones where a node is reached, and later where it is also on a path to the end.
        let mut on_path = vec![block.none(); diagram.last_node() + 1];
        on_path[0] = !block.none();
        for (layer, &cell) in self.cells.iter().enumerate() {
            let sets = block.get(cell);
            for node in diagram.nodes(layer) {
                let left = sets & on_path[node];
                if is_empty_in_all(left) {
                    continue;
                }
                for &(digits, to) in diagram.edges(node) {
                    on_path[to as usize] |= provided(left & block.all(digits), !block.none());
                }
            }
        }
        for (layer, &cell) in self.cells.iter().enumerate().rev() {
            let (sets, mut kept) = (block.get(cell), block.none());
            for node in diagram.nodes(layer) {
                if is_empty_in_all(on_path[node]) {
                    continue;
                }
                let mut useful = block.none();
                for &(digits, to) in diagram.edges(node) {
                    useful |= on_path[to as usize] & block.all(digits);
                }
                useful &= sets & on_path[node];
                on_path[node] = provided(useful, !block.none());
                kept |= useful;
            }
            block.keep(cell, kept);
        }
    }

    /// Keeps the digits that lie on a path. `on_path` has a place for each node, all false.
    fn narrow(&self, domains: &mut Domains, on_path: &mut [bool]) -> Outcome {
        let diagram = &*self.diagram;
        on_path[0] = true;
        for (layer, &cell) in self.cells.iter().enumerate() {
            let set = domains.sets[cell];
            for node in diagram.nodes(layer) {
                if on_path[node] {
                    domains.work += 8 + 4 * diagram.edges(node).len() as u64;
                    for &(digits, to) in diagram.edges(node) {
                        on_path[to as usize] |= digits.meets(set);
                    }
                }
            }
        }
        for (layer, &cell) in self.cells.iter().enumerate().rev() {
            let (set, mut kept) = (domains.sets[cell], DigitSet::EMPTY);
            for node in diagram.nodes(layer) {
                if on_path[node] {
                    let mut useful = DigitSet::EMPTY;
                    for &(digits, to) in diagram.edges(node) {
                        useful |= digits.when(on_path[to as usize]);
                    }
                    on_path[node] = useful.meets(set);
                    kept |= useful;
                }
            }
            // It vouches only for the digits that the cell had.
            domains.infer(cell, kept | !set, layer as u16)?;
        }
        Ok(())
    }
}

impl Propagator for Walk {
    fn variables(&self) -> &[usize] {
        &self.cells
    }

    fn swept(&self) -> Swept<'_> {
        if self.diagram.edges.len() <= MOST_SWEPT { Swept::Walk(self) } else { Swept::Not }
    }

    fn explanation_work(&self) -> u64 {
        3 * self.diagram.edges.len() as u64
    }

    fn propagate(&self, domains: &mut Domains) -> Outcome {
        let mut on_path = std::mem::take(&mut domains.scratch.flags);
        on_path.clear();
        on_path.resize(self.diagram.last_node() + 1, false);
        domains.work += 24 + 8 * self.cells.len() as u64 + 2 * on_path.len() as u64;
        let outcome = self.narrow(domains, &mut on_path);
        domains.scratch.flags = on_path;
        outcome
    }

    /// It walks on from the start over every edge, lost or not, and blames only those that lead to
    /// a node from which the end is still in reach.
    fn explain(&self, inference: Inference, sets: &[DigitSet], causes: &mut Vec<Literal>) {
        let (diagram, own) = (&*self.diagram, usize::from(inference.hint));
        let set_of =
            |layer: usize| if layer == own { inference.lost } else { sets[self.cells[layer]] };
        let mut reaches_end = vec![false; diagram.last_node() + 1];
        reaches_end[diagram.last_node()] = true;
        for layer in (0..self.cells.len()).rev() {
            let set = set_of(layer);
            for node in diagram.nodes(layer) {
                let leads_on =
                    |&(digits, to): &(DigitSet, u32)| digits.meets(set) & reaches_end[to as usize];
                reaches_end[node] = diagram.edges(node).iter().any(leads_on);
            }
        }
        let mut reached = vec![false; reaches_end.len()];
        reached[0] = true;
        for (layer, &cell) in self.cells.iter().enumerate() {
            let mut blamed = DigitSet::EMPTY;
            for node in diagram.nodes(layer).filter(|&node| reached[node]) {
                for &(digits, to) in diagram.edges(node) {
                    blamed |= digits.when(reaches_end[to as usize]);
                }
            }
            let open = if layer == own { inference.lost } else { !blamed };
            for node in diagram.nodes(layer) {
                if reached[node] {
                    for &(digits, to) in diagram.edges(node) {
                        reached[to as usize] |= digits.meets(open);
                    }
                }
            }
            if layer != own {
                causes.push(Literal::new(cell, blamed));
            }
        }
    }
}
