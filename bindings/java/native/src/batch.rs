//! The core's batch calls on a flat `byte[]`. It is copied out a stretch at a time, so the garbage
//! collector is never held up.

use jni::objects::{JBooleanArray, JByteArray, JCharArray, JClass};
use jni::sys::{jboolean, jint, jlong};
use jni::{Env, EnvUnowned, jni_mangle};
use validoku::{Batch, Error, Grid, Require, Rules, Verdict};

use crate::boundary::{Outcome, Throw, guard, natural, reply, text};
use crate::rules::read_rules;

/// Few enough boards to stay in cache between the copy and the check.
const CHECK_STRETCH: usize = 256;
/// Enough boards to keep many threads busy.
const SEARCH_STRETCH: usize = 1 << 16;

/// A Java array of boards, and the stretch of it that was last copied.
struct Boards<'a> {
    array: &'a JByteArray<'a>,
    name: &'static str,
    side: usize,
    count: usize,
    first: usize,
    copy: Vec<i8>,
}

impl<'a> Boards<'a> {
    fn new(
        env: &Env,
        array: &'a JByteArray<'a>,
        name: &'static str,
        rules: &Rules,
    ) -> Outcome<Self> {
        let (cells, side) = (array.len(env)?, rules.side());
        if !cells.is_multiple_of(side * side) {
            return Err(Error::BatchLength { cells, side }.into());
        }
        Ok(Self { array, name, side, count: cells / (side * side), first: 0, copy: Vec::new() })
    }

    /// The cells of at most `most` boards from `first` on. A negative byte is out of range here too.
    fn load(&mut self, env: &Env, first: usize, most: usize) -> Outcome<&[u8]> {
        let size = self.side * self.side;
        self.first = first;
        self.copy.resize(most.min(self.count - first) * size, 0);
        self.array.get_region(env, (first * size) as jint, &mut self.copy)?;
        Ok(bytemuck::cast_slice(&self.copy))
    }

    /// Throws for the first value out of range in the stretch that was last loaded.
    fn refuse_malformed(&self) -> Outcome<()> {
        let highest = self.copy.iter().map(|cell| cell.cast_unsigned()).fold(0, u8::max);
        if usize::from(highest) <= self.side {
            return Ok(());
        }
        let mut boards = (self.first..).zip(self.copy.chunks(self.side * self.side));
        boards.try_for_each(|(index, board)| {
            let refuse =
                |error| Throw::illegal_argument(format!("{}[{index}]: {error}", self.name));
            Grid::from_cells(board).map(drop).map_err(refuse)
        })
    }
}

#[jni_mangle("validoku.Native")]
pub fn batch_check<'l>(
    env: EnvUnowned<'l>,
    _: JClass,
    cells: JByteArray<'l>,
    side: jint,
    rules: JCharArray,
    strict: jboolean,
) -> JBooleanArray<'l> {
    guard(env, |env| {
        let rules = read_rules(env, &rules, natural("side", side)?)?;
        let mut boards = Boards::new(env, &cells, "boards", &rules)?;
        let results = JBooleanArray::new(env, boards.count)?;
        for first in (0..boards.count).step_by(CHECK_STRETCH) {
            let valid = Batch::new(&rules, boards.load(env, first, CHECK_STRETCH)?)?.check();
            if strict && valid.contains(&false) {
                boards.refuse_malformed()?;
            }
            results.set_region(env, first as jint, &valid)?;
        }
        Ok(results)
    })
}

#[jni_mangle("validoku.Native")]
pub fn batch_verify<'l>(
    env: EnvUnowned<'l>,
    _: JClass,
    cells: JByteArray<'l>,
    side: jint,
    rules: JCharArray,
    strict: jboolean,
    answers: JByteArray<'l>,
) -> JBooleanArray<'l> {
    guard(env, |env| {
        let rules = read_rules(env, &rules, natural("side", side)?)?;
        let mut puzzles = Boards::new(env, &cells, "boards", &rules)?;
        let mut answers = Boards::new(env, &answers, "answers", &rules)?;
        if puzzles.count != answers.count {
            return Err(
                Error::AnswerCount { puzzles: puzzles.count, answers: answers.count }.into()
            );
        }
        let results = JBooleanArray::new(env, puzzles.count)?;
        for first in (0..puzzles.count).step_by(CHECK_STRETCH) {
            let batch = Batch::new(&rules, puzzles.load(env, first, CHECK_STRETCH)?)?;
            let correct = batch.verify(answers.load(env, first, CHECK_STRETCH)?)?;
            if strict && correct.contains(&false) {
                puzzles.refuse_malformed()?;
                answers.refuse_malformed()?;
            }
            results.set_region(env, first as jint, &correct)?;
        }
        Ok(results)
    })
}

/// Replies with the word for each code, and then each board's code.
#[jni_mangle("validoku.Native")]
pub fn batch_verdicts<'l>(
    env: EnvUnowned<'l>,
    _: JClass,
    cells: JByteArray<'l>,
    side: jint,
    rules: JCharArray,
    strict: jboolean,
    budget: jlong,
    threads: jint,
    require: JCharArray,
) -> JByteArray<'l> {
    reply(env, |env, reply| {
        let rules = read_rules(env, &rules, natural("side", side)?)?;
        let (budget, threads) = (natural("budget", budget)?, natural("thread count", threads)?);
        let require: Require = text(env, &require)?.parse()?;
        let mut boards = Boards::new(env, &cells, "boards", &rules)?;
        let mut codes = Vec::with_capacity(boards.count);
        for first in (0..boards.count).step_by(SEARCH_STRETCH) {
            let batch = Batch::new(&rules, boards.load(env, first, SEARCH_STRETCH)?)?;
            let verdicts = batch.with_budget(budget).with_threads(threads).verdicts(require);
            if strict && verdicts.contains(&Verdict::Malformed) {
                boards.refuse_malformed()?;
            }
            codes.extend(verdicts.into_iter().map(|verdict| verdict as u8));
        }
        reply.list(Verdict::ALL, |reply, verdict| reply.text(verdict));
        reply.bytes(&codes);
        Ok(())
    })
}
