//! The questions about one board. Java holds the puzzle, and sends it with each.

use jni::objects::{JByteArray, JCharArray, JClass};
use jni::sys::{jboolean, jlong};
use jni::{Env, EnvUnowned, jni_mangle};
use validoku::{Grid, Puzzle};
use validoku_calls::fit_rules;
use validoku_formats::{Options, find_answer_to};

use crate::boundary::{Outcome, guard, natural, reply, text};
use crate::stopping::stoppable;

fn read_grid(env: &Env, cells: &JByteArray) -> Outcome<Grid> {
    Ok(Grid::from_cells(&env.convert_byte_array(cells)?)?)
}

pub(crate) fn read_puzzle(
    env: &Env,
    cells: &JByteArray,
    rules: &JCharArray,
    budget: jlong,
) -> Outcome<Puzzle> {
    let grid = read_grid(env, cells)?;
    let rules = fit_rules(&text(env, rules)?, grid.side())?;
    Ok(Puzzle::new(grid, rules)?.with_budget(natural("budget", budget)?))
}

#[jni_mangle("validoku.Native")]
pub fn default_budget(_: EnvUnowned, _: JClass) -> jlong {
    validoku::DEFAULT_BUDGET.cast_signed()
}

#[jni_mangle("validoku.Native")]
pub fn passes(
    env: EnvUnowned,
    _: JClass,
    cells: JByteArray,
    rules: JCharArray,
    budget: jlong,
    nanos: jlong,
    require: JCharArray,
) -> jboolean {
    guard(env, |env| {
        let puzzle = read_puzzle(env, &cells, &rules, budget)?;
        let require = text(env, &require)?.parse()?;
        Ok(stoppable(nanos, |stop| {
            validoku_calls::passes(&puzzle.clone().with_stop(stop), require)
        })?)
    })
}

#[jni_mangle("validoku.Native")]
pub fn ask<'l>(
    env: EnvUnowned<'l>,
    _: JClass,
    cells: JByteArray,
    rules: JCharArray,
    budget: jlong,
    nanos: jlong,
    question: JCharArray,
) -> JByteArray<'l> {
    reply(env, |env| {
        let (puzzle, question) = (read_puzzle(env, &cells, &rules, budget)?, text(env, &question)?);
        Ok(stoppable(nanos, |stop| {
            validoku_calls::ask(&puzzle.clone().with_stop(stop), &question)
        })?)
    })
}

/// The answer is a board, or else a free text.
#[jni_mangle("validoku.Native")]
pub fn verify<'l>(
    env: EnvUnowned<'l>,
    _: JClass,
    cells: JByteArray,
    rules: JCharArray,
    board: JByteArray,
    free_text: JCharArray,
) -> JByteArray<'l> {
    reply(env, |env| {
        let puzzle = read_puzzle(env, &cells, &rules, 0)?;
        let answer = match board.is_null() {
            true => find_answer_to(&text(env, &free_text)?, puzzle.grid(), &Options::default())
                .map(|board| board.clues().clone()),
            false => Ok(read_grid(env, &board)?),
        };
        Ok(validoku_calls::verify(&puzzle, answer)?)
    })
}
