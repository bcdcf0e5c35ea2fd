//! The search for rules with constraints, and for any board that backtracking loses its way on.
//!
//! A [`Lowering`] collects the primitives and compiles them into a [`Model`]. Its *variables* are
//! the cells of the board, then any helper cells, and then a *choice* for each group of cells whose
//! digits form one of a few sets. A choice is a cell off the board, whose digit numbers the set. So
//! every variable holds a [`DigitSet`](crate::digit_set::DigitSet) of the values that it may still
//! take.
//!
//! A [`Solver`] lasts from one question to the next. It has two searches, which take turns: the
//! [`learner`], and on boards up to 9x9 the [`lanes`].
//!
//! The learner records every narrowing with its reason. At a dead end the reasons are followed back
//! to a *nogood*, such as "r1c1 is 1 or 2, or r4c1 is not 7", which then prunes like any other
//! rule. This is lazy clause generation. Its literature calls a dead end a conflict, which in this
//! crate is a repeated digit. [`analysis`] learns at the first UIP, [`nogoods`] are ranked by LBD,
//! and [`vsids`] chooses the guesses. [`premises`] say which nogoods outlast a clue or a constraint
//! that is switched off.

mod analysis;
mod compile;
mod composite;
mod domains;
mod implied;
mod lanes;
mod learner;
mod lowering;
mod meter;
mod model;
mod nogoods;
mod peers;
mod premises;
mod propagation;
pub(crate) mod propagators;
mod reasons;
mod schedule;
mod solver;
mod symmetry;
#[cfg(test)]
mod tests;
mod trace;
mod turns;
mod vsids;

pub(crate) use composite::renumbered;
pub(crate) use lowering::{Lowering, Sum, Table};
pub(crate) use model::Model;
pub(crate) use premises::Premises;
pub(crate) use solver::{FEW_SOLUTIONS, Solver};
