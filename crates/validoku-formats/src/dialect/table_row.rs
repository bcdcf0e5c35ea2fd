//! What one row of a table is, whatever stands around it.

use super::comment;
use crate::cell::Token;
use crate::cell::chars::{self, SPACE, STRAY};
use crate::dataset::names::{LONGEST_NAME, Named};
use crate::dataset::{Look, is_missing_value};
use crate::find::{Context, Row, is_rule, value};
use crate::malformed::{Flaw, Kind};
use crate::syntax::Value;

/// The fields of a row that are not empty.
pub(super) fn filled(row: Value<'_>) -> impl Iterator<Item = Value<'_>> {
    row.items().filter(|field| !chars::are_all(field.raw(), SPACE | STRAY))
}

/// What a field names, if it is short enough for a name.
pub(super) fn named(field: Value<'_>) -> Named {
    if field.span().len() > LONGEST_NAME {
        Named::Unknown
    } else {
        Named::of(&field.decoded().text)
    }
}

pub(super) fn open_quote(row: Value<'_>) -> Flaw {
    Flaw::new(Kind::Syntax, "a quote is not closed at the end of its field", row.span())
}

/// A row as the cells of a sheet.
pub(super) fn cells(row: Value<'_>, context: Context<'_>) -> Option<Row> {
    if !row.is_list() {
        return None;
    }
    let tokens = row.items().map(|field| Token::at(row.text, field.span())).collect();
    let flaw = row.items().find_map(value::unreadable).map(Box::new);
    Some(Row { line: row.span(), flaw, ..Row::of_fields(tokens, context)? })
}

/// Whether a row has only signs such as `-`, as one of units does under columns that have none.
pub(super) fn is_void(row: Value<'_>) -> bool {
    filled(row).all(|field| field.span().len() <= 3 && !field.raw().contains(char::is_alphanumeric))
}

/// Whether a row is a rule, a fence or a comment.
pub(super) fn is_decoration(row: Value<'_>, context: Context<'_>) -> bool {
    let (line, first) = (row.raw(), row.items().next().map_or("", Value::raw));
    let is_a_row = || {
        is_missing_value(first) || row.items().skip(1).any(|field| Look::has_boards(field, context))
    };
    (comment(line).is_some() && !is_a_row())
        || line.starts_with("```")
        || is_rule(line)
        || line.starts_with("|--")
}

pub(super) fn is_a_total(row: Value<'_>) -> bool {
    let first = chars::name_words(filled(row).next().map_or("", Value::raw));
    first.first().is_some_and(|word| chars::is_listed(word, "total sum average mean"))
}

/// Whether a row has no board, and is a total or a count of rows. After a blank line it may also be
/// a sentence, or the header of another table.
pub(super) fn may_end_table(
    row: Value<'_>,
    puzzle: Option<Value<'_>>,
    width: usize,
    follows_blank: bool,
    context: Context<'_>,
) -> bool {
    let is_a_count = row.items().count() == 1 && width > 1 && row.raw().contains(" row");
    let is_a_line = filled(row).count() == 1 && row.raw().contains(' ');
    let is_a_header = row.items().any(|field| named(field) == Named::SurePuzzle);
    // The sum of a column of solutions looks like a damaged one.
    let is_of_a_record = |field: Value<'_>| match puzzle.is_some_and(|own| own.span().is_empty()) {
        true => value::board(field, context).is_ok(),
        false => is_missing_value(field.raw()) || Look::has_boards(field, context),
    };
    (is_a_total(row) || is_a_count || (follows_blank && (is_a_line || is_a_header)))
        && !filled(row).any(is_of_a_record)
}
