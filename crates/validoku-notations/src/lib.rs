#![doc = include_str!("../README.md")]

mod build;
mod cages;
mod error;
mod find;
mod foreign;
mod fpuzzles;
mod iss;
mod json;
mod killer;
mod link;
mod pencil_marks;
mod pinned;
mod presentation;
mod scl;
mod stated;
mod sudokumaker;
mod wrapping;

pub use cages::parse_cages;
pub use error::{Error, ErrorKind};
pub use find::{Found, Notation, find};
pub use json::{parse_rules, to_json};
pub use pinned::pin_to_solution;
pub use presentation::{Drawing, Presentation, Shape};
pub use stated::{RulesKey, Setting, Statement, Unread, are_standard_boxes, stated_in_line};
use validoku::{Grid, Puzzle, Rules, Variant};
pub use wrapping::Wrapping;

/// The most bytes that a text may have, and that a payload may unpack to.
pub const LIMIT: usize = 16 << 20;

/// A puzzle with its rules, which are known to fit its grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parsed {
    /// The clues.
    pub grid: Grid,
    /// The rules that it declares.
    pub variant: Variant,
    /// The solution stored with it. It may be wrong, and may have empty cells.
    pub solution: Option<Grid>,
    /// Its rules in prose, unless they are the ordinary ones. They may add to `variant`, so not
    /// every verdict on that alone stands.
    pub rules_text: Option<Unread>,
    /// The kinds of drawings that no rule explains, such as `line`, `text` or `colour`. They may
    /// carry rules of their own, so a verdict on `variant` alone may be wrong.
    pub drawings: Vec<&'static str>,
    /// Its title, author, rules text and drawings, for showing to a person.
    pub presentation: Presentation,
}

impl Parsed {
    fn new(grid: Grid, variant: Variant) -> Result<Self, Error> {
        Rules::new(grid.side(), &variant)?;
        let (drawings, presentation) = Default::default();
        Ok(Self { grid, variant, solution: None, rules_text: None, drawings, presentation })
    }

    /// The grid under the declared rules, if no verdict on that could mislead. It is refused if it
    /// has `drawings`, or a `rules_text` and the declared rules do not [settle](Puzzle::settles_every_verdict) it,
    /// which takes a search. Clear those fields to judge the declared rules alone.
    pub fn puzzle(&self) -> Result<Puzzle, Error> {
        let puzzle = Puzzle::new(self.grid.clone(), Rules::new(self.grid.side(), &self.variant)?)?;
        if !self.drawings.is_empty() {
            let kinds = self.drawings.join(", ");
            let cause = format!("the puzzle has drawings that may carry rules: {kinds}");
            return Err(Error::unsupported(cause));
        }
        match &self.rules_text {
            Some(text) if !puzzle.settles_every_verdict() => {
                Err(Error::unsupported(text.refusal()))
            }
            _ => Ok(puzzle),
        }
    }
}

/// Reads a text that is one puzzle in any [`Notation`], and nothing else but white space.
pub fn parse(text: &str) -> Result<Parsed, Error> {
    if text.len() > LIMIT {
        return Err(Error::too_large("the text"));
    }
    let (start, trimmed) = (text.len() - text.trim_start().len(), text.trim());
    let read = match find(trimmed) {
        _ if iss::is_text(trimmed) => iss::parse(trimmed),
        Some(Found { notation, range }) if range.start == 0 => match notation {
            _ if trimmed.starts_with('{') && notation == Notation::FPuzzles => {
                fpuzzles::parse_json(trimmed)
            }
            Notation::SudokuMaker if trimmed.starts_with('{') => sudokumaker::parse_json(trimmed),
            Notation::Json => json::parse(trimmed),
            Notation::SumoCue => killer::parse_sumocue(trimmed),
            _ if range.end < trimmed.len() => {
                Err(Error::syntax("other text follows the puzzle").at(range.end))
            }
            Notation::FPuzzles => fpuzzles::parse_link(trimmed),
            Notation::SudokuMaker => sudokumaker::parse_link(trimmed),
            Notation::Iss => iss::parse_link(trimmed),
            Notation::ShortKiller => killer::parse_short(trimmed),
            Notation::Scl => scl::parse_link(trimmed),
            Notation::SudokuWiki => killer::parse_sudokuwiki(trimmed),
            Notation::PencilMarks => pencil_marks::parse(trimmed),
            Notation::Unreadable | Notation::CluesOnly => Err(link::refusal(trimmed)),
        },
        _ if trimmed.starts_with('{') => json::parse(trimmed),
        Some(_) => Err(Error::syntax("other text comes before the puzzle").at(0)),
        None => Err(Error::syntax("this is no known notation for a puzzle with rules")),
    };
    read.map_err(|error| error.shifted(start))
}
