use validoku::{Boxes, Puzzle};
use validoku_notations::ErrorKind::{Limit, Syntax, Unsupported, Value};
use validoku_notations::{Notation, find, parse};

use crate::meanings::{Board, Meaning, assert_means, copies, differ, rises, sum};
use crate::support::assert_refused;

fn puzzle(text: &str) -> Puzzle {
    parse(text).unwrap_or_else(|error| panic!("{text}: {error}")).puzzle().unwrap()
}

/// Holds each string to its meaning. `@` stands for `cells`, whose digits the meaning is given.
fn check(side: usize, cells: &str, cases: &[(&str, Meaning)]) {
    for (text, meaning) in cases {
        let text = format!(".Shape~{side}x{side}{}", text.replace('@', &cells.replace(' ', "~")));
        assert_means(&text, &puzzle(&text), |board| meaning(&board.at(cells)));
    }
}

fn can_be_cut(digits: &[i32], total: i32) -> bool {
    digits.is_empty()
        || (1..=digits.len()).any(|n| sum(&digits[..n]) == total && can_be_cut(&digits[n..], total))
}

fn filling(digits: &[i32]) -> i32 {
    let place = |digit| digits.iter().position(|other| Some(other) == digit).unwrap();
    let (low, high) = (place(digits.iter().min()), place(digits.iter().max()));
    sum(&digits[low.min(high) + 1..low.max(high)])
}

#[test]
fn lines() {
    let cases: &[(&str, Meaning)] = &[
        (".Thermo~@", rises),
        (".Whisper~2~@", |d| d.windows(2).all(|two| (two[0] - two[1]).abs() >= 2)),
        (".Renban~@", |d| differ(d) && d.iter().max().unwrap() - d.iter().min().unwrap() == 3),
        (".Palindrome~@", |d| d[0] == d[3] && d[1] == d[2]),
        (".Modular~2~@", |d| d.windows(2).all(|two| two[0] % 2 != two[1] % 2)),
        (".Modular~3~@", |d| d.windows(3).all(|w| differ(&[w[0] % 3, w[1] % 3, w[2] % 3]))),
        (".Modular~4~@", |d| differ(&[d[0] % 4, d[1] % 4, d[2] % 4, d[3] % 4])),
        (".Between~@", |d| d[1..3].iter().all(|one| (one - d[0]) * (one - d[3]) < 0)),
        (".Lockout~2~@", |d| {
            (d[0] - d[3]).abs() >= 2 && d[1..3].iter().all(|one| (one - d[0]) * (one - d[3]) > 0)
        }),
        (".Lockout~3~@", |d| {
            (d[0] - d[3]).abs() >= 3 && d[1..3].iter().all(|one| (one - d[0]) * (one - d[3]) > 0)
        }),
        (".RegionSumLine~@", |d| d[0] == d[1] && d[1] == d[2] + d[3]),
        (".Zipper~@", |d| d[0] + d[3] == d[1] + d[2]),
        (".SumLine~6~@", |d| can_be_cut(d, 6)),
        (".SumLine~6~@~LOOP", |d| (0..4).any(|n| can_be_cut(&[&d[n..], &d[..n]].concat(), 6))),
        (".Arrow~@", |d| d[0] == sum(&d[1..])),
        (".DoubleArrow~@", |d| d[0] + d[3] == d[1] + d[2]),
        (".ValueIndexing~@", |d| d[1] <= 2 && d[1 + d[1] as usize] == d[0]),
        (".Lunchbox~3~@", |d| differ(d) && filling(d) == 3),
        (".Lunchbox~0~@", |d| differ(d) && filling(d) == 0),
    ];
    check(6, "R1C1 R2C4 R3C2 R4C3", cases);
    let cases: &[(&str, Meaning)] = &[
        (".Whisper~@", |d| d.windows(2).all(|two| (two[0] - two[1]).abs() >= 5)),
        (".Entropic~@", |d| differ(&[(d[0] - 1) / 3, (d[1] - 1) / 3, (d[2] - 1) / 3])),
    ];
    check(9, "R1C1 R2C4 R4C2", cases);
    let pill = ".PillArrow~2~R1C2~R1C1~R2C4~R3C2~R4C3~R5C5";
    check(6, "R1C1 R1C2 R2C4 R3C2 R4C3 R5C5", &[(pill, |d| 10 * d[0] + d[1] == sum(&d[2..]))]);
}

#[test]
fn sets() {
    let cases: &[(&str, Meaning)] = &[
        (".~R1C1_2~R2C4_1_3_5.~R2C4_3_4_5", |d| d[0] == 2 && [3, 5].contains(&d[1])),
        (".AllDifferent~@", differ),
        (".Cage~~@.SearchPriority~9~@", differ),
        (".Cage~12~@", |d| differ(d) && sum(d) == 12),
        (".Cage~15~@~R1C1", |d| differ(d) && sum(d) + d[0] == 15),
        (".Sum~12~@", |d| sum(d) == 12),
        (".Sum~-1_=_2_-1_0_-1~@", |d| 2 * d[0] - d[1] - d[3] == -1),
        (".EqualSum~R1C1~R2C4~-~R3C2~R4C3", |d| d[0] + d[1] == d[2] + d[3]),
        (".RellikCage~12~@", |d| {
            let total =
                |set: usize| (0..4).filter(|n| set >> n & 1 == 1).map(|n| d[n]).sum::<i32>();
            differ(d) && (0..16).all(|set| total(set) != 12)
        }),
        (".EqualityCage~@", |d| {
            let low = d.iter().filter(|&&digit| digit <= 3).count();
            differ(d) && low == 2 && d.iter().map(|digit| digit % 2).sum::<i32>() == 2
        }),
        (".ContainAtLeast~1_1_2~@", |d| copies(d, 1) >= 2 && copies(d, 2) >= 1),
        (".ContainExact~1_2~@", |d| copies(d, 1) == 1 && copies(d, 2) == 1),
        (".LookAndSay~2103~@", |d| copies(d, 1) == 2 && copies(d, 3) == 0),
        (".SameValues~2~@", |d| d[..2] == d[2..] || d[..2] == [d[3], d[2]]),
        (".SameValues~3~R1C1~R2C4~R3C2", |d| d[0] == d[1] && d[1] == d[2]),
        (".CountingCircles~R1C1~R2C4~R3C2", |d| d[..3].iter().all(|&x| copies(&d[..3], x) == x)),
        (".CountDistinct~@", |d| (1..=6).filter(|x| d[1..].contains(x)).count() as i32 == d[0]),
    ];
    check(6, "R1C1 R2C4 R3C2 R4C3", cases);
    // The cells of a square, so that neighbours in the list are not all side by side.
    let cases: &[(&str, Meaning)] = &[
        (".WhiteDot~R2C1~R2C2~R3C1", |d| (d[0] - d[1]).abs() == 1 && (d[0] - d[2]).abs() == 1),
        (".BlackDot~R2C1~R2C2", |d| d[0] == 2 * d[1] || d[1] == 2 * d[0]),
        (".X~R2C1~R2C2", |d| d[0] + d[1] == 10),
        (".V~R2C1~R3C1", |d| d[0] + d[2] == 5),
        (".GreaterThan~@", |d| d[0] > d[1].max(d[2]) && d[3] < d[1].min(d[2])),
        (".Quad~R2C1~6.Quad~R2C1~1~1", |d| copies(d, 1) == 2),
    ];
    check(6, "R2C1 R2C2 R3C1 R3C2", cases);
}

#[test]
fn rows_and_columns() {
    let cases: &[(&str, Meaning)] = &[
        (".XSum~R2~5~.XSum~R2~6~", |d| sum(&d[..d[0] as usize]) == 6),
        (".XSum~R2~~21.XSum~R2~1~", |d| d[5] == 6 && d[0] == 1),
        (".Skyscraper~R2~2", |d| (0..6).filter(|&n| d[..n].iter().all(|&x| x < d[n])).count() == 2),
        (".HiddenSkyscraper~R2~3~", |d| {
            (1..6).find(|&n| d[n] < d[n - 1]).is_some_and(|n| d[n] == 3)
        }),
        (".NumberedRoom~R2~~4", |d| d[6 - d[5] as usize] == 4),
        (".NumberedRoom~R2~1~", |d| d[d[0] as usize - 1] == 1),
        (".Sandwich~5~R2", |d| filling(d) == 5),
        (".Indexing~C~R2C3", |d| d[d[2] as usize - 1] == 3),
    ];
    check(6, "R2C1 R2C2 R2C3 R2C4 R2C5 R2C6", cases);
    check(4, "R1C2 R2C2 R3C2 R4C2", &[(".Indexing~R~R1C2", |d| d[d[0] as usize - 1] == 1)]);
    for diagonal in ["R2C1 R3C2 R4C3", "R1C3 R2C2 R3C1", "R3C4 R2C3 R1C2", "R4C2 R3C3 R2C4"] {
        check(4, diagonal, &[(&format!(".LittleKiller~7~{}", &diagonal[..4]), |d| sum(d) == 7)]);
    }
}

/// Packs fields of so many bits, the highest first.
fn machine_key(fields: &[(usize, usize)]) -> String {
    use base64::Engine;
    let mut bits: String =
        fields.iter().map(|(width, value)| format!("{value:0width$b}")).collect();
    bits.push_str(&"0".repeat(bits.len().next_multiple_of(8) - bits.len()));
    let byte = |at| u8::from_str_radix(&bits[at..at + 8], 2).unwrap();
    let bytes: Vec<u8> = (0..bits.len()).step_by(8).map(byte).collect();
    base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(bytes)
}

#[test]
fn tables_patterns_and_machines() {
    // With lists: a 1 or a 2, and then any number of 3s.
    let head = [(2, 0), (4, 0), (4, 2), (1, 1), (1, 1), (1, 0), (4, 2)];
    let states = [(2, 2), (2, 0), (1, 1), (2, 1), (1, 1), (2, 1), (2, 2), (1, 1)];
    let listed = format!(".NFA~{}~R1C1~R2C3~R4C4", machine_key(&[&head[..], &states].concat()));
    // With masks: the start accepts, a 4 leads to the other state, and only a break leads back.
    let head = [(2, 1), (4, 0), (4, 4), (1, 1), (1, 0), (1, 1)];
    let states = [(5, 0b01111), (4, 0b0001), (5, 0b10000), (1, 0)];
    let key = machine_key(&[&head[..], &states].concat());
    let broken = format!(".NFA~{key}~R1C1~R2C3~-~R3C2~~R4C4~-");
    let cases: &[(&str, Meaning)] = &[
        // The bits 1, 2, 3, 6, 7 and 11: rising pairs.
        (".Pair~Oj~R1C1~R2C3~_up~R3C2~R4C4", |d| d[0] < d[1] && d[2] < d[3]),
        (".Pair~-~R1C1~R2C3", |d| [[1, 2], [1, 3], [1, 4], [2, 1], [2, 2]].contains(&[d[0], d[1]])),
        (".Binary~_~R1C1~R2C3", |d| {
            [[1, 2], [1, 3], [1, 4], [2, 1], [2, 2]].contains(&[d[0], d[1]])
        }),
        (".PairX~evH~R1C1~R2C3~R3C2", |d| differ(&d[..3])),
        (".Regex~WzEyXSsz~R1C1~R2C3~~R3C2~R4C4", |d| {
            d[0] < 3 && d[2] < 3 && [d[1], d[3]] == [3; 2]
        }),
        (".Regex~%2E*(12%7C21)~@", |d| d[2] + d[3] == 3),
        (&listed, |d| d[0] < 3 && d[1] == 3 && d[3] == 3),
        (&broken, |d| d[0] != 4 && d[1] == 4 && d[2] != 4 && d[3] == 4),
    ];
    check(4, "R1C1 R2C3 R3C2 R4C4", cases);
}

#[test]
fn blocks_and_helper_cells() {
    let cases: &[(&str, Meaning)] = &[
        (".Or.~R1C1_1~R2C3_2.And.Thermo~R3C2~R4C4.~R1C1_3.End.End", |d| {
            d[..2] == [1, 2] || (d[2] < d[3] && d[0] == 3)
        }),
        (".Or.And.End.~R1C1_1.End.Or.Or.End.~R2C3_1.End", |d| d[1] == 1),
        // Bits 0 and 9 are R1C1 and R3C2.
        (".Replicate~BI.Thermo~R1C1~R2C3.End", |d| d[0] < d[1] && d[2] < d[3]),
        (".Var~A.Arrow~R1C1~R2C3~VA.~VA_2_3", |d| d[0] - d[1] >= 2),
        (
            ".Var~A~~1.Var~B~~2x2.Replicate~D~VB1.V~VB1~VB3.End.SameValues~2~VB2~R1C1.Thermo~VB4~R4C4",
            |d| 5 - d[0] < d[3],
        ),
    ];
    check(4, "R1C1 R2C3 R3C2 R4C4", cases);
    // A free helper cell makes no second solution.
    assert_eq!(puzzle(".Shape~4x4.Var~A~~3.Thermo~VA1~VA2").count_solutions(999), Ok(288));
}

#[test]
fn rules_for_the_whole_board() {
    type Test = fn(usize, usize, i32, i32) -> bool;
    // What no two cells, so many rows and columns apart, may hold.
    let cases: &[(&str, Test)] = &[
        (".AntiKnight", |rows, columns, a, b| rows * columns == 2 && a == b),
        (".NoBoxes.DisjointSets", |rows, columns, a, b| rows % 2 + columns % 2 == 0 && a == b),
        (".DisjointSets", |rows, columns, a, b| rows % 2 + columns % 2 == 0 && a == b),
    ];
    for (text, is_banned) in cases {
        let puzzle = puzzle(&format!(".Shape~4x4{text}"));
        assert_means(text, &puzzle, |board: &Board| !board.has_pair(is_banned));
    }
    check(4, "R4C1 R3C2 R2C3 R1C4", &[(".Diagonal~1", differ)]);
    check(4, "R1C1 R2C2 R3C3 R4C4", &[(".Diagonal~-1.RegionSameValues", differ)]);
    check(4, "R2C2 R2C3 R3C2 R3C3", &[(".Windoku", differ)]);
    check(6, "R2C2 R2C3 R2C4 R3C2 R3C3 R3C4", &[(".Windoku", differ)]);
    check(4, "R1C1 R2C3 R3C2 R4C4", &[(".Jigsaw~a-----a--a-----a", differ)]);
    assert!(parse(".Diagonal~1.Diagonal~-1").unwrap().variant.diagonal);
    let jigsaw = parse(".Shape~4x4.NoBoxes.Jigsaw~aaabacbbccdbcddd").unwrap();
    assert!(matches!(jigsaw.variant.boxes, Boxes::Regions(_)));
}

#[test]
fn a_broken_rule_is_called_by_its_name() {
    for (text, words) in [
        (".AntiConsecutive.WhiteDot~R1C1~R1C2.~R1C1_1~R1C2_2", "the non-consecutive rule at r1c1"),
        (".StrictKropki.WhiteDot~R1C1~R1C2.~R1C1_1~R1C2_2~R1C3_4", "the negative ratio rule needs"),
        (".StrictXV.V~R1C1~R1C2.~R1C1_1~R1C2_4~R1C3_6", "the negative XV rule needs"),
        (".AntiKing.~R3C3_1~R4C4_1", "the anti-king rule"),
        (".AntiTaxicab.~R1C3_3~R2C5_3~R5C4_3", "the anti-taxicab rule at r1c3"),
        (".GlobalEntropy.~R1C1_1~R1C2_2~R2C1_3", "the global entropy rule at r1c1"),
        (".GlobalMod.~R1C1_1~R1C2_4~R2C1_7", "the global mod rule at r1c1"),
        (".DutchFlatmates.~R1C2_2~R2C2_5~R3C2_8", "the Dutch flatmates rule at r1c2"),
        (".Pair~B~_big%20(odd)%0A%20line~R1C1~R5C5.~R1C1_2", "the big (odd) line at r1c1"),
        (
            ".Shape~12x12.PillArrow~2~R1C1~R1C2~R2C1~R2C2~R2C3~R2C4~R2C5~R2C6~R2C7~R2C8~R2C9~R2Ca.~R1C2_10",
            "the arrow at r1c2",
        ),
    ] {
        let violations = puzzle(text).violations();
        assert!(
            violations.len() == 1 && violations[0].message.starts_with(words),
            "{violations:?}"
        );
    }
    assert!(puzzle(".DutchFlatmates.~R1C2_1~R2C2_5~R3C2_9~R5C5_5~R6C5_9").violations().is_empty());
}

#[test]
fn links_files_and_sentences_give_the_same_puzzle() {
    let string = ".Pair~Oj~_it's%20(up)~R1C1~R1C2.~R1C3_5";
    let escaped = string.replace('%', "%25").replace('~', "%7E");
    let link = format!("https://example.org/Interactive-Sudoku-Solver/?q={escaped}&x=1");
    let file = format!(
        "# Title\r\n..5{}\r\n\r\n.Pair~Oj~_it's%20(up)\r\n  ~R1C1~R1C2 # up",
        ".".repeat(78)
    );
    assert_eq!(puzzle(&file), puzzle(string));
    for text in [string, &string.replace(".~", " .~"), &link] {
        assert_eq!(puzzle(text), puzzle(string));
        let found = find(&format!("Try ({text}).")).unwrap();
        assert_eq!((found.notation, found.range), (Notation::Iss, 5..5 + text.len()));
    }
    for text in
        [".Pair~Oj~_a,b~R1C1~R1C2.AntiKing", ".Cage~9~R1C1 R1C2~R1C3", ".AntiKing. X~R1C1~R1C2"]
    {
        assert_eq!(find(text).unwrap().range, 0..text.len(), "{text}");
    }
    for text in [".NET is fine", "  .Sum(x => x)", ".Or", "..1.A~B.", ".AB..C.D"] {
        assert_eq!(find(text), None, "{text}");
    }
}

#[test]
fn what_cannot_be_read_is_refused_by_name() {
    for (text, kind, words) in [
        (".Shape~9x9~0-8", Unsupported, "other digit ranges"),
        (".Shape~9x9~0-9.Doppelganger", Unsupported, "other digit ranges"),
        (".Shape~6x8", Unsupported, "other shapes"),
        (".Shape~9x9~~Raw", Unsupported, "other shapes"),
        (".RegionSize~3", Unsupported, "other shapes"),
        (".ConnectedValues~~1_2", Unsupported, "connected areas"),
        (".NoBoxes.ChaosConstruction", Unsupported, "unknown regions"),
        (".FullRank~R1~3~", Unsupported, "ranks"),
        (".Snake~R1C1~R1C2", Unsupported, "\"Snake\" is unknown"),
        (".AntiQueen.AntiKing", Unsupported, "\"AntiQueen\" is unknown"),
        (".Or.AntiKing.End", Unsupported, "out of place"),
        (".Replicate~B.Sandwich~5~R1.End", Unsupported, "out of place"),
        ("https://example.org/Interactive-Sudoku-Solver/?code=YQ", Unsupported, "JavaScript"),
        (".Or.~R1C1_1", Syntax, "no End"),
        (".~R1C1_1.End", Syntax, "closes no block"),
        (".Thermo~R1C1~R10C1", Value, "no cell"),
        (".~R1C1_0", Value, "no digit"),
        (".WhiteDot~R1C1~R2C2", Value, "side by side"),
        (".Renban~R1C1~R1C2~R1C1", Value, "twice"),
        (".StrictXV.Or.X~R1C1~R1C2.End", Value, "inside an Or"),
        (".PairX~C~R1C1~R1C2", Value, "symmetric"),
        (".NFA~J~R1C1", Value, "damaged key"),
        (".Replicate~AE.Thermo~R1C1~R1C2.End", Value, "off the board"),
        (".Var~A~~1001", Limit, "helper cells"),
        (&format!("{}.~R1C1_1", ".Or".repeat(17)), Limit, "nest"),
        (&format!(".Replicate~_____________{}.End", ".~R1C1_1".repeat(9_000)), Limit, "too large"),
        (&format!(".SameValues~2{}", "~R1C1".repeat(400)), Limit, "states"),
        (&".AntiKing".repeat(300_000), Limit, "items"),
    ] {
        assert_refused(text, kind, words);
    }
}
