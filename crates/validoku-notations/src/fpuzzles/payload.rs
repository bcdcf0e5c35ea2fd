//! From a link to the JSON that it holds.

use serde_json::Value;

use super::unpack::{Fault, unpack};
use crate::error::quoted;
use crate::link::{Target, target, value_at};
use crate::{Error, LIMIT, Parsed};

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const PLUS: u8 = 62;
const SLASH: u8 = 63;

/// Limits on the search for lost slashes: its tries, and the length of the payload and of its JSON.
const MOST_REPAIRS: usize = 3_000;
const LONGEST_REPAIRED: usize = 16 << 10;
const LONGEST_REPAIRED_JSON: usize = 256 << 10;

pub(crate) fn parse_link(link: &str) -> Result<Parsed, Error> {
    let Some(Target::Payload { start, in_path }) = target(link) else {
        return Err(Error::syntax("this is no f-puzzles link"));
    };
    super::read(&unpack_link(link, start, in_path, |text| serde_json::from_str(text).ok())?)
}

/// Reads the text that a payload unpacks to.
type Syntax = fn(&str) -> Option<Value>;

pub(crate) fn unpack_link(
    link: &str,
    start: usize,
    in_path: bool,
    syntax: Syntax,
) -> Result<Value, Error> {
    let symbols = symbols(&link[value_at(link, start)]).map_err(|error| error.shifted(start))?;
    match json(&symbols, LIMIT, syntax) {
        Ok(json) => Ok(json),
        Err(Fault::TooLarge) => Err(Error::too_large("the unpacked puzzle").at(start)),
        Err(fault) => {
            in_path.then(|| restore_slashes(&symbols, syntax)).flatten().ok_or_else(|| {
                damaged(if fault == Fault::CutShort {
                    "it is cut short"
                } else {
                    "it does not unpack to a puzzle"
                })
                .at(start)
            })
        }
    }
}

fn damaged(how: &str) -> Error {
    Error::syntax(format!("the link is damaged: {how}"))
}

/// The six bits that each character stands for.
fn symbols(payload: &str) -> Result<Vec<u8>, Error> {
    let (mut symbols, mut offset, mut is_padded) = (Vec::with_capacity(payload.len()), 0, false);
    while let Some(character) = payload[offset..].chars().next() {
        let escaped =
            || u8::from_str_radix(payload[offset..].strip_prefix('%')?.get(..2)?, 16).ok();
        let (meant, len) =
            escaped().map_or((character, character.len_utf8()), |byte| (byte.into(), 3));
        let symbol = ALPHABET
            .iter()
            .position(|&known| char::from(known) == meant)
            .map(|symbol| symbol as u8);
        match symbol.or((meant == ' ').then_some(PLUS)) {
            Some(symbol) if !is_padded => symbols.push(symbol),
            None if meant == '=' => is_padded = true,
            _ => {
                return Err(damaged(&format!(
                    "{} cannot stand here",
                    quoted(&payload[offset..][..len])
                ))
                .at(offset));
            }
        }
        offset += len;
    }
    Ok(symbols)
}

fn json(symbols: &[u8], limit: usize, syntax: Syntax) -> Result<Value, Fault> {
    let (text, used) = unpack(symbols, limit)?;
    // The packer pads with zeros. After a space, it is the text that followed the link.
    let rest = symbols[used..].iter().find(|&&symbol| symbol != 0);
    if rest.is_some_and(|&symbol| symbol != PLUS) {
        return Err(Fault::Garbled);
    }
    syntax(&text).ok_or(Fault::Garbled)
}

/// Servers and chat apps turn `//` in a path into `/`. This undoes that in one place, or in two.
fn restore_slashes(symbols: &[u8], syntax: Syntax) -> Option<Value> {
    if symbols.len() > LONGEST_REPAIRED {
        return None;
    }
    let slashes: Vec<usize> = (0..symbols.len()).filter(|&place| symbols[place] == SLASH).collect();
    let singles = slashes.iter().map(|&place| vec![place]);
    let pairs =
        (0..slashes.len()).flat_map(|later| (0..=later).map(move |earlier| [later, earlier]));
    let repairs = singles.chain(pairs.map(|pair| pair.map(|nth| slashes[nth]).to_vec()));
    repairs.take(MOST_REPAIRS).find_map(|places| {
        let mut repaired = symbols.to_vec();
        places.into_iter().for_each(|place| repaired.insert(place, SLASH));
        json(&repaired, LONGEST_REPAIRED_JSON, syntax).ok()
    })
}
