//! What the packages ask of the library, and its replies.
//!
//! Both are JSON, and `schema.json` describes the replies. A package converts its arguments and
//! gives the replies their types, so all offer the same. Boards on their way in, batches, free text
//! and plain yes-or-no questions cross without JSON.

mod batch;
mod fault;
mod game;
mod interrupt;
mod puzzle;
mod reading;
mod replies;
mod rules;

pub use batch::{Cells, Driver, Interrupt};
pub use fault::Fault;
pub use game::{SharedGame, play, restore};
pub use interrupt::{abandonable, interruptible, stop_at};
pub use puzzle::{ask, passes, score, verify};
pub use reading::Reading;
pub use rules::{fit_rules, read_rules, region_map};
pub use validoku_formats::Remedy;

/// The JSON of a reply.
pub fn to_json(reply: &(impl serde::Serialize + ?Sized)) -> String {
    serde_json::to_string(reply).expect("no reply has a map with odd keys")
}
