//! Chooses the dialect of a text: by the option, by the file's name, or by how its head parses.
//!
//! It looks no further than the first record, so that a pipe is not kept waiting.

use super::head::{Head, SEPARATORS};
use super::lines::{Lines, without_comment};
use super::{Dialect, comment, json, json_lines};
use crate::cell::MAX_SIDE;
use crate::excerpt::Page;
use crate::find::{Context, Find, Item, Stack, Standing, list, reply};
use crate::options::{Content, Format, Options};
use crate::records::Scope;
use crate::source::Window;
use crate::syntax::{Tree, Value};

const CODE: &str = "c cc cpp cxx h hpp cs java kt scala groovy go rs swift m mm dart js mjs cjs jsx ts \
    tsx vue svelte py pyi rb php pl pm lua r jl hs ml fs ex erl clj lisp el scm rkt sh ps1 sql vb pas \
    f90 nim zig gd css s asm gradle cmake ipynb";
/// These are searched as code is, but what they state holds beyond its line.
const SETTINGS: &str = "yaml yml toml";
const PROSE: &str = "md markdown rst adoc org html htm xhtml tex";
/// The first tags of HTML, and of a reply.
const NOT_XML: &str = "!doctype !-- html head body div p pre span table tbody tr ul ol h1 h2 h3 form \
    section script style center a b br code template think thinking answer reasoning";
/// A text with more lines of words before its first record, comments apart, is no data.
const MOST_TITLES: usize = 8;

pub(super) fn dialect(window: &mut Window<'_>, extension: &str, options: &Options) -> Dialect {
    let mut head = Head { window, options, page: Page::default(), lines: Vec::new() };
    let dialect = match options.format {
        Format::Line => return Dialect::Lines,
        Format::Grid => return Dialect::Grids,
        Format::Code => return Dialect::Code,
        Format::Csv => return head.table(),
        Format::Json if head.markup().is_none() && head.code_or_prose() == Dialect::Code => {
            head.json().unwrap_or(Dialect::Code)
        }
        Format::Json => return head.json().unwrap_or(Dialect::Json),
        Format::Xml => return head.markup().unwrap_or(Dialect::Xml),
        Format::Prose => Dialect::Prose,
        _ if extension == "iss" && head.starts_like_iss() => return Dialect::Iss,
        _ if is_in(CODE, extension) || is_in(SETTINGS, extension) => return Dialect::Code,
        _ if extension == "md" && head.is_only_a_table() => return Dialect::Table('|'),
        _ if is_in(PROSE, extension) => Dialect::Prose,
        _ if is_in("jsonl ndjson", extension) && head.line(0).is_none_or(|line| line.len() > 1) => {
            Dialect::JsonLines
        }
        _ => match head.json().or_else(|| head.markup()) {
            Some(dialect) => dialect,
            None if is_in("csv tsv", extension) => head.table(),
            None => head.data().unwrap_or_else(|| head.code_or_prose()),
        },
    };
    if is_binary(&head.page.text) {
        Dialect::Prose
    } else if head.is_a_reply(dialect) {
        Dialect::Reply
    } else {
        dialect
    }
}

pub(super) fn scope(dialect: Dialect, extension: &str) -> Scope {
    match dialect {
        Dialect::Code if is_in(SETTINGS, extension) => Scope::Settings,
        Dialect::Code => Scope::Line,
        Dialect::Prose => Scope::Section,
        _ => Scope::Input,
    }
}

/// NUL bytes alone may be damage to a text.
fn is_binary(head: &str) -> bool {
    head.contains('\0') && head.contains(|c| matches!(c, '\x01'..='\x08' | '\x0E'..='\x19'))
}

fn is_in(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|known| known == word)
}

/// What a first line shows that is the one value of JSON that `tree` holds.
fn of_json_line(tree: &Tree, context: Context<'_>) -> Option<Dialect> {
    let (line, value) = (context.text, tree.value(0, context.text));
    if value.is_object() || list::read(value, context).is_some() {
        return Some(Dialect::JsonLines);
    } else if value.is_word() {
        // Without an escape, quotes may as well be those of CSV.
        return if line.contains('\\') { Some(Dialect::JsonLines) } else { None };
    }
    // The row of a grid, or a title in brackets, is none.
    let is_a_cell =
        |item: Value<'_>| item.is_word() && (item.span().len() <= 4 || !line.contains('"'));
    let is_a_row = (1..=MAX_SIDE).contains(&value.items().count()) && value.items().all(is_a_cell);
    if is_a_row { None } else { Some(Dialect::Json) }
}

/// Whether two lines start as values of one kind, and the second is not inside the first.
fn start_alike(line: &str, next: &str) -> bool {
    let depth = |line: &str| line.len() - line.trim_start_matches('[').len();
    match line.as_bytes() {
        [b'[', b'[', ..] => depth(line) == depth(next),
        [b'{', b'"', .., last] => {
            let is_open = b"[{:".contains(last) || line.ends_with("],");
            let has_its_key = line.split(':').next() == next.split(':').next();
            next.starts_with("{\"") && (has_its_key || !is_open)
        }
        [b'"', ..] => next.starts_with('"') && line.contains("\\n"),
        _ => false,
    }
}

impl Head<'_, '_> {
    fn json(&mut self) -> Option<Dialect> {
        if self.starts_with_long_list() {
            return Some(Dialect::Json);
        }
        let Some(first) = self.first_content() else {
            // The first line may be past the limit.
            let is_json = matches!(self.window.bytes().trim_ascii_start(), [b'[' | b'{', ..]);
            return if is_json { Some(Dialect::Json) } else { None };
        };
        let (line, mut tree) = (self.page.text[self.lines[first].clone()].trim(), Tree::default());
        if json_lines::parse(line.as_bytes(), &mut tree).is_ok() && tree.len() > 0 {
            return of_json_line(&tree, Context::new(line, self.options));
        }
        // A line that is broken may be followed by another that starts like it.
        let line = line.to_owned();
        if start_alike(&line, &line)
            && (1..3)
                .any(|below| self.line(first + below).is_some_and(|next| start_alike(&line, next)))
        {
            return Some(Dialect::JsonLines);
        }
        // What is broken is still JSON if it has a string or a key in quotes, or a few sound items.
        let mut dialect = None;
        let _ = json::attempt(self.window, &mut tree, 1 << 10, |parser| {
            let Some(opener @ (b'[' | b'{')) = parser.next_byte() else { return };
            let (start, is_whole) = (parser.at, parser.parse().is_ok());
            let count = |sign| memchr::memchr_iter(sign, &parser.bytes[start..parser.at]).count();
            let has_items = count(b',') > if is_whole { 0 } else { 2 }
                || (count(b'[') > 2 && line.contains(','));
            if has_items || (count(b'"') > 0 && (opener == b'[' || count(b':') > 0)) {
                dialect = Some(Dialect::Json);
            }
        });
        dialect
    }

    /// Installers have scripts with that extension too.
    fn starts_like_iss(&mut self) -> bool {
        let first = self.first_content().and_then(|first| self.line(first));
        first.is_some_and(|line| line.trim_start().starts_with(|c| matches!(c, '.' | '0'..='9')))
    }

    /// XML, or prose if the text starts as HTML does.
    fn markup(&mut self) -> Option<Dialect> {
        let first = self.first_content()?;
        let tag = self.line(first)?.trim_start().strip_prefix('<')?;
        let name = tag.split([' ', '>', '/']).next()?.to_ascii_lowercase();
        let is_a_name = name == "?xml" || name.starts_with(char::is_alphabetic);
        Some(if is_a_name && !is_in(NOT_XML, &name) { Dialect::Xml } else { Dialect::Prose })
    }

    /// The dialect of data, if a header or a record comes after no more than a few titles. Among
    /// words, a record has to be a likely board, unless the text has nothing else.
    fn data(&mut self) -> Option<Dialect> {
        let (mut stack, mut lines) = (Stack::default(), Lines::default());
        let (mut first, mut titles, mut doubts) = (None, 0, 0);
        for nth in 0.. {
            let line = self.line(nth).filter(|line| comment(line).is_none());
            let is_content = line.is_some();
            if line.is_some_and(is_code) {
                return None;
            } else if line.is_some_and(|line| line.starts_with("{\"") && line.ends_with('}')) {
                return Some(Dialect::JsonLines);
            } else if let Some(separator) = self.header_at(nth) {
                return Some(Dialect::Table(separator));
            }
            let context = self.context();
            match self.lines.get(nth) {
                Some(line) => lines.line(line.clone(), &mut stack, context),
                None => stack.finish(context),
            }
            for item in stack.items.drain(..) {
                match item {
                    Item::Find(find) if find.standing != Standing::Stray => {
                        first = first.or(Some(self.shown_by(&find)));
                        let is_likely = find.board.as_ref().is_ok_and(|own| own.is_likely(context));
                        if is_likely || !self.has_words(&find.span) {
                            return first;
                        }
                        doubts += 1;
                    }
                    Item::Title(span) | Item::Find(Find { span, .. }) => {
                        titles += usize::from(is_content && self.has_words(&span));
                    }
                    _ => {}
                }
            }
            if titles + doubts > MOST_TITLES || nth >= self.lines.len() {
                break;
            }
        }
        let has_nothing_else = titles == 0 || (titles == 1 && first != Some(Dialect::Grids));
        if has_nothing_else { first } else { None }
    }

    /// The dialect that the first record shows.
    fn shown_by(&self, find: &Find) -> Dialect {
        let first = self.line_of(find.span.start);
        // A note on a small board says that it may be the row of a large one.
        let may_be_a_row = !find.notes.is_empty() && find.standing != Standing::Line;
        if find.span.end > self.lines[first].end || may_be_a_row {
            return Dialect::Grids;
        }
        let mut lines = self.lines[..=first].iter().rev().map(|line| &self.page.text[line.clone()]);
        let line = lines.next().unwrap_or_default();
        let above =
            lines.find(|line| !line.is_empty() && comment(line).is_none()).unwrap_or_default();
        let parts_both = |&separator: &char| {
            line.contains(separator)
                && (self.options.names_a_column()
                    || above.matches(separator).count() == line.matches(separator).count())
        };
        SEPARATORS.into_iter().find(parts_both).map_or(Dialect::Lines, Dialect::Table)
    }

    /// A text that is known to be a table has the separator of its header, or else the commonest.
    fn table(&mut self) -> Dialect {
        if let Some(table @ Dialect::Table(_)) = self.data() {
            return table;
        }
        let uses = |separator: &char| self.page.text.matches(*separator).count();
        Dialect::Table(['\t', ';', ','].into_iter().max_by_key(uses).unwrap_or(','))
    }

    /// Whether Markdown is a data set under headings, and nothing else.
    fn is_only_a_table(&mut self) -> bool {
        if self.first_content().and_then(|first| self.header_at(first)) != Some('|') {
            return false;
        }
        self.line(usize::MAX);
        self.page
            .text
            .lines()
            .all(|line| line.is_empty() || line.contains('|') || line.starts_with('#'))
    }

    fn code_or_prose(&mut self) -> Dialect {
        self.line(1000);
        let text = &self.page.text;
        let has_code = text.lines().any(is_code) || text.lines().next().and_then(comment).is_some();
        if has_code && !text.contains("```") && !text.contains("\\begin{") {
            Dialect::Code
        } else {
            Dialect::Prose
        }
    }

    /// Whether a text that holds answers is one answer in free text.
    fn is_a_reply(&mut self, dialect: Dialect) -> bool {
        let one_answer = self.options.one_answer;
        let has_words = one_answer || self.page.text.contains(char::is_lowercase);
        let is_text =
            matches!(dialect, Dialect::Lines | Dialect::Grids | Dialect::Code | Dialect::Prose);
        if self.options.content != Content::Answers || !is_text || !has_words {
            return false;
        }
        let text = String::from_utf8_lossy(self.window.rest().unwrap_or_default());
        reply::has_tags(&text) || (one_answer && reply::has_prose(&text))
    }
}

/// Whether a line is written as code is: it assigns a literal, opens a bracket, or ends a statement.
fn is_code(line: &str) -> bool {
    let line = without_comment(line).trim();
    if let Some((name, value)) = line.split_once('=')
        && name.ends_with(|c: char| c.is_alphanumeric() || " ]:".contains(c))
        && (value.is_empty() || value.trim_start().starts_with(['"', '\'', '[', '{', '(']))
    {
        return true;
    }
    ["/*", "\\begin", "\\document"].iter().any(|start| line.starts_with(start))
        || ["[", "{", "(", ");", "};", "];"].iter().any(|end| line.ends_with(end))
        || ["([", "= new ", ":= "].iter().any(|sign| line.contains(sign))
}
