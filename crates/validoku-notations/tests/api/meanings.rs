//! Holds rules that were read to a plain statement of what they mean, on many full boards.

use fastrand::Rng;
use validoku::{Boxes, Cell, Grid, Puzzle, Rules, Variant};

pub(crate) type Meaning = fn(&[i32]) -> bool;

pub(crate) fn sum(digits: &[i32]) -> i32 {
    digits.iter().sum()
}

pub(crate) fn copies(digits: &[i32], digit: i32) -> i32 {
    digits.iter().filter(|&&other| other == digit).count() as i32
}

pub(crate) fn differ(digits: &[i32]) -> bool {
    (0..digits.len()).all(|place| !digits[..place].contains(&digits[place]))
}

pub(crate) fn rises(digits: &[i32]) -> bool {
    digits.is_sorted_by(|one, next| one < next)
}

pub(crate) struct Board(Grid);

impl Board {
    pub(crate) fn at(&self, cells: &str) -> Vec<i32> {
        let index = |name: &str| name.parse::<Cell>().unwrap().index(self.0.side()).unwrap();
        cells.split(' ').map(|name| self.0.cells()[index(name)].into()).collect()
    }

    /// Whether any two cells pass a test of the rows and the columns between them, and their digits.
    pub(crate) fn has_pair(&self, test: impl Fn(usize, usize, i32, i32) -> bool) -> bool {
        let (side, digits) = (self.0.side(), self.0.cells());
        let passes = |a: usize, b: usize| {
            test(
                b / side - a / side,
                (a % side).abs_diff(b % side),
                digits[a].into(),
                digits[b].into(),
            )
        };
        (0..digits.len()).any(|b| (0..b).any(|a| passes(a, b)))
    }
}

/// Full boards, with standard boxes or with none: some that a search finds, in shuffled forms.
fn boards(side: usize, has_boxes: bool) -> Vec<Grid> {
    let (rng, mut variant) = (&mut Rng::with_seed(24), Variant::default());
    variant.boxes = if has_boxes { Boxes::Standard } else { Boxes::None };
    let empty = Puzzle::new(Grid::empty(side).unwrap(), Rules::new(side, &variant).unwrap());
    let found = empty.unwrap().list_solutions(1_000).solutions;
    let (height, mut boards) = (side.isqrt(), Vec::new());
    for board in found.iter().cycle().take(1_500) {
        let (mut digits, mut cells) = (Vec::from_iter(1..=side), board.cells().to_vec());
        rng.shuffle(&mut digits);
        cells.rotate_left(side * height * rng.usize(..side / height));
        let cells: Vec<usize> = cells.iter().map(|&digit| digits[usize::from(digit) - 1]).collect();
        boards.push(Grid::from_cells(&cells).unwrap());
    }
    boards
}

#[track_caller]
pub(crate) fn assert_means(name: &str, puzzle: &Puzzle, meaning: impl Fn(&Board) -> bool) {
    let has_boxes = puzzle.rules().variant().boxes != Boxes::None;
    let mut outcomes = [false; 2];
    for board in boards(puzzle.rules().side(), has_boxes).into_iter().map(Board) {
        let is_kept = puzzle.verify(&board.0).unwrap().is_correct();
        assert_eq!(is_kept, meaning(&board), "{name} on {}", board.0);
        outcomes[usize::from(is_kept)] = true;
    }
    assert_eq!(outcomes, [true; 2], "{name} was not both broken and kept");
}
