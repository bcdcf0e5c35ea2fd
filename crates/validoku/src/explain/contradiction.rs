use std::fmt;

use super::cause::{Cause, plain_cause};
use super::core::shrink;
use crate::constraint::first_broken;
use crate::solve::{Inquiry, Premise};
use crate::{Cell, Puzzle, Undecided};

/// Clues and constraints that cannot all hold, with none to spare: without any one of them, the
/// rest can. The units always apply.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contradiction {
    /// Their cells, row by row. None at all if even the empty board has no solution under its
    /// rules.
    pub clues: Vec<Cell>,
    /// The constraints, as positions in [`Variant::constraints`](crate::Variant::constraints). A
    /// dot or other mark that is not among them still exempts its cells from a negative rule.
    pub rules: Vec<usize>,
    /// The plain reasons, if there are any: the board's first, and then the one that these clues
    /// show alone, where that is another.
    pub causes: Vec<Cause>,
}

impl fmt::Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counted = |count: usize, noun: &str| {
            format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
        };
        let (clues, rules) =
            (counted(self.clues.len(), "clue"), counted(self.rules.len(), "constraint"));
        match (&self.causes[..], self.clues.len(), self.rules.len()) {
            (_, 0, 0) => f.write_str("no board at all can keep these rules"),
            (_, 0, 1) => f.write_str("no board at all can keep this constraint"),
            (_, 0, _) => write!(f, "{rules} contradict each other"),
            ([], count, 0) => write!(f, "{count} clues contradict each other"),
            ([], ..) => write!(f, "{clues} and {rules} contradict each other"),
            ([first, rest @ ..], ..) => {
                write!(f, "{first}")?;
                rest.iter().try_for_each(|cause| write!(f, ", and {cause}"))
            }
        }
    }
}

impl Puzzle {
    /// Why the puzzle has no solution; `None` if it has one.
    ///
    /// ```
    /// let puzzle: validoku::Puzzle = "12.. ...3 .... ....".parse()?;
    /// let contradiction = puzzle.contradiction()?.expect("it has no solution");
    /// assert_eq!(contradiction.to_string(), "row 1 has no place for a 3");
    /// assert_eq!(contradiction.clues.len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn contradiction(&self) -> Result<Option<Contradiction>, Undecided> {
        let (rules, cells) = (self.rules(), self.grid().cells());
        if let Some(conflict) = self.conflicts().first() {
            return Ok(Some(Contradiction {
                clues: conflict.cells[..2].to_vec(),
                rules: Vec::new(),
                causes: Vec::new(),
            }));
        }
        let (budget, plain) = (&mut self.begin(), plain_cause(rules, cells));
        let mut inquiry = Inquiry::traced(rules, cells);
        let mut suspects: Vec<Premise> =
            (0..rules.constraints().len()).map(Premise::Constraint).collect();
        suspects
            .extend((0..cells.len()).rev().filter(|&index| cells[index] != 0).map(Premise::Clue));
        // What shows with no search needs no more suspects.
        let shown = match first_broken(rules, cells, budget)? {
            // What helper cells tie together takes more than one constraint.
            Some((position, part)) if part.cells.iter().all(|&index| index < cells.len()) => {
                Some((Some(position), &part.cells))
            }
            _ => plain.as_ref().map(|(_, clues)| (None, clues)),
        };
        if let Some((broken, clues)) = shown {
            let is_idle = |suspect: &mut Premise| match *suspect {
                Premise::Constraint(position) => Some(position) != broken,
                Premise::Clue(index) => !clues.contains(&index),
            };
            let idle: Vec<Premise> = suspects.extract_if(.., is_idle).collect();
            inquiry = inquiry.without(&idle, budget)?;
        } else if inquiry.is_solvable(budget)? {
            return Ok(None);
        }
        let (mut positions, mut clues) = (Vec::new(), Vec::new());
        for premise in shrink(inquiry, suspects, budget)? {
            match premise {
                Premise::Constraint(position) => positions.push(position),
                Premise::Clue(index) => clues.push(index),
            }
        }
        let shown = plain_cause(rules, &only(cells, &clues));
        let mut causes: Vec<Cause> = plain
            .into_iter()
            .chain(shown)
            .map(|(cause, _)| cause)
            .filter(|_| positions.is_empty())
            .collect();
        causes.dedup();
        let clues = clues.iter().map(|&index| rules.cell(index)).collect();
        Ok(Some(Contradiction { clues, rules: positions, causes }))
    }
}

/// The board with no clues but these.
fn only(cells: &[u8], clues: &[usize]) -> Vec<u8> {
    let mut board = vec![0; cells.len()];
    for &index in clues {
        board[index] = cells[index];
    }
    board
}
