//! Takes the judged records in order, settles what becomes of each, and has them copied.

use std::io;
use std::ops::Range;
use std::sync::Arc;

use super::copier::Copier;
use super::sifting::{Piece, Sifted};
use crate::commands::key::{Key, Keys};
use crate::input::File;
use crate::report::fates::{Fate, Fates};

pub(super) struct Sieve {
    copier: Copier,
    pub fates: Fates,
    /// The keys of the records that have passed, with `--distinct`.
    seen: Keys,
    file: Option<Arc<File>>,
    /// Whether the rest of that input is not to be copied.
    has_stopped: bool,
    /// Why the output lacks records that were never judged, if it does.
    gap: Option<String>,
    /// Whether any record was not malformed.
    has_judged: bool,
    /// The last records, which wait to see if the next shares a line with them.
    held: Vec<(Fate, Option<Key>)>,
    held_range: Range<u64>,
}

impl Sieve {
    pub(super) fn new(copier: Copier, fates: Fates) -> Self {
        let (seen, held) = (Keys::default(), Vec::new());
        Self {
            copier,
            fates,
            seen,
            file: None,
            has_stopped: false,
            gap: None,
            has_judged: false,
            held,
            held_range: 0..0,
        }
    }

    pub(super) fn add(&mut self, sifted: &mut Sifted) -> io::Result<()> {
        let Some(file) = sifted.file.take() else { return Ok(()) };
        self.fates.compared.merge(sifted.compared);
        if self.file.as_ref().is_none_or(|current| current.number != file.number) {
            self.close()?;
            self.copier.open(Arc::clone(&file));
            (self.file, self.has_stopped) = (Some(Arc::clone(&file)), false);
        }
        if let Some(passage) = sifted.passage.take()
            && !self.has_stopped
        {
            self.copier.receive(passage);
        }
        for piece in sifted.pieces.drain(..) {
            if let Some(refusal) = self.add_piece(piece)? {
                sifted.part.warn(&file, &format!("cannot filter: {refusal}"));
                self.fates.has_refusals = true;
            }
        }
        if sifted.is_settled {
            self.release()?;
        }
        self.has_judged |= sifted.has_judged;
        if sifted.has_misfit {
            self.gap.get_or_insert_with(|| format!("the options' rules do not fit {}", file.shown));
        }
        if self.has_stopped {
            self.gap.get_or_insert_with(|| format!("{} could not be copied whole", file.shown));
        }
        self.copier.flush()
    }

    /// Ends the output. If that is a file which had to be left as it was, this says why.
    pub(super) fn finish(&mut self) -> io::Result<Option<String>> {
        self.close()?;
        if self.copier.finish(self.gap.is_none() && self.has_judged)? {
            return Ok(None);
        }
        self.fates.take_back();
        Ok(Some(self.gap.take().unwrap_or_else(|| "no record could be judged".into())))
    }

    fn add_piece(&mut self, piece: Piece) -> io::Result<Option<String>> {
        let Piece { range, layout, packed, fate, key } = piece;
        let count = packed.unwrap_or(1);
        if range.as_ref().is_none_or(|range| range.start >= self.held_range.end) {
            self.release()?;
        }
        let refusal = match &range {
            Some(range) if !self.has_stopped && packed.is_none() => {
                self.copier.admit(range.start, layout.as_ref())?
            }
            _ => None,
        };
        self.has_stopped |= range.is_none() || refusal.is_some();
        let (Some(range), false) = (range, self.has_stopped) else {
            self.fates.add_uncopied(fate, count);
            return Ok(refusal);
        };
        let is_new = key.as_ref().is_none_or(|key| self.seen.insert(key));
        let fate = if is_new { fate } else { Fate::Duplicate };
        if packed.is_some() {
            self.fates.add(fate, count);
            self.copier.pass(range, true, self.fates.is_written(fate))?;
        } else {
            let start = if self.held.is_empty() { range.start } else { self.held_range.start };
            self.held_range = start..range.end.max(self.held_range.end);
            self.held.push((fate, key));
        }
        Ok(None)
    }

    /// Records that share a line pass only together.
    fn release(&mut self) -> io::Result<()> {
        if self.held.is_empty() {
            return Ok(());
        }
        let all_pass = self.held.iter().all(|(fate, _)| *fate == Fate::Passed);
        for (fate, key) in self.held.drain(..) {
            let is_spoilt = fate == Fate::Passed && !all_pass;
            if is_spoilt && let Some(key) = &key {
                // A later twin is then the first to pass.
                self.seen.remove(key);
            }
            self.fates.add(if is_spoilt { Fate::Beside } else { fate }, 1);
        }
        let range = std::mem::take(&mut self.held_range);
        let is_kept = self.fates.is_written(if all_pass { Fate::Passed } else { Fate::Beside });
        self.copier.pass(range, false, is_kept)
    }

    fn close(&mut self) -> io::Result<()> {
        self.release()?;
        self.copier.close(!self.has_stopped)
    }
}
