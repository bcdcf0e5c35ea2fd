import { stringify } from "validoku";
import { count } from "../words.js";
import { hasStandardRules, type Puzzle, rulesInForce, standardSymbols, unread } from "./puzzle.js";

/** The clues as a ruled grid in the user's symbols. A grid has no rules, so a variant is JSON. */
export function puzzleText(puzzle: Puzzle): string {
  const { grid, symbols } = puzzle;
  if (!hasStandardRules(puzzle)) {
    return JSON.stringify({ puzzle: grid, rules: rulesInForce(puzzle) });
  }
  const width = Math.max(...symbols.map((symbol) => symbol.length));
  if (width > 1) {
    const field = (digit: number): string => (symbols[digit - 1] ?? ".").padStart(width);
    return grid.map((row) => row.map(field).join(" ")).join("\n");
  }
  const standard = standardSymbols(grid.length);
  return stringify(grid, "grid").replace(/\w/g, (ours) => symbols[standard.indexOf(ours)] ?? ours);
}

/** What `puzzleText` cannot hold, and a link does. */
export function leftOut(puzzle: Puzzle): string[] {
  const { off, symbols, presentation } = puzzle;
  const hasOwnSymbols = symbols.join() !== standardSymbols(symbols.length).join();
  return [
    ...unread(puzzle).map((part) => `the warning of its ${part}`),
    ...(presentation ? ["what the setter wrote or drew"] : []),
    ...(off.length > 0 ? [count(off.length, "switched-off constraint")] : []),
    ...(hasOwnSymbols && !hasStandardRules(puzzle) ? ["its symbols"] : []),
  ];
}
