//! The public API, as a user meets it.

mod batch;
mod boards;
mod candidates;
mod canonical;
mod cases;
mod constraint_evidence;
mod constraints;
mod construction;
mod criteria;
mod definitions;
mod evidence;
mod game;
mod game_model;
mod mistakes;
mod notes;
mod own;
mod saved_games;
mod stopping;
mod testdata;
mod twins;
mod worst_cases;
mod written_rules;
