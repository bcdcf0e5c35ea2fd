use crate::words::words;
use crate::{Cell, Grid};

words! {
    /// A way to move a board that leaves its pattern of clues as it was.
    Symmetry {
        /// A turn of 180 degrees.
        HalfTurn = "half-turn",
        /// A turn of 90 degrees.
        QuarterTurn = "quarter-turn",
        /// The left half mirrors the right.
        LeftRight = "left-right",
        /// The top half mirrors the bottom.
        TopBottom = "top-bottom",
        /// A mirror on the diagonal from the top left.
        Diagonal = "diagonal",
        /// A mirror on the diagonal from the top right.
        AntiDiagonal = "anti-diagonal",
        /// At least one of the others.
        Any = "any",
    }
}

impl Grid {
    /// Whether the pattern of filled cells has `symmetry`. The digits do not matter.
    pub fn is_symmetric(&self, symmetry: Symmetry) -> bool {
        self.asymmetric_clues(symmetry).is_empty()
    }

    /// The clues that `symmetry` moves onto an empty cell. For [`Symmetry::Any`], those of the
    /// symmetry that comes closest.
    pub fn asymmetric_clues(&self, symmetry: Symmetry) -> Vec<Cell> {
        let image: fn(Cell, usize) -> Cell = match symmetry {
            Symmetry::HalfTurn => |c, last| Cell::new(last - c.row, last - c.column),
            Symmetry::QuarterTurn => |c, last| Cell::new(c.column, last - c.row),
            Symmetry::LeftRight => |c, last| Cell::new(c.row, last - c.column),
            Symmetry::TopBottom => |c, last| Cell::new(last - c.row, c.column),
            Symmetry::Diagonal => |c, _| Cell::new(c.column, c.row),
            Symmetry::AntiDiagonal => |c, last| Cell::new(last - c.column, last - c.row),
            Symmetry::Any => {
                let each = Symmetry::ALL.iter().filter(|&&one| one != Symmetry::Any);
                return each
                    .map(|&one| self.asymmetric_clues(one))
                    .min_by_key(Vec::len)
                    .unwrap_or_default();
            }
        };
        self.cells_where(|index| {
            let cell = Cell::from_index(index, self.side());
            self.cells()[index] != 0 && self.get(image(cell, self.side() - 1)) == Some(0)
        })
    }
}
