//! Shrinks a contradiction among clues and constraints until none is to spare.

use crate::Undecided;
use crate::solve::{Budget, Inquiry, Premise};

/// The steps that each trial gets in the first round, and how they grow with each further one.
const FIRST_ALLOWANCE: u64 = 500;
const GROWTH: u64 = 8;

/// Drops each of `suspects` that their contradiction does not need, the last ones first. They are
/// all the premises of `inquiry`.
///
/// Fewer suspects can be far harder to refute. So a trial that runs long is put off, in the hope
/// that the easy ones lead to a core that needs no long proof.
pub(super) fn shrink(
    mut inquiry: Inquiry,
    mut suspects: Vec<Premise>,
    budget: &mut Budget,
) -> Result<Vec<Premise>, Undecided> {
    let (mut needed, mut allowance) = (Vec::new(), FIRST_ALLOWANCE);
    while !suspects.is_empty() {
        let (mut put_off, mut stride, mut is_fresh) = (Vec::new(), 1, true);
        while !suspects.is_empty() {
            // After a refutation, those that it did not use go together.
            let mut dropped = [&suspects[..], &put_off].concat();
            dropped.retain(|&one| is_fresh && !inquiry.blames(one));
            let are_unused = !dropped.is_empty();
            if !are_unused {
                dropped = suspects[suspects.len().saturating_sub(stride)..].to_vec();
            }
            let trial = budget.lend(allowance, |share| {
                let mut looser = inquiry.without(&dropped, share)?;
                Ok((looser.is_solvable(share)?, looser))
            })?;
            is_fresh = matches!(trial, Some((false, _)));
            match trial {
                Some((false, looser)) => {
                    dropped.sort_unstable();
                    suspects.retain(|one| dropped.binary_search(one).is_err());
                    put_off.retain(|one| dropped.binary_search(one).is_err());
                    (inquiry, stride) = (looser, if are_unused { 1 } else { 2 * stride });
                }
                _ if are_unused || stride > 1 => stride = 1,
                Some((true, _)) => needed.extend(suspects.pop()),
                None => put_off.extend(suspects.pop()),
            }
        }
        (suspects, allowance) = (put_off, allowance.saturating_mul(GROWTH));
    }
    needed.sort_unstable();
    Ok(needed)
}
