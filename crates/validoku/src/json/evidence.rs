//! Evidence as it is written. Cells and units count from 1, as they print. Places in a list, such
//! as the constraints or a game's history, count from 0.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{
    Candidates, Cell, Conflict, ConstraintKind, Grid, Move, Repair, Repairs, Require, Review,
    SolutionList, Symmetry, Unit, Verdict, Violation,
};

/// These are written as they print, and read as they parse.
macro_rules! as_text {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}

as_text!(Cell, ConstraintKind, Grid, Require, Symmetry, Verdict);

#[derive(Serialize)]
#[serde(untagged)]
enum Written<'a> {
    Unit { unit: &'a str, index: usize },
    Conflict { unit: &'a str, index: usize, digit: u8, cells: &'a [Cell], message: String },
    Violation { constraint: usize, rule: ConstraintKind, cells: &'a [Cell], message: &'a str },
    Repair { cell: Cell, from: u8, to: u8, message: String },
    Repairs { edits: &'a [Repair], complete: bool },
    Candidates { digits: &'a [Vec<u8>], unsettled: &'a [Vec<u8>], stopped: bool },
    SolutionList { solutions: &'a [Grid], complete: bool },
    Move { cell: Cell, from: u8, to: u8, notes: Vec<u8> },
    Review { status: &'a str, wrong: &'a [Cell], first_mistake: Option<usize> },
}

macro_rules! written {
    ($($one:ident: $type:ty => $written:expr,)*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $one = self;
                $written.serialize(serializer)
            }
        }
    )*};
}

written! {
    unit: Unit => Written::Unit { unit: unit.kind.name(), index: unit.index.saturating_add(1) },
    conflict: Conflict => Written::Conflict {
        unit: conflict.unit.kind.name(),
        index: conflict.unit.index.saturating_add(1),
        digit: conflict.digit,
        cells: &conflict.cells,
        message: conflict.to_string(),
    },
    broken: Violation => Written::Violation {
        constraint: broken.constraint,
        rule: broken.rule,
        cells: &broken.cells,
        message: &broken.message,
    },
    edit: Repair => Written::Repair {
        cell: edit.cell,
        from: edit.from,
        to: edit.to,
        message: edit.to_string(),
    },
    found: Repairs => Written::Repairs { edits: &found.edits, complete: found.complete },
    found: Candidates => Written::Candidates {
        digits: &found.digits,
        unsettled: &found.unsettled,
        stopped: found.stopped,
    },
    list: SolutionList => Written::SolutionList {
        solutions: &list.solutions,
        complete: list.complete,
    },
    one: Move => Written::Move { cell: one.cell, from: one.from, to: one.to, notes: one.notes() },
    review: Review => written_review(review),
}

fn written_review(review: &Review) -> Written<'_> {
    let (status, wrong, first_mistake) = match review {
        Review::OnTrack => ("on-track", &[][..], None),
        Review::BrokenPuzzle => ("broken-puzzle", &[][..], None),
        Review::Mistaken { wrong, first_mistake } => ("mistaken", &wrong[..], Some(*first_mistake)),
    };
    Written::Review { status, wrong, first_mistake }
}
