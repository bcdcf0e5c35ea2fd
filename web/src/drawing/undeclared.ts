// The drawings of a setter's link that no declared rule explains, in the setter's own colours.

import type { Drawing } from "validoku";
import {
  arrowhead,
  CELL,
  inCorner,
  inReadingOrder,
  outline,
  type Point,
  path,
  svg,
  text,
  through,
  towards,
} from "./shapes.js";

/** The board makes room for drawings up to this far outside it. */
const FURTHEST = 3 * CELL;
/** A smaller shape is a mark, such as a dot, which the grid's lines must not cross. */
const SMALLEST_SHADE = 0.7 * CELL;
const LINE_HEIGHT = 1.25;

function pointsOf({ points }: Drawing): Point[] {
  return points.map(([x = 0, y = 0]) => ({ x, y }));
}

/** An estimate, since a text can be measured only once it is on the page. */
function textSize({ text = "", height }: Drawing): { width: number; height: number } {
  const lines = text.split("\n");
  const longest = lines.reduce((most, line) => Math.max(most, [...line].length), 0);
  return { width: longest * height * 0.6, height: lines.length * height * LINE_HEIGHT };
}

/** The corners of what the drawings cover, as far as the board makes room for it. */
export function extremes(drawings: Drawing[], side: number): Point[] {
  const far = side * CELL;
  const near = (length: number): number => Math.min(Math.max(length, -FURTHEST), far + FURTHEST);
  const corners: Point[] = [];
  for (const drawing of drawings) {
    const { width, height } = drawing.shape === "text" ? textSize(drawing) : drawing;
    const [across, down] = [width / 2, height / 2];
    for (const { x, y } of pointsOf(drawing)) {
      for (const way of [-1, 1])
        corners.push({ x: near(x + way * across), y: near(y + way * down) });
    }
  }
  return corners;
}

/** Those that lie under the grid's lines and those that lie over them, cut off at `frame`. */
export function undeclaredLayers(
  drawings: Drawing[],
  frame: { x: number; y: number; span: number },
): Record<"under" | "over", SVGElement> {
  const { x, y, span } = frame;
  const viewBox = `${x} ${y} ${span} ${span}`;
  const layer = () => svg("svg", { class: "undeclared", x, y, width: span, height: span, viewBox });
  const layers = { under: layer(), over: layer() };
  for (const drawing of drawings) {
    const { shape, width, height } = drawing;
    const isUnder = shape === "line" || Math.min(width, height) >= SMALLEST_SHADE;
    layers[isUnder ? "under" : "over"].append(drawn(drawing));
  }
  return layers;
}

function drawn(drawing: Drawing): SVGElement {
  const { shape, angle, stroke = "none", fill = "none" } = drawing;
  const points = pointsOf(drawing);
  const { x, y } = points[0] as Point;
  const group = svg("g", { "data-shape": shape }, ...parts(drawing, points));
  if (angle) group.setAttribute("transform", `rotate(${angle} ${x} ${y})`);
  Object.assign(group.style, { stroke, fill, color: shape === "text" ? fill : stroke });
  return group;
}

function parts(drawing: Drawing, points: Point[]): SVGElement[] {
  const { shape, width, height, thickness, text: words = "" } = drawing;
  const first = points[0] as Point;
  switch (shape) {
    case "line":
      return [path("", through(points), thickness)];
    case "arrow": {
      const tip = points.at(-1) as Point;
      const head = arrowhead(tip, towards(points.at(-2) ?? tip, tip), 8 + 1.5 * thickness);
      return [path("open", through(points) + head, thickness)];
    }
    case "cage":
      return cage(points, words);
    case "text":
      return words.split("\n").map((line, nth, { length }) => {
        const y = first.y + (nth - (length - 1) / 2) * height * LINE_HEIGHT;
        const made = text(line, { x: first.x, y }, height);
        made.setAttribute("stroke-width", String(2 * thickness));
        return made;
      });
    default: {
      const [x, y] = [first.x - width / 2, first.y - height / 2];
      const rx = shape === "oval" ? Math.min(width, height) / 2 : 0;
      return [svg("rect", { x, y, width, height, rx, "stroke-width": thickness })];
    }
  }
}

function cage(middles: Point[], words: string): SVGElement[] {
  const cells = middles.map(({ x, y }) => ({
    row: Math.floor(y / CELL),
    column: Math.floor(x / CELL),
  }));
  const corner = inReadingOrder(cells).slice(0, words ? 1 : 0);
  const labels = corner.map((cell) => text(words, inCorner(cell, 6, 16), 24, "corner haloed"));
  return [path("open dashed", outline(cells, 7), 1.8), ...labels];
}
