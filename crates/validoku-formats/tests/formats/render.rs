//! Writes boards in random layouts, sharing no code with the crate.

use fastrand::Rng;
use validoku::Grid;

use crate::support::{pick, random_grid};

pub(crate) type Cells = Vec<Vec<String>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Family {
    Line,
    Grid,
    /// A ruled grid with spaces for empty cells.
    Spaces,
    Sheet,
    Markdown,
    Literal,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Symbols {
    Standard,
    LowerCase,
    Numbers,
    FromZero,
    Letters,
    FullWidth,
}

#[derive(Debug)]
pub(crate) struct Style {
    pub family: Family,
    pub side: usize,
    pub symbols: Symbols,
    pub gap: &'static str,
    pub between: &'static str,
    pub bar: &'static str,
    /// What is drawn between bands.
    pub rule: &'static str,
    pub is_framed: bool,
    pub title: &'static str,
    /// A choice that each family uses in its own way.
    pub flavour: usize,
}

impl Style {
    pub(crate) fn random(rng: &mut Rng) -> Self {
        use Family::*;
        let family = pick(rng, &[Line, Grid, Grid, Grid, Spaces, Sheet, Markdown, Literal]);
        let side = pick(rng, &[4, 6, 8, 9, 9, 9, 9, 9, 12, 16, 25]);
        let between = match family {
            Line => "",
            Grid => pick(rng, &["", "", " ", " ", "  ", "\t", ",", ", ", "\u{A0}"]),
            Spaces => pick(rng, &[if side > 9 { " " } else { "" }, " ", " ", "  "]),
            Sheet => pick(rng, &[",", ";", "\t"]),
            Markdown => " | ",
            Literal => pick(rng, &[",", ", "]),
        };
        let symbols = match (family, side) {
            (Literal, _) => Symbols::Numbers,
            (Line | Grid, ..=9) if rng.u8(..8) == 0 => Symbols::FullWidth,
            (_, ..=9) => Symbols::Standard,
            (Grid | Sheet | Markdown, _) if !between.is_empty() && rng.bool() => Symbols::Numbers,
            _ => pick(
                rng,
                &[Symbols::Standard, Symbols::LowerCase, Symbols::FromZero, Symbols::Letters],
            ),
        };
        let gap = match (family, symbols) {
            (Spaces | Markdown, _) => " ",
            (Sheet, _) => "",
            (Literal, _) => pick(rng, &["0", "-1", "null", "None", "\".\"", "''"]),
            (_, Symbols::FromZero | Symbols::Letters) => pick(rng, &[".", "-", "_"]),
            _ => pick(rng, &[".", ".", ".", "0", "0", "0", "_", "-", "*", "?", "x", "X", "+"]),
        };
        let is_ruled =
            family == Spaces || (family == Grid && !between.contains([',', '\t']) && rng.bool());
        Self {
            family,
            side,
            symbols,
            gap,
            between,
            bar: if is_ruled { pick(rng, &["|", "|", "!", "│"]) } else { "" },
            rule: match family {
                Grid | Spaces if is_ruled => pick(rng, &["-+", "-+", "--", "─┼", "=#", "-|"]),
                Grid => pick(rng, &["", "", "\n"]),
                _ => "",
            },
            is_framed: is_ruled && rng.bool(),
            title: pick(
                rng,
                &[
                    "",
                    "",
                    "Grid 0N",
                    "Puzzle N (hard, 2024-03-1N)",
                    "# level N",
                    "N",
                    "Sudoku nº N",
                    "2024-03-1N",
                ],
            ),
            flavour: rng.usize(..4),
        }
    }

    /// A board whose symbols leave no doubt about its alphabet, or about where it starts.
    pub(crate) fn board(&self, rng: &mut Rng) -> Grid {
        self.board_and_solution(rng).0
    }

    pub(crate) fn board_and_solution(&self, rng: &mut Rng) -> (Grid, Grid) {
        loop {
            let filled = pick(rng, &[0.35, 0.5, 0.8, 1.0]);
            let solution = random_grid(&mut rng.clone(), self.side, 1.0);
            let grid = random_grid(rng, self.side, filled);
            let (cells, side) = (grid.cells(), self.side);
            let is_used =
                |start: usize, step: usize| (0..side).any(|index| cells[start + index * step] != 0);
            let is_pinned = is_used(0, 1)
                && is_used(0, side)
                && is_used(side - 1, side)
                && is_used(side * side - side, 1);
            // A line of one sign is a rule, unless another row shows that the sign is a gap.
            let is_mixed = |row: &[u8]| row.contains(&0) && row.iter().any(|&cell| cell != 0);
            let has_known_gaps = grid.is_full() || cells.chunks(side).any(is_mixed);
            if is_pinned && has_known_gaps && cells.contains(&1) && cells.contains(&(side as u8)) {
                return (grid, solution);
            }
        }
    }

    pub(crate) fn cells(&self, grid: &Grid) -> Cells {
        let symbols = |row: &[u8]| row.iter().map(|&digit| self.symbol(digit)).collect();
        grid.cells().chunks(self.side).map(symbols).collect()
    }

    pub(crate) fn symbol(&self, digit: u8) -> String {
        let character = |offset: u32| char::from_digit(u32::from(digit) + offset - 1, 36).unwrap();
        match self.symbols {
            _ if digit == 0 => self.gap.to_owned(),
            Symbols::Standard => character(1).to_uppercase().to_string(),
            Symbols::LowerCase => character(1).to_string(),
            Symbols::Numbers => digit.to_string(),
            Symbols::FromZero => character(0).to_uppercase().to_string(),
            Symbols::Letters => character(10).to_string(),
            Symbols::FullWidth => char::from_u32(0xFF10 + u32::from(digit)).unwrap().to_string(),
        }
    }

    /// A value that is too large for the board, where the symbols have one.
    pub(crate) fn too_large(&self) -> Option<String> {
        let is_separate = !self.between.is_empty() && self.family != Family::Spaces;
        match self.symbols {
            _ if self.side < 9 => Some((self.side + 1).to_string()),
            Symbols::Standard | Symbols::Numbers if is_separate => {
                Some((self.side + 1).to_string())
            }
            _ => None,
        }
    }

    /// The file that holds these boards.
    pub(crate) fn file(&self, boards: &[Cells]) -> String {
        let one = |(index, board): (usize, &Cells)| {
            let (title, end) = self.title_and_end(index);
            title + &self.board_text(board) + end
        };
        boards.iter().enumerate().map(one).collect()
    }

    /// What stands before and after the board at `index` of a file.
    pub(crate) fn title_and_end(&self, index: usize) -> (String, &'static str) {
        // A title in JSON Lines is damage.
        let is_json = self.family == Family::Literal && self.flavour >= 2;
        let title = if is_json { "" } else { self.title }.replace('N', &(index + 1).to_string());
        match self.family {
            Family::Line => (String::new(), "\n"),
            _ if title.is_empty() => (title, if self.rule == "\n" { "\n\n\n" } else { "\n\n" }),
            _ => (title + "\n", if self.flavour < 2 { "\n" } else { "\n\n" }),
        }
    }

    pub(crate) fn board_text(&self, board: &Cells) -> String {
        let rows: Vec<String> = board.iter().map(|row| row.join(self.between)).collect();
        match (self.family, self.flavour) {
            (Family::Line, 0) => format!("0a1b2c3d4e5f {}  2.5", rows.concat()),
            (Family::Line, 1) => format!("https://example.org/play?board={}", rows.concat()),
            (Family::Line, 2) => format!("{};easy", rows.concat()),
            (Family::Line, _) => rows.concat(),
            (Family::Grid | Family::Spaces, _) => self.ruled(board),
            (Family::Sheet, 0) => rows.join(&format!("{}\n", self.between)) + self.between,
            (Family::Sheet, _) => rows.join("\n"),
            (Family::Markdown, flavour) => {
                let mut lines: Vec<String> = rows.iter().map(|row| format!("| {row} |")).collect();
                if flavour < 2 {
                    lines.insert(0, "|   ".repeat(self.side) + "|");
                }
                lines.insert(
                    1,
                    if flavour % 2 == 0 { "|---" } else { "|:-:" }.repeat(self.side) + "|",
                );
                lines.join("\n")
            }
            (Family::Literal, 0) => {
                format!("int[][] board = {{\n    {{{}}}\n}};", rows.join("},\n    {"))
            }
            (Family::Literal, 1) => format!("grid = np.array([[{}],\n])", rows.join("],\n  [")),
            (Family::Literal, 2) => format!("{{\"id\": 7, \"puzzle\": [[{}]]}}", rows.join("], [")),
            (Family::Literal, _) => format!("[[{}]]", rows.join("],[")),
        }
    }

    fn ruled(&self, board: &Cells) -> String {
        let height =
            (2..=self.side.isqrt()).rfind(|&height| self.side.is_multiple_of(height)).unwrap();
        let pad = if self.between.is_empty() { "" } else { " " };
        let bar = if self.bar.is_empty() {
            self.between.to_owned()
        } else {
            format!("{pad}{}{pad}", self.bar)
        };
        let line = |row: &Vec<String>| {
            let line = row
                .chunks(self.side / height)
                .map(|part| part.join(self.between))
                .collect::<Vec<_>>()
                .join(&bar);
            if self.is_framed { format!("{}{pad}{line}{pad}{}", self.bar, self.bar) } else { line }
        };
        let rule = match self.rule.chars().collect::<Vec<_>>()[..] {
            [stroke, joint] => Some(
                line(&board[0])
                    .chars()
                    .map(|c| if self.bar.contains(c) { joint } else { stroke })
                    .collect(),
            ),
            ['\n'] => Some(String::new()),
            _ => None,
        };
        // A rule of dashes alone, as long as a row, is the one thing that cannot be told from an empty row.
        let rule = rule.filter(|_| self.gap != "-" || !["--", "-|"].contains(&self.rule));
        let mut lines = Vec::new();
        for (index, row) in board.iter().enumerate() {
            lines.extend(
                rule.clone().filter(|_| index % height == 0 && (index > 0 || self.is_framed)),
            );
            lines.push(line(row));
        }
        lines.extend(rule.filter(|_| self.is_framed));
        lines.join("\n")
    }
}

/// `text` with random line ends, in a random encoding.
pub(crate) fn encode(rng: &mut Rng, text: &str) -> Vec<u8> {
    let text = if rng.bool() { text.trim_end_matches('\n') } else { text };
    let text = text.replace('\n', pick(rng, &["\n", "\n", "\r\n", "\r"]));
    let with_mark = format!("\u{FEFF}{text}");
    match rng.u8(..8) {
        0 => with_mark.into_bytes(),
        1 => with_mark.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => with_mark.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        // A stray byte in a title does no harm.
        3 => text.split('º').map(str::as_bytes).collect::<Vec<_>>().join(&0xBA),
        _ => text.into_bytes(),
    }
}
