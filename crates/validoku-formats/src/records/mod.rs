//! What was found becomes records: cells get their values here and nowhere else, and offsets their
//! places.

mod board;
mod extents;
mod record;
mod sequence;

pub use board::Board;
pub(crate) use extents::Extents;
pub use record::Record;
pub(crate) use record::given_id;
pub(crate) use sequence::{Note, Scope, Sequence};
