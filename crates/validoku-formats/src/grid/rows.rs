//! Turns lines into rows of cells.

use super::cells::{Shape, is_gap};
use super::{Gap, Line, Row, labels, sheet, spaces, usual_width};
use crate::excerpt::Page;
use crate::token::{Mark, Token, is_bar};

/// How a paragraph writes its empty cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Style {
    /// With a mark, or it has none.
    Marked,
    /// As empty fields.
    Sheet(sheet::Delimiter),
    /// As spaces.
    Spaces,
}

pub(super) fn of(lines: &[Line], plain: &str, page: &Page<'_>) -> Vec<Row> {
    let mut rows = candidates(lines);
    drop_words(&mut rows);
    drop_numbers(&mut rows, plain);
    // A section is a paragraph, or several that are the bands of a board.
    let mut sections: Vec<(Style, Vec<Row>)> = Vec::new();
    let mut last_is_band = false;
    for paragraph in rows.chunk_by(|_, next| next.gap < Gap::BLANK) {
        let style = style(paragraph, plain);
        let tallest_band = match style {
            Style::Sheet(delimiter) => (delimiter.fields(&paragraph[0], plain).len() / 2).min(5),
            _ => 5 - 2 * usize::from(paragraph[0].line.len() < 16),
        };
        let is_band = paragraph.len() <= tallest_band
            && paragraph[1..].iter().all(|row| row.gap == Gap::NONE);
        let was_band = std::mem::replace(&mut last_is_band, is_band);
        match sections.last_mut() {
            Some((last, rows))
                if *last == style && !paragraph[0].gap.title && was_band && is_band =>
            {
                rows.extend_from_slice(paragraph)
            }
            _ => sections.push((style, paragraph.to_vec())),
        }
    }
    let mut rows = Vec::with_capacity(rows.len());
    for (style, mut section) in sections {
        match style {
            Style::Marked => {}
            Style::Spaces => spaces::fill(&mut section, plain, page),
            Style::Sheet(delimiter) => {
                sheet::split(&mut section, delimiter, plain);
                labels::strip(&mut section);
                sheet::trim(&mut section, page);
            }
        }
        rows.extend(section);
    }
    // A row with no cells that nothing has filled is white space.
    remove(&mut rows, |row| row.cells.is_empty(), |gap| gap.add_blank());
    rows
}

/// The lines that could be rows.
fn candidates(lines: &[Line]) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut gap = Gap::NONE;
    let written = || lines.iter().filter_map(cells_of).flatten();
    let marks: Vec<Mark> = written().map(|cell| cell.mark).filter(|mark| mark.is_empty()).fold(
        Vec::new(),
        |mut marks, mark| {
            if !marks.contains(&mark) {
                marks.push(mark);
            }
            marks
        },
    );
    let mut last_width = lines.iter().find_map(cells_of).map(Vec::len);
    for paragraph in
        lines.split_inclusive(|line| matches!(line.shape, Shape::Blank | Shape::Comment))
    {
        let marks_are_rows = marks_test(paragraph, &marks, last_width);
        last_width = paragraph.iter().find_map(cells_of).map(Vec::len).or(last_width);
        for line in paragraph {
            match &line.shape {
                Shape::Marks(cells) if !marks_are_rows(cells) => gap.add_rule(),
                Shape::Cells(cells) | Shape::Marks(cells) => {
                    let gap = std::mem::take(&mut gap);
                    rows.push(Row {
                        line: line.span.clone(),
                        gap,
                        cells: cells.clone(),
                        fault: None,
                    });
                }
                Shape::Rule => gap.add_rule(),
                Shape::Blank => gap.add_blank(),
                Shape::Comment | Shape::Prose => (0..2).for_each(|_| gap.add_blank()),
            }
        }
    }
    rows
}

fn cells_of(line: &Line) -> Option<&Vec<Token>> {
    match &line.shape {
        Shape::Cells(cells) if !cells.is_empty() => Some(cells),
        _ => None,
    }
}

/// The test of whether a line of one mark is an empty row. It is if it has a row's length, and the
/// mark is a dot, or stands in other rows and is needed to make up their number.
fn marks_test(
    paragraph: &[Line],
    used: &[Mark],
    last_width: Option<usize>,
) -> impl Fn(&[Token]) -> bool {
    let widths: Vec<usize> = paragraph.iter().filter_map(cells_of).map(Vec::len).collect();
    let rows = widths.len();
    let has_rules = paragraph.iter().any(|line| match &line.shape {
        Shape::Marks(cells) => !used.contains(&cells[0].mark),
        shape => matches!(shape, Shape::Rule),
    });

    let as_long = |length: usize| {
        paragraph
            .iter()
            .filter(move |line| matches!(&line.shape, Shape::Marks(cells) if cells.len() == length))
    };
    move |cells| {
        let (mark, length) = (cells[0].mark, cells.len());
        if matches!(mark, Mark::Symbol('.' | '·' | '?')) {
            length >= 4
                && (rows == 0
                    || [16, 25].contains(&length)
                    || widths.iter().any(|width| width.abs_diff(length) <= 1))
        } else if rows == 0 {
            (used.contains(&mark) && last_width == Some(length))
                || (length >= 4 && as_long(length).take(26).count() == length)
        } else {
            let is_whole =
                || widths.iter().filter(|&&width| width == length).count().is_multiple_of(length);
            let may_be_a_rule = !has_rules && matches!(mark, Mark::Symbol('-' | '_')) && is_whole();
            used.contains(&mark) && widths.contains(&length) && !may_be_a_rule
        }
    }
}

/// Drops the lines that are mostly letters, where the rows around them are not.
fn drop_words(rows: &mut Vec<Row>) {
    let letters = |row: &Row| {
        let is_letter = |cell: &&Token| matches!(cell.mark, Mark::Symbol(c) if c.is_alphabetic() && !is_gap(cell));
        row.cells.iter().filter(is_letter).count()
    };
    let is_word = |row: &Row| {
        letters(row) > 3
            && 2 * letters(row) > row.cells.len()
            && !row.cells.iter().any(|cell| cell.mark.is_empty())
    };
    let is_small = |row: &&Row| row.cells.len() < 12 && letters(row) < 2;
    if 2 * rows.iter().filter(is_small).count() > rows.len() {
        remove(rows, |row| row.cells.len() < 16 && is_word(row), |gap| gap.title = true);
    }
}

/// Drops the lone numbers and dates among rows that are ruled or delimited.
fn drop_numbers(rows: &mut Vec<Row>, plain: &str) {
    let is_parted = |row: &Row| {
        plain[row.line.clone()].trim_matches(' ').contains(|c| is_bar(c) || ",;\t".contains(c))
    };
    let is_number = |row: &Row| {
        row.cells.len() <= 10 && !is_parted(row) && !plain[row.line.clone()].trim().contains(' ')
    };
    let paragraphs = rows.chunk_by(|_, next| next.gap < Gap::BLANK);
    let parted = paragraphs
        .filter(|rows| 3 * rows.iter().filter(|row| is_parted(row)).count() >= 2 * rows.len());
    let numbers: Vec<usize> =
        parted.flatten().filter(|row| is_number(row)).map(|row| row.line.start).collect();
    remove(rows, |row| numbers.binary_search(&row.line.start).is_ok(), |gap| gap.title = true);
}

/// Removes some rows, each of which widens the gap above the next.
pub(super) fn remove(
    rows: &mut Vec<Row>,
    mut goes: impl FnMut(&Row) -> bool,
    widen: impl Fn(&mut Gap),
) {
    let mut carried = Gap::NONE;
    rows.retain_mut(|row| {
        row.gap = row.gap.max(std::mem::take(&mut carried));
        let goes = goes(row);
        if goes {
            carried = row.gap;
            widen(&mut carried);
        }
        !goes
    });
}

fn style(paragraph: &[Row], plain: &str) -> Style {
    let written: Vec<&Row> = paragraph.iter().filter(|row| !row.cells.is_empty()).collect();
    let width = written.first().map_or(0, |row| row.cells.len());
    let is_even = written.iter().all(|row| row.cells.len() == width);
    let is_square = is_even && width >= 4 && written.len().is_multiple_of(width);
    // A `0` or an `x` is a value or a label about once a row, and as a mark is far more common.
    let gaps = |test: fn(&Token) -> bool| {
        written.iter().flat_map(|row| &row.cells).filter(|cell| test(cell)).count()
    };
    let may_be_values = usual_width(paragraph) > 9 || !is_even;
    let is_marked = gaps(|cell| cell.mark.is_empty()) > usize::from(!is_even)
        || gaps(is_gap) > if may_be_values { written.len() + 2 } else { 0 };
    match sheet::Delimiter::of(paragraph, plain) {
        Some(delimiter) => {
            let has_holes = written.iter().any(|row| delimiter.has_hole(row, plain));
            let needs_fields =
                if is_marked { has_holes && !is_even } else { has_holes || !is_square };
            if needs_fields { Style::Sheet(delimiter) } else { Style::Marked }
        }
        None if is_marked || (is_square && [width, paragraph.len()].contains(&written.len())) => {
            Style::Marked
        }
        None => Style::Spaces,
    }
}
