//! How a board is written for a function, and read back from it.

use std::fmt;

use clap::ValueEnum;
use serde::Serialize;
use serde_json::Value;

use super::Typing;
use super::shape::{Element, Shape};
use crate::boards::{Board, Input};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Cells {
    /// 1 to 9, as a rule with 0 for empty
    Numbers,
    /// '1' to '9', as a rule with '.' for empty
    Characters,
}

/// What stands in a cell.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mark {
    Number(i8),
    Symbol(char),
    /// A string with no characters.
    Blank,
    Null,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Layout {
    Rows,
    /// Rows, in an array of NumPy.
    Numpy,
    /// A string for each row.
    Lines,
    /// One list of 81.
    Flat,
    /// One string of 81.
    Text,
    /// The input of a whole program.
    Typed(&'static Typing),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Spelling {
    pub layout: Layout,
    pub cells: Cells,
    pub empty: Mark,
}

impl Layout {
    pub(crate) fn of(shape: Shape) -> Option<Self> {
        match (shape.depth, shape.element) {
            (2, _) => Some(Self::Rows),
            (1, Element::Text) => Some(Self::Lines),
            (1, _) => Some(Self::Flat),
            (0, Element::Text) => Some(Self::Text),
            _ => None,
        }
    }
}

impl Spelling {
    /// The kinds of cell and the empty marks that a source may expect, the likeliest first.
    pub(crate) fn marks_in(source: &str) -> Vec<(Cells, Mark)> {
        let quotes =
            |text: &str| ['\'', '"'].iter().any(|q| source.contains(&format!("{q}{text}{q}")));
        let mut marks = vec![(Cells::Numbers, Mark::Number(0))];
        marks.insert(usize::from(!quotes(".")), (Cells::Characters, Mark::Symbol('.')));
        marks.push((Cells::Characters, Mark::Symbol('0')));
        if source.contains("-1") {
            marks.push((Cells::Numbers, Mark::Number(-1)));
        }
        let mut others = Vec::new();
        for symbol in ". -_*xX?#".chars() {
            if quotes(&symbol.to_string()) {
                others.push(Mark::Symbol(symbol));
            }
        }
        if quotes("") {
            others.push(Mark::Blank);
        }
        if source.contains("None") || source.contains("null") {
            others.push(Mark::Null);
        }
        for mark in others {
            for pair in [(Cells::Numbers, mark), (Cells::Characters, mark)] {
                if !marks.contains(&pair) {
                    marks.push(pair);
                }
            }
        }
        marks
    }

    /// Whether its marks can stand in its layout, and in the `element` of a language with types.
    pub(crate) fn is_possible(self, element: Option<Element>) -> bool {
        let is_symbols = self.cells == Cells::Characters && matches!(self.empty, Mark::Symbol(_));
        let is_numbers = self.cells == Cells::Numbers && matches!(self.empty, Mark::Number(_));
        match (self.layout, element) {
            (Layout::Lines | Layout::Text, _) => is_symbols,
            (_, Some(Element::Number)) => is_numbers,
            (Layout::Numpy, _) | (_, Some(Element::Character)) => is_symbols || is_numbers,
            (_, Some(Element::Text)) => self.cells == Cells::Characters,
            (_, None) => true,
        }
    }

    /// Values out of range become the neighbours of the digits: `/` for -1 and `:` for 10.
    pub(crate) fn mark(self, value: i8) -> Mark {
        match (value, self.cells) {
            (0, _) => self.empty,
            (_, Cells::Numbers) => Mark::Number(value),
            (_, Cells::Characters) => Mark::Symbol(b'0'.wrapping_add_signed(value).into()),
        }
    }

    pub(crate) fn json(self, input: &Input) -> String {
        let Some(rows) = input else { return "null".into() };
        let cells = |values: &[i8]| match self.layout {
            Layout::Lines | Layout::Text => format!("\"{}\"", self.text(values)),
            _ => list(values.iter().map(|&value| self.mark(value).to_string())),
        };
        match self.layout {
            Layout::Flat | Layout::Text => cells(&flatten(input)),
            _ => list(rows.iter().map(|row| row.as_deref().map_or("null".into(), cells))),
        }
    }

    /// One character a cell.
    pub(crate) fn text(self, values: &[i8]) -> String {
        let symbol = |&value: &i8| match self.mark(value) {
            Mark::Symbol(symbol) => symbol,
            _ => b'0'.wrapping_add_signed(value).into(),
        };
        values.iter().map(symbol).collect()
    }
}

pub(crate) fn flatten(input: &Input) -> Vec<i8> {
    input.iter().flatten().flatten().flatten().copied().collect()
}

pub(super) fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}

/// The board that a value is, or the first that it holds, in any spelling.
pub(crate) fn read_board(value: &Value) -> Option<Board> {
    let mut cells = Vec::new();
    read_cells(value, &mut cells);
    match cells.try_into() {
        Ok(cells) => Some(Board(cells)),
        Err(_) => match value {
            Value::Object(members) => members.values().find_map(read_board),
            _ => value.as_array()?.iter().find_map(read_board),
        },
    }
}

fn read_cells(value: &Value, cells: &mut Vec<u8>) {
    // C has only the codes of characters.
    let digit = |code: u8| match code {
        1..=9 => code,
        b'1'..=b'9' => code - b'0',
        _ => 0,
    };
    match value {
        Value::Array(items) => items.iter().for_each(|item| read_cells(item, cells)),
        Value::String(text) if !text.is_empty() => cells.extend(text.bytes().map(digit)),
        _ => cells.push(value.as_f64().map_or(0, |number| digit(number as u8))),
    }
}

impl Mark {
    /// As C has it.
    pub(crate) fn code(self) -> i32 {
        match self {
            Self::Number(number) => number.into(),
            Self::Symbol(symbol) => symbol as i32,
            Self::Blank | Self::Null => 0,
        }
    }
}

/// As JSON.
impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Symbol(symbol) => write!(f, "\"{symbol}\""),
            Self::Blank => f.write_str("\"\""),
            Self::Null => f.write_str("null"),
        }
    }
}

impl fmt::Display for Spelling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = if self.cells == Cells::Numbers { "numbers" } else { "characters" };
        match self.layout {
            Layout::Rows => write!(f, "{cells}"),
            Layout::Numpy => write!(f, "a NumPy array of {cells}"),
            Layout::Lines => write!(f, "9 strings"),
            Layout::Flat => write!(f, "81 {cells} in one list"),
            Layout::Text => write!(f, "a string of 81 characters"),
            Layout::Typed(typing) => write!(f, "an input of {}", typing.in_words),
        }?;
        write!(f, ", with {} for empty", self.empty.to_string().replace('"', "'"))
    }
}
