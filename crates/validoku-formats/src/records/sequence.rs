//! The records of an input in their order, and what the text between them says of them: which is
//! whose solution, and under which rules they stand.

use std::collections::VecDeque;

use validoku_notations::Unread;

use super::extents::Extents;
use super::record::Record;
use crate::excerpt::{Page, Span};
use crate::find::stated::{self, Headings};
use crate::find::{Context, Find, Item, Label, Standing, UNPAIRED, announces_a_solution, regions};
use crate::malformed::{Flaw, Kind, Malformed};
use crate::options::Content;

const MOST_STRAYS: usize = 256;
const MOST_ROLES: usize = 4;
const PASSED_OVER: &str = "stretches that may be cells, but in no layout that is read";

/// How far a statement of rules reaches.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Scope {
    /// In data, to the end of the input.
    #[default]
    Input,
    /// In YAML and TOML too, but there a key such as `variant` may be about anything.
    Settings,
    /// In prose, to the next heading.
    Section,
    /// In code.
    Line,
}

/// Something that has been passed over, how often, and on which line first, if that is known.
pub(crate) struct Note {
    pub text: &'static str,
    pub count: usize,
    pub line: Option<u64>,
}

#[derive(Default)]
pub(crate) struct Sequence {
    /// The dialect, and with it the columns of each data set, in words.
    pub dialect: String,
    pub roles: Vec<String>,
    pub notes: Vec<Note>,
    /// With [`Options::extents`](crate::Options::extents).
    pub extents: Option<Extents>,
    pub scope: Scope,
    pub has_records: bool,
    /// The records that have been read, and not yet taken.
    pub ready: VecDeque<Record>,
    /// What is damage, if the input turns out to have boards.
    pub strays: Vec<Record>,
    /// The first thing that was passed over.
    unread: Option<Malformed>,
    /// How many records in a row have needed nothing from their neighbours.
    plain_records: usize,
    /// A puzzle whose solution may follow, or a map of regions whose puzzle may.
    waiting: Option<(Record, Label)>,
    /// Whether the record before that was a puzzle or a solution with no partner, or else a fault.
    follows_unpaired: bool,
    follows_fault: bool,
    title: Label,
    headings: Headings,
    /// The variant rules in force, their refusal, and whether any record has come under them.
    rules: Option<(Unread, Malformed, bool)>,
}

impl Sequence {
    /// Whether the next record would be passed on as it is, which the fast path relies on.
    pub(crate) fn is_plain(&self) -> bool {
        self.plain_records >= 2 && self.waiting.is_none() && self.rules.is_none()
    }

    /// Whether a record is held until it is known what follows it.
    pub(crate) fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    /// Takes something that has been found on `page`.
    pub(crate) fn add(&mut self, item: Item, page: &Page, context: Context<'_>) {
        match item {
            Item::Find(find) => self.find(find, page, context),
            Item::Title(line) => self.title(line, page, context),
            Item::Note(note) => self.note(note, None),
            Item::Unread(flaw) => {
                self.note(PASSED_OVER, Some(page.line(flaw.span.start)));
                self.unread.get_or_insert_with(|| flaw.on(page));
            }
            Item::Roles(roles) => {
                let roles = format!("{}, with {roles}", self.dialect);
                if self.roles.len() < MOST_ROLES && !self.roles.contains(&roles) {
                    self.roles.push(roles);
                }
            }
        }
    }

    pub(crate) fn note(&mut self, text: &'static str, line: Option<u64>) {
        match self.notes.iter_mut().find(|note| note.text == text) {
            Some(note) => note.count += 1,
            None => self.notes.push(Note { text, count: 1, line }),
        }
    }

    fn title(&mut self, line: Span, page: &Page, context: Context<'_>) {
        let text = context.at(&line);
        if text.trim_start().starts_with("```") {
            return;
        } else if self.scope == Scope::Line
            || (self.scope == Scope::Section && text.starts_with('#'))
        {
            self.rules = None;
        }
        if !text.is_empty() {
            self.title = Label::of(text);
            if let (Some((puzzle, _)), Scope::Input | Scope::Settings) =
                (&mut self.waiting, self.scope)
            {
                // A board that follows takes the place of this fault.
                let lost =
                    || Flaw::new(Kind::Shape, "the solution is missing or cut short", line.clone());
                puzzle.solution = announces_a_solution(text).then(|| Err(lost().on(page)));
            }
        }
        let is_data = self.scope == Scope::Input && context.content() != Content::Answers;
        let statement = self.headings.read(text, is_data);
        if let Some(extents) = &mut self.extents {
            extents.title(line.clone(), statement.is_none(), page);
        }
        match statement {
            Some(Some(unread)) => {
                let refusal = stated::refuse_text(&unread, line).on(page);
                // An indented key may as well be of the puzzle above it.
                let is_indented = self.scope == Scope::Settings && text.starts_with(' ');
                if is_indented
                    && !context.options.ignore_rules_text
                    && let Some((puzzle, _)) = self.waiting.take()
                {
                    self.push(Record { board: Err(refusal.clone()), ..puzzle });
                }
                self.rules = Some((unread, refusal, false));
            }
            Some(None) => self.rules = self.rules.take().filter(|(.., is_said)| !is_said),
            None => {}
        }
    }

    fn find(&mut self, mut find: Find, page: &Page, context: Context<'_>) {
        let (standing, title) = (find.standing, std::mem::take(&mut self.title));
        let label = find.label.or(title);
        let extent = self.extents.as_mut().map(|extents| extents.of(&find, title, page));
        self.headings = Headings::default();
        // Once lines have shown themselves plain, the fast path takes them, and it sees no maps.
        let may_be_a_map =
            standing == Standing::Grid || (standing == Standing::Line && !self.is_plain());
        let is_a_map =
            may_be_a_map && find.board.iter().any(|map| regions::is_a_jigsaw(&map.cells));
        let mut refusal = is_a_map.then(|| regions::refusal(find.span.clone()).on(page));
        if let Some((unread, fault, is_said)) = &mut self.rules {
            *is_said |= standing != Standing::Stray;
            if find.board.as_mut().is_ok_and(|matrix| !stated::explain(matrix, unread, context)) {
                refusal = Some(fault.clone());
            }
        }
        let mut record = Record { extent, ..Record::new(find, page, context.options) };
        if let Some(refusal) = refusal {
            (record.board, record.solution) = (Err(refusal), None);
        }
        match standing {
            Standing::Stray if !self.has_records => {
                self.strays.push(record);
                self.strays.truncate(MOST_STRAYS);
            }
            Standing::Row => self.push(record),
            _ if is_a_map => self.add_map(record),
            _ => self.add_board(record, standing, label, context),
        }
    }

    /// A map belongs to the puzzle before it, or else to the one after it.
    fn add_map(&mut self, map: Record) {
        match self.waiting.take_if(|(puzzle, _)| puzzle.board.is_ok()) {
            Some((puzzle, _)) => {
                self.push(Record { board: map.board.clone(), ..puzzle.with_extent_to(&map) })
            }
            None => self.wait(map, Label::default()),
        }
    }

    fn add_board(
        &mut self,
        record: Record,
        standing: Standing,
        label: Label,
        context: Context<'_>,
    ) {
        let is_alone = record.solution.is_none();
        let is_in_doubt = self.follows_unpaired;
        let is_its_puzzle = |(puzzle, own): &mut (Record, Label)| {
            let has_its_number = label.number.zip(own.number).is_none_or(|(a, b)| a == b);
            label.is_solution && is_alone && has_its_number && record.may_solve(puzzle, is_in_doubt)
        };
        if let Some((map, _)) = self.waiting.take_if(|(map, _)| map.board.is_err()) {
            self.push(map.with_extent_to(&record));
        } else if let Some((puzzle, _)) = self.waiting.take_if(is_its_puzzle) {
            self.push(puzzle.with_extent_to(&record).with_solution(record.board));
        } else if label.is_solution && self.follows_fault && context.content() != Content::Answers {
            // It is the rest of the record that has just been reported.
            self.follows_fault = false;
        } else {
            let is_puzzle =
                is_alone && record.board.as_ref().is_ok_and(|board| !board.clues().is_full());
            if label.is_solution && is_alone && context.content() != Content::Answers {
                self.note(UNPAIRED, None);
                if let Some((puzzle, _)) = &mut self.waiting {
                    puzzle.solution = None;
                }
            }
            if is_alone
                && record.board.is_ok()
                && (label.is_puzzle || (is_puzzle && standing == Standing::Grid))
            {
                self.wait(record, label);
            } else {
                // If an input starts with a solution, they may all stand before their puzzles.
                let may_lead = label.is_solution && is_alone && (is_in_doubt || !self.has_records);
                self.push(record);
                self.follows_unpaired = is_puzzle || may_lead;
            }
        }
        if label.is_given() {
            self.plain_records = 0;
        }
    }

    fn wait(&mut self, record: Record, label: Label) {
        self.release();
        (self.waiting, self.plain_records) = (Some((record, label)), 0);
    }

    /// Hands over all that is held, since a record that it has nothing to do with has come.
    fn release(&mut self) {
        self.ready.extend(self.strays.drain(..));
        self.follows_unpaired |= self.waiting.is_some();
        self.ready.extend(self.waiting.take().map(|(record, _)| record));
        (self.has_records, self.follows_fault) = (true, false);
    }

    /// Adds a record that nothing around it can change.
    pub(crate) fn push(&mut self, record: Record) {
        self.release();
        (self.follows_fault, self.follows_unpaired) = (record.board.is_err(), false);
        self.plain_records += usize::from(record.board.is_ok());
        self.ready.push_back(record);
    }

    /// Ends a text or a sheet. In data, rules that no board came after are those of the last.
    pub(crate) fn end_part(&mut self, context: Context<'_>) {
        let is_late = matches!(self.scope, Scope::Input | Scope::Settings)
            && !context.options.ignore_rules_text;
        match self.rules.take() {
            _ if !self.has_records => {}
            Some((_, refusal, false)) if is_late => {
                let last =
                    self.waiting.take().map_or(Record::of(Err(refusal.clone())), |(last, _)| last);
                self.push(Record { board: Err(refusal), ..last });
            }
            _ => self.release(),
        }
    }

    /// Gives an input that has ended with no records one that says so.
    pub(crate) fn finish(&mut self, no_board: Malformed) {
        let is_a_cause = |fault: &Malformed| matches!(fault.kind(), Kind::Syntax | Kind::Limit);
        let broken = self.strays.drain(..).filter_map(|stray| stray.board.err()).find(is_a_cause);
        let cause = broken.or(self.unread.take());
        self.notes.retain(|note| note.text != PASSED_OVER);
        self.push(Record::of(Err(match cause {
            Some(cause) => Malformed::new(Kind::NoBoard, format!("no board found, and {cause}")),
            None => no_board,
        })));
    }
}
