//! The WebAssembly half of the npm package. It converts, and leaves the rules to the core.
//!
//! Only the TypeScript in `src/` calls it, and checks every number first: the boundary itself would
//! turn 257 into 1.

mod batch;
mod fault;
mod game;
mod questions;
mod results;
mod settings;
mod text;
