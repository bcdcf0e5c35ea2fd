use std::io::{self, Read};

/// Reads UTF-16 as UTF-8.
pub(super) struct Utf16<R> {
    stream: R,
    big_endian: bool,
    /// Bytes that are not yet a whole character.
    raw: Vec<u8>,
    text: io::Cursor<Vec<u8>>,
}

impl<R: Read> Utf16<R> {
    pub(super) fn new(stream: R, big_endian: bool) -> Self {
        Self { stream, big_endian, raw: Vec::new(), text: io::Cursor::default() }
    }

    /// Decodes what one read gives, and says if the stream goes on.
    fn decode_more(&mut self) -> io::Result<bool> {
        let mut chunk = [0; 1 << 14];
        let length = self.stream.read(&mut chunk)?;
        if length == 0 && !self.raw.is_empty() {
            return Err(io::Error::other("the UTF-16 text ends in the middle of a character"));
        }
        self.raw.extend(&chunk[..length]);
        let unit = if self.big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
        let mut units: Vec<u16> = self.raw.as_chunks().0.iter().copied().map(unit).collect();
        units.pop_if(|last| (0xD800..0xDC00).contains(last));
        self.raw.drain(..2 * units.len());
        self.text = io::Cursor::new(String::from_utf16_lossy(&units).into_bytes());
        Ok(length > 0)
    }
}

impl<R: Read> Read for Utf16<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let length = self.text.read(buffer)?;
            if length > 0 || buffer.is_empty() || !self.decode_more()? {
                return Ok(length);
            }
        }
    }
}
