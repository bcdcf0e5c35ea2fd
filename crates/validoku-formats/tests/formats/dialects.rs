//! How a dialect is chosen, and what the grammars of data allow.

use validoku_formats::{Content, Dialect, Options, Reader};

use crate::support::{
    P, Q, S, T, assert_cases, faults, grid, holding, nested, read_bytes, rows, summary,
};

fn dialect(text: &str, options: &Options) -> Dialect {
    let mut reader = Reader::new(text.as_bytes(), options);
    reader.next();
    reader.dialect().unwrap()
}

#[test]
fn the_head_chooses_the_dialect_unless_an_option_does() {
    let cases = [
        (format!("Monday\n{P} easy\n"), Dialect::Lines),
        (format!("Grid 01\n{}", grid(P, "", "0")), Dialect::Grids),
        (format!("Weekly;\nid;puzzle\n1;{P}\n"), Dialect::Table(';')),
        (format!("{{\"puzzle\": \"{P}\"}}\n"), Dialect::JsonLines),
        (format!("[\n  \"{P}\"\n]\n"), Dialect::Json),
        (format!("<all><game data='{P}'/></all>"), Dialect::Xml),
        (format!("import sys\nboard = {}\n", nested(P)), Dialect::Code),
        (format!("{}{P}\n", "Some words.\n".repeat(9)), Dialect::Prose),
    ];
    for (text, expected) in cases {
        assert_eq!(dialect(&text, &Options::default()), expected, "{text}");
        for (name, chosen) in [("code", Dialect::Code), ("prose", Dialect::Prose)] {
            let mut options = Options::default();
            options.format = name.parse().unwrap();
            assert_eq!(dialect(&text, &options), chosen);
        }
    }
}

#[test]
fn a_mark_or_an_option_gives_the_encoding() {
    let text = format!("Café\n{}\n", P.replace('.', "·"));
    let wide = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let latin: Vec<u8> = text.chars().map(|c| c as u8).collect();
    for (bytes, label) in [(wide(&text), "utf-16le"), (latin, "latin1")] {
        let mut options = Options::default();
        assert!(faults(&read_bytes(&bytes, &options)).contains("Options::encoding"), "{label}");
        options.encoding = Some(label.parse().unwrap());
        assert_eq!(summary(&read_bytes(&bytes, &options)), "P");
        assert_eq!(summary(&read_bytes(&wide(&format!("\u{FEFF}{text}")), &options)), "P");
    }
}

#[test]
fn broken_syntax_ends_json_but_not_json_lines() {
    let [p, q] = [P, Q].map(|board| format!("{{\"puzzle\": \"{board}\"}}"));
    let broken = format!("{{\"puzzle\" \"{P}\"}}");
    let array = format!("[\n{p},\n{broken},\n{q}\n]");
    assert_cases([(array.clone(), "P syntax"), (format!("{p}\n{broken}\n{q}\n"), "P syntax Q")]);
    let (small, board) = ("[[1,2,0,0],[3,4,0,0],[0,0,1,0],[0,0,0,2]]", "12..34....1....2");
    assert_cases([
        (format!("[[1,2,0,0],[\n{small}\n"), &format!("syntax {board}")[..]),
        (format!("{{\"grid\":[[1,2,0,0],[\n{{\"grid\":{small}}}\n"), &format!("syntax {board}")),
        (format!("[{},{small},{small}]", small.replacen('2', "%", 1)), "syntax"),
    ]);
    assert!(faults(&read_bytes(array.as_bytes(), &Options::default())).contains("was not read"));
}

#[test]
fn a_long_record_keeps_its_solution_and_its_rules() {
    let scores = vec!["-0.0123456789012345"; 60_000].join(",");
    let row = |more: &str| format!("{{\"puzzle\": \"{P}\", \"logprobs\": [{scores}], {more}}}");
    let (solved, ruled) = (row(&format!("\"solution\": \"{T}\"")), row("\"rules\": \"fortress\""));
    assert_cases([
        (format!("{solved}\n{ruled}\n"), "P=T unsupported"),
        (format!("[{solved},\n{ruled}]"), "P=T unsupported"),
        (format!("{{\"rows\": [{solved},\n{ruled}]}}"), "P=T unsupported"),
    ]);
}

#[test]
fn the_reference_is_not_graded_beside_a_column_that_could_hold_replies() {
    let row =
        |more: &str| format!("{{\"puzzle\": \"{P}\", \"solution\": \"{S}\", {more}}}\n").repeat(3);
    let mut options = holding(Content::PuzzlesWithAnswers);
    let read = |text: String, options: &Options| summary(&read_bytes(text.as_bytes(), options));
    assert_eq!(read(row("\"difficulty\": \"hard\", \"tries\": 3"), &options), "P=S P=S P=S");
    assert_eq!(read(row("\"decoded\": \"I cannot.\""), &options), "ambiguous");
    options.answer_column = Some("decoded".into());
    assert_eq!(read(row("\"decoded\": \"I cannot.\""), &options), ["P=no-board"; 3].join(" "));
}

#[test]
fn stars_around_a_board_of_wide_digits_are_its_cells() {
    let wide = format!("**{}３３３３３３３３**", "*".repeat(69));
    assert_cases([(wide, &format!("{}33333333..", ".".repeat(71)))]);
}

#[test]
fn a_map_of_regions_is_no_board() {
    let map = "111222333111222333114222333144555666444555666444555666777888999777888999777888999";
    let boxes = map.replace("114", "111").replace("144", "444");
    assert_cases([
        (format!("{P}|{map}\n"), "unsupported"),
        (format!("{}\n{}", grid(map, "", ""), grid(P, "", ".")), "unsupported"),
        (format!("{}\n{}", grid(P, "", "."), grid(map, "", "")), "unsupported"),
        (format!("{P}|{boxes}\n"), "P"),
    ]);
}

#[test]
fn a_word_longer_than_any_hash_is_damage() {
    let large = "1A.B".repeat(64);
    let text = format!("{P}\n{}oops{}\n{Q} {}\n", &large[..100], &large[100..], "9f".repeat(64));
    assert_cases([(text, "P shape Q"), (format!("puzzle\n{}$${}\n", &S[..40], &S[42..]), "value")]);
}

#[test]
fn rows_may_have_labels_or_keys() {
    let labelled = |label: fn(usize) -> String, between: &str| -> Vec<String> {
        rows(P, between, "0").iter().zip(1..).map(|(row, nth)| label(nth) + row).collect()
    };
    let keyed = labelled(|nth| format!("\"row{nth}\": ["), ",").join("],");
    assert_cases([
        (labelled(|nth| format!("Zeile {nth}: "), " ").join("\n"), "P"),
        (labelled(|nth| format!("第{nth}行："), " ").join("\n"), "P"),
        (labelled(|nth| format!("row{nth}="), "").join("\n"), "P"),
        (labelled(|nth| format!("{} ", &" ABCDEFGHJ"[nth..=nth]), " ").join("\n"), "P"),
        (labelled(|nth| format!("Column {nth}: "), " ").join("\n"), "no-board"),
        (format!("{{{keyed}]}}"), "P"),
        (format!("{{\"id\": 1, \"puzzle\": {{{keyed}]}}, \"solution\": \"{T}\"}}"), "P=T"),
        (rows(P, "", "0").join(","), "P"),
        (format!("Rows: ({})", rows(P, ", ", "0").join("), (")), "P"),
    ]);
}

#[test]
fn in_data_a_sign_that_can_be_a_gap_is_no_markup() {
    let starred = format!("**{}**", &P.replace('.', "*")[..36]);
    assert_cases([
        (format!("{P}\n{starred}\n"), "P shape"),
        ("- - - 5 1 2\n- 3 1 2 - -\n- 1 - 3 5 -\n- 2 - - - -\n- - - 4 - 3\n".into(), "shape"),
        (format!("The answer is {S}.\n"), "S"),
    ]);
}

#[test]
fn a_table_with_no_header_reports_what_is_left_of_a_small_board() {
    let small = "12..34....1....2";
    assert_cases([(
        format!("qz-1\t{small}\t7.2\nqz-2\t{small}\t7.2\nqz-3\t143223414\n"),
        &format!("{small} {small} shape"),
    )]);
}

#[test]
fn columns_of_cells_are_ordered_only_by_names_that_tell_the_row() {
    let table = |name: fn(usize, usize) -> String| {
        let names: Vec<String> = (0..81).map(|at| name(at / 9 + 1, at % 9 + 1)).collect();
        format!("{}\n{}\n", names.join(","), rows(P, ",", "0").join(","))
    };
    let transposed: String = (0..81).map(|at| &P[at % 9 * 9 + at / 9..][..1]).collect();
    assert_cases([
        (table(|row, column| format!("v{column}{row}")), "P"),
        (table(|row, column| format!("c{column}r{row}")), "P"),
        (table(|row, column| format!("r{column}c{row}")), &transposed),
    ]);
}

#[test]
fn a_literal_among_lines_is_no_title() {
    assert_cases([
        (format!("{P}\n{}\n{P}\n", nested(Q)), "P Q P"),
        (format!("Puzzle:\n{}\nSolution:\n{}\n", grid(P, " ", "."), nested(T)), "P=T"),
    ]);
}

#[test]
fn a_separator_may_follow_the_last_cell() {
    let strings: String = rows(P, ",", "-").iter().map(|row| format!("<r>{row},</r>")).collect();
    assert_cases([
        (rows(P, ",", "0").join(",") + ",", "P"),
        (format!("<grid>{strings}</grid>"), "P"),
    ]);
}

#[test]
fn a_line_with_spaces_for_gaps_may_have_a_label() {
    let [p, q] = [P, Q].map(|board| board.replace('.', " "));
    assert_cases([(format!("I:{p}\nO:{S}\n\nI:{q}\nO:{T}\n"), "P S Q T")]);
}

#[test]
fn a_small_grid_that_may_count_from_zero_needs_its_symbols() {
    let (text, mut options) = ("01..\n23..\n..0.\n...1\n", Options::default());
    assert!(faults(&read_bytes(text.as_bytes(), &options)).contains("Options::symbols"));
    options.symbols = Some("0123".parse().unwrap());
    assert_eq!(summary(&read_bytes(text.as_bytes(), &options)), "12..34....1....2");
    options.symbols = Some("1234".parse().unwrap());
    assert_eq!(summary(&read_bytes(text.as_bytes(), &options)), ".1..23.........1");
}

#[test]
fn a_wrapper_may_have_lists_of_any_name() {
    let list = format!(r#"[{{"question": "{P}", "answer": "{S}"}}]"#);
    let text = format!(r#"{{"puzzles": {list}, "one_solution": {list}, "two_solutions": {list}}}"#);
    assert_cases([(text, "P=S P=S P=S")]);
}

#[test]
fn a_short_row_does_not_make_the_next_number_a_row() {
    let grid = |third: &str| format!("1  2  .  .\n3  4  .  .\n\n{third}\n2  1  4  3\n");
    let text = format!("1\n{}2\n{}", grid("4  3  1"), grid("4  3  1  2"));
    assert!(
        summary(&read_bytes(text.as_bytes(), &Options::default()))
            .ends_with("shape 12..34..43122143")
    );
}

#[test]
fn a_row_of_letters_and_gaps_is_no_header() {
    let text = format!("__b___ai_______p\n{}", "_______________c\n".repeat(15));
    assert_eq!(dialect(&text, &Options::default()), Dialect::Grids);
}
