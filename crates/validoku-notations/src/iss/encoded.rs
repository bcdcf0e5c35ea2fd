//! The items whose rule is packed into a key: tables, patterns and machines.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use percent_encoding::percent_decode_str;
use validoku::{Constraint, Mechanism};

use super::blocks::{Read, Reader};
use super::nfa::Nfa;
use super::syntax::Item;
use crate::Error;
use crate::build::{fit_name, set_of};

/// The six bits that each character stands for.
fn sextets(item: &Item, key: &str) -> Result<Vec<u8>, Error> {
    let alphabet = base64::alphabet::URL_SAFE.as_str();
    let sextet = |symbol| alphabet.find(symbol).map(|sextet| sextet as u8);
    key.chars().map(sextet).collect::<Option<_>>().ok_or_else(|| item.wrong("has a damaged key"))
}

/// The bits of each character, from its lowest.
pub(super) fn bit_string(item: &Item, key: &str) -> Result<Vec<bool>, Error> {
    let bits = |sextet: u8| (0..6).map(move |place| sextet >> place & 1 == 1);
    Ok(sextets(item, key)?.into_iter().flat_map(bits).collect())
}

/// Some cells that a key holds for, and the setter's name for that rule.
struct Group<'a> {
    name: Option<String>,
    cells: &'a [&'a str],
}

impl Group<'_> {
    fn named(self, mut rule: Constraint) -> Constraint {
        rule.name = self.name;
        rule
    }
}

/// An empty argument starts a group. So does `_name`, which holds until the next name.
fn groups<'a>(item: &'a Item) -> Vec<Group<'a>> {
    let is_gap = |argument: &&str| argument.is_empty() || argument.starts_with('_');
    let (mut groups, mut name) = (Vec::new(), None);
    for run in item.arguments_from(1).chunk_by(|one, next| !is_gap(one) && !is_gap(next)) {
        if let Some(escaped) = run[0].strip_prefix('_') {
            name = fit_name(&percent_decode_str(escaped).decode_utf8_lossy());
        } else if !is_gap(&run[0]) {
            groups.push(Group { name: name.clone(), cells: run });
        }
    }
    groups
}

impl Reader<'_> {
    pub(super) fn pairs(self, item: &Item) -> Read {
        let swapped = |symbol| match symbol {
            '-' if item.name.starts_with("Binary") => '_',
            '_' if item.name.starts_with("Binary") => '-',
            other => other,
        };
        let side = self.build.side;
        let key: String = item.argument(0).chars().take(side * side).map(swapped).collect();
        let (bits, all_pairs) = (bit_string(item, &key)?, item.name.ends_with('X'));
        let allows = |one: u8, other: u8| {
            bits.get(usize::from(one - 1) * side + usize::from(other - 1)) == Some(&true)
        };
        let table = self.build.table(all_pairs, allows);
        if all_pairs && table != self.build.table(true, |one, other| allows(other, one)) {
            return Err(item.wrong("has a table that is not symmetric"));
        }
        let mut rules = Vec::new();
        for group in groups(item) {
            let cells = self.cells(item, group.cells)?;
            if all_pairs && set_of(&cells).len() < cells.len() {
                return Err(item.wrong("lists a cell twice"));
            } else if cells.len() > 1 {
                rules.push(group.named(self.build.own(&table, &cells)?));
            }
        }
        Ok(rules)
    }

    pub(super) fn patterns(self, item: &Item) -> Read {
        let key = item.argument(0);
        let bytes = if key.contains('%') {
            Some(percent_decode_str(key).collect())
        } else {
            URL_SAFE_NO_PAD.decode(key.trim_end_matches('=')).ok()
        };
        let text = bytes.and_then(|bytes| String::from_utf8(bytes).ok());
        let text = text.ok_or_else(|| item.wrong("has a damaged key"))?;
        let pattern = Mechanism::Pattern(text.split_whitespace().collect());
        let lines = item.arguments_from(1).split(|name| name.is_empty());
        let lines = lines.filter(|names| !names.is_empty());
        lines.map(|names| self.build.own(&pattern, &self.cells(item, names)?)).collect()
    }

    pub(super) fn machines(self, item: &Item) -> Read {
        let nfa = Nfa::unpack(&sextets(item, item.argument(0))?, self.build)?;
        let nfa = nfa.ok_or_else(|| item.wrong("has a damaged key"))?;
        // Groups mostly have the same breaks as the last, or none.
        let (mut rules, mut last) = (Vec::new(), None::<(Vec<usize>, Mechanism)>);
        for group in groups(item) {
            let (mut names, mut breaks) = (Vec::new(), Vec::new());
            for &name in group.cells {
                if name == "-" { breaks.push(names.len()) } else { names.push(name) }
            }
            let cells = self.cells(item, &names)?;
            let machine = match last.take() {
                Some((same, machine)) if same == breaks => machine,
                _ => nfa.machine(&breaks, self.build)?,
            };
            rules.push(group.named(self.build.own(&machine, &cells)?));
            last = Some((breaks, machine));
        }
        Ok(rules)
    }
}
