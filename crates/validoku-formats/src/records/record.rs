use validoku::Grid;

use super::board::Board;
use crate::cell::chars::SUBSTITUTE;
use crate::excerpt::Page;
use crate::extent::Extent;
use crate::find::{DRAWINGS_IGNORED, Find, Matrix, RULES_TEXT, Standing};
use crate::malformed::Malformed;
use crate::options::{Content, Options};

/// One board of an input, or one thing that should have been a board.
///
/// Trouble with the input as a whole is a record too, and is its last.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The record's number in its input, from 1.
    pub ordinal: u64,
    /// The line on which it starts, from 1. In Parquet and xlsx it is the row.
    pub line: u64,
    /// The board, or why there is none.
    pub board: Result<Board, Malformed>,
    /// The stored solution or answer, if the record has a place for one. It has the board's side,
    /// but may have gaps. An error says that it is missing or damaged, and must not pass.
    pub solution: Option<Result<Board, Malformed>>,
    /// With [`Options::references`], the solution that its row stores beside the answer.
    pub reference: Option<Grid>,
    /// Whether the answer was looked for in free text. If so, one that is missing, damaged or of
    /// another size is a wrong answer, and not a malformed record.
    pub free_text: bool,
    /// Whether the solution came inside a link whose setter left some of its cells empty. Its gaps
    /// are then no fault, and only its filled cells say anything.
    pub partial_solution: bool,
    /// Remarks on how the record was read, for a person.
    pub notes: Vec<&'static str>,
    /// With [`Options::ids`], the text of its row's id, unless that is empty
    /// or `null`.
    pub id: Option<String>,
    /// With [`Options::extents`], what it takes up. It is then `None` only for a fault
    /// that leaves the rest of the input unread.
    pub extent: Option<Extent>,
}

impl Record {
    /// The note on a puzzle whose drawings were ignored.
    pub const DRAWINGS_NOTE: &str = DRAWINGS_IGNORED;
    /// The note on a puzzle whose rules text was not read.
    pub const RULES_TEXT_NOTE: &str = RULES_TEXT;
    /// The note on a puzzle that [`Options::trust_solution`] applies to.
    pub const TRUSTED_NOTE: &str =
        "the puzzle has rules that were not read, so answers are compared with its stored solution";

    /// Gives the cells of what was found on `page` their values.
    pub(crate) fn new(find: Find, page: &Page, options: &Options) -> Self {
        let Find {
            span,
            mut board,
            mut solution,
            reference,
            standing,
            free_text,
            mut notes,
            id,
            ..
        } = find;
        let (mut partial_solution, mut refusal, mut in_link) = (false, None, None);
        if let Ok(Matrix { declared: Some(declared), cells, .. }) = &mut board {
            notes.append(&mut declared.notes);
            refusal = declared.refusal.take().map(|flaw| flaw.on(page));
            // A link's own solution counts if there is no other.
            if solution.is_some() {
                in_link = declared.solution.take();
            } else if let Some(grid) = declared.solution.take() {
                partial_solution = !grid.is_full();
                if partial_solution {
                    notes.push("the stored solution is partial");
                }
                solution = Some(Ok(Matrix::unwritten(&grid, cells[0].span().start)));
            }
        }
        let read = |found| Board::new(found, page, options.symbols.as_ref());
        let mut record = Self { free_text, partial_solution, notes, ..Self::of(read(board)) };
        if standing == Standing::Row {
            record.line = page.line(span.start);
        }
        record.reference =
            reference.and_then(|matrix| read(Ok(*matrix)).ok()).map(|own| own.clues().clone());
        record.id =
            id.and_then(|(text, _)| given_id(&text).map(|id| id.replace(SUBSTITUTE, "\u{FFFD}")));
        if let Some(solution) = solution {
            record = record.with_solution(read(solution));
        }
        if options.trust_solution {
            record.trust_solution(in_link, refusal, options.content);
        }
        record
    }

    fn trust_solution(
        &mut self,
        in_link: Option<Grid>,
        refusal: Option<Malformed>,
        content: Content,
    ) {
        let Ok(board) = &mut self.board else { return };
        let stored = match (content, &self.solution) {
            (Content::Puzzles, Some(solution)) => solution.as_ref().ok().map(Board::clues),
            _ => in_link.as_ref().or(self.reference.as_ref()),
        };
        let has_unread = refusal.is_some() || board.rules_text().is_some();
        if has_unread && stored.is_some_and(|stored| board.pin_to(stored)) {
            self.notes.retain(|&note| note != RULES_TEXT);
            self.notes.push(Self::TRUSTED_NOTE);
        } else if let Some(refusal) = refusal {
            (self.board, self.notes) = (Err(refusal), Vec::new());
        }
    }

    /// A record with nothing but a board or a fault, on whose line it starts.
    pub(crate) fn of(board: Result<Board, Malformed>) -> Self {
        let excerpt = board.as_ref().map_or_else(
            |fault| fault.excerpt().map(|(own, _)| own),
            |board| Some(board.excerpt()),
        );
        Self {
            ordinal: 0,
            line: excerpt.map_or(1, |excerpt| excerpt.first_line()),
            board,
            solution: None,
            reference: None,
            free_text: false,
            partial_solution: false,
            notes: Vec::new(),
            id: None,
            extent: None,
        }
    }

    /// In a file of answers, a puzzle is only there to be answered.
    pub(crate) fn holding(mut self, content: Content) -> Self {
        if content == Content::Answers
            && let Some(answer) = self.solution.take()
        {
            self.board = answer;
        }
        self
    }

    pub(super) fn with_solution(mut self, solution: Result<Board, Malformed>) -> Self {
        if let Ok(board) = &mut self.board {
            let solution = solution
                .and_then(|own| own.answer_to(board.clues())?.of_side(board.clues().side()));
            if let Ok(solution) = &solution {
                board.adopt_symbols_of(solution);
            }
            self.solution = Some(solution);
        }
        self
    }

    pub(super) fn with_extent_to(mut self, rest: &Self) -> Self {
        if let (Some(own), Some(rest)) = (&mut self.extent, &rest.extent) {
            own.range.end = own.range.end.max(rest.range.end);
        }
        self
    }

    /// Whether a board that is labelled as a solution can be that of the puzzle before it. If it
    /// may be meant for another, it has to keep most of the givens.
    pub(super) fn may_solve(&self, puzzle: &Self, is_in_doubt: bool) -> bool {
        let (Ok(puzzle), Ok(solution)) = (&puzzle.board, &self.board) else { return true };
        let givens = puzzle
            .clues()
            .cells()
            .iter()
            .zip(solution.clues().cells())
            .filter(|(given, _)| **given != 0);
        let lost = givens.clone().filter(|(given, digit)| given != digit).count();
        (solution.clues().is_full() && !is_in_doubt) || 4 * lost <= givens.count()
    }
}

/// The text of an id field, unless it says that there is none.
pub(crate) fn given_id(text: &str) -> Option<&str> {
    // The last is how Parquet's rows show a value that is no text.
    (!matches!(text, "" | "null" | "(bytes)")).then_some(text)
}
