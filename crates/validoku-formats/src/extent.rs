use std::ops::Range;
use std::sync::Arc;

use crate::options::{Encoding, Format};

/// The part of its input that a record takes up. See [`Options::extents`](crate::Options::extents).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Extent {
    /// Its bytes, counted through the input's [`Passage`]s: whole lines, with those of its title and
    /// solution, or an item of an array. In Parquet it is rows, from 1. Records may share them.
    pub range: Range<u64>,
    /// What holds them.
    pub layout: Layout,
}

/// How records stand in an input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// Lines, grids or literals, one after another.
    #[default]
    Text,
    /// Rows under this header.
    Table(Arc<str>),
    /// Values of JSON, one after another.
    JsonLines,
    /// The items of the array that the input is.
    JsonArray,
    /// Rows of Parquet.
    Parquet,
    /// Inside a document of this format, which would not survive their loss.
    Within(Format),
}

/// The text that a reader passed while it filled a block.
///
/// One after another, the passages are the whole input, less any record past the limit on size.
/// A record's bytes are in the passage of its own block, or of an earlier one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Passage {
    /// The text, in UTF-8. Where the input is UTF-8, they are its very bytes, even stray ones.
    pub bytes: Vec<u8>,
    /// The input's encoding.
    pub encoding: Encoding,
    /// Whether the input starts with a byte-order mark, which no passage has.
    pub is_marked: bool,
    /// Whether it is certain that no record of a later block shares bytes with one of this block.
    pub is_settled: bool,
}
