//! The boards and records of a text. None is handed out without the rules that it came with.

use serde::{Deserialize, Serialize};
use validoku::{Grid, Variant};
use validoku_formats::{
    Board, Format, Malformed, Options, Presentation, Record, Remedy, find_answer_to, read_all,
    read_one,
};

use crate::fault::request;
use crate::{Fault, to_json};

/// The notes that tell of something which may carry rules, each with the word that stands for it.
const UNREAD: [(&str, &str); 2] =
    [(Record::DRAWINGS_NOTE, "drawings"), (Record::RULES_TEXT_NOTE, "rules-text")];

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct WrittenOptions {
    format: Option<String>,
    symbols: Option<String>,
    puzzle_column: Option<String>,
    answer_column: Option<String>,
    ignore_drawings: bool,
    ignore_rules_text: bool,
    ignore_marks: bool,
    trust_solution: bool,
}

/// How a package reads a text.
pub struct Reading {
    /// The reader's options.
    pub options: Options,
    /// Gives an option its name in the package.
    spell: fn(Remedy) -> String,
}

impl Reading {
    /// From an object with the names of the reader's options as keys.
    pub fn new(json: &str, spell: fn(Remedy) -> String) -> Result<Self, Fault> {
        let (written, mut options): (WrittenOptions, _) = (request(json)?, Options::default());
        options.format = written.format.map(|name| name.parse()).transpose()?.unwrap_or_default();
        options.symbols = written.symbols.map(|symbols| symbols.parse()).transpose()?;
        options.puzzle_column = written.puzzle_column;
        options.answer_column = written.answer_column;
        options.ignore_drawings = written.ignore_drawings;
        options.ignore_rules_text = written.ignore_rules_text;
        options.ignore_marks = written.ignore_marks;
        options.trust_solution = written.trust_solution;
        Ok(Self { options, spell })
    }

    /// The one board of a text, and any rules of its own.
    pub fn puzzle(&self, text: &str) -> Result<(Grid, Option<Variant>), Fault> {
        if let Some(grid) = self.bare_line(text) {
            return Ok((grid, None));
        }
        let board = read_one(text, &self.options).map_err(|fault| self.fault(&fault))?;
        if let Some(refusal) = refusal(&board) {
            return Err(self.fault(&refusal));
        }
        Ok((board.clues().clone(), board.variant().cloned()))
    }

    /// The one board of a text, for a caller that has no place for rules.
    pub fn grid(&self, text: &str) -> Result<Grid, Fault> {
        if let Some(grid) = self.bare_line(text) {
            return Ok(grid);
        }
        let board = read_one(text, &self.options).map_err(|fault| self.fault(&fault))?;
        board.grid().cloned().map_err(|fault| self.fault(&fault))
    }

    /// The answer in a free text, or why it has none.
    pub fn answer(&self, text: &str, puzzle: &Grid) -> Result<Grid, Malformed> {
        Ok(find_answer_to(text, puzzle, &self.options)?.clues().clone())
    }

    /// Every record of a text, as JSON Lines.
    pub fn records(mut self, text: &str) -> String {
        self.options.ids = true;
        let records = read_all(text, &self.options);
        records.iter().map(|record| to_json(&self.written(record)) + "\n").collect()
    }

    /// The commonest text skips the search for its format, which takes longer than solving it.
    fn bare_line(&self, text: &str) -> Option<Grid> {
        let Options { format, symbols, puzzle_column, answer_column, .. } = &self.options;
        let is_left_to_content = *format == Format::Auto
            && symbols.is_none()
            && puzzle_column.is_none()
            && answer_column.is_none();
        let is_bare =
            text.len() == 81 && text.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
        if is_left_to_content && is_bare { text.parse().ok() } else { None }
    }

    fn written<'a>(&self, record: &'a Record) -> WrittenRecord<'a> {
        let mut written =
            WrittenRecord { line: record.line, id: record.id.as_deref(), ..Default::default() };
        match record.board.as_ref().map(|board| (board, refusal(board))) {
            Ok((board, None)) => {
                match board.variant() {
                    Some(rules) => {
                        (written.clues, written.rules) = (Some(board.clues()), Some(rules))
                    }
                    None => written.board = Some(board.clues()),
                }
                written.symbols = own_symbols(board);
                written.presentation = board.presentation();
            }
            Ok((_, Some(fault))) => written.error = Some(self.fault(&fault)),
            Err(fault) => written.error = Some(self.fault(fault)),
        }
        match &record.solution {
            Some(Ok(solution)) => written.solution = Some(solution.clues()),
            Some(Err(fault)) => written.solution_error = Some(self.fault(fault)),
            None => {}
        }
        written.partial = record.partial_solution;
        for &note in &record.notes {
            match UNREAD.iter().find(|(known, _)| *known == note) {
                Some((_, word)) => written.unread.push(word),
                None => written.notes.push(note),
            }
        }
        written
    }

    fn fault(&self, fault: &Malformed) -> Fault {
        Fault::unread(fault, self.spell)
    }
}

/// A caller may ask anything of a board, so its rules text must be able to overturn nothing.
fn refusal(board: &Board) -> Option<Malformed> {
    board.rules_text()?;
    board.puzzle().err()
}

/// What a record lacks is left out, since a text can have millions.
#[derive(Default, Serialize)]
struct WrittenRecord<'a> {
    line: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<&'a Grid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clues: Option<&'a Grid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<&'a Variant>,
    #[serde(skip_serializing_if = "Option::is_none")]
    symbols: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    presentation: Option<&'a Presentation>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<Fault>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<&'a Grid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution_error: Option<Fault>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    partial: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unread: Vec<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<&'static str>,
}

/// How the text writes each value, unless that is how validoku does.
fn own_symbols(board: &Board) -> Option<Vec<String>> {
    let symbols = || (1..=board.clues().side() as u8).map(|digit| board.symbol(digit));
    let standard = ('1'..='9').chain('A'..);
    let is_standard = symbols().zip(standard).all(|(own, ours)| own.chars().eq([ours]));
    (!is_standard).then(|| symbols().collect())
}
