// A constraint as the page holds it, and its way to and from the engine's JSON form.

import { type Cell, cellName, type Constraint as Written } from "validoku";

/** A constraint of the JSON form, with its cells on the board as places. */
export interface Constraint extends Readonly<Omit<Written, "cells" | "equals">> {
  readonly cells: Cell[];
  readonly equals: Cell[];
  /** Both lists as they were written, if either has a helper cell, which has no place. */
  readonly withHelpers?: Pick<Written, "cells" | "equals">;
}

const reaches = new WeakMap<Constraint, Cell[]>();

/** Takes a constraint as the engine writes it, with each cell named. */
export function fromWritten({ cells, equals, ...rest }: Written): Constraint {
  const placed = { ...rest, cells: places(cells), equals: places(equals) };
  return /h\d/.test(`${cells} ${equals}`) ? { ...placed, withHelpers: { cells, equals } } : placed;
}

export function toWritten({ cells, equals, withHelpers, ...rest }: Constraint): Written {
  const names = (list: Cell[]): string | undefined => list.map(cellName).join(" ") || undefined;
  return { ...rest, cells: names(cells), equals: names(equals), ...withHelpers };
}

function places(names: string | string[] = []): Cell[] {
  return Array.from(String(names).matchAll(/r(\d+)c(\d+)/g), ([, row, column]) => ({
    row: Number(row) - 1,
    column: Number(column) - 1,
  }));
}

/** Whether it has parts that no cell of the board stands for: helper cells, or nested rules. */
export function hasHiddenParts({ withHelpers, of }: Constraint): boolean {
  return withHelpers !== undefined || of !== undefined;
}

/** Each cell of the board that it or a rule inside it names, once. */
export function reach(constraint: Constraint): Cell[] {
  let found = reaches.get(constraint);
  if (!found) {
    const { cells, equals, of = [] } = constraint;
    const all = [...cells, ...equals, ...of.map(fromWritten).flatMap(reach)];
    found = [...new Map(all.map((cell) => [cellName(cell), cell])).values()];
    reaches.set(constraint, found);
  }
  return found;
}
