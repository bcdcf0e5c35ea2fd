// Constraints that are drawn along a path of cells.

import type { Cell } from "validoku";
import type { Constraint } from "../state/constraint.js";
import type { Draw } from "./scene.js";
import {
  arrowhead,
  CELL,
  centre,
  circle,
  diamond,
  distance,
  inReadingOrder,
  middle,
  moved,
  outline,
  type Point,
  path,
  text,
  through,
  towards,
} from "./shapes.js";

const BULB = 39;
const THIN = 4.5;

/** One end of a line, and the way from there into it. */
function end(points: Point[], which: 0 | -1): { at: Point; inwards: Point } {
  const at = points.at(which) as Point;
  return { at, inwards: towards(at, points.at(which === 0 ? 1 : -2) ?? at) };
}

function trimmed(points: Point[], start: number, finish: number): Point[] {
  const [first, last] = [end(points, 0), end(points, -1)];
  const inner = points.slice(1, -1);
  return [moved(first.at, first.inwards, start), ...inner, moved(last.at, last.inwards, finish)];
}

function steps({ cells }: Constraint): string[] {
  return cells
    .slice(1)
    .map((cell, at) => JSON.stringify(inReadingOrder([cell, cells[at] as Cell])));
}

/** One that runs along a line of another kind is set off from it. */
export function line(width: number): Draw {
  return (own, { lines }) => {
    const taken = new Set(steps(own));
    const under = lines
      .slice(0, lines.indexOf(own))
      .filter((other) => other.rule !== own.rule && steps(other).some((step) => taken.has(step)));
    // This way runs along no row, column or diagonal.
    const points = own.cells.map((cell) =>
      moved(centre(cell), { x: 0.5, y: 1 }, 14 * Math.min(under.length, 2)),
    );
    return [path("line", through(points), width)];
  };
}

export const zipper: Draw = ({ cells }) => {
  const points = cells.map(centre);
  const centres = points.slice(
    Math.floor((points.length - 1) / 2),
    Math.floor(points.length / 2) + 1,
  );
  return [path("line", through(points), 14), path("solid", circle(middle(centres), 17))];
};

export const thermometer: Draw = ({ cells }) => {
  const points = cells.map(centre);
  return [path("line", through(points), 26), path("solid", circle(end(points, 0).at, BULB))];
};

export const slowThermometer: Draw = ({ cells }) => {
  const points = cells.map(centre);
  const bulb = path("line", circle(end(points, 0).at, BULB - 5), 10);
  return [path("line", through(trimmed(points, BULB + 1, 0)), 20), bulb];
};

export const between: Draw = ({ cells }) => {
  const points = cells.map(centre);
  const ends = [end(points, 0), end(points, -1)].map(({ at }) => circle(at, BULB));
  return [path("line", through(trimmed(points, BULB, BULB)) + ends.join(""), THIN)];
};

export const doubleArrow: Draw = (constraint, scene) => {
  const points = constraint.cells.map(centre);
  const heads = [end(points, 0), end(points, -1)].map(({ at, inwards }) => {
    const tip = moved(at, inwards, BULB + 2);
    return arrowhead(tip, towards(tip, at), 13);
  });
  return [...between(constraint, scene), path("line", heads.join(""), THIN)];
};

export const lockout: Draw = ({ cells }) => {
  const [points, reach] = [cells.map(centre), 45];
  const ends = [end(points, 0), end(points, -1)];
  const [start = 0, finish = 0] = ends.map(
    ({ inwards: { x, y } }) => reach / (Math.abs(x) + Math.abs(y) || 1),
  );
  const diamonds = ends.map(({ at }) => diamond(at, reach)).join("");
  return [path("line", through(trimmed(points, start, finish)) + diamonds, THIN)];
};

/** A circle, or a pill over several cells in a row. */
function bulb(points: Point[]): string | undefined {
  const [{ at: first }, { at: last }] = [end(points, 0), end(points, -1)];
  if (points.length === 1) return circle(first, BULB);
  const along = towards(first, last);
  const isStraight = distance(first, last) === (points.length - 1) * CELL;
  if (!isStraight) return undefined;
  const cap = (at: Point, aside: number): string => {
    const [from, to] = [moved(at, along, 0, aside), moved(at, along, 0, -aside)];
    return `${from.x} ${from.y}A${BULB} ${BULB} 0 0 1 ${to.x} ${to.y}`;
  };
  return `M${cap(first, BULB)}L${cap(last, -BULB)}z`;
}

export const arrow: Draw = ({ cells, equals }) => {
  const [bulbs, shaft] = [cells.map(centre), equals.map(centre)];
  const next = shaft[0] ?? (bulbs[0] as Point);
  const root = bulbs.reduce((best, at) => (distance(at, next) < distance(best, next) ? at : best));
  // Arrows that end in one cell would meet at its centre.
  const points = trimmed([root, ...shaft], BULB, shaft.length > 1 ? 12 : 0);
  const { at: tip, inwards } = end(points, -1);
  const head = arrowhead(tip, { x: -inwards.x, y: -inwards.y }, 17, 14);
  const shape = path("line", (bulb(bulbs) ?? outline(cells, 11)) + through(points) + head, THIN);
  const readsAsUsual = inReadingOrder(cells).every((cell, at) => cell === cells[at]);
  const worth = (at: Point, nth: number): SVGElement =>
    text(`×${10 ** (bulbs.length - 1 - nth)}`, { x: at.x, y: at.y + 38 }, 19, "haloed");
  return [shape, ...(readsAsUsual ? [] : bulbs.map(worth))];
};

export function diagonal(isRising: boolean): Draw {
  return (_, { side }) => {
    const far = side * CELL;
    return [path("line", isRising ? `M0 ${far}L${far} 0` : `M0 0L${far} ${far}`, 2.5)];
  };
}
