//! What `Options::extents` hands over, for copying records as they were written.

use fastrand::Rng;
use validoku_formats::{Block, Layout, Options, Reader};

use crate::files::File;
use crate::support::{Trickle, expect, for_seeds, read_bytes, summary};

#[test]
fn passages_are_the_input_and_a_record_reads_back_from_its_extent() {
    for_seeds(300, |rng| {
        let file = std::iter::repeat_with(|| File::random(rng)).find(File::is_text).unwrap();
        let text = file.text();
        let input = Trickle(text.as_bytes(), Rng::with_seed(rng.u64(..)));
        let mut options = Options::default();
        options.extents = true;
        let mut reader = Reader::new(input, &options);
        let (mut block, mut passed, mut layout) = (Block::new(), Vec::new(), Layout::Text);
        loop {
            let has_records = reader.read(&mut block, rng.usize(1..5));
            passed.extend(&block.passage().ok_or("a block has no passage")?.bytes);
            for index in 0..block.len() {
                let record = block.record(index);
                layout = record.extent.clone().map_or(layout, |extent| extent.layout);
                let range = block.range(index).ok_or(&text)?;
                let own = passed.get(range.start as usize..range.end as usize).ok_or(&text)?;
                let copy = match &layout {
                    Layout::Table(header) => [header.as_bytes(), b"\n", own].concat(),
                    Layout::JsonArray => [b"[", own, b"]"].concat(),
                    Layout::Within(_) => continue,
                    _ => own.to_vec(),
                };
                let again = read_bytes(&copy, &Options::default());
                expect(summary(&again), summary(&[record]), || {
                    String::from_utf8_lossy(&copy).into()
                })?;
            }
            if !has_records {
                return expect(passed == text.as_bytes(), true, || file.to_string());
            }
        }
    });
}
