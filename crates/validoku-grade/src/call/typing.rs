//! How a puzzle is typed for a whole program, which reads it.

use super::{Cells, Convention, Function, Layout, Mark, Spelling};
use crate::task::Task;

/// Each costs a process for each typing.
const MOST_MARKS: usize = 3;

#[derive(PartialEq)]
pub(crate) struct Typing {
    opening: &'static str,
    between_cells: &'static str,
    between_rows: &'static str,
    pub in_words: &'static str,
}

const fn typing(parts: [&'static str; 3], in_words: &'static str) -> Typing {
    Typing { opening: parts[0], between_cells: parts[1], between_rows: parts[2], in_words }
}

const TYPINGS: [Typing; 7] = [
    typing(["", " ", "\n"], "9 lines with spaces"),
    typing(["", "", "\n"], "9 lines"),
    typing(["", "", ""], "one line"),
    typing(["", ",", "\n"], "9 lines with commas"),
    typing(["", "\n", "\n"], "81 lines"),
    typing(["9\n", " ", "\n"], "the size and 9 lines"),
    typing(["1\n", " ", "\n"], "a count of 1 and 9 lines"),
];

/// The ways to give a puzzle to `main`, the likeliest first. `marks` are those of its source.
pub(crate) fn typed_conventions<'a>(
    main: &'a Function,
    marks: &[(Cells, Mark)],
) -> Vec<Convention<'a>> {
    let is_visible = |&&(cells, mark): &&(Cells, Mark)| match (cells, mark) {
        (Cells::Numbers, Mark::Number(0)) => true,
        (Cells::Characters, Mark::Symbol(symbol)) => !"0 ".contains(symbol),
        _ => false,
    };
    let mut conventions = Vec::new();
    for &(cells, empty) in marks.iter().filter(is_visible).take(MOST_MARKS) {
        for typing in &TYPINGS {
            let spelling = Spelling { layout: Layout::Typed(typing), cells, empty };
            let usual = Convention::new(main, Task::Solver, spelling, Vec::new());
            conventions.push(Convention { is_alone: true, ..usual });
        }
    }
    conventions
}

impl Typing {
    /// `cells` has one character for each.
    pub(crate) fn text(&self, cells: &str) -> String {
        let cells: Vec<_> = cells.chars().map(String::from).collect();
        let rows: Vec<_> = cells.chunks(9).map(|row| row.join(self.between_cells)).collect();
        format!("{}{}\n", self.opening, rows.join(self.between_rows))
    }
}
