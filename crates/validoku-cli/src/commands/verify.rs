use std::path::Path;
use std::sync::Arc;

use validoku::{Grid, Judgement, Puzzle, Stored, Variant, Verdict, Verification};
use validoku_formats::{Board, Content, Kind, Malformed, Options, Reader, Record};

use super::{malformed, misfit, refuse, unread};
use crate::args::{Settings, Verify};
use crate::console::Console;
use crate::finding::{Detail, Fault, Finding, Flawed};
use crate::gather::Gathering;
use crate::input::{Effort, Entry, Inputs, Named, Pair, Pairs, Slice, trouble_in};
use crate::pipeline;
use crate::report::json;
use crate::report::{Form, Part, Report, Style, Subject};
use crate::rulebook::{self, Rulebook};
use crate::tally::{Reason, Scores, Status, Tally};
use crate::text::count;

struct Verifier {
    rulebook: Rulebook,
    style: Style,
    scores: bool,
}

/// A puzzle and its answer.
struct Attempt<'a> {
    puzzle: Entry<'a>,
    answer: Option<Result<&'a [u8], &'a Malformed>>,
    /// If so, an answer that cannot be read is wrong, and not malformed.
    free_text: bool,
    /// The rules that an answer from another file came with.
    answer_rules: Option<&'a Variant>,
    /// The answer, if it is a stored solution that is known to be partial.
    partial: Option<Stored>,
    /// The solution that is stored beside the answer, or with a puzzle from another file.
    stored: Option<&'a [u8]>,
}

impl Attempt<'_> {
    /// Where the stored solution stands in for rules, to differ from it breaks no rule of the setter's.
    fn evidence(&self, puzzle: &Puzzle, verification: Verification) -> Judgement {
        let mut judgement = Judgement::from(verification);
        if self.puzzle.notes.contains(&Record::TRUSTED_NOTE)
            && let Some(pin) = self.puzzle.variant().and_then(|own| own.constraints.last())
        {
            let all = &puzzle.rules().variant().constraints;
            let differences =
                judgement.violations.extract_if(.., |one| all[one.constraint] == *pin);
            judgement.wrong = differences.flat_map(|one| one.cells).collect();
        }
        judgement
    }
}

pub(crate) fn verify(verify: &Verify, settings: &Settings, console: Console) -> Status {
    let style = Style::new(Form::of(settings), false, settings);
    let verifier = Verifier { rulebook: Rulebook::new(settings), style, scores: verify.score };
    let effort = if verify.score { Effort::OneByOne } else { Effort::Scan };
    let plan = verifier.style.plan(effort, settings);
    let open = |path: &Path, options| {
        Inputs::new(vec![Named::Path(path.into())], options, &settings.folders, plan)
    };
    if verify.puzzles.as_os_str() == "-" && verify.answers.as_ref() == Some(&verify.puzzles) {
        console.warn("validoku: PUZZLES and ANSWERS cannot both be standard input\n");
        return Status::Trouble;
    }
    let mut report = Report::new(&verifier.style, console);
    let deliver = |part: &mut Part| report.deliver(part);
    let account = if let Some(answers) = &verify.answers {
        // Each column option is about its own file.
        let mut puzzle_options = settings.reading(Content::Puzzles);
        (puzzle_options.answer_column, puzzle_options.trust_solution) = (None, true);
        let mut puzzles = open(&verify.puzzles, puzzle_options);
        let mut answer_options = settings.reading(Content::Answers);
        // Pencil marks in an answer are cells left open. Only the puzzle sets rules.
        answer_options.ignore_marks = true;
        // Counting holds back the first verdict on a pipe, so there it is done only if it matters.
        answer_options.one_answer = (is_file(&verify.puzzles)
            || may_be_one_reply(answers, &answer_options))
            && puzzles.holds_one_record();
        let mut pairs = Pairs::new(puzzles, open(answers, answer_options));
        let work = |pair: &Pair, part: &mut Part| verifier.verify_pair(pair, part);
        pipeline::run(&mut pairs, plan.threads, work, deliver);
        pairs.into_account()
    } else {
        let mut options = settings.reading(Content::PuzzlesWithAnswers);
        (options.references, options.trust_solution) = (verify.score, true);
        let mut inputs = open(&verify.puzzles, options);
        let work = |slice: &Slice, part: &mut Part| verifier.verify_slices(slice, None, part);
        pipeline::run(&mut inputs, plan.threads, work, deliver);
        inputs.into_account()
    };
    report.finish(Subject::Answers { scored: verify.score }, &account)
}

fn is_file(path: &Path) -> bool {
    path.as_os_str() != "-" && path.is_file()
}

/// Whether `answers` might read otherwise if there were only one puzzle. Only a regular file can be
/// looked into without using it up.
fn may_be_one_reply(answers: &Path, options: &Options) -> bool {
    let mut as_one = options.clone();
    as_one.one_answer = true;
    let start = |options| Reader::open(answers, options).take(2);
    !is_file(answers) || start(options).ne(start(&as_one))
}

impl Verifier {
    fn verify_pair(&self, pair: &Pair, part: &mut Part) {
        let (slice, paired, [has, lacks]) = match pair {
            Pair::Both { puzzles, answers } => {
                return self.verify_slices(puzzles, Some(answers), part);
            }
            Pair::OnlyPuzzles(slice, paired) => (slice, paired, ["puzzle", "answer"]),
            Pair::OnlyAnswers(slice, paired) => (slice, paired, ["answer", "puzzle"]),
        };
        part.relay_remarks(slice);
        let paired = count(*paired, lacks);
        let cause = format!("this {has} has no {lacks}: the other input ends after {paired}");
        for index in 0..slice.len() {
            let unpaired = |_: &Board| Fault::new(Kind::Shape, &cause);
            refuse(&self.style, part, || malformed(slice, index, unpaired));
        }
    }

    /// Judges `puzzles` by `answers`, or else by the answers stored with them.
    fn verify_slices(&self, puzzles: &Slice, answers: Option<&Slice>, part: &mut Part) {
        part.relay_remarks(puzzles);
        if let Some(answers) = answers {
            part.relay_remarks(answers);
        }
        let attempts = attempts(puzzles, answers);
        let verdicts = self.verdicts(&attempts);
        part.tally.add_all(&verdicts);
        let mut room = self.style.room();
        for (attempt, verdict) in attempts.iter().zip(verdicts) {
            if verdict == Verdict::Wrong && self.style.form == Form::Human {
                self.count_reasons(attempt, &mut part.tally);
            }
            let score = self.score(attempt, verdict, &mut part.tally.scores);
            if !verdict.passes() && room > 0 {
                room -= 1;
                let finding = self.finding(puzzles, answers, attempt, verdict);
                self.style.add(part, Finding { score, ..finding });
            } else if self.style.form == Form::Junit {
                part.add_passing_case(&puzzles.origin(attempt.puzzle.index));
            } else if let (Form::Json, Some(Ok(answer))) = (self.style.form, attempt.answer) {
                let none: &[u8] = &[];
                let mut object = json::passed(&mut part.text, puzzles, &attempt.puzzle, verdict);
                object.board("answer", answer).field("changed", none);
                object.field("empty", none).field("conflicts", none);
                if self.rulebook.has_constraints(attempt.puzzle.variant()) {
                    object.field("violations", none);
                }
                object.optional("score", score).end();
            }
        }
    }

    fn verdicts(&self, attempts: &[Attempt<'_>]) -> Vec<Verdict> {
        let mut verdicts = vec![Verdict::Malformed; attempts.len()];
        let mut gathering = Gathering::new(&self.rulebook);
        for (index, attempt) in attempts.iter().enumerate() {
            let Some(board) = attempt.puzzle.given() else { continue };
            verdicts[index] = match attempt.answer {
                _ if attempt.partial.is_some() => match self.wrong_part(attempt) {
                    Some(_) => Verdict::Wrong,
                    None => Verdict::Malformed,
                },
                Some(Ok(answer)) if answer.len() == board.cells.len() => {
                    if self.has_other_rules(attempt)
                        || !gathering.add_one(index, board, Some(answer))
                    {
                        continue;
                    }
                    Verdict::Correct
                }
                Some(_) if attempt.free_text && self.rulebook.rules(board).is_ok() => {
                    Verdict::Wrong
                }
                _ => Verdict::Malformed,
            };
        }
        for group in &gathering.groups {
            group.scatter(&group.answer_verdicts(), &mut verdicts);
        }
        for (attempt, verdict) in attempts.iter().zip(&mut verdicts) {
            if unread::may_overturn(&self.rulebook, &attempt.puzzle, *verdict) {
                *verdict = Verdict::Malformed;
            }
        }
        verdicts
    }

    /// The evidence against a partial stored solution, if it is wrong. A right one is no answer.
    fn wrong_part(&self, attempt: &Attempt<'_>) -> Option<Judgement> {
        let found =
            self.rulebook.judge_solution(attempt.puzzle.given()?, attempt.partial.as_ref()?);
        found.filter(|judgement| judgement.verdict == Verdict::WrongSolution)
    }

    /// Gives a graded answer its score, if scores are wanted, and adds that to `scores`.
    fn score(&self, attempt: &Attempt<'_>, verdict: Verdict, scores: &mut Scores) -> Option<f64> {
        let score = match verdict {
            _ if !self.scores => return None,
            Verdict::Correct => 1.0,
            Verdict::Wrong => {
                let puzzle = self.rulebook.puzzle(attempt.puzzle.given()?).ok()?;
                let [answer, stored] = [attempt.answer?.ok(), attempt.stored]
                    .map(|cells| Grid::from_cells(cells?).ok());
                let score = puzzle.score(answer.as_ref(), stored.as_ref());
                // Left out, a wrong answer would raise the mean.
                scores.undecided += u64::from(score.is_err());
                score.unwrap_or(0.0)
            }
            Verdict::Undecided => {
                scores.undecided += 1;
                0.0
            }
            _ => return None,
        };
        scores.add(score);
        Some(score)
    }

    /// Whether the answer came with a rule that its puzzle lacks, and so is to another puzzle.
    fn has_other_rules(&self, attempt: &Attempt<'_>) -> bool {
        attempt.answer_rules.zip(attempt.puzzle.given()).is_some_and(|(other, board)| {
            self.rulebook.rules(board).is_ok_and(|rules| !rulebook::includes(&rules, other))
        })
    }

    fn count_reasons(&self, attempt: &Attempt<'_>, tally: &mut Tally) {
        let verify = || {
            let answer = Grid::from_cells(attempt.answer?.ok()?).ok()?;
            let puzzle = self.rulebook.puzzle(attempt.puzzle.given()?).ok()?;
            Some(attempt.evidence(&puzzle, puzzle.verify(&answer).ok()?))
        };
        let Some(verification) = verify() else { return tally.add_reason(Reason::NoBoard, true) };
        tally.add_reason(Reason::Changed, !verification.changed.is_empty());
        tally.add_reason(Reason::Empty, !verification.empty.is_empty());
        tally.add_reason(Reason::Conflict, !verification.conflicts.is_empty());
        tally.add_reason(Reason::Violation, !verification.violations.is_empty());
        tally.add_reason(Reason::Differs, !verification.wrong.is_empty());
    }

    fn finding(
        &self,
        puzzles: &Slice,
        answers: Option<&Slice>,
        attempt: &Attempt<'_>,
        verdict: Verdict,
    ) -> Finding {
        let index = attempt.puzzle.index;
        let Some(Ok(puzzle)) = attempt.puzzle.given().map(|board| self.rulebook.puzzle(board))
        else {
            return malformed(puzzles, index, |board| misfit(&self.rulebook, board));
        };
        let limits = &self.rulebook.limits;
        let holder = answers.unwrap_or(puzzles);
        let record = holder.record(index);
        let is_trouble = trouble_in(&record).is_some();
        let unread = |fault| Detail::Unread(fault, Some(puzzle.grid().clone()));
        let answer = match answers {
            Some(_) => Some(record.board.and_then(|last| answer_to(puzzle.grid(), last))),
            None => record.solution,
        };
        let detail = match answer {
            None => return malformed(puzzles, index, |_| no_answer()),
            Some(Err(fault)) => unread(Fault { is_trouble, ..(&fault).into() }),
            Some(Ok(stored)) if attempt.partial.is_some() => match self.wrong_part(attempt) {
                Some(judgement) => {
                    Flawed { is_partial: true, ..Flawed::new(puzzle, stored, judgement, limits) }
                        .into()
                }
                None => unread(partial_answer().at(&stored)),
            },
            Some(Ok(answer)) => match puzzle.verify(answer.clues()) {
                Ok(_) if self.has_other_rules(attempt) => unread(other_rules().at(&answer)),
                // The answer was read and fits, so it is the puzzle's rules text that stands in the way.
                Ok(_) if verdict == Verdict::Malformed => {
                    return malformed(puzzles, index, |board| misfit(&self.rulebook, board));
                }
                Ok(verification) => {
                    let judgement = attempt.evidence(&puzzle, verification);
                    Flawed::new(puzzle, answer, judgement, limits).into()
                }
                Err(_) => unread(other_size(&answer, puzzle.grid().side())),
            },
        };
        let (file, notes) = (Arc::clone(&holder.file), attempt.puzzle.notes.to_vec());
        Finding {
            file,
            line: record.line,
            notes,
            ..Finding::new(puzzles.origin(index), verdict, detail)
        }
    }
}

fn attempts<'a>(puzzles: &'a Slice, answers: Option<&'a Slice>) -> Vec<Attempt<'a>> {
    match answers {
        Some(answers) => {
            let pair = |(puzzle, answer): (Entry<'a>, Entry<'a>)| Attempt {
                puzzle,
                answer: Some(answer.answer_to(&puzzle)),
                free_text: answer.free_text,
                answer_rules: answer.variant(),
                partial: None,
                stored: puzzle.solution.and_then(Result::ok),
            };
            puzzles.entries().zip(answers.entries()).map(pair).collect()
        }
        None => {
            let split = |puzzle: Entry<'a>| Attempt {
                puzzle,
                answer: puzzle.solution,
                free_text: puzzle.free_text,
                answer_rules: None,
                partial: puzzle.partial_solution(),
                stored: puzzle.reference,
            };
            puzzles.entries().map(split).collect()
        }
    }
}

/// The board whose cells [`Entry::answer_to`] gives.
fn answer_to(puzzle: &Grid, last: Board) -> Result<Board, Malformed> {
    match last.before_repeat_of(puzzle.cells()) {
        Some(earlier) => earlier.cloned().map_err(Malformed::clone),
        None => Ok(last),
    }
}

fn no_answer() -> Fault {
    let cause = "this puzzle has no answer with it; name a file of answers, or `--answer-column`";
    Fault::new(Kind::NoBoard, cause)
}

fn partial_answer() -> Fault {
    let cause =
        "the stored solution is partial, so it is no answer; `check` tests its filled cells";
    Fault::new(Kind::NoBoard, cause)
}

fn other_rules() -> Fault {
    Fault::new(Kind::Ambiguous, "the answer comes with rules that its puzzle does not have")
}

fn other_size(answer: &Board, side: usize) -> Fault {
    let found = answer.clues().side();
    let cause = format!("the answer is {found}x{found}, but its puzzle is {side}x{side}");
    Fault::new(Kind::Shape, cause).at(answer)
}
