//! The answer in a free text, such as a language model writes.

use crate::malformed::{Kind, Malformed};
use crate::options::Options;
use crate::reader::read_all;
use crate::record::Board;

/// The answer that a free text gives to a puzzle of this side: the last board inside the last
/// `<answer>` tag if there is one, otherwise the last board in the text.
///
/// Of the options, only [`Options::symbols`] matters.
///
/// # Errors
///
/// If there is no board, or the last is only nearly one or has another side. An earlier board is
/// never taken in its place.
pub fn find_answer(text: &str, side: usize, options: &Options) -> Result<Board, Malformed> {
    let tagged = text.rsplit("<answer>").next().and_then(|rest| rest.split("</answer>").next());
    let last = read_all(tagged.unwrap_or(text), options).pop();
    let board = last.map_or_else(
        || Err(Malformed::new(Kind::NoBoard, "no board found")),
        |record| record.board,
    )?;
    match board.grid().side() {
        found if found == side => Ok(board),
        found => Err(Malformed::new(
            Kind::Shape,
            format!("it is {found}x{found}, but the puzzle is {side}x{side}"),
        )),
    }
}
