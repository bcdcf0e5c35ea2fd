use std::str::FromStr;
use std::sync::Arc;

use crate::solve::Budget;
use crate::{Boxes, DEFAULT_BUDGET, Error, Grid, Rules, Stop};

/// A grid with the rules that it is judged by. It may be full, and it may break them.
///
/// Parsing one gives it the standard rules of its side.
///
/// ```
/// use validoku::{Grid, Puzzle, Rules, Variant};
///
/// let grid: Grid = "1... .... .... ...1".parse()?;
/// assert!(Puzzle::standard(grid.clone())?.is_valid());
///
/// let mut variant = Variant::default();
/// variant.diagonal = true;
/// assert!(!Puzzle::new(grid, Rules::new(4, &variant)?)?.is_valid());
/// # Ok::<(), validoku::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Puzzle {
    grid: Grid,
    rules: Rules,
    budget: u64,
    stop: Option<Arc<Stop>>,
}

impl Puzzle {
    /// Joins a grid and rules of the same side.
    pub fn new(grid: Grid, rules: Rules) -> Result<Self, Error> {
        if grid.side() != rules.side() {
            return Err(Error::SideMismatch { expected: rules.side(), found: grid.side() });
        }
        Ok(Self { grid, rules, budget: DEFAULT_BUDGET, stop: None })
    }

    /// The grid under [`Rules::standard`].
    pub fn standard(grid: Grid) -> Result<Self, Error> {
        let rules = Rules::standard(grid.side())?;
        Self::new(grid, rules)
    }

    /// Limits each question to `steps` of search, in place of [`DEFAULT_BUDGET`].
    #[must_use]
    pub fn with_budget(self, steps: u64) -> Self {
        Self { budget: steps, ..self }
    }

    /// Lets `stop` end each question early. It plays no part in equality, and is not saved.
    #[must_use]
    pub fn with_stop(self, stop: Stop) -> Self {
        Self { stop: Some(Arc::new(stop)), ..self }
    }

    /// Other clues of the same side, under the same rules and limits.
    pub(crate) fn with_grid(&self, grid: Grid) -> Self {
        Self { grid, rules: self.rules.clone(), budget: self.budget, stop: self.stop.clone() }
    }

    pub(crate) fn check_side_of(&self, other: &Grid) -> Result<(), Error> {
        if other.side() != self.grid.side() {
            return Err(Error::SideMismatch { expected: self.grid.side(), found: other.side() });
        }
        Ok(())
    }

    /// The budget of a new question, whose time starts now.
    pub(crate) fn begin(&self) -> Budget<'_> {
        Budget::new(self.budget, self.stop.as_deref().map(Stop::watch))
    }

    /// The clues.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The search steps that each question may take.
    pub fn budget(&self) -> u64 {
        self.budget
    }

    /// The other box shapes under which the grid keeps the rules: a hint for a board that was
    /// transposed, or made for other boxes. Jigsaws and Latin squares have none.
    pub fn other_fitting_boxes(&self) -> Vec<Boxes> {
        let side = self.rules.side();
        let mut variant = self.rules.variant().clone();
        let Boxes::Shape { rows: own_rows, .. } = variant.boxes else { return Vec::new() };
        (2..side)
            .filter(|&rows| rows != own_rows && side.is_multiple_of(rows))
            .map(|rows| Boxes::Shape { rows, columns: side / rows })
            .filter(|boxes| {
                variant.boxes = boxes.clone();
                Rules::new(side, &variant).is_ok_and(|rules| self.keeps(&rules))
            })
            .collect()
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        (&self.grid, &self.rules, self.budget) == (&other.grid, &other.rules, other.budget)
    }
}

impl Eq for Puzzle {}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::standard(text.parse()?)
    }
}
