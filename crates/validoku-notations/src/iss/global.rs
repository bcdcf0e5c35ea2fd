//! Rules for the whole board.

use std::collections::BTreeSet;

use validoku::ConstraintKind::{self, *};
use validoku::{Boxes, Cell, Constraint, Mechanism, Target, Variant};

use super::syntax::Item;
use crate::Error;
use crate::build::{Builder, all, count, join_diagonals};
use crate::fpuzzles::box_height;

pub(super) const NAMES: [&str; 13] = [
    "AntiConsecutive",
    "AntiKing",
    "AntiKnight",
    "AntiTaxicab",
    "Diagonal",
    "DisjointSets",
    "DutchFlatmates",
    "GlobalEntropy",
    "GlobalMod",
    "RegionSameValues",
    "StrictKropki",
    "StrictXV",
    "Windoku",
];

/// `variant` has all the other rules already, as dots change some of these.
pub(super) fn add(items: Vec<Item>, build: &Builder, variant: &mut Variant) -> Result<(), Error> {
    let (side, mut done, mut rules) = (build.side, BTreeSet::new(), Vec::new());
    let whole = |kind| Constraint::new(kind, []);
    for item in items.iter().filter(|item| done.insert(item.text)) {
        item.has_at_most(usize::from(item.name == "Diagonal"))?;
        build.admit(side * side)?;
        let refuse_in_choices = |marks: &[ConstraintKind]| {
            if variant.constraints.iter().any(|rule| nests(rule, marks)) {
                return Err(item.wrong("has no clear meaning with its marks inside an Or"));
            }
            Ok(())
        };
        match item.name {
            "Diagonal" if item.argument(0) == "1" => rules.push(whole(RisingDiagonal)),
            "Diagonal" if item.argument(0) == "-1" => rules.push(whole(FallingDiagonal)),
            "Diagonal" => return Err(item.wrong("needs 1 or -1")),
            "AntiKing" => rules.push(whole(AntiKing)),
            "AntiKnight" => rules.push(whole(AntiKnight)),
            "AntiConsecutive" => {
                rules.push(build.non_consecutive(&BTreeSet::new(), &variant.constraints)?);
            }
            "StrictKropki" => {
                refuse_in_choices(&[Difference, Ratio])?;
                rules.extend([whole(NonConsecutive), whole(NegativeRatio)]);
            }
            "StrictXV" => {
                refuse_in_choices(&[Xv])?;
                rules.push(whole(NegativeXv));
            }
            "Windoku" if side.isqrt().pow(2) == side => variant.windoku = true,
            "Windoku" => rules.extend(windows(build)),
            "DisjointSets" if variant.boxes == Boxes::Standard => rules.push(whole(Disjoint)),
            "DisjointSets" => rules.extend(disjoint_sets(build)),
            "AntiTaxicab" => rules.push(anti_taxicab(build)?.with_name("anti-taxicab rule")),
            // Every unit holds all the digits anyway.
            "RegionSameValues" => {}
            _ if side != 9 => return Err(item.wrong("needs the digits 1 to 9")),
            "GlobalEntropy" => {
                let third = |digit| Some(usize::from(digit - 1) / 3);
                rules.push(build.diverse_squares(3, third)?.with_name("global entropy rule"));
            }
            "GlobalMod" => {
                let remainder = |digit| Some(usize::from(digit) % 3);
                rules.push(build.diverse_squares(3, remainder)?.with_name("global mod rule"));
            }
            _ => rules.push(dutch_flatmates(build)?.with_name("Dutch flatmates rule")),
        }
    }
    variant.constraints.extend(rules);
    join_diagonals(variant);
    Ok(())
}

fn nests(rule: &Constraint, kinds: &[ConstraintKind]) -> bool {
    let Some(Mechanism::Any(nested) | Mechanism::All(nested)) = rule.mechanism() else {
        return false;
    };
    nested.iter().any(|one| kinds.contains(&one.kind) || nests(one, kinds))
}

/// The rows and columns of a box. A prime side has none.
fn box_shape(side: usize) -> Option<(usize, usize)> {
    Some((box_height(side), side / box_height(side))).filter(|&(height, _)| height > 1)
}

fn windows(build: &Builder) -> Vec<Constraint> {
    let Some((height, width)) = box_shape(build.side) else { return Vec::new() };
    let mut rules = Vec::new();
    for top in (1..build.side - height).step_by(height + 1) {
        for left in (1..build.side - width).step_by(width + 1) {
            let cells = (0..build.side).map(|nth| Cell::new(top + nth / width, left + nth % width));
            rules.push(Constraint::new(ExtraRegion, cells).with_name("window"));
        }
    }
    rules
}

/// They follow the standard boxes, even where those are no rule.
fn disjoint_sets(build: &Builder) -> Vec<Constraint> {
    let Some((height, width)) = box_shape(build.side) else { return Vec::new() };
    let set = |place| {
        let cells =
            build.cells().filter(|cell| cell.row % height * width + cell.column % width == place);
        Constraint::new(ExtraRegion, cells).with_name("disjoint set")
    };
    (0..build.side).map(set).collect()
}

/// Two cells that are X steps apart do not both hold X.
fn anti_taxicab(build: &Builder) -> Result<Constraint, Error> {
    let mut rules = Vec::new();
    for one in build.cells() {
        for other in build.cells().filter(|other| other.row > one.row && other.column != one.column)
        {
            let steps = other.row - one.row + other.column.abs_diff(one.column);
            if steps <= build.side {
                build.admit(2)?;
                rules.push(count(&[one, other], vec![steps as u8], Target::at_most(1)));
            }
        }
    }
    Ok(all(rules))
}

/// Each 5 has a 1 just above it, or a 9 just below.
fn dutch_flatmates(build: &Builder) -> Result<Constraint, Error> {
    let pattern = Mechanism::Pattern("([^5]|15|59)*".into());
    let columns = (0..build.side).map(|column| build.ray(Cell::new(0, column), (1, 0)));
    Ok(all(columns.map(|cells| build.own(&pattern, &cells)).collect::<Result<_, _>>()?))
}
