//! In a data file, a damaged record is reported or read truly, and spoils no earlier one.

use validoku_formats::{Options, Record};

use crate::files::{File, Truth};
use crate::support::{expect, faults, for_seeds, read_bytes, summary};

fn found(record: &Record) -> Option<Truth> {
    let solution = record.solution.clone().transpose().ok()?;
    Some((record.board.clone().ok()?.clues().clone(), solution.map(|board| board.clues().clone())))
}

fn shown(file: &File, records: &[Record]) -> String {
    format!("{file}{}read: {}", faults(records), summary(records))
}

#[test]
fn every_container_reads_back() {
    for_seeds(400, |rng| {
        let file = File::random(rng);
        let records = read_bytes(&file.bytes(rng), &Options::default());
        let is_right = records.iter().map(found).eq(file.truths.iter().cloned().map(Some));
        expect(is_right, true, || shown(&file, &records))
    });
}

#[test]
fn damage_is_malformed_or_the_true_board() {
    for_seeds(1000, |rng| {
        let mut file = std::iter::repeat_with(|| File::random(rng)).find(File::is_data).unwrap();
        let victim = file.damage(rng);
        let records = read_bytes(&file.bytes(rng), &Options::default());
        let mut sound: Vec<Truth> = records.iter().filter_map(found).collect();
        let is_whole = sound == file.truths;
        let mut others = file.truths.clone();
        others.remove(victim);

        let is_reported = sound.len() < records.len();
        // The fault may be a record of its own, after the true board.
        if sound.len() > others.len() && sound[victim] == (file.truths[victim].0.clone(), None) {
            sound.remove(victim);
        }
        let has_the_rest = sound == others || (!file.goes_on() && others.starts_with(&sound));
        expect(is_whole || (is_reported && has_the_rest), true, || shown(&file, &records))
    });
}
