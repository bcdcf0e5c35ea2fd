#![doc = include_str!("../README.md")]

// What every layer speaks of.
mod excerpt;
mod extent;
mod malformed;
mod options;

// The layers. Each uses only those before it.
mod syntax;

mod source;

mod cell;

mod find;

mod dataset;

mod records;

mod block;
mod stencil;

mod dialect;

// The public ways in and out.
mod output;
#[cfg(feature = "parquet")]
mod parquet_copy;
mod reader;
mod strings;

pub use block::{Block, Packed, Run};
pub use dialect::Dialect;
pub use excerpt::{Excerpt, Place};
pub use extent::{Extent, Layout, Passage};
pub use malformed::{Kind, Malformed, Remedy};
pub use options::{Content, Encoding, Format, OptionError, Options, Symbols};
pub use output::Output;
#[cfg(feature = "parquet")]
pub use parquet_copy::ParquetCopy;
pub use reader::Reader;
pub use records::{Board, Record};
#[cfg(any(feature = "parquet", feature = "xlsx"))]
pub use source::foreign::catches_panics;
pub use strings::{find_answer, find_answer_to, read_all, read_one, read_reply};
pub use validoku_notations::{Presentation, Unread};
