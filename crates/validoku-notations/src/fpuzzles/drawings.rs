//! Drawings, which may be pictures of declared rules, notes for the app, or rules of their own.

use std::collections::{BTreeSet, HashMap, HashSet};

use serde_json::Value;
use validoku::ConstraintKind;

use super::constraints;
use super::item::{Item, is_blank};
use crate::Error;

const KINDS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];

/// The keys whose pictures were marked `isNewConstraint`, before `fromConstraint` named them.
const ADDED_KEYS: [&str; 15] = [
    "renban",
    "whispers",
    "regionsumline",
    "entropicline",
    "modularline",
    "zipperline",
    "doublearrow",
    "nabner",
    "lockout",
    "slowthermometer",
    "xsum",
    "skyscraper",
    "rowindexer",
    "columnindexer",
    "boxindexer",
];

/// Notes for the app that say nothing of the rules. So do messages, whose names start with `msg`.
const NOTES: [&str; 3] = ["source", "date", "foganim"];

#[derive(Default)]
pub(super) struct Drawings<'a> {
    /// The items that nothing explains, each with its kind, in the order of the kinds.
    pub(super) undeclared: Vec<(&'static str, &'a Value)>,
    pub(super) title: Option<Value>,
    pub(super) author: Option<Value>,
    pub(super) rules_texts: Vec<String>,
    pub(super) solution: Option<Value>,
    /// The rules that a note such as `antiknight: true` switches on.
    pub(super) switched_on: Vec<ConstraintKind>,
}

pub(super) fn read<'a>(puzzle: &mut Item<'a>) -> Result<Drawings<'a>, Error> {
    let mut declared = HashMap::new();
    for key in constraints::keys() {
        if let Some(items) = puzzle.take(key).and_then(Value::as_array) {
            declared.insert(key, Footprint::of(items));
        }
    }
    let mut drawings = Drawings::default();
    for kind in KINDS {
        for item in puzzle.list(kind)? {
            let is_explained = is_picture(item, &declared)
                || (kind == "cage" && drawings.take_note(&item["value"]));
            if !is_explained {
                drawings.undeclared.push((kind, item));
            }
        }
    }
    Ok(drawings)
}

/// Where some items lie, by the names of their cells.
#[derive(Default)]
struct Footprint {
    lines: HashSet<BTreeSet<String>>,
    cells: HashSet<String>,
}

impl Footprint {
    fn of(items: &[Value]) -> Self {
        let names = |list: &Value| -> BTreeSet<String> {
            let names = list.as_array().into_iter().flatten().filter_map(Value::as_str);
            names.map(str::to_ascii_uppercase).collect()
        };
        let mut footprint = Self::default();
        for item in items {
            footprint.cells.extend(item["cell"].as_str().map(str::to_ascii_uppercase));
            footprint.cells.extend(names(&item["cells"]));
            for line in item["lines"].as_array().into_iter().flatten().map(names) {
                footprint.cells.extend(line.iter().cloned());
                footprint.lines.insert(line);
            }
        }
        footprint
    }

    fn covers(&self, other: &Self) -> bool {
        other.lines.is_subset(&self.lines) && other.cells.is_subset(&self.cells)
    }
}

/// Whether the item says that it shows a key, and lies where that key has a rule.
fn is_picture(item: &Value, declared: &HashMap<&str, Footprint>) -> bool {
    let drawn = Footprint::of(std::slice::from_ref(item));
    let shows = |key: &str| declared.get(key).is_some_and(|own| own.covers(&drawn));
    if let Some(name) = item["fromConstraint"].as_str() {
        let name = name.replace([' ', '-'], "").to_ascii_lowercase();
        // German and Dutch whispers share a key, and some keys end in "line" where names do not.
        let name =
            if name.ends_with("whispers") { "whispers" } else { name.trim_end_matches("line") };
        constraints::keys().any(|key| key.trim_end_matches("line") == name && shows(key))
    } else if !is_blank(&item["isLLConstraint"]) {
        shows("lockout")
    } else {
        !is_blank(&item["isNewConstraint"]) && ADDED_KEYS.into_iter().any(shows)
    }
}

impl Drawings<'_> {
    /// Returns whether the label of a cage is fog, or a known note such as `msgcorrect: Well done`.
    fn take_note(&mut self, label: &Value) -> bool {
        let label = label.as_str().unwrap_or_default().trim();
        let Some((name, text)) = label.split_once(':') else {
            return ["FOW", "FOGLIGHT"].iter().any(|fog| fog.eq_ignore_ascii_case(label));
        };
        let (name, text) = (name.to_ascii_lowercase(), text.trim());
        let flag = constraints::FLAGS.iter().find(|(key, _)| *key == name);
        match (name.as_str(), flag, text) {
            ("rules", ..) => self.rules_texts.push(text.into()),
            ("title", ..) => self.title = Some(text.into()),
            ("author", ..) => self.author = Some(text.into()),
            ("solution", ..) => self.solution = Some(text.into()),
            (_, Some(&(_, kind)), "true") => self.switched_on.push(kind),
            (_, Some(_), "false") => {}
            (name, ..) => return NOTES.contains(&name) || name.starts_with("msg"),
        }
        true
    }
}
