//! Draws a board.

use crate::boards::Board;

const RULE: &str = "------+-------+------";

pub(super) fn draw(board: &Board) -> Vec<String> {
    let symbols: Vec<_> = board.to_string().chars().map(String::from).collect();
    let row =
        |cells: &[String]| cells.chunks(3).map(|s| s.join(" ")).collect::<Vec<_>>().join(" | ");
    let rows: Vec<_> = symbols.chunks(9).map(row).collect();
    rows.chunks(3).collect::<Vec<_>>().join(&String::from(RULE))
}
