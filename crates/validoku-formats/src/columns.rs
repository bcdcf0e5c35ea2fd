//! Which column of a table, or key of an object, is the puzzle and which the solution.
//!
//! Names propose and content confirms: `clues` is a count in one data set and the board in another.

use crate::context::Context;
use crate::options::Content;

/// Names, in order of preference. The first [`CERTAIN`] of each list mean nothing else.
const PUZZLES: &[&str] = &[
    "puzzle",
    "quizzes",
    "initialboard",
    "givens",
    "puzzles",
    "quiz",
    "question",
    "questions",
    "clues",
    "board",
    "grid",
    "sudoku",
    "problem",
    "unsolved",
    "initial",
    "original",
    "start",
    "mission",
    "input",
    "inputs",
    "prompt",
];
const SOLUTIONS: &[&str] = &[
    "solution",
    "solutions",
    "solvedboard",
    "answer",
    "answers",
    "solved",
    "target",
    "output",
    "label",
    "labels",
];
const CERTAIN: usize = 4;
/// Where a model's answer stands, ahead of any stored solution.
const ANSWERS: &[&str] = &[
    "response",
    "completion",
    "prediction",
    "predicted",
    "generation",
    "modelanswer",
    "modeloutput",
    "modelresponse",
    "attempt",
    "guess",
    "submission",
    "reply",
    "responses",
    "completions",
    "predictions",
    "output",
    "answer",
    "answers",
];

/// What a value looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    /// A board, or nearly one, with this many cells.
    Board {
        cells: usize,
        is_full: bool,
    },
    /// A text that holds nearly a board.
    Damaged,
    /// Nothing, or `null`.
    Blank,
    /// A small number, or a flag.
    Count,
    Other,
}

impl Look {
    /// Whether it is a board, or nearly one.
    pub(crate) fn is_board(self) -> bool {
        self.size().is_some()
    }

    fn size(self) -> Option<usize> {
        match self {
            Self::Board { cells, .. } => Some(cells),
            Self::Damaged => Some(1),
            Self::Blank | Self::Count | Self::Other => None,
        }
    }
}

/// The columns that were chosen, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    /// For [`Content::Answers`], the answer.
    pub board: usize,
    pub solution: Option<usize>,
    /// Whether the content bore the choice out, so that it can hold for later rows.
    pub is_confirmed: bool,
}

/// The names of a table's columns or of an object's keys.
#[derive(Debug)]
pub(crate) struct Columns {
    pub names: Vec<String>,
}

impl Columns {
    pub(crate) fn new<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        Self { names: names.map(simplify).collect() }
    }

    /// Whether some name is one that we look for.
    pub(crate) fn are_known(&self, context: &Context) -> bool {
        let options = &context.options;
        let is_asked_for = |wanted: &Option<String>| {
            wanted.as_deref().is_some_and(|name| self.named(name).is_some())
        };
        let mut lists = [PUZZLES, SOLUTIONS, ANSWERS].into_iter();
        is_asked_for(&options.puzzle_column)
            || is_asked_for(&options.answer_column)
            || lists.any(|list| self.listed(list).next().is_some())
            || self
                .containing(&["puzzle", "solution"])
                .any(|column| !self.names[column].contains(char::is_numeric))
    }

    /// A column that the options ask for, and that is not here.
    pub(crate) fn missing<'a>(&self, context: &'a Context) -> Option<&'a str> {
        let options = &context.options;
        // With two files, each option may be meant for the other one.
        let puzzle =
            options.puzzle_column.as_deref().filter(|_| options.content != Content::Answers);
        [puzzle, options.answer_column.as_deref()]
            .into_iter()
            .flatten()
            .find(|name| self.find(name).is_none())
    }

    /// Whether the column is named as a stored solution, and not as somebody's answer.
    pub(crate) fn is_stored_solution(&self, column: usize) -> bool {
        self.names[column].contains("solution")
    }

    /// The columns to read in a row whose values look like this.
    pub(crate) fn choose(&self, look: &dyn Fn(usize) -> Look, context: &Context) -> Option<Choice> {
        let options = &context.options;
        let asked_for = |name: &Option<String>| self.find(name.as_deref()?);
        let answer = asked_for(&options.answer_column).or_else(|| {
            let mut named = self.listed(ANSWERS).chain(self.solutions());
            named.find(|&column| options.content != Content::Puzzles && look(column) != Look::Count)
        });
        if let (Content::Answers, Some(board)) = (options.content, answer) {
            return Some(Choice { board, solution: None, is_confirmed: true });
        }
        let board = asked_for(&options.puzzle_column).or_else(|| self.puzzle(look, answer))?;
        let solution = answer.or_else(|| self.solution(look, board));
        let is_board = |column| look(column).is_board();
        let is_confirmed = is_board(board)
            && match solution {
                Some(column) => answer.is_some() || is_board(column),
                None => self.solutions().all(|column| column == board),
            };
        Some(Choice { board, solution, is_confirmed })
    }

    fn puzzle(&self, look: &dyn Fn(usize) -> Look, answer: Option<usize>) -> Option<usize> {
        let solutions: Vec<usize> = self.solutions().chain(answer).collect();
        let is_free = |column: &usize| !solutions.contains(column);
        let named = || {
            self.listed(PUZZLES)
                .chain(self.containing(&["puzzle", "quiz", "board", "grid"]))
                .filter(is_free)
        };
        let certain = self.listed(&PUZZLES[..CERTAIN]).next();
        // A puzzle that is lost must not be replaced by its solution.
        let lost = || self.listed(PUZZLES).find(|_| !solutions.is_empty()).or(certain);
        largest(named(), look)
            .or(certain.filter(|&column| look(column) == Look::Blank))
            .or_else(|| largest((0..self.names.len()).filter(is_free), look))
            .or_else(lost)
            .or_else(|| largest(self.solutions().filter(|&column| Some(column) != answer), look))
    }

    fn solution(&self, look: &dyn Fn(usize) -> Look, board: usize) -> Option<usize> {
        let is_free = |&column: &usize| column != board;
        let is_lost = |&column: &usize| match look(column) {
            Look::Blank => true,
            Look::Other => self.is_stored_solution(column),
            _ => false,
        };
        let full = look(board).size().map(|cells| Look::Board { cells, is_full: true });
        (self.solutions().filter(is_free).find(|&column| look(column).is_board()))
            .or_else(|| self.listed(&SOLUTIONS[..CERTAIN]).filter(is_free).find(is_lost))
            .or_else(|| {
                (board + 1..self.names.len())
                    .find(|&column| full.is_some() && Some(look(column)) == full)
            })
    }

    /// Whether the column has a name that we look for.
    pub(crate) fn is_named(&self, column: usize, context: &Context) -> bool {
        let options = &context.options;
        let asked_for = [&options.puzzle_column, &options.answer_column]
            .into_iter()
            .filter_map(|name| self.find(name.as_deref()?));
        let mut named = self
            .listed(PUZZLES)
            .chain(self.listed(ANSWERS))
            .chain(self.solutions())
            .chain(asked_for);
        named.any(|named| named == column)
    }

    /// Whether the column's name can only mean the puzzle.
    pub(crate) fn is_certain(&self, column: usize) -> bool {
        PUZZLES[..CERTAIN].contains(&self.names[column].as_str())
    }

    fn solutions(&self) -> impl Iterator<Item = usize> {
        let is_a_board = |&column: &usize| {
            let name = &self.names[column];
            !["unsolved", "count", "num", "time", "unique"].iter().any(|part| name.contains(part))
        };
        self.listed(SOLUTIONS).chain(self.containing(&["solution", "solved"]).filter(is_a_board))
    }

    fn listed(&self, list: &[&str]) -> impl Iterator<Item = usize> {
        list.iter().filter_map(|listed| self.names.iter().position(|name| name == listed))
    }

    fn containing(&self, parts: &[&str]) -> impl Iterator<Item = usize> {
        let has_part =
            move |name: &str| name.len() < 24 && parts.iter().any(|part| name.contains(part));
        (0..self.names.len()).filter(move |&column| has_part(&self.names[column])).take(16)
    }

    fn named(&self, name: &str) -> Option<usize> {
        let name = simplify(name);
        self.names.iter().position(|own| *own == name)
    }

    /// The column of this name, or of this number from 1.
    fn find(&self, name: &str) -> Option<usize> {
        let numbered = || {
            name.parse::<usize>().ok()?.checked_sub(1).filter(|&column| column < self.names.len())
        };
        self.named(name).or_else(numbered)
    }
}

/// The first of the columns that holds a board, and not an id beside a longer one.
fn largest(columns: impl Iterator<Item = usize>, look: &dyn Fn(usize) -> Look) -> Option<usize> {
    let boards: Vec<(usize, usize)> =
        columns.filter_map(|column| Some((column, look(column).size()?))).collect();
    let most = boards.iter().map(|&(_, cells)| cells).max()?;
    let is_id = |cells: usize| (2..=40).contains(&cells) && 2 * cells <= most;
    boards.into_iter().find(|&(_, cells)| !is_id(cells)).map(|(column, _)| column)
}

/// A name in lower case, without its spaces and punctuation.
fn simplify(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase()).collect()
}
