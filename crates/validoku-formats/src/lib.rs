//! Reads Sudoku boards in the forms that people have, and writes them back.
//!
//! The content decides the format. Titles and prose are skipped, and anything that is only nearly
//! a board becomes a [`Malformed`] record that names the cause and the place.
//!
//! ```
//! use validoku::Cell;
//! use validoku_formats::{Options, read_all};
//!
//! let records = read_all("Monday\n12..34....1....2 easy\n", &Options::default());
//! let board = records[0].board.as_ref().unwrap();
//! assert_eq!(board.grid().side(), 4);
//! assert_eq!(board.place(Cell::new(1, 0)).to_string(), "line 2, column 5");
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Read a string | [`read_one`], [`read_all`] |
//! | Stream a file | [`Reader`], as an iterator or a [`Block`] at a time |
//! | Find the answer in free text | [`find_answer`] |
//! | Write boards | [`Output`] |
//!
//! The cargo features `gzip`, `parquet` and `xlsx` add those formats. They are off by default.

mod alphabet;
mod answer;
mod block;
mod columns;
mod context;
mod decoration;
mod excerpt;
mod field;
mod grid;
mod input;
mod layout;
mod line;
mod literal;
mod malformed;
mod opensudoku;
mod options;
mod output;
mod reader;
mod record;
mod scanner;
mod table;
mod token;
mod variant;
mod word;

pub use answer::find_answer;
pub use block::{Block, Packed, Run};
pub use excerpt::{Excerpt, Place};
pub use malformed::{Kind, Malformed};
pub use options::{Content, Format, OptionError, Options, Symbols};
pub use output::Output;
pub use reader::{Reader, read_all, read_one};
pub use record::{Board, Record};
