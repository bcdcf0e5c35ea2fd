//! Grids with one cell a field, where an empty field is an empty cell or padding.

use std::ops::Range;

use validoku::{Grid, Puzzle};

use super::{Gap, Row, rows, usual_width};
use crate::alphabet::{Alphabet, MAX_SIDE};
use crate::excerpt::{Page, Span};
use crate::malformed::{Kind, Malformed};
use crate::token::{Mark, Token, is_bar, is_space, pieces};

/// The sides that a padded sheet is taken to have, unless its cells reach further.
const USUAL_SIDES: [usize; 6] = [4, 6, 9, 12, 16, 25];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Delimiter {
    Char(char),
    /// As in Markdown and box drawing, where there may be one at each end too.
    Bar,
}

impl Delimiter {
    /// What parts every cell from the next in most of `rows`.
    pub(super) fn of(rows: &[Row], plain: &str) -> Option<Self> {
        let parts_cells = |delimiter: Self, row: &Row| {
            let fields = delimiter.fields(row, plain);
            let is_one_word = |field: &Span| !plain[field.clone()].trim().contains(is_space);
            fields.len() >= 4 && fields.iter().all(is_one_word)
        };
        let delimiters = [Self::Char(','), Self::Char(';'), Self::Char('\t'), Self::Bar];
        let is_present =
            |delimiter: &Self| plain[rows[0].line.clone()].contains(|c| delimiter.is(c));
        let is_usual = |&delimiter: &Self| {
            4 * rows.iter().filter(|row| parts_cells(delimiter, row)).count() >= 3 * rows.len()
        };
        // Four or five boxes of a large grid also have few enough cells, if it is sparse.
        let are_boxes = |delimiter: &Self| {
            let fields = delimiter.fields(&rows[0], plain);
            let are_clusters =
                fields.iter().all(|field| plain[field.clone()].trim().len() == fields.len());
            *delimiter == Self::Bar
                && (rows.len().abs_diff(fields.len().pow(2)) <= 2 || are_clusters)
                && fields.iter().all(|field| field.len() >= fields.len())
        };
        delimiters
            .into_iter()
            .filter(is_present)
            .find(is_usual)
            .filter(|delimiter| !are_boxes(delimiter))
    }

    fn is(self, c: char) -> bool {
        self == Self::Char(c) || (self == Self::Bar && is_bar(c))
    }

    pub(super) fn fields(self, row: &Row, plain: &str) -> Vec<Span> {
        let mut fields: Vec<Span> = pieces(plain, row.line.clone(), |c| self.is(c)).collect();
        if self == Self::Bar {
            let is_blank = |field: &Span| plain[field.clone()].chars().all(is_space);
            fields.pop_if(|field| is_blank(field));
            if fields.first().is_some_and(is_blank) {
                fields.remove(0);
            }
            // A double bar parts boxes.
            if fields.iter().filter(|field| field.len() > 2).count() * 2 > fields.len() {
                fields.retain(|field| !field.is_empty());
            }
        }
        fields
    }

    /// Whether `row` has an empty field between two cells.
    pub(super) fn has_hole(self, row: &Row, plain: &str) -> bool {
        let cells = cells(self.fields(row, plain), plain);
        extent(cells.iter().map(is_written)).is_some_and(|used| !cells[used].iter().all(is_written))
    }
}

fn cells(fields: Vec<Span>, plain: &str) -> Vec<Token> {
    // Brackets around a row are no part of its first and last cells.
    let inside = |field: Span| {
        let text = plain[field.clone()].trim_start_matches([' ', '[', '(', '{']);
        let length = text.trim_end_matches([' ', ']', ')', '}']).len();
        if length == 0 { field } else { field.end - text.len()..field.end - text.len() + length }
    };
    fields.into_iter().map(|field| Token::new(plain, inside(field))).collect()
}

fn is_written(cell: &Token) -> bool {
    !cell.span.is_empty()
}

fn is_used(row: &Row) -> bool {
    row.cells.iter().any(is_written)
}

/// From the first true to the last.
fn extent(used: impl Iterator<Item = bool>) -> Option<Range<usize>> {
    used.enumerate()
        .filter(|&(_, used)| used)
        .map(|(index, _)| index..index + 1)
        .reduce(|a, b| a.start..b.end)
}

/// Splits each row into its fields.
pub(super) fn split(section: &mut Vec<Row>, delimiter: Delimiter, plain: &str) {
    for row in section.iter_mut() {
        row.cells = cells(delimiter.fields(row, plain), plain);
    }
    let width = usual_width(section);
    rows::remove(section, |row| row.cells.len() != width && !is_used(row), |gap| gap.add_blank());
    if delimiter == Delimiter::Bar {
        // The header of a Markdown table is filler if there are enough rows without it.
        let tables = section.chunk_by(|_, next| next.gap < Gap::BLANK);
        let has_filler = |table: &&[Row]| {
            table.len() == table[0].cells.len() + 1
                && !is_used(&table[0])
                && table.get(1).is_some_and(|row| row.gap.rules > 0)
        };
        let fillers: Vec<usize> =
            tables.filter(has_filler).map(|table| table[0].line.start).collect();
        rows::remove(
            section,
            |row| fillers.binary_search(&row.line.start).is_ok(),
            |gap| gap.title = true,
        );
    }
}

/// Drops the empty rows and columns around the boards. Rows that make no board stay as they are.
pub(super) fn trim(section: &mut Vec<Row>, page: &Page<'_>) {
    let width = usual_width(section);
    drop_heading(section);
    if section.iter().any(|row| row.cells.len() != width) {
        return;
    }
    let columns =
        extent((0..width).map(|column| section.iter().any(|row| is_written(&row.cells[column]))));
    let (Some(rows), Some(columns)) = (extent(section.iter().map(is_used)), columns) else {
        // Padding, unless it is exactly an empty board.
        return section.retain({
            let is_board = section.len() == width && USUAL_SIDES.contains(&width);
            move |_| is_board
        });
    };
    let largest = largest_value(section);
    let tight = columns.len().max(largest);
    let is_whole =
        section.len() == width && USUAL_SIDES.contains(&width) && (width != 12 || largest > 9);
    let side = if is_whole { Some(width) } else { side_for(tight, rows.len(), largest) };
    match side.filter(|&side| side <= width.min(section.len())) {
        Some(side) => place(
            section,
            side,
            offsets(&rows, side, section.len()),
            offsets(&columns, side, width),
            page,
        ),
        None => {
            let side = side_for(tight, columns.len(), largest)
                .filter(|&side| side <= width)
                .unwrap_or(columns.len());
            let left = offsets(&columns, side, width).start;
            section.iter_mut().for_each(|row| row.cells = row.cells[left..left + side].to_vec());
            drop_spacers(section, side, rows);
        }
    }
}

/// Drops a first row such as `Puzzle,1,,,` that has a word in it, above a whole board.
fn drop_heading(section: &mut Vec<Row>) {
    let Some(first) = section.iter().position(is_used) else { return };
    let has_word = section[first].cells.iter().any(|cell| cell.mark == Mark::Other);
    let below = extent(section[first + 1..].iter().map(is_used)).map_or(0, |rows| rows.len());
    if has_word && below >= largest_value(&section[first + 1..]).max(4) {
        section.drain(..=first);
        section[0].gap.title = true;
    }
}

/// The largest value that is no mere slip: letters count only where there are several.
fn largest_value(rows: &[Row]) -> usize {
    let cells: Vec<Token> =
        rows.iter().flat_map(|row| &row.cells).filter(|cell| is_written(cell)).cloned().collect();
    let alphabet = Alphabet::choose(&cells, MAX_SIDE, None);
    let values: Vec<u8> = cells
        .iter()
        .filter(|cell| cell.mark != Mark::Symbol('0'))
        .filter_map(|cell| alphabet.value(cell.mark, MAX_SIDE))
        .collect();
    let is_large = values.iter().filter(|&&value| value > 10).count() > 2;
    let largest = values.into_iter().filter(|&value| is_large || value <= 9).max().unwrap_or(0);
    usize::from(largest)
}

/// The side of a board whose cells and values reach this far.
fn side_for(width: usize, height: usize, largest: usize) -> Option<usize> {
    let least = width.max(height);
    if width == height
        && largest + 1 >= least
        && (least == largest || least > 9)
        && least <= MAX_SIDE
    {
        return Some(least);
    }
    // Without a value above 9, ten rows are a 9x9 with one too many.
    USUAL_SIDES
        .into_iter()
        .find(|&side| side >= least && (side <= 9 || (largest > 9 && side < largest + 4)))
}

/// Where a stretch of length `side` can start, to cover `used` and stay within `length`.
fn offsets(used: &Range<usize>, side: usize, length: usize) -> Range<usize> {
    used.end.saturating_sub(side)..used.start.min(length - side) + 1
}

/// Cuts the one board out, dropping padding from the end first.
fn place(
    section: &mut Vec<Row>,
    side: usize,
    tops: Range<usize>,
    lefts: Range<usize>,
    page: &Page<'_>,
) {
    let cut = |top: usize, left: usize| -> Vec<Row> {
        let rows = section[top..top + side].iter();
        rows.map(|row| Row { cells: row.cells[left..left + side].to_vec(), ..row.clone() })
            .collect()
    };
    let mut board = cut(tops.start, lefts.start);
    if tops.len() * lefts.len() > 1 {
        let first = verdict(&board);
        let mut others = tops.flat_map(|top| lefts.clone().map(move |left| (top, left))).skip(1);
        if others.any(|(top, left)| verdict(&cut(top, left)) != first) {
            let cause = "empty rows or columns leave open where the board starts, and the verdict depends on it; \
                         remove the padding, or write the empty cells as 0";
            board[0].fault =
                Some(Malformed::new(Kind::Ambiguous, cause).at(page, board[0].line.clone()));
        }
    }
    board[0].gap = board[0].gap.max(section[0].gap).max(Gap::BLANK);
    *section = board;
}

/// Whether a placement keeps the standard rules, and whether it has no, one or more solutions.
fn verdict(rows: &[Row]) -> Option<(bool, Option<u64>)> {
    let cells: Vec<Token> = rows.iter().flat_map(|row| row.cells.clone()).collect();
    let alphabet = Alphabet::choose(&cells, rows.len(), None);
    let values: Option<Vec<u8>> =
        cells.iter().map(|cell| alphabet.value(cell.mark, rows.len())).collect();
    let grid = Grid::from_cells(&values?).ok()?;
    let puzzle = Puzzle::standard(grid).ok()?.with_budget(1000);
    let solutions = (rows.len() <= 9).then(|| puzzle.count_solutions(2).ok()).flatten();
    Some((puzzle.is_valid(), solutions))
}

/// Drops the empty rows around and between several boards, which stand at even distances.
fn drop_spacers(section: &mut Vec<Row>, side: usize, used: Range<usize>) {
    let fits = |&(top, period): &(usize, usize)| {
        section[top..].chunks(period).take((used.end - top).div_ceil(period)).all(|rows| {
            let (board, spacers) = rows.split_at(side.min(rows.len()));
            board.len() == side
                && 2 * board.iter().filter(|row| is_used(row)).count() > side
                && !spacers.iter().any(is_used)
        })
    };
    let tops = (used.start.saturating_sub(2)..=used.start).rev();
    let layout =
        tops.flat_map(|top| (side..side + 4).rev().map(move |period| (top, period))).find(fits);
    let has_padding = section.len() > side + 1;
    let mut indices = 0_usize..;
    let is_spacer = |row: &Row| {
        let index = indices.next().unwrap_or_default();
        match layout {
            Some((top, period)) => {
                index < top
                    || (index - top) % period >= side
                    || (index - top) / period >= (used.end - top).div_ceil(period)
            }
            None => {
                has_padding
                    && !is_used(row)
                    && (!used.contains(&index) || used.len() > 2 * side - 2)
            }
        }
    };
    rows::remove(section, is_spacer, |gap| gap.add_blank());
}
