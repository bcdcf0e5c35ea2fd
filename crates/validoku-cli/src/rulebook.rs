//! The rules that the options give to each side.

use std::sync::OnceLock;

use validoku::{Error, Grid, Puzzle, Rules, Variant};

use crate::args::Settings;

const MAX_SIDE: usize = 25;

pub(crate) struct Rulebook {
    pub budget: u64,
    variant: Variant,
    by_side: [OnceLock<Result<Rules, String>>; MAX_SIDE + 1],
}

impl Rulebook {
    pub(crate) fn new(settings: &Settings) -> Self {
        Self { budget: settings.budget, variant: settings.variant(), by_side: Default::default() }
    }

    /// The rules for boards of `side`, or why the options do not fit them.
    pub(crate) fn rules(&self, side: usize) -> Result<&Rules, &str> {
        let build = || Rules::new(side, &self.variant).map_err(|error| blame_option(&error));
        self.by_side[side].get_or_init(build).as_ref().map_err(String::as_str)
    }

    /// The puzzle of a board that a reader gave.
    pub(crate) fn puzzle(&self, cells: &[u8]) -> Result<Puzzle, &str> {
        let rules = self.rules(cells.len().isqrt())?.clone();
        let puzzle = Grid::from_cells(cells).and_then(|grid| Puzzle::new(grid, rules));
        Ok(puzzle.expect("readers give whole boards").with_budget(self.budget))
    }

    /// Whether 9x9 boards are judged by the classic rules.
    pub(crate) fn is_classic(&self) -> bool {
        self.rules(9).is_ok_and(Rules::is_classic)
    }
}

fn blame_option(error: &Error) -> String {
    match *error {
        Error::PrimeSide(side) => {
            format!("a {side}x{side} board has no boxes; pass `--boxes none` or `--regions`")
        }
        Error::BoxShape { rows, columns, side } => {
            format!("`--boxes {rows}x{columns}` does not fit a {side}x{side} board")
        }
        Error::SideMismatch { expected, found } => {
            format!(
                "the `--regions` map is {expected}x{expected}, but the board is {found}x{found}"
            )
        }
        Error::WindokuSide(side) => {
            format!("`--rules windoku` needs a side of 4, 9, 16 or 25, not {side}")
        }
        _ => error.to_string(),
    }
}
