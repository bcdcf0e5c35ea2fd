use std::fmt;

use crate::digit_set::DigitSet;
use crate::solve::{Budget, Inquiry, Premise, Task};
use crate::{Cell, Grid, Puzzle, Rules, Solutions, Undecided};

/// No classic puzzle with fewer clues is unique (McGuire, Tugemann and Civario, 2012).
const FEWEST_CLASSIC_CLUES: usize = 17;

/// One edit that gives a puzzle exactly one solution. 0 is an empty cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Repair {
    /// The cell to edit.
    pub cell: Cell,
    /// What it holds.
    pub from: u8,
    /// What it should hold.
    pub to: u8,
}

impl fmt::Display for Repair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { cell, from: 0, to } => write!(f, "add {to} at {cell}"),
            Self { cell, from, to: 0 } => write!(f, "remove the {from} at {cell}"),
            Self { cell, from, to } => write!(f, "change {cell} from {from} to {to}"),
        }
    }
}

/// The result of a search for repairs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repairs {
    /// The edits found, ordered by cell and then by digit. Each is proven.
    pub edits: Vec<Repair>,
    /// False if the budget ran out or the search was stopped, so that there may be more.
    pub complete: bool,
}

impl Puzzle {
    /// Every single edit (a clue changed, removed or added) that makes the puzzle unique. One that
    /// is unique already needs none.
    ///
    /// ```
    /// let puzzle: validoku::Puzzle = ".2.4 .4.2 2143 4321".parse()?;
    /// assert_eq!(puzzle.repairs().edits[0].to_string(), "add 1 at r1c1");
    /// # Ok::<(), validoku::Error>(())
    /// ```
    pub fn repairs(&self) -> Repairs {
        let mut search = RepairSearch {
            rules: self.rules(),
            original: self.grid(),
            budget: self.begin(),
            edits: Vec::new(),
        };
        let complete = search.run(self).is_ok();
        Repairs { edits: search.edits, complete }
    }
}

struct RepairSearch<'a> {
    rules: &'a Rules,
    original: &'a Grid,
    budget: Budget<'a>,
    edits: Vec<Repair>,
}

impl RepairSearch<'_> {
    fn run(&mut self, puzzle: &Puzzle) -> Result<(), Undecided> {
        let cells = self.original.cells();
        let (clues, gaps): (Vec<usize>, Vec<usize>) =
            (0..cells.len()).partition(|&index| cells[index] != 0);
        if self.rules.is_classic() && clues.len() + 1 < FEWEST_CLASSIC_CLUES {
            return Ok(());
        }
        // An edit brings in one digit, and any two that are still missing can swap places.
        let missing = self.rules.all_digits() & !DigitSet::from_iter(cells.iter().copied());
        if missing.len() > 2 && self.rules.allows_relabelling() {
            return Ok(());
        }
        let mut inquiry = Inquiry::new(self.rules, cells);
        match Solutions::of(inquiry.solutions(Task::new(cells), 2, &mut self.budget)?) {
            Solutions::Unique(_) => {}
            Solutions::None => {
                // An edit that leaves a conflict standing mends nothing.
                let conflicts = puzzle.conflicts();
                let rules = self.rules;
                let in_all = |&index: &usize| {
                    conflicts.iter().all(|one| one.cells.contains(&rules.cell(index)))
                };
                for clue in clues.into_iter().filter(in_all) {
                    let mut looser = inquiry.without(&[Premise::Clue(clue)], &mut self.budget)?;
                    self.try_loosening(&mut looser, clue)?;
                }
            }
            Solutions::Multiple(first, second) => {
                self.try_additions(&mut inquiry, &gaps, first, second)?;
                for clue in clues {
                    let mut looser = inquiry.without(&[Premise::Clue(clue)], &mut self.budget)?;
                    self.try_changes(&mut looser, clue)?;
                }
            }
        }
        Ok(())
    }

    /// The edits of one clue on an unsolvable board.
    fn try_loosening(&mut self, inquiry: &mut Inquiry, clue: usize) -> Result<(), Undecided> {
        match self.try_edit(inquiry, clue, 0)? {
            Solutions::None => Ok(()),
            Solutions::Unique(solution) => {
                self.keep(clue, solution.cells()[clue]);
                Ok(())
            }
            Solutions::Multiple(..) => self.try_changes(inquiry, clue),
        }
    }

    fn try_changes(&mut self, inquiry: &mut Inquiry, clue: usize) -> Result<(), Undecided> {
        for digit in self.legal_digits(clue).digits() {
            self.try_edit(inquiry, clue, digit)?;
        }
        Ok(())
    }

    /// A clue that two known solutions share cannot make the puzzle unique, which spares most
    /// trials.
    fn try_additions(
        &mut self,
        inquiry: &mut Inquiry,
        gaps: &[usize],
        first: Grid,
        second: Grid,
    ) -> Result<(), Undecided> {
        let mut known = vec![first, second];
        for &gap in gaps {
            for digit in self.legal_digits(gap).digits() {
                if known.iter().filter(|solution| solution.cells()[gap] == digit).nth(1).is_some() {
                    continue;
                }
                if let Solutions::Multiple(first, second) = self.try_edit(inquiry, gap, digit)? {
                    for solution in [first, second] {
                        if !known.contains(&solution) {
                            known.push(solution);
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// The digits that a cell does not hold and does not see.
    fn legal_digits(&self, index: usize) -> DigitSet {
        let cells = self.original.cells();
        let mut seen = DigitSet::of(cells[index]);
        for peer in self.rules.peers(index) {
            seen |= DigitSet::of(cells[peer]);
        }
        self.rules.all_digits() & !seen
    }

    /// Solves the edited board, and keeps the edit if it is a repair. `inquiry` has no clue at
    /// `index`.
    fn try_edit(
        &mut self,
        inquiry: &mut Inquiry,
        index: usize,
        digit: u8,
    ) -> Result<Solutions, Undecided> {
        self.budget.spend(1)?;
        let mut edited = self.original.cells().to_vec();
        edited[index] = digit;
        let solutions =
            Solutions::of(inquiry.solutions(Task::new(&edited), 2, &mut self.budget)?);
        if matches!(solutions, Solutions::Unique(_)) {
            self.keep(index, digit);
        }
        Ok(solutions)
    }

    fn keep(&mut self, index: usize, to: u8) {
        let edit = Repair { cell: self.rules.cell(index), from: self.original.cells()[index], to };
        self.edits.insert(self.edits.partition_point(|&other| other < edit), edit);
    }
}
