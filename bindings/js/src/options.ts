import { InputError } from "./errors.js";
import type { Require } from "./types.js";
import { checkCount, describe, isList } from "./values.js";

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
  /** The search steps that a question may take: guesses plus learnt clauses. */
  budget?: number | undefined;
  /** The values of a text in order, such as `0123456789ABCDEF`. */
  symbols?: string | undefined;
  /** The format of a text, where its content should not decide. */
  format?: "auto" | "line" | "grid" | "csv" | "json" | "xml" | undefined;
  /** The column or key of a data set that holds the puzzle. */
  puzzleColumn?: string | undefined;
  /** The column or key of a data set that holds the solution. */
  answerColumn?: string | undefined;
}

/** The options of `check`. */
export interface CheckOptions extends Options {
  /** The question to ask. The default is `valid`. */
  require?: Require | undefined;
}

/** The options of a batch. */
export interface BatchOptions extends Options {
  /** The side of every board. The default is 9. */
  side?: number | undefined;
}

/**
 * Options whose types have been checked.
 * @internal
 */
export type Settings = Omit<CheckOptions & BatchOptions, "regions"> & { regions?: string };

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
  ["require", "string"],
  ["side", "number"],
]);
const DEFAULTS: Settings = {};

/**
 * Copies the options. A misspelt one is refused, since it would silently change the verdict.
 * @internal
 */
export function toSettings(
  options: Options | undefined,
  ...extras: ("require" | "side")[]
): Settings {
  if (options === undefined) return DEFAULTS;
  if (typeof options !== "object" || options === null || isList(options)) {
    throw new TypeError(`the options must be an object, not ${describe(options)}`);
  }
  const settings: Record<string, unknown> = {};
  for (const [name, given] of Object.entries(options)) {
    const type = TYPES.get(name);
    const isForeign = (name === "require" || name === "side") && !extras.includes(name);
    if (!type || isForeign) throw new TypeError(`${describe(name)} is not an option of this call`);
    const value = name === "regions" && isList(given) ? regionMap(given) : given;
    if (value !== undefined && typeof value !== type) {
      throw new TypeError(`the option ${name} must be a ${type}, not ${describe(value)}`);
    }
    settings[name] = value;
  }
  if (settings.budget !== undefined) checkCount(settings.budget, "the budget");
  if (settings.regions !== undefined && settings.boxes !== undefined) {
    throw new InputError("option", "regions replace the boxes, so give only one of the two");
  }
  return settings;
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
