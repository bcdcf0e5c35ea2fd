//! The numbers that stand for cells, edges, corners and digits.

use serde_json::Value;
use validoku::Cell;

use crate::Error;
use crate::build::{Builder, set_of};
use crate::fpuzzles::{Item, number};

impl Item<'_> {
    pub(super) fn needed(&mut self, key: &'static str) -> Result<u32, Error> {
        self.number(key)?.ok_or_else(|| self.lacks(key))
    }

    fn numbered_cells(&self, key: &str, list: &Value, build: &Builder) -> Result<Vec<Cell>, Error> {
        let ids = list.as_array().ok_or_else(|| self.wrong(key, list, "a list of cells"))?;
        build.admit(ids.len())?;
        let cell = |id: &Value| {
            let index = number(id).map(|id| id as usize).filter(|&id| id < build.side.pow(2));
            let index = index.ok_or_else(|| self.wrong(key, id, "a cell of the board"))?;
            Ok(Cell::from_index(index, build.side))
        };
        ids.iter().map(cell).collect()
    }

    /// In reading order, each once.
    pub(super) fn cell_set(
        &mut self,
        key: &'static str,
        build: &Builder,
    ) -> Result<Vec<Cell>, Error> {
        let Some(list) = self.take(key) else { return Ok(Vec::new()) };
        Ok(set_of(&self.numbered_cells(key, list, build)?))
    }

    /// Those that are not empty.
    pub(super) fn cell_lists(
        &mut self,
        key: &'static str,
        build: &Builder,
    ) -> Result<Vec<Vec<Cell>>, Error> {
        let lists = self.list(key)?.iter().map(|list| self.numbered_cells(key, list, build));
        lists.filter(|list| !list.as_ref().is_ok_and(Vec::is_empty)).collect()
    }

    /// Its two cells, in reading order.
    pub(super) fn edge(&mut self, build: &Builder) -> Result<[Cell; 2], Error> {
        let id = self.needed("edge")?;
        let Cell { row: half_row, column } = Cell::from_index(id as usize, build.side);
        let steps = if half_row % 2 == 0 { [(0, -1), (0, 0)] } else { [(0, 0), (1, 0)] };
        match steps.map(|step| build.step(Cell::new(half_row / 2, column), step)) {
            [Some(first), Some(second)] => Ok([first, second]),
            _ => Err(self.wrong("edge", &id.into(), "between two cells")),
        }
    }

    /// The cells that it touches.
    pub(super) fn corner(&mut self, build: &Builder) -> Result<Vec<Cell>, Error> {
        let id = self.needed("corner")?;
        let below = Cell::from_index(id as usize, build.side + 1);
        let steps = [(-1, -1), (-1, 0), (0, -1), (0, 0)];
        let cells: Vec<Cell> = steps.into_iter().filter_map(|to| build.step(below, to)).collect();
        if cells.is_empty() {
            return Err(self.wrong("corner", &id.into(), "on the board"));
        }
        Ok(cells)
    }

    /// How many groups of digits there are, and the group of each digit.
    pub(super) fn groups(
        &mut self,
    ) -> Result<(usize, impl Fn(u8) -> Option<usize> + use<>), Error> {
        let masks = self.take_as("groups", "groups of digits that do not overlap", |list| {
            let masks: Vec<u32> = list.as_array()?.iter().map(number).collect::<Option<_>>()?;
            let fits = |all: u32, &mask: &u32| (mask != 0 && all & mask == 0).then_some(all | mask);
            masks.iter().try_fold(0, fits).map(|_| masks)
        });
        let masks = masks?.ok_or_else(|| self.lacks("groups"))?;
        Ok((masks.len(), move |digit| masks.iter().position(|mask| mask >> digit & 1 == 1)))
    }

    /// The rules of each object in a list.
    pub(super) fn each<T, Found: IntoIterator<Item = T>>(
        &mut self,
        key: &'static str,
        build: &Builder,
        read: impl Fn(&mut Item) -> Result<Found, Error>,
    ) -> Result<Vec<T>, Error> {
        let mut all = Vec::new();
        for json in self.list(key)? {
            build.admit(4)?;
            let mut item = Item::new(format!("one of the {key} of {}", self.name), json)?;
            all.extend(read(&mut item)?);
            item.finish(&[])?;
        }
        Ok(all)
    }
}
