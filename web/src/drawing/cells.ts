// Constraints that are drawn on cells.

import type { Cell } from "validoku";
import { symbol } from "../words.js";
import { type Draw, earlierOfKind, markPlacer } from "./scene.js";
import {
  arrowhead,
  cellSet,
  centre,
  circle,
  inCorner,
  inReadingOrder,
  moved,
  outline,
  type Point,
  path,
  SIDES,
  square,
  text,
} from "./shapes.js";

export const allowed: Draw = ({ cells, digits = [] }, scene) => {
  const place = markPlacer(scene);
  const marks = cells.flatMap((cell) =>
    digits.map((digit) => {
      const { at, size } = place(cell, digit);
      const mark = text(symbol(scene.symbols, digit), at, size, "pencil");
      mark.dataset.cell = String(cell.row * scene.side + cell.column);
      return mark;
    }),
  );
  return [path("unseen", outline(cells, 12)), ...marks];
};

export const odd: Draw = ({ cells }) =>
  cells.map((cell) => path("solid", circle(centre(cell), 38)));

export const even: Draw = ({ cells }) =>
  cells.map((cell) => path("solid", square(centre(cell), 33), 4));

/** Chevrons point from the higher cell to the lower. */
export function extreme(isHigher: boolean): Draw {
  return ({ rule, cells }, { side, constraints }) => {
    const isAlike = cellSet(constraints.flatMap((one) => (one.rule === rule ? one.cells : [])));
    const chevron = (cell: Cell, out: Point): string => {
      const [row, column] = [cell.row + out.y, cell.column + out.x];
      if ([row, column].some((line) => line < 0 || line >= side) || isAlike(row, column)) return "";
      const tip = moved(centre(cell), out, isHigher ? 44 : 35);
      return arrowhead(tip, isHigher ? out : { x: -out.x, y: -out.y }, 8, 11);
    };
    const chevrons = cells.flatMap((cell) => SIDES.map((out) => chevron(cell, out)));
    return [path("wash", outline(cells, 0)), path("line", chevrons.join(""), 3)];
  };
}

export function indexer(letter: string, corner: number): Draw {
  return ({ cells }) => [
    path("wash", outline(cells, 0)),
    ...cells.map((cell) => text(letter, inCorner(cell, corner, 85), 25, "tag")),
  ];
}

/** A shade, and in a corner a number that tells it from the others of its kind. */
function shaded(cells: Cell[], number: number): SVGElement[] {
  const border = outline(cells, 5);
  const label = text(number, inCorner(inReadingOrder(cells)[0] as Cell, 81, 22), 29, "tag");
  return [path("wash", border), path("line faint", border, 2), label];
}

export const extraRegion: Draw = (region, scene) =>
  shaded(region.cells, earlierOfKind(region, scene).length + 1);

export const clone: Draw = (pair, scene) => {
  const number = earlierOfKind(pair, scene).length + 1;
  return [...shaded(pair.cells, number), ...shaded(pair.equals, number)];
};
