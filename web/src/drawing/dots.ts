// Constraints that are drawn between cells.

import type { Constraint } from "../state/constraint.js";
import { symbol } from "../words.js";
import type { Draw, Scene } from "./scene.js";
import {
  CELL,
  centre,
  circle,
  distance,
  isSameCell,
  middle,
  moved,
  type Point,
  path,
  text,
  through,
  towards,
} from "./shapes.js";

const SIDE_BY_SIDE = 32;

/** The point among the cells, which the marks on one pair share. Far cells get a thread to it. */
function meeting(own: Constraint, { constraints }: Scene): { at: Point; threads: SVGElement[] } {
  const points = own.cells.map(centre);
  const [first, second = first] = points.toSorted(
    (one, other) => one.y - other.y || one.x - other.x,
  ) as [Point, Point?];
  const isOnPair = ({ rule, cells }: Constraint): boolean =>
    ["difference", "ratio", "xv"].includes(rule) &&
    cells.every((cell) => own.cells.some((mine) => isSameCell(mine, cell)));
  const sharing = isOnPair(own) ? constraints.filter(isOnPair) : [own];
  const aside = (sharing.indexOf(own) - (sharing.length - 1) / 2) * SIDE_BY_SIDE;
  const at = moved(middle(points), towards(first, second), 0, aside);
  const far = points.filter((point) => distance(point, at) > 0.75 * CELL);
  return { at, threads: far.map((point) => path("line dashed", through([point, at]), 2)) };
}

export function dot(look: "white" | "black", usual: number): Draw {
  return (own, scene) => {
    const { value = usual } = own;
    const { at, threads } = meeting(own, scene);
    const label = value === usual ? [] : [text(value, at, 21, `on-${look}`)];
    return [...threads, path(look, circle(at, label.length > 0 ? 14 : 11), 2.2), ...label];
  };
}

export const xv: Draw = (own, scene) => {
  const { value = 0 } = own;
  const { at, threads } = meeting(own, scene);
  const letter = { 10: "X", 5: "V" }[value] ?? value;
  return [...threads, path("paper", circle(at, 15)), text(letter, at, 30)];
};

export const quadruple: Draw = (own, scene) => {
  const [{ digits = [] }, { symbols }] = [own, scene];
  const { at, threads } = meeting(own, scene);
  const written = digits.map((digit) => symbol(symbols, digit));
  const rows = written.length > 2 ? [written.slice(0, 2), written.slice(2)] : [written];
  const labels = rows.map((row, nth) =>
    text(row.join("\u2009"), { x: at.x, y: at.y + (nth - (rows.length - 1) / 2) * 19 }, 20),
  );
  return [...threads, path("ring", circle(at, 26), 2.2), ...labels];
};
