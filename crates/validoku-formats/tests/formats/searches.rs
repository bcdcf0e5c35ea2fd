//! Code and prose are searched. In them, only a near board is an error.

use validoku_formats::{Format, Options, Reader};

use crate::support::{P, Q, S, assert_cases, assert_cases_with, grid, nested, rows};

fn reading(format: Format) -> Options {
    let mut options = Options::default();
    options.format = format;
    options
}

#[test]
fn literals_and_strings_are_read_among_any_code() {
    let lines = rows(P, "", ".");
    let typed = nested(P).replace("3,", "3u8,");
    assert_cases_with(
        &reading(Format::Code),
        [
            (format!("if (a) {{ b[c[0]] = 1; }}\nlog(\"x: y\");\nvar s = {};", nested(P)), "P"),
            (format!("String s = \"{}\";", rows(P, " ", "0").join("\\n")), "P"),
            (format!("s = \"{}\";", lines.join("\"\n  + \"")), "P"),
            (format!("s = \"{}\";", S.replacen('1', " ", 1)), &S.replacen('1', ".", 1)),
            (format!("run(\"CREATE (\"\n + \");\");\nadd(1, \"{P}\");\nadd(2, \"{Q}\");"), "P Q"),
            (format!("let easy = [Rule::Single, Rule::Thermo];\nlet grid = {typed};"), "P"),
            (format!("b = {}", nested(P).replace('0', "' '")), "P"),
            (format!("b = {}", nested(P).replace('0', "n")), "P"),
            (format!("(setf g #2A(({})))", rows(P, " ", "0").join(")\n(")), "P"),
            (format!("b = {}", nested(P).replace('0', "Cell.EMPTY")), "P"),
            (format!("let grid = {};", typed.replacen("u8", "frozen", 1)), "value"),
        ],
    );
}

#[test]
fn a_list_may_leave_its_empty_cells_out() {
    let flat = rows(P, ",", "").join(",\n");
    let zig = nested(P).replace('[', ".{").replace(']', "}");
    assert_cases_with(
        &reading(Format::Code),
        [(format!("const a = [{flat}];"), "P"), (format!("const a = {zig};"), "P")],
    );
}

#[test]
fn a_first_group_that_counts_up_is_no_list_of_pencil_marks() {
    let board = format!("123456789{}", &P[9..]);
    assert_cases_with(
        &reading(Format::Prose),
        [(format!("Sudoku: {}", rows(&board, "", ".").join("/")), &board)],
    );
}

#[test]
fn a_note_tells_where_cells_were_passed_over() {
    let notes = |text: String| {
        let mut reader = Reader::new(text.as_bytes(), &reading(Format::Prose));
        assert_eq!(reader.by_ref().count(), 1);
        reader.notes()
    };
    let unread = notes(format!("A Sudoku: {P}\n\nAnd another:\n{}", grid(S, "~", "")));
    assert!(unread.len() == 1 && unread[0].ends_with(": 1, the first on line 4"), "{unread:?}");
    assert!(notes(format!("A Sudoku: {P}\n\nUse 1 2 3 4 5 6 7 8 9.")).is_empty());
}

#[test]
fn markup_is_no_part_of_a_board() {
    let table = |cell: fn(char) -> String, start: &str, between: &str, end: &str| -> String {
        let cells = |row: &String| row.chars().map(cell).collect::<Vec<_>>().join(between);
        rows(P, "", ".").iter().map(|row| format!("{start}{}{end}\n", cells(row))).collect()
    };
    let bold = |c| if c == '.' { String::new() } else { format!("\\textbf{{{c}}}") };
    let html = |c| if c == '.' { "&#160;".into() } else { String::from(c) };
    let quoted = table(String::from, "> ", " ", "").replacen('\n', "\n> ---+---\n", 1);
    assert_cases_with(
        &reading(Format::Prose),
        [
            (table(bold, "", " & ", " \\\\"), "P"),
            (table(html, "<tr><td>", "</td><td>", "</td></tr>") + "</table>", "P"),
            (quoted, "P"),
        ],
    );
}

#[test]
fn rows_are_read_whatever_stands_at_their_ends() {
    let lists = nested(P).replace("],", "], // 1\n").replace("]]", "] // 9\n]");
    let printed: String =
        nested(P).split_inclusive("],").map(|row| format!("write('{row}'),\n")).collect();
    assert_cases_with(
        &reading(Format::Code),
        [
            (format!("let a = {lists};"), "P"),
            (printed.replace("]]", "]]."), "P"),
            (format!("echo -n \"{}\" | solve", grid(P, " ", "0")), "P"),
        ],
    );
    let level = format!("S101\n1\n{}{}", grid(P, "", "0"), grid(Q, "", "0"));
    assert_cases([(level.repeat(2), "P Q P Q")]);
}

#[test]
fn a_notebook_has_its_texts_a_line_at_a_time() {
    let lines: Vec<String> = format!("Solving:\n\n{}", grid(P, " ", "."))
        .split_inclusive('\n')
        .map(String::from)
        .collect();
    let source = [format!("a = '{Q}'\n"), "solve(a)".into()];
    let notebook = format!("{{\"cells\": [{{\"text\": {lines:#?}, \"source\": {source:#?}}}]}}");
    assert_cases_with(&reading(Format::Code), [(notebook, "P Q")]);
}

#[test]
fn one_board_makes_a_text_one_about_sudoku() {
    let (ones, small) =
        ("1".repeat(81), "a = [[3, 0, 4, 0], [0, 1, 0, 2], [0, 4, 0, 3], [2, 0, 1, 0]]\n");
    let text = format!("{small}b = {}\nc = {}\n", nested(&ones), nested(P));
    let all = format!("3.4..1.2.4.32.1. {ones} P");
    assert_cases([(text, &all), (small.into(), "no-board")]);
}

#[test]
fn a_near_board_is_an_error() {
    let lists: Vec<String> = rows(P, ", ", "0").iter().map(|row| format!("{{{row}}}")).collect();
    let array = |lists: &[String]| format!("int[][] a = {{{}}};", lists.join(",\n"));
    let narrow: Vec<String> = lists.iter().map(|list| format!("{{{}", &list[4..])).collect();
    assert_cases_with(
        &reading(Format::Code),
        [
            (array(&lists[1..]), "shape"),
            (array(&narrow), "shape"),
            (array(&[&narrow[..1], &lists[1..]].concat()), "shape"),
            (format!("s = '{}'", &P[1..]), "shape"),
            (array(&lists[..5]), "no-board"),
            (format!("board = [{}[1]]", "[7,4,4,5,2,6,7,2,1],".repeat(8)), "shape"),
        ],
    );
}

#[test]
fn other_numbers_are_passed_over() {
    let clauses: String = (112..190).map(|first| format!("-{first} -111 0\n")).collect();
    let moves =
        (0..16).map(|nth| format!("{{\"cell\": \"r2c{nth}\", \"value\": {}}}", nth % 4 + 1));
    let row = "[0,0,6,0,0,2,0,0,23,0,0,0,0,0,0,26,0,0,13,0,0,17,5,0,0,27,4,0,0,0,1,0,0,3,0,0]";
    assert_cases([
        (format!("sudoku = [{}]", [row; 36].join(",")), "no-board"),
        (format!("{P}\nNS-BBC-1-UR1-SN-TN-XRJ-140923\n{Q}\n"), "P Q"),
        (
            "// Sudoku\nAssert.That(n, Is.EqualTo(6).Or.EqualTo(8));\nb.Build().AntiKing;\n".into(),
            "no-board",
        ),
        ("size,time,mean\n10,000017606400,589.1333333333333\n".into(), "no-board"),
        (format!("../sudoku create > ../easy.txt\n\n{}", grid(P, " ", "0")), "P"),
        (
            format!(
                "<suite tests='5'>{}</suite>",
                ["0.003", "0.010", "0.200", "0.004", "0.050"]
                    .map(|time| format!("<case time='{time}'/>"))
                    .concat()
            ),
            "no-board",
        ),
        (format!("p cnf 999 78\n{clauses}"), "no-board"),
        (format!("{{\"moves\": [{}]}}", moves.collect::<Vec<_>>().join(",")), "no-board"),
        ("{[cells[0]]true  \":".into(), "no-board"),
        (format!("Camera 12b\n800x600:16 PNG\n{}", grid(P, " ", "0")), "P"),
    ]);
    let constants: String =
        (1..10).map(|nth| format!("const A{nth} = 0x0000{nth}000;\n")).collect();
    let digits = "1234567890".repeat(8);
    assert_cases([
        (format!("n = '{}12345{}';", "0".repeat(40), "0".repeat(35)), "no-board"),
        (format!("{constants}s = '{digits}';"), "no-board"),
        (format!("Tests\nof it\n{}", "t1 invert 0 -> 1111111111111111\n".repeat(9)), "no-board"),
        (format!("\u{3}\0\0\n{}\n", &P[1..]), "no-board"),
    ]);
    let notes = "110".repeat(243);
    let text =
        format!("A Sudoku has notes:\n\n{notes}\n\nPaste {P} or {}.", P.replace('.', "0") + " now");
    assert_cases_with(&reading(Format::Prose), [(text, "P P")]);
}

#[test]
fn a_text_about_sudoku_has_numbers_that_are_no_boards() {
    let constants: String = (1..10).map(|nth| format!("0x000{nth}000\n")).collect();
    assert_cases_with(
        &reading(Format::Code),
        [
            (format!("# sudoku\n{constants}"), "no-board"),
            (format!("board = {}", nested(&P.replace(char::is_numeric, "1"))), "no-board"),
            (format!("# sudoku\nx = '0.{}0'", &S[3..]), "no-board"),
            (format!("sudoku = [{}]", ["(1, 2, 3)"; 27].join(", ")), "no-board"),
            (format!("board = {:?}", &rows(P, "", " ")[..8]), "shape"),
        ],
    );
}
