use std::ops::Range;

use validoku::{Cell, Grid, Puzzle, Rules, Variant};
use validoku_notations::{Presentation, Unread, pin_to_solution};

use crate::cell::{Alphabet, MISFIT, Mark, Token, chars};
use crate::excerpt::{Excerpt, Page, Place};
use crate::find::Found;
use crate::malformed::{Kind, Malformed, NOT_UTF_8, Remedy, quote};
use crate::options::Symbols;

/// Clues with any rules of their own, and how the input wrote them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board(Box<Written>);

/// Boxed, since records are moved at every step of reading.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Written {
    grid: Grid,
    alphabet: Alphabet,
    excerpt: Excerpt,
    cells: Vec<Token>,
    /// In a reply, the other board before this one.
    earlier: Option<Result<Board, Malformed>>,
    variant: Option<Box<Variant>>,
    rules_text: Option<Box<Unread>>,
    presentation: Option<Box<Presentation>>,
}

impl Board {
    /// The board of a matrix, in the user's symbols, the file's, or those that fit it best.
    pub(crate) fn new(
        found: Found,
        page: &Page,
        symbols: Option<&Symbols>,
    ) -> Result<Self, Malformed> {
        let mut matrix = found.map_err(|flaw| flaw.on(page))?;
        let (side, (excerpt, offset)) = (matrix.side(), page.excerpt(&matrix.span()));
        if offset > 0 {
            for cell in &mut matrix.cells {
                (cell.start, cell.end) = (cell.start - offset as u32, cell.end - offset as u32);
            }
        }
        let given =
            if is_written(&matrix.cells) { symbols.or(matrix.symbols.as_deref()) } else { None };
        let (values, alphabet) = Alphabet::read(&matrix.cells, side, given);
        let presentation = matrix.declared.as_mut().and_then(|own| own.presentation.take());
        let (variant, rules_text) = match matrix.declared {
            Some(declared) => (Some(Box::new(declared.variant)), declared.rules_text.map(Box::new)),
            None => (None, None),
        };
        let (cells, variant) =
            (matrix.cells, variant.filter(|variant| **variant != Variant::default()));
        let grid = match grid_of(&values) {
            Ok(grid) => grid,
            Err(index) => {
                let (cell, span) = (Cell::from_index(index, side), cells[index].span());
                let is_stray = cells[index].mark == Mark::of_char(chars::SUBSTITUTE);
                let cause = match cells[index].mark {
                    _ if is_stray => format!("{cell} holds {NOT_UTF_8}"),
                    Mark::OTHER if excerpt.text()[span.clone()].starts_with('{') => {
                        format!(
                            "{cell} is an object, which is read only if it has its digit under `value`"
                        )
                    }
                    _ => format!(
                        "{cell} holds {}, but the values of a {side}x{side} board are {} to {}",
                        quote(&excerpt.text()[span.clone()]),
                        alphabet.symbol(1),
                        alphabet.symbol(side as u8)
                    ),
                };
                let fault = Malformed::new(Kind::Value, cause).in_excerpt(excerpt, span);
                return Err(if is_stray { fault.with(Remedy::Encoding) } else { fault });
            }
        };
        let earlier = matrix.earlier.map(|earlier| Self::new(*earlier, page, symbols));
        Ok(Self(Box::new(Written {
            grid,
            alphabet,
            excerpt,
            cells,
            earlier,
            variant,
            rules_text,
            presentation,
        })))
    }

    /// The values of a classic board.
    ///
    /// # Errors
    ///
    /// If it has rules or pencil marks of its own, which a bare grid would lose, or a
    /// [`rules_text`](Self::rules_text) that may matter. [`puzzle`](Self::puzzle) keeps the rules.
    pub fn grid(&self) -> Result<&Grid, Malformed> {
        if self.variant().is_some() {
            let cause =
                "the puzzle has rules or pencil marks of its own, which a bare board would lose";
            return Err(self.refuse(Kind::Unsupported, cause));
        }
        if self.rules_text().is_some() {
            self.puzzle()?;
        }
        Ok(self.clues())
    }

    /// The values of any board, without the rules that they must be judged under.
    pub fn clues(&self) -> &Grid {
        &self.0.grid
    }

    /// The rules that the board came with, which fit its side. It has none if they are classic.
    pub fn variant(&self) -> Option<&Variant> {
        self.0.variant.as_deref()
    }

    /// The words that may give it more rules than its [`variant`](Self::variant). A verdict then
    /// stands only if the puzzle [`settles`](Puzzle::settles) it.
    pub fn rules_text(&self) -> Option<&Unread> {
        self.0.rules_text.as_deref()
    }

    /// The title, author, rules text and drawings of its link, for showing to a person.
    pub fn presentation(&self) -> Option<&Presentation> {
        self.0.presentation.as_deref()
    }

    /// The grid under its own rules, or else the standard ones. With a [`rules_text`](Self::rules_text)
    /// it is refused unless it [settles every verdict](Puzzle::settles_every_verdict), which takes a
    /// search.
    pub fn puzzle(&self) -> Result<Puzzle, Malformed> {
        let puzzle = Rules::new(self.0.grid.side(), self.variant().unwrap_or(&Variant::default()))
            .and_then(|rules| Puzzle::new(self.0.grid.clone(), rules))
            .map_err(|error| self.refuse(Kind::Shape, error.to_string()))?;
        match self.rules_text() {
            Some(text) if !puzzle.settles_every_verdict() => {
                Err(self.refuse(Kind::Unsupported, text.refusal()).with(Remedy::IgnoreRulesText))
            }
            _ => Ok(puzzle),
        }
    }

    /// Whether `solution` is sound, and now stands in for the rules that were not read.
    pub(super) fn pin_to(&mut self, solution: &Grid) -> bool {
        let declared = self.variant().cloned().unwrap_or_default();
        let Some(pinned) = pin_to_solution(self.clues(), &declared, solution) else { return false };
        (self.0.variant, self.0.rules_text) = (Some(Box::new(pinned)), None);
        true
    }

    fn refuse(&self, kind: Kind, cause: impl Into<String>) -> Malformed {
        Malformed::new(kind, cause).in_excerpt(self.0.excerpt.clone(), self.span(Cell::new(0, 0)))
    }

    /// The lines that hold the board.
    pub fn excerpt(&self) -> &Excerpt {
        &self.0.excerpt
    }

    /// The bytes of `cell` in the excerpt's text. The range is empty for an empty field, and for a
    /// cell that is not written at all or is off the board.
    pub fn span(&self, cell: Cell) -> Range<usize> {
        let span = cell.index(self.0.grid.side()).map_or(0..0, |index| self.0.cells[index].span());
        // An empty cell lies in the middle of its padding, which may be markup in any script.
        let text = self.0.excerpt.text();
        text.floor_char_boundary(span.start)..text.floor_char_boundary(span.end)
    }

    /// Where `cell` stands in the input.
    pub fn place(&self, cell: Cell) -> Place {
        self.0.excerpt.place(self.span(cell).start)
    }

    /// How the input writes `digit`: 16 may be `16`, `G`, `F` or `p`. An empty cell is `.`.
    pub fn symbol(&self, digit: u8) -> String {
        self.0.alphabet.symbol(digit)
    }

    /// For the last board of a free text that only repeats `puzzle`, the board before it, which is
    /// the text's answer. For any other board, `None`.
    ///
    /// A record that holds both a puzzle and its answer has had this done. An answer that was read
    /// on its own needs it, since the reader did not know the puzzle.
    pub fn before_repeat_of(&self, puzzle: &[u8]) -> Option<Result<&Self, &Malformed>> {
        if self.0.grid.cells() == puzzle {
            self.0.earlier.as_ref().map(Result::as_ref)
        } else {
            None
        }
    }

    /// The answer to `puzzle`, of which this is the last board.
    pub(crate) fn answer_to(mut self, puzzle: &Grid) -> Result<Self, Malformed> {
        match self.0.earlier.take() {
            Some(earlier) if self.0.grid == *puzzle => earlier,
            _ => Ok(self),
        }
    }

    /// The board, if it has the side of its puzzle.
    pub(crate) fn of_side(self, side: usize) -> Result<Self, Malformed> {
        let found = self.0.grid.side();
        if found == side {
            return Ok(self);
        }
        let (first, last) =
            (self.span(Cell::new(0, 0)), self.span(Cell::new(found - 1, found - 1)));
        let cause = format!("the board is {found}x{found}, but the puzzle is {side}x{side}");
        Err(Malformed::new(Kind::Shape, cause)
            .in_excerpt(self.0.excerpt, first.start..last.end.max(first.end)))
    }

    /// A puzzle can lack the very symbol that tells its alphabet, which a full board cannot.
    pub(super) fn adopt_symbols_of(&mut self, solution: &Self) {
        let alphabet = &solution.0.alphabet;
        if *alphabet != self.0.alphabet
            && solution.0.grid.is_full()
            && is_written(&self.0.cells)
            && let Ok(grid) = grid_of(&alphabet.values(&self.0.cells, self.0.grid.side()))
        {
            (self.0.grid, self.0.alphabet) = (grid, alphabet.clone());
        }
    }
}

/// Whether the cells stand in the input as symbols. Those of a link have their values already.
fn is_written(cells: &[Token]) -> bool {
    cells.iter().any(Token::is_written)
}

/// The grid, or the index of the first cell that has no value.
fn grid_of(values: &[u8]) -> Result<Grid, usize> {
    Grid::from_cells(values)
        .map_err(|_| values.iter().position(|&value| value == MISFIT).unwrap_or(0))
}
