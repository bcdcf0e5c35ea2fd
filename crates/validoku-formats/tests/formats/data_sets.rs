//! Tables, objects, and the files of particular programs.

use validoku_formats::{Options, read_all};

use crate::support::{P, S, assert_cases, assert_cases_with, faults, grid, nested};

#[test]
fn columns_go_by_name_and_content() {
    assert_cases([
        (format!("Solutions;QUIZZES\n{S};{P}"), "P=S"),
        (format!("clues,grid\n24,{P}"), "P"),
        (format!("id,clues,solution\n1,{P},{S}"), "P=S"),
        (format!("puzzle,solutions\n{P},1\n{P},46"), "P P"),
        (format!("Export of Monday\n\nid, puzzle, solution\n\n1, {P}, {S}\n,,\n"), "P=S"),
        (format!("sep=;\n\"note\";\"puzzle\"\n\"a; \"\"b\"\"\nc\";\"{P}\"\n;{P}"), "P P"),
        (
            format!("puzzle,solution\n{P},{S}\npuzzle,solution\n{P},{S}\nsolution,puzzle\n{S},{P}"),
            "P=S P=S P=S",
        ),
        (format!("id,board\n1,\"{}\"\n2,\"{}\"\n3,'{P}", nested(P), grid(P, " ", ".")), "P P P"),
        (format!("a,b,c\n1,{P},{S}"), "P=S"),
        (format!("solution\n{S}"), "S"),
        (format!("id,puzzle,clues\n1,{P},24\nTotal,,24"), "P"),
        (format!("id,solution,puzzle,rating\n,,,-\n1,{S},{P},2"), "P=S"),
        (format!("id,puzzle,solution\n1,{P},{S}\nTotal,,1{S}"), "P=S"),
        (format!("id,puzzle,solution\n1,{P},{S}\naverage,,{S}"), "P=S shape"),
        (format!("#,puzzle\n#1,{P}"), "P"),
    ]);
}

#[test]
fn a_damaged_row_is_never_skipped_or_passed() {
    let table = |row: &str| format!("id,puzzle,solution\n1,{P},{S}\n{row}\n3,{P},{S}");
    assert_cases([
        (table(&format!("2,,{S}")), "P=S shape P=S"),
        (table(&format!("2,oops,{S}")), "P=S shape P=S"),
        (table(&format!("2,{P},")), "P=S P=shape P=S"),
        (table(&format!("2,{P}")), "P=S P=shape P=S"),
        (table(&format!("2,{P},{}", &S[1..])), "P=S P=shape P=S"),
        (table(&format!("2,{P},1234341221434321")), "P=S P=shape P=S"),
        (
            table(&format!("2,\"[[{}0], [%, 7, 7, 7, 7, 7]]\",{S}", "0, ".repeat(15))),
            "P=S shape P=S",
        ),
        (table("2,,"), "P=S shape P=S"),
        (format!("puzzle,solution\n,{S}\n{P},\n{P},{S}"), "shape P=shape P=S"),
    ]);
}

#[test]
fn a_board_turned_into_a_number_is_named() {
    let zeros = format!("00{}", &P.replace('.', "0")[2..]);
    for number in ["6.3E+80", "\"6,3E+80\"", zeros.trim_start_matches('0'), "324041000404030"] {
        let message =
            faults(&read_all(&format!("puzzle,solution\n{number},{S}"), &Options::default()));
        assert!(message.contains("spreadsheet"), "{number}: {message}");
    }
}

#[test]
fn columns_can_be_named_or_numbered() {
    let mut options = Options::default();
    (options.puzzle_column, options.answer_column) = (Some("B".into()), Some("1".into()));
    assert_cases_with(
        &options,
        [
            (format!("a,b,puzzle\n{S},{P},{S}"), "P=S"),
            (format!("{{\"a\": \"{S}\", \"b\": \"{P}\"}}"), "P=S"),
            (format!("puzzle,solution\n{P},{S}\n{P},{S}"), "syntax"),
        ],
    );
    (options.puzzle_column, options.answer_column) = (Some("3".into()), None);
    assert_cases_with(
        &options,
        [(format!("{S},7,{P}\n{S},8,{P}"), "P=S P=S"), (format!("x,y,z\n{S},7,{P}"), "P=S")],
    );
}

#[test]
fn objects() {
    let json = |text: &str| {
        text.replace('\'', "\"")
            .replace('P', &format!("\"{P}\""))
            .replace('S', &format!("\"{S}\""))
            .replace('N', &nested(P))
    };
    assert_cases([
        (json("{'puzzle': P, 'solution': S}\n{'solution': S, 'puzzle': N}"), "P=S P=S"),
        (json("[{'id': 1, 'grid': N}, {'id': 2}, {'id': 3, 'grid': null}]"), "P shape shape"),
        (json("{'newboard': {'grids': [{'value': N, 'solution': S}], 'results': 1}}"), "P=S"),
        (json("{'title': 'x', 'puzzles': [P, N]}"), "P P"),
        (json("{'easy': P, 'hard': N}"), "P P"),
        (json("{'easy': [P, P], 'hard': [P]}"), "P P P"),
        (json("{'puzzle': {'0': P, '1': P}, 'solution': {'0': S, '1': S}}"), "P=S P=S"),
        (
            json("{'columns': ['id', 'puzzle', 'solution'], 'data': [[1, P, S], [2, P, S]]}"),
            "P=S P=S",
        ),
        (json("{'puzzle': null, 'solution': S}"), "shape"),
        (json("{'puzzle': P, 'solution': null}"), "P=shape"),
        (json("{'puzzle': P}\n{'puzzle': P\n{'puzzle': P}"), "P syntax P"),
        (json("[{'puzzle': P}, {'puzzle' P}, {'puzzle': P}]"), "P syntax"),
        (json("const game = { board: N, solution: S };"), "P=S"),
        (format!("{{\"puzzle\": {}}}", P.replace('.', "0")), "P"),
    ]);
}

#[test]
fn a_players_entries_are_not_givens() {
    let entries = P.chars().zip(S.chars());
    let hodoku: String = entries
        .clone()
        .enumerate()
        .map(
            |(at, (given, digit))| {
                if given == '.' && at < 23 { format!("+{digit}") } else { given.into() }
            },
        )
        .collect();
    let saved: String = entries
        .clone()
        .map(|(given, digit)| format!("{digit}|-|{}|", u8::from(given == '.')))
        .collect();
    let cells = entries.enumerate().map(|(at, (given, digit))| {
        format!(
            "{{\"position\": [{}, {}], \"value\": {digit}, \"fixed\": {}}}",
            at / 9,
            at % 9,
            given != '.'
        )
    });
    let ipuz = format!(
        "{{\"kind\": [\"http://ipuz.org/sudoku#1\"], \"saved\": {}, \"puzzle\": {}}}",
        nested(S),
        nested(P)
    );
    assert_cases([
        (format!(":0000:1:{hodoku}:::182:"), "P"),
        (format!("{{\"cells\": [{}]}}", cells.collect::<Vec<_>>().join(",")), "P"),
        (format!("ipuz({ipuz})"), "P"),
        (
            format!(
                "<opensudoku version=\"2\"><game note=\"a > b\" data=\"version: 1&#10;{saved}\"/></opensudoku>"
            ),
            "P",
        ),
    ]);
}

#[test]
fn opensudoku() {
    let file = |games: &str| format!("<?xml version='1.0'?>\n<opensudoku><name>x</name>{games}");
    assert_cases([
        (
            file(&format!(
                "<game data='{P}'/><!-- <game data='{S}'/> --><game\ndata=\"{P}\"/></opensudoku>"
            )),
            "P P",
        ),
        (
            file(&format!("<game data='{}'/><game/><game data='{P}'/></opensudoku>", &P[1..])),
            "shape shape P",
        ),
        (file(&format!("<game data='{P}'/><game da")), "syntax"),
    ]);
}

#[test]
fn variants_are_refused_by_name() {
    let ipuz = |more: &str| {
        format!("{{\"kind\": [\"http://ipuz.org/sudoku#1\"], {more}, \"puzzle\": {}}}", nested(P))
    };
    let cases = [
        (ipuz("\"diagonals\": true"), "diagonals"),
        (ipuz("\"boxes\": false"), "no boxes"),
        (ipuz("\"zones\": [{\"rect\": [1, 1, 3, 3]}]"), "zones"),
        (ipuz("\"cages\": [{\"value\": 7}]"), "cages"),
        (ipuz("\"a\": 1").replace("sudoku", "crossword"), "crossword"),
        (
            format!("{{\"rules\": \"Digits rise along each thermometer.\", \"puzzle\": \"{P}\"}}"),
            "thermometer",
        ),
        (format!("variant,puzzle\nkiller,{P}"), "killer"),
        (format!("# variant: jigsaw\n{P}"), "jigsaw"),
        ("https://sudokupad.app/abcdefghij".into(), "SudokuPad"),
    ];
    for (text, name) in cases {
        let records = read_all(&text, &Options::default());
        assert!(
            crate::support::summary(&records) == "unsupported" && faults(&records).contains(name),
            "{text}"
        );
    }
    assert_cases([
        (ipuz("\"diagonals\": false, \"zones\": [], \"boxes\": true"), "P"),
        (format!("variant,puzzle\nclassic,{P}\nclassic,{P}\nkiller,{P}"), "P P unsupported"),
        (
            format!(
                "{{\"rules\": \"Normal sudoku rules apply.\", \"symmetry\": \"diagonal\", \"puzzle\": \"{P}\"}}"
            ),
            "P",
        ),
    ]);
}
