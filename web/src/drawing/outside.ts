// Clues that stand outside the board.

import type { Cell } from "validoku";
import type { Constraint } from "../state/constraint.js";
import type { Draw, Scene } from "./scene.js";
import {
  arrowhead,
  CELL,
  centre,
  circle,
  isSameCell,
  moved,
  type Point,
  path,
  square,
  text,
  through,
  towards,
} from "./shapes.js";

const RULES = ["little-killer", "sandwich", "x-sum", "skyscraper"];
/** How far the first clue stands from the frame, and each further one from the last. */
const [NEAR, APART] = [40, 62];

/** The place just outside from which a clue looks, and the step by which it goes on. */
function post({ rule, cells }: Constraint, side: number): { place: Cell; step: Point } | undefined {
  const [first, second] = cells;
  if (!RULES.includes(rule) || !first) return undefined;
  // A lone cell is a corner's shortest diagonal.
  const step = second
    ? { x: second.column - first.column, y: second.row - first.row }
    : { x: first.column === 0 ? -1 : 1, y: first.row === 0 ? 1 : -1 };
  const at = (steps: number): Cell => ({
    row: first.row + steps * step.y,
    column: first.column + steps * step.x,
  });
  const isOut = ({ row, column }: Cell): boolean =>
    Math.min(row, column) < 0 || Math.max(row, column) >= side;
  const isRay =
    cells.every((cell, nth) => isSameCell(cell, at(nth))) && Math.hypot(step.x, step.y) < 2;
  return isRay && isOut(at(-1)) && isOut(at(cells.length)) ? { place: at(-1), step } : undefined;
}

/** The whole row, column or diagonal of an outside clue, from its first two cells. */
export function ray(rule: string, start: Cell[], side: number): Cell[] | undefined {
  const [first, second] = start;
  if (!first || !second || start.length > 2) return undefined;
  const cells = Array.from({ length: side }, (_, nth) => ({
    row: first.row + nth * (second.row - first.row),
    column: first.column + nth * (second.column - first.column),
  })).filter(({ row, column }) => Math.min(row, column) >= 0 && Math.max(row, column) < side);
  return post({ rule, cells, equals: [] }, side) && cells;
}

/** Where its number goes. Clues that share a place stand in a queue, with little killers first. */
function spot(
  clue: Constraint,
  { side, constraints }: Scene,
): { at: Point; step: Point } | undefined {
  const own = post(clue, side);
  if (!own) return undefined;
  const queue = constraints
    .filter((other) => isSameCell(own.place, post(other, side)?.place))
    .sort((one, other) => RULES.indexOf(one.rule) - RULES.indexOf(other.rule));
  const back = queue.indexOf(clue) * APART;
  const pulled = (line: number, along: number): number =>
    line < 0 ? -NEAR : line >= side ? side * CELL + NEAR : along;
  const { x, y } = centre(own.place);
  const front = { x: pulled(own.place.column, x), y: pulled(own.place.row, y) };
  return { at: moved(front, own.step, -back), step: own.step };
}

/** The corners of the room that the clues take. */
export function clueCorners(scene: Scene): Point[] {
  const points = scene.constraints.flatMap((clue) => spot(clue, scene)?.at ?? []);
  return points.flatMap(({ x, y }) => [-32, 32].map((far) => ({ x: x + far, y: y + far })));
}

function outside(draw: (value: number, at: Point, step: Point) => SVGElement[]): Draw {
  return (clue, scene) => {
    const [found, value] = [spot(clue, scene), clue.value ?? 0];
    if (found) return draw(value, found.at, found.step);
    // The JSON form lets a little killer sum any cells.
    const points = clue.cells.map(centre);
    const label = text(`Σ${value}`, moved(points[0] as Point, { x: 0, y: 1 }, 34), 22, "haloed");
    return [path("line dashed", through(points), 3), label];
  };
}

export const sandwich = outside((value, at) => [
  path("unseen", circle(at, 22)),
  text(value, at, 40),
]);

export const xSum = outside((value, at) => [
  path("ring", circle(at, 27), 2.2),
  text(value, at, 30),
]);

export const skyscraper = outside((value, at) => [
  path("ring", square(at, 24), 2.2),
  text(value, at, 32),
]);

export const littleKiller = outside((value, at, step) => {
  const way = towards({ x: 0, y: 0 }, step);
  const [label, tail, tip] = [moved(at, way, -2), moved(at, way, 26), moved(at, way, 50)];
  const pointer = path("line", through([tail, tip]) + arrowhead(tip, way, 10, 8), 3);
  return [path("unseen", circle(label, 20)), text(value, label, 34), pointer];
});
