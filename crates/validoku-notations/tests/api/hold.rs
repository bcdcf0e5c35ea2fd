//! What must hold for any text. The fuzzer shares it.

use validoku::Require;
use validoku_notations::{find, parse, parse_rules, to_json};

/// Returns whether the text had a puzzle.
pub(crate) fn hold(text: &str) -> bool {
    let offset = parse_rules(text).err().and_then(|error| error.offset);
    assert!(offset.is_none_or(|offset| text.is_char_boundary(offset)));
    let text = find(text).map_or(text, |found| &text[found.range]);
    match parse(text) {
        Ok(mut parsed) => {
            // JSON keeps the declared rules alone.
            (parsed.drawings, parsed.rules_text) = (Vec::new(), None);
            let puzzle = parsed.puzzle().unwrap().with_budget(20);
            let rewritten = parse(&to_json(&parsed.grid, &parsed.variant, None)).unwrap();
            assert_eq!(rewritten.puzzle(), parsed.puzzle());
            for solution in puzzle.judge(Require::Unique).solutions {
                assert!(puzzle.verify(&solution).unwrap().is_correct());
            }
            true
        }
        Err(error) => {
            assert!(error.offset.is_none_or(|offset| text.is_char_boundary(offset)));
            false
        }
    }
}
