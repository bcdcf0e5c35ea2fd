//! The strings of Interactive Sudoku Solver, such as `.Cage~10~R1C1~R1C2.AntiKnight`.

mod blocks;
mod encoded;
mod global;
mod layout;
mod lines;
mod nfa;
mod outside;
mod recognise;
mod sets;
mod syntax;

use blocks::Reader;
use layout::Layout;
use percent_encoding::percent_decode_str;
pub(crate) use recognise::{Portion, is_text, len, portion, word_len};
use validoku::{Constraint, ConstraintKind, Grid, Variant};

use crate::build::Builder;
use crate::link::{Target, target, value_at};
use crate::{Error, Parsed};

/// The string in the parameter of a link that starts at `start`.
pub(crate) fn in_link(link: &str, start: usize) -> String {
    let value = link[value_at(link, start)].replace('+', " ");
    percent_decode_str(&value).decode_utf8_lossy().into_owned()
}

pub(crate) fn parse_link(link: &str) -> Result<Parsed, Error> {
    match target(link) {
        Some(Target::Iss(start)) => parse(&in_link(link, start)),
        Some(Target::Refused(why)) => Err(Error::unsupported(why)),
        _ => Err(Error::syntax("this is no link to Interactive Sudoku Solver")),
    }
}

pub(crate) fn parse(text: &str) -> Result<Parsed, Error> {
    let compact = syntax::compact(text)?;
    let mut items = syntax::items(&compact)?;
    let mut variant = Variant::default();
    let layout = Layout::take(&mut items, &mut variant)?;
    let build = Builder::new(layout.side);
    let switches = items.extract_if(.., |item| global::NAMES.contains(&item.name)).collect();

    let mut grid = Grid::empty(layout.side)?;
    for rule in Reader::new(&layout, &build).each(&items)? {
        match clue(&rule, &grid) {
            Some(digit) => grid.set(rule.cells[0], digit)?,
            None => variant.constraints.push(rule),
        }
    }
    global::add(switches, &build, &mut variant)?;
    Parsed::new(grid, variant)
}

/// The digit, if the rule gives one to a cell of the board that has no other.
fn clue(rule: &Constraint, grid: &Grid) -> Option<u8> {
    let (ConstraintKind::Allowed, &[cell], &[digit]) =
        (rule.kind, &rule.cells[..], &rule.digits[..])
    else {
        return None;
    };
    [0, digit].contains(&grid.cells()[cell.index(grid.side())?]).then_some(digit)
}
