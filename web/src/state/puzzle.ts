import { type Grid, type Presentation, type Rules, units } from "validoku";
import { type Constraint, fromWritten, toWritten } from "./constraint.js";

export type Units = Omit<Rules, "constraints">;

/** What a setter's link had besides its declared rules. `withheld` holds back the verdict. */
export const CAVEATS = ["drawings", "text", "withheld"] as const;
export type Caveat = (typeof CAVEATS)[number];

/** All that a board is judged by. */
export interface Ruling {
  readonly units: Units;
  readonly constraints: Constraint[];
  /** The places in `constraints` of those that are switched off. */
  readonly off: number[];
  readonly caveats: Caveat[];
  /** The words and drawings of a setter's link, which stay with its rules. */
  readonly presentation: Presentation | undefined;
}

export interface Puzzle extends Ruling {
  readonly grid: Grid;
  /** How each value from 1 up is written. */
  readonly symbols: string[];
}

export function emptyGrid(side: number): Grid {
  return Array.from({ length: side }, () => new Array<number>(side).fill(0));
}

export function standardSymbols(side: number): string[] {
  return [..."123456789ABCDEFGHIJKLMNOP"].slice(0, side);
}

export function boxShapes(side: number): `${number}x${number}`[] {
  const heights = Array.from({ length: side - 2 }, (_, nth) => nth + 2);
  return heights
    .filter((rows) => side % rows === 0)
    .map((rows) => `${rows}x${side / rows}` as const);
}

/** A prime side has no boxes. */
export function standardRuling(side: number): Ruling {
  const units: Units = boxShapes(side).length > 0 ? {} : { boxes: "none" };
  return { units, constraints: [], off: [], caveats: [], presentation: undefined };
}

export function standardPuzzle(grid: Grid): Puzzle {
  return { grid, symbols: standardSymbols(grid.length), ...standardRuling(grid.length) };
}

export function rulingOf({ units, constraints, off, caveats, presentation }: Ruling): Ruling {
  return { units, constraints, off, caveats, presentation };
}

export function hasStandardRules({ grid, units, constraints }: Puzzle): boolean {
  const { boxes, regions, diagonal, windoku } = units;
  const isStandard = boxes === standardRuling(grid.length).units.boxes;
  return isStandard && !regions && !diagonal && !windoku && constraints.length === 0;
}

/** The parts of a setter's link that were not read, in words. */
export function unread({ caveats }: Ruling): string[] {
  const names: Partial<Record<Caveat, string>> = { drawings: "drawings", text: "rules text" };
  return caveats.flatMap((caveat) => names[caveat] ?? []);
}

export function clueCount({ grid }: Puzzle): number {
  return grid.flat().filter(Boolean).length;
}

/** The engine counts only the constraints that are on. This has the place of each among all. */
export function placesInForce({ constraints, off }: Ruling): number[] {
  const skipped = new Set(off);
  return [...constraints.keys()].filter((place) => !skipped.has(place));
}

export function rulesInForce(ruling: Ruling): Rules {
  const constraints = placesInForce(ruling).map((place) =>
    toWritten(ruling.constraints[place] as Constraint),
  );
  return constraints.length > 0 ? { ...ruling.units, constraints } : ruling.units;
}

/** Takes rules as the engine writes them, with each cell named. */
export function fromRules({ constraints = [], ...units }: Rules): Partial<Ruling> {
  return { units, constraints: constraints.map(fromWritten) };
}

/** Throws unless its rules fit its board, whichever of them are on. */
export function checked(puzzle: Puzzle): Puzzle {
  units(puzzle.grid.length, { rules: rulesInForce({ ...puzzle, off: [] }) });
  return puzzle;
}
