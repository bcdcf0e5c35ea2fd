//! Boards and rules from text.

use jni::objects::{JByteArray, JCharArray, JClass};
use jni::sys::jboolean;
use jni::{Env, EnvUnowned, jni_mangle};
use validoku_calls::{Reading, Remedy, read_rules, region_map, to_json};

use crate::boundary::{Outcome, reply, text};

fn reading(env: &Env, options: &JCharArray) -> Outcome<Reading> {
    Ok(Reading::new(&text(env, options)?, spell)?)
}

fn spell(remedy: Remedy) -> String {
    String::from(match remedy {
        Remedy::PuzzleColumn => "ReadOptions.withPuzzleColumn",
        Remedy::AnswerColumn => "ReadOptions.withAnswerColumn",
        Remedy::IgnoreDrawings => "ReadOptions.ignoringDrawings",
        Remedy::IgnoreRulesText => "ReadOptions.ignoringRulesText",
        Remedy::Format => "ReadOptions.withFormat",
        Remedy::Symbols => "ReadOptions.withSymbols",
        Remedy::Regions => "Rules.withRegions",
        _ => remedy.option(),
    })
}

/// The board, or for a caller that `takes_rules` a list of the board and its own rules.
#[jni_mangle("validoku.Native")]
pub fn parse<'l>(
    env: EnvUnowned<'l>,
    _: JClass,
    input: JCharArray,
    options: JCharArray,
    takes_rules: jboolean,
) -> JByteArray<'l> {
    reply(env, |env| {
        let (reading, input) = (reading(env, &options)?, text(env, &input)?);
        Ok(if takes_rules {
            to_json(&reading.puzzle(&input)?)
        } else {
            to_json(&reading.grid(&input)?)
        })
    })
}

#[jni_mangle("validoku.Native")]
pub fn records<'l>(
    env: EnvUnowned<'l>,
    _: JClass,
    input: JCharArray,
    options: JCharArray,
) -> JByteArray<'l> {
    reply(env, |env| Ok(reading(env, &options)?.records(&text(env, &input)?)))
}

#[jni_mangle("validoku.Native")]
pub fn rules<'l>(env: EnvUnowned<'l>, _: JClass, json: JCharArray) -> JByteArray<'l> {
    reply(env, |env| Ok(to_json(&read_rules(&text(env, &json)?)?)))
}

#[jni_mangle("validoku.Native")]
pub fn regions<'l>(env: EnvUnowned<'l>, _: JClass, map: JCharArray) -> JByteArray<'l> {
    reply(env, |env| Ok(region_map(&text(env, &map)?)?))
}
