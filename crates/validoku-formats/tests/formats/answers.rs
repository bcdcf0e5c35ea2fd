//! Answers in free text, and files of them.

use validoku_formats::{Content, Options, find_answer, read_all};

use crate::support::{P, Q, S, assert_cases_with, by_name, grid, nested, outcome, rows};

fn assert_answers(cases: &[(String, &str)]) {
    let found = |text: &str| by_name(&outcome(&find_answer(text, 9, &Options::default())));
    let wrong = cases.iter().filter(|(text, expected)| found(text) != *expected);
    let wrong: Vec<String> = wrong
        .map(|(text, expected)| {
            format!("found {}, not {expected}: {:?}", found(text), text.rsplit("12).").next())
        })
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

fn each_row(between: &str, line: impl Fn(usize, &str) -> String) -> String {
    rows(S, between, "").iter().zip(1..).map(|(row, number)| line(number, row)).collect()
}

#[test]
fn every_way_that_models_write_a_board() {
    let table = each_row(" | ", |number, row| format!("| **R{number}** | {row} |\n"));
    let boards = [
        format!("The solution is {S}."),
        format!("**{S}**"),
        format!("### Final answer: `{S}`"),
        format!("$\\boxed{{{S}}}$"),
        format!("```text\n{}```", grid(S, " ", "")),
        format!("```python\nsolution = {}\n```", nested(S)),
        format!("```json\n{{\"puzzle\": \"{P}\", \"solution\": {}}}\n```", nested(S)),
        format!("{{\"reasoning\": \"easy\", \"answer\": {:?}}}", grid(S, " ", "")),
        format!("Solution: {}", grid(S, " ", "")),
        format!("So the grid is {}, as required.", rows(S, " ", "").join(" ")),
        format!("Answer: {}.", rows(S, "", "").join(", ")),
        grid(S, " ", "").replace('\n', "\\n"),
        each_row(" ", |number, row| format!("Row {number}: {row}\n")),
        each_row(", ", |number, row| format!("- **Row {number}:** [{row}] ✓\n")),
        each_row(",", |number, row| format!("**Row {number}**: {row}.\n\n")),
        each_row("", |number, row| format!("{number}. {row}  \n")),
        each_row(" ", |number, row| format!("Row {number}: {row} (valid)\n")),
        each_row("** **", |_, row| format!("**{row}**\n")),
        each_row(" ", |_, row| format!("> {row}<br>")),
        each_row(" ", |_, row| format!("- {row}\n")),
        format!(
            "| | C1 | C2 | C3 | C4 | C5 | C6 | C7 | C8 | C9 |\n{}|\n{table}",
            "|---".repeat(10)
        ),
        format!(
            "\\[\n\\begin{{array}}{{|ccc|ccc|ccc|}}\n\\hline\n{}\\end{{array}}\n\\]",
            each_row(" & ", |_, row| format!("{row} \\\\ \\hline\n"))
        ),
        format!(
            "$$\\boxed{{\\begin{{bmatrix}} {}\\end{{bmatrix}}}}$$",
            each_row(" & ", |_, row| format!("{row} \\\\ "))
        ),
        format!(
            "\\begin{{matrix}}\n{}\\end{{matrix}}",
            each_row("} & \\mathbf{", |_, row| format!("\\mathbf{{{row}}} \\\\\n"))
        ),
        format!(
            "<table>{}</table>",
            each_row("</td><td>", |_, row| format!("<tr><td>{row}</td></tr>\n"))
        ),
    ];
    let before = format!(
        "Given:\n{}\nRow 1 lacks 1, 2, 4, 5, 7, 8, 9, so r1c3 = 4 (step 12).\n\n",
        grid(P, " ", ".")
    );
    let after = "\n\nEach row has 1-9:\n1 2 3 4 5 6 7 8 9\nand box 1 is\n6 3 4\n1 2 5\n7 8 9\nAll 81 cells fit.";
    let in_prose = boards.iter().map(|board| (format!("{before}{board}{after}"), "S"));
    let in_tags =
        boards.iter().map(|board| (format!("{before}<answer>{board}</answer> and not {P}"), "S"));
    assert_answers(&in_prose.chain(in_tags).collect::<Vec<_>>());
}

#[test]
fn it_never_falls_back_to_an_earlier_board() {
    let solved = grid(S, " ", "");
    assert_answers(&[
        (format!("<answer>{S}</answer> no, <ANSWER>{P}</ANSWER>"), "P"),
        (format!("<answer>{P} {S}"), "S"),
        (format!("{S} <answer>I give up</answer>"), "no-board"),
        (format!("{S}\nor rather\n{}", &S[1..]), "shape"),
        (format!("{S}, or rather {}", &S[1..]), "shape"),
        (format!("{S} or rather {Q}"), "Q"),
        (format!("{solved}\nor rather\n{}", &solved[..18 * 5]), "shape"),
        (format!("{solved}\n1234341221434321"), "shape"),
        (format!("{S} [\"12\", \"  \", \" \", \"34\", \"56\"]\n1 2.\u{A0}"), "S"),
        ("I cannot solve this 9x9 puzzle in 81 steps.".into(), "no-board"),
    ]);
}

#[test]
fn small_boards() {
    for text in [
        "<answer>\n1234341221434321\n</answer>",
        "It is 1234341221434321.",
        "Answer: 1234 3412 2143 4321",
        "[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]",
    ] {
        assert_eq!(
            outcome(&find_answer(text, 4, &Options::default())),
            "1234341221434321",
            "{text}"
        );
    }
}

#[test]
fn a_row_with_no_answer_keeps_its_place() {
    let mut options = Options::default();
    options.content = Content::Answers;
    let solved = grid(S, " ", "");
    assert_cases_with(
        &options,
        [
            (
                format!("id,response\n1,\"So, \"\"yes\"\":\n{solved}\"\n2,no idea\n3,\n4,{S}"),
                "S no-board no-board S",
            ),
            (
                format!("response\nno idea\n\"\"\n\"# Result\n{solved}\"\n{S}"),
                "no-board no-board S S",
            ),
            (
                format!("{{\"output\": null}}\n{{\"id\": 2}}\n{{\"output\": {solved:?}}}"),
                "no-board shape S",
            ),
            (
                format!(
                    "{{\"answer\": \"{P}\", \"completion\": [{{\"role\": \"assistant\", \"content\": \"It is {S}\"}}]}}"
                ),
                "S",
            ),
            (format!("[\"no idea\", \"It is {S}\", \"\"]"), "no-board S no-board"),
            (format!("puzzle,solution\n{P},{S}\n{P},{S}"), "S S"),
            (format!("{P},{S}\n{P},{S}\n{}\n{solved}", &S[1..]), "S S shape S"),
            (format!("Given {P}\n<answer>\n{solved}</answer>"), "S"),
        ],
    );
}

#[test]
fn puzzles_and_answers_in_one_file() {
    let mut options = Options::default();
    options.content = Content::PuzzlesWithAnswers;
    let text = format!("puzzle,solution,response\n{P},{S},pass\n{P},{S},{Q}\n{P},{S},It is {S}.");
    assert_cases_with(
        &options,
        [(text.clone(), "P=no-board P=Q P=S"), (format!("{P} {P}"), "P=P")],
    );
    assert!(read_all(&text, &options)[0].free_text);
}
