//! From bytes to text or rows. [`open`] tells what the bytes are, and a text is then seen through
//! a [`Window`].

#[cfg(any(feature = "parquet", feature = "xlsx"))]
pub(crate) mod foreign;
#[cfg(feature = "gzip")]
mod gzip;
mod open;
#[cfg(feature = "parquet")]
pub(crate) mod parquet;
mod window;
#[cfg(feature = "xlsx")]
pub(crate) mod xlsx;

pub(crate) use open::{Container, open, open_file};
pub(crate) use window::{Buffer, Line, RECORD_LIMIT, Stop, Window};
