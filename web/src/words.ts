// The page words its own evidence, since its grid shows 10 to 25 as letters.

import { type Cause, type Cell, type Conflict, cellName, type Edit, type Unit } from "validoku";

const MOST_NAMED = 6;

export function symbol(digit: number): string {
  return digit === 0 ? "" : digit.toString(36).toUpperCase();
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export function cellList(cells: Cell[]): string {
  const rest = cells.length > MOST_NAMED ? ` and ${cells.length - MOST_NAMED} more` : "";
  return cells.slice(0, MOST_NAMED).map(cellName).join(", ") + rest;
}

function unitName({ kind, index }: Unit): string {
  return `${kind} ${index + 1}`;
}

export function conflictText({ digit, unit, cells }: Conflict): string {
  return `${symbol(digit)} repeats in ${unitName(unit)}: ${cellList(cells)}.`;
}

export function causeText(cause: Cause): string {
  return cause.kind === "no-digit"
    ? `${cellName(cause.cell)} has no digit left.`
    : `There is no place for ${symbol(cause.digit)} in ${unitName(cause.unit)}.`;
}

export function editText({ cell, from, to }: Edit): string {
  if (from === 0) return `Add ${symbol(to)} at ${cellName(cell)}`;
  if (to === 0) return `Remove ${symbol(from)} at ${cellName(cell)}`;
  return `Change ${cellName(cell)} to ${symbol(to)}`;
}
