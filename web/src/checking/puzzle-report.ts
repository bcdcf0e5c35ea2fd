// The ladder of a puzzle. Each report yielded knows more than the last.

import { type Candidates, type Cell, type Judgement, otherFittingBoxes } from "validoku";
import { constraintName } from "../drawing/kinds.js";
import type { Constraint } from "../state/constraint.js";
import { clueCount, type Puzzle, placesInForce, rulesInForce } from "../state/puzzle.js";
import { causeText, cellList, count, sentence, shortList } from "../words.js";
import {
  blank,
  type Finding,
  keptRules,
  type Mark,
  marksOf,
  type Report,
  type RuleMarks,
  type Rung,
  retry,
  ruleCheck,
  ruleMarksOf,
  undecided,
} from "./report.js";
import type { Search } from "./search.js";

type Reports = AsyncGenerator<Report>;
/** Gives the whole ladder, with the questions past `findings` skipped. */
type Ladder = (headline: string, ...findings: Finding[]) => Report;

const SEARCHES = ["Solvable", "Unique", "Minimal"];
const WORKING: Finding = { answer: "working", details: [] };
const SKIPPED: Finding = { answer: "skipped", details: [] };
const SOLVABLE: Finding = { answer: "yes", details: ["It has a solution."] };
const UNIQUE: Finding = { answer: "yes", details: ["It has no other."] };
const MOST_CAUSES = 3;
const MOST_CONSTRAINTS = 4;

function ladderFrom(first: Rung): Ladder {
  return (headline, ...findings) => ({
    ...blank(headline),
    rungs: [
      first,
      ...SEARCHES.map((question, nth) => ({ question, ...(findings[nth] ?? SKIPPED) })),
    ],
  });
}

export async function* puzzleReports(puzzle: Puzzle, search: Search): Reports {
  const { rung, ...evidence } = ruleCheck(puzzle, puzzle.grid);
  let ladder = ladderFrom(rung);
  if (rung.answer === "no") {
    rung.details.push(...boxHints(puzzle, evidence.marks));
    return yield* withRepairs({ ...ladder("Breaks the rules"), ...evidence }, search);
  }
  const miscount = cageMiscount(puzzle);
  if (miscount) return yield ladder("No solution", { answer: "no", details: [miscount] });
  // An empty board is still searched, since some jigsaw maps cannot be filled.
  const isEmpty = clueCount(puzzle) === 0 && puzzle.constraints.length === 0;
  const greeting = { ...rung, ...SKIPPED, details: ["Type some clues, or paste a puzzle."] };
  yield isEmpty ? ladderFrom(greeting)("An empty board") : ladder("Checking…", WORKING);
  const judgement = await search.run("unique");
  // A rule check that was undecided at a glance may yet find a conflict, and a solution settles it.
  if (judgement?.solutions.length) ladder = ladderFrom(keptRules(puzzle));
  const hasNone = judgement?.solutions.length === 0;
  if (hasNone) yield* unsolvableReports(puzzle, ladder, search);
  else if (isEmpty) return;
  else if (!judgement) yield { ...ladder("Undecided", undecided(search)), ...retry(search) };
  else if (judgement.verdict === "unique") yield* uniqueReports(judgement, puzzle, ladder, search);
  else yield* multipleReports(ladder, search);
}

async function* withRepairs(report: Report, search: Search): Reports {
  yield { ...report, repairs: "working" };
  const repairs = (await search.run("repairs")) ?? { edits: [], complete: false };
  yield { ...report, repairs, ...(repairs.complete ? {} : retry(search)) };
}

/** A few clues fit any shape, so the hint is for boards that go wrong all over. */
function boxHints(puzzle: Puzzle, marks: Mark[]): string[] {
  const rules = rulesInForce(puzzle);
  const shapes = marks.length > 3 ? otherFittingBoxes(puzzle.grid, { rules }) : [];
  return shapes.length > 0 ? [`It would keep them with ${shapes.join(" or ")} boxes.`] : [];
}

/** A slip in one sum of a full killer, which no smaller set of cages need show. */
function cageMiscount(puzzle: Puzzle): string | undefined {
  const side = puzzle.grid.length;
  const covered = new Set<number>();
  let total = 0;
  for (const place of placesInForce(puzzle)) {
    const { rule, cells, value, withHelpers } = puzzle.constraints[place] as Constraint;
    const indices = cells.map(({ row, column }) => row * side + column);
    if (rule !== "cage" || value === undefined || withHelpers) continue;
    if (indices.some((at) => covered.has(at))) continue;
    for (const at of indices) covered.add(at);
    total += value;
  }
  const due = (side * side * (side + 1)) / 2;
  if (covered.size < side * side || total === due) return undefined;
  return `The cages total ${total}, but the digits of a full board total ${due}.`;
}

async function* multipleReports(ladder: Ladder, search: Search): Reports {
  const isSettled = (found?: Candidates): boolean => found?.unsettled.flat().length === 0;
  const report = (candidates?: Candidates): Report => {
    const key = isSettled(candidates)
      ? "Each small digit is in some solution."
      : "Small digits are in some solution, or unsettled if underlined.";
    const details = candidates ? [key] : [];
    return { ...ladder("More than one solution", SOLVABLE, { answer: "no", details }), candidates };
  };
  yield report();
  let found = await search.run("glance");
  if (!isSettled(found)) {
    yield report(found);
    found = (await search.run("candidates")) ?? found;
  }
  for await (const next of withRepairs(report(found), search)) {
    yield isSettled(found) || next.repairs === "working" ? next : { ...next, ...retry(search) };
  }
}

function constraintList({ places }: RuleMarks, { constraints }: Puzzle): string {
  const names = places.map((place) => `the ${constraintName(constraints[place] as Constraint)}`);
  return shortList(names, MOST_CONSTRAINTS);
}

async function* unsolvableReports(puzzle: Puzzle, ladder: Ladder, search: Search): Reports {
  const report = (details: string[], legend?: "core"): Report =>
    ladder("No solution", { answer: "no", details, legend });
  yield { ...report(["Looking for the reason…"]), repairs: "working" };
  const found = await search.run("contradiction");
  if (!found) {
    const unexplained = report([`No reason was found. ${search.ending}`]);
    return yield* withRepairs({ ...unexplained, ...retry(search) }, search);
  }
  const { clues, rules, causes } = found;
  const ruleMarks = ruleMarksOf("contradictory", rules, puzzle);
  const details = [
    ...causes.slice(0, MOST_CAUSES).map((cause) => causeText(cause, puzzle.symbols)),
    coreSummary(clues, rules),
    ...(rules.length > 0 ? [sentence(`marked: ${constraintList(ruleMarks, puzzle)}`)] : []),
  ];
  const stuck = causes.flatMap(({ cells }) => cells);
  const marks = [...marksOf("core", clues), ...marksOf("stuck", stuck)];
  const legend = clues.length > 0 ? "core" : undefined;
  yield* withRepairs({ ...report(details, legend), marks, ruleMarks }, search);
}

function coreSummary(clues: Cell[], rules: number[]): string {
  const parts = [
    ...(clues.length > 0 ? [count(clues.length, "ringed clue")] : []),
    ...(rules.length > 0 ? [count(rules.length, "marked constraint")] : []),
  ];
  if (parts.length === 0) return "No board at all can keep these rules.";
  return `The ${parts.join(" and ")} cannot ${clues.length + rules.length > 1 ? "all " : ""}hold.`;
}

async function* uniqueReports(
  { solutions: [solution] }: Judgement,
  puzzle: Puzzle,
  ladder: Ladder,
  search: Search,
): Reports {
  if (!puzzle.grid.flat().includes(0)) return yield ladder("Solved", SOLVABLE, UNIQUE);
  const report = (minimal: Finding): Report => ({
    ...ladder("Exactly one solution", SOLVABLE, UNIQUE, minimal),
    solution,
  });
  yield report(WORKING);
  const judgement = await search.run("minimal");
  if (!judgement) return yield { ...report(undecided(search)), ...retry(search) };
  if (judgement.verdict === "minimal") {
    const all = rulesInForce(puzzle).constraints ? "clue and constraint" : "clue";
    return yield report({ answer: "yes", details: [`Every ${all} is needed.`] });
  }
  const { redundant, redundantRules } = judgement;
  const ruleMarks = ruleMarksOf("spare", redundantRules, puzzle);
  const canGo = (number: number, noun: string, list: string): string[] =>
    number > 0
      ? [`${count(number, noun)} can go${number > 1 ? ", each on its own" : ""}: ${list}.`]
      : [];
  const details = [
    ...canGo(redundant.length, "clue", cellList(redundant)),
    ...canGo(redundantRules.length, "constraint", constraintList(ruleMarks, puzzle)),
  ];
  const legend = redundant.length > 0 ? "redundant" : undefined;
  const marks = marksOf("redundant", redundant);
  yield { ...report({ answer: "caveat", details, legend }), marks, ruleMarks };
}
