import {
  type Candidates,
  type Cell,
  cellName,
  type Grid,
  judge,
  type Repairs,
  type Violation,
} from "validoku";
import { valuedName } from "../drawing/kinds.js";
import type { Constraint } from "../state/constraint.js";
import { type Puzzle, placesInForce, rulesInForce } from "../state/puzzle.js";
import { conflictText, isNumbered, sentence, shortList, symbol } from "../words.js";
import type { Search } from "./search.js";

/** Why a cell is marked. Each has a shape of its own in board.css, besides its colour. */
export type MarkKind = "conflict" | "core" | "stuck" | "redundant" | "wrong";

export interface Mark {
  kind: MarkKind;
  cell: Cell;
}

/** The constraints that are evidence, by their places in the puzzle's. */
export interface RuleMarks {
  kind: "broken" | "contradictory" | "spare";
  places: number[];
}

export type Answer = "yes" | "no" | "caveat" | "working" | "undecided" | "skipped";

/** One question of the ladder. */
export interface Rung {
  question: string;
  answer: Answer;
  details: string[];
  /** The mark that shows its evidence on the grid. */
  legend?: MarkKind | undefined;
}

export type Finding = Omit<Rung, "question">;

/** All that is known about the board so far. */
export interface Report {
  headline: string;
  rungs: Rung[];
  marks: Mark[];
  ruleMarks?: RuleMarks | undefined;
  solution?: Grid | undefined;
  candidates?: Candidates | undefined;
  repairs?: Repairs | "working";
  /** How many moves to take back to leave a dead end. */
  rewind?: number;
  /** A way on, where a question has no answer. */
  offer?: "again" | "longer" | "declared" | undefined;
}

const MOST_FAULTS = 4;
const KEEPS_THE_RULES = "Keeps the rules";
/** The rule check runs at each key and outside the worker, so it must not search for long. */
const GLANCE_BUDGET = 1000;

export function blank(headline: string): Report {
  return { headline, rungs: [], marks: [] };
}

export function undecided(search: Search): Finding {
  return { answer: "undecided", details: [search.ending] };
}

export function retry(search: Search): Pick<Report, "offer"> {
  return { offer: search.isStopped ? "again" : "longer" };
}

export function marksOf(kind: MarkKind, cells: Cell[]): Mark[] {
  return cells.map((cell) => ({ kind, cell }));
}

/** Takes the engine's `indices`, which count only the constraints that are on. */
export function ruleMarksOf(kind: RuleMarks["kind"], indices: number[], puzzle: Puzzle): RuleMarks {
  const places = placesInForce(puzzle);
  return { kind, places: [...new Set(indices)].map((index) => places[index] as number) };
}

/** The engine words a violation in numbers, which other symbols would be mistaken for. */
export function violationText(violation: Violation, puzzle: Puzzle, grid: Grid): string {
  if (isNumbered(puzzle.symbols)) return violation.message;
  const place = placesInForce(puzzle)[violation.constraint] as number;
  const entries = violation.cells.flatMap((cell) => {
    const digit = grid[cell.row]?.[cell.column];
    return digit ? `${symbol(puzzle.symbols, digit)} at ${cellName(cell)}` : [];
  });
  const fault = entries.length > 0 ? `is broken by ${shortList(entries)}` : "cannot hold";
  return `the ${valuedName(puzzle.constraints[place] as Constraint)} ${fault}`;
}

export function keptRules(puzzle: Puzzle): Rung {
  const details = [placesInForce(puzzle).length > 0 ? "No rule is broken." : "No digit repeats."];
  return { question: KEEPS_THE_RULES, answer: "yes", details };
}

/** The first rung, both of a puzzle and of a game, with its marks. */
export function ruleCheck(
  puzzle: Puzzle,
  grid: Grid,
): { rung: Rung } & Pick<Report, "marks" | "ruleMarks"> {
  const options = { rules: rulesInForce(puzzle), budget: GLANCE_BUDGET };
  const { verdict, conflicts: repeats, violations: broken } = judge(grid, options);
  const question = KEEPS_THE_RULES;
  if (verdict === "undecided") {
    const details = ["A constraint is too hard to check at a glance."];
    return { rung: { question, answer: "undecided", details }, marks: [] };
  }
  const faults = [
    ...repeats.map((conflict) => conflictText(conflict, puzzle.symbols)),
    ...broken.map((violation) => sentence(violationText(violation, puzzle, grid))),
  ];
  if (faults.length === 0) return { rung: keptRules(puzzle), marks: [] };
  const details = faults.slice(0, MOST_FAULTS);
  if (faults.length > MOST_FAULTS) details.push(`And ${faults.length - MOST_FAULTS} more.`);
  const filled = broken
    .flatMap(({ cells }) => cells)
    .filter(({ row, column }) => grid[row]?.[column]);
  const indices = broken.map(({ constraint }) => constraint);
  return {
    rung: { question, answer: "no", details, legend: "conflict" },
    marks: marksOf("conflict", [...repeats.flatMap(({ cells }) => cells), ...filled]),
    ruleMarks: ruleMarksOf("broken", indices, puzzle),
  };
}
