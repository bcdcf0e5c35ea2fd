//! The public API, as a user meets it.

mod damage;
mod fpuzzles;
mod hold;
mod iss;
mod links;
mod meanings;
mod presentation;
mod scl;
mod stated;
mod strings;
mod sudokumaker;
mod support;
