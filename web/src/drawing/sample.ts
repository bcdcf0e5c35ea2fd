import type { Cell } from "validoku";
import type { Constraint } from "../state/constraint.js";
import { kindOf } from "./kinds.js";
import { drawing } from "./picture.js";
import type { Scene } from "./scene.js";
import { svg } from "./shapes.js";

const TWO_CELLS = "0 0 200 100";
const ONE_CELL = "50 100 200 100";
const OUTSIDE = "-105 15 140 70";

const at = (row: number, column: number): Cell => ({ row, column });

/** A small stand-in for a constraint, and the part of the board that shows it. */
function standIn(like: Constraint, side: number): [Partial<Constraint>, string] {
  const line = [...Array(side).keys()];
  switch (like.rule) {
    case "arrow":
    case "clone":
      return [{ cells: [at(0, 0)], equals: [at(0, 1)] }, TWO_CELLS];
    case "between":
    case "lockout":
    case "double-arrow":
      return [{ cells: [at(0, 0), at(0, 1), at(0, 2)] }, "0 -25 300 150"];
    case "difference":
    case "ratio":
    case "xv":
      return [{ cells: [at(0, 0), at(0, 1)] }, "55 27.5 90 45"];
    case "quadruple":
      return [{ cells: [at(0, 0), at(0, 1), at(1, 0), at(1, 1)] }, "40 70 120 60"];
    case "sandwich":
    case "x-sum":
    case "skyscraper":
      return [{ cells: line.map((column) => at(0, column)) }, OUTSIDE];
    case "little-killer":
      return [{ cells: line.map((nth) => at(nth, nth)) }, "-100 -70 140 70"];
    case "rising-diagonal":
    case "falling-diagonal":
      return [{}, `${side * 50 - 60} ${side * 50 - 30} 120 60`];
    default: {
      const isOneCell = kindOf(like, side).layer === "shades" || like.rule === "allowed";
      return isOneCell
        ? [{ cells: [at(1, 1)] }, ONE_CELL]
        : [{ cells: [at(0, 0), at(0, 1)] }, TWO_CELLS];
    }
  }
}

/** The legend's picture of a kind. */
export function sample(like: Constraint, scene: Scene): SVGElement {
  const look = scene.ownLooks.get(like);
  const pair = { cells: [at(0, 0), at(0, 1)], equals: [], of: undefined };
  const [changes, viewBox] = look ? [pair, TWO_CELLS] : standIn(like, scene.side);
  const constraint = { ...like, ...changes };
  const ownLooks = new Map(look && [[constraint, { ...look, lane: 0, label: undefined }]]);
  const alone = { ...scene, constraints: [constraint], lines: [constraint], ownLooks };
  const drawn = drawing(constraint, alone);
  return svg("svg", { class: "picture swatch", viewBox, "aria-hidden": "true" }, drawn ?? "");
}
