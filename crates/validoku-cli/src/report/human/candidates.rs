//! Draws the true candidates, with the unsettled digits in brackets: `13(57)`.

use anstream::adapter::strip_str;
use unicode_width::UnicodeWidthStr;
use validoku::{Candidates, Rules};
use validoku_formats::Board;

use super::drawing::{Pen, symbols};

pub(crate) fn draw_candidates(found: &Candidates, board: &Board, rules: &Rules) -> String {
    let (side, symbols) = (rules.side(), symbols(board));
    let comma = if symbols.iter().any(|symbol| symbol.chars().count() > 1) { "," } else { "" };
    let written = |digits: &[u8]| {
        digits.iter().map(|&digit| &symbols[usize::from(digit)][..]).collect::<Vec<_>>().join(comma)
    };
    let (mut texts, mut widths) = (Vec::new(), vec![side.to_string().len(); side]);
    for (index, (digits, unsettled)) in found.digits.iter().zip(&found.unsettled).enumerate() {
        let mut text = written(digits);
        if !unsettled.is_empty() {
            text += &format!("({})", written(unsettled));
        }
        widths[index % side] = widths[index % side].max(text.width());
        texts.push(text);
    }
    let pen = Pen::new(rules, widths);
    let cell =
        |row: usize, column: usize| format!(" {} ", pen.fit(&texts[row * side + column], column));
    let mut drawing = String::new();
    for line in pen.draw("", cell) {
        drawing += strip_str(&line).to_string().trim_end();
        drawing.push('\n');
    }
    if !found.is_complete() {
        drawing += "the digits in brackets are unsettled: neither found nor ruled out\n";
    }
    drawing + "\n"
}
