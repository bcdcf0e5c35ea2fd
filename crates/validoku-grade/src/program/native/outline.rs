//! Reads the declarations of C and C++ that learners write. What it misreads fails to compile.

use std::collections::HashMap;

use super::tokens::is_word;
use crate::call::{Function, Layout, Shape, Slot};

const SPECIFIERS: [&str; 7] =
    ["static", "inline", "virtual", "explicit", "constexpr", "const", "register"];
const LONGEST_TYPE: usize = 200;
const LONGEST_HEAD: usize = 500;
const MOST_HOLDERS: usize = 100;
const DEEPEST_SCOPE: usize = 16;

#[derive(Default)]
struct Outline {
    functions: Vec<Function>,
    /// Each with its class, or "" for a global. Constructors are among them.
    holders: Vec<(String, Slot)>,
    aliases: HashMap<String, String>,
    classes: Vec<String>,
    /// How many parameters a prototype leaves without a default, by its name and their whole count.
    needed: HashMap<(String, usize), usize>,
}

/// A method's name has a dot after its class, and `::` after a namespace. Its `overload` is a
/// number.
pub(super) fn functions(tokens: &[String]) -> Vec<Function> {
    let tokens: Vec<&str> = tokens.iter().map(String::as_str).collect();
    let mut outline = Outline::default();
    let (mut scopes, mut head): (Vec<&str>, Vec<&str>) = (Vec::new(), Vec::new());
    let mut at = 0;
    while let Some(&token) = tokens.get(at) {
        let scope = || scopes.iter().copied().filter(|name| !name.is_empty()).collect::<Vec<_>>();
        match (token, &head[..]) {
            ("{", ["extern"]) if scopes.len() < DEEPEST_SCOPE => scopes.push(""),
            ("{", [kind @ ("class" | "struct" | "namespace"), name, ..])
                if !head.contains(&"(") && !head.contains(&"=") && scopes.len() < DEEPEST_SCOPE =>
            {
                scopes.push(name);
                if *kind != "namespace" {
                    outline.classes.push(scopes.join("::"));
                }
            }
            ("{", _) => {
                let body = &tokens[at..at + closing(&tokens[at..], "{", "}")];
                at += body.len();
                if !outline.add_function(&scope(), &head, body) {
                    // These braces were an initialiser, and the declaration goes on.
                    at += 1;
                    continue;
                }
            }
            ("}", _) => _ = scopes.pop(),
            (";", _) => outline.add_declaration(&scope(), &head),
            (":", ["public" | "private" | "protected"]) => {}
            _ => {
                if !SPECIFIERS.contains(&token) && head.len() < LONGEST_HEAD {
                    head.push(token);
                }
                at += 1;
                continue;
            }
        }
        head.clear();
        at += 1;
    }
    let Outline { mut functions, mut holders, .. } = outline;
    holders.truncate(MOST_HOLDERS);
    for function in &mut functions {
        let class = function.name.rsplit_once('.').map_or("", |(class, _)| class);
        let own = holders.iter().filter(|(owner, _)| owner == class);
        function.holders = own.map(|(_, holder)| holder.clone()).collect();
    }
    functions
}

impl Outline {
    fn add_function(&mut self, scope: &[&str], head: &[&str], body: &[&str]) -> bool {
        let Some(open) = head.iter().position(|&token| token == "(") else { return false };
        let (before, list) = head.split_at(open);
        let Some((&name, mut returns)) = before.split_last() else { return true };
        if returns.contains(&"=") && !returns.contains(&"operator") {
            return false;
        }
        let mut path = scope.to_vec();
        while let [start @ .., qualifier, "::"] = returns {
            path.insert(scope.len(), qualifier);
            returns = start;
        }
        let parameters = self.parameters(name, list);
        let owner = path.join("::");
        if path.last() == Some(&name) {
            if let [only] = &parameters[..] {
                self.holders.push((owner, Slot { name: "new".into(), ..only.clone() }));
            }
            return true;
        }
        let uses = body.iter().filter(|token| is_word(token)).map(|&word| word.into()).collect();
        let joint = if self.classes.contains(&owner) { "." } else { "::" };
        self.functions.push(Function {
            name: if owner.is_empty() { name.into() } else { format!("{owner}{joint}{name}") },
            overload: self.functions.len().to_string(),
            parameters,
            returns: Some(self.written(returns)),
            holders: Vec::new(),
            uses,
        });
        true
    }

    /// Those of a list in parentheses that have no default, here or in a prototype.
    fn parameters(&mut self, function: &str, list: &[&str]) -> Vec<Slot> {
        let mut all = split_at_commas(&list[1..closing(list, "(", ")").max(1)]);
        all.retain(|each| !matches!(each, [] | ["void"]));
        let needed = self.needed.entry((function.into(), all.len())).or_insert(all.len());
        *needed = all.iter().take(*needed).take_while(|each| !each.contains(&"=")).count();
        all.truncate(*needed);
        all.into_iter().map(|each| self.slot(each)).collect()
    }

    fn add_declaration(&mut self, scope: &[&str], head: &[&str]) {
        if let Some(open @ 1..) = head.iter().position(|&token| token == "(") {
            self.parameters(head[open - 1], &head[open..]);
        }
        let (name, written) = match head {
            ["using", name, "=", rest @ ..] => (name.to_string(), Some(self.written(rest))),
            ["typedef", rest @ ..] => {
                let Slot { name, written } = self.slot(rest);
                (name, written)
            }
            _ => return self.add_variables(scope, head),
        };
        let is_known = |text: &String| text.len() < LONGEST_TYPE && Shape::of(text).is_some();
        self.aliases.extend(written.filter(is_known).map(|written| (name, written)));
    }

    fn add_variables(&mut self, scope: &[&str], head: &[&str]) {
        let mut base: Vec<&str> = Vec::new();
        for part in split_at_commas(head) {
            // In `int a, b[9]`, the later variables share the start of the first one's type.
            let end = part.iter().position(|token| ["=", "("].contains(token));
            let declared = [&base, &part[..end.unwrap_or(part.len())]].concat();
            let slot = self.slot(&declared);
            if base.is_empty() {
                base.extend(declared.iter().take_while(|&&t| t != slot.name && t != "*"));
                base.truncate(LONGEST_TYPE);
            }
            let holder = (scope.join("::"), slot);
            if holder.1.shape().and_then(Layout::of).is_some()
                && self.holders.len() < MOST_HOLDERS
                && !self.holders.contains(&holder)
            {
                self.holders.push(holder);
            }
        }
    }

    /// The name is the last word before any bracket.
    fn slot(&self, tokens: &[&str]) -> Slot {
        let end = tokens.iter().position(|&token| token == "[").unwrap_or(tokens.len());
        let at = tokens[..end].iter().rposition(|token| is_word(token));
        let Some(at) = at else {
            return Slot { name: String::new(), written: Some(String::new()) };
        };
        let written = self.written(&[&tokens[..at], &tokens[at + 1..]].concat());
        Slot { name: tokens[at].into(), written: Some(written) }
    }

    fn written(&self, tokens: &[&str]) -> String {
        let plain = tokens.iter().filter(|&&token| token != "extern");
        let words = plain.map(|&token| self.aliases.get(token).map_or(token, String::as_str));
        words.collect::<Vec<_>>().join(" ")
    }
}

/// Where the bracket that opens `tokens` is closed, or their end.
fn closing(tokens: &[&str], open: &str, close: &str) -> usize {
    let mut depth = 0;
    for (at, &token) in tokens.iter().enumerate() {
        depth += i32::from(token == open) - i32::from(token == close);
        if depth == 0 {
            return at;
        }
    }
    tokens.len()
}

fn split_at_commas<'a>(tokens: &'a [&'a str]) -> Vec<&'a [&'a str]> {
    let mut depth = 0;
    let is_comma = |token: &&str| {
        depth += i32::from(["<", "("].contains(token)) - i32::from([">", ")"].contains(token));
        depth == 0 && *token == ","
    };
    tokens.split(is_comma).collect()
}

#[cfg(test)]
mod tests {
    use super::super::tokens::tokens;
    use super::*;

    fn signatures(source: &str) -> Vec<String> {
        let list = |slots: &[Slot]| {
            let each = slots.iter().map(|slot| slot.written.clone().unwrap().replace(' ', ""));
            each.collect::<Vec<_>>().join(";")
        };
        let signature =
            |f: &Function| format!("{}({}){}", f.name, list(&f.parameters), list(&f.holders));
        functions(&tokens(source)).iter().map(signature).collect()
    }

    #[test]
    fn declarations_are_read_through_aliases_scopes_and_initialisers() {
        let source = r#"
            #define OPEN {
            typedef int Grid[9][9]; /* { */ char quote = '}', text[] = "\"{";
            static bool a(const Grid g, int (*rows)[9], int from = 0) { if (1) { b(); } }
            namespace n { class S { public: S(char **given) {} int cells[9][9] = {{0}}; bool b(int = 0); }; }
            bool n::S::b(int from) const { return true; }"#;
        assert_eq!(
            signatures(source),
            ["a(int[9][9];int(*)[9])char[]", "n::S.b()char**;int[9][9]"]
        );
    }

    #[test]
    fn every_start_and_end_of_a_source_can_be_read() {
        let source =
            "using B = int*; struct é : A { é(B b) : c{b} {} int operator=(int) {} /*/ 'x */ }; f(";
        let cuts = source.char_indices().map(|(at, _)| source.split_at(at));
        assert!(cuts.flat_map(<[_; 2]>::from).all(|part| signatures(part).len() < 4));
    }
}
