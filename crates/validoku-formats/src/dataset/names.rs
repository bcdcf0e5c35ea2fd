//! What the name of a column or a key proposes. Its content has to confirm that.

use crate::cell::chars::{is_listed, name_words};

/// A longer text is no column's name.
pub(crate) const LONGEST_NAME: usize = 40;

/// Names that tell about a board and are not one, as in `solution_count`.
const ASIDES: &str = "id count num number time token length len hash status format type score rating is ha mask candidate note pencil region cage example";
/// The same, unless they only say what sort of answer it is, as in `cot_response`.
const SORTS: &str =
    "reasoning thinking thought explanation rationale analysi cot step trace system feedback";
const ANSWERS: &str = "response completion prediction pred guess reply answer output solution";
const REPLIES: &str = "response completion prediction predicted predict pred generation generated attempt guess guesse submission reply replie assistant choice rollout resp modelanswer modeloutput modelresponse";
/// Who may have written an answer.
const WRITERS: &str =
    "model llm gpt claude llama gemini qwen ai student user player system extracted parsed";
const SOLUTIONS: &str = "solution solved solvedboard target truth groundtruth ideal reference expected gold correct label gt oracle sol soln ref true key";
const SURE_PUZZLES: &str = "puzzle quiz quizze given initialboard";
const PUZZLES: &str =
    "question clue board grid sudoku problem unsolved initial original start mission input prompt";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Named {
    Aside,
    Unknown,
    /// A name that is a puzzle's in some data sets: `clues` is a count in others.
    Puzzle,
    SurePuzzle,
    Solution,
    /// The reference in one data set, and a model's reply in another.
    Answer,
    /// The same, but more likely the reply.
    Output,
    Reply,
}

impl Named {
    pub(crate) fn of(name: &str) -> Self {
        let words = name_words(name);
        let has = |list| words.iter().any(|word| is_listed(word, list));
        let has_part = |part| words.iter().any(|word| word.contains(part) && word != "resolution");
        let is_solution = has(SOLUTIONS) || has_part("solution");
        let is_answer = is_solution || has("answer output");
        let is_aside = has(ASIDES) || (has(SORTS) && !is_an_answer(name) && !is_a_version(name));
        match () {
            () if is_aside && !name.contains('(') => Self::Aside,
            () if has("truth reference expected gold correct gt") => Self::Solution,
            () if has(REPLIES)
                || (has(WRITERS) && (is_answer || !has(PUZZLES) && !has(SURE_PUZZLES))) =>
            {
                Self::Reply
            }
            () if is_solution => Self::Solution,
            () if has("answer") => Self::Answer,
            () if has("output") => Self::Output,
            () if has(SURE_PUZZLES) || words.concat() == "initialboard" => Self::SurePuzzle,
            () if has(PUZZLES) || has_part("puzzle") => Self::Puzzle,
            () => Self::Unknown,
        }
    }

    /// What a key means inside an object of this name: `solution.grid` is a solution.
    pub(super) fn with(self, inner: Self) -> Self {
        if inner <= Self::Puzzle && inner != Self::Aside && self != Self::Unknown
            || self == Self::Aside
        {
            self
        } else {
            inner
        }
    }

    pub(crate) fn is_puzzle(self) -> bool {
        matches!(self, Self::Puzzle | Self::SurePuzzle)
    }

    /// Whether it names a solution or an answer.
    pub(crate) fn is_partner(self) -> bool {
        self >= Self::Solution
    }
}

/// Whether the thing named is itself an answer, and not its writer or a part of it. That is told by
/// the last word, or by the last before `with`.
pub(super) fn is_an_answer(name: &str) -> bool {
    let words = name_words(name);
    let own = words.iter().take_while(|word| *word != "with");
    own.filter(|word| !word.starts_with(char::is_numeric))
        .last()
        .is_some_and(|word| is_listed(word, ANSWERS))
}

/// Whether a name is that of a stored solution, even inside an object that is named for a model.
pub(super) fn is_a_reference(name: &str) -> bool {
    matches!(&name_words(name)[..], [.., last] if is_listed(last, "truth reference gold"))
}

/// Whether a name is written as that of a model is, such as `sonnet-4-thinking`.
fn is_a_version(name: &str) -> bool {
    name.contains('-') && name.contains(char::is_numeric) && !name.contains('_')
}

/// Whether a name is as common in data that has nothing to do with Sudoku.
pub(super) fn is_everyday(name: &str) -> bool {
    const EVERYDAY: &str = "input output start initial original key label target expected ref true";
    name_words(name).iter().all(|word| is_listed(word, EVERYDAY))
}

/// Whether a column is one of solutions even if it is empty. `unique_solution` may be a flag.
pub(super) fn is_for_solutions(name: &str) -> bool {
    let name = simple(name);
    name.contains("solution") && !name.contains("unique")
}

pub(super) fn is_a_title(name: &str) -> bool {
    is_listed(&simple(name), "title name prompt question instruction")
}

/// Whether a name says that boards stand under it, at some depth.
pub(super) fn is_for_boards(name: &str) -> bool {
    !name.is_empty() && Named::of(name).is_puzzle() && !is_everyday(name)
}

/// Whether what stands under a name tells about each cell of a board, and so is none.
pub(super) fn is_about_cells(name: &str) -> bool {
    !name.is_empty() && is_listed(&simple(name), "mask candidate note pencilmark region cage")
}

/// Whether a column's text tells about the puzzle, and so is no reply to it.
pub(super) fn describes_a_puzzle(name: &str) -> bool {
    const ABOUT: &str = "difficulty level grade source name title author date created url link \
        comment description split category tag dataset symmetry technique strategy size seed uuid uid \
        instruction ability style index version";
    name_words(name).last().is_none_or(|word| is_listed(word, ABOUT))
}

/// Where `name` stands among the names of ids, the likeliest first, if it is one.
pub(super) fn id_rank(name: &str) -> Option<usize> {
    const IDS: [&str; 7] = ["id", "puzzleid", "sudokuid", "taskid", "customid", "uuid", "uid"];
    let name = simple(name);
    IDS.iter().position(|known| *known == name)
}

/// A name without its case, spaces and punctuation.
pub(super) fn simple(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase()).collect()
}

pub(crate) fn are_alike(a: &str, b: &str) -> bool {
    a == b || (simple(a) == simple(b) && !simple(a).is_empty())
}
