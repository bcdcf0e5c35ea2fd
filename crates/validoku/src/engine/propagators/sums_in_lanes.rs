//! Equal sums for lanes, by the bounds of [`expression`](super::expression).
//!
//! The highest digits of a set are the lowest of its mirror image, so one method serves both
//! bounds. To move a digit up is to multiply its bit, which every instruction set can do.

use fearless_simd::prelude::*;

use super::EqualSums;
use super::expression::{Clique, Expression};
use crate::engine::lanes::block::{
    Block, Sets, digit_sum, mirrored, only_lowest, power_of_two, unless,
};

/// Two numbers: one that takes the digits of a clique to differ, and one that lets them repeat.
#[derive(Clone, Copy)]
struct Both<S: Simd> {
    tight: Sets<S>,
    loose: Sets<S>,
}

impl EqualSums {
    #[inline(always)]
    pub(super) fn sweep<S: Simd>(&self, block: &mut Block<S>) {
        let (mut least, mut most) = (block.none(), !block.none());
        let mut known = [[Both::<S> { tight: least, loose: least }; 2]; 2];
        for (nth, expression) in self.expressions.iter().enumerate() {
            let [low, high] = reach(expression, block);
            (least, most) = (least.max(low.tight), most.min(high.tight));
            if let Some(known) = known.get_mut(nth) {
                *known = [low, high];
            }
        }
        block.refuse(least.saturating_sub(most));
        for (nth, expression) in self.expressions.iter().enumerate() {
            // Other expressions may share its cells, so a reach holds only until one is narrowed.
            let [low, high] =
                if nth < 2 && self.is_disjoint { known[nth] } else { reach(expression, block) };
            let rise = Both {
                tight: most.saturating_sub(low.tight),
                loose: most.saturating_sub(low.loose),
            };
            let fall = Both {
                tight: high.tight.saturating_sub(least),
                loose: high.loose.saturating_sub(least),
            };
            for alike in expression.cliques.chunk_by(|one, next| one.weight == next.weight) {
                let weight = alike[0].weight as u16;
                let (rise, fall) = (factors(rise, weight), factors(fall, weight));
                for clique in alike {
                    narrow(&clique.cells, rise, fall, block);
                }
            }
        }
    }
}

/// The least and the most that it can sum to.
#[inline(always)]
fn reach<S: Simd>(expression: &Expression, block: &Block<S>) -> [Both<S>; 2] {
    let constant = block.number(expression.constant as u16);
    let highest = constant + expression.spread as u16;
    let (mut least, mut most) =
        (Both { tight: constant, loose: constant }, Both { tight: highest, loose: highest });
    for Clique { weight, cells } in &expression.cliques {
        let [mut low, mut high] = [Both::<S> { tight: block.none(), loose: block.none() }; 2];
        for &cell in cells {
            let sets = block.get(cell);
            let (lowest, highest) = (only_lowest(sets), only_lowest(mirrored(sets)));
            // The carry finds the first digit from there that is free.
            low.tight |= low.tight + lowest;
            high.tight |= high.tight + highest;
            low.loose += digit_sum(lowest);
            high.loose += digit_sum(highest);
        }
        (low.tight, high.tight) = match cells[..] {
            [_] => (low.loose, high.loose),
            _ => (digit_sum(low.tight), digit_sum(high.tight)),
        };
        let (weight, tens) = (*weight as u16, block.number(10 * cells.len() as u16));
        least.tight += low.tight * weight;
        least.loose += low.loose * weight;
        most.tight += (tens - high.tight) * weight;
        most.loose += (tens - high.loose) * weight;
    }
    [least, most]
}

/// Two to the power of the steps that a digit of `weight` may move within the slack.
#[inline(always)]
fn factors<S: Simd>(slack: Both<S>, weight: u16) -> Both<S> {
    let mut steps = slack;
    if weight > 1 {
        let (none, one) =
            (Sets::<S>::splat(slack.tight.token(), 0), Sets::<S>::splat(slack.tight.token(), 1));
        steps = Both { tight: none, loose: none };
        for step in 1..=8 {
            let needed = one * (step * weight);
            steps.tight += unless(needed.saturating_sub(slack.tight), one);
            steps.loose += unless(needed.saturating_sub(slack.loose), one);
        }
    }
    Both { tight: power_of_two(steps.tight), loose: power_of_two(steps.loose) }
}

#[inline(always)]
fn narrow<S: Simd>(cells: &[usize], rise: Both<S>, fall: Both<S>, block: &mut Block<S>) {
    let [mut low, mut high] = [block.none(); 2];
    for &cell in cells {
        low |= low + only_lowest(block.get(cell));
        high |= high + only_lowest(mirrored(block.get(cell)));
    }
    for &cell in cells {
        let sets = block.get(cell);
        let kept = within(sets, low, rise) & mirrored(within(mirrored(sets), high, fall));
        block.keep(cell, kept);
    }
}

/// The digits up to the highest that a cell can rise to. Those `packed` in its run close up behind
/// it.
#[inline(always)]
fn within<S: Simd>(sets: Sets<S>, packed: Sets<S>, factors: Both<S>) -> Sets<S> {
    let lowest = only_lowest(sets);
    let past_run = (packed + lowest) & !packed;
    (past_run * factors.tight - 1) & ((lowest + lowest) * factors.loose - 1)
}
