use fastrand::Rng;
use serde_json::json;
use validoku_notations::ErrorKind::{Limit, Syntax, Unsupported};
use validoku_notations::{LIMIT, Notation, find, parse};

use crate::support::{assert_refused, fpuzzle, payload};

/// A payload with a plus and a double slash.
fn awkward_payload() -> String {
    let rng = &mut Rng::with_seed(51);
    let title = || (0..60).map(|_| rng.char('a'..'я')).collect::<String>();
    let mut payloads = std::iter::repeat_with(title)
        .map(|title| payload(&fpuzzle(4, json!({"title": title, "antiking": true}))));
    payloads.find(|payload| payload.contains('+') && payload.matches("//").count() == 1).unwrap()
}

#[test]
fn every_form_of_link_gives_the_same_puzzle() {
    let packed = awkward_payload();
    let title = parse(&packed).unwrap().presentation.title;
    let expected = parse(&fpuzzle(4, json!({"title": title, "antiking": true})).to_string());
    for link in [
        packed.clone(),
        format!("https://www.f-puzzles.com/?load={packed}&solve=1"),
        format!(
            "f-puzzles.com/?load={}",
            packed.replace('+', "%2B").replace('/', "%2f").replace('=', "%3D")
        ),
        format!("http://f-puzzles.com/?load={}", packed.replace('+', " ")),
        format!("https://sudokupad.app/fpuzzles{packed}?setting-nogrid=1"),
        format!("https://beta.sudokupad.app/fpuz{}", packed.replace("//", "/")),
        format!("https://app.crackingthecryptic.com/sudoku/fpuzzles{packed}"),
        format!("https://test.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{packed}"),
        format!("sudokupad://puzzle/fpuzzles{packed}"),
    ] {
        assert_eq!(parse(&link), expected, "{link}");
        let found = find(&format!("7,\"{link}\",hard")).unwrap();
        assert_eq!((found.notation, found.range), (Notation::FPuzzles, 3..3 + link.len()));
    }
}

#[test]
fn a_damaged_link_is_called_damaged() {
    let link = format!("https://f-puzzles.com/?load={}", awkward_payload());
    assert_refused(&link[..link.len() - 9], Syntax, "damaged: it is cut short");
    assert_refused(&[&link[..60], &link[61..]].concat(), Syntax, "the link is damaged");
    assert_refused(&format!("{link}xyz"), Syntax, "the link is damaged");
    assert_eq!(parse(&[" ", &link[..60], "*", &link[60..]].concat()).unwrap_err().offset, Some(61));
}

#[test]
fn other_links_are_refused_by_name() {
    for (link, words) in [
        ("https://f-puzzles.com/?id=yb3sx7kq", "the long f-puzzles or SudokuPad link"),
        ("https://sudokupad.app/a1b2c3d4e5", "the long f-puzzles or SudokuPad link"),
        ("https://tinyurl.com/abcdef", "the long f-puzzles or SudokuPad link"),
        ("https://sudokupad.app/scfN4IgxgpgNlDOIC4DaSC6AaZBfdrc", "form of SudokuPad link"),
        ("Cage~12~R1C1~R1C2", "Interactive Sudoku Solver"),
        ("SumoCueV1=0J0+0J0", "SumoCueV1"),
    ] {
        assert_refused(link, Unsupported, words);
    }
}

#[test]
fn a_payload_may_not_unpack_past_the_limit() {
    // Each code stands for the last phrase and one more character, so the text grows as a square.
    let mut bits = vec![false; 2];
    bits.extend((0..8).map(|place| b'{' >> place & 1 == 1));
    for code in 4..2 * LIMIT.isqrt() {
        bits.extend((0..=code.ilog2()).map(|place| code >> place & 1 == 1));
    }
    let alphabet = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let symbol = |bits: &[bool]| {
        char::from(alphabet[bits.iter().fold(0, |sum, &bit| 2 * sum + usize::from(bit))])
    };
    let packed: String = bits.chunks_exact(6).map(symbol).collect();
    assert_refused(&format!("https://sudokupad.app/fpuzzles{packed}"), Limit, "16 MiB");
}
