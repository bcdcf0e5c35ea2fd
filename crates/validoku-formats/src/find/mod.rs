//! Finds boards in a text, or in a tree of it. All of it is pure: places are offsets in the text.
//!
//! | Modules | Job |
//! |---|---|
//! | `context`, `finding`, `declared`, `label` | What is given, and what is found |
//! | `figure`, `claim`, `regions`, `marks` | Cells in some shape, and whether they are a board |
//! | `notation`, `stated`, `apps` | Rules in links, in words, and in the files of some programs |
//! | `line`, `pair` | Boards on one line |
//! | `row`, `split`, `stack`, `cut`, `margins`, `spaces`, `sheet`, `unread` | Boards of several lines |
//! | `list`, `chat`, `value`, `answer` | The board or the answer in one value of a tree |
//! | `literals`, `search`, `reply` | Code, prose, and the answer in a free text |

pub(crate) mod answer;
pub(crate) mod apps;
pub(crate) mod chat;
mod claim;
mod context;
mod cut;
mod declared;
mod figure;
mod finding;
mod label;
pub(crate) mod line;
pub(crate) mod list;
mod literals;
mod margins;
mod marks;
pub(crate) mod notation;
pub(crate) mod pair;
pub(crate) mod regions;
pub(crate) mod reply;
mod row;
mod search;
mod sheet;
mod spaces;
mod split;
mod stack;
pub(crate) mod stated;
pub(crate) mod unread;
pub(crate) mod value;

pub(crate) use claim::Claim;
pub(crate) use context::Context;
pub(crate) use declared::{DRAWINGS_IGNORED, RULES_TEXT};
pub(crate) use finding::{Find, Found, Item, Matrix, Standing};
pub(crate) use label::{Label, UNPAIRED, announces_a_solution};
pub(crate) use margins::count_up;
pub(crate) use row::{Row, is_rule};
pub(crate) use search::Search;
pub(crate) use stack::Stack;
