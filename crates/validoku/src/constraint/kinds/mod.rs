//! What each kind of constraint means. A new kind is a function here and a row in `kind.rs`.

pub(super) mod cells;
pub(super) mod global;
pub(super) mod groups;
pub(super) mod lines;
pub(super) mod outside;
pub(super) mod pairs;
pub(super) mod sums;

use super::pairwise::Pairwise;
use super::part::{Entries, Meaning, Part};
use super::spec::{Flaw, Spec};

pub(super) type Parts = Result<Vec<Part>, Flaw>;

fn sum(digits: &[u8]) -> i64 {
    digits.iter().copied().map(i64::from).sum()
}

/// Such as `1, 2 and 3`.
pub(super) fn listed<T: ToString>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &words[..] {
        [first @ .., last] if !first.is_empty() => {
            format!("{} {conjunction} {last}", first.join(", "))
        }
        _ => words.concat(),
    }
}

/// The complaint about a sum that is `found`, or that has no way to be `total`.
fn wrong_sum(found: Option<i64>, total: i64) -> String {
    match found {
        Some(found) => format!("sums to {found}, not {total}"),
        None => format!("cannot sum to {total}"),
    }
}
