import { toCells, toPuzzle } from "./board.js";
import { UndecidedError } from "./errors.js";
import {
  type JudgeOptions,
  type Options,
  type ScoreOptions,
  type Settings,
  toReading,
  toSettings,
} from "./options.js";
import * as replies from "./replies.js";
import type {
  Board,
  Candidates,
  Cause,
  Cell,
  Conflict,
  Contradiction,
  Grid,
  Judgement,
  Repairs,
  Require,
  SolutionList,
  Symmetry,
  Unit,
  Verification,
  Violation,
} from "./types.js";
import { checkCount, checkSide, checkString, isList } from "./values.js";
import * as core from "./wasm/core.js";

/** The only rules that fit every side. */
const UNBOXED: Settings = { rules: '{"boxes":"none"}', reading: "{}" };

function ask(board: Board, question: unknown, given: Settings) {
  const [cells, settings] = toPuzzle(board, given);
  return JSON.parse(core.ask(cells, JSON.stringify(question), settings));
}

function toLine(board: Board | undefined, settings: Settings): string | undefined {
  return board === undefined ? undefined : core.write(toCells(board, settings), false);
}

/** Whether the board breaks no rule. A valid board may still have no solution. */
export function isValid(board: Board, options?: Options): boolean {
  const [cells, settings] = toPuzzle(board, toSettings(options));
  return core.is_valid(cells, settings);
}

/** Every repeated digit, ordered by unit and then by digit. */
export function conflicts(board: Board, options?: Options): Conflict[] {
  return ask(board, "conflicts", toSettings(options)).map(replies.toConflict);
}

/** Every broken constraint, in the rules' order. */
export function violations(board: Board, options?: Options): Violation[] {
  return ask(board, "violations", toSettings(options)).map(replies.toViolation);
}

/** Climbs the ladder of questions as far as `options.require`, and stops at the first no. */
export function judge(board: Board, options?: JudgeOptions): Judgement {
  const settings = toSettings(options, "require", "solution", "partial", "symmetry", "clues");
  const { require = "valid", solution, partial, symmetry, clues } = options ?? {};
  const criteria = {
    require,
    solution: toLine(solution, settings),
    partial,
    symmetry,
    clues: clues === undefined ? undefined : toEnds(clues),
  };
  return replies.toJudgement(ask(board, { judge: criteria }, settings));
}

function toEnds(clues: unknown): number[] {
  if (!isList(clues) || clues.length !== 2) {
    throw new TypeError("the option clues must be an array of the fewest and the most");
  }
  return Array.from(clues, (end) => toCount(end, "a number of clues"));
}

/** JSON has no infinity. */
function toCount(value: unknown, name: string): number {
  return Math.min(checkCount(value, name), Number.MAX_SAFE_INTEGER);
}

function passes(board: Board, require: Require, options?: Options): boolean {
  const [cells, settings] = toPuzzle(board, toSettings(options));
  return core.passes(cells, require, settings);
}

/** Whether the board has a solution. */
export function isSolvable(board: Board, options?: Options): boolean {
  return passes(board, "solvable", options);
}

/** Whether the board has exactly one solution. */
export function isUnique(board: Board, options?: Options): boolean {
  return passes(board, "unique", options);
}

/** Whether the board has exactly one solution, and no clue to spare. */
export function isMinimal(board: Board, options?: Options): boolean {
  return passes(board, "minimal", options);
}

/** The board's solutions: none, the only one, or two of several. */
export function solve(board: Board, options?: Options): Grid[] {
  const question = { judge: { require: "unique" } };
  const judgement = replies.toJudgement(ask(board, question, toSettings(options)));
  if (judgement.verdict === "undecided") throw new UndecidedError(judgement.stopped);
  return judgement.solutions;
}

/** The number of solutions, or `limit` if there are more. The time grows with the result. */
export function countSolutions(board: Board, limit: number, options?: Options): number {
  return ask(board, { count_solutions: toCount(limit, "the limit") }, toSettings(options));
}

/** The solutions, or `limit` of them if there are more. The limit is at most a million. */
export function listSolutions(board: Board, limit: number, options?: Options): SolutionList {
  const question = { list_solutions: toCount(limit, "the limit") };
  const { solutions, complete } = ask(board, question, toSettings(options));
  return { solutions: solutions.map(replies.toGrid), complete };
}

/** The digits that each cell has in some solution. */
export function candidates(board: Board, options?: Options): Candidates {
  return ask(board, "candidates", toSettings(options));
}

/** Why the board has no solution, or `null` if it has one. */
export function contradiction(board: Board, options?: Options): Contradiction | null {
  const reply = ask(board, "contradiction", toSettings(options));
  return reply && replies.toContradiction(reply);
}

/** The first cause of having no solution that needs no search, or `null`. */
export function plainCause(board: Board, options?: Options): Cause | null {
  const reply = ask(board, "plain_cause", toSettings(options));
  return reply && replies.toCause(reply);
}

/** Every single edit (a clue changed, removed or added) that makes the puzzle unique. */
export function repairs(board: Board, options?: Options): Repairs {
  const { edits, complete } = ask(board, "repairs", toSettings(options));
  return { edits: edits.map(replies.toRepair), complete };
}

/**
 * Judges an answer. If the puzzle has several solutions, each is correct.
 *
 * A string is free text, such as a language model writes: its answer is the board that it ends by
 * asserting, not the puzzle repeated. A text with none is wrong, not an error.
 */
export function verify(puzzle: Board, answer: Board, options?: Options): Verification {
  const [cells, settings] = toPuzzle(puzzle, toSettings(options));
  return replies.toVerification(verified(new Uint8Array(cells), answer, settings));
}

function verified(givens: Uint8Array, answer: Board, settings: Settings) {
  return JSON.parse(
    typeof answer === "string"
      ? core.verify_text(givens, answer, settings.reading, settings)
      : core.verify(givens, toCells(answer, settings), settings),
  );
}

/**
 * The share of the empty cells that an answer has right; a changed given is one more wrong cell.
 *
 * The answer is read as by `verify`. A wrong one is compared with `options.solution`, or else with
 * the only solution, which takes a search. With neither, or if the search does not end, it is 0.
 */
export function score(puzzle: Board, answer: Board, options?: ScoreOptions): number {
  const [cells, settings] = toPuzzle(puzzle, toSettings(options, "solution"));
  const givens = new Uint8Array(cells);
  const solution = toLine(options?.solution, settings);
  const { correct, answer: board } = verified(givens, answer, settings);
  if (correct || board === null) return Number(correct);
  return ask(givens, { score: { answer: { board }, solution } }, settings);
}

/** One line that classic 9x9 boards share exactly if they are the same up to symmetry. */
export function canonical(board: Board, options?: Options): string {
  return ask(board, "canonical", toSettings(options));
}

/** A key that puzzles share exactly if they are twins. It may change between releases. */
export function duplicateKey(board: Board, options?: Options): string {
  return ask(board, "duplicate_key", toSettings(options));
}

/** The board with its digits renamed 1, 2, 3 and so on, in the order they first appear. */
export function relabelled(board: Board, options?: Options): Grid {
  return replies.toGrid(ask(toCells(board, toReading(options)), "relabelled", UNBOXED));
}

/** The clues that `symmetry` moves onto an empty cell: none if the board has that symmetry. */
export function asymmetricClues(board: Board, symmetry: Symmetry, options?: Options): Cell[] {
  const cells = toCells(board, toReading(options));
  const question = { asymmetric_clues: checkString(symmetry, "the symmetry") };
  return ask(cells, question, UNBOXED).map(replies.toCell);
}

/** The other box shapes under which the board keeps the rules: a hint for a transposed board. */
export function otherFittingBoxes(board: Board, options?: Options): `${number}x${number}`[] {
  return ask(board, "other_fitting_boxes", toSettings(options));
}

/** Every unit of a board of this side, with its cells: what it takes to draw the board. */
export function units(side: number, options?: Options): { unit: Unit; cells: Cell[] }[] {
  const empty = new Uint8Array(checkSide(side) ** 2);
  return ask(empty, "units", toSettings(options)).map(replies.toUnitCells);
}
