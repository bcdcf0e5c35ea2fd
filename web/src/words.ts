// The page words its own evidence about digits, since it shows them in the user's symbols.

import { type Cause, type Cell, type Conflict, cellName, type Edit, type Unit } from "validoku";

const MOST_NAMED = 6;

export function symbol(symbols: string[], digit: number): string {
  return symbols[digit - 1] ?? "";
}

/** Whether each symbol is its own value. */
export function isNumbered(symbols: string[]): boolean {
  return symbols.every((one, below) => one === String(below + 1));
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export function capitalised(text: string): string {
  return /^r\d+c\d/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

export function sentence(text: string): string {
  return capitalised(text.endsWith(".") ? text : `${text}.`);
}

export function shortList(names: string[], most = MOST_NAMED): string {
  const rest = names.length > most ? ` and ${names.length - most} more` : "";
  return names.slice(0, most).join(", ") + rest;
}

export function cellList(cells: Cell[]): string {
  return shortList(cells.map(cellName));
}

function unitName({ kind, index }: Unit): string {
  return `${kind} ${index + 1}`;
}

export function conflictText({ digit, unit, cells }: Conflict, symbols: string[]): string {
  return `${symbol(symbols, digit)} repeats in ${unitName(unit)}: ${cellList(cells)}.`;
}

export function causeText({ kind, unit, digits, message }: Cause, symbols: string[]): string {
  return kind === "no-place" && unit
    ? `There is no place for ${symbol(symbols, digits[0] ?? 0)} in ${unitName(unit)}.`
    : sentence(message);
}

export function editText({ cell, from, to }: Edit, symbols: string[]): string {
  if (from === 0) return `Add ${symbol(symbols, to)} at ${cellName(cell)}`;
  if (to === 0) return `Remove ${symbol(symbols, from)} at ${cellName(cell)}`;
  return `Change ${cellName(cell)} to ${symbol(symbols, to)}`;
}
