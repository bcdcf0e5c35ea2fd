//! What a search for duplicates finds.

use serde::{Serialize, Serializer};
use validoku::{Grid, Rules};

use crate::input::File;
use crate::text::count;

/// Boards that are the same, in input order.
pub(crate) struct Group<'a> {
    pub side: usize,
    pub up_to: UpTo,
    /// Present for classic 9x9.
    pub canonical: Option<Grid>,
    pub members: Vec<Member<'a>>,
}

#[derive(Serialize)]
pub(crate) struct Member<'a> {
    #[serde(serialize_with = "by_name")]
    pub file: &'a File,
    pub record: u64,
    pub line: u64,
}

fn by_name<S: Serializer>(file: &File, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&file.name)
}

/// What a search for duplicates found.
#[derive(Default)]
pub(crate) struct Census {
    pub compared: Compared,
    pub groups: u64,
    /// The members of groups, other than each one's first.
    pub duplicates: u64,
    pub across: bool,
}

/// How boards may differ and still be the same.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum UpTo {
    Symmetry,
    TurningAndRelabelling,
    Turning,
}

/// How many boards were compared in each way.
#[derive(Clone, Copy, Default)]
pub(crate) struct Compared([u64; UpTo::ALL.len()]);

impl UpTo {
    const ALL: [Self; 3] = [Self::Symmetry, Self::TurningAndRelabelling, Self::Turning];

    pub(crate) fn under(rules: &Rules) -> Self {
        if rules.allows_shuffling() {
            Self::Symmetry
        } else if rules.allows_relabelling() {
            Self::TurningAndRelabelling
        } else {
            Self::Turning
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Symmetry => "symmetry",
            Self::TurningAndRelabelling => "turning-and-relabelling",
            Self::Turning => "turning",
        }
    }

    /// What follows "the same".
    pub(super) fn phrase(self) -> &'static str {
        match self {
            Self::Symmetry => "up to symmetry",
            Self::TurningAndRelabelling => "up to turning, mirroring and relabelling",
            Self::Turning => "up to turning and mirroring",
        }
    }
}

impl Compared {
    pub(crate) fn add(&mut self, up_to: UpTo, boards: u64) {
        self.0[up_to as usize] += boards;
    }

    pub(crate) fn merge(&mut self, other: Self) {
        for up_to in UpTo::ALL {
            self.add(up_to, other.0[up_to as usize]);
        }
    }

    pub(super) fn total(self) -> u64 {
        self.0.iter().sum()
    }

    /// One on each kind of board that was not compared up to every shuffle.
    pub(super) fn sentences(self) -> Vec<String> {
        let mut sentences = Vec::new();
        for (up_to, boards) in UpTo::ALL.into_iter().zip(self.0) {
            if up_to != UpTo::Symmetry && boards > 0 {
                let (boards, how) = (count(boards, "board"), up_to.phrase());
                sentences.push(format!("compared {boards} with variant rules only {how}"));
            }
        }
        sentences
    }
}
