//! The rows of Parquet. Once the roles are known, only their columns are decoded.

use super::table::{Rows, State, Table};
use super::{Desk, Parse};
use crate::block::Block;
use crate::dataset::Walk;
use crate::excerpt::{Medium, Position};
use crate::extent::Layout;
use crate::find::Claim;
use crate::source::{Stop, parquet};

struct File {
    file: parquet::Table,
    is_narrowed: bool,
}

struct Parquet(Table<File>);

pub(crate) fn parser(file: parquet::Table, desk: &mut Desk<'_>) -> Box<dyn Parse> {
    (desk.walk, desk.view.page.medium) = (Walk::new(file.names.clone(), Claim::Data), Medium::Rows);
    desk.set_layout(Layout::Parquet);
    let mut table = Table::new(File { file, is_narrowed: false });
    table.state = State::Surveying;
    Box::new(Parquet(table))
}

impl Rows for File {
    fn next(&mut self, desk: &mut Desk<'_>, is_idle: bool) -> Result<usize, Stop> {
        if !self.is_narrowed
            && let Some((_, plan)) = &desk.walk.dataset().last_plan
        {
            self.file.narrow(|index| plan.uses(index));
            self.is_narrowed = true;
        }
        let view = &mut desk.view;
        if is_idle && desk.stack.is_empty() {
            view.page.restart((Position::of_row(self.file.count as u64 + 1), 0));
            view.tree.truncate(0);
        }
        view.page.start_row();
        let row = view.tree.len();
        if desk.window.failure.is_none() {
            match self.file.next(&mut view.page.text, &mut view.tree) {
                Ok(true) => return Ok(row),
                Ok(false) => {}
                Err(fault) => desk.window.failure = Some(fault),
            }
        }
        Err(Stop::End)
    }
}

impl Parse for Parquet {
    fn step(&mut self, desk: &mut Desk<'_>) -> Result<(), Stop> {
        self.0.step(desk)
    }

    fn pack(&mut self, desk: &mut Desk<'_>, block: &mut Block, _: usize) -> Result<bool, Stop> {
        let Ok(row) = self.0.rows.next(desk, true) else { return Ok(false) };
        let (line, count) = (desk.view.page.text.as_bytes(), self.0.rows.file.count as u64);
        let is_packed =
            desk.stencil.as_ref().is_some_and(|stencil| block.pack_row(stencil, line, count));
        if !is_packed {
            self.0.coming.push_back(row);
        }
        Ok(is_packed)
    }
}
