//! Tells from its first bytes what an input is.

use std::fs::File;
use std::io::{self, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::window::{Stream, Window};
use crate::extent::Passage;
use crate::malformed::{Kind, Malformed, Remedy};
use crate::options::{Encoding, Format, Options};

/// How many layers of compression may lie inside one another.
const MOST_LAYERS: usize = 4;
/// As many bytes as the longest signature has.
const HEAD: u64 = 6;

/// An input that has not been looked at yet.
pub(crate) enum Origin<'a> {
    File(io::Result<File>),
    Stream(Stream<'a>),
}

pub(crate) enum Container<'a> {
    /// With an empty passage that tells its encoding.
    Text(Window<'a>, Option<Passage>),
    #[cfg(feature = "parquet")]
    Parquet(super::parquet::Table),
    #[cfg(feature = "xlsx")]
    Workbook(Vec<super::xlsx::Sheet>),
}

pub(crate) fn open<'a>(origin: Origin<'a>, options: &Options) -> Result<Container<'a>, Malformed> {
    let io = |error: io::Error| Malformed::io(&error);
    // Parquet is read in any order, where the input allows it.
    #[cfg_attr(not(all(feature = "gzip", feature = "parquet")), allow(unused))]
    let (mut stream, mut file): (Stream<'_>, _) = match origin {
        Origin::Stream(stream) => (stream, None),
        Origin::File(file) => {
            let file = file.map_err(io)?;
            let is_regular = file.metadata().is_ok_and(|metadata| metadata.is_file());
            let twin = if is_regular { file.try_clone().ok() } else { None };
            (Box::new(file), twin)
        }
    };
    #[cfg_attr(not(feature = "gzip"), expect(clippy::never_loop))]
    for _ in 0..MOST_LAYERS {
        let mut head = Vec::new();
        stream.by_ref().take(HEAD).read_to_end(&mut head).map_err(io)?;
        let signature = Signature::of(&head, options.format);
        let marked = encoding_rs::Encoding::for_bom(&head).map(|(encoding, _)| encoding);
        stream = Box::new(Cursor::new(head).chain(stream));
        let refusal = match signature {
            Signature::Text => {
                let named = options.encoding.map(|encoding| encoding.0);
                let encoding = marked.or(named).unwrap_or(encoding_rs::UTF_8);
                // UTF-8 is passed through, so that a record can be copied with its stray bytes.
                let decoder = DecodeReaderBytesBuilder::new()
                    .encoding(Some(encoding).filter(|&encoding| encoding != encoding_rs::UTF_8))
                    .utf8_passthru(true)
                    .strip_bom(true)
                    .build(stream);
                let (encoding, is_marked) = (Encoding(encoding), marked.is_some());
                let passage = Passage { bytes: Vec::new(), encoding, is_marked, is_settled: false };
                return Ok(Container::Text(Window::new(Box::new(decoder)), Some(passage)));
            }
            #[cfg(feature = "gzip")]
            Signature::Gzip => {
                (stream, file) = (Box::new(super::gzip::Members::new(stream)), None);
                continue;
            }
            Signature::Parquet if !matches!(options.format, Format::Auto | Format::Parquet) => {
                return Err(ruled_out("Parquet"));
            }
            Signature::Zip
                if !matches!(options.format, Format::Auto | Format::Xlsx | Format::Grid) =>
            {
                return Err(ruled_out("a zip archive, such as xlsx"));
            }
            #[cfg(feature = "parquet")]
            Signature::Parquet => {
                return super::parquet::open(stream, file).map(Container::Parquet);
            }
            #[cfg(feature = "xlsx")]
            Signature::Zip => return super::xlsx::open(stream).map(Container::Workbook),
            Signature::Unread(name) => {
                format!("the file is {name}, which is not read; unpack or export it first")
            }
            Signature::Picture => {
                return Err(Malformed::new(Kind::NoBoard, "no board found: the file is not text"));
            }
            #[cfg(not(all(feature = "gzip", feature = "parquet", feature = "xlsx")))]
            _ => "this build reads no gzip, Parquet or xlsx".into(),
        };
        return Err(Malformed::new(Kind::Unsupported, refusal));
    }
    Err(Malformed::new(Kind::Limit, "the file is compressed too many times over"))
}

fn ruled_out(container: &str) -> Malformed {
    let cause = format!("the file is {container}, which the chosen format rules out");
    Malformed::new(Kind::Unsupported, cause).with(Remedy::Format)
}

enum Signature {
    Text,
    Gzip,
    Parquet,
    Zip,
    /// A container that may well hold boards.
    Unread(&'static str),
    /// An image or a PDF, which may start with a line of text.
    Picture,
}

impl Signature {
    fn of(head: &[u8], format: Format) -> Self {
        match head {
            [0x1F, 0x8B, ..] => Self::Gzip,
            _ if format == Format::Parquet || head.starts_with(b"PAR1") => Self::Parquet,
            _ if format == Format::Xlsx || head.starts_with(b"PK\x03\x04") => Self::Zip,
            [0x28, 0xB5, 0x2F, 0xFD, ..] => Self::Unread("compressed with zstd"),
            [0xFD, b'7', b'z', b'X', ..] => Self::Unread("compressed with xz"),
            [b'B', b'Z', b'h', b'1'..=b'9', ..] => Self::Unread("compressed with bzip2"),
            [b'A', b'R', b'R', b'O', b'W', b'1', ..] => Self::Unread("an Arrow table"),
            [0x93, b'N', b'U', b'M', ..] => Self::Unread("a numpy array"),
            [b'%', b'P', b'D', b'F', ..] | [0x89, b'P', b'N', b'G', ..] => Self::Picture,
            _ => Self::Text,
        }
    }
}
