import type { Cell } from "validoku";
import type { Constraint } from "../state/constraint.js";
import { type Draw, earlierOfKind } from "./scene.js";
import {
  cellSet,
  centre,
  inCorner,
  inReadingOrder,
  isSameCell,
  outline,
  path,
  text,
  through,
} from "./shapes.js";

/** The first cell of each part of a cage that touches no other part. */
function pieces(cells: Cell[]): Cell[] {
  const left = new Set(inReadingOrder(cells));
  const flood = (from: Cell): void => {
    left.delete(from);
    for (const cell of left)
      if (Math.abs(cell.row - from.row) + Math.abs(cell.column - from.column) === 1) flood(cell);
  };
  const firsts: Cell[] = [];
  for (const cell of left) {
    firsts.push(cell);
    flood(cell);
  }
  return firsts;
}

/** Ties together the parts of a set of cells, if it has several. */
export function thread(cells: Cell[]): SVGElement[] {
  const parts = pieces(cells);
  return parts.length > 1 ? [path("line faint", through(parts.map(centre)), 1.2)] : [];
}

/** Where the last of some cages has its sum: in its first cell that has no other's, if any. */
function sumPlace(cages: Constraint[]): { cell: Cell; above: number } {
  const taken: Cell[] = [];
  const sums = (cell: Cell): number => taken.filter((one) => isSameCell(one, cell)).length;
  for (const { cells } of cages.filter(({ value }) => value !== undefined))
    taken.push(inReadingOrder(cells).sort((one, other) => sums(one) - sums(other))[0] as Cell);
  const cell = taken.at(-1) as Cell;
  return { cell, above: sums(cell) - 1 };
}

export const cage: Draw = (own, scene) => {
  const { cells, value } = own;
  const has = cellSet(cells);
  const crossed = earlierOfKind(own, scene).filter((other) =>
    other.cells.some(({ row, column }) => has(row, column)),
  );
  const inset = 7 + 5 * (crossed.length % 3);
  const shapes = [path("line dashed", outline(cells, inset), 1.8), ...thread(cells)];
  if (value === undefined) return shapes;
  const { cell, above } = sumPlace([...crossed, own]);
  const isUnderCircle = scene.constraints.some(
    (other) => other.rule === "quadruple" && isSameCell(cell, inReadingOrder(other.cells).at(-1)),
  );
  const at = inCorner(cell, isUnderCircle ? 29 : inset - 1, inset + 9 + 22 * above);
  return [...shapes, text(value, at, 24, "sum")];
};
