//! The public API, as a user meets it.

mod batch;
mod boards;
mod canonical;
mod cases;
mod construction;
mod evidence;
mod game;
mod game_model;
mod mistakes;
#[cfg(feature = "serde")]
mod saved_games;
mod testdata;
mod worst_cases;
