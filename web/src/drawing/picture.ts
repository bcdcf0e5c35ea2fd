import type { Cell } from "validoku";
import type { RuleMarks } from "../checking/report.js";
import type { Constraint } from "../state/constraint.js";
import type { Puzzle } from "../state/puzzle.js";
import { symbol } from "../words.js";
import { kindOf, LAYERS, sceneOf } from "./kinds.js";
import { clueCorners } from "./outside.js";
import { label } from "./own.js";
import { markPlacer, type Scene } from "./scene.js";
import { CELL, circle, inCorner, outline, type Point, path, svg, text } from "./shapes.js";
import { extremes, undeclaredLayers } from "./undeclared.js";
import { unitDrawings } from "./units.js";

/** A player's note, or a true candidate. One that is `decisive` would make the puzzle unique. */
export interface SmallDigit {
  cell: Cell;
  digit: number;
  look: "note" | "clashing" | "candidate" | "unsettled" | "decisive";
}

/** A constraint, over a halo of its own shape that shows when it is evidence. */
export function drawing(constraint: Constraint, scene: Scene): SVGElement | undefined {
  const { draw, paint = scene.ownLooks.get(constraint)?.paint } = kindOf(constraint, scene.side);
  if (!draw) return undefined;
  const shapes = draw(constraint, scene);
  const halo = shapes.filter(({ tagName }) => tagName === "path").map((shape) => shape.cloneNode());
  return svg(
    "g",
    { class: "constraint", "data-rule": constraint.rule },
    svg("g", { class: "halo" }, ...halo),
    svg("g", { class: `paint ${paint}` }, ...shapes),
  );
}

/** All that lies under the digits: the grid's lines, the constraints and the notes. */
export class Picture {
  readonly element: SVGElement;
  /** The whole picture's width, and where the cells start in it, all in cells. */
  readonly frame: { span: number; left: number; top: number };
  readonly #puzzle: Puzzle;
  readonly #scene: Scene;
  readonly #drawings: (SVGElement | undefined)[];
  readonly #labels: (SVGElement | undefined)[];
  readonly #small = svg("g");
  readonly #picks = svg("g", { class: "picks" });

  constructor(puzzle: Puzzle) {
    const { grid, units, constraints, presentation } = puzzle;
    const side = grid.length;
    [this.#puzzle, this.#scene] = [puzzle, sceneOf(puzzle)];
    this.#drawings = constraints.map((constraint) => drawing(constraint, this.#scene));
    this.#labels = constraints.map((constraint) => label(constraint, this.#scene));
    const [shades = [], lines = [], cages = [], dots = []] = LAYERS.map((layer) =>
      constraints.flatMap((one, place) =>
        kindOf(one, side).layer === layer ? (this.#drawings[place] ?? []) : [],
      ),
    );
    // Thick lines go under thin ones.
    lines.sort((one, other) => lineWidth(other) - lineWidth(one));
    const board = unitDrawings(side, units);

    const undeclared = presentation?.drawings ?? [];
    const corners = [...clueCorners(this.#scene), ...extremes(undeclared, side)];
    const { left, top, right, bottom } = margins(corners, side);
    const spare = Math.max(left + right, top + bottom);
    const [x, y] = [(spare + left - right) / 2, (spare + top - bottom) / 2];
    const span = side * CELL + spare;
    this.frame = { span: span / CELL, left: x / CELL, top: y / CELL };
    const { under, over } = undeclaredLayers(undeclared, { x: -x, y: -y, span });
    const layers = [
      board.shades,
      [under],
      shades,
      lines,
      board.lines,
      [over],
      cages,
      dots,
      this.#labels.flatMap((one) => one ?? []),
      [this.#small, this.#picks],
    ];
    const attributes = { viewBox: `${-x} ${-y} ${span} ${span}`, "aria-hidden": "true" };
    this.element = svg("svg", { class: "picture", ...attributes }, ...layers.flat());
    const { size } = markPlacer(this.#scene)({ row: 0, column: 0 }, 1);
    this.element.style.setProperty("--small", `${size}px`);
  }

  isOf({ grid, units, constraints, symbols, presentation }: Puzzle): boolean {
    const own = this.#puzzle;
    const isAlike = own.units === units && own.constraints === constraints;
    const looksAlike = own.symbols === symbols && own.presentation === presentation;
    return isAlike && looksAlike && own.grid.length === grid.length;
  }

  mark(off: number[], marks: RuleMarks | undefined): void {
    const [isOff, isMarked] = [new Set(off), new Set(marks?.places)];
    this.element.dataset.evidence = marks?.places.length ? marks.kind : "";
    this.#drawings.forEach((group, place) => {
      group?.classList.toggle("off", isOff.has(place));
      this.#labels[place]?.classList.toggle("off", isOff.has(place));
      group?.classList.toggle("marked", isMarked.has(place));
    });
  }

  point(places: number[]): void {
    const isPointedAt = new Set(places);
    for (const [place, group] of this.#drawings.entries())
      group?.classList.toggle("pointed", isPointedAt.has(place));
  }

  /** The place of the topmost dot, sum, label or outside clue at a point of the window. */
  markAt(x: number, y: number): number | undefined {
    const under = document.elementsFromPoint(x, y).map((one) => one.closest(".constraint, .name"));
    const group = under.find((one) => this.element.contains(one));
    if (!group) return undefined;
    return (group.matches(".name") ? this.#labels : this.#drawings).indexOf(group as SVGElement);
  }

  /** Shows the cells that are selected for a constraint, and their order. */
  pick(cells: Cell[]): void {
    const badges = cells.flatMap((cell, nth) => {
      const at = inCorner(cell, 77, 77);
      return [path("order", circle(at, 19)), text(nth + 1, at, 27)];
    });
    this.#picks.replaceChildren(path("picked", outline(cells, 3), 4), ...badges);
  }

  /** Draws the small digits, and hides the pencil marks of the cells that show something else. */
  fill(digits: SmallDigit[], isGame: boolean, isCovered: (index: number) => boolean): void {
    const place = markPlacer(this.#scene);
    const drawn = digits.flatMap(({ cell, digit, look }) => {
      const { at, size } = place(cell, digit);
      const mark = text(symbol(this.#scene.symbols, digit), at, size, look);
      return look === "decisive" ? [path("disc", circle(at, size * 0.5)), mark] : mark;
    });
    this.#small.setAttribute("class", isGame ? "notes" : "candidates");
    this.#small.replaceChildren(...drawn);
    for (const mark of this.element.querySelectorAll<SVGElement>(".pencil"))
      mark.classList.toggle("covered", isCovered(Number(mark.dataset.cell)));
  }
}

/** How far some points reach past each edge of the board. */
function margins(
  points: Point[],
  side: number,
): Record<"left" | "top" | "right" | "bottom", number> {
  const past = { left: 0, top: 0, right: 0, bottom: 0 };
  for (const { x, y } of points) {
    past.left = Math.max(past.left, -x);
    past.top = Math.max(past.top, -y);
    past.right = Math.max(past.right, x - side * CELL);
    past.bottom = Math.max(past.bottom, y - side * CELL);
  }
  return past;
}

function lineWidth(group: SVGElement): number {
  return Number.parseFloat(group.querySelector("path")?.style.getPropertyValue("--width") ?? "0");
}
