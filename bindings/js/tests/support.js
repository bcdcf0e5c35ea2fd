import assert from "node:assert/strict";
import { cellName, InputError } from "validoku";

export const P =
  "63........2.....4....2..15.....839...7.1.94..5..4...8...2.5.......8..........16.3";
export const SOLUTION =
  "634915872125678349789234156241583967876129435593467281412356798367892514958741623";
export const UNSOLVABLE = `631${P.slice(3)}`;
export const MULTIPLE = `.${P.slice(1)}`;

export const digits = (line) => [...line].map((symbol) => Number.parseInt(symbol, 36) || 0);

export function rows(line) {
  const side = Math.sqrt(line.length);
  return Array.from({ length: side }, (_, row) => digits(line.slice(row * side, (row + 1) * side)));
}

export const names = (cells) => cells.map(cellName).join(" ");

/** Asserts that the call throws an InputError of this kind, and returns it. */
export function refusal(call, kind, message) {
  let caught;
  assert.throws(call, (error) => {
    caught = error;
    return error instanceof InputError;
  });
  assert.equal(caught.kind, kind);
  assert.match(caught.message, message);
  return caught;
}
