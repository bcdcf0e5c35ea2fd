import type { Cell } from "validoku";
import type { Constraint } from "../state/constraint.js";
import { CELL, centre, type Point } from "./shapes.js";

/** What a constraint's drawing depends on, besides itself. */
export interface Scene {
  side: number;
  symbols: string[];
  constraints: Constraint[];
  /** Those of them that are drawn as lines. */
  lines: Constraint[];
  /** The rules of one's own, which are not among `constraints`. */
  ownLooks: Map<Constraint, OwnLook>;
}

export interface OwnLook {
  shape: "line" | "area" | "none";
  paint: string;
  /** Rules of other names keep to other lanes, so that they do not hide each other. */
  lane: number;
  label: { cell: Cell; words: string } | undefined;
}

export type Draw = (constraint: Constraint, scene: Scene) => SVGElement[];

/** Those of the same rule that come before it. */
export function earlierOfKind(constraint: Constraint, { constraints }: Scene): Constraint[] {
  const earlier = constraints.slice(0, constraints.indexOf(constraint));
  return earlier.filter(({ rule }) => rule === constraint.rule);
}

/** Where a pencil mark or a note stands. Each digit has a place of its own, clear of cages' sums. */
export function markPlacer({
  side,
  constraints,
}: Scene): (cell: Cell, digit: number) => { at: Point; size: number } {
  const columns = Math.ceil(Math.sqrt(side));
  const rows = Math.ceil(side / columns);
  const hasCages = constraints.some(({ rule }) => rule === "cage");
  const [width, height, drop] = hasCages ? [0.76, 0.66, 0.09] : [0.86, 0.86, 0];
  return (cell, digit) => {
    const { x, y } = centre(cell);
    const [row, column] = [Math.floor((digit - 1) / columns), (digit - 1) % columns];
    const at = {
      x: x + ((column + 0.5) / columns - 0.5) * width * CELL,
      y: y + (((row + 0.5) / rows - 0.5) * height + drop) * CELL,
    };
    return { at, size: (Math.min(1.3 * height, 0.96) * CELL) / Math.max(columns, 3) };
  };
}
