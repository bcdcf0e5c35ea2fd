import { InputError } from "./errors.js";
import type { Settings } from "./options.js";
import type { Board } from "./types.js";
import {
  checkSide,
  describe,
  isList,
  isWhole,
  MAX_SIDE,
  MIN_SIDE,
  refuseDigit,
  toDigit,
} from "./values.js";
import * as core from "./wasm/core.js";

const BARE_LINE = /^[.0-9]{81}$/;

/** One for each side, since a new typed array costs more than the rule check. */
const buffers: Uint8Array[] = [];

function bufferFor(side: number): Uint8Array {
  buffers[side] ??= new Uint8Array(side * side);
  return buffers[side];
}

/** The board's cells, row by row. The next call may overwrite them. */
export function toCells(board: Board, settings: Settings): Uint8Array {
  if (typeof board === "string") return fromText(board, settings);
  if (!isList(board)) {
    throw new TypeError(`a board is a string or an array, not ${describe(board)}`);
  }
  return isList(board[0]) || isList(board[1]) ? fromRows(board) : fromFlat(board);
}

/** The commonest text skips the search for its format, which takes longer than solving it. */
function fromText(text: string, settings: Settings): Uint8Array {
  const hint =
    settings.symbols ?? settings.format ?? settings.puzzleColumn ?? settings.answerColumn;
  if (hint !== undefined || !BARE_LINE.test(text)) return core.read_one(text, settings);
  const cells = bufferFor(9);
  // The dot comes before the digits in ASCII.
  for (let at = 0; at < 81; at++) cells[at] = Math.max(text.charCodeAt(at) - 48, 0);
  return cells;
}

function fromRows(rows: ArrayLike<unknown>): Uint8Array {
  const side = checkSide(rows.length);
  const cells = bufferFor(side);
  for (let row = 0; row < side; row++) {
    const values = rows[row];
    if (!isList(values)) {
      throw new InputError("shape", `row ${row + 1} is ${describe(values)}, not an array`);
    }
    if (values.length !== side) {
      const message = `row ${row + 1} has ${values.length} cells, but the board has ${side} rows`;
      throw new InputError("shape", message);
    }
    copyRow(values, 0, cells, row, side);
  }
  return cells;
}

function fromFlat(values: ArrayLike<unknown>): Uint8Array {
  const side = Math.sqrt(values.length);
  if (!isWhole(side, MIN_SIDE, MAX_SIDE)) {
    const square = `a square board with a side of ${MIN_SIDE} to ${MAX_SIDE}`;
    throw new InputError("shape", `${values.length} cells do not make ${square}`);
  }
  // Bytes cross unharmed, and the core checks their range.
  if (values instanceof Uint8Array) return values;
  const cells = bufferFor(side);
  for (let row = 0; row < side; row++) copyRow(values, row * side, cells, row, side);
  return cells;
}

function copyRow(
  from: ArrayLike<unknown>,
  start: number,
  cells: Uint8Array,
  row: number,
  side: number,
): void {
  for (let column = 0; column < side; column++) {
    const value = from[start + column];
    cells[row * side + column] = toDigit(value, side) ?? refuseDigit(value, { row, column }, side);
  }
}
