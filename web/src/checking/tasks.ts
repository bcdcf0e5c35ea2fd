// Everything that may take long. The worker runs these, and the page only imports their types.
// A search gives `undefined` if its time runs out.

import * as engine from "validoku";
import { type Move, withGame } from "../state/play.js";
import { type Puzzle, rulesInForce } from "../state/puzzle.js";
import type { Stored } from "../state/state.js";

export { readRecord } from "../state/records.js";

interface Question {
  puzzle: Puzzle;
  moves: Move[] | undefined;
  stored: Stored | undefined;
  /** In milliseconds. */
  timeout: number;
}

/** A user waits in seconds, whatever the device, so only the clock ends a search. */
function options({ puzzle, timeout }: Question): engine.Options {
  return { timeout, budget: Number.MAX_SAFE_INTEGER, rules: rulesInForce(puzzle) };
}

function judge(question: Question, criteria: engine.JudgeOptions): engine.Judgement | undefined {
  const judgement = engine.judge(question.puzzle.grid, { ...options(question), ...criteria });
  return judgement.verdict === "undecided" ? undefined : judgement;
}

export const unique = (question: Question) => judge(question, { require: "unique" });
export const minimal = (question: Question) => judge(question, { require: "minimal" });
export const stored = (question: Question) => judge(question, { ...question.stored });

export function contradiction(question: Question): engine.Contradiction | undefined {
  return engine.contradiction(question.puzzle.grid, options(question)) ?? undefined;
}

export function candidates(question: Question): engine.Candidates {
  return engine.candidates(question.puzzle.grid, options(question));
}

/** The same, but given so little time that most of a hard puzzle's can be shown early. */
export const glance = candidates;

export function repairs(question: Question): engine.Repairs {
  return engine.repairs(question.puzzle.grid, options(question));
}

export function review(question: Question): engine.Review {
  const { puzzle, moves = [] } = question;
  return withGame(puzzle, moves, (game) => game.review(), options(question));
}
