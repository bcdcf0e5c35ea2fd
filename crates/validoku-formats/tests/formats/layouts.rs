//! Random boards in random layouts read back as they were written.

use validoku::Cell;
use validoku_formats::{Options, read_all};

use crate::render::{Style, encode};
use crate::support::{expect, faults, for_seeds, outcome, read_bytes};

#[test]
fn every_layout_reads_back() {
    for_seeds(800, |rng| {
        let style = Style::random(rng);
        let grids: Vec<_> = (0..rng.usize(1..4)).map(|_| style.board(rng)).collect();
        let text = style.file(&grids.iter().map(|grid| style.cells(grid)).collect::<Vec<_>>());
        let records = read_bytes(&encode(rng, &text), &Options::default());
        let found: Vec<String> = records.iter().map(|record| outcome(&record.board)).collect();
        let expected: Vec<String> = grids.iter().map(ToString::to_string).collect();
        expect(found, expected, || format!("{style:?}\n{text}{}", faults(&records)))
    });
}

#[test]
fn every_digit_is_at_its_place() {
    for_seeds(300, |rng| {
        let style = Style::random(rng);
        let grids = [style.board(rng), style.board(rng)];
        let written = grids.clone().map(|grid| style.cells(&grid));
        let text = style.file(&written);
        let lines: Vec<&str> = text.lines().collect();
        let board = read_all(&text, &Options::default())
            .pop()
            .and_then(|last| last.board.ok())
            .ok_or(&text)?;
        for index in (0..style.side.pow(2)).filter(|&index| grids[1].cells()[index] != 0) {
            let cell = Cell::from_index(index, style.side);
            let (symbol, place) = (&written[1][cell.row][cell.column], board.place(cell));
            let there: String =
                lines[place.line as usize - 1].chars().skip(place.column as usize - 1).collect();
            let own = if symbol.is_ascii() {
                board.symbol(grids[1].cells()[index])
            } else {
                symbol.clone()
            };
            let found =
                (there.get(..symbol.len()), &board.excerpt().text()[board.span(cell)], &own);
            expect(found, (Some(symbol), symbol, symbol), || {
                format!("{cell} at {place}:\n{text}")
            })?;
        }
        Ok(())
    });
}
