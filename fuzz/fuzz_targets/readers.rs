//! The readers on any bytes. They must not panic, must point inside the text they show, and must
//! read the same however the bytes arrive. What they read must survive every writer.
#![no_main]

use std::io::Read;

use validoku::{Cell, Grid};
use validoku_formats::{
    Board, Content, Kind, Options, Output, Reader, Record, find_answer, read_one,
};

/// Hands over a few bytes at a time, as a slow pipe does.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}

fn check_board(board: &Board) {
    let (grid, text) = (board.grid(), board.excerpt().text());
    for index in [0, grid.cells().len() / 2, grid.cells().len() - 1] {
        let cell = Cell::from_index(index, grid.side());
        assert!(text.get(board.span(cell)).is_some(), "{cell} lies outside its excerpt");
        assert!(!board.place(cell).to_string().is_empty());
    }
    for output in [Output::Line, Output::Grid, Output::Json, Output::Csv] {
        let mut written = output.header().as_bytes().to_vec();
        output.write(&mut written, grid.cells(), None);
        let read_back = read_one(&String::from_utf8(written).unwrap(), &Options::default());
        assert_eq!(read_back.as_ref().map(Board::grid).ok(), Some(grid), "{output:?}");
    }
}

fn outline(record: Record) -> (u64, Result<Grid, Kind>) {
    (record.line, record.board.map(Board::into_grid).map_err(|malformed| malformed.kind()))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut options = Options::default();
    options.content =
        [Content::default(), Content::Answers, Content::default(), Content::PuzzlesWithAnswers]
            [bytes.len() % 4];
    let records: Vec<Record> = Reader::new(bytes, &options).collect();
    for record in &records {
        if let Some((excerpt, span)) =
            record.board.as_ref().err().and_then(|malformed| malformed.excerpt())
        {
            assert!(excerpt.text().get(span).is_some(), "a fault lies outside its excerpt");
        }
    }
    records.iter().filter_map(|record| record.board.as_ref().ok()).take(2).for_each(check_board);

    // A whole grid is judged as soon as a pipe pauses, so only sound input must read the same.
    let trickled: Vec<_> =
        Reader::new(Trickle(bytes, 1 + bytes.len() % 61), &options).map(outline).collect();
    if records.iter().all(|record| record.board.is_ok()) {
        assert_eq!(records.into_iter().map(outline).collect::<Vec<_>>(), trickled);
    }

    if let Ok(answer) = find_answer(&String::from_utf8_lossy(bytes), 9, &Options::default()) {
        check_board(&answer);
    }
});
