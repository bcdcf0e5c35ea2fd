import { byId, enable, notify } from "../dom.js";
import { BOARD_RULES } from "../drawing/kinds.js";
import type { History } from "../state/history.js";
import { clueCount, type Puzzle } from "../state/puzzle.js";
import { count } from "../words.js";

export function showControls({ present: { puzzle, moves }, canUndo, canRedo }: History): void {
  const side = puzzle.grid.length;
  const tally = moves ? count(moves.length, "move") : count(clueCount(puzzle), "clue");
  byId("tally").textContent = [`${side} × ${side}`, ...ruleNames(puzzle), tally].join(" · ");
  byId("lock").textContent = moves ? "Unlock to edit" : "Lock and play";
  byId("clear").textContent = moves ? "Restart" : "Clear";
  byId("keys").textContent = moves
    ? "Arrows move, digits write, Shift makes a note, Backspace erases, Ctrl+Z undoes."
    : "Type the clues row by row, with Space for a gap, or paste a puzzle anywhere.";
  enable("undo", canUndo);
  enable("redo", canRedo);
  notify("copy-notice", "");
}

function ruleNames({
  units: { boxes, regions, diagonal, windoku },
  constraints,
  off,
}: Puzzle): string[] {
  const inForce = constraints.filter((_, place) => !off.includes(place));
  const placed = inForce.filter(({ rule }) => !BOARD_RULES.includes(rule)).length;
  return [
    regions && "jigsaw",
    boxes && (boxes === "none" ? "no boxes" : `${boxes} boxes`),
    diagonal && "diagonals",
    windoku && "windoku",
    ...inForce.map(({ rule }) => BOARD_RULES.includes(rule) && rule),
    placed > 0 && count(placed, "constraint"),
  ].flatMap((name) => name || []);
}

export async function copy(text: string, what: string, leftOut: string[] = []): Promise<void> {
  const lack =
    leftOut.length > 0
      ? ` Unlike a link, it leaves out ${new Intl.ListFormat("en-GB").format(leftOut)}.`
      : "";
  try {
    await navigator.clipboard.writeText(text);
    notify("copy-notice", `Copied the ${what}.${lack}`);
  } catch {
    notify("copy-notice", `The browser refused to copy.${lack} Here is the ${what}: ${text}`);
  }
}
