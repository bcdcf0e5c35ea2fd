//! The public API, as a user meets it.

mod damage;
mod fpuzzles;
mod hold;
mod links;
mod scl;
mod stated;
mod strings;
mod support;
