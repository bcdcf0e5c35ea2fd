// Each kind of constraint as setters know it: its name, its meaning in words, and its drawing.

import { cellName } from "validoku";
import type { Constraint, Puzzle } from "../state/puzzle.js";
import { symbol } from "../words.js";
import { cage } from "./cages.js";
import * as cells from "./cells.js";
import * as dots from "./dots.js";
import * as lines from "./lines.js";
import * as outside from "./outside.js";
import type { Draw, Scene } from "./scene.js";

/** From the bottom up. The grid's lines lie between `lines` and `cages`. */
export const LAYERS = ["shades", "lines", "cages", "dots"] as const;

export interface Kind {
  noun: string;
  meaning: string;
  /** A rule for the whole board may have no drawing. */
  draw?: Draw;
  layer?: (typeof LAYERS)[number];
  /** A colour of drawing.css. */
  paint?: string;
}

type Look = Pick<Kind, "draw" | "layer" | "paint">;
/** The words may depend on the side and on the constraint's value. */
type Meaning = string | ((side: number, value?: number) => string);

const shade = (draw: Draw, paint: string): Look => ({ draw, paint, layer: "shades" });
const line = (draw: Draw, paint: string): Look => ({ draw, paint, layer: "lines" });
const mark = (draw: Draw, paint = "ink"): Look => ({ draw, paint, layer: "dots" });
const half = (side: number): number => Math.ceil(side / 2);

const UNKNOWN = "This page cannot explain it, but the verdict heeds it.";

// biome-ignore format: a table reads best with a row to a line
const KINDS: Record<string, [noun: string, meaning: Meaning, look?: Look]> = {
  allowed: ["pencil mark", "The cell holds one of its small digits.", mark(cells.allowed, "muted")],
  odd: ["odd cell", "A grey circle holds an odd digit.", shade(cells.odd, "grey")],
  even: ["even cell", "A grey square holds an even digit.", shade(cells.even, "grey")],
  minimum: ["minimum", "It is lower than the unmarked cells beside it.", shade(cells.extreme(false), "muted")],
  maximum: ["maximum", "It is higher than the unmarked cells beside it.", shade(cells.extreme(true), "muted")],
  "row-indexer": ["row indexer", "V in row r puts r in row V of its column.", shade(cells.indexer("R", 14), "blue")],
  "column-indexer": ["column indexer", "V in column c puts c in column V of its row.", shade(cells.indexer("C", 86), "pink")],
  "box-indexer": ["box indexer", "V at place i of a box puts i at its place V.", shade(cells.indexer("B", 50), "green")],
  difference: ["difference dot", (_, value = 1) => `Digits across a white dot differ by ${value}.`, mark(dots.dot("white", 1))],
  ratio: ["ratio dot", (_, value = 2) => `Digits across a black dot are in the ratio 1:${value}.`, mark(dots.dot("black", 2))],
  xv: ["XV mark", "Digits across an X sum to 10, and across a V to 5.", mark(dots.xv)],
  clone: ["clone", "Shapes with the same number hold the same digits, place by place.", shade(cells.clone, "teal")],
  cage: ["cage", "No digit repeats in a cage, and they sum to its number.", { draw: cage, paint: "ink", layer: "cages" }],
  "extra-region": ["extra region", "No digit repeats in a shaded region.", shade(cells.extraRegion, "purple")],
  quadruple: ["quadruple", "The digits in a circle stand in the four cells around it.", mark(dots.quadruple)],
  renban: ["renban line", "Its digits form one run, in any order.", line(lines.line(22), "pink")],
  nabner: ["nabner line", "Any two of its digits differ by at least 2.", line(lines.line(18), "gold")],
  thermometer: ["thermometer", "Digits rise from the bulb.", line(lines.thermometer, "grey")],
  "slow-thermometer": ["slow thermometer", "Digits never fall from the hollow bulb.", line(lines.slowThermometer, "grey")],
  palindrome: ["palindrome", "It reads the same from both ends.", line(lines.line(16), "slate")],
  whispers: ["whispers line", (side, value = half(side)) => `Neighbours on it differ by at least ${value}.`, line(lines.line(17), "green")],
  entropic: ["entropic line", "Any three in a row are a low, a middle and a high digit.", line(lines.line(20), "peach")],
  modular: ["modular line", "Any three in a row leave different remainders by 3.", line(lines.line(13), "teal")],
  between: ["between line", "Digits on it lie strictly between those in its circles.", line(lines.between, "steel")],
  lockout: ["lockout line", (side) => `The diamonds differ by at least ${Math.floor(side / 2)}, and the line's digits lie outside them.`, line(lines.lockout, "blue")],
  arrow: ["arrow", "Digits on an arrow sum to its bulb. A long bulb is a number of several digits.", line(lines.arrow, "steel")],
  "double-arrow": ["double arrow", "Digits on it have the same sum as its two circles.", line(lines.doubleArrow, "purple")],
  "little-killer": ["little killer", "The diagonal sums to the number, and digits may repeat.", mark(outside.littleKiller)],
  "region-sum": ["region sum line", "Its pieces in each box or region have the same sum.", line(lines.line(15), "blue")],
  zipper: ["zipper line", "Pairs equally far from its middle have one sum, which a middle cell holds.", line(lines.zipper, "purple")],
  sandwich: ["sandwich", "The digits between the lowest and the highest sum to the number outside.", mark(outside.sandwich)],
  "x-sum": ["X-sum", "The first X digits sum to the circled number, where X is the first.", mark(outside.xSum)],
  skyscraper: ["skyscraper clue", "So many digits are higher than all before them.", mark(outside.skyscraper)],
  "rising-diagonal": ["rising diagonal", "No digit repeats on it.", line(lines.diagonal(true), "accent")],
  "falling-diagonal": ["falling diagonal", "No digit repeats on it.", line(lines.diagonal(false), "accent")],
  "anti-knight": ["anti-knight rule", "Cells a knight's move apart differ."],
  "anti-king": ["anti-king rule", "Cells a king's move apart differ."],
  disjoint: ["disjoint rule", "Cells at the same place in their boxes or regions differ."],
  "non-consecutive": ["non-consecutive rule", "Cells side by side with no dot do not differ by 1."],
  "negative-ratio": ["negative ratio rule", "All black dots are given."],
  "negative-xv": ["negative XV rule", "All Xs and Vs are given."],
};

/** The kinds that have no cells. */
export const BOARD_RULES = Object.keys(KINDS).filter(
  (rule) => !KINDS[rule]?.[2] || rule.endsWith("diagonal"),
);
export const CELL_RULES = Object.keys(KINDS).filter((rule) => !BOARD_RULES.includes(rule));

export function nounOf(rule: string): string {
  return KINDS[rule]?.[0] ?? rule;
}

export function kindOf({ rule, value }: Constraint, side: number): Kind {
  const [noun, meaning, look] = KINDS[rule] ?? [rule, UNKNOWN, mark(cells.named, "muted")];
  // Setters draw Dutch whispers in orange.
  const isDutch = rule === "whispers" && (value ?? half(side)) !== half(side);
  return {
    noun,
    meaning: typeof meaning === "string" ? meaning : meaning(side, value),
    ...look,
    ...(isDutch ? { paint: "orange" } : {}),
  };
}

/** As the engine names it: `cage at r1c1`. */
export function constraintName({ rule, cells: [first] }: Constraint): string {
  return first ? `${nounOf(rule)} at ${cellName(first)}` : nounOf(rule);
}

export function valuedName(constraint: Constraint): string {
  const { value } = constraint;
  return constraintName(constraint) + (value === undefined ? "" : ` (${value})`);
}

/** All that its drawing shows, for those who cannot see it. */
export function description(constraint: Constraint, symbols: string[]): string {
  const { cells, equals, digits = [] } = constraint;
  const parts = [
    valuedName(constraint),
    digits.length > 0 && `with ${digits.map((digit) => symbol(symbols, digit)).join(" ")}`,
    cells.length > 1 && `on ${cells.map(cellName).join(" ")}`,
    equals.length > 0 && `equal to ${equals.map(cellName).join(" ")}`,
  ];
  return parts.filter(Boolean).join(", ");
}

export function sceneOf({ grid, symbols, constraints }: Puzzle): Scene {
  const side = grid.length;
  const lines = constraints.filter((one) => kindOf(one, side).layer === "lines");
  return { side, symbols, constraints, lines };
}
