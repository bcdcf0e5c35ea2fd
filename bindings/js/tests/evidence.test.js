import assert from "node:assert/strict";
import { test } from "node:test";
import * as validoku from "validoku";
import { MULTIPLE, names, P, refusal, rows, UNSOLVABLE } from "./support.js";

test("a conflict is plain data with a message", () => {
  assert.deepEqual(validoku.conflicts(`7......7${".".repeat(73)}`), [
    {
      unit: { kind: "row", index: 0 },
      digit: 7,
      cells: [
        { row: 0, column: 0 },
        { row: 0, column: 7 },
      ],
      message: "7 repeats in row 1: r1c1, r1c8",
    },
  ]);
});

test("two solutions come with the cells where they differ", () => {
  const { verdict, solutions, differ } = validoku.judge(".2.4.4.221434321", { require: "unique" });
  assert.equal(verdict, "multiple");
  assert.deepEqual(solutions.map((grid) => validoku.stringify(grid)).sort(), [
    "1234341221434321",
    "3214143221434321",
  ]);
  assert.equal(names(differ), "r1c1 r1c3 r2c1 r2c3");
});

test("a contradiction has no clue to spare", () => {
  const { clues } = validoku.contradiction(UNSOLVABLE);
  const only = (kept) =>
    rows(UNSOLVABLE).map((cells, row) =>
      cells.map((digit, column) =>
        kept.some((cell) => cell.row === row && cell.column === column) ? digit : 0,
      ),
    );
  assert.equal(validoku.isSolvable(only(clues)), false);
  for (const at of clues.keys()) assert.ok(validoku.isSolvable(only(clues.toSpliced(at, 1))));
  assert.equal(validoku.contradiction(P), null);
});

test("a plain cause is named", () => {
  const { causes, message } = validoku.contradiction("12.....3........");
  const unit = { kind: "row", index: 0 };
  assert.deepEqual(causes, [{ kind: "no-place", unit, cells: [], digits: [3], message }]);
  assert.equal(message, "row 1 has no place for a 3");
  const [{ kind, cells }] = validoku.contradiction("123........4....").causes;
  assert.deepEqual([kind, cells], ["no-digit", [{ row: 0, column: 3 }]]);
});

test("every repair makes the puzzle unique", () => {
  const { edits, complete } = validoku.repairs(MULTIPLE);
  assert.ok(complete);
  assert.deepEqual(edits[0], {
    cell: { row: 0, column: 0 },
    from: 0,
    to: 6,
    message: "add 6 at r1c1",
  });
  for (const { cell, to } of edits) {
    const board = rows(MULTIPLE);
    board[cell.row][cell.column] = to;
    assert.ok(validoku.isUnique(board));
  }
  assert.equal(validoku.repairs(MULTIPLE, { budget: 100 }).complete, false);
});

test("symmetry, box hints, units and the limits of the canonical form", () => {
  assert.equal(names(validoku.asymmetricClues("12.............3", "half-turn")), "r1c2");
  assert.deepEqual(validoku.otherFittingBoxes("314265623541451623536412245136162354"), ["3x2"]);
  const { unit, cells } = validoku.units(4, { diagonal: true }).at(-1);
  assert.deepEqual([unit, names(cells)], [{ kind: "diagonal", index: 1 }, "r1c4 r2c3 r3c2 r4c1"]);
  refusal(() => validoku.canonical(P, { diagonal: true }), "unsupported", /classic 9x9/);
});

test("candidates are the digits of the listed solutions", () => {
  const board = ".2.4.4.221434321";
  assert.deepEqual(validoku.candidates(board).digits.slice(0, 2), [[1, 3], [2]]);
  const { solutions, complete } = validoku.listSolutions(board, 5);
  const lines = solutions.map((grid) => grid.flat().join("")).sort();
  assert.deepEqual([lines, complete], [["1234341221434321", "3214143221434321"], true]);
  refusal(() => validoku.listSolutions(board, Infinity), "option", /limit/);

  const empty = ".".repeat(81);
  assert.equal(validoku.candidates(empty, { budget: 0 }).unsettled[0].length, 9);
  assert.equal(validoku.listSolutions(empty, 5, { budget: 0 }).complete, false);
});
