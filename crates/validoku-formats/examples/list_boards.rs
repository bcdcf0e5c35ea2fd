//! Prints what each record of some files, or of standard input, is read as.

use std::io::{self, Write};

use validoku_formats::{Options, Reader, Record};

fn main() -> io::Result<()> {
    let options = Options::default();
    let mut readers: Vec<Reader<'_>> =
        std::env::args_os().skip(1).map(|path| Reader::open(path, &options)).collect();
    if readers.is_empty() {
        readers.push(Reader::new(io::stdin(), &options));
    }
    let mut out = io::stdout().lock();
    readers.into_iter().flatten().try_for_each(|record| writeln!(out, "{}", describe(&record)))
}

fn describe(record: &Record) -> String {
    let boards = std::iter::once(&record.board).chain(&record.solution).map(|board| match board {
        Ok(board) => board.clues().to_string(),
        Err(fault) => format!("{}: {fault}", fault.kind().name()),
    });
    boards.chain(record.notes.iter().map(|note| format!("({note})"))).collect::<Vec<_>>().join(" ")
}
