//! The examples that end each page of `--help`.

pub(super) const OVERVIEW: &str = "\
Examples:
  validoku check puzzles.txt                    Does any board break a rule?
  validoku check --require unique puzzles/      Has each exactly one solution?
  validoku check --require unique links.txt     The same for killers and f-puzzles links
  validoku solve --board '1..4.4..2..3.32.'     What is the solution?
  validoku candidates draft.txt                 Which digits can each cell have?
  validoku verify puzzles.txt answers.txt       Which answers are correct?
  validoku duplicates --across train.csv test.csv
  validoku filter --require unique --distinct train.csv > clean.csv
  validoku convert --to line book.xlsx
  validoku grade Solution.java                  Is my own isValidSudoku right?

Exit status, the first that applies:
  2  something was malformed or unreadable, or the usage was wrong
  1  a board failed
  3  a board is undecided: the budget or the time ran out
  0  all passed";

pub(super) const CHECK: &str = "\
Levels:
  valid     No digit repeats in a unit, and no constraint is broken. It may still have no solution.
  solved    Valid and full.
  solvable  It has a solution.
  unique    It has exactly one.
  minimal   It has exactly one, and no clue or constraint to spare.

Hidden in a folder:
  .*  Thumbs.db  desktop.ini  ~$*  _SUCCESS  _metadata  _common_metadata  _temporary  _delta_log
  _spark_metadata  *_$folder$, and _started_* and _committed_* with no extension

Examples:
  validoku check puzzles.txt
  validoku check --require unique --symmetry half-turn puzzles/
  validoku check --require unique --clues 22..30 --format github puzzles/
  validoku check --strict --exclude '*.md' --exclude drafts/ puzzles/
  validoku check --require unique --explain --format json data.parquet
  validoku check --require unique --rules anti-knight --constraints cages.json puzzle.txt
  validoku check --boxes 3x2 --board 314265623541451623536412245136162354";

pub(super) const SOLVE: &str = "\
Examples:
  validoku solve puzzles.txt > solutions.txt
  validoku solve --count 1000 --board '................'
  validoku solve --list 10 draft.txt";

pub(super) const CANDIDATES: &str = "\
A board passes if it has a solution. If the budget or the time runs out it is undecided, and the
digits that were neither found nor ruled out stand in brackets.

Examples:
  validoku candidates --board '.2.4.4.221434321'
  validoku candidates --constraints cages.json --format json draft.txt";

pub(super) const VERIFY: &str = "\
An answer is correct if it is full, keeps the rules and keeps every given. It may be free text.

Examples:
  validoku verify puzzles.txt answers.txt
  validoku verify --score replies.jsonl
  validoku verify --puzzle-column prompt --answer-column response replies.jsonl";

pub(super) const DUPLICATES: &str = "\
Boards of any side are the same if relabelling the digits, reordering bands, stacks, or the rows
and columns in them, and transposing turn one into the other. A variant matches when turned or
mirrored with its rules, and relabelled if they allow it. Boards whose rules differ never match.

Examples:
  validoku duplicates book.txt
  validoku duplicates --across train.csv test.csv";

pub(super) const FILTER: &str = "\
Text, CSV and JSON Lines keep their bytes, and Parquet its schema. Standard error says what was
dropped. The exit status is 0, or 2 if a record was malformed or an input could not be copied.

Examples:
  validoku filter --require unique train.csv > clean.csv
  validoku filter --require unique --failing train.csv > rejects.csv
  validoku filter --distinct --without test.parquet train.parquet --output clean.parquet";

pub(super) const CONVERT: &str = "\
Only JSON has a place for rules. The other formats refuse a puzzle that came with any.

Examples:
  validoku convert --to grid puzzles.sdm
  validoku convert --to json links.txt
  validoku convert --to line --canonical puzzles/ | sort -u";

pub(super) const COMPLETIONS: &str = "\
Examples:
  validoku completions bash > ~/.local/share/bash-completion/completions/validoku
  validoku completions fish > ~/.config/fish/completions/validoku.fish";
