//! Times reading a file a block at a time, with no judging.

use std::time::Instant;

use validoku_formats::{Block, Options, Reader};

fn main() {
    for path in std::env::args().skip(1) {
        let start = Instant::now();
        let mut reader = Reader::open(&path, &Options::default());
        let (mut block, mut records) = (Block::new(), 0);
        while reader.read(&mut block, usize::MAX) {
            records += block.len();
        }
        println!("{path}: {records} records in {:.0?}", start.elapsed());
    }
}
