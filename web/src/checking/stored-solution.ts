import type { Cell, Grid, Judgement } from "validoku";
import type { Puzzle } from "../state/puzzle.js";
import { cellList, conflictText } from "../words.js";
import { type Finding, type Rung, undecided, violationText } from "./report.js";
import type { Search } from "./search.js";

const MOST_FAULTS = 2;

/** The rung for the solution that a setter stored. */
export async function storedSolutionRung(
  puzzle: Puzzle,
  stored: Grid,
  search: Search,
): Promise<Rung> {
  const judgement = await search.run("stored");
  const finding = judgement ? findingOf(judgement, puzzle, stored) : undecided(search);
  return { question: "Stored solution fits", ...finding };
}

function findingOf(judgement: Judgement, puzzle: Puzzle, stored: Grid): Finding {
  const { pass, verdict, changed, wrong, empty, conflicts, violations } = judgement;
  if (pass) return { answer: "yes", details: ["The stored digits are right."] };
  if (verdict !== "wrong-solution") return { answer: "skipped", details: [] };
  const at = (cells: Cell[], fault: string): string[] =>
    cells.length > 0 ? [`The stored solution ${fault} at ${cellList(cells)}.`] : [];
  const faults = [
    ...at(changed, "differs from the clues"),
    ...at(wrong, "differs from the only solution"),
    ...at(empty, "is empty"),
    ...conflicts.map(
      (conflict) => `In the stored solution, ${conflictText(conflict, puzzle.symbols)}`,
    ),
    ...violations.map((one) => `In the stored solution, ${violationText(one, puzzle, stored)}.`),
  ];
  if (faults.length === 0) faults.push("No solution has all the stored digits.");
  return { answer: "no", details: faults.slice(0, MOST_FAULTS) };
}
