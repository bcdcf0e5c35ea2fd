//! `any` and `all`.

use crate::constraint::kinds::Parts;
use crate::constraint::part::{Entries, Meaning};
use crate::constraint::spec::Spec;
use crate::constraint::{Constraint, Part};
use crate::engine::Lowering;

/// Branches, of which one must hold in all its parts. The part's cells are those of each of these
/// in turn.
struct Alternatives {
    branches: Vec<Vec<Part>>,
    complaint: String,
}

pub(super) fn all<'a>(spec: &mut Spec<'a>, nested: &'a [Constraint]) -> Parts {
    Ok(spec.nested(nested)?.into_iter().flatten().collect())
}

pub(super) fn any<'a>(spec: &mut Spec<'a>, nested: &'a [Constraint]) -> Parts {
    let complaint = match nested.len() {
        1 => "cannot keep its only rule".into(),
        count => format!("can keep none of its {count} rules"),
    };
    let branches = spec.nested(nested)?;
    // Each becomes a model of its own.
    spec.setting.spend(branches.iter().map(|branch| 256 + 64 * width(branch)).sum())?;
    Ok(vec![Alternatives::part(branches, complaint)])
}

/// One part for several that share helper cells, and so must be kept together.
pub(in crate::constraint) fn tie(parts: Vec<Part>) -> Part {
    Alternatives::part(
        vec![parts],
        "has no digits for its helper cells that keep all rules on them".into(),
    )
}

impl Alternatives {
    fn part(branches: Vec<Vec<Part>>, complaint: String) -> Part {
        let cells = branches.iter().flatten().flat_map(|part| &part.cells).copied().collect();
        Part::new(cells, Self { branches, complaint })
    }
}

/// Hands each part its own share of `items`.
fn shares<'a, T>(
    parts: &'a [Part],
    mut items: &'a [T],
) -> impl Iterator<Item = (&'a Part, &'a [T])> {
    parts.iter().map(move |part| (part, items.split_off(..part.cells.len()).unwrap_or_default()))
}

fn width(parts: &[Part]) -> usize {
    parts.iter().map(|part| part.cells.len()).sum()
}

impl Meaning for Alternatives {
    fn holds(&self, mut digits: &[u8]) -> bool {
        for branch in &self.branches {
            if shares(branch, digits).all(|(part, digits)| part.meaning.holds(digits)) {
                return true;
            }
            digits = &digits[width(branch)..];
        }
        false
    }

    fn lower(&self, mut cells: &[usize], out: &mut Lowering) {
        let lower_all = |parts: &[Part], cells: &[usize], out: &mut Lowering| {
            for (part, cells) in shares(parts, cells) {
                part.meaning.lower(cells, out);
            }
        };
        if let [only] = &self.branches[..] {
            return lower_all(only, cells, out);
        }
        let mut branches = Vec::new();
        for branch in &self.branches {
            let own;
            (own, cells) = cells.split_at(width(branch));
            branches.push(out.branch(own, |cells, out| lower_all(branch, cells, out)));
        }
        out.any(branches);
    }

    fn complaint(&self, _: &Entries) -> String {
        self.complaint.clone()
    }

    fn allows_relabelling(&self) -> bool {
        self.branches.iter().flatten().all(Part::allows_relabelling)
    }
}
