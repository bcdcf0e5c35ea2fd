import { type BatchOptions, type JudgeOptions, type Settings, toSettings } from "./options.js";
import type { Verdict } from "./types.js";
import { checkCount, checkSide, describe, isList, toDigit } from "./values.js";
import * as core from "./wasm/core.js";

/** Boards of one side laid end to end, each row by row. A `Uint8Array` is fastest. */
export type Batch = ArrayLike<number>;

/** A verdict in a batch. A value that is no digit makes its own board `malformed`, and no other. */
export type BatchVerdict = Verdict | "malformed";

const NO_DIGIT = 255;

/** For each board, 1 if it keeps the rules, else 0. */
export function isValidBatch(boards: Batch, options?: BatchOptions): Uint8Array {
  const settings = toSettings(options, "side");
  const side = sideOf(settings);
  return core.check_batch(toBytes(boards, side), side, settings);
}

/** Each board's verdict on `options.require`. For the evidence, `judge` that board. */
export function judgeBatch(
  boards: Batch,
  options?: BatchOptions & Pick<JudgeOptions, "require">,
): BatchVerdict[] {
  const settings = toSettings(options, "side", "require");
  const [side, require] = [sideOf(settings), settings.require ?? "valid"];
  return named(core.judge_batch(toBytes(boards, side), side, require, settings));
}

/** Each board's verdict on uniqueness, and laid out alike a solution of each, or else zeros. */
export function solveBatch(
  boards: Batch,
  options?: BatchOptions,
): { verdicts: BatchVerdict[]; solutions: Uint8Array } {
  const settings = toSettings(options, "side");
  const side = sideOf(settings);
  const cells = toBytes(boards, side);
  const solutions = new Uint8Array(cells.length);
  return { verdicts: named(core.solve_batch(cells, side, solutions, settings)), solutions };
}

/** Each board's number of solutions up to `limit`, or -1 where the search did not end. */
export function countSolutionsBatch(
  boards: Batch,
  limit: number,
  options?: BatchOptions,
): Float64Array {
  const settings = toSettings(options, "side");
  const [side, most] = [sideOf(settings), checkCount(limit, "the limit")];
  return core.count_batch(toBytes(boards, side), side, most, settings);
}

/** For each answer, 1 if it is full, keeps the rules and keeps its puzzle's givens, else 0. */
export function verifyBatch(puzzles: Batch, answers: Batch, options?: BatchOptions): Uint8Array {
  const settings = toSettings(options, "side");
  const side = sideOf(settings);
  return core.verify_batch(toBytes(puzzles, side), toBytes(answers, side), side, settings);
}

function sideOf(settings: Settings): number {
  return checkSide(settings.side ?? 9);
}

function toBytes(boards: Batch, side: number): Uint8Array {
  const first: unknown = boards?.[0];
  if (!isList(boards) || isList(first) || (typeof first === "string" && first.length > 2)) {
    throw new TypeError(
      `a batch is one flat array of cells, not ${isList(boards) ? "a list of boards" : describe(boards)}`,
    );
  }
  if (boards instanceof Uint8Array) return boards;
  const cells = new Uint8Array(boards.length);
  for (let at = 0; at < cells.length; at++) cells[at] = toDigit(boards[at], side) ?? NO_DIGIT;
  return cells;
}

function named(codes: Uint8Array): BatchVerdict[] {
  const names: BatchVerdict[] = JSON.parse(core.verdict_names());
  const verdicts = new Array<BatchVerdict>(codes.length);
  for (let at = 0; at < codes.length; at++)
    verdicts[at] = names[codes[at] as number] as BatchVerdict;
  return verdicts;
}
