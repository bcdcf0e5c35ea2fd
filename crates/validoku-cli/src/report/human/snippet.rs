//! The file's own lines, with marks under them.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use unicode_width::UnicodeWidthStr;
use validoku::Cell;
use validoku_formats::{Board, Excerpt};

use super::frame::{BAD, GUTTER, OPEN};
use super::marks::{Marks, Role};
use crate::text::escape;

/// A ruled 25x25 grid fits in this many lines and columns, and is shown whole.
const WHOLE: (usize, usize) = (55, 130);
/// How many bytes of a larger excerpt are shown. A 9x9 line fits.
const STRETCH: usize = 90;
/// How many bytes are shown before a fault, or before a board that nearly starts its line.
const LEAD: usize = 9;
/// The most cells that are named beside one row.
const MOST_LABELS: usize = 4;
const TAB_STOP: usize = 4;

struct Mark {
    /// Bytes of the excerpt. They may be none, where a cell is not written.
    span: Range<usize>,
    kind: AnnotationKind,
    label: Option<String>,
}

/// Whether the file shows the board's shape by itself: a row a line.
pub(super) fn is_written_as_grid(board: &Board) -> bool {
    let side = board.clues().side();
    let line = |row: usize, column: usize| board.place(Cell::new(row, column)).line;
    is_shown_whole(board.excerpt()) && (1..side).all(|row| line(row - 1, 0) < line(row, 0))
}

fn is_shown_whole(excerpt: &Excerpt) -> bool {
    let mut lines = excerpt.text().lines();
    lines.by_ref().take(WHOLE.0).all(|line| line.width() <= WHOLE.1) && lines.next().is_none()
}

pub(super) fn of_fault(excerpt: &Excerpt, span: Range<usize>) -> String {
    let focus = span.start;
    let mark = Mark { span, kind: AnnotationKind::Primary, label: None };
    render(excerpt, focus.saturating_sub(LEAD), focus, vec![mark])
}

/// Nothing where the cells have no places of their own in the file, as in a link.
pub(super) fn of_board(board: &Board, marks: &Marks, focus: Cell) -> Option<String> {
    let (first, last) = (board.span(Cell::new(0, 0)), board.clues().side() - 1);
    if first == board.span(Cell::new(last, last)) {
        return None;
    }
    let is_grid = is_written_as_grid(board);
    let marks: Vec<(&Cell, &Role)> = marks.iter().collect();
    let mut placed = Vec::new();
    for row in marks.chunk_by(|a, b| a.0.row == b.0.row) {
        let names: Vec<String> = row.iter().map(|(cell, _)| cell.to_string()).collect();
        for (nth, &(&cell, &role)) in row.iter().enumerate() {
            let kind = match role {
                Role::Culprit => AnnotationKind::Primary,
                Role::Stuck | Role::Cited => AnnotationKind::Context,
            };
            // One label a row, since each further one would push the grid's rows apart.
            let has_label = is_grid && row.len() <= MOST_LABELS && nth + 1 == row.len();
            let label = has_label.then(|| names.join(", "));
            placed.push(Mark { span: board.span(cell), kind, label });
        }
    }
    Some(render(board.excerpt(), first.start, board.span(focus).start, placed))
}

/// The bytes to show: all, or of a large excerpt a stretch that holds `focus`. It begins at `start`
/// if it can, and else at the earliest mark that it can.
fn stretch(excerpt: &Excerpt, start: usize, focus: usize, marks: &[Mark]) -> Range<usize> {
    let text = excerpt.text();
    if is_shown_whole(excerpt) {
        return 0..text.len();
    }
    let starts = marks.iter().map(|mark| mark.span.start).chain([start]);
    let from = starts.filter(|at| at + STRETCH > focus).fold(focus, usize::min);
    let from = text.floor_char_boundary(from);
    let line = text[..from].rfind('\n').map_or(0, |at| at + 1);
    (if from - line <= LEAD { line } else { from })..text.ceil_char_boundary(from + STRETCH)
}

fn render(excerpt: &Excerpt, start: usize, focus: usize, mut marks: Vec<Mark>) -> String {
    let (text, shown) = (excerpt.text(), stretch(excerpt, start, focus, &marks));
    let (before, after) = (&text[..shown.start], &text[shown.end..]);
    // The library would cut a long line with dots, which look like empty cells.
    let opening = if before.is_empty() || before.ends_with('\n') { "" } else { "…" };
    let closing = if after.is_empty() || after.starts_with(['\r', '\n']) { "" } else { "…" };
    let up_to = |offset: usize| {
        let end = text.ceil_char_boundary(offset.clamp(shown.start, shown.end));
        harmless(&format!("{opening}{}", &text[shown.start..end]))
    };
    marks.retain(|mark| {
        mark.span.start >= shown.start && (mark.span.start < shown.end || after.is_empty())
    });
    if marks.is_empty() {
        marks.push(Mark { span: focus..focus, kind: AnnotationKind::Visible, label: None });
    }
    let annotations = marks.into_iter().map(|Mark { span, kind, label }| {
        let span = up_to(span.start).len()..up_to(span.end).len();
        kind.span(span).label(label).highlight_source(true)
    });
    let snippet = Snippet::source(up_to(shown.end) + closing)
        .line_start(excerpt.first_line() as usize + before.matches('\n').count())
        .fold(!is_shown_whole(excerpt))
        .annotations(annotations);
    Renderer::styled()
        .error(BAD)
        .context(OPEN)
        .line_num(GUTTER)
        .term_width(u16::MAX.into())
        .render(&[Group::with_level(Level::ERROR).element(snippet)])
}

/// The library lets some controls through, and has no tab stops to keep a sheet's columns in line.
fn harmless(text: &str) -> String {
    let mut shown = String::new();
    for piece in text.split_inclusive(['\t', '\r', '\n']) {
        let (words, end) = piece.split_at(piece.trim_end_matches(['\t', '\r', '\n']).len());
        let words = escape(words);
        shown += &words;
        if end == "\t" {
            shown += &" ".repeat(TAB_STOP - words.width() % TAB_STOP);
        } else {
            shown += end;
        }
    }
    shown
}
