//! The board, its regions, and the groups of helper cells beside it.

use std::collections::BTreeMap;

use validoku::{Boxes, Cell, Constraint, ConstraintKind, Grid, Variant};

use super::syntax::Item;
use crate::Error;
use crate::build::Step;
use crate::error::quoted;
use crate::fpuzzles::box_height;

const NAMES: [&str; 5] = ["Shape", "RegionSize", "NoBoxes", "Jigsaw", "Var"];
const LARGEST_SIDE: usize = 16;
const MOST_HELPERS: usize = 1_000;

/// The board, or a group of helper cells. Either is laid out in rows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Area {
    first_helper: Option<usize>,
    cells: usize,
    columns: usize,
}

/// A cell that knows its neighbours.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spot {
    area: Area,
    index: usize,
}

impl Spot {
    pub(super) fn cell(self) -> Cell {
        match self.area.first_helper {
            Some(first) => Cell::helper(first + self.index),
            None => Cell::from_index(self.index, self.area.columns),
        }
    }

    /// The spot so many `places` later in reading order.
    pub(super) fn later(self, places: usize) -> Option<Self> {
        Some(Self { index: self.index + places, ..self }).filter(|to| to.index < self.area.cells)
    }

    pub(super) fn step(self, (rows, columns): Step) -> Option<Self> {
        let width = self.area.columns;
        let row = (self.index / width).checked_add_signed(rows)?;
        let column = (self.index % width).checked_add_signed(columns).filter(|&to| to < width)?;
        Self { index: 0, ..self }.later(row * width + column)
    }

    /// The step to `other`, if that is in the same area.
    pub(super) fn step_to(self, other: Self) -> Option<Step> {
        let (from, to, width) =
            (self.index as isize, other.index as isize, self.area.columns as isize);
        (self.area == other.area).then(|| (to / width - from / width, to % width - from % width))
    }
}

pub(super) struct Layout<'a> {
    pub(super) side: usize,
    /// Those that cut a region sum line.
    pub(super) boxes: Boxes,
    /// Whether there are no boxes, and more than one set of jigsaw pieces in their place.
    pub(super) has_rival_regions: bool,
    groups: BTreeMap<&'a str, Area>,
}

impl<'a> Layout<'a> {
    /// Takes the items that lay the puzzle out, and gives `variant` its regions.
    pub(super) fn take(items: &mut Vec<Item<'a>>, variant: &mut Variant) -> Result<Self, Error> {
        let own: Vec<Item> = items.extract_if(.., |item| NAMES.contains(&item.name)).collect();
        let named = |name| own.iter().filter(move |item| item.name == name);
        let side = named("Shape").next().map_or(Ok(9), side_of)?;
        Grid::empty(side)?;
        if named("NoBoxes").next().is_some() || box_height(side) == 1 {
            variant.boxes = Boxes::None;
        }
        let (mut groups, mut helpers, mut has_rival_regions) = (BTreeMap::new(), 0, false);
        for item in &own {
            match item.name {
                "Shape" if side_of(item)? != side => return Err(item.wrong("is a second shape")),
                "RegionSize" if item.arguments != [side.to_string()] => {
                    return Err(other_shape(item));
                }
                "NoBoxes" => item.has_at_most(0)?,
                "Jigsaw" => has_rival_regions |= add_jigsaw(item, side, variant)?,
                "Var" => {
                    let area = group(item, helpers, side)?;
                    helpers += area.cells;
                    if groups.insert(item.argument(0), area).is_some() {
                        return Err(item.wrong("names a group twice"));
                    }
                }
                _ => {}
            }
        }
        Ok(Self { side, boxes: variant.boxes.clone(), has_rival_regions, groups })
    }

    /// The cell that is called `R1C2`, `VA3` or `VB`.
    pub(super) fn spot(&self, name: &str) -> Option<Spot> {
        let side = self.side;
        if let [b'R' | b'r', row, b'C' | b'c', column] = *name.as_bytes() {
            let line = |symbol: u8| (char::from(symbol).to_digit(17)? as usize).checked_sub(1);
            let index = Cell::new(line(row)?, line(column)?).index(side)?;
            let area = Area { first_helper: None, cells: side * side, columns: side };
            return Some(Spot { area, index });
        }
        let name = name.strip_prefix('V')?;
        let (prefix, number) = name.split_at(name.find(char::is_numeric).unwrap_or(name.len()));
        let first = Spot { area: *self.groups.get(prefix)?, index: 0 };
        if number.is_empty() {
            return (first.area.cells == 1).then_some(first);
        }
        first.later(number.parse::<u16>().ok()?.checked_sub(1)?.into())
    }
}

fn other_shape(item: &Item) -> Error {
    Error::unsupported(format!("other shapes are not supported: {}", quoted(item.text)))
}

fn side_of(shape: &Item) -> Result<usize, Error> {
    shape.has_at_most(3)?;
    let (rows, columns) = shape.argument(0).split_once('x').ok_or(shape.wrong("has no size"))?;
    let (side, values) = (shape.number::<usize>(rows)?, shape.argument(1));
    let is_square = side == shape.number::<usize>(columns)? && (4..=LARGEST_SIDE).contains(&side);
    if !is_square || !["", "Sudoku"].contains(&shape.argument(2)) {
        Err(other_shape(shape))
    } else if !values.is_empty() && values.trim_start_matches("1-") != side.to_string() {
        let shape = quoted(shape.text);
        Err(Error::unsupported(format!("other digit ranges are not supported: {shape}")))
    } else {
        Ok(side)
    }
}

/// Returns whether other pieces had taken the place of the boxes already.
fn add_jigsaw(item: &Item, side: usize, variant: &mut Variant) -> Result<bool, Error> {
    item.has_at_most(2)?;
    let map = item.arguments.last().copied().unwrap_or_default();
    if map.len() != side * side || !map.is_ascii() {
        return Err(item.wrong("does not have one character for each cell"));
    }
    let mut pieces = BTreeMap::<u8, Vec<Cell>>::new();
    for (index, label) in map.bytes().enumerate() {
        pieces.entry(label).or_default().push(Cell::from_index(index, side));
    }
    // One piece of another size holds the cells that are in no region.
    if pieces.extract_if(.., |_, piece| piece.len() != side).count() > 1 {
        return Err(item.wrong(&format!("has pieces that are not of {side} cells")));
    }
    if variant.boxes == Boxes::None && !pieces.is_empty() {
        let labels = map.bytes().map(|label| pieces.contains_key(&label).then_some(label));
        variant.boxes = Boxes::Regions(labels.collect());
        return Ok(false);
    }
    let extra =
        |piece| Constraint::new(ConstraintKind::ExtraRegion, piece).with_name("jigsaw piece");
    variant.constraints.extend(pieces.into_values().map(extra));
    Ok(matches!(variant.boxes, Boxes::Regions(_)))
}

fn group(var: &Item, first_helper: usize, side: usize) -> Result<Area, Error> {
    var.has_at_most(3)?;
    let number = |text| var.number::<u16>(text).map(usize::from);
    let (cells, columns) = match (var.argument(2), var.argument(2).split_once('x')) {
        ("", _) => (1, side),
        (_, Some((rows, columns))) => (number(rows)? * number(columns)?, number(columns)?),
        (cells, None) => (number(cells)?, side),
    };
    if cells == 0 {
        return Err(var.wrong("has no cells"));
    } else if cells > MOST_HELPERS - first_helper {
        return Err(Error::limit(format!("a string may have {MOST_HELPERS} helper cells")));
    }
    Ok(Area { first_helper: Some(first_helper), cells, columns })
}
