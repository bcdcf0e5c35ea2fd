//! Where a column's value stands in a row.

use super::names::are_alike;
use crate::syntax::Value;

/// The index of a value in its tree, or [`MISSING`].
pub(super) type Node = u32;
pub(super) const MISSING: Node = Node::MAX;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Key(String),
    Index(usize),
    /// Every item of a list, each of which is a record.
    Each,
}

impl Step {
    /// The value that the step leads to, unless it is [`Self::Each`].
    pub(super) fn take<'a>(&self, from: Value<'a>) -> Option<Value<'a>> {
        match self {
            Self::Key(key) => {
                let exact = from.entries().find(|(own, _)| own == key);
                exact
                    .or_else(|| from.entries().find(|(own, _)| are_alike(own, key)))
                    .map(|(_, value)| value)
            }
            Self::Index(index) => from.items().nth(*index),
            Self::Each => None,
        }
    }
}

/// The steps of a path such as `metadata.grid`, `choices[0].text` or `completions[].text`.
pub(super) fn parse(path: &str) -> Vec<Step> {
    let step = |part: &str| match part.strip_suffix(']') {
        Some(index) => index.parse().map_or(Step::Each, Step::Index),
        None => Step::Key(part.into()),
    };
    path.split(['.', '[']).filter(|part| !part.is_empty()).map(step).collect()
}

/// The first value at the end of `steps`.
pub(super) fn first<'a>(from: Value<'a>, steps: &[Step]) -> Option<Value<'a>> {
    steps.iter().try_fold(from, |value, step| match step {
        Step::Each if value.is_word() => Some(value),
        Step::Each => value.members().next(),
        _ => step.take(value),
    })
}

/// Adds the values at the end of `steps`. There is at least one, if only a missing one.
fn follow(from: Option<Value<'_>>, steps: &[Step], all: &mut Vec<Node>) {
    match (from, steps) {
        (None, _) => all.push(MISSING),
        (Some(value), []) => all.push(value.index as Node),
        (Some(list), [Step::Each, rest @ ..]) if list.members().next().is_some() => {
            for item in list.members() {
                follow(Some(item), rest, all);
            }
        }
        (Some(word), [Step::Each, rest @ ..]) => follow(word.is_word().then_some(word), rest, all),
        (Some(from), [step, rest @ ..]) => follow(step.take(from), rest, all),
    }
}

/// The values of one path, and their partners of another. The last of either may stand for more.
pub(super) struct Pairs {
    sides: [Vec<Node>; 2],
    next: usize,
}

impl Iterator for Pairs {
    type Item = [Node; 2];

    fn next(&mut self) -> Option<[Node; 2]> {
        let nth = self.next;
        self.next += 1;
        let has_more = self.sides.iter().any(|side| nth < side.len());
        has_more.then(|| self.sides.each_ref().map(|side| side[nth.min(side.len() - 1)]))
    }
}

/// `None` if both paths lead to lists, of two lengths. A lone value is paired with each of a list.
pub(super) fn pairs(row: Value<'_>, first: &[Step], second: &[Step]) -> Option<Pairs> {
    let shared = first.iter().zip(second).take_while(|(a, b)| a == b).count();
    let (own, other) = (&first[shared..], &second[shared..]);
    let are_parallel = own.contains(&Step::Each) && other.contains(&Step::Each);
    let (mut parents, mut firsts, mut seconds) = (Vec::new(), Vec::new(), Vec::new());
    follow(Some(row), &first[..shared], &mut parents);
    for parent in parents {
        let length = firsts.len().max(seconds.len());
        for side in [&mut firsts, &mut seconds] {
            side.resize(length, side.last().copied().unwrap_or(MISSING));
        }
        let parent = (parent != MISSING).then(|| row.at(parent as usize));
        follow(parent, own, &mut firsts);
        follow(parent, other, &mut seconds);
        if are_parallel && firsts.len() != seconds.len() {
            return None;
        }
    }
    Some(Pairs { sides: [firsts, seconds], next: 0 })
}
