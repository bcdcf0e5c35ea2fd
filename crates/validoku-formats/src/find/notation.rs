//! Puzzles that are written together with their rules: links, killer strings and the like.
//!
//! `validoku-notations` knows them.

use validoku::{ConstraintKind, Variant};
use validoku_notations::{Error, Notation, Parsed, Presentation, Wrapping};

use super::claim::Claim;
use super::context::Context;
use super::declared::{self, DRAWINGS_IGNORED, Declared};
use super::finding::{Found, Matrix};
use crate::cell::chars::line_at;
use crate::cell::{CLASSIC_CELLS, MAX_SIDE};
use crate::excerpt::Span;
use crate::malformed::{Flaw, Kind, Remedy};
use crate::syntax::{Decoded, Value};

/// No notation is shorter, and few lines that are need be searched.
const SHORTEST: usize = 20;
const PENCIL_MARKS: usize = 9 * CLASSIC_CELLS;

/// A stretch of a text that is in some notation.
pub(super) struct Sighting {
    pub span: Span,
    notation: Notation,
}

impl Sighting {
    /// The first notation in a line or a field. JSON is left to the readers of trees.
    pub(super) fn find(line: Span, context: Context<'_>) -> Option<Self> {
        let content = context.at(&line);
        let is_dull = content.len() < SHORTEST || is_plain(content);
        if context.is_reply || (is_dull && !may_be_iss(content)) {
            return None;
        }
        let found = validoku_notations::find(content)?;
        let own = &content[found.range.clone()];
        // In a sentence, a shortened link may lead anywhere.
        let is_in_prose = own.contains("tinyurl.") && own.len() < content.trim().len();
        let is_json = own.starts_with('{') && found.notation != Notation::CluesOnly;
        let span = line.start + found.range.start..line.start + found.range.end;
        (!is_json && !is_in_prose).then_some(Self { span, notation: found.notation })
    }

    /// Whether a sound board beside it is read in its place.
    pub(super) fn is_only_a_source(&self) -> bool {
        matches!(self.notation, Notation::Unreadable | Notation::Scl)
    }

    /// Whether it is a record. In a sentence or in code, one that is not read may be a mere
    /// reference, and an ISS string with no arguments a chain of calls.
    pub(super) fn counts(&self, board: &Found, line: &Span, context: Context<'_>) -> bool {
        let is_alone = self.span.len() == context.at(line).trim().len();
        match self.notation {
            _ if context.claim >= Claim::Data => true,
            Notation::PencilMarks => board.is_ok(),
            Notation::Iss if !is_alone && !context.at(&self.span).contains('~') => false,
            _ if self.is_only_a_source() => is_alone,
            _ => board.is_ok() || context.claim > Claim::None,
        }
    }

    pub(super) fn read(&self, context: Context<'_>) -> Found {
        parse(self.span.clone(), self.notation, context)
    }
}

/// Whether the line is one word of letters, digits and dots, or a short row, and so need not be searched.
fn is_plain(line: &str) -> bool {
    let is_word =
        line.bytes().fold(true, |all, byte| all & (byte.is_ascii_alphanumeric() | (byte == b'.')));
    (is_word && line.len() != PENCIL_MARKS && !line.contains("N4Ig"))
        || (line.len() < CLASSIC_CELLS && !line.bytes().any(|byte| byte.is_ascii_alphabetic()))
}

/// Its strings may be short, or one word.
pub(super) fn may_be_iss(line: &str) -> bool {
    line.starts_with('.') && line.bytes().fold(false, |any, byte| any | (byte >= b'a'))
}

/// Where the line at `start` ends, with any that its puzzle is wrapped onto, and where the next starts.
pub(super) fn line_end(text: &str, start: usize) -> (usize, usize) {
    let (first, mut next) = line_at(text, start);
    if let Some(ends) = end_of_column(text, start) {
        return ends;
    }
    let (mut ends, mut wrapping) = ((first.end, next), Wrapping::of(text[first].as_bytes()));
    while next < text.len()
        && let Some(wrapping) = &mut wrapping
    {
        let line;
        (line, next) = line_at(text, next);
        match wrapping.takes(text[line.clone()].as_bytes()) {
            Some(true) => ends = (line.end, next),
            Some(false) => {}
            None => break,
        }
    }
    ends
}

/// The same for a board that has each cell on a line of its own.
fn end_of_column(text: &str, start: usize) -> Option<(usize, usize)> {
    let (mut cells, mut ends) = (0, (start, start));
    while let (line, next) = line_at(text, ends.1)
        && line.len() == 1
    {
        (cells, ends) = (cells + 1, (line.end, next));
    }
    if cells > MAX_SIDE { Some(ends) } else { None }
}

/// Whether an object is a file of f-puzzles or SudokuMaker.
pub(crate) fn is_a_file(object: Value<'_>) -> bool {
    let is_whole = |found: validoku_notations::Found| {
        matches!(found.notation, Notation::FPuzzles | Notation::SudokuMaker)
            && found.range.start == 0
    };
    (object.get("grid").is_some_and(Value::is_list) || object.get("formatVersion").is_some())
        && validoku_notations::find(object.raw()).is_some_and(is_whole)
}

pub(super) fn file(object: Value<'_>, context: Context<'_>) -> Found {
    parse(object.span(), Notation::FPuzzles, context)
}

pub(crate) fn parse(span: Span, notation: Notation, context: Context<'_>) -> Found {
    let options = context.options;
    let drops_marks = notation == Notation::PencilMarks && !context.reads_marks();
    let placed =
        |error: Error| declared::flaw(&error, span.start + error.offset.unwrap_or(0)..span.end);
    let Parsed { grid, mut variant, solution, rules_text, drawings, presentation, .. } =
        validoku_notations::parse(context.at(&span)).map_err(placed)?;
    variant.constraints.retain(|one| !drops_marks || one.kind != ConstraintKind::Allowed);
    let presentation = (presentation != Presentation::default()).then(|| Box::new(presentation));
    let mut declared = Declared { variant, solution, presentation, ..Declared::default() };
    if let Some(text) = rules_text {
        declared.add_text(text, options.ignore_rules_text || options.ignore_drawings);
    }
    if !drawings.is_empty() && !options.ignore_drawings {
        let cause =
            format!("the puzzle has drawings that may carry rules: {}", drawings.join(", "));
        let flaw = Flaw::new(Kind::Unsupported, cause, span.clone());
        declared.refuse(flaw.with(Remedy::IgnoreDrawings), options)?;
    } else if !drawings.is_empty() {
        declared.note(DRAWINGS_IGNORED);
    }
    Ok(Matrix { declared: Some(Box::new(declared)), ..Matrix::unwritten(&grid, span.start) })
}

/// Rules in our own JSON form.
pub(crate) fn rules(json: &Decoded<'_>) -> Result<Variant, Flaw> {
    validoku_notations::parse_rules(&json.text).map_err(|error| {
        let start = error.offset.unwrap_or(0);
        declared::flaw(&error, json.origin(start..start))
    })
}
