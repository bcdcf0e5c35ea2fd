//! The boards among the literals and strings of code or prose, one after another.

use super::claim::Claim;
use super::context::Context;
use super::finding::{Find, Standing};
use super::{apps, stated, value};
use crate::syntax::code::SHORTEST_LITERAL;
use crate::syntax::{Escapes, NodeKind, Tree, Value};

pub(super) struct Literals {
    tree: Tree,
    next: usize,
    /// The containers that `next` is in: each node, its claim, and whether its rules are known.
    parents: Vec<(usize, Claim, bool)>,
}

impl Literals {
    pub(super) fn new(tree: Tree) -> Self {
        Self { tree, next: 0, parents: Vec::new() }
    }

    /// The next records, in their order. There are none at the end.
    pub(super) fn next(&mut self, context: Context<'_>) -> Vec<Find> {
        while self.next < self.tree.len() {
            self.parents.retain(|(parent, ..)| self.tree.after(*parent) > self.next);
            let value = self.tree.value(self.next, context.text);
            self.next = self.tree.after(value.index);
            // Bare words are left to the search of lines, which sees the link that one may be part of.
            if value.span().len() < SHORTEST_LITERAL
                || matches!(value.kind(), NodeKind::Word(Escapes::None) | NodeKind::Key)
            {
                continue;
            }
            let context = context.under(self.claim_of(value, context.claim));
            let mut finds = value::all(value, context);
            if finds.is_empty() && !context.is_reply {
                let pair = || value::row(value, context).filter(|row| row.solution.is_some());
                finds.extend(
                    apps::read(value, context)
                        .or_else(pair)
                        .or_else(|| value::object(value, context)),
                );
            }
            if finds.is_empty() && !value.is_word() {
                self.parents.push((value.index, context.claim, context.is_reply));
                self.next = value.index + 1;
            } else if !finds.is_empty() {
                for (parent, _, is_known) in &mut self.parents {
                    let parent = value.at(*parent);
                    if !std::mem::replace(is_known, true)
                        && let Some(refusal) = stated::of_object(parent, context)
                    {
                        self.next = self.tree.after(parent.index);
                        let span = value.span().start..parent.span().end;
                        return vec![Find::new(span, Err(refusal), Standing::Grid)];
                    }
                }
                let is_within = self
                    .parents
                    .last()
                    .is_some_and(|(parent, ..)| value.at(*parent).kind() != NodeKind::Flow);
                return finds.into_iter().map(|find| Find { is_within, ..find }).collect();
            }
        }
        Vec::new()
    }

    /// A value is as much a board as its own name says, or that of the list it is in. One that has
    /// its lines to itself needs no name.
    fn claim_of(&self, value: Value<'_>, of_text: Claim) -> Claim {
        let (text, span) = (value.text, value.outer_span());
        let is_edge = |c: Option<char>| c.is_none_or(|c| matches!(c, '\n' | '\r'));
        let is_alone = is_edge(text[..span.start].chars().next_back())
            && is_edge(text[span.end..].trim_start_matches(';').chars().next());
        match self.parents.last() {
            Some(&(parent, claim, _))
                if claim >= Claim::Named && value.at(parent).kind() == NodeKind::List =>
            {
                claim
            }
            _ if value.kind() == NodeKind::Flow => of_text,
            None if is_alone => of_text.max(Claim::Named),
            _ => of_text.at(text, span.start),
        }
    }
}
