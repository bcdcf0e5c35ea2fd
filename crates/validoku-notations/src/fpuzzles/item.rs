//! One JSON object, read field by field so that none goes unnoticed.

use serde_json::{Map, Value};
use validoku::Cell;

use crate::Error;
use crate::error::quoted;

pub(crate) struct Item<'a> {
    /// What messages call it.
    pub(crate) name: String,
    fields: &'a Map<String, Value>,
    taken: Vec<&'static str>,
}

/// f-puzzles writes an absent value in many ways.
pub(crate) fn is_blank(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.trim().is_empty(),
        Value::Array(items) => items.is_empty(),
        _ => false,
    }
}

/// A whole number, written as a number or as text. One that is too large for any board saturates.
pub(crate) fn number(value: &Value) -> Option<u32> {
    match value {
        Value::String(text)
            if !is_blank(value) && text.trim().bytes().all(|byte| byte.is_ascii_digit()) =>
        {
            Some(text.trim().parse().unwrap_or(u32::MAX))
        }
        _ => value
            .as_f64()
            .filter(|number| *number >= 0.0 && number.fract() == 0.0)
            .map(|number| number as u32),
    }
}

impl<'a> Item<'a> {
    pub(crate) fn new(name: impl Into<String>, json: &'a Value) -> Result<Self, Error> {
        let name = name.into();
        match json {
            Value::Object(fields) => Ok(Self { name, fields, taken: Vec::new() }),
            _ => Err(Error::syntax(format!("{name} is no JSON object"))),
        }
    }

    /// Refuses every field that was not taken, and is not among the `harmless`.
    pub(crate) fn finish(self, harmless: &[&str]) -> Result<(), Error> {
        let is_known =
            |key: &&String| self.taken.contains(&key.as_str()) || harmless.contains(&key.as_str());
        let unknown: Vec<String> = self
            .fields
            .keys()
            .filter(|key| !is_known(key))
            .take(8)
            .map(|key| quoted(key))
            .collect();
        match unknown.len() {
            0 => Ok(()),
            1 => {
                Err(Error::unsupported(format!("{} has the unknown key {}", self.name, unknown[0])))
            }
            _ => Err(Error::unsupported(format!(
                "{} has the unknown keys {}",
                self.name,
                unknown.join(", ")
            ))),
        }
    }

    pub(crate) fn lacks(&self, key: &str) -> Error {
        Error::syntax(format!("{} has no \"{key}\"", self.name))
    }

    /// The error for a field that holds `value`, and not what was `expected`.
    pub(crate) fn wrong(&self, key: &str, value: &Value, expected: &str) -> Error {
        let shown = value.as_str().map_or_else(|| quoted(&value.to_string()), quoted);
        Error::value(format!("the \"{key}\" of {} is {shown}, which is not {expected}", self.name))
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.fields.get(key).is_some_and(|value| !is_blank(value))
    }

    /// The field, even if it is blank.
    pub(crate) fn take_raw(&mut self, key: &'static str) -> Option<&'a Value> {
        self.taken.push(key);
        self.fields.get(key)
    }

    pub(crate) fn take(&mut self, key: &'static str) -> Option<&'a Value> {
        self.take_raw(key).filter(|value| !is_blank(value))
    }

    pub(crate) fn take_as<T>(
        &mut self,
        key: &'static str,
        expected: &str,
        read: impl Fn(&'a Value) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        self.take(key)
            .map(|value| read(value).ok_or_else(|| self.wrong(key, value, expected)))
            .transpose()
    }

    pub(crate) fn flag(&mut self, key: &'static str) -> Result<bool, Error> {
        Ok(self.take_as(key, "true or false", Value::as_bool)?.is_some())
    }

    pub(crate) fn number(&mut self, key: &'static str) -> Result<Option<u32>, Error> {
        self.take_as(key, "a whole number", number)
    }

    pub(crate) fn text(&mut self, key: &'static str) -> Result<Option<&'a str>, Error> {
        self.take_as(key, "a text", Value::as_str)
    }

    pub(crate) fn list(&mut self, key: &'static str) -> Result<&'a [Value], Error> {
        Ok(self.take_as(key, "a list", Value::as_array)?.map_or(&[], Vec::as_slice))
    }

    /// The meaning of whichever of `words` the field holds, in either case.
    pub(crate) fn word<T: Copy>(
        &mut self,
        key: &'static str,
        words: &[(&str, T)],
    ) -> Result<Option<T>, Error> {
        let expected = words.iter().map(|&(word, _)| word).collect::<Vec<_>>().join(" or ");
        self.take_as(key, &expected, |value| {
            let text = value.as_str()?.trim();
            words
                .iter()
                .find(|(word, _)| word.eq_ignore_ascii_case(text))
                .map(|&(_, meaning)| meaning)
        })
    }

    pub(crate) fn digits(&mut self, key: &'static str) -> Result<Vec<u8>, Error> {
        let digit = |value| u8::try_from(number(value)?).ok();
        let digits = self.take_as(key, "a list of digits", |value| {
            value.as_array()?.iter().map(digit).collect()
        });
        Ok(digits?.unwrap_or_default())
    }

    /// The row and column of `cell` from 1, where 0 lies outside the board.
    pub(crate) fn place(&mut self) -> Result<(usize, usize), Error> {
        let place = self.take_as("cell", "a cell", |value| {
            let (row, column) = value.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
            Some((row.parse::<u16>().ok()?.into(), column.parse::<u16>().ok()?.into()))
        });
        place?.ok_or_else(|| self.lacks("cell"))
    }

    pub(crate) fn cell(&mut self) -> Result<Cell, Error> {
        let name = self.take("cell").ok_or_else(|| self.lacks("cell"))?;
        self.cell_named("cell", name)
    }

    pub(crate) fn cells(&mut self, key: &'static str) -> Result<Vec<Cell>, Error> {
        self.list(key)?.iter().map(|name| self.cell_named(key, name)).collect()
    }

    pub(crate) fn lines(&mut self) -> Result<Vec<Vec<Cell>>, Error> {
        if !self.fields.contains_key("lines") {
            return Err(self.lacks("lines"));
        }
        let lines = self.list("lines")?;
        let line = |line: &Value| {
            let names =
                line.as_array().ok_or_else(|| self.wrong("lines", line, "a list of cells"))?;
            names.iter().map(|name| self.cell_named("lines", name)).collect()
        };
        lines.iter().map(line).collect()
    }

    fn cell_named(&self, key: &str, name: &Value) -> Result<Cell, Error> {
        let cell = name.as_str().and_then(|name| name.parse().ok());
        cell.ok_or_else(|| self.wrong(key, name, "a cell of the board"))
    }
}
