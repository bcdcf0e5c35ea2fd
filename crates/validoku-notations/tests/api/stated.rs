use validoku::ConstraintKind;
use validoku_notations::{RulesKey, Setting, Statement, stated_in_line};

fn rules(text: &str) -> Option<Statement> {
    RulesKey::RULES.read(text, Some(9))
}

fn name_in(line: &str, setting: Setting) -> Option<&'static str> {
    match stated_in_line(line, setting)? {
        Statement::Text(unread) | Statement::Data(unread) => unread.name,
        _ => None,
    }
}

#[test]
fn the_ordinary_rules_are_classic() {
    for text in [
        "classic",
        "none",
        "Standard 9x9 Sudoku",
        "standard, no diagonals",
        "Classic (no killer cages)",
        "Normal sudoku rules apply. There are no extra constraints.",
        "Put the digits 1 to 9 in every row, column and box",
        "Digits 1-9 in each row, column and box.",
        "Fill the grid so that every row, every column\nand every 3×3 box contains 1..9.",
        "Place a digit from 1 to 9 in each empty cell so that no digit repeats in any row, column or box.",
        "1. Each row must hold 1-9.\n2. Each column must hold 1-9.\n3. Each box must hold 1-9.",
        r#"["No repeats in a row", "No repeats in a column", "No repeats in a box"]"#,
        "Each digit appears exactly once in each row, column and box.",
        "The rules of the game are easy: in every row, column and box, each digit appears once.",
        "You have to write numbers 1-9 such that no digit repeats in a row, column or box.",
        "Each box holds 1-9. So does each row and column.",
        "A digit occurs once per box, once per row and once per column.",
    ] {
        assert_eq!(rules(text), Some(Statement::Classic), "{text}");
    }
}

#[test]
fn other_rules_in_ordinary_words_are_not() {
    for text in [
        "Each digit appears exactly twice in each row, column and box.",
        "Digits may repeat in a box.",
        "A digit occurs once per row, once per column and twice per box.",
        "Each row holds 1-9. So does each column.",
        "Each row, column and box holds 1-9. So does each diagonal.",
        "Each row and column contains the digits 1 to 9.",
        "Each row contains 1-9. Each column contains 1-9.",
        "Each row and box contains the digits 1 to 9.",
        "Each row, column or box contains the digits 1 to 9.",
        "Place the digits 0 to 8 in each row, column and box.",
        "Place the digits 1 to 8 in each row, column and box.",
        "Each row, column and 2x2 box contains 1-9.",
        "Normal sudoku rules do not apply.",
        "Normal sudoku rules apply. Bold cells hold the same digit.",
        "Normal sudoku rules apply. One given digit is not valid.",
        "Normal sudoku rules apply, no consecutive.",
        "Normal sudoku rules apply; r1c1 < r1c2",
        "standard, no boxes",
        "Sudoku X",
        "extra regions",
    ] {
        assert!(matches!(rules(text), Some(Statement::Text(_))), "{text}");
    }
}

#[test]
fn the_quotation_starts_where_the_ordinary_rules_end() {
    let text = format!("Normal rules apply. A knight's\u{1b}\nmove{}", " and more".repeat(999));
    let Some(Statement::Text(unread)) = rules(&text) else { panic!() };
    let shown = unread.to_string();
    assert!(shown.starts_with("`A knight's\\u{1b} move and"), "{shown}");
    assert!(shown.ends_with("...` (anti-knight)") && shown.len() < 160, "{shown}");
}

#[test]
fn every_kind_is_known_by_its_name() {
    for kind in ConstraintKind::ALL.iter().filter(|kind| !kind.is_mechanism()) {
        let title = format!("{} SUDOKU #2", kind.name().to_uppercase());
        // Puzzles with the fewest clues, and pencil marks.
        let is_classic = matches!(kind, ConstraintKind::Minimum | ConstraintKind::Allowed);
        for setting in [Setting::Data, Setting::Anything] {
            assert_eq!(name_in(&title, setting).is_none(), is_classic, "{title}");
        }
        let key = RulesKey::of(&kind.name().replace('-', "_")).unwrap();
        assert!(matches!(key.read(r#"["r1c1"]"#, None), Some(Statement::Data(_))), "{kind}");
        assert_eq!(key.read("[]", None), None);
    }
    assert_eq!(RulesKey::of("minimum").unwrap().read("17", None), None);
}

#[test]
fn a_line_names_a_variant_or_says_nothing() {
    for (line, name) in [
        ("Anti-King Sudoku", Some("anti-king")),
        ("== Sudoku (antiKing) ==", Some("anti-king")),
        ("Solve this anti king sudoku, please.", Some("anti-king")),
        ("Sudoku X", Some("diagonals")),
        ("diagonal = true", Some("diagonals")),
        ("type: Between Lines", Some("between")),
        ("diagonal = false", None),
        ("This is not a killer sudoku", None),
        ("Sudoku clone", None),
        ("The difference between Sudoku and chess", None),
        ("Sudoku with diagonal symmetry", None),
        ("mode: hyperparameter search", None),
    ] {
        for setting in [Setting::Data, Setting::Anything] {
            assert_eq!(name_in(line, setting), name, "{line}");
        }
    }
}

#[test]
fn only_a_data_file_is_held_to_the_grammar() {
    let line = "Rules: think first, and answer in JSON";
    assert!(matches!(stated_in_line(line, Setting::Data), Some(Statement::Text(_))));
    assert_eq!(stated_in_line(line, Setting::Anything), None);
}
