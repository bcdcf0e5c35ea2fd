//! The three notations for a 9x9 killer. None has clues.

use std::collections::BTreeMap;

use validoku::{Cell, Constraint, ConstraintKind, Grid, Variant};

use crate::error::quoted;
use crate::link::{Target, target, value_at};
use crate::{Error, Parsed};

const CELLS: usize = 81;

fn cell(index: usize) -> Cell {
    Cell::from_index(index, 9)
}

fn step(index: usize, (rows, columns): (isize, isize)) -> Option<usize> {
    let Cell { row, column } = cell(index);
    Cell::new(row.checked_add_signed(rows)?, column.checked_add_signed(columns)?).index(9)
}

/// Takes each cell's cage as a number and a sum, where the sum 0 is unknown.
fn killer(
    cages: impl Iterator<Item = Option<(usize, u32)>>,
    diagonal: bool,
) -> Result<Parsed, Error> {
    let mut by_number = BTreeMap::new();
    for (index, cage) in cages.enumerate() {
        let Some((number, sum)) = cage else { continue };
        let cage =
            by_number.entry(number).or_insert_with(|| Constraint::new(ConstraintKind::Cage, []));
        cage.cells.push(cell(index));
        match cage.value {
            Some(other) if ![0, other].contains(&sum) => {
                return Err(Error::value(format!("{cage} has two sums, {other} and {sum}")));
            }
            _ => cage.value = cage.value.or((sum != 0).then_some(sum)),
        }
    }
    let mut variant = Variant::default();
    variant.diagonal = diagonal;
    variant.constraints.extend(
        by_number.into_values().filter(|cage| cage.value.is_some() || cage.cells.len() > 1),
    );
    variant.constraints.sort_unstable();
    Parsed::new(Grid::empty(9)?, variant)
}

fn sumocue_numbers(text: &str) -> Option<&str> {
    text.strip_prefix("3x3::k:").or_else(|| text.strip_prefix("3x3:d:k:"))
}

/// The length of the `3x3::k:` string that `text` starts with. It may have blanks inside.
pub(crate) fn sumocue_len(text: &str) -> Option<usize> {
    let numbers = sumocue_numbers(text)?;
    let mut colons = 0;
    let end = numbers.find(|c: char| {
        let belongs =
            c == ':' || c.is_ascii_alphanumeric() || (c.is_whitespace() && colons < CELLS);
        colons += usize::from(c == ':');
        !belongs
    });
    Some(text.len() - numbers.len() + numbers[..end.unwrap_or(numbers.len())].trim_end().len())
}

pub(crate) fn parse_sumocue(text: &str) -> Result<Parsed, Error> {
    let numbers = sumocue_numbers(text).unwrap_or_default();
    let (mut cages, mut offset) = (Vec::new(), text.len() - numbers.len());
    for field in numbers.split_terminator(':').take(CELLS + 1) {
        let digits: String = field.split_whitespace().collect();
        let number = digits.parse::<u32>().ok().filter(|_| !digits.starts_with('+'));
        let number = number
            .ok_or_else(|| Error::syntax(format!("{} is no number", quoted(field))).at(offset))?;
        cages.push((number >= 256).then_some(((number % 256) as usize, number / 256)));
        offset += field.len() + 1;
    }
    if cages.len() != CELLS {
        let found = numbers.split_terminator(':').count();
        return Err(Error::syntax(format!("a 3x3::k: killer has {CELLS} numbers, not {found}")));
    }
    killer(cages.into_iter(), text.starts_with("3x3:d"))
}

fn arrow(symbol: u8) -> Option<(isize, isize)> {
    let place = b"`^'< >,v.".iter().position(|&known| known == symbol && known != b' ')? as isize;
    Some((place / 3 - 1, place % 3 - 1))
}

fn short_sum(symbol: u8) -> Option<u32> {
    match symbol {
        b'0'..=b'9' | b'A'..=b'Z' => char::from(symbol).to_digit(36),
        b'a'..=b'j' => Some(36 + u32::from(symbol - b'a')),
        _ => None,
    }
}

/// The length of the short killer that `text` starts with. One that lost or gained a few characters
/// counts, so that it is reported.
pub(crate) fn short_len(text: &str) -> Option<usize> {
    const SLACK: usize = 4;
    const FEWEST_ARROWS: usize = 8;
    // This is asked after every comma of a list, so it has to fail fast.
    let head = &text.as_bytes()[..text.len().min(CELLS + SLACK)];
    if !head.iter().fold(false, |any, symbol| any | matches!(symbol, b'<' | b'>' | b'^')) {
        return None;
    }
    let belongs = |&&symbol: &&u8| arrow(symbol).is_some() || short_sum(symbol).is_some();
    let run = &text[..text.as_bytes().iter().take(2 * CELLS + 2).take_while(belongs).count()];
    // A comma is an arrow, but none can end the bottom row.
    let run = if run.as_bytes().get(CELLS) == Some(&b',') { &run[..CELLS] } else { run };
    let arrows = run.bytes().filter(|symbol| b"<>^".contains(symbol)).count();
    let has_sums = run.bytes().any(|symbol| short_sum(symbol).is_some());
    let is_near = run.len().abs_diff(CELLS) <= SLACK && arrows >= FEWEST_ARROWS;
    // Such a run may be a short field, a comma and a sound killer.
    let has_label = run.len() > CELLS && run.as_bytes()[run.len() - CELLS - 1] == b',';
    (has_sums && !has_label && (is_near || (run.len() == CELLS && arrows > 0))).then_some(run.len())
}

pub(crate) fn parse_short(text: &str) -> Result<Parsed, Error> {
    let symbols = text.as_bytes();
    if symbols.len() != CELLS {
        return Err(Error::syntax(format!(
            "a short killer has {CELLS} characters, not {}",
            symbols.len()
        )));
    }
    let cage_of = |start: usize| {
        let mut index = start;
        for _ in 0..CELLS {
            let Some(direction) = arrow(symbols[index]) else {
                return Ok(short_sum(symbols[index]).map(|sum| (index, sum)));
            };
            let off_board = || {
                Error::value(format!("the arrow at {} points off the board", cell(index))).at(index)
            };
            index = step(index, direction).ok_or_else(off_board)?;
        }
        Err(Error::value(format!("the arrows from {} run in a circle", cell(start))).at(start))
    };
    killer((0..CELLS).map(cage_of).collect::<Result<Vec<_>, _>>()?.into_iter(), false)
}

/// The colours and the sums.
fn sudokuwiki_fields(text: &str) -> Option<(&str, &str)> {
    let (colours, rest) = text.split_at_checked(CELLS)?;
    let rest = [",", "%2C", "%2c"].into_iter().find_map(|comma| rest.strip_prefix(comma))?;
    let digits = |field: &str| field.bytes().take_while(u8::is_ascii_digit).count();
    (digits(colours) == CELLS && digits(rest) == 2 * CELLS).then(|| (colours, &rest[..2 * CELLS]))
}

/// The length of the sudokuwiki killer without a link that `text` starts with.
pub(crate) fn bare_sudokuwiki_len(text: &str) -> Option<usize> {
    sudokuwiki_fields(text).filter(|_| text.as_bytes()[CELLS] == b',').map(|_| 3 * CELLS + 1)
}

pub(crate) fn parse_sudokuwiki(text: &str) -> Result<Parsed, Error> {
    let start = if let Some(Target::SudokuWiki(start)) = target(text) { start } else { 0 };
    let board = &text[value_at(text, start)];
    let Some((colours, sums)) = sudokuwiki_fields(board).filter(|&(_, sums)| board.ends_with(sums))
    else {
        return Err(if board.replace("%2C", "").contains(|c: char| c.is_ascii_alphabetic()) {
            Error::unsupported("sudokuwiki's packed killers are not read")
        } else {
            Error::syntax(
                "the link is damaged: it needs 81 colours, a comma and 81 sums of two digits",
            )
        }
        .at(start));
    };
    let (colours, mut first_cells) = (colours.as_bytes(), [None; CELLS]);
    let sum = |index: usize| sums[2 * index..][..2].parse().unwrap_or(0);
    for first in 0..CELLS {
        if first_cells[first].is_none() && sum(first) == 0 {
            return Err(
                Error::value(format!("the cage at {} has no sum", cell(first))).at(start + first)
            );
        }
        let mut patch = vec![first];
        while let Some(index) = patch.pop() {
            if first_cells[index].is_none() && colours[index] == colours[first] {
                first_cells[index] = Some(first);
                patch.extend(
                    [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(|to| step(index, to)),
                );
            }
        }
        if let Some(head) = first_cells[first].filter(|&head| head != first && sum(first) != 0) {
            let message = format!("the cage at {} has a second sum at {}", cell(head), cell(first));
            return Err(Error::value(message).at(start + first));
        }
    }
    killer(first_cells.into_iter().map(|first| first.map(|first| (first, sum(first)))), false)
}
