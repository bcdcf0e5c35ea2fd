//! Plain backtracking with 32 branches at once, one in each SIMD lane. All lanes deduce together,
//! with no branch in the code, and no reason is kept.

pub(in crate::engine) mod block;
mod search;
mod shares;
mod sweep;

pub(super) use search::Lanes;
