//! Every byte is part of a board, its decoration, prose, or a fault.

use super::want::Want::*;
use super::want::{check, check_bytes};
use crate::support::{P, Q, S, T, grid, rows};

#[test]
fn nul_bytes_are_never_prose() {
    let zeroed = |text: String, stretch: std::ops::Range<usize>| {
        let mut bytes = text.into_bytes();
        bytes[stretch].fill(0);
        bytes
    };
    let list = || format!("{P}\n").repeat(60);
    let survivors = |count| vec!["P"; count].join(" ");
    check_bytes(&[
        (zeroed(list(), 82 * 5 + 30..82 * 55 + 26), Survivors(&survivors(9))),
        (zeroed(list(), 82 * 58..82 * 60), Survivors(&survivors(58))),
        (zeroed(format!("{}\n", grid(P, "", ".")).repeat(3), 91..180), Survivors("P P")),
        (format!("{P}\n\0\n{Q}\n").into(), Survivors("P Q")),
    ]);
}

#[test]
fn a_line_that_begins_like_the_others_is_a_record() {
    let link = "https://example.org/play?board=";
    check(&[
        (
            &format!("9f3c01aa72be <P> 7.2\n0c4d5e6f7a8b {}\n77e1b2c3d4f0 <Q> 8.1\n", &P[..37]),
            Reads("P ! Q"),
        ),
        (&format!("1,<P>\n2,<Q>\n3,{}", &P[..12]), Reads("P Q !")),
        (&format!("{link}<P>\n{link}{}\n{link}<Q>\n", &P[..25]), Reads("P ! Q")),
        (&format!("<P>\n{} {}\n<Q>\n", &S[..40], &S[41..]), Survivors("P Q")),
        (&format!("<P>\n{}\t{}\n<Q>\n", &P[..9], &P[10..]), Survivors("P Q")),
        (&format!("<P>\n{}\n{}\n<Q>\n", &P[..72], &P[72..]), Survivors("P Q")),
    ]);
}

#[test]
fn a_file_cut_in_a_grids_first_rows_does_not_pass() {
    let cut = |between, gap, length| {
        format!("{}\n{}", grid(P, between, gap), &grid(Q, between, gap)[..length])
    };
    check(&[
        (&cut("", "0", 15), Survivors("P")),
        (&cut(" ", ".", 18), Survivors("P")),
        (&cut(",", "", 16), Survivors("P")),
    ]);
}

#[test]
fn a_solution_cut_short_does_not_pass() {
    check(&[
        (&format!("<P>,<S>\n<Q>,{}", &T[..8]), Reads("P=S Q=!")),
        (&format!("<P> <S>\n<Q> {}\n<P> <S>\n", &T[..3]), Reads("P=S Q=! P=S")),
        (&format!("puzzle,solution\n<P>,<S>\n<Q>,{}", &T[..1]), Reads("P=S Q=!")),
    ]);
}

#[test]
fn each_row_of_a_data_set_is_a_record() {
    check(&[
        ("puzzle\n<P>\n#VALUE!\nNaN\n<Q>\n", Reads("P ! ! Q")),
        ("board\n#REF!\n<P>\nsee above\n", Reads("! P !")),
        ("name,puzzle\nfirst,<P>\n#2 hard,<Q>\n#N/A,<Q>\n", Reads("P Q Q")),
        ("#,puzzle,source\n#1,12..34..@@@eekly\n#2,<Q>,weekly\n", Reads("! Q")),
        ("source\tpuzzle\n//cdn/a\t<P>\n# 7\t<Q>\n", Reads("P Q")),
        ("{\"puzzle\":\"<P>\"}\nTraceback: worker died\n{\"puzzle\":\"<Q>\"}\n", Survivors("P Q")),
        (
            "{\"puzzle\":\"<P>\"}\n{\"error\":\"rate limit\"}\n{\"puzzle\":\"<Q>\"}\nKilled\n",
            Reads("P ! Q !"),
        ),
    ]);
}

#[test]
fn a_stray_quote_spoils_only_its_own_row() {
    check(&[
        ("puzzle,note\n<P>,\"oops\n<Q>,b\n<Q>,c\n<P>,5\" tall\n", Reads("! Q Q P")),
        ("id,puzzle,solution\n1,<P>,<S>\n2,\"<P>,<S>\n3,<Q>,<T>", Reads("P=S ! Q=T")),
        ("note,puzzle\na,<P>\n\"two\nlines\",<Q>\n\"one\n\",<P>\n", Reads("P Q P")),
        ("note,puzzle\n\"oops,<P>\n\"b\",<Q>\nc,<P>\n", Reads("! Q P")),
        ("puzzle,note\n<P>,\"two\nlines\"\n<Q>,b\n", Reads("P Q")),
    ]);
}

#[test]
fn a_section_that_is_not_read_ends_with_its_grid() {
    let (puzzle, state) = (grid(P, "", "."), grid(S, "", ""));
    check(&[
        (&format!("<P>\n[State]\n{state}\n<Q>\n"), Reads("P Q")),
        (&format!("[Puzzle]\n{puzzle}[State]\n{state}\n{}", grid(Q, "", ".")), Reads("P Q")),
    ]);
}

#[test]
fn titles_and_ordinary_code_stay_prose() {
    let board = rows(P, ",", "_").join("],\n    [");
    let prolog = format!(
        "solve(Rows) :-\n    append(Rows, Vs), Vs ins 1..9,\n    Rows = [A1,A2,A3,A4,A5,A6,A7,A8,A9],\n    \
         boxes(A1,A2,A3), boxes(A4,A5,A6), boxes(A7,A8,A9).\n\nproblem([\n    [{board}]\n]).\n"
    );
    let python = format!(
        "DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9]\nSTEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]\n\
         board = [\n    [{}]\n]\nprint('-' * 21)\n",
        board.replace('_', "0")
    );
    check(&[
        (&prolog, Reads("P")),
        (&python, Reads("P")),
        ("Week 12, 2024\n<P>\n\nHarder (24 clues):\n<Q>\nPage 1 of 3\n", Reads("P Q")),
    ]);
}

#[test]
fn only_the_last_rows_can_be_totals() {
    check(&[
        ("level,puzzle\neasy,<P>\naverage,lost\nhard,<Q>\n", Reads("P ! Q")),
        ("level,puzzle\neasy,<P>\naverage,#VALUE!\n", Reads("P !")),
        ("level,puzzle\neasy,<P>\nTotal,1\nAverage,1\n", Reads("P")),
    ]);
}

#[test]
fn a_quoted_word_in_a_field_is_no_damage() {
    check(&[
        ("puzzle\tnote\n<P>\t\"Grid 01\" is its title\n<Q>\t\n", Reads("P Q")),
        ("note,puzzle,more\n\"open,<P>,\"x\"\nb,<Q>,y\n", Reads("! Q")),
    ]);
}

#[test]
fn a_literal_is_no_header() {
    let nested = crate::support::rows(P, ",", "0").join("],[");
    check(&[(
        &format!("board = [[{nested}]]\n{{\"id\": 1, \"puzzle\": \"<Q>\"}}\n"),
        Reads("P Q"),
    )]);
}

#[test]
fn a_grid_that_lost_a_band_takes_none_from_the_next() {
    check(&[(
        "# one\n12..\n34..\n\n# two\n12..\n34..\n\n..1.\n...2\n",
        Survivors("12..34....1....2"),
    )]);
}

#[test]
fn every_puzzle_on_a_line_is_a_record() {
    check(&[
        ("day,easy,hard\n1,<P>,<Q>\n", Refused(&["puzzle_column"])),
        ("<P>,<S>,<Q>,<T>\n", Reads("P=S Q=T")),
        ("Try <P>. Or else try <Q> today\n", Reads("! Q")),
        ("#define HARD \"<P>\"\nconst char *easy = \"<Q>\";\n", Reads("P Q")),
    ]);
}

#[test]
fn what_programs_print_around_their_rows_is_no_damage() {
    check(&[
        (" id | puzzle\n----+-------\n  1 | <P>\n  2 | <Q>\n(2 rows)\n", Reads("P Q")),
        (
            "+---+---+\n| id | puzzle |\n+---+---+\n| 1 | <P> |\n+---+---+\n1 row in set\n",
            Reads("P"),
        ),
        ("2024-01-01 12:00:00 INFO start\n2024-01-01 12:00:01 INFO puzzle <P>\n", Reads("P")),
        ("<P>\r\n<Q>\r\n\x1A", Reads("P Q")),
        ("```csv\nid,puzzle\n1,<P>\n```\n", Reads("P")),
        ("puzzle,solution\n<P>,<S>.0\n", Refused(&["as a number"])),
        ("id,puzzle\r\n1,<P>\r\n\x1A", Reads("P")),
    ]);
}
