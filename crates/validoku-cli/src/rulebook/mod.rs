//! The rules that each board is judged by: those of the options, and any that it came with.

mod sum;

use std::borrow::Cow;
use std::sync::OnceLock;

use sum::{Source, Stated};
use validoku::{Grid, Judgement, MAX_SIDE, Puzzle, Rules, Stored, Variant};
use validoku_formats::Board;

use crate::args::Settings;
use crate::limits::Limits;

pub(crate) struct Rulebook {
    pub limits: Limits,
    options: Vec<(Source, Variant)>,
    /// For the boards that have no rules of their own.
    by_side: [OnceLock<Result<Rules, String>>; MAX_SIDE + 1],
}

/// A board that a reader gave, and the rules that it came with.
#[derive(Clone, Copy)]
pub(crate) struct Given<'a> {
    pub cells: &'a [u8],
    pub variant: Option<&'a Variant>,
}

impl Given<'_> {
    pub(crate) fn side(self) -> usize {
        self.cells.len().isqrt()
    }
}

impl<'a> From<&'a Board> for Given<'a> {
    fn from(board: &'a Board) -> Self {
        Self { cells: board.clues().cells(), variant: board.variant() }
    }
}

impl Rulebook {
    pub(crate) fn new(settings @ Settings { rules, .. }: &Settings) -> Self {
        let files = rules.constraints.iter();
        let files = files.map(|file| (Source::File(file.name.clone()), file.variant.clone()));
        let options = files.chain([(Source::Flags, rules.flags())]).collect();
        Self { limits: Limits::of(settings), options, by_side: Default::default() }
    }

    /// The rules that the options give to boards of `side`, or why they do not fit.
    pub(crate) fn shared(&self, side: usize) -> Result<&Rules, &str> {
        let build = || sum::rules(side, &self.stated(None));
        self.by_side[side].get_or_init(build).as_ref().map_err(String::as_str)
    }

    /// The rules of `board`, or why the options do not fit it.
    pub(crate) fn rules(&self, board: Given<'_>) -> Result<Cow<'_, Rules>, String> {
        match board.variant {
            None => Ok(Cow::Borrowed(self.shared(board.side())?)),
            own => sum::rules(board.side(), &self.stated(own)).map(Cow::Owned),
        }
    }

    pub(crate) fn puzzle(&self, board: Given<'_>) -> Result<Puzzle, String> {
        let rules = self.rules(board)?.into_owned();
        let puzzle = Grid::from_cells(board.cells).and_then(|grid| Puzzle::new(grid, rules));
        Ok(self.limits.on_puzzle(puzzle.expect("readers give whole boards")))
    }

    /// The judgement on a stored solution alone, if the options fit its board.
    pub(crate) fn judge_solution(&self, board: Given<'_>, stored: &Stored) -> Option<Judgement> {
        self.puzzle(board).ok()?.judge_solution(stored).ok()
    }

    /// Whether the options leave 9x9 boards classic.
    pub(crate) fn is_classic(&self) -> bool {
        self.shared(9).is_ok_and(Rules::is_classic)
    }

    /// Whether any option gives a rule.
    pub(crate) fn adds_rules(&self) -> bool {
        self.options.iter().any(|(_, variant)| *variant != Variant::default())
    }

    /// Whether a board that came with `own` is under any constraint.
    pub(crate) fn has_constraints(&self, own: Option<&Variant>) -> bool {
        let mut all = self.options.iter().map(|(_, variant)| variant).chain(own);
        all.any(|variant| !variant.constraints.is_empty())
    }

    fn stated<'a>(&'a self, own: Option<&'a Variant>) -> Vec<Stated<'a>> {
        let options = self.options.iter().map(|(source, variant)| (source, variant));
        own.map(|own| (&Source::Record, own)).into_iter().chain(options).collect()
    }
}

/// Whether `rules` already ask all that `other` does.
pub(crate) fn includes(rules: &Rules, other: &Variant) -> bool {
    let both = [rules.variant(), other].map(|variant| (&Source::Record, variant));
    sum::rules(rules.side(), &both).is_ok_and(|sum| sum == *rules)
}
