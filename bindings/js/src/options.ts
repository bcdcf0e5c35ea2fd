import { InputError } from "./errors.js";
import type { Board, Require, Rules, Symmetry } from "./types.js";
import { checkCount, describe, isList } from "./values.js";
import * as core from "./wasm/core.js";

/** The rules to judge by, and how to read text. The default is ordinary Sudoku. */
export interface Options {
  /** The box shape, rows by columns. The default is the squarest, lying wide. */
  boxes?: `${number}x${number}` | "none" | "standard" | undefined;
  /** A jigsaw map in place of the boxes: one label a cell, as a text, rows or a flat array. */
  regions?: string | ArrayLike<number | string> | ArrayLike<ArrayLike<number | string>> | undefined;
  /** Both long diagonals hold each digit once. */
  diagonal?: boolean | undefined;
  /** So do the windows of windoku. */
  windoku?: boolean | undefined;
  /** All the rules in their JSON form, in place of the four above. It has cages and the like. */
  rules?: Rules | undefined;
  /** The search steps that a question may take. */
  budget?: number | undefined;
  /** The milliseconds that the call may search. */
  timeout?: number | undefined;
  /** The values of a text in order, such as `0123456789ABCDEF`. */
  symbols?: string | undefined;
  /** The format of a text, where its content should not decide. */
  format?: "auto" | "line" | "grid" | "csv" | "json" | "xml" | undefined;
  /** The column or key of a data set that holds the puzzle. */
  puzzleColumn?: string | undefined;
  /** The column or key of a data set that holds the solution. */
  answerColumn?: string | undefined;
  /** Takes a puzzle whose drawings may carry further rules. */
  ignoreDrawings?: boolean | undefined;
  /** Takes a puzzle whose link, row or heading may state further rules in words. */
  ignoreRulesText?: boolean | undefined;
  /** Takes pencil marks for empty cells. Otherwise they limit their cells. */
  ignoreMarks?: boolean | undefined;
  /** Lets a stored solution stand in for rules that are not read: for answers and moves only. */
  trustSolution?: boolean | undefined;
}

/** The options of `judge`. A board that passes `require` is held to the others, in this order. */
export interface JudgeOptions extends Options {
  /** The question to ask. The default is `valid`. */
  require?: Require | undefined;
  /** A stored solution, which must solve the board. */
  solution?: Board | undefined;
  /** That its setter left cells of `solution` empty, so that only its digits count. */
  partial?: boolean | undefined;
  /** The symmetry that the clues must have. */
  symmetry?: Symmetry | undefined;
  /** The fewest and the most clues. */
  clues?: readonly [number, number] | undefined;
}

/** The options of `score`. */
export interface ScoreOptions extends Options {
  /** A stored solution, to score a wrong answer against. */
  solution?: Board | undefined;
}

/** The options of a batch. */
export interface BatchOptions extends Options {
  /** The side of every board. The default is 9. */
  side?: number | undefined;
}

type Checked = Omit<JudgeOptions & BatchOptions, "regions"> & { regions?: string };

/**
 * Options whose types have been checked, as the core reads them.
 * @internal
 */
export interface Settings extends Pick<Checked, "require" | "side" | "budget" | "timeout"> {
  /** JSON. */
  rules?: string;
  /** The JSON of the reader's options. */
  reading: string;
  /** On the clock of `performance.now`. */
  deadline?: number | undefined;
}

const TYPES = new Map([
  ["boxes", "string"],
  ["regions", "string"],
  ["diagonal", "boolean"],
  ["windoku", "boolean"],
  ["budget", "number"],
  ["symbols", "string"],
  ["format", "string"],
  ["puzzleColumn", "string"],
  ["answerColumn", "string"],
  ["ignoreDrawings", "boolean"],
  ["ignoreRulesText", "boolean"],
  ["ignoreMarks", "boolean"],
  ["trustSolution", "boolean"],
  ["rules", "object"],
  ["timeout", "number"],
]);
/** Those that only some calls take. */
const EXTRA_TYPES = {
  require: "string",
  side: "number",
  partial: "boolean",
  symmetry: "string",
  clues: "object",
};
const DEFAULTS: Settings = { reading: "{}" };

type Extra = keyof typeof EXTRA_TYPES | "solution";

/** @internal */
export function toSettings(options: Options | undefined, ...extras: Extra[]): Settings {
  if (options === undefined) return DEFAULTS;
  const checked = checkOptions(options, extras);
  return { ...forCore(checked), rules: writtenRules(checked) };
}

/**
 * For a call that only reads a board, and so has no use for the rules.
 * @internal
 */
export function toReading(options: Options | undefined): Settings {
  return options === undefined ? DEFAULTS : forCore(checkOptions(options, []));
}

/** Copies the options. A misspelt one is refused, since it would silently change the verdict. */
function checkOptions(options: Options, extras: Extra[]): Checked {
  if (typeof options !== "object" || options === null || isList(options)) {
    throw new TypeError(`the options must be an object, not ${describe(options)}`);
  }
  const settings: Record<string, unknown> = {};
  for (const [name, given] of Object.entries(options)) {
    const extra = extras.find((known) => known === name);
    // A board has many types, and is checked as it is read.
    if (extra === "solution") continue;
    const type = extra ? EXTRA_TYPES[extra] : TYPES.get(name);
    if (!type) throw new TypeError(`${describe(name)} is not an option of this call`);
    const value = name === "regions" && isList(given) ? regionMap(given) : given;
    if (value !== undefined && typeof value !== type) {
      throw new TypeError(
        `the option ${name} must be ${type === "object" ? "an" : "a"} ${type}, not ${describe(value)}`,
      );
    }
    settings[name] = value;
  }
  return settings;
}

function forCore(options: Checked): Settings {
  const { boxes, regions, diagonal, windoku, rules, budget, timeout, require, side } = options;
  if (budget !== undefined) checkCount(budget, "the budget");
  if (regions !== undefined && boxes !== undefined) {
    throw new InputError("option", "regions replace the boxes, so give only one of the two");
  }
  const hasUnits = (boxes ?? regions ?? diagonal ?? windoku) !== undefined;
  if (rules !== undefined && hasUnits) {
    throw new InputError(
      "option",
      "rules replace boxes, regions, diagonal and windoku, so give only one",
    );
  }
  const reading = JSON.stringify({
    format: options.format,
    symbols: options.symbols,
    puzzle_column: options.puzzleColumn,
    answer_column: options.answerColumn,
    ignore_drawings: options.ignoreDrawings,
    ignore_rules_text: options.ignoreRulesText,
    ignore_marks: options.ignoreMarks,
    trust_solution: options.trustSolution,
  });
  return { require, side, budget, timeout, reading, deadline: deadlineAfter(timeout) };
}

function writtenRules({ boxes, regions, diagonal, windoku, rules }: Checked): string {
  if (rules !== undefined) return rulesAsJson(rules);
  const shape = regions === undefined ? { boxes } : JSON.parse(core.region_map(regions));
  return JSON.stringify({ ...shape, diagonal, windoku });
}

/** @internal */
export function deadlineAfter(timeout: number | undefined): number | undefined {
  if (timeout === undefined) return undefined;
  if (typeof timeout === "number" && timeout >= 0) return performance.now() + timeout;
  throw new InputError("option", `the timeout must be a number from 0, not ${describe(timeout)}`);
}

/** @internal */
export function rulesAsJson(rules: Rules): string {
  return JSON.stringify(rules ?? null, refuseLoss);
}

/** JSON would write a sum of NaN as no sum, and a Map as no rules. */
function refuseLoss(key: string, value: unknown): unknown {
  const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
  const isPlain = ["Object", "Array", "String", "Boolean", "Undefined", "Null"].includes(kind);
  if (isPlain || Number.isFinite(value)) return value;
  throw new InputError("option", `${key || "rules"} must be plain JSON, not ${describe(value)}`);
}

/** The map as a text, with a letter of its own for each label. */
function regionMap(list: ArrayLike<unknown>): string {
  const rows = Array.from(list, (row) => (isList(row) ? Array.from(row) : [row]));
  const width = isList(list[0]) ? rows.length : 1;
  const ragged = rows.findIndex((row) => row.length !== width);
  if (ragged >= 0)
    throw new InputError("option", `row ${ragged + 1} of the regions has the wrong length`);
  const letters = new Map<unknown, string>();
  const toLetter = (label: unknown): string => {
    if (typeof label !== "string" && !Number.isInteger(label)) {
      throw new InputError("option", `${describe(label)} is not the label of a region`);
    }
    if (!letters.has(label)) letters.set(label, String.fromCharCode(0x100 + letters.size));
    return letters.get(label) as string;
  };
  return rows.flat().map(toLetter).join("");
}
