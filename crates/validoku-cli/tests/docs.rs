//! Runs the `console` examples of the repository's README and docs, from its root.

use std::{env, fs};

#[test]
fn every_example_prints_what_its_page_shows() {
    env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../..")).unwrap();
    let pages = ["docs", "."].into_iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    let pages = pages.map(|entry| entry.unwrap().path());
    let cases = trycmd::TestCases::new();
    for page in pages.filter(|page| page.extension().is_some_and(|end| end == "md")) {
        let text = fs::read_to_string(&page).unwrap();
        let blocks = text.split("```console").skip(1).filter_map(|rest| rest.split("```").next());
        // An example of any other program would be skipped without a word.
        for command in blocks.flat_map(str::lines).filter(|line| line.starts_with("$ ")) {
            assert!(
                command.starts_with("$ validoku "),
                "{}: use `sh` for {command}",
                page.display()
            );
        }
        cases.case(page);
    }
}
