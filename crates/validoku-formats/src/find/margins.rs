//! What stands around a grid's cells and is none of them: labels, rules and joining commas.

use super::row::Row;
use crate::cell::{CLASSIC_SIDE, MIN_SIDE, Mark, Token, most_common};

/// Whether the words are `1 2 3`, `0 1 2` or `A B C`, and so on.
pub(crate) fn count_up<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    let mut ranks = words.map(Mark::of).map(|mark| match mark.symbol() {
        Some(c) if c.is_ascii_alphabetic() => Some(u32::from(c.to_ascii_lowercase())),
        _ => mark.number(),
    });
    let Some(Some(first @ (0 | 1 | 0x61))) = ranks.next() else { return false };
    // Solvers call the ninth row `J`, as `I` looks like a digit.
    let [i, j] = ['i', 'j'].map(u32::from);
    ranks.zip(first + 1..).all(|(rank, next)| rank == Some(next) || (next, rank) == (i, Some(j)))
}

/// The rows of a grid whose cells are all written, without its labels.
pub(super) fn without_labels<'a>(mut rows: &'a mut [Row], text: &str) -> &'a [Row] {
    if rows.len() < MIN_SIDE {
        return rows;
    }
    // A square may be a board that starts as labels would, unless it is a 9x9 with its labels.
    let (side, header) = (rows.len() - 1, &rows[0].cells);
    let is_square = rows.iter().all(|row| row.width() == rows.len());
    let is_a_board = is_square
        && (side != CLASSIC_SIDE
            || rows[1..].iter().any(|row| row.cells[1..].iter().any(Token::is_large)));
    let labels =
        header.iter().skip(header.len().saturating_sub(side)).map(|cell| &text[cell.span()]);
    if !is_a_board && (side..=side + 1).contains(&header.len()) && count_up(labels) {
        rows = &mut rows[1..];
    }
    let label_width = |row: &Row| {
        row.cells.iter().take_while(|cell| cell.span().start < row.first_word.end).count()
    };
    let labels = || rows.iter().map(|row| &text[row.first_word.clone()]);
    // Off 9x9, a sign that other cells have too is a gap.
    let is_a_bullet = |row: &Row| {
        matches!(&text[row.first_word.clone()], "-" | "*" | "•")
            && (rows.len() == CLASSIC_SIDE
                || row.cells.iter().skip(1).all(|cell| cell.mark != row.cells[0].mark))
    };
    let are_bullets = !rows[0].is_fields && rows.iter().all(is_a_bullet);
    if rows[0].width() > rows.len()
        && most_common(rows.iter().map(|row| row.width() - label_width(row))) == rows.len()
        && (count_up(labels()) || are_bullets)
    {
        for row in &mut *rows {
            row.cells.drain(..label_width(row));
        }
    }
    rows
}

/// Whether a row is one sign over and over, such as `---------`.
pub(super) fn may_be_a_rule(row: &Row) -> bool {
    let Some(first) = row.cells.first() else { return false };
    (matches!(first.mark.symbol(), Some('-' | '_' | '*' | '+' | '–' | '—'))
        || first.mark == Mark::OTHER)
        && row.cells.iter().all(|cell| cell.mark == first.mark)
}

/// As in a flat list, a comma may join each row to the next, if it parts no other empty field.
pub(super) fn drop_joining_commas(rows: &mut [Row]) {
    let Some((last, above)) = rows.split_last_mut() else { return };
    let is_joined = |row: &Row| {
        let first_empty = row.cells.iter().position(|cell| !cell.is_written());
        row.width() == last.width() + 1 && first_empty == Some(last.width())
    };
    if above.iter().all(is_joined) && last.cells.iter().all(Token::is_written) {
        for row in above {
            row.cells.pop();
        }
    }
}

/// A row of one sign is an empty one if other rows use that sign and are as long. Else it is a rule.
pub(super) fn drop_rules(rows: &mut Vec<Row>) {
    let mut signs: Vec<(Mark, usize)> = Vec::new();
    for row in rows.iter().filter(|row| may_be_a_rule(row)) {
        let sign = (row.cells[0].mark, row.width());
        if !signs.contains(&sign) {
            signs.push(sign);
        }
    }
    if signs.is_empty() {
        return;
    }
    // Those that are left are of rules.
    signs.retain(|&(sign, width)| {
        let uses_it = |row: &Row| {
            row.width() == width
                && !may_be_a_rule(row)
                && row.cells.iter().any(|cell| cell.mark == sign)
        };
        sign == Mark::OTHER || !rows.iter().any(uses_it)
    });
    let is_rule =
        |row: &Row| may_be_a_rule(row) && signs.contains(&(row.cells[0].mark, row.width()));
    for at in 1..rows.len() {
        if is_rule(&rows[at - 1]) {
            rows[at].follows_blank |= rows[at - 1].follows_blank;
            rows[at].follows_rule = true;
        }
    }
    rows.retain(|row| !is_rule(row));
}
