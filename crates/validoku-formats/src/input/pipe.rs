//! Tells when the writer of a pipe has paused, so that a grid need not wait for the line after it.

use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Whether the last read of a stream seems to have taken all that there was.
#[derive(Clone, Default)]
pub(super) struct Drained(Arc<AtomicBool>);

impl Drained {
    pub(super) fn get(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

pub(super) fn watch(stream: impl Read + Send) -> (impl Read + Send, Drained) {
    let drained = Drained::default();
    (Watched { stream, drained: drained.clone() }, drained)
}

struct Watched<R> {
    stream: R,
    drained: Drained,
}

impl<R: Read> Read for Watched<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.stream.read(buffer)?;
        // A pipe that is kept full hands over whole pages.
        let is_drained = length < buffer.len() && !length.is_multiple_of(4096);
        self.drained.0.store(is_drained, Ordering::Relaxed);
        Ok(length)
    }
}
