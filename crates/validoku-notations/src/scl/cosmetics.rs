//! How the drawings of SudokuPad look.

use serde_json::Value;

use crate::presentation::{Point, colour, ink, items, middle_of, real};
use crate::{Drawing, Presentation, Shape};

/// Thicknesses and fonts are in pixels, of which a cell has this many whatever `cellSize` says.
const PIXELS: f64 = 64.0;

pub(super) fn draw(puzzle: &Value, side: usize, shown: &mut Presentation) {
    for shape in items(&puzzle["underlays"]) {
        draw_shape(shape, shown);
    }
    for (key, shape) in [("lines", Shape::Line), ("arrows", Shape::Arrow)] {
        for line in items(&puzzle[key]) {
            let drawing = Drawing::new(shape, items(&line["wayPoints"]).iter().filter_map(point))
                .stroked(colour(&line["color"]), pixels(&line["thickness"], 2.0));
            shown.draw(drawing.filled(colour(&line["fill"])));
        }
    }
    for cage in items(&puzzle["cages"]).iter().filter(|cage| cage["hidden"] != true) {
        let corners = items(&cage["cells"]).iter().filter_map(point);
        let outline = Drawing::new(Shape::Cage, corners.map(|[x, y]| [x + 0.5, y + 0.5]));
        let stroke = colour(&cage["borderColor"]).or_else(|| ink(&cage["outlineC"]));
        shown.draw(outline.outlined(stroke).saying(&cage["value"]));
    }
    for shape in items(&puzzle["overlays"]) {
        draw_shape(shape, shown);
    }
    for (index, cell) in items(&puzzle["cells"]).iter().flat_map(items).enumerate() {
        draw_marks(cell, middle_of(index, side), shown);
    }
}

fn draw_shape(shape: &Value, shown: &mut Presentation) {
    let at = |kind| Drawing::new(kind, point(&shape["center"])).turned(&shape["angle"]);
    let length = |key: &str| real(&shape[key]).unwrap_or(0.0);
    let thickness = real(&shape["borderSize"]).or(real(&shape["thickness"])).unwrap_or(2.0);
    let outline = at(if shape["rounded"] == true { Shape::Oval } else { Shape::Rectangle })
        .sized(length("width"), length("height"))
        .stroked(colour(&shape["borderColor"]), thickness / PIXELS);
    if outline.width > 0 && outline.height > 0 {
        shown.draw(outline.filled(colour(&shape["backgroundColor"])));
    }
    let text = at(Shape::Text).sized(0.0, pixels(&shape["fontSize"], 24.0)).saying(&shape["text"]);
    shown.draw(text.filled(colour(&shape["textColor"]).or_else(|| ink(&shape["color"]))));
}

fn draw_marks(cell: &Value, [x, y]: Point, shown: &mut Presentation) {
    for (key, point) in [("pencilMarks", [x, y - 0.32]), ("centremarks", [x, y])] {
        let marks: String = items(&cell[key]).iter().map(super::text).collect();
        let text = Drawing::new(Shape::Text, [point]).sized(0.0, 0.24).saying(&marks.into());
        shown.draw(text.filled(ink(&Value::Null)));
    }
}

/// SudokuPad writes the row first.
fn point(position: &Value) -> Option<Point> {
    Some([real(&position[1])?, real(&position[0])?])
}

fn pixels(value: &Value, usual: f64) -> f64 {
    real(value).unwrap_or(usual) / PIXELS
}
