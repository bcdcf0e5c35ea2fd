//! Keys and columns that state rules.

use validoku::Cell;

use super::line::kind_in_title;
use super::words::{is_among, words};
use super::{Setting, Statement, Unread, names, unread_in};
use crate::fpuzzles::box_height;

/// No more of a key is looked at.
const LONGEST_NAME: usize = 256;

/// Values that switch a rule off. So does any way to write zero.
const OFF: [&str; 11] = ["", "false", "n", "no", "none", "null", "nil", "nan", "off", "n/a", "-"];

/// A key or a column that can state rules.
///
/// ```
/// use validoku_notations::{RulesKey, Statement};
///
/// let key = RulesKey::of("ruleset").expect("it can state rules");
/// assert_eq!(key.read("Normal sudoku rules apply.", Some(9)), Some(Statement::Classic));
/// let Some(Statement::Text(unread)) = key.read("Anti-King", None) else { panic!() };
/// assert_eq!(unread.to_string(), "`Anti-King` (anti-king)");
/// assert_eq!(RulesKey::of("author"), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RulesKey(pub(super) Topic);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    /// Its value names or describes the rules.
    Rules,
    /// Its value may be any kind of category.
    Category,
    /// Its value may name a kind of Sudoku.
    Title,
    /// It adds this variant, unless it is switched off or empty.
    Variant(&'static str),
    /// An everyday word such as `minimum`, which adds this variant only if its value names cells.
    Marks(&'static str),
    /// It maps cells to regions.
    Regions,
    /// It may give the shape of the boxes.
    Boxes,
}

impl RulesKey {
    /// Keys such as `rules` and `variant`.
    pub const RULES: Self = Self(Topic::Rules);

    /// A title or a prompt, in which only a name such as `Killer Sudoku` counts.
    pub const TITLE: Self = Self(Topic::Title);

    /// The key of this name, in any case and spelling, unless it says nothing of rules.
    pub fn of(name: &str) -> Option<Self> {
        let mut words = words(&name[..name.floor_char_boundary(LONGEST_NAME)]);
        words.retain(|word| !["is", "has", "use", "uses"].contains(&word.as_str()));
        let is_of_the_puzzle =
            words.len() > 1 && is_among(&words[0], &["puzzle", "sudoku", "game", "grid"]);
        let own = &words[usize::from(is_of_the_puzzle)..];
        Some(Self(match own.concat().as_str() {
            "rule" | "rules" | "ruleset" | "rulestext" | "extrarules" | "variant" | "variants"
            | "variation" | "constraint" | "constraints" => Topic::Rules,
            "type" | "kind" if is_of_the_puzzle => Topic::Rules,
            "type" | "kind" | "mode" | "category" => Topic::Category,
            "regions" | "regionmap" => Topic::Regions,
            "boxes" => Topic::Boxes,
            "zones" => Topic::Variant("zones"),
            "visualelements" => Topic::Variant("lines and shapes on the grid"),
            _ => match names::of_key(own).or_else(|| names::of_key(&words))? {
                name if name.is_everyday => Topic::Marks(name.variant),
                name => Topic::Variant(name.variant),
            },
        }))
    }

    /// What a value of this key states, if anything. The value is a string's text, or a list or an
    /// object as it is written. With the board's `side`, "the digits 1 to 6" must agree with it.
    pub fn read(self, value: &str, side: Option<usize>) -> Option<Statement> {
        let opening = value.trim_start_matches(|c: char| c == '[' || c.is_whitespace());
        // The strings inside a list still have their escapes.
        let value = value.replace("\\n", "\n");
        let value = value.trim_matches(|c: char| c.is_whitespace() || "\"'[]{}".contains(c));
        let is_off =
            OFF.iter().any(|off| off.eq_ignore_ascii_case(value)) || value.parse() == Ok(0.0);
        let data = |words, name| Some(Statement::Data(Unread::new(words, Some(name))));
        match self.0 {
            Topic::Boxes if has_other_boxes(value) => data(value, "other boxes"),
            Topic::Rules if is_off => Some(Statement::Classic),
            _ if is_off => None,
            Topic::Rules if opening.starts_with('{') => Some(Statement::Json),
            Topic::Rules => {
                Some(unread_in(value, side).map_or(Statement::Classic, Statement::Text))
            }
            Topic::Category => Setting::Anything.read(value),
            Topic::Title => kind_in_title(value),
            Topic::Variant(name) => data("", name),
            Topic::Marks(name) if names_cells(value) => data("", name),
            Topic::Regions if !are_standard_boxes(&labels(value)) => data("", "jigsaw regions"),
            Topic::Marks(_) | Topic::Regions | Topic::Boxes => None,
        }
    }
}

fn names_cells(value: &str) -> bool {
    value.split(|c: char| !c.is_ascii_alphanumeric()).any(|word| word.parse::<Cell>().is_ok())
}

/// Whether boxes are `none`, or of a shape such as `3x2` that is not the standard one.
fn has_other_boxes(boxes: &str) -> bool {
    let Some((rows, columns)) = boxes.split_once('x') else { return boxes == "none" };
    let (Ok(rows), Ok(columns)) = (rows.parse::<u8>(), columns.parse::<u8>()) else { return false };
    rows < 2 || box_height(usize::from(rows) * usize::from(columns)) != usize::from(rows)
}

/// The labels of a map: its numbers or letters, be they parted or written in runs.
fn labels(map: &str) -> Vec<&str> {
    let parted: Vec<&str> =
        map.split(|c: char| !c.is_ascii_alphanumeric()).filter(|label| !label.is_empty()).collect();
    let is_square = parted.len().isqrt().pow(2) == parted.len();
    if is_square && parted.iter().all(|label| label.len() <= 2) {
        return parted;
    }
    map.matches(|c: char| c.is_ascii_alphanumeric()).collect()
}

/// Whether a map with one label for each cell, in reading order, draws the standard boxes.
///
/// ```
/// assert!(validoku_notations::are_standard_boxes(b"AACCAACCBBDDBBDD"));
/// assert!(!validoku_notations::are_standard_boxes(b"AAABACBBCCDBCDDD"));
/// ```
pub fn are_standard_boxes<T: PartialEq>(labels: &[T]) -> bool {
    let side = labels.len().isqrt();
    let height = box_height(side);
    if side * side != labels.len() || height == 1 || validoku::Grid::empty(side).is_err() {
        return false;
    }
    let width = side / height;
    (0..labels.len()).all(|at| {
        let first_of_box = at / side / height * height * side + at % side / width * width;
        labels.iter().position(|label| *label == labels[at]) == Some(first_of_box)
    })
}
