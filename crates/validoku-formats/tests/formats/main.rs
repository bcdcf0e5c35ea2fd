//! The readers and writers, through the public API.

mod answers;
mod damage;
mod data_sets;
mod fast_path;
mod heavy;
mod layouts;
mod render;
mod round_trip;
mod streaming;
mod support;
mod texts;
