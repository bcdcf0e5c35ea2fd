// Boards that need no reader. The next call may overwrite the cells that one returns.

import { InputError } from "./errors.js";
import {
  checkSide,
  describe,
  isList,
  isPuzzle,
  isWhole,
  MAX_SIDE,
  MIN_SIDE,
  refuseDigit,
  toDigit,
} from "./values.js";

/** The value of each character from the dot on. A table spares a branch that no CPU can predict. */
const DIGITS = Uint8Array.of(0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9);

/** One for each side, since a new typed array costs more than the rule check. */
const buffers: Uint8Array[] = [];

function bufferFor(side: number): Uint8Array {
  buffers[side] ??= new Uint8Array(side * side);
  return buffers[side];
}

export function fromArray(board: unknown): Uint8Array {
  if (!isList(board)) {
    if (isPuzzle(board)) {
      const message = "the puzzle has rules of its own, which a bare board would lose";
      throw new InputError("unsupported", message);
    }
    throw new TypeError(`a board is a string or an array, not ${describe(board)}`);
  }
  return isList(board[0]) || isList(board[1]) ? fromRows(board) : fromFlat(board);
}

export function fromBareLine(text: string): Uint8Array | undefined {
  if (text.length !== 81) return undefined;
  const cells = bufferFor(9);
  for (let at = 0; at < 81; at++) {
    const code = text.charCodeAt(at);
    // The dot and then the slash come just before the digits in ASCII.
    if (code < 46 || code === 47 || code > 57) return undefined;
    cells[at] = DIGITS[code - 46] as number;
  }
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
