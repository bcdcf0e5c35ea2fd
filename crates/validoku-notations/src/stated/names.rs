//! The names of variants: those of the kinds of constraints, and a few more.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use validoku::ConstraintKind::{self, *};
use validoku::{Boxes, Variant};

use super::words::{is_among, words};

/// Other spellings, and variants that are no kind of constraint, each with what it stands for.
const MORE: [(&str, &str); 29] = [
    ("killer", "killer cages"),
    ("cage", "killer cages"),
    ("jigsaw", "jigsaw regions"),
    ("irregular", "jigsaw regions"),
    ("squiggly", "jigsaw regions"),
    ("nonomino", "jigsaw regions"),
    ("diagonal", "diagonals"),
    ("xsudoku", "diagonals"),
    ("sudokux", "diagonals"),
    ("windoku", "windows"),
    ("hyper", "windows"),
    ("hypersudoku", "windows"),
    ("thermo", "thermometer"),
    ("whisper", "whispers"),
    ("dutchwhisper", "whispers"),
    ("antidiagonal", "a rule on the diagonals"),
    ("palindromic", "palindrome"),
    ("kropki", "kropki dots"),
    ("oddeven", "odd and even cells"),
    ("evenodd", "odd and even cells"),
    ("knight", "anti-knight"),
    ("kingsmove", "anti-king"),
    ("consecutive", "a rule on consecutive digits"),
    ("inequality", "inequalities"),
    ("inequalities", "inequalities"),
    ("futoshiki", "inequalities"),
    ("samurai", "overlapping grids"),
    ("latin", "no boxes"),
    ("miracle", "anti-knight, anti-king and non-consecutive"),
];

/// Kinds whose names are everyday words: "the difference between Sudoku and ..." names no variant.
const EVERYDAY: [ConstraintKind; 10] =
    [Allowed, Odd, Even, Minimum, Maximum, Difference, Ratio, Clone, Between, Modular];

/// What may follow a name, as in `renban line`. It makes even an everyday word a name.
const SHAPES: [&str; 8] = ["line", "dot", "cage", "sum", "group", "clue", "constraint", "region"];

/// The most words that a name is written in, as in `king's move`.
const LONGEST: usize = 3;

/// A name that some words start with.
#[derive(Clone, Copy)]
pub(super) struct Name {
    pub(super) variant: &'static str,
    pub(super) is_everyday: bool,
    /// How many words it takes.
    pub(super) len: usize,
}

impl Name {
    pub(super) fn is_declared_by(self, variant: &Variant) -> bool {
        let has = |kinds: &[_]| variant.constraints.iter().any(|one| kinds.contains(&one.kind));
        match self.variant {
            "killer cages" => has(&[Cage]),
            "kropki dots" => has(&[Difference, Ratio]),
            "odd and even cells" => has(&[Odd, Even]),
            "diagonals" => variant.diagonal || has(&[RisingDiagonal, FallingDiagonal]),
            "windows" => variant.windoku,
            "jigsaw regions" => matches!(variant.boxes, Boxes::Regions(_)),
            "no boxes" => variant.boxes == Boxes::None,
            kind => kind.parse().is_ok_and(|kind| has(&[kind])),
        }
    }
}

/// By their letters alone, so that `anti-king`, `Anti King` and `antiking` are one.
static NAMES: LazyLock<BTreeMap<String, (&str, bool)>> = LazyLock::new(|| {
    let mut names = BTreeMap::new();
    for kind in ConstraintKind::ALL.iter().filter(|kind| !kind.is_mechanism()) {
        names.insert(kind.name().replace('-', ""), (kind.name(), EVERYDAY.contains(kind)));
    }
    for (spelling, variant) in MORE {
        names.insert(spelling.into(), (variant, false));
    }
    names
});

fn look_up(letters: &str) -> Option<(&'static str, bool)> {
    for ending in ["", "s", "es"] {
        if let Some(&name) = letters.strip_suffix(ending).and_then(|stem| NAMES.get(stem)) {
            return Some(name);
        }
    }
    for shape in SHAPES {
        let stem = letters.trim_end_matches('s').strip_suffix(shape);
        if let Some(&(variant, _)) = stem.and_then(|stem| NAMES.get(stem)) {
            return Some((variant, false));
        }
    }
    None
}

/// The longest name that `words` start with.
pub(super) fn starting(words: &[String]) -> Option<Name> {
    for len in (1..=LONGEST.min(words.len())).rev() {
        if let Some((variant, is_everyday)) = look_up(&words[..len].concat()) {
            return Some(Name { variant, is_everyday, len });
        }
    }
    None
}

/// The name that is the whole of a key, such as `killer_cages` or `thermoSudoku`.
pub(super) fn of_key(words: &[String]) -> Option<Name> {
    let name = starting(words)?;
    words[name.len..].iter().all(|word| is_among(word, &["sudoku", "rule"])).then_some(name)
}

/// Each name in a clause with its place, but for everyday words and for what the clause denies.
pub(super) fn affirmed(words: &[String]) -> Vec<(usize, Name)> {
    let (mut names, mut at) = (Vec::new(), 0);
    while at < words.len() {
        let Some(name) = starting(&words[at..]) else {
            at += 1;
            continue;
        };
        let before = &words[at.saturating_sub(2)..at];
        // "No consecutive digits" is a rule, and not the lack of one.
        let is_denied = words[at] != "consecutive"
            && before.iter().any(|word| is_among(word, &["no", "not", "without"]));
        // `Sudoku X` is a name, but `9 x Sudoku` counts, and `sudoku x y` is code.
        let is_a_product = words[at..at + name.len].iter().any(|word| word == "x")
            && match words[at].as_str() {
                "x" => before.last().is_some_and(|word| word.starts_with(char::is_numeric)),
                _ => words.get(at + name.len).is_some_and(|word| word == "y" || word == "="),
            };
        if !name.is_everyday && !is_denied && !is_a_product {
            names.push((at, name));
        }
        at += name.len;
    }
    names
}

/// The words of each clause. A denial reaches no further than its own.
pub(super) fn clauses(text: &str) -> impl Iterator<Item = Vec<String>> {
    text.split(['.', ',', ';', ':', '(', ')', '[', ']', '\n']).map(words)
}

/// The first variant that a text names, other than to say that it lacks it.
pub(super) fn named_in(text: &str) -> Option<&'static str> {
    clauses(text).find_map(|clause| Some(affirmed(&clause).first()?.1.variant))
}
