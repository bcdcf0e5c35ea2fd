//! Mistakes in which cells a validator compares.
//!
//! The boards with one digit in two cells show which cells clash in its eyes. If those clashes
//! account for all its other answers too, their shape is its idea of the units. A move shows only
//! what its own cell clashes with, and that need not be mutual.

use super::{Answers, Mistake};
use crate::boards::cell;
use crate::boards::units::{UNITS, in_words, places};

struct Clashes([[bool; 81]; 81]);

pub(super) fn find(answers: &Answers) -> Option<Mistake> {
    let mut clashes = Clashes([[false; 81]; 81]);
    for &(case, answer) in &answers.0 {
        if let [a, b] = case.board.clues()[..]
            && case.board.0[a] == case.board.0[b]
        {
            for (from, to) in [(a, b), (b, a)] {
                if case.cell != Some(to) {
                    clashes.0[from][to] = !answer;
                }
            }
        }
    }
    for &(case, answer) in &answers.0 {
        let (digits, clues) = (case.board.0, case.board.clues());
        let is_clear =
            |&a: &usize| clues.iter().all(|&b| digits[a] != digits[b] || !clashes.0[a][b]);
        if answer != case.cell.as_ref().map_or_else(|| clues.iter().all(is_clear), is_clear) {
            return None;
        }
    }
    let finders = [unchecked_units, unchecked_cells, near_cells, unreset, diagonals, wrong_boxes];
    finders.iter().find_map(|find| find(&clashes))
}

impl Clashes {
    fn are(&self, clash: impl Fn(usize, usize) -> bool) -> bool {
        pairs().all(|(a, b)| self.0[a][b] == clash(a, b))
    }

    fn cover(&self, cells: &[usize]) -> bool {
        cells.iter().all(|&a| cells.iter().all(|&b| a == b || self.0[a][b]))
    }
}

fn pairs() -> impl Iterator<Item = (usize, usize)> {
    (0..81).flat_map(|a| (0..81).filter(move |&b| b != a).map(move |b| (a, b)))
}

fn share_a_line(a: usize, b: usize) -> bool {
    a / 9 == b / 9 || a % 9 == b % 9
}

fn share_a_unit(a: usize, b: usize) -> bool {
    share_a_line(a, b) || places(a)[2] == places(b)[2]
}

/// In moves of a king.
fn distance(a: usize, b: usize) -> usize {
    (a / 9).abs_diff(b / 9).max((a % 9).abs_diff(b % 9))
}

fn unchecked_units(clashes: &Clashes) -> Option<Mistake> {
    let (checked, unchecked): (Vec<_>, Vec<_>) =
        UNITS.iter().partition(|(_, cells)| clashes.cover(cells));
    let unchecked: Vec<_> = unchecked.into_iter().map(|&(unit, _)| unit).collect();
    clashes
        .are(|a, b| checked.iter().any(|(_, unit)| unit.contains(&a) && unit.contains(&b)))
        .then(|| Mistake::unchecked(&in_words(&unchecked)))
}

fn unchecked_cells(clashes: &Clashes) -> Option<Mistake> {
    let is_read = |cell: usize| clashes.0[cell].contains(&true);
    let unread = (0..81).find(|&cell| !is_read(cell))?;
    let count = (0..81).filter(|&cell| !is_read(cell)).count();
    clashes.are(|a, b| is_read(a) && is_read(b) && share_a_unit(a, b)).then(|| {
        Mistake::new(
            "unchecked-cells",
            format!("it leaves out {count} of the 81 cells, from {} on", cell(unread)),
            "See the loops' bounds, and whether a `return` comes too soon.",
        )
    })
}

fn near_cells(clashes: &Clashes) -> Option<Mistake> {
    let is_near = |a: usize, b| clashes.0[a][b] && distance(a, b) == 1;
    let sees_each_line =
        pairs().all(|(a, b)| !share_a_line(a, b) || distance(a, b) > 1 || is_near(a, b));
    (sees_each_line && clashes.are(|a, b| share_a_unit(a, b) && is_near(a, b))).then(|| {
        Mistake::new(
            "neighbours-only",
            "it compares a cell only with its neighbours",
            "A digit may repeat anywhere in its row, column or box.",
        )
    })
}

fn unreset(clashes: &Clashes) -> Option<Mistake> {
    clashes.are(|_, _| true).then(|| {
        Mistake::new(
            "unreset-table",
            "it allows each digit once on the whole board",
            "One table serves many units. Give each unit its own, or empty it between them.",
        )
    })
}

fn diagonals(clashes: &Clashes) -> Option<Mistake> {
    let falling = |cell: usize| cell / 9 == cell % 9;
    let rising = |cell: usize| cell / 9 + cell % 9 == 8;
    let on_one = |a, b| (falling(a) && falling(b)) || (rising(a) && rising(b));
    clashes.are(|a, b| share_a_unit(a, b) || on_one(a, b)).then(|| {
        Mistake::new(
            "diagonals",
            "it also checks the two diagonals",
            "In classic Sudoku a digit may repeat there.",
        )
    })
}

/// Rows and columns are right, and the other clashes make regions that are not the boxes: either
/// regions that do not overlap, as a wrong index gives, or squares in the wrong places.
fn wrong_boxes(clashes: &Clashes) -> Option<Mistake> {
    let off_line = |a: usize, b: usize| clashes.0[a][b] && !share_a_line(a, b);
    let (a, b) = pairs().find(|&(a, b)| off_line(a, b) && !share_a_unit(a, b))?;

    let mut region: [usize; 81] = std::array::from_fn(|cell| cell);
    for (a, b) in pairs().filter(|&(a, b)| off_line(a, b)) {
        let (kept, merged) = (region[a], region[b]);
        region = region.map(|each| if each == merged { kept } else { each });
    }
    let corners = (0..7).flat_map(|row| (0..7).map(move |column| row * 9 + column));
    let squares = corners.map(|corner| [0, 1, 2, 9, 10, 11, 18, 19, 20].map(|step| corner + step));
    // A move with the wrong corner looks at a square that its cell need not be in.
    let sees_a_square = |a: usize| {
        squares.clone().any(|square| {
            (0..81)
                .all(|b| a == b || clashes.0[a][b] == (share_a_line(a, b) || square.contains(&b)))
        })
    };
    let is_each_a_square = (0..81).all(sees_a_square);
    let squares: Vec<_> = squares.filter(|square| clashes.cover(square)).collect();
    let share_a_square =
        |a, b| squares.iter().any(|cells| cells.contains(&a) && cells.contains(&b));

    let is_made = is_each_a_square
        || clashes.are(|a, b| share_a_line(a, b) || region[a] == region[b])
        || clashes.are(|a, b| share_a_line(a, b) || share_a_square(a, b));
    is_made.then(|| {
        Mistake::new(
            "wrong-boxes",
            format!("its boxes are wrong: it takes {} and {} to share one", cell(a), cell(b)),
            "The box is row / 3 * 3 + column / 3, rounding down, and each needs its own table.",
        )
    })
}
