//! The same cells give the same records in CSV, xlsx and Parquet.

use fastrand::Rng;
use validoku::Grid;
use validoku_formats::{Format, Options};

use crate::files::binary::{parquet, workbook};
use crate::render::{Family, Style};
use crate::support::{P, expect, faults, for_seeds, pick, read_bytes, rows, summary};

struct Table {
    titles: Vec<Vec<String>>,
    header: Option<Vec<String>>,
    rows: Vec<Vec<String>>,
    /// Its records, as [`summary`] gives them.
    truth: Vec<String>,
}

fn strings(words: &[&str]) -> Vec<String> {
    words.iter().map(ToString::to_string).collect()
}

fn random_table(rng: &mut Rng) -> Table {
    let mut styles = std::iter::repeat_with(|| Style::random(rng));
    let style = styles.find(|style| style.family == Family::Sheet).unwrap();
    let boards: Vec<(Grid, Grid)> =
        (0..rng.usize(1..5)).map(|_| style.board_and_solution(rng)).collect();
    let numbered =
        |count: usize, stem: &str| (0..count).map(|nth| format!("{stem}{nth}")).collect();
    let (header, rows, truth);
    match rng.u8(..3) {
        0 => {
            header = rng.bool().then(|| numbered(style.side, ""));
            rows = style.cells(&boards[0].0);
            truth = vec![boards[0].0.to_string()];
        }
        1 if style.side > 5 && style.side < 13 => {
            // A workbook ends with its last cell that is not empty.
            let is_pinned = boards.iter().any(|(puzzle, _)| puzzle.cells().last() != Some(&0));
            header = (!is_pinned || rng.bool())
                .then(|| numbered(style.side.pow(2), pick(rng, &["", "c"])));
            rows = boards.iter().map(|(puzzle, _)| style.cells(puzzle).concat()).collect();
            truth = boards.iter().map(|(puzzle, _)| puzzle.to_string()).collect();
        }
        _ => {
            header = Some(strings(&["id", pick(rng, &["puzzle", "Quizzes", "board"]), "solution"]));
            let row = |(nth, (puzzle, solution)): (usize, &(Grid, Grid))| {
                vec![nth.to_string(), puzzle.to_string(), solution.to_string()]
            };
            rows = boards.iter().enumerate().map(row).collect();
            truth =
                boards.iter().map(|(puzzle, solution)| format!("{puzzle}={solution}")).collect();
        }
    }
    let titles = if rng.bool() { vec![strings(&["Weekly puzzles"])] } else { Vec::new() };
    Table { titles, header, rows, truth }
}

impl Table {
    /// All of its rows, as wide as a spreadsheet saves them.
    fn sheet(&self) -> Vec<Vec<String>> {
        let mut all = [&self.titles, self.header.as_slice(), &self.rows].concat();
        for row in &mut all {
            row.resize(self.rows[0].len(), String::new());
        }
        all
    }

    fn text(&self, separator: &str) -> String {
        self.sheet().iter().map(|row| row.join(separator) + "\n").collect()
    }

    /// Parquet has no titles, and always has names.
    fn parquet(&self) -> Vec<u8> {
        let name = |nth: usize| match &self.header {
            Some(header) => header[nth].clone(),
            None => format!("column_{nth}"),
        };
        let names: Vec<String> = (0..self.rows[0].len()).map(name).collect();
        let column =
            |nth: usize| (&names[nth][..], self.rows.iter().map(|row| row[nth].clone()).collect());
        parquet(&(0..names.len()).map(column).collect::<Vec<_>>())
    }
}

#[test]
fn the_same_cells_give_the_same_records() {
    for_seeds(200, |rng| {
        let table = random_table(rng);
        let mut as_csv = Options::default();
        as_csv.format = Format::Csv;
        let files = [
            ("CSV", table.text(pick(rng, &[",", ";", "\t"])).into_bytes(), as_csv),
            ("text", table.text(",").into_bytes(), Options::default()),
            ("xlsx", workbook(&table.sheet()), Options::default()),
            ("Parquet", table.parquet(), Options::default()),
        ];
        for (name, bytes, options) in files {
            let records = read_bytes(&bytes, &options);
            expect(summary(&records), table.truth.join(" "), || {
                format!("as {name}\n{}{}", table.text(","), faults(&records))
            })?;
        }
        Ok(())
    });
}

#[test]
fn a_workbook_is_not_padded_for_a_row_that_reads_as_a_title() {
    let cells = |row: &String| row.split(',').map(String::from).collect::<Vec<_>>();
    let mut sheet: Vec<_> = rows(P, ",", "").iter().map(cells).collect();
    sheet[0][0] = "n/a".into();
    assert_eq!(summary(&read_bytes(&workbook(&sheet), &Options::default())), "ambiguous");
}

#[test]
fn a_blank_line_inside_a_sheet_is_no_row() {
    let mut lines = rows(P, ",", "");
    lines.insert(2, String::new());
    assert_eq!(summary(&read_bytes(lines.join("\n").as_bytes(), &Options::default())), "P");
}

#[test]
fn a_table_whose_boards_have_no_role_ends_alike_in_every_container() {
    let mut as_answers = Options::default();
    as_answers.answer_column = Some("1".into());
    for (name, options, expected) in
        [("example", Options::default(), "P"), ("puzzle", as_answers, "ambiguous")]
    {
        let text = read_bytes(format!("{name},level\n{P},easy\n").as_bytes(), &options);
        let columns = [(name, strings(&[P])), ("level", strings(&["easy"]))];
        assert_eq!(summary(&text), expected);
        assert_eq!(summary(&read_bytes(&parquet(&columns), &options)), expected);
    }
}
