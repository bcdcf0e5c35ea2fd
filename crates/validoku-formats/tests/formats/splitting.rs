//! The same bytes give the same records, wherever a pipe pauses.

use std::io::{self, Read};

use validoku_formats::{Content, Reader, Record};

use crate::files::File;
use crate::support::{P, Q, S, faults, for_seeds, grid, holding, read_bytes, summary};

/// A pipe that gives these pieces, and never two in one read.
struct Pieces<'a>(std::vec::IntoIter<&'a [u8]>, &'a [u8]);

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.1.is_empty() {
            self.1 = self.0.find(|piece| !piece.is_empty()).unwrap_or_default();
        }
        self.1.read(buffer)
    }
}

fn is_line_end(byte: &u8) -> bool {
    b"\r\n".contains(byte)
}

/// Reads `bytes` in two pieces at each of `places`, line by line, and a byte at a time.
fn reads_the_same(bytes: &[u8], places: &[usize]) -> Result<(), String> {
    let halves = |&at: &usize| (format!("split at byte {at}"), vec![&bytes[..at], &bytes[at..]]);
    let mut ways: Vec<_> = places.iter().map(halves).collect();
    ways.push(("line by line".into(), bytes.split_inclusive(is_line_end).collect()));
    ways.push(("a byte at a time".into(), bytes.chunks(1).collect()));
    for content in [Content::Puzzles, Content::Answers, Content::PuzzlesWithAnswers] {
        let options = holding(content);
        let whole = read_bytes(bytes, &options);
        for (way, pieces) in &ways {
            let pipe = Pieces(pieces.clone().into_iter(), &[]);
            let split: Vec<Record> = Reader::new(pipe, &options).collect();
            if split != whole {
                return Err(format!("{content:?}, {way}\n{}", difference(&whole, &split)));
            }
        }
    }
    Ok(())
}

fn difference(whole: &[Record], split: &[Record]) -> String {
    let [one, other] =
        [whole, split].map(|records| format!("{}\n{}", summary(records), faults(records)));
    if one != other {
        return format!("whole: {one}split: {other}");
    }
    let (one, other) = whole.iter().zip(split).find(|(one, other)| one != other).unwrap();
    format!("whole: {one:?}\nsplit: {other:?}\n")
}

#[test]
fn where_a_pipe_pauses_changes_nothing() {
    for_seeds(120, |rng| {
        let mut file = File::random(rng);
        if rng.bool() {
            file.damage(rng);
        }
        let bytes = file.bytes(rng);
        let line_ends: Vec<usize> =
            (0..bytes.len()).filter(|&at| is_line_end(&bytes[at])).collect();
        // In the byte-order mark or signature, anywhere, and on either side of a line end.
        let mut places = vec![rng.usize(1..5), rng.usize(..bytes.len())];
        places.extend(rng.choice(line_ends).into_iter().flat_map(|at| [at, at + 1]));
        reads_the_same(&bytes, &places).map_err(|why| format!("{file}{why}"))
    });
}

#[test]
fn short_files_split_at_every_byte() {
    let small = "12..\r\n34..\r\n..1.\r\n...2\r\n";
    let marked = format!("\u{FEFF}Nº 1 🧩\r\n{small}\r\n{small}");
    let files: [Vec<u8>; 10] = [
        "[[[ 1 . 2 ?\n3, 4\n".into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
        // Whole after nine rows, and spoilt by the tenth.
        format!("{}123456789\n", grid(P, "", ".")).into(),
        "12..34....1....2\n".repeat(3).into(),
        format!("# {Q}\r{P}\r").into(),
        format!("id,puzzle\r\n\"a\r\nb\",{P}\r\n2,\"{Q}").into(),
        format!("<think>{Q}</think>\n<answer>{S}</answer>\n").into(),
        [b"N\xBA 1\n", P.as_bytes(), b"\n\0\0\0\n"].concat(),
    ];
    for bytes in files {
        reads_the_same(&bytes, &Vec::from_iter(1..bytes.len()))
            .unwrap_or_else(|why| panic!("{}\n{why}", bytes.escape_ascii()));
    }
}
