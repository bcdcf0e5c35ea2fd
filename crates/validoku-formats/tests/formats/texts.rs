//! Lines, grids and literals as people write them.

use validoku::Cell;
use validoku_formats::{Format, Options, read_all, read_one};

use crate::support::{
    P, S, assert_cases, faults, grid, nested, random_grid, rows, summarise, summary,
};

/// The rows of `board`, each after its label, below a header.
fn labelled(
    board: &str,
    header: &str,
    between: &str,
    gap: &str,
    label: impl Fn(u8) -> String,
) -> String {
    let lines = rows(board, between, gap)
        .into_iter()
        .zip(0..)
        .map(|(row, index)| label(index) + &row + "\n");
    header.to_owned() + &lines.collect::<String>()
}

#[test]
fn lines() {
    let zeros = P.replace('.', "0");
    let small = "12..34....1....2";
    assert_cases([
        (format!("{P}\n{}\n{P}", &P[..80]), "P shape P"),
        (format!("{P}\n{P}5\n{P}\n{}", &P[..20]), "P shape P shape"),
        (format!("{}\n{P}\n{}", &P[..14], &P[..64]), "shape P value"),
        (P.replacen('.', "o", 1), "value"),
        (format!("# {S}\n// {S}\n{P} # was {S}"), "P"),
        (format!("1234123412341234 {P}"), "P"),
        (format!("{} {P} 9.1", "ab12".repeat(16)), "P"),
        (format!("1. `{P}`\n2. **{P}**\n| 3 | {P} | hard |"), "P P P"),
        (format!("* *{zeros}*"), "P"),
        (format!("https://example.org/sudoku.htm?bd={zeros}&x=1"), "P"),
        (format!("puzzles = [\n  '{P}',\n  '{P}',\n]"), "P P"),
        (format!("<puzzle id=\"7\">{P}</puzzle>"), "P"),
        (P.replace('.', " "), "P"),
        (rows(P, "", ".").join("/"), "P"),
        (format!("Puzzle 1: {}", rows(P, "", "0").join(" ")), "P"),
        (format!("{P}\n{}", rows(P, "", "0").join(" ").replacen("0 0", " 00", 1)), "P shape"),
        (rows(P, ",", "0").join(","), "P"),
        (rows(P, ",", "").join(","), "P"),
        (format!("{} {}", rows(P, " ", "0").join(" "), rows(S, " ", "").join(" ")), "P=S"),
        (format!("{small}\n{}\n1{small}", small.replace('3', "5")), "12..34....1....2 value shape"),
        ("1.....34....34..\n34213421124323144132\n".into(), "1.....34....34.. shape"),
        (format!("{small}\nX4X3XXXXXX1\n"), "12..34....1....2 shape"),
        (format!("1 ..1.2zzz....343..1\n2 {small}\n"), "shape 12..34....1....2"),
        (format!("a\t{small}\t7.2\nb\t143232412314412@@7.2\n"), "12..34....1....2 shape"),
        (
            format!("https://a.org/?b=124312431\n{small}\n{small}"),
            "shape 12..34....1....2 12..34....1....2",
        ),
        (format!("{P}\n{}\n{P}", "ab.c".repeat(18)), "P shape P"),
        (format!("{small}\nqz-2\t321423411\n"), "12..34....1....2 shape"),
        (".".repeat(26 * 26), "shape"),
    ]);
}

#[test]
fn stored_solutions_on_a_line_never_pass_damaged() {
    let gappy = S.replacen('9', ".", 1);
    assert_cases([
        (format!("{P} {S}\n{S} {P}"), "P=S P=S"),
        (format!("{P},{}", &S[..80]), "P=shape"),
        (format!("{},{S}", &P[..80]), "shape"),
        (format!("{P},{S}\n{P},\n{P},{}", &S[..20]), "P=S P=shape P=shape"),
        (format!("{P},6.34916E+80"), "P=value"),
        (format!("6.3E+80,{S}"), "value"),
    ]);
    assert_eq!(summarise(&format!("{P},{gappy}")), format!("P={gappy}"));
    let other: String = P.chars().rev().collect();
    assert_eq!(summarise(&format!("{P} {other}")), "P Q");
    assert_eq!(read_all(&format!("{P} {S} {S}"), &Options::default())[0].notes.len(), 1);
}

#[test]
fn grids() {
    let (bare, letter) = (grid(P, "", "."), |index: u8| char::from(b'A' + index));
    let without_last_row = rows(P, "", ".")[..8].join("\n");
    assert_cases([
        (format!("{bare}{bare}"), "P P"),
        (format!("2\n9 9\n{bare}1000\n{bare}\n20240115\n{bare}"), "P P P"),
        (format!("9x9\n{bare}SOLUTIONS\n{}", grid(S, "", "")), "P S"),
        (format!("{without_last_row}\n\n{bare}"), "shape P"),
        (format!("{without_last_row}\n{bare}"), "shape"),
        (bare.replace('\n', "\n\n"), "P"),
        (format!("{bare}---------\n{bare}"), "P P"),
        (grid(P, " ", " "), "P"),
        (grid(P, "", " "), "P"),
        (grid(P, " | ", "."), "P"),
        (grid(P, " ", "0").replacen('0', "10", 1), "value"),
        (grid(P, " ", "0").replacen('0', "-2", 1), "value"),
        (grid(P, " ", ".").replacen('.', "12", 1), "value"),
        (grid(P, ",", "0.0"), "P"),
        (
            labelled(P, "    1 2 3 4 5 6 7 8 9\n  +------------------\n", " ", ".", |row| {
                format!("{} | ", letter(row))
            }),
            "P",
        ),
        (labelled(P, "  A B C D E F G H I\n", " ", ".", |row| format!("{} ", row + 1)), "P"),
        (labelled(P, "   0  1  2  3  4  5  6  7  8\n", "  ", "0", |row| format!("{row}  ")), "P"),
        (labelled(P, "", " ", "_", |row| format!("Row {}: ", row + 1)), "P"),
        (labelled(P, "", "", "0", |row| format!("{}. ", row + 1)), "P"),
        (rows(P, ", ", "0").iter().map(|row| format!("[{row}]\n")).collect(), "P"),
        (format!("[State]\n{}[Puzzle]\n{bare}", grid(S, "", "")), "P"),
    ]);
}

#[test]
fn sheets() {
    let sheet = grid(P, ",", "");
    let empty = ",,,,,,,,\n";
    let table = |header: &str| {
        format!("{header}\n{}|\n", "|---".repeat(9))
            + &rows(P, " | ", " ").iter().map(|row| format!("| {row} |\n")).collect::<String>()
    };
    assert_cases([
        (format!("My puzzle,,,,,,,,\n{empty}{sheet}{empty}{empty}"), "P"),
        (format!("Puzzle,1,,,,,,,\n{sheet}"), "P"),
        (format!("{sheet}{empty}{sheet}{empty}{}", grid(S, ",", "")), "P P S"),
        (format!("{sheet}{sheet}"), "P P"),
        (rows(P, ";", "").iter().map(|row| format!(";;{row};\n")).collect(), "P"),
        (rows(P, "\",\"", "").iter().map(|row| format!("\"{row}\"\n")).collect(), "P"),
        (labelled(P, ",0,1,2,3,4,5,6,7,8\n", ",", "", |row| format!("{row},")), "P"),
        (labelled(P, "0,1,2,3,4,5,6,7,8\n", ",", "0", |_| String::new()), "P"),
        (labelled(P, "c1,c2,c3,c4,c5,c6,c7,c8,c9\n", ",", "", |_| String::new()), "P"),
        (table("| A | B | C | D | E | F | G | H | I |"), "P"),
        (table("| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |"), "P"),
        (sheet.replacen(",,", ",", 1), "shape"),
        (",,1,,,2\n,,,3,,\n,,,,4,\n,,2,,,1\n".into(), "ambiguous"),
        (sheet.replacen("6,3,,,,,,,", ",,oops,,1,,,2,", 1), "value"),
    ]);
}

#[test]
fn padding_is_ambiguous_where_the_board_has_two_places() {
    let padded = |board: &str| grid(board, ",", "") + ",,,,,,,,\n";
    assert_eq!(summarise(&padded(&format!(".........{}", &S[9..]))), "ambiguous");
    let upper_rows = format!("{}.........", &S[..72]);
    assert_eq!(summarise(&padded(&upper_rows)), upper_rows);
}

#[test]
fn pencil_marks() {
    let records = read_all(&format!(".---.\n{}'---'", grid(P, "  ", "1479")), &Options::default());
    assert_eq!((summary(&records).as_str(), records[0].notes.len()), ("P", 1));
}

#[test]
fn sixteen_lines_of_sixteen() {
    // With no digit twice, each line could be a row.
    let small = "12..34..........\n".repeat(16);
    let records = read_all(&small, &Options::default());
    assert!(records.len() == 16 && records[0].notes[0].contains("the format `grid`"));
    let mut as_grid = Options::default();
    as_grid.format = Format::Grid;
    assert_eq!(read_one(&small, &as_grid).unwrap().clues().side(), 16);
    assert_eq!(
        read_one(&(small[17..].to_owned() + "12..34....1....G"), &Options::default())
            .unwrap()
            .clues()
            .side(),
        16
    );
}

#[test]
fn the_boxes_of_a_lettered_grid_are_no_header() {
    let text = format!("ai--|-b--|--h-\n{}", "---c|----|l---\n".repeat(11));
    assert_eq!(read_one(&text, &Options::default()).unwrap().clues().side(), 12);
}

#[test]
fn values_may_go_on_from_9_as_ascii_does() {
    let large = random_grid(&mut fastrand::Rng::with_seed(1), 16, 0.5);
    let line: String = large.cells().iter().map(|value| char::from(b'0' + value)).collect();
    let board = large.to_string();
    assert_cases([(format!("{line}\n"), &board[..]), (format!("sudoku(\"{line}\");\n"), &board)]);
}

#[test]
fn symbols() {
    let mut options = Options::default();
    options.symbols = Some("WORDPLAYS".parse().unwrap());
    let spell =
        |c: char| c.to_digit(10).map_or(c, |digit| char::from(b" wordplays"[digit as usize]));
    for text in [P.to_owned(), grid(P, " ", "."), grid(P, "", ".")] {
        let board = read_one(&text.chars().map(spell).collect::<String>(), &options).unwrap();
        assert_eq!((board.clues().to_string().as_str(), board.symbol(2).as_str()), (P, "O"));
    }
    // Only the solution shows that 0 is a value here.
    let solution = "0123456789ABCDEF".repeat(16);
    let record =
        read_all(&format!(".1{},{solution}", ".".repeat(254)), &Options::default()).remove(0);
    assert_eq!(record.board.unwrap().clues().cells()[1], 2);
}

#[test]
fn literals() {
    let (board, solved) = (nested(P), nested(S));
    let wrapped = |open: &str, close: &str| {
        rows(P, ", ", "0").iter().map(|row| format!("  {open}{row}{close},\n")).collect::<String>()
    };
    assert_cases([
        (
            format!("class A {{\n  static int[][] b = {{ // givens\n{}}};\n}}", wrapped("{", "}")),
            "P",
        ),
        (format!("var b = new int[][] {{\n{}}};", wrapped("new int[] {", "}")), "P"),
        (format!("let b: [[u8; 9]; 9] = [\n{}];", wrapped("[", "]")), "P"),
        (format!("let b = vec![\n{}];", wrapped("vec![", "]")), "P"),
        (format!("b = (\n{})", wrapped("(", ")")), "P"),
        (format!("b = [\n{}]", wrapped("", "")), "P"),
        (format!("array({board}, dtype=uint8)"), "P"),
        (format!("A = [{}]", rows(P, " ", "0").join("; ")), "P"),
        (format!("[\"{}\"]", rows(P, "", ".").join("\", \"")), "P"),
        (format!("b = [{}]", wrapped("[[", "]]").replace(", ", "], [")), "P"),
        (format!("A = [{}];", rows(P, " ", "0").join(";...\n")), "P"),
        (
            format!("{:?}", rows(&P.replace("63.......", ".6.3.7.9."), "", " ")),
            &P.replace("63.......", ".6.3.7.9."),
        ),
        (format!("[{board}, {solved}, \"{P}\"]"), "P S P"),
        (format!("[null, {board}, null, [], {board}]"), "shape P shape shape P"),
        (format!("{board}\nnull\n{board}"), "P shape P"),
        (format!("[{board}, {board}"), "P P syntax"),
        (board.replacen("[6,3,0,0,0,0,0,0,0]", "null", 1), "shape"),
        (board.replacen('6', "6.5", 1), "value"),
        (board.replacen('6', "257", 1), "value"),
        (board.replacen('6', "true", 1), "value"),
        (format!("{}\n{board}", &board[..100]), "syntax P"),
        (format!("see [1] and [2, 3) or {{x\n{P}"), "P"),
    ]);
}

#[test]
fn faults_name_the_cause_and_the_place() {
    let message = |text: &str| faults(&read_all(text, &Options::default()));
    assert_eq!(
        message(&format!("é = {}", nested(P).replacen('6', "10", 1))),
        "fault: r1c1 holds `10`, but the values of a 9x9 board are 1 to 9 (line 1, column 7)\n"
    );
    assert_eq!(
        message(&format!("{P}\n  {}", &P[1..])),
        "fault: found 80 cells, but a 9x9 board has 81 (line 2, column 3)\n"
    );
    assert_eq!(
        message(&grid(P, "", ".").replacen(".2", "2", 1)),
        "fault: row 2 has 8 cells, but the others have 9 (line 2, column 1)\n"
    );
    assert!(message(&P.replacen('.', "\u{1B}", 1)).contains("`\\u{1b}`"));
}

#[test]
fn places_inside_an_escaped_string() {
    let text = format!("{{\"id\": 1,\n \"puzzle\": {:?}}}", grid(P, " ", "."));
    let board = read_one(&text, &Options::default()).unwrap();
    assert_eq!(board.place(Cell::new(1, 1)).to_string(), "line 2, column 34");
}

#[test]
fn exactly_one_board() {
    let one = |text: &str| {
        read_one(text, &Options::default())
            .map(|board| board.clues().to_string())
            .map_err(|fault| fault.kind().name())
    };
    assert_eq!(one(&format!("\u{FEFF}{P}")).as_deref(), Ok(P));
    assert_eq!(one(&format!("{P}\n{P}")), Err("ambiguous"));
    assert_eq!(one(&format!("{P}\n{}", &P[1..])), Err("shape"));
    assert_eq!(one("hello"), Err("no-board"));
}

#[test]
fn rows_as_numpy_latex_and_yaml_write_them() {
    let each = |between: &str, write: &dyn Fn(String) -> String| -> String {
        rows(P, between, "0").into_iter().map(write).collect()
    };
    let saved = each(".000000000000000000e+00 ", &|row| row + ".000000000000000000e+00\n");
    assert_cases([
        (saved.clone(), "P"),
        (saved.replacen("6.0", "6.5", 1), "value"),
        (saved.replacen("e+00", "e+01", 1), "value"),
        (each("E+00,", &|row| row + "E+00\n"), "P"),
        (each(" & ", &|row| row + " \\\\\n"), "P"),
        (each(", ", &|row| format!("  - [{row}]\n")), "P"),
    ]);
}

#[test]
fn damage_is_neither_skipped_nor_read_as_another_board() {
    let boxed = |r: u32| {
        (0..25).map(move |c| {
            let symbol = char::from_digit((r * 7 + c) % 25 + 1, 36).unwrap().to_ascii_uppercase();
            if c % 5 == 0 { format!("|{symbol}") } else { symbol.into() }
        })
    };
    let large: String = (0..24).flat_map(|r| boxed(r).chain(["|\n".into()])).collect();
    let rule = "|---|---|\n";
    for text in [
        large,
        "*,*,*,*,1,*\n*,*,*,*,4,3\n*,2,*,*,*,*\n*,*,*,*,3,*\n*,3,*,4,*,*\n".into(),
        " 3|12\n12|34\n--+--\n12|34\n34|21\n--+--\n21|43\n".into(),
        "1\n2 3 . 4\n4 1 1 3 2\n1 2 4 3\n3 4 2 1\n".into(),
        [
            "|1__|__2|\n|1__|__2|\n",
            "|___|__5|\n|___|___|\n",
            "|_54|2__|\n|_3_|___|\n",
            "|21_|_64|\n",
        ]
        .join(rule),
        ["| 32|   |\n| 2 | 15|\n", "|14 |   |\n|  4| 21|\n", "| 61| 4 |\n"].join(rule),
    ] {
        assert_cases([(text, "shape")]);
    }
}

#[test]
fn spaces_are_read_by_position_when_every_row_has_as_many_digits() {
    let board: String = (0..81)
        .map(|at| if (at / 9 + at) % 3 == 0 { S.as_bytes()[at].into() } else { '.' })
        .collect();
    let lines = rows(&board, " ", " ").into_iter().map(|row| row.trim_end().to_owned() + "\n");
    assert_cases([
        (lines.collect(), board.as_str()),
        ("  1 |   4\n1   | 4  \n----|----\n  4 | 2  \n  2 |   3\n".into(), ".1.41.4..42..2.3"),
    ]);
}

#[test]
fn numbered_grids_are_not_one_grid_with_spaces_for_empty_cells() {
    let text = "1\n0 2 1 0\n1 3 0 2\n4 1 2 3\n2 0 3 1\n2\n0 2 0 3\n1 0 4 0\n3 0 2 0\n0 1 3 0\n";
    assert_cases([(text.into(), ".21.13.241232.31 .2.31.4.3.2..13.")]);
}

#[test]
fn an_empty_cell_in_markup_has_its_place_between_characters() {
    for padding in ["", "a", "aa", "aaa"] {
        let empty = format!("<i {padding}=\"{}\"></i>", "数".repeat(20));
        let row = |cells: &String| format!("<tr><td>{cells}</td></tr>\n");
        let table: String = rows(P, "</td><td>", &empty).iter().map(row).collect();
        let board = read_one(&format!("<table>{table}</table>"), &Options::default()).unwrap();
        assert_eq!(board.excerpt().text().get(board.span(Cell::new(0, 2))), Some(""));
    }
}

#[test]
fn lines_and_sheets_keep_their_reading_beside_other_cells() {
    assert_cases([
        (format!("{P}\n1234567\n{P}\n"), "P shape P"),
        (
            "1,,,,2,\n,2,,,,\n,,3,,,\n,,,6,,\n5,,,,4,\n,,,,,\n".into(),
            "1...2..2......3......6..5...4.......",
        ),
    ]);
}
