import type { InputError } from "./errors.js";

/** What a cell may hold: a digit, as a number or a string, or `0`, `null`, `""` or `"."`. */
export type CellValue = number | string | null;

/** A board of side 4 to 25: its text in any format, its rows, its cells row by row, or a puzzle. */
export type Board = string | ArrayLike<ArrayLike<CellValue>> | ArrayLike<CellValue> | Puzzle;

/** Clues with rules of their own. A question or a game applies those, and then the options'. */
export interface Puzzle {
  clues: Grid;
  rules: Rules;
}

/** A board as rows of digits, with 0 for empty. */
export type Grid = number[][];

/** A place on a board, counted from 0. Messages count from 1: `{ row: 3, column: 6 }` is r4c7. */
export interface Cell {
  row: number;
  column: number;
}

/** A set of cells that must hold each digit once. `index` counts those of its kind from 0. */
export interface Unit {
  kind: "row" | "column" | "box" | "region" | "diagonal" | "window";
  index: number;
}

/** A digit that stands more than once in a unit. */
export interface Conflict {
  unit: Unit;
  digit: number;
  cells: Cell[];
  /** Such as `5 repeats in row 1: r1c1, r1c3`. */
  message: string;
}

/** A rule that is no unit, in its JSON form: `{ rule: "cage", cells: "r1c1 r1c2", value: 5 }`. */
export interface Constraint {
  rule: string;
  /** What messages call it, in place of its kind. */
  name?: string;
  /** Names counted from 1, as a list or one text, with runs (`r1c1-r1c9`) and helpers (`h1`). */
  cells?: string | string[];
  /** What the cells must equal: an arrow's line, or a clone's copy. */
  equals?: string | string[];
  value?: number;
  digits?: number[];
  /** For `sum`, `count` and `different`: bounds, in place of a `value`. */
  min?: number;
  max?: number;
  /** For `sum`: what each cell's digit is multiplied by. */
  weights?: number[];
  /** For `table`: the two digits that neighbours may hold, or with `all_pairs` any two cells. */
  pairs?: number[][];
  all_pairs?: boolean;
  /** For `pattern`: a regular expression. */
  pattern?: string;
  /** For `machine`: states, and moves such as `[0, [1, 3], 2]`: from 0, on a 1 or a 3, to 2. */
  starts?: number[];
  accepts?: number[];
  moves?: (number | number[])[][];
  /** For `any` and `all`: the rules that they nest. */
  of?: Constraint[];
}

/** Rules in the JSON form that the command and the other packages read. */
export interface Rules {
  boxes?: `${number}x${number}` | "none" | "standard";
  /** A label for each cell, and `.` for one in no region. */
  regions?: string;
  diagonal?: boolean;
  windoku?: boolean;
  constraints?: Constraint[];
}

/** A constraint that a board breaks. */
export interface Violation {
  /** Its index in `constraints`. */
  constraint: number;
  rule: string;
  cells: Cell[];
  /** Such as `the cage at r1c1 sums to 3, not 5`. */
  message: string;
}

/** The question that a board must answer with yes. */
export type Require = "valid" | "solved" | "solvable" | "unique" | "minimal";

/** The answer for one board. `undecided` means that the budget or the time ran out. */
export type Verdict =
  | Require
  | "conflict"
  | "incomplete"
  | "unsolvable"
  | "multiple"
  | "redundant"
  | "wrong-solution"
  | "asymmetric"
  | "clue-count"
  | "undecided";

/** A verdict with its evidence. Lists that do not apply are empty. */
export interface Judgement {
  verdict: Verdict;
  /** Whether the board met the requirement. */
  pass: boolean;
  /** For `conflict`: every repeated digit. For `wrong-solution`, those of that solution. */
  conflicts: Conflict[];
  /** The same for broken constraints. */
  violations: Violation[];
  /** One for `solvable`, `unique`, `minimal` and `redundant`, and two for `multiple`. */
  solutions: Grid[];
  /** For `multiple`: the cells where the two solutions differ. */
  differ: Cell[];
  /** For `redundant`: the cells whose clue can go, each on its own. */
  redundant: Cell[];
  /** For `redundant`: the indices of the constraints that can go, each on its own. */
  redundantRules: number[];
  /** For `incomplete`: the empty cells. For `wrong-solution`, those of that solution. */
  empty: Cell[];
  /** For `wrong-solution`: the cells whose given was changed or dropped. */
  changed: Cell[];
  /** For a partial `wrong-solution`: its digits that the only solution lacks. */
  wrong: Cell[];
  /** For `asymmetric`: the clues that have no partner. */
  unpaired: Cell[];
  /** For `undecided`: whether the time ran out, and not the budget. */
  stopped: boolean;
}

/** A cause of having no solution that can be seen straight from the clues. */
export interface Cause {
  /** `no-digit`, `no-place` or `too-few-digits`. More may come. */
  kind: string;
  unit: Unit | null;
  /** The cells that have no digit left, or too few. */
  cells: Cell[];
  /** The digit that has no place, or the few that are left. */
  digits: number[];
  message: string;
}

/** Clues and constraints that cannot all hold, with none to spare. */
export interface Contradiction {
  clues: Cell[];
  /** The indices of the constraints. */
  rules: number[];
  /** Those that can be seen from the clues, if there are any. */
  causes: Cause[];
  /** Such as `box 4 has no place for a 7`. */
  message: string;
}

/** One change to a cell in a game. 0 is empty. */
export interface Edit {
  cell: Cell;
  from: number;
  to: number;
  /** The notes that a move added or removed. One that has some changes no entry. */
  notes?: number[];
}

/** One edit that gives a puzzle exactly one solution. */
export interface Repair extends Omit<Edit, "notes"> {
  /** Such as `add 1 at r1c1`. */
  message: string;
}

/** The single edits that give a puzzle exactly one solution. */
export interface Repairs {
  edits: Repair[];
  /** False if the budget or the time ran out, so that there may be more. */
  complete: boolean;
}

/** The true candidates. Each array has an entry for each cell, row by row. */
export interface Candidates {
  /** The digits that the cell has in some solution. */
  digits: number[][];
  /** Those that were neither found nor ruled out when the budget or the time ran out. */
  unsettled: number[][];
  /** Whether it was the time. */
  stopped: boolean;
}

/** Some of a puzzle's solutions, in no set order. */
export interface SolutionList {
  solutions: Grid[];
  /** False if the budget or the time ran out, so that there may be more within the limit. */
  complete: boolean;
}

/** Everything that is wrong with an answer. */
export interface Verification {
  correct: boolean;
  /** The cells whose given was changed or dropped. */
  changed: Cell[];
  /** The cells left empty. */
  empty: Cell[];
  conflicts: Conflict[];
  violations: Violation[];
  /** The board that was judged. */
  answer: Grid | null;
  /** Why no answer could be read from a text. */
  unreadable?: string;
}

/** A way to move a board that leaves its pattern of clues as it was. */
export type Symmetry =
  "half-turn" | "quarter-turn" | "left-right" | "top-bottom" | "diagonal" | "anti-diagonal" | "any";

/** Whether a game can still be finished, and if not, whose fault that is. */
export type Review =
  | { status: "on-track" }
  | { status: "broken-puzzle" }
  | {
      status: "mistaken";
      /** The entries to erase. Without them, the game can be finished. */
      wrong: Cell[];
      /** The index in `history` of the move since which the game has been lost. */
      firstMistake: number;
    };

/**
 * A line runs through its points, and an arrow has a head at the last. A rectangle, an oval (a
 * rectangle with round ends) and a text lie around their one point. A cage outlines the cells whose
 * middles are its points.
 */
export type Shape = "line" | "arrow" | "rectangle" | "oval" | "text" | "cage";

/** Lengths are in hundredths of a cell, and a colour is `#rrggbb` or `#rrggbbaa`. */
export interface Drawing {
  shape: Shape;
  /** Each is `[x, y]` from the board's top left corner, and may lie outside the board. */
  points: number[][];
  width: number;
  /** For a text, the size of its font. */
  height: number;
  /** Degrees clockwise. */
  angle: number;
  /** That of its line or its outline. */
  thickness: number;
  stroke?: string;
  fill?: string;
  text?: string;
}

/** A link's words and pictures. They are the setter's, so show them as text and never as HTML. */
export interface Presentation {
  title?: string;
  author?: string;
  rulesText?: string;
  /** Those that no rule explains, lowest first. */
  drawings: Drawing[];
}

/** One board of a text, or the error of something that was only nearly one. */
export type TextRecord = {
  /** The line on which it starts, from 1. */
  line: number;
  /** Remarks on how it was read, for a person. */
  notes: string[];
  /** The rules that it came with. Its `board` is then a `Puzzle`. */
  rules?: Rules;
  /** How the text writes each value from 1 up, unless as `1`-`9` and `A`-`P`. */
  symbols?: string[];
  /** What its link shows besides its rules. */
  presentation?: Presentation;
  /** Its row's id. */
  id?: string;
  /** The solution stored with it. */
  solution?: Grid;
  /** That its setter left cells of that solution empty. */
  partial?: boolean;
  /** What else it has that may carry rules. */
  unread: ("drawings" | "rules-text")[];
  /** Why the solution stored with it cannot be read. */
  solutionError?: InputError;
} & ({ board: Grid | Puzzle; error?: undefined } | { board?: undefined; error: InputError });

/** A game with its rules and history, as plain JSON data. Only the version is meant to be read. */
export interface SavedGame {
  readonly version: number;
}
