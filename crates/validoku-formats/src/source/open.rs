//! Tells from its first bytes what an input is.

use std::fs::File;
use std::io::{Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::window::{Stream, Window};
use crate::extent::Passage;
use crate::malformed::{Kind, Malformed, Remedy};
use crate::options::{Encoding, Format, Options};

/// How many layers of compression may lie inside one another.
const MOST_LAYERS: usize = 4;
/// As many bytes as the longest signature has.
const HEAD: u64 = 6;

pub(crate) enum Container<'a> {
    /// With an empty passage that tells its encoding.
    Text(Window<'a>, Option<Passage>),
    #[cfg(feature = "parquet")]
    Parquet(super::parquet::Table),
    #[cfg(feature = "xlsx")]
    Workbook(Vec<super::xlsx::Sheet>),
}

pub(crate) fn open_file(file: File, options: &Options) -> Result<Container<'static>, Malformed> {
    // Parquet is read in any order, where the input allows it.
    let is_regular = file.metadata().is_ok_and(|metadata| metadata.is_file());
    let twin = if is_regular { file.try_clone().ok() } else { None };
    open(Box::new(file), twin, 0, options)
}

/// Opens a stream that lies in so many layers of compression, and may be all of a file.
#[cfg_attr(not(feature = "parquet"), expect(unused_variables))]
pub(crate) fn open<'a>(
    mut stream: Stream<'a>,
    file: Option<File>,
    layers: usize,
    options: &Options,
) -> Result<Container<'a>, Malformed> {
    let (mut head, format) = (Vec::new(), options.format);
    stream.by_ref().take(HEAD).read_to_end(&mut head).map_err(|error| Malformed::io(&error))?;
    let stream = Cursor::new(head.clone()).chain(stream);
    let unread = |name: &str| {
        let cause = format!("the file is {name}, which is not read; unpack or export it first");
        Err(Malformed::new(Kind::Unsupported, cause))
    };
    let ruled_out = |name: &str| {
        let cause = format!("the file is {name}, which the chosen format rules out");
        Err(Malformed::new(Kind::Unsupported, cause).with(Remedy::Format))
    };
    let allows_xlsx = matches!(format, Format::Auto | Format::Xlsx | Format::Grid);
    match head[..] {
        [0x1F, 0x8B, ..] if layers == MOST_LAYERS => {
            Err(Malformed::new(Kind::Limit, "the file is compressed too many times over"))
        }
        #[cfg(feature = "gzip")]
        [0x1F, 0x8B, ..] => {
            open(Box::new(super::gzip::Members::new(stream)), None, layers + 1, options)
        }
        [b'P', b'A', b'R', b'1', ..] if !matches!(format, Format::Auto | Format::Parquet) => {
            ruled_out("Parquet")
        }
        [b'P', b'K', 3, 4, ..] if !allows_xlsx => ruled_out("a zip archive, such as xlsx"),
        #[cfg(feature = "parquet")]
        _ if format == Format::Parquet || head.starts_with(b"PAR1") => {
            super::parquet::open(stream, file).map(Container::Parquet)
        }
        #[cfg(feature = "xlsx")]
        _ if format == Format::Xlsx || head.starts_with(b"PK\x03\x04") => {
            super::xlsx::open(stream).map(Container::Workbook)
        }
        #[cfg(not(all(feature = "gzip", feature = "parquet", feature = "xlsx")))]
        _ if matches!(format, Format::Parquet | Format::Xlsx)
            || matches!(
                head[..],
                [0x1F, 0x8B, ..] | [b'P', b'A', b'R', b'1', ..] | [b'P', b'K', 3, 4, ..]
            ) =>
        {
            Err(Malformed::new(Kind::Unsupported, "this build reads no gzip, Parquet or xlsx"))
        }
        [0x28, 0xB5, 0x2F, 0xFD, ..] => unread("compressed with zstd"),
        [0xFD, b'7', b'z', b'X', ..] => unread("compressed with xz"),
        [b'B', b'Z', b'h', b'1'..=b'9', ..] => unread("compressed with bzip2"),
        [b'A', b'R', b'R', b'O', b'W', b'1'] => unread("an Arrow table"),
        [0x93, b'N', b'U', b'M', ..] => unread("a numpy array"),
        // These may start with a line of text.
        [b'%', b'P', b'D', b'F', ..] | [0x89, b'P', b'N', b'G', ..] => {
            Err(Malformed::new(Kind::NoBoard, "no board found: the file is not text"))
        }
        _ => Ok(text(Box::new(stream), &head, options)),
    }
}

fn text<'a>(stream: Stream<'a>, head: &[u8], options: &Options) -> Container<'a> {
    let marked = encoding_rs::Encoding::for_bom(head).map(|(encoding, _)| Encoding(encoding));
    let encoding = marked.or(options.encoding).unwrap_or(Encoding(encoding_rs::UTF_8));
    // UTF-8 is passed through, so that a record can be copied with its stray bytes.
    let decoder = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding.0).filter(|&encoding| encoding != encoding_rs::UTF_8))
        .utf8_passthru(true)
        .strip_bom(true)
        .build(stream);
    let is_marked = marked.is_some();
    let passage = Passage { bytes: Vec::new(), encoding, is_marked, is_settled: false };
    Container::Text(Window::new(Box::new(decoder)), Some(passage))
}
