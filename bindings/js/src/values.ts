// WebAssembly wraps and rounds numbers as they cross, so each is checked here first.

import { InputError } from "./errors.js";
import type { Cell, Grid, Puzzle } from "./types.js";

export const MIN_SIDE = 4;
export const MAX_SIDE = 25;
const LONGEST_QUOTE = 32;

/** The name that messages use: `{ row: 3, column: 6 }` is `r4c7`. */
export function cellName({ row, column }: Cell): string {
  return `r${row + 1}c${column + 1}`;
}

export function isWhole(value: unknown, least: number, most: number): value is number {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

export function isPuzzle(value: unknown): value is Puzzle {
  return typeof value === "object" && value !== null && "clues" in value && "rules" in value;
}

/** A value as it stands in a message. */
export function describe(value: unknown): string {
  switch (typeof value) {
    case "string":
      return JSON.stringify(value.slice(0, LONGEST_QUOTE));
    case "bigint":
      return `${value}n`;
    case "function":
      return "a function";
    case "object":
      return value === null ? "null" : isList(value) ? "an array" : "an object";
    default:
      return String(value);
  }
}

export function checkString(value: unknown, name: string): string {
  if (typeof value === "string") return value;
  throw new TypeError(`${name} must be a string, not ${describe(value)}`);
}

export function checkCount(value: unknown, name: string): number {
  if (value === Infinity || isWhole(value, 0, Infinity)) return value as number;
  throw new InputError("option", `${name} must be a whole number from 0, not ${describe(value)}`);
}

export function checkSide(side: unknown): number {
  if (isWhole(side, MIN_SIDE, MAX_SIDE)) return side;
  const message = `a board has ${MIN_SIDE} to ${MAX_SIDE} rows, not ${describe(side)}`;
  throw new InputError("shape", message);
}

/** The digit that `value` stands for on a board of `side`, with 0 for empty, if there is one. */
export function toDigit(value: unknown, side: number): number | undefined {
  if (isWhole(value, 0, side)) return value;
  if (value === null || value === "" || value === ".") return 0;
  const isNumeral = typeof value === "string" && /^\d\d?$/.test(value);
  return isNumeral && Number(value) <= side ? Number(value) : undefined;
}

export function refuseDigit(value: unknown, cell: Cell, side: number): never {
  const range = `the digits of a ${side}x${side} board are 1 to ${side}`;
  const message = `${cellName(cell)} holds ${describe(value)}, but ${range}`;
  throw new InputError("value", message, { cell });
}

export function toRows(cells: Uint8Array): Grid {
  const side = Math.sqrt(cells.length);
  const rows: Grid = [];
  for (let at = 0; at < cells.length; ) {
    const row: number[] = [];
    while (row.length < side) row.push(cells[at++] as number);
    rows.push(row);
  }
  return rows;
}
