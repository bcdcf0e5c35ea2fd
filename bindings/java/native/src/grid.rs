//! Boards from numbers and from text, and the drop-in rule check.

use jni::objects::{JByteArray, JCharArray, JClass, JIntArray};
use jni::sys::{jboolean, jlong};
use jni::{Env, EnvUnowned, jni_mangle};
use validoku::Grid;
use validoku_formats::{Board, Malformed, Options, Record, read_all, read_one};

use crate::boundary::{Outcome, Throw, reply, text};
use crate::reply::Reply;

pub(crate) fn read_grid(env: &Env, cells: &JByteArray) -> Outcome<Grid> {
    Ok(Grid::from_cells(&env.convert_byte_array(cells)?)?)
}

/// Each row comes in a register, since one call back into the JVM for an array costs more than the
/// check. Its first eight cells are the low halves of its bytes, and the ninth is the high half of
/// the first byte. Nothing here can fail or panic, so it needs no guard.
#[jni_mangle("validoku.Native")]
#[rustfmt::skip]
pub fn are_valid_rows(
    _: EnvUnowned, _: JClass,
    a: jlong, b: jlong, c: jlong, d: jlong, e: jlong, f: jlong, g: jlong, h: jlong, i: jlong,
) -> jboolean {
    validoku::is_valid(&[a, b, c, d, e, f, g, h, i].map(unpack_row))
}

fn unpack_row(packed: jlong) -> [u8; 9] {
    let mut row = [packed as u8 >> 4; 9];
    row[..8].copy_from_slice(&(packed & 0x0f0f_0f0f_0f0f_0f0f).to_le_bytes());
    row
}

#[jni_mangle("validoku.Native")]
pub fn grid<'l>(env: EnvUnowned<'l>, _: JClass, values: JIntArray) -> JByteArray<'l> {
    reply(env, |env, reply| {
        let mut cells = vec![0; values.len(env)?];
        values.get_region(env, 0, &mut cells)?;
        reply.grid(&Grid::from_cells(&cells)?);
        Ok(())
    })
}

#[jni_mangle("validoku.Native")]
pub fn line<'l>(env: EnvUnowned<'l>, _: JClass, cells: JByteArray) -> JByteArray<'l> {
    reply(env, |env, reply| {
        reply.text(read_grid(env, &cells)?);
        Ok(())
    })
}

#[jni_mangle("validoku.Native")]
pub fn relabelled<'l>(env: EnvUnowned<'l>, _: JClass, cells: JByteArray) -> JByteArray<'l> {
    reply(env, |env, reply| {
        reply.grid(&read_grid(env, &cells)?.relabelled());
        Ok(())
    })
}

/// `symbols` is null where the content decides them.
fn options(env: &Env, symbols: &JCharArray) -> Outcome<Options> {
    let mut options = Options::default();
    if !symbols.is_null() {
        options.symbols = Some(text(env, symbols)?.parse().map_err(Throw::illegal_argument)?);
    }
    Ok(options)
}

#[jni_mangle("validoku.Native")]
pub fn parse<'l>(
    env: EnvUnowned<'l>,
    _: JClass,
    input: JCharArray,
    symbols: JCharArray,
) -> JByteArray<'l> {
    reply(env, |env, reply| {
        let board = read_one(&text(env, &input)?, &options(env, &symbols)?);
        reply.grid(board.map_err(Throw::illegal_argument)?.grid());
        Ok(())
    })
}

#[jni_mangle("validoku.Native")]
pub fn readings<'l>(
    env: EnvUnowned<'l>,
    _: JClass,
    input: JCharArray,
    symbols: JCharArray,
) -> JByteArray<'l> {
    reply(env, |env, reply| {
        reply.list(&read_all(&text(env, &input)?, &options(env, &symbols)?), write_record);
        Ok(())
    })
}

fn write_record(reply: &mut Reply, record: &Record) {
    let board = record.board.as_ref();
    let solution = record.solution.as_ref().map(Result::as_ref).transpose();
    let write_board = |reply: &mut Reply, board: &&Board| reply.grid(board.grid());
    reply.number(record.line);
    reply.optional(board.ok(), write_board);
    reply.optional(solution.ok().flatten(), write_board);
    reply.optional(board.err().or(solution.err()), |reply, fault: &&Malformed| reply.text(fault));
}
