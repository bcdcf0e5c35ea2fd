//! Reads strings.

use validoku::Grid;

use crate::excerpt::Page;
use crate::find::{Context, chat, reply};
use crate::malformed::{Kind, Malformed};
use crate::options::Options;
use crate::reader::Reader;
use crate::records::{Board, Record};
use crate::source::RECORD_LIMIT;
use crate::syntax::Tree;
use crate::syntax::json::Parser;

/// Every record of a text. One with no board gives a single record of [`Kind::NoBoard`].
pub fn read_all(text: &str, options: &Options) -> Vec<Record> {
    let mut reader = Reader::of_text(text, options);
    let mut records: Vec<Record> = reader.by_ref().collect();
    // A string has no reader to ask for its notes.
    if let Some(last) = records.last_mut() {
        last.notes.extend(reader.counted_notes().iter().map(|note| note.text));
    }
    records
}

/// The one board of a text, with any rules of its own. A stored solution beside it is ignored.
///
/// # Errors
///
/// If the text holds no board, several, or anything malformed.
pub fn read_one(text: &str, options: &Options) -> Result<Board, Malformed> {
    let mut boards = Reader::of_text(text, options).map(|record| record.board);
    let first = boards.next().expect("every input has a record")?;
    let Some(second) = boards.next().transpose()? else { return Ok(first) };
    let cause = format!(
        "expected one board, but a second starts on line {}",
        second.excerpt().first_line()
    );
    Err(Malformed::new(Kind::Ambiguous, cause))
}

/// The answer that a free text gives to a puzzle of this side. Outside any thinking, it is the last
/// board in the last closed `<answer>` tag, else in the last `\boxed{}`, else in the text.
///
/// The board may be in any text format, a code fence, a LaTeX array or a sentence. Of the options,
/// only [`Options::symbols`] matters. Where the puzzle is at hand, use [`find_answer_to`].
///
/// ```
/// use validoku_formats::{Options, find_answer};
///
/// let text = "Row 1 needs a 3.\n<answer>\n1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n</answer>";
/// let answer = find_answer(text, 4, &Options::default())?;
/// assert_eq!(answer.grid()?.to_string(), "1234341221434321");
/// # Ok::<(), validoku_formats::Malformed>(())
/// ```
///
/// # Errors
///
/// If there is no board, or the last is only nearly one or has another side. An earlier board is
/// never taken in its place.
pub fn find_answer(text: &str, side: usize, options: &Options) -> Result<Board, Malformed> {
    last_board(text, options)?.of_side(side)
}

/// As [`find_answer`], but a text that ends by repeating `puzzle` is read as if it did not.
///
/// # Errors
///
/// As for [`find_answer`].
pub fn find_answer_to(text: &str, puzzle: &Grid, options: &Options) -> Result<Board, Malformed> {
    last_board(text, options)?.answer_to(puzzle)?.of_side(puzzle.side())
}

/// The text of one chat message in JSON, less its thinking, or `None` if it is not the model's.
///
/// ```
/// let message = r#"{"role": "assistant", "content": "It has no solution."}"#;
/// assert_eq!(validoku_formats::read_reply(message)?.unwrap(), "It has no solution.");
/// # Ok::<(), validoku_formats::Malformed>(())
/// ```
///
/// # Errors
///
/// If it has no known role, or its content is neither a text nor a list of parts.
pub fn read_reply(message: &str) -> Result<Option<String>, Malformed> {
    refuse_long(message)?;
    let mut tree = Tree::default();
    let parsed =
        Parser { bytes: message.as_bytes(), at: 0, tree: &mut tree, is_dry: false }.parse();
    match parsed.and_then(|()| chat::reply(tree.value(0, message))) {
        Ok(reply) => Ok(reply.map(|decoded| decoded.text.into_owned())),
        Err(flaw) => Err(Malformed::new(flaw.kind, flaw.cause)),
    }
}

fn last_board(text: &str, options: &Options) -> Result<Board, Malformed> {
    refuse_long(text)?;
    let mut page = Page::default();
    page.text.push_str(text);
    Board::new(reply::answer(Context::new(text, options)), &page, options.symbols.as_ref())
}

fn refuse_long(text: &str) -> Result<(), Malformed> {
    if text.len() > RECORD_LIMIT {
        return Err(Malformed::new(Kind::Limit, "the text is longer than the limit of 16 MiB"));
    }
    Ok(())
}
