//! How the drawings and the coloured cells of f-puzzles look.

use serde_json::Value;

use super::cells::is_colour;
use super::item::number;
use crate::presentation::{Point, colour, ink, items, numbered_colour, real};
use crate::{Drawing, Presentation, Shape};

pub(super) fn colour_cells(grid: &Value, side: usize, shown: &mut Presentation) {
    for (index, cell) in items(grid).iter().flat_map(items).enumerate() {
        let listed = match items(&cell["cArray"]) {
            [] => std::slice::from_ref(&cell["c"]),
            several => several,
        };
        let mut colours = Vec::new();
        for one in listed.iter().filter(|one| is_colour(one)) {
            colours.extend(number(one).map(numbered_colour).or_else(|| colour(one)));
        }
        shown.colour_cell(index, side, &colours);
    }
}

/// Draws an item of the list that the puzzle has under `kind`.
pub(super) fn draw(kind: &str, item: &Value, shown: &mut Presentation) {
    let length = |key: &str, usual: f64| real(&item[key]).unwrap_or(usual);
    let cells = middles(&item["cells"]);
    let label = |size: f64| {
        let text = Drawing::new(Shape::Text, middle(&cells)).sized(0.0, size);
        text.saying(&item["value"]).filled(ink(&item["fontC"]))
    };
    match kind {
        "line" => {
            for line in items(&item["lines"]) {
                // A width of 1 is half a cell.
                let thickness = length("width", 0.25) / 2.0;
                let line = Drawing::new(Shape::Line, middles(line));
                shown.draw(line.stroked(ink(&item["outlineC"]), thickness));
            }
        }
        "cage" => {
            let cage = Drawing::new(Shape::Cage, cells).saying(&item["value"]);
            shown.draw(cage.outlined(ink(&item["outlineC"])));
        }
        "text" => shown.draw(label(0.6 * length("size", 1.0)).turned(&item["angle"])),
        _ => {
            let shape = if kind == "circle" { Shape::Oval } else { Shape::Rectangle };
            let (width, height) = (length("width", 0.5), length("height", 0.5));
            let outline = Drawing::new(shape, middle(&cells))
                .sized(width, height)
                .turned(&item["angle"])
                .outlined(ink(&item["outlineC"]));
            shown.draw(outline.filled(colour(&item["baseC"])));
            shown.draw(label(0.7 * width.min(height)));
        }
    }
}

/// Row and column 0 lie outside the board.
fn middles(names: &Value) -> Vec<Point> {
    let middle = |name: &Value| {
        let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
        Some([column.parse::<i16>().ok()?, row.parse().ok()?].map(|nth| f64::from(nth) - 0.5))
    };
    items(names).iter().filter_map(middle).collect()
}

/// A drawing on several cells lies between them.
fn middle(cells: &[Point]) -> Option<Point> {
    let mean = |axis: usize| cells.iter().map(|cell| cell[axis]).sum::<f64>() / cells.len() as f64;
    (!cells.is_empty()).then(|| [mean(0), mean(1)])
}
