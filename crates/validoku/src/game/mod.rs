//! A game in progress.

mod counts;
mod notes;
mod review;
#[cfg(feature = "serde")]
mod save;

use counts::Counts;
pub use review::Review;

use crate::check::locate_conflicts;
use crate::constraint::{FREE_STEPS, Part, first_broken, violations};
use crate::digit_set::DigitSet;
use crate::solve::Budget;
use crate::{Cell, Conflict, Error, Grid, Puzzle, Stop, Violation};

/// One change to a cell: to its entry, where 0 is empty, or to its [notes](Self::notes).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Move {
    /// The cell.
    pub cell: Cell,
    /// What it held before.
    pub from: u8,
    /// What it holds after.
    pub to: u8,
    toggled: DigitSet,
}

/// A puzzle being played: the givens, the player's entries and notes, and the history of moves.
///
/// An entry may clash and still stand, as games allow. A move takes constant time, and keeps the
/// conflicts up to date; constraints are checked when asked about. With the `serde` feature, a game
/// is saved and restored with its history.
///
/// ```
/// use validoku::{Cell, Game};
///
/// let mut game = Game::new("12.. 34.. ..1. ...3".parse()?);
/// let cell = Cell::new(0, 2);
/// assert_eq!(game.candidates(cell)?, [3, 4]);
/// assert_eq!(game.clashes(cell, 2)?, [Cell::new(0, 1)]);
///
/// game.set(cell, 2)?;
/// assert!(game.has_conflicts());
/// game.undo();
/// assert!(!game.has_conflicts());
/// # Ok::<(), validoku::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Puzzle,
    grid: Grid,
    counts: Counts,
    /// For each cell.
    notes: Vec<DigitSet>,
    /// The first `played` stand, and the rest can be redone.
    moves: Vec<Move>,
    played: usize,
    app_data: String,
}

impl Game {
    /// Starts a game whose givens are the puzzle's clues. The puzzle need not be sound.
    pub fn new(puzzle: Puzzle) -> Self {
        let grid = puzzle.grid().clone();
        let counts = Counts::new(puzzle.rules(), grid.cells());
        let notes = vec![DigitSet::EMPTY; grid.cells().len()];
        Self { puzzle, grid, counts, notes, moves: Vec::new(), played: 0, app_data: String::new() }
    }

    /// The app's own text, such as a timer in JSON. It is empty at first.
    pub fn app_data(&self) -> &str {
        &self.app_data
    }

    /// Replaces the text that is saved with the game. It is no move, so undo leaves it alone.
    pub fn set_app_data(&mut self, data: impl Into<String>) {
        self.app_data = data.into();
    }

    /// Lets `stop` end each question early, in place of the one that the puzzle came with.
    pub fn set_stop(&mut self, stop: Stop) {
        self.puzzle = self.puzzle.clone().with_stop(stop);
    }

    /// The givens and the rules.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The givens with the player's entries.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Whether `cell` holds a given.
    pub fn is_given(&self, cell: Cell) -> bool {
        self.puzzle.grid().get(cell).is_some_and(|digit| digit != 0)
    }

    /// Writes `digit` in `cell`, even if it clashes, and forgets the moves that were undone. 0
    /// erases. Writing what is there already is no move.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: u8) -> Result<(), Error> {
        self.check_move(cell, digit)?;
        let from = self.write(cell, digit);
        if from != digit {
            self.record(Move { cell, from, to: digit, toggled: DigitSet::EMPTY });
        }
        Ok(())
    }

    /// Empties `cell`.
    pub fn erase(&mut self, cell: Cell) -> Result<(), Error> {
        self.set(cell, 0)
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let last = *self.history().last()?;
        self.replay(last, last.from);
        self.played -= 1;
        Some(last)
    }

    /// Makes the move that was last undone, and returns it.
    pub fn redo(&mut self) -> Option<Move> {
        let next = *self.undone().first()?;
        self.replay(next, next.to);
        self.played += 1;
        Some(next)
    }

    /// The moves that stand, oldest first.
    pub fn history(&self) -> &[Move] {
        &self.moves[..self.played]
    }

    /// The moves that can be redone, the next one first.
    pub fn undone(&self) -> &[Move] {
        &self.moves[self.played..]
    }

    /// Whether `cell` is no given, and `digit` there would clash with nothing and leave no
    /// constraint on the cell broken. A legal move may still be a mistake; [`Self::review`] tells.
    pub fn is_legal(&self, cell: Cell, digit: u8) -> Result<bool, Error> {
        let index = self.grid.check_entry(cell, digit)?;
        Ok(!self.is_given(cell)
            && !self.seen_from(index).contains(digit)
            && self.broken_by(index, digit).is_empty())
    }

    /// The cells that `digit` in `cell` would clash with, row by row: those that hold it in a unit,
    /// and the other filled cells of each constraint that it would leave broken.
    pub fn clashes(&self, cell: Cell, digit: u8) -> Result<Vec<Cell>, Error> {
        let (rules, index) = (self.puzzle.rules(), self.grid.check_entry(cell, digit)?);
        let holders =
            rules.peers(index).filter(|&peer| digit != 0 && self.grid.cells()[peer] == digit);
        let sharers =
            self.broken_by(index, digit).into_iter().flat_map(|part| part.cells.iter().copied());
        let sharers = sharers.filter(|&other| other != index && self.grid.cells()[other] != 0);
        let holders: Vec<usize> = holders.chain(sharers).collect();
        Ok(self.grid.cells_where(|index| holders.contains(&index)))
    }

    /// The digits that are legal in `cell`, whatever the player has put there. A given has none.
    pub fn candidates(&self, cell: Cell) -> Result<Vec<u8>, Error> {
        let index = self.grid.check_entry(cell, 0)?;
        if self.is_given(cell) {
            return Ok(Vec::new());
        }
        let unseen = (self.puzzle.rules().all_digits() & !self.seen_from(index)).digits();
        Ok(unseen.filter(|&digit| self.broken_by(index, digit).is_empty()).collect())
    }

    /// Whether any digit stands twice in a unit, or any constraint is broken.
    #[inline]
    pub fn has_conflicts(&self) -> bool {
        self.counts.has_conflicts() || (self.has_constraints() && self.breaks_a_constraint())
    }

    /// Every conflict, ordered by unit and then by digit.
    pub fn conflicts(&self) -> Vec<Conflict> {
        if !self.counts.has_conflicts() {
            return Vec::new();
        }
        locate_conflicts(self.puzzle.rules(), self.grid.cells(), |unit| self.counts.repeated(unit))
    }

    /// Every broken constraint, in the variant's order.
    pub fn violations(&self) -> Vec<Violation> {
        violations(self.puzzle.rules(), self.grid.cells(), &mut Budget::new(0, None)).0
    }

    /// Whether the board is full and breaks no rule.
    pub fn is_solved(&self) -> bool {
        self.counts.is_full()
            && !self.counts.has_conflicts()
            && (!self.has_constraints() || self.puzzle.with_grid(self.grid.clone()).is_valid())
    }

    #[inline]
    fn has_constraints(&self) -> bool {
        !self.puzzle.rules().constraints().is_empty()
    }

    /// A move must be judged at once, so a game spends none of the budget on it. It blames the
    /// player only for what has been shown.
    fn breaks_a_constraint(&self) -> bool {
        let budget = &mut Budget::new(0, None);
        matches!(first_broken(self.puzzle.rules(), self.grid.cells(), budget), Ok(Some(_)))
    }

    /// The parts of constraints on a cell that are broken with `digit` there. Erasing breaks none.
    #[inline]
    fn broken_by(&self, index: usize, digit: u8) -> Vec<&Part> {
        if digit == 0 || !self.has_constraints() {
            return Vec::new();
        }
        let (rules, mut board) = (self.puzzle.rules(), self.grid.cells().to_vec());
        board[index] = digit;
        let constraints = rules.constraints();
        let parts = constraints.parts().chain(constraints.full_ties(&board)).map(|(_, part)| part);
        let budget = &mut Budget::new(FREE_STEPS, None);
        let own = parts.filter(|part| part.cells.contains(&index));
        own.filter(|part| part.is_broken(rules.side(), &board, budget) == Ok(true)).collect()
    }

    fn seen_from(&self, index: usize) -> DigitSet {
        self.counts.seen_from(self.puzzle.rules(), index, self.grid.cells()[index])
    }

    /// The index of a cell that is known to be on the board.
    #[inline]
    fn index(&self, cell: Cell) -> usize {
        cell.row * self.grid.side() + cell.column
    }

    /// The index of `cell`, if the player may write `digit` there.
    #[inline]
    fn check_move(&self, cell: Cell, digit: u8) -> Result<usize, Error> {
        let index = self.grid.check_entry(cell, digit)?;
        if self.puzzle.grid().cells()[index] == 0 { Ok(index) } else { Err(Error::Given(cell)) }
    }

    #[inline]
    fn record(&mut self, made: Move) {
        self.moves.truncate(self.played);
        self.moves.push(made);
        self.played += 1;
    }

    /// Goes through a move either way, to the end at which its cell holds `entry`.
    fn replay(&mut self, one: Move, entry: u8) {
        let index = self.index(one.cell);
        self.notes[index] ^= one.toggled;
        self.write(one.cell, entry);
    }

    /// Returns the digit that stood there.
    #[inline]
    fn write(&mut self, cell: Cell, digit: u8) -> u8 {
        let index = self.index(cell);
        let from = self.grid.replace(index, digit);
        self.counts.change(self.puzzle.rules(), index, from, digit);
        from
    }
}
