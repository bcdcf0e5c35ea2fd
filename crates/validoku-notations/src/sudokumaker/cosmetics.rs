//! How the drawings and the coloured cells of SudokuMaker look.

use serde_json::Value;

use crate::fpuzzles::number;
use crate::presentation::{Point, colour, ink, items, middle_of, numbered_colour, real};
use crate::{Drawing, Presentation, Shape};

pub(super) const LINES: u32 = 2000;
pub(super) const CAGES: u32 = 2001;
pub(super) const SYMBOLS: u32 = 2002;

pub(super) fn draw(puzzle: &Value, side: usize, shown: &mut Presentation) {
    for (index, cell) in items(&puzzle["cells"]).iter().enumerate() {
        let mask = number(&cell["colors"]).unwrap_or(0);
        let bits = (0..u32::BITS).filter(|bit| mask >> bit & 1 == 1);
        shown.colour_cell(index, side, &bits.map(numbered_colour).collect::<Vec<_>>());
    }
    for entry in items(&puzzle["constraints"]).iter().filter(|entry| entry["disabled"] != true) {
        match number(&entry["type"]) {
            Some(LINES) => draw_lines(entry, shown),
            Some(CAGES) => draw_cages(entry, side, shown),
            Some(SYMBOLS) => draw_symbols(entry, shown),
            _ => {}
        }
    }
}

fn draw_lines(entry: &Value, shown: &mut Presentation) {
    let style = &entry["style"];
    let (stroke, thickness) = (ink(&style["color"]), real(&style["thickness"]).unwrap_or(0.15));
    for line in items(&entry["lines"]) {
        let points = items(line).iter().filter_map(|at| Some([real(&at["x"])?, real(&at["y"])?]));
        shown.draw(Drawing::new(Shape::Line, points).stroked(stroke.clone(), thickness));
    }
}

fn draw_cages(entry: &Value, side: usize, shown: &mut Presentation) {
    let stroke = ink(&entry["style"]["cage"]["color"]);
    for cage in items(&entry["cages"]) {
        let cells = items(&cage["cells"]).iter().filter_map(number);
        let outline = Drawing::new(Shape::Cage, cells.map(|id| middle_of(id as usize, side)));
        shown.draw(outline.outlined(stroke.clone()).saying(&cage["value"]));
    }
}

/// A symbol is `[x, y, n]`, and looks as the nth of the `params` says, or else the first.
fn draw_symbols(entry: &Value, shown: &mut Presentation) {
    let looks: Vec<Option<Drawing>> = items(&entry["params"]).iter().map(at_the_origin).collect();
    for symbol in items(&entry["symbols"]) {
        let look = looks.get(number(&symbol[2]).unwrap_or(0) as usize);
        if let (Some(Some(look)), Some(x), Some(y)) = (look, real(&symbol[0]), real(&symbol[1])) {
            shown.draw(look.moved([x, y]));
        }
    }
}

fn at_the_origin(look: &Value) -> Option<Drawing> {
    let length = |key: &str| real(&look[key]).unwrap_or(0.0);
    let outlined =
        |drawing: Drawing| drawing.stroked(colour(&look["stroke"]), length("strokeWidth"));
    let (shape, width, height) = match look["type"].as_str()? {
        "rectangle" => (Shape::Rectangle, length("width"), length("height")),
        "ellipse" => (Shape::Oval, 2.0 * length("rx"), 2.0 * length("ry")),
        "text" => (Shape::Text, 0.0, length("size")),
        "arrow" => {
            let (sine, cosine) = length("angle").to_radians().sin_cos();
            let tip: Point = [cosine, sine].map(|share| share * length("length") / 2.0);
            return Some(outlined(Drawing::new(Shape::Arrow, [tip.map(|far| -far), tip])));
        }
        _ => return None,
    };
    let drawing = Drawing::new(shape, [[0.0, 0.0]]).sized(width, height).turned(&look["angle"]);
    Some(outlined(drawing).filled(colour(&look["fill"])).saying(&look["text"]))
}
