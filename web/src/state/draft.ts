// A constraint as the editor holds it: a kind, cells in order, and one line of text.

import type { Cell } from "validoku";
import { ray } from "../drawing/outside.js";
import { symbol } from "../words.js";
import { type Constraint, hasHiddenParts, reach } from "./constraint.js";
import type { Puzzle } from "./puzzle.js";
import { chosen, type State } from "./state.js";

export interface Draft {
  readonly rule: string;
  readonly cells: Cell[];
  readonly text: string;
  /** That of the constraint that it changes, if it is not a new one. */
  readonly place?: number | undefined;
}

/** What the text stands for, in each kind that has one. */
export const PROMPTS: Record<string, string> = {
  allowed: "Digits",
  quadruple: "Digits",
  difference: "Difference, or 1",
  ratio: "Ratio, or 2",
  xv: "Sum: 10 or 5",
  cage: "Sum, if any",
  whispers: "Least difference",
  arrow: "Cells in the bulb, or 1",
  "little-killer": "Sum",
  sandwich: "Sum",
  "x-sum": "Sum",
  skyscraper: "Digits seen",
  sum: "Sum",
  count: "Count",
  different: "Different digits",
};

export function takesDigits(rule: string): boolean {
  return PROMPTS[rule] === "Digits";
}

export function draftOf({ constraints, symbols }: Puzzle, place: number): Draft {
  const constraint = constraints[place] as Constraint;
  const { rule, cells, equals, value, digits = [] } = constraint;
  if (hasHiddenParts(constraint)) return { rule, cells: reach(constraint), text: "", place };
  if (rule === "arrow") {
    return { rule, cells: [...cells, ...equals], text: String(cells.length), place };
  }
  const listed = digits.map((digit) => symbol(symbols, digit)).join(" ");
  const text = takesDigits(rule) ? listed : (value?.toString() ?? "");
  return { rule, cells: rule === "clone" ? [...cells, ...equals] : cells, text, place };
}

/** Adds the draft, or puts it in its place. It throws if that is no constraint. */
export function drafted(state: State, draft: Draft): State {
  const { constraints } = state.puzzle;
  const { rule, cells, place = constraints.length } = draft;
  if (cells.length === 0) throw new Error("select its cells first");
  // Whatever the editor has no field for stays as it is.
  const kept = constraints[place]?.rule === rule ? constraints[place] : { equals: [] };
  const constraint = { ...kept, rule, cells, ...fieldsOf(draft, state.puzzle) };
  return chosen(state, { constraints: constraints.toSpliced(place, 1, constraint) });
}

function fieldsOf({ rule, cells, text }: Draft, { symbols }: Puzzle): Partial<Constraint> {
  const split = (at: number) => ({ cells: cells.slice(0, at), equals: cells.slice(at) });
  if (rule === "arrow") return split(numberIn(text) ?? 1);
  if (rule === "clone") return split(Math.ceil(cells.length / 2));
  if (takesDigits(rule)) return { digits: digitsIn(text, symbols) };
  if (!PROMPTS[rule]) return {};
  return { value: numberIn(text), cells: ray(rule, cells, symbols.length) ?? cells };
}

function numberIn(text: string): number | undefined {
  if (text.trim() === "") return undefined;
  if (!/^-?\d{1,9}$/.test(text.trim())) throw new Error(`"${text}" is not a whole number`);
  return Number(text);
}

function digitsIn(text: string, symbols: string[]): number[] {
  const isWide = symbols.some((one) => [...one].length > 1);
  const words = text.match(isWide ? /[^\s,]+/g : /[^\s,]/gu);
  if (!words) throw new Error("give its digits");
  return words.map((word) => {
    const digit = symbols.indexOf(word) + 1 || symbols.indexOf(word.toUpperCase()) + 1;
    if (!digit) throw new Error(`"${word}" is no digit of this board`);
    return digit;
  });
}

export function removed(state: State, places: number[]): State {
  const { constraints, off } = state.puzzle;
  const left = [...constraints.keys()].filter((place) => !places.includes(place));
  return chosen(state, {
    constraints: left.map((place) => constraints[place] as Constraint),
    off: off.map((place) => left.indexOf(place)).filter((place) => place >= 0),
  });
}

/** Sets or removes a rule for the whole board. */
export function withRule(state: State, rule: string, isOn: boolean): State {
  const places = state.puzzle.constraints.flatMap((one, place) => (one.rule === rule ? place : []));
  const without = removed(state, places);
  const constraints = [...without.puzzle.constraints, { rule, cells: [], equals: [] }];
  return isOn ? chosen(without, { constraints }) : without;
}
