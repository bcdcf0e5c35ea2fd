//! `validoku._native`: converts Python's values to the core's. Results go back as arrays, or as the
//! JSON of [`validoku_calls`], to which the Python package gives its types.

mod arrow;
mod batch;
mod convert;
mod game;
mod grid;
mod lines;
mod pack;
mod puzzle;
mod questions;
mod rules;
mod stopping;
mod strings;
mod text;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        arrow::Arrow,
        batch::{
            canonical_many, check_many, count_many, judge_many, score_many, solve_many,
            verdict_words, verify_many,
        },
        convert::UndecidedError,
        game::PyGame,
        grid::PyGrid,
        lines::{decode_objects, decode_strings},
        pack::{pack_answers, pack_boards},
        puzzle::PyPuzzle,
        questions::{ask, is_valid, natural, passes, score, verify},
        rules::PyRules,
        text::{read_records, read_reply, written_grid},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    const DEFAULT_BUDGET: u64 = validoku::DEFAULT_BUDGET;
}
