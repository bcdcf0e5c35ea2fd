//! Rules cross as one line of four words: the boxes, the regions, the diagonals and the windows.
//! A dash stands for each of the last three that is absent. `validoku.Rules` keeps the same line.

use jni::objects::{JByteArray, JCharArray, JClass};
use jni::{Env, EnvUnowned, jni_mangle};
use validoku::{Boxes, Rules, Variant};

use crate::boundary::{Outcome, Throw, reply, text};

pub(crate) fn read_rules(env: &Env, line: &JCharArray, side: usize) -> Outcome<Rules> {
    let line = text(env, line)?;
    let [boxes, regions, diagonal, windoku] = line.split(' ').collect::<Vec<_>>()[..] else {
        return Err(Throw::illegal_argument(format!("these are no rules: {line}")));
    };
    let mut variant = Variant::default();
    variant.boxes = if regions == "-" { boxes.parse()? } else { Boxes::parse_regions(regions)? };
    (variant.diagonal, variant.windoku) = (diagonal != "-", windoku != "-");
    Ok(Rules::new(side, &variant)?)
}

pub(crate) fn rules_line(variant: &Variant) -> String {
    let word = |chosen, name| if chosen { name } else { "-" };
    let (diagonal, windoku) =
        (word(variant.diagonal, "diagonal"), word(variant.windoku, "windoku"));
    format!("{} {} {diagonal} {windoku}", variant.boxes, region_letters(&variant.boxes))
}

fn region_letters(boxes: &Boxes) -> String {
    match boxes {
        Boxes::Regions(regions) => {
            regions.iter().map(|&region| char::from(b'a' + region)).collect()
        }
        _ => "-".into(),
    }
}

/// A jigsaw map, as one word.
#[jni_mangle("validoku.Native")]
pub fn regions<'l>(env: EnvUnowned<'l>, _: JClass, map: JCharArray) -> JByteArray<'l> {
    reply(env, |env, reply| {
        reply.text(region_letters(&Boxes::parse_regions(&text(env, &map)?)?));
        Ok(())
    })
}
