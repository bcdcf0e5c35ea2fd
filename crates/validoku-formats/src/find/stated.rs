//! The rules that a field or a heading states, in words or in our JSON form.

use validoku::Boxes;
use validoku_notations::{RulesKey, Setting, Statement, Unread, parse_cages, stated_in_line};

use super::context::Context;
use super::finding::{Found, Matrix};
use super::label::Label;
use super::notation;
use crate::cell::chars::is_listed;
use crate::excerpt::Span;
use crate::malformed::{Flaw, Kind, Remedy};
use crate::syntax::Value;

pub(crate) fn refuse(rules: &str, span: Span) -> Flaw {
    let cause = format!("the puzzle states rules that are not supported in this form: {rules}");
    Flaw::new(Kind::Unsupported, cause, span)
}

pub(crate) fn refuse_text(unread: &Unread, span: Span) -> Flaw {
    refuse(&unread.to_string(), span).with(Remedy::IgnoreRulesText)
}

/// Notes words of rules on a board that has variant rules of its own, or for which they are
/// ignored. Says if it did. Any other board has to be refused.
pub(crate) fn explain(matrix: &mut Matrix, unread: &Unread, context: Context<'_>) -> bool {
    let is_ignored = context.options.ignore_rules_text;
    let is_explained = is_ignored || matrix.is_a_variant();
    if is_explained {
        matrix.declare().add_text(unread.clone(), is_ignored);
    }
    is_explained
}

/// Gives `board` the rules that these fields of its row state, or refuses it.
pub(crate) fn apply<'a>(
    fields: impl Iterator<Item = (RulesKey, Value<'a>)>,
    board: &mut Found,
    context: Context<'_>,
) -> Result<(), Flaw> {
    let mut in_words = Vec::new();
    let side = board.as_ref().ok().map(Matrix::side);
    for (key, value) in fields {
        let decoded = value.decoded();
        match key.read(&decoded.text, side) {
            Some(Statement::Json) => {
                let variant = notation::rules(&decoded)?;
                if let (Ok(matrix), Some(side)) = (&mut *board, side) {
                    matrix.declare().add(variant, side, value.span())?;
                }
            }
            Some(Statement::Data(unread)) => {
                if Some(key) == RulesKey::of("cages")
                    && let (Ok(matrix), Some(side)) = (&mut *board, side)
                    && let Some(cages) = parse_cages(&decoded.text, side)
                {
                    matrix.declare().add(cages, side, value.span())?;
                } else {
                    hold_back(board, refuse(&unread.to_string(), value.span()), context)?;
                }
            }
            Some(Statement::Text(unread)) => in_words.push((unread, value.span())),
            Some(Statement::Classic | Statement::Below) | None => {}
        }
    }
    for (unread, span) in in_words {
        let is_explained = match board {
            Ok(matrix) => explain(matrix, &unread, context),
            Err(_) => context.options.ignore_rules_text,
        };
        if !is_explained {
            hold_back(board, refuse_text(&unread, span), context)?;
        }
    }
    Ok(())
}

fn hold_back(board: &mut Found, flaw: Flaw, context: Context<'_>) -> Result<(), Flaw> {
    let Ok(matrix) = board else { return Err(flaw) };
    // The rules that are not read may have other boxes.
    if matrix.declared.is_none() {
        matrix.declare().variant.boxes = Boxes::None;
    }
    matrix.declare().refuse(flaw, context.options)
}

/// The refusal for the rules that an object states of all the records inside it.
pub(crate) fn of_object(object: Value<'_>, context: Context<'_>) -> Option<Flaw> {
    object.entries().find_map(|(name, value)| {
        let title = if matches!(name, "name" | "title") { Some(RulesKey::TITLE) } else { None };
        let Some(key) = title.or_else(|| RulesKey::of(name)) else {
            let is_about_it = is_listed(name, "meta metadata info setting option config");
            return if is_about_it { of_object(value, context) } else { None };
        };
        match key.read(&value.decoded().text, None)? {
            Statement::Text(_) if context.options.ignore_rules_text => None,
            Statement::Text(unread) => Some(refuse_text(&unread, value.span())),
            Statement::Data(unread) => Some(refuse(&unread.to_string(), value.span())),
            Statement::Json => Some(refuse("rules in JSON", value.span())),
            Statement::Classic | Statement::Below => None,
        }
    })
}

/// Reads the titles of a text for the rules that they state.
#[derive(Default)]
pub(crate) struct Headings {
    /// Under `Rules:`, how many lines of them there have been.
    listed: Option<usize>,
}

impl Headings {
    /// `Some(None)` if the line says that the rules are the ordinary ones.
    pub(crate) fn read(&mut self, line: &str, is_data: bool) -> Option<Option<Unread>> {
        let setting = if is_data { Setting::Data } else { Setting::Anything };
        let is_a_label =
            line.trim_end().ends_with(':') || (line.len() < 20 && Label::of(line).is_puzzle);
        if is_a_label || (line.is_empty() && self.listed != Some(0)) {
            self.listed = None;
        }
        let mut statement = if line.is_empty() { None } else { stated_in_line(line, setting) };
        if !line.is_empty()
            && let Some(lines) = &mut self.listed
        {
            *lines += 1;
            statement =
                statement.or_else(|| setting.read(line)).filter(|own| *own != Statement::Classic);
        }
        match statement? {
            Statement::Text(unread) | Statement::Data(unread) => Some(Some(unread)),
            Statement::Classic | Statement::Json => Some(None),
            Statement::Below => {
                self.listed = Some(0);
                None
            }
        }
    }
}
