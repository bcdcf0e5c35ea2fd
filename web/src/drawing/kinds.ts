// Each kind of constraint as setters know it: its name, its meaning in words, and its drawing.

import { cellName } from "validoku";
import { type Constraint, reach } from "../state/constraint.js";
import type { Puzzle } from "../state/puzzle.js";
import { symbol } from "../words.js";
import { cage } from "./cages.js";
import * as cells from "./cells.js";
import * as dots from "./dots.js";
import * as lines from "./lines.js";
import * as outside from "./outside.js";
import { own, ownLooks } from "./own.js";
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

// biome-ignore format: as above
const OWN_KINDS: Record<string, [noun: string, meaning: string]> = {
  table: ["table", "Pairs of its cells hold only the pairs of digits that it lists."],
  pattern: ["pattern", "Its digits, in order, match a pattern."],
  machine: ["machine", "Its digits, in order, lead a state machine to accept."],
  sum: ["sum", "Its digits, each times any weight, add up to its target."],
  count: ["count", "Its target is how many of its cells hold certain digits."],
  different: ["count of different digits", "Its target is how many different digits it holds."],
  any: ["choice of rules", "At least one of the rules inside it holds."],
  all: ["set of rules", "Each of the rules inside it holds."],
};

/** The kinds that have no cells. */
export const BOARD_RULES = Object.keys(KINDS).filter(
  (rule) => !KINDS[rule]?.[2] || rule.endsWith("diagonal"),
);
/** The kinds that the editor makes. */
export const CELL_RULES = Object.keys(KINDS).filter((rule) => !BOARD_RULES.includes(rule));

export function nounOf(rule: string): string {
  return (KINDS[rule] ?? OWN_KINDS[rule])?.[0] ?? rule;
}

/** With a helper cell, even a known kind cannot be drawn as usual. */
function isOwn({ rule, withHelpers }: Constraint): boolean {
  return !KINDS[rule] || withHelpers !== undefined;
}

export function kindOf(constraint: Constraint, side: number): Kind {
  const { rule, value, name, withHelpers } = constraint;
  const [, wording = UNKNOWN, look] = KINDS[rule] ?? OWN_KINDS[rule] ?? [];
  const noun = name ?? nounOf(rule);
  const meaning = typeof wording === "string" ? wording : wording(side, value);
  if (isOwn(constraint)) {
    const helpers = withHelpers ? " It also has helper cells, which are off the board." : "";
    return { noun, meaning: meaning + helpers, draw: own, layer: "cages" };
  }
  // Setters draw Dutch whispers in orange.
  const isDutch = rule === "whispers" && (value ?? half(side)) !== half(side);
  return { noun, meaning, ...look, ...(isDutch ? { paint: "orange" } : {}) };
}

/** As the engine names it: `cage at r1c1`. */
export function constraintName(constraint: Constraint): string {
  const [noun, [first]] = [constraint.name ?? nounOf(constraint.rule), reach(constraint)];
  return first ? `${noun} at ${cellName(first)}` : noun;
}

/** Its value, or else its bounds. */
function target({ value, min, max }: Constraint): string | undefined {
  if (min !== undefined) return max === undefined ? `≥ ${min}` : `${min} to ${max}`;
  return max === undefined ? value?.toString() : `≤ ${max}`;
}

export function valuedName(constraint: Constraint): string {
  const value = target(constraint);
  return constraintName(constraint) + (value === undefined ? "" : ` (${value})`);
}

/** All that its drawing shows, for those who cannot see it, and what no drawing could. */
export function description(constraint: Constraint, symbols: string[]): string {
  const { cells, equals, digits = [], weights = [], pattern, of } = constraint;
  const placed = of ? reach(constraint) : cells;
  const parts = [
    valuedName(constraint),
    digits.length > 0 && `with ${digits.map((digit) => symbol(symbols, digit)).join(" ")}`,
    placed.length > 1 && `on ${placed.map(cellName).join(" ")}`,
    weights.length > 0 && `weighted ${weights.join(" ")}`,
    pattern && `matching ${pattern}`,
    equals.length > 0 && `equal to ${equals.map(cellName).join(" ")}`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** The places of the constraints that share a name and a meaning. */
export function groupsOf({ grid, constraints }: Puzzle): number[][] {
  const found = new Map<string, number[]>();
  constraints.forEach((constraint, place) => {
    const { noun, meaning } = kindOf(constraint, grid.length);
    const key = JSON.stringify([constraint.rule, noun, meaning]);
    if (!found.get(key)?.push(place)) found.set(key, [place]);
  });
  return [...found.values()];
}

export function sceneOf(puzzle: Puzzle): Scene {
  const { grid, symbols } = puzzle;
  const side = grid.length;
  const constraints = puzzle.constraints.filter((one) => !isOwn(one));
  const lines = constraints.filter((one) => kindOf(one, side).layer === "lines");
  const groups = groupsOf(puzzle)
    .map((places) => places.map((place) => puzzle.constraints[place] as Constraint))
    .filter((group) => group.some(isOwn));
  // Without its weights, the target of a sum would mislead.
  const labelOf = (one: Constraint): string =>
    `${kindOf(one, side).noun} ${one.weights ? "" : (target(one) ?? "")}`.trim();
  return { side, symbols, constraints, lines, ownLooks: ownLooks(groups, side, labelOf) };
}
