//! Games live here, and Java holds a number for each. A stale number is an error, never a crash.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex, PoisonError, RwLock};

use jni::objects::{JByteArray, JCharArray, JClass};
use jni::sys::{jboolean, jint, jlong};
use jni::{EnvUnowned, jni_mangle};
use validoku::{Cell, Error, Game, Review};

use crate::boundary::{Outcome, Throw, guard, natural, reply, text};
use crate::puzzle::read_budgeted_puzzle;
use crate::reply::Reply;
use crate::rules::rules_line;

/// A call keeps its own reference, so a game that is closed under it lasts until it returns.
static GAMES: RwLock<BTreeMap<jlong, Arc<Mutex<Game>>>> = RwLock::new(BTreeMap::new());

fn open(game: Game) -> jlong {
    static NEXT: AtomicI64 = AtomicI64::new(1);
    let id = NEXT.fetch_add(1, Ordering::Relaxed);
    GAMES.write().unwrap_or_else(PoisonError::into_inner).insert(id, Arc::new(Mutex::new(game)));
    id
}

fn with_game<T>(id: jlong, action: impl FnOnce(&mut Game) -> Outcome<T>) -> Outcome<T> {
    let game = GAMES.read().unwrap_or_else(PoisonError::into_inner).get(&id).cloned();
    let game = game.ok_or_else(|| Throw::illegal_state("the game is closed"))?;
    action(&mut game.lock().unwrap_or_else(PoisonError::into_inner))
}

/// Replies with what `write` makes of a game.
fn describe<'l>(
    env: EnvUnowned<'l>,
    id: jlong,
    write: impl FnOnce(&mut Game, &mut Reply) -> Outcome<()>,
) -> JByteArray<'l> {
    reply(env, |_, reply| with_game(id, |game| write(game, reply)))
}

fn to_cell(row: jint, column: jint) -> Outcome<Cell> {
    Ok(Cell::new(natural("row", row)?, natural("column", column)?))
}

fn to_entry(game: &Game, row: jint, column: jint, digit: jint) -> Outcome<(Cell, u8)> {
    let (cell, side) = (to_cell(row, column)?, game.grid().side());
    let refuse = |_| Error::Value { cell, value: digit.to_string(), side };
    Ok((cell, u8::try_from(digit).map_err(refuse)?))
}

#[jni_mangle("validoku.Native")]
pub fn game_start(
    env: EnvUnowned,
    _: JClass,
    cells: JByteArray,
    rules: JCharArray,
    budget: jlong,
) -> jlong {
    guard(env, |env| Ok(open(Game::new(read_budgeted_puzzle(env, &cells, &rules, budget)?))))
}

#[jni_mangle("validoku.Native")]
pub fn game_restore(env: EnvUnowned, _: JClass, saved: JCharArray) -> jlong {
    let refuse = |fault| Throw::illegal_argument(format!("cannot restore the game: {fault}"));
    guard(env, |env| serde_json::from_str(&text(env, &saved)?).map(open).map_err(refuse))
}

#[jni_mangle("validoku.Native")]
pub fn game_close(env: EnvUnowned, _: JClass, id: jlong) {
    guard(env, |_| {
        GAMES.write().unwrap_or_else(PoisonError::into_inner).remove(&id);
        Ok(())
    })
}

#[jni_mangle("validoku.Native")]
pub fn game_save<'l>(env: EnvUnowned<'l>, _: JClass, id: jlong) -> JByteArray<'l> {
    describe(env, id, |game, reply| {
        reply.text(serde_json::to_string(game).map_err(Throw::illegal_state)?);
        Ok(())
    })
}

#[jni_mangle("validoku.Native")]
pub fn game_puzzle<'l>(env: EnvUnowned<'l>, _: JClass, id: jlong) -> JByteArray<'l> {
    describe(env, id, |game, reply| {
        let puzzle = game.puzzle();
        reply.grid(puzzle.grid());
        reply.text(rules_line(puzzle.rules().variant()));
        reply.text(puzzle.budget().min(jlong::MAX.cast_unsigned()));
        Ok(())
    })
}

#[jni_mangle("validoku.Native")]
pub fn game_grid<'l>(env: EnvUnowned<'l>, _: JClass, id: jlong) -> JByteArray<'l> {
    describe(env, id, |game, reply| {
        reply.grid(game.grid());
        Ok(())
    })
}

#[jni_mangle("validoku.Native")]
pub fn game_set(env: EnvUnowned, _: JClass, id: jlong, row: jint, column: jint, digit: jint) {
    guard(env, |_| {
        with_game(id, |game| {
            let (cell, digit) = to_entry(game, row, column, digit)?;
            Ok(game.set(cell, digit)?)
        })
    })
}

#[jni_mangle("validoku.Native")]
pub fn game_step<'l>(env: EnvUnowned<'l>, _: JClass, id: jlong, back: jboolean) -> JByteArray<'l> {
    describe(env, id, |game, reply| {
        reply.optional(if back { game.undo() } else { game.redo() }, Reply::played);
        Ok(())
    })
}

#[jni_mangle("validoku.Native")]
pub fn game_moves<'l>(
    env: EnvUnowned<'l>,
    _: JClass,
    id: jlong,
    undone: jboolean,
) -> JByteArray<'l> {
    describe(env, id, |game, reply| {
        reply.list(if undone { game.undone() } else { game.history() }, Reply::played);
        Ok(())
    })
}

#[jni_mangle("validoku.Native")]
pub fn game_is_legal(
    env: EnvUnowned,
    _: JClass,
    id: jlong,
    row: jint,
    column: jint,
    digit: jint,
) -> jboolean {
    guard(env, |_| {
        with_game(id, |game| {
            let (cell, digit) = to_entry(game, row, column, digit)?;
            Ok(game.is_legal(cell, digit)?)
        })
    })
}

#[jni_mangle("validoku.Native")]
pub fn game_clashes<'l>(
    env: EnvUnowned<'l>,
    _: JClass,
    id: jlong,
    row: jint,
    column: jint,
    digit: jint,
) -> JByteArray<'l> {
    describe(env, id, |game, reply| {
        let (cell, digit) = to_entry(game, row, column, digit)?;
        reply.cells(&game.clashes(cell, digit)?);
        Ok(())
    })
}

#[jni_mangle("validoku.Native")]
pub fn game_candidates<'l>(
    env: EnvUnowned<'l>,
    _: JClass,
    id: jlong,
    row: jint,
    column: jint,
) -> JByteArray<'l> {
    describe(env, id, |game, reply| {
        reply.list(&game.candidates(to_cell(row, column)?)?, |reply, &digit| reply.number(digit));
        Ok(())
    })
}

#[jni_mangle("validoku.Native")]
pub fn game_conflicts<'l>(env: EnvUnowned<'l>, _: JClass, id: jlong) -> JByteArray<'l> {
    describe(env, id, |game, reply| {
        reply.conflicts(&game.conflicts());
        Ok(())
    })
}

#[jni_mangle("validoku.Native")]
pub fn game_is_solved(env: EnvUnowned, _: JClass, id: jlong) -> jboolean {
    guard(env, |_| with_game(id, |game| Ok(game.is_solved())))
}

#[jni_mangle("validoku.Native")]
pub fn game_can_finish(env: EnvUnowned, _: JClass, id: jlong) -> jboolean {
    guard(env, |_| with_game(id, |game| Ok(game.can_finish()?)))
}

#[jni_mangle("validoku.Native")]
pub fn game_review<'l>(env: EnvUnowned<'l>, _: JClass, id: jlong) -> JByteArray<'l> {
    describe(env, id, |game, reply| {
        let (status, wrong, first_mistake) = match game.review()? {
            Review::OnTrack => ("on-track", Vec::new(), None),
            Review::BrokenPuzzle => ("broken-puzzle", Vec::new(), None),
            Review::Mistaken { wrong, first_mistake } => ("mistaken", wrong, Some(first_mistake)),
        };
        reply.text(status);
        reply.cells(&wrong);
        reply.optional(first_mistake, |reply, &index| reply.number(index));
        Ok(())
    })
}

#[jni_mangle("validoku.Native")]
pub fn game_rewind(env: EnvUnowned, _: JClass, id: jlong) -> jlong {
    guard(env, |_| with_game(id, |game| Ok(game.rewind_to_first_mistake()? as jlong)))
}
