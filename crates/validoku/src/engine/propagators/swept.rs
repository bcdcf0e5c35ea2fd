//! The propagators that lanes run. Their forms for lanes are generic, which a method of the trait
//! cannot be.

use fearless_simd::prelude::*;

use super::{AtMost, Band, Claims, EqualSums, Leftovers, OneOf, Propagator, Skyline, Spans, Walk};
use crate::engine::lanes::block::Block;

#[derive(Clone, Copy)]
pub(crate) enum Swept<'a> {
    AtMost(&'a AtMost),
    Band(&'a Band),
    Claims(&'a Claims),
    EqualSums(&'a EqualSums),
    Leftovers(&'a Leftovers),
    OneOf(&'a OneOf),
    Skyline(&'a Skyline),
    Spans(&'a Spans),
    Walk(&'a Walk),
    /// Other rules imply it, so lanes leave it out.
    Spare,
    /// It runs as it is, on one lane at a time.
    Not,
}

impl Swept<'_> {
    #[inline(always)]
    pub(in crate::engine) fn run<S: Simd>(self, block: &mut Block<S>) {
        match self {
            Self::Band(band) => block.apart(
                #[inline(always)]
                |block| band.sweep(block),
            ),
            Self::Claims(claims) => block.apart(
                #[inline(always)]
                |block| claims.sweep(block),
            ),
            Self::EqualSums(sums) => block.apart(
                #[inline(always)]
                |block| sums.sweep(block),
            ),
            Self::Leftovers(leftovers) => block.apart(
                #[inline(always)]
                |block| leftovers.sweep(block),
            ),
            Self::OneOf(group) => block.apart(
                #[inline(always)]
                |block| group.sweep(block),
            ),
            Self::Skyline(skyline) => block.apart(
                #[inline(always)]
                |block| skyline.sweep(block),
            ),
            Self::Spans(spans) => block.apart(
                #[inline(always)]
                |block| spans.sweep(block),
            ),
            Self::AtMost(count) => block.apart(
                #[inline(always)]
                |block| count.sweep(block),
            ),
            Self::Walk(walk) => block.apart(
                #[inline(always)]
                |block| walk.sweep(block),
            ),
            Self::Spare | Self::Not => {}
        }
    }

    /// What the budget is charged for each run.
    pub(in crate::engine) fn work(self) -> u64 {
        (match self {
            Self::Band(band) => 3 * band.variables().len(),
            Self::Claims(claims) => 8 * claims.variables().len(),
            Self::EqualSums(sums) => 32 + 32 * sums.variables().len(),
            Self::Leftovers(leftovers) => 16 + 8 * leftovers.variables().len(),
            Self::OneOf(group) => group.sweep_work(),
            Self::Skyline(skyline) => 12 * skyline.cells.len().pow(2),
            Self::Spans(spans) => spans.sweep_work(),
            Self::AtMost(count) => 16 + 6 * count.cells.len(),
            Self::Walk(walk) => walk.sweep_work(),
            Self::Spare | Self::Not => 0,
        }) as u64
    }
}
