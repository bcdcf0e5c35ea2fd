import assert from "node:assert/strict";
import { test } from "node:test";
import {
  check,
  checkBatch,
  isValid,
  isValidBatch,
  solveBatch,
  verify,
  verifyBatch,
} from "validoku";
import { digits, P, refusal, SOLUTION } from "./support.js";

/** Seeded boards of every verdict: P with one cell rewritten, or none. */
function boards(count) {
  let seed = 1;
  const next = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  return Array.from({ length: count }, () => digits(P).with(next(81), next(10)));
}

test("a batch of several parts agrees with one board at a time", () => {
  const each = boards(4096 * 2 + 37);
  const cells = Uint8Array.from(each.flat());
  const judgements = each.map((board) => check(board, { require: "unique" }));
  const verdicts = judgements.map(({ verdict }) => verdict);
  assert.equal(new Set(verdicts).size, 4);
  assert.deepEqual(checkBatch(cells, { require: "unique" }), verdicts);
  assert.deepEqual(
    isValidBatch(cells),
    Uint8Array.from(each, (board) => isValid(board)),
  );

  const expected = judgements.flatMap(({ pass, solutions }) =>
    pass ? solutions[0].flat() : new Array(81).fill(0),
  );
  assert.deepEqual(solveBatch(cells), { verdicts, solutions: Uint8Array.from(expected) });
  const answer = digits(SOLUTION);
  assert.deepEqual(
    verifyBatch(
      cells,
      each.flatMap(() => answer),
    ),
    Uint8Array.from(each, (board) => verify(board, answer).correct),
  );
});

test("a value that is no digit fails its own board, and no other", () => {
  for (const value of [10, 256, 257, 262, 6.5, -250, Number.NaN]) {
    const cells = Float64Array.from(digits(P + P + P)).with(81, value);
    assert.deepEqual(checkBatch(cells), ["valid", "malformed", "valid"]);
    assert.deepEqual([...isValidBatch([...cells])], [1, 0, 1]);
    assert.deepEqual([...verifyBatch(cells, digits(SOLUTION.repeat(3)))], [1, 0, 1]);
  }
});

test("a batch of the wrong shape is refused", () => {
  refusal(() => checkBatch(new Uint8Array(82)), "shape", /82 cells are not a whole number/);
  refusal(() => checkBatch([], { side: 265 }), "shape", /not 265/);
  refusal(() => checkBatch([], { require: "odd" }), "option", /odd/);
  refusal(() => verifyBatch(digits(P + P), digits(SOLUTION)), "shape", /2 puzzles but 1 answers/);
  for (const batch of [null, P, new Array(81).fill(P), boards(81)])
    assert.throws(() => checkBatch(batch), TypeError);
  assert.deepEqual(checkBatch([]), []);
});
