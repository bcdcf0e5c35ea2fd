//! Rules that we do not support. A board that states them is refused, never judged as classic.

use crate::malformed::{Kind, Malformed};

/// A word in a statement of rules, and the variant that it gives away.
const WORDS: &[(&str, &str)] = &[
    ("killer", "killer cages"),
    ("cage", "killer cages"),
    ("jigsaw", "jigsaw regions"),
    ("irregular", "jigsaw regions"),
    ("diagonal", "diagonals"),
    ("windoku", "windows"),
    ("hyper", "windows"),
    ("thermo", "thermometers"),
    ("arrow", "arrows"),
    ("renban", "renban lines"),
    ("whisper", "whisper lines"),
    ("palindrom", "palindromes"),
    ("kropki", "kropki dots"),
    ("sandwich", "sandwich sums"),
    ("skyscraper", "skyscrapers"),
    ("samurai", "overlapping grids"),
    ("knight", "a knight's move rule"),
    ("antiknight", "a knight's move rule"),
    ("antiking", "a king's move rule"),
    ("consecutive", "a rule on consecutive digits"),
    ("nonconsecutive", "a rule on consecutive digits"),
    ("inequalit", "inequalities"),
];

/// Keys and columns that state extra rules by holding anything at all.
const EXTRAS: &[&str] = &["constraints", "regions", "visualelements", "zones"];
/// Keys and columns that name or describe the rules.
const STATEMENTS: &[&str] =
    &["rule", "rules", "ruleset", "variant", "variants", "type", "puzzletype", "kind"];

const NOTATIONS: &[(&str, &str)] = &[
    ("f-puzzles.com/?", "an f-puzzles link"),
    ("fpuzzlesN4Ig", "an f-puzzles link"),
    ("sudokupad.app/", "a SudokuPad link"),
    ("crackingthecryptic.com/sudoku/", "a SudokuPad link"),
    ("sclN4Ig", "a SudokuPad link"),
    ("penpa-edit/", "a Penpa link"),
    (".Jigsaw~", "jigsaw notation"),
    (".Cage~", "killer notation"),
    ("~R1C", "Interactive Sudoku Solver's variant notation"),
    ("3x3::k:", "killer notation"),
    ("3x3:d:k:", "killer notation"),
];

pub(crate) fn refuse(rules: &str) -> Malformed {
    let cause =
        format!("the puzzle states variant rules that are not supported in a file: {rules}");
    Malformed::new(Kind::Unsupported, cause)
}

/// The refusal for a line in the notation of a variant.
pub(crate) fn notation(line: &str) -> Option<Malformed> {
    let (_, name) = NOTATIONS.iter().find(|(sign, _)| line.len() > 20 && line.contains(sign))?;
    Some(Malformed::new(
        Kind::Unsupported,
        format!("{name} is not supported, as it can state variant rules"),
    ))
}

/// The refusal for a heading such as `Variant: killer`.
pub(crate) fn heading(line: &str) -> Option<Malformed> {
    let (key, value) = line.split_once([':', '='])?;
    let key = key.trim_matches(|c: char| !c.is_ascii_alphabetic());
    ["variant", "rules"]
        .iter()
        .any(|name| key.eq_ignore_ascii_case(name))
        .then(|| named_in(value))?
        .map(refuse)
}

/// Whether a key or column of this name can state rules. Names are in lower case, letters only.
pub(crate) fn can_state_rules(name: &str) -> bool {
    STATEMENTS.contains(&name) || EXTRAS.contains(&name) || named_by(name).is_some()
}

/// The refusal for a key or column with this value.
pub(crate) fn stated(name: &str, value: &str) -> Option<Malformed> {
    if STATEMENTS.contains(&name) {
        return named_in(value).map(refuse);
    }
    let rules = named_by(name).or_else(|| EXTRAS.iter().copied().find(|&extra| extra == name))?;
    let value = value.trim_matches(|c: char| !c.is_alphanumeric());
    let is_unset = ["", "0", "false", "no", "none", "null", "nan"]
        .iter()
        .any(|word| value.eq_ignore_ascii_case(word));
    (!is_unset).then(|| {
        refuse(if rules == "visualelements" { "lines and shapes on the grid" } else { rules })
    })
}

/// The variant that a key such as `cages` or `thermometer` stands for.
fn named_by(name: &str) -> Option<&'static str> {
    let endings = ["", "s", "cage", "cages", "meter", "meters", "sum", "ies"];
    let is_it = |word: &str| name.strip_prefix(word).is_some_and(|rest| endings.contains(&rest));
    WORDS.iter().find(|(word, _)| is_it(word)).map(|&(_, rules)| rules)
}

fn named_in(text: &str) -> Option<&'static str> {
    let text = text.to_ascii_lowercase();
    let mut words = text.split(|c: char| !c.is_ascii_alphabetic());
    let named = words.find_map(|word| WORDS.iter().find(|(sign, _)| word.starts_with(sign)));
    // Setters write this before the rules that they add.
    let adds_more = |(_, rest): (&str, &str)| rest.len() > 30 && !rest.contains("column");
    let unnamed =
        || text.split_once("sudoku rules apply").is_some_and(adds_more).then_some("rules in words");
    named.map(|&(_, rules)| rules).or_else(unnamed)
}
