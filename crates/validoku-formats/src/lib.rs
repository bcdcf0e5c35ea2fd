#![doc = include_str!("../README.md")]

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
