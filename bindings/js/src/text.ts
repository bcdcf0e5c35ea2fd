import { toCells } from "./board.js";
import { InputError } from "./errors.js";
import { type Options, toSettings } from "./options.js";
import type { Board, Grid, TextRecord } from "./types.js";
import { checkString, describe, toRows } from "./values.js";
import * as core from "./wasm/core.js";

type Reading = Grid | InputError;
type RawRecord = { line: number; notes: string[]; board: Reading; solution: Reading | undefined };

/** The one board of a text in any format. It throws if there is none, or more than one. */
export function parse(text: string, options?: Options): Grid {
  return toRows(toCells(checkString(text, "the text"), toSettings(options)));
}

/** Every record of a text. A bad one holds its error, and the next is still read. */
export function parseAll(text: string, options?: Options): TextRecord[] {
  const records: RawRecord[] = core.read_all(checkString(text, "the text"), toSettings(options));
  return records.map(({ line, notes, board, solution }) => ({
    line,
    notes,
    ...(board instanceof InputError ? { error: board } : { board }),
    ...(solution instanceof InputError ? { solutionError: solution } : solution && { solution }),
  }));
}

/** The board as one line or as a ruled grid: `.` for empty, then `1`-`9` and `A`-`P`. */
export function stringify(board: Board, style: "line" | "grid" = "line"): string {
  if (style !== "line" && style !== "grid") {
    throw new InputError("option", `${describe(style)} is not one of: line, grid`);
  }
  return core.write(toCells(board, toSettings(undefined)), style === "grid");
}
