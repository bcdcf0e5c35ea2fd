//! Looks at the first bytes of an input, and turns whatever it is into UTF-8 text.

use std::fs::File;
use std::io::{self, Cursor, Read};

use super::pipe::{self, Drained};
use super::utf16::Utf16;
use super::{Input, Stream};
use crate::excerpt::Medium;
use crate::malformed::{Kind, Malformed};
use crate::options::Format;

/// How many encodings may lie inside one another.
const MOST_LAYERS: usize = 4;

/// An input that has not been looked at yet.
pub(crate) enum Origin<'a> {
    File(io::Result<File>),
    Stream(Stream<'a>),
}

impl<'a> Origin<'a> {
    /// The input's texts: one, or one for each sheet.
    pub(crate) fn open(self, format: Format) -> Result<Vec<Input<'a>>, Malformed> {
        match self {
            Self::Stream(stream) => Bytes::of_pipe(stream).decode(format),
            Self::File(file) => {
                let file = file.map_err(|error| Malformed::io(&error))?;
                if !file.metadata().is_ok_and(|metadata| metadata.is_file()) {
                    return Bytes::of_pipe(Box::new(file)).decode(format);
                }
                Bytes { file: file.try_clone().ok(), stream: Box::new(file), drained: None }
                    .decode(format)
            }
        }
    }
}

pub(super) struct Bytes<'a> {
    pub stream: Stream<'a>,
    /// The same bytes, where they can be read in any order.
    #[cfg_attr(not(feature = "parquet"), expect(dead_code))]
    pub file: Option<File>,
    drained: Option<Drained>,
}

impl<'a> Bytes<'a> {
    fn of_pipe(stream: Stream<'a>) -> Self {
        let (stream, drained) = pipe::watch(stream);
        Self { stream: Box::new(stream), file: None, drained: Some(drained) }
    }

    fn decode(mut self, format: Format) -> Result<Vec<Input<'a>>, Malformed> {
        for _ in 0..MOST_LAYERS {
            let mut head =
                read_head(&mut self.stream, format).map_err(|error| Malformed::io(&error))?;
            let (encoding, mark) = Encoding::of(&head, format);
            head.drain(..mark);
            self.stream = Box::new(Cursor::new(head).chain(self.stream));
            self = match encoding {
                Encoding::Utf8 => {
                    return Ok(vec![Input {
                        drained: self.drained,
                        ..Input::new(self.stream, Medium::Text)
                    }]);
                }
                Encoding::Utf16 { big_endian } => Self {
                    stream: Box::new(Utf16::new(self.stream, big_endian)),
                    file: None,
                    drained: self.drained,
                },
                #[cfg(feature = "gzip")]
                Encoding::Gzip => Self {
                    stream: Box::new(Gzip(flate2::read::MultiGzDecoder::new(self.stream))),
                    file: None,
                    drained: None,
                },
                #[cfg(feature = "parquet")]
                Encoding::Parquet => return super::parquet::open(self).map(|input| vec![input]),
                #[cfg(feature = "xlsx")]
                Encoding::Zip => return super::xlsx::open(self),
                Encoding::Binary => {
                    return Err(Malformed::new(
                        Kind::NoBoard,
                        "no board found: the file is not text",
                    ));
                }
                #[cfg(not(all(feature = "gzip", feature = "parquet", feature = "xlsx")))]
                _ => {
                    return Err(Malformed::new(
                        Kind::Unsupported,
                        "this build reads no gzip, Parquet or xlsx",
                    ));
                }
            };
        }
        Err(Malformed::new(Kind::Limit, "the file is compressed too many times over"))
    }
}

/// What one read gives, but at least four bytes: no board is shorter, so none waits for them.
/// What looks binary is read further, since in a short piece one stray byte looks like many.
fn read_head(stream: &mut Stream<'_>, format: Format) -> io::Result<Vec<u8>> {
    let (mut head, mut length) = (vec![0; 4096], 0);
    let looks_binary = |head: &[u8]| matches!(Encoding::of(head, format).0, Encoding::Binary);
    while length < 4 || (length < head.len() && looks_binary(&head[..length])) {
        match stream.read(&mut head[length..]) {
            Ok(0) => break,
            Ok(more) => length += more,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    head.truncate(length);
    Ok(head)
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
    Gzip,
    Parquet,
    Zip,
    Binary,
}

impl Encoding {
    /// The encoding, and the length of its byte-order mark.
    fn of(head: &[u8], format: Format) -> (Self, usize) {
        match head {
            [0x1F, 0x8B, ..] => (Self::Gzip, 0),
            _ if format == Format::Parquet || head.starts_with(b"PAR1") => (Self::Parquet, 0),
            _ if format == Format::Xlsx || head.starts_with(b"PK\x03\x04") => (Self::Zip, 0),
            [0xEF, 0xBB, 0xBF, ..] => (Self::Utf8, 3),
            [0xFF, 0xFE, ..] => (Self::Utf16 { big_endian: false }, 2),
            [0xFE, 0xFF, ..] => (Self::Utf16 { big_endian: true }, 2),
            [9..=126, 0, 9..=255, 0, ..] => (Self::Utf16 { big_endian: false }, 0),
            [0, 9..=126, 0, 9..=255, ..] => (Self::Utf16 { big_endian: true }, 0),
            _ if is_binary(head) => (Self::Binary, 0),
            _ => (Self::Utf8, 0),
        }
    }
}

/// Whether control characters come early and often. One in a text is just a stray.
fn is_binary(head: &[u8]) -> bool {
    let is_control = |byte: &&u8| matches!(byte, 0..=8 | 14..=25 | 28..=31);
    let is_early = head.iter().take(64).any(|byte| is_control(&byte));
    head.starts_with(b"%PDF")
        || (is_early && 32 * head.iter().filter(is_control).count() > head.len())
}

/// Says in its errors that the fault lies with the compression.
#[cfg(feature = "gzip")]
struct Gzip<R>(R);

#[cfg(feature = "gzip")]
impl<R: Read> Read for Gzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof => io::Error::other("the gzip data is cut off"),
            io::ErrorKind::InvalidInput => {
                io::Error::other(format!("the gzip data is damaged: {error}"))
            }
            _ => error,
        })
    }
}
