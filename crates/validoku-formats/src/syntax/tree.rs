//! The one tree that every container's values are given in. Each value is a span of a text.

use super::escapes::{Decoded, Escapes};
use crate::excerpt::Span;

pub(crate) const NESTING_LIMIT: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NodeKind {
    /// A string, a number or a name. A string's span is without its quotes.
    Word(Escapes),
    /// Strings that code joins into one.
    Joined,
    /// The name of the value after it.
    Key,
    /// Items that are meant to be alike.
    List,
    /// The items of a tuple, or the arguments of a call.
    Tuple,
    /// Statements or expressions that merely follow each other.
    Flow,
    /// Keys and values, by turns.
    Object,
    /// It stands for the node after it, as `(5)` does for `5`.
    Wrapper,
    /// A spreadsheet's formula whose value was not saved.
    #[cfg_attr(not(feature = "xlsx"), expect(dead_code))]
    Formula,
    /// The value of a spreadsheet's cells that are merged.
    #[cfg_attr(not(feature = "xlsx"), expect(dead_code))]
    Merged,
}

/// Twelve bytes, so that the tree of `[0,0,0,...]` is six times its text.
#[derive(Clone, Copy, Debug)]
struct Node {
    start: u32,
    end: u32,
    /// How many nodes are inside it. No record has as many bytes as this cannot count.
    inside: [u8; 3],
    kind: NodeKind,
}

impl Node {
    #[inline]
    fn new(kind: NodeKind, span: Span) -> Self {
        Self { start: span.start as u32, end: span.end as u32, inside: [0; 3], kind }
    }
}

/// Values one after another, each followed by those inside it. A value is known by its index.
#[derive(Debug, Default)]
pub(crate) struct Tree {
    nodes: Vec<Node>,
}

impl Tree {
    pub(crate) fn len(&self) -> usize {
        self.nodes.len()
    }

    pub(crate) fn truncate(&mut self, length: usize) {
        self.nodes.truncate(length);
    }

    /// Adds a value. What is added next is inside it, if it is [closed](Self::close) later.
    #[inline]
    pub(crate) fn push(&mut self, kind: NodeKind, span: Span) -> usize {
        self.nodes.push(Node::new(kind, span));
        self.nodes.len() - 1
    }

    #[inline]
    pub(super) fn extend(&mut self, kind: NodeKind, spans: impl Iterator<Item = Span>) {
        self.nodes.extend(spans.map(|span| Node::new(kind, span)));
    }

    #[inline]
    pub(crate) fn close(&mut self, index: usize, end: usize) {
        let [inside @ .., _] = ((self.nodes.len() - index - 1) as u32).to_le_bytes();
        (self.nodes[index].inside, self.nodes[index].end) = (inside, end as u32);
    }

    pub(super) fn set_kind(&mut self, index: usize, kind: NodeKind) {
        self.nodes[index].kind = kind;
    }

    /// Lets the last container stand for the one value that it holds.
    pub(super) fn unwrap(&mut self, index: usize) {
        self.nodes[index].kind = NodeKind::Wrapper;
        if index + 2 == self.nodes.len() {
            self.nodes.remove(index);
        }
    }

    /// The value at `index`, in the text that it was parsed from.
    #[inline]
    pub(crate) fn value<'a>(&'a self, mut index: usize, text: &'a str) -> Value<'a> {
        while self.nodes[index].kind == NodeKind::Wrapper {
            index += 1;
        }
        Value { index, tree: self, text }
    }

    /// The index of the first node that is not inside the one at `index`.
    #[inline]
    pub(crate) fn after(&self, index: usize) -> usize {
        let [low, middle, high] = self.nodes[index].inside;
        index + 1 + u32::from_le_bytes([low, middle, high, 0]) as usize
    }

    /// The values that follow each other at these indices.
    #[inline]
    pub(crate) fn values<'a>(
        &'a self,
        mut indices: Span,
        text: &'a str,
    ) -> impl Iterator<Item = Value<'a>> + Clone {
        std::iter::from_fn(move || {
            if indices.is_empty() {
                return None;
            }
            let value = self.value(indices.start, text);
            indices.start = self.after(indices.start);
            Some(value)
        })
    }
}

/// A node, with its tree and its text.
#[derive(Clone, Copy)]
pub(crate) struct Value<'a> {
    pub index: usize,
    pub text: &'a str,
    tree: &'a Tree,
}

impl<'a> Value<'a> {
    #[inline]
    pub(crate) fn kind(self) -> NodeKind {
        self.tree.nodes[self.index].kind
    }

    /// Whether it has text, and no values inside it.
    #[inline]
    pub(crate) fn is_word(self) -> bool {
        !matches!(self.kind(), NodeKind::List | NodeKind::Tuple | NodeKind::Flow | NodeKind::Object)
    }

    pub(crate) fn is_object(self) -> bool {
        self.kind() == NodeKind::Object
    }

    /// Whether it is a list or a tuple.
    pub(crate) fn is_list(self) -> bool {
        matches!(self.kind(), NodeKind::List | NodeKind::Tuple)
    }

    #[inline]
    pub(crate) fn span(self) -> Span {
        let Node { start, end, .. } = self.tree.nodes[self.index];
        start as usize..end as usize
    }

    /// The value as it is written, with the quotes of a string.
    pub(crate) fn outer_span(self) -> Span {
        let is_quoted =
            matches!(self.kind(), NodeKind::Word(Escapes::Backslashes) | NodeKind::Joined);
        self.span().start - usize::from(is_quoted)..self.span().end + usize::from(is_quoted)
    }

    /// The value as it is written.
    #[inline]
    pub(crate) fn raw(self) -> &'a str {
        &self.text[self.span()]
    }

    /// The text of a word. Any other value is given as it is written.
    pub(crate) fn decoded(self) -> Decoded<'a> {
        match self.kind() {
            NodeKind::Word(escapes) => Decoded::new(self.raw(), self.span().start, escapes),
            NodeKind::Joined => {
                let mut joined = Decoded::new("", self.span().start, Escapes::None);
                for part in self.tree.values(self.inside(), self.text) {
                    joined.append(&part.decoded());
                }
                joined
            }
            _ => Decoded::new(self.raw(), self.span().start, Escapes::None),
        }
    }

    /// The indices of the nodes inside a container.
    #[inline]
    pub(crate) fn inside(self) -> Span {
        self.index + 1..self.tree.after(self.index)
    }

    /// Another value of the same tree.
    pub(crate) fn at(self, index: usize) -> Self {
        self.tree.value(index, self.text)
    }

    #[inline]
    fn children(self, are_wanted: bool) -> impl Iterator<Item = Self> + Clone {
        self.tree.values(if are_wanted { self.inside() } else { 0..0 }, self.text)
    }

    /// The items of a list, or the values of an object.
    #[inline]
    pub(crate) fn members(self) -> impl Iterator<Item = Self> + Clone {
        self.children(!self.is_word()).filter(|child| child.kind() != NodeKind::Key)
    }

    /// The members of anything but an object.
    #[inline]
    pub(crate) fn items(self) -> impl Iterator<Item = Self> + Clone {
        let has_items = !self.is_word() && !self.is_object();
        self.children(has_items).filter(|child| child.kind() != NodeKind::Key)
    }

    /// The spans of all the nodes inside it, at any depth.
    #[inline]
    pub(crate) fn inner_spans(self) -> impl ExactSizeIterator<Item = Span> {
        self.tree.nodes[self.inside()].iter().map(|node| node.start as usize..node.end as usize)
    }

    /// The keys and values of an object.
    pub(crate) fn entries(self) -> impl Iterator<Item = (&'a str, Self)> + Clone {
        let mut children = self.children(self.is_object());
        std::iter::from_fn(move || Some((children.next()?.raw(), children.next()?)))
    }

    /// The value under a key, in any case.
    pub(crate) fn get(self, key: &str) -> Option<Self> {
        self.entries().find(|(own, _)| own.eq_ignore_ascii_case(key)).map(|(_, value)| value)
    }

    /// The value under the first of these keys that is there.
    pub(crate) fn get_any(self, keys: &[&str]) -> Option<Self> {
        keys.iter().find_map(|key| self.get(key))
    }
}
