// The field `drawings` of a link.

import type { Drawing, Shape } from "validoku";

const NUMBER = "-?\\d{1,5}";
const COLOUR = "(?:[\\da-f]{6}|[\\da-f]{8})?";
const PARTS = [
  "line|arrow|rectangle|oval|text|cage",
  `${NUMBER}\\*${NUMBER}(?:\\*${NUMBER}\\*${NUMBER})*`,
  ...Array(4).fill("\\d{0,5}"),
  COLOUR,
  COLOUR,
];
const DRAWING = new RegExp(`^${PARTS.map((part) => `(${part})\\.`).join("")}(.*)$`, "s");

export function packDrawing(drawing: Drawing): string {
  const { shape, points, width, height, angle, thickness, stroke, fill, text = "" } = drawing;
  const numbers = [width, height, angle, thickness].map((number) => number || "");
  const colours = [stroke, fill].map((colour) => colour?.slice(1));
  const escaped = text.replaceAll("%", "%25").replaceAll("_", "%5F");
  return [shape, points.flat().join("*"), ...numbers, ...colours, escaped].join(".");
}

export function readDrawing(packed: string, place: number): Drawing {
  const [, shape, pairs = "", width, height, angle, thickness, stroke, fill, text] =
    DRAWING.exec(packed) ?? [];
  if (!shape) throw new Error(`its drawing ${place + 1} cannot be read`);
  return {
    shape: shape as Shape,
    points: Array.from(pairs.matchAll(/(-?\d+)\*(-?\d+)/g), ([, x, y]) => [Number(x), Number(y)]),
    width: Number(width),
    height: Number(height),
    angle: Number(angle),
    thickness: Number(thickness),
    stroke: stroke ? `#${stroke}` : undefined,
    fill: fill ? `#${fill}` : undefined,
    text: text?.replaceAll("%5F", "_").replaceAll("%25", "%") || undefined,
  };
}
