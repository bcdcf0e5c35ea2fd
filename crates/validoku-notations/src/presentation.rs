//! What a link shows to a person besides its declared rules.

use serde::Serialize;
use serde_json::Value;

/// The units of a drawing in the side of a cell.
const CELL: f64 = 100.0;
/// Far off the largest board.
const FURTHEST: f64 = 100.0;
/// A link can use one long text for many drawings, so both are limited.
const MOST_DRAWINGS: usize = 10_000;
const LONGEST_TEXT: usize = 200;
/// For apps that number their colours. It only has to tell them apart.
const PALETTE: [&str; 10] = [
    "#a8a8a8", "#888888", "#ff8080", "#ffc060", "#f0e860", "#90e080", "#70d8e0", "#8098ff",
    "#d890f0", "#c09870",
];
const BLACK: &str = "#000000";

/// A link's words and pictures. They are the setter's, so show them as text and never as markup.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Presentation {
    /// The puzzle's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// Its setter.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    /// Its rules in prose, even if they are the ordinary ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules_text: Option<String>,
    /// The drawings that no rule explains, lowest first. Damaged ones are left out, and so are any
    /// after the first 10,000.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub drawings: Vec<Drawing>,
}

/// What a [`Drawing`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Shape {
    /// It runs through its points.
    Line,
    /// A line with a head at its last point.
    Arrow,
    /// It lies around its one point.
    Rectangle,
    /// A rectangle whose ends are round, such as a circle.
    Oval,
    /// It lies around its one point, and its height is the size of its font.
    Text,
    /// An outline of the cells whose middles are its points, with any text in its corner.
    Cage,
}

/// One drawing. Its lengths are in hundredths of a cell, and 0 where its shape has no use for them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Drawing {
    /// What it is.
    pub shape: Shape,
    /// Each is `[x, y]` from the board's top left corner, and may lie outside the board.
    pub points: Vec<[i32; 2]>,
    /// Its width before it is turned.
    pub width: i32,
    /// Its height before it is turned.
    pub height: i32,
    /// Degrees clockwise.
    pub angle: i32,
    /// That of its line or its outline.
    pub thickness: i32,
    /// The colour of its line or its outline, as `#rrggbb` or `#rrggbbaa`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stroke: Option<String>,
    /// The colour of its inside, or of a text's letters.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fill: Option<String>,
    /// What it says, cut after 200 characters.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

/// `[x, y]` in cells.
pub(crate) type Point = [f64; 2];

impl Presentation {
    pub(crate) fn new(title: &Value, author: &Value, rules_text: &str) -> Self {
        let rules_text = words(&rules_text.into());
        Self { title: words(title), author: words(author), rules_text, drawings: Vec::new() }
    }

    pub(crate) fn draw(&mut self, drawing: Drawing) {
        let is_mute = drawing.shape == Shape::Text && drawing.text.is_none();
        let is_clear = drawing.stroke.is_none() && drawing.fill.is_none() && drawing.text.is_none();
        if self.drawings.len() < MOST_DRAWINGS
            && !drawing.points.is_empty()
            && !is_mute
            && !is_clear
        {
            self.drawings.push(drawing);
        }
    }

    /// Several colours share a cell in stripes.
    pub(crate) fn colour_cell(&mut self, index: usize, side: usize, colours: &[String]) {
        let ([x, y], width) = (middle_of(index, side), 1.0 / colours.len() as f64);
        for (nth, colour) in colours.iter().enumerate() {
            let middle = [x - 0.5 + (nth as f64 + 0.5) * width, y];
            let stripe = Drawing::new(Shape::Rectangle, [middle]).sized(width, 1.0);
            self.draw(stripe.filled(Some(colour.clone())));
        }
    }
}

impl Drawing {
    pub(crate) fn new(shape: Shape, points: impl IntoIterator<Item = Point>) -> Self {
        let points = points.into_iter().map(|point| point.map(in_units)).collect();
        let (stroke, fill, text) = (None, None, None);
        Self { shape, points, width: 0, height: 0, angle: 0, thickness: 0, stroke, fill, text }
    }

    pub(crate) fn moved(&self, by: Point) -> Self {
        let [right, down] = by.map(in_units);
        let points = self.points.iter().map(|[x, y]| [x + right, y + down]).collect();
        Self { points, ..self.clone() }
    }

    pub(crate) fn sized(self, width: f64, height: f64) -> Self {
        Self { width: in_units(width.abs()), height: in_units(height.abs()), ..self }
    }

    pub(crate) fn turned(self, degrees: &Value) -> Self {
        Self { angle: (real(degrees).unwrap_or(0.0).round() as i32).rem_euclid(360), ..self }
    }

    /// With the thin line that a cage has.
    pub(crate) fn outlined(self, colour: Option<String>) -> Self {
        self.stroked(colour, 0.02)
    }

    pub(crate) fn stroked(self, colour: Option<String>, thickness: f64) -> Self {
        match colour {
            Some(_) if thickness > 0.0 => {
                Self { stroke: colour, thickness: in_units(thickness).max(1), ..self }
            }
            _ => self,
        }
    }

    pub(crate) fn filled(self, fill: Option<String>) -> Self {
        Self { fill, ..self }
    }

    pub(crate) fn saying(self, text: &Value) -> Self {
        let text = match text {
            Value::String(text) => Some(text.trim().chars().take(LONGEST_TEXT).collect()),
            _ => words(text),
        };
        Self { text: text.filter(|text| !text.is_empty()), ..self }
    }
}

fn in_units(cells: f64) -> i32 {
    (cells.clamp(-FURTHEST, FURTHEST) * CELL).round() as i32
}

pub(crate) fn middle_of(index: usize, side: usize) -> Point {
    [(index % side) as f64 + 0.5, (index / side) as f64 + 0.5]
}

fn words(value: &Value) -> Option<String> {
    match value {
        Value::String(text) if !text.trim().is_empty() => Some(text.trim().into()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

/// A number, written as one or as text.
pub(crate) fn real(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| serde_json::from_str(value.as_str()?).ok())
}

/// The items of what should be a list.
pub(crate) fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

pub(crate) fn numbered_colour(number: u32) -> String {
    PALETTE[number as usize % PALETTE.len()].into()
}

/// `None` if there is none, or it is clear. One that is not known becomes grey.
pub(crate) fn colour(value: &Value) -> Option<String> {
    let written = match value {
        // SudokuPad's shortened JSON writes `#001122` as a bare 001122.
        Value::Number(number) => format!("{:06}", number.as_u64()?),
        _ => value.as_str()?.trim().to_ascii_lowercase(),
    };
    let digits = match written.as_str() {
        "" | "none" | "transparent" => return None,
        "black" => "0",
        "white" => "f",
        other => other.trim_start_matches('#'),
    };
    let full: String = match digits.len() {
        _ if !digits.bytes().all(|byte| byte.is_ascii_hexdigit()) => {
            return Some(PALETTE[0].into());
        }
        1 => digits.repeat(6),
        3 | 4 => digits.chars().flat_map(|digit| [digit; 2]).collect(),
        6 | 8 => digits.into(),
        _ => return Some(PALETTE[0].into()),
    };
    match full.split_at(6) {
        (_, "00") => None,
        (opaque, "ff") => Some(format!("#{opaque}")),
        _ => Some(format!("#{full}")),
    }
}

/// The colour that is given, or black if none is.
pub(crate) fn ink(value: &Value) -> Option<String> {
    if value.is_null() { Some(BLACK.into()) } else { colour(value) }
}
