//! Writes the records that are kept as they were written, and joins the inputs into one output.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use validoku_formats::{Format, Layout, ParquetCopy, Passage};

use super::destination::Destination;
use super::text::TextCopy;
use crate::input::File;

/// Longer runs of lines are written with no copy.
const BUFFER: usize = 1 << 16;

pub(super) struct Copier {
    out: BufWriter<Destination>,
    /// The layout of the first input that was copied, and that input's name.
    model: Option<(Layout, String)>,
    text: TextCopy,
    parquet: Option<ParquetCopy<fs::File>>,
    /// Each path that was named, with its files. Parquet takes its partitions from them.
    paths: Vec<(PathBuf, Vec<PathBuf>)>,
    input: Option<Input>,
    /// Whether anything has been begun that is worth a file.
    has_begun: bool,
}

struct Input {
    file: Arc<File>,
    has_begun: bool,
    /// Whether its layout has been held against the model.
    has_joined: bool,
    /// The rows to keep, if it is Parquet.
    rows: Option<Vec<Range<u64>>>,
}

/// Why the rest of an input cannot be copied.
pub(super) type Refusal = String;

impl Copier {
    pub(super) fn new(destination: Destination, paths: Vec<(PathBuf, Vec<PathBuf>)>) -> Self {
        let (out, text) = (BufWriter::with_capacity(BUFFER, destination), TextCopy::default());
        Self { out, model: None, text, parquet: None, paths, input: None, has_begun: false }
    }

    pub(super) fn open(&mut self, file: Arc<File>) {
        self.input = Some(Input { file, has_begun: false, has_joined: false, rows: None });
    }

    /// Takes more text of the current input, before any record in it.
    pub(super) fn receive(&mut self, passage: Passage) {
        self.text.receive(passage);
    }

    /// Prepares for a record that starts at `start`. A damaged one may not know its `layout`.
    pub(super) fn admit(
        &mut self,
        start: u64,
        layout: Option<&Layout>,
    ) -> io::Result<Option<Refusal>> {
        let Some(input) = &mut self.input else { return Ok(None) };
        if let Some(Layout::Within(format)) = layout {
            return Ok(Some(within(*format)));
        }
        let joining = if input.has_joined { None } else { layout };
        input.has_joined |= joining.is_some();
        let (file, has_begun) =
            (Arc::clone(&input.file), std::mem::replace(&mut input.has_begun, true));
        if let (Some(own), Some((model, name))) = (joining, &self.model)
            && own != model
        {
            return Ok(Some(unlike("format or header", name)));
        }
        if !has_begun {
            let is_parquet = layout == Some(&Layout::Parquet);
            let refusal = if is_parquet { self.begin_parquet(&file) } else { self.begin_text()? };
            if refusal.is_some() {
                return Ok(refusal);
            }
            self.has_begun = true;
        }
        match (joining, &self.model) {
            (Some(own), None) => self.model = Some((own.clone(), file.shown.clone())),
            // The output has this header already.
            (Some(Layout::Table(_)), Some(_)) => self.text.skip(start),
            _ => {}
        }
        Ok(None)
    }

    fn begin_text(&mut self) -> io::Result<Option<Refusal>> {
        Ok(if self.text.fits().is_none() {
            Some("it is neither text nor Parquet".into())
        } else if self.parquet.is_some() || self.text.fits() == Some(false) {
            Some(unlike("format or encoding", self.model_name()))
        } else if !self.out.get_ref().takes_text() {
            Some("it is text, and stays text; give `--output` a name that fits".into())
        } else {
            self.text.start(&mut self.out)?;
            None
        })
    }

    fn begin_parquet(&mut self, file: &File) -> Option<Refusal> {
        let Some(output) = self.out.get_ref().for_parquet() else {
            return Some(
                "it is Parquet, which needs a file such as `--output clean.parquet`".into(),
            );
        };
        let fits = plain_path(file).and_then(|input| match &self.parquet {
            Some(copy) => copy.fits(input),
            None if self.has_begun => Ok(false),
            None => {
                self.parquet = Some(ParquetCopy::new(output.try_clone()?, input, &self.paths)?);
                Ok(true)
            }
        });
        match fits {
            Ok(true) => self.input.as_mut()?.rows = Some(Vec::new()),
            Ok(false) => return Some(unlike("schema", self.model_name())),
            Err(_) => {
                return Some("Parquet is copied only from a plain file, not a pipe or gzip".into());
            }
        }
        None
    }

    fn model_name(&self) -> &str {
        self.model.as_ref().map_or("an earlier input", |(_, name)| name)
    }

    /// Passes the bytes or rows of some records that have been [admitted](Self::admit).
    pub(super) fn pass(
        &mut self,
        range: Range<u64>,
        is_packed: bool,
        is_kept: bool,
    ) -> io::Result<()> {
        let Some(rows) = self.input.as_mut().and_then(|input| input.rows.as_mut()) else {
            return match self.model {
                Some((Layout::JsonArray, _)) => self.text.pass_item(range, is_kept, &mut self.out),
                _ => self.text.pass(range, is_packed, is_kept, &mut self.out),
            };
        };
        match rows.last_mut() {
            _ if !is_kept => {}
            Some(last) if range.start <= last.end => last.end = last.end.max(range.end),
            _ => rows.push(range),
        }
        Ok(())
    }

    /// Ends the current input. What follows its last record is copied if it `was_read`.
    pub(super) fn close(&mut self, was_read: bool) -> io::Result<()> {
        match (self.input.take(), &mut self.parquet) {
            (Some(Input { file, rows: Some(rows), .. }), Some(copy)) => copy
                .append(plain_path(&file)?, &rows)
                .map_err(|error| io::Error::other(format!("copying {}: {error}", file.shown))),
            (input, _) => {
                if let Some(rest) = input.and_then(|input| input.file.rest.get().cloned()) {
                    self.text.receive(rest);
                }
                self.text.close(was_read, &mut self.out)
            }
        }
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    /// Ends the output, as [`Destination::finish`] does.
    pub(super) fn finish(&mut self, is_whole: bool) -> io::Result<bool> {
        self.parquet.take().map_or(Ok(()), ParquetCopy::finish)?;
        self.text.finish(&mut self.out)?;
        self.out.flush()?;
        self.out.get_mut().finish(is_whole && self.has_begun)
    }
}

fn plain_path(file: &File) -> io::Result<&Path> {
    file.path.as_deref().filter(|path| path.is_file()).ok_or(io::ErrorKind::NotSeekable.into())
}

fn unlike(what: &str, model: &str) -> Refusal {
    format!("its {what} is not that of {model}; filter each on its own")
}

fn within(format: Format) -> Refusal {
    let (document, remedy) = match format {
        Format::Xlsx => ("a workbook", "save it as CSV first"),
        Format::Json => ("one JSON value or literal", "write them as one array, or as JSON Lines"),
        _ => ("one XML document", "`convert` it first"),
    };
    format!("its records are parts of {document}; {remedy}")
}
