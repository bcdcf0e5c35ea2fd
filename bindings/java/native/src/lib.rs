//! The native methods of `validoku.Native`. Only primitives and flat arrays cross; evidence goes
//! back as a [`reply::Reply`], from which Java builds its records.

mod batch;
mod boundary;
mod game;
mod grid;
mod puzzle;
mod reply;
mod rules;
