import { cellName } from "validoku";
import type { Report } from "../checking/report.js";
import type { SmallDigit } from "../drawing/picture.js";
import type { Filling } from "../state/play.js";

/** What the empty cells show: the true candidates if the report has them, and else the notes. */
export function smallDigits(
  { grid, notes }: Filling,
  { candidates, repairs }: Report,
): SmallDigit[] {
  if (!candidates) {
    return notes.map(({ cell, digit, clashes }) => ({
      cell,
      digit,
      look: clashes ? "clashing" : "note",
    }));
  }
  const edits = typeof repairs === "object" ? repairs.edits : [];
  const decisive = new Set(edits.map(({ cell, to }) => `${cellName(cell)} ${to}`));
  const found: SmallDigit[] = [];
  for (const [index, clue] of grid.flat().entries()) {
    if (clue) continue;
    const cell = { row: Math.floor(index / grid.length), column: index % grid.length };
    const add = (digit: number, look: SmallDigit["look"]): void => {
      found.push({
        cell,
        digit,
        look: decisive.has(`${cellName(cell)} ${digit}`) ? "decisive" : look,
      });
    };
    for (const digit of candidates.digits[index] ?? []) add(digit, "candidate");
    for (const digit of candidates.unsettled[index] ?? []) add(digit, "unsettled");
  }
  return found;
}
