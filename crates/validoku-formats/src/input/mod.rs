//! A window onto a stream of text.

#[cfg(any(feature = "parquet", feature = "xlsx"))]
mod foreign;
mod open;
#[cfg(feature = "parquet")]
mod parquet;
mod pipe;
mod utf16;
#[cfg(feature = "xlsx")]
mod xlsx;

use std::borrow::Cow;
use std::io::{self, Read};
use std::ops::Range;
use std::sync::Arc;

pub(crate) use self::open::Origin;
use self::pipe::Drained;
use crate::excerpt::{Medium, Page, Position};
use crate::malformed::{Kind, Malformed};

/// The most bytes in one record.
pub(crate) const RECORD_LIMIT: usize = 16 << 20;
/// How much is read at a time. It stays in a core's own cache while it is decoded and judged.
pub(crate) const CHUNK: usize = 256 << 10;

/// Bytes that the window and some blocks may share.
pub(crate) type Buffer = Arc<Vec<u8>>;
pub(crate) type Stream<'a> = Box<dyn Read + Send + 'a>;

/// Why the window cannot show more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// Reading could wait, and there are records to hand over first.
    Pause,
    /// The record is past [`RECORD_LIMIT`].
    TooLong,
    /// The stream has ended or failed.
    End,
}

/// The unread part of a stream, and where it starts.
pub(crate) struct Input<'a> {
    pub medium: Medium,
    /// Whether the window may read more, which can block.
    pub may_wait: bool,
    /// Why the stream ended early.
    pub failure: Option<Malformed>,
    stream: Option<Stream<'a>>,
    /// Present if the stream may be a pipe or a terminal, where more input can be long in coming.
    drained: Option<Drained>,
    buffer: Buffer,
    spare: Option<Buffer>,
    unread: Range<usize>,
    /// How many unread bytes are known to hold no line end.
    searched: usize,
    position: Position,
    after_return: bool,
}

impl<'a> Input<'a> {
    pub(crate) fn new(stream: Stream<'a>, medium: Medium) -> Self {
        Self { stream: Some(stream), medium, ..Self::of_text("") }
    }

    pub(crate) fn of_text(text: &str) -> Self {
        Self {
            medium: Medium::Text,
            may_wait: true,
            failure: None,
            stream: None,
            drained: None,
            buffer: Arc::new(text.into()),
            spare: None,
            unread: 0..text.len(),
            searched: 0,
            position: Position::START,
            after_return: false,
        }
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.buffer[self.unread.clone()]
    }

    /// Lets `read` see the first `length` unread bytes as a page.
    pub(crate) fn with_page<T>(&self, length: usize, read: impl FnOnce(&Page<'_>) -> T) -> T {
        read(&Page::new(&as_text(&self.bytes()[..length]), self.position, &self.medium))
    }

    /// The fault of a record past [`RECORD_LIMIT`].
    pub(crate) fn too_long(&self) -> Malformed {
        let fault = Malformed::new(Kind::Limit, "the record is longer than the limit of 16 MiB");
        self.with_page(self.unread.len().min(80), |page| fault.at(page, 0..0))
    }

    pub(crate) fn position(&self) -> Position {
        self.position
    }

    /// Whether the writer seems to have stopped for now, at the end of a line.
    pub(crate) fn is_idle(&self) -> bool {
        self.unread.is_empty() && self.drained.as_ref().is_some_and(Drained::get)
    }

    /// Offers a buffer for the next read: the one that is warm in this thread's cache.
    pub(crate) fn recycle(&mut self, buffer: Buffer) {
        if Arc::strong_count(&buffer) == 1 {
            self.spare = Some(buffer);
        }
    }

    /// The unread byte at `index`.
    #[inline]
    pub(crate) fn peek(&mut self, index: usize) -> Result<u8, Stop> {
        while index >= self.unread.len() {
            self.read_more()?;
        }
        Ok(self.buffer[self.unread.start + index])
    }

    /// The length of the next line, without and with its line end.
    pub(crate) fn line(&mut self) -> Result<(usize, usize), Stop> {
        loop {
            let bytes = self.bytes();
            if let Some(found) = memchr::memchr2(b'\n', b'\r', &bytes[self.searched..]) {
                let end = self.searched + found;
                let next = end + 1 + usize::from(bytes[end..].starts_with(b"\r\n"));
                self.searched = end;
                return if end > RECORD_LIMIT { Err(Stop::TooLong) } else { Ok((end, next)) };
            }
            self.searched = bytes.len();
            match self.read_more() {
                // A line that a failure cut short could pass for a smaller board.
                Err(Stop::End) if self.searched > 0 && self.failure.is_none() => {
                    return Ok((self.searched, self.searched));
                }
                result => result?,
            }
        }
    }

    pub(crate) fn consume(&mut self, length: usize) {
        self.position = self.position.after(&self.bytes()[..length]);
        self.advance(length);
    }

    /// Consumes `count` whole lines of this total length, and shares their bytes.
    pub(crate) fn share_lines(&mut self, count: usize, length: usize) -> (Buffer, Range<usize>) {
        let bytes = self.unread.start..self.unread.start + length;
        self.position.line += count as u64;
        self.position.offset += length as u64;
        self.advance(length);
        (Arc::clone(&self.buffer), bytes)
    }

    fn advance(&mut self, length: usize) {
        if length > 0 {
            self.after_return = self.bytes()[length - 1] == b'\r';
            self.unread.start += length;
            self.searched = self.searched.saturating_sub(length);
            self.finish_line_end();
        }
    }

    /// Drops the second half of a `\r\n` whose first half is consumed.
    fn finish_line_end(&mut self) {
        if self.after_return && !self.unread.is_empty() {
            self.after_return = false;
            if self.bytes()[0] == b'\n' {
                self.unread.start += 1;
                self.position.offset += 1;
            }
        }
    }

    /// Consumes the rest of the line, or as much of it as has been read. Says if that was all.
    pub(crate) fn skip_line(&mut self) -> Result<bool, Stop> {
        self.peek(0)?;
        let end = memchr::memchr2(b'\n', b'\r', self.bytes());
        self.consume(end.map_or(self.unread.len(), |end| end + 1));
        Ok(end.is_some())
    }

    /// Gives up on the rest of the stream.
    pub(crate) fn close(&mut self) {
        (self.stream, self.unread, self.searched) = (None, 0..0, 0);
    }

    #[cold]
    fn read_more(&mut self) -> Result<(), Stop> {
        if self.unread.len() > RECORD_LIMIT {
            return Err(Stop::TooLong);
        } else if self.stream.is_none() {
            return Err(Stop::End);
        } else if !self.may_wait {
            return Err(Stop::Pause);
        }
        self.make_room();
        let buffer = Arc::make_mut(&mut self.buffer);
        let end = buffer.len().min(self.unread.end + CHUNK);
        let room = &mut buffer[self.unread.end..end];
        match self.stream.as_mut().map_or(Ok(0), |stream| stream.read(room)) {
            Ok(0) => self.stream = None,
            Ok(length) => {
                self.unread.end += length;
                self.finish_line_end();
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => (self.stream, self.failure) = (None, Some(Malformed::io(&error))),
        }
        Ok(())
    }

    /// Moves the unread bytes to the front of a buffer that no block shares, and has room after them.
    fn make_room(&mut self) {
        let unread = std::mem::replace(&mut self.unread, 0..0);
        let size = (2 * unread.len()).max(CHUNK);
        self.unread.end = unread.len();
        let old = match Arc::get_mut(&mut self.buffer) {
            Some(_) => None,
            None => {
                Some(std::mem::replace(&mut self.buffer, self.spare.take().unwrap_or_default()))
            }
        };
        let buffer = Arc::make_mut(&mut self.buffer);
        if buffer.len() < size {
            buffer.resize(size, 0);
        }
        match old {
            Some(old) => buffer[..unread.len()].copy_from_slice(&old[unread]),
            None if unread.start > 0 => buffer.copy_within(unread, 0),
            None => {}
        }
    }
}

/// `bytes` as text of the same length. A byte that is not UTF-8 is taken for Latin-1, where only
/// the no-break space and the middle dot mean anything to a board.
pub(crate) fn as_text(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|byte| match byte {
            0xA0 => ' ',
            0xB7 => '.',
            _ => '~',
        }));
    }
    text.into()
}
