//! `validoku._native`: converts Python's values to the core's, and results to plain tuples. The
//! Python package gives those their names.

mod batch;
mod convert;
mod game;
mod grid;
mod pack;
mod questions;
mod rules;
mod text;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        batch::{check_many, judge_many, verdict_words, verify_many},
        convert::UndecidedError,
        game::PyGame,
        grid::PyGrid,
        pack::{pack_answers, pack_boards},
        questions::{
            canonical, conflicts, contradiction, count_solutions, is_valid, judge, passes, repairs,
            verify,
        },
        rules::PyRules,
        text::read_records,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    const DEFAULT_BUDGET: u64 = validoku::DEFAULT_BUDGET;
}
