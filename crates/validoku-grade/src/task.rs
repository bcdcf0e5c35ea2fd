//! What a function can be meant to do, and one case of that.

use clap::ValueEnum;

use crate::boards::{self, Board, Suite};

/// Where a file does several, the first is graded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub(crate) enum Task {
    /// Says whether a partial board keeps the rules
    Valid,
    /// Says whether a board is full and right
    Finished,
    /// Fills the board in place, or returns it
    Solver,
    /// Says whether a digit may go in a cell
    Move,
}

impl Task {
    pub(crate) const ALL: [Self; 4] = [Self::Valid, Self::Finished, Self::Solver, Self::Move];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Valid => "valid",
            Self::Finished => "finished",
            Self::Solver => "solver",
            Self::Move => "move",
        }
    }

    pub(crate) fn suite(self) -> &'static Suite {
        match self {
            Self::Valid => &boards::PARTIAL,
            Self::Finished => &boards::FINISHED,
            Self::Solver => &boards::PUZZLES,
            Self::Move => &boards::MOVES,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    pub task: Task,
    /// With a move already made.
    pub board: Board,
    /// Where the move is.
    pub cell: Option<usize>,
    /// What shrinking works towards. For a solver it is the only solution that there can be.
    pub simplest: Board,
}

impl Case {
    /// The right answer. For a solver, whether there is a solution.
    pub(crate) fn expected(&self) -> bool {
        match self.task {
            Task::Valid | Task::Move => self.board.is_valid(),
            Task::Finished => self.board.is_full() && self.board.is_valid(),
            Task::Solver => self.simplest.keeps(&self.board),
        }
    }

    pub(crate) fn before_the_move(&self) -> Board {
        self.board.with(self.cell.as_slice(), 0)
    }

    /// The case without each half of what sets it apart from the simplest, each quarter, and so on.
    pub(crate) fn simpler(&self) -> Vec<Self> {
        let cells: Vec<_> =
            (0..81).filter(|&cell| self.board.0[cell] != self.simplest.0[cell]).collect();
        let mut simpler = Vec::new();
        let mut size = cells.len() / 2;
        while size > 0 {
            for run in cells.chunks(size) {
                let mut board = self.board;
                for &cell in run {
                    board.0[cell] = self.simplest.0[cell];
                }
                // A solver may take it for granted that the givens keep the rules.
                if self.task != Task::Solver || board.is_valid() {
                    simpler.push(Self { board, ..*self });
                }
            }
            size /= 2;
        }
        simpler
    }
}
