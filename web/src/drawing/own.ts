// Rules of one's own. They have no customary look, so each name gets a colour and a label.

import { type Cell, cellName } from "validoku";
import { type Constraint, hasHiddenParts, reach } from "../state/constraint.js";
import { thread } from "./cages.js";
import type { Draw, OwnLook, Scene } from "./scene.js";
import {
  centre,
  circle,
  inCorner,
  moved,
  outline,
  type Point,
  path,
  text,
  through,
} from "./shapes.js";

const PAINTS = ["teal", "orange", "purple", "green", "pink", "blue", "gold"];
/** The kinds whose cells have an order. */
const ORDERED = ["table", "pattern", "machine"];
/** A name's further rules are known by their colour, unless their labels say more. */
const MOST_ALIKE_LABELS = 3;
/** More would not fit in three cells. */
const LONGEST_LABEL = 22;
/** A label of up to so many characters stays within its cell. */
const NARROW_LABEL = 7;
/** Rules that use each cell more often than this, on average, would only hide the board. */
const DENSEST = 1.5;

/** The look of each rule, where the rules of a group share a name. */
export function ownLooks(
  groups: Constraint[][],
  side: number,
  labelOf: (constraint: Constraint) => string,
): Map<Constraint, OwnLook> {
  const looks = new Map<Constraint, OwnLook>();
  const taken = new Set<string>();
  for (const [nth, group] of groups.entries()) {
    const uses = group.reduce((sum, one) => sum + reach(one).length, 0);
    const labelled = new Map<string, number>();
    for (const one of group) {
      const cells = reach(one);
      const isEverywhere = uses > DENSEST * side * side || cells.length > (side - 1) * side;
      const shape = isEverywhere || cells.length === 0 ? "none" : isLine(one) ? "line" : "area";
      const words = shortened(labelOf(one));
      const times = labelled.get(words) ?? 0;
      const isDue = shape !== "none" && times < MOST_ALIKE_LABELS;
      const cell = isDue ? claim(cells, words, side, taken) : undefined;
      if (cell) labelled.set(words, times + 1);
      const paint = PAINTS[nth % PAINTS.length] as string;
      looks.set(one, { shape, paint, lane: nth % 3, label: cell && { cell, words } });
    }
  }
  return looks;
}

function shortened(words: string): string {
  const characters = [...words];
  if (characters.length <= LONGEST_LABEL) return words;
  return `${characters.slice(0, LONGEST_LABEL - 1).join("")}…`;
}

/** Whether its order matters, and leads from each cell to one that touches it. */
function isLine(constraint: Constraint): boolean {
  const { rule, cells, all_pairs: isUnordered } = constraint;
  if (!ORDERED.includes(rule) || isUnordered || hasHiddenParts(constraint)) return false;
  const touches = ({ row, column }: Cell, nth: number): boolean => {
    const last = cells[nth] as Cell;
    return Math.abs(row - last.row) <= 1 && Math.abs(column - last.column) <= 1;
  };
  return cells.length > 1 && cells.slice(1).every(touches);
}

/** Takes a cell whose lower edge has room for a label. */
function claim(cells: Cell[], words: string, side: number, taken: Set<string>): Cell | undefined {
  const asides = words.length > NARROW_LABEL ? [-1, 0, 1] : [0];
  for (const { row, column } of cells) {
    const middle = asides.length > 1 ? Math.min(Math.max(column, 1), side - 2) : column;
    const needed = asides.map((aside) => cellName({ row, column: middle + aside }));
    if (needed.some((name) => taken.has(name))) continue;
    for (const name of needed) taken.add(name);
    return { row, column };
  }
  return undefined;
}

export const own: Draw = (constraint, { ownLooks }) => {
  const { shape, lane } = ownLooks.get(constraint) as OwnLook;
  if (shape === "line") {
    const aside = [0, 14, -14][lane] as number;
    const points = constraint.cells.map((cell) => moved(centre(cell), { x: 0.5, y: 1 }, aside));
    return [path("line", through(points), 9), path("solid", circle(points[0] as Point, 11))];
  }
  const cells = reach(constraint);
  const border = outline(cells, 9 + 5 * lane);
  // With no shape, it still glows when it is evidence or is pointed at.
  return shape === "area" ? [path("line", border, 4), ...thread(cells)] : [path("unseen", border)];
};

/** It is apart from its rule's drawing, so that no other drawing crosses it. */
export function label(constraint: Constraint, { side, ownLooks }: Scene): SVGElement | undefined {
  const look = ownLooks.get(constraint);
  if (!look?.label) return undefined;
  const { cell, words } = look.label;
  const edge = cell.column === 0 ? "first" : cell.column === side - 1 ? "last" : "inner";
  // On the edge it is clear of most small digits, but the frame would cross it.
  const down = cell.row === side - 1 ? 87 : 98;
  const at = inCorner(cell, { first: 6, inner: 50, last: 94 }[edge], down);
  return text(words, at, 23, `name tag haloed ${edge} ${look.paint}`);
}
