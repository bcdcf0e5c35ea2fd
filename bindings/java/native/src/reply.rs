//! Evidence as bytes. `validoku.Reply` reads what this writes, method for method.

use std::fmt::Display;

use validoku::{Cell, Conflict, Grid, Move};

#[derive(Default)]
pub(crate) struct Reply(Vec<u8>);

impl Reply {
    pub(crate) fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    pub(crate) fn number(&mut self, number: impl TryInto<i32>) {
        self.0.extend(number.try_into().unwrap_or(i32::MAX).to_be_bytes());
    }

    pub(crate) fn flag(&mut self, flag: bool) {
        self.0.push(flag.into());
    }

    pub(crate) fn bytes(&mut self, bytes: &[u8]) {
        self.number(bytes.len());
        self.0.extend(bytes);
    }

    pub(crate) fn text(&mut self, text: impl Display) {
        self.bytes(text.to_string().as_bytes());
    }

    pub(crate) fn list<T>(&mut self, items: &[T], write: impl Fn(&mut Self, &T)) {
        self.number(items.len());
        items.iter().for_each(|item| write(self, item));
    }

    pub(crate) fn optional<T>(&mut self, item: Option<T>, write: impl Fn(&mut Self, &T)) {
        self.list(item.as_slice(), write);
    }

    pub(crate) fn grid(&mut self, grid: &Grid) {
        self.bytes(grid.cells());
    }

    pub(crate) fn cell(&mut self, cell: &Cell) {
        self.number(cell.row);
        self.number(cell.column);
    }

    pub(crate) fn cells(&mut self, cells: &[Cell]) {
        self.list(cells, Self::cell);
    }

    pub(crate) fn conflicts(&mut self, conflicts: &[Conflict]) {
        self.list(conflicts, |reply, conflict| {
            reply.text(conflict.unit.kind.name());
            reply.number(conflict.unit.index);
            reply.number(conflict.digit);
            reply.cells(&conflict.cells);
            reply.text(conflict);
        });
    }

    pub(crate) fn played(&mut self, played: &Move) {
        self.cell(&played.cell);
        self.number(played.from);
        self.number(played.to);
    }
}
