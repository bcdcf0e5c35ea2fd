// The ladder of a game. Each report yielded knows more than the last.

import { cellName } from "validoku";
import { fillingOf, type Move } from "../state/play.js";
import type { Puzzle } from "../state/puzzle.js";
import { cellList, count, symbol } from "../words.js";
import {
  type Finding,
  keptRules,
  marksOf,
  type Report,
  retry,
  ruleCheck,
  undecided,
} from "./report.js";
import type { Search } from "./search.js";

export async function* gameReports(
  puzzle: Puzzle,
  moves: Move[],
  search: Search,
): AsyncGenerator<Report> {
  const { grid } = fillingOf(puzzle, moves);
  const { rung, ...evidence } = ruleCheck(puzzle, grid);
  const gaps = grid.flat().filter((digit) => digit === 0).length;
  const report = (headline: string, finding: Finding, first = rung): Report => ({
    headline,
    rungs: [first, { question: "Can be finished", ...finding }],
    ...evidence,
  });
  const finishable = (): Report => {
    const details = [gaps === 0 ? "Every cell is filled." : `${count(gaps, "cell")} to go.`];
    return report(
      gaps === 0 ? "Solved" : "On track",
      { answer: "yes", details },
      keptRules(puzzle),
    );
  };
  if (gaps === 0 && rung.answer === "yes") return yield finishable();

  yield report("Checking…", { answer: "working", details: [] });
  const review = await search.run("review");
  if (!review) {
    yield { ...report("Undecided", undecided(search)), ...retry(search) };
  } else if (review.status === "on-track") {
    yield finishable();
  } else if (review.status === "broken-puzzle") {
    const details = ["The puzzle has no solution, so no move is to blame. Unlock it to see why."];
    yield report("Broken puzzle", { answer: "no", details });
  } else {
    const { wrong, firstMistake } = review;
    const { cell, digit } = moves[firstMistake] as Move;
    const details = [
      `Lost since move ${firstMistake + 1}, which put ${symbol(puzzle.symbols, digit)} at ${cellName(cell)}.`,
      `Wrong: ${cellList(wrong)}.`,
    ];
    const deadEnd = report("Dead end", { answer: "no", details, legend: "wrong" });
    const marks = [...deadEnd.marks, ...marksOf("wrong", wrong)];
    yield { ...deadEnd, marks, rewind: moves.length - firstMistake };
  }
}
