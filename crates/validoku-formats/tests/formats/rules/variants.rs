//! A puzzle keeps the rules that it came with, or is refused.

use validoku::Constraint;
use validoku_formats::{Content, Kind, Options, Record, Remedy, read_one};

use super::want::{assert_none, fill};
use crate::support::{P, S, by_name, holding, read_bytes};

const SMALL: &str = "1...............";
const CAGE: &str = r#""killercage":[{"cells":["R1C1","R1C2"],"value":"3"}]"#;
const OUR_CAGE: &str = r#"{"constraints": [{"rule": "cage", "cells": "r1c1 r1c2", "value": 9}]}"#;

/// A 4x4 with one clue, one entry of a solver's, and these keys.
fn fpuzzles(keys: &str) -> String {
    let first = r#"[{"value":1,"given":true},{"value":2},{},{}]"#;
    format!(r#"{{"size":4,"grid":[{first}{}],{keys}}}"#, ",[{},{},{},{}]".repeat(3))
}

fn link(keys: &str) -> String {
    format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(&fpuzzles(keys)))
}

/// Nine cages that are the rows.
fn sumocue(per_line: usize) -> String {
    let numbers: Vec<String> = (0..81).map(|cell| format!("{}:", 45 * 256 + cell / 9)).collect();
    format!("3x3::k:{}", numbers.chunks(per_line).map(<[_]>::concat).collect::<Vec<_>>().join("\n"))
}

/// [`P`], in which r1c3 to r1c8 may hold only their own digit or a 9.
fn candidates() -> Vec<String> {
    let marks = |(index, (given, digit)): (usize, (char, char))| match given {
        '.' if index < 8 && digit != '9' => format!("{digit}9"),
        '.' => "123456789".into(),
        _ => given.into(),
    };
    P.chars().zip(S.chars()).enumerate().map(marks).collect()
}

/// As `board+constraints=solution`, or the kind of the fault.
fn outline(record: &Record) -> String {
    let board = match &record.board {
        Ok(board) => board,
        Err(fault) => return fault.kind().name().into(),
    };
    let rules = board.variant().map(|variant| format!("+{}", variant.constraints.len()));
    let solution = record.solution.as_ref().map(|solution| {
        solution.as_ref().map_or("=!".into(), |solution| format!("={}", solution.clues()))
    });
    let grid = board.clues().to_string();
    let grid = if grid.contains(char::is_numeric) { &grid } else { "empty" };
    by_name(&format!("{grid}{}{}", rules.unwrap_or_default(), solution.unwrap_or_default()))
        .replace(SMALL, "small")
}

fn read(text: &str, options: &Options) -> Vec<Record> {
    read_bytes(fill(text).as_bytes(), options)
}

fn check(options: &Options, cases: &[(&str, &str)]) {
    assert_none(cases.iter().filter_map(|(text, wanted)| {
        let records = read(text, options);
        let found = records.iter().map(outline).collect::<Vec<_>>().join(" ");
        (found != *wanted).then(|| format!("{text}\n found {found}\nwanted {wanted}"))
    }));
}

fn cause(text: &str) -> String {
    read(text, &holding(Content::Puzzles))[0].board.as_ref().unwrap_err().to_string()
}

#[test]
fn a_link_is_read_wherever_it_stands() {
    let (link, json) = (link(CAGE), fpuzzles(CAGE));
    let bare = link.split_once('=').unwrap().1;
    let cases = [
        link.clone(),
        bare.into(),
        json.clone(),
        json.replace(',', ",\n  "),
        format!("Try this one: {link} (easy)\n"),
        format!("[Cages]({link})\n"),
        format!("[url={link}]Cages[/url]\n"),
        format!("Killer Sudoku\n{link}\n"),
        format!("{SMALL} {link}\n"),
        format!("id,puzzle\n7,{bare}\n"),
        format!("title,type,puzzle,url\nCages,killer,{SMALL},{link}\n"),
        format!(r#"{{"name": "Cages", "link": "{}"}}"#, link.replace('/', "\\/")),
        format!(r#"{{"id": 7, "puzzle": {json}}}"#),
        format!("[{json}]"),
        format!("<html><body><p>{link}</p></body></html>"),
    ];
    let cases: Vec<_> = cases.iter().map(|text| (&text[..], "small+1")).collect();
    check(&holding(Content::Puzzles), &cases);
}

#[test]
fn an_iss_string_is_one_puzzle_however_it_is_laid_out() {
    let string = ".Shape~4x4.~R1C1_1.Cage~3~R1C1~R1C2.Or.V~R3C1~R3C2.End";
    let pieces = string.replace('.', "\n.").replace("\n.Or", " # one # two\n\n# More\n.Or");
    let cases = [
        string.into(),
        pieces.clone(),
        format!("# Sudoku{pieces}\n"),
        format!("Some words.\n\n```{pieces}\n```\n"),
        format!("Try {string} (easy)\n"),
        format!("id,puzzle\n7,{string}\n"),
        format!(r#"{{"puzzle": "{string}"}}"#),
        format!(r#"{{"puzzle": {pieces:?}}}"#),
    ];
    let cases: Vec<_> = cases.iter().map(|text| (&text[..], "small+2")).collect();
    check(&holding(Content::Puzzles), &cases);
    check(
        &holding(Content::Puzzles),
        &[
            (&format!("{string}\n{string}\n<P>\n"), "small+2 small+2 P"),
            (".AntiKing\n", "empty+1"),
            (".NoBoxes.ChaosConstruction\n<P>\n.Snake~R2C2\n", "unsupported P unsupported"),
            (".Shape~4x4\n.Cage~3~R1C1 and R1C2\n.AntiKing\n", "value"),
        ],
    );
}

#[test]
fn a_sudokumaker_file_is_read_alone_or_in_a_row() {
    let cells = format!(r#"[{{"value":1,"given":true}}{}]"#, ",{}".repeat(15));
    let rules = r#"[{"type":1,"regions":[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3]},{"type":13}]"#;
    let puzzle = format!(r#"{{"size":4,"cells":{cells},"constraints":{rules}}}"#);
    let json = format!(r#"{{"formatVersion":"1.5.0","puzzle":{puzzle}}}"#);
    let packed = lz_str::compress_to_encoded_uri_component(&json);
    let cases = [
        json.replace(',', ",\n  "),
        format!(r#"{{"id": 7, "puzzle": {json}}}"#),
        format!("Try https://sudokumaker.app/?puzzle={packed}\n"),
        json,
    ];
    let cases: Vec<_> = cases.iter().map(|text| (&text[..], "small+1")).collect();
    check(&holding(Content::Puzzles), &cases);
}

#[test]
fn cages_are_read_where_the_numbering_of_cells_is_certain() {
    let cases = [
        (r#"["r1c1", "R1C2"]"#, "small+1"),
        ("[0, 1]", "small+1"),
        ("[15, 16]", "small+1"),
        ("[[4, 3], [4, 4]]", "small+1"),
        (r#"[{"row": 0, "col": 1}]"#, "small+1"),
        ("[1, 2]", "unsupported"),
        ("[[1, 1], [1, 2]]", "unsupported"),
        ("[[0, 0], [4, 4]]", "unsupported"),
        (r#"[{"x": 0, "y": 1}]"#, "unsupported"),
        (r#"[0, 1], "op": "*""#, "unsupported"),
    ];
    for (cells, wanted) in cases {
        let text = format!(r#"{{"puzzle": "{SMALL}", "cages": [{{"cells": {cells}, "sum": 3}}]}}"#);
        check(&holding(Content::Puzzles), &[(&text, wanted)]);
    }
}

#[test]
fn damage_to_a_link_spoils_only_its_record() {
    let link = link(CAGE);
    let cut = &link[..link.len() - 30];
    check(
        &holding(Content::Puzzles),
        &[
            (&format!("{link}\n{cut}\n<P>\n{link}\n"), "small+1 syntax P small+1"),
            ("https://sudokupad.app/abcdefghij\n<P>\n", "unsupported P"),
            (&format!("Today: {link} or {link} or <P>\n"), "small+1 small+1 P"),
            (
                &format!("https://example.org/to?q={}\n<P>\n", link.replace('=', "%3D")),
                "unsupported P",
            ),
            ("<P> https://sudokupad.app/abcdefghij\n", "P"),
            ("More at tinyurl.com/abcdefghij\n<P>\n", "P"),
        ],
    );
    assert!(cause(cut).contains("damaged"));
    assert!(cause(&self::link(r#""fortress":[]"#)).contains("fortress"));
}

#[test]
fn a_stored_solution_or_an_answer_is_paired() {
    let solved = link(r#""solution":[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1]"#);
    let partial = link(r#""solution":[1,2,3,4,0,0,0,0,0,0,0,0,0,0,0,0]"#);
    let other = "1243342123144132";
    check(
        &holding(Content::PuzzlesWithAnswers),
        &[
            (&solved, "small=1234341221434321"),
            (&format!("{}\t{other}", link(CAGE)), "small+1=1243342123144132"),
            (&format!("puzzle,response\n{solved},{other}\n"), "small=1243342123144132"),
        ],
    );
    let is_partial = |text| read(text, &holding(Content::Puzzles))[0].partial_solution;
    assert_eq!([is_partial(&solved), is_partial(&partial)], [false, true]);
}

#[test]
fn drawings_are_refused_and_a_rules_text_is_noted() {
    let drawn = link(r#""line":[{"lines":[["R1C1","R1C2"]]}],"ruleset":"Lines are whispers.""#);
    assert!(cause(&drawn).contains("line; Options::ignore_drawings"));
    let mut options = holding(Content::Puzzles);
    options.ignore_drawings = true;
    check(&options, &[(&drawn, "small")]);
    let notes = read(&drawn, &options)[0].notes.join(" ");
    assert!(notes.contains("rules text") && notes.contains("drawings"), "{notes}");
}

#[test]
fn symbols_do_not_apply_to_a_link() {
    let mut options = holding(Content::Puzzles);
    options.symbols = Some("4321".parse().unwrap());
    check(&options, &[(&link(CAGE), "small+1")]);
}

#[test]
fn killer_strings() {
    let short = "j<<<<<<<<".repeat(9);
    check(
        &holding(Content::Puzzles),
        &[
            (&format!("{0}\n{0}\n", sumocue(81)), "empty+9 empty+9"),
            (&format!("{}\n<P>\n", sumocue(20)), "empty+9 P"),
            (&format!("<P>\n<P>\n{short}\n<P>\n"), "P P empty+9 P"),
            (&format!("{short} <S>\n"), "empty+9=S"),
            ("https://example.org/KillerSudoku.aspx?bd=<S>\n", "syntax"),
            (&format!("name,puzzle,solution\nRows,{short},<S>\n"), "empty+9=S"),
            (&format!("{}\n{short}\n", &short[..80]), "syntax empty+9"),
        ],
    );
}

#[test]
fn pencil_marks_limit_their_cells_unless_they_are_ignored() {
    let cells = candidates();
    let grid: String = cells.chunks(9).map(|row| row.join(" ") + "\n").collect();
    let placed = |marks: &String| -> String {
        ('1'..='9').map(|digit| if marks.contains(digit) { digit } else { '.' }).collect()
    };
    let line: String = cells.iter().map(placed).collect();
    let library = ":0000:1:<P>:::182:\n:0000:1:<P>:213 513 129:::\n:0000:1:<P>:214 514 128:::\n";
    let texts =
        [grid.clone(), format!("{line}\n"), format!("id,puzzle\n1,{line}\n"), library.into()];
    let mut options = holding(Content::Puzzles);
    let cases = |wanted: [&'static str; 4]| {
        texts.iter().map(|text| &text[..]).zip(wanted).collect::<Vec<_>>()
    };
    check(&options, &cases(["P+5", "P+5", "P+5", "P P+2 P+2"]));
    check(
        &options,
        &[
            (&format!("Killer Sudoku\n{grid}"), "unsupported"),
            (":0000:1:<P>:21:::", "value"),
            ("Puzzle: :0000:1:<P>:213:::", "P+1"),
        ],
    );

    let limited = read(library, &options).swap_remove(1).board.unwrap();
    let Constraint { cells, digits, .. } = &limited.variant().unwrap().constraints[0];
    assert_eq!((cells[0].to_string(), &digits[..]), ("r1c3".into(), &[1, 3, 4, 6, 7, 8, 9][..]));

    options.ignore_marks = true;
    check(&options, &cases(["P", "P", "P", "P P P"]));
}

#[test]
fn our_own_rules_in_a_record() {
    let row = |puzzle: &str, rules: &str| {
        format!(r#"{{"id": 1, "puzzle": {puzzle}, "rules": {rules}}}"#) + "\n"
    };
    let (caged, plain) = (row("\"<P>\"", OUR_CAGE), "{\"id\": 1, \"puzzle\": \"<Q>\"}\n");
    let no_boxes = row("\"<P>\"", r#"{"boxes": "none"}"#);
    check(
        &holding(Content::Puzzles),
        &[
            (&format!("{plain}{plain}{caged}{caged}{plain}"), "Q Q P+1 P+1 Q"),
            (&row("9", OUR_CAGE), "empty+1"),
            (&row("9", "{}"), "empty"),
            (r#"{"puzzle": "<P>", "contraints": [{"rule": "anti-king"}]}"#, "P+1"),
            (&caged.replace('"', "“").replace("“:", "”:"), "unsupported"),
            (&no_boxes, "P+0"),
            (&row("\"<P>\"", "{}"), "P"),
            (
                r#"{"board": "<P>", "constraints": [{"rule": "anti-king"}], "type": "antiking"}"#,
                "P+1",
            ),
            (&format!("puzzle,rules\n<P>,\"{}\"\n<Q>,\n", OUR_CAGE.replace('"', "\"\"")), "P+1 Q"),
            (&(caged.replace("r1c2", "r1c10") + plain), "value Q"),
            (&caged.replace("\"id\": 1", "\"diagonal\": true"), "unsupported"),
            (r#"{"rules": {"boxes": "none"}, "puzzles": ["<P>", "<Q>"]}"#, "unsupported"),
        ],
    );
    assert!(cause(&caged.replace("constraints", "constrains")).contains("constrains"));
}

#[test]
fn cells_as_objects_are_not_taken_for_fpuzzles() {
    let cell = |cell: char| format!(r#"{{"value": {}}}"#, cell.to_digit(10).unwrap_or(0));
    let cells: Vec<String> = P.chars().map(cell).collect();
    let rows: Vec<String> = cells.chunks(9).map(|row| format!("[{}]", row.join(","))).collect();
    let json = format!(r#"{{"size": 9, "grid": [{}]}}"#, rows.join(","));
    check(&holding(Content::Puzzles), &[(&json, "P")]);
}

#[test]
fn only_a_classic_board_gives_a_bare_grid() {
    let read = |text: &str| read_one(text, &Options::default()).unwrap();
    assert_eq!(read(P).grid().unwrap().to_string(), P);
    for text in [link(CAGE), sumocue(81), candidates().join(" ")] {
        let board = read(&text);
        assert_eq!(board.grid().unwrap_err().kind(), Kind::Unsupported, "{text}");
        assert_eq!(board.puzzle().unwrap().grid(), board.clues());
    }
    let under_words = read(&link(r#""ruleset":"Digits a knight's move apart differ.""#));
    assert_eq!(under_words.grid().unwrap_err().remedy(), Some(Remedy::IgnoreRulesText));
}
